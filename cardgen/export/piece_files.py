"""The cut files and guides for stand-up pieces.

Nesting and picturing take seconds. So a helper does them if there is one, and a change to a card finds them cached.
"""

import marshal
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from cardgen.base.cache import Cache, Entries, digest
from cardgen.base.diagnostics import Report
from cardgen.base.progress import report_progress
from cardgen.build import Draft
from cardgen.export.cut_formats import encoded
from cardgen.export.output import File
from cardgen.export.pdfs import Pdfs
from cardgen.game.model import BOARD, Game
from cardgen.options import Options
from cardgen.pages.assembly.guide import guide_pages
from cardgen.pages.assembly.printed import skin_pages
from cardgen.pages.assembly.sheets import Manual
from cardgen.pages.assembly.skins import Skinned
from cardgen.pages.page import Page, Printing
from cardgen.pieces.cut_files import trial_files
from cardgen.pieces.cut_sets import CutSet
from cardgen.pieces.models import Model
from cardgen.render.items import of_kind
from cardgen.scene.nodes import Face
from cardgen.text.fonts import FontLibrary


def piece_counts(draft: Draft) -> dict[str, int]:
    """By key. With --only, one of each piece named."""
    return {model.piece.key: 1 if draft.options.only else model.piece.count for model in draft.models}


@dataclass(frozen=True)
class _Order:
    """All that the files are made from, apart from the pieces themselves, in a form that can go to a helper."""

    game: Game
    options: Options
    printing: Printing
    counts: Mapping[str, int]
    board: Face | None
    is_recut: bool

    @property
    def guide_name(self) -> str:
        return "recut.pdf" if self.is_recut else "assembly.pdf"

    @property
    def skins_name(self) -> str:
        return "recut-skins.pdf" if self.is_recut else "skins.pdf"

    def manual(self) -> Manual:
        return Manual(self.game, FontLibrary(self.game.folder, Report(), self.game.language), self.printing.paper)

    def pdf(self, manual: Manual, pages: Sequence[Page], title: str) -> bytes:
        return Pdfs(self.game, manual.fonts, self.options, self.printing, Cache()).of(pages, title)

    def cut_set(self, models: Sequence[Model]) -> CutSet:
        copies = {model: self.counts[model.piece.key] for model in models if model.piece.key in self.counts}
        return CutSet(self.game, copies, self.options.cutter, "recut-" if self.is_recut else "")


def _guide_and_cut_files(order: _Order, job: tuple[str, Sequence[Model]]) -> Entries:
    key, models = job
    cutter, cut_set, manual = order.options.cutter, order.cut_set(models), order.manual()
    cuts = (*cut_set.files, *trial_files(cutter))
    files = [(f"cut/{file.name(cutter.format)}", encoded(file, cutter.format)) for file in cuts]
    pages = guide_pages(manual, cut_set, cutter, order.board)
    files.append((order.guide_name, order.pdf(manual, pages, "assembly")))
    return {key: marshal.dumps(files)}


def _skins_file(order: _Order, job: tuple[str, Sequence[Skinned]]) -> Entries:
    key, skinned = job
    manual = order.manual()
    pages = skin_pages(manual, skinned, order.board, order.counts)
    return {key: marshal.dumps([(order.skins_name, order.pdf(manual, pages, "printed pieces"))])}


class PieceFiles:
    def __init__(
        self,
        draft: Draft,
        printing: Printing,
        counts: Mapping[str, int],
        is_recut: bool,
        options: Options | None = None,
    ) -> None:
        """`counts` are by key. A recut has files of its own, which leave those of the whole set alone."""
        self._draft = draft
        board = None if is_recut else _board_of(draft)
        self._order = _Order(draft.game, options or draft.options, printing, counts, board, is_recut)

    @classmethod
    def chosen(cls, draft: Draft, printing: Printing, options: Options | None = None) -> "PieceFiles":
        """Of the whole set, or of the pieces that --only names."""
        return cls(draft, printing, piece_counts(draft), bool(draft.options.only), options)

    @property
    def guides(self) -> dict[str, Callable[[], Sequence[Page]]]:
        order, models, skinned = self._order, self._draft.models, self._skinned
        guides: dict[str, Callable[[], Sequence[Page]]] = {
            order.guide_name: lambda: guide_pages(
                order.manual(), order.cut_set(models), order.options.cutter, order.board
            )
        }
        if skinned:
            guides[order.skins_name] = lambda: skin_pages(order.manual(), skinned, order.board, order.counts)
        return guides

    def begin_guide(self) -> None:
        jobs = {self._guide_key: (self._guide_key, self._draft.models)}
        self._draft.cache.begin(_guide_and_cut_files, self._order, jobs, "making the assembly guide")

    def make_skins(self) -> list[File]:
        """A helper is likely to have the guide in hand, so this process does these."""
        if not self._skinned:
            return []
        jobs = {self._skins_key: (self._skins_key, self._skinned)}
        self._draft.cache.begin(_skins_file, self._order, jobs, "laying out the printed pieces", worth_sharing=2)
        return self._made(self._skins_key, "laying out the printed pieces")

    def files(self) -> Iterator[File]:
        self.begin_guide()
        skins = self.make_skins()
        yield from self._made(self._guide_key, "making the assembly guide")
        yield from skins

    def _made(self, key: str, doing: str) -> list[File]:
        report_progress(doing)
        data = self._draft.cache.get(key)
        assert data
        files: list[File] = marshal.loads(data)
        return files

    @cached_property
    def _skinned(self) -> list[Skinned]:
        return [each for each in self._draft.skinned if each.model.piece.key in self._order.counts]

    @cached_property
    def _guide_key(self) -> str:
        order, game = self._order, self._draft.game
        return digest(
            (game.name, game.imprint, game.language, game.style, game.workshop),
            (order.options, order.printing.paper, order.counts, order.is_recut, order.board and order.board.digest),
            [(font.content.digest, font.content.path, font.index) for font in self._draft.renderer.fonts.own],
        )

    @cached_property
    def _skins_key(self) -> str:
        return digest(self._guide_key, [skin.face.digest for each in self._skinned for skin in each.skins.values()])


def _board_of(draft: Draft) -> Face | None:
    """The board that the pieces stand on."""
    for board in of_kind(draft.rendered, BOARD):
        if board.component.key == draft.game.workshop.board:
            return board.items[0].front
    return None
