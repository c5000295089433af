"""A short cut through CairoSVG for groups and shapes in flat colour, which is most of any artwork.

CairoSVG spends about 0.25 ms on each element looking for features that the flattener has already ruled out.
"""

import re
from functools import lru_cache
from typing import Any

from cardgen.colors import parse_color
from cardgen.geometry import Outline
from cardgen.render import svg_values
from cardgen.render.libcairo import TAGS, cairocffi
from cardgen.render.svg_support import SHAPES

_NEEDS_CAIROSVG = frozenset(
    {"marker", "marker-start", "marker-mid", "marker-end", "clip", "shape-rendering", "visibility"}
)
_CAPS = {"round": cairocffi.LINE_CAP_ROUND, "square": cairocffi.LINE_CAP_SQUARE}
_JOINS = {"round": cairocffi.LINE_JOIN_ROUND, "bevel": cairocffi.LINE_JOIN_BEVEL}
_OPERATIONS = {"M": cairocffi.PATH_MOVE_TO, "L": cairocffi.PATH_LINE_TO, "C": cairocffi.PATH_CURVE_TO}
_OPERATIONS["Z"] = cairocffi.PATH_CLOSE_PATH
_ARGUMENTS = {"M": 2, "L": 2, "C": 6, "Z": 0}


def cairo_path(outline: Outline) -> Any:
    """In Cairo's own form, since handing it a path point by point costs more than drawing it."""
    return cairocffi.context._encode_path(
        [(_OPERATIONS[c], [n for point in points for n in point]) for c, points in outline]
    )


def append_path(context: Any, path: Any) -> None:
    cairocffi.cairo.cairo_append_path(context._pointer, path[0])


@lru_cache(maxsize=256)
def _plain_path(data: str) -> Any:
    """For path data as cardgen writes it, for icons and text; else None."""
    if re.search(r"[^-MLCZe.\d ]", data):
        return None
    steps = [(command, arguments.split()) for command, arguments in re.findall(r"([MLCZ])([^MLCZ]*)", data)]
    if not steps or any(len(arguments) != _ARGUMENTS[command] for command, arguments in steps):
        return None
    try:
        return cairocffi.context._encode_path(
            [(_OPERATIONS[c], [float(n) for n in arguments]) for c, arguments in steps]
        )
    except ValueError:
        return None


def draw_plain(surface: Any, node: Any) -> bool:
    """Whether the node was one that can be drawn this way."""
    is_group, opacity = node.tag == "g", float(node.get("opacity", 1))
    fill, stroke, dashes = node.get("fill", "black"), node.get("stroke", "none"), node.get("stroke-dasharray", "none")
    if not (is_group or node.tag in SHAPES) or not surface.stroke_and_fill or not _NEEDS_CAIROSVG.isdisjoint(node):
        return False
    if "clip-path" in node or (not is_group and ("url(" in fill or "url(" in stroke or dashes not in ("none", "0"))):
        return False
    context = surface.context
    context.save()
    if "transform" in node:
        context.transform(cairocffi.Matrix(*svg_values.transform(node["transform"])))
    if is_group:
        if opacity < 1:
            context.push_group()
        for child in node.children:
            surface.draw(child)
        if opacity < 1:
            context.pop_group_to_source()
            context.paint_with_alpha(opacity)
    else:
        _paint(surface, node, fill, stroke, opacity)
    context.restore()
    return True


def _paint(surface: Any, node: Any, fill: str, stroke: str, opacity: float) -> None:
    context = surface.context
    context.new_path()
    if node.tag == "path" and (path := _plain_path(node.get("d", ""))):
        append_path(context, path)
    elif (
        node.get("width") != "0"
        and node.get("height") != "0"
        and (node.tag not in ("polygon", "polyline") or node.get("points", "").strip())
    ):
        context.move_to(0, 0)
        TAGS[node.tag](surface, node)
    if fill != "none":
        context.set_fill_rule(
            cairocffi.FILL_RULE_EVEN_ODD if node.get("fill-rule") == "evenodd" else cairocffi.FILL_RULE_WINDING
        )
        context.set_source_rgba(*parse_color(fill).faded(opacity * float(node.get("fill-opacity", 1))))
        context.fill_preserve()
    if stroke != "none":
        context.set_source_rgba(*parse_color(stroke).faded(opacity * float(node.get("stroke-opacity", 1))))
        context.set_line_width(float(node.get("stroke-width", 1)))
        context.set_miter_limit(float(node.get("stroke-miterlimit", 4)))
        context.set_line_cap(_CAPS.get(node.get("stroke-linecap"), cairocffi.LINE_CAP_BUTT))
        context.set_line_join(_JOINS.get(node.get("stroke-linejoin"), cairocffi.LINE_JOIN_MITER))
        context.set_dash([])
        context.stroke_preserve()
    context.new_path()
