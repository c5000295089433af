"""A data file's bytes as text, and the way back from a character to its byte."""

import bisect
import codecs
import itertools
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from cardgen.base import limits, trying
from cardgen.base.assets import ASCII_ONLY, refuse_git_lfs_pointer, shown
from cardgen.base.diagnostics import Origin, Problem, Report

_WINDOWS_CODE_PAGES = [f"cp{number}" for number in (874, 932, 949, *range(1250, 1259))]
_SAVED_BY_SPREADSHEETS = ["utf-16", "utf-16-le", "utf-16-be", *_WINDOWS_CODE_PAGES, "gb18030", "big5", "mac-roman"]
_WESTERN_WEIGHT = 1.5
"""A lone £ or ñ fits several code pages about equally, and the Western one is by far the commonest."""
_STRIDE = 256


class TypedText:
    """A file's characters just as they are there, but for a byte order mark."""

    def __init__(self, text: str, file: str, encoding: str, size: int) -> None:
        self.text, self.file, self._encoding = text.removeprefix("\ufeff"), file, encoding
        strides = [self._size(self.text[at : at + _STRIDE]) for at in range(0, len(self.text), _STRIDE)]
        self._offsets = list(itertools.accumulate(strides, initial=size - sum(strides)))
        self._is_plain = sum(strides) == len(self.text)

    def _size(self, text: str) -> int:
        return len(text.encode(self._encoding, "replace")) - len("".encode(self._encoding))

    def offset(self, index: int) -> int:
        """Of the character at `index`, in the file's bytes."""
        if self._is_plain:
            return self._offsets[0] + index
        stride = min(index, len(self.text)) // _STRIDE
        return self._offsets[stride] + self._size(self.text[stride * _STRIDE : index])

    def index(self, offset: int) -> int:
        if self._is_plain:
            return offset - self._offsets[0]
        return bisect.bisect_left(range(len(self.text) + 1), offset, key=self.offset)

    def encoded(self, text: str, original: bytes) -> bytes:
        """As the original is, to its byte order mark."""
        mark, encoding = original[: self._offsets[0]], codecs.lookup(self._encoding).name
        orders = {codecs.BOM_UTF16_BE: "utf-16-be", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF8: "utf-8"}
        return mark + text.encode(orders.get(mark, encoding.removesuffix("-sig")))


def read_text(path: Path, report: Report, encoding: str = "") -> str:
    return tidied(read_typed(path, report, encoding).text)


def source_lines(file: str) -> list[str]:
    """To quote beside a diagnostic. None, if it is not text."""
    if Path(file).suffix.casefold() in (".xlsx", ".xlsm", ".xls", ".ods"):
        return []
    try:
        return read_text(Path(file), Report()).split("\n")
    except Problem:
        return []


def tidied(text: str) -> str:
    """With one form of each accent, and of a line's end."""
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def read_typed(path: Path, report: Report, encoding: str = "") -> TypedText:
    return decoded(read_bytes(path), shown(path), report, encoding)


def read_bytes(path: Path) -> bytes:
    try:
        data = trying.contents(path, _from_disk)
    except UnicodeError as error:
        raise Problem("unreadable", "the file's name can't be used", ASCII_ONLY, Origin(shown(path))) from error
    except OSError as error:
        raise Problem("unreadable", f"the file can't be read: {error.strerror}", origin=Origin(shown(path))) from error
    refuse_git_lfs_pointer(data, path)
    return data


def _from_disk(path: Path) -> bytes:
    limits.enforce(path.stat().st_size, limits.DATA_FILE_BYTES, "bytes in a data file", Origin(shown(path)))
    return path.read_bytes()


def decoded(data: bytes, file: str, report: Report, encoding: str = "") -> TypedText:
    origin = Origin(file)
    used = encoding or _encoding_of(data)
    hint = "it seems to be a workbook, so end its name in .xlsx" if data.startswith(b"PK\3\4") else "save it as UTF-8"
    not_text = Problem("encoding", "this is not a text file in a known encoding", hint, origin)
    try:
        text = data.decode(used)
    except LookupError as error:
        raise Problem("encoding", f'"{used}" is not an encoding', "try utf-8, cp1252 or cp1250") from error
    except UnicodeError as error:
        if encoding:
            raise Problem("encoding", f"the file is not in {encoding}", "save it as UTF-8", origin) from error
        raise not_text from error
    if "\0" in text:
        raise not_text
    if not encoding and not used.startswith("utf"):
        example = next((word for word in re.split(r"[\s,;]", text) if not word.isascii()), "")
        message = f'the file is not Unicode, and was read as {used}, which gives "{example[:30]}"'
        report.note("encoding", origin, message, "if that is wrong, save it as UTF-8, or give its deck an `encoding:`")
    return TypedText(text, file, used, len(data))


def _encoding_of(data: bytes) -> str:
    """chardet is slow to load, so it is asked only about what is not UTF-8."""
    with suppress(UnicodeError):
        if "\0" not in data.decode():
            return "utf-8"
    import chardet

    # Hundreds of lines of plain ASCII would drown the few that tell. In UTF-16 every line has zero bytes.
    telling = data if b"\0" in data else b"\n".join(line for line in data.splitlines() if not line.isascii())
    guesses = chardet.detect_all(
        telling, ignore_threshold=True, include_encodings=_SAVED_BY_SPREADSHEETS, compat_names=False
    )
    best = max(
        guesses, key=lambda guess: guess["confidence"] * (_WESTERN_WEIGHT if guess["encoding"] == "cp1252" else 1)
    )
    return best["encoding"] or "utf-8"
