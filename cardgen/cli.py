"""The `cardgen` command. Nothing slow is imported until a command runs, so that `--help` is instant."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer
from typer.core import TyperGroup

from cardgen.base.cairo_library import CairoMissing
from cardgen.base.diagnostics import Problem, plural
from cardgen.base.units import PAPERS
from cardgen.base.workers import helpers

if TYPE_CHECKING:
    from cardgen.commands import Outcome

_SETTINGS: dict[str, Any] = {"no_args_is_help": True, "rich_markup_mode": None}
_BY_TASK = {
    "Start a game": ("new", "pull", "icons"),
    "Change it": ("watch", "translate"),
    "Test it": ("check", "stats", "playtest"),
    "Print it": ("build", "cut", "calibrate"),
    "Reprint what has changed": ("printed", "diff"),
    "Publish it": ("export",),
}


class _Tasks(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for task, names in _BY_TASK.items():
            with formatter.section(task):
                formatter.write_dl([(name.ljust(9), self.commands[name].get_short_help_str(100)) for name in names])


app = typer.Typer(
    cls=_Tasks,
    help="Print-and-play cards, boards and rulebooks from YAML or a spreadsheet.",
    add_completion=False,
    pretty_exceptions_enable=False,
    **_SETTINGS,
)
export = typer.Typer(help="Write a game for a press, a print shop, a virtual table or itch.io.", **_SETTINGS)


def _choice(help_text: str, *names: str) -> Any:
    return typer.Option(*names, case_sensitive=False, help=help_text)


def _switch(name: str, help_text: str) -> Any:
    return typer.Option(name, help=help_text)


_GAME_HELP = "A folder, a YAML file, a spreadsheet or a bundled game. Default: ./game.yaml"
Games = Annotated[list[str] | None, typer.Argument(metavar="[GAME]...", help=f"{_GAME_HELP}, ./decks, or all bundled.")]
Game = Annotated[str | None, typer.Argument(metavar="[GAME]", help=f"{_GAME_HELP}.")]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder to write in.")]
_PAPER_HELP = f"{', '.join(PAPERS)}, or like 200x300mm. Default: the game's, CARDGEN_PAPER, a4."
Paper = Annotated[str | None, typer.Option(metavar="SIZE", help=_PAPER_HELP)]
Backs = Annotated[Literal["duplex", "manual", "manual-reversed", "fold", "none"], _choice("How backs are printed.")]
Flip = Annotated[Literal["long", "short"], _choice("The edge on which a sheet is turned over.")]
Offset = Annotated[str, typer.Option(metavar="X,Y", help="Move backs right and down, in mm. See `calibrate`.")]
Dpi = Annotated[int, typer.Option(help="The resolution of whatever is pixels.")]
Only = Annotated[list[str] | None, typer.Option(metavar="NAME", help="Only this card, deck or piece. Repeatable.")]
Format = Annotated[Literal["text", "json"], _choice("Text, or JSON for programs.", "--format")]
Language = Annotated[str | None, typer.Option(metavar="CODE", help="One of the game's editions, such as de.")]
_OUTPUT = Path("output")


@contextmanager
def _calling() -> Iterator[None]:
    """A fault that gets this far is in the call or the machine, not in a game."""
    try:
        yield
    except Problem as fault:
        origin = fault.origin
        typer.echo(
            f"{f'{origin}: ' if origin else ''}error: {fault}" + (f"\n  hint: {fault.hint}" if fault.hint else ""),
            err=True,
        )
        raise typer.Exit(1 if origin else 2) from fault
    except (CairoMissing, MemoryError) as fault:
        typer.echo(str(fault) or "error: there is not enough memory for this; try a lower --dpi", err=True)
        raise typer.Exit(1) from fault


@contextmanager
def _working(*modules: str) -> Iterator[None]:
    """`modules` are what the helpers will need besides, to load while the game is being read."""
    try:
        with helpers(("cardgen.render.faces", *modules)), _calling():
            yield
    except KeyboardInterrupt:
        typer.echo("Stopped. No file is half written.", err=True)
        raise typer.Exit(130) from None


def _finish(outcome: "Outcome") -> None:
    from cardgen import commands

    typer.echo("\n".join(commands.as_text(outcome, with_totals=False)))
    raise typer.Exit(int(not outcome.exported))


def _is_given(context: typer.Context, parameter: str) -> bool:
    source = context.get_parameter_source(parameter)
    return source is not None and source.name != "DEFAULT"


def _refuse(context: typer.Context, when: str, *parameters: str) -> None:
    """A flag that would do nothing is a misunderstanding."""
    for option in context.command.params:
        if option.name in parameters and _is_given(context, str(option.name)):
            raise Problem("bad-option", f"{option.opts[0]} does nothing {when}", "leave it out")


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
    out: Out = _OUTPUT,
    paper: Paper = None,
    backs: Backs = "duplex",
    flip: Flip = "long",
    back_offset: Offset = "0,0",
    bleed: Annotated[bool, _switch("--bleed", "Leave a gutter of bleed round every card.")] = False,
    dpi: Dpi = 300,
    low_ink: Annotated[bool, _switch("--low-ink", "Line art on a white ground, for playtests.")] = False,
    artwork: Annotated[Literal["vector", "raster"], _choice("Raster is for a printer that chokes.")] = "vector",
    only: Only = None,
    blanks: Annotated[bool, _switch("--blanks", "Fill each deck's last sheet with blank cards.")] = False,
    force: Annotated[bool, _switch("--force", "Build a draft despite errors, and flag the faulty cards.")] = False,
    changed: Annotated[bool, _switch("--changed", "Write changed.pdf: what differs from the print record.")] = False,
    booklet: Annotated[bool, _switch("--booklet", "Also write the rulebook at half size, to fold.")] = False,
    brief: Annotated[bool, _switch("--brief", "A line for each game, with no notes.")] = False,
    language: Language = None,
) -> None:
    """Check a game, then write everything that the table needs."""
    with _working():
        from cardgen import commands

        printing: dict[str, Any] = {"paper": paper, "backs": backs, "flip": flip, "back_offset": back_offset}
        printing |= {"bleed": bleed, "dpi": dpi, "low_ink": low_ink, "artwork": artwork, "booklet": booklet}
        options, failures = (
            commands.options(out, only=only, blanks=blanks, force=force, language=language, **printing),
            0,
        )
        for path in commands.distinct_outputs(commands.locate_games(games or [])):
            outcome = commands.build(path, options, changed)
            typer.echo("\n".join((commands.in_brief if brief else commands.as_text)(outcome)))
            failures += not outcome.exported
    raise typer.Exit(int(failures > 0))


@app.command()
def check(
    games: Games = None,
    strict: Annotated[bool, _switch("--strict", "Fail on warnings too.")] = False,
    output_format: Format = "text",
    paper: Paper = None,
    dpi: Dpi = 300,
    language: Language = None,
) -> None:
    """Run every check, text fit included. Writes nothing."""
    with _working():
        from cardgen import commands

        options = commands.options(paper=paper, dpi=dpi, language=language)
        outcomes = [commands.check(path, options) for path in commands.locate_games(games or [])]
    lines = (line for outcome in outcomes for line in commands.as_text(outcome, show_about=strict))
    typer.echo(commands.as_json(outcomes) if output_format == "json" else "\n".join(lines))
    raise typer.Exit(int(not all(commands.passes(outcome, strict) for outcome in outcomes)))


@app.command()
def cut(
    context: typer.Context,
    game: Game = None,
    out: Out = _OUTPUT,
    mat: Annotated[str, typer.Option(metavar="SIZE", help="The card: 12x12, 12x24, letter, a4, or a size.")] = "12x12",
    stock: Annotated[str, typer.Option(metavar="LENGTH", help="The card's thickness, which slots follow.")] = "0.25mm",
    folds: Annotated[Literal["score", "perforate"], _choice("Perforate if you have no stylus.")] = "score",
    cut_format: Annotated[Literal["svg", "dxf"], _choice("DXF is for Silhouette Studio.", "--format")] = "svg",
    only: Only = None,
    print_then_cut: Annotated[bool, _switch("--print-then-cut", "Write cards and tokens as PNGs instead.")] = False,
    silhouette: Annotated[bool, _switch("--silhouette", "Write cards and tokens as marked sheets instead.")] = False,
    four_marks: Annotated[bool, _switch("--four-marks", "With --silhouette: the Cameo 5 Alpha's marks.")] = False,
    backs: Annotated[
        Literal["duplex", "manual", "manual-reversed", "none"], _choice("With --silhouette: how backs are printed.")
    ] = "duplex",
    flip: Flip = "long",
    back_offset: Offset = "0,0",
    bleed: Annotated[bool, _switch("--bleed", "With --silhouette: full bleed, and fewer to a sheet.")] = False,
    paper: Paper = None,
    language: Language = None,
) -> None:
    """Write cut files for a game's stand-up pieces, or for its cards and tokens."""
    with _working():
        from cardgen import commands

        options = commands.options(
            out, paper=paper, backs=backs, flip=flip, back_offset=back_offset, bleed=bleed, only=only, language=language
        )
        if silhouette:
            _refuse(context, "with --silhouette", "print_then_cut", "mat", "stock", "folds")
            # Silhouette Studio's free edition opens no SVG.
            cut_format = cut_format if _is_given(context, "cut_format") else "dxf"
        else:
            _refuse(context, "without --silhouette", "four_marks", "backs", "flip", "back_offset", "bleed")
        if print_then_cut:
            if cut_format == "dxf":
                _refuse(context, "with --print-then-cut", "cut_format")
            # Released scripts may pass these, and what they get is right, so they are not stopped.
            for name in (name for name in ("mat", "folds") if _is_given(context, name)):
                typer.echo(f"note: --{name} does nothing with --print-then-cut", err=True)
        options = commands.with_cutter(options, mat, stock, folds, cut_format)
        if silhouette:
            _finish(commands.export(game, "silhouette", options, four_marks=four_marks))
        _finish(commands.export(game, "print-then-cut" if print_then_cut else "cut", options))


