"""The `cardgen` command. Each stage is imported when it is needed, so that `--help` is instant."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardgen.cairo_library import CairoMissing
from cardgen.diagnostics import Problem
from cardgen.units import PAPERS, Size, parse_length, parse_size
from cardgen.workers import helpers

if TYPE_CHECKING:
    from cardgen.build import Draft, Options, Output
    from cardgen.impose.page import Printing

app = typer.Typer(
    help="Print-and-play cards, boards and rulebooks from YAML or a spreadsheet.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


class Backs(StrEnum):
    DUPLEX = "duplex"
    MANUAL = "manual"
    MANUAL_REVERSED = "manual-reversed"
    FOLD = "fold"
    NONE = "none"


class Flip(StrEnum):
    LONG = "long"
    SHORT = "short"


class Folds(StrEnum):
    SCORE = "score"
    PERFORATE = "perforate"


class CutFormat(StrEnum):
    SVG = "svg"
    DXF = "dxf"


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


Games = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[GAME]...",
        help="A folder, a YAML file, a spreadsheet or a bundled game. Default: ./game.yaml, ./decks, or all bundled.",
    ),
]
Game = Annotated[
    str | None,
    typer.Argument(
        metavar="[GAME]", help="A folder, a YAML file, a spreadsheet or a bundled game. Default: ./game.yaml."
    ),
]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder to write in.")]
Paper = Annotated[
    str | None,
    typer.Option(
        metavar="SIZE", help=f"{', '.join(PAPERS)}, or like 200x300mm. Default: the game's, CARDGEN_PAPER, a4."
    ),
]
BacksOption = Annotated[Backs, typer.Option(case_sensitive=False, help="How backs are printed.")]
FlipOption = Annotated[Flip, typer.Option(case_sensitive=False, help="The edge on which a sheet is turned over.")]
Offset = Annotated[str, typer.Option(metavar="X,Y", help="Move backs right and down, in mm. See `calibrate`.")]
FormatOption = Annotated[Format, typer.Option("--format", case_sensitive=False, help="Text, or JSON for programs.")]


@contextmanager
def _calling() -> Iterator[None]:
    """A Problem that gets this far is in the call, not in a game."""
    try:
        yield
    except Problem as problem:
        place = f"{problem.origin}: " if problem.origin else ""
        typer.echo(f"{place}error: {problem.message}" + (f"\n  hint: {problem.hint}" if problem.hint else ""), err=True)
        raise typer.Exit(1 if problem.origin else 2) from problem
    except CairoMissing as missing:
        typer.echo(missing, err=True)
        raise typer.Exit(1) from missing


def _paper(typed: str | None) -> Size | None:
    paper = parse_size(typed, PAPERS) if typed else None
    if paper and min(paper) < 80:
        raise Problem("bad-size", f"paper of {paper} is too small to print on", "each side must be 80 mm or more")
    return paper


def _printing(
    backs: Backs = Backs.DUPLEX, flip: Flip = Flip.LONG, offset: str = "0,0", bleed: bool = False
) -> "Printing":
    from cardgen.impose.page import Printing

    shifts = [parse_length(part) for part in offset.split(",")]
    if len(shifts) != 2 or max(map(abs, shifts)) > 10:
        raise Problem("bad-size", f'"{offset}" is not a back offset', "give x and y up to 10 mm, such as 0.5,-1")
    paper = _paper(os.environ.get("CARDGEN_PAPER")) or PAPERS["a4"]
    return Printing(paper, backs.value, flip.value, (shifts[0], shifts[1]), bleed)


def _write(games: list[str], options: "Options", out: Path, export: Callable[["Draft"], "Output"]) -> None:
    from cardgen.build import run
    from cardgen.load.locate import distinct_outputs, locate_games
    from cardgen.reporting import as_text

    failed = False
    for path in distinct_outputs(locate_games(games)):
        outcome = run(path, options, out, export)
        if not outcome.exported:
            failed = True
            outcome.remarks.append("Nothing was written.")
        typer.echo("\n".join(as_text(outcome)))
    raise typer.Exit(int(failed))


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"cardgen {version('cardgen')}")
        raise typer.Exit


@app.callback()
def _start(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


@app.command()
def build(
    games: Games = None,
    out: Out = Path("output"),
    paper: Paper = None,
    backs: BacksOption = Backs.DUPLEX,
    flip: FlipOption = Flip.LONG,
    back_offset: Offset = "0,0",
    bleed: Annotated[bool, typer.Option("--bleed", help="Leave a gutter of bleed round every card.")] = False,
    dpi: Annotated[int, typer.Option(min=30, max=1200, help="The artwork's resolution. Text is vector.")] = 300,
    low_ink: Annotated[bool, typer.Option("--low-ink", help="Line art on a white ground, for playtests.")] = False,
    only: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Only this card or deck. Repeatable.")] = None,
    blanks: Annotated[bool, typer.Option("--blanks", help="Fill each deck's last sheet with blank cards.")] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Build a draft despite errors, and flag the faulty cards.")
    ] = False,
) -> None:
    """Check a game, then write everything that the table needs."""
    with _calling(), helpers():
        from cardgen.build import Options
        from cardgen.outputs import everything

        printing = _printing(backs, flip, back_offset, bleed)
        options = Options(
            printing, _paper(paper), dpi=dpi, low_ink=low_ink, only=tuple(only or ()), blanks=blanks, force=force
        )
        _write(games or [], options, out, everything)


@app.command()
def cut(
    game: Game = None,
    out: Out = Path("output"),
    mat: Annotated[
        str, typer.Option(metavar="SIZE", help="The card: 12x12, 12x24, letter, a4, or any size.")
    ] = "12x12",
    stock: Annotated[str, typer.Option(metavar="LENGTH", help="The card's thickness, which slots follow.")] = "0.25mm",
    folds: Annotated[Folds, typer.Option(case_sensitive=False, help="Perforate if you have no stylus.")] = Folds.SCORE,
    cut_format: Annotated[
        CutFormat, typer.Option("--format", case_sensitive=False, help="DXF is for Silhouette.")
    ] = CutFormat.SVG,
    only: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Recut one of this piece. Repeatable.")] = None,
    print_then_cut: Annotated[
        bool, typer.Option("--print-then-cut", help="Write cards and tokens as PNGs instead.")
    ] = False,
    paper: Paper = None,
) -> None:
    """Write cut files for a game's stand-up pieces, and assembly.pdf."""
    from cardgen.build import Options
    from cardgen.load.locate import locate_game
    from cardgen.pieces.cutter import Cutter, parse_mat

    with _calling():
        from cardgen.outputs import cut_files, print_then_cut_files

        if not 0.05 <= (thickness := parse_length(stock)) <= 3:
            raise Problem("bad-size", f'"{stock}" is not a thickness of card', "give 0.05 to 3 mm, such as 0.3mm")
        cutter = Cutter(parse_mat(mat), thickness, folds.value, cut_format.value)
        options = Options(_printing(), _paper(paper), cutter, only=tuple(only or ()))
        _write([str(locate_game(game))], options, out, print_then_cut_files if print_then_cut else cut_files)


