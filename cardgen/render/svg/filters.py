"""A filter and what it acts on in; a Drawing for resvg out. Nothing here works out a filter's pixels."""

import copy
import math
import re
from collections.abc import Iterator

from lxml import etree

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, Rect, onto
from cardgen.base.units import INCH
from cardgen.render.svg import values
from cardgen.render.svg.art import LOWEST_DPI, draw_link
from cardgen.render.svg.cropping import cropped
from cardgen.render.svg.document import Element, own
from cardgen.render.svg.paints import region
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.values import bad_value
from cardgen.render.svg.walker import Walker
from cardgen.scene.looks import surely_seen_words
from cardgen.scene.nodes import Glyphs, Group, Node, Shape, bounds_of, descendants
from cardgen.scene.paths import rect_path
from cardgen.scene.svg_writer import SvgWriter, element_of

_STEPS = {"feGaussianBlur": 30, "feDropShadow": 40, "feDiffuseLighting": 80, "feSpecularLighting": 100}
_STEPS |= dict.fromkeys(
    """
    feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDisplacementMap feFlood feImage feMerge
    feMorphology feOffset feTile feTurbulence
    """.split(),
    10,
)
"""The work for each pixel, in steps of about a nanosecond."""
_PARTS = ("feMergeNode", "feFuncR", "feFuncG", "feFuncB", "feFuncA", "feDistantLight", "fePointLight", "feSpotLight")
# https://www.w3.org/TR/filter-effects-1/#FilterPrimitivesOverview
_ATTRIBUTES = frozenset(
    """
    in in2 result mode type values tableValues slope intercept amplitude exponent offset operator k1 k2 k3 k4 order
    kernelMatrix divisor bias targetX targetY edgeMode preserveAlpha surfaceScale diffuseConstant specularConstant
    specularExponent scale xChannelSelector yChannelSelector dx dy stdDeviation radius baseFrequency numOctaves seed
    stitchTiles azimuth elevation x y z width height pointsAtX pointsAtY pointsAtZ limitingConeAngle
    """.split()
)
_LAYING_OVER = (("feComposite", None), ("feComposite", "over"), ("feBlend", None), ("feBlend", "normal"))
_NO_SUCH_INPUTS = ("BackgroundImage", "BackgroundAlpha", "FillPaint", "StrokePaint")
_COLOR_FUNCTIONS = ("grayscale", "sepia", "saturate", "hue-rotate", "invert", "opacity", "brightness", "contrast")
_FUNCTION = re.compile(r"\s*(?P<name>[\w-]+)\((?P<arguments>(?:[^()]|\([^()]*\))*)\)")
_SOURCE = "SourceGraphic"


def filtered(walker: Walker, typed: str, scope: Scope, nodes: list[Node], box: Rect | None) -> list[Node]:
    if _FUNCTION.sub("", typed).strip():
        raise bad_value(typed, "a filter")
    words = surely_seen_words(tuple(nodes))
    for call in _FUNCTION.finditer(typed):
        if call["name"] == "url":
            element = walker.document.find(values.reference(call[0]) or call["arguments"], "filter")
            with walker.blaming(element), walker.following(element):
                nodes = _defined(walker, element, scope, nodes, box)
        elif painted := bounds_of(nodes):
            area = scope.matrix.inverted().rect(painted)
            nodes = _function(walker, call["name"], call["arguments"].strip(), scope, nodes, area)
    if words and not any(isinstance(node, Glyphs) for node, _ in descendants(nodes)):
        nodes = [*nodes, Group(tuple(words), role="text")]
    # The unpainted shape keeps the element's bounds for whatever is round it.
    return [*nodes, Shape(rect_path(box), matrix=scope.matrix)] if box else nodes


def blurred(walker: Walker, nodes: list[Node], deviation: float) -> list[Node]:
    """`deviation` is in millimetres."""
    box = bounds_of(nodes)
    scope = Scope(Matrix(), walker.state.viewport)
    return _function(walker, "blur", f"{deviation:f}", scope, nodes, box) if box else []


def _primitive(tag: str, **attributes: object) -> Element:
    """`flood_color` stands for flood-color, and `in_` for in."""
    return etree.Element(tag, {name.rstrip("_").replace("_", "-"): str(value) for name, value in attributes.items()})