@app.command()
def watch(
    game: Game = None,
    out: Out = _OUTPUT,
    port: Annotated[int, typer.Option(min=0, max=65535, help="Default: the last one, or any that is free.")] = 0,
    no_open: Annotated[bool, _switch("--no-open", "Don't open a browser.")] = False,
    language: Language = None,
) -> None:
    """Open the studio, to see the game and change its cards in a browser."""

    def announce(address: str) -> None:
        typer.echo(f"Watching at {address} (Ctrl-C to stop)")
        if not no_open:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    with _calling(), suppress(KeyboardInterrupt):
        import threading
        import webbrowser

        from cardgen import commands

        commands.watch(game, commands.options(out, language=language), port, announce)


@app.command()
def translate(
    game: Annotated[str, typer.Argument(metavar="GAME")], language: Annotated[str, typer.Argument(metavar="CODE")]
) -> None:
    """Write or update translations/CODE.po, with all that the game prints."""
    with _working():
        from cardgen import commands

        _finish(commands.translate(game, language))


@app.command()
def pull(game: Game = None) -> None:
    """Fetch the spreadsheets that the game links to, and say which cards changed."""
    with _calling():
        from cardgen import commands

        _finish(commands.pull(game))


@app.command()
def printed(
    game: Game = None,
    out: Out = _OUTPUT,
    undo: Annotated[bool, _switch("--undo", "Put back the record that the last run replaced.")] = False,
    language: Language = None,
) -> None:
    """Record that the game, as it was last built, is on the table."""
    with _working("cardgen.paint.png"):
        from cardgen import commands

        options = commands.options(out, language=language)
        _finish(commands.undo_printed(game, options) if undo else commands.export(game, "printed", options))


