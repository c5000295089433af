"""Gives each card of a deck the picture in its `art_folder` that has its name."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath

from cardgen.base import trying
from cardgen.base.assets import is_picture, shown
from cardgen.base.diagnostics import Problem, Report, did_you_mean, listing, plural
from cardgen.game.model import Design
from cardgen.game.values import FoundPicture, Value

PLACEHOLDER = "placeholder.svg"
_MOST_LISTED = 12
_IGNORED = re.compile(r"""[\s_.,:;!?'"‘’“”()/\\*|<>\-‐-―\u0300-\u036f]""")
"""Spaces, dashes, accents, and the signs that people leave out of a file's name or that Windows forbids in it."""
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "&": "and"})
_WORKING_FILES = (".psd",)


def name_key(name: str) -> str:
    return _IGNORED.sub("", unicodedata.normalize("NFKD", name).casefold().translate(_UNACCENTED))


def _exactly(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def matching_pictures(names: Iterable[str], files: Iterable[str]) -> dict[str, list[str]]:
    """For each card's name, the files that could be its picture. More than one means that it can't be told."""
    by_key: dict[str, list[str]] = {}
    for file in filter(is_picture, files):
        by_key.setdefault(name_key(PurePosixPath(file).stem), []).append(file)
    spellings: dict[str, set[str]] = {}
    names = list(dict.fromkeys(names))
    for name in names:
        spellings.setdefault(name_key(name), set()).add(_exactly(name))
    matches = {}
    for name in names:
        key = name_key(name)
        alike = by_key.get(key, [])
        exact = [file for file in alike if _exactly(PurePosixPath(file).stem) == _exactly(name)]
        # Cards called "1" and "-1" have one key, and must not share a picture.
        is_clear = key and len(spellings[key]) == 1
        found = (exact or alike) if is_clear else exact
        matches[name] = [file for file in found if not file.casefold().endswith(_WORKING_FILES)] or found
    return matches


def with_art(designs: list[Design], setting: Value, game_folder: Path, report: Report) -> list[Design]:
    """A card's own `art` comes first, then a file with its `id`, and then one with its name."""
    files = _files_in(setting, game_folder)
    names = [design.text(key) for design in designs for key in ("id", "name", "back_name")]
    matches = matching_pictures(filter(None, names), files)
    result, without = [], []
    for design in designs:
        fields = dict(design.fields)
        if "art" not in fields:
            file = _picture_for(design, ("id", "name"), matches, report)
            fields["art"] = FoundPicture(file or PLACEHOLDER, setting.origin)
            if not file and design.count:
                without.append(design.name)
        if "back_art" not in fields and (file := _picture_for(design, ("back_name",), matches, report)):
            fields["back_art"] = FoundPicture(file, setting.origin)
        result.append(replace(design, fields=fields))
    if without:
        used = {file for found in matches.values() for file in found}
        _note_missing(list(dict.fromkeys(without)), [file for file in files if file not in used], setting, report)
    return result


def _files_in(setting: Value, game_folder: Path) -> list[str]:
    """By their paths from the game's folder."""
    top = game_folder.resolve()
    folder = (top / setting.strip().replace("\\", "/").replace("\0", "")).resolve()
    if not folder.is_relative_to(top):
        hint = f"copy it into {shown(game_folder)}, so that the game builds on any machine"
        raise Problem("outside-game", f'the folder "{setting}" is outside the game\'s folder', hint, setting.origin)
    if not folder.is_dir():
        others = [path.name for path in top.iterdir() if path.is_dir()]
        hint = did_you_mean(setting, others, f"make it in {shown(game_folder)}, and put the pictures in it")
        raise Problem("missing-file", f'the folder "{setting}" was not found', hint, setting.origin)
    # With `art_folder: .`, the pictures that cardgen has written or kept are no card's art.
    on_disk = folder.glob("*") if folder == top else folder.rglob("*")
    paths = {*on_disk, *trying.new_files_under(folder)}
    names = (path.relative_to(top) for path in paths if is_picture(path.name) and trying.is_file(path))
    return sorted(name.as_posix() for name in names if not any(part.startswith(".") for part in name.parts))


def _picture_for(design: Design, keys: Iterable[str], matches: Mapping[str, list[str]], report: Report) -> str:
    found = next((files for key in keys if (files := matches.get(design.text(key)))), [""])
    if len(found) > 1:
        message = f'{listing(found, "or")} could be the picture of "{design.name}"'
        report.error("ambiguous-art", design.origin, message, "keep one of them in the folder, or name it in `art`")
    return found[0]


def _note_missing(names: list[str], spare: list[str], setting: Value, report: Report) -> None:
    listed = [f'"{name}"' for name in names[:_MOST_LISTED]]
    if len(names) > _MOST_LISTED:
        listed.append(f"{len(names) - _MOST_LISTED} more")
    message = f"{plural(len(names), 'card')} with no picture in {setting} will show a placeholder: {listing(listed)}"
    hint = "give each picture its card's name"
    if spare:
        hint += f"; no card has the name of {listing(spare[:_MOST_LISTED], 'or')}"
    report.note("missing-art", setting.origin, message, hint)
