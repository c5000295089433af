"""A few games at random, to learn what sort of game this is and what each bot would cost, before the real ones."""

import statistics
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import NamedTuple

from cardgen.base.diagnostics import Problem
from cardgen.playtest.bots import GREEDY, RANDOM, SEARCH, bot_named
from cardgen.playtest.judging import Traits, leads
from cardgen.playtest.meter import cost_of
from cardgen.playtest.packing import Unpackable
from cardgen.playtest.program import Program, State
from cardgen.playtest.referee import Lineup, PlayedGame, Referee
from cardgen.playtest.solver import is_solvable

_GAMES = 4
_LONGEST_KEY = 1000
_SAMPLES = 12
_SAMPLE_SECONDS = 0.25
_SAMPLING_SECONDS = 1
"""The most that is spent on measuring one choice, and one bot."""

_SAMPLED_EFFORT = 200
_EFFORTS = ((2000, 0.5), (1000, 0.5), (500, 0.5), (300, 0.5))
_DUEL_EFFORTS = ((5000, 1.5), (3000, 1.5), (2000, 2), (1000, 5), (500, 5))
"""Each effort, with the seconds that a game may cost for it. Without luck to blur it, looking ahead repays more."""
_LEAST_EFFORT = 200
_ENOUGH_PLAYOUTS = 20
_MOVES_A_GAME = 30_000
"""What `search` can roughly afford, before its cost is known."""


@dataclass(frozen=True)
class Survey:
    traits: Traits
    choices: float
    """In a game at random."""
    move_cost: float
    """What it costs to referee one move, in seconds."""
    choice_costs: dict[str, float]
    """What one choice costs each bot."""

    def expected_cost(self, bot: str) -> float:
        """Of a game in which this bot has every seat."""
        return self.choice_costs[bot] * self.choices

    def cost_of_game(self, record: PlayedGame) -> float:
        thinking = sum(self.choice_costs[bot] * choices for bot, choices in record.choices.items())
        return thinking + self.move_cost * record.moves


class _Sample(NamedTuple):
    state: State
    seat: int


class _Observer:
    """It is shown each state of the games, and keeps what tells of their nature."""

    def __init__(self, program: Program, players: int) -> None:
        self.program = program
        self.players = players
        self.has_chance = program.resample is not None
        self.leads: list[float] = []
        self.samples: list[_Sample] = []
        self.is_first_state = True
        self._choices = 0
        self._sampled_every = 1

    def __call__(self, state: State) -> None:
        program = self.program
        # Luck in the set-up alone does not make a game of chance.
        if not (self.is_first_state or self.has_chance) and program.rng.has_been_rolled:
            self.has_chance = True
        self.is_first_state = False
        seats = list(program.to_act(state))
        if len(seats) > 1:
            self.has_chance = True
        if seats and program.score:
            self.leads += leads(program, state, self.players)
        if seats and len(program.actions(state, seats[0])) > 1:
            self._sample(state, seats[0])

    def _sample(self, state: State, seat: int) -> None:
        """The samples stay evenly spread, however many choices there turn out to be."""
        self._choices += 1
        if self._choices % self._sampled_every == 0:
            self.samples.append(_Sample(self.program.copy(state), seat))
        if len(self.samples) == 4 * _SAMPLES:
            del self.samples[::2]
            self._sampled_every *= 2


def survey(program: Program, lineup: Lineup, chosen_effort: int | None, bots: list[str]) -> Survey:
    observer = _Observer(program, len(lineup.bots))
    records = _random_games(program, lineup, observer)
    choices = 1 + statistics.fmean([record.choices.total() for record in records] or [0])
    moves = 1 + statistics.fmean([record.moves for record in records] or [0])
    effort = chosen_effort or program.effort
    traits = _traits(program, lineup, observer, records, effort or _MOVES_A_GAME / choices, moves)
    samples = Random(0).sample(observer.samples, min(_SAMPLES, len(observer.samples)))

    sampled = replace(traits, effort=_SAMPLED_EFFORT)
    costs = {bot: _choice_cost(program, sampled, bot, samples) for bot in bots}
    step_cost = costs[SEARCH] / _SAMPLED_EFFORT
    if not effort:
        effort = _affordable_effort(traits, step_cost * choices)
    costs[SEARCH] = max(step_cost * effort, costs[GREEDY])
    return Survey(replace(traits, effort=effort), choices, _move_cost(program, lineup), costs)


def _affordable_effort(traits: Traits, cost_of_one: float) -> int:
    """`cost_of_one` is what a game costs for each move of effort."""
    if traits.is_solvable:
        return _LEAST_EFFORT
    efforts = _DUEL_EFFORTS if traits.is_duel else _EFFORTS
    return max((effort for effort, seconds in efforts if effort * cost_of_one <= seconds), default=_LEAST_EFFORT)


def _random_games(program: Program, lineup: Lineup, observer: _Observer) -> list[PlayedGame]:
    records = []
    for seed in range(_GAMES):
        observer.is_first_state = True
        try:
            with program.explaining():
                records.append(_random_referee(program, lineup, seed).play(observer))
        except Problem as problem:
            # The real games will find any other mistake, and will have a seed to repeat it by.
            if problem.code == "play-stuck":
                problem.hint = f"seed {seed}, --bots random"
                raise
    return records


def _random_referee(program: Program, lineup: Lineup, seed: int) -> Referee:
    players = len(lineup.bots)
    return Referee(program, replace(lineup, bots=(RANDOM,) * players), Traits(players), seed)


def _traits(
    program: Program, lineup: Lineup, observer: _Observer, records: list[PlayedGame], effort: float, moves: float
) -> Traits:
    players = len(lineup.bots)
    usual_lead = statistics.fmean([abs(lead) for lead in observer.leads] or [0])
    has_chance = observer.has_chance or not records
    has_rivals = usual_lead > 0 or any(len(record.winners) == 1 for record in records)
    is_duel = players == 2 and has_rivals and not has_chance
    has_keys = not has_chance and all(_has_short_key(program, sample.state) for sample in observer.samples)
    can_play_out = effort >= _ENOUGH_PLAYOUTS * moves
    traits = Traits(
        players,
        usual_lead=usual_lead or 1,
        trusts_score=usual_lead > 0 if is_duel else bool(program.score) and not can_play_out,
        has_chance=has_chance,
        is_duel=is_duel,
        has_keys=has_keys,
    )
    if has_keys:
        with suppress(Problem), program.explaining():
            program.rng.seed(0)
            return replace(traits, is_solvable=is_solvable(program, program.setup(players, lineup.options), players))
    return traits


def _has_short_key(program: Program, state: State) -> bool:
    try:
        key = program.key(state)
    except Unpackable:
        return False
    return not isinstance(key, bytes) or len(key) <= _LONGEST_KEY


def _choice_cost(program: Program, traits: Traits, name: str, samples: list[_Sample]) -> float:
    bot = bot_named(name)
    costs: list[float] = []
    with suppress(Problem), program.explaining():
        for state, seat in samples:
            program.rng.seed(0)
            choose = partial(bot, program, traits, state, seat, program.actions(state, seat), Random(0))
            costs.append(cost_of(choose, most=_SAMPLE_SECONDS))
            if sum(costs) >= _SAMPLING_SECONDS:
                break
    return statistics.fmean(costs or [0])


def _move_cost(program: Program, lineup: Lineup) -> float:
    referee = _random_referee(program, lineup, 0)
    with suppress(Problem), program.explaining():
        return cost_of(referee.play, most=_SAMPLE_SECONDS / 2) / max(1, referee.record.moves)
    return 0
