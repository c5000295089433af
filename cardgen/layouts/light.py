"""A white card with a few lines of colour."""

from cardgen.base.geometry import Rect
from cardgen.layouts import parts
from cardgen.layouts.artboard import Artboard
from cardgen.layouts.boxes import cut_bottom, cut_top, inset
from cardgen.layouts.contents import Contents
from cardgen.layouts.ornaments import line
from cardgen.layouts.parts import INK, WHITE
from cardgen.layouts.stats import StatRows
from cardgen.layouts.words import WordBox


def draw(board: Artboard, contents: Contents) -> None:
    unit, color = contents.unit, contents.tint.deep
    frame = inset(board.trim, 3)
    board.rect("Paper", board.with_bleed, fill=WHITE)
    board.rect("Frame", frame, 2.2 * unit, fill="none", stroke=color, stroke_width=0.5 * unit)
    inside = inset(frame, 2.6 * unit, 2.2 * unit)
    title, body = cut_top(inside, 8 * unit, 3 * unit)
    _title(board, contents, title)
    rule = title.bottom + 1.6 * unit
    board.path("Rule", line(frame.x, rule, frame.right), stroke=color, stroke_width=0.25 * unit)
    if contents.has("type"):
        _, body = cut_top(body, 1.8 * unit)
    stats = StatRows(contents, body.width)
    stats_box, upper = cut_bottom(body, stats.height, unit if stats.rows else 0)
    wording = WordBox(contents, contents.font())
    art, words = wording.regions(upper, padding=0.4 * unit, gap=1.8 * unit)
    if art:
        parts.picture(board, contents, art, parts.emblem_in(art, 0.9), contents.heading_font("Fira Sans"), color)
    if words:
        wording.draw(board, words, INK, color)
    pill = Rect(inside.x, rule - 2 * unit, inside.width, 4 * unit)
    parts.type_pill(board, contents, pill, color, "start", fill=WHITE, stroke=color, stroke_width=0.25 * unit)

    def plate(box: Rect) -> None:
        board.rect("Plate", box, 1.4 * unit, fill=contents.tint.lighter(0.92), stroke=color, stroke_width=0.2 * unit)

    stats.draw(board, stats_box, plate, INK, color)
    parts.number(board, contents, inset(frame, unit, 0), color)


def _title(board: Artboard, contents: Contents, box: Rect) -> None:
    unit, color = contents.unit, contents.tint.deep
    font = contents.heading_font("Fira Sans")

    def name(place: Rect) -> None:
        parts.name(board, inset(place, 0, 0.3 * unit), font, 4.9 * unit, INK, text_align="start", data_role="rest")

    def cost(place: Rect) -> None:
        parts.cost(board, contents, place, color, fill=WHITE, stroke=color, stroke_width=0.5 * unit)

    parts.heading(board, contents, box, name, cost)
