"""Faces as virtual tables take them: cut out, or edge to edge in a grid."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from cardgen.base.colors import WHITE
from cardgen.base.geometry import Outline, Rect, pixel_size
from cardgen.base.progress import counted
from cardgen.base.units import INCH
from cardgen.paint.png import image_of_scene, scene_png
from cardgen.render.items import Item
from cardgen.scene.nodes import Face, Group, Shape
from cardgen.scene.paths import path_of, rect_path

DPI, LONGEST_SIDE = 200, 4096
_COLUMNS, _ROWS = 10, 7


class CardSheet(NamedTuple):
    """As many cards as one grid holds."""

    items: Sequence[Item]
    columns: int
    rows: int


def card_sheets_of(items: Sequence[Item]) -> Iterator[CardSheet]:
    for start in range(0, len(items), _COLUMNS * _ROWS):
        some = items[start : start + _COLUMNS * _ROWS]
        # Tabletop Simulator takes no grid narrower or shorter than two cards.
        columns = min(_COLUMNS, max(2, math.ceil(math.sqrt(len(some) * _COLUMNS / _ROWS))))
        yield CardSheet(some, columns, max(2, math.ceil(len(some) / columns)))


def dpi_within(face: Face, dpi: float, longest_side: int) -> float:
    return min(dpi, longest_side / max(face.size) * INCH)


def trimmed(face: Face, dpi: float = DPI) -> Image.Image:
    trim = Rect(0, 0, *face.size)
    return image_of_scene([face], trim, pixel_size(trim, dpi_within(face, dpi, LONGEST_SIDE)))


def grid_of(faces: Sequence[Face | None], columns: int, rows: int, dpi: float = DPI) -> Image.Image:
    width, height = next(face.size for face in faces if face)
    dpi = min(dpi, (LONGEST_SIDE // columns - 1) / width * INCH, (LONGEST_SIDE // rows - 1) / height * INCH)
    across, down = pixel_size(Rect(0, 0, width, height), dpi)
    grid = Image.new("RGB", (columns * across, rows * down))
    for slot, face in enumerate(counted(faces, len(faces), "picturing the cards")):
        row, column = divmod(slot, columns)
        if face:
            grid.paste(trimmed(face, dpi), (column * across, row * down))
    return grid


def cut_out(face: Face, outline: Outline, dpi: float) -> bytes:
    """A PNG that is transparent outside the outline."""
    trim = Rect(0, 0, *face.size)
    shown = Group((Shape(rect_path(face.box), WHITE), face), clip=Shape(path_of(outline)), blend="normal")
    return scene_png([shown], trim, pixel_size(trim, dpi), dpi, transparent=True)
