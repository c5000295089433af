"""Every version that has been printed. They are in a folder beside the print record, which is a copy of the last."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cardgen.base.assets import shown
from cardgen.base.diagnostics import Origin, Problem, one_of
from cardgen.base.reading import read_bytes
from cardgen.base.writing import file_names
from cardgen.record.record import Record, record_bytes, record_data, record_from

_FILE = re.compile(r"(?P<number>[0-9]{3,6})-(?P<name>.*)\.json")
_WRITTEN = re.compile(r"([^/]+\.)?printed(\.[\w-]+)*(\.json$|/pictures/[0-9a-f]+\.\w+$|/[0-9]{3,6}-.*\.json$)")
_DIGEST = re.compile(r"[0-9a-f]{1,64}")
_LONGEST_NAME = 60
_PNG, _JPEG = b"\x89PNG", b"\xff\xd8"


@dataclass(frozen=True, eq=False)
class PrintedVersion:
    number: int
    name: str
    date: str
    """As in 2026-03-14. Blank if it is not known."""
    record: Record
    file: Path | None = None
    """None until it is stored."""

    @property
    def is_named(self) -> bool:
        return self.name != usual_name(self.number)

    def answers_to(self, name: str) -> bool:
        return _folded(name) == _folded(self.name)

    def holds(self, record: Record) -> bool:
        return record_bytes(record) == record_bytes(self.record)


def usual_name(number: int) -> str:
    return f"print-{number}"


def _folded(name: str) -> str:
    return re.sub(r"[\s_-]+", " ", name.casefold()).strip()


def tidy_name(typed: str) -> str:
    name = " ".join(typed.split())
    if len(name) > _LONGEST_NAME or not name.isprintable() or (typed and not _folded(name)):
        hint = f'give up to {_LONGEST_NAME} letters, such as "club night"'
        raise Problem("bad-option", "that can't be the name of a version", hint)
    return name


def is_of_the_record(file: Path, folder: Path) -> bool:
    """Whether a file in a game's folder is one that `printed` writes."""
    return file.is_relative_to(folder) and bool(_WRITTEN.match(file.relative_to(folder).as_posix()))


def next_number(versions: Sequence[PrintedVersion]) -> int:
    """One whose usual name is free, too."""
    number = max((version.number for version in versions), default=0) + 1
    while any(version.answers_to(usual_name(number)) for version in versions):
        number += 1
    return number


class Versions:
    """Those of one edition of a game, or of one expansion."""

    def __init__(self, record_file: Path, output_folder: Path) -> None:
        self.record_file = record_file
        self.folder = record_file.with_suffix("")
        self._earlier_pictures = output_folder / "printed"
        """Where an earlier cardgen kept them."""

    def all(self) -> list[PrintedVersion]:
        """Oldest first. A record that is none of them, such as an earlier cardgen's, comes last."""
        versions = self.stored()
        if self.record_file.exists():
            record = record_from(record_data(self.record_file), self.record_file)
            if not any(version.holds(record) for version in versions):
                number = next_number(versions)
                versions.append(PrintedVersion(number, usual_name(number), "", record))
        return versions

    def stored(self) -> list[PrintedVersion]:
        named = ((_FILE.fullmatch(file.name), file) for file in sorted(self.folder.glob("*.json")))
        versions = [_read(file, int(match["number"]), match["name"]) for match, file in named if match]
        return sorted(versions, key=lambda version: version.number)

    def named(self, name: str) -> PrintedVersion:
        versions = self.all()
        for version in reversed(versions):
            if version.answers_to(name):
                return version
        names = [version.name for version in versions]
        hint = one_of(name, names) if names else "`cardgen printed --as NAME` records one"
        raise Problem("no-record", f'no version is called "{name}"', hint, Origin(shown(self.folder)))

    def file_for(self, version: PrintedVersion) -> tuple[Path, bytes]:
        [stem] = file_names([version.name])
        data = record_bytes(version.record, name=version.name, date=version.date)
        return self.folder / f"{version.number:03}-{stem}.json", data

    def picture_file(self, digest: str, picture: bytes) -> Path:
        """Versions share the pictures of what they have in common."""
        return self.folder / "pictures" / f"{digest}.{'png' if picture.startswith(_PNG) else 'jpg'}"

    def has_picture(self, digest: str) -> bool:
        """One that a face can be compared with."""
        return (self.folder / "pictures" / f"{digest}.jpg").is_file()

    def picture(self, digest: str) -> bytes:
        """A JPEG or a PNG of the face or the page. Empty if none has been kept."""
        if not _DIGEST.fullmatch(digest):
            return b""
        own = self.folder / "pictures"
        for file in (own / f"{digest}.jpg", own / f"{digest}.png", self._earlier_pictures / f"{digest}.png"):
            with suppress(Problem):
                picture = read_bytes(file) if file.is_file() and not file.is_symlink() else b""
                if picture.startswith((_PNG, _JPEG)):
                    return picture
        return b""


def _read(file: Path, number: int, stem: str) -> PrintedVersion:
    data = record_data(file)
    record = record_from(data, file)
    return PrintedVersion(number, str(data.get("name") or stem), str(data.get("date") or ""), record, file)
