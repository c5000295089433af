"""The commands that look at a game: `check`, `stats` and `playtest`."""

from dataclasses import replace
from pathlib import Path

from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Problem, Report
from cardgen.build import Draft, open_draft
from cardgen.commands.reports import write_report
from cardgen.commands.results import Result, summary_of
from cardgen.load.game import load_game
from cardgen.options import Options


def check(path: Path, options: Options) -> Result:
    """With no language chosen, every edition is checked. It reads the cache, and adds nothing to it."""
    report, cache = Report(), Cache(options.out)
    draft = _checked_edition(path, options, report, cache)
    for language in draft.game.languages if draft and not options.language else ():
        known = {(found.origin, found.code) for found in report if "translation" not in found.code}
        edition_report = Report()
        _checked_edition(path, replace(options, language=language), edition_report, cache)
        for found in edition_report:
            if (found.origin, found.code) not in known:
                report.add(found)
    has_failed = report.count("error") or (options.strict and report.count("warning"))
    return Result(report, not has_failed, summary_of(draft.game, options.out) if draft else None)


def _checked_edition(path: Path, options: Options, report: Report, cache: Cache) -> Draft | None:
    draft = open_draft(path, options, report, cache)
    if draft:
        draft.check_pixels()
        draft.check_pages()
        draft.check_painting()
        draft.conclude()
    return draft


def stats(path: Path, options: Options) -> Result:
    from cardgen.check.stats import Asking, game_stats
    from cardgen.export.stats_page import stats_page

    report = Report()
    game = load_game(path, report)
    if game is None or report.count("error"):
        return Result(report)
    figures = game_stats(game, Asking(options.turn, options.hand, options.draw, options.by, options.chance))
    result = Result(ok=True, data=figures)
    if options.plot:
        write_report(options.out / game.slug / "stats.html", stats_page(figures), path, result)
    return result


def playtest(path: Path, options: Options) -> Result:
    """Faults that only matter in print don't stop it."""
    from cardgen.playtest.page import report_page
    from cardgen.playtest.trial import Trial

    report = Report()
    game = load_game(path, report)
    if game is None or report.count("error"):
        return Result(report)
    result = Result()
    trial = Trial(game, options, result.report)
    try:
        trial.run()
    except Problem as problem:
        if problem.origin is None:
            raise
        result.report.add(problem.at(game.origin))
    result.data = trial.found
    if "seats" not in trial.found and trial.replay:
        result.data["replay"] = trial.replay
    if "seats" in trial.found and not result.report.count("error"):
        cache = Cache(options.out)
        rendered = Draft(path, game, options, Report(), cache).rendered if trial.found["cards"] else []
        page = report_page(trial.found, trial.replay, rendered)
        with result.report.catching(game.origin):
            write_report(options.out / game.slug / "playtest.html", page, path, result)
            cache.save()
    result.ok = not result.report.count("error")
    return result
