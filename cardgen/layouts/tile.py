"""A bright tile with a white rim, a round picture and a chunky name."""

from cardgen.base.geometry import Rect
from cardgen.layouts import parts
from cardgen.layouts.artboard import Artboard
from cardgen.layouts.boxes import centred, cut_bottom, cut_top, down_to, inset
from cardgen.layouts.contents import Contents
from cardgen.layouts.ornaments import circle, dots
from cardgen.layouts.parts import INK, WHITE
from cardgen.layouts.stats import StatRows
from cardgen.layouts.words import WordBox

_SUN = "#ffd23f"


def draw(board: Artboard, contents: Contents) -> None:
    unit, tint = contents.unit, contents.tint
    ground, dark = inset(board.trim, 2.8), tint.darker(0.62)
    board.rect("Rim", board.with_bleed, fill=WHITE)
    board.rect("Ground", ground, 3.6 * unit, fill=tint.lighter(0.12))
    board.path("Dots", dots(inset(ground, 1.6 * unit), 3.4 * unit, 0.8 * unit), fill=WHITE, opacity=0.06)
    inside = inset(ground, 1.8 * unit)
    title, body = cut_top(inside, 9.4 * unit, 0.8 * unit)
    stats = StatRows(contents, body.width)
    stats_box, upper = cut_bottom(body, stats.height, unit if stats.rows and not contents.has_words else 0)
    wording = WordBox(contents, contents.font())
    art, words = wording.regions(upper, padding=2.4 * unit, gap=1.2 * unit, least_share=0.3)
    pill, _ = cut_bottom(art, 4.2 * unit) if art else cut_top(upper, 4.2 * unit)
    if art:
        _medallion(board, contents, art)
    elif words and contents.has("type"):
        _, words = cut_top(words, 2.1 * unit)
    if words:
        # It runs on behind the badges, so that a card with no stats has no hole.
        foot = body.bottom - stats.badge_height / 2 if stats.rows else words.bottom
        board.rect("Panel", down_to(words, foot), 2.6 * unit, fill=WHITE)
        text = inset(words, 2.4 * unit, 1.9 * unit)
        if not art and contents.has("type"):
            _, text = cut_top(text, 1.2 * unit)
        wording.draw(board, text, INK, tint.deep)
    parts.type_pill(board, contents, pill, WHITE, fill=dark)
    _title(board, contents, title)

    def plate(box: Rect) -> None:
        board.rect("Plate", box, 2.6 * unit, fill=dark)

    stats.draw(board, stats_box, plate, _SUN, WHITE)
    parts.number(board, contents, inset(words or upper, unit, 0), tint.deep if words else tint.ink)


def _medallion(board: Artboard, contents: Contents, box: Rect) -> None:
    unit, tint = contents.unit, contents.tint
    if contents.has("type"):
        _, box = cut_bottom(box, 1.6 * unit)
    disc = centred(box, min(box.width, box.height) - 1.2 * unit)
    board.circle("Disc", disc, fill=tint.lighter(0.84))
    clip = board.clip("Disc", circle((disc.cx, disc.cy), disc.width / 2))
    font = contents.heading_font("Fira Sans")

    def rim() -> None:
        board.circle("Ring", disc, fill="none", stroke=WHITE, stroke_width=1.1 * unit)

    parts.picture(board, contents, disc, parts.emblem_in(disc, 0.69), font, tint.deep.darker(0.2), rim, clip_path=clip)


def _title(board: Artboard, contents: Contents, box: Rect) -> None:
    unit, dark = contents.unit, contents.tint.darker(0.62)
    font = contents.heading_font("Bowlby One")

    def name(place: Rect) -> None:
        outline = parts.outlined(dark, 1.1 * unit)
        parts.name(
            board, inset(place, 0.5 * unit), font, 4.9 * unit, WHITE, font_weight="normal", data_role="rest", **outline
        )

    def cost(place: Rect) -> None:
        parts.cost(board, contents, place, INK, "start", fill=_SUN, stroke=dark, stroke_width=0.55 * unit)

    parts.heading(board, contents, box, name, cost, cost_first=True)
