"""Long stages count their steps here. Whoever is watching hears of each, and can stop the work between two."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Progress(NamedTuple):
    doing: str
    done: int
    total: int


class Cancelled(BaseException):
    """For a watcher to raise. Like Ctrl-C it is no error, so nothing on the way may catch it as one."""


Watcher = Callable[[Progress], None]
_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watched(watcher: Watcher | None) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def report_progress(doing: str, done: int = 0, total: int = 0) -> None:
    """With no total, a stage has begun whose length is not known."""
    if watcher := _watcher.get():
        watcher(Progress(doing, done, total))


def counted(things: Iterable[T], total: int, doing: str) -> Iterator[T]:
    for done, thing in enumerate(things, 1):
        report_progress(doing, done, total)
        yield thing
