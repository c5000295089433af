"""Two halves with a slanting band between them. The upper has the first of two paragraphs, or else the picture."""

from cardgen.base.geometry import Rect
from cardgen.layouts import parts
from cardgen.layouts.artboard import Artboard
from cardgen.layouts.boxes import centred, cut_bottom, cut_left, cut_top, down_to, inset
from cardgen.layouts.contents import Contents
from cardgen.layouts.ornaments import rosette, slanted, stripes, through
from cardgen.layouts.parts import INK, SAFE, WHITE
from cardgen.layouts.stats import StatRows
from cardgen.layouts.words import FLAVOR, WordBox

_SLATE = "#20232b"


def draw(board: Artboard, contents: Contents) -> None:
    unit, tint, whole = contents.unit, contents.tint, board.with_bleed
    inside = inset(board.trim, SAFE + unit, SAFE + 0.4 * unit)
    used = [field for field in contents.paragraphs if contents.has(field.key)]
    first = used[:1] if len(used) > 1 else []
    upper_words = WordBox(contents, contents.font(), first)
    lower_words = WordBox(
        contents, contents.font(), [*(each for each in contents.paragraphs if each not in first), FLAVOR]
    )
    if upper_words.cards:
        upper_words.largest_scale = lower_words.largest_scale = 1.1
    stats = StatRows(contents, inside.width)
    stats_box, body = cut_bottom(inside, stats.height, 1.2 * unit if stats.rows else 0)
    band_height = (12.4 if contents.has("type") else 9.6) * unit
    margin = 1.8 * unit
    room = body.height - band_height - 2 * margin
    upper, rest = cut_top(body, room * _upper_share(contents, upper_words, lower_words, body.width, room), margin)
    band, lower = cut_top(rest, band_height, margin)

    half = down_to(whole, band.cy)
    board.rect("Lower half", whole, fill=_SLATE)
    board.rect("Upper half", half, fill=board.gradient("Upper half", tint.deep.darker(0.25), tint.deep.lighter(0.1)))
    board.path("Stripes", stripes(list(half.corners()), half, 5 * unit), fill=WHITE, opacity=0.04)
    _upper_half(board, contents, upper_words, half, upper)
    _band(board, contents, band)
    if lower_words.cards:
        lower_words.draw(board, lower, WHITE, tint.lighter(0.62), "Lower words")

    def plate(box: Rect) -> None:
        board.path("Plate", slanted(box, 0.9 * unit), fill=tint.deep)

    stats.draw(board, stats_box, plate, WHITE, tint.lighter(0.85))
    parts.number(board, contents, down_to(lower, lower.bottom + 1.2 * unit), tint.lighter(0.62))


def _upper_share(contents: Contents, upper: WordBox, lower: WordBox, width: float, room: float) -> float:
    if not lower.cards:
        return 0.98
    below = lower.height(width) * 1.04
    if upper.cards:
        above = upper.height(width * (0.68 if contents.has("art") else 1))
        return 0.5 if max(above, below) <= room / 2 else above / (above + below)
    return max(0.12, min(0.62 if contents.has("art") else 0.24, 1 - below / room))


def _upper_half(board: Artboard, contents: Contents, wording: WordBox, half: Rect, clear: Rect) -> None:
    unit, font = contents.unit, contents.heading_font("Oxanium")
    if contents.has_words and not (wording.cards or contents.has("art")):
        board.path("Rosette", rosette(clear), fill=WHITE, fill_rule="evenodd", opacity=0.85)
        return
    if not wording.cards:
        parts.picture(board, contents, half, parts.emblem_in(clear, 0.96), font, WHITE)
        return
    if contents.has("art"):
        window, clear = cut_left(clear, clear.width * 0.28, 2 * unit)
        parts.picture(board, contents, window, window, font, WHITE)
    wording.draw(board, clear, WHITE, contents.tint.lighter(0.8), "Upper words")


def _band(board: Artboard, contents: Contents, box: Rect) -> None:
    unit, tint, whole = contents.unit, contents.tint, board.with_bleed
    lean = 0.9 * unit

    def across(reach: float) -> str:
        top, bottom = box.y - reach, box.bottom + reach
        return through(
            [(whole.x, top + lean), (whole.right, top - lean), (whole.right, bottom - lean), (whole.x, bottom + lean)]
        )

    board.path("Band's edges", across(0.5 * unit), fill=tint.lighter(0.45))
    board.path("Band", across(-0.2 * unit), fill="#f6f5f1")
    inside = inset(box, 0, 1.2 * unit)
    side = min(inside.height, 8.4 * unit)
    place, rest = cut_left(inside, parts.cost_width(contents, side, inside.width * 0.4), 1.6 * unit)
    if not contents.has("cost"):
        _caption(board, contents, inside, "center")
        return
    with board.group("Heading", data_row=board.frame("Heading", inside.grown(0.05)), data_gap=1.6 * unit):
        parts.cost(board, contents, centred(place, place.width, side), WHITE, "start", fill=tint.deep)
        with board.group("Caption"):
            board.rect("Room", rest, fill=WHITE, fill_opacity=0)
            _caption(board, contents, rest, "start")


def _caption(board: Artboard, contents: Contents, box: Rect, align: str) -> None:
    unit, font = contents.unit, contents.heading_font("Oxanium")
    if contents.has("type"):
        kind, box = cut_bottom(box, 3 * unit)
        parts.card_type(board, contents, kind, contents.tint.deep, text_align=align)
    parts.name(board, box, font, 4.8 * unit, INK, text_align=align, text_transform="uppercase")
