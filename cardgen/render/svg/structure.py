"""The elements that hold or repeat others, and the shapes."""

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, Rect, translation
from cardgen.base.units import Size
from cardgen.render.svg import values
from cardgen.render.svg.cropping import cropped
from cardgen.render.svg.document import Element, own
from cardgen.render.svg.languages import chosen_branch
from cardgen.render.svg.markers import markers_on
from cardgen.render.svg.paints import in_context, painted
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.shapes import path_for
from cardgen.render.svg.walker import Walker
from cardgen.scene.nodes import Node, Shape

_MARKERS = ("marker-start", "marker-mid", "marker-end")
_MARKED = ("path", "line", "polyline", "polygon")


def shape(walker: Walker, element: Element, scope: Scope) -> list[Node]:
    path = path_for(element, scope)
    if not path.data:
        return []
    markers: list[Node] = []
    if element.tag in _MARKED and not scope.is_clip and not scope.style.keys().isdisjoint(_MARKERS):
        markers = markers_on(walker, element, scope, path)
    is_fixed = element.get("vector-effect") == "non-scaling-stroke"
    # Such a stroke is in the units of the whole drawing.
    pen_scale = walker.state.unit / scope.matrix.magnification if is_fixed else 1
    return painted(walker, Shape(path, matrix=scope.matrix), scope, markers, pen_scale)


def switch(walker: Walker, element: Element, scope: Scope) -> list[Node]:
    branches = [child for child in element if child.get("requiredExtensions") is None]
    chosen = chosen_branch([child.get("systemLanguage") for child in branches], walker.state.game)
    return [] if chosen is None else walker.element(branches[chosen], scope)


def use(walker: Walker, element: Element, scope: Scope) -> list[Node]:
    """https://www.w3.org/TR/SVG2/struct.html#UseElement"""
    link = (element.get("href") or "").strip()
    if not link.startswith("#"):
        raise Problem("svg-unsupported", "<use> can only refer to an id in the same file", "use <image>", typed=link)
    target = walker.document.find(link[1:])
    inner = scope.moved(offset_of(element, scope))

    def sized(walker: Walker, target: Element, scope: Scope) -> list[Node]:
        frame = scope.rect(target, "100%")
        if width := element.get("width"):
            frame = frame._replace(width=scope.across(width))
        if height := element.get("height"):
            frame = frame._replace(height=scope.down(height))
        return _viewport(walker, target, scope, frame, element.get("preserveAspectRatio"))

    with walker.following(target), in_context(walker, scope):
        if target.tag in ("symbol", "svg") and not scope.is_clip:
            return walker.drawn(target, inner, sized) if target.tag == "symbol" or walker.is_shown(target) else []
        return walker.element(target, inner)


def offset_of(element: Element, scope: Scope) -> Matrix:
    return translation(scope.across(element.get("x")), scope.down(element.get("y")))


def nested_svg(walker: Walker, element: Element, scope: Scope) -> list[Node]:
    return _viewport(walker, element, scope, scope.rect(element, "100%"))


def _viewport(walker: Walker, element: Element, scope: Scope, frame: Rect, aspect: str | None = None) -> list[Node]:
    """https://www.w3.org/TR/SVG2/coords.html#EstablishingANewSVGViewport"""
    if min(frame.width, frame.height) <= 0:
        return []
    box = element.get("viewBox")
    content = values.view_box(box) if box else Rect(0, 0, frame.width, frame.height)
    matrix = values.fitted(content, frame, aspect or element.get("preserveAspectRatio") or "")
    clips = own(element, "overflow") not in ("visible", "auto")
    nodes = walker.children(element, scope.moved(matrix, Size(content.width, content.height), not clips))
    return cropped(nodes, frame, scope.matrix) if clips else nodes
