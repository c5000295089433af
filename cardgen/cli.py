"""The `cardgen` command: the table of commands as a terminal shows it. Nothing slow is imported until one runs."""

import gc
import inspect
import io
import shlex
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer.core import TyperGroup

from cardgen.base.diagnostics import Problem
from cardgen.base.progress import Progress
from cardgen.base.workers import helpers
from cardgen.commands import telling
from cardgen.commands.results import Result
from cardgen.commands.table import COMMANDS, WATCH, Command, command_named, games_for, place_to_watch, run
from cardgen.options import Option, chosen, flag_of, options_of

_ALL = sorted(
    [*COMMANDS.values(), WATCH], key=lambda command: [each.task for each in COMMANDS.values()].index(command.task)
)
_TYPES: dict[str, Any] = {"switch": bool, "number": int, "text": str, "texts": list[str], "path": Path}
_GAME = "A folder, a YAML file, a spreadsheet or a bundled game. Default: ./game.yaml"
_SECONDS_BEFORE_A_BAR = 0.7

_FORMAT = Annotated[
    Literal["text", "json"], typer.Option("--format", case_sensitive=False, help="Text, or JSON for programs.")
]
_BRIEF = Annotated[bool, typer.Option("--brief", help="A line for each game, with no notes.")]
_FOR = Annotated[str, typer.Option("--for", metavar="COMMAND", help='Try a command, such as "cut --silhouette".')]
_TERMINAL_ONLY: dict[str, list[tuple[str, Any, Any]]] = {
    "build": [("brief", _BRIEF, False)],
    "check": [("tried", _FOR, ""), ("output_format", _FORMAT, "text")],
    "versions": [("output_format", _FORMAT, "text")],
    "stats": [("output_format", _FORMAT, "text")],
    "playtest": [("output_format", _FORMAT, "text")],
}
"""The flags that choose how a result is shown, or that take words of the terminal's own."""


class _Tasks(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for task in dict.fromkeys(command.task for command in _ALL):
            names = dict.fromkeys(command.name.split()[0] for command in _ALL if command.task == task)
            with formatter.section(task):
                formatter.write_dl([(name.ljust(9), self.commands[name].get_short_help_str(100)) for name in names])


class _ProgressBar(ExitStack):
    """A bar for each stage that turns out to be slow."""

    def __init__(self) -> None:
        super().__init__()
        self._stage: tuple[str, int] | None = None
        self._due = 0.0
        self._bar: Any = None

    def show(self, progress: Progress) -> None:
        stage = progress.doing, progress.total
        if stage != self._stage:
            self.close()
            self._stage, self._bar = stage, None
            self._due = time.monotonic() + _SECONDS_BEFORE_A_BAR
        if not self._bar and progress.total and time.monotonic() > self._due and sys.stderr.isatty():
            bar = typer.progressbar(length=progress.total, label=progress.doing, show_pos=True, file=sys.stderr)
            self._bar = self.enter_context(bar)
        if self._bar:
            self._bar.update(progress.done - self._bar.pos)


@contextmanager
def _explaining() -> Iterator[None]:
    """A fault that gets this far is in the call or the machine, not in a game."""
    try:
        yield
    except Problem as fault:
        place = f"{fault.origin}: " if fault.origin else ""
        hint = f"\n  hint: {fault.hint}" if fault.hint else ""
        typer.echo(f"{place}error: {fault}{hint}", err=True)
        raise typer.Exit(1 if fault.origin else 2) from fault
    except MemoryError as fault:
        typer.echo("error: there is not enough memory for this; try a lower --dpi", err=True)
        raise typer.Exit(1) from fault
    except KeyboardInterrupt:
        typer.echo("Stopped. No file is half written.", err=True)
        raise typer.Exit(130) from None


def _run(command: Command, given: dict[str, Any]) -> None:
    games, in_json = given.pop("game", None), given.pop("output_format", "") == "json"
    is_brief, tried = given.pop("brief", False), given.pop("tried", "")
    is_strict = given.get("strict", False)
    actual, given = _tried_command(tried, given) if tried else (command, given)
    results: list[Result] = []
    with helpers(actual.helper_modules):
        for game in games_for(command.name, games or []) if command.games == "many" else [games]:
            if results:
                gc.collect()  # Or the last game's memory would be added to this one's.
            with _ProgressBar() as bar:
                result = run(actual.name, game, given, bar.show, is_trial=bool(tried))
            result.ok &= not (is_strict and result.report.count("warning"))
            results.append(result)
            if not in_json:
                lines = telling.in_brief(result) if is_brief else telling.as_text(command.name, result, is_strict)
                typer.echo("\n".join(lines))
    if in_json:
        typer.echo(telling.as_json(command.name, results))
    raise typer.Exit(0 if all(result.ok for result in results) else 1)


def _tried_command(words: str, check_options: dict[str, Any]) -> tuple[Command, dict[str, Any]]:
    """`check --for` takes a command as it would be typed, but for the game."""
    typed = shlex.split(words.removeprefix("cardgen "))
    length = 2 if typed[:1] == ["export"] else 1
    command = command_named(" ".join(typed[:length]))
    parser: Any = typer.main.get_command(application())
    for word in typed[:length]:
        parser = parser.commands[word]
    parsed = parser.make_context(command.name, typed[length:]).params
    if parsed.get("game"):
        raise Problem(
            "bad-option", "--for takes a command with no game", 'as in: check my-game --for "build --booklet"'
        )
    checked = chosen("check", check_options).given - {"strict"}
    given = {name: parsed[name] for name in options_of(command.name)}
    return command, given | {name: check_options[name] for name in checked}


def _watch(_: Command, given: dict[str, Any]) -> None:
    from cardgen.studio.server import watch

    place = place_to_watch(given.pop("game"))
    with suppress(KeyboardInterrupt):
        watch(place, chosen("watch", given), lambda address: typer.echo(f"Watching at {address} (Ctrl-C to stop)"))


def _parameter(name: str, annotation: Any, default: Any) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, annotation=annotation, default=default)


