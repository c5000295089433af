"""Moves, turns and resizes objects. Their own numbers change where they can, so that words keep their size."""

import math
from collections.abc import Callable
from contextlib import suppress

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, Rect, bounds, onto, translation
from cardgen.base.units import Size
from cardgen.load.edits.splices import refusal
from cardgen.load.templates.tags import Tag
from cardgen.render.svg import values
from cardgen.studio.layout.canvas import Canvas, TurnedBox
from cardgen.studio.layout.drawing import TEXTS, lineage, links_in, markup, number, sides_of, within

Reshaping = Callable[[Rect], Rect]
CORNERS = "corners"
"""How the id of a clip that rounds a picture's corners begins."""

_SLACK = 1e-4
_SMALLEST = 0.1
_PAGE_HEIGHTS = (10, 240)
_SIDES = ("x", "y", "width", "height")
_NUMBERS = {
    "rect": _SIDES,
    "image": _SIDES,
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "line": ("x1", "y1", "x2", "y2"),
}


def place(canvas: Canvas, tag: Tag, box: TurnedBox) -> None:
    old = canvas.box(tag)
    if old is None:
        raise refusal("this card doesn't show that object", "choose a card that does")
    matrix = canvas.matrix(tag)
    change = matrix.inverted() @ box.matrix @ old.matrix.inverted() @ matrix
    if abs(change.b) > _SLACK or abs(change.c) > _SLACK or min(change.a, change.d) < 0:
        transform(canvas, tag, change)
    elif abs(change.a - 1) < _SLACK and abs(change.d - 1) < _SLACK:
        move(canvas, tag, change.e, change.f)
    else:
        _resize(canvas, tag, change, matrix.inverted().rect(bounds(_corners(old))))


def lengthen_page(canvas: Canvas, millimetres: float) -> None:
    """A rectangle that fills the page goes on filling it."""
    least, most = _PAGE_HEIGHTS
    if not least <= millimetres <= most:
        raise refusal(f"a diagram is from {least} to {most} mm high")
    old, new = _resize_page(canvas, Size(canvas.size.width, millimetres))
    for tag in canvas.objects_in(canvas.root):
        if tag.name == "rect" and _rect_of(canvas, tag) == old:
            _write_rect(canvas, tag, old, new)


def fit_page(canvas: Canvas, size: Size) -> None:
    """Every object is stretched with the page, but words keep their shape."""
    old, new = _resize_page(canvas, size)
    stretching = onto(new) @ onto(old).inverted()
    for tag in canvas.objects_in(canvas.root):
        _reshape_inner(canvas, tag, stretching.rect)


def _resize_page(canvas: Canvas, size: Size) -> tuple[Rect, Rect]:
    """Returns its viewBox before and after."""
    root = canvas.root
    old = values.view_box(root.get("viewBox"))
    across, down = size.width / canvas.size.width, size.height / canvas.size.height
    new = old._replace(width=old.width * across, height=old.height * down)
    canvas.set(root, "viewBox", " ".join(map(number, new)))
    canvas.set(root, "width", f"{number(size.width)}mm")
    canvas.set(root, "height", f"{number(size.height)}mm")
    return old, new


def _corners(box: TurnedBox) -> list[tuple[float, float]]:
    return [box.matrix.point(*corner) for corner in Rect(0, 0, 1, 1).corners()]


def spelt(matrix: Matrix) -> str:
    """As a person would write it."""
    a, b, c, d, e, f = matrix
    is_rigid = abs(a - d) < _SLACK and abs(b + c) < _SLACK and abs(math.hypot(a, b) - 1) < _SLACK
    if not is_rigid:
        return f"matrix({' '.join(number(each, 5) for each in matrix)})"
    angle = number(math.degrees(math.atan2(b, a)))
    steps = [f"translate({number(e)} {number(f)})"] if (number(e), number(f)) != ("0", "0") else []
    return " ".join([*steps, f"rotate({angle})"] if angle != "0" else steps)


def transform(canvas: Canvas, tag: Tag, change: Matrix) -> None:
    """`change` is in its own units."""
    if "{{" in canvas.own_style(tag, "transform"):
        raise refusal("each card's data says where this object goes")
    if canvas.arranges(tag):
        give_own_frame(canvas, tag)
    canvas.set(tag, "transform", spelt(canvas.transform(tag) @ change))


def move(canvas: Canvas, tag: Tag, across: float, down: float) -> None:
    """By so many of its own units."""
    has_plain_place = tag.name in _NUMBERS or (tag.name in TEXTS and (canvas.own_frame(tag) or _anchor(canvas, tag)))
    if not (has_plain_place and _reshape(canvas, tag, translation(across, down).rect)):
        transform(canvas, tag, translation(across, down))


