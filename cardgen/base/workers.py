"""Spreads jobs over the machine's cores. Only the command starts helpers; without them, all runs in this process.

Whatever goes wrong in a helper, this process does the job again, and so reports the fault itself.
"""

import gc
import importlib
import itertools
import multiprocessing
import os
import pickle
import queue
import signal
import struct
import sys
import threading
import weakref
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, NamedTuple, TypeVar

C = TypeVar("C")
J = TypeVar("J")
R = TypeVar("R")

_MOST_HELPERS = 7
_MOST_BATCHES = 64
"""Of those under way at one time. Any more are done in this process."""
_HEADING = struct.Struct("q")
"""A batch's number, which a helper reads before it unpacks the rest."""


class _Answer(NamedTuple):
    batch: int
    job: int
    is_done: bool
    result: Any = None


class _Tickets:
    """Shared by all the processes, each of which takes a job of a batch when it is free.

    Helpers take from the front, and the main process from the back. Neighbours in a batch are much alike, so what
    they share, such as a template, is then prepared in fewer processes.
    """

    def __init__(self, context: Any) -> None:
        self._lock = context.Lock()
        self._batches = context.RawArray("q", _MOST_BATCHES)
        self._fronts = context.RawArray("q", _MOST_BATCHES)
        self._backs = context.RawArray("q", _MOST_BATCHES)

    def open(self, batch: int, count: int) -> None:
        slot = batch % _MOST_BATCHES
        with self._lock:
            self._batches[slot], self._fronts[slot], self._backs[slot] = batch, 0, count

    def close(self, batch: int) -> None:
        with self._lock:
            if self._batches[batch % _MOST_BATCHES] == batch:
                self._batches[batch % _MOST_BATCHES] = 0

    def has_more(self, batch: int) -> bool:
        slot = batch % _MOST_BATCHES
        return bool(self._batches[slot] == batch and self._fronts[slot] < self._backs[slot])

    def take_first(self, batch: int) -> int | None:
        with self._lock:
            if not self.has_more(batch):
                return None
            self._fronts[batch % _MOST_BATCHES] += 1
            return int(self._fronts[batch % _MOST_BATCHES] - 1)

    def take_last(self, batch: int) -> int | None:
        with self._lock:
            if not self.has_more(batch):
                return None
            self._backs[batch % _MOST_BATCHES] -= 1
            return int(self._backs[batch % _MOST_BATCHES])