def _option_parameter(name: str, option: Option) -> inspect.Parameter:
    kind: Any = Literal[option.choices] if option.choices else _TYPES[option.kind]
    details: dict[str, Any] = {"metavar": option.placeholder or None, "help": option.help}
    if option.is_argument:
        default = inspect.Parameter.empty if option.default is None else option.default
        return _parameter(name, Annotated[kind, typer.Argument(show_default=False, **details)], default)
    flag = typer.Option(flag_of(name), case_sensitive=False, show_default=bool(option.default), **details)
    return _parameter(name, Annotated[kind | None, flag], None if option.kind == "texts" else option.default)


def _game_parameter(command: Command) -> inspect.Parameter:
    if command.games == "many":
        many = typer.Argument(metavar="[GAME]...", help=f"{_GAME}, ./decks, or all bundled.")
        return _parameter("game", Annotated[list[str] | None, many], None)
    # An argument that must be given can't follow one that may be left out.
    if any(option.is_argument for option in options_of(command.name).values()):
        return _parameter("game", Annotated[str, typer.Argument(metavar="GAME")], inspect.Parameter.empty)
    return _parameter("game", Annotated[str | None, typer.Argument(metavar="[GAME]", help=f"{_GAME}.")], None)


def _register(command: Command, group: typer.Typer, action: Callable[[Command, dict[str, Any]], None]) -> None:
    def called(**given: Any) -> None:
        with _explaining():
            action(command, given)

    parameters = [] if command.games == "none" else [_game_parameter(command)]
    parameters += [_option_parameter(name, option) for name, option in options_of(command.name).items()]
    parameters += [_parameter(*each) for each in _TERMINAL_ONLY.get(command.name, ())]
    # Typer learns a command's options from its function's signature.
    called.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    called.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    group.command(command.name.split()[-1], help=command.summary)(called)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        typer.echo(f"cardgen {version('cardgen')}")
        raise typer.Exit


def _start(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def application(first_word: str = "") -> typer.Typer:
    """If that word is a command's, the others are left out, since to describe them all takes a while."""
    settings: dict[str, Any] = {"no_args_is_help": True, "rich_markup_mode": None}
    about = "Print-and-play cards, boards and rulebooks from YAML or a spreadsheet."
    top = typer.Typer(
        cls=_Tasks, help=about, callback=_start, add_completion=False, pretty_exceptions_enable=False, **settings
    )
    export = typer.Typer(help="Write a game for a press, a print shop, a virtual table or itch.io.", **settings)
    top.add_typer(export, name="export")
    named = [command for command in _ALL if command.name.split()[0] == first_word]
    for command in named or _ALL:
        _register(command, export if command.name.startswith("export ") else top, _watch if command is WATCH else _run)
    return top
