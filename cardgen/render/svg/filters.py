"""A filter and what it acts on in; a Drawing for resvg out. Nothing here works out a filter's pixels."""

import copy
import math
import re
from collections.abc import Iterator

from lxml import etree

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, Rect, onto
from cardgen.base.units import INCH, Size
from cardgen.render.svg import values
from cardgen.render.svg.art import LOWEST_DPI, draw_link
from cardgen.render.svg.document import Element, own
from cardgen.render.svg.paints import region
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.sketch import Sketch, element_of
from cardgen.render.svg.structure import cropped
from cardgen.render.svg.values import bad_value
from cardgen.render.svg.walker import Walker
from cardgen.scene.looks import surely_seen_words
from cardgen.scene.nodes import Glyphs, Group, Node, Shape, bounds_of, descendants
from cardgen.scene.paths import rect_path

_STEPS = {"feGaussianBlur": 30, "feDropShadow": 40, "feDiffuseLighting": 80, "feSpecularLighting": 100}
_STEPS |= dict.fromkeys(
    [
        "feBlend",
        "feColorMatrix",
        "feComponentTransfer",
        "feComposite",
        "feConvolveMatrix",
        "feDisplacementMap",
        "feFlood",
        "feImage",
        "feMerge",
        "feMorphology",
        "feOffset",
        "feTile",
        "feTurbulence",
    ],
    10,
)
"""The work for each pixel, in steps of about a nanosecond."""
_PARTS = ("feMergeNode", "feFuncR", "feFuncG", "feFuncB", "feFuncA", "feDistantLight", "fePointLight", "feSpotLight")
_ATTRIBUTES = frozenset(
    [
        "in",
        "in2",
        "result",
        "mode",
        "type",
        "values",
        "tableValues",
        "slope",
        "intercept",
        "amplitude",
        "exponent",
        "offset",
        "operator",
        "k1",
        "k2",
        "k3",
        "k4",
        "order",
        "kernelMatrix",
        "divisor",
        "bias",
        "targetX",
        "targetY",
        "edgeMode",
        "preserveAlpha",
        "surfaceScale",
        "diffuseConstant",
        "specularConstant",
        "specularExponent",
        "scale",
        "xChannelSelector",
        "yChannelSelector",
        "dx",
        "dy",
        "stdDeviation",
        "radius",
        "baseFrequency",
        "numOctaves",
        "seed",
        "stitchTiles",
        "azimuth",
        "elevation",
        "x",
        "y",
        "z",
        "width",
        "height",
        "pointsAtX",
        "pointsAtY",
        "pointsAtZ",
        "limitingConeAngle",
    ]
)
_NO_SUCH_INPUTS = ("BackgroundImage", "BackgroundAlpha", "FillPaint", "StrokePaint")
_COLOR_FUNCTIONS = ("grayscale", "sepia", "saturate", "hue-rotate", "invert", "opacity", "brightness", "contrast")
_FUNCTION = re.compile(r"\s*([\w-]+)\(((?:[^()]|\([^()]*\))*)\)")
_SOURCE = "SourceGraphic"


def filtered(walker: Walker, typed: str, scope: Scope, nodes: list[Node], box: Rect | None) -> list[Node]:
    if _FUNCTION.sub("", typed).strip():
        raise bad_value(typed, "a filter")
    words = surely_seen_words(tuple(nodes))
    for call in _FUNCTION.finditer(typed):
        if call[1] == "url":
            element = walker.document.find(values.reference(call[0]) or call[2], "filter")
            with walker.blaming(element), walker.following(element):
                nodes = _defined(walker, element, scope, nodes, box)
        elif painted := bounds_of(nodes):
            nodes = _function(walker, call[1], call[2].strip(), scope, nodes, scope.matrix.inverted().rect(painted))
    if words and not any(isinstance(node, Glyphs) for node, _ in descendants(nodes)):
        nodes = [*nodes, Group(tuple(words), role="text")]
    # The unpainted shape keeps the element's bounds for whatever is round it.
    return [*nodes, Shape(rect_path(box), matrix=scope.matrix)] if box else nodes


def blurred(walker: Walker, nodes: list[Node], deviation: float) -> list[Node]:
    """`deviation` is in millimetres."""
    box = bounds_of(nodes)
    scope = Scope(Matrix(), Size(*walker.state.visible[2:]))
    return _function(walker, "blur", f"{deviation:f}", scope, nodes, box) if box else []


def _primitive(tag: str, **attributes: object) -> Element:
    return etree.Element(tag, {name.replace("_", "-"): str(value) for name, value in attributes.items()})


