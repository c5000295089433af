"""A data file's bytes as text, and the way back from a character to its byte."""

import bisect
import codecs
import itertools
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from cardgen.base import limits
from cardgen.base.assets import ASCII_ONLY, shown
from cardgen.base.diagnostics import Origin, Problem, Report

_LIKELY_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_STRIDE = 256
_instead: ContextVar[dict[Path, bytes] | None] = ContextVar("instead", default=None)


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
        return bisect.bisect_left(range(len(self.text) + 1), offset, key=self.offset)

    def encoded(self, text: str, original: bytes) -> bytes:
        """As the original is, to its byte order mark."""
        mark, encoding = original[: self._offsets[0]], codecs.lookup(self._encoding).name
        orders = {codecs.BOM_UTF16_BE: "utf-16-be", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF8: "utf-8"}
        return mark + text.encode(orders.get(mark, encoding.removesuffix("-sig")))


def read_text(path: Path, report: Report, encoding: str = "") -> str:
    return tidied(read_typed(path, report, encoding).text)


def tidied(text: str) -> str:
    """With one form of each accent, and of a line's end."""
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def read_typed(path: Path, report: Report, encoding: str = "") -> TypedText:
    return decoded(read_bytes(path), shown(path), report, encoding)


@contextmanager
def as_if(files: dict[Path, bytes]) -> Iterator[None]:
    """These are read in place of what is on the disk, so that a change can be tried first. Any other is added."""
    token = _instead.set(files)
    try:
        yield
    finally:
        _instead.reset(token)


def read_bytes(path: Path) -> bytes:
    if (files := _instead.get()) is None:
        return _from_disk(path)
    return files[key] if (key := path.resolve()) in files else files.setdefault(key, _from_disk(path))


def _from_disk(path: Path) -> bytes:
    try:
        limits.enforce(path.stat().st_size, limits.DATA_FILE_BYTES, "bytes in a data file", Origin(shown(path)))
        return path.read_bytes()
    except UnicodeError as error:
        raise Problem("unreadable", "the file's name can't be used", ASCII_ONLY, Origin(shown(path))) from error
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
