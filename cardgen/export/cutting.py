"""What `cut` writes: cut files for pieces, boxes and dice, and the assembly guide."""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property

from cardgen.base.cache import digest
from cardgen.base.diagnostics import Problem
from cardgen.base.progress import report_progress
from cardgen.build import Draft
from cardgen.export.carton_files import carton_files
from cardgen.export.cut_formats import encoded
from cardgen.export.output import File, Output
from cardgen.export.pdfs import CUT_FILES, Pdfs
from cardgen.game.model import BOARD
from cardgen.pages.assembly.guide import guide_pages
from cardgen.pages.assembly.printed import skin_pages
from cardgen.pages.assembly.sheets import Manual
from cardgen.pages.page import Page
from cardgen.pieces.cut_files import trial_files
from cardgen.pieces.cut_sets import CutSet
from cardgen.render.items import of_kind
from cardgen.scene.nodes import Face


def all_cut_files(draft: Draft) -> Output:
    cartons = list(carton_files(draft.rendered, draft))
    if draft.models:
        pieces = PieceFiles.chosen(Pdfs(draft))
        stale = ("cut/recut-*",) if draft.options.only else CUT_FILES
        return Output(itertools.chain(pieces.files(), cartons), stale, guides=pieces.guides)
    if cartons:
        return Output(cartons, () if draft.options.only else CUT_FILES)
    hint = "--print-then-cut writes its cards and tokens for a cutter"
    raise Problem("no-pieces", f"{draft.game.name} has no such pieces to cut", hint)


def piece_counts(draft: Draft) -> dict[str, int]:
    """By key. With --only, one of each piece named."""
    return {model.piece.key: 1 if draft.options.only else model.piece.count for model in draft.models}


class PieceFiles:
    """The cut files and guides for so many of each piece."""

    def __init__(self, pdfs: Pdfs, counts: Mapping[str, int], is_recut: bool) -> None:
        """`counts` are by key. A recut has files of its own, which leave those of the whole set alone."""
        self._pdfs = pdfs
        self._draft = pdfs.draft
        self._counts = counts
        self._is_recut = is_recut
        self._board = None if is_recut else _board_of(pdfs.draft)
        self._skinned = [each for each in pdfs.draft.skinned if each.model.piece.key in counts]
        self._manual = Manual(pdfs.draft.game, pdfs.draft.renderer.fonts, pdfs.printing.paper)
        self._guide_name = "recut.pdf" if is_recut else "assembly.pdf"
        self._skins_name = "recut-skins.pdf" if is_recut else "skins.pdf"

    @classmethod
    def chosen(cls, pdfs: Pdfs) -> "PieceFiles":
        """Of the whole set, or of the pieces that --only names."""
        return cls(pdfs, piece_counts(pdfs.draft), is_recut=bool(pdfs.draft.options.only))

    @property
    def guides(self) -> dict[str, Callable[[], Sequence[Page]]]:
        guides: dict[str, Callable[[], Sequence[Page]]] = {self._guide_name: self._guide_pages}
        if self._skinned:
            guides[self._skins_name] = self._skin_pages
        return guides

    def files(self) -> Iterator[File]:
        """Nesting and picturing take seconds, which a change to a card should not cost again."""
        draft, game = self._draft, self._draft.game
        faces = [self._board, *(skin.face for each in draft.skinned for skin in each.skins.values())]
        key = digest(
            (game.name, game.style, game.workshop, draft.options, self._pdfs.printing.paper),
            (self._counts, self._is_recut),
            [face and face.digest for face in faces],
            [(font.content.digest, font.index) for font in draft.renderer.fonts.own],
        )
        yield from draft.cache.files(key, self._made)

    def _made(self) -> Iterator[File]:
        cutter = self._draft.options.cutter
        for file in (*self._cut_set.files, *trial_files(cutter)):
            yield f"cut/{file.name(cutter.format)}", encoded(file, cutter.format)
        yield self._guide_name, self._pdfs.of(self._guide_pages(), "assembly")
        if self._skinned:
            yield self._skins_name, self._pdfs.of(self._skin_pages(), "printed pieces")

    @cached_property
    def _cut_set(self) -> CutSet:
        draft = self._draft
        copies = {model: self._counts[model.piece.key] for model in draft.models if model.piece.key in self._counts}
        return CutSet(draft.game, copies, draft.options.cutter, "recut-" if self._is_recut else "")

    def _guide_pages(self) -> list[Page]:
        cut_set = self._cut_set
        report_progress("drawing the assembly guide")
        return guide_pages(self._manual, cut_set, self._draft.options.cutter, self._board)

    def _skin_pages(self) -> list[Page]:
        report_progress("laying out the printed pieces")
        return skin_pages(self._manual, self._skinned, self._board, self._counts)


def _board_of(draft: Draft) -> Face | None:
    """The board that the pieces stand on."""
    for board in of_kind(draft.rendered, BOARD):
        if board.component.key == draft.game.workshop.board:
            return board.items[0].front
    return None
