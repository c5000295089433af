"""cardgen from Python: the table of commands as a script sees it. Nothing else in the package is public."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardgen.base import diagnostics
from cardgen.base.progress import Cancelled, Progress
from cardgen.commands import changing, results, table, telling
from cardgen.game.plain import Card, Deck, Game, Space

__all__ = [
    "Cancelled", "Card", "CardgenError", "Deck", "Diagnostic", "Game", "Progress", "Result", "Space",
    "build", "check", "configure", "edit", "load", "rename", "replace", "run", "settings",
]  # fmt: skip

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
        self.hint = hint
        self.diagnostics = tuple(diagnostics)


@dataclass(frozen=True)
class Result:
    ok: bool
    diagnostics: tuple[Diagnostic, ...]
    files: tuple[Path, ...]
    data: Mapping[str, Any]
    _text: Callable[[], Iterable[str]] = field(repr=False, compare=False)

    def __str__(self) -> str:
        return re.sub(r"\x1b\[[0-9;]*m", "", "\n".join(self._text()))


def _diagnostics(report: Iterable[diagnostics.Diagnostic]) -> tuple[Diagnostic, ...]:
    return tuple(Diagnostic(**found.as_record()) for found in report)


def _public(command: str, result: results.Result) -> Result:
    files = tuple(file.path for file in result.files)
    return Result(result.ok, _diagnostics(result.report), files, result.data, lambda: telling.as_text(command, result))


@contextmanager
def _calling() -> Iterator[None]:
    try:
        yield
    except diagnostics.Problem as problem:
        if problem.origin is None:
            raise CardgenError(problem.message, problem.hint) from problem
        found = _diagnostics([problem.at(problem.origin)])
        raise CardgenError(f"{problem.origin}: {problem.message}", problem.hint, found) from problem


def run(
    command: str, game: GamePath | None = None, *, progress: Callable[[Progress], None] | None = None, **options: object
) -> Result:
    """Any command, such as "cut" or "export png", with its flags as keywords. `progress` may raise `Cancelled`."""
    with _calling():
        return _public(command, table.run(command, game, options, progress))


def build(game: GamePath, out: GamePath = "output", **options: Any) -> Result:
    """Check a game and write its files. The options are those of `cardgen build`."""
    return run("build", game, out=out, **options)


def check(game: GamePath, *, command: str | None = None, **options: Any) -> Result:
    """Run every check, and write nothing. With a `command`, try that, with its own options."""
    if command is None:
        return run("check", game, **options)
    with _calling():
        return _public("check", table.run(command, game, options, is_trial=True))


def load(game: GamePath, *, expansion: str | None = None) -> Game:
    """Read a game's data, without checking or drawing it. It has the cards of no `expansion` but the one named."""
    report = diagnostics.Report()
    with _calling():
        loaded = changing.load(table.located(game), report, str(expansion or ""))
    if loaded is None:
        first = next(found for found in report if found.severity == "error")
        raise CardgenError(f"{first.origin}: {first.message}", first.hint, _diagnostics(report))
    return loaded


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
        result = changing.edit(table.located(game), str(deck), str(card), texts, shared, str(language or ""))
    return _public("edit", result)


def configure(game: GamePath, path: Sequence[str | int], value: object) -> Result:
    """Set, add or with None remove a setting, such as `["decks", "main", "size"]`. No other byte changes."""
    with _calling():
        return _public("edit", changing.configure(table.located(game), _as_path(path), value))


def settings(game: GamePath, path: Sequence[str | int] = ()) -> dict[str, Any]:
    """The settings at a path as the fields of a form, each with what is typed in it now."""
    with _calling():
        return changing.settings(table.located(game), _as_path(path))


def rename(game: GamePath, kind: str, old: str, new: str, *, mentions: bool = False, preview: bool = False) -> Result:
    """Rename a "card", "keyword", "field", "icon" or "deck" wherever it is used; with `mentions`, in prose too."""
    from cardgen.commands import rewording

    _check_are_texts(kind, old, new)
    with _calling():
        return _public("edit", rewording.rename(table.located(game), kind, old, new, mentions, preview))


def replace(
    game: GamePath, old: str, new: str, *, match_case: bool = False, whole_words: bool = True, preview: bool = False
) -> Result:
    """Find and replace in all of a game's words, and in nothing else."""
    from cardgen.commands import rewording

    _check_are_texts(old, new)
    with _calling():
        return _public("edit", rewording.replace(table.located(game), old, new, match_case, whole_words, preview))


def _check_are_texts(*given: object) -> None:
    if not all(isinstance(each, str) for each in given):
        raise CardgenError("the names and words must be given as text")


def _as_path(path: object) -> list[str | int]:
    if not isinstance(path, list | tuple) or not all(type(step) is int or isinstance(step, str) for step in path):
        raise CardgenError("a setting's path must be a list of names and indexes", 'such as ["decks", "main", "size"]')
    return list(path)


def _as_text(name: str, value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str | int | float):
        raise CardgenError(f'"{name}" must be text or a number')
    return str(value)
