"""The files that a command wrote, in the order to print them, each with how."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import NamedTuple

from cardgen.commands.results import WrittenFile
from cardgen.pages.print_jobs import CARD_STOCK, PLAIN_PAPER


class Purpose(NamedTuple):
    pattern: str
    title: str
    stock: str = ""
    """What to print it on. With none, it is not for the designer's own printer."""
    then: str = ""


_EITHER = "One side or both will do."
_PURPOSES = (
    Purpose("calibration.pdf", "Test sheet", PLAIN_PAPER),
    Purpose("changed.pdf", "What has changed", CARD_STOCK),
    Purpose("cards.pdf", "Cards", CARD_STOCK, "Cut by the marks in the margins."),
    Purpose("tokens.pdf", "Tokens", CARD_STOCK),
    Purpose("dice.pdf", "Dice", CARD_STOCK),
    Purpose("dividers.pdf", "Dividers", CARD_STOCK),
    Purpose("boxes.pdf", "Boxes", CARD_STOCK, "The foot of each sheet says where to cut and fold."),
    Purpose("boards.pdf", "Boards", CARD_STOCK, "Trim the sheets of a large board, and tape them from behind."),
    Purpose("*skins.pdf", "Pieces in colour", CARD_STOCK, "These take the place of pieces cut from plain card."),
    Purpose("cut/silhouette/*.pdf", "Marked sheets", CARD_STOCK, "Print from here, and not from Silhouette Studio."),
    Purpose("rules.pdf", "Rulebook", PLAIN_PAPER, _EITHER),
    Purpose("booklet.pdf", "Rulebook as a booklet", PLAIN_PAPER, "Fold the stack down the middle."),
    Purpose("assembly.pdf", "How to make the pieces", PLAIN_PAPER),
    Purpose("recut.pdf", "How to make the pieces", PLAIN_PAPER),
    Purpose("boards/*.pdf", "Boards in one piece, for a copy shop"),
    Purpose("cut/print-then-cut/*", "Pictures to upload to Design Space"),
    Purpose("list/*", "The list of cards"),
    Purpose("cut/*", "Files for a cutting machine"),
    Purpose("*.html", "Report"),
    Purpose("*/*", ""),
    Purpose("*.pdf", "Document", PLAIN_PAPER, _EITHER),
    Purpose("*", ""),
)


def purpose_of(name: str) -> Purpose:
    return next(purpose for purpose in _PURPOSES if fnmatchcase(name, purpose.pattern))


def in_printing_order(names: Iterable[str]) -> list[str]:
    """All that takes card comes first, so that the printer is loaded only twice."""
    return sorted(names, key=lambda name: _PURPOSES.index(purpose_of(name)))


def how_to_print(name: str, file: WrittenFile) -> str:
    purpose = purpose_of(name)
    if not purpose.stock or file.is_spare:
        return ""
    jobs = [job._replace(stock=job.stock or purpose.stock) for job in file.jobs]
    steps = [f"Print {job.what if purpose.then == _EITHER else job.how}." for job in jobs]
    if not steps:
        steps = [f"Print it on {purpose.stock}."]
    return " ".join([*steps, purpose.then]).strip()
