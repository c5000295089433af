"""A loaded game. Cards, tokens and boards are all Designs: data that a template draws at a size."""

import dataclasses
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Literal

from cardgen.boards import Layout
from cardgen.diagnostics import Origin
from cardgen.icons import Icon
from cardgen.solids import Workshop
from cardgen.units import Size
from cardgen.values import Entries, Node, Value, field_key

STANDARD_FIELDS = ("name", "count", "type", "cost", "art", "text", "flavor", "color", "id", "template", "back")

Kind = Literal["card", "token", "board"]
Shape = Literal["square", "round", "hex", "standee"]


@dataclass(frozen=True, eq=False)
class Design:
    fields: Mapping[str, Node]
    """By `field_key`. A blank field is the same as an absent one."""
    count: int
    origin: Origin
    last_line: int

    def text(self, key: str) -> str:
        value = self.fields.get(field_key(key))
        return value if isinstance(value, Value) else ""

    @property
    def name(self) -> str:
        return self.text("name") or self.text("id") or f"line {self.origin.line}"

    def origin_of(self, key: str) -> Origin:
        return self.fields[field_key(key)].origin if field_key(key) in self.fields else self.origin

    def spans(self, origin: Origin) -> bool:
        """Whether `origin` lies in what was typed for this design."""
        own_lines = origin.file == self.origin.file and self.origin.line <= origin.line <= self.last_line
        return own_lines or any(value.origin == origin for value in self.fields.values())


@dataclass(frozen=True)
class Amount:
    """An exact number, or a range such as 20 to 30."""

    least: int
    most: int | None
    origin: Origin

    def holds(self, number: int) -> bool:
        return self.least <= number and (self.most is None or number <= self.most)

    def __str__(self) -> str:
        if self.most is None:
            return f"{self.least} or more"
        return str(self.least) if self.least == self.most else f"{self.least} to {self.most}"


@dataclass(frozen=True)
class Expect:
    total: Amount | None = None
    subtotals: Mapping[str, Mapping[str, Amount]] = field(default_factory=dict)


@dataclass(frozen=True)
class Where:
    """Picks the designs whose fields each have one of the given values. With no fields, it picks all."""

    values: Mapping[str, tuple[Value, ...]]

    def picks(self, design: Design) -> bool:
        return all(
            design.text(key).casefold() in (value.casefold() for value in wanted) for key, wanted in self.values.items()
        )


@dataclass(frozen=True)
class Costs:
    origin: Origin
    field: str = "cost"
    required: Where | None = None
    min: int = 0
    max: int | None = None
    allow: tuple[Value, ...] = ()
    denominations: tuple[int, ...] = ()
    money: str = ""
    """The field that says what a money card is worth."""
    modifiers: Mapping[str, Fraction] = dataclasses.field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Deck:
    """Designs that share a size and templates: a deck of cards, a set of tokens, or a board."""

    kind: Kind
    key: str
    name: str
    origin: Origin
    size: Size
    template: Value
    back: Value | None
    designs: tuple[Design, ...]
    labels: Mapping[str, str]
    """Every field that any design has, with its name as typed."""
    expect: Expect = Expect()
    costs: Costs | None = None
    shape: Shape = "square"
    layout: Layout | None = None
    stock: str = ""
    source: Value | None = None
    """The table or sheet that its cards came from."""
    hand: int = 5
    draw: int = 1

    @property
    def printed(self) -> list[Design]:
        return [design for design in self.designs if design.count]

    @property
    def copies(self) -> int:
        return sum(design.count for design in self.designs)

    @property
    def title(self) -> str:
        """How a message names it."""
        noun = {"card": "deck", "token": "token set", "board": "board"}[self.kind]
        return f'{noun} "{self.key}"'


@dataclass(frozen=True)
class Acceptance:
    code: str
    about: str
    reason: str
    origin: Origin


@dataclass(frozen=True)
class Style:
    """The look of the general templates and the rulebook."""

    font: Value
    heading_font: Value
    color: Value
    banner: Value


@dataclass(frozen=True, eq=False)
class Game:
    name: str
    slug: str
    """The name of its folder in the output."""
    folder: Path
    origin: Origin
    style: Style
    tables: Entries
    decks: tuple[Deck, ...]
    tokens: tuple[Deck, ...] = ()
    boards: tuple[Deck, ...] = ()
    pool: tuple[Design, ...] = ()
    icons: Mapping[str, Icon] = field(default_factory=dict)
    symbols: Mapping[str, Icon] = field(default_factory=dict)
    """Literal tokens, such as `:gold:`, that stand for an icon in text."""
    paper: Size | None = None
    rules: Path | None = None
    has_revision_marks: bool = False
    also_needed: tuple[Value, ...] = ()
    workshop: Workshop = Workshop()
    checks: tuple[Node, ...] = ()
    accepted: tuple[Acceptance, ...] = ()

    def components(self) -> Iterator[Deck]:
        yield from (*self.decks, *self.boards, *self.tokens)
