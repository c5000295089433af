"""A loaded game. Cards, tokens and boards are all Designs: data that a template draws at a size."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple, Self

from cardgen.base.diagnostics import Origin, Problem, did_you_mean
from cardgen.base.geometry import (
    Matrix,
    Outline,
    Point,
    Rect,
    Route,
    depth_in,
    rounded,
    scaling,
    token_outline,
    transformed,
)
from cardgen.base.units import SAFE_MARGIN, Size
from cardgen.game.boards import Layout
from cardgen.game.cartons import Carton
from cardgen.game.edition import Edition
from cardgen.game.icons import Icon
from cardgen.game.solids import Workshop
from cardgen.game.values import Entries, Node, Value, field_key
from cardgen.game.vocabulary import Keyword, Vocabulary

STANDARD_FIELDS = {
    "name": "What the design is called.",
    "count": "Its copies: blank is 1, and 0 leaves it out.",
    "type": "Its type, which gives it a colour on the general card.",
    "cost": "What it costs.",
    "art": "An icon's name, or a picture file.",
    "text": "Its rules, in card markup.",
    "flavor": "A line of colour, set in italics.",
    "color": "A colour's name, or hex in quotes.",
    "id": "Tells apart cards of one name, and follows a card through a change of name.",
    "template": "A template or a picture, in place of its deck's.",
    "back": "A template or a picture for its back, in place of its deck's, or `same` or `none`.",
}

Shape = Literal["square", "round", "hex", "standee"]


class Kind(NamedTuple):
    name: str
    group: str
    """What a component of this kind is called."""
    safe_margin: float
    corner: float = 0


CARD = Kind("card", "deck", SAFE_MARGIN, corner=3)
TOKEN = Kind("token", "token set", 1)
BOARD = Kind("board", "board", 0)
DIE = Kind("die", "die", 1)
DIVIDER = Kind("divider", "divider set", 1)
BOX = Kind("box", "box", 0)
FIGURE = Kind("figure", "figure", 0)
"""A picture that is never cut out: a banner, or an illustration in the rulebook."""
BANNER = Size(180, 60)
SECTIONS = {"card": "decks", "token": "tokens", "board": "boards", "die": "dice", "divider": "dividers", "box": "boxes"}
"""Where each kind of component is in a game file."""


def listed_as(key: str, kind: str) -> str:
    """In a list of things to print. A box or a set of dividers often has the key of its deck."""
    return f"{key} {kind}" if kind in (BOX.name, DIVIDER.name) else key


class Key(NamedTuple):
    """Which design this is. It outlasts any edit but one to its `id`, or to its name if it has no `id`."""

    kind: str = ""
    component: str = ""
    handle: str = ""
    repeat: int = 1
    """Counts the designs of a component that have the same handle."""

    def __str__(self) -> str:
        return "/".join(map(str, self))


def handle_of(fields: Mapping[str, object]) -> str:
    return str(fields.get("id") or fields.get("name") or "").casefold()


class FieldsWithHeaders(dict[str, Node]):
    """The fields of a row, which can also be looked up by the headers that were taken for standard fields."""

    headers: Mapping[str, str] = {}

    def __missing__(self, key: str) -> Node:
        if key not in self.headers:
            raise KeyError(key)
        return self[self.headers[key]]

    def __contains__(self, key: object) -> bool:
        return super().__contains__(self.headers.get(str(key), key))

    def get(self, key: str, default: Any = None) -> Any:
        return super().get(self.headers.get(key, key), default)


@dataclass(frozen=True, eq=False)
class Design:
    fields: Mapping[str, Node]
    """By `field_key`. A blank field is the same as an absent one."""
    count: int
    origin: Origin
    """All that was typed for it: its block of YAML, or its row."""
    key: Key = Key()
    tab: Rect | None = None
    cut: Outline = ()
    """A divider has its own tab, and so its own outline."""
    rows: tuple[Origin, ...] = ()
    """Those that `each:` combined to make it."""
    listed_at: Origin | None = None
    """For a card of the pool: its name in its deck's `list`."""

    def text(self, key: str) -> str:
        value = self.fields.get(field_key(key))
        return value if isinstance(value, Value) else ""

    @property
    def name(self) -> str:
        return self.text("name") or self.text("id") or f"line {self.origin.line}"

    def answers_to(self, name: str) -> bool:
        return name.casefold() in (self.key.handle, self.name.casefold())

    def origin_of(self, key: str) -> Origin:
        return self.fields[field_key(key)].origin if field_key(key) in self.fields else self.origin

    def inherits(self, key: str) -> bool:
        """Whether the field was typed elsewhere: among the defaults, in a table's row, or under a YAML anchor."""
        return not self.origin.holds(self.origin_of(key))

    def involves(self, origin: Origin) -> bool:
        return self.origin.holds(origin) or any(value.origin.holds(origin) for value in self.fields.values())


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

    def check(self, designs: Sequence[Design], place: str) -> None:
        """Each of its values must occur, or it would pick nothing in silence."""
        for key, wanted in self.values.items():
            present = {design.text(key).casefold(): design.text(key) for design in designs if key in design.fields}
            for value in wanted:
                if not present:
                    hint = did_you_mean(key, dict.fromkeys(key for design in designs for key in design.fields))
                    raise Problem("unknown-field", f'no card {place} has a field "{key}"', hint, value.origin)
                if value and value.casefold() not in present:
                    hint = did_you_mean(value, present.values())
                    raise Problem("unknown-value", f'no card {place} has {key} "{value}"', hint, value.origin)


