"""A game's play.py, loaded, with a stand-in for each optional part that it leaves out."""

import copy
import importlib.util
import inspect
import sys
import traceback
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, TypeAlias

from cardgen.base.assets import shown
from cardgen.base.diagnostics import Origin, Problem, listing
from cardgen.base.reading import source_lines
from cardgen.game.plain import Card, Game
from cardgen.playtest import packing

State: TypeAlias = Any
Action: TypeAlias = Hashable

_REQUIRED = ("setup", "to_act", "actions", "apply", "winners")
_LONGEST = 2000
_loaded: list[str] = []


class Stuck(BaseException):
    """Raised inside a function that never returns. It is not an Exception, so that play.py can't catch it."""


class Dice(Random):
    """The one `rng` of a game. A state that keeps it keeps no future rolls, since it is seeded before each move."""

    def seed(self, a: Any = None, version: int = 2) -> None:
        super().seed(a, version)
        self._last_seed = a

    @property
    def has_been_rolled(self) -> bool:
        """Since it was last seeded."""
        return self.getstate() != Random(self._last_seed).getstate()

    def __deepcopy__(self, memo: object) -> "Dice":
        return self


def import_play(path: Path) -> ModuleType:
    """It may import the modules beside it. Those of the last game make way, since they may have the same names."""
    for name in _loaded:
        sys.modules.pop(name, None)
    folder = str(path.resolve().parent)
    before = set(sys.modules)
    spec = importlib.util.spec_from_file_location("play", path.resolve())
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    sys.modules["play"] = module
    sys.path.insert(0, folder)
    was_quiet = sys.dont_write_bytecode
    sys.dont_write_bytecode = True
    try:
        spec.loader.exec_module(module)
    finally:
        sys.dont_write_bytecode = was_quiet
        sys.path.remove(folder)
        new = set(sys.modules) - before
        _loaded[:] = [name for name in new if str(getattr(sys.modules[name], "__file__", "")).startswith(folder)]
    return module


