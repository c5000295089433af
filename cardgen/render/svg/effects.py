"""What is done to an element once it is drawn: its filter, clip, mask, opacity and blend, in that order.

https://www.w3.org/TR/css-masking-1/#module-interactions
"""

import itertools
from collections.abc import Iterable, Iterator

from cardgen.base.colors import BLACK, Color
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, Rect, onto, transformed, union
from cardgen.render.svg import values
from cardgen.render.svg.document import Element, own
from cardgen.render.svg.filters import filtered
from cardgen.render.svg.paints import region
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.shapes import SHAPES
from cardgen.render.svg.structure import offset_of
from cardgen.render.svg.walker import Walker
from cardgen.scene.nodes import UNIT_SQUARE, Glyphs, Group, Layer, Node, Picture, Raster, Shape, bounds_of, has_blends
from cardgen.scene.paths import glyphs_path, path_of, rect_path

# https://www.w3.org/TR/compositing-1/#ltblendmodegt
_BLENDS = """
    multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion hue
    saturation color luminosity
""".split()
_MARGINS = ("-10%", "-10%", "120%", "120%")


def with_effects(walker: Walker, element: Element, scope: Scope, nodes: list[Node]) -> list[Node]:
    scope = scope.moved(offset_of(element, scope)) if element.tag == "use" else scope
    filters, clip, mask = (own(element, name, "none") for name in ("filter", "clip-path", "mask"))
    if scope.is_clip:
        return nodes if clip == "none" else _clipped(walker, clip, scope, nodes, geometry(nodes, scope.matrix))
    box = geometry(nodes, scope.matrix) if (filters, mask) != ("none", "none") else None
    content = nodes
    if filters != "none":
        nodes = filtered(walker, filters, scope, nodes, box)
    if clip != "none":
        nodes = _clipped(walker, clip, scope, nodes, box, content)
    if mask != "none":
        nodes = _masked(walker, mask, scope, nodes, box)
    opacity = values.fraction(own(element, "opacity", "1"))
    blend = _blend_of(walker, element, nodes)
    if not nodes or (opacity == 1 and not blend):
        return nodes
    match nodes:
        case [Shape(fill=Color() as fill, stroke=None) as shape] if not blend:
            return [shape._replace(fill=fill.faded(opacity))]
        case [Shape(fill=None, stroke=Color() as stroke) as shape] if not blend:
            return [shape._replace(stroke=stroke.faded(opacity))]
    return [Group(tuple(nodes), opacity=opacity, blend=blend)]


def _blend_of(walker: Walker, element: Element, nodes: list[Node]) -> str:
    blend = own(element, "mix-blend-mode", "normal")
    if blend in _BLENDS:
        return blend
    if blend != "normal":
        problem = Problem("svg-unsupported", f'"{blend}" is not a blend mode, and does nothing', typed=blend)
        walker.complain(problem, element, "warning")
    return "normal" if _isolates(walker, element, nodes) else ""


def _isolates(walker: Walker, element: Element, nodes: list[Node]) -> bool:
    """Whether it has blends inside it, and keeps them from what is under it."""
    is_apart = own(element, "isolation") == "isolate" or own(element, "clip-path", "none") != "none"
    return is_apart and walker.document.has_blends and has_blends(nodes)


def geometry(nodes: Iterable[Node], matrix: Matrix) -> Rect | None:
    """SVG's bounding box, in the units that `matrix` takes to the face: it has no strokes or shadows in it."""
    return _geometry(nodes, matrix.inverted())


def _geometry(nodes: Iterable[Node], inverse: Matrix) -> Rect | None:
    def measured(node: Node) -> Rect | None:
        placed = inverse @ node.matrix
        match node:
            case Shape():
                return placed.rect(node.path.box)
            case Picture():
                return placed.rect(UNIT_SQUARE)
            case Glyphs():
                above, below = node.font.extent
                *_, (last, x) = node.positions()
                return placed.rect(Rect(0, -above, x + node.font.advance(last), above + below))
            case Layer() | Group(role="" | "text"):
                box = _geometry(node.nodes, placed)
                clip = node.clip if isinstance(node, Group) else None
                return box.within((inverse @ clip.matrix).rect(clip.path.box)) if box and clip else box
        return None

    return union(map(measured, nodes))


