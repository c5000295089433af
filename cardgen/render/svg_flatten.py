"""A template's SVG tree in; the plain shapes that CairoSVG draws rightly out, with each <text> set aside."""

import copy
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from lxml import etree

from cardgen import limits
from cardgen.colors import parse_color
from cardgen.diagnostics import Problem, did_you_mean
from cardgen.geometry import Matrix, Rect, translation
from cardgen.render import svg_support, svg_values
from cardgen.render.svg_document import Element
from cardgen.render.svg_support import DEFINITIONS, SHAPES
from cardgen.render.svg_values import bad_value, fraction, length, reference
from cardgen.render.templates import STAMP
from cardgen.units import Size

INHERITED = frozenset(
    {"fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width", "paint-order", "color", "visibility"}
    | {"font-family", "font-weight", "font-style", "letter-spacing", "line-height", "white-space", "text-shadow"}
    | {"text-anchor", "text-align", "text-transform", "text-decoration", "text-decoration-line", "dominant-baseline"}
    | {"data-min-size", "data-valign"}
)
_ACROSS, _DOWN = ("x", "cx", "x1", "x2", "width", "rx"), ("y", "cy", "y1", "y2", "height", "ry")
_SIZES = ("width", "height", "r", "rx", "ry")
_PAINTS = ("fill", "stroke", "stop-color", "color")
_OPACITIES = ("opacity", "fill-opacity", "stroke-opacity", "stop-opacity")
_REFERENCES = ("fill", "stroke", "clip-path", "marker", "marker-start", "marker-mid", "marker-end")
_GROUP_EFFECTS = ("opacity", "clip-path", "transform")
_DEEPEST = 100
TEXT_MARKER = "data-text"


@dataclass(frozen=True)
class Scope:
    """What an element gets from those round it."""

    matrix: Matrix
    """From its own units to millimetres on the face."""
    viewport: Size
    style: Mapping[str, str] = field(default_factory=dict)
    font_size: float = 16
    opacity: float = 1
    is_plain: bool = True
    """False inside a clip or a definition, where text can't be lifted out and drawn on top."""
    is_painted: bool = True
    depth: int = 0

    def within(self, element: Element) -> "Scope":
        attributes = {str(name): str(value) for name, value in element.attrib.items()}
        own = {name: value for name, value in attributes.items() if name in INHERITED and value != "inherit"}
        size = attributes.get("font-size", "inherit")
        keywords = {"inherit": "1em", "medium": "16", "smaller": "0.83em", "larger": "1.2em"}
        is_definition = element.tag in DEFINITIONS
        return Scope(
            self.matrix @ svg_values.transform(attributes["transform"]) if "transform" in attributes else self.matrix,
            self.viewport,
            {**self.style, **own} if own else self.style,
            length(keywords.get(size, size), self.font_size, self.font_size),
            self.opacity * fraction(attributes.get("opacity", "1")),
            self.is_plain and not is_definition and attributes.get("clip-path", "none") == "none",
            self.is_painted and not is_definition,
            self.depth + 1,
        )

    @property
    def strokes_first(self) -> bool:
        return self.style.get("paint-order", "").replace("markers", "").strip().startswith("stroke")

    def rect(self, element: Element) -> Rect:
        names = zip(("x", "y", "width", "height"), (*self.viewport, *self.viewport), strict=True)
        return Rect(*(length(element.get(name) or "0", whole, self.font_size) for name, whole in names))


@dataclass(frozen=True)
class LiftedText:
    element: Element
    scope: Scope
    placeholder: Element
    """An empty group where the text was."""
    number: int
    shapes_before: int


