"""An object's fill, shadow and rounded corners, each of which may need a definition beside the object."""

from contextlib import suppress
from typing import NamedTuple

from cardgen.base.colors import parse_color
from cardgen.base.diagnostics import Problem
from cardgen.load.templates.labels import LABEL
from cardgen.load.templates.tags import Tag
from cardgen.render.svg import values
from cardgen.studio.layout.canvas import Canvas
from cardgen.studio.layout.drawing import TEXTS, markup, number
from cardgen.studio.layout.placing import CORNERS

OTHER = "other"
"""Something from a drawing program that the editor keeps, but has no control for."""
_WAYS = {"down": ("0", "1"), "across": ("1", "0"), "diagonal": ("1", "1")}
_SAMPLE = "#888888"


class DropShadow(NamedTuple):
    """In millimetres."""

    shift: float
    blur: float
    color: str
    opacity: float


SHADOWS = {
    "soft": DropShadow(0.4, 0.6, "#000000", 0.5),
    "hard": DropShadow(0.35, 0, "#000000", 0.85),
    "glow": DropShadow(0, 0.8, "#ffffff", 0.95),
}


class Fill(NamedTuple):
    first: str
    second: str = ""
    way: str = ""
    """Blank unless it is a gradient: down, across, diagonal or round."""


def as_color(typed: str) -> str:
    """In hex, unless it is none or comes from the card."""
    if typed in ("", "none") or "{{" in typed:
        return typed
    with suppress(Problem):
        return str(parse_color(typed)._replace(alpha=1))
    return OTHER


def _defined(canvas: Canvas, tag: Tag, name: str) -> Tag | None:
    return canvas.ids.get(values.reference(canvas.style(tag, name)) or "")


def _drop_if_own(canvas: Canvas, tag: Tag, name: str) -> None:
    definition = _defined(canvas, tag, name)
    if definition and canvas.own_style(tag, name) and canvas.links.count(definition.get("id")) == 1:
        canvas.remove(definition)


def fill_of(canvas: Canvas, tag: Tag) -> Fill:
    gradient = _defined(canvas, tag, "fill")
    if gradient is None:
        return Fill(as_color(canvas.style(tag, "fill") or "black"))
    if len(gradient.children) != 2 or "gradientUnits" in gradient.attributes or not gradient.name.endswith("Gradient"):
        return Fill(OTHER)
    first, second = (_stop_color(canvas, stop) for stop in gradient.children)
    ends = gradient.get("x2", "1"), gradient.get("y2", "0")
    way = next((name for name, each in _WAYS.items() if each == ends), "diagonal")
    return Fill(first, second, "round" if gradient.name == "radialGradient" else way)


def _stop_color(canvas: Canvas, stop: Tag) -> str:
    is_clear = canvas.own_style(stop, "stop-opacity") == "0"
    return "none" if is_clear else as_color(canvas.own_style(stop, "stop-color") or "black")


def write_fill(canvas: Canvas, tag: Tag, fill: Fill) -> None:
    _drop_if_own(canvas, tag, "fill")
    first = _SAMPLE if fill.first == OTHER else fill.first
    if not fill.way:
        if "{{" in first and values.reference(canvas.own_style(tag, "fill")):
            canvas.restyle(tag, "fill", _SAMPLE)
        canvas.restyle(tag, "fill", first)
        return
    second = fill.second or "#ffffff"
    stops = _stop("0", first, second) + _stop("1", second, first)
    name = canvas.new_id(f"{tag.get('id')}-gradient")
    if fill.way == "round":
        canvas.define(markup("radialGradient", {"id": name}, stops))
    else:
        x2, y2 = _WAYS[fill.way]
        canvas.define(markup("linearGradient", {"id": name, "x2": x2, "y2": y2}, stops))
    canvas.restyle(tag, "fill", f"url(#{name})")


