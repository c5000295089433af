"""What follows a card to its new name: all that uses the name, and a picture that is found by it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from cardgen.base.assets import TEMPLATES, find_file, is_picture
from cardgen.base.diagnostics import Problem
from cardgen.game.columns import QUOTE
from cardgen.game.model import Design, Game
from cardgen.game.values import FoundPicture, Value, as_typed, field_key
from cardgen.load.art_folder import matching_pictures, name_key
from cardgen.load.edits.occurrences import Occurrence, without_overlaps
from cardgen.load.edits.open_game import designs_of
from cardgen.load.edits.splices import refusal, spot
from cardgen.load.edits.uses.cards import CardUses
from cardgen.load.edits.uses.common import whole
from cardgen.load.edits.wording import Wording

_NOT_IN_A_FILE_NAME = re.compile(r'[<>:"/\\|?*]')


@dataclass
class Carried:
    uses: list[Occurrence]
    moves: dict[Path, Path]


def carried_by_names(wording: Wording, renamed: Mapping[Design, str]) -> Carried:
    """What has to change along with these cards' names. A name that another card keeps goes on meaning that one."""
    game = wording.game
    new_at = {spot(design.origin_of("name")): new for design, new in renamed.items()}
    new_names = {design.name.casefold(): new for design, new in renamed.items()}
    moving, listed = {}, {}
    for design in (*designs_of(game), *game.pool):
        new = new_at.get(spot(design.origin_of("name")))
        if new is None and design.key.kind != "box":
            new_names.pop(design.name.casefold(), None)
        elif new:
            moving[design] = new
            if design.listed_at and not design.text("id"):
                listed[spot(design.listed_at)] = new
    uses = [whole(each, listed[spot(each.origin)]) for each in wording.passages if spot(each.origin) in listed]
    uses += CardUses(wording, new_names).found()
    uses += _in_translations(wording, new_names)
    kept = [design for design in designs_of(game) if design not in moving]
    return Carried(without_overlaps(uses), _moved_pictures(game, moving, kept))


def _in_translations(wording: Wording, new_names: Mapping[str, str]) -> Iterator[Occurrence]:
    """A name that is the same in another language stays the same as the game's."""
    for passage in wording.passages:
        if passage.language and not passage.is_file and passage.text.casefold() in new_names:
            is_its_own = passage.field == "name" or passage.owner == passage.text
            if is_its_own and passage.role != "field":
                yield whole(passage, new_names[passage.text.casefold()])


def _moved_pictures(game: Game, renamed: Mapping[Design, str], others: Sequence[Design]) -> dict[Path, Path]:
    """Those that are found by the card's name: in an `art_folder`, or as in `art/{=name}.png`."""
    still_used = {str(value) for design in others for value in design.fields.values() if isinstance(value, Value)}
    moves = {}
    for design, new in renamed.items():
        for value in design.fields.values():
            if not isinstance(value, Value) or not is_picture(value) or str(value) in still_used:
                continue
            name = _picture_after(value, design, new)
            if name != value and _is_there(value, game) and not _is_there(name, game):
                file = find_file(value, game.folder)
                if not (isinstance(value, FoundPicture) and _has_picture_for(new, file.parent)):
                    moves[file] = file.with_name(PurePosixPath(name).name)
    return moves


def _has_picture_for(name: str, folder: Path) -> bool:
    """An art folder finds a picture however its name is spelt, so a second for that name could not be told from it."""
    return bool(matching_pictures([name], (file.name for file in folder.iterdir()))[name])


def _picture_after(picture: Value, design: Design, new: str) -> str:
    path = PurePosixPath(picture)
    if isinstance(picture, FoundPicture) and name_key(path.stem) == name_key(design.name) != name_key(new):
        return str(path.with_name(_NOT_IN_A_FILE_NAME.sub("", new) + path.suffix))
    quotes = [quote for quote in picture.quotes if field_key(quote[2:-1]) == "name"]
    if not quotes:
        return picture
    if _NOT_IN_A_FILE_NAME.search(new):
        raise refusal(f'its picture is named after it, and a file can\'t be called "{new}"', "", picture.origin)
    fills = {**picture.quotes, **dict.fromkeys(quotes, new)}
    return QUOTE.sub(lambda quote: fills.get(quote[0], quote[0]), as_typed(picture))


def _is_there(name: str, game: Game) -> bool:
    try:
        return not find_file(name, game.folder).is_relative_to(TEMPLATES)
    except Problem:
        return False
