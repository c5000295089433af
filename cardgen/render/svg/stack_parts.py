"""The children of a stack or a row: which of them are there, how large each is, and how one is drawn elsewhere."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardgen.base.diagnostics import Problem, one_of
from cardgen.base.geometry import Matrix, Rect
from cardgen.game.values import as_number
from cardgen.load.templates.source import IS_FILLED, IS_SHOWN
from cardgen.render.svg import values
from cardgen.render.svg.document import Element
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.text import flowing, set_wording
from cardgen.render.svg.text_frames import frame_in, points_of, scales_for
from cardgen.render.svg.text_marks import WORDS
from cardgen.render.svg.walker import Walker
from cardgen.scene.nodes import Node, bounds_of
from cardgen.text.fitting import fit_lines
from cardgen.text.placing import paragraphs_for

STRETCHY = ("rect", "image", "svg")
_ROLES = ("divider", "panel", "rest")
_MOST_REPEATS = 100


def is_laid_out(element: Element) -> bool:
    """Whether it is a stack or a row."""
    return element.get("data-stack") is not None or element.get("data-row") is not None


def _link_of(group: Element) -> str:
    return group.get("data-stack") or group.get("data-row") or ""


def rectangle_of(walker: Walker, group: Element) -> Element:
    typed = _link_of(group)
    return walker.document.find(values.reference(typed) or typed.strip().removeprefix("#"))


def box_of_rectangle(rectangle: Element, group: Element, scope: Scope) -> Rect:
    """Where it is seen on the page, in the group's units."""
    rect = scope.rect(rectangle) if rectangle.tag == "rect" else Rect(0, 0, 0, 0)
    if min(rect.width, rect.height) <= 0:
        typed = _link_of(group)
        raise Problem("bad-svg", f'"{typed}" is not a rectangle with a width and a height', typed=typed)
    if any(holder.tag == "defs" for holder in rectangle.iterancestors()):
        return _transform(rectangle).rect(rect)
    return (_to_the_page(group).inverted() @ _to_the_page(rectangle)).rect(rect)


def _transform(element: Element) -> Matrix:
    return values.transform(element.get("transform") or "")


def _to_the_page(element: Element) -> Matrix:
    matrix = Matrix()
    for holder in (element, *element.iterancestors()):
        matrix = _transform(holder) @ matrix
    return matrix


def role_of(element: Element) -> str:
    role = element.get("data-role", "").strip()
    if role and role not in _ROLES:
        raise Problem("bad-svg", f'"{role}" is not a data-role', one_of(role, _ROLES), typed=role)
    if role == "panel" and element.tag not in STRETCHY:
        raise Problem("bad-svg", f"a <{element.tag!s}> can't be stretched into a panel", "use a <rect> or an <image>")
    return role


def _repeats_of(element: Element) -> int:
    typed = element.get("data-repeat", "1").strip()
    count = as_number(typed or "0")
    if not isinstance(count, int) or not 0 <= count <= _MOST_REPEATS:
        raise values.bad_value(typed, f"a number of repeats, from 0 to {_MOST_REPEATS}")
    return count


def _is_empty(walker: Walker, element: Element) -> bool:
    """Whether all that Jinja fills in is blank."""
    if filled := [text for text in element.iter("text") if IS_FILLED in text.attrib]:
        walker.state.word_uses += 1
        parts = (str(part) for text in filled for part in text.itertext())
        words = (walker.state.words[int(part[1:-1])] if part.startswith(WORDS) else part for part in parts)
        return not any(map(str.strip, words))
    links = [image.get("href") or "" for image in element.iter("image")]
    return bool(links) and not any(map(str.strip, links))


def extent(walker: Walker, element: Element, scope: Scope) -> Rect | None:
    """As it was drawn, in the units of `scope`. None if it shows nothing."""
    with walker.state.finding_apart() as found:
        box = bounds_of(walker.element(element, scope))
    if box is None and (element.tag != "rect" or element.get(IS_SHOWN) == "no"):
        # It will not be drawn again, so what is wrong with it is kept.
        walker.state.found.add(found)
        return None
    inner = scope.within(element)
    outward = scope.matrix.inverted() @ inner.matrix
    if is_laid_out(element):
        return outward.rect(box_of_rectangle(rectangle_of(walker, element), element, inner))
    if element.tag in STRETCHY and {"width", "height"} <= set(element.keys()):
        return outward.rect(inner.rect(element))
    return scope.matrix.inverted().rect(box) if box else None


