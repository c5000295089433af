"""Every command, and the one way to run any of them. Their options are declared in `cardgen.options`."""

import os
from collections.abc import Mapping
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Literal, NamedTuple

from cardgen.base.diagnostics import Problem, listing, one_of
from cardgen.base.progress import Watcher, watched
from cardgen.commands.results import Result
from cardgen.load.locate import distinct_outputs, game_file, games_in_sight, locate_game, locate_games
from cardgen.options import chosen

GameName = str | os.PathLike[str] | None

_DRAWS = ("cardgen.render.faces",)
_PAINTS = (*_DRAWS, "cardgen.paint.png")
_PRINTS = (*_DRAWS, "cardgen.paint.stencils", "cardgen.paint.pdf_jobs", "cardgen.paint.deflating")
_SEPARATES = (*_DRAWS, "cardgen.paint.flattening")


class Command(NamedTuple):
    name: str
    task: str
    """What a designer is doing when they need it."""
    summary: str
    function: str
    """In this package, and imported only when it is run, since each brings slow libraries of its own."""
    games: Literal["none", "one", "many"] = "one"
    helper_modules: tuple[str, ...] = ()
    """What helper processes should load while the game is being read. With none, it needs no helpers."""
    can_be_tried: bool = False
    """Whether `check` can be asked about it."""


_START, _CHANGE, _TEST = "Start a game", "Change it", "Test it"
_PRINT, _REPRINT, _PUBLISH = "Print it", "Reprint what has changed", "Publish it"
_ROWS = (
    Command("new", _START, "Start a game.", "starting.new", "none"),
    Command(
        "pull", _START, "Fetch the spreadsheets that the game links to, and say which cards changed.", "changing.pull"
    ),
    Command("icons", _START, "List the bundled icons that have a word in their name.", "starting.icons", "none"),
    Command("layout", _CHANGE, "Write a ready layout for each deck, to fit its size and columns.", "changing.layout"),
    Command(
        "translate",
        _CHANGE,
        "Write or update translations/CODE.po, with all that the game prints.",
        "changing.translate",
        helper_modules=_DRAWS,
    ),
    Command("check", _TEST, "Run every check, text fit included. Writes nothing.", "building.check", "many", _DRAWS),
    Command("stats", _TEST, "Show counts, the cost curve, the odds of a draw, and how a track plays.", "testing.stats"),
    Command(
        "playtest",
        _TEST,
        "Have bots play the game by its play.py, which is run as a program, and report what they find.",
        "testing.playtest",
        helper_modules=_PAINTS,
    ),
    Command(
        "build",
        _PRINT,
        "Check a game, then write everything that the table needs.",
        "building.build",
        "many",
        _PRINTS,
        can_be_tried=True,
    ),
    Command(
        "cut",
        _PRINT,
        "Write cut files for a game's stand-up pieces, or for its cards and tokens.",
        "printing.cut",
        helper_modules=_DRAWS,
        can_be_tried=True,
    ),
    Command(
        "calibrate",
        _PRINT,
        "Write a test sheet that measures how far your printer's backs drift.",
        "printing.calibrate",
        "none",
    ),
    Command(
        "printed",
        _REPRINT,
        "Record that the game, as it was last built, is on the table.",
        "printing.printed",
        helper_modules=_PAINTS,
    ),
    Command("versions", _REPRINT, "List the versions that have been printed, or show one.", "printing.versions"),
    Command(
        "diff",
        _REPRINT,
        "List what has changed since the game was printed, and write a before-and-after page.",
        "printing.diff",
        helper_modules=_PAINTS,
        can_be_tried=True,
    ),
    Command(
        "export png",
        _PUBLISH,
        "Each face and back as an image, with a list of quantities.",
        "publishing.png",
        helper_modules=_PAINTS,
        can_be_tried=True,
    ),
    Command(
        "export press",
        _PUBLISH,
        "The cards as a PDF/X-1a in CMYK, one to a page, with bleed.",
        "publishing.press",
        helper_modules=_SEPARATES,
        can_be_tried=True,
    ),
    Command(
        "export tts",
        _PUBLISH,
        "A saved object for Tabletop Simulator.",
        "publishing.tts",
        helper_modules=_DRAWS,
        can_be_tried=True,
    ),
    Command(
        "export vtt",
        _PUBLISH,
        "A table for VirtualTabletop.io, to play in a browser.",
        "publishing.vtt",
        helper_modules=_DRAWS,
        can_be_tried=True,
    ),
    Command(
        "export list",
        _PUBLISH,
        "Every card, pictured, with its count and words, as a web page and a PDF.",
        "publishing.card_list",
        helper_modules=_DRAWS,
        can_be_tried=True,
    ),
    Command(
        "export itch",
        _PUBLISH,
        "One zip to publish, for A4 and Letter, in colour and low ink, with a cover.",
        "publishing.itch",
        helper_modules=_DRAWS,
        can_be_tried=True,
    ),
)
COMMANDS = {command.name: command for command in _ROWS}
WATCH = Command("watch", _CHANGE, "Open the studio in a browser: at a game, or with none at its start page.", "")
"""It starts one of the views, so only the terminal offers it."""


def command_named(name: str) -> Command:
    if name not in COMMANDS:
        raise Problem("bad-option", f'there is no command "{name}"', one_of(str(name), COMMANDS))
    return COMMANDS[name]


def located(game: GameName) -> Path:
    if not isinstance(game, str | os.PathLike | None):
        raise Problem("no-game", f"a game is named by a path or a text, and not by {game!r}")
    return locate_game(None if game is None else os.fspath(game))


def place_to_watch(name: str | None) -> Path | None:
    """A game's file; or, for the start page, a folder that is not a game, or None."""
    if name is None:
        in_sight = games_in_sight()
        return located(in_sight[0]) if len(in_sight) == 1 else None
    is_other_folder = Path(name).is_dir() and not game_file(Path(name))
    return Path(name) if is_other_folder else located(name)


def games_for(name: str, games: list[str]) -> list[Path]:
    """For a command that takes many. With none named, those that are in sight."""
    paths = locate_games(games)
    return paths if name == "check" else distinct_outputs(paths)


def run(
    name: str, game: GameName, given: Mapping[str, object], watcher: Watcher | None = None, is_trial: bool = False
) -> Result:
    """A wrong call raises a Problem, and a fault in the game is in the result.

    To cancel, `watcher` raises `Cancelled`. No file is then changed.
    """
    command = command_named(name)
    if is_trial and not command.can_be_tried:
        hint = f"ask about {listing((each.name for each in _ROWS if each.can_be_tried), 'or')}"
        raise Problem("bad-option", f"{name} can't be checked beforehand", hint)
    options = replace(chosen(name, given), is_trial=is_trial)
    arguments = (options,) if command.games == "none" else (located(game), options)
    module, _, function = command.function.partition(".")
    with watched(watcher):
        result: Result = getattr(import_module(f"cardgen.commands.{module}"), function)(*arguments)
    return result
