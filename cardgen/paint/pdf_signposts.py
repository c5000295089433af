"""Puts a document's bookmarks and links on the canvas, page by page."""

from collections.abc import Sequence
from urllib.parse import quote

from reportlab.pdfgen.canvas import Canvas

from cardgen.base.geometry import Matrix
from cardgen.scene.signposts import Bookmark, Link


class Signposts:
    def __init__(self, canvas: Canvas, marks: Sequence[Bookmark | Link]) -> None:
        """It is told of all the marks first, since a link may lead to a later page."""
        self._canvas = canvas
        self._added = 0
        self._open_levels: list[int] = []
        """The levels of the headings that the next one may lie under."""
        self._places: dict[str, str] = {}
        bookmarks = [mark for mark in marks if isinstance(mark, Bookmark)]
        for number, bookmark in enumerate(bookmarks):
            self._places.setdefault(f"#{bookmark.name}", _place(number))

    def add(self, marks: Sequence[Bookmark | Link], to_page: Matrix) -> None:
        for mark in marks:
            if isinstance(mark, Bookmark):
                self._add_bookmark(mark, to_page)
            else:
                self._add_link(mark, to_page)

    def _add_bookmark(self, bookmark: Bookmark, to_page: Matrix) -> None:
        place = _place(self._added)
        self._added += 1
        _, top = to_page.point(0, bookmark.top)
        self._canvas.bookmarkPage(place, fit="XYZ", top=top)
        # Headings can skip a level, which an outline can't.
        self._open_levels = [level for level in self._open_levels if level < bookmark.level]
        self._canvas.addOutlineEntry(str(bookmark.title), place, level=len(self._open_levels))
        self._open_levels.append(bookmark.level)

    def _add_link(self, link: Link, to_page: Matrix) -> None:
        box = to_page.rect(link.rect)
        corners = (box.x, box.y, box.right, box.bottom)
        if link.target in self._places:
            self._canvas.linkAbsolute("", self._places[link.target], corners)
        else:
            # An address must be in ASCII (ISO 32000-1, 12.6.4.7).
            self._canvas.linkURL(quote(link.target, safe="%/:=&?~#+!$,;@"), corners)


def _place(number: int) -> str:
    return f"bookmark{number}"