@app.command()
def check(
    games: Games = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    output_format: FormatOption = Format.TEXT,
    paper: Paper = None,
) -> None:
    """Run every check, text fit included. Writes nothing."""
    with _calling(), helpers():
        from cardgen.build import Options, prepare
        from cardgen.load.locate import locate_games
        from cardgen.reporting import as_json, as_text

        options = Options(_printing(), _paper(paper))
        outcomes = [prepare(path, options) for path in locate_games(games or [])]
    if output_format == Format.JSON:
        typer.echo(as_json(outcomes))
    else:
        typer.echo("\n".join(line for outcome in outcomes for line in as_text(outcome, show_about=strict)))
    reports = [outcome.report for outcome in outcomes]
    raise typer.Exit(int(any(report.count("error") or (strict and report.count("warning")) for report in reports)))


@app.command()
def stats(
    game: Game = None,
    turn: Annotated[int, typer.Option(min=0, help="Give the odds by this turn.")] = 3,
    hand: Annotated[int | None, typer.Option(min=0, help="The opening hand. Default: the deck's, or 5.")] = None,
    draw: Annotated[int | None, typer.Option(min=0, help="Cards drawn a turn. Default: the deck's, or 1.")] = None,
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Show counts, the cost curve, the odds of a draw, and how a track plays."""
    import json

    from cardgen.build import Outcome
    from cardgen.diagnostics import Report
    from cardgen.load.game import load_game
    from cardgen.load.locate import locate_game
    from cardgen.reporting import as_json, as_text, harmless
    from cardgen.stats import Dealing, exact, game_stats, stats_text

    with _calling():
        loaded = load_game(locate_game(game), report := Report())
    if loaded is None or report.count("error"):
        outcome = Outcome(report)
        typer.echo(as_json([outcome]) if output_format == Format.JSON else "\n".join(as_text(outcome)))
        raise typer.Exit(1)
    figures = game_stats(loaded, Dealing(turn, hand, draw))
    if output_format == Format.JSON:
        typer.echo(json.dumps(figures, default=exact, indent=2))
    else:
        typer.echo("\n".join(map(harmless, stats_text(figures))))


@app.command()
def calibrate(
    out: Out = Path("output"), paper: Paper = None, flip: FlipOption = Flip.LONG, back_offset: Offset = "0,0"
) -> None:
    """Write a test sheet that measures how far your printer's backs drift."""
    from dataclasses import replace

    from cardgen.export.files import write_files

    with _calling():
        from cardgen.outputs import calibration_pdf

        printing = _printing(flip=flip, offset=back_offset)
        pdf = calibration_pdf(replace(printing, paper=_paper(paper) or printing.paper))
        typer.echo(f"wrote {write_files(out, [('calibration.pdf', pdf)])[0]}")


@app.command()
def icons(word: Annotated[str, typer.Argument(help="Part of a name.")] = "") -> None:
    """List the bundled icons that have a word in their name."""
    from cardgen.icons import search_icons

    typer.echo("\n".join(search_icons(word)) or f'No icon has "{word}" in its name.')
