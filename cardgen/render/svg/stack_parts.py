"""The children of a stack or a row: which of them are there, how large each is, and how one is drawn elsewhere."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce

from cardgen.base.diagnostics import Problem, one_of
from cardgen.base.geometry import Matrix, Rect
from cardgen.game.values import as_number
from cardgen.render.svg import values
from cardgen.render.svg.document import IS_FILLED, Element
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.text import FilledText, flowing, set_wording
from cardgen.render.svg.text_frames import frame_in, points_of, scales_for
from cardgen.render.svg.text_runs import WORDS
from cardgen.render.svg.walker import Walker
from cardgen.scene.nodes import Node, bounds_of
from cardgen.text.fitting import TextFit, fit_lines
from cardgen.text.placing import Frame, paragraphs_for

LAYOUTS = ("data-stack", "data-row")
STRETCHY = ("rect", "image", "svg")
_ROLES = ("divider", "panel", "rest")
_MOST_REPEATS = 100


def box_named(walker: Walker, group: Element, scope: Scope) -> tuple[Element, Rect]:
    """The rectangle, where it is seen on the page, in the group's units."""
    typed = group.get("data-stack") or group.get("data-row") or ""
    target = walker.document.find(values.reference(typed) or typed.strip().removeprefix("#"))
    if target.tag != "rect" or min((rect := scope.rect(target))[2:]) <= 0:
        raise Problem("bad-svg", f'"{typed}" is not a rectangle with a width and a height', typed=typed)
    if any(holder.tag == "defs" for holder in target.iterancestors()):
        return target, _transform(target).rect(rect)
    mine, its = (reduce(lambda m, e: _transform(e) @ m, (e, *e.iterancestors()), Matrix()) for e in (group, target))
    return target, (mine.inverted() @ its).rect(rect)


def _transform(element: Element) -> Matrix:
    return values.transform(element.get("transform") or "")


def role_of(element: Element) -> str:
    if (role := element.get("data-role", "").strip()) and role not in _ROLES:
        raise Problem("bad-svg", f'"{role}" is not a data-role', one_of(role, _ROLES), typed=role)
    if role == "panel" and element.tag not in STRETCHY:
        raise Problem("bad-svg", f"a <{element.tag!s}> can't be stretched into a panel", "use a <rect> or an <image>")
    return role


def repeats_of(element: Element) -> int:
    typed = element.get("data-repeat", "1").strip()
    if not isinstance(count := as_number(typed or "0"), int) or not 0 <= count <= _MOST_REPEATS:
        raise values.bad_value(typed, f"a number of repeats, from 0 to {_MOST_REPEATS}")
    return count


def is_empty(walker: Walker, element: Element) -> bool:
    """Whether all that Jinja fills in is blank."""
    if filled := [each for each in element.iter("text") if IS_FILLED in each.attrib]:
        walker.state.word_uses += 1
        parts = (str(part) for each in filled for part in each.itertext())
        words = (walker.state.words[int(part[1:-1])] if part.startswith(WORDS) else part for part in parts)
        return not any(map(str.strip, words))
    images = [each.get("href") or "" for each in element.iter("image")]
    return bool(images) and not any(map(str.strip, images))


def extent(walker: Walker, element: Element, scope: Scope) -> Rect | None:
    """As it was drawn, in the units of `scope`. None if it shows nothing."""
    found, start = walker.state.found, len(walker.state.found)
    if (box := bounds_of(walker.element(element, scope))) is None and element.tag != "rect":
        return None
    del found[start:]
    inner = scope.within(element)
    within = scope.matrix.inverted() @ inner.matrix
    if any(name in element.attrib for name in LAYOUTS):
        return within.rect(box_named(walker, element, inner)[1])
    if element.tag in STRETCHY and {"width", "height"} <= set(element.keys()):
        return within.rect(inner.rect(element))
    return scope.matrix.inverted().rect(box) if box else None


