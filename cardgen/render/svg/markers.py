"""The arrowheads and other markers on a path: https://www.w3.org/TR/SVG2/painting.html#Markers"""

import math
import re
from collections.abc import Iterator

from cardgen.base.geometry import Outline, Point, Rect, parse_path, rotation, scaling, subpaths, translation
from cardgen.base.units import Size
from cardgen.render.svg import values
from cardgen.render.svg.cropping import cropped
from cardgen.render.svg.document import Element, own
from cardgen.render.svg.paints import in_context
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.walker import Walker
from cardgen.scene.nodes import Node
from cardgen.scene.paths import Path


def markers_on(walker: Walker, element: Element, scope: Scope, path: Path) -> list[Node]:
    corners = list(_corners(path, element.get("d") or ""))
    nodes: list[Node] = []
    for number, (point, heading) in enumerate(corners):
        ends = [place for place, index in (("start", 0), ("end", len(corners) - 1)) if number == index]
        for place in ends or ["mid"]:
            if name := values.reference(scope.style.get(f"marker-{place}", "none")):
                marker = walker.document.find(name, "marker")
                with walker.blaming(marker), walker.following(marker), in_context(walker, scope, path.box):
                    nodes += _marker(walker, marker, scope, point, heading, place == "start")
    return nodes


def _marker(walker: Walker, marker: Element, scope: Scope, at: Point, heading: float, is_start: bool) -> list[Node]:
    cell = Rect(0, 0, scope.across(marker.get("markerWidth") or "3"), scope.down(marker.get("markerHeight") or "3"))
    scale = 1 if marker.get("markerUnits") == "userSpaceOnUse" else scope.pen.width
    if min(cell.width, cell.height, scale) <= 0:
        return []
    typed = marker.get("viewBox")
    box = values.view_box(typed) if typed else cell
    content = values.fitted(box, cell, marker.get("preserveAspectRatio") or "")
    x, y = content.point(scope.across(marker.get("refX")), scope.down(marker.get("refY")))
    orient = (marker.get("orient") or "0").strip()
    turn = heading if orient.startswith("auto") else values.angle(orient)
    if is_start and orient == "auto-start-reverse":
        turn += 180
    placed = translation(*at) @ rotation(turn) @ scaling(scale) @ translation(-x, -y)
    viewport = Size(box.width, box.height) if typed else None
    nodes = walker.children(marker, walker.defined(marker, scope).moved(placed @ content, viewport))
    return nodes if own(marker, "overflow") in ("visible", "auto") else cropped(nodes, cell, scope.matrix @ placed)


def _corners(path: Path, data: str) -> Iterator[tuple[Point, float]]:
    """Each with the direction of travel there, in degrees."""
    typed_ends = _ends(data) if re.search("[aA]", data) else None
    for outline in subpaths(parse_path(data) if typed_ends else path.outline()):
        _, (start,) = outline[0]
        last_command, _ = outline[-1]
        is_closed = last_command == "Z"
        segments = _segments(outline, start, typed_ends)
        leaving = [_heading(points) for points in segments]
        arriving = [_heading(points[::-1]) + 180 for points in segments]
        before = arriving[-1:] if is_closed else leaving[:1]
        after = leaving[:1] if is_closed else arriving[-1:]
        corners = (start, *(segment[-1] for segment in segments))
        for point, into, out in zip(corners, before + arriving or [0], leaving + after or [0], strict=True):
            yield point, into + ((out - into + 180) % 360 - 180) / 2


def _segments(outline: Outline, start: Point, typed_ends: list[Point] | None) -> list[list[Point]]:
    """The points of each stretch between two corners. An arc is several curves, and has no corners between them."""
    segments: list[list[Point]] = []
    last, is_inside_an_arc = start, False
    for command, points in outline[1:]:
        if command == "Z" and last == start:
            continue
        if not is_inside_an_arc:
            segments.append([last])
        segments[-1] += points or [start]
        last = segments[-1][-1]
        is_inside_an_arc = bool(
            typed_ends and command == "C" and all(math.dist(last, end) > 1e-6 for end in typed_ends)
        )
    return segments


def _heading(points: list[Point]) -> float:
    (x, y), *others = points
    u, v = next((other for other in others if other != (x, y)), (x + 1, y))
    return math.degrees(math.atan2(v - y, u - x))


def _ends(data: str) -> list[Point]:
    """Where each command of some path data stops."""
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path.parser import parse_path as draw_path

    pen = RecordingPen()
    pen.arcTo = lambda *arguments: pen.lineTo(arguments[-1])
    draw_path(data, pen)
    return [points[-1] for _, points in pen.value if points]
