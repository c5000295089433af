"""Scenes as bytes, for the cache and the helper processes. Each layer and embedded file is packed once."""

import copyreg
import io
import pickle
from typing import Any

from cardgen.base.assets import Content
from cardgen.base.cache import Cache
from cardgen.base.colors import Color
from cardgen.base.geometry import Matrix, Pen, Rect
from cardgen.base.units import Size
from cardgen.scene import nodes
from cardgen.scene.paths import Path
from cardgen.text.font_files import font_from

_SCENE = (
    nodes.Shape,
    nodes.Gradient,
    nodes.Pattern,
    nodes.Glyphs,
    nodes.Picture,
    nodes.Drawing,
    nodes.Raster,
    nodes.Group,
)
_TUPLES: tuple[Any, ...] = (*_SCENE, Path, Color, Matrix, Pen, Rect, Size)
_PLAIN_DATA = (*_TUPLES, font_from)
_COMPOUND = (nodes.Face, Content)


def _as_call(value: tuple[Any, ...]) -> tuple[type, tuple[Any, ...]]:
    """pickle's own way with a named tuple takes twice as long."""
    return type(value), value[:]


for _kind in _TUPLES:
    copyreg.pickle(_kind, _as_call)
copyreg.pickle(nodes.Layer, lambda layer: (nodes.Layer, (layer.digest, layer.nodes, layer.box)))


def _shared(digest: str) -> Any:
    """Stands in the bytes for `Packer.shared`."""


class Packer:
    """Holds the layers and embedded files that packed scenes refer to."""

    def __init__(self, cache: Cache, *more_types: type) -> None:
        self.cache = cache
        self._held: dict[str, nodes.Layer | Content] = {}
        self._allowed: dict[str, Any] = {kind.__name__: kind for kind in (*_PLAIN_DATA, *_COMPOUND, *more_types)}
        self._allowed[_shared.__name__] = self.shared

    def hold_layers_of(self, scene: nodes.Nodes) -> None:
        """These are at hand whenever what refers to them is unpacked, so they need not be packed."""
        for node in scene:
            if isinstance(node, nodes.Layer):
                self._held.setdefault(node.digest, node)
            elif isinstance(node, nodes.Group):
                self.hold_layers_of(node.nodes)

    def pack(self, thing: object, parts: dict[str, bytes]) -> bytes:
        """What it shares, and has not been packed before, is added to `parts`."""

        def refer(part: nodes.Layer | Content) -> tuple[Any, ...]:
            if isinstance(part, Content) and part.path:
                return Content, (part.digest, part.path)
            if part.digest not in self._held:
                self._held[part.digest] = part
                inside = part.data if isinstance(part, Content) else (part.nodes, part.box)
                parts[part.digest] = self.pack(inside, parts)
            return _shared, (part.digest,)

        file = io.BytesIO()
        pickler = pickle.Pickler(file)
        pickler.dispatch_table = {
            **dict.fromkeys(_TUPLES, _as_call),
            nodes.Layer: refer,
            Content: refer,
            nodes.Face: lambda face: (nodes.Face, (face.digest, face.size, face.nodes)),
        }
        pickler.dump(thing)
        return file.getvalue()

    def unpack(self, data: bytes) -> Any:
        """Raises LookupError if the cache has lost a part of it."""
        return _Unpickler(data, self._allowed).load()

    def shared(self, digest: str) -> nodes.Layer | Content:
        if digest not in self._held:
            if (data := self.cache.get(digest)) is None:
                raise LookupError(digest)
            part = self.unpack(data)
            self._held[digest] = Content(digest, data=part) if isinstance(part, bytes) else nodes.Layer(digest, *part)
        return self._held[digest]


class _Unpickler(pickle.Unpickler):
    """A cache can come with a stranger's game, so it may name only the types of a scene, which run no code."""

    def __init__(self, data: bytes, allowed: dict[str, Any]) -> None:
        super().__init__(io.BytesIO(data))
        self.allowed = allowed

    def find_class(self, module: str, name: str) -> Any:
        return self.allowed[name]
