"""The one module that uses ReportLab's document and its objects, which lie under its canvas."""

import zlib
from types import SimpleNamespace
from typing import Any

from reportlab.pdfbase import pdfdoc

from cardgen.base.units import POINT, Size


class _Written(pdfdoc.PDFObject):  # type: ignore[misc]
    """An object that is already in PDF's syntax. ReportLab takes longer to format a card's than to do all else."""

    __RefOnly__ = 1

    def __init__(self, *parts: bytes) -> None:
        self.parts = parts

    def format(self, document: Any) -> bytes:
        return b"".join(self.parts)


def dictionary(**entries: object) -> str:
    """Each entry goes into the file as it is, so a name is written "/Name"."""
    return f"<<{''.join(f'/{key} {value}' for key, value in entries.items())}>>"


def text_string(text: str) -> str:
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


class _StandardInfo(pdfdoc.PDFInfo):  # type: ignore[misc]
    """ReportLab's has no room for the name of a standard."""

    standard = ""

    def format(self, document: Any) -> bytes:
        entries = f"/GTS_PDFXVersion ({self.standard}) /GTS_PDFXConformance ({self.standard})\n>>"
        return bytes(super().format(document)).rstrip().removesuffix(b">>") + entries.encode()


class PdfFile:
    def __init__(self, title: str, version: tuple[int, int] = (1, 6)) -> None:
        """Transparency came with version 1.4, and OpenType fonts with 1.6."""
        self._document = document = pdfdoc.PDFDocument(invariant=True, pdfVersion=version)
        document.info.title, document.info.creator = title, "cardgen"
        document.info.author = document.info.subject = ""

    def reserve(self) -> tuple[str, _Written]:
        """For an object that is referred to before it can be written."""
        written = _Written()
        return self._document.Reference(written).format(self._document).decode(), written

    def add(self, source: str) -> str:
        """Returns the reference to it."""
        reference, written = self.reserve()
        written.parts = (source.encode("latin-1"), b"\n")
        return reference

    def stream(self, data: bytes, encoded_as: str = "", /, **entries: object) -> str:
        data = data if encoded_as else zlib.compress(data, 5)
        head = dictionary(Filter=encoded_as or "/FlateDecode", Length=len(data), **entries)
        reference, written = self.reserve()
        written.parts = (head.encode("latin-1"), b"\nstream\n", data, b"\nendstream\n")
        return reference

    def page(self, size: Size, code: str, resources: str, **boxes: list[float]) -> None:
        page = pdfdoc.PDFPage()
        for name, corners in boxes.items():
            setattr(page, name, pdfdoc.PDFArray(corners))
        page.pagewidth, page.pageheight = (side / POINT for side in size)
        page.Resources, page.Contents = resources, pdfdoc.PDFStream(content=code, filters=[pdfdoc.PDFZCompress])
        self._document.addPage(page)

    def page_reference(self, index: int) -> str:
        return str(self._document.Reference(self._document.Pages.pages[index]).format(self._document).decode())

    def annotate(self, index: int, annotation: str) -> None:
        page = self._document.Pages.pages[index]
        page.Annots = [*(page.Annots or ()), _Written(annotation.encode(), b"\n")]

    def set_outline(self, root: _Written) -> None:
        """ReportLab's own outline needs its canvas, so it is told that there is nothing to prepare."""
        self._document.Outlines = SimpleNamespace(prepare=lambda *_: None, ready=1)
        self._document.Catalog.Outlines = root

    def conform(self, standard: str, output_intent: str) -> None:
        """Declares a PDF/X standard, once all else is written: the file's ID is then a digest of what it holds."""
        document, info = self._document, _StandardInfo()
        for name, value in {**vars(document.info), "standard": standard}.items():
            setattr(info, name, value)
        document.info = info
        document.Catalog.__NoDefault__ = [*document.Catalog.__NoDefault__, "OutputIntents"]
        document.Catalog.OutputIntents = f"[{self.add(output_intent)}]"
        for written in document.idToObject.values():
            document.updateSignature(written.format(document) if isinstance(written, _Written) else b"")
        for page in document.Pages.pages:
            document.updateSignature(page.Contents.content)

    def finished(self, **viewer_preferences: str) -> bytes:
        if viewer_preferences:
            self._document.Catalog.ViewerPreferences = _Written(dictionary(**viewer_preferences).encode(), b"\n")
        return bytes(self._document.GetPDFData(None))
