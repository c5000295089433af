"""One run of `cardgen playtest`: what was asked for in; the findings out."""

import math
import shlex
import time
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardgen.base.assets import TEMPLATES, shown
from cardgen.base.diagnostics import Diagnostic, Origin, Problem, Report, plural
from cardgen.base.reading import read_bytes
from cardgen.base.workers import cores
from cardgen.game.model import Game
from cardgen.game.plain import plain_game
from cardgen.options import Options
from cardgen.playtest import request, worker
from cardgen.playtest.findings import Json, differences, findings
from cardgen.playtest.ladder import Ladder, favourite_bot, ladder_findings, ladder_for
from cardgen.playtest.pool import awaited, worker_pool
from cardgen.playtest.referee import Lineup
from cardgen.playtest.series import Mistake, Series, affordable_games, play
from cardgen.playtest.survey import Survey
from cardgen.playtest.verdict import verdict

USUAL_GAMES = 200
_MAIN_SECONDS = 90
_LADDER_SECONDS = 70
"""Of one core's time, as the survey reckons it."""
_DEADLINE_SECONDS = 100
"""By the clock, on two cores. It leaves time to write the report within two minutes."""
_REPLAY_SECONDS = 8


@dataclass
class Playtest:
    found: Json = field(default_factory=dict)
    replay: list[str] = field(default_factory=list)
    """Of the game that was asked for, or else of the shortest win."""


def run_playtest(game: Game, options: Options, report: Report) -> Playtest:
    path = game.folder / "play.py"
    if not path.is_file():
        hint = f"`cardgen new {shlex.quote(shown(game.folder))} --play` writes one to start from"
        raise Problem("no-play", f"{game.name} has no play.py to give its rules", hint, game.origin)
    with worker_pool(path, plain_game(game)) as pool:
        return _PlaytestRun(pool, path, game, options, report).play()


def _is_the_example(path: Path) -> bool:
    return read_bytes(path).split() == read_bytes(TEMPLATES / "starter" / "play.py").split()


