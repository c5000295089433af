"""The one module that reaches under ReportLab's canvas, to give it what it can't make.

That is forms that hold shaped glyphs, soft masks and ready-encoded images; and what PDF/X asks for.
"""

from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from cardgen.paint.pdf_syntax import dictionary, text_string
from cardgen.paint.zipping import deflated

# ASCII85 makes each page larger, and is slow without ReportLab's accelerator.
rl_config.useA85 = 0
_NO_DATE = "(D:20000101000000+00'00')"
"""PDF/X wants a date, and the same game must give the same bytes. ReportLab's own stand-in is the same."""


class FontlessCanvas(Canvas):  # type: ignore[misc]
    def _make_preamble(self) -> None:
        """ReportLab's names Helvetica on every page. It is not embedded, so a print shop would refuse the file."""
        self._preamble = ""


class FinishedObject(pdfdoc.PDFObject):  # type: ignore[misc]
    """An object that is already in PDF's syntax. ReportLab takes longer to format a card's than to do all else."""

    __RefOnly__ = 1

    def __init__(self, *parts: bytes) -> None:
        self.parts = parts

    def format(self, _document: Any) -> bytes:
        return b"".join(self.parts)


class _PressInfo(pdfdoc.PDFInfo):  # type: ignore[misc]
    """ReportLab's has no room for the name of a standard."""

    def __init__(self, usual: Any, standard: str) -> None:
        self.title, self.creator, self.author = usual.title, usual.creator, usual.author
        self.subject = usual.subject
        self._standard = standard

    def format(self, _document: Any) -> bytes:
        return dictionary(
            Title=text_string(self.title),
            Author=text_string(self.author),
            Subject=text_string(self.subject),
            Creator=text_string(self.creator),
            Producer=text_string(self.producer),
            CreationDate=_NO_DATE,
            ModDate=_NO_DATE,
            Trapped="/False",
            GTS_PDFXVersion=f"({self._standard})",
            GTS_PDFXConformance=f"({self._standard})",
        ).encode()


class PdfObjects:
    """Adds objects to a canvas's file. Most methods return the reference to the new object."""

    def __init__(self, canvas: Canvas) -> None:
        self._document = canvas._doc

    def reserve(self) -> tuple[str, FinishedObject]:
        """For an object that is referred to before it can be written."""
        finished = FinishedObject()
        return self._reference(finished), finished

    def add(self, source: str) -> str:
        return self._reference(FinishedObject(source.encode("latin-1"), b"\n"))

    def stream(self, data: bytes, encoded_as: str = "", /, **entries: object) -> str:
        return self._reference(_stream(data, encoded_as, entries))

    def canvas_form(self, name: str, code: bytes, /, **entries: object) -> str:
        """A form that the canvas's `doForm` knows by that name."""
        form = _stream(code, "", entries)
        self._document.addForm(name, form)
        return self._reference(form)

    def conform(self, standard: str, output_intent: str) -> None:
        """Declare a PDF/X standard, once all else is written: the file's ID is then a digest of what it holds."""
        document = self._document
        document.info = _PressInfo(document.info, standard)
        document.Catalog.__NoDefault__ = [*document.Catalog.__NoDefault__, "OutputIntents"]
        document.Catalog.OutputIntents = f"[{self.add(output_intent)}]"
        for each in document.idToObject.values():
            if isinstance(each, FinishedObject):
                document.updateSignature(each.format(document))
        for page in document.Pages.pages:
            document.updateSignature(page.stream)

    def _reference(self, finished: FinishedObject) -> str:
        return str(self._document.Reference(finished).format(self._document).decode())


def _stream(data: bytes, encoded_as: str, entries: dict[str, object]) -> FinishedObject:
    if not encoded_as:
        data, encoded_as = deflated([data]), "/FlateDecode"
    head = dictionary(Filter=encoded_as, Length=len(data), **entries)
    return FinishedObject(head.encode("latin-1"), b"\nstream\n", data, b"\nendstream\n")
