"""What a rulebook is made of, before it is laid out on pages."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias
from unicodedata import bidirectional

from cardgen.game.edition import runs_right_to_left
from cardgen.game.model import Component
from cardgen.scene.nodes import Face
from cardgen.text.markup import Fragment, spelt_out
from cardgen.text.placing import Align

Words: TypeAlias = tuple[Fragment, ...]


@dataclass(frozen=True)
class Heading:
    level: int
    words: Words
    name: str = ""
    """What a link to it says after its `#`."""


@dataclass(frozen=True)
class Prose:
    words: Words
    keeps_with_next: bool = False


@dataclass(frozen=True)
class Code:
    """Lines whose letters have to stand in columns, as in a diagram."""

    lines: tuple[str, ...]


@dataclass(frozen=True)
class Listed:
    entries: tuple[tuple["Block", ...], ...]
    first_number: int | None


@dataclass(frozen=True)
class Callout:
    blocks: tuple["Block", ...]
    is_house_rule: bool


@dataclass(frozen=True)
class TableBlock:
    rows: tuple[tuple["Cell", ...], ...]
    aligns: tuple[Align, ...]


class Shown(NamedTuple):
    face: Face
    component: Component | None
    """Whose outline it is cut to, unless it is an illustration."""


@dataclass(frozen=True)
class FigureBlock:
    faces: tuple[Shown, ...]
    caption: Words = ()
    columns: int = 0
    keeps_with_next: bool = False
    is_wide: bool = False
    """Whether it goes across the page."""


Cell: TypeAlias = tuple[Prose | FigureBlock, ...]
WIDEST_IN_CELL = 24.0
"""Of a picture, in millimetres."""


@dataclass(frozen=True)
class Divider:
    pass


@dataclass(frozen=True)
class TableOfContents:
    pass


@dataclass(frozen=True)
class Break:
    starts: Literal["page", "column"]


Block: TypeAlias = (
    Heading | Prose | Code | Listed | Callout | TableBlock | FigureBlock | Divider | TableOfContents | Break
)


@dataclass(frozen=True)
class Rulebook:
    banner: Face
    blocks: tuple[Block, ...]
    credits: tuple[Block, ...]
    language: str = "en"
    byline: Words = ()
    """It goes under the banner."""

    @property
    def is_right_to_left(self) -> bool:
        """Whether its language or its first word runs that way."""
        texts = (spelt_out(block.words) for block in self.blocks if isinstance(block, Heading | Prose))
        first_letter = next((character for text in texts for character in text if character.isalpha()), "a")
        return runs_right_to_left(self.language) or bidirectional(first_letter) != "L"