@dataclass(frozen=True)
class Costs:
    origin: Origin
    field: str
    required: Where | None
    min: int
    max: int | None
    allow: tuple[Value, ...]
    denominations: tuple[int, ...]
    money: str
    """The field that says what a money card is worth."""
    modifiers: Mapping[str, Fraction]


@dataclass(frozen=True)
class DesignSource:
    """What is known of the tables or sheets that a component's designs came from. Typed designs have an empty one."""

    titles: tuple[Value, ...] = ()
    headers: tuple[tuple[str, Value], ...] = ()
    """Each column's field, and its header."""
    hidden: frozenset[str] = frozenset()
    """The fields whose columns are hidden in their spreadsheet."""
    replaced: frozenset[str] = frozenset()
    """Columns that would have been taken for a standard field, had `columns:` not named another."""
    picked_by: tuple[str, ...] = ()
    """The fields that `where:` looks at."""
    left_out: Mapping[str, int] = field(default_factory=dict)
    """How many rows are not cards, by the reason: hidden, struck-through, total and so on."""


@dataclass(frozen=True, eq=False)
class Component:
    """Designs that share a size, an outline and templates. Each kind is a subclass, with what only that kind has."""

    kind: ClassVar[Kind]
    key: str
    name: str
    origin: Origin
    size: Size
    template: Value
    back: Value | None
    designs: tuple[Design, ...]
    labels: Mapping[str, str]
    """Every field that any design has, with its name as typed."""
    source: DesignSource = DesignSource()
    defaults: Mapping[str, Node] = field(default_factory=dict)
    expect: Expect = Expect()
    stock: str = ""
    first_key: str = ""
    """The key that it had before any rename."""
    has_own_name: bool = False
    """Whether its name was typed, and is not made from its key."""
    show: tuple[str, ...] | None = None
    """The fields that its `show:` lists."""
    unprinted: frozenset[str] = frozenset()
    """Fields that are there for another reason than to be shown: translations, and what picks or was replaced."""
    backs_follow_columns: bool = False
    """Whether a design with fields such as `back_text`, and no `back`, is printed as if it had `back: same`."""
    elsewhere: frozenset[Design] = frozenset()
    """Those of its designs that are sold in another product: in an expansion, or from one, in the base game."""

    @property
    def own(self) -> list[Design]:
        return [design for design in self.designs if design not in self.elsewhere]

    @property
    def printed(self) -> list[Design]:
        return [design for design in self.own if design.count]

    @property
    def copies(self) -> int:
        return sum(design.count for design in self.own)

    @property
    def things(self) -> int:
        """How many lie on the table."""
        return self.copies

    @property
    def title(self) -> str:
        """How a message names it."""
        return f'{self.kind.group} "{self.key}"'

    @property
    def listed_as(self) -> str:
        return listed_as(self.key, self.kind.name)

    @property
    def listed_name(self) -> str:
        """For a menu or a list."""
        return self.name

    def field_called(self, name: str) -> str:
        """A column answers to its header, as well as to the field that it was taken for."""
        key = field_key(name)
        if key in self.labels:
            return key
        return next((own for own, label in self.labels.items() if field_key(label).rstrip(".:") == key), key)

    @property
    def shape(self) -> Shape:
        """Only a token can be anything but square."""
        return "square"

    @property
    def cut(self) -> Outline:
        """Only a token can have an outline of the designer's own."""
        return ()

    @property
    def turned_over(self) -> Self:
        """As it is seen from behind."""
        return self

    def outline(self, scale: float = 1, design: Design | None = None, side: str = "front") -> Outline:
        """As it lies on the table, with a card's corners rounded."""
        box = Rect(0, 0, self.size.width * scale, self.size.height * scale)
        if cut := (design and design.cut) or self.cut:
            return transformed(cut, Matrix(-scale, 0, 0, scale, box.width) if side == "back" else scaling(scale))
        return rounded(box, self.kind.corner * scale) if self.kind.corner else token_outline(self.shape, box)

    def room(self, point: Point) -> float:
        """How far inside the cut a point is."""
        width, height = self.size
        x, y = self._from_centre(point)
        return min(width / 2 - x, height / 2 - y)

    def _from_centre(self, point: Point) -> Point:
        x, y = point
        return abs(x - self.size.width / 2), abs(y - self.size.height / 2)


