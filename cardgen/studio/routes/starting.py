"""The start page: the games that can be opened, and the making of new ones."""

import itertools
from functools import lru_cache
from pathlib import Path

from cardgen.base.diagnostics import Problem, Report
from cardgen.base.geometry import path_data
from cardgen.base.writing import file_names
from cardgen.commands.table import run
from cardgen.export.face_images import data_link
from cardgen.load.edits.configuring import configure
from cardgen.load.edits.editor import editing
from cardgen.load.game import load_game
from cardgen.render.drawer import FaceDrawer
from cardgen.render.requests import requests_of
from cardgen.studio.live_game import id_of
from cardgen.studio.lobby import KnownGame, Studio
from cardgen.studio.messages import Message, Upload
from cardgen.studio.pictures import face_png
from cardgen.studio.routes.settings import TABLE_SUFFIXES

_FANNED, _COVER_PIXELS = 3, 360


class GameTile(Message):
    id: str
    name: str
    place: str


class StartPage(Message):
    folder: str
    """Where new games go."""
    own: list[GameTile]
    examples: list[GameTile]


class CoverFace(Message):
    picture: str
    size: tuple[float, float]
    outline: str


class GameCover(Message):
    name: str
    about: str
    faces: list[CoverFace]


class TrialGame(Message):
    id: str
    name: str
    remarks: list[str]
    """What each sheet was taken for."""


def start_page(studio: Studio) -> StartPage:
    def tile(game: KnownGame) -> GameTile:
        name = game.path.parent.name if game.path.stem.casefold() == "game" else game.path.name
        return GameTile(id_of(game.path), name, str(game.path.resolve().parent))

    return StartPage(str(studio.folder.resolve()), [*map(tile, studio.own_games())], [*map(tile, studio.examples())])


def cover(studio: Studio, game: str) -> GameCover | None:
    """None if the game can't be read."""
    path = studio.known(game).path
    return _cover(path, max(each.stat().st_mtime for each in (path, path.parent)))


@lru_cache(maxsize=64)
def _cover(path: Path, _last_changed: float) -> GameCover | None:
    game = load_game(path, Report())
    components = [each for each in game.components() if each.printed] if game else []
    if not (game and components):
        return None
    deck = max(game.decks or components, key=lambda each: len(each.printed))
    drawer = FaceDrawer(game, Report())
    faces = []
    for design in deck.printed[:: max(len(deck.printed) // _FANNED, 1)][:_FANNED]:
        face = drawer.draw(requests_of(deck, design)[0]).face
        faces.append(CoverFace(data_link(face_png(face, _COVER_PIXELS)), deck.size, path_data(deck.outline())))
    cards = sum(each.copies for each in game.decks)
    others = {"boards": game.boards, "tokens": game.tokens, "dice": game.dice, "pieces": game.workshop.pieces}
    parts = [f"{cards:,} cards"] if cards else []
    parts += [name for name, present in others.items() if present]
    return GameCover(game.name, ", ".join(parts), faces)


def new_game(studio: Studio, name: str, source: str) -> str:
    """`source` is the id of a game to copy, or blank. Returns the new one's."""
    if not name.strip():
        raise Problem("bad-option", "a game needs a name")
    folder = _free_folder(studio.folder, name)
    copied = str(studio.known(source).path) if source else None
    run("new", None, {"folder": folder, "source": copied})
    with editing(folder / "game.yaml") as editor:
        configure(editor, ["name"], name.strip())
        editor.save()
    return id_of(folder / "game.yaml")


def _free_folder(parent: Path, name: str) -> Path:
    (stem,) = file_names([name])
    names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(parent / each for each in names if each != "output" and not (parent / each).exists())


def try_spreadsheet(studio: Studio, files: list[Upload]) -> TrialGame:
    """Makes a game of it in a scratch folder, to look at. Pictures that come with it are its art."""
    tables = [file for file in files if Path(file.name).suffix.casefold() in TABLE_SUFFIXES]
    if len(tables) != 1:
        hint = "save it as .xlsx or .csv. In Numbers, choose File, Export To, Excel"
        raise Problem("bad-option", "drop one spreadsheet, with its pictures if it has any", hint)
    dropped = studio.new_scratch_folder()
    for file in files:
        (dropped / file.safe_name).write_bytes(file.data)
    table = dropped / tables[0].safe_name
    folder = dropped / "game" / file_names([table.stem])[0]
    *remarks, _next_step = run("new", None, {"folder": folder, "source": str(table)}).remarks
    studio.trials.append(KnownGame(folder / "game.yaml", dropped / "output", is_trial=True))
    name = Path(tables[0].name).stem.replace("_", " ").replace("-", " ").title()
    return TrialGame(id_of(folder / "game.yaml"), name, [remark for remark in remarks if "`show:`" not in remark])
