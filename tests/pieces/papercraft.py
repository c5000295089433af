"""Reads cut files and folds them, as a machine and a pair of hands would. Nothing here comes from cardgen."""

import itertools
import math
from dataclasses import dataclass

import numpy as np
import pypdf
import shapely
import svgelements
from shapely import LineString, Polygon

TOLERANCE = 0.05
_EXACT = 0.005


@dataclass
class Part:
    """One piece of card as it comes off the mat, in millimetres."""

    shape: Polygon
    scores: list[LineString]


def svg_paths(file):
    """The points of each subpath, by the id of its path, sized by the file's own width and height."""
    svg = svgelements.SVG.parse(str(file), ppi=96)
    return {
        path.id: [
            np.array([tuple(step.end) for step in subpath if not isinstance(step, svgelements.Close)]) * 25.4 / 96
            for subpath in path.as_subpaths()
        ]
        for path in svg.elements()
        if isinstance(path, svgelements.Path)
    }


def read_mat(file):
    paths = svg_paths(file)
    rings = [Polygon(points) for points in paths["cut"]]
    assert all(ring.is_valid for ring in rings)
    inner, outer = shapely.STRtree(rings).query(rings, "within")
    holes = {int(a): b for a, b in zip(inner, outer, strict=True) if a != b}
    scores = [LineString(points) for points in paths.get("score", [])]
    parts = []
    for index, ring in enumerate(rings):
        if index not in holes:
            shape = Polygon(ring.exterior, [rings[hole].exterior for hole, owner in holes.items() if owner == index])
            parts.append(Part(shape, [score for score in scores if ring.contains(score.centroid)]))
    assert sum(len(part.scores) for part in parts) == len(scores), "a score line is off the card"
    return parts


def mats(folder, suffix="svg"):
    return sorted(file for file in folder.glob(f"cut/*.{suffix}") if not file.name.startswith("test-"))


def all_parts(folder):
    return [part for file in mats(folder) for part in read_mat(file)]


def least_gap(shapes):
    return min((a.distance(b) for a, b in itertools.combinations(shapes, 2)), default=math.inf)


def points(typed):
    return [tuple(map(float, pair.split(","))) for pair in typed.split()]


def corners(shape):
    """Without those on a straight line."""
    ring = np.array(shape.exterior.coords[:-1])
    ring = ring[np.linalg.norm(ring - np.roll(ring, 1, 0), axis=1) > _EXACT]
    before, after = np.roll(ring, 1, 0), np.roll(ring, -1, 0)
    return ring[np.abs(_cross(ring - before, after - before)) > _EXACT * np.linalg.norm(after - before, axis=1)]


def _cross(a, b):
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]


def _unit(vector):
    return vector / np.linalg.norm(vector)


def _sides(ring):
    return zip(ring, np.roll(ring, -1, 0), strict=True)


def _laid(shape, start, end):
    """Moved so that `start` is at 0, 0 and `end` is along x."""
    x, y = _unit(end - start)
    return shapely.transform(shape, lambda at: (at - start) @ np.array([[x, -y], [y, x]]))


def slots(shape):
    """The width and depth of each straight notch under 2 mm wide."""
    ring, found = corners(shapely.orient_polygons(shape)), []
    for a, b, c, d in zip(*(np.roll(ring, -n, 0) for n in range(4)), strict=True):
        if math.dist(b, c) < 2 and max(_cross(_unit(b - a), _unit(c - b)), _cross(_unit(c - b), _unit(d - c))) < -0.999:
            found.append((math.dist(b, c), (math.dist(a, b) + math.dist(c, d)) / 2))
    return found


@dataclass
class _Face:
    outline: Polygon
    card: Polygon
    pose: np.ndarray
    is_tab: bool = False

    def in_space(self, flat):
        return np.asarray(flat) @ self.pose[:3, :2].T + self.pose[:3, 3]

    def holds(self, spatial):
        local = (spatial - self.pose[:3, 3]) @ self.pose[:3, :3]
        return np.abs(local[:, 2]).max() < TOLERANCE and self.card.buffer(TOLERANCE).contains(Polygon(local[:, :2]))


