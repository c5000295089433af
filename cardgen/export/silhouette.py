"""Cards and tokens for a Silhouette: for each shape, a PDF of marked sheets and the one cut file that serves them."""

import itertools
from collections.abc import Iterator

from cardgen.base.colors import BLACK
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Outline, translation
from cardgen.base.units import paper_name
from cardgen.base.writing import file_names
from cardgen.build import Draft
from cardgen.export.cut_formats import encoded
from cardgen.export.output import File, Output
from cardgen.export.pdfs import Pdfs
from cardgen.game.model import CARD, TOKEN
from cardgen.pages.binding import bind
from cardgen.pages.cards import by_back_edge, sheets_for
from cardgen.pages.cutouts import Cutout, area_of, cutout_of, shape_name
from cardgen.pages.page import Page, Printing
from cardgen.pages.registration import INSET, THICKNESS, MarkedGrid, grid_for, marked_sheet
from cardgen.pieces.cut_files import CutFile, cut_file
from cardgen.pieces.cutter import Cutter
from cardgen.pieces.panels import moved
from cardgen.render.items import Item, of_kind

_FOLDER = "cut/silhouette"


def silhouette_files(draft: Draft) -> Output:
    options = draft.options
    groups = _by_outline(draft)
    prefix = "only-" if options.only else ""
    marks = "four registration marks" if options.four_marks else "Type 1 registration marks"
    remarks = [
        f"In Silhouette Studio, turn on {marks}, {THICKNESS} mm thick and {INSET} mm in from each edge.",
        "Open a cut file at the size in its name, and Center to Page. Print the PDF at 100%, and not from Studio.",
    ]
    shapes: dict[str, tuple[CutFile, list[Page]]] = {}
    stems = file_names(shape_name(_first(group)) for group in groups)
    for stem, group in zip(stems, groups, strict=True):
        grid, runs = _laid_out(group, draft.printing)
        cuts = _cuts(prefix + stem, _first(group), grid)
        shapes[stem] = cuts, _pages(runs, grid, cuts.name(options.cutter.format), draft)
        way = "landscape" if grid.page.width > grid.page.height else "portrait"
        remarks.append(f"{stem}: {paper_name(grid.page)} {way}, marks {grid.arm} mm long, {grid.capacity} to a sheet")

    def files() -> Iterator[File]:
        pdfs = Pdfs.for_draft(draft)
        for stem, (cuts, pages) in shapes.items():
            yield f"{_FOLDER}/{cuts.stem}.pdf", pdfs.of(pages, stem)
            yield f"{_FOLDER}/{cuts.name(options.cutter.format)}", encoded(cuts, options.cutter.format)

    stale = tuple(f"{_FOLDER}/{prefix}*{end}" for end in (".pdf", "in.dxf", "in.svg"))
    return Output(files(), stale, remarks, {f"{_FOLDER}/{cuts.stem}.pdf": pages for cuts, pages in shapes.values()})


def _by_outline(draft: Draft) -> list[dict[Item, Cutout]]:
    decks = of_kind(draft.rendered, CARD, TOKEN)
    if not decks:
        raise Problem("no-cards", f"{draft.game.title} has no cards or tokens")
    groups: dict[Outline, dict[Item, Cutout]] = {}
    for rendered in decks:
        for item in rendered.items:
            cutout = cutout_of(rendered.component, item)
            groups.setdefault(cutout.outline, {})[item] = cutout
    return list(groups.values())


def _first(group: dict[Item, Cutout]) -> Cutout:
    return next(iter(group.values()))


def _pages(runs: list[list[Cutout]], grid: MarkedGrid, cut_file_name: str, draft: Draft) -> list[Page]:
    sheets = [
        marked_sheet(run[start : start + grid.capacity], grid, draft.printing, draft.options.four_marks, cut_file_name)
        for run in runs
        for start in range(0, len(run), grid.capacity)
    ]
    return bind([(sheet, grid.strip) for sheet in sheets], draft.game.title, draft.printing)


def _laid_out(group: dict[Item, Cutout], printing: Printing) -> tuple[MarkedGrid, list[list[Cutout]]]:
    """Each run starts a sheet. Unlike backs get runs of their own or full bleed, whichever takes less paper."""
    first = _first(group)
    # Cards keep the whole grid, so that a cut file outlasts changes to the game. Tokens would leave it mostly blank.
    enough = sum(item.design.count for item in group) if first.deck.kind == TOKEN else None
    grid = grid_for(first.size, printing.paper, printing.bleed, enough)
    spaced = grid_for(first.size, printing.paper, True, enough)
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


def _cuts(stem: str, cutout: Cutout, grid: MarkedGrid) -> CutFile:
    """From 0, 0. Studio drops a file's place on the page, which is why the grid is in the middle."""
    shape, first = area_of(cutout.outline), grid.trim(0)
    trims = map(grid.trim, range(grid.capacity))
    shapes = [moved(shape, translation(trim.x - first.x, trim.y - first.y)) for trim in trims]
    return cut_file(stem, BLACK, shapes, [], Cutter())
