"""Plays many games at one table, on every core."""

import multiprocessing
import os
import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any

from cardgen.base.assets import shown
from cardgen.base.diagnostics import Origin, Problem
from cardgen.base.progress import counted
from cardgen.base.workers import cores
from cardgen.game.plain import Game
from cardgen.playtest import helper
from cardgen.playtest.judging import Habits
from cardgen.playtest.referee import Record, Table

_HOPELESS = 20


class Mistake(Exception):
    def __init__(self, problem: Problem, table: Table, record: Record) -> None:
        self.problem, self.table, self.record = problem, table, record


def seeds(first: int, count: int) -> list[int]:
    """The first is the one given, so that any game can be played again alone."""
    rng = Random(f"seeds {first}")
    return [first, *(rng.randrange(10**9) for _ in range(count - 1))]


class Club:
    def __init__(self, pool: ProcessPoolExecutor) -> None:
        self._pool = pool

    def ask(self, function: Any, table: Table | None, *arguments: Any) -> Future[Any]:
        return self._pool.submit(helper.job, function, table.without if table else (), *arguments)

    def play(self, table: Table, habits: Habits, seeds: Sequence[int], narrates: bool = False) -> list[Record]:
        """Thinking bots give up if none of the first games ends. The mistake raised is that of the first game."""
        games = [self.ask(helper.game_of, table, table, habits, seed, narrates) for seed in seeds]
        records: list[Record] = []
        for game in counted(games, len(games), f"playing ({', '.join(dict.fromkeys(table.bots))})"):
            record, problem = game.result()
            if problem:
                raise Mistake(problem, table, record)
            records.append(record)
            if len(records) == _HOPELESS and set(table.bots) != {"random"} and not any(r.is_finished for r in records):
                break
        for game in games:
            game.cancel()
        return records


@contextmanager
def club(path: Path, game: Game) -> Iterator[Club]:
    """The processes start afresh with one hash seed, so that even a set of strings has the same order in each."""
    before, others = os.environ.get("PYTHONHASHSEED"), set(multiprocessing.active_children())
    os.environ["PYTHONHASHSEED"] = "0"
    last_words = Path(tempfile.mkdtemp(prefix="cardgen-"))
    pool = ProcessPoolExecutor(cores(), multiprocessing.get_context("spawn"), helper.start, (path, game, last_words))
    try:
        yield Club(pool)
    except BrokenProcessPool as error:
        if stacks := "".join(file.read_text("ascii", "replace") for file in sorted(last_words.iterdir())):
            raise Problem("play-stuck", "this never returns", "", _stuck_at(stacks, path)) from error
        hint = "it may have run out of memory"
        raise Problem("play-error", "play.py stopped Python itself", hint, Origin(shown(path))) from error
    finally:
        for process in set(multiprocessing.active_children()) - others:
            process.kill()
        pool.shutdown()
        shutil.rmtree(last_words, ignore_errors=True)
        del os.environ["PYTHONHASHSEED"]
        os.environ.update({} if before is None else {"PYTHONHASHSEED": before})


def _stuck_at(stacks: str, path: Path) -> Origin:
    """The last of the game's own lines that ran. faulthandler lists the latest call first, and escapes accents."""
    folder = path.resolve().parent
    for escaped, line in re.findall(r'File "(.*)", line (\d+)', stacks):
        inside = escaped.removeprefix(f"{folder}{os.sep}".encode("ascii", "backslashreplace").decode())
        if inside != escaped and "site-packages" not in inside:
            return Origin(shown(folder / inside), int(line))
    return Origin(shown(path))
