"""Spreads jobs over the machine's cores. Only the command starts helpers; without them, all runs in this process."""

import importlib
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

C = TypeVar("C")
J = TypeVar("J")
R = TypeVar("R")

_MOST_HELPERS = 7
_READY, _DONE = "ready", "done"


class _Crew:
    def __init__(self, count: int, modules: Sequence[str]) -> None:
        # Forking is instant, but only safe on Linux.
        usual = "fork" if sys.platform == "linux" else "spawn"
        context: Any = multiprocessing.get_context(multiprocessing.get_start_method(allow_none=True) or usual)
        self.next_job = context.Value("q", 0)
        self.processes, self.pipes, self.idle = [], list[Connection](), list[Connection]()
        for _ in range(count):
            mine, theirs = context.Pipe()
            self.processes.append(context.Process(target=_serve, args=(theirs, self.next_job, modules), daemon=True))
            self.processes[-1].start()
            theirs.close()
            self.pipes.append(mine)

    def dismiss(self) -> None:
        for process in self.processes:
            process.kill()
            process.join()
        self.pipes, self.idle = [], []


_crew: _Crew | None = None


def cores() -> int:
    present = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    wanted = os.environ.get("CARDGEN_JOBS", "")
    return max(1, min(int(wanted) if wanted.isdecimal() else present, _MOST_HELPERS + 1))


def leave_with_parent() -> None:
    def wait_and_leave() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(0)

    threading.Thread(target=wait_and_leave, daemon=True).start()


@contextmanager
def helpers(modules: Sequence[str]) -> Iterator[None]:
    """Start them early: they load `modules` while this process reads the game."""
    global _crew
    count = cores() - 1 if modules else 0
    with suppress(OSError, ImportError):
        _crew = _Crew(count, modules) if count > 0 else None
    try:
        yield
    finally:
        if _crew:
            _crew.dismiss()
        _crew = None


def _claim(counter: Any) -> int:
    with counter.get_lock():
        counter.value += 1
        return int(counter.value - 1)


def _serve(pipe: Connection, counter: Any, modules: Sequence[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    leave_with_parent()
    # Whatever goes wrong here, the main process does the job again, and reports it there.
    with suppress(Exception):
        for module in modules:
            importlib.import_module(module)
        pipe.send(_READY)
        while True:
            function, context, jobs = pickle.loads(pipe.recv_bytes())
            while (index := _claim(counter)) < len(jobs):
                with suppress(Exception):
                    pipe.send((index, function(context, jobs[index])))
            pipe.send(_DONE)


def spread(
    function: Callable[[C, J], R], context: C, jobs: Sequence[J], worth_sharing: int = 2, worth_joining: int = 0
) -> Iterator[tuple[J, R]]:
    """Each job with its result, in any order.

    Fewer than `worth_sharing` jobs are done here. With fewer than `worth_joining`, the helpers do them all,
    and this process is spared loading what they need.
    """
    left = set(range(len(jobs)))
    if _crew and _crew.pipes and len(jobs) >= worth_sharing:
        for index, result in _shared(_crew, function, context, jobs, joins=len(jobs) >= worth_joining):
            left.remove(index)
            yield jobs[index], result
    for index in sorted(left):
        yield jobs[index], function(context, jobs[index])


def _shared(crew: _Crew, function: Any, context: Any, jobs: Sequence[Any], joins: bool) -> Iterator[tuple[int, Any]]:
    order = pickle.dumps((function, context, jobs))
    crew.next_job.value = 0
    busy: set[Connection] = set()
    try:
        while busy or (crew.pipes and crew.next_job.value < len(jobs)):
            while crew.idle and crew.next_job.value < len(jobs):
                busy.add(pipe := crew.idle.pop())
                with suppress(OSError):
                    pipe.send_bytes(order)
            if works := joins and (index := _claim(crew.next_job)) < len(jobs):
                yield index, function(context, jobs[index])
            for pipe in wait(crew.pipes, 0 if works or not (busy or crew.next_job.value < len(jobs)) else None):  # type: ignore[assignment]
                yield from _collect(crew, pipe, busy)
    finally:
        if busy:
            crew.dismiss()


def _collect(crew: _Crew, pipe: Connection, busy: set[Connection]) -> Iterator[tuple[int, Any]]:
    try:
        while pipe.poll():
            if (message := pipe.recv()) in (_READY, _DONE):
                busy.discard(pipe)
                crew.idle.append(pipe)
            else:
                yield message
    except (EOFError, OSError):
        busy.discard(pipe)
        crew.pipes.remove(pipe)
        crew.idle = [other for other in crew.idle if other is not pipe]