@dataclass(frozen=True, eq=False)
class CardDeck(Component):
    kind = CARD
    costs: Costs | None = None
    hand: int = 0
    draw: int = 0


@dataclass(frozen=True, eq=False)
class TokenSet(Component):
    kind = TOKEN
    shape: Shape = "square"
    cut: Outline = ()

    @cached_property
    def turned_over(self) -> Self:
        return replace(self, cut=self.outline(side="back")) if self.cut else self

    @cached_property
    def _rim(self) -> list[Point]:
        return Route(self.cut, steps=6).points

    @cached_property
    def inner(self) -> Rect:
        """The largest box, much as wide as it is high, that lies well inside the cut."""
        width, height = self.size
        points = ((width * across / 20, height * down / 20) for across in range(1, 20) for down in range(1, 20))
        centre = width / 2, height / 2
        x, y = max(points, key=lambda point: (round(self.room(point), 1), -math.dist(point, centre)))
        half = max(self.room((x, y)) - self.kind.safe_margin, 0.5) * 0.72
        return Rect(x - half, y - half, 2 * half, 2 * half)

    def room(self, point: Point) -> float:
        if self.cut:
            return depth_in(self._rim, point)
        x, y = self._from_centre(point)
        if self.shape == "round":
            return self.size.width / 2 - math.hypot(x, y)
        if self.shape == "hex":
            return self.size.width / 2 - max(x, x / 2 + y * math.sqrt(3) / 2)
        return super().room(point)


@dataclass(frozen=True, eq=False)
class Board(Component):
    kind = BOARD
    layout: Layout = Layout()


@dataclass(frozen=True, eq=False)
class Die(Component):
    """Its designs are its faces, each with a copy for every side of every such die that shows it."""

    kind = DIE
    count: int = 1
    sticker: float = 0

    @property
    def things(self) -> int:
        return self.count if self.own else 0


class DividerSet(Component):
    """Each of its designs has a tab, and so an outline, of its own."""

    kind = DIVIDER


@dataclass(frozen=True, eq=False, kw_only=True)
class GameBox(Component):
    """A tuck box, a lid or a base."""

    kind = BOX
    carton: Carton
    """What it is folded from."""

    @property
    def is_half(self) -> bool:
        return self.carton.form != "tuck"

    @property
    def listed_name(self) -> str:
        return f"{self.name} {self.carton.form}" if self.is_half else self.name


class Figure(Component):
    """One picture, drawn by a template that has the game's data and no card's."""

    kind = FIGURE


def layout_of(component: Component) -> Layout:
    """A board's cells, slots and zones. Any other kind has none."""
    return component.layout if isinstance(component, Board) else Layout()


def figure(name: str, template: Value, size: Size) -> Figure:
    design = Design({"name": Value(Path(template).name, template.origin)}, 1, template.origin)
    return Figure("figure", name, template.origin, size, template, None, (design,), {})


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
    banner: Value | None
    numbered: str = ""
    """Blank, `yes` or `copies`."""


class Imprint(NamedTuple):
    """Who made a game, which version it is, and on what terms. Any of them may be blank."""

    authors: tuple[str, ...] = ()
    version: str = ""
    copyright: str = ""


class SourceLink(NamedTuple):
    address: Value
    source: Value


