"""Works out how two parts meet: the slots that they slide together on, or the patch that is glued."""

import itertools
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
import shapely
from shapely import LineString

from cardgen.base.diagnostics import Problem
from cardgen.game.solids import DIRECTIONS, Box, Joint
from cardgen.pieces.panels import Array, Hole, Panel, Solid

SLOT_PLAY = 0.15
_SHORTEST_JOINT = 3.0
_SMALLEST_PATCH = 6.0
_SHORTEST_TONGUE = 3.0
_TOUCHING = 0.6
_FAR = 5000


def slot_width(stock: float, plies: int = 1) -> float:
    return stock * plies + SLOT_PLAY


@dataclass(frozen=True, eq=False)
class Fit:
    """How a part goes onto another."""

    words: str
    point: Array
    """Where they meet."""
    ways: tuple[Array, ...]
    """The directions that it might come from, the likeliest first."""
    is_glued: bool
    patch: Panel | None = None


@dataclass(frozen=True)
class Crossing:
    """The line in which two panels' planes meet. A number stands for the point that far along it."""

    point: Array
    direction: Array

    def segment(self, panel: Panel, start: float, end: float) -> LineString:
        return LineString(panel.in_plane(np.array([self.point + self.direction * at for at in (start, end)])))

    def spans(self, panel: Panel) -> list[tuple[float, float]]:
        inside = shapely.line_merge(self.segment(panel, -_FAR, _FAR).intersection(panel.outline.buffer(1e-6)))
        ends = ((panel.in_space(line.coords) - self.point) @ self.direction for line in shapely.get_parts(inside))
        return [(float(at.min()), float(at.max())) for at in ends]

    def shared(self, first: Panel, second: Panel) -> list[tuple[float, float]]:
        pairs = itertools.product(self.spans(first), self.spans(second))
        overlaps = ((max(start, other_start), min(end, other_end)) for (start, end), (other_start, other_end) in pairs)
        return [(start, end) for start, end in overlaps if end - start > 0.01]


def crossing_of(first: Panel, second: Panel) -> Crossing | None:
    direction = np.cross(first.normal, second.normal)
    if np.linalg.norm(direction) < 1e-6:
        return None
    direction = np.asarray(direction / np.linalg.norm(direction), dtype=float)
    planes = np.array([first.normal, second.normal, direction])
    point = np.linalg.solve(planes, np.array([first.normal @ first.corner, second.normal @ second.corner, 0]))
    return Crossing(np.asarray(point, dtype=float), direction)


def _cut(panel: Panel, line: LineString, width: float, joint: Joint, letter: str, label_at: Any) -> None:
    panel.holes.append(Hole(line.buffer(width / 2, cap_style="flat"), joint.to.origin, is_slot=True))
    panel.labels.append((label_at, letter))


def cross_slots(mine: Solid, other: Solid, joint: Joint, stock: float, letter: str) -> Fit:
    """Each part is slotted from its edge to the middle of what they share."""
    (first,), (second,) = mine.panels, other.panels
    crossing = crossing_of(first, second)
    shared = crossing.shared(first, second) if crossing else []
    start, end = max(shared, key=lambda span: span[1] - span[0], default=(0, 0))
    if crossing is None or end - start < _SHORTEST_JOINT:
        hint = f"they must be in different planes, and share {_SHORTEST_JOINT:g} mm or more"
        raise Problem("joint-misses", f'"{mine.part.name}" does not cross "{other.part.name}"', hint)
    ways = [name for name, vector in DIRECTIONS.items() if abs(crossing.direction @ vector) > 0.5]
    approach = joint.approach or ways[0]
    if approach not in ways:
        message = f'"{mine.part.name}" can\'t slide onto "{other.part.name}" from "{approach}"'
        raise Problem("joint-misses", message, f"choose from: {', '.join(ways)}")
    towards, middle = float(np.sign(crossing.direction @ DIRECTIONS[approach])), (start + end) / 2
    for panel, sign, plies in ((first, -towards, other.plies), (second, towards, mine.plies)):
        label_at = crossing.segment(panel, middle - sign * 1.6, middle).coords[0]
        to_its_edge = crossing.segment(panel, middle, middle + sign * _FAR)
        _cut(panel, to_its_edge, slot_width(stock, plies), joint, letter, label_at)
    side = approach if approach in ("above", "below") else f"the {approach}"
    words = f"Slide {mine.part.called} onto {other.part.called} from {side}, slot {letter} into slot {letter}."
    mouth = crossing.point + crossing.direction * (end if towards > 0 else start)
    return Fit(words, mouth, (crossing.direction * towards,), is_glued=False)


def _ways_in(blade: Panel, face: Panel, line: LineString) -> list[Array]:
    """Square to the slit, along the edges of the tongue, or along the piece. Those from outside the box come first."""
    outwards, corners = face.outwards, np.array(blade.outline.exterior.coords)
    edges = [b - a for a, b in itertools.pairwise(corners) if LineString([a, b]).dwithin(line, 0.01)]
    flat = np.array([blade.across, blade.up])
    ways = [way @ flat / np.linalg.norm(way) for way in (*edges, flat @ outwards, *np.eye(2))]
    ways = [way * np.sign(way @ outwards) for way in ways if abs(way @ outwards) > 0.1]
    return [*ways, *(-way for way in ways)]


class _Passage(NamedTuple):
    """Where a blade goes through a face."""

    blade: Panel
    face: Panel
    line: LineString
    """On the blade."""