def stretched(walker: Walker, element: Element, scope: Scope, to: Rect) -> list[Node]:
    return walker.element(element, scope, given=to) if min(to.width, to.height) > 0 else []


class NeededRoom(NamedTuple):
    width: float
    height: float
    is_too_wide: bool
    """Whether a word is wider than the frame."""


class Flow:
    """A text whose frame is yet to be chosen. Its lengths are in the units of the scope round it."""

    def __init__(self, walker: Walker, element: Element, outer: Scope, box: Rect, is_in_row: bool = False) -> None:
        scope = outer.within(element)
        self.walker, self.element = walker, element
        self._outward = outer.matrix.inverted() @ scope.matrix
        # Undoing a whole group's turn leaves a trace of rounding.
        is_turned = max(abs(self._outward.b), abs(self._outward.c)) > 1e-9
        if is_turned or scope.style.get("writing-mode", "").startswith(("tb", "vertical")):
            raise Problem("svg-unsupported", "a text in a stack or a row can't be turned", "turn the whole group")
        self.wording = flowing(walker, element, scope)
        self.sizes = points_of(self.wording.spans, scope)
        own = self.wording.frame
        frame = frame_in(walker, scope, self._outward.inverted().rect(box), None, "middle" if is_in_row else "top")
        scales = scales_for(self.sizes or [1], scope, walker.state.same_sizes)
        self.frame = replace(frame, rect=own.rect if own else frame.rect, scales=scales)
        self.box = self._outward.rect(self.frame.rect)
        self._paragraphs, _ = paragraphs_for(self.wording.spans, self.frame, walker.fonts)

    def _scale(self, wanted: float) -> float:
        return min(max(wanted, self.frame.scales[-1]), self.frame.scales[0])

    def needs(self, wanted: float, wrap: bool) -> NeededRoom:
        """At the scale that is nearest to the wanted one."""
        frame, scale = self.frame, self._scale(wanted)
        fit = fit_lines(self._paragraphs, frame.rect.width, 1e9, frame.leading, (scale,), wrap and frame.wrap)
        width = max((line.left + line.width for line in fit.lines), default=0) * scale * abs(self._outward.a)
        return NeededRoom(width, fit.height * abs(self._outward.d), fit.too_wide)

    def drawn(
        self, outer: Scope, rect: Rect, wanted: float | None, may_wrap: bool = True, is_centred: bool = False
    ) -> list[Node]:
        """With no scale wanted, it finds its own."""
        frame = replace(
            self.frame,
            rect=self._outward.inverted().rect(rect.grown(1e-5)),
            # A frame with only one scale would look for others.
            scales=self.frame.scales if wanted is None else (self._scale(wanted),) * 2,
            wrap=may_wrap and self.frame.wrap,
            vertical="middle" if is_centred else self.frame.vertical,
        )

        def draw(walker: Walker, element: Element, scope: Scope) -> list[Node]:
            return set_wording(walker, element, scope, self.wording._replace(frame=frame))

        return self.walker.element(self.element, outer, draw)


@dataclass(eq=False)
class StackChild:
    element: Element
    role: str
    box: Rect
    flow: Flow | None = None


def children_of(walker: Walker, group: Element, scope: Scope, rectangle: Element, box: Rect) -> list[StackChild]:
    """Those that are there, with a divider only between two others."""
    children: list[StackChild] = []
    divider, has_items = None, False
    for child in _present(walker, group, scope, rectangle, box):
        if child.role == "divider":
            divider = child if has_items else None
        elif child.role == "panel":
            children.append(child)
        else:
            children += [divider, child] if divider else [child]
            divider, has_items = None, True
    return children if has_items else []


def _present(walker: Walker, group: Element, scope: Scope, rectangle: Element, box: Rect) -> Iterator[StackChild]:
    for child in group:
        if child is rectangle or not walker.is_shown(child):
            continue
        with walker.blaming(child):
            role, repeats = role_of(child), _repeats_of(child)
            if not repeats or _is_empty(walker, child):
                continue
            if child.tag == "text":
                flow = Flow(walker, child, scope, box, "data-row" in group.attrib)
                if flow.sizes:
                    yield from (StackChild(child, role, flow.box, flow) for _ in range(repeats))
            elif size := extent(walker, child, scope):
                yield from (StackChild(child, role, size) for _ in range(repeats))
