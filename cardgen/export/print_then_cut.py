"""Cards and tokens as PNGs for Cricut's Print Then Cut, which cuts round whatever is not transparent."""

from collections.abc import Iterator, Sequence

from cardgen.colors import WHITE
from cardgen.diagnostics import Problem
from cardgen.export.files import file_names
from cardgen.export.png import Painter, blank_surface, face_surface, png_bytes
from cardgen.geometry import (
    Matrix,
    Rect,
    pixel_size,
    polygon,
    rotation,
    rounded,
    scaling,
    token_outline,
    transformed,
    translation,
)
from cardgen.impose.guides import fold_line
from cardgen.impose.tokens import foot_depth
from cardgen.model import Deck
from cardgen.render.face import Face, IconArtwork, RenderedDeck
from cardgen.render.raster import surface_image
from cardgen.text.marks import Layer, Shape
from cardgen.units import INCH, Size

SAFE_AREA = Size(6.7 * INCH, 9.25 * INCH)
_GAP = 3.4
"""A little over the 3.2 mm that Design Space's own bleed needs, since each edge can spread by a pixel."""
_DPI = 300
_CORNER = 3.0

Sides = tuple[Face, Face | None]


def print_then_cut(decks: Sequence[RenderedDeck], icon_artwork: IconArtwork) -> Iterator[tuple[str, bytes]]:
    for rendered, stem in zip(decks, file_names(rendered.deck.key for rendered in decks), strict=True):
        deck = rendered.deck
        copies = [item for item in rendered.items for _ in range(item.design.count)]
        groups: dict[str, list[Sides]] = {stem: [(item.front, item.back or item.front) for item in copies]}
        if deck.shape != "standee":
            groups = {stem: [(item.front, None) for item in copies]}
            groups[f"{stem}-backs"] = [(item.back, None) for item in copies if item.back]
        for name, faces in groups.items():
            cell, columns, rows, turn = _grid(deck)
            for number, start in enumerate(range(0, len(faces), columns * rows), 1):
                chosen = faces[start : start + columns * rows]
                places = [
                    Rect(n % columns * (cell.width + _GAP), n // columns * (cell.height + _GAP), *cell)
                    for n in range(len(chosen))
                ]
                area = Rect(0, 0, max(place.right for place in places), places[-1].bottom)
                surface = blank_surface(pixel_size(area, _DPI))
                painter = Painter(surface, area, icon_artwork)
                for sides, place in zip(chosen, places, strict=True):
                    _draw(painter, deck, sides, translation(place.cx, place.cy) @ turn)
                yield (
                    f"{name}-{number}-width-{area.width / INCH:.3f}in.png",
                    png_bytes(surface_image(surface, "RGBA"), _DPI),
                )


def _grid(deck: Deck) -> tuple[Size, int, int, Matrix]:
    width, height = deck.size
    upright = Size(width, 2 * (height + foot_depth(deck.size))) if deck.shape == "standee" else deck.size
    options = [
        (
            cell,
            int((SAFE_AREA.width + _GAP) / (cell.width + _GAP)),
            int((SAFE_AREA.height + _GAP) / (cell.height + _GAP)),
            turn,
        )
        for cell, turn in ((upright, Matrix()), (upright.turned(), rotation(90)))
    ]
    cell, columns, rows, turn = max(options, key=lambda option: option[1] * option[2])
    if not columns * rows:
        message = f"{deck.title} is {upright}, and Print Then Cut takes {SAFE_AREA}"
        raise Problem("too-large", message, "print it with `cardgen build`, and cut it by hand", deck.origin)
    return cell, columns, rows, turn


def _draw(painter: Painter, deck: Deck, sides: Sides, centre: Matrix) -> None:
    (width, height), (front, back) = deck.size, sides
    trim = Rect(0, 0, width, height)
    outline = rounded(trim, _CORNER) if deck.kind == "card" else token_outline(deck.shape, trim)
    placed = [(front, centre @ translation(-width / 2, 0 if back else -height / 2))]
    if back:
        placed.append((back, centre @ rotation(180) @ translation(-width / 2, 0)))
        reach = height + foot_depth(deck.size)
        painter.layers([Layer((Shape(polygon(Rect(-width / 2, -reach, width, 2 * reach).corners()), WHITE),), centre)])
    area = trim.grown(1)
    size = pixel_size(area, _DPI)
    for face, matrix in placed:
        pixels = translation(area.x, area.y) @ scaling(area.width / size[0], area.height / size[1])
        painter.surface(
            face_surface(face, area, size, painter.icon_artwork), matrix @ pixels, transformed(outline, matrix)
        )
    for y in (-height, 0, height) if back else ():
        painter.layers([Layer(fold_line(((-width / 2, y), (width / 2, y))), centre)])
