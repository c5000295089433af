"""The processes that play, one to a core."""

import multiprocessing
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from cardgen.base.assets import shown
from cardgen.base.diagnostics import Origin, Problem
from cardgen.base.progress import report_progress
from cardgen.base.workers import cores
from cardgen.game.plain import Game
from cardgen.playtest import worker

T = TypeVar("T")
_REPORTING_SECONDS = 0.25


@contextmanager
def worker_pool(path: Path, game: Game) -> Iterator[ProcessPoolExecutor]:
    other_processes = set(multiprocessing.active_children())
    stacks_folder = Path(tempfile.mkdtemp(prefix="cardgen-"))
    with _one_hash_seed(), _without_the_callers_script():
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(cores(), context, worker.start, (path, game, stacks_folder))
        try:
            yield pool
        except BrokenProcessPool as error:
            raise _why_it_broke(stacks_folder, path) from error
        finally:
            for process in set(multiprocessing.active_children()) - other_processes:
                process.kill()
            pool.shutdown()
            shutil.rmtree(stacks_folder, ignore_errors=True)


def awaited(job: Future[T], doing: str, done: int = 0, total: int = 0) -> T:
    """Progress is reported again and again, since only then can whoever is watching cancel."""
    while True:
        report_progress(doing, done, total)
        if wait([job], _REPORTING_SECONDS).done:
            return job.result()


@contextmanager
def _one_hash_seed() -> Iterator[None]:
    """So that even a set of strings has the same order in each process."""
    before = os.environ.get("PYTHONHASHSEED")
    os.environ["PYTHONHASHSEED"] = "0"
    try:
        yield
    finally:
        if before is None:
            del os.environ["PYTHONHASHSEED"]
        else:
            os.environ["PYTHONHASHSEED"] = before


@contextmanager
def _without_the_callers_script() -> Iterator[None]:
    """Each spawned process would first run the main script again, with any edit that it makes through the API."""
    script = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = script


def _why_it_broke(stacks_folder: Path, path: Path) -> Problem:
    stacks = "".join(file.read_text("ascii", "replace") for file in sorted(stacks_folder.iterdir()))
    if stacks:
        return Problem("play-stuck", "this never returns", "", _stuck_at(stacks, path))
    return Problem("play-error", "play.py stopped Python itself", "it may have run out of memory", Origin(shown(path)))


def _stuck_at(stacks: str, path: Path) -> Origin:
    """The last of the game's own lines that ran. faulthandler lists the latest call first, and escapes accents."""
    folder = path.resolve().parent
    for escaped, line in re.findall(r'File "(.*)", line (\d+)', stacks):
        inside = escaped.removeprefix(f"{folder}{os.sep}".encode("ascii", "backslashreplace").decode())
        if inside != escaped and "site-packages" not in inside:
            return Origin(shown(folder / inside), int(line))
    return Origin(shown(path))
