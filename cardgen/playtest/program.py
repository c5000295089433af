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

State: TypeAlias = Any
Action: TypeAlias = Hashable

_REQUIRED = ("setup", "to_act", "actions", "apply", "winners")
_LONGEST = 2000
_loaded: list[str] = []


class Stuck(BaseException):
    """Raised inside a function that never returns. It is not an Exception, so that play.py can't catch it."""


class Dice(Random):
    """The one `rng` of a game. A state that keeps it keeps no future rolls, since it is seeded before each move."""

    def __deepcopy__(self, memo: object) -> "Dice":
        return self


def import_play(path: Path) -> ModuleType:
    """It may import the modules beside it. Those of the last game make way, since they may have the same names."""
    folder, before = str(path.resolve().parent), set(sys.modules).difference(_loaded)
    for name in _loaded:
        sys.modules.pop(name, None)
    spec = importlib.util.spec_from_file_location("play", path.resolve())
    assert spec and spec.loader
    module = sys.modules["play"] = importlib.util.module_from_spec(spec)
    sys.path.insert(0, folder)
    was_quiet, sys.dont_write_bytecode = sys.dont_write_bytecode, True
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
        self.path, self.game, self.rng, self.steps = path, game, Dice(0), 0
        with self.explaining():
            self.module = module = import_play(path)
        if missing := [name for name in _REQUIRED if not callable(getattr(module, name, None))]:
            hint = "`cardgen new DIR --play` writes one to start from"
            raise Problem("play-error", f"play.py has no function called {listing(missing, 'or')}", hint, self.origin())
        self.players: Sequence[int] = getattr(module, "PLAYERS", ())
        if not (isinstance(self.players, Sequence) and self.players and all(_counts(n) for n in self.players)):
            raise self.mistake("PLAYERS", "must list the numbers of players, as in PLAYERS = [2, 3, 4]")
        self.options: dict[str, Any] = self._setting("OPTIONS", {}, Mapping, "names with their defaults")
        self.scripts: dict[str, Callable[..., Action]] = self._setting("BOTS", {}, Mapping, "names with functions")
        self.longest: int = self._setting("LONGEST", _LONGEST, int, "a number of moves")
        self.effort: int | None = self._setting("EFFORT", None, int | None, "a number of moves")
        self.default_bot: str = self._setting("BOT", "", str, "the name of a bot")
        self.to_act: Callable[[State], Sequence[int]] = module.to_act
        self.winners: Callable[[State], Sequence[int]] = module.winners
        self.copy: Callable[[State], State] = getattr(module, "copy", None) or self._copy
        # `import copy` and `from copy import copy` are not play.py's own way to copy a state.
        if not inspect.isfunction(self.copy) or self.copy is copy.copy:
            self.copy = self._copy
        self.score, self.resample = self.optional("score"), self.optional("resample")
        decks = [*game.decks.values(), *game.tokens.values(), *game.boards.values()]
        cards = [card for deck in decks for card in deck.cards]
        spaces = [space for deck in decks for space in deck.spaces.values()]
        self._shared = {id(each): each for each in (game, game.tables, *decks, *cards, *spaces)}
        self._names = {card.name for deck in game.decks.values() for card in deck.cards}

    def optional(self, name: str) -> Callable[..., Any] | None:
        found = getattr(self.module, name, None)
        return found if callable(found) and not isinstance(found, type) else None

    def _setting(self, name: str, default: Any, kind: Any, what: str) -> Any:
        if not isinstance(value := getattr(self.module, name, default), kind):
            raise self.mistake(name, f"must be {what}")
        return value

    def _copy(self, state: State) -> State:
        return copy.deepcopy(state, self._shared.copy())

    def setup(self, players: int, options: Mapping[str, Any]) -> State:
        if (state := self.module.setup(self.game, players, dict(options), self.rng)) is None:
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

    def imagined(self, state: State, seat: int) -> State:
        """A state that, for all that this seat can see, may be the real one."""
        if (other := self.copy(state)) is state or other is None:
            raise self.mistake("copy", "must return a new state")
        if self.resample and (returned := self.resample(other, seat, self.rng)) is not None and returned is not other:
            raise self.mistake("resample", "returned a new state, and must change the one that it is given")
        return other

    def played(self, state: State, seat: int, action: Action) -> Iterable[str]:
        if own := self.optional("played"):
            return [card_name(card) for card in own(state, seat, action)]
        parts = map(card_name, action if isinstance(action, tuple) else (action,))
        return [name for name in parts if name in self._names]

    def origin(self, name: str = "") -> Origin:
        if code := getattr(getattr(self.module, name, None) if name else None, "__code__", None):
            return Origin(shown(Path(code.co_filename)), code.co_firstlineno)
        lines = enumerate(source_lines(str(self.path)), 1)
        return Origin(shown(self.path), next((number for number, line in lines if name and line.startswith(name)), 0))

    def mistake(self, name: str, message: str, hint: str = "") -> Problem:
        return Problem("play-error", f"{name} {message}", hint, self.origin(name))

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Whatever play.py raises becomes a Problem, at the last of the game's own lines that ran."""
        try:
            yield
        except Problem:
            raise
        except (Exception, SystemExit, Stuck) as error:
            folder, message = self.path.resolve().parent, f"{type(error).__name__}: {error}"
            places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
            if isinstance(error, SyntaxError):
                places, message = [(error.filename or "", error.lineno)], f"Python can't read this: {error.msg}"
            elif isinstance(error, Stuck):
                message = "this never returns"
            # A virtual environment may be in the game's folder too.
            own = [
                (file, line) for file, line in places if folder in Path(file).parents and "site-packages" not in file
            ]
            origin = Origin(shown(Path(own[-1][0])), own[-1][1] or 0) if own else Origin(shown(self.path))
            raise Problem("play-stuck" if isinstance(error, Stuck) else "play-error", message, "", origin) from error


def _counts(number: object) -> bool:
    return isinstance(number, int) and number > 0


def card_name(card: object) -> str:
    return card.name if isinstance(card, Card) else str(card)
