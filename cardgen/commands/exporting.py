"""What the commands that write an output folder share. Errors stop them, and leave the last good output."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Report
from cardgen.base.progress import report_progress
from cardgen.base.reading import read_bytes
from cardgen.base.transaction import locked, transaction
from cardgen.build import Draft, open_draft
from cardgen.commands.results import Result, WrittenFile, summary_of
from cardgen.export.output import File, Output
from cardgen.export.output_folder import OutputFolder
from cardgen.export.targets import TARGETS, Target
from cardgen.options import Options


class _FaultFound(Exception):
    """The report has gained an error since the writing began."""


def export(path: Path, name: str, options: Options) -> Result:
    target = TARGETS[name]
    result = Result()
    draft = open_draft(path, options, result.report, Cache(options.out), target.is_final)
    if draft:
        result.game = summary_of(draft.game, options.out)
        target.check(draft)
        with result.report.catching(draft.game.origin), suppress(_FaultFound):
            _deliver(draft, target, result)
            result.ok = not result.report.count("error") or bool(result.files)
    if not result.ok and not options.is_trial:
        result.remarks.append("Nothing was written.")
    return result


def _deliver(draft: Draft, target: Target, result: Result) -> None:
    _stop_at_errors(draft.report, draft.options)
    output = target.output(draft)
    files = _while_sound(output.files, draft)
    if draft.options.is_trial:
        for name, _ in files:
            report_progress(f"trying {name}")
    else:
        _write(draft, target, output, files, result)
        draft.cache.save()


def _stop_at_errors(report: Report, options: Options) -> None:
    if report.count("error") and not options.force:
        raise _FaultFound


def _while_sound(files: Iterable[File], draft: Draft) -> Iterator[File]:
    """An export may ask the draft for a part that had not been made, and so bring a fault to light."""
    _stop_at_errors(draft.report, draft.options)
    yield from files
    _stop_at_errors(draft.report, draft.options)


def _write(draft: Draft, target: Target, output: Output, files: Iterable[File], result: Result) -> None:
    from cardgen.export.printed import note_built

    is_sound = not result.report.count("error")
    is_excerpt = bool(draft.options.only) and not output.updates_the_set
    home = output.record[0].parent if output.record else draft.folder
    with locked(home), locked(draft.folder), transaction(home) as work:
        folder = OutputFolder(work, draft.folder, draft.path, draft.renderer.files.found)
        folder.write(files, output.replaces, is_partial=is_excerpt or not is_sound)
        if target.prints and is_sound:
            note_built(draft, target.prints, work)
        if output.record:
            record, data = output.record
            if record.is_file() and read_bytes(record) != data:
                work.keep(record, home)
            work.write(record, data, is_precious=True)
    for name in () if output.is_quiet else folder.written:
        pages = output.pages.get(name, ())
        sides = tuple(page.side for page in pages)
        stocks = tuple(str(page.stock) for page in pages)
        result.files.append(WrittenFile(draft.folder / name, sides, stocks))
    result.remarks += [*folder.remarks(), *output.remarks]
