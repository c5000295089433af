"""The parts that most layouts have: the name and cost, the type, the picture and the number."""

from collections.abc import Callable

from cardgen.base.geometry import Rect
from cardgen.layouts.artboard import Artboard, Look
from cardgen.layouts.boxes import centred, cut_left, cut_right, inset
from cardgen.layouts.contents import Contents

INK, PAPER, WHITE, GOLD = "#1d1b22", "#fbf6ea", "#ffffff", "#e6c779"
SAFE = 3.4
"""Text keeps this far from the cut."""


def cost_width(contents: Contents, height: float, most: float) -> float:
    """A coin is drawn out for a cost such as three icons."""
    letters = contents.width_of("cost")
    return height if letters <= 2 else min(height * (0.64 + 0.27 * letters), max(most, 1.3 * height))


def cost(board: Artboard, contents: Contents, box: Rect, ink: Look, align: str = "end", **coin: Look) -> None:
    """Where some costs are long, each coin is as long as its own, at the `align` side of the box."""
    looks: dict[str, Look] = {"font_family": contents.font(), "font_size": box.height * 0.62, "font_weight": "bold"}
    looks.update(fill=ink, data_min_size=3.5)
    if contents.width_of("cost") <= 2:
        with board.group("Cost", shown_if="cost"):
            board.rect("Coin", inset(box, 0.2), box.height / 2, **coin)
            board.text("Amount", "{{ cost }}", inset(box, box.height * 0.1), **looks)
        return
    inside = inset(box, box.height * 0.32, box.height * 0.1)
    with board.group("Cost", shown_if="cost"):
        board.rect("Room", box, fill=WHITE, fill_opacity=0)
        with board.group("Price", data_row=board.frame("Cost", inside), text_align=align):
            board.rect("Coin", inset(box, 0.2), box.height / 2, data_role="panel", **coin)
            board.text("Amount", "{{ cost }}", inside, **looks)


def name(board: Artboard, box: Rect, font: str, size: float, ink: Look, **looks: Look) -> None:
    usual: dict[str, Look] = {"font_family": font, "font_size": size, "font_weight": "bold", "fill": ink}
    usual.update(shown_if="name", text_wrap="balance", data_min_size=4.5)
    board.text("Name", "{{ name }}", box, **(usual | looks))


def heading(
    board: Artboard,
    contents: Contents,
    box: Rect,
    draw_name: Callable[[Rect], None],
    draw_cost: Callable[[Rect], None],
    cost_first: bool = False,
) -> None:
    """A row, in which the name takes what the cost leaves. `draw_name` has to give it the role `rest`."""
    width, gap = cost_width(contents, box.height, box.width * 0.42), contents.unit * 1.4
    coin, rest = (cut_left if cost_first else cut_right)(box, width, gap)
    with board.group("Heading", data_row=board.frame("Heading", box), data_gap=gap):
        if cost_first:
            draw_cost(coin)
        draw_name(rest)
        if not cost_first:
            draw_cost(coin)


def small_capitals(contents: Contents, height: float, ink: Look) -> dict[str, Look]:
    """The look of a type, in a box of this height."""
    size = min(2.6 * contents.unit, height * 0.8)
    looks: dict[str, Look] = {"font_family": contents.font(), "font_size": size, "font_weight": "bold", "fill": ink}
    return looks | {"letter_spacing": size * 0.09, "text_transform": "uppercase", "data_min_size": 3.5}


def card_type(board: Artboard, contents: Contents, box: Rect, ink: Look, **looks: Look) -> None:
    board.text("Type", "{{ type }}", box, shown_if="type", **(small_capitals(contents, box.height, ink) | looks))


def type_pill(board: Artboard, contents: Contents, box: Rect, ink: Look, align: str = "center", **pill: Look) -> None:
    """It is as long as the type."""
    inside = inset(box, box.height * 0.55, 0)
    with board.group("Type", shown_if="type", data_row=board.frame("Type", inside), text_align=align):
        board.rect("Pill", box, box.height / 2, data_role="panel", **pill)
        board.text("Type name", "{{ type }}", inside, **small_capitals(contents, box.height, ink))


def picture(
    board: Artboard,
    contents: Contents,
    window: Rect,
    emblem: Rect,
    font: str,
    ink: Look,
    draw_rim: Callable[[], None] | None = None,
    **looks: Look,
) -> None:
    """A photo fills `window`, and an icon sits in `emblem`. A card with no art has its initial there."""
    clip = looks.pop("clip_path", None)
    top, bottom = (emblem.y - window.y) / window.height, (window.bottom - emblem.bottom) / window.height
    left, right = (emblem.x - window.x) / window.width, (window.right - emblem.right) / window.width
    margins = " ".join(f"{max(share, 0):.0%}" for share in (top, right, bottom, left))
    board.picture("Art", "art", window, True, shown_if="art", data_inset=margins, clip_path=clip, fill=ink, **looks)
    if draw_rim:
        draw_rim()
    lettering: dict[str, Look] = {"font_family": font, "font_weight": "bold", "fill": ink, **looks}
    if contents.has_words or contents.has("art"):
        size = min(emblem.width, emblem.height) * 0.8
        board.text(
            "Initial",
            "{{ name|initial }}",
            emblem,
            shown_if="name and not art",
            font_size=size,
            data_min_size=2,
            **lettering,
        )
    else:
        size = min(emblem.width, emblem.height) * 0.62
        lettering.update(font_size=size, data_min_size=4, hyphens="none", text_wrap="balance")
        box = centred(emblem, emblem.width * 0.94, size * 1.02)
        board.text("Large name", "{{ name }}", box, shown_if="name and not art", **lettering)


def emblem_in(window: Rect, share: float = 0.78) -> Rect:
    """Where an icon goes. It is wider than it is high, for a drawing that is."""
    side = min(window.width, window.height)
    return inset(window, side * (1 - share) / 2)


def outlined(color: Look, width: float) -> dict[str, Look]:
    """The look of an icon or a letter that has to stand out from any ground."""
    return {"stroke": color, "stroke_width": width, "stroke_linejoin": "round", "paint_order": "stroke"}


def number(board: Artboard, contents: Contents, panel: Rect, ink: Look, align: str = "end") -> None:
    """At the foot of a panel. It is blank unless the game's style is `numbered`."""
    height = 1.6 * max(contents.unit, 0.9)
    safe = panel.within(inset(board.trim, SAFE))
    box = centred(safe, safe.width - 2 * contents.unit, height)._replace(y=safe.bottom - height - 0.15)
    board.text(
        "Number", "{{ face.numbering }}", box, font_size=height * 0.95, text_align=align, fill=ink, data_min_size=3
    )