def _stop(offset: str, color: str, other: str) -> str:
    """A clear end takes the other's colour, or the fade would pass through grey."""
    attributes = {"offset": offset}
    if color == "none":
        attributes["stop-opacity"] = "0"
        color = _SAMPLE if other == "none" else other
    if "{{" in color:
        attributes[LABEL] = f"stop-color: {color}"
    attributes["stop-color"] = _SAMPLE if "{{" in color else color
    return markup("stop", attributes)


def shadow_of(canvas: Canvas, tag: Tag) -> str:
    if tag.name in TEXTS:
        typed = canvas.style(tag, "text-shadow")
        named = (name for name in SHADOWS if typed == _text_shadow(canvas, tag, SHADOWS[name]))
    else:
        typed = canvas.own_style(tag, "filter")
        named = (name for name in SHADOWS if f"#shadow-{name}" in typed)
    return "" if typed in ("", "none") else next(named, OTHER)


def _text_shadow(canvas: Canvas, tag: Tag, shadow: DropShadow) -> str:
    """Letters are finer than shapes, and so is their shadow."""
    shift, blur = (number(length * 0.7 / canvas.scale(tag)) for length in (shadow.shift, shadow.blur))
    return f"{shift}px {shift}px {blur}px {shadow.color}{round(shadow.opacity * 255):02x}"


def write_shadow(canvas: Canvas, tag: Tag, name: str) -> None:
    if tag.name in TEXTS:
        is_inherited = bool(tag.parent and canvas.style(tag.parent, "text-shadow"))
        nothing = "none" if is_inherited else ""
        canvas.restyle(tag, "text-shadow", _text_shadow(canvas, tag, SHADOWS[name]) if name else nothing)
        return
    _drop_if_own(canvas, tag, "filter")
    own = canvas.new_id(f"shadow-{name}") if name else ""
    if name:
        canvas.define(_shadow_filter(own, SHADOWS[name], canvas.scale(tag)))
    canvas.restyle(tag, "filter", f"url(#{own})" if name else "")


def _shadow_filter(name: str, shadow: DropShadow, scale: float) -> str:
    """In five steps, because Inkscape doesn't know feDropShadow."""
    shift = number(shadow.shift / scale)
    steps = [
        markup("feFlood", {"flood-color": shadow.color, "flood-opacity": number(shadow.opacity)}),
        markup("feComposite", {"in2": "SourceGraphic", "operator": "in"}),
        markup("feGaussianBlur", {"stdDeviation": number(shadow.blur / scale)}),
        markup("feOffset", {"dx": shift, "dy": shift, "result": "shadow"}),
        markup("feComposite", {"in": "SourceGraphic", "in2": "shadow", "operator": "over"}),
    ]
    region = {"x": "-0.5", "y": "-0.5", "width": "2", "height": "2"}
    return markup("filter", {"id": name, **region, "color-interpolation-filters": "sRGB"}, "".join(steps))


def _rounded_shape(canvas: Canvas, tag: Tag) -> Tag | None:
    """A picture has no corners of its own, so a clip gives it some."""
    if tag.name == "rect":
        return tag
    clip = canvas.ids.get(values.reference(canvas.own_style(tag, "clip-path")) or "")
    return clip.children[0] if clip and clip.get("id").startswith(CORNERS) and clip.children else None


def corner_of(canvas: Canvas, tag: Tag) -> str:
    shape = _rounded_shape(canvas, tag)
    with suppress(Problem):
        radius = values.length(shape.get("rx") or shape.get("ry") or "0") if shape else 0
        return number(radius * canvas.scale(tag), 2)
    return ""


def write_corner(canvas: Canvas, tag: Tag, millimetres: float) -> None:
    radius = number(millimetres / canvas.scale(tag)) if millimetres else ""
    shape = _rounded_shape(canvas, tag)
    if shape:
        canvas.set(shape, "rx", radius)
        canvas.set(shape, "ry", radius if "ry" in shape.attributes else None)
    elif radius:
        name = canvas.new_id(CORNERS)
        sides = {side: tag.get(side) for side in ("x", "y", "width", "height")}
        canvas.define(markup("clipPath", {"id": name}, markup("rect", {**sides, "rx": radius})))
        canvas.restyle(tag, "clip-path", f"url(#{name})")
