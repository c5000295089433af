"""Plays one game, holds play.py to its interface, and keeps the record."""

import random
import zlib
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from cardgen.playtest.bots import RANDOM, bot_named
from cardgen.playtest.judging import Traits
from cardgen.playtest.program import Action, Program, State, card_name

_COPY_TRIED_EVERY = 32
_MOVES_TO_TRY_A_COPY = 4


@dataclass(frozen=True)
class Lineup:
    """Who plays in each seat, and by what rules."""

    bots: tuple[str, ...]
    options: Mapping[str, Any]
    without: tuple[str, ...] = ()


@dataclass
class PlayedGame:
    seed: int
    bots: tuple[str, ...]
    is_finished: bool = False
    winners: tuple[int, ...] = ()
    roles: tuple[str, ...] = ()
    turns: int = 0
    idle_turns: int = 0
    moves: int = 0
    choices: Counter[str] = field(default_factory=Counter)
    """The times that each bot had more than one action."""
    fingerprint: int = 0
    """Of all the moves. It is left at 0 in a game of chance."""
    played: Counter[str] = field(default_factory=Counter)
    held: set[tuple[int, str]] = field(default_factory=set)
    facts: dict[str, float] = field(default_factory=dict)
    replay: list[str] = field(default_factory=list)


class Referee:
    def __init__(self, program: Program, lineup: Lineup, traits: Traits, seed: int, narrates: bool = False) -> None:
        self.program = program
        self.lineup = lineup
        self.traits = traits
        self.narrates = narrates
        self.record = PlayedGame(seed, lineup.bots)
        self.players = len(lineup.bots)
        # The game and the bots each have their own luck, so that the deal is the same whoever plays.
        self._game_luck = Random(f"fate {seed}")
        self._bots_luck = Random(f"bots {seed}")
        self._bots = [bot_named(name) for name in lineup.bots]
        self._turn: object = object()
        self._is_turn_idle = False
        # A play.py may use the module itself, and not `rng`.
        random.seed(seed)

    def play(self, watch: Callable[[State], None] | None = None) -> PlayedGame:
        """`watch` is shown the state before each move, and at the end."""
        program = self.program
        record = self.record
        program.rng.seed(self._game_luck.random())
        state = program.setup(self.players, self.lineup.options)
        while True:
            if watch:
                watch(state)
            self._note_hands(state)
            seats = self._seats("to_act", program.to_act(state))
            if not seats:
                record.is_finished = True
                record.winners = self._seats("winners", program.winners(state))
            if not seats or record.moves >= program.longest:
                break
            self._move(state, seats)
        self._note_ending(state)
        return record

    def _move(self, state: State, seats: tuple[int, ...]) -> None:
        offered = {seat: self._actions(state, seat) for seat in seats}
        choices = {seat: self._choice(state, seat, actions) for seat, actions in offered.items()}
        self._note_turn(state)
        for seat, action in choices.items():
            self._note_action(state, seat, action, offered[seat])
        self.program.rng.seed(self._game_luck.random())
        self.program.apply(state, choices)
        self.record.moves += 1

    def _seats(self, function: str, given: Any) -> tuple[int, ...]:
        seats = tuple(given) if isinstance(given, Iterable) else (None,)
        if not all(isinstance(seat, int) and 0 <= seat < self.players for seat in seats):
            message = f"returned {given!r}, and must return a list of seats from 0 to {self.players - 1}"
            raise self.program.mistake(function, message)
        return tuple(dict.fromkeys(seats))

    def _actions(self, state: State, seat: int) -> list[Action]:
        actions = self.program.actions(state, seat)
        try:
            return list(dict.fromkeys(actions))
        except TypeError as error:
            hint = "use strings, numbers and tuples of them"
            raise self.program.mistake("actions", f"gave an action that is not hashable ({error})", hint) from error

    def _choice(self, state: State, seat: int, actions: list[Action]) -> Action:
        if len(actions) == 1:
            return actions[0]
        name = self.lineup.bots[seat]
        self.record.choices[name] += 1
        self.program.rng.seed(self._bots_luck.random())
        if name != RANDOM:
            self._check_resample(state, seat, actions)
            if self.record.choices.total() % _COPY_TRIED_EVERY == 1:
                self._check_copy(state, seat)
        return self._bots[seat](self.program, self.traits, state, seat, actions, self._bots_luck)

    def _check_resample(self, state: State, seat: int, actions: list[Action]) -> None:
        program = self.program
        if program.resample and set(program.actions(program.imagined(state, seat), seat)) != set(actions):
            hint = "deal again only what that seat can't see"
            raise program.mistake("resample", f"changed the actions of seat {seat}", hint)

    def _check_copy(self, state: State, seat: int) -> None:
        """A copy that shares a list with its original would let a bot's guesses into the real game."""
        program = self.program
        before = _contents(state)
        guess = program.imagined(state, seat)
        for _ in range(_MOVES_TO_TRY_A_COPY):
            if seats := program.to_act(guess):
                program.apply(guess, {each: self._bots_luck.choice(program.actions(guess, each)) for each in seats})
        if _contents(state) != before:
            raise program.mistake("copy", "shares a part with its original: a move in one changed the other")

    def _note_hands(self, state: State) -> None:
        if hand := self.program.optional("hand"):
            for seat in range(self.players):
                self.record.held.update((seat, card_name(card)) for card in hand(state, seat))

    def _note_turn(self, state: State) -> None:
        record = self.record
        turn_of = self.program.optional("turn")
        turn: Hashable = turn_of(state) if turn_of else record.moves
        if turn == self._turn:
            return
        record.idle_turns += self._is_turn_idle
        record.turns += 1
        self._turn = turn
        self._is_turn_idle = True
        if self.narrates:
            record.replay += [f"Turn {record.turns}", *self._position(state)]

    def _note_action(self, state: State, seat: int, action: Action, offered: list[Action]) -> None:
        program = self.program
        record = self.record
        idle = program.optional("idle")
        self._is_turn_idle &= bool(idle(state, seat, action)) if idle else len(offered) == 1
        if not self.traits.has_chance:
            record.fingerprint = zlib.crc32(b"%d " % offered.index(action), record.fingerprint)

        played = program.played(state, seat, action)
        record.played.update(played)
        record.held.update((seat, name) for name in played)
        if not program.optional("hand"):
            for each in offered:
                record.held.update((seat, name) for name in program.played(state, seat, each))

        if self.narrates:
            describe = program.optional("describe")
            words = describe(state, seat, action) if describe else _spelt(action)
            record.replay.append(f"  {self._who(state, seat)}: {words}")

    def _note_ending(self, state: State) -> None:
        record = self.record
        record.idle_turns += self._is_turn_idle
        record.roles = self._roles(state)
        record.facts = self._facts(state)
        if not self.narrates:
            return
        if record.winners:
            record.replay.append("Won by " + " and ".join(self._who(state, seat) for seat in record.winners))
        else:
            record.replay.append("A draw" if record.is_finished else "Stopped unfinished")
        record.replay += self._position(state)

    def _position(self, state: State) -> list[str]:
        show = self.program.optional("show")
        return [f"  | {line}" for line in str(show(state)).splitlines()] if show else []

    def _roles(self, state: State) -> tuple[str, ...]:
        roles = self.program.optional("roles")
        if not roles:
            return ()
        given = roles(state)
        names = tuple(map(str, given)) if isinstance(given, Iterable) else ()
        if len(names) != self.players:
            raise self.program.mistake("roles", "must return a list with a name for each seat")
        return names

    def _facts(self, state: State) -> dict[str, float]:
        facts = self.program.optional("facts")
        found = facts(state) if facts else {}
        if not isinstance(found, Mapping) or not all(isinstance(value, int | float | None) for value in found.values()):
            raise self.program.mistake("facts", "must return names, each with a number, True, False or None")
        return {str(name): value for name, value in found.items() if value is not None}

    def _who(self, state: State, seat: int) -> str:
        roles = self._roles(state)
        return f"player {seat + 1} ({roles[seat]})" if roles else f"player {seat + 1}"


def _contents(state: State) -> str:
    return repr(getattr(state, "__dict__", state))


def _spelt(action: Action) -> str:
    return " ".join(map(_spelt, action)) if isinstance(action, tuple) else card_name(action)
