"""Names for the files that cardgen writes, archives of them, and texts quoted for YAML."""

import io
import re
import unicodedata
from collections.abc import Iterable, Mapping

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def file_names(names: Iterable[str]) -> list[str]:
    """A name for each that is safe on every system, and distinct even where letter case is ignored."""
    taken: dict[str, None] = {}
    for name in names:
        stem = re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", name.casefold()))[:50].strip("-") or "untitled"
        stem += "-" if _RESERVED_ON_WINDOWS.fullmatch(stem) else ""
        unique, number = stem, 1
        while unique in taken:
            number += 1
            unique = f"{stem}-{number}"
        taken[unique] = None
    return list(taken)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates in it, so that the same files give the same bytes."""
    import zipfile

    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr, entry.create_system = 0o644 << 16, 3
            writer.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def quoted(text: str) -> str:
    """As it can be typed in YAML."""
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'
