"""A board that is larger than the paper, as tiles at true size that overlap to glue."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace

from cardgen.base.colors import WHITE, Color
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, Pen, Rect, polygon, rotation, translation
from cardgen.base.units import Size
from cardgen.game.boards import Layout
from cardgen.game.edition import Edition
from cardgen.game.model import Component, layout_of
from cardgen.pages import guides
from cardgen.pages.cards import arrange, card_sheets
from cardgen.pages.guides import HAIRLINE, STRIP, Strip
from cardgen.pages.page import INK, Label, Page, Placement, Printing, Sheet, orientations
from cardgen.pages.seams import Interval, choose_seams
from cardgen.render.items import Rendered
from cardgen.scene.lettering import word_boxes
from cardgen.scene.nodes import Face, Glyphs, Shape, descendants
from cardgen.scene.paths import path_of, rect_path

OVERLAP = 8.0
_KEY = 12.0
"""The depth of the strip that holds the small map, above the caption."""
_EDGE_BLEED = 1.5
_THIS_TILE = Color(0.55, 0.55, 0.55)
_MARKS = (0.2, 0.8)
"""How far along a seam its two pairs of marks are."""


@dataclass(frozen=True)
class Tiling:
    strip: Strip
    xs: list[float]
    ys: list[float]

    @property
    def places(self) -> list[tuple[int, int]]:
        return list(itertools.product(range(len(self.ys) - 1), range(len(self.xs) - 1)))

    def number(self, row: int, column: int) -> int:
        return row * (len(self.xs) - 1) + column + 1

    def tile(self, row: int, column: int) -> Rect:
        x, y = self.xs[column], self.ys[row]
        return Rect(x, y, self.xs[column + 1] - x, self.ys[row + 1] - y)


def board_sheets(rendered: Rendered, printing: Printing) -> Iterator[tuple[Sheet, Strip]]:
    deck, edition = rendered.component, printing.edition
    if arrange(deck.size, printing.paper, bleed=False, folded=False):
        yield from card_sheets([rendered], Printing(printing.paper, backs="none", edition=printing.edition))
        return
    for item in rendered.items:
        tiling = plan_tiles(deck, item.front, printing.paper)
        name = edition.of(item.design.text("name"), is_optional=True) or deck.name
        for copy, (row, column) in itertools.product(range(item.design.count), tiling.places):
            which_copy = f"{edition.say('copy {n}', n=copy + 1)}, "
            detail = edition.say("tile {n}", n=tiling.number(row, column))
            if item.design.count > 1:
                detail = which_copy + detail
            page = _tile_page(item.front, tiling, row, column, edition)
            yield Sheet(replace(page, subject=name, detail=detail, stock=deck.stock)), tiling.strip


def plan_tiles(deck: Component, face: Face, paper: Size) -> Tiling:
    layout = layout_of(deck)
    solid = [slot.rect for group in layout.slots.values() for slot in group]
    fragile = _fragile_parts(face, layout)
    xs, ys = _grid_lines(layout)
    options = []
    for page, at_side in itertools.product(orientations(paper), (False, True)):
        strip = Strip(page, at_side, STRIP + _KEY)
        across = choose_seams(deck.size.width, strip.rest.width, OVERLAP, xs, _widths(solid), _widths(fragile))
        down = choose_seams(deck.size.height, strip.rest.height, OVERLAP, ys, _heights(solid), _heights(fragile))
        if across and down:
            options.append(Tiling(strip, across, down))
    if not options:
        message = f"{deck.title} can't be split over paper of {paper} without cutting through a slot or a cell"
        hint = "line the slots up so that a straight gap runs between them, or choose a larger --paper"
        raise Problem("board-seam", message, hint, deck.origin)
    return min(options, key=lambda tiling: len(tiling.places))


def _fragile_parts(face: Face, layout: Layout) -> list[Rect]:
    """What a seam had better not cross: words, places, and cells that are more than one square."""
    texts = ((node, matrix) for node, matrix in descendants(face.nodes) if isinstance(node, Glyphs))
    parts = [matrix.rect(word).grown(0.5) for glyphs, matrix in texts for word in word_boxes(glyphs)]
    if layout.network:
        parts += [place.rect for place in layout.network.cells]
    if layout.grid and layout.grid.hexes:
        # No straight line keeps to the edges of hexagons, but it can keep off their pictures.
        parts += [cell.rect.grown(-cell.rect.width * 0.24) for cell in layout.grid.cells if "art" in cell.fields]
    elif layout.grid:
        parts += [cell.rect for cell in layout.grid.cells if cell.rows * cell.columns > 1]
    return parts


def _grid_lines(layout: Layout) -> tuple[list[float], list[float]]:
    """Between the squares, across and down."""
    grid = layout.grid
    if grid is None or grid.hexes:
        return [], []
    xs = [grid.rect.x + grid.rect.width * column / grid.columns for column in range(grid.columns + 1)]
    ys = [grid.rect.y + grid.rect.height * row / grid.rows for row in range(grid.rows + 1)]
    return xs, ys


def _widths(rects: list[Rect]) -> list[Interval]:
    return [(rect.x, rect.right) for rect in rects]


def _heights(rects: list[Rect]) -> list[Interval]:
    return [(rect.y, rect.bottom) for rect in rects]


def _tile_page(face: Face, tiling: Tiling, row: int, column: int, edition: Edition) -> Page:
    """Each tile is trimmed along its top and left, and lies on the flaps of the tiles above it and to its left."""
    strip, tile = tiling.strip, tiling.tile(row, column)
    has_right, has_below = column < len(tiling.xs) - 2, row < len(tiling.ys) - 2
    right = min(OVERLAP, face.size.width - tile.right) if has_right else 0
    below = min(OVERLAP, face.size.height - tile.bottom) if has_below else 0
    piece = guides.centred(Size(tile.width + right, tile.height + below), strip)
    kept = Rect(piece.x, piece.y, tile.width, tile.height)
    window = guides.clear_of(piece.grown(_EDGE_BLEED), strip)
    placement = Placement(face, Rect(kept.x - tile.x, kept.y - tile.y, *face.size), window)

    shapes = guides.margin_marks([piece], window, strip.page, strip) + guides.corner_crosses([piece])
    labels: tuple[Label, ...] = ()
    # Each seam is drawn as if it ran along x from the origin, with the flap below it.
    flaps = (
        (below, kept.width, translation(kept.x, kept.bottom), piece.width, (row + 1, column)),
        (right, kept.height, translation(kept.right, kept.bottom) @ rotation(-90), kept.height, (row, column + 1)),
    )
    for depth, length, matrix, veiled, neighbour in flaps:
        if depth:
            shapes += _flap(depth, length, veiled, matrix)
            text = edition.say("glue tile {n} here, up to the line", n=tiling.number(*neighbour))
            labels += (Label(text, Rect(length * 0.3, 1, length * 0.4, max(2.6, depth - 2)), 7, "center", matrix),)
    shapes += guides.hairlines(guides.lines(_ticks(kept, row, column)))
    key_shapes, key_labels = _key(face.size, tiling, row, column, edition)
    return Page(strip.page, (placement, *shapes, *key_shapes, *labels, *key_labels))


def _ticks(tile: Rect, row: int, column: int) -> Iterator[guides.Segment]:
    """They meet the arrows on the flaps that the tile lies on."""
    if row:
        for share in _MARKS:
            x = tile.x + tile.width * share
            yield (x, tile.y - 3), (x, tile.y + 1)
    if column:
        for share in _MARKS:
            y = tile.y + tile.height * share
            yield (tile.x - 3, y), (tile.x + 1, y)


def _flap(depth: float, length: float, veiled: float, matrix: Matrix) -> tuple[Shape, ...]:
    """Pale, but for a sliver of artwork that hides a seam which is not quite closed."""
    veil = Rect(0, 0.6, veiled, depth + _EDGE_BLEED - 0.6)
    # Wholly on the flap, so that the next tile hides it.
    line = guides.stroked(guides.lines([((0, HAIRLINE / 2), (length, HAIRLINE / 2))]), HAIRLINE, (1, 1))
    tips = (length * share for share in _MARKS)
    arrows = tuple(step for x in tips for step in polygon(((x, 0), (x + 1.4, 3), (x - 1.4, 3))))
    shapes = Shape(rect_path(veil), WHITE.faded(0.85)), line, Shape(path_of(arrows), INK)
    return tuple(shape._replace(matrix=matrix) for shape in shapes)


def _key(board: Size, tiling: Tiling, row: int, column: int, edition: Edition) -> tuple[list[Shape], list[Label]]:
    """A small map of the tiles, the same way up as the board, with this one shaded."""
    strip = tiling.strip
    room = strip.matrix.rect(Rect(0, 1.5, 3 * _KEY, _KEY - 2))
    scale = min(room.width / board.width, room.height / board.height)
    to_map = Matrix(scale, 0, 0, scale, room.x, room.bottom - board.height * scale)
    shapes = []
    for place in tiling.places:
        fill = _THIS_TILE if place == (row, column) else WHITE
        shapes.append(Shape(rect_path(to_map.rect(tiling.tile(*place))), fill, INK, Pen(0.2)))
    start = (board.height if strip.at_side else board.width) * scale + 3
    title = edition.say("Tile {n} of {total}", n=tiling.number(row, column), total=len(tiling.places))
    how = "Cut out at the corner marks. Start with tile 1, and glue each tile onto the pale flaps of those before it."
    return shapes, [
        Label(title, Rect(start, 2, 60, 4.5), 10, matrix=strip.matrix, bold=True),
        Label(edition.say(how), Rect(start, 6.5, strip.length - start, 5), 7, matrix=strip.matrix),
    ]
