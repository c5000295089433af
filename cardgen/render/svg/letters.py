"""Moves letters one by one: by their own positions, to fill a length, along a path, or down a column."""

import math
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from cardgen.base.geometry import Matrix, Outline, Route, rotation, scaling, subpaths, translation
from cardgen.text.placing import PlacedText
from cardgen.text.shaping import Shaped

_STEPS = 200
"""To a curve. With fewer, large letters lean visibly from their true angle."""


@dataclass
class Position:
    """What the attributes of a text say of one character."""

    x: float | None = None
    y: float | None = None
    dx: float = 0
    dy: float = 0
    rotate: float = 0


@dataclass
class Letter:
    placed: PlacedText
    index: int
    """Of its first character in the whole text."""

    def move(self, matrix: Matrix) -> None:
        self.placed = self.placed._replace(matrix=matrix @ self.placed.matrix)

    @property
    def start(self) -> float:
        return self.placed.matrix.e

    @property
    def width(self) -> float:
        return self.placed.advance * self.placed.matrix.a

    @property
    def text(self) -> str:
        content = self.placed.content
        return "".join(glyph.text for glyph in content.glyphs) if isinstance(content, Shaped) else "\ufffc"


def letters_of(placed: Iterable[PlacedText], first: int) -> list[Letter]:
    letters = []
    for each in placed:
        parts = list(each.letters())
        # Word spacing is in the piece's advance, and not in its glyphs'.
        extra = each.advance - sum(part.advance for part in parts)
        if parts:
            parts[-1] = parts[-1]._replace(advance=parts[-1].advance + extra)
        for part in parts:
            letters.append(Letter(part, first))
            first += len(letters[-1].text)
    return letters


def nudge(letters: Sequence[Letter], positions: Mapping[int, Position]) -> tuple[float, float]:
    """Returns how far the last was moved."""
    x = y = 0.0
    for letter in letters:
        if position := positions.get(letter.index):
            x, y = x + position.dx, y + position.dy
        letter.move(translation(x, y))
    return x, y


def turn(letters: Iterable[Letter], positions: Mapping[int, Position]) -> None:
    for letter in letters:
        if (position := positions.get(letter.index)) and position.rotate:
            letter.move(rotation(position.rotate, letter.placed.matrix.e, letter.placed.matrix.f))


def stretch(letters: Sequence[Letter], span: range, length: float, with_glyphs: bool) -> float:
    """Make the letters in `span` that long. Returns how much longer they have become."""
    inside = [letter for letter in letters if letter.index in span]
    if not inside or (len(inside) < 2 and not with_glyphs):
        return 0
    start = inside[0].start
    natural = inside[-1].start + inside[-1].width - start
    if natural <= 0:
        return 0
    for number, letter in enumerate(inside):
        if with_glyphs:
            letter.move(translation(start, 0) @ scaling(max(length / natural, 1e-3), 1) @ translation(-start, 0))
        else:
            letter.move(translation((length - natural) * number / (len(inside) - 1), 0))
    for letter in letters:
        if letter.index >= span.stop:
            letter.move(translation(length - natural, 0))
    return length - natural


class Baseline:
    """A path for letters to stand on. The gaps between its parts have no length."""

    def __init__(self, outline: Outline, is_reversed: bool = False) -> None:
        routes = (Route(part, _STEPS) for part in subpaths(outline))
        self.routes = [route for route in routes if route.length]
        self.length, self.is_reversed = sum(route.length for route in self.routes), is_reversed
        self.is_loop = len(self.routes) == 1 and outline[-1][0] == "Z"

    def at(self, distance: float) -> Matrix:
        distance = self.length - distance if self.is_reversed else distance
        for route in self.routes[:-1]:
            if distance <= route.length:
                break
            distance -= route.length
        else:
            route = self.routes[-1]
        heading = math.degrees(route.heading(distance, route.length / 500))
        return translation(*route.at(distance)) @ rotation(heading + 180 if self.is_reversed else heading)

    def bent(self, letters: Iterable[Letter], wraps: bool) -> Iterator[Letter]:
        """Each letter stands on the path at its middle. Those whose middle is off the path are left out."""
        for letter in letters:
            middle = letter.start + (letter.width - letter.placed.style.letter_spacing) / 2
            if wraps or 0 <= middle <= self.length:
                letter.move(self.at(middle % self.length if wraps else middle) @ translation(-middle, 0))
                yield letter


def stand_upright(letters: Iterable[Letter], everything: bool, centred_on: str = "") -> None:
    """In a column, which is a line turned on its side, Chinese and Japanese are turned back.

    With `centred_on`, "x-height" or "em", the middle of that comes to what was the baseline.
    """
    for letter in letters:
        placed = letter.placed
        above, below = placed.font.extent
        middle = placed.font.metric("X_HEIGHT") / 2 if centred_on == "x-height" else (above - below) / 2
        if everything or unicodedata.east_asian_width((letter.text or "a")[0]) in ("W", "F"):
            middle = (above - below) / 2
            letter.move(rotation(-90, *placed.matrix.point(placed.advance / 2, -middle)))
        if centred_on:
            letter.move(translation(*placed.matrix._replace(e=0, f=0).point(0, middle)))
