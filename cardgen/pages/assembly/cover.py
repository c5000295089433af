"""The guide's first page: the whole set on its board, and what to buy."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from cardgen.base.diagnostics import listing, plural
from cardgen.base.geometry import Rect, bounds, fitted, polygon
from cardgen.game.solids import Vector
from cardgen.pages.assembly import view
from cardgen.pages.assembly.effort import duration, easiest_first, effort_of
from cardgen.pages.assembly.sheets import MARGIN, GuidePage, Manual, bold, plain
from cardgen.pages.assembly.skins import Skin
from cardgen.pages.page import Placement, printable
from cardgen.pieces.cut_sets import CutSet
from cardgen.pieces.cutter import CARD, Cutter
from cardgen.pieces.models import Model
from cardgen.pieces.panels import Panel
from cardgen.scene.nodes import Face

_CARD_NAMES = {"12x12": "12 x 12 in", "12x24": "12 x 24 in", "letter": "Letter", "a4": "A4"}


def title_sheet(
    manual: Manual,
    subtitle: str,
    models: Sequence[Model],
    board: Face | None,
    sections: Mapping[str, Sequence[str]],
    skins: Mapping[Panel, Skin] | None = None,
) -> GuidePage:
    def write(onto: GuidePage) -> None:
        for heading, entries in sections.items():
            manual.heading(onto, heading)
            manual.entries(onto, entries)

    sheet = GuidePage(manual.size)
    manual.heading(sheet, manual.game.name, 28)
    manual.heading(sheet, subtitle, 13, sheet.room)
    # The picture takes all that the words leave, and runs out to the printer's margin.
    trial = GuidePage(manual.size)
    write(trial)
    height = max(sheet.room.height - (trial.y - MARGIN) - 3, sheet.room.height / 4)
    frame = printable(manual.size)._replace(y=sheet.y, height=height)
    places = [(model, place) for model in models for place in model.piece.places]
    if board and places:
        camera, trim = view.Camera(7, 42), Rect(0, 0, *board.size)
        drawing = view.draw(view.standing(places, manual.colors), camera, skins)
        edge = [camera.board.point(*corner) for corner in trim.corners()]
        matrix = fitted(bounds([*edge, *drawing.box.corners()]), frame)
        outline = polygon(matrix.point(*corner) for corner in edge)
        sheet.marks.append(Placement(board, trim, frame, outline=outline, skew=matrix @ camera.board))
    else:
        drawing = view.draw(view.standing(_in_rows(models), manual.colors), view.Camera(14, 33), skins)
        matrix = fitted(drawing.box, frame.grown(-2))
    sheet.marks += drawing.marks(matrix, 0.1)
    sheet.y = frame.bottom
    write(sheet)
    return sheet


def _in_rows(models: Sequence[Model]) -> Iterator[tuple[Model, Vector]]:
    step = max(max(model.extent[:2]) for model in models) * 1.35
    columns = math.ceil(math.sqrt(len(models)))
    for index, model in enumerate(models):
        row, column = divmod(index, columns)
        yield model, (column * step, row * step * 1.8, -20.0)


def contents(copies: Mapping[Model, int]) -> str:
    return listing(f"{plain(model.piece.name)} ×{count}" for model, count in copies.items()) + "."


def _order_of_work(copies: Mapping[Model, int]) -> list[str]:
    entries = []
    for difficulty, group in groupby(easiest_first(copies), lambda model: effort_of(model).difficulty):
        counts = {model: copies[model] for model in group}
        minutes = sum(effort_of(model).minutes * count for model, count in counts.items())
        entries.append(f"{bold(f'{difficulty}, about {duration(minutes)}:')} {contents(counts)}")
    return [
        *entries,
        "The steps start with the easiest. Times are estimates, for folding and gluing parts that are cut.",
    ]


def cover(manual: Manual, cut_set: CutSet, cutter: Cutter, board: Face | None) -> GuidePage:
    size = next((_CARD_NAMES[name] for name, card in CARD.items() if card == cutter.card), str(cutter.card))
    sheets = Counter(mat.color for mat in cut_set.mats)
    card = listing(bold(f"{plural(count, 'sheet')} of {color}") for color, count in sheets.items())
    stylus = "a scoring stylus, " if cutter.folds == "score" and cutter.format == "svg" else ""
    shopping = [
        f"Card stock, {size}, {cutter.stock:g} mm thick: {card}, and a scrap for the test strip."
        " 65 lb cover is about 0.23 mm and 110 lb about 0.30 mm.",
        f"For the machine: {stylus}a fine-point blade and a light-grip mat.",
        "For the table: white craft glue, toothpicks to spread it, and a steel rule.",
        "No machine? The last pages have every net at true size. Print them on the coloured card, score the"
        " folds with a dry ballpoint, and cut them out with scissors and a craft knife.",
    ]
    if any(model.piece.skin for model in cut_set.copies):
        shopping.append(f"Only white card? The {bold('skins')} PDF has the same nets in full colour.")
    sections = {"What you will make": _order_of_work(cut_set.copies), "What to buy": shopping}
    return title_sheet(manual, "Making the stand-up pieces", list(cut_set.copies), board, sections)