def stretched(walker: Walker, element: Element, scope: Scope, to: Rect) -> list[Node]:
    def draw(walker: Walker, element: Element, inner: Scope) -> list[Node]:
        given = (inner.matrix.inverted() @ scope.matrix).rect(to)
        return walker.state.draw_functions[str(element.tag)](walker, element, replace(inner, given=given, memo={}))

    return walker.element(element, scope, draw) if min(to.width, to.height) > 0 else []


class Flow:
    """A text whose frame is yet to be chosen. Its lengths are in the units of the scope round it."""

    def __init__(self, walker: Walker, element: Element, outer: Scope, box: Rect, is_in_row: bool = False) -> None:
        self.walker, self.element, scope = walker, element, outer.within(element)
        self._outward = outer.matrix.inverted() @ scope.matrix
        if self._outward.b or self._outward.c or scope.style.get("writing-mode", "").startswith(("tb", "vertical")):
            raise Problem("svg-unsupported", "a text in a stack or a row can't be turned", "turn the whole group")
        self.wording: FilledText = flowing(walker, element, scope)
        self.sizes = points_of(self.wording.spans, scope)
        own = self.wording.frame
        frame = frame_in(walker, scope, self._outward.inverted().rect(box), None, "middle" if is_in_row else "top")
        scales = scales_for(self.sizes or [1], scope, walker.state.same_sizes)
        self.frame: Frame = replace(frame, rect=own.rect if own else frame.rect, scales=scales)
        self.box = self._outward.rect(self.frame.rect)
        self._paragraphs = paragraphs_for(self.wording.spans, self.frame, walker.fonts)[0]

    def _scale(self, wanted: float) -> float:
        return min(max(wanted, self.frame.scales[-1]), self.frame.scales[0])

    def needs(self, wanted: float, wrap: bool) -> tuple[float, float, bool]:
        """Its width and height at this scale, and whether a word is too wide."""
        frame, scale = self.frame, self._scale(wanted)
        fit: TextFit = fit_lines(self._paragraphs, frame.rect.width, 1e9, frame.leading, (scale,), wrap and frame.wrap)
        width = max((line.left + line.width for line in fit.lines), default=0) * scale * abs(self._outward.a)
        return width, fit.height * abs(self._outward.d), fit.too_wide

    def drawn(self, outer: Scope, rect: Rect, wanted: float | None, **changes: object) -> list[Node]:
        """With no scale wanted, it finds its own."""
        scales = self.frame.scales if wanted is None else (self._scale(wanted),) * 2
        inside = self._outward.inverted().rect(rect.grown(1e-5))
        frame = replace(self.frame, rect=inside, scales=scales, **changes)  # type: ignore[arg-type]
        wording = self.wording._replace(frame=frame)
        return self.walker.element(self.element, outer, lambda walker, e, scope: set_wording(walker, e, scope, wording))


@dataclass(eq=False)
class StackChild:
    element: Element
    role: str
    box: Rect
    flow: Flow | None = None


def parts_of(walker: Walker, group: Element, scope: Scope, frame: Element, box: Rect) -> list[StackChild]:
    """The children that are there, with a divider only between two others."""
    parts: list[StackChild] = []
    divider: list[StackChild] = []
    for part in _children(walker, group, scope, frame, box):
        if part.role == "divider":
            divider = [part] if any(each.role != "panel" for each in parts) else []
        elif part.role == "panel":
            parts.append(part)
        else:
            parts, divider = [*parts, *divider, part], []
    return parts if any(each.role != "panel" for each in parts) else []


def _children(walker: Walker, group: Element, scope: Scope, frame: Element, box: Rect) -> Iterator[StackChild]:
    for child in (child for child in group if child is not frame and walker.is_shown(child)):
        with walker.blaming(child):
            role, repeats = role_of(child), repeats_of(child)
            if not repeats or is_empty(walker, child):
                continue
            if child.tag == "text":
                flow = Flow(walker, child, scope, box, "data-row" in group.attrib)
                yield from (StackChild(child, role, flow.box, flow) for _ in range(repeats if flow.sizes else 0))
            elif size := extent(walker, child, scope):
                yield from (StackChild(child, role, size) for _ in range(repeats))
