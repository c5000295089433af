"""Finds the files that a game names: in its own folder, else among those that cardgen ships."""

import hashlib
import os
from pathlib import Path

from cardgen.diagnostics import Problem, did_you_mean

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries these inside the package; a checkout has them beside it.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
DECKS, FONTS, TEMPLATES = BUNDLED / "decks", BUNDLED / "fonts", BUNDLED / "templates"
PICTURE_SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".svg"})


def shown(path: Path) -> str:
    """A path as messages give it: from the current folder where it is inside that."""
    full = path.absolute()
    return str(full.relative_to(Path.cwd()) if full.is_relative_to(Path.cwd()) else full)


def is_picture(name: str) -> bool:
    return Path(name).suffix.casefold() in PICTURE_SUFFIXES


def find_file(name: str, folder: Path, *starts: Path, kind: str = "file") -> Path:
    """Look for `name` from the game's `folder`, then from each of `starts`, then in the usual subfolders."""
    relative = name.strip().replace("\\", "/")
    places = [folder, *starts, folder / "templates", folder / "art", TEMPLATES]
    allowed = [folder.resolve(), TEMPLATES]
    candidates = [Path(os.path.realpath(place / relative.replace("\0", ""))) for place in places]
    inside = [path for path in candidates if any(path.is_relative_to(root) for root in allowed)]
    for path in inside:
        if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on an overlong name)
            return path
    if candidates[0] not in inside:
        hint = f"copy it into {shown(folder)}, so that the game builds on any machine"
        raise Problem("outside-game", f'the {kind} "{name}" is outside the game\'s folder', hint)
    prefix = relative[: relative.rfind("/") + 1]
    parents = [path.parent for path in inside if os.path.isdir(path.parent)]  # noqa: PTH112
    nearby = sorted(prefix + file.name for parent in parents for file in parent.iterdir())
    hint = did_you_mean(relative, nearby, "paths start from the game's folder")
    raise Problem(f"missing-{kind}", f'the {kind} "{name}" was not found', hint)


Lookup = tuple[str, tuple[str, ...], str]
"""A name, the folders to start from, and what kind of file it is."""


class GameFiles:
    """Finds files for one build, and can say later whether the same search would find the same content."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._found: dict[Lookup, Path] = {}
        self._digests: dict[Path, str] = {}

    def find(self, lookup: Lookup) -> Path:
        if lookup not in self._found:
            name, starts, kind = lookup
            self._found[lookup] = find_file(name, self.folder, *map(Path, starts), kind=kind)
        return self._found[lookup]

    def digest(self, path: Path) -> str:
        if path not in self._digests:
            try:
                with path.open("rb") as file:
                    self._digests[path] = hashlib.file_digest(file, "sha1").hexdigest()
            except OSError as error:
                raise Problem("unreadable", f'"{path.name}" can\'t be read: {error.strerror}') from error
        return self._digests[path]

    def state(self, lookup: Lookup) -> str:
        try:
            return f"{self.digest(path := self.find(lookup))} {path}"
        except Problem:
            return "missing"

    def of_kind(self, kind: str) -> dict[Lookup, Path]:
        return {lookup: path for lookup, path in self._found.items() if lookup[2] == kind}
