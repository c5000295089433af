"""The commands that look at how a game plays: `stats` and `playtest`."""

from pathlib import Path

from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Problem, Report
from cardgen.build import Draft
from cardgen.commands.reports import write_report
from cardgen.commands.results import Result
from cardgen.game.expansions import as_played
from cardgen.game.model import Game
from cardgen.load.game import load_game
from cardgen.options import Options


def _played_game(path: Path, options: Options, report: Report) -> Game | None:
    """None if it has errors."""
    game = load_game(path, report)
    if game is None or report.count("error"):
        return None
    return as_played(game, options.expansion)


def stats(path: Path, options: Options) -> Result:
    from cardgen.check.stats import Asking, game_stats
    from cardgen.export.stats_page import stats_page

    report = Report()
    game = _played_game(path, options, report)
    if game is None:
        return Result(report)
    figures = game_stats(game, Asking(options.turn, options.hand, options.draw, options.by, options.chance))
    result = Result(ok=True, data=figures)
    if options.plot:
        write_report(options.out / game.slug / "stats.html", stats_page(figures), path, result)
    return result


def playtest(path: Path, options: Options) -> Result:
    """Faults that only matter in print don't stop it."""
    from cardgen.playtest.page import report_page
    from cardgen.playtest.run import run_playtest

    report = Report()
    game = _played_game(path, options, report)
    if game is None:
        return Result(report)
    result = Result()
    try:
        playtest = run_playtest(game, options, result.report)
    except Problem as problem:
        if problem.origin is None:
            raise
        result.report.add(problem.at(game.origin))
        return result
    result.data = playtest.found
    if "seats" in playtest.found and not result.report.count("error"):
        cache = Cache(options.out)
        rendered = Draft(path, game, options, Report(), cache).rendered if playtest.found["cards"] else []
        page = report_page(playtest.found, playtest.replay, rendered)
        with result.report.catching(game.origin):
            write_report(options.out / game.slug / "playtest.html", page, path, result)
            cache.save()
    result.ok = not result.report.count("error")
    return result
