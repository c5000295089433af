"""A design as it will print: artwork for Cairo to rasterise, and vector text over it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import TypeAlias

from cardgen.icons import Icon
from cardgen.model import Deck, Design
from cardgen.render.pictures import Picture
from cardgen.text.marks import Layer
from cardgen.units import Size


@dataclass(frozen=True)
class Artwork:
    svg: str
    """Plain shapes only, in the template's units, which fill `size`."""
    size: Size
    units: Size
    pictures: tuple[Picture, ...] = ()

    @cached_property
    def digest(self) -> str:
        """Faces whose artwork has the same digest share one image."""
        return sha256(f"{tuple(self.size)}{tuple(self.units)}{self.svg}".encode()).hexdigest()


IconArtwork: TypeAlias = Callable[[Icon], Artwork]


@dataclass(frozen=True, eq=False)
class Face:
    artwork: Artwork
    layers: tuple[Layer, ...]
    """In millimetres from the top left of the trim."""
    icons: frozenset[Icon] = frozenset()
    fitted: tuple[tuple[str, float], ...] = ()
    """Each text in a box, with the size in points that it was set at."""

    @property
    def size(self) -> Size:
        return self.artwork.size


@dataclass(frozen=True, eq=False)
class Item:
    """A design with its faces."""

    design: Design
    front: Face
    back: Face | None


@dataclass(frozen=True, eq=False)
class RenderedDeck:
    deck: Deck
    items: tuple[Item, ...]
    blank: Item | None = None
