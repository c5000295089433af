"""What `cut` writes: cut files for pieces, boxes and dice, and the assembly guide."""

import itertools

from cardgen.base.diagnostics import Problem
from cardgen.build import Draft
from cardgen.export.carton_files import carton_files
from cardgen.export.output import Output
from cardgen.export.pdfs import CUT_FILES
from cardgen.export.piece_files import PieceFiles


def all_cut_files(draft: Draft) -> Output:
    cartons = list(carton_files(draft.rendered, draft))
    if draft.models:
        pieces = PieceFiles.chosen(draft, draft.printing)
        stale = ("cut/recut-*",) if draft.options.only else CUT_FILES
        return Output(itertools.chain(pieces.files(), cartons), stale, guides=pieces.guides)
    if cartons:
        return Output(cartons, () if draft.options.only else CUT_FILES)
    hint = "--print-then-cut writes its cards and tokens for a cutter"
    raise Problem("no-pieces", f"{draft.game.name} has no such pieces to cut", hint)
