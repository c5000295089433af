"""What has changed since a printing, besides the faces: pages of the rulebook, and pieces."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from cardgen.base.cache import digest
from cardgen.base.diagnostics import Report, listing
from cardgen.base.units import PAPERS, Size
from cardgen.build import Documents, Draft
from cardgen.pages.page import Page, Printing
from cardgen.record.built import PAGES, PIECES
from cardgen.record.record import PrintedAs, Record
from cardgen.scene import digests

if TYPE_CHECKING:
    from cardgen.pieces.models import Model


@dataclass
class OtherChanges:
    pages: dict[int, Page] = field(default_factory=dict)
    """The rulebook's to print, by number."""
    is_whole_book: bool = False
    pages_gone: list[int] = field(default_factory=list)
    pieces: dict["Model", int] = field(default_factory=dict)
    """How many of each are to be made."""
    pieces_gone: dict[str, int] = field(default_factory=dict)
    """How many of each are to be put aside."""

    def lines(self) -> list[str]:
        lines = []
        if self.is_whole_book:
            lines.append("reprint the whole rulebook, since the one on the table is on other paper")
        elif self.pages:
            lines.append(f"reprint {_pages(list(self.pages))} of the rulebook")
        if self.pages_gone:
            lines.append(f"take out {_pages(self.pages_gone)} of the rulebook")
        lines += [f'cut {count} x "{model.piece.key}"' for model, count in self.pieces.items()]
        lines += [f'put aside {count} x "{key}"' for key, count in self.pieces_gone.items()]
        return lines


def _pages(numbers: list[int]) -> str:
    return f"{'page' if len(numbers) == 1 else 'pages'} {listing(numbers)}"


def printed_as(printing: Printing) -> PrintedAs:
    return PrintedAs(Size(*map(float, printing.paper)), printing.backs, printing.flip, printing.bleed)


def others_in(draft: Draft, documents: Documents) -> dict[str, str]:
    """As a record holds them: a digest for each page; and for each piece its shape, its count and its look."""
    scenes = (page.scene(draft.renderer.fonts) for page in documents.rulebook)
    found = {f"{PAGES} {number}": digests.digest_of(scene)[:12] for number, scene in enumerate(scenes, 1)}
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
    if record and record.others is not None and record.digest_version == digests.VERSION:
        documents = _laid_out_as_printed(draft, record)
        now = others_in(draft, documents)
        _compare_pages(record.others, now, documents, draft, changes)
        _compare_pieces(record.others, now, draft, changes)
    return changes


def _laid_out_as_printed(draft: Draft, record: Record) -> Documents:
    """Whatever this run asks for, so that another paper is no change."""
    documents = draft.documents
    settings = record.printing or printed_as(Printing(draft.game.paper or PAPERS["a4"]))
    if printed_as(documents.printing) == settings:
        return documents
    return draft.documents_on(replace(documents.printing, **settings._asdict()), Report())


def _compare_pages(
    before: dict[str, str], now: dict[str, str], as_printed: Documents, draft: Draft, changes: OtherChanges
) -> None:
    for number, page in enumerate(as_printed.rulebook, 1):
        if before.get(f"{PAGES} {number}") != now[f"{PAGES} {number}"]:
            changes.pages[number] = page
    printed_pages = sum(name.startswith(f"{PAGES} ") for name in before)
    changes.pages_gone = list(range(len(as_printed.rulebook) + 1, printed_pages + 1))
    book = draft.documents.rulebook
    if changes.pages and book and book[0].size != as_printed.rulebook[0].size:
        changes.pages = dict(enumerate(book, 1))
        changes.pages_gone = []
        changes.is_whole_book = True


def _compare_pieces(before: dict[str, str], now: dict[str, str], draft: Draft, changes: OtherChanges) -> None:
    models = {f"{PIECES} {model.piece.key}": model for model in draft.models}
    for name in now | before:
        if not name.startswith(f"{PIECES} "):
            continue
        old_shape, had, old_look = _parts(before.get(name, ""))
        shape, wanted, look = _parts(now.get(name, ""))
        # A record of format 2 doesn't say how a piece looked.
        is_the_same = shape == old_shape and old_look in ("", look)
        kept = min(had, wanted) if is_the_same else 0
        if wanted > kept:
            changes.pieces[models[name]] = wanted - kept
        if had > kept:
            changes.pieces_gone[name.partition(" ")[2]] = had - kept


def _parts(recorded: str) -> tuple[str, int, str]:
    shape, count, look, *_ = [*recorded.split(), "", "", ""]
    return shape, int(count) if count.isdecimal() else 0, look
