"""The runs of a file's pages that go to a printer in one go, and the one wording of how to print each."""

import itertools
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from cardgen.base.diagnostics import listing

if TYPE_CHECKING:
    # A build that has nothing to do repeats its advice, and must not load the scenes to do so.
    from cardgen.pages.page import Page, Printing

CARD_STOCK, PLAIN_PAPER = "card stock", "plain paper"


class PrintJob(NamedTuple):
    first: int
    """The number of its first page in the file."""
    sides: tuple[str, ...]
    """Whether each page is a front, a back or blank."""
    stock: str
    """Blank if the game names none."""
    flip: str
    is_duplex: bool
    """Whether the printer turns the sheets over by itself."""

    @property
    def has_backs(self) -> bool:
        return "back" in self.sides

    @property
    def what(self) -> str:
        """As in "pages 1 to 4 on card stock"."""
        return self._on_stock(_pages(self.first, len(self.sides)))

    @property
    def how(self) -> str:
        """What follows the word "print"."""
        if not self.has_backs:
            return f"{self.what}, on one side"
        if self.is_duplex:
            blanks = " (the blank pages keep sheets apart)" if "blank" in self.sides else ""
            return f"{self.what}, on both sides, turning on the {self.flip} edge{blanks}"
        fronts, backs = self.sides.count("front"), self.sides.count("back")
        first_run = self._on_stock(_pages(self.first, fronts))
        second_run = _pages(self.first + fronts, backs)
        return f"{first_run}, turn {_sheets(backs, fronts)} over on the {self.flip} edge, and print {second_run}"

    def _on_stock(self, pages: str) -> str:
        return f"{pages} on {self.stock}" if self.stock else pages


def _pages(first: int, count: int) -> str:
    return f"page {first}" if count == 1 else f"pages {first} to {first + count - 1}"


def _sheets(with_backs: int, total: int) -> str:
    if with_backs == total:
        return "it" if total == 1 else "them"
    return "the first sheet" if with_backs == 1 else f"the first {with_backs} sheets"


def one_job(pages: Sequence["Page"], printing: "Printing", first: int = 1) -> PrintJob:
    stock = ""
    if any(page.stock for page in pages):
        stock = listing(dict.fromkeys(str(page.stock) or CARD_STOCK for page in pages))
    return PrintJob(first, tuple(page.side for page in pages), stock, printing.flip, printing.backs == "duplex")


def jobs_by_stock(pages: Sequence["Page"], printing: "Printing") -> list[PrintJob]:
    """For a reprint. On several stocks, each has one job for its sheets with backs, and one for the rest."""
    runs = [list(run) for _, run in itertools.groupby(pages, key=lambda page: page.stock)]
    if len(runs) == 1:
        return [one_job(pages, printing)]
    jobs, first = [], 1
    for run in runs:
        two_sided = 2 * sum(page.side == "back" for page in run)
        for part in filter(None, (run[:two_sided], run[two_sided:])):
            jobs.append(one_job(part, printing, first))
            first += len(part)
    return jobs
