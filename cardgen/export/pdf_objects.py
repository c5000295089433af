"""Short ways to write ReportLab's PDF objects."""

import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream


def dictionary(**entries: Any) -> Any:
    """A string goes into the file as it is, so a name is written "/Name"."""
    return PDFDictionary({key: PDFArray(value) if isinstance(value, list) else value for key, value in entries.items()})


def stream(data: bytes, encoded_as: str = "", **entries: Any) -> Any:
    return PDFStream(
        dictionary(Filter=encoded_as or "/FlateDecode", **entries), data if encoded_as else zlib.compress(data)
    )
