"""ReportLab flowables that draw with cardgen's own text engine and faces."""

import copy
import math
from collections.abc import Sequence
from dataclasses import replace

from reportlab.platypus import Flowable

from cardgen.colors import Color
from cardgen.geometry import Matrix, Rect, rounded, token_outline
from cardgen.render.face import Face
from cardgen.text.fonts import FontLibrary
from cardgen.text.lines import Line, break_lines, height_of
from cardgen.text.marks import Layer, Shape
from cardgen.text.setting import Align, Frame, place_lines, set_text
from cardgen.text.shaping import shape_paragraphs
from cardgen.text.style import Span
from cardgen.units import POINT

_GAP = 2.0
_TALLEST = 125.0
_EDGE = Color(0.35, 0.35, 0.35)
_FEWEST_LINES = 2


class Text(Flowable):  # type: ignore[misc]
    """Lengths are in millimetres, but for those that ReportLab asks for and gives, which are in points."""

    def __init__(
        self,
        spans: Sequence[Span],
        fonts: FontLibrary,
        leading: float = 1.32,
        align: Align = "start",
        indent: float = 0,
    ) -> None:
        super().__init__()
        self.paragraphs, _ = shape_paragraphs(spans, fonts)
        self.fonts, self.leading, self.align, self.indent = fonts, leading, align, indent
        self.bullet: Span | None = None
        self.rule: Color | None = None
        self.part = slice(None)
        self.lines: list[Line] = []

    def widths(self) -> tuple[float, float]:
        """The least that it can be wrapped to, and what it takes unwrapped."""
        narrow, wide = (
            max((line.width for line in break_lines(self.paragraphs, w, 1)), default=0) for w in (0, math.inf)
        )
        return narrow, wide

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        self.width = width
        self.lines = break_lines(self.paragraphs, width * POINT - self.indent, self.leading)[self.part]
        self.height = (height_of(self.lines) + (1 if self.rule else 0)) / POINT
        return self.width, self.height

    def split(self, width: float, height: float) -> list["Text"]:
        self.wrap(width, height)
        fitting = sum(height_of(self.lines[: n + 1]) / POINT <= height for n in range(len(self.lines) - _FEWEST_LINES))
        if fitting < _FEWEST_LINES:
            return []
        start = self.part.start or 0
        head, tail = copy.copy(self), copy.copy(self)
        head.part = slice(start, start + fitting)
        tail.part, tail.bullet = slice(start + fitting, self.part.stop), None
        return [head, tail]

    def draw(self) -> None:
        width = self.width * POINT
        frame = Frame(Rect(self.indent, 0, width - self.indent, 0), self.align, leading=self.leading)
        # A word or address too long for the column is made smaller, not cut off.
        scale = min([1, *(frame.rect.width / line.width for line in self.lines if line.width)])
        marks = place_lines(self.lines, frame, self.fonts, scale).marks
        if self.bullet:
            beside = replace(frame, rect=Rect(self.indent - 1.3, 0, 0, 0), align="right")
            marks = set_text([self.bullet], beside, self.fonts).marks + marks
        if self.rule:
            marks += (Shape(token_outline("square", Rect(0, self.height * POINT - 0.6, width, 0.5)), self.rule),)
        self.canv.use_millimetres(self.height)
        self.canv.draw_layers([Layer(marks)])


class Faces(Flowable):  # type: ignore[misc]
    """Faces in rows, at one scale, and never larger than life."""

    def __init__(self, faces: Sequence[tuple[Face, str]], columns: int = 0) -> None:
        super().__init__()
        self.faces, self.columns = faces, columns

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        room = width * POINT
        widest, tallest = (max(face.size[axis] for face, _ in self.faces) for axis in (0, 1))
        columns = min(len(self.faces), self.columns or max(3 if widest < 100 else 1, int(room / (widest * 0.7 + _GAP))))
        rows = [self.faces[start : start + columns] for start in range(0, len(self.faces), columns)]
        scale = min(
            (room - _GAP * (columns - 1)) / columns / widest, (_TALLEST - _GAP * len(rows)) / len(rows) / tallest
        )
        self.scale = scale if self.faces[0][1] == "figure" else max(0.01, min(scale, 0.7 if widest > 40 else 1))
        self.shown_at = round(self.scale, 2)
        self.boxes: list[Rect] = []
        y = 0.0
        for row in rows:
            x = (room - sum(face.size.width * self.scale + _GAP for face, _ in row) + _GAP) / 2
            depth = max(face.size.height for face, _ in row) * self.scale
            for face, _ in row:
                across, down = (side * self.scale for side in face.size)
                self.boxes.append(Rect(x, y + (depth - down) / 2, across, down))
                x += across + _GAP
            y += depth + _GAP
        self.width, self.height = width, (y - _GAP) / POINT
        return self.width, self.height

    def draw(self) -> None:
        canvas = self.canv
        canvas.use_millimetres(self.height)
        for (face, shape), box in zip(self.faces, self.boxes, strict=True):
            outline = rounded(box, 3 * self.scale) if shape == "card" else token_outline(shape, box)
            canvas.saveState()
            canvas.clip_to(outline)
            canvas.apply(Matrix(self.scale, 0, 0, self.scale, box.x, box.y))
            canvas.draw_face(face, self.shown_at)
            canvas.restoreState()
            if shape != "figure":
                canvas.draw_layers([Layer((Shape(outline, None, _EDGE, 0.15),))])
