"""Short ways to write ReportLab's PDF objects."""

import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream


def dictionary(**entries: Any) -> Any:
    """A string goes into the file as it is, so a name is written "/Name"."""
    return PDFDictionary({key: PDFArray(value) if isinstance(value, list) else value for key, value in entries.items()})


class _Stream(PDFStream):  # type: ignore[misc]
    """Holds a view of data that the cache has too, and copies it only as it is written."""

    def format(self, document: Any) -> Any:
        return PDFStream(self.dictionary, bytes(self.content)).format(document)


def stream(data: bytes | memoryview, encoded_as: str = "", **entries: Any) -> Any:
    return _Stream(
        dictionary(Filter=encoded_as or "/FlateDecode", **entries), data if encoded_as else zlib.compress(data)
    )
