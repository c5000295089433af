"""What the commands that write an output folder share. Errors stop them, and leave the last good output."""

from pathlib import Path
from typing import Any

from cardgen.base.cache import Cache
from cardgen.base.progress import report_progress
from cardgen.base.reading import read_bytes
from cardgen.base.transaction import locked, transaction
from cardgen.build import Draft, prepare
from cardgen.commands.results import Result, WrittenFile, summary_of
from cardgen.export.output_folder import OutputFolder
from cardgen.export.targets import TARGETS, Output, Target
from cardgen.options import Options


def export(path: Path, name: str, options: Options, **particulars: Any) -> Result:
    target, cache = TARGETS[name], Cache(options.out)
    report, draft = prepare(path, options, target.needs, cache)
    result = Result(report, game=summary_of(draft.game, options.out) if draft else None)
    is_sound = not report.count("error")
    if draft and (is_sound or options.force):
        with report.catching(draft.game.origin):
            output = target.exporter()(draft, **particulars)
            if options.is_trial:
                _make_and_discard(output)
            else:
                _write(draft, target, output, result)
                cache.save()
            result.ok = is_sound or bool(result.files)
    if not result.ok and not options.is_trial:
        result.remarks.append("Nothing was written.")
    return result


def _make_and_discard(output: Output) -> None:
    for name, _ in output.files:
        report_progress(f"trying {name}")


def _write(draft: Draft, target: Target, output: Output, result: Result) -> None:
    from cardgen.export.printed import note_built

    is_sound = not result.report.count("error")
    is_excerpt = bool(draft.options.only) and not output.updates_the_set
    home = output.record[0].parent if output.record else draft.folder
    with locked(home), locked(draft.folder), transaction(home) as work:
        folder = OutputFolder(work, draft.folder, draft.path, draft.renderer.files.found)
        folder.write(output.files, output.replaces, is_partial=is_excerpt or not is_sound)
        if target.prints and is_sound:
            note_built(draft, target.prints, work)
        if output.record:
            record, data = output.record
            if record.is_file() and read_bytes(record) != data:
                work.keep(record, home)
            work.write(record, data, is_precious=True)
    for name in () if output.is_quiet else folder.written:
        sides = tuple(page.side for page in output.pages.get(name, ()))
        result.files.append(WrittenFile(draft.folder / name, sides))
    result.remarks += [*folder.remarks(), *output.remarks]