class Program:
    def __init__(self, path: Path, game: Game) -> None:
        self.path = path
        self.game = game
        self.rng = Dice(0)
        self.steps = 0
        """The moves made so far, real or imagined."""
        with self.explaining():
            self.module = import_play(path)
        self._check_required()
        self.players: Sequence[int] = self.module.PLAYERS
        self.options: dict[str, Any] = self._setting("OPTIONS", {}, Mapping, "names with their defaults")
        self.scripts: dict[str, Callable[..., Action]] = self._setting("BOTS", {}, Mapping, "names with functions")
        self.longest: int = self._setting("LONGEST", _LONGEST, int, "a number of moves")
        self.effort: int | None = self._setting("EFFORT", None, int | None, "a number of moves")
        self.default_bot: str = self._setting("BOT", "", str, "the name of a bot")
        self.to_act: Callable[[State], Sequence[int]] = self.module.to_act
        self.winners: Callable[[State], Sequence[int]] = self.module.winners
        self.score = self.optional("score")
        self.resample = self.optional("resample")
        self.copy: Callable[[State], State] = self._own_copy() or self._general_copy
        self._own_key = self.optional("position_key")
        self._can_pack = True
        self._shared = {id(part): part for part in _unchanging_parts(game)}
        packing.share([self.rng, *self._shared.values()])
        self._card_names = {card.name for deck in game.decks.values() for card in deck.cards}

    def _check_required(self) -> None:
        if missing := [name for name in _REQUIRED if not callable(getattr(self.module, name, None))]:
            hint = "`cardgen new DIR --play` writes one to start from"
            raise Problem("play-error", f"play.py has no function called {listing(missing, 'or')}", hint, self.origin())
        players = getattr(self.module, "PLAYERS", ())
        if not isinstance(players, Sequence) or not players or not all(map(_is_count, players)):
            raise self.mistake("PLAYERS", "must list the numbers of players, as in PLAYERS = [2, 3, 4]")

    def optional(self, name: str) -> Callable[..., Any] | None:
        found = getattr(self.module, name, None)
        return found if callable(found) and not isinstance(found, type) else None

    def _setting(self, name: str, default: Any, kind: Any, what: str) -> Any:
        value = getattr(self.module, name, default)
        if not isinstance(value, kind):
            raise self.mistake(name, f"must be {what}")
        return value

    def _own_copy(self) -> Callable[[State], State] | None:
        """`import copy` and `from copy import copy` are not play.py's own way to copy a state."""
        found = getattr(self.module, "copy", None)
        return found if inspect.isfunction(found) and found is not copy.copy else None

    def _general_copy(self, state: State) -> State:
        if self._can_pack:
            try:
                return packing.unpacked(packing.packed(state))
            except packing.Unpackable:
                self._can_pack = False
        return copy.deepcopy(state, self._shared.copy())

    def key(self, state: State) -> Hashable:
        """States with the same key are the same position. It raises Unpackable if there is none."""
        key: Hashable = (self._own_key or packing.packed)(state)
        return key

    def setup(self, players: int, options: Mapping[str, Any]) -> State:
        state = self.module.setup(self.game, players, dict(options), self.rng)
        if state is None:
            raise self.mistake("setup", "returned nothing, and must return the state")
        return state

    def actions(self, state: State, seat: int) -> list[Action]:
        actions = self.module.actions(state, seat)
        if type(actions) is not list:
            if not isinstance(actions, Iterable) or isinstance(actions, str):
                raise self.mistake("actions", f"returned {actions!r}, and must return a list")
            actions = list(actions)
        if not actions:
            hint = "give it one, such as a pass, or leave the seat out of to_act"
            raise self.mistake("actions", f"gave no legal action for seat {seat}, which is to act", hint)
        return actions

    def apply(self, state: State, choices: dict[int, Action]) -> None:
        self.steps += 1
        self.module.apply(state, choices, self.rng)

    def after(self, state: State, choices: dict[int, Action]) -> State:
        other = self.copy(state)
        self.apply(other, choices)
        return other

    def imagined(self, state: State, seat: int) -> State:
        """A state that, for all that this seat can see, may be the real one."""
        other = self.copy(state)
        if other is state or other is None:
            raise self.mistake("copy", "must return a new state")
        returned = self.resample(other, seat, self.rng) if self.resample else None
        if returned is not None and returned is not other:
            raise self.mistake("resample", "returned a new state, and must change the one that it is given")
        return other

    def played(self, state: State, seat: int, action: Action) -> Iterable[str]:
        if own := self.optional("played"):
            return [card_name(card) for card in own(state, seat, action)]
        parts = map(card_name, action if isinstance(action, tuple) else (action,))
        return [name for name in parts if name in self._card_names]

    def origin(self, name: str = "") -> Origin:
        """Where a function or a setting is written."""
        if not name:
            return Origin(shown(self.path))
        if code := getattr(getattr(self.module, name, None), "__code__", None):
            return Origin(shown(Path(code.co_filename)), code.co_firstlineno)
        for number, line in enumerate(source_lines(str(self.path)), 1):
            if line.startswith(name):
                return Origin(shown(self.path), number)
        return Origin(shown(self.path))

    def mistake(self, name: str, message: str, hint: str = "") -> Problem:
        return Problem("play-error", f"{name} {message}", hint, self.origin(name))

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Whatever play.py raises becomes a Problem, at the last of the game's own lines that ran."""
        try:
            yield
        except Problem:
            raise
        except SyntaxError as error:
            origin = self._last_own_line([(error.filename or "", error.lineno)])
            raise Problem("play-error", f"Python can't read this: {error.msg}", "", origin) from error
        except (Exception, SystemExit, Stuck) as error:
            frames = traceback.extract_tb(error.__traceback__)
            origin = self._last_own_line([(frame.filename, frame.lineno) for frame in frames])
            if isinstance(error, Stuck):
                raise Problem("play-stuck", "this never returns", "", origin) from error
            raise Problem("play-error", f"{type(error).__name__}: {error}", "", origin) from error

    def _last_own_line(self, places: list[tuple[str, int | None]]) -> Origin:
        folder = self.path.resolve().parent
        for file, line in reversed(places):
            # A virtual environment may be in the game's folder too.
            if folder in Path(file).parents and "site-packages" not in file:
                return Origin(shown(Path(file)), line or 0)
        return Origin(shown(self.path))


def _unchanging_parts(game: Game) -> list[object]:
    """A copy of a state refers to these, and does not copy them."""
    decks = [*game.decks.values(), *game.tokens.values(), *game.boards.values()]
    cards = [card for deck in decks for card in deck.cards]
    spaces = [space for deck in decks for space in deck.spaces.values()]
    return [game, game.tables, *decks, *cards, *spaces]


def _is_count(number: object) -> bool:
    return isinstance(number, int) and number > 0


def card_name(card: object) -> str:
    return card.name if isinstance(card, Card) else str(card)
