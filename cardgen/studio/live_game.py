"""A game that is open in the studio: its threads, its jobs, and the pages that are listening for news of it."""

import asyncio
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from cardgen.base.cache import digest
from cardgen.base.progress import Cancelled, Progress, watched
from cardgen.options import Options
from cardgen.record.versions import is_of_the_record
from cardgen.studio.edits import Edits
from cardgen.studio.job_process import own_fault
from cardgen.studio.jobs import Jobs, JobView
from cardgen.studio.messages import Message
from cardgen.studio.overview import GameView
from cardgen.studio.routing import Lane
from cardgen.studio.session import Session
from cardgen.studio.watching import saves

T = TypeVar("T")

_HEAD_START = 0.15
"""Seconds for the page to fetch a changed card's picture, which checking the rest would slow down."""
_QUIET_SPELL = 0.4
"""Seconds with no change before the slowest checks begin."""


class News(Message):
    """A part that has not changed is left out."""

    game: GameView | None
    jobs: list[JobView] | None


def id_of(path: Path) -> str:
    return digest(str(path.resolve()))[:12]


class LiveGame:
    def __init__(self, path: Path, options: Options, scratch: Path, is_trial: bool = False) -> None:
        """A trial is a spreadsheet that is being looked at, before a game is made of it."""
        self.id, self.path, self.scratch = id_of(path), path, scratch
        self.listeners: set[asyncio.Event] = set()
        loop = asyncio.get_running_loop()
        self.session = Session(path, options, is_trial, lambda: loop.call_soon_threadsafe(self._tell))
        self.edits = Edits(self.session)
        self.jobs = Jobs(path, self._tell)
        # Typing never waits for the whole game to be checked. Each thread has its caches to itself.
        self._drawing_thread, self._own_thread = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._edits_waiting = 0
        self._is_behind = asyncio.Event()
        self._is_behind.set()
        self._saved_here: dict[Path, object] = {}
        self._followers = [asyncio.create_task(self._follow_files()), asyncio.create_task(self._keep_up())]

    @property
    def out(self) -> Path:
        return self.session.options.out

    def _tell(self) -> None:
        for listener in self.listeners:
            listener.set()

    async def run(self, lane: Lane, work: Callable[[], T]) -> T:
        if lane == "drawing":
            return await asyncio.wrap_future(self._drawing_thread.submit(work))
        if lane == "laying out":
            while True:
                with suppress(Cancelled):
                    return await self._giving_way(work)
        if lane == "reading":
            return await self._at_once(work)
        if lane == "editing":
            # An edit is finished even if the page that asked for it has gone.
            return await asyncio.shield(self._edit(work))
        return work()

    async def _at_once(self, work: Callable[[], T]) -> T:
        self._edits_waiting += 1
        try:
            return await asyncio.wrap_future(self._own_thread.submit(work))
        finally:
            self._edits_waiting -= 1

    async def _edit(self, work: Callable[[], T]) -> T:
        def edit() -> T:
            self.edits.history.written = []
            result = work()
            self._saved_here = {path: _stamp(path) for path in self.edits.history.written}
            self.session.glance(self.edits.take_game())
            return result

        try:
            return await self._at_once(edit)
        finally:
            self._is_behind.set()

    async def _giving_way(self, work: Callable[[], T], stops: Callable[[], bool] = lambda: False) -> T:
        """Raises Cancelled as soon as an edit is waiting."""
        is_abandoned = threading.Event()

        def give_way(_: Progress) -> None:
            if self._edits_waiting or is_abandoned.is_set() or stops():
                raise Cancelled

        def interruptible() -> T:
            with watched(give_way):
                return work()

        try:
            return await asyncio.wrap_future(self._own_thread.submit(interruptible))
        finally:
            is_abandoned.set()

    async def _follow_files(self) -> None:
        folder = self.path.resolve().parent
        async for touched in saves(folder, self.out.resolve()):
            sources = [path for path in touched if not is_of_the_record(path, folder) and not path.is_dir()]
            if sources:
                self.jobs.note_change(_last_change(sources))
            if any(self._saved_here.get(path, "") != _stamp(path) for path in touched):
                self.session.note_change()
                self._is_behind.set()

    async def _keep_up(self) -> None:
        while True:
            await self._is_behind.wait()
            self._is_behind.clear()
            try:
                await self._check()
            except Cancelled:
                self._is_behind.set()
            except OSError:
                pass  # An editor that saves by renaming has taken a file away. Its next event brings us back.
            except Exception as error:
                traceback.print_exc()
                self.session.give_up(own_fault(error))

    async def _check(self) -> None:
        """In steps, so that a designer sees their card before the rulebook has been checked."""
        is_outdated = self._is_behind.is_set
        await self._giving_way(self.session.read, is_outdated)
        await asyncio.sleep(_HEAD_START if self.session.view.items else 0)
        await self._giving_way(self.session.draw, is_outdated)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._is_behind.wait(), _QUIET_SPELL)
        if not is_outdated():
            await self._giving_way(self.session.check_all, is_outdated)

    async def close(self) -> None:
        self._edits_waiting += 1
        for follower in self._followers:
            follower.cancel()
        await asyncio.gather(*self._followers, return_exceptions=True)
        await self.jobs.stop()
        self._drawing_thread.shutdown(wait=False, cancel_futures=True)
        await asyncio.to_thread(self._own_thread.shutdown, cancel_futures=True)


def _stamp(path: Path) -> object:
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size, status.st_ino
    return None


def _last_change(paths: Iterable[Path]) -> float:
    try:
        return max(max(path.stat().st_mtime, path.stat().st_ctime) for path in paths)
    except OSError:
        return time.time()
