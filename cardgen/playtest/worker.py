"""What runs in the processes that play. Only they load play.py, so that nothing it does can reach the command."""

import ctypes
import faulthandler
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.base.diagnostics import Origin, Problem
from cardgen.base.workers import leave_with_parent
from cardgen.game.plain import Game
from cardgen.playtest.judging import Traits
from cardgen.playtest.program import Program, Stuck
from cardgen.playtest.referee import Lineup, PlayedGame, Referee
from cardgen.playtest.survey import Survey, survey

STUCK_SECONDS = 8
_GRACE_SECONDS = 3
_WAITING_SECONDS = 3
_IDLE_SHARE = 0.005
"""A function that uses less than this share of a core for so long is not thinking, but waiting for something."""


@dataclass(frozen=True)
class Outline:
    """What the command needs to know of a play.py."""

    players: Sequence[int]
    options: dict[str, Any]
    scripts: tuple[str, ...]
    default_bot: str
    cards_without_rules: list[tuple[str, int]]
    """Each as its deck's key and its place there."""
    has_secrets: bool
    longest: int
    ending: Origin


class Played(NamedTuple):
    record: PlayedGame
    """As far as the game got."""
    problem: Problem | None = None


class _Worker:
    """The state of this process."""

    path: Path
    game: Game
    program: Program | None = None
    jobs = 0
    is_busy = False


class _OutOfTime(BaseException):
    pass


def start(path: Path, game: Game, stacks_folder: Path) -> None:
    """A process that has to end itself first writes where it was to a file in `stacks_folder`."""
    _Worker.path = path
    _Worker.game = game
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGTSTP, _pause)
    # What play.py prints must not get into the JSON.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    leave_with_parent()
    stack_file = os.open(stacks_folder / str(os.getpid()), os.O_WRONLY | os.O_CREAT)
    threading.Thread(target=_watch, args=(threading.get_ident(), stack_file), daemon=True).start()


def _pause(*_: object) -> None:
    """Time spent after Ctrl-Z is not play.py's."""
    faulthandler.cancel_dump_traceback_later()
    os.kill(os.getpid(), signal.SIGSTOP)


def _watch(thread: int, stack_file: int) -> None:
    """An exception stops a loop in Python. What waits, loops in C or catches everything can only be ended from C."""
    last_progress = None
    # The processor's time, so that a busy computer does not make a slow bot look stuck.
    stuck_seconds = 0.0
    waiting_seconds = 0
    while True:
        if stuck_seconds < STUCK_SECONDS:
            faulthandler.dump_traceback_later(STUCK_SECONDS + _GRACE_SECONDS, exit=True, file=stack_file)
        started = time.process_time()
        time.sleep(1)
        used = time.process_time() - started
        progress = _Worker.jobs, _Worker.program.steps if _Worker.program else 0
        is_stuck = _Worker.is_busy and progress == last_progress
        last_progress = progress
        stuck_seconds = stuck_seconds + used if is_stuck else 0
        waiting_seconds = waiting_seconds + 1 if is_stuck and used < _IDLE_SHARE else 0
        if is_stuck and stuck_seconds - used < STUCK_SECONDS <= stuck_seconds:
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Stuck))
        if waiting_seconds == _WAITING_SECONDS:
            faulthandler.dump_traceback(stack_file)
            os._exit(1)


@contextmanager
def _working(without: tuple[str, ...] = ()) -> Iterator[Program]:
    _Worker.jobs += 1
    _Worker.is_busy = True
    try:
        _Worker.program = _program(without)
        with _Worker.program.explaining():
            yield _Worker.program
    finally:
        _Worker.is_busy = False


@lru_cache(maxsize=1)
def _program(without: tuple[str, ...]) -> Program:
    decks = {}
    for key, deck in _Worker.game.decks.items():
        cards = tuple(replace(card, count=0) if card.name in without else card for card in deck.cards)
        decks[key] = replace(deck, cards=cards)
    return Program(_Worker.path, replace(_Worker.game, decks=decks))


def outline() -> Outline:
    with _working() as program:
        return Outline(
            players=list(program.players),
            options=dict(program.options),
            scripts=tuple(program.scripts),
            default_bot=program.default_bot,
            cards_without_rules=list(_cards_without_rules(program)),
            has_secrets=program.resample is not None,
            longest=program.longest,
            ending=program.origin("to_act"),
        )


def _cards_without_rules(program: Program) -> Iterator[tuple[str, int]]:
    if has_rule := program.optional("has_rule"):
        for key, deck in program.game.decks.items():
            for number, card in enumerate(deck.cards):
                if card.count and not has_rule(key, card):
                    yield key, number


def surveyed(lineup: Lineup, effort: int | None, bots: list[str]) -> Survey:
    """It has a play.py to itself. Its costs must not depend on what is cached, and it breaks bots off midway."""
    _program.cache_clear()
    try:
        with _working(lineup.without) as program:
            return survey(program, lineup, effort, bots)
    finally:
        _program.cache_clear()


def play(lineup: Lineup, traits: Traits, seed: int, narrates: bool, deadline: float) -> Played | None:
    """None, if the deadline came first."""

    def mind_the_time(state: object) -> None:
        if time.time() > deadline:
            raise _OutOfTime

    with _working(lineup.without) as program:
        referee = Referee(program, lineup, traits, seed, narrates)
        try:
            with program.explaining():
                return Played(referee.play(mind_the_time))
        except Problem as problem:
            return Played(referee.record, problem)
        except _OutOfTime:
            return None
