"""A trading card: plates and windows set in a coloured frame, inside a black border."""

from cardgen.base.geometry import Rect
from cardgen.layouts import parts
from cardgen.layouts.artboard import Artboard
from cardgen.layouts.boxes import centred, cut_bottom, cut_top, down_to, inset
from cardgen.layouts.contents import Contents
from cardgen.layouts.ornaments import rays, rosette
from cardgen.layouts.parts import GOLD, INK, PAPER, WHITE
from cardgen.layouts.stats import StatRows
from cardgen.layouts.words import WordBox


def draw(board: Artboard, contents: Contents) -> None:
    unit, tint = contents.unit, contents.tint
    frame = inset(board.trim, 2.6)
    board.rect("Border", board.with_bleed, fill="#16151a")
    board.rect("Frame", frame, 1.8 * unit, fill=board.gradient("Frame", tint.deep, tint.deep.darker(0.4)))
    inside = inset(frame, max(1.3 * unit, 0.9))
    title, body = cut_top(inside, 8.6 * unit, 0.9 * unit)
    stats = StatRows(contents, body.width - 2 * unit)
    stats_box, upper = cut_bottom(body, stats.height)
    wording = WordBox(contents, contents.font())
    art, words = wording.regions(upper, padding=2.6 * unit, gap=0.9 * unit, least_share=0.42)
    # The last panel runs on behind the badges, so that a card with no stats has no hole.
    foot = body.bottom - stats.badge_height / 2 if stats.rows else body.bottom
    if art:
        _window(board, contents, art, foot if contents.is_wide or not words else art.bottom)
    if words:
        _panel(board, contents, wording, words, foot, has_art=art is not None)
    _title(board, contents, title)
    _type(board, contents, art, words)

    def plate(box: Rect) -> None:
        board.rect("Plate", box, 1.6 * unit, fill=tint.deep.darker(0.62), stroke=GOLD, stroke_width=0.3 * unit)

    stats.draw(board, inset(stats_box, unit, 0), plate, WHITE, GOLD)
    parts.number(board, contents, words or upper, tint.deep if words else WHITE)


def _title(board: Artboard, contents: Contents, box: Rect) -> None:
    unit, tint = contents.unit, contents.tint
    plate = board.gradient("Name plate", PAPER, tint.lighter(0.78))
    board.rect("Name plate", box, 1.5 * unit, fill=plate, stroke=tint.darker(0.75), stroke_width=0.3 * unit)
    font = contents.heading_font("Alegreya")
    align = "start" if contents.has("cost") else "center"

    def name(place: Rect) -> None:
        parts.name(board, place, font, 5 * unit, INK, text_align=align, line_height=0.92, data_role="rest")

    def cost(place: Rect) -> None:
        parts.cost(board, contents, place, INK, fill=GOLD, stroke=tint.darker(0.75), stroke_width=0.35 * unit)

    row = inset(box, 0.7 * unit)
    parts.heading(board, contents, row._replace(x=row.x + 1.3 * unit, width=row.width - 1.3 * unit), name, cost)


def _window(board: Artboard, contents: Contents, clear: Rect, foot: float) -> None:
    unit, tint, window = contents.unit, contents.tint, down_to(clear, foot)
    night = tint.darker(0.75)
    board.rect("Sky", window, fill=board.gradient("Sky", tint.lighter(0.55), tint, is_round=True))
    board.path("Rays", rays(window, 16, (clear.cx, clear.cy)), fill=WHITE, opacity=0.07)
    if contents.has("type"):
        _, clear = cut_bottom(clear, 2 * unit)
    emblem = parts.emblem_in(clear, 0.82)
    outline = parts.outlined(night, min(1.3 * unit, emblem.height / 20))

    def rim() -> None:
        board.rect("Window", window, fill="none", stroke=night, stroke_width=0.3 * unit)

    parts.picture(board, contents, window, emblem, contents.heading_font("Alegreya"), PAPER, rim, **outline)


def _panel(board: Artboard, contents: Contents, wording: WordBox, box: Rect, foot: float, has_art: bool) -> None:
    unit, tint = contents.unit, contents.tint
    board.rect("Panel", down_to(box, foot), 0.6 * unit, fill=PAPER, stroke=tint.darker(0.75), stroke_width=0.3 * unit)
    inside = inset(box, 2.4 * unit, 1.9 * unit)
    if contents.has("type") and not (has_art and contents.is_wide):
        _, inside = cut_top(inside, (0.9 if has_art else 4.4) * unit)
    if not has_art:
        mark = centred(inside, min(inside.width, inside.height) * 0.92)
        board.path("Watermark", rosette(mark), fill=tint, fill_rule="evenodd", opacity=0.05)
    wording.draw(board, inside, INK, tint.deep.darker(0.2))


def _type(board: Artboard, contents: Contents, art: Rect | None, words: Rect | None) -> None:
    unit, height = contents.unit, 4.6 * contents.unit
    if art and words and not contents.is_wide:
        box = words._replace(y=words.y - 0.45 * unit - height / 2, height=height)
    elif art:
        box, _ = cut_bottom(inset(art, 0, unit), height)
    else:
        assert words
        box, _ = cut_top(inset(words, 0, 1.4 * unit), height)
    fill = contents.tint.deep.darker(0.62)
    parts.type_pill(board, contents, inset(box, unit, 0), PAPER, fill=fill, stroke=GOLD, stroke_width=0.3 * unit)