@app.command()
def diff(game: Game = None, out: Out = _OUTPUT, language: Language = None) -> None:
    """List what has changed since the game was printed, and write a before-and-after page."""
    with _working("cardgen.paint.png"):
        from cardgen import commands

        _finish(commands.export(game, "diff", commands.options(out, language=language)))


@app.command()
def stats(
    game: Game = None,
    turn: Annotated[int, typer.Option(min=0, help="Give the odds by this turn.")] = 3,
    hand: Annotated[int | None, typer.Option(min=0, help="The opening hand. Default: the deck's, or 5.")] = None,
    draw: Annotated[int | None, typer.Option(min=0, help="Cards drawn a turn. Default: the deck's, or 1.")] = None,
    by: Annotated[list[str] | None, typer.Option(metavar="FIELD", help="Counts and averages for each value.")] = None,
    chance: Annotated[
        list[str] | None, typer.Option(metavar="HAND", help='Such as "2 land and 1 Dragon", or "total coins 6".')
    ] = None,
    plot: Annotated[bool, _switch("--plot", "Also write stats.html, with plots.")] = False,
    out: Out = _OUTPUT,
    output_format: Format = "text",
) -> None:
    """Show counts, the cost curve, the odds of a draw, and how a track plays."""
    with _calling():
        from cardgen import commands

        text, is_sound = commands.stats(
            game,
            output_format == "json",
            out if plot else None,
            turn=turn,
            hand=hand,
            draw=draw,
            by=tuple(by or ()),
            chances=tuple(chance or ()),
        )
    typer.echo(text)
    raise typer.Exit(int(not is_sound))


@app.command()
def playtest(
    game: Game = None,
    out: Out = _OUTPUT,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to play.")] = 200,
    players: Annotated[int | None, typer.Option(min=1, help="Default: the first in play.py.")] = None,
    bots: Annotated[str, typer.Option(help="random, greedy or search; or one for each seat, with commas.")] = "",
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 1,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Set one of play.py's OPTIONS.")
    ] = None,
    compare: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="Play again with this set.")] = None,
    without: Annotated[list[str] | None, typer.Option(metavar="CARD", help="Play again without this card.")] = None,
    effort: Annotated[int | None, typer.Option(min=1, help="The moves that search tries for each choice.")] = None,
    replay: Annotated[int | None, typer.Option(metavar="SEED", help="Show one game, move by move.")] = None,
    output_format: Format = "text",
) -> None:
    """Have bots play the game by its play.py, which is run as a program, and report what they find."""
    with _working("cardgen.paint.png"):
        from cardgen import commands

        wishes: dict[str, Any] = {
            "games": games,
            "players": players,
            "bots": bots,
            "seed": seed,
            "effort": effort,
            "replay": replay,
        }
        wishes |= {"options": option or (), "compare": compare or (), "without": without or ()}
        text, is_sound = commands.playtest(game, commands.options(out), output_format == "json", **wishes)
    typer.echo(text)
    raise typer.Exit(int(not is_sound))


