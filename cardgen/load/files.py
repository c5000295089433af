"""A data file's bytes as text."""

import unicodedata
from pathlib import Path

from cardgen import limits
from cardgen.assets import shown
from cardgen.diagnostics import Origin, Problem, Report

_LIKELY_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_text(path: Path, report: Report, encoding: str = "") -> str:
    origin = Origin(shown(path))
    try:
        limits.enforce(path.stat().st_size, limits.DATA_FILE_BYTES, "bytes in a data file", origin)
        data = path.read_bytes()
        text = data.decode(encoding or "utf-8")
    except OSError as error:
        raise Problem("unreadable", f"the file can't be read: {error.strerror}", origin=origin) from error
    except LookupError as error:
        raise Problem("encoding", f'"{encoding}" is not an encoding', "try utf-8, cp1252 or cp1250") from error
    except UnicodeError as error:
        if encoding:
            raise Problem("encoding", f"the file is not in {encoding}", "save it as UTF-8", origin) from error
        text = _guess(data, origin, report)
    if "\0" in text:
        raise Problem("encoding", "this is not a text file in a known encoding", "save it as UTF-8", origin)
    return unicodedata.normalize("NFC", text.removeprefix("\ufeff")).replace("\r\n", "\n").replace("\r", "\n")


def _guess(data: bytes, origin: Origin, report: Report) -> str:
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=_LIKELY_ENCODINGS, threshold=1).best()
    if best is None:
        raise Problem("encoding", "this is not a text file in a known encoding", "save it as UTF-8", origin)
    if not best.encoding.startswith("utf"):
        hint = "if its accents look wrong, save it as UTF-8, or give its deck an `encoding:`"
        report.note("encoding", origin, f"the file is not Unicode, and was read as {best.encoding}", hint)
    return str(best)
