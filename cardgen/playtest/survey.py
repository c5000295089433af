"""A few games at random, to learn what sort of game this is before the real ones are played."""

import statistics
from dataclasses import replace

from cardgen.base.diagnostics import Problem
from cardgen.playtest.judging import Habits, leads
from cardgen.playtest.program import Program, State
from cardgen.playtest.referee import Referee, Table
from cardgen.playtest.solver import is_solvable

_GAMES = 4
_MOVES_FOR_A_GAME = 30_000
_LEAST_EFFORT, _MOST_EFFORT = 200, 2500
_ENOUGH_PLAYOUTS = 40


class _Watcher:
    """It is shown the state before and after each move."""

    def __init__(self, program: Program, players: int) -> None:
        self.program, self.players = program, players
        self.leads: list[float] = []
        self.sights = 0
        self.has_chance = program.resample is not None

    def __call__(self, state: State) -> None:
        self.sights += 1
        if self.sights % 2:
            self.has_chance |= len(list(self.program.to_act(state))) > 1
            self.leads += leads(self.program, state, self.players) if self.program.score else ()
        else:
            # The last word of the generator's state is its place, which is at the end until it is first used.
            place = self.program.rng.getstate()[1]
            self.has_chance |= place[-1] != len(place) - 1


def survey(program: Program, table: Table, chosen_effort: int | None) -> tuple[Habits, str]:
    """With the strongest bot that can play 200 games in about a minute."""
    players = len(table.bots)
    habits, watcher, choices = Habits(players), _Watcher(program, players), 1.0
    at_random = replace(table, bots=("random",) * players)
    try:
        with program.explaining():
            for seed in range(_GAMES):
                choices += Referee(program, at_random, habits, seed).play(watcher).choices / _GAMES
            program.rng.seed(0)
            start = program.setup(players, table.options)
            habits = replace(habits, is_solvable=not watcher.has_chance and is_solvable(program, start, players))
    except Problem as problem:
        # The real games will find it, if it matters to them, and have a seed to repeat it by.
        if problem.code == "play-stuck":
            problem.hint = f"seed {seed}, --bots random"
            raise
    affordable = _MOVES_FOR_A_GAME / choices
    effort = chosen_effort or int(min(_MOST_EFFORT, max(_LEAST_EFFORT, affordable)))
    habits = replace(
        habits,
        effort=effort,
        trusts_score=bool(program.score) and effort < _ENOUGH_PLAYOUTS * watcher.sights / 4 / _GAMES,
        lead=statistics.fmean(map(abs, watcher.leads or [0])) or 1,
        has_chance=watcher.has_chance,
    )
    return habits, program.default_bot or ("search" if chosen_effort or affordable >= _LEAST_EFFORT else "greedy")