class Flattener:
    def __init__(
        self,
        root: Element,
        draw_image: Callable[["Flattener", Element, Scope], None],
        complain: Callable[[Problem, Element], None],
    ) -> None:
        self.root, self.draw_image, self.complain = root, draw_image, complain
        self.texts: list[LiftedText] = []
        self.shapes = 0
        self.originals: dict[str, Element] = {}
        self._visited = 0
        self._clips = 0
        self.remember_ids(root)

    def remember_ids(self, tree: Element) -> None:
        # Copies, because the tree is rewritten as it is walked.
        for element in tree.iterfind(".//*[@id]"):
            self.originals.setdefault(str(element.get("id")), copy.deepcopy(element))

    def find(self, name: str) -> Element:
        if name not in self.originals:
            raise Problem("bad-svg", f'nothing has the id "{name}"', did_you_mean(name, self.originals))
        return self.originals[name]

    def visit(self, element: Element, outer: Scope) -> None:
        self._visited += 1
        limits.enforce(self._visited, limits.FACE_ELEMENTS, "elements in a face")
        limits.enforce(outer.depth, _DEEPEST, "levels of groups and <use>")
        try:
            keep = self._rewrite(element, outer)
        except Problem as problem:
            if problem.code == "limit":
                raise
            self.complain(problem, element)
            keep = False
        parent = element.getparent()
        if keep:
            element.attrib.pop(STAMP, "")
            element.text = element.tail = None
        elif parent is not None:
            parent.remove(element)

    def visit_children(self, element: Element, scope: Scope) -> None:
        for child in list(element):
            self.visit(child, scope)

    def _rewrite(self, element: Element, outer: Scope) -> bool:
        """Whether the element stays in the artwork."""
        tag = str(element.tag)
        if tag in svg_support.INERT:
            return False
        if element.get("display") == "none" or tag == "symbol":
            # What is hidden can still hold a gradient or a clip that something else uses.
            definitions = list(element.iterdescendants(*DEFINITIONS - {"defs", "symbol"}))
            element.clear()
            element.tag = tag = "defs"
            element.extend(definitions)
        if tag not in svg_support.ELEMENTS:
            raise svg_support.unsupported(tag, is_element=True)
        scope = outer.within(element)
        if not scope.matrix.magnification:
            return False
        self.normalise(element, scope)
        if tag == "text":
            placeholder = etree.Element("g", {n: v for n in ("transform", "clip-path") if (v := element.get(n))})
            placeholder.set(TEXT_MARKER, str(len(self.texts)))
            element.addprevious(placeholder)
            self.texts.append(LiftedText(element, scope, placeholder, len(self.texts), self.shapes))
            return False
        if tag in SHAPES:
            self._shape(element, scope)
        elif tag == "image":
            self.draw_image(self, element, scope)
        elif tag == "use":
            self._use(element, scope)
        elif tag == "svg":
            self.viewport(element, element, scope, _sized(scope.rect(element), element, scope))
        else:
            if tag == "switch":
                drawable = [child for child in element if child.get("requiredExtensions") is None]
                element[:] = drawable[:1]
            if tag in ("a", "switch"):
                element.tag = "g"
            self.visit_children(element, scope)
        return True

    def normalise(self, element: Element, scope: Scope) -> None:
        """Check each attribute, and write it in the one form that CairoSVG is sure to read."""
        for name, value in [(str(name), str(value)) for name, value in element.attrib.items()]:
            if value == "inherit":
                del element.attrib[name]
            elif name in svg_support.PROPERTIES:
                if value.strip() not in svg_support.PROPERTIES[name]:
                    self.complain(svg_support.unsupported(name), element)
                del element.attrib[name]
            elif name in _REFERENCES and (target := reference(value)):
                if self.find(target).tag not in DEFINITIONS:
                    raise svg_support.unsupported(str(self.find(target).tag), is_element=True)
                element.set(name, f"url(#{target})")
            elif name in _PAINTS:
                element.set(name, paint(value, scope))
            elif name in _OPACITIES:
                element.set(name, f"{fraction(value):g}")
            elif name in ("transform", "gradientTransform", "patternTransform"):
                element.set(name, str(svg_values.transform(value)))
            elif name == "clip-path" and value != "none":
                raise svg_support.unsupported(f"clip-path: {value}")
            elif name in ("stroke-width", "stroke-miterlimit", "stroke-dashoffset", "offset"):
                element.set(name, f"{length(value, 1 if name == 'offset' else scope.viewport.width):g}")
            elif name == "href" and element.tag not in ("image", "use", "a"):
                self.find(value.removeprefix("#"))
            elif name in ("font-size", "class"):
                del element.attrib[name]

    def _shape(self, element: Element, scope: Scope) -> None:
        width, height = scope.viewport
        for name in (*_ACROSS, *_DOWN, "r"):
            if (value := element.get(name)) is not None:
                whole = width if name in _ACROSS else height if name in _DOWN else math.hypot(width, height) / 2**0.5
                if (number := length(value, whole, scope.font_size)) < 0 and name in _SIZES:
                    raise bad_value(value, f"a {name}, which can't be negative")
                element.set(name, f"{number:.8g}")
        if element.tag == "rect" and (radius := element.get("ry")) and element.get("rx") is None:
            element.set("rx", radius)
        if not svg_values.is_path(data := element.get("d") or ""):
            raise bad_value(data, "path data")
        if len(svg_values.numbers(element.get("points") or "")) % 2:
            raise bad_value(str(element.get("points")), "a list of x and y pairs")
        element[:] = []
        self.painted(element, scope)

    def painted(self, shape: Element, scope: Scope) -> None:
        """CairoSVG ignores paint-order, and fades a fill and its stroke separately: make a group of such a shape."""
        self.shapes += scope.is_painted
        stroke_first = scope.strokes_first
        if scope.style.get("stroke", "none") == "none" or not (stroke_first or shape.get("opacity", "1") != "1"):
            return
        plain = {str(n): str(v) for n, v in shape.attrib.items() if n not in (*_GROUP_EFFECTS, STAMP, "id")}
        for override in ({"fill": "none"}, {"stroke": "none"}) if stroke_first else ({},):
            etree.SubElement(shape, str(shape.tag), plain | override)
        become_group(shape)

    def _use(self, element: Element, scope: Scope) -> None:
        link = element.get("href") or ""
        if not link.startswith("#"):
            raise Problem("svg-unsupported", "<use> can only refer to an id in the same template", "use <image>")
        target, rect = copy.deepcopy(self.find(link[1:])), scope.rect(element)
        if target.tag in ("symbol", "svg"):
            rect = _sized(rect, element, scope) if element.get("width") else _sized(rect, target, scope)
            self.viewport(element, target, scope, rect)
            return
        become_group(element)
        shifted = etree.SubElement(element, "g", transform=str(translation(rect.x, rect.y)))
        shifted.append(target)
        self.visit(shifted, scope)

    def viewport(self, element: Element, source: Element, scope: Scope, frame: Rect) -> None:
        """Make `element` a group that shows the children of `source`, an <svg> or <symbol>, in `frame`."""
        box = source.get("viewBox")
        content = svg_values.view_box(box) if box else Rect(0, 0, frame.width, frame.height)
        aspect = element.get("preserveAspectRatio") or source.get("preserveAspectRatio") or ""
        children, clips = list(source), source.get("overflow") not in ("visible", "auto")
        own = {str(name): str(value) for name, value in source.attrib.items() if source is not element}
        become_group(element)
        element[:] = []
        if min(frame.width, frame.height) <= 0:
            return
        matrix = svg_values.fitted(content, frame, aspect)
        holder = self.clipped(element, frame.within(matrix.rect(content))) if clips else etree.SubElement(element, "g")
        inner = etree.SubElement(holder, "g", own | {"transform": str(matrix)})
        become_group(inner)
        inner.extend(children)
        size = Size(content.width, content.height)
        self.visit(inner, replace(scope, viewport=size, is_plain=scope.is_plain and not clips))

    def clipped(self, parent: Element, rect: Rect) -> Element:
        """A new group in `parent` that shows only what is inside `rect`."""
        self._clips += 1
        clip = etree.SubElement(parent, "clipPath", id=f"cardgen-clip-{self._clips}")
        etree.SubElement(clip, "rect", {name: f"{value:.8g}" for name, value in rect._asdict().items()})
        return etree.SubElement(parent, "g", {"clip-path": f"url(#cardgen-clip-{self._clips})"})


def paint(value: str, scope: Scope) -> str:
    typed = value.strip()
    if typed.casefold() == "currentcolor":
        typed = scope.style.get("color", "black").replace("currentColor", "black")
    if not typed:
        raise Problem("bad-color", "a colour is blank", "give every card one, or write {{ color|default('grey') }}")
    if typed in ("context-stroke", "context-fill"):
        raise svg_support.unsupported(typed)
    return typed if typed == "none" or reference(typed) else str(parse_color(typed))


def become_group(element: Element) -> None:
    element.tag = "g"
    for name in (*_ACROSS, *_DOWN, "r", "d", "points", "href", "viewBox", "preserveAspectRatio", "overflow"):
        element.attrib.pop(name, "")


def _sized(rect: Rect, element: Element, scope: Scope) -> Rect:
    """`rect` with the element's size, which for a viewport is all of the one round it unless it says otherwise."""
    width, height = (length(element.get(n) or "100%", w) for n, w in zip(_SIZES, scope.viewport, strict=False))
    return Rect(rect.x, rect.y, width, height)
