"""A card whose picture runs to the edges, under a dark panel that is as tall as its words."""

from cardgen.base.geometry import Rect
from cardgen.layouts import parts
from cardgen.layouts.artboard import Artboard, Look
from cardgen.layouts.boxes import cut_bottom, cut_top, down_to, inset
from cardgen.layouts.contents import Contents
from cardgen.layouts.ornaments import circle, rays
from cardgen.layouts.parts import GOLD, INK, SAFE, WHITE
from cardgen.layouts.stats import StatRows
from cardgen.layouts.words import WordBox


def draw(board: Artboard, contents: Contents) -> None:
    unit, tint = contents.unit, contents.tint
    night, glow = tint.darker(0.84), tint.lighter(0.72)
    title, body = cut_top(inset(board.trim, SAFE), 9 * unit, unit)
    pill, below = cut_top(body, 4.2 * unit, unit)
    if contents.has("type"):
        body = below
    stats, wording = StatRows(contents, body.width - 5 * unit), WordBox(contents, contents.font())
    stats_box, upper = cut_bottom(body, stats.height, unit if stats.rows else 0)
    art, words = wording.regions(upper, padding=2.5 * unit, gap=unit, least_share=0.32)
    _scene(board, contents, art or upper)
    if art:
        emblem = parts.emblem_in(art, 0.94)
        outline = parts.outlined(night, min(1.3 * unit, emblem.height / 24))
        parts.picture(
            board, contents, board.with_bleed, emblem, contents.heading_font("Alegreya"), WHITE, None, **outline
        )
    _title(board, contents, title)
    parts.type_pill(board, contents, pill, night, "start", fill=glow)
    # One row of stats goes inside the panel, so that a card with none still has its words at the foot.
    if words and stats.rows == 1 and not contents.is_wide:
        words = down_to(words, body.bottom)
        _panel(board, contents, wording, words, stats)
    else:
        if words:
            _panel(board, contents, wording, words, None)

        def plate(box: Rect) -> None:
            board.rect("Plate", box, 2 * unit, **_glass(contents))

        stats.draw(board, stats_box, plate, WHITE, glow, "top" if words else "bottom")
    parts.number(board, contents, words if art and words else upper, glow)


def _glass(contents: Contents) -> dict[str, Look]:
    """Its bright edge sets it off from a dark picture, and is what is left of it in low ink."""
    looks: dict[str, Look] = {"fill": contents.tint.darker(0.84), "fill_opacity": 0.86}
    return looks | {"stroke": contents.tint.lighter(0.45), "stroke_width": 0.22 * contents.unit}


def _panel(board: Artboard, contents: Contents, wording: WordBox, box: Rect, stats: StatRows | None) -> None:
    """The whole box is there for a card that needs it, and the panel closes round the words of the rest."""
    unit, tint = contents.unit, contents.tint
    inside, glow = inset(box, 2.5 * unit, 2.1 * unit), tint.lighter(0.72)

    def plate(place: Rect) -> None:
        board.rect("Plate", place, 1.6 * unit, fill=tint.deep.darker(0.2))

    def first() -> None:
        board.rect("Panel", box, 2 * unit, data_role="panel", **_glass(contents))
        if stats:
            stats.draw(board, inside._replace(height=stats.height), plate, WHITE, tint.lighter(0.85))

    wording.draw(board, inside, WHITE, glow, first=first, data_valign="bottom" if contents.has("art") else "middle")


def _scene(board: Artboard, contents: Contents, focus: Rect) -> None:
    """What is behind an icon. A photo hides it."""
    tint, whole = contents.tint, board.with_bleed
    board.rect("Sky", whole, fill=board.gradient("Sky", tint.lighter(0.35), tint, tint.darker(0.6), is_round=True))
    centre, radius = (focus.cx, focus.cy), min(focus.width, focus.height) / 2
    board.path("Rays", rays(whole, 18, centre), fill=WHITE, opacity=0.05)
    for share in (1.05, 1.4):
        board.path("Halo", circle(centre, radius * share), fill=WHITE, opacity=0.05)


def _title(board: Artboard, contents: Contents, box: Rect) -> None:
    unit, font = contents.unit, contents.heading_font("Alegreya")
    board.rect("Name plate", box, 2 * unit, shown_if="name or cost", **_glass(contents))
    align = "start" if contents.has("cost") else "center"

    def name(place: Rect) -> None:
        parts.name(board, place, font, 5.2 * unit, WHITE, text_align=align, line_height=0.92, data_role="rest")

    def cost(place: Rect) -> None:
        parts.cost(board, contents, place, INK, fill=GOLD)

    row = inset(box, 0.9 * unit)
    parts.heading(board, contents, row._replace(x=row.x + 1.5 * unit, width=row.width - 1.5 * unit), name, cost)