def _pose(x, y, z, origin):
    return np.vstack([np.column_stack([x, y, z, origin]), [0, 0, 0, 1]])


def _hinged(score, child, angle):
    """Turns the child's side of a score line by `angle`, towards the inside."""
    start, end = np.array(score.coords)
    along = np.array([*_unit(end - start), 0])
    up = np.array([0, 0, 1])
    away = np.cross(up, along)
    away *= 1 if child.contains(shapely.Point((start + end) / 2 + away[:2] * 0.02)) else -1
    cos, sin = math.cos(angle), math.sin(angle)
    bent = _pose(along, away * cos + up * sin, up * cos - away * sin, [*start, 0])
    return bent @ np.linalg.inv(_pose(along, away, up, [*start, 0]))


def _split(part):
    """Into faces, along the score lines."""
    blank = Polygon(part.shape.exterior)
    blades = shapely.union_all([score.buffer(0.001, cap_style="square") for score in part.scores])
    return [face for face in shapely.get_parts(blank.difference(blades)) if face.area > 0.1]


def _fit(shape, profile):
    """The shape laid on the profile, either way up, or None."""
    mine = corners(shape)
    for flip, (start, end) in itertools.product((1, -1), _sides(mine)) if len(mine) == len(profile) else ():
        laid = shapely.transform(_laid(shape, *(start, end)[::flip]), lambda at, flip=flip: at * [1, flip])
        for mirror in (1, -1):
            x, y = _unit(profile[1] - profile[0])
            turn = np.array([[x, y], [-y * mirror, x * mirror]])
            placed = shapely.transform(laid, lambda at, turn=turn: at @ turn + profile[0])
            if placed.exterior.hausdorff_distance(Polygon(profile).exterior) < TOLERANCE:
                return placed
    return None


def _foldings(part, profile, width, is_open, loose):
    """Each way to wrap a row of its rectangles round the profile. Every other fold is a right angle."""
    pieces, seen = _split(part), set()
    for score in (score for score in part.scores if abs(score.length - width) < TOLERANCE):
        ends = np.array(score.coords)

        def laid(shape, ends=ends):
            return shapely.transform(_laid(shape, *ends), lambda at: at[:, ::-1])

        outlines, scores, card = [laid(piece) for piece in pieces], [laid(s) for s in part.scores], laid(part.shape)
        belt = [
            n
            for n, face in sorted(enumerate(outlines), key=lambda pair: pair[1].bounds[0])
            if np.allclose(face.bounds[1::2], (0, width), atol=TOLERANCE) and face.area > face.envelope.area * 0.998
        ]
        if len(belt) != len(profile) - is_open or frozenset(belt) in seen:
            continue
        seen.add(frozenset(belt))
        lengths = [outlines[n].bounds[2] - outlines[n].bounds[0] for n in belt]
        for sense, first in itertools.product((1, -1), range(len(profile))):
            ring = np.roll(profile[::sense], -first, 0)
            steps = np.roll(ring, -1, 0) - ring
            if not np.allclose(np.linalg.norm(steps, axis=1)[: len(belt)], lengths, atol=TOLERANCE):
                continue
            following = np.roll(steps, -1, 0)
            turns = sense * np.arctan2(_cross(steps, following), (steps * following).sum(axis=1))
            (x, z), left = _unit(steps[0]), outlines[belt[0]].bounds[0]
            origin = [ring[0][0] - x * left, 0, ring[0][1] - z * left]
            poses, queue = {belt[0]: _pose([x, 0, z], [0, 1, 0], [-z * sense, 0, x * sense], origin)}, [belt[0]]
            joins = [(s, set(np.flatnonzero(shapely.dwithin(outlines, s.centroid, 0.01)))) for s in scores]
            for parent in queue:
                for fold, pair in joins:
                    for child in pair - poses.keys() if parent in pair else ():
                        is_across = abs(fold.bounds[0] - fold.bounds[2]) < TOLERANCE and parent in belt
                        is_behind = outlines[child].bounds[0] < outlines[parent].bounds[0]
                        angle = turns[belt.index(parent) - is_behind] if is_across else math.pi / 2
                        poses[child] = poses[parent] @ _hinged(fold, outlines[child], angle)
                        queue.append(child)
            assert len(poses) == len(outlines) == len(scores) + 1, "the folds do not join the faces as a tree"
            faces = [
                _Face(face, face.intersection(card), poses[n], n not in belt and _fit(face, profile) is None)
                for n, face in enumerate(outlines)
            ]
            sides = [side for other in loose if (side := _fit(other.shape, profile))]
            for side, y in zip(sides, (0, width), strict=False):
                faces.append(_Face(Polygon(side.exterior), side, _pose([1, 0, 0], [0, 0, 1], [0, 1, 0], [0, y, 0])))
            yield faces