def _function(walker: Walker, name: str, arguments: str, scope: Scope, nodes: list[Node], box: Rect) -> list[Node]:
    if name == "blur":
        margin = 3 * (deviation := scope.across(arguments or "0"))
        primitive = _primitive("feGaussianBlur", stdDeviation=deviation)
    elif name == "drop-shadow":
        (x, y, deviation), color = values.shadow(arguments, scope.font_size)
        shade, margin = scope.color(color), 3 * deviation + max(abs(x), abs(y))
        primitive = _primitive("feDropShadow", dx=x, dy=y, stdDeviation=deviation, flood_color=shade._replace(alpha=1))
        primitive.set("flood-opacity", str(shade.alpha))
    elif name in _COLOR_FUNCTIONS and re.fullmatch(r"(-?[\d.]+(%|deg|rad|grad|turn)?)?", arguments):
        sketch = Sketch(scope.matrix)
        _limit(walker, sketch, box, [_primitive("feColorMatrix")], 1)
        svg = element_of("g", _bounds(box) + sketch.of(nodes), filter=f"{name}({arguments})")
        return [sketch.drawing(svg, box, walker.state.visible)]
    else:
        raise bad_value(f"{name}({arguments})", "a filter")
    primitive.set("color-interpolation-filters", "sRGB")
    return _applied(walker, Sketch(scope.matrix), [primitive], nodes, box.grown(margin), None)


def _defined(walker: Walker, element: Element, scope: Scope, nodes: list[Node], box: Rect | None) -> list[Node]:
    lineage = walker.document.lineage(element, "filter")
    given = {str(name): str(value) for each in reversed(lineage) for name, value in each.items()}
    area = region(given, "filterUnits", scope, box or Rect(0, 0, 0, 0), ("-10%", "-10%", "120%", "120%"))
    relative_to = (box or Rect(0, 0, 0, 0)) if given.get("primitiveUnits") == "objectBoundingBox" else None
    holder, sketch = next((each for each in lineage if len(each)), element), Sketch(scope.matrix)
    if min(area[2:] + (relative_to[2:] if relative_to else ())) <= 0 or not len(holder):
        return []
    primitives, definitions = [], ""
    for child in holder:
        with walker.blaming(child):
            primitives.append(primitive := _copied(walker, child, scope, relative_to))
            if child.tag == "feImage":
                frame = _subregion(primitive, area, relative_to)
                name, definition = sketch.definition("g", sketch.of(_image(walker, child, scope, frame)))
                primitive.set("href", f"#{name}")
                definitions += definition
    return _applied(walker, sketch, primitives, nodes, area, relative_to, definitions, element) if primitives else []


def _copied(walker: Walker, source: Element, scope: Scope, relative_to: Rect | None) -> Element:
    """With only the attributes that a filter has, and with its inherited styles and lengths worked out."""
    if source.tag not in _STEPS:
        raise Problem("svg-unsupported", f"<{source.tag!s}> is not a part of a filter", "remove it")
    if lost := next((name for part in source.iter() for name in part.values() if name in _NO_SUCH_INPUTS), None):
        hint = "no browser draws it either: for a blend, set the object's blend mode"
        raise Problem("svg-unsupported", f"a filter can't take {lost!s}", hint)
    inner = walker.defined(source, scope)
    copied, *parts = (
        etree.Element(str(each.tag), {str(n): str(v) for n, v in each.items() if n in _ATTRIBUTES})
        for each in (source, *source.iterchildren(*_PARTS))
    )
    copied.extend(parts)
    copied.set("color-interpolation-filters", inner.style.get("color-interpolation-filters", "linearRGB"))
    if source.tag in ("feFlood", "feDropShadow"):
        color = inner.color(own(source, "flood-color", "black")).faded(
            values.fraction(own(source, "flood-opacity", "1"))
        )
        copied.attrib.update({"flood-color": str(color._replace(alpha=1)), "flood-opacity": f"{color.alpha:g}"})
    elif str(source.tag).endswith("Lighting"):
        copied.set("lighting-color", str(inner.color(own(source, "lighting-color", "white"))._replace(alpha=1)))
    for name, measure in zip(Rect._fields, (scope.across, scope.down) * 2, strict=True):
        if typed := copied.get(name):
            copied.set(name, f"{values.length(typed, 1) if relative_to else measure(typed):.7g}")
    return copied


def _subregion(primitive: Element, area: Rect, relative_to: Rect | None) -> Rect:
    to_user = onto(relative_to) if relative_to else Matrix()
    whole = to_user.inverted().rect(area)
    return to_user.rect(Rect(*(float(primitive.get(name) or side) for name, side in whole._asdict().items())))


def _image(walker: Walker, element: Element, scope: Scope, frame: Rect) -> list[Node]:
    """At the origin, since resvg moves it to the corner of its frame."""
    link = (element.get("href") or "").strip()
    if not link.startswith("#"):
        return draw_link(walker, element, walker.defined(element, scope), frame._replace(x=0, y=0))
    target = walker.document.find(link[1:])
    parent = target.getparent()
    with walker.following(target):
        return walker.element(target, walker.defined(target if parent is None else parent, scope))


def _bounds(box: Rect) -> str:
    return element_of("rect", fill_opacity=0, **{name: float(side) for name, side in box._asdict().items()})