def _function(walker: Walker, name: str, arguments: str, scope: Scope, nodes: list[Node], box: Rect) -> list[Node]:
    if name == "blur":
        deviation = scope.across(arguments or "0")
        margin = 3 * deviation
        primitive = _primitive("feGaussianBlur", stdDeviation=deviation)
    elif name == "drop-shadow":
        (x, y, deviation), color = values.shadow(arguments, scope.font_size)
        shade, margin = scope.color(color), 3 * deviation + max(abs(x), abs(y))
        primitive = _primitive("feDropShadow", dx=x, dy=y, stdDeviation=deviation, flood_color=shade._replace(alpha=1))
        primitive.set("flood-opacity", str(shade.alpha))
    elif name in _COLOR_FUNCTIONS and re.fullmatch(r"(-?[\d.]+(%|deg|rad|grad|turn)?)?", arguments):
        writer = SvgWriter(scope.matrix)
        _limit(walker, writer, box, [_primitive("feColorMatrix")], 1)
        svg = element_of("g", _bounds(box) + writer.of(nodes), filter=f"{name}({arguments})")
        return [writer.drawing(svg, box, walker.state.visible)]
    else:
        raise bad_value(f"{name}({arguments})", "a filter")
    primitive.set("color-interpolation-filters", "sRGB")
    return _applied(walker, SvgWriter(scope.matrix), [primitive], nodes, box.grown(margin), None)


def _defined(walker: Walker, element: Element, scope: Scope, nodes: list[Node], box: Rect | None) -> list[Node]:
    lineage = walker.document.lineage(element, "filter")
    given = {str(name): str(value) for each in reversed(lineage) for name, value in each.items()}
    area = region(given, "filterUnits", scope, box or Rect(0, 0, 0, 0), ("-10%", "-10%", "120%", "120%"))
    relative_to = (box or Rect(0, 0, 0, 0)) if given.get("primitiveUnits") == "objectBoundingBox" else None
    holder, writer = next((each for each in lineage if len(each)), element), SvgWriter(scope.matrix)
    is_flat = any(min(each.width, each.height) <= 0 for each in (area, relative_to) if each)
    if is_flat or not len(holder):
        return []
    primitives, definitions = [], ""
    for child in holder:
        with walker.blaming(child):
            primitive = _copied(walker, child, scope, relative_to)
            primitives.append(primitive)
            if child.tag == "feImage":
                frame = _subregion(primitive, area, relative_to)
                name, definition = writer.definition("g", writer.of(_image(walker, child, scope, frame)))
                primitive.set("href", f"#{name}")
                definitions += definition
    return _applied(walker, writer, primitives, nodes, area, relative_to, definitions, element) if primitives else []


def _copied(walker: Walker, source: Element, scope: Scope, relative_to: Rect | None) -> Element:
    """With only the attributes that a filter has, and with its inherited styles and lengths worked out."""
    if source.tag not in _STEPS:
        raise Problem("svg-unsupported", f"<{source.tag!s}> is not a part of a filter", "remove it")
    if lost := next((name for part in source.iter() for name in part.values() if name in _NO_SUCH_INPUTS), None):
        hint = "no browser draws it either: for a blend, set the object's blend mode"
        raise Problem("svg-unsupported", f"a filter can't take {lost!s}", hint)
    inner = walker.defined(source, scope)
    copied = _bare(source)
    copied.extend([_bare(part) for part in source.iterchildren(*_PARTS)])
    copied.set("color-interpolation-filters", inner.style.get("color-interpolation-filters", "linearRGB"))
    if source.tag in ("feFlood", "feDropShadow"):
        opacity = values.fraction(own(source, "flood-opacity", "1"))
        color = inner.color(own(source, "flood-color", "black")).faded(opacity)
        copied.attrib.update({"flood-color": str(color._replace(alpha=1)), "flood-opacity": f"{color.alpha:g}"})
    elif str(source.tag).endswith("Lighting"):
        copied.set("lighting-color", str(inner.color(own(source, "lighting-color", "white"))._replace(alpha=1)))
    for name, measure in zip(Rect._fields, (scope.across, scope.down) * 2, strict=True):
        if typed := copied.get(name):
            copied.set(name, f"{values.length(typed, 1) if relative_to else measure(typed):.7g}")
    return copied


