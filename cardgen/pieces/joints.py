"""Works out how two parts meet: the slots that they slide together on, or the patch that is glued."""

from dataclasses import dataclass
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
_TOUCHING = 0.6
_FAR = 5000


def slot_width(stock: float, plies: int = 1) -> float:
    return stock * plies + SLOT_PLAY


@dataclass(frozen=True)
class _Crossing:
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


def _crossing(first: Panel, second: Panel) -> _Crossing | None:
    direction = np.cross(first.normal, second.normal)
    if np.linalg.norm(direction) < 1e-6:
        return None
    direction = np.asarray(direction / np.linalg.norm(direction), dtype=float)
    planes = np.array([first.normal, second.normal, direction])
    point = np.linalg.solve(planes, np.array([first.normal @ first.corner, second.normal @ second.corner, 0]))
    return _Crossing(np.asarray(point, dtype=float), direction)


def _cut(panel: Panel, line: LineString, width: float, joint: Joint, letter: str, label_at: Any) -> None:
    panel.holes.append(Hole(line.buffer(width / 2, cap_style="flat"), joint.to.origin, is_slot=True))
    panel.labels.append((label_at, letter))


def cross_slots(mine: Solid, other: Solid, joint: Joint, stock: float, letter: str) -> str:
    """Each part is slotted from its edge to the middle of what they share. Returns the side that `mine` comes from."""
    (first,), (second,) = mine.panels, other.panels
    crossing = _crossing(first, second)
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
    return str(approach)


def slits(flat: Solid, box: Solid, joint: Joint, stock: float, letter: str) -> None:
    """A flat part passes through a slit in each face of the box that it crosses."""
    (blade,) = flat.panels
    count = 0
    for face in box.panels:
        crossing = _crossing(blade, face)
        heights = (blade.in_space(blade.outline.exterior.coords) - face.corner) @ face.normal
        # A part that only rests on a face needs no slit in it.
        for start, end in (
            crossing.shared(blade, face) if crossing and heights.min() < -0.01 < 0.01 < heights.max() else ()
        ):
            assert crossing
            line = crossing.segment(face, start - SLOT_PLAY / 2, end + SLOT_PLAY / 2)
            slant = float(np.linalg.norm(np.cross(blade.normal, face.normal)))
            _cut(
                face,
                line,
                slot_width(stock, flat.plies) / slant,
                joint,
                letter,
                line.offset_curve(1.8).centroid.coords[0],
            )
            blade.labels.append((crossing.segment(blade, start, end).centroid.coords[0], letter))
            count += 1
    if not count:
        raise Problem(
            "joint-misses", f'"{flat.part.name}" does not pass through "{box.part.name}"', "move it with `at:`"
        )


def glue(mine: Solid, other: Solid) -> None:
    patches = []
    for first in mine.panels:
        for second in other.panels:
            if _crossing(first, second) is None and abs((first.corner - second.corner) @ second.normal) <= _TOUCHING:
                laid = shapely.transform(
                    first.outline, lambda points, a=first, b=second: b.in_plane(a.in_space(points))
                )
                patches.append((laid.intersection(second.outline), second))
    patch, panel = max(patches, key=lambda pair: pair[0].area, default=(shapely.Polygon(), other.panels[0]))
    if patch.area < _SMALLEST_PATCH:
        hint = f"move it with `at:` until {_SMALLEST_PATCH:g} mm² or more of it lies flat on a face"
        raise Problem("joint-misses", f'"{mine.part.name}" does not lie against "{other.part.name}"', hint)
    panel.glued.append((patch, mine.part.name))


def join(mine: Solid, other: Solid, joint: Joint, stock: float, letter: str) -> str:
    """Cut what the joint needs, and say how it is made."""
    name, other_name = mine.part.called, other.part.called
    if joint.kind == "glue":
        glue(mine, other)
        return f"Glue {name} to its shaded patch on {other_name}."
    boxes = [solid for solid in (mine, other) if isinstance(solid.part.body, Box)]
    if len(boxes) == 2:
        raise Problem("joint-misses", "two folded parts can't be slotted together", "use `glue:`")
    if boxes:
        flat = mine if boxes[0] is other else other
        slits(flat, boxes[0], joint, stock, letter)
        return f"Push {flat.part.called} into slit {letter} of {boxes[0].part.called}, with a dab of glue."
    approach = cross_slots(mine, other, joint, stock, letter)
    side = approach if approach in ("above", "below") else f"the {approach}"
    return f"Slide {name} onto {other_name} from {side}, slot {letter} into slot {letter}."
