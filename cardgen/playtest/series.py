"""Series of games, and how a run's time is shared among them.

Time is what the survey reckons that a game costs, so that a seed gives the same games on any computer. The clock is
only there to stop a run that is taking far longer than was reckoned.
"""

import math
import statistics
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from cardgen.base.diagnostics import Problem
from cardgen.playtest import worker
from cardgen.playtest.bots import RANDOM
from cardgen.playtest.pool import awaited
from cardgen.playtest.referee import Lineup, PlayedGame
from cardgen.playtest.survey import Survey

_HOPELESS_GAMES = 20
"""Bots that think give up if none of their first games ends."""


@dataclass(frozen=True)
class Mistake:
    """What play.py did wrong, and the game in which it did."""

    problem: Problem
    lineup: Lineup
    record: PlayedGame


@dataclass(eq=False)
class Series:
    lineups: Sequence[Lineup]
    """They are used in turn, so that each bot can have each seat."""
    survey: Survey
    first_seed: int
    wanted: int
    fewest: int = 2
    records: list[PlayedGame] = field(default_factory=list)
    mistake: Mistake | None = None
    ran_out_of_time: bool = False

    @property
    def bots(self) -> list[str]:
        return list(dict.fromkeys(self.lineups[0].bots))

    @property
    def first_games(self) -> int:
        """These show what a game costs."""
        return min(self.wanted, max(self.fewest, len(self.lineups)))

    @property
    def game_cost(self) -> float:
        return statistics.fmean(map(self.survey.cost_of_game, self.records)) if self.records else 0

    @property
    def is_over(self) -> bool:
        if self.mistake or self.ran_out_of_time:
            return True
        if len(self.records) < _HOPELESS_GAMES or self.bots == [RANDOM]:
            return False
        return not any(record.is_finished for record in self.records)

    def lineup(self, game: int) -> Lineup:
        return self.lineups[game % len(self.lineups)]

    def seed(self, game: int) -> int:
        return _seeds(self.first_seed, self.wanted)[game]


@lru_cache(maxsize=4)
def _seeds(first: int, count: int) -> list[int]:
    """The first is the one given, so that any game can be played again alone."""
    rng = Random(f"seeds {first}")
    return [first, *(rng.randrange(10**9) for _ in range(count - 1))]


def affordable_games(all_series: Sequence[Series], seconds: float) -> dict[Series, int]:
    """Each gets an equal share of the time, and what a quick one leaves goes to the slower ones."""
    games = {}
    quickest_first = sorted(all_series, key=lambda series: series.game_cost * series.wanted)
    for number, series in enumerate(quickest_first):
        share = seconds / (len(all_series) - number)
        if series.game_cost * series.wanted <= share:
            games[series] = series.wanted
        else:
            rounds = int(share / (series.game_cost or math.inf)) // len(series.lineups)
            games[series] = max(series.first_games, rounds * len(series.lineups))
        seconds = max(0, seconds - games[series] * series.game_cost)
    return games


def play(pool: Executor, totals: dict[Series, int], doing: str, deadline: float, needed: Sequence[Series]) -> None:
    """Until each series has its total of games, or there is a mistake in one that is needed."""
    games = [(series, game) for series, total in totals.items() for game in range(len(series.records), total)]
    # They all advance together, so that a deadline takes the same share from each.
    games.sort(key=lambda each: each[1] / totals[each[0]])
    jobs = [
        (
            series,
            pool.submit(worker.play, series.lineup(game), series.survey.traits, series.seed(game), False, deadline),
        )
        for series, game in games
        if not series.is_over
    ]
    for done, (series, job) in enumerate(jobs):
        if series.is_over:
            continue
        _note(series, awaited(job, doing, done, len(jobs)))
        if series.mistake and series in needed:
            return
        if series.is_over:
            for other, unwanted in jobs:
                if other is series:
                    unwanted.cancel()


def _note(series: Series, played: worker.Played | None) -> None:
    if played is None:
        series.ran_out_of_time = True
    elif played.problem:
        series.mistake = Mistake(played.problem, series.lineup(len(series.records)), played.record)
    else:
        series.records.append(played.record)
