"""`build` and `check`. Both first ask whether the last build still stands, before anything slow is imported."""

import itertools
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Problem, Report
from cardgen.base.snapshots import recording
from cardgen.commands.last_build import LastBuild, inputs_so_far, last_build, remember
from cardgen.commands.results import Result, summary_of
from cardgen.options import Options

if TYPE_CHECKING:
    from cardgen.build import Draft


def build(path: Path, options: Options) -> Result:
    if options.changed and (options.only or options.force):
        raise Problem("bad-option", "--changed can't go with --only or --force")
    if not options.changed:
        options.refuse("without --changed", "since")
    cache = Cache(options.out)
    if last := last_build(path, options, cache):
        return last.result
    from cardgen.commands.exporting import Export, export

    inputs = None if options.changed or options.is_trial else inputs_so_far(path, options)
    if inputs is None:
        return export(path, "changed" if options.changed else "build", options)
    with recording(inputs):
        job = Export(path, "build", options, cache, notes_outputs=True)
        result = job.run()
        if job.draft and job.outputs and not result.report.count("error"):
            others = _others_to_check(job.draft)
            last = LastBuild(job.repeated_result(), inputs, job.outputs, others, _passes_the_rest(job.draft))
            remember(path, options, last, cache)
    if job.has_written:
        cache.save()
    return result


def _passes_the_rest(draft: "Draft") -> bool:
    """Whether the checks that only `check` runs find nothing more. They are run where that will spare it much."""
    game = draft.game
    is_slow_to_check = game.rules or game.workshop.pieces
    if not is_slow_to_check or game.edition.is_translation or not draft.selection.is_everything:
        return False
    before = set(draft.report)
    _check_for_exports(draft)
    return set(draft.report) == before


def _check_for_exports(draft: "Draft") -> None:
    from cardgen.export.limits import check_limits

    draft.check_painting()
    check_limits(draft)


def check(path: Path, options: Options) -> Result:
    """Every edition and expansion, unless one is chosen. It reads the cache, and adds nothing to it."""
    cache = Cache(options.out)
    last = last_build(path, options, cache)
    if last and last.is_checked:
        result, others = Result(last.result.report, game=last.result.game), last.others
    else:
        result, others = _checked_edition(path, options, cache)
    for language, expansion in others:
        edition, _ = _checked_edition(path, replace(options, language=language, expansion=expansion), cache)
        _add_what_is_new(result.report, edition.report)
    result.ok = not result.report.count("error") and not (options.strict and result.report.count("warning"))
    return result


def _others_to_check(draft: "Draft") -> list[tuple[str, str]]:
    """Each as its language and its expansion."""
    from cardgen.game.expansions import product_names

    options, game = draft.options, draft.game
    languages = [options.language] if options.language else ["", *map(str, game.languages)]
    expansions = [options.expansion] if options.expansion else product_names(game)
    return list(itertools.product(languages, expansions))[1:]


def _checked_edition(path: Path, options: Options, cache: Cache) -> tuple[Result, list[tuple[str, str]]]:
    """What is found, and what else there is to check."""
    from cardgen.build import open_draft

    report = Report()
    draft = open_draft(path, options, report, cache)
    if draft is None:
        return Result(report), []
    draft.check_pixels()
    draft.check_pages()
    _check_for_exports(draft)
    draft.conclude()
    return Result(report, game=summary_of(draft.game, options.out)), _others_to_check(draft)


def _add_what_is_new(report: Report, edition: Report) -> None:
    """A fault that all editions share is told once."""
    known = {(found.origin, found.code) for found in report if "translation" not in found.code}
    for found in edition:
        if (found.origin, found.code) not in known:
            report.add(found)
