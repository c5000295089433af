"""Reads cut files and folds them, as a machine and a pair of hands would. Nothing here comes from cardgen."""

import itertools
import math
import re
from dataclasses import dataclass
from functools import cache

import numpy as np
import pypdf
import shapely
import svgelements
from PIL import Image
from shapely import LineString, Polygon

TOLERANCE = 0.05
_EXACT = 0.005


@dataclass(eq=False)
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
    return sorted(file for file in folder.glob(f"cut/*.{suffix}") if not file.name.startswith(("test-", "box-")))


def all_parts(folder):
    return [part for file in mats(folder) for part in read_mat(file)]


def least_gap(shapes):
    return min((a.distance(b) for a, b in itertools.combinations(shapes, 2)), default=math.inf)


def points(typed):
    return [tuple(map(float, pair.split(","))) for pair in typed.split()]


@cache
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
class Face:
    outline: Polygon
    card: Polygon
    pose: np.ndarray
    """Its columns are the face's x and y, the way into the box, and its origin."""
    kind: str = "flat"

    def in_space(self, flat):
        return np.asarray(flat) @ self.pose[:3, :2].T + self.pose[:3, 3]

    def local(self, spatial):
        return (spatial - self.pose[:3, 3]) @ self.pose[:3, :3]

    def holds(self, tab, stock):
        """Whether the tab lies one thickness inside it. At a shallow corner it may lie nearer, and bend."""
        local = self.local(tab)
        is_closer = np.ptp(tab[:, 1]) > TOLERANCE
        least = stock / 8 if is_closer else stock
        is_flat = np.ptp(local[:, 2]) < TOLERANCE and least - 0.02 < local[:, 2].mean() < stock + 0.02
        return is_flat and self.card.buffer(TOLERANCE + 2 * stock * is_closer).contains(Polygon(local[:, :2]))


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


@cache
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


def _is_band(face, width, stock):
    """A rectangle across the middle of the belt: as wide as the part, or narrow enough to lie between its sides."""
    _, low, _, high = face.bounds
    is_centred = abs(low + high - width) < 2 * _EXACT and min(abs(low), abs(low - stock)) < 2 * _EXACT
    return is_centred and face.area > face.envelope.area * 0.998


def _layings(part, width, stock):
    """The net's faces, folds and card, in each position that puts one of its rectangles across y = 0 to `width`."""
    pieces, seen = _split(part), set()
    for start, end in (edge for piece in pieces if len(corners(piece)) == 4 for edge in _sides(corners(piece))):
        if (margin := (width - math.dist(start, end)) / 2) > stock + TOLERANCE or margin < -TOLERANCE:
            continue

        def laid(shape, start=start, end=end, margin=margin):
            return shapely.transform(_laid(shape, start, end), lambda at: at[:, ::-1] + [0, margin])

        outlines = list(laid(pieces))
        belt = sorted(
            (n for n, face in enumerate(outlines) if _is_band(face, width, stock)), key=lambda n: outlines[n].bounds[0]
        )
        if tuple(belt) not in seen:
            seen.add(tuple(belt))
            yield outlines, belt, list(laid(part.scores)), laid(part.shape)


def _foldings(part, box, loose):
    """Each way to wrap a row of its rectangles round the profile. Every other fold is a right angle."""
    profile, side = corners(shapely.orient_polygons(Polygon(box.profile))), corners(Polygon(box.side or box.profile))
    for outlines, belt, scores, card in _layings(part, box.width, box.stock):
        if len(belt) != len(profile) - box.open_edges:
            continue
        lengths = [outlines[n].bounds[2] - outlines[n].bounds[0] for n in belt]
        joins = [(s, set(np.flatnonzero(shapely.dwithin(outlines, s.centroid, 0.01)))) for s in scores]
        is_side = [n not in belt and _fit(face, side) is not None for n, face in enumerate(outlines)]
        for sense, first in itertools.product((1, -1), range(len(profile))):
            ring = np.roll(profile[::sense], -first, 0)
            steps = np.roll(ring, -1, 0) - ring
            errors = np.abs(np.linalg.norm(steps, axis=1)[: len(belt)] - lengths)
            if errors[:-1].max(initial=0) > TOLERANCE or errors[-1] > TOLERANCE + 2 * box.stock * (not box.open_edges):
                continue
            following = np.roll(steps, -1, 0)
            turns = sense * np.arctan2(_cross(steps, following), (steps * following).sum(axis=1))
            (x, z), left = _unit(steps[0]), outlines[belt[0]].bounds[0]
            origin = [ring[0][0] - x * left, 0, ring[0][1] - z * left]
            poses, queue = {belt[0]: _pose([x, 0, z], [0, 1, 0], [-z * sense, 0, x * sense], origin)}, [belt[0]]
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
                Face(face, face.intersection(card), poses[n], "band" if n in belt else "side" if is_side[n] else "tab")
                for n, face in enumerate(outlines)
            ]
            apart = [each for other in loose if (each := _fit(other.shape, side))]
            for each, y, inwards in zip(apart, (0, box.width), (1, -1), strict=False):
                pose = _pose([1, 0, 0], [0, 0, 1], [0, inwards, 0], [0, y, 0])
                faces.append(Face(Polygon(each.exterior), each, pose, "side"))
            yield faces


