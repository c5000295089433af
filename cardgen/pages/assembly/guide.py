"""The pages of assembly.pdf: what to buy, how to cut, a map of each mat, the steps, and the nets at true size."""

from cardgen.base.geometry import translation
from cardgen.pages.assembly import cover, instructions, maps, steps
from cardgen.pages.assembly.sheets import Manual
from cardgen.pages.guides import Strip, scissors_area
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
    nets, strip = cut_set.nested_in(scissors_area(manual.size)), Strip(manual.size, at_side=False)
    pages = manual.pages(sheets, "assembly", total := len(sheets) + len(nets))
    for number, mat in enumerate(nets, len(pages) + 1):
        marks = maps.mat_marks(manual, mat, translation(strip.rest.x, strip.rest.y), true_size=True)
        caption = f"{manual.game.name} · nets for {mat.color} card · page {number} of {total} · print at 100%"
        pages.append(Page(manual.size, (*marks, *strip.caption(caption))))
    return pages