def _resize(canvas: Canvas, tag: Tag, change: Matrix, shown: Rect) -> None:
    if tag.name in TEXTS and not canvas.frame_of(tag):
        _give_text_a_frame(canvas, tag, change.rect(shown))
        return
    # A stack may have stretched it, so its edges move by as much as they were dragged.
    reshaping = _by_edges(shown, change.rect(shown)) if tag.name in ("rect", "image") else change.rect
    if not _reshape(canvas, tag, reshaping):
        transform(canvas, tag, change)


def _by_edges(old: Rect, new: Rect) -> Reshaping:
    def reshaped(rect: Rect) -> Rect:
        width = max(rect.width + new.width - old.width, _SMALLEST)
        height = max(rect.height + new.height - old.height, _SMALLEST)
        return Rect(rect.x + new.x - old.x, rect.y + new.y - old.y, width, height)

    return reshaped


def _in_a_stack(old: Rect, new: Rect, is_row: bool) -> Reshaping:
    """What spans a stack keeps its margins, and what is small keeps its size and its distance from the nearer side."""

    def along(start: float, length: float, was: tuple[float, float], now: tuple[float, float]) -> tuple[float, float]:
        growth = now[1] - was[1]
        if length > was[1] / 2:
            return start + now[0] - was[0], max(length + growth, _SMALLEST)
        share = round(2 * (start + length / 2 - was[0]) / was[1]) / 2
        return start + now[0] - was[0] + growth * min(max(share, 0), 1), length

    def reshaped(rect: Rect) -> Rect:
        x, width = along(rect.x, rect.width, (old.x, old.width), (new.x, new.width))
        y, height = along(rect.y, rect.height, (old.y, old.height), (new.y, new.height))
        # The stack chooses places along its own length. Only a panel, which surrounds it, follows that way too.
        if is_row and rect.width < old.width:
            x, width = rect.x + new.x - old.x, rect.width
        if not is_row and rect.height < old.height:
            y, height = rect.y + new.y - old.y, rect.height
        return Rect(x, y, width, height)

    return reshaped


def _reshape(canvas: Canvas, tag: Tag, reshaping: Reshaping) -> bool:
    """In its own units. False if its numbers can't say it, and nothing has been changed."""
    if _has_fixed_dressing(canvas, tag):
        return False
    if tag.name in TEXTS:
        return _reshape_text(canvas, tag, reshaping)
    if tag.name == "g":
        _reshape_group(canvas, tag, reshaping)
        return True
    old = _rect_of(canvas, tag)
    if old is None or not _write_rect(canvas, tag, old, reshaping(old)):
        return False
    clip = canvas.ids.get(values.reference(canvas.own_style(tag, "clip-path")) or "")
    for shape in clip.children if clip else ():
        _reshape(canvas, shape, reshaping)
    return True


def _has_fixed_dressing(canvas: Canvas, tag: Tag) -> bool:
    """A clip, a mask or a paint that is laid out on the page would be left behind."""
    for name in links_in(" ".join(canvas.own_style(tag, each) for each in ("fill", "stroke", "clip-path", "mask"))):
        chain = [canvas.ids[name]] if name in canvas.ids else []
        chain += [canvas.ids[link] for each in chain for link in links_in(canvas.source(each)) if link in canvas.ids]
        is_on_the_page = any(
            each.name in ("clipPath", "mask", "pattern") or "userSpaceOnUse" in canvas.source(each) for each in chain
        )
        if is_on_the_page and not name.startswith(CORNERS):
            return True
    return False


def _lengths(canvas: Canvas, tag: Tag, names: tuple[str, ...]) -> list[float] | None:
    typed = [canvas.get(tag, name) for name in names]
    if any(
        "%" in each or canvas.own_style(tag, name) != tag.get(name) for name, each in zip(names, typed, strict=True)
    ):
        return None
    with suppress(Problem):
        return [values.length(each or "0") for each in typed]
    return None


def _rect_of(canvas: Canvas, tag: Tag) -> Rect | None:
    lengths = _lengths(canvas, tag, _NUMBERS[tag.name]) if tag.name in _NUMBERS else None
    if lengths is None:
        return None
    if tag.name == "line":
        return bounds([(lengths[0], lengths[1]), (lengths[2], lengths[3])])
    if tag.name in ("circle", "ellipse"):
        cx, cy, across, down = lengths[0], lengths[1], lengths[2], lengths[-1]
        return Rect(cx - across, cy - down, 2 * across, 2 * down)
    rect = Rect(*lengths)
    return rect if min(rect.width, rect.height) > 0 else None


def _write_rect(canvas: Canvas, tag: Tag, old: Rect, new: Rect) -> bool:
    lengths = _lengths(canvas, tag, _NUMBERS[tag.name]) or []
    if tag.name == "line":
        x1, y1, x2, y2 = lengths
        xs = (new.x, new.right if old.width else new.x)[:: 1 if x1 <= x2 else -1]
        ys = (new.y, new.bottom if old.height else new.y)[:: 1 if y1 <= y2 else -1]
        numbers: tuple[float, ...] = xs[0], ys[0], xs[1], ys[1]
    elif tag.name == "circle":
        if abs(new.width - new.height) > new.width / 100:
            return False
        numbers = new.cx, new.cy, new.width / 2
    elif tag.name == "ellipse":
        numbers = new.cx, new.cy, new.width / 2, new.height / 2
    else:
        numbers = tuple(new)
    for name, was, now in zip(_NUMBERS[tag.name], lengths, numbers, strict=True):
        if number(was) != number(now):
            canvas.set(tag, name, number(now))
    return True