class BookFormat(NamedTuple):
    paper: Size | None = None
    columns: int | None = None


class Document(NamedTuple):
    """Markdown that is set as the rulebook is."""

    file_name: str
    """Of its PDF."""
    path: Path


@dataclass(frozen=True, eq=False)
class Expansion:
    key: Value
    name: str
    folder: str
    """Its name in the game's output folder."""
    designs: frozenset[Design]
    rules: Path | None = None
    documents: tuple[Document, ...] = ()
    also_needed: tuple[Value, ...] = ()

    def has(self, design: Design) -> bool:
        return design in self.designs


@dataclass(frozen=True, eq=False)
class Game:
    name: str
    slug: str
    """The name of its folder in the output."""
    folder: Path
    origin: Origin
    style: Style
    tables: Entries
    decks: tuple[CardDeck, ...]
    imprint: Imprint = Imprint()
    tokens: tuple[TokenSet, ...] = ()
    boards: tuple[Board, ...] = ()
    dice: tuple[Die, ...] = ()
    dividers: tuple[DividerSet, ...] = ()
    boxes: tuple[GameBox, ...] = ()
    pool: tuple[Design, ...] = ()
    icons: Mapping[str, Icon] = field(default_factory=dict)
    symbols: Mapping[str, Icon] = field(default_factory=dict)
    """Literal tokens, such as `:gold:`, that stand for an icon in text."""
    keywords: tuple[Keyword, ...] = ()
    language: str = "en"
    languages: tuple[Value, ...] = ()
    """Those of its other editions."""
    edition: Edition = field(default_factory=Edition)
    original: "Game | None" = None
    """If this is a translation: the game in its own language."""
    type_colors: Mapping[str, str] = field(default_factory=dict)
    """Those that its types were printed in."""
    links: tuple[SourceLink, ...] = ()
    encodings: Mapping[str, str] = field(default_factory=dict)
    """Of the files that have been given one."""
    paper: Size | None = None
    rules: Path | None = None
    rulebook: BookFormat = BookFormat()
    documents: tuple[Document, ...] = ()
    expansions: tuple[Expansion, ...] = ()
    whole: "Game | None" = None
    """If this is the base game or an expansion: the game as it is typed, with all of them."""
    expansion: Expansion | None = None
    """The one that this is."""
    base: "Game | None" = None
    """If this is an expansion by itself: the base game, whose cards it may name and show."""
    has_revision_marks: bool = False
    also_needed: tuple[Value, ...] = ()
    workshop: Workshop = Workshop()
    checks: tuple[Node, ...] = ()
    accepted: tuple[Acceptance, ...] = ()

    def components(self) -> Iterator[Component]:
        yield from (*self.decks, *self.boards, *self.tokens, *self.dice, *self.dividers, *self.boxes)

    def with_each_component(self, changed: Callable[[Any], Any]) -> "Game":
        """`changed` gives a component of the kind that it is given."""
        return replace(
            self,
            decks=tuple(map(changed, self.decks)),
            tokens=tuple(map(changed, self.tokens)),
            boards=tuple(map(changed, self.boards)),
            dice=tuple(map(changed, self.dice)),
            dividers=tuple(map(changed, self.dividers)),
            boxes=tuple(map(changed, self.boxes)),
        )

    def known_components(self) -> Iterator[Component]:
        """Those whose own designs can be named here. The base game knows nothing of its expansions."""
        yield from self.components()
        if self.base:
            yield from self.base.components()

    @property
    def title(self) -> str:
        """For captions and the names of files."""
        return f"{self.name}: {self.expansion.name}" if self.expansion else self.name

    def markdown_files(self) -> list[Path]:
        """Its rulebook and its documents. A game as it is typed has those of its expansions too."""
        owners: list[Game | Expansion] = [self] if self.whole else [self, *self.expansions]
        paths = (path for owner in owners for path in (owner.rules, *(each.path for each in owner.documents)))
        return list(dict.fromkeys(filter(None, paths)))

    @cached_property
    def vocabulary(self) -> Vocabulary:
        printed = [design for each in self.known_components() if each.kind != BOX for design in each.printed]
        names = {design.text(key).casefold(): design.name for key in ("name", "id") for design in reversed(printed)}
        return Vocabulary(
            self.icons,
            self.symbols,
            self.keywords,
            {key: str(self.edition.of(name, True)) for key, name in names.items() if key},
            self.edition,
        )
