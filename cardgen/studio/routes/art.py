"""A game's pictures: finding them, bringing them in, and where one lies in its card's window."""

import itertools
from pathlib import Path

from cardgen.base.assets import Content, is_picture
from cardgen.base.change_set import ChangeSet, on_disk
from cardgen.base.diagnostics import plural
from cardgen.base.picture_files import picture_size
from cardgen.game.icons import find_icon, search_icons
from cardgen.game.model import SECTIONS, Component, Design, Game
from cardgen.game.pictures import placements_of
from cardgen.load.art_folder import matching_pictures
from cardgen.load.edits.configuring import configure
from cardgen.load.edits.editor import FieldChange
from cardgen.load.edits.places import Places
from cardgen.load.edits.splices import refusal
from cardgen.load.templates.source import instructions_of
from cardgen.render.requests import requests_of
from cardgen.studio.live_game import LiveGame
from cardgen.studio.messages import Message, Upload
from cardgen.studio.routes.cards import sketcher_of
from cardgen.studio.sketches import names_drawn

_FOLDER = "art"
_MOST_ICONS, _MOST_FILES = 200, 60


class IconView(Message):
    name: str
    path: str


class PicturesFound(Message):
    icons: list[IconView]
    files: list[str]


class Matched(Message):
    cards: list[str]
    """The names of those that now have a picture."""
    strays: list[str]
    """Pictures that have no card's name, and were left out."""
    undrawn: list[str]
    """Cards whose layout has no place for a picture."""


class ArtWindow(Message):
    """The sizes are in millimetres."""

    window: tuple[float, float, float, float]
    picture: tuple[float, float]
    """The whole of it, at a zoom of 1."""
    zoom: float
    focus: tuple[float, float]


def pictures_named(game: LiveGame, word: str, most: int) -> PicturesFound:
    names = sorted(search_icons(word), key=lambda name: (not name.startswith(word), len(name)))
    icons = [IconView(name, find_icon(name, {}).path) for name in names[: min(most, _MOST_ICONS)]]
    folder = game.session.folder
    own = (path.relative_to(folder).as_posix() for path in folder.glob("art/**/*") if is_picture(path.name))
    return PicturesFound(icons, sorted(name for name in own if word in name.casefold())[:_MOST_FILES])


def add_picture(game: LiveGame, picture: Upload) -> str:
    """Returns its name in the game."""
    with game.edits.step_in_files(f"bringing in {picture.name}") as changes:
        return _brought_in(changes, picture)


def _brought_in(changes: ChangeSet, picture: Upload) -> str:
    """In the game's art folder, under a name that is safe and not taken."""
    if not is_picture(picture.name):
        raise refusal(f'"{picture.name}" is not a picture', "use a PNG, JPEG or SVG file")
    picture_size(Content.of(picture.data), picture.name)
    folder = changes.folder / _FOLDER
    if not folder.resolve().is_relative_to(changes.folder):
        raise refusal("the art folder leads outside the game's folder")
    wanted = folder / picture.safe_name
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in itertools.count(2))
    path = next(path for path in itertools.chain([wanted], numbered) if _is_free(changes, path, picture.data))
    changes.write(path, picture.data)
    return f"{_FOLDER}/{path.name}"


def _is_free(changes: ChangeSet, path: Path, data: bytes) -> bool:
    """Or has this very picture already."""
    return not path.is_symlink() and (changes.files.get(path) or on_disk(path)) in (None, data)


def match_pictures(game: LiveGame, pictures: list[Upload]) -> Matched:
    """Each becomes the art of the card that has its name."""
    by_name = {picture.name: picture for picture in pictures}
    with game.edits.step() as editor:
        matched = _matched(editor.game, list(by_name))
        shown = [each for each in matched if "art" in names_drawn(editor.game, *each[:2])]
        used = dict.fromkeys(file for _, _, file in shown)
        names = {file: _brought_in(editor.changes, by_name[file]) for file in used}
        places = Places(editor.game)
        locked = {deck for deck, design, _ in shown if places.of(deck, design, "art").why_not}
        editor.change(
            [FieldChange(design.key, "art", names[file]) for deck, design, file in shown if deck not in locked]
        )
        editor.changes.name = f"bringing in {plural(len(used), 'picture')}"
    # A table that can't be written finds its pictures by their names. The folder has to be there first.
    for deck in locked:
        with game.edits.step() as editor:
            configure(editor, [SECTIONS[deck.kind.name], deck.key, "art_folder"], _FOLDER)
            editor.changes.name = f"giving {deck.name} an art folder"
    return Matched(
        cards=list(dict.fromkeys(design.name for _, design, _ in shown)),
        strays=sorted(by_name.keys() - {file for _, _, file in matched}),
        undrawn=list(dict.fromkeys(each[1].name for each in matched if each not in shown)),
    )


def _matched(game: Game, files: list[str]) -> list[tuple[Component, Design, str]]:
    designs = [(deck, design) for deck in (*game.decks, *game.tokens) for design in deck.designs]
    found = matching_pictures((design.name for _, design in designs), files)
    return [(deck, design, found[design.name][0]) for deck, design in designs if len(found[design.name]) == 1]


def art_window(game: LiveGame, key: str, fields: dict[str, str], field: str) -> ArtWindow | None:
    """None, unless the front shows a photo from that field. `fields` are those that have been typed."""
    sketcher = sketcher_of(game)
    deck, design = sketcher.with_typing(game.session.key_of(key), fields | {f"{field}_zoom": "1"})
    photos = [each for each in sketcher.renderer.things(requests_of(deck, design)[0]) if each.picture and each.box]
    named = [each for each in photos if field in instructions_of(each.tag).get("href", each.tag.get("href"))]
    photo = next(iter(named or photos), None)
    if not (photo and photo.picture and photo.painted):
        return None
    _, typed = sketcher.with_typing(game.session.key_of(key), fields)
    zoom, across, down = placements_of(typed.fields).get(field, (1, 0.5, 0.5))
    whole = photo.matrix.rect(photo.picture)
    return ArtWindow(photo.painted, (whole.width, whole.height), zoom, (across, down))
