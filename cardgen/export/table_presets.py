"""Pictures for Screentop and Tabletopia, where a designer sets the table up by hand."""

from collections.abc import Iterator

from cardgen.base.writing import file_names
from cardgen.build import Draft
from cardgen.export.order_lists import table_of
from cardgen.export.output import File, Output
from cardgen.export.plain_words import spoken
from cardgen.export.table_pictures import DPI, CardSheet, card_sheets_of, cut_out, dpi_within, grid_of, trimmed
from cardgen.game.model import BOARD, CARD, DIE, TOKEN, Component
from cardgen.paint.png import png_bytes
from cardgen.render.items import Rendered, of_kind
from cardgen.scene.nodes import Face

Row = tuple[object, ...]
_TABLETOPIA_SIDE = 2000
"""The most pixels along a side that Tabletopia advises."""


def _groups(draft: Draft) -> Iterator[tuple[Rendered, str]]:
    groups = of_kind(draft.rendered, CARD, BOARD, TOKEN, DIE)
    return zip(groups, file_names(each.component.key for each in groups), strict=True)


def screentop(draft: Draft) -> Output:
    """A gapless grid of each deck's faces, and one of its backs in the same order."""
    return Output(_screentop_files(draft), ("screentop/*.png",))


def _screentop_files(draft: Draft) -> Iterator[File]:
    rows: list[Row] = [("deck", "name", "quantity", "front", "back", "columns", "rows", "index")]
    for group, stem in _groups(draft):
        deck = group.component
        grids = [CardSheet([item], 1, 1) for item in group.items] if deck.kind == BOARD else card_sheets_of(group.items)
        for number, (items, columns, down) in enumerate(grids, 1):
            fronts_name, backs_name = f"{stem}-{number}-{columns}x{down}.png", ""
            yield f"screentop/{fronts_name}", png_bytes(grid_of([item.front for item in items], columns, down), DPI)
            backs = [item.back or draft.general_backs.get(deck) for item in items]
            if any(backs):
                backs_name = f"{stem}-{number}-backs-{columns}x{down}.png"
                yield f"screentop/{backs_name}", png_bytes(grid_of(backs, columns, down), DPI)
            for index, item in enumerate(items, 1):
                name = spoken(item.design.name, draft.game)
                rows.append((deck.key, name, item.design.count, fronts_name, backs_name, columns, down, index))
    yield "screentop/quantities.csv", table_of(rows)


def tabletopia(draft: Draft) -> Output:
    """A folder for each deck, with a file for each face, all of one size."""
    return Output(_tabletopia_files(draft), ("tabletopia/*/*/*.png",))


def _tabletopia_files(draft: Draft) -> Iterator[File]:
    rows: list[Row] = [("deck", "name", "quantity", "front", "back", "width in mm", "height in mm")]
    for group, stem in _groups(draft):
        deck = group.component
        width, height = (round(side, 1) for side in deck.size)
        files: dict[tuple[str, Face | None], str] = {}
        for item, name in zip(group.items, file_names(item.design.name for item in group.items), strict=True):
            sides = {"front": item.front, "back": item.back or draft.general_backs.get(deck)}
            for side, face in sides.items():
                if face and (side, face) not in files:
                    files[side, face] = f"{stem}/{side}s/{name}.png"
                    yield f"tabletopia/{files[side, face]}", _for_tabletopia(face, deck, side)
            front, back = (files.get(pair, "") for pair in sides.items())
            rows.append((deck.key, spoken(item.design.name, draft.game), item.design.count, front, back, width, height))
    yield "tabletopia/quantities.csv", table_of(rows)


def _for_tabletopia(face: Face, deck: Component, side: str) -> bytes:
    if deck.kind == TOKEN:
        return cut_out(face, deck.outline(side=side), dpi_within(face, 2 * DPI, _TABLETOPIA_SIDE))
    dpi = dpi_within(face, DPI, _TABLETOPIA_SIDE)
    return png_bytes(trimmed(face, dpi), dpi)
