"""Removing, copying, grouping and reordering objects."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from cardgen.base.geometry import Matrix, Rect, union
from cardgen.load.edits.splices import refusal
from cardgen.load.templates.tags import Tag
from cardgen.studio.layout.canvas import Canvas
from cardgen.studio.layout.drawing import CHOSEN, lineage, links_in, markup, number, within
from cardgen.studio.layout.placing import frame_as_drawn, give_own_frame, new_frame, spelt

_INHERITED = """
    fill stroke stroke-width font-family font-size font-weight font-style line-height letter-spacing text-align
    text-anchor text-transform text-shadow white-space paint-order data-valign data-min-size
""".split()
_OF_A_WHOLE_GROUP = ("opacity", "filter", "clip-path", "mask", "mix-blend-mode")
_PLAIN = ("", "none", "1", "normal")
_GAP = 1.2


def outermost(tags: Sequence[Tag]) -> list[Tag]:
    """In the order of the file, and without those that are inside another of them."""
    apart = (tag for tag in set(tags) if not any(holder in tags for holder in lineage(tag) if holder is not tag))
    return sorted(apart, key=lambda tag: tag.number)


def _belongings(canvas: Canvas, tags: Sequence[Tag]) -> list[Tag]:
    """The frames, gradients and such that lie outside them, and that nothing else uses."""
    used = links_in("".join(map(canvas.source, tags)))
    inside = {each for tag in tags for each in within(tag)}
    own = (canvas.ids.get(name) for name in dict.fromkeys(used) if used.count(name) == canvas.links.count(name))
    return [tag for tag in own if tag and tag not in inside and canvas.is_unseen(tag)]


def remove(canvas: Canvas, tags: Sequence[Tag]) -> None:
    used = links_in("".join(map(canvas.source, tags)))
    for tag in (each for outer in tags for each in within(outer)):
        if canvas.links.count(tag.get("id")) > used.count(tag.get("id")):
            raise refusal("another object takes its shape from this one", "remove or resize that one first")
    for tag in (*tags, *_belongings(canvas, tags)):
        canvas.remove(tag)


def duplicate(canvas: Canvas, tags: Sequence[Tag]) -> None:
    """Each copy lies just over its original, with frames and paints of its own."""
    for tag in tags:
        copied = [tag, *_belongings(canvas, [tag])]
        ids = [each.get("id") for outer in copied for each in within(outer) if each.get("id")]
        names = {old: canvas.new_id(old) for old in ids}
        for each in copied:
            text = _with_ids(canvas.take(each), names)
            canvas.put_after(each, CHOSEN + text if each is tag else text)


def _with_ids(text: str, names: dict[str, str]) -> str:
    pattern = (
        r"""(?P<before>\sid=["']|url\(\s*(?:&quot;|["'])?#|href="#|data-(?:stack|row)(?:="|:\s*)#?)(?P<name>[\w.:-]+)"""
    )
    return re.sub(pattern, lambda found: found["before"] + names.get(found["name"], found["name"]), text)


def group(canvas: Canvas, tags: Sequence[Tag], kind: Literal["group", "stack", "row"]) -> None:
    holder = tags[0].parent
    if holder is None or any(tag.parent is not holder for tag in tags):
        raise refusal("these objects are in different groups", "drag them together in the list of layers first")
    name = canvas.new_id(kind)
    attributes = {"id": name}
    in_order = list(tags)
    if kind != "group":
        rects = {tag: _rect_in(canvas, tag, holder) for tag in tags}
        frame = union(rects.values())
        if frame is None or min(frame.width, frame.height) <= 0:
            raise refusal(f"this card shows nothing to make a {kind} of", "choose a card that does")
        panels = _panels(canvas, rects)
        frame = union(rect for tag, rect in rects.items() if tag not in panels) or frame
        in_order.sort(
            key=lambda tag: (tag not in panels, getattr(rects[tag] or frame, "cx" if kind == "row" else "cy"))
        )
        attributes[f"data-{kind}"] = f"#{new_frame(canvas, name, frame)}"
        attributes["data-gap"] = number(_GAP / canvas.scale(holder))
        for tag in tags:
            _fit_for_arranging(canvas, tag, tag in panels)
    for tag in tags:
        if canvas.arranges(tag):
            give_own_frame(canvas, tag)
    inner = "".join(f"\n  {canvas.take(tag)}" for tag in in_order)
    canvas.put_after(tags[-1], CHOSEN + markup("g", attributes, f"{inner}\n"))
    for tag in tags:
        canvas.remove(tag)


def _rect_in(canvas: Canvas, tag: Tag, holder: Tag) -> Rect | None:
    box = canvas.box(tag)
    return (canvas.matrix(holder).inverted() @ box.matrix).rect(Rect(0, 0, 1, 1)) if box else None


def _panels(canvas: Canvas, rects: dict[Tag, Rect | None]) -> list[Tag]:
    """A rectangle that lies under all the others is their panel."""
    bottom, *others = rects
    under, rest = rects[bottom], union(rects[tag] for tag in others)
    is_panel = bottom.name == "rect" and under and rest and rest.overhang(under) <= 0 and not canvas.is_unseen(bottom)
    return [bottom] if is_panel else []


def _fit_for_arranging(canvas: Canvas, tag: Tag, is_panel: bool) -> None:
    """A text then takes its width from the stack."""
    frame = canvas.own_frame(tag)
    if is_panel:
        canvas.restyle(tag, "data-role", "panel")
    elif tag.name == "text" and frame and frame.name == "rect":
        canvas.restyle(tag, "shape-inside", "")
        canvas.set(tag, "x", frame.get("x"))
        canvas.set(tag, "y", frame.get("y"))
        canvas.remove(frame)


def restack(canvas: Canvas, tags: Sequence[Tag], target: Tag, where: Literal["below", "above", "inside"]) -> None:
    """One that goes into another group keeps its place on the face, and its look."""
    if any(holder in tags for holder in lineage(target)):
        raise refusal("an object can't go inside itself")
    if where == "inside" and target.name != "g":
        raise refusal("only a group, a stack or a row can hold other objects")
    holder = target if where == "inside" else target.parent
    assert holder
    put = {"below": canvas.put_before, "above": canvas.put_after, "inside": canvas.put_inside}[where]
    for text in list(_rehomed(canvas, tags, holder)):
        put(target, text)
    for tag in tags:
        canvas.remove(tag)


def _rehomed(canvas: Canvas, tags: Sequence[Tag], holder: Tag) -> Iterator[str]:
    for tag in tags:
        if tag.parent is not holder:
            _keep_its_look(canvas, tag, holder)
        yield CHOSEN + canvas.take(tag)


def _keep_its_look(canvas: Canvas, tag: Tag, holder: Tag) -> None:
    for name in _INHERITED:
        if not canvas.own_style(tag, name) and canvas.style(tag, name) != canvas.style(holder, name):
            canvas.restyle(tag, name, canvas.style(tag, name))
    if canvas.arranges(tag):
        give_own_frame(canvas, tag)
    if canvas.arranges(holder):
        _fit_for_arranging(canvas, tag, is_panel=False)
    elif canvas.is_arranged(tag):
        frame_as_drawn(canvas, tag)
        for name in ("data-role", "data-repeat"):
            canvas.restyle(tag, name, "")
    inward: Matrix = canvas.matrix(holder).inverted() @ canvas.matrix(tag)
    canvas.set(tag, "transform", spelt(inward))


def ungroup(canvas: Canvas, tag: Tag) -> None:
    if tag.name != "g" or tag.parent is None:
        raise refusal("this is not a group")
    if any(canvas.own_style(tag, name) not in _PLAIN for name in _OF_A_WHOLE_GROUP):
        raise refusal(
            "this group has a shadow, a clip or an opacity, which its parts would lose", "take that off first"
        )
    frame = canvas.own_frame(tag)
    children = list(canvas.objects_in(tag))
    if condition := canvas.instruction(tag, "if"):
        for child in children:
            own = canvas.instruction(child, "if")
            canvas.instruct(child, "if", f"({condition}) and ({own})" if own else condition)
    texts = list(_rehomed(canvas, children, tag.parent))
    # The frames and definitions that its children use must outlive it.
    texts += [canvas.take(child) for child in tag.children if child not in children and child is not frame]
    for text in texts:
        canvas.put_after(tag, text)
    for each in filter(None, (tag, frame)):
        canvas.remove(each)
