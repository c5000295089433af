"""The pages of assembly.pdf: what to buy, how to cut, a map of each mat, the steps, and the nets at true size."""

from cardgen.pages.assembly import cover, instructions, maps, steps
from cardgen.pages.assembly.sheets import Manual
from cardgen.pages.guides import scissors_area
from cardgen.pages.page import Page
from cardgen.pieces.cut_sets import CutSet
from cardgen.pieces.cutter import Cutter
from cardgen.scene.nodes import Face


def guide_pages(manual: Manual, cut_set: CutSet, cutter: Cutter, board: Face | None) -> list[Page]:
    sheets = [
        cover.cover(manual, cut_set, cutter, board),
        instructions.how_to_cut(manual, cutter, cut_set.files[0]),
        *maps.mat_maps(manual, cut_set, cutter),
        *steps.step_sheets(manual, cut_set.copies),
    ]
    nets = cut_set.nested_in(scissors_area(manual.size))
    total = len(sheets) + len(nets)
    pages = manual.pages(sheets, "assembly", total)
    for number, mat in enumerate(nets, len(pages) + 1):
        marks = maps.mat_marks(manual, mat, manual.onto_page, true_size=True)
        pages.append(manual.true_size_page(marks, f"nets for {mat.color} card", number, total))
    return pages
