"""cardgen from Python: `load`, `check`, `build` and `edit`. Nothing else in the package is public."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardgen import commands
from cardgen.base.diagnostics import Origin, Problem, Report
from cardgen.commands import Card, Deck, Game, Space

__all__ = ["Card", "CardgenError", "Deck", "Diagnostic", "Game", "Result", "Space", "build", "check", "edit", "load"]

GamePath = str | os.PathLike[str]


@dataclass(frozen=True)
class Diagnostic:
    severity: str
    code: str
    file: str
    line: int | None
    message: str
    hint: str
    about: str


class CardgenError(Exception):
    """A wrong call; or, from `load`, a game with errors, which are in `diagnostics`."""

    def __init__(self, message: str, hint: str = "", diagnostics: Iterable[Diagnostic] = ()) -> None:
        super().__init__(message)
        self.hint, self.diagnostics = hint, tuple(diagnostics)


@dataclass(frozen=True)
class Result:
    ok: bool
    diagnostics: tuple[Diagnostic, ...]
    files: tuple[Path, ...]
    _outcome: commands.Outcome = field(repr=False, compare=False)

    def __str__(self) -> str:
        return re.sub(r"\x1b\[[0-9;]*m", "", "\n".join(commands.as_text(self._outcome)))


def _diagnostics(report: Report) -> tuple[Diagnostic, ...]:
    return tuple(Diagnostic(**commands.diagnostic_record(found)) for found in report)


@contextmanager
def _calling() -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        (report := Report()).add(problem.at(problem.origin or Origin("")))
        place = f"{problem.origin}: " if problem.origin else ""
        raise CardgenError(place + problem.message, problem.hint, _diagnostics(report) if place else ()) from problem


def load(game: GamePath) -> Game:
    """Read a game's data, without checking or drawing it."""
    with _calling():
        loaded, outcome = commands.load(game)
    if loaded is None:
        first = next(found for found in outcome.report if found.severity == "error")
        raise CardgenError(f"{first.origin}: {first.message}", first.hint, _diagnostics(outcome.report))
    return commands.plain_game(loaded)


def check(
    game: GamePath, *, strict: bool = False, paper: str | None = None, dpi: int = 300, language: str | None = None
) -> Result:
    """Run every check, and write nothing."""
    with _calling():
        outcome = commands.check(game, commands.options(paper=paper, dpi=dpi, language=language))
    return Result(commands.passes(outcome, strict), _diagnostics(outcome.report), (), outcome)


def build(
    game: GamePath,
    out: GamePath = "output",
    *,
    paper: str | None = None,
    backs: str = "duplex",
    flip: str = "long",
    back_offset: str = "0,0",
    bleed: bool = False,
    dpi: int = 300,
    low_ink: bool = False,
    only: Iterable[str] = (),
    blanks: bool = False,
    force: bool = False,
    changed: bool = False,
    artwork: str = "vector",
    booklet: bool = False,
    language: str | None = None,
) -> Result:
    """Check a game and write its files. The options are those of `cardgen build`."""
    with _calling():
        printing: dict[str, Any] = {"paper": paper, "backs": backs, "flip": flip, "back_offset": back_offset}
        printing |= {"bleed": bleed, "dpi": dpi, "low_ink": low_ink, "artwork": artwork, "booklet": booklet}
        outcome = commands.build(
            game, commands.options(out, only=only, blanks=blanks, force=force, language=language, **printing), changed
        )
    return Result(outcome.exported, _diagnostics(outcome.report), tuple(outcome.written), outcome)


def edit(
    game: GamePath,
    deck: str,
    card: str,
    fields: Mapping[str, object],
    *,
    shared: bool = False,
    language: str | None = None,
) -> Result:
    """Change a card's fields, in the file that they came from. `shared` changes an inherited one for all."""
    if not isinstance(fields, Mapping) or not all(isinstance(name, str) for name in fields):
        raise CardgenError("the fields must be a dict whose keys are their names", 'such as {"cost": 3}')
    texts = {name: _as_text(name, value) for name, value in fields.items()}
    with _calling():
        outcome = commands.edit(game, str(deck), str(card), texts, shared, language)
    return Result(True, (), tuple(outcome.written), outcome)


def _as_text(name: str, value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str | int | float):
        raise CardgenError(f'"{name}" must be text or a number')
    return str(value)
