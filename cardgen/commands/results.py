"""What a command gives back. It is plain data, so that it can be sent to another process, and shown in any way."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.base.diagnostics import Report
from cardgen.pages.print_jobs import PrintJob

if TYPE_CHECKING:
    from cardgen.game.model import Game


class Total(NamedTuple):
    name: str
    kind: str
    designs: int
    copies: int
    left_out: tuple[tuple[str, int], ...] = ()
    """Rows of its table that are not cards: why, and how many."""


class GameSummary(NamedTuple):
    name: str
    language: str
    """Blank unless it is a translation."""
    folder: Path
    totals: tuple[Total, ...]


class WrittenFile(NamedTuple):
    path: Path
    jobs: tuple[PrintJob, ...] = ()
    """For a PDF that needs a word on how to print it."""
    is_spare: bool = False
    """Whether it was only brought up to date, since what has to be printed of it is in another file."""


@dataclass
class Result:
    report: Report = field(default_factory=Report)
    ok: bool = False
    game: GameSummary | None = None
    files: list[WrittenFile] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    data: dict[str, Any] = field(default_factory=dict)
    """What `stats`, `playtest` and `icons` found, as `--format json` gives it."""


def summary_of(game: "Game", out: Path) -> GameSummary:
    """Decks come last, where a reader looks first."""
    totals = []
    pieces = [piece for piece in game.workshop.pieces if piece.count]
    if pieces:
        totals.append(Total("stand-up", "piece", len(pieces), sum(piece.count for piece in pieces)))
    for deck in (*game.boxes, *game.dividers, *game.dice, *game.boards, *game.tokens, *game.decks):
        if deck.elsewhere and not deck.own:
            continue
        totals.append(
            Total(str(deck.key), deck.kind.name, len(deck.printed), deck.copies, tuple(deck.source.left_out.items()))
        )
    language = str(game.language) if game.edition.is_translation else ""
    return GameSummary(str(game.title), language, out / game.slug, tuple(totals))
