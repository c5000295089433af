"""A design as it will print: artwork for Cairo to rasterise, and vector text over it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from cardgen.cache import digest
from cardgen.diagnostics import Origin, Problem, Severity
from cardgen.geometry import Rect
from cardgen.icons import Icon
from cardgen.model import Deck, Design
from cardgen.render.pictures import Picture
from cardgen.text.lettering import Lettering, letter
from cardgen.text.marks import Layer
from cardgen.units import BLEED, Size

NOTHING = "<svg/>"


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
        return digest([float(side) for side in (*self.size, *self.units)], self.svg.encode())


IconArtwork: TypeAlias = Callable[[Icon], Artwork]


def with_bleed(size: Size) -> Rect:
    return Rect(0, 0, *size).grown(BLEED)


@dataclass(frozen=True)
class Fault:
    problem: Problem
    origin: Origin | None
    """In the template."""
    typed: str = ""
    """The words at fault, by which the card's field is found."""
    severity: Severity = "error"


@dataclass(frozen=True, eq=False)
class Drawn:
    """All that drawing a face gives."""

    artwork: Artwork
    layers: tuple[Layer, ...] = ()
    """In millimetres from the top left of the trim."""
    faults: tuple[Fault, ...] = ()
    icons: frozenset[Icon] = frozenset()
    fitted: tuple[tuple[str, float], ...] = ()
    """Each text in a box, with the size in points that it was set at."""


@dataclass(frozen=True, eq=False)
class Face:
    """What a PDF needs of a face, which is small enough to keep thousands of. `draw` gives the rest again."""

    size: Size
    artwork_digest: str
    lettering: Lettering
    icons: frozenset[Icon]
    fitted: tuple[tuple[str, float], ...]
    draw: Callable[[], Drawn]
    known_artwork: Artwork | None = None

    @property
    def artwork(self) -> Artwork:
        return self.known_artwork or self.draw().artwork

    @property
    def is_blank(self) -> bool:
        """Whether its template could not be drawn at all."""
        return self.known_artwork is not None and self.known_artwork.svg == NOTHING

    @cached_property
    def digest(self) -> str:
        """The same for faces that look the same, on any machine."""
        pictures = [
            (icon.name, icon.color, icon.file and digest(icon.file.read_bytes())) for icon in self.lettering.pictures
        ]
        return digest(self.artwork_digest, self.lettering.source, pictures)

    def overprinted(self, layer: Layer) -> "Face":
        drawn = self.draw()
        marked = replace(drawn, layers=(*drawn.layers, layer))
        return replace(self, lettering=letter(marked.layers, with_bleed(self.size)), draw=_Constant(marked))


@dataclass(frozen=True)
class _Constant:
    drawn: Drawn

    def __call__(self) -> Drawn:
        return self.drawn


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
