"""Runs one command in a process of its own, so that it never holds up the studio, and can be stopped."""

import multiprocessing
import os
import signal
import sys
import time
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from cardgen.base.diagnostics import Problem
from cardgen.base.progress import Cancelled, Progress
from cardgen.base.workers import helpers, leave_with_parent
from cardgen.commands.results import Result
from cardgen.commands.table import COMMANDS, run

Outcome = Result | Problem | Cancelled
_SECONDS_BETWEEN_REPORTS = 0.1
_SECONDS_TO_STOP = 2


class JobProcess:
    def __init__(self, command: str, game: Path, given: Mapping[str, object]) -> None:
        # A process that has threads can't safely be forked.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._deadline = float("inf")
        self._process = context.Process(target=_work, args=(command, game, given, theirs))
        self._process.start()
        theirs.close()

    def cancel(self) -> None:
        with suppress(OSError):
            self._pipe.send("stop")
        self._deadline = min(self._deadline, time.monotonic() + _SECONDS_TO_STOP)

    def outcome(self, on_progress: Callable[[Progress], None]) -> Outcome:
        """Waits for it. One that is in the middle of a long step when it is cancelled is killed."""
        try:
            while time.monotonic() < self._deadline:
                if self._pipe.poll(_SECONDS_BETWEEN_REPORTS):
                    message = self._pipe.recv()
                    if not isinstance(message, Progress):
                        outcome: Outcome = message
                        return outcome
                    on_progress(message)
            return Cancelled()
        except (EOFError, OSError):
            return Problem("stopped", "the work stopped before it was done", "the computer may be short of memory")
        finally:
            self._process.kill()
            self._process.join()
            self._pipe.close()


def _work(command: str, game: Path, given: Mapping[str, object], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _yield_to_typing()
    multiprocessing.set_start_method(None, force=True)
    last_doing, last_time = "", 0.0

    def report(progress: Progress) -> None:
        nonlocal last_doing, last_time
        if pipe.poll():
            raise Cancelled
        if progress.doing != last_doing or time.monotonic() > last_time + _SECONDS_BETWEEN_REPORTS:
            last_doing, last_time = progress.doing, time.monotonic()
            pipe.send(progress)

    outcome: Outcome
    try:
        with helpers(COMMANDS[command].helper_modules):
            leave_with_parent()
            outcome = run(command, game, given, report)
    except (Problem, Cancelled) as stopped:
        outcome = stopped
    except MemoryError:
        outcome = Problem("limit", "there is not enough memory for this", "try a lower --dpi")
    except Exception as error:
        traceback.print_exc()
        outcome = own_fault(error)
    pipe.send(outcome)


def own_fault(error: BaseException) -> Problem:
    hint = "the window that cardgen was started from has the details"
    return Problem("bug", f"cardgen has met a fault of its own ({type(error).__name__})", hint)


def _yield_to_typing() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process, below_normal = ctypes.c_void_p(-1), 0x4000
        ctypes.windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        with suppress(OSError):
            os.nice(10)
