"""What has changed since a printing, besides the faces: pages of the rulebook, and pieces."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from cardgen.base.cache import digest
from cardgen.base.diagnostics import Report, listing
from cardgen.base.units import PAPERS, Size
from cardgen.build import Documents, Draft
from cardgen.pages.page import Page, Printing
from cardgen.record.built import PAGES, PIECES, page_name, page_title
from cardgen.record.record import PrintedAs, Record
from cardgen.scene import digests
from cardgen.scene.nodes import Face

if TYPE_CHECKING:
    from cardgen.pieces.models import Model


class ChangedPage(NamedTuple):
    page: Page
    before: str
    """The digest of the page that it replaces, if there is one."""


@dataclass
class BookChanges:
    pages: dict[int, ChangedPage] = field(default_factory=dict)
    """Those to print, by number."""
    is_whole: bool = False
    pages_gone: list[int] = field(default_factory=list)

    def lines(self, title: str) -> Iterator[str]:
        if self.is_whole:
            yield f"reprint the whole {title.removeprefix('the ')}, since the one on the table is on other paper"
        elif self.pages:
            yield f"reprint {_pages(list(self.pages))} of {title}"
        if self.pages_gone:
            yield f"take out {_pages(self.pages_gone)} of {title}"


@dataclass
class OtherChanges:
    books: dict[str, BookChanges] = field(default_factory=dict)
    """Those of the rulebook and the other documents that have any."""
    pieces: dict["Model", int] = field(default_factory=dict)
    """How many of each are to be made."""
    pieces_gone: dict[str, int] = field(default_factory=dict)
    """How many of each are to be put aside."""

    @property
    def pages(self) -> dict[tuple[str, int], ChangedPage]:
        return {(title, number): page for title, book in self.books.items() for number, page in book.pages.items()}

    def lines(self) -> list[str]:
        lines = [line for title, book in self.books.items() for line in book.lines(title)]
        lines += [f'cut {count} x "{model.piece.key}"' for model, count in self.pieces.items()]
        lines += [f'put aside {count} x "{key}"' for key, count in self.pieces_gone.items()]
        return lines


def _pages(numbers: list[int]) -> str:
    return f"{'page' if len(numbers) == 1 else 'pages'} {listing(numbers)}"


def printed_as(printing: Printing) -> PrintedAs:
    return PrintedAs(Size(*map(float, printing.paper)), printing.backs, printing.flip, printing.bleed)


def page_face(draft: Draft, page: Page) -> tuple[str, Face]:
    """With the digest that a record holds of it."""
    scene = page.scene(draft.renderer.fonts)
    digest = digests.digest_of(scene)
    return digest[:12], Face(digest, page.size, scene)


def pages_in(draft: Draft, documents: Documents) -> dict[str, tuple[str, Face]]:
    """By their names in a record."""
    return {
        page_name(title, number): page_face(draft, page)
        for title, pages in documents.books.items()
        for number, page in enumerate(pages, 1)
    }


def others_in(draft: Draft, documents: Documents) -> dict[str, str]:
    """As a record holds them: a digest for each page; and for each piece its shape, its count and its look."""
    return {name: look for name, (look, _) in pages_in(draft, documents).items()} | _pieces_in(draft)


def _pieces_in(draft: Draft) -> dict[str, str]:
    found = {}
    skins = {each.model.piece.key: [skin.face.digest for skin in each.skins.values()] for each in draft.skinned}
    for model in draft.models:
        key = model.piece.key
        colors = [str(draft.game.workshop.colors[solid.part.color]) for solid in model.solids]
        found[f"{PIECES} {key}"] = f"{_shape_of(model)} {model.piece.count} {digest(colors, skins.get(key))[:12]}"
    return found


def _shape_of(model: "Model") -> str:
    nets = []
    for solid in model.solids:
        for net in solid.nets:
            measures = (*net.shape.bounds, net.shape.area, net.shape.length, *net.shape.centroid.coords[0])
            nets.append((solid.part.color, net.copies, [f"{measure:.1f}" for measure in measures]))
    return digest(nets)[:12]


def other_changes(draft: Draft) -> OtherChanges:
    record = draft.comparison.record
    changes = OtherChanges()
    if record and record.others is not None:
        changes.books = _compare_books(record, draft)
        _compare_pieces(record, draft, changes)
    return changes


def laid_out_as_printed(draft: Draft, record: Record) -> Documents:
    """Whatever this run asks for, so that another paper is no change."""
    documents = draft.documents
    settings = record.printing or printed_as(Printing(draft.game.paper or PAPERS["a4"]))
    if printed_as(documents.printing) == settings:
        return documents
    return draft.documents_on(replace(documents.printing, **settings._asdict()), Report())


def _compare_books(record: Record, draft: Draft) -> dict[str, BookChanges]:
    before = {page_title(name): look for name, look in (record.others or {}).items() if name.startswith(f"{PAGES} ")}

    def is_as_it_was(page: Page, was: str) -> bool:
        look, face = page_face(draft, page)
        if record.digest_version == digests.VERSION or not was:
            return look == was
        return draft.looked_like(face, was) is not False

    books: dict[str, BookChanges] = {}
    as_printed = laid_out_as_printed(draft, record).books
    for title in dict.fromkeys([*as_printed, *(title for title, _ in before)]):
        pages, wanted = as_printed.get(title, []), draft.documents.books.get(title, [])
        book = BookChanges(pages_gone=sorted(n for each, n in before if each == title and n > len(pages)))
        for number, page in enumerate(pages, 1):
            was = before.get((title, number), "")
            if not is_as_it_was(page, was):
                book.pages[number] = ChangedPage(page, was)
        if book.pages and wanted and wanted[0].size != pages[0].size:
            whole = {number: ChangedPage(page, "") for number, page in enumerate(wanted, 1)}
            book = BookChanges(whole, is_whole=(title, 1) in before)
        if book.pages or book.pages_gone:
            books[title] = book
    return books


def _compare_pieces(record: Record, draft: Draft, changes: OtherChanges) -> None:
    before, now = record.others or {}, _pieces_in(draft)
    models = {f"{PIECES} {model.piece.key}": model for model in draft.models}
    for name in now | before:
        if not name.startswith(f"{PIECES} "):
            continue
        old_shape, had, old_look = _parts(before.get(name, ""))
        shape, wanted, look = _parts(now.get(name, ""))
        # A record of format 2 doesn't say how a piece looked, and one with other digests says it in another way.
        looks_alike = old_look in ("", look) or record.digest_version != digests.VERSION
        is_the_same = shape == old_shape and looks_alike
        kept = min(had, wanted) if is_the_same else 0
        if wanted > kept:
            changes.pieces[models[name]] = wanted - kept
        if had > kept:
            changes.pieces_gone[name.partition(" ")[2]] = had - kept


def _parts(recorded: str) -> tuple[str, int, str]:
    shape, count, look, *_ = [*recorded.split(), "", "", ""]
    return shape, int(count) if count.isdecimal() else 0, look
