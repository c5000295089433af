"""Plays one game, holds play.py to its interface, and keeps the record."""

import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from cardgen.playtest.bots import bot_named
from cardgen.playtest.judging import Habits
from cardgen.playtest.program import Action, Program, State, card_name

_COPY_TRIED_EVERY = 32


@dataclass(frozen=True)
class Table:
    """Who plays, and by what rules."""

    bots: tuple[str, ...]
    options: Mapping[str, Any]
    without: tuple[str, ...] = ()


@dataclass
class Record:
    seed: int
    is_finished: bool = False
    winners: tuple[int, ...] = ()
    roles: tuple[str, ...] = ()
    turns: int = 0
    idle_turns: int = 0
    choices: int = 0
    """The times that a seat had more than one action."""
    played: Counter[str] = field(default_factory=Counter)
    held: set[tuple[int, str]] = field(default_factory=set)
    facts: dict[str, float] = field(default_factory=dict)
    replay: list[str] = field(default_factory=list)


class Referee:
    def __init__(self, program: Program, table: Table, habits: Habits, seed: int, narrates: bool = False) -> None:
        self.program, self.table, self.habits, self.narrates = program, table, habits, narrates
        self.record, self.players = Record(seed), len(table.bots)
        # Each has a stream of its own, so that the deal is the same whoever plays.
        self._fate, self._whims = Random(f"fate {seed}"), Random(f"bots {seed}")
        self._bots = [bot_named(name) for name in table.bots]
        self._turn: object = object()
        self._is_idle = False
        random.seed(seed)

    def play(self, watch: Callable[[State], None] = lambda state: None) -> Record:
        program, record = self.program, self.record
        program.rng.seed(self._fate.random())
        state = program.setup(self.players, self.table.options)
        for move in range(program.longest + 1):
            self._note_hands(state)
            if not (seats := self._seats("to_act", program.to_act(state))):
                record.is_finished, record.winners = True, self._seats("winners", program.winners(state))
            if not seats or move == program.longest:
                break
            watch(state)
            offered = {seat: self._actions(state, seat) for seat in seats}
            choices = {seat: self._choice(state, seat, actions) for seat, actions in offered.items()}
            self._note_move(state, offered, choices, move)
            program.rng.seed(self._fate.random())
            program.apply(state, choices)
            watch(state)
        return self._closed(state)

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
        program = self.program
        self.record.choices += 1
        program.rng.seed(self._whims.random())
        if self.table.bots[seat] == "random":
            return self._bots[seat](program, self.habits, state, seat, actions, self._whims)
        if program.resample and set(program.actions(program.imagined(state, seat), seat)) != set(actions):
            hint = "deal again only what that seat can't see"
            raise program.mistake("resample", f"changed the actions of seat {seat}", hint)
        if self.record.choices % _COPY_TRIED_EVERY == 1:
            self._try_copy(state, seat, actions)
        return self._bots[seat](program, self.habits, state, seat, actions, self._whims)

    def _try_copy(self, state: State, seat: int, actions: list[Action]) -> None:
        """A copy that shares a list with its original would let a bot's guesses into the real game."""
        program, before = self.program, repr(getattr(state, "__dict__", state))
        guess = program.imagined(state, seat)
        for _ in range(4):
            if seats := program.to_act(guess):
                program.apply(guess, {each: self._whims.choice(program.actions(guess, each)) for each in seats})
        if repr(getattr(state, "__dict__", state)) != before:
            raise program.mistake("copy", "shares a part with its original: a move in one changed the other")

    def _note_hands(self, state: State) -> None:
        if hand := self.program.optional("hand"):
            self.record.held.update((seat, card_name(c)) for seat in range(self.players) for c in hand(state, seat))

    def _note_move(self, state: State, offered: dict[int, list[Action]], choices: dict[int, Action], move: int) -> None:
        program, record, optional = self.program, self.record, self.program.optional
        turn: Hashable = turn_of(state) if (turn_of := optional("turn")) else move
        if turn != self._turn:
            record.idle_turns += self._is_idle
            self._turn, self._is_idle, record.turns = turn, True, record.turns + 1
            if self.narrates:
                record.replay += [f"Turn {record.turns}", *self._position(state)]
        for seat, action in choices.items():
            idle = optional("idle")
            self._is_idle &= bool(idle(state, seat, action)) if idle else len(offered[seat]) == 1
            record.played.update(played := program.played(state, seat, action))
            record.held.update((seat, name) for name in played)
            if not optional("hand"):
                record.held.update((seat, n) for each in offered[seat] for n in program.played(state, seat, each))
            if self.narrates:
                words = describe(state, seat, action) if (describe := optional("describe")) else _spelt(action)
                record.replay.append(f"  {self._who(state, seat)}: {words}")

    def _position(self, state: State) -> list[str]:
        show = self.program.optional("show")
        return [f"  | {line}" for line in str(show(state)).splitlines()] if show else []

    def _roles(self, state: State) -> tuple[str, ...]:
        if not (roles := self.program.optional("roles")):
            return ()
        if not isinstance(names := roles(state), Iterable) or len(names := list(names)) != self.players:
            raise self.program.mistake("roles", "must return a list with a name for each seat")
        return tuple(map(str, names))

    def _who(self, state: State, seat: int) -> str:
        return f"seat {seat}" + "".join(f" ({role})" for role in self._roles(state)[seat : seat + 1])

    def _closed(self, state: State) -> Record:
        record = self.record
        record.idle_turns += self._is_idle
        record.roles = self._roles(state)
        if facts := self.program.optional("facts"):
            found = facts(state)
            if not isinstance(found, Mapping) or not all(isinstance(v, int | float | None) for v in found.values()):
                raise self.program.mistake("facts", "must return names, each with a number, True, False or None")
            record.facts = {str(name): value for name, value in found.items() if value is not None}
        if self.narrates:
            won = " and ".join(self._who(state, seat) for seat in record.winners)
            ending = f"Won by {won}" if won else "A draw" if record.is_finished else "Stopped unfinished"
            record.replay += [ending, *self._position(state)]
        return record


def _spelt(action: Action) -> str:
    return " ".join(map(_spelt, action)) if isinstance(action, tuple) else card_name(action)