class _Sender:
    """Sends from a thread, so that neither end has to stop its work until the other listens."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self._waiting: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        threading.Thread(target=self._run, daemon=True).start()

    def send(self, data: bytes) -> None:
        self._waiting.put(data)

    def stop(self) -> None:
        self._waiting.put(None)

    def _run(self) -> None:
        with suppress(OSError):
            while (data := self._waiting.get()) is not None:
                self._pipe.send_bytes(data)


class _Helpers:
    def __init__(self, count: int, modules: Sequence[str]) -> None:
        # Forking is instant, but only safe on Linux.
        usual = "fork" if sys.platform == "linux" else "spawn"
        context: Any = multiprocessing.get_context(multiprocessing.get_start_method(allow_none=True) or usual)
        self.tickets = _Tickets(context)
        self.are_alive = True
        self._numbers = itertools.count(1)
        self._batches: weakref.WeakValueDictionary[int, Batch[Any, Any]] = weakref.WeakValueDictionary()
        self._processes = []
        self._pipes: list[Connection] = []
        for _ in range(count):
            mine, theirs = context.Pipe()
            arguments = theirs, self.tickets, modules, gc.get_threshold()
            process = context.Process(target=_serve, args=arguments, daemon=True)
            process.start()
            theirs.close()
            self._processes.append(process)
            self._pipes.append(mine)
        # Threads start only once the forking is over.
        self._senders = [_Sender(pipe) for pipe in self._pipes]

    def order(self, batch: "Batch[Any, Any]", work: bytes, count: int) -> int:
        """Returns the batch's number, or 0 if they can't take it."""
        number = next(self._numbers)
        if any((number - other) % _MOST_BATCHES == 0 for other in list(self._batches)):
            return 0
        if number == 1:
            gc.freeze()  # All that has been imported is here to stay, and need never be searched for garbage.
        self._batches[number] = batch
        self.tickets.open(number, count)
        for sender in self._senders:
            sender.send(_HEADING.pack(number) + work)
        return number

    def collect(self, may_wait: bool) -> bool:
        """Give each answer that has come to its batch. False if there was none."""
        try:
            ready: list[Any] = wait(self._pipes, None if may_wait else 0)
            for pipe in ready:
                answer: _Answer = pipe.recv()
                if batch := self._batches.get(answer.batch):
                    batch.answers.append(answer)
        except (EOFError, OSError):
            self.dismiss()
            return False
        return bool(ready)

    def do_a_later_job(self) -> bool:
        """For this process to do, when it would otherwise wait. False if there is none."""
        for number, batch in sorted(self._batches.items(), reverse=True):
            if (job := self.tickets.take_last(number)) is not None:
                batch.answers.append(_answer(number, job, batch.do))
                return True
        return False

    def dismiss(self) -> None:
        self.are_alive = False
        for sender in self._senders:
            sender.stop()
        for process in self._processes:
            process.kill()
            process.join()


_helpers: _Helpers | None = None


def cores() -> int:
    present = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    wanted = os.environ.get("CARDGEN_JOBS", "")
    return max(1, min(int(wanted) if wanted.isdecimal() else present, _MOST_HELPERS + 1))


def has_helpers() -> bool:
    return _helpers is not None and _helpers.are_alive


def leave_with_parent() -> None:
    def wait_and_leave() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(0)

    threading.Thread(target=wait_and_leave, daemon=True).start()


@contextmanager
def helpers(modules: Sequence[str]) -> Iterator[None]:
    """Start them early: they load `modules` whenever they have nothing else to do."""
    global _helpers  # noqa: PLW0603 (there is one set of processes, as there is one machine)
    if modules and cores() > 1:
        with suppress(OSError, ImportError):
            _helpers = _Helpers(cores() - 1, modules)
    try:
        yield
    finally:
        if _helpers:
            _helpers.dismiss()
        _helpers = None


def _serve(pipe: Connection, tickets: _Tickets, modules: Sequence[str], gc_thresholds: tuple[int, int, int]) -> None:
    gc.set_threshold(*gc_thresholds)  # Only a forked process inherits them.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    leave_with_parent()
    # The sender's thread gets its turn sooner, so the other end never waits for half a message.
    sys.setswitchinterval(0.0005)
    sender = _Sender(pipe)
    with suppress(Exception):
        for module in modules:
            # Work comes first, and imports what it needs by itself.
            while pipe.poll():
                _do_batch(pipe.recv_bytes(), tickets, sender)
            importlib.import_module(module)
        while True:
            _do_batch(pipe.recv_bytes(), tickets, sender)


def _do_batch(order: bytes, tickets: _Tickets, sender: _Sender) -> None:
    (batch,) = _HEADING.unpack_from(order)
    if not tickets.has_more(batch):
        return
    function, context, jobs = pickle.loads(memoryview(order)[_HEADING.size :])
    while (job := tickets.take_first(batch)) is not None:
        try:
            answer = pickle.dumps(_answer(batch, job, lambda job: function(context, jobs[job])))
        except Exception:
            answer = pickle.dumps(_Answer(batch, job, False))
        sender.send(answer)


def _answer(batch: int, job: int, do: Callable[[int], Any]) -> _Answer:
    try:
        return _Answer(batch, job, True, do(job))
    except Exception:
        return _Answer(batch, job, False)


class Batch(Generic[J, R]):
    """Jobs that the helpers begin at once. This process joins in when it asks for the results."""

    def __init__(self, function: Callable[[C, J], R], context: C, jobs: Sequence[J], worth_sharing: int = 2) -> None:
        """With fewer than `worth_sharing` jobs, all are left to this process."""
        self.answers: deque[_Answer] = deque()
        self.do: Callable[[int], R] = lambda job: function(context, jobs[job])
        self._jobs = jobs
        self._helpers = _helpers
        self._number = 0
        if _helpers and _helpers.are_alive and jobs and len(jobs) >= worth_sharing:
            self._number = _helpers.order(self, pickle.dumps((function, context, jobs)), len(jobs))

    def results(self) -> Iterator[tuple[J, R]]:
        """Each job with its result. A helper's come in the order it did them, so one may refer to an earlier one."""
        left = set(range(len(self._jobs)))
        if self._helpers and self._number:
            for job, result in self._shared_results(self._helpers):
                left.remove(job)
                yield self._jobs[job], result
        for job in sorted(left):
            yield self._jobs[job], self.do(job)

    def arrivals(self) -> list[R]:
        """In place of `results`, for work that is only worth having if it is ready: what has come since last time."""
        if self._helpers and self._number and self._helpers.are_alive:
            while self._helpers.collect(may_wait=False):
                pass
        answers, self.answers = self.answers, deque()
        return [answer.result for answer in answers if answer.is_done]

    def _shared_results(self, helpers: _Helpers) -> Iterator[tuple[int, R]]:
        unanswered = len(self._jobs)
        try:
            while unanswered and helpers.are_alive:
                if not self.answers:
                    helpers.collect(may_wait=False)
                if self.answers:
                    answer = self.answers.popleft()
                    unanswered -= 1
                    if answer.is_done:
                        yield answer.job, answer.result
                elif helpers.are_alive and (job := helpers.tickets.take_last(self._number)) is not None:
                    unanswered -= 1
                    yield job, self.do(job)
                elif helpers.are_alive and not helpers.do_a_later_job():
                    helpers.collect(may_wait=True)
        finally:
            if helpers.are_alive:
                helpers.tickets.close(self._number)


def spread(
    function: Callable[[C, J], R], context: C, jobs: Sequence[J], worth_sharing: int = 2
) -> Iterator[tuple[J, R]]:
    """As `Batch.results` gives them. Fewer than `worth_sharing` jobs are all done in this process."""
    return Batch(function, context, jobs, worth_sharing).results()
