"""A data file's bytes as text, and the way back from a character to its byte."""

import itertools
import unicodedata
from pathlib import Path

from cardgen.base import limits
from cardgen.base.assets import shown
from cardgen.base.diagnostics import Origin, Problem, Report

_LIKELY_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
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


def read_text(path: Path, report: Report, encoding: str = "") -> str:
    return tidied(read_typed(path, report, encoding).text)


def tidied(text: str) -> str:
    """With one form of each accent, and of a line's end."""
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def read_typed(path: Path, report: Report, encoding: str = "") -> TypedText:
    try:
        limits.enforce(path.stat().st_size, limits.DATA_FILE_BYTES, "bytes in a data file", Origin(shown(path)))
        return decoded(path.read_bytes(), shown(path), report, encoding)
    except OSError as error:
        raise Problem("unreadable", f"the file can't be read: {error.strerror}", origin=Origin(shown(path))) from error


def decoded(data: bytes, file: str, report: Report, encoding: str = "") -> TypedText:
    origin = Origin(file)
    try:
        text = data.decode(encoding or "utf-8")
    except LookupError as error:
        raise Problem("encoding", f'"{encoding}" is not an encoding', "try utf-8, cp1252 or cp1250") from error
    except UnicodeError as error:
        if encoding:
            raise Problem("encoding", f"the file is not in {encoding}", "save it as UTF-8", origin) from error
        text, encoding = _guess(data, origin, report)
    if "\0" in text:
        raise Problem("encoding", "this is not a text file in a known encoding", "save it as UTF-8", origin)
    return TypedText(text, file, encoding or "utf-8", len(data))


def _guess(data: bytes, origin: Origin, report: Report) -> tuple[str, str]:
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=_LIKELY_ENCODINGS, threshold=1).best()
    if best is None:
        raise Problem("encoding", "this is not a text file in a known encoding", "save it as UTF-8", origin)
    if not best.encoding.startswith("utf"):
        hint = "if its accents look wrong, save it as UTF-8, or give its deck an `encoding:`"
        report.note("encoding", origin, f"the file is not Unicode, and was read as {best.encoding}", hint)
    return str(best), best.encoding
