"""A <g>, which may be a stack or a row."""

from dataclasses import replace

from cardgen.base import limits
from cardgen.render.svg.arrangement import Arrangement
from cardgen.render.svg.document import Element
from cardgen.render.svg.rows import SvgRow, WrappingRow
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.stack_parts import (
    box_of_rectangle,
    children_of,
    is_laid_out,
    rectangle_of,
)
from cardgen.render.svg.stacks import Stack
from cardgen.render.svg.values import chosen
from cardgen.render.svg.walker import RunawayError, Walker
from cardgen.scene.nodes import Node

_YES_OR_NO = {"yes": "yes", "no": ""}


def group(walker: Walker, element: Element, scope: Scope) -> list[Node]:
    if not is_laid_out(element):
        return walker.children(element, scope)
    state = walker.state
    # Each one draws its children twice, once to measure them, so the work doubles with every level.
    if state.stacks >= limits.NESTED_STACKS:
        message = f"over the limit of {limits.NESTED_STACKS} stacks or rows inside one another"
        hint = "put some of them side by side in one stack"
        raise RunawayError("limit", message, hint, walker.document.place(element))
    state.stacks += 1
    try:
        return _laid_out(walker, element, scope)
    finally:
        state.stacks -= 1


def _laid_out(walker: Walker, element: Element, scope: Scope) -> list[Node]:
    rectangle = rectangle_of(walker, element)
    box = box_of_rectangle(rectangle, element, scope)
    children = children_of(walker, element, scope, rectangle, box)
    arrangement = _kind_of(element)(walker, element, scope, box, children)
    nodes = walker.element(rectangle, scope) if rectangle.getparent() is element else []
    if not children:
        return nodes
    with walker.state.finding_apart() as found:
        nodes = [*nodes, *arrangement.drawn()]
    if arrangement.overflows:  # Where its texts then run to is no news.
        found.texts = [replace(block, overflows=True) for block in found.texts]
    walker.state.found.add(found)
    return nodes


def _kind_of(element: Element) -> type[Arrangement]:
    if "data-row" not in element.attrib:
        return Stack
    return WrappingRow if chosen(element.get("data-wrap", "no").strip(), _YES_OR_NO, "data-wrap") else SvgRow
