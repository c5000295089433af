"""What a rulebook is made of, before it is laid out on pages."""

from dataclasses import dataclass
from typing import TypeAlias

from cardgen.render.face import Face
from cardgen.text.markup import Fragment
from cardgen.text.setting import Align

Words: TypeAlias = tuple[Fragment, ...]


@dataclass(frozen=True)
class Heading:
    level: int
    words: Words


@dataclass(frozen=True)
class Prose:
    words: Words


@dataclass(frozen=True)
class Listed:
    entries: tuple[tuple["Block", ...], ...]
    first_number: int | None


@dataclass(frozen=True)
class Callout:
    blocks: tuple["Block", ...]
    is_house_rule: bool


@dataclass(frozen=True)
class Table:
    rows: tuple[tuple[Words, ...], ...]
    aligns: tuple[Align, ...]


@dataclass(frozen=True)
class Figure:
    faces: tuple[tuple[Face, str], ...]
    """Each with the shape that it is cut to."""
    caption: Words = ()
    columns: int = 0


@dataclass(frozen=True)
class Divider:
    pass


Block: TypeAlias = Heading | Prose | Listed | Callout | Table | Figure | Divider


@dataclass(frozen=True)
class Rulebook:
    banner: Face
    blocks: tuple[Block, ...]
    credits: tuple[Block, ...]
