"""The one page that tells a stranger what in a package to print, on what, and what to do next."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardgen.base.units import PAPERS, Size, paper_name
from cardgen.build import Documents, Draft
from cardgen.export.output import Output
from cardgen.game.edition import Said
from cardgen.game.model import BOARD, BOX, CARD, DIE
from cardgen.pages.cartons import nets_for, room_on
from cardgen.pages.page import Page
from cardgen.pages.rulebook import facts
from cardgen.pages.rulebook.layout import rulebook_pages
from cardgen.render.items import of_kind

_ON_EITHER_PAPER = Size(PAPERS["a4"].width, PAPERS["letter"].height)


class PrintFolder(NamedTuple):
    """The whole game, for one printer."""

    documents: Documents
    is_low_ink: bool
    output: Output

    @property
    def paper(self) -> str:
        return paper_name(self.documents.printing.paper)

    @property
    def name(self) -> str:
        return f"{self.paper}-low-ink" if self.is_low_ink else self.paper


def start_here(draft: Draft, folders: Sequence[PrintFolder]) -> list[Page]:
    def as_it_is(text: str) -> Said:
        return Said(draft.game.vocabulary.unkeyed(text), draft.game.origin)

    composer = draft.composer(folders[0].documents)
    blocks = composer.own_blocks(
        "start_here",
        folders=[{"name": as_it_is(f.name), "paper": as_it_is(f.paper), "is_low_ink": f.is_low_ink} for f in folders],
        files=[
            row | {key: as_it_is(row[key]) for key in ("name", "sheets", "stock")} for row in _files(draft, folders)
        ],
        has_cards=bool(of_kind(draft.rendered, CARD)),
        has_boards=bool(of_kind(draft.rendered, BOARD)),
        has_boxes=bool(of_kind(draft.rendered, BOX)),
        splits_a_box=[as_it_is(each.paper) for each in folders if not each.is_low_ink and _splits_a_box(draft, each)],
        has_pieces=bool(draft.models),
        has_cut_files=bool(draft.models or of_kind(draft.rendered, BOX, DIE)),
        has_rules=bool(draft.game.rules),
    )
    book = composer.book_of(blocks, draft.banner, has_credits=False)
    return rulebook_pages(book, draft.renderer.drawer, _ON_EITHER_PAPER, columns=2)


def _splits_a_box(draft: Draft, folder: PrintFolder) -> bool:
    room = room_on(folder.documents.printing.paper)
    return any(len(nets_for(box.component, room)) > 1 for box in of_kind(draft.rendered, BOX))


def _files(draft: Draft, folders: Sequence[PrintFolder]) -> Iterator[dict[str, Any]]:
    """Where the papers take different numbers of sheets, both are given."""
    edition = draft.game.edition
    pages = {
        folder.paper: {name: folder.output.pages_of(name) for name in folder.output.document_names}
        for folder in folders
        if not folder.is_low_ink
    }
    first = folders[0]
    plan = facts.print_plan(first.documents.sheets, edition)
    for name, own in pages[first.paper].items():
        counts = {paper: sum(page.side == "front" for page in files[name]) for paper, files in pages.items()}
        sheets = ", ".join(f"{count}\u00a0({paper})" for paper, count in counts.items())
        stocks = dict.fromkeys(row["stock"] for row in plan if row["file"] == name and row["sheets"])
        usual_stock = edition.say("card stock" if name == "skins.pdf" else "plain paper")
        yield {
            "name": name,
            "sheets": sheets if len(set(counts.values())) > 1 else str(counts[first.paper]),
            "two_sided": any(page.side == "back" for page in own),
            "stock": "; ".join(stocks) or usual_stock,
        }