def _flaws(faces, box):
    tabs, walls = ([face for face in faces if (face.kind == "tab") == is_tab] for is_tab in (True, False))
    landed = [tab.in_space(corners(tab.outline)) for tab in tabs]
    flaws = [
        "a tab does not lie flat inside a face" for tab in landed if not any(w.holds(tab, box.stock) for w in walls)
    ]
    for (tab, _), (_, other) in itertools.combinations(zip(tabs, landed, strict=True), 2):
        local = tab.local(other)
        if np.abs(local[:, 2]).max() < TOLERANCE and Polygon(local[:, :2]).intersection(tab.outline).area > 0.05:
            flaws.append("two tabs land on each other")
    sides = [face.in_space(corners(face.outline)) for face in faces if face.kind == "side"]
    wanted = Polygon(box.side or box.profile).exterior
    if any(Polygon(side[:, ::2]).exterior.hausdorff_distance(wanted) > TOLERANCE for side in sides):
        flaws.append("a side is out of place")
    if len(sides) != 2 or abs(abs(sides[0][:, 1].mean() - sides[1][:, 1].mean()) - box.width) > TOLERANCE:
        flaws.append("it does not have two sides, its width apart")
    closers = [tab for tab in landed if np.ptp(tab[:, 1]) > TOLERANCE]
    if len(closers) != (not box.open_edges):
        flaws.append("no tab closes it")
    for band in (face for face in faces if face.kind == "band" and box.is_all_glued):
        left, low, right, _ = band.outline.bounds
        glued = sum(
            tab.outline.dwithin(shapely.Point((left + right) / 2, y), 0.02)
            for tab in tabs
            for y in (low, box.width - low)
        )
        if right - left > 7 + 2 * box.stock and low > _EXACT * 2 and glued != 2:
            flaws.append(f"a long edge of a {band.outline.area:.0f} mm² face has no tab")
    return flaws


@dataclass
class Box:
    """What a net should fold into. Its lengths run along the middle of the card."""

    profile: list
    width: float
    open_edges: int = 0
    side: list | None = None
    is_all_glued: bool = True
    stock: float = 0.25


def folded(part, box, loose=()):
    """Its faces in space, with y from 0 to its width, and what is wrong with them. `loose` are sides cut separately."""
    found = [], ["it is not a net of this profile"]
    for faces in _foldings(part, box, loose):
        if not (found := (faces, _flaws(faces, box)))[1]:
            break
    return found


def fold(part, profile, width, is_open=False, loose=(), stock=0.25):
    """What is wrong with the box that it folds into: [] if nothing."""
    return folded(part, Box(profile, width, int(is_open), stock=stock), loose)[1]


def cuts_through(first, second):
    """The length of the line along which the card of one face passes through the card of another."""
    ring = second.local(first.in_space(first.outline.exterior.coords))
    if not ring[:, 2].min() < -TOLERANCE < TOLERANCE < ring[:, 2].max():
        return 0
    a, b = ring[ring[:, 2].argmin()], ring[ring[:, 2].argmax()]
    point = a + (b - a) * a[2] / (a[2] - b[2])
    along = _unit(np.cross(first.pose[:3, 2] @ second.pose[:3, :3], [0, 0, 1]))
    line = LineString([(point + along * far)[:2] for far in (-500, 500)])
    spans = (span for span in shapely.get_parts(line.intersection(second.card)) if span.length)
    return sum(LineString(first.local(second.in_space(s.coords))[:, :2]).intersection(first.card).length for s in spans)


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


def opaque_shapes(file):
    """In millimetres, at the width in the file's name."""
    alpha = np.array(Image.open(file).getchannel("A")) > 0
    scale = float(re.search(r"width-([\d.]+)in", file.name)[1]) * 25.4 / alpha.shape[1]
    edges = np.diff(np.pad(alpha, ((0, 0), (1, 1))).astype(np.int8))
    (rows, starts), (_, ends) = np.nonzero(edges > 0), np.nonzero(edges < 0)
    shapes = shapely.union_all(shapely.box(starts, rows, ends, rows + 1))
    return list(shapely.get_parts(shapely.transform(shapes, lambda at: at * scale)))