@export.command()
def png(
    game: Game = None,
    out: Out = _OUTPUT,
    preset: Annotated[
        Literal["plain", "gamecrafter", "makeplayingcards", "screentop", "tabletopia"],
        _choice("A shop's or a site's sizes."),
    ] = "plain",
    bleed: Annotated[bool, _switch("--bleed", "Add 1/8 in of bleed to plain images.")] = False,
    dpi: Dpi = 300,
    only: Only = None,
    language: Language = None,
) -> None:
    """Each face and back as an image, with a list of quantities."""
    with _working("cardgen.paint.png"):
        from cardgen import commands

        if preset != "plain" and dpi != 300:
            raise Problem("bad-option", f"{preset} has its own resolution", "leave out --dpi")
        options = commands.options(out, dpi=dpi, only=only, language=language)
        if preset not in ("screentop", "tabletopia"):
            _finish(commands.export(game, "png" if preset == "plain" else "shop", options, shop=preset, bleed=bleed))
        if bleed or only:
            raise Problem("bad-option", f"{preset} takes the whole game, with no bleed", "leave out --bleed and --only")
        _finish(commands.export(game, preset, options))


@export.command()
def press(
    game: Game = None,
    out: Out = _OUTPUT,
    profile: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your printer's ICC profile. Default: ISO Coated v2.")
    ] = None,
    ink_limit: Annotated[
        int, typer.Option(min=200, max=400, metavar="PERCENT", help="The most that the four inks may add up to.")
    ] = 240,
    dpi: Dpi = 300,
    only: Only = None,
    language: Language = None,
) -> None:
    """The cards as a PDF/X-1a in CMYK, one to a page, with bleed."""
    with _working("cardgen.paint.flattening"):
        from cardgen import commands

        options = commands.options(out, dpi=dpi, only=only, language=language)
        _finish(commands.press(game, options, profile, ink_limit))


@export.command()
def tts(
    game: Game = None,
    out: Out = _OUTPUT,
    base_url: Annotated[str, typer.Option(metavar="URL", help="Where you will upload the pictures.")] = "",
    language: Language = None,
) -> None:
    """A saved object for Tabletop Simulator."""
    with _working():
        from cardgen import commands

        if base_url and not base_url.startswith(("http://", "https://", "file://")):
            raise Problem("bad-option", f'"{base_url}" is not a web address', "start it with https://")
        _finish(commands.export(game, "tts", commands.options(out, language=language), base_url=base_url))


@export.command()
def vtt(game: Game = None, out: Out = _OUTPUT, language: Language = None) -> None:
    """A table for VirtualTabletop.io, to play in a browser."""
    with _working():
        from cardgen import commands

        _finish(commands.export(game, "vtt", commands.options(out, language=language)))


@export.command()
def itch(game: Game = None, out: Out = _OUTPUT, dpi: Dpi = 300, language: Language = None) -> None:
    """One zip to publish, for A4 and Letter, with a cover."""
    with _working():
        from cardgen import commands

        _finish(commands.export(game, "itch", commands.options(out, dpi=dpi, language=language)))


app.add_typer(export, name="export")


@app.command()
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder for the game.")],
    source: Annotated[str | None, typer.Option("--from", metavar="GAME", help="A game or spreadsheet to copy.")] = None,
    play: Annotated[bool, _switch("--play", "Add a play.py for `playtest`, to a new game or to yours.")] = False,
) -> None:
    """Start a game."""
    with _calling():
        from cardgen import commands

        written = plural(len(commands.new(folder, source, play)), "file")
        typer.echo(f"wrote {written} in {folder}\nNext: cardgen {'playtest' if play else 'build'} {folder}")


@app.command()
def calibrate(out: Out = _OUTPUT, paper: Paper = None, flip: Flip = "long", back_offset: Offset = "0,0") -> None:
    """Write a test sheet that measures how far your printer's backs drift."""
    with _calling():
        from cardgen import commands

        options = commands.options(out, paper=paper, flip=flip, back_offset=back_offset)
        typer.echo("\n".join(commands.calibrate(options)))


@app.command()
def icons(word: Annotated[str, typer.Argument(help="Part of a name.")] = "") -> None:
    """List the bundled icons that have a word in their name."""
    from cardgen import commands

    typer.echo("\n".join(commands.icons(word)) or f'No icon has "{word}" in its name.')
