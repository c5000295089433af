"""Pictures for Screentop and Tabletopia, where a designer sets the table up by hand."""

from collections.abc import Iterator

from cardgen.base.writing import file_names
from cardgen.build import Draft
from cardgen.export.output import Output
from cardgen.export.plain_words import spoken
from cardgen.export.print_shop import table_of
from cardgen.export.table_pictures import DPI, batches, cut_out, dpi_within, grid_of, trimmed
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

    def files() -> Iterator[tuple[str, bytes]]:
        rows: list[Row] = [("deck", "name", "quantity", "front", "back", "columns", "rows", "index")]
        for group, stem in _groups(draft):
            deck, plain = group.component, draft.general_backs.get(group.component)
            grids = [([item], 1, 1) for item in group.items] if deck.kind == BOARD else batches(group.items)
            for number, (items, columns, down) in enumerate(grids, 1):
                sides: dict[str, list[Face | None]] = {
                    "": [item.front for item in items],
                    "-backs": [item.back or plain for item in items],
                }
                names = {
                    side: f"{stem}-{number}{side}-{columns}x{down}.png" for side, faces in sides.items() if any(faces)
                }
                yield from (
                    (f"screentop/{names[side]}", png_bytes(grid_of(sides[side], columns, down), DPI)) for side in names
                )
                for index, item in enumerate(items, 1):
                    name = spoken(item.design.name, draft.game)
                    rows.append(
                        (deck.key, name, item.design.count, names[""], names.get("-backs", ""), columns, down, index)
                    )
        yield "screentop/quantities.csv", table_of(rows)

    return Output(files(), ("screentop/*.png",))


def tabletopia(draft: Draft) -> Output:
    """A folder for each deck, with a file for each face, all of one size."""

    def files() -> Iterator[tuple[str, bytes]]:
        rows: list[Row] = [("deck", "name", "quantity", "front", "back", "width in mm", "height in mm")]
        for group, stem in _groups(draft):
            deck, names = group.component, dict[object, str]()
            for item, name in zip(group.items, file_names(item.design.name for item in group.items), strict=True):
                sides = {"front": item.front, "back": item.back or draft.general_backs.get(deck)}
                for side, face in ((side, face) for side, face in sides.items() if face and (side, face) not in names):
                    names[side, face] = file = f"{stem}/{side}s/{name}.png"
                    yield f"tabletopia/{file}", _for_tabletopia(face, deck, side)
                pictures = (names.get(pair, "") for pair in sides.items())
                rows.append(
                    (
                        deck.key,
                        spoken(item.design.name, draft.game),
                        item.design.count,
                        *pictures,
                        *(round(side, 1) for side in deck.size),
                    )
                )
        yield "tabletopia/quantities.csv", table_of(rows)

    return Output(files(), ("tabletopia/*/*/*.png",))


def _for_tabletopia(face: Face, deck: Component, side: str) -> bytes:
    if deck.kind == TOKEN:
        return cut_out(face, deck.outline(side=side), dpi_within(face, 2 * DPI, _TABLETOPIA_SIDE))
    dpi = dpi_within(face, DPI, _TABLETOPIA_SIDE)
    return png_bytes(trimmed(face, dpi), dpi)
