"""An ornate card: a gilt frame on a dark ground, an arched window, and the name on a ribbon."""

from cardgen.base.geometry import Rect
from cardgen.layouts import parts
from cardgen.layouts.artboard import Artboard
from cardgen.layouts.boxes import centred, cut_bottom, cut_top, down_to, inset
from cardgen.layouts.contents import Contents
from cardgen.layouts.ornaments import arch, notched, pointed, rays, rosette, scalloped, star
from cardgen.layouts.parts import GOLD, PAPER
from cardgen.layouts.stats import StatRows
from cardgen.layouts.words import WordBox

_SEPIA, _OLD_GOLD, _PARCHMENT = "#2e2013", "#a67c2e", "#f5ead0"


def draw(board: Artboard, contents: Contents) -> None:
    unit, tint = contents.unit, contents.tint
    inside = _frame(board, contents)
    stats = StatRows(contents, inside.width - 4 * unit)
    stats_box, upper = cut_bottom(inside, stats.height, 0.8 * unit if stats.rows else 0)
    wording = WordBox(contents, contents.font("Alegreya"))
    ribbon_height, type_height = 7.6 * unit, 3.8 * unit if contents.has("type") else 0
    # The ribbon and the type lie between the arch and the words, or else over both.
    caption, body = cut_top(upper, ribbon_height + type_height, 0.9 * unit)
    art, words = wording.regions(body, padding=0.7 * unit, gap=1.6 * unit if contents.is_wide else 0, least_share=0.3)
    if art and not contents.is_wide:
        art = art._replace(y=upper.y)
        caption = caption._replace(y=art.bottom)
        _window(board, contents, art, art.bottom + ribbon_height / 2)
    elif art:
        _window(board, contents, art, art.bottom)
    elif words:
        mark = centred(words, min(words.width, words.height) * 0.92)
        board.path("Watermark", rosette(mark), fill=_OLD_GOLD, fill_rule="evenodd", opacity=0.08)
    ribbon, kind = cut_top(caption, ribbon_height, 0.5 * unit)
    is_on_top = contents.is_wide or not art
    _ribbon(board, contents, ribbon, inside, is_on_top)
    if contents.has("type"):
        parts.card_type(board, contents, kind, tint.deep, font_family=contents.heading_font("Cinzel"))
    if words:
        wording.draw(board, inset(words, 0.7 * unit, 0), _SEPIA, tint.deep.darker(0.15))

    def plate(box: Rect) -> None:
        board.path(
            "Plate", pointed(box, 1.1 * unit), fill=tint.deep.darker(0.45), stroke=_OLD_GOLD, stroke_width=0.3 * unit
        )

    stats.draw(board, inset(stats_box, 2 * unit, 0), plate, PAPER, GOLD)
    parts.number(board, contents, down_to(inside, inside.bottom + 1.7 * unit), _OLD_GOLD, "center")


def _frame(board: Artboard, contents: Contents) -> Rect:
    """Returns the room inside it."""
    unit, page = contents.unit, inset(board.trim, 3)
    board.rect("Ground", board.with_bleed, fill=contents.tint.deep.darker(0.62))
    parchment = board.gradient("Page", "#fdf8ea", _PARCHMENT, "#e6d3a8", is_round=True)
    board.path("Page", scalloped(page, 3.2 * unit), fill=parchment, stroke=GOLD, stroke_width=0.6 * unit)
    keyline = scalloped(inset(page, unit), 3.2 * unit)
    board.path("Keyline", keyline, fill="none", stroke=_OLD_GOLD, stroke_width=0.2 * unit)
    corners = inset(page, 0.5 * unit).corners()
    board.path("Corner stars", " ".join(star(corner, 1.5 * unit, waist=0.36) for corner in corners), fill=GOLD)
    return inset(page, 2.6 * unit, 2.8 * unit)


def _window(board: Artboard, contents: Contents, clear: Rect, foot: float) -> None:
    unit, tint, window = contents.unit, contents.tint, down_to(inset(clear, 0.6 * contents.unit, 0), foot)
    shape = arch(window)
    clip = board.clip("Window", shape)
    board.path("Sky", shape, fill=board.gradient("Sky", tint.deep.lighter(0.12), tint.deep.darker(0.55), is_round=True))
    board.path("Rays", rays(window, 24, (clear.cx, clear.cy)), clip_path=clip, fill=GOLD, opacity=0.08)
    emblem = parts.emblem_in(cut_top(clear, clear.height * 0.07)[1], 0.76)

    def rim() -> None:
        board.path("Arch", shape, fill="none", stroke=_OLD_GOLD, stroke_width=0.7 * unit)

    parts.picture(board, contents, window, emblem, contents.heading_font("Cinzel"), "#f3dc9c", rim, clip_path=clip)


def _ribbon(board: Artboard, contents: Contents, box: Rect, inside: Rect, is_on_top: bool) -> None:
    unit, color = contents.unit, contents.tint.deep
    band = inset(box, 2.4 * unit, 0.2 * unit)
    tails = box._replace(
        x=box.x - 0.9 * unit, y=band.y + 1.1 * unit, width=box.width + 1.8 * unit, height=band.height - 0.9 * unit
    )
    with board.group("Ribbon", stroke=_OLD_GOLD, stroke_width=0.3 * unit):
        board.path("Tails", notched(tails, 1.6 * unit), fill=color.darker(0.5))
        board.rect("Band", band, fill=board.gradient("Ribbon", color, color.darker(0.35)))

    def name(place: Rect) -> None:
        parts.name(
            board, place, contents.heading_font("Cinzel"), 4.3 * unit, PAPER, data_role="rest" if is_on_top else None
        )

    def cost(place: Rect) -> None:
        parts.cost(board, contents, place, _SEPIA, "start", fill=GOLD, stroke=_OLD_GOLD, stroke_width=0.4 * unit)

    if is_on_top:
        parts.heading(board, contents, inset(band, 0.8 * unit, 0.4 * unit), name, cost, cost_first=True)
    else:
        name(inset(band, 1.2 * unit, 0.4 * unit))
        side = 8.4 * unit
        cost(
            Rect(inside.x - 0.4 * unit, inside.y - 0.4 * unit, parts.cost_width(contents, side, inside.width / 2), side)
        )
