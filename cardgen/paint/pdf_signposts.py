"""Writes a PDF's links and bookmarks, once it has all its pages."""

from collections.abc import Sequence
from urllib.parse import quote

from cardgen.base.units import POINT, Size
from cardgen.paint.pdf_objects import PdfFile, dictionary, text_string
from cardgen.paint.pdf_syntax import numbers
from cardgen.scene.signposts import Bookmark, Link


def add_signposts(file: PdfFile, pages: Sequence[tuple[Size, Sequence[Bookmark | Link]]]) -> None:
    marks = [
        (mark, f"[{file.page_reference(number)}/XYZ null {numbers((size.height - mark.top) / POINT)} null]")
        for number, (size, signposts) in enumerate(pages)
        for mark in signposts
        if isinstance(mark, Bookmark)
    ]
    places = {f"#{mark.name}": place for mark, place in reversed(marks)}
    for number, (size, signposts) in enumerate(pages):
        for (x, y, width, height), target in (link for link in signposts if isinstance(link, Link)):
            corners = (side / POINT for side in (x, size.height - y - height, x + width, size.height - y))
            address = quote(target, safe="%/:=&?~#+!$,;@").encode().hex()
            action = dictionary(S="/GoTo", D=places[target]) if target in places else f"<</S/URI/URI<{address}>>>"
            file.annotate(
                number, dictionary(Subtype="/Link", Rect=f"[{numbers(*corners)}]", Border="[0 0 0]", A=action)
            )
    if marks:
        root, written = file.reserve()
        written.parts = (dictionary(Type="/Outlines", **_branch(file, root, marks)).encode(),)
        file.set_outline(written)


def _branch(file: PdfFile, parent: str, marks: Sequence[tuple[Bookmark, str]]) -> dict[str, object]:
    """Writes the marks under `parent`, and returns what that has to say of them."""
    starts = [0]
    for index, (mark, _) in enumerate(marks):
        starts += [index] if index and mark.level <= marks[starts[-1]][0].level else []
    own = [file.reserve() for _ in starts]
    for n, (start, end) in enumerate(zip(starts, [*starts[1:], len(marks)], strict=True)):
        (mark, place), (reference, written) = marks[start], own[n]
        entries = _branch(file, reference, marks[start + 1 : end]) if end > start + 1 else {}
        entries |= {name: own[at][0] for name, at in (("Prev", n - 1), ("Next", n + 1)) if 0 <= at < len(own)}
        title = text_string(mark.title)
        written.parts = (dictionary(Title=title, Parent=parent, Dest=place, **entries).encode(), b"\n")
    return {"First": own[0][0], "Last": own[-1][0], "Count": len(marks)}