def _anchor(canvas: Canvas, text: Tag) -> list[float] | None:
    """Where a text with no frame sits, if its x and y alone say so."""
    has_parts = any(name in part.attributes for part in within(text) if part is not text for name in ("x", "y", "href"))
    return None if has_parts or canvas.frame_of(text) else _lengths(canvas, text, ("x", "y"))


def _reshape_text(canvas: Canvas, text: Tag, reshaping: Reshaping) -> bool:
    frame, thing = canvas.frame_of(text), canvas.thing(text)
    if frame is None:
        anchor = _anchor(canvas, text)
        if anchor:
            moved = reshaping(Rect(anchor[0], anchor[1], 0, 0))
            canvas.set(text, "x", number(moved.x))
            canvas.set(text, "y", number(moved.y))
        return bool(anchor) or canvas.is_arranged(text)
    if canvas.own_frame(text):
        _reshape_inner(canvas, frame, reshaping)
    elif thing and thing.frame and frame.name == "rect":
        _give_text_a_frame(canvas, text, reshaping(thing.frame))
    else:
        return False
    return True


def new_frame(canvas: Canvas, owner: str, rect: Rect) -> str:
    """Returns its id."""
    name = canvas.new_id(f"{owner or 'text'}-frame")
    canvas.define(markup("rect", {"id": name, **sides_of(rect)}))
    return name


def _give_text_a_frame(canvas: Canvas, text: Tag, rect: Rect) -> None:
    """It then wraps and shrinks to fit."""
    if not canvas.frame_of(text):
        align = {"middle": "center", "end": "end"}.get(canvas.style(text, "text-anchor"), "start")
        canvas.restyle(text, "text-align", canvas.style(text, "text-align") or align)
        canvas.restyle(text, "data-valign", "middle")
        canvas.restyle(text, "inline-size", "")
    canvas.restyle(text, "shape-inside", f"url(#{new_frame(canvas, text.get('id'), rect)})")


def frame_as_drawn(canvas: Canvas, text: Tag) -> None:
    """For a text that is leaving the stack which gave it its place."""
    thing = canvas.thing(text)
    if text.name in TEXTS and thing and thing.frame and not canvas.frame_of(text):
        canvas.restyle(text, "shape-inside", f"url(#{new_frame(canvas, text.get('id'), thing.frame.grown(0.01))})")


def give_own_frame(canvas: Canvas, group: Tag, reshaping: Reshaping | None = None) -> None:
    """A stack's rectangle must go wherever the stack goes. One that stands beside it on the page would not."""
    frame, thing = canvas.frame_of(group), canvas.thing(group)
    follows = frame and any(holder is group or holder.name == "defs" for holder in lineage(frame))
    if frame and follows and (reshaping is None or canvas.own_frame(group) or frame.parent is group):
        if reshaping:
            _reshape_inner(canvas, frame, reshaping)
    elif frame and thing and thing.frame:
        name = new_frame(canvas, group.get("id"), reshaping(thing.frame) if reshaping else thing.frame)
        canvas.restyle(group, f"data-{canvas.arranges(group)}", f"#{name}")
        if canvas.own_frame(group):
            canvas.remove(frame)


def _reshape_group(canvas: Canvas, group: Tag, reshaping: Reshaping) -> None:
    thing = canvas.thing(group)
    for_children = reshaping
    if canvas.arranges(group):
        give_own_frame(canvas, group, reshaping)
        if thing and thing.frame:
            for_children = _in_a_stack(thing.frame, reshaping(thing.frame), canvas.arranges(group) == "row")
    for child in canvas.objects_in(group):
        if child is not canvas.frame_of(group):
            _reshape_inner(canvas, child, for_children)


def _reshape_inner(canvas: Canvas, tag: Tag, reshaping: Reshaping) -> None:
    """`reshaping` is in the units round it."""
    outward = canvas.transform(tag)
    is_upright = abs(outward.b) < _SLACK and abs(outward.c) < _SLACK
    if is_upright and _reshape(canvas, tag, lambda rect: outward.inverted().rect(reshaping(outward.rect(rect)))):
        return
    thing = canvas.thing(tag)
    own = _rect_of(canvas, tag) or (thing and thing.frame)
    if own:
        old = outward.rect(own).grown(_SLACK)
        change = onto(reshaping(old)) @ onto(old).inverted()
        transform(canvas, tag, outward.inverted() @ change @ outward)
