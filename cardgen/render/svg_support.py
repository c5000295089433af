"""What CairoSVG draws rightly, and what to say about the rest."""

from cardgen.diagnostics import Problem, did_you_mean

SHAPES = frozenset({"rect", "circle", "ellipse", "line", "polyline", "polygon", "path"})
DEFINITIONS = frozenset({"defs", "symbol", "clipPath", "pattern", "marker", "linearGradient", "radialGradient"})
ELEMENTS = SHAPES | DEFINITIONS | {"svg", "g", "a", "switch", "use", "image", "text", "stop"}
INERT = frozenset({"filter", "mask", "script", "font", "font-face", "view", "color-profile"})
"""Harmless until something refers to them."""

_ADVICE = {
    "foreignObject": "use <text> with shape-inside",
    "flowRoot": "in Inkscape 1.0 or later, draw the text frame again",
    "filter": "for a shadow, draw a shifted copy; else export that part as a PNG",
    "mask": "use a clip-path, or export that part as a PNG",
    "mix-blend-mode": "use opacity, or export that part as a PNG",
    "textPath": "set it straight, or convert it to a path",
    "writing-mode": "rotate the text instead",
    "rotate": "rotate the whole text with a transform",
    "textLength": "put the text in a box with shape-inside, and it shrinks to fit",
    "font": "give font-family and font-size separately",
    "transform-origin": "give the centre in the transform, as in rotate(30 10 20)",
}
PROPERTIES = {
    "filter": ("none",),
    "mask": ("none",),
    "mix-blend-mode": ("normal",),
    "vector-effect": ("none",),
    "font": (),
    "transform-origin": ("0 0",),
    "writing-mode": ("lr", "lr-tb", "rl", "rl-tb", "horizontal-tb"),
    "font-variant": ("normal", "none"),
    "font-variant-caps": ("normal",),
    "shape-subtract": ("none",),
    "textLength": (),
    "rotate": ("0",),
}
"""Properties that would be ignored, each with the values at which that does no harm."""


def unsupported(feature: str, is_element: bool = False) -> Problem:
    hint = _ADVICE.get(feature) or (did_you_mean(feature, sorted(ELEMENTS)) if is_element else "")
    name = f"<{feature}>" if is_element else f'"{feature}"'
    return Problem("svg-unsupported", f"{name} can't be drawn, and would be left out", hint or "remove it")
