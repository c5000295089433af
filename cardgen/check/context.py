"""What the entries of `checks:` share: choosing the cards to look at, and working out expressions."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Any

from jinja2 import Undefined

from cardgen.base.assets import GameFiles
from cardgen.base.diagnostics import Problem, Report, did_you_mean, one_of
from cardgen.game.boards import Layout
from cardgen.game.model import Component, Design, Game, Where
from cardgen.game.schema import types
from cardgen.game.schema.checks import OnBoard, Picking, Selecting
from cardgen.game.values import Entries, Items, Node, Value, as_number, field_key
from cardgen.jinja.sandbox import Sandbox
from cardgen.jinja.variables import CardVariables, GameVariables
from cardgen.load.designs import table_rows

_MOST_HINTS = 20


@dataclass(frozen=True)
class CardGroup:
    """Cards that are played together, or the rows of a table."""

    title: str
    designs: tuple[Design, ...]
    decks: tuple[Component, ...] = ()

    @cached_property
    def typed(self) -> list[Design]:
        """With the cards that a count of 0 or an expansion leaves out: a check that names one is not wrong."""
        return list(dict.fromkeys([*self.designs, *(design for deck in self.decks for design in deck.designs)]))

    @cached_property
    def fields(self) -> list[str]:
        return list(dict.fromkeys(key for design in self.typed for key in design.fields))


class Hints:
    """A suggestion searches every name, so only the first few slips get one: a game full of them stays quick."""

    def __init__(self) -> None:
        self._given: dict[str, str] = {}

    def _hint(self, search: Callable[[str, Iterable[str]], str], typed: str, known: Iterable[str]) -> str:
        if typed not in self._given and len(self._given) < _MOST_HINTS:
            self._given[typed] = search(typed, known)
        return self._given.get(typed, "")

    def did_you_mean(self, typed: str, known: Iterable[str]) -> str:
        return self._hint(did_you_mean, typed, known)

    def one_of(self, typed: str, known: Iterable[str]) -> str:
        return self._hint(one_of, typed, known) or "correct it"


@dataclass(frozen=True)
class Expression:
    source: Value
    words: tuple[str, ...]
    """The names in it, as field keys."""
    evaluate: Callable[[Mapping[str, Any]], Any]


class Context:
    def __init__(self, game: Game, variables: GameVariables, report: Report) -> None:
        self.game, self.variables, self.report = game, variables, report
        self.jinja = Sandbox(GameFiles(game.folder), report)
        self._deck_of = {design: deck for deck in game.components() for design in deck.designs}

    def groups(self, entry: Selecting) -> list[CardGroup]:
        """What `in:` names; by default, each deck."""
        if "in" not in entry:
            return [CardGroup(deck.title, tuple(deck.printed), (deck,)) for deck in self.game.decks]
        return [self.group(name) for name in entry.need(Selecting.in_)]

    def group(self, name: Value) -> CardGroup:
        pattern, keyed = name.casefold(), [(deck.key.casefold(), deck) for deck in self.game.components()]
        decks = tuple(deck for key, deck in keyed if key == pattern or fnmatchcase(key, pattern))
        # A table comes before a deck of the same name, which is then usually made from it.
        if name in self.game.tables:
            rows = table_rows(self.game.tables[name])
            return CardGroup(f'table "{name}"', tuple(_as_design(row, name) for row in rows), decks)
        if decks:
            title = decks[0].title if len(decks) == 1 else f'the decks "{name}"'
            return CardGroup(title, tuple(design for deck in decks for design in deck.printed), decks)
        if name == "cards" and self.game.pool:
            return CardGroup("the pool", self.game.pool)
        known = [*(deck.key for deck in self.game.components()), *self.game.tables]
        raise Problem("unknown-deck", f'there is no deck or table "{name}"', one_of(name, known), name.origin)

    def picker(self, picker: Where, groups: list[CardGroup]) -> Where:
        """A `where:` that picks nothing would make a check that can't fail, so each of its values must occur."""
        designs = [*(design for group in groups for design in group.typed), *self.game.pool]
        picker.check(designs, "here")
        return picker

    def chosen(self, entry: Picking, groups: list[CardGroup]) -> Iterator[tuple[CardGroup, Design]]:
        picker = self.picker(entry.need(Picking.where), groups) if "where" in entry else Where({})
        return ((group, design) for group in groups for design in group.designs if picker.picks(design))

    def field(self, name: Value, groups: list[CardGroup]) -> str:
        """The name of a field that something in `groups` has."""
        keys = [key for group in groups for key in group.fields]
        if not any(field_key(name) in design.fields for group in groups for design in group.typed):
            raise Problem("unknown-field", f'nothing here has a field "{name}"', did_you_mean(name, keys), name.origin)
        return name

    def table(self, name: Value) -> Entries:
        if name not in self.game.tables:
            raise Problem("unknown-table", f'there is no table "{name}"', one_of(name, self.game.tables), name.origin)
        return types.entries(self.game.tables[name])

    def names(self, node: Node) -> list[str]:
        """A list as typed; or the names of a table's rows, a deck's cards, or with `cards` of every card."""
        if isinstance(node, Items):
            return list(types.texts(node))
        if isinstance(table := self.game.tables.get(types.text(node)), Entries):
            return list(table)
        if node == "cards":
            return list(self.variables.shared["cards"])
        return [design.name for design in self.group(types.text(node)).designs]

    def board(self, entry: OnBoard, part: str) -> tuple[Component, Layout]:
        """The one that `board:` names, which can be left out when only one board has a grid, or a track."""
        boards = {deck.key: (deck, deck.layout) for deck in self.game.boards if getattr(deck.layout, part)}
        if "board" not in entry and len(boards) == 1:
            return next(iter(boards.values()))
        name = entry.need(OnBoard.board) if boards else entry.board or ""
        if name not in boards:
            part = "grid or a network" if part == "map" else part
            message = f'there is no board "{name}" with a {part}' if name else f"no board has a {part}"
            raise Problem("unknown-deck", message, one_of(name, boards), entry.origin_of("board"))
        return boards[name]

    def card_variables(self, design: Design, group: CardGroup) -> dict[str, Any]:
        if deck := self._deck_of.get(design):
            return self.variables.of_design(deck, design)
        card = CardVariables(design, group.fields, {}, self.game.vocabulary)
        return {**self.variables.shared, **card, "card": card}

    @contextmanager
    def blaming(self, source: Value, variables: Mapping[str, Any]) -> Iterator[None]:
        """Whatever goes wrong in some Jinja becomes a Problem at the line where it was typed."""
        try:
            with self.jinja.explaining(variables, "this can't be worked out"):
                yield
        except Problem as problem:
            raise Problem("bad-rule", problem.message, problem.hint, source.origin) from problem

    def expression(self, source: Value) -> Expression:
        bare = re.sub(r"^\{\{(.*)\}\}$", r"\1", source.strip(), flags=re.DOTALL)

        with self.blaming(source, {}):
            compiled = self.jinja.compile_expression(bare, undefined_to_none=False)

        def evaluate(variables: Mapping[str, Any]) -> Any:
            with self.blaming(source, variables):
                result = compiled(variables)
                # Filters such as `select` give an iterator, which would be true even when empty.
                result = list(result) if isinstance(result, Iterator) else result
                return str(result) if isinstance(result, Undefined) else result

        names = (*re.findall(r"[^\W\d]\w*", bare), *re.findall(r"""\[\s*["']([^"']+)""", bare))
        words = tuple(dict.fromkeys(map(field_key, names)))
        return Expression(source, words, evaluate)


def _as_design(row: Mapping[str, Node], table: Value) -> Design:
    fields = {field_key(key): value for key, value in row.items() if value != ""}
    origin = next((value.origin for value in row.values()), table.origin)
    count = as_number(fields.get("count"))
    return Design(fields, count if isinstance(count, int) else 1, origin)
