"""The players. Those that look ahead do so only in imagined states, and never meet the real one's secrets."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from cardgen.playtest.judging import Habits, worth
from cardgen.playtest.program import Action, Program, State
from cardgen.playtest.search import search

Bot: TypeAlias = Callable[[Program, Habits, State, int, list[Action], Random], Action]

_GUESSES = 3
_CONTENDERS = 4


def _random(program: Program, habits: Habits, state: State, seat: int, actions: list[Action], rng: Random) -> Action:
    return rng.choice(actions)


def _greedy(program: Program, habits: Habits, state: State, seat: int, actions: list[Action], rng: Random) -> Action:
    """The action that looks best one move on. Where luck comes into it, the best few are tried again."""
    totals = dict.fromkeys(rng.sample(actions, len(actions)), 0.0)
    for _ in range(_GUESSES if habits.has_chance else 1):
        guess = program.imagined(state, seat)
        others = {other: rng.choice(program.actions(guess, other)) for other in program.to_act(guess) if other != seat}
        for action in totals:
            program.apply(after := program.copy(guess), dict(sorted({**others, seat: action}.items())))
            totals[action] += worth(program, after, habits)[seat]
        totals = dict(sorted(totals.items(), key=lambda pair: -pair[1])[:_CONTENDERS])
    return next(iter(totals))


BOTS: dict[str, Bot] = {"random": _random, "greedy": _greedy, "search": search}


def bot_named(name: str) -> Bot:
    def scripted(program: Program, _: Habits, state: State, seat: int, actions: list[Action], rng: Random) -> Action:
        script = program.scripts[name]
        if (action := script(program.imagined(state, seat), seat, rng)) not in actions:
            raise program.mistake("BOTS", f'has "{name}", which chose {action!r}: that is not a legal action')
        return action

    return BOTS.get(name, scripted)
