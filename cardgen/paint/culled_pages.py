"""The pages of one PDF in; out, the same pages with only what they show, and how each of their images is seen."""

import pickle
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from cardgen.base.cache import Cache, Entries, digest
from cardgen.base.colors import BLACK
from cardgen.base.geometry import Matrix, Rect, transformed, union
from cardgen.base.units import Size
from cardgen.paint.culling import Culler, Glimpses, add_glimpses, has_pattern
from cardgen.paint.sight import Glimpse, Sight, moved
from cardgen.scene.nodes import Face, Group, Node, Nodes, Raster, Shape, is_same
from cardgen.scene.packing import Packer
from cardgen.scene.paths import path_of, rect_path
from cardgen.scene.solid_parts import clear_part, is_upright_rect

_DECIMALS = 3
_ALL_SEEN = b"all seen"


class _Window(NamedTuple):
    """What a page shows of a face, in the face's units."""

    box: Rect
    outline: Shape | None


class _Job(NamedTuple):
    face: Face
    windows: list[_Window]

    @property
    def key(self) -> str:
        return digest("culled", self.face.digest, self.windows)


class _Tools:
    """What the faces of one file share in each process that culls them."""

    def __init__(self) -> None:
        self.culler = Culler()
        self.packer = Packer(Cache(), Glimpse)

    def __reduce__(self) -> tuple[object, ...]:
        return _Tools, ()


def _jobs_for(pages: Sequence[tuple[Size, Nodes]]) -> dict[str, _Job]:
    """A face keeps whatever any page shows of it."""
    windows: dict[Face, dict[_Window, None]] = {}
    for _, nodes in pages:
        for face, window in _faces_in(nodes, Matrix(), ()):
            windows.setdefault(face, {})[window] = None
    largest_first = sorted(windows, key=lambda face: -face.size.area)
    return {job.key: job for job in (_Job(face, list(windows[face])) for face in largest_first)}


def begin_culling(pages: Sequence[tuple[Size, Nodes]], cache: Cache) -> dict[str, _Job]:
    """The helpers start on the faces of a PDF that will be made later."""
    jobs = _jobs_for(pages)
    cache.begin(_packed, _Tools(), jobs, "preparing the faces")
    return jobs


def culled_pages(
    pages: Sequence[tuple[Size, Nodes]], cache: Cache, culler: Culler | None = None
) -> tuple[list[tuple[Size, Nodes]], Glimpses]:
    """Given a culler, which may have met these faces in another file, it does them all, and the cache is not used."""
    packer = None if culler else Packer(cache, Glimpse)
    faces: dict[Face, Face] = {}
    of_faces, of_marks = culler or Culler(), Culler()
    jobs = _jobs_for(pages) if culler else begin_culling(pages, cache)
    for key, job in jobs.items():
        face = job.face
        changed, glimpses = (packer and _from_cache(key, face, packer)) or _culled(of_faces, job)
        faces[face] = face if changed is None else Face(face.digest, face.size, changed)
        add_glimpses(of_marks.glimpses, glimpses)
    kept = [(size, _culled_marks(nodes, Matrix(), Rect(0, 0, *size), faces, of_marks)) for size, nodes in pages]
    return kept, of_marks.glimpses


def faces_on(nodes: Nodes) -> Iterator[Face]:
    for node in nodes:
        if isinstance(node, Face):
            yield node
        elif isinstance(node, Group) and not node.role:
            yield from faces_on(node.nodes)


def _faces_in(nodes: Nodes, matrix: Matrix, clips: tuple[Shape, ...]) -> Iterator[tuple[Face, _Window]]:
    for node in nodes:
        if isinstance(node, Face) and matrix.magnification:
            yield node, _window_on(node.box, matrix, clips)
        elif isinstance(node, Group) and not node.role:
            own = (moved(node.clip, matrix),) if node.clip else ()
            yield from _faces_in(node.nodes, matrix @ node.matrix, clips + own)


@lru_cache(maxsize=256)
def _window_on(box: Rect, to_page: Matrix, clips: tuple[Shape, ...]) -> _Window:
    """`box` is all of the face. Sheet after sheet has its faces in the same places."""
    to_face, outline = to_page.inverted(), None
    for clip in clips:
        shape = moved(clip, to_face)
        box = box.within(shape.matrix.rect(shape.path.box))
        if not is_upright_rect(shape):
            outline = Shape(path_of(transformed(shape.path.outline(), shape.matrix)), BLACK, even_odd=shape.even_odd)
    # Rounded, so that copies in different places on a sheet have equal windows.
    return _Window(Rect(*(round(side, _DECIMALS) for side in box)), outline)


def _culled(culler: Culler, job: _Job) -> tuple[Nodes | None, Glimpses]:
    """The face's nodes, or None if they are all seen."""
    culler.glimpses = {}
    nodes = culler.face(job.face, _sight_through(job.face, job.windows))
    return (None if is_same(nodes, job.face.nodes) else nodes), culler.glimpses


def _packed(tools: _Tools, job: _Job) -> Entries:
    result = _culled(tools.culler, job)
    if result == (None, {}):
        return {job.key: _ALL_SEEN}
    entries: Entries = {}
    tools.packer.hold_layers_of(job.face.nodes)
    entries[job.key] = tools.packer.pack(result, entries)
    return entries


def _from_cache(key: str, face: Face, packer: Packer) -> tuple[Nodes | None, Glimpses] | None:
    """None if the cache has lost a part of it."""
    data = packer.cache.get(key)
    if data == _ALL_SEEN:
        return None, {}
    packer.hold_layers_of(face.nodes)
    with suppress(LookupError, EOFError, pickle.UnpicklingError):
        changed, glimpses = packer.unpack(data or b"")
        return changed, glimpses
    return None


def _sight_through(face: Face, windows: list[_Window]) -> Sight:
    whole = union(window.box for window in windows) or face.box
    sight = Sight(face.box, whole.grown(2 * 10**-_DECIMALS))
    if any(window.outline for window in windows):
        shapes = {window.outline or Shape(rect_path(window.box), BLACK): None for window in windows}
        clear = max(map(clear_part, shapes), key=lambda rect: rect.width * rect.height)
        if len(shapes) == 1:  # A clip is much quicker to paint than a mask.
            sight.open_through(Group((), clip=next(iter(shapes))), clear)
        else:
            sight.open_through(Group((), mask=Raster(tuple(shapes), whole, "alpha")), clear)
    return sight


def _culled_marks(nodes: Nodes, matrix: Matrix, paper: Rect, faces: Mapping[Face, Face], culler: Culler) -> Nodes:
    """The marks on a page are cardgen's own, and hide nothing; but an icon among them is a designer's drawing."""
    kept: list[Node] = []
    for node in nodes:
        if isinstance(node, Face):
            if node in faces:
                kept.append(faces[node])
        elif isinstance(node, Shape) and not has_pattern(node):
            kept.append(node)
        elif isinstance(node, Group) and holds_a_face(node):
            kept.append(node._replace(nodes=_culled_marks(node.nodes, matrix @ node.matrix, paper, faces, culler)))
        else:
            kept += culler.nodes((node,), matrix, Sight(paper, paper))
    return tuple(kept)


def holds_a_face(node: Node) -> bool:
    return any(faces_on((node,)))
