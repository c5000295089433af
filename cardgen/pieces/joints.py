"""Works out how two parts meet: the slots that they slide together on, or the patch that is glued."""

import itertools
from dataclasses import dataclass, replace
from typing import Any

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
        pairs = ((max(a[0], b[0]), min(a[1], b[1])) for a in self.spans(first) for b in self.spans(second))
        return [(start, end) for start, end in pairs if end - start > 0.01]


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
        _cut(
            panel,
            crossing.segment(panel, middle, middle + sign * _FAR),
            slot_width(stock, plies),
            joint,
            letter,
            label_at,
        )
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


def slits(mine: Solid, other: Solid, joint: Joint, stock: float, letter: str) -> Fit:
    """A flat part, or each side of a folded one, passes through a slit in each face of the box that it crosses."""
    thin, box = (mine, other) if isinstance(other.part.body, Box) else (other, mine)
    is_folded = isinstance(thin.part.body, Box)
    blades = [panel for panel in thin.panels if not is_folded or panel.name in ("left", "right")]
    passes: list[tuple[Panel, Panel, LineString]] = []
    for blade, face in itertools.product(blades, box.panels):
        heights = _heights(blade, face)
        # A part that only rests on a face needs no slit in it.
        if (crossing := crossing_of(blade, face)) is None or not heights.min() < -0.01 < 0.01 < heights.max():
            continue
        for start, end in crossing.shared(blade, face):
            line = crossing.segment(face, start - SLOT_PLAY / 2, end + SLOT_PLAY / 2)
            width = slot_width(stock, thin.plies) / float(np.linalg.norm(np.cross(blade.normal, face.normal)))
            _cut(face, line, width, joint, letter, line.offset_curve(1.8).centroid.coords[0])
            passes.append((blade, face, crossing.segment(blade, start, end)))
            blade.labels.append((passes[-1][2].centroid.coords[0], letter))
    if not passes:
        hint = "give it tongues with `side:`, or use `glue:`" if is_folded else "move it with `at:`"
        raise Problem("joint-misses", f'"{thin.part.name}" does not pass through "{box.part.name}"', hint)
    # It goes in by the slit that it has most card outside.
    blade, face, line = max(passes, key=lambda each: round(_heights(*each[:2]).max(), 3))
    ways = [way * (1 if thin is mine else -1) for way in _ways_in(blade, face, line)]
    if joint.approach:
        asked = np.array(DIRECTIONS[joint.approach], dtype=float)
        ways = [way for way in ways if way @ asked > 0.5] or [asked]
    point = blade.in_space(line.centroid.coords[0])
    slit = f"slit{'s' * (len(passes) > 1)} {letter} of {box.part.called}"
    if joint.kind == "slot":
        return Fit(f"Push {thin.part.called} into {slit}, with a dab of glue.", point, tuple(ways), is_glued=True)
    _check_lock(thin, box, passes)
    words = f"Push {thin.part.called} through {slit}, and bend its {'tongues' if is_folded else 'tongue'} over."
    return Fit(words, point, tuple(ways), is_glued=False)


def _heights(blade: Panel, face: Panel) -> Array:
    """Of the blade's corners, outwards from the face."""
    return np.asarray((blade.in_space(blade.outline.exterior.coords) - face.corner) @ face.outwards)


def _check_lock(thin: Solid, box: Solid, passes: list[tuple[Panel, Panel, LineString]]) -> None:
    blade = passes[0][0]
    faces = list(dict.fromkeys(face for each, face, _ in passes if each is blade))
    comes_out = len(faces) > 1
    reach = min(_heights(blade, face).max() for face in faces) if comes_out else -_heights(blade, faces[0]).min()
    if not comes_out and isinstance(box.part.body, Box) and not box.part.body.open:
        message = f'no finger can reach inside "{box.part.name}" to bend the tongue of "{thin.part.name}"'
        raise Problem("joint-misses", message, "give it `open: bottom`, or use `slot:`")
    if reach < _SHORTEST_TONGUE:
        message = f'"{thin.part.name}" reaches {reach:.1f} mm through "{box.part.name}", too little to bend over'
        raise Problem("joint-misses", message, f"make its tongue {_SHORTEST_TONGUE:g} mm long or more")


def glue(mine: Solid, other: Solid) -> Fit:
    patches = []
    for first in mine.panels:
        for second in other.panels:
            if crossing_of(first, second) is None and abs((first.corner - second.corner) @ second.normal) <= _TOUCHING:
                laid = shapely.transform(
                    first.outline, lambda points, a=first, b=second: b.in_plane(a.in_space(points))
                )
                patches.append((laid.intersection(second.outline), second))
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
