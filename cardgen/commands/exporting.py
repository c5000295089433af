"""What the commands that write an output folder share. Errors stop them, and leave the last good output."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Report
from cardgen.base.progress import report_progress
from cardgen.base.snapshots import Snapshot
from cardgen.base.transaction import locked, transaction
from cardgen.commands.last_build import outputs_in
from cardgen.commands.results import Result, WrittenFile, summary_of
from cardgen.options import Options
from cardgen.render.compiling import load_to_draw

if TYPE_CHECKING:
    from cardgen.build import Draft
    from cardgen.export.output import File, Output


class _FaultFound(Exception):
    """The report has an error, so nothing may be written."""


def export(path: Path, name: str, options: Options) -> Result:
    cache = Cache(options.out)
    job = Export(path, name, options, cache)
    result = job.run()
    if job.has_written:
        cache.save()
    return result


class Export:
    """One run of one target. It leaves the cache unsaved."""

    def __init__(self, path: Path, name: str, options: Options, cache: Cache, notes_outputs: bool = False) -> None:
        self._report = Report()
        game = load_to_draw(path, options.language, self._report)
        # The helpers now have work, so this is the time to load the rest.
        from cardgen.build import Draft
        from cardgen.export.targets import TARGETS

        self._target = TARGETS[name]
        self._options = options
        self._notes_outputs = notes_outputs
        self._result = Result()
        self._own_remarks: list[str] = []
        self.draft = Draft(path, game, options, self._report, cache, self._target.is_final) if game else None
        self.has_written = False
        self.outputs: Snapshot | None = None
        """With `notes_outputs`: the game's output folder, as this run left it."""

    def run(self) -> Result:
        result, draft = self._result, self.draft
        if draft:
            result.game = summary_of(draft.game, self._options.out)
            self._target.check(draft)
            with self._report.catching(draft.game.origin), suppress(_FaultFound):
                self._deliver(draft)
                result.ok = not self._report.count("error") or bool(result.files)
        if not result.ok and not self._options.is_trial:
            result.remarks.append("Nothing was written.")
        # The draft may be asked for more afterwards, which is no part of this result.
        for found in self._report:
            result.report.add(found)
        return result

    def repeated_result(self) -> Result:
        """What a second run would say, when no file is in its way any more."""
        return replace(self._result, remarks=self._own_remarks)

    def _deliver(self, draft: "Draft") -> None:
        self._stop_at_errors()
        output = self._target.output(draft)
        if self._options.is_trial:
            for name, _ in self._while_sound(output.files):
                report_progress(f"trying {name}")
        else:
            self._write(draft, output)

    def _stop_at_errors(self) -> None:
        if self._report.count("error") and not self._options.force:
            raise _FaultFound

    def _while_sound(self, files: Iterable["File"]) -> Iterator["File"]:
        """An export may ask the draft for a part that had not been made, and so bring a fault to light."""
        self._stop_at_errors()
        yield from files
        self._stop_at_errors()

    def _write(self, draft: "Draft", output: "Output") -> None:
        from cardgen.export.as_built import note_built
        from cardgen.export.output_folder import OutputFolder

        is_sound = not self._report.count("error")
        is_excerpt = bool(self._options.only) and not output.updates_the_set
        home, write_beside = output.beside_game or (draft.folder, None)
        with locked(home), locked(draft.folder):
            with transaction(home) as work:
                folder = OutputFolder(work, draft.folder, draft.path, draft.renderer.files.found)
                folder.write(self._while_sound(output.files), output.replaces, is_partial=is_excerpt or not is_sound)
                if self._target.prints and is_sound:
                    note_built(draft, self._target.prints, work)
                if write_beside:
                    write_beside(work)
            if self._notes_outputs:
                self.outputs = outputs_in(draft.folder, folder.written)
        self.has_written = True
        self._own_remarks = output.remarks
        self._result.remarks += [*folder.remarks(), *output.remarks]
        for name in folder.written:
            jobs = tuple(output.jobs_of(name, draft.printing))
            self._result.files.append(WrittenFile(draft.folder / name, jobs, is_spare=name in output.spare))