def _bare(source: Element) -> Element:
    kept = {str(name): str(value) for name, value in source.items() if name in _ATTRIBUTES}
    return etree.Element(str(source.tag), kept)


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
    writer: SvgWriter,
    primitives: list[Element],
    nodes: list[Node],
    area: Rect,
    relative_to: Rect | None,
    definitions: str = "",
    element: Element | None = None,
) -> list[Node]:
    under = _under_the_source(primitives)
    _limit(walker, writer, area, primitives, math.sqrt(relative_to.width * relative_to.height) if relative_to else 1)
    dpi = writer.finest / writer.matrix.magnification * INCH
    if dpi < LOWEST_DPI and not under and element is not None:
        message = f"this filter covers so much that it is drawn at {dpi:.0f} dpi, and will look soft"
        problem = Problem("low-resolution", message, "filter a smaller part, or use a picture")
        walker.complain(problem, element, "warning")
    attributes: dict[str, object] = {name: float(side) for name, side in area._asdict().items()}
    attributes["filterUnits"] = "userSpaceOnUse"
    if relative_to:
        attributes["primitiveUnits"] = "objectBoundingBox"
    steps = "".join(etree.tostring(primitive, encoding="unicode") for primitive in under or primitives)
    name, definition = writer.definition("filter", steps, **attributes)
    svg = element_of("g", _bounds(relative_to or area) + writer.of(nodes), filter=f"url(#{name})")
    drawing = writer.drawing(definitions + definition + svg, area, walker.state.visible)
    if not under:
        return [drawing]
    is_text = all(isinstance(node, Group) and node.role == "text" for node in nodes)
    shown = cropped(nodes, area, writer.matrix)
    return [Group((Group((drawing,), role="trim"), *shown), role="text")] if is_text else [drawing, *shown]


def _under_the_source(primitives: list[Element]) -> list[Element] | None:
    """If the filter ends by laying the element over something, as a shadow does: the filter for that alone.

    The element itself then stays as shapes and live text.
    """
    earlier, last = primitives[:-1], copy.deepcopy(primitives[-1])
    if not set(Rect._fields).isdisjoint(last.attrib) or any(each.get("result") == _SOURCE for each in earlier):
        return None
    top, below = last.get("in", "" if earlier else _SOURCE), last.get("in2")
    space = last.get("color-interpolation-filters")
    if last.tag == "feMerge" and len(last) > 1 and last[-1].get("in") == _SOURCE:
        del last[-1]
        return [*earlier, last]
    if last.tag == "feDropShadow" and top == _SOURCE:
        return _shadow_alone(last)
    is_over = (last.tag, last.get("operator") or last.get("mode")) in _LAYING_OVER
    if is_over and top == _SOURCE and earlier and below and below != _SOURCE:
        return [*earlier, _primitive("feOffset", in_=below, color_interpolation_filters=space)]
    return None


def _shadow_alone(shadow: Element) -> list[Element]:
    """https://www.w3.org/TR/filter-effects-1/#feDropShadowElement"""
    get = shadow.get
    steps = [
        _primitive("feGaussianBlur", stdDeviation=get("stdDeviation", "2"), in_="SourceAlpha"),
        _primitive("feOffset", dx=get("dx", "2"), dy=get("dy", "2"), result="shade"),
        _primitive("feFlood", flood_color=get("flood-color"), flood_opacity=get("flood-opacity")),
        _primitive("feComposite", in2="shade", operator="in"),
    ]
    for step in steps:
        step.set("color-interpolation-filters", str(get("color-interpolation-filters")))
    return steps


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


def _limit(walker: Walker, writer: SvgWriter, area: Rect, primitives: list[Element], primitive_unit: float) -> None:
    """Refuse what would take too long at 300 dpi, and keep a finer print from going past the same limits."""
    state, millimetres = walker.state, writer.matrix.magnification
    # resvg works on as much of the area as lies within two pictures' widths of the one asked for.
    near = area.within(writer.inverse.rect(state.visible.grown(2 * max(state.viewport))))
    size = near.width * near.height or 1
    finest = math.sqrt(limits.FILTER_PIXELS / size)
    usual = min(finest, 300 / INCH * millimetres)
    steps = size * usual**2 * sum(_steps(primitives, usual * primitive_unit))
    state.filter_steps += steps
    if state.filter_steps > limits.FILTER_STEPS:
        state.filter_steps -= steps
        hint = "use a smaller radius or area, or export that part as a PNG"
        raise Problem("limit", f"over the limit of {limits.FILTER_STEPS:,} steps of filtering in a face", hint)
    writer.finest = min(writer.finest, finest, usual * (limits.FILTER_STEPS / steps) ** 0.25)
