"""The files that the studio can open as text: the rulebook, templates, and a game file that needs mending."""

from pathlib import Path

from cardgen.base import trying
from cardgen.base.assets import TEMPLATES
from cardgen.base.change_set import ChangeSet, changed_meanwhile
from cardgen.base.diagnostics import Report
from cardgen.base.merging import merged
from cardgen.base.reading import decoded, read_bytes
from cardgen.load.edits.places import check_is_not_bundled
from cardgen.load.edits.splices import refusal

_SUFFIXES = (".md", ".markdown", ".txt", ".svg", ".yaml", ".yml", ".po", ".json")
"""Never a program: only a playtest runs a game's code, and the studio must not be a way to write it."""


def name_in(folder: Path, file: Path) -> str:
    path = file.resolve()
    return path.relative_to(folder).as_posix() if path.is_relative_to(folder) else file.name


def opens_as_text(folder: Path, file: Path) -> bool:
    path = file.resolve()
    is_own = path.is_relative_to(folder) and not path.is_relative_to(TEMPLATES)
    if not is_own or any(part.startswith(".") for part in path.relative_to(folder).parts):
        return False
    return path.suffix.casefold() in _SUFFIXES and trying.is_file(path)


def text_file(folder: Path, name: str) -> Path:
    if "\0" in name or not opens_as_text(folder, folder / name):
        raise refusal(f'"{name}" is not one of the game\'s own text files')
    return folder / name


def text_of(path: Path) -> str:
    """With one kind of line end, as the page's editor has it."""
    return _with_plain_ends(decoded(read_bytes(path), path.name, Report()).text)


def _with_plain_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_text(changes: ChangeSet, path: Path, text: str, was: str) -> None:
    """What has been changed elsewhere in the file since it was `was` stays. So do its encoding and its line ends."""
    check_is_not_bundled(path)
    with changes.trying():
        data = read_bytes(path)
    typed = decoded(data, path.name, Report())
    both = merged(was, text, _with_plain_ends(typed.text))
    if both is None:
        raise changed_meanwhile(path)
    if "\r\n" in typed.text:
        both = both.replace("\n", "\r\n")
    try:
        changes.write(path, typed.encoded(both, data))
    except UnicodeError:
        changes.write(path, both.encode())
