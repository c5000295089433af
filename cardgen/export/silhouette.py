"""Cards and tokens for a Silhouette: for each shape, a PDF of marked sheets and the one cut file that serves them."""

import itertools

from cardgen.base.colors import BLACK
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Outline, translation
from cardgen.base.units import paper_name
from cardgen.base.writing import file_names
from cardgen.build import Draft
from cardgen.export.cut_formats import encoded
from cardgen.export.output import Output
from cardgen.export.pdfs import Pdfs
from cardgen.game.model import CARD, TOKEN
from cardgen.pages.binding import bind
from cardgen.pages.cards import by_back_edge, sheets_for
from cardgen.pages.cutouts import Cutout, area_of, cutout_of, shape_name
from cardgen.pages.page import Page, Printing
from cardgen.pages.registration import INSET, THICKNESS, Grid, grid_for, marked_sheet
from cardgen.pieces.cut_files import CutFile, cut_file
from cardgen.pieces.cutter import Cutter
from cardgen.pieces.panels import moved
from cardgen.render.items import Item, of_kind

_FOLDER = "cut/silhouette"


def silhouette_files(draft: Draft) -> Output:
    four_marks = draft.options.four_marks
    if not (decks := of_kind(draft.rendered, CARD, TOKEN)):
        raise Problem("no-cards", f"{draft.game.name} has no cards or tokens")
    groups: dict[Outline, dict[Item, Cutout]] = {}
    for rendered in decks:
        for item in rendered.items:
            cutout = cutout_of(rendered.component, item)
            groups.setdefault(cutout.outline, {})[item] = cutout

    pdfs, suffix, prefix = Pdfs.for_draft(draft), draft.options.cutter.format, "only-" * bool(draft.options.only)
    printing = draft.printing
    files: list[tuple[str, bytes]] = []
    documents: dict[str, list[Page]] = {}
    remarks = [
        f"In Silhouette Studio, turn on {'four registration marks' if four_marks else 'Type 1 registration marks'},"
        f" {THICKNESS} mm thick and {INSET} mm in from each edge.",
        "Open a cut file at the size in its name, and Center to Page. Print the PDF at 100%, and not from Studio.",
    ]
    firsts = [next(iter(group.values())) for group in groups.values()]
    for stem, first, group in zip(file_names(map(shape_name, firsts)), firsts, groups.values(), strict=True):
        grid, runs = _laid_out(group, printing)
        cuts = _cuts(prefix + stem, first, grid)
        sheets = (
            marked_sheet(run[start : start + grid.capacity], grid, printing, four_marks, cuts.name(suffix))
            for run in runs
            for start in range(0, len(run), grid.capacity)
        )
        name = f"{_FOLDER}/{cuts.stem}.pdf"
        documents[name] = bind(((sheet, grid.strip) for sheet in sheets), draft.game.name, printing)
        files.append((name, pdfs.of(documents[name], stem)))
        files.append((f"{_FOLDER}/{cuts.name(suffix)}", encoded(cuts, suffix)))
        way = "landscape" if grid.page.width > grid.page.height else "portrait"
        remarks.append(f"{stem}: {paper_name(grid.page)} {way}, marks {grid.arm} mm long, {grid.capacity} to a sheet")
    stale = tuple(f"{_FOLDER}/{prefix}*{end}" for end in (".pdf", "in.dxf", "in.svg"))
    return Output(files, stale, remarks, documents)


def _laid_out(group: dict[Item, Cutout], printing: Printing) -> tuple[Grid, list[list[Cutout]]]:
    """Each run starts a sheet. Unlike backs get runs of their own or full bleed, whichever takes less paper."""
    first = next(iter(group.values()))
    # Cards keep the whole grid, so that a cut file outlasts changes to the game. Tokens would leave it mostly blank.
    enough = sum(item.design.count for item in group) if first.deck.kind == TOKEN else None
    grid, spaced = (grid_for(first.size, printing.paper, full_bleed, enough) for full_bleed in (printing.bleed, True))
    if grid is None:
        message = f"{first.deck.title} is {first.size}, and does not fit between the marks on paper of {printing.paper}"
        raise Problem("too-large", message, "choose a larger --paper", first.deck.origin)
    stocks: dict[str, list[Item]] = {}
    for item, cutout in group.items():
        stocks.setdefault(cutout.deck.stock, []).extend([item] * item.design.count)
    runs = list(stocks.values())
    if printing.backs != "none" and any(cutout.back for cutout in group.values()):
        apart = list(itertools.chain(*map(by_back_edge, runs)))
        if spaced and len(apart) > len(runs) and sheets_for(runs, spaced.capacity) <= sheets_for(apart, grid.capacity):
            grid = spaced
        else:
            runs = apart
    return grid, [[group[item] for item in run] for run in runs]


def _cuts(stem: str, cutout: Cutout, grid: Grid) -> CutFile:
    """From 0, 0. Studio drops a file's place on the page, which is why the grid is in the middle."""
    shape, (left, top, *_) = area_of(cutout.outline), grid.trim(0)
    trims = map(grid.trim, range(grid.capacity))
    return cut_file(stem, BLACK, [moved(shape, translation(t.x - left, t.y - top)) for t in trims], [], Cutter())
