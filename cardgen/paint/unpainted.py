"""The pictures and drawings that no build has painted yet. Only those need to be tried by `check`."""

from cardgen.base.cache import Cache, digest
from cardgen.base.geometry import Matrix
from cardgen.scene.digests import digest_of
from cardgen.scene.nodes import Drawing, Face, Group, Layer, Nodes, Pattern, Picture, Raster, Shape


def note_painted(node: Picture | Drawing | Raster, cache: Cache) -> None:
    if not isinstance(node, Raster):
        cache.put(_key(node), b"painted")


def _key(node: Picture | Drawing) -> str:
    return digest("painted", digest_of([node._replace(matrix=Matrix())]))


class UnpaintedImages:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._in_layers: dict[Layer | Face, list[Picture | Drawing]] = {}

    def among(self, nodes: Nodes) -> list[Picture | Drawing]:
        """In masks and patterns too."""
        found: list[Picture | Drawing] = []
        for node in nodes:
            match node:
                case Shape():
                    for paint in (node.fill, node.stroke):
                        if isinstance(paint, Pattern):
                            found += self.among(paint.nodes)
                case Group():
                    found += self.among((node.mask, *node.nodes) if node.mask else node.nodes)
                case Raster():
                    found += self.among(node.nodes)
                case Layer() | Face():
                    if node not in self._in_layers:
                        self._in_layers[node] = self.among(node.nodes)
                    found += self._in_layers[node]
                case Picture() | Drawing() if self._cache.get(_key(node)) is None:
                    found.append(node)
        return found
