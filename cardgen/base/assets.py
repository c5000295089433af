"""Finds the files that a game names: in its own folder, else among those that cardgen ships."""

import hashlib
import os
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.base import limits, trying
from cardgen.base.diagnostics import Origin, Problem
from cardgen.base.file_hints import file_hint

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries these inside the package; a checkout has them beside it.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
DECKS, FONTS, TEMPLATES = BUNDLED / "decks", BUNDLED / "fonts", BUNDLED / "templates"
ASCII_ONLY = "this system is set to take only ASCII names: set PYTHONUTF8=1, or choose a UTF-8 locale"
PICTURE_SUFFIXES = frozenset(
    """
    .svg .png .apng .jpg .jpeg .jpe .jfif .webp .avif .gif .bmp .tif .tiff .tga .ico .pcx .ppm .pgm .pbm .qoi
    .jp2 .j2k .psd .dds
    """.split()
)
_IN_A_WORKBOOK = re.compile(r".*\.(?:xlsx|xlsm|ods)(?=[/\\])", re.IGNORECASE)


def shown(path: Path) -> str:
    """A path as messages give it: from the current folder where it is inside that."""
    full = path.absolute()
    return str(full.relative_to(Path.cwd()) if full.is_relative_to(Path.cwd()) else full)


def is_picture(name: str) -> bool:
    file = split_part(name)[0] if "#" in name else name
    return os.path.splitext(file)[1].casefold() in PICTURE_SUFFIXES  # noqa: PTH122 (ten times as quick)


def is_finished_art(template: str) -> bool:
    """Whether what stands as a face's template is a picture of the whole face."""
    return is_picture(template) and not template.casefold().endswith(".svg")


def split_part(link: str) -> tuple[str, str]:
    """The file and the object's id in `icons.svg#wood`. For a whole file, the id is blank."""
    file, _, part = link.rpartition("#")
    is_in_a_drawing = file.casefold().endswith((".svg", ".svgz")) and not link.startswith("data:")
    return (file, part.strip()) if is_in_a_drawing else (link, "")


def find_file(name: str, folder: Path, *starts: Path, kind: str = "file") -> Path:
    """Look for `name` from the game's `folder`, then from each of `starts`, then in the usual subfolders."""
    relative = name.strip().replace("\\", "/")
    places = [folder, *starts, folder / "templates", folder / "art", TEMPLATES]
    allowed = [folder.resolve(), TEMPLATES]
    # macOS and some zip programs store an accent apart from its letter.
    spellings = dict.fromkeys(unicodedata.normalize(form, relative.replace("\0", "")) for form in ("NFC", "NFD"))
    try:
        candidates = [Path(os.path.realpath(place / spelling)) for place in places for spelling in spellings]
    except UnicodeError as error:
        raise Problem("unreadable", f'the {kind} "{name}" can\'t be looked for', ASCII_ONLY, typed=name) from error
    inside = [path for path in candidates if any(path.is_relative_to(root) for root in allowed)]
    for path in inside:
        if trying.is_file(path) or _workbook_holding(path):
            return path
    if candidates[0] not in inside:
        hint = f"copy it into {shown(folder)}, so that the game builds on any machine"
        raise Problem("outside-game", f'the {kind} "{name}" is outside the game\'s folder', hint, typed=name)
    hint = file_hint(relative, dict.fromkeys(path.parent for path in inside))
    raise Problem(f"missing-{kind}", f'the {kind} "{name}" was not found', hint, typed=name)


def _workbook_holding(path: Path) -> Path | None:
    """The workbook that a picture is stored in, for a path such as cards.xlsx/xl/media/image1.png."""
    found = _IN_A_WORKBOOK.match(str(path))
    return Path(found[0]) if found and trying.is_file(Path(found[0])) else None


@dataclass(frozen=True)
class Content:
    """The bytes of a picture or a font, known by their digest: in a file, or embedded in a template."""

    digest: str
    path: str = field(default="", compare=False)
    data: bytes = field(default=b"", compare=False, repr=False)

    @classmethod
    def of(cls, data: bytes, path: Path | None = None) -> "Content":
        return cls(hashlib.sha1(data).hexdigest(), str(path or ""), b"" if path else data)

    def read(self) -> bytes:
        """Never other bytes than those that were hashed, or a cache would keep the wrong picture."""
        if not self.path:
            return self.data
        file = Path(self.path)
        data = _read(file)
        if Content.of(data) != self:
            message = f'"{file.name}" changed while the game was being built'
            raise Problem("unreadable", message, "build it again", Origin(shown(file)))
        return data


def _read(path: Path) -> bytes:
    try:
        data = trying.contents(path, _from_disk)
    except OSError as error:
        message = f'"{path.name}" can\'t be read: {error.strerror}'
        raise Problem("unreadable", message, origin=Origin(shown(path))) from error
    refuse_git_lfs_pointer(data, path)
    return data


def _from_disk(path: Path) -> bytes:
    if workbook := _workbook_holding(path):
        return _from_workbook(workbook, path.relative_to(workbook).as_posix())
    limits.enforce(path.stat().st_size, limits.PICTURE_FILE_BYTES, "bytes in a file", Origin(shown(path)))
    return path.read_bytes()


def _from_workbook(workbook: Path, member: str) -> bytes:
    import zipfile
    import zlib

    origin = Origin(shown(workbook))
    try:
        with zipfile.ZipFile(workbook) as archive:
            limits.enforce(archive.getinfo(member).file_size, limits.PICTURE_FILE_BYTES, "bytes in a file", origin)
            return archive.read(member)
    except (KeyError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        message = f'the picture "{member}" can\'t be read from "{workbook.name}"'
        raise Problem("unreadable", message, "put it in its cell again, and save the workbook", origin) from error


def refuse_git_lfs_pointer(data: bytes, path: Path) -> None:
    """https://github.com/git-lfs/git-lfs/blob/main/docs/spec.md#the-pointer"""
    if data.startswith(b"version https://git-lfs.github.com/spec/"):
        message = f'"{path.name}" was never downloaded: it is only a note that Git LFS leaves in a file\'s place'
        hint = "install Git LFS and run `git lfs pull` in the game's folder, or get the file from its owner"
        raise Problem("unreadable", message, hint, Origin(shown(path)))


Lookup = tuple[str, tuple[str, ...], str]
"""A name, the folders to start from, and what kind of file it is."""


class GameFiles:
    """Finds files for one build, and can say later whether the same search would find the same content."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._found: dict[Lookup, Path] = {}
        self._contents: dict[Path, Content] = {}
        self._states: dict[Lookup, str] = {}
        self.templates: set[Lookup] = set()
        """Those that have been looked for, whether or not they were found."""

    def find(self, lookup: Lookup) -> Path:
        if lookup not in self._found:
            name, starts, kind = lookup
            if kind == "template":
                self.templates.add(lookup)
            self._found[lookup] = find_file(name, self.folder, *map(Path, starts), kind=kind)
        return self._found[lookup]

    @property
    def found(self) -> set[Path]:
        return set(self._found.values())

    def read(self, path: Path) -> bytes:
        if path in self._contents:
            return self._contents[path].read()
        data = _read(path)
        self._contents[path] = Content.of(data, path)
        return data

    def content(self, path: Path) -> Content:
        if path not in self._contents:
            self.read(path)
        return self._contents[path]

    def state(self, lookup: Lookup) -> str:
        if lookup not in self._states:
            try:
                path = self.find(lookup)
                self._states[lookup] = f"{self.content(path).digest} {path}"
            except Problem:
                self._states[lookup] = "missing"
        return self._states[lookup]
