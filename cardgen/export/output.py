"""What an export gives back. Its files are made one by one, as they are written."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.base.transaction import Transaction
from cardgen.pages.page import Page, Printing
from cardgen.pages.print_jobs import PrintJob, one_job

File = tuple[str, bytes]
"""A name in the game's output folder, and its content."""


@dataclass
class Output:
    files: Iterable[File]
    replaces: tuple[str, ...] = ()
    """Patterns for those of cardgen's own earlier files that would now be stale."""
    remarks: list[str] = field(default_factory=list)
    pages: Mapping[str, Sequence[Page]] = field(default_factory=dict)
    """Of those of its PDFs that need a word on how to print them."""
    guides: Mapping[str, Callable[[], Sequence[Page]]] = field(default_factory=dict)
    """Its PDFs about the pieces, which are slow to lay out and usually come from the cache."""
    jobs: Mapping[str, Sequence[PrintJob]] = field(default_factory=dict)
    """Of those that may have to be printed in several goes."""
    spare: tuple[str, ...] = ()
    """PDFs that are only brought up to date, since what has to be printed of them is in another."""
    updates_the_set: bool = False
    """With --only: whether its files join those of the whole game, and are not an excerpt."""
    beside_game: tuple[Path, Callable[[Transaction], None]] | None = None
    """A folder that is not the output's, and what writes there along with the files."""

    @property
    def document_names(self) -> list[str]:
        """The PDFs that a designer prints."""
        return [*self.pages, *self.guides]

    def jobs_of(self, name: str, printing: Printing) -> Sequence[PrintJob]:
        if name in self.jobs:
            return self.jobs[name]
        return [one_job(self.pages[name], printing)] if self.pages.get(name) else []

    def pages_of(self, name: str) -> Sequence[Page]:
        return self.pages[name] if name in self.pages else self.guides[name]()
