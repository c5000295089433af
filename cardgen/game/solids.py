"""A card-stock piece as the designer wrote it. In a piece, x runs forwards, y to its left and z up, in millimetres."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from cardgen.base.colors import Color
from cardgen.base.diagnostics import Origin
from cardgen.base.geometry import Point
from cardgen.base.units import Size
from cardgen.game.values import Value

Vector: TypeAlias = tuple[float, float, float]
Plane = Literal["side", "front", "top"]

DIRECTIONS: dict[str, Vector] = {
    "above": (0, 0, 1),
    "below": (0, 0, -1),
    "front": (1, 0, 0),
    "back": (-1, 0, 0),
    "left": (0, 1, 0),
    "right": (0, -1, 0),
}


@dataclass(frozen=True)
class PartCutout:
    outline: tuple[Point, ...]
    faces: tuple[Value, ...]
    is_placed: bool
    """False when it is to be centred on its face."""
    origin: Origin


@dataclass(frozen=True)
class Box:
    """A side profile, extruded to a width."""

    profile: tuple[Point, ...]
    width: float
    open: tuple[Value, ...]
    """The edges that have no face."""
    tab: float
    hinge: int | None
    tabs: tuple[Value, ...] | None = None
    """The edges that are glued. With None, every one that has room is."""
    side: tuple[Point, ...] = ()
    """The outline of its sides, if they reach past the profile."""


@dataclass(frozen=True)
class Flat:
    rings: tuple[tuple[Point, ...], ...]
    plane: Plane
    plies: int
    is_icon: bool


@dataclass(frozen=True)
class Joint:
    kind: Literal["slot", "lock", "glue"]
    to: Value
    approach: Value | None


@dataclass(frozen=True, eq=False)
class Part:
    name: str
    body: Box | Flat
    at: Vector
    color: str
    cutouts: tuple[PartCutout, ...]
    joints: tuple[Joint, ...]
    origin: Origin
    outline_origin: Origin
    is_paired: bool = False

    @property
    def called(self) -> str:
        return f"each {self.name}" if self.is_paired else f"the {self.name}"


@dataclass(frozen=True, eq=False)
class Piece:
    key: str
    name: str
    count: int
    parts: tuple[Part, ...]
    square: Size | None
    note: str
    places: tuple[Vector, ...]
    """Where it stands in the picture of the set: x and y on the board, and the way it faces in degrees."""
    origin: Origin
    skin: Value | None = None


@dataclass(frozen=True)
class Workshop:
    """A game's pieces, and what they share."""

    pieces: tuple[Piece, ...] = ()
    colors: Mapping[str, Color] = field(default_factory=dict)
    board: str = ""