def slits(mine: Solid, other: Solid, joint: Joint, stock: float, letter: str) -> Fit:
    """A flat part, or each side of a folded one, passes through a slit in each face of the box that it crosses."""
    thin, box = (mine, other) if isinstance(other.part.body, Box) else (other, mine)
    is_folded = isinstance(thin.part.body, Box)
    blades = [panel for panel in thin.panels if not is_folded or panel.name in ("left", "right")]
    passages: list[_Passage] = []
    for blade, face in itertools.product(blades, box.panels):
        passages += _cut_slits(blade, face, slot_width(stock, thin.plies), joint, letter)
    if not passages:
        hint = "give it tongues with `side:`, or use `glue:`" if is_folded else "move it with `at:`"
        raise Problem("joint-misses", f'"{thin.part.name}" does not pass through "{box.part.name}"', hint)
    # It goes in by the slit that it has most card outside.
    blade, face, line = max(passages, key=lambda each: round(_heights(each.blade, each.face).max(), 3))
    ways = [way if thin is mine else -way for way in _ways_in(blade, face, line)]
    if joint.approach:
        asked = np.array(DIRECTIONS[joint.approach], dtype=float)
        ways = [way for way in ways if way @ asked > 0.5] or [asked]
    point = blade.in_space(line.centroid.coords[0])
    slit = f"{'slits' if len(passages) > 1 else 'slit'} {letter} of {box.part.called}"
    if joint.kind == "slot":
        return Fit(f"Push {thin.part.called} into {slit}, with a dab of glue.", point, tuple(ways), is_glued=True)
    _check_lock(thin, box, passages)
    words = f"Push {thin.part.called} through {slit}, and bend its {'tongues' if is_folded else 'tongue'} over."
    return Fit(words, point, tuple(ways), is_glued=False)


def _cut_slits(blade: Panel, face: Panel, width: float, joint: Joint, letter: str) -> list[_Passage]:
    crossing, heights = crossing_of(blade, face), _heights(blade, face)
    # A part that only rests on a face needs no slit in it.
    if crossing is None or heights.min() >= -0.01 or heights.max() <= 0.01:
        return []
    at_its_slant = width / float(np.linalg.norm(np.cross(blade.normal, face.normal)))
    passages = []
    for start, end in crossing.shared(blade, face):
        slit = crossing.segment(face, start - SLOT_PLAY / 2, end + SLOT_PLAY / 2)
        _cut(face, slit, at_its_slant, joint, letter, slit.offset_curve(1.8).centroid.coords[0])
        line = crossing.segment(blade, start, end)
        blade.labels.append((line.centroid.coords[0], letter))
        passages.append(_Passage(blade, face, line))
    return passages


def _heights(blade: Panel, face: Panel) -> Array:
    """Of the blade's corners, outwards from the face."""
    return np.asarray((blade.in_space(blade.outline.exterior.coords) - face.corner) @ face.outwards)


def _check_lock(thin: Solid, box: Solid, passages: list[_Passage]) -> None:
    blade = passages[0].blade
    faces = list(dict.fromkeys(each.face for each in passages if each.blade is blade))
    comes_out = len(faces) > 1
    reach = min(_heights(blade, face).max() for face in faces) if comes_out else -_heights(blade, faces[0]).min()
    if not comes_out and isinstance(box.part.body, Box) and not box.part.body.open:
        message = f'no finger can reach inside "{box.part.name}" to bend the tongue of "{thin.part.name}"'
        raise Problem("joint-misses", message, "give it `open: bottom`, or use `slot:`")
    if reach < _SHORTEST_TONGUE:
        message = f'"{thin.part.name}" reaches {reach:.1f} mm through "{box.part.name}", too little to bend over'
        raise Problem("joint-misses", message, f"make its tongue {_SHORTEST_TONGUE:g} mm long or more")


def _lies_on(first: Panel, second: Panel) -> bool:
    gap = abs(float((first.corner - second.corner) @ second.normal))
    return crossing_of(first, second) is None and gap <= _TOUCHING


def _patch(first: Panel, second: Panel) -> Any:
    """The part of the second that the first covers."""
    laid = shapely.transform(first.outline, lambda points: second.in_plane(first.in_space(points)))
    return laid.intersection(second.outline)


def glue(mine: Solid, other: Solid) -> Fit:
    pairs = itertools.product(mine.panels, other.panels)
    patches = [(_patch(first, second), second) for first, second in pairs if _lies_on(first, second)]
    patch, panel = max(patches, key=lambda pair: pair[0].area, default=(shapely.Polygon(), other.panels[0]))
    if patch.area < _SMALLEST_PATCH:
        hint = f"move it with `at:` until {_SMALLEST_PATCH:g} mm² or more of it lies flat on a face"
        raise Problem("joint-misses", f'"{mine.part.name}" does not lie against "{other.part.name}"', hint)
    panel.glued.append(patch)
    point = panel.in_space(patch.centroid.coords[0])
    away = (mine.corners.mean(axis=0) - other.corners.mean(axis=0)) @ panel.normal
    if isinstance(other.part.body, Box):
        away = panel.outwards @ panel.normal
    words = f"Glue {mine.part.called} to {other.part.called}."
    shown = replace(panel, outline=patch, holes=[], trimmed=None)
    return Fit(words, point, (panel.normal * (1 if away >= 0 else -1),), is_glued=True, patch=shown)


def join(mine: Solid, other: Solid, joint: Joint, stock: float, letter: str) -> Fit:
    """Cut what the joint needs, and say how it is made."""
    if joint.kind == "glue":
        return glue(mine, other)
    if isinstance(mine.part.body, Box) or isinstance(other.part.body, Box):
        return slits(mine, other, joint, stock, letter)
    if joint.kind == "lock":
        raise Problem("joint-misses", f'"{other.part.name}" is flat, and a lock needs a folded part', "use `slot:`")
    return cross_slots(mine, other, joint, stock, letter)