def _target(walker: Walker, typed: str, tag: str) -> Element:
    name = values.reference(typed)
    if name is None:
        hint = f"name a <{tag}>, as in url(#id)"
        raise Problem("svg-unsupported", f'"{typed[:60]}" can\'t be drawn', hint, typed=typed)
    return walker.document.find(name, tag)


def _clipped(
    walker: Walker, typed: str, scope: Scope, nodes: list[Node], box: Rect | None, content: Iterable[Node] = ()
) -> list[Node]:
    clip = _target(walker, typed, "clipPath")
    matrix = values.about(values.transform(clip.get("transform") or ""), clip.get("transform-origin"), scope.viewport)
    further = own(clip, "clip-path", "none")
    is_relative = clip.get("clipPathUnits") == "objectBoundingBox"
    if is_relative or further != "none":
        box = box or geometry(content, scope.matrix)
    if is_relative:
        matrix @= onto(box or Rect(0, 0, 0, 0))
    if not matrix.magnification:
        return []
    inner = walker.defined(clip, scope, is_clip=True).moved(matrix)
    with walker.following(clip):
        children = clip.iterchildren(*SHAPES, "text", "use")
        parts = [node for child in children for node in walker.element(child, inner)]
        nodes = nodes if further == "none" else _clipped(walker, further, scope, nodes, box)
    if not nodes or (bounds := bounds_of(parts)) is None:
        return []
    if outline := _as_one_shape(parts):
        return [Group(tuple(nodes), clip=outline)]
    return [Group(tuple(nodes), mask=Raster(tuple(parts), _near(walker, bounds), "alpha"))]


def _flat_shapes(nodes: Iterable[Node]) -> Iterator[Shape | None]:
    """None for whatever is more than a shape."""
    for node in nodes:
        if isinstance(node, Glyphs):
            yield Shape(glyphs_path(node.font, node.positions()), BLACK, matrix=node.matrix)
        elif isinstance(node, Layer) or (isinstance(node, Group) and not (node.clip or node.mask)):
            yield from _flat_shapes(node.nodes)
        elif not isinstance(node, Shape):
            yield None
        elif node.fill:
            yield node


def _as_one_shape(parts: list[Node]) -> Shape | None:
    """Shapes that overlap can't be one path: where they wind in opposite ways, it would have a hole."""
    found = list(_flat_shapes(parts))
    shapes = [shape for shape in found if shape]
    if len(shapes) != len(found) or len(shapes) > 200 or len({shape.even_odd for shape in shapes}) != 1:
        return None
    if len(shapes) == 1:
        return shapes[0]._replace(fill=None)
    boxes = [shape.matrix.rect(shape.path.box) for shape in shapes]
    if any(one.overlaps(other) for one, other in itertools.combinations(boxes, 2)):
        return None
    outline = tuple(step for shape in shapes for step in transformed(shape.path.outline(), shape.matrix))
    return Shape(path_of(outline), even_odd=shapes[0].even_odd)


def _masked(walker: Walker, typed: str, scope: Scope, nodes: list[Node], box: Rect | None) -> list[Node]:
    mask = _target(walker, typed, "mask")
    given = {str(name): str(value) for name, value in mask.items()}
    area = region(given, "maskUnits", scope, box or Rect(0, 0, 0, 0), _MARGINS)
    matrix = onto(box or Rect(0, 0, 0, 0)) if given.get("maskContentUnits") == "objectBoundingBox" else Matrix()
    if min(area.width, area.height) <= 0 or not matrix.magnification:
        return []
    with walker.following(mask):
        parts = walker.children(mask, walker.defined(mask, scope).moved(matrix))
        if (further := own(mask, "mask", "none")) != "none":
            nodes = _masked(walker, further, scope, nodes, box)
    window = Group(tuple(parts), clip=Shape(rect_path(area), matrix=scope.matrix))
    if not nodes or (bounds := bounds_of([window])) is None:
        return []
    is_alpha = own(mask, "mask-type") == "alpha"
    return [Group(tuple(nodes), mask=Raster((window,), _near(walker, bounds), "alpha" if is_alpha else "luminance"))]


def _near(walker: Walker, box: Rect) -> Rect:
    """A mask is turned into pixels, so a vast one is cut down. A filter may still bring some of it onto the face."""
    return box.within(walker.state.visible.grown(10))