class _PlaytestRun:
    def __init__(self, pool: Executor, path: Path, game: Game, options: Options, report: Report) -> None:
        self.pool = pool
        self.path = path
        self.game = game
        self.options = options
        self.report = report
        self.deadline = math.inf if options.games else time.time() + _DEADLINE_SECONDS * 2 / min(2, cores())
        self.outline = awaited(pool.submit(worker.outline), "reading play.py")

    def play(self) -> Playtest:
        self._check_cards()
        if self.report.count("error"):
            return Playtest()
        lineup = request.asked_lineup(self.game, self.outline, self.options)
        changed = request.changed_lineup(self.game, lineup, self.options)
        survey = self._survey(lineup)
        favourite = request.known_bot(self.outline.default_bot, self.outline) or favourite_bot(survey)
        bots = tuple(bot or favourite for bot in lineup.bots)
        games = self.options.games or USUAL_GAMES
        asked = [Series([replace(lineup, bots=bots)], survey, self.options.seed, games)]
        if self.options.compare or self.options.without:
            asked.append(Series([replace(changed, bots=bots)], self._survey(changed), self.options.seed, games))
        if self.options.replay is not None:
            return self._one_game(asked[-1], self.options.replay)

        ladder = ladder_for(asked[0], request.all_bots(self.outline), favourite, min(games, USUAL_GAMES))
        self._play_series(asked, ladder)
        for series in asked:
            if series.mistake:
                self.report.add(self._diagnostic(series.mistake))
                return Playtest()
        return self._findings(asked, ladder)

    def _check_cards(self) -> None:
        decks = {str(deck.key): deck for deck in self.game.decks}
        for key, number in self.outline.cards_without_rules:
            design = decks[key].own[number]
            hint = "write its rule there, or give it a count of 0"
            self.report.error("no-rule", design.origin, f'play.py has no rule for "{design.name}"', hint)

    def _survey(self, lineup: Lineup) -> Survey:
        job = self.pool.submit(worker.surveyed, lineup, self.options.effort, request.all_bots(self.outline))
        return awaited(job, "learning the game")

    def _play_series(self, asked: list[Series], ladder: Ladder) -> None:
        others = [series for series in ladder.series if series not in asked]
        # However slow they are, there is no report without these.
        play(self.pool, {series: series.first_games for series in asked}, "playing the first games", math.inf, asked)
        if any(series.mistake for series in asked):
            return
        totals = affordable_games(asked, math.inf if self.options.games else _MAIN_SECONDS)

        # The games that were asked for go on meanwhile, so that slow bots can't leave them no time.
        first = {series: games // 2 for series, games in totals.items()}
        first |= {series: series.first_games for series in others}
        play(self.pool, first, "trying each bot", self.deadline, asked)
        if any(series.mistake for series in asked):
            return
        ladder_seconds = _LADDER_SECONDS * min(1, asked[0].wanted / USUAL_GAMES)
        totals |= affordable_games([series for series in others if not series.is_over], ladder_seconds)
        play(self.pool, totals, "playing", self.deadline, asked)

    def _one_game(self, series: Series, seed: int) -> Playtest:
        played = self._narrated(series, seed, math.inf)
        assert played, "it has no deadline"
        replay = played.record.replay
        if played.problem:
            self.report.add(self._diagnostic(Mistake(played.problem, series.lineups[0], played.record)))
        return Playtest({"game": str(self.game.name), "seed": seed, "replay": replay}, replay)

    def _narrated(self, series: Series, seed: int, deadline: float) -> worker.Played | None:
        job = self.pool.submit(worker.play, series.lineups[0], series.survey.traits, seed, True, deadline)
        return awaited(job, "replaying a game")

    def _findings(self, asked: list[Series], ladder: Ladder) -> Playtest:
        main, *compared = asked
        found = self._series_findings(main) | ladder_findings(ladder)
        found |= {
            "game": str(self.game.name),
            "seed": self.options.seed,
            "effort": main.survey.traits.effort,
            "is_solved": main.survey.traits.is_solvable,
            "has_secrets": self.outline.has_secrets,
            "is_example": _is_the_example(self.path),
            "ran_out_of_time": any(series.ran_out_of_time for series in (*asked, *ladder.series)),
        }
        found["verdict"] = [answer._asdict() for answer in verdict(found)]
        for series in compared:
            found["compared"] = self._series_findings(series)
            found["compared"]["differences"] = differences(found, found["compared"])
        self._warn_of_mistakes(ladder)
        if not found["shortest_win"]:
            return Playtest(found)
        shortest = self._narrated(main, found["shortest_win"]["seed"], self.deadline + _REPLAY_SECONDS)
        if shortest is None:
            return Playtest(found)
        if shortest.problem:
            self.report.add(self._diagnostic(Mistake(shortest.problem, main.lineups[0], shortest.record)))
        return Playtest(found, shortest.record.replay)

    def _series_findings(self, series: Series) -> Json:
        self._warn_of_unfinished(series)
        lineup = series.lineups[0]
        decks = [
            [str(each.name) for each in deck.printed if each.name not in lineup.without] for deck in self.game.decks
        ]
        return findings(lineup, series.records, decks)

    def _warn_of_unfinished(self, series: Series) -> None:
        seeds = [record.seed for record in series.records if not record.is_finished]
        if not seeds:
            return
        message = (
            f"{len(seeds)} of {plural(len(series.records), 'game')} had not ended"
            f" after {self.outline.longest:,} moves (seed {seeds[0]})"
        )
        hint = f"if it only needs longer, set LONGEST in play.py; {self._how_to_replay(series.lineups[0], seeds[0])}"
        if len(seeds) == len(series.records):
            self.report.error("play-unfinished", self.outline.ending, message, hint)
        else:
            self.report.add(Diagnostic("warning", "play-unfinished", self.outline.ending, message, hint))

    def _warn_of_mistakes(self, ladder: Ladder) -> None:
        """These don't stop the run, since a script may have been written for one seat alone."""
        places = set()
        for series in ladder.series:
            if not series.mistake:
                continue
            found = self._diagnostic(series.mistake)
            if found.origin not in places:
                places.add(found.origin)
                message = f"{found.message}, so the games of {' against '.join(series.bots)} bots are left out"
                self.report.add(replace(found, severity="warning", message=message))

    def _diagnostic(self, mistake: Mistake) -> Diagnostic:
        found = mistake.problem.at(Origin(shown(self.path)))
        seed = mistake.record.seed
        hints = [hint for hint in (found.hint, self._how_to_replay(mistake.lineup, seed)) if hint]
        return replace(found, message=f"{found.message} (seed {seed})", hint="; ".join(hints))

    def _how_to_replay(self, lineup: Lineup, seed: int) -> str:
        return f"see it again with {request.flags_to_replay(lineup, seed, self.outline, self.options)}"