def _applied(
    walker: Walker,
    sketch: Sketch,
    primitives: list[Element],
    nodes: list[Node],
    area: Rect,
    relative_to: Rect | None,
    definitions: str = "",
    element: Element | None = None,
) -> list[Node]:
    under = _under_the_source(primitives)
    _limit(walker, sketch, area, primitives, math.sqrt(relative_to.width * relative_to.height) if relative_to else 1)
    dpi = sketch.finest / sketch.matrix.magnification * INCH
    if dpi < LOWEST_DPI and not under and element is not None:
        message = f"this filter covers so much that it is drawn at {dpi:.0f} dpi, and will look soft"
        walker.complain(
            Problem("low-resolution", message, "filter a smaller part, or use a picture"), element, "warning"
        )
    attributes: dict[str, object] = {name: float(side) for name, side in area._asdict().items()}
    attributes |= {"filterUnits": "userSpaceOnUse", **({"primitiveUnits": "objectBoundingBox"} if relative_to else {})}
    steps = "".join(etree.tostring(primitive, encoding="unicode") for primitive in under or primitives)
    name, definition = sketch.definition("filter", steps, **attributes)
    svg = element_of("g", _bounds(relative_to or area) + sketch.of(nodes), filter=f"url(#{name})")
    drawing = sketch.drawing(definitions + definition + svg, area, walker.state.visible)
    if not under:
        return [drawing]
    is_text = all(isinstance(node, Group) and node.role == "text" for node in nodes)
    shown = cropped(nodes, area, sketch.matrix)
    return [Group((Group((drawing,), role="trim"), *shown), role="text")] if is_text else [drawing, *shown]


def _under_the_source(primitives: list[Element]) -> list[Element] | None:
    """If the filter ends by laying the element over something, as a shadow does: the filter for that alone.

    The element itself then stays as shapes and live text.
    """
    *earlier, last = primitives
    if not set(Rect._fields).isdisjoint(last.attrib) or any(each.get("result") == _SOURCE for each in earlier):
        return None
    top, last = last.get("in", "" if earlier else _SOURCE), copy.deepcopy(last)
    space = {"color-interpolation-filters": last.get("color-interpolation-filters")}
    if last.tag == "feMerge" and len(last) > 1 and last[-1].get("in") == _SOURCE:
        del last[-1]
        return [*earlier, last]
    if last.tag == "feDropShadow" and top == _SOURCE:
        flood = {name: last.get(name) for name in ("flood-color", "flood-opacity")}
        return [
            _primitive("feGaussianBlur", stdDeviation=last.get("stdDeviation", "2"), **{"in": "SourceAlpha"}, **space),
            _primitive("feOffset", dx=last.get("dx", "2"), dy=last.get("dy", "2"), result="shade", **space),
            _primitive("feFlood", **flood, **space),
            _primitive("feComposite", in2="shade", operator="in", **space),
        ]
    is_over = (last.tag, last.get("operator") or last.get("mode")) in _LAYING_OVER
    if is_over and top == _SOURCE and earlier and (below := last.get("in2")) and below != _SOURCE:
        return [*earlier, _primitive("feOffset", **{"in": below}, **space)]
    return None


_LAYING_OVER = (("feComposite", None), ("feComposite", "over"), ("feBlend", None), ("feBlend", "normal"))


def _steps(primitives: list[Element], pixels_to_a_unit: float) -> Iterator[float]:
    for primitive in primitives:
        yield _STEPS[str(primitive.tag)] + 10 * len(primitive)
        if primitive.tag == "feMorphology":
            radii = (values.numbers(primitive.get("radius") or "0") or [0]) * 2
            yield math.prod(2 * abs(radius) * pixels_to_a_unit + 1 for radius in radii[:2])
        elif primitive.tag == "feConvolveMatrix":
            yield 5 * len(values.numbers(primitive.get("kernelMatrix") or ""))
        elif primitive.tag == "feTurbulence":
            yield 100 * max(0, values.length(primitive.get("numOctaves") or "1"))


def _limit(walker: Walker, sketch: Sketch, area: Rect, primitives: list[Element], primitive_unit: float) -> None:
    """Refuse what would take too long at 300 dpi, and keep a finer print from going past the same limits."""
    state, millimetres = walker.state, sketch.matrix.magnification
    # resvg works on as much of the area as lies within two pictures' widths of the one asked for.
    near = area.within(sketch.inverse.rect(state.visible.grown(2 * max(state.visible[2:]))))
    size = near.width * near.height or 1
    finest = math.sqrt(limits.FILTER_PIXELS / size)
    usual = min(finest, 300 / INCH * millimetres)
    steps = size * usual**2 * sum(_steps(primitives, usual * primitive_unit))
    state.filter_steps += steps
    if state.filter_steps > limits.FILTER_STEPS:
        state.filter_steps -= steps
        hint = "use a smaller radius or area, or export that part as a PNG"
        raise Problem("limit", f"over the limit of {limits.FILTER_STEPS:,} steps of filtering in a face", hint)
    sketch.finest = min(sketch.finest, finest, usual * (limits.FILTER_STEPS / steps) ** 0.25)
