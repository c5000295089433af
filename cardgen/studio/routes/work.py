"""Starting and stopping jobs, and the choices that all of a game's work shares."""

import tempfile
from dataclasses import replace
from pathlib import Path

import typer

from cardgen.base.diagnostics import Problem
from cardgen.game.expansions import expansion_named
from cardgen.load.editions import language_named
from cardgen.load.locate import output_name
from cardgen.options import chosen, options_of
from cardgen.studio.live_game import LiveGame
from cardgen.studio.messages import Upload
from cardgen.studio.preferences import PRINTER_OPTIONS, remember_printer
from cardgen.studio.tasks import Choice, Task, given_for, task_named


def greet(game: LiveGame) -> str:
    """Tells a page that has lost touch that the studio is back, or else why it can't be reached."""
    return game.id


def all_given(game: LiveGame, task: Task, choices: dict[str, Choice]) -> dict[str, object]:
    """The page's choices, with those that it has no say in."""
    options = game.session.options
    own = {"out": game.out, "language": options.language, "expansion": options.expansion}
    taken = {name: value for name, value in own.items() if name in options_of(task.command)}
    return given_for(task, choices) | taken


def start_job(
    game: LiveGame, task: str, choices: dict[str, Choice], uploads: dict[str, Upload], may_run_code: bool
) -> None:
    wanted = task_named(task)
    if wanted.command == "playtest" and not may_run_code:
        raise Problem("bad-option", "a playtest runs play.py, so it needs your leave")
    given = all_given(game, wanted, choices)
    for name, upload in uploads.items():
        if name not in wanted.options() or wanted.options()[name].kind != "path":
            raise Problem("bad-option", f'"{wanted.label}" takes no file as "{name}"')
        given[name] = _set_aside(upload, game.scratch)
    game.jobs.start(wanted, given, _folder_for(game, wanted))


def _folder_for(game: LiveGame, task: Task) -> Path:
    """An edition and an expansion each have their own, unless the command knows nothing of editions."""
    shown = game.session.game
    if task.command == "calibrate":
        return game.out
    if shown is None:
        return game.out / output_name(game.path)
    return game.out / (shown if "language" in options_of(task.command) else shown.original or shown).slug


def _set_aside(upload: Upload, scratch: Path) -> Path:
    path = Path(tempfile.mkdtemp(dir=scratch)) / upload.safe_name
    path.write_bytes(upload.data)
    return path


def cancel_job(game: LiveGame) -> None:
    game.jobs.cancel()


def show_folder(game: LiveGame, job: str) -> None:
    """In the computer's own file manager: a job's, or with none the game's."""
    folders = {each.id: each.folder for each in game.jobs.latest.values()}
    folder = folders.get(job, game.session.folder).resolve()
    if typer.launch(str(folder)) != 0:
        raise Problem("cannot-serve", "the folder could not be opened", f"it is {folder}")


def set_printer(game: LiveGame, choices: dict[str, str]) -> None:
    typed = {name: value for name, value in choices.items() if name in PRINTER_OPTIONS and value}
    options = chosen("build", typed)
    remember_printer(typed)
    game.session.printer |= typed
    if options.paper:
        game.session.options = replace(game.session.options, paper=options.paper)


def set_language(game: LiveGame, language: str) -> None:
    shown = game.session.game
    if shown:
        code = language_named(shown.original or shown, language)
        game.session.options = replace(game.session.options, language=code)
        game.jobs.forget_finished()


def set_expansion(game: LiveGame, expansion: str) -> None:
    shown = game.session.game
    if shown:
        key = str(expansion_named(shown, expansion).key) if expansion else ""
        game.session.options = replace(game.session.options, expansion=key)
        game.jobs.forget_finished()
