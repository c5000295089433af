"""A token of any shape: a rim, and inside it a picture over a value or a name."""

from cardgen.base.geometry import Rect, path_data
from cardgen.base.units import POINT
from cardgen.game.model import TokenSet
from cardgen.layouts.artboard import Artboard, Bound, Look
from cardgen.layouts.boxes import centred
from cardgen.layouts.contents import Contents, ShownField
from cardgen.layouts.ornaments import through
from cardgen.layouts.words import FLAVOR

_RIM = 0.07
_SMALLEST_NAMED = 9
"""A token with a picture, and less room than this across, leaves its name out."""


def draw(board: Artboard, contents: Contents) -> None:
    tint, deck = contents.tint, contents.deck
    rim = max(0.8, min(deck.size) * _RIM)
    data = path_data(deck.outline())
    # From behind, an outline of the designer's own is mirrored.
    outline = Bound("face.outline", data) if deck.cut else data
    board.rect("Bleed", board.with_bleed, fill=tint.darker(0.5))
    with board.group("Face", stroke_linejoin="round"):
        ground = board.gradient("Face", tint.lighter(0.14), tint.darker(0.12), is_round=True)
        board.path("Ground", outline, fill=ground)
        # Each is a line along the cut, half of which lies outside it.
        board.path("Bright edge", outline, fill="none", stroke=tint.lighter(0.65), stroke_width=2.5 * rim)
        board.path("Rim", outline, fill="none", stroke=tint.darker(0.5), stroke_width=2 * rim)
        whole = through(board.with_bleed.corners())
        outside = Bound(f"'{whole} ' ~ face.outline", f"{whole} {data}") if deck.cut else f"{whole} {data}"
        board.path("Outside the cut", outside, fill=tint.darker(0.5), fill_rule="evenodd")
    _contents(board, contents, _room(board, contents, rim))


def _room(board: Artboard, contents: Contents, rim: float) -> Rect:
    deck, (width, height) = contents.deck, contents.deck.size
    if isinstance(deck, TokenSet) and deck.cut:
        return deck.inner
    if deck.shape == "round":
        return centred(board.trim, (width - 2.5 * rim) * 0.71)
    if deck.shape == "hex":
        return centred(board.trim, (width - 2.5 * rim) * 0.8, (height - 2.5 * rim) * 0.58)
    return centred(board.trim, width - 3.6 * rim, height - 3.6 * rim)


def _contents(board: Artboard, contents: Contents, box: Rect) -> None:
    value, has_art = contents.take_stat("value"), contents.has("art")
    others = [ShownField("cost", "cost"), *contents.stats, *contents.paragraphs, FLAVOR]
    others = [field for field in others if contents.has(field.key)]
    side = min(box.width, box.height)
    looks: dict[str, Look] = {"font_family": contents.font("Fira Sans Condensed"), "fill": contents.tint.ink}
    looks.update(text_align="center", text_anchor="middle", line_height=1.02, data_min_size=3.5, data_valign="middle")
    if contents.deck.cut:
        # The room inside such an outline is elsewhere on the back.
        looks["transform"] = Bound(f"'translate(%s)' % (face.inner.x - {box.x:.3f})", "translate(0)")
    with board.group("Contents", data_stack=board.frame("Contents", box), data_gap=side * 0.02, **looks):
        if has_art:
            least = box._replace(height=box.height * (0.25 if others else 0.5))
            board.picture("Art", "art", least, fills=False, shown_if="art", data_role="rest")
        if value:
            size = side * (0.22 if others else 0.36)
            # With no picture over it, it may grow to fill the token.
            largest = None if others else Bound(f"0 if art|default else {side * 0.8 / POINT:.0f}", "0")
            bold: dict[str, Look] = {"font_weight": "bold", "font_size": size, "data_max_size": largest}
            board.loose_text("Value", value.jinja, box.cx, box.bottom, shown_if="value", **bold)
        _name(board, contents, box, has_value=value is not None, has_others=bool(others))
        for field in others:
            words = f"{field.label[:1].upper()}{field.label[1:]} **{field.jinja}**" if field.label else field.jinja
            slant = "italic" if field is FLAVOR else None
            size = min(side * 0.15, 3.4)
            board.loose_text(
                field.label or field.key,
                words,
                box.cx,
                box.bottom,
                shown_if=field.condition,
                font_size=size,
                font_style=slant,
            )


def _name(board: Artboard, contents: Contents, box: Rect, has_value: bool, has_others: bool) -> None:
    side = min(box.width, box.height)
    conditions = ["name"]
    if has_value and not has_others:
        conditions.append("not value")
    if box.width < _SMALLEST_NAMED and contents.has("art"):
        conditions.append("not art")
    is_alone = not (contents.has("art") or has_others)
    size = side * 0.21
    if is_alone:
        size = side * (0.7 if contents.width_of("name") <= 3 else 0.3)
    shown_if = " and ".join(conditions)
    board.loose_text("Name", "{{ name }}", box.cx, box.bottom, shown_if=shown_if, font_weight="bold", font_size=size)
