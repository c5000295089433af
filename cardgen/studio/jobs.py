"""The commands that the studio has run for one game: one at a time, with the last result of each kept for the page."""

import asyncio
import secrets
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from cardgen.base.diagnostics import Problem
from cardgen.base.progress import Cancelled, Progress
from cardgen.commands.results import Result
from cardgen.options import Options, chosen
from cardgen.studio.advice import in_studio_words
from cardgen.studio.instructions import how_to_print, in_printing_order, purpose_of
from cardgen.studio.job_process import JobProcess, Outcome
from cardgen.studio.messages import Message
from cardgen.studio.problems import FaultView, fault_view, refusal_view
from cardgen.studio.tasks import Task

_MOST_FAULTS = 50


class FileView(Message):
    name: str
    title: str
    how: str
    address: str


class JobView(Message):
    id: str
    task: str
    label: str
    state: Literal["running", "done", "failed", "cancelled"]
    doing: str = ""
    done: int = 0
    total: int = 0
    files: list[FileView] = []
    folder: str = ""
    remarks: list[str] = []
    faults: list[FaultView] = []
    is_outdated: bool = False
    """Whether the game has changed since it began."""


@dataclass
class Job:
    task: Task
    options: Options
    process: JobProcess
    folder: Path
    id: str = field(default_factory=lambda: secrets.token_urlsafe(18))
    """It can't be guessed, so a file's address needn't hold the studio's secret."""
    began: float = field(default_factory=time.time)
    progress: Progress = Progress("starting", 0, 0)
    outcome: Outcome | None = None
    is_outdated: bool = False

    def files(self) -> dict[str, Path]:
        """By their names in its folder."""
        written = self.outcome.files if isinstance(self.outcome, Result) else []
        paths = (file.path for file in written if file.path.is_relative_to(self.folder))
        return {path.relative_to(self.folder).as_posix(): path for path in paths}

    def view(self) -> JobView:
        who = self.id, self.task.key, self.task.label
        if self.outcome is None:
            return JobView(*who, "running", *self.progress)
        if isinstance(self.outcome, Cancelled):
            return JobView(*who, "cancelled")
        if isinstance(self.outcome, Problem):
            return JobView(*who, "failed", faults=[refusal_view(self.outcome)], is_outdated=self.is_outdated)
        errors = [found for found in self.outcome.report if found.severity == "error"]
        warnings = [found for found in self.outcome.report if found.severity == "warning"]
        return JobView(
            *who,
            "done" if self.outcome.ok else "failed",
            files=self._file_views(self.outcome),
            folder=str(self.folder.resolve()),
            remarks=[in_studio_words(remark) for remark in self.outcome.remarks],
            faults=[fault_view(found) for found in [*errors, *warnings][:_MOST_FAULTS]],
            is_outdated=self.is_outdated,
        )

    def _file_views(self, result: Result) -> list[FileView]:
        paths = self.files()
        written = {file.path: file for file in result.files}
        views = []
        for name in in_printing_order(paths):
            how = how_to_print(name, written[paths[name]])
            views.append(FileView(name, purpose_of(name).title, how, f"files/{self.id}/{name}"))
        return views


class Jobs:
    def __init__(self, game: Path, on_change: Callable[[], None]) -> None:
        self._game = game
        self._on_change = on_change
        self.latest: dict[str, Job] = {}
        """By task, with the newest last."""
        self._waiting: asyncio.Task[None] | None = None

    @property
    def running(self) -> Job | None:
        return next((job for job in self.latest.values() if job.outcome is None), None)

    def start(self, task: Task, given: Mapping[str, object], folder: Path) -> None:
        if self.running:
            raise Problem("busy", f'"{self.running.task.label}" is still at work', "wait for it, or cancel it")
        options = chosen(task.command, given)
        job = Job(task, options, JobProcess(task.command, self._game, given), folder)
        self.latest.pop(task.key, None)
        self.latest[task.key] = job
        self._waiting = asyncio.create_task(self._follow(job))
        self._on_change()

    async def _follow(self, job: Job) -> None:
        loop = asyncio.get_running_loop()

        def on_progress(progress: Progress) -> None:
            job.progress = progress
            loop.call_soon_threadsafe(self._on_change)

        job.outcome = await asyncio.to_thread(job.process.outcome, on_progress)
        self._forget_replaced(job)
        self._on_change()

    def _forget_replaced(self, job: Job) -> None:
        """An earlier job's instructions would not fit the files that are there now."""
        written = set(job.files().values())
        for key, earlier in list(self.latest.items()):
            has_gone = not all(path.exists() for path in earlier.files().values())
            if earlier is not job and (has_gone or not written.isdisjoint(earlier.files().values())):
                del self.latest[key]

    def forget_finished(self) -> None:
        """Their files would be taken for those of the edition or the expansion that is now on show."""
        self.latest = {key: job for key, job in self.latest.items() if job.outcome is None}

    def cancel(self) -> None:
        if self.running:
            self.running.process.cancel()

    async def stop(self) -> None:
        self.cancel()
        if self._waiting:
            await self._waiting

    def note_change(self, when: float) -> None:
        """Of one of the game's files."""
        for job in self.latest.values():
            job.is_outdated |= when > job.began and job.task.command != "pull"
        self._on_change()
