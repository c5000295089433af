"""What each page of a file is in; the runs of pages that can be sent to a printer in one go out."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

CARD_STOCK, PLAIN_PAPER = "card stock", "plain paper"


class PrintJob(NamedTuple):
    first: int
    sides: tuple[str, ...]
    stock: str

    @property
    def pages(self) -> str:
        return _pages(self.first, len(self.sides))

    def how(self, flip: str) -> str:
        """As in "page 3 on plain paper, on one side"."""
        fronts, backs = self.sides.count("front"), self.sides.count("back")
        if not backs:
            return f"{self.pages} on {self.stock}, on one side"
        if self.sides[1] == "back":
            blanks = " (the blank pages keep sheets apart)" if "blank" in self.sides else ""
            return f"{self.pages} on {self.stock}, on both sides, turning on the {flip} edge{blanks}"
        which = "them" if backs == fronts else f"the first {backs}"
        then = f"turn {which} over on the {flip} edge, and print {_pages(self.first + fronts, backs)}"
        return f"{_pages(self.first, fronts)} on {self.stock}, {then}"


def _pages(first: int, count: int) -> str:
    return f"page {first}" if count == 1 else f"pages {first} to {first + count - 1}"


def print_jobs(sides: Sequence[str], stocks: Sequence[str]) -> Iterator[PrintJob]:
    """A file on one stock is one job. Otherwise each stock has one for its sheets with backs, and one for the rest."""
    if len(set(stocks)) == 1:
        yield PrintJob(1, tuple(sides), stocks[0])
        return
    first = 1
    for stock, pages in itertools.groupby(zip(sides, stocks, strict=True), key=lambda page: page[1]):
        run = tuple(side for side, _ in pages)
        two_sided = 2 * run.count("back")
        for part in filter(None, (run[:two_sided], run[two_sided:])):
            yield PrintJob(first, part, stock)
            first += len(part)
