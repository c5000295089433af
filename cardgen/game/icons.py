"""The bundled icons, and the names that a game gives to icons and pictures of its own."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cardgen.base.assets import TEMPLATES
from cardgen.base.colors import Color
from cardgen.base.diagnostics import Problem, did_you_mean

GRID = 512
_BUNDLED_FILE = TEMPLATES / "icons" / "game-icons.tsv"


@dataclass(frozen=True)
class Icon:
    """An outline on the GRID that takes the colour of its surroundings, or a picture file."""

    name: str
    path: str = ""
    authors: tuple[str, ...] = ()
    color: Color | None = None
    file: Path | None = None
    aspect: float = 1
    """Its width for a height of 1."""
    part: str = ""
    """The id of an object in its file, if it is only that."""

    @property
    def link(self) -> str:
        return f"{self.file}#{self.part}" if self.part else str(self.file)


@cache
def _bundled() -> dict[str, int]:
    """Where each icon's line starts. The outlines take megabytes, and a game needs few of them."""
    starts, start = {}, 0
    with _BUNDLED_FILE.open("rb") as file:
        for line in file:
            starts[line[: line.index(b"\t")].decode()] = start
            start += len(line)
    return starts


@cache
def _bundled_icon(key: str) -> Icon:
    with _BUNDLED_FILE.open("rb") as file:
        file.seek(_bundled()[key])
        _, authors, path = file.readline().decode().rstrip("\r\n").split("\t")
    return Icon(key, path, tuple(authors.split(",")))


def icon_key(name: str) -> str:
    return "-".join(name.casefold().replace("_", " ").split())


def is_icon(name: str, own: Mapping[str, Icon]) -> bool:
    return icon_key(name) in own or icon_key(name) in _bundled()


def find_icon(name: str, own: Mapping[str, Icon]) -> Icon:
    key = icon_key(name)
    if key in own:
        return own[key]
    if key not in _bundled():
        hint = did_you_mean(key, [*own, *_bundled()], "`cardgen icons WORD` searches the bundled icons")
        raise Problem("unknown-icon", f'there is no icon called "{name}"', hint, typed=name)
    return _bundled_icon(key)


def search_icons(word: str) -> list[str]:
    return [name for name in _bundled() if icon_key(word) in name]
