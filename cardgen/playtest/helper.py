"""What runs in the processes that play. Only they load play.py, so that nothing it does can reach the command."""

import ctypes
import faulthandler
import os
import signal
import sys
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardgen.base.diagnostics import Origin, Problem
from cardgen.base.workers import leave_with_parent
from cardgen.game.plain import Game
from cardgen.playtest.judging import Habits
from cardgen.playtest.program import Program, Stuck
from cardgen.playtest.referee import Record, Referee, Table
from cardgen.playtest.survey import survey

STUCK_SECONDS = 8
_GRACE_SECONDS = 3
_WAITING_SECONDS, _IDLE_SHARE = 3, 0.005
"""A function that uses less than this share of a core for so long is not thinking, but waiting for something."""


@dataclass(frozen=True)
class Outline:
    """What the command needs to know of a play.py."""

    players: Sequence[int]
    options: dict[str, Any]
    scripts: tuple[str, ...]
    cards_without_rules: list[tuple[str, int]]
    """Each as its deck's key and its place there."""
    has_secrets: bool
    longest: int
    ending: Origin


class _Session:
    path: Path
    game: Game
    program: Program | None = None
    jobs = 0
    """Odd while one is being done."""


def start(path: Path, game: Game, last_words: Path) -> None:
    """`last_words` is a folder, in which a process that has to end itself says where it was."""
    _Session.path, _Session.game = path, game
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGTSTP, _pause)
    # What play.py prints must not get into the JSON.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    leave_with_parent()
    report = os.open(last_words / str(os.getpid()), os.O_WRONLY | os.O_CREAT)
    threading.Thread(target=_watch, args=(threading.get_ident(), report), daemon=True).start()


def _pause(*_: object) -> None:
    """Time spent after Ctrl-Z is not play.py's."""
    faulthandler.cancel_dump_traceback_later()
    os.kill(os.getpid(), signal.SIGSTOP)


def _watch(thread: int, report: int) -> None:
    """An exception stops a loop in Python. What waits, loops in C or catches everything can only be ended from C."""
    last, still, idle = None, 0, 0
    while True:
        if not still:
            faulthandler.dump_traceback_later(STUCK_SECONDS + _GRACE_SECONDS, exit=True, file=report)
        started = time.process_time()
        time.sleep(1)
        now = _Session.jobs, _Session.program and _Session.program.steps
        still = still + 1 if now == last and _Session.jobs % 2 else 0
        idle = idle + 1 if still and time.process_time() - started < _IDLE_SHARE else 0
        last = now
        if still == STUCK_SECONDS:
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Stuck))
        if idle == _WAITING_SECONDS:
            faulthandler.dump_traceback(report)
            os._exit(1)


def job(function: Any, without: tuple[str, ...], *arguments: Any) -> Any:
    _Session.jobs += 1
    try:
        _Session.program = program = _program(without)
        with program.explaining():
            return function(program, *arguments)
    finally:
        _Session.jobs += 1


@lru_cache(maxsize=1)
def _program(without: tuple[str, ...]) -> Program:
    game = _Session.game
    decks = {
        key: replace(deck, cards=tuple(replace(c, count=0) if c.name in without else c for c in deck.cards))
        for key, deck in game.decks.items()
    }
    return Program(_Session.path, replace(game, decks=decks))


def outline(program: Program) -> Outline:
    has_rule = program.optional("has_rule") or (lambda deck, card: True)
    cards = ((key, n, card) for key, deck in program.game.decks.items() for n, card in enumerate(deck.cards))
    return Outline(
        list(program.players),
        dict(program.options),
        tuple(program.scripts),
        [(key, number) for key, number, card in cards if card.count and not has_rule(key, card)],
        program.resample is not None,
        program.longest,
        program.origin("to_act"),
    )


def surveyed(program: Program, table: Table, effort: int | None) -> tuple[Habits, str]:
    return survey(program, table, effort or program.effort)


def game_of(program: Program, table: Table, habits: Habits, seed: int, narrates: bool) -> tuple[Record, Problem | None]:
    """As far as it got, and what stopped it."""
    referee = Referee(program, table, habits, seed, narrates)
    try:
        with program.explaining():
            return referee.play(), None
    except Problem as problem:
        return referee.record, problem