def _flaws(faces, is_open):
    walls, tabs = [face for face in faces if not face.is_tab], [face for face in faces if face.is_tab]
    landed = [tab.in_space(corners(tab.outline)) for tab in tabs]
    flaws = ["a tab lands on no face" for tab in landed if not any(wall.holds(tab) for wall in walls)]
    for (tab, _), (_, other) in itertools.combinations(zip(tabs, landed, strict=True), 2):
        local = (other - tab.pose[:3, 3]) @ tab.pose[:3, :3]
        if np.abs(local[:, 2]).max() < TOLERANCE and Polygon(local[:, :2]).intersection(tab.outline).area > 0.05:
            flaws.append("two tabs land on each other")

    def meet(a, b):
        return min(np.linalg.norm(a - ends, axis=1).max() for ends in (b, b[::-1])) < TOLERANCE

    edges = [(wall, np.array(edge)) for wall in walls for edge in _sides(corners(wall.outline))]
    spatial = [wall.in_space(edge) for wall, edge in edges]
    roots = [np.array(edge) for tab in landed for edge in _sides(tab)]
    free = []
    for n, ((wall, flat), edge) in enumerate(zip(edges, spatial, strict=True)):
        mates = [edges[m] for m, other in enumerate(spatial) if m != n and meet(edge, other)]
        if not mates:
            free.append(edge)
        elif math.dist(*flat) > 7 and not meet(flat, mates[0][1]) and not any(meet(edge, root) for root in roots):
            flaws.append(f"a long edge of a {wall.outline.area:.0f} mm² face has no tab")
    if len(free) != 4 * is_open:
        flaws.append(f"{len(free)} edges meet no other")
    return flaws


def fold(part, profile, width, is_open=False, loose=()):
    """What is wrong with the box that it folds into: [] if nothing. `loose` are sides that were cut separately."""
    ring = corners(shapely.orient_polygons(Polygon(profile)))
    flaws = ["it is not a net of this profile"]
    for faces in _foldings(part, ring, width, is_open, loose):
        if not (flaws := _flaws(faces, is_open)):
            break
    return flaws


def pdf_rings(page):
    """The closed, straight-sided paths that a page strokes, in millimetres."""

    def walk(stream, resources, matrix):
        saved, pending = [], []
        for operands, operator in pypdf.generic.ContentStream(stream, page.pdf).operations:
            if operator == b"q":
                saved.append(matrix)
            elif operator == b"Q":
                matrix = saved.pop()
            elif operator == b"cm":
                matrix = np.column_stack([np.array(operands, float).reshape(3, 2), [0, 0, 1]]) @ matrix
            elif operator == b"Do":
                form = resources["/XObject"][operands[0]]
                yield from walk(form, form.get("/Resources", resources), matrix)
            elif operator in (b"m", b"l"):
                pending += [[]] * (operator == b"m")
                pending[-1].append((np.array([*operands, 1], float) @ matrix)[:2] * 25.4 / 72)
            elif operator in (b"S", b"B", b"B*", b"f", b"f*", b"n"):
                yield from (Polygon(ring) for ring in pending if len(ring) > 2 and operator[:1] in b"SB")
                pending = []

    return list(walk(page.get_contents(), page["/Resources"], np.eye(3)))


def pdf_pages(file):
    return pypdf.PdfReader(file).pages


def words(page):
    return " ".join(page.extract_text().split())
