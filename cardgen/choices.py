"""The choices for one run, and how they are read from what was typed."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

from cardgen.diagnostics import Problem, one_of
from cardgen.impose.page import Backs, Flip, Printing
from cardgen.pieces.cutter import Cutter
from cardgen.units import PAPERS, Size, parse_length, parse_paper


@dataclass(frozen=True)
class Options:
    out: Path = Path("output")
    printing: Printing = Printing()
    paper: Size | None = None
    """Chosen for this run. It comes before the game's own, which comes before the one in `printing`."""
    cutter: Cutter = Cutter()
    dpi: int = 300
    low_ink: bool = False
    only: tuple[str, ...] = ()
    blanks: bool = False
    force: bool = False
    faces_only: bool = False


def _chosen(typed: str, choices: Any) -> Any:
    if typed.casefold() not in get_args(choices):
        raise Problem("bad-option", f'"{typed}" is not one of the choices', one_of(typed, get_args(choices)))
    return typed.casefold()


def options_from(
    out: Path = Path("output"),
    paper: str | None = None,
    backs: str = "duplex",
    flip: str = "long",
    back_offset: str = "0,0",
    bleed: bool = False,
    dpi: int = 300,
    only: Iterable[str] = (),
) -> Options:
    shifts = [parse_length(part) for part in back_offset.split(",")]
    if len(shifts) != 2 or max(map(abs, shifts)) > 10:
        raise Problem("bad-size", f'"{back_offset}" is not a back offset', "give x and y up to 10 mm, such as 0.5,-1")
    if not 30 <= dpi <= 1200:
        raise Problem("bad-option", f"{dpi} dpi is out of range", "choose from 30 to 1200")
    usual = os.environ.get("CARDGEN_PAPER")
    printing = Printing(
        parse_paper(usual) if usual else PAPERS["a4"],
        _chosen(backs, Backs),
        _chosen(flip, Flip),
        (shifts[0], shifts[1]),
        bleed,
    )
    return Options(out, printing, parse_paper(paper) if paper else None, dpi=dpi, only=tuple(only))
