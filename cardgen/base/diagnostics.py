"""The one record for everything that cardgen has to say about a game, and the report that collects them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any, Literal, NamedTuple

Severity = Literal["error", "warning", "note"]


class Span(NamedTuple):
    """A stretch of a file's own bytes."""

    start: int
    end: int
    last_line: int


class SheetCell(NamedTuple):
    """A cell of a table, or with no column a whole row."""

    sheet: str = ""
    row: int = 0
    column: str = ""

    def __bool__(self) -> bool:
        return self.row > 0

    def __str__(self) -> str:
        parts = self.sheet and f'sheet "{self.sheet}"', f"row {self.row}", self.column and f"column {self.column}"
        return ", ".join(filter(None, parts))


@dataclass(frozen=True, order=True, slots=True)
class Origin:
    """Where something was typed. `file` is a plain string because templates can reach it."""

    file: str
    line: int = 0
    cell: SheetCell = SheetCell()
    span: Span | None = field(default=None, compare=False)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file

    def __reduce__(self) -> tuple[Any, ...]:
        """Every value that goes to a helper has one, and a dataclass's own way is slow."""
        return Origin, (self.file, self.line, self.cell, self.span)

    def holds(self, inner: "Origin") -> bool:
        if (inner.file, inner.cell[:2]) != (self.file, self.cell[:2]):
            return bool(self.cell) and inner == Origin(self.file, self.line)
        if self.span and inner.span:
            return self.span.start <= inner.span.start and inner.span.end <= self.span.end
        return self.line <= inner.line <= (self.span.last_line if self.span else self.line)


@dataclass(frozen=True)
class Diagnostic:
    severity: Severity
    code: str
    origin: Origin
    message: str
    hint: str = ""
    about: str = ""
    """What tells this finding from others with its code, for `accept:` to name."""

    @property
    def placed_message(self) -> str:
        """A line alone doesn't find a cell."""
        return f"{self.message} ({self.origin.cell})" if self.origin.cell else self.message

    def as_record(self) -> dict[str, Any]:
        """As JSON, the API and the studio give it."""
        return {
            "severity": self.severity,
            "code": self.code,
            "file": self.origin.file,
            "line": self.origin.line or None,
            "message": self.placed_message,
            "hint": self.hint,
            "about": str(self.about),
        }


class Problem(Exception):
    """A fault found by code that may not know its place; the caller adds that.

    `typed` is the very text that is at fault, by which a face's value is told from the others beside it.
    """

    def __init__(self, code: str, message: str, hint: str = "", origin: Origin | None = None, typed: str = "") -> None:
        super().__init__(message)
        self.code, self.message, self.hint, self.origin, self.typed = code, message, hint, origin, typed

    def __reduce__(self) -> tuple[object, ...]:
        return Problem, (self.code, self.message, self.hint, self.origin, self.typed)

    def at(self, origin: Origin) -> Diagnostic:
        return Diagnostic("error", self.code, self.origin or origin, self.message, self.hint)


@contextmanager
def placed_at(origin: Origin) -> Iterator[None]:
    """Give a place to a Problem that has none, and let it go on."""
    try:
        yield
    except Problem as problem:
        problem.origin = problem.origin or origin
        raise


class Report:
    """Diagnostics in order of place. The same one said twice is kept once."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}

    def __iter__(self) -> Iterator[Diagnostic]:
        return iter(sorted(self._found, key=lambda found: found.origin))

    def add(self, diagnostic: Diagnostic) -> None:
        self._found[diagnostic] = None

    def error(self, code: str, origin: Origin, message: str, hint: str = "") -> None:
        self.add(Diagnostic("error", code, origin, message, hint))

    def warning(self, code: str, origin: Origin, message: str, hint: str = "", *, about: str) -> None:
        self.add(Diagnostic("warning", code, origin, message, hint, about))

    def note(self, code: str, origin: Origin, message: str, hint: str = "") -> None:
        self.add(Diagnostic("note", code, origin, message, hint))

    def accept(self, warning: Diagnostic, reason: str) -> None:
        del self._found[warning]
        self.add(replace(warning, severity="note", hint=f"accepted: {reason}"))

    def count(self, severity: Severity) -> int:
        return sum(found.severity == severity for found in self._found)

    @contextmanager
    def catching(self, origin: Origin) -> Iterator[None]:
        """Turn a Problem into a diagnostic and carry on, so that all problems come in one run."""
        try:
            yield
        except Problem as problem:
            self.add(problem.at(origin))


def did_you_mean(typed: str, known: Iterable[str], otherwise: str = "") -> str:
    spellings = {name.casefold(): name for name in known}
    close = get_close_matches(typed.casefold(), spellings, n=1, cutoff=0.66)
    return f'did you mean "{spellings[close[0]]}"?' if close else otherwise


def one_of(typed: str, known: Iterable[str]) -> str:
    """A hint for a word that must come from a short list."""
    names = list(known)
    shortlist = ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")
    return did_you_mean(typed, names, f"choose from: {shortlist}" if names else "")


def plural(number: int, noun: str, many: str = "") -> str:
    return f"{number} {noun if number == 1 else many or noun + 's'}"


def listing(names: Iterable[object], last: str = "and") -> str:
    *others, final = [str(name) for name in names] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final
