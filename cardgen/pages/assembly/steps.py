"""Lays the steps out in a grid of framed pictures, piece after piece, with the easiest first."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from cardgen.base.colors import WHITE, Color
from cardgen.base.diagnostics import plural
from cardgen.base.geometry import Pen, Rect, rounded
from cardgen.base.progress import counted
from cardgen.pages.assembly import step_pictures
from cardgen.pages.assembly.effort import duration, easiest_first, effort_of, glue_joints
from cardgen.pages.assembly.sheets import MARGIN, GuidePage, Manual, bold, plain
from cardgen.pages.page import Label, Mark
from cardgen.pieces.models import Model
from cardgen.pieces.steps import Step
from cardgen.scene.nodes import Shape
from cardgen.scene.paths import path_of

_COLUMN, _ROW, _GUTTER = 21, 52, 1.0
_FRAME = Color(0.72, 0.72, 0.72)


class _Cell(NamedTuple):
    model: Model
    number: int
    step: Step | None
    """None for the finished piece, which comes first."""

    @property
    def span(self) -> int:
        return 3 if self.step and self.step.kind == "fold" else 2


def _rows(models: Iterable[Model], columns: int) -> list[list[_Cell]]:
    """A piece starts a new row, unless all of it fits on the end of the last."""
    rows: list[list[_Cell]] = []
    for model in models:
        cells = [_Cell(model, number, step) for number, step in enumerate((None, *model.steps))]
        for cell in cells:
            needed = cell.span if cell.step else _span(cells)
            if not rows or _span(rows[-1]) + needed > columns:
                rows.append([])
            rows[-1].append(cell)
    return rows


def _span(cells: Iterable[_Cell]) -> int:
    return sum(cell.span for cell in cells)


def step_sheets(manual: Manual, copies: Mapping[Model, int]) -> list[GuidePage]:
    room = GuidePage(manual.size).room
    columns, lines = max(3, round(room.width / _COLUMN)), max(1, round(room.height / _ROW))
    height, title_width = room.height / lines, room.width / columns * 2
    rows = _rows(easiest_first(copies), columns)
    sheets = []
    for index, row in enumerate(counted(rows, len(rows), "drawing the assembly steps")):
        line = index % lines
        if line == 0:
            sheets.append(GuidePage(manual.size))
        # The steps share all the width that the titles leave.
        steps = [cell for cell in row if cell.step]
        for_steps = room.width - title_width * (len(row) - len(steps))
        x = room.x
        for cell in row:
            width = for_steps * cell.span / _span(steps) if cell.step else title_width
            frame = Rect(x, room.y + line * height, width, height).grown(-_GUTTER)
            if cell.step:
                sheets[-1].marks += _step(manual, cell, cell.step, frame)
            else:
                sheets[-1].marks += _title(manual, cell.model, copies[cell.model], frame)
            x += width
    return sheets


def _caption(manual: Manual, words: str, frame: Rect) -> tuple[list[Mark], float]:
    """At the foot of the frame, in smaller type if it would take over half of it. Returns where it starts."""
    column = frame.grown(-2)
    for points in (7.5, 6.5, 5.5, 4.5, 3.5):
        trial = GuidePage(manual.size)
        manual.paragraph(trial, words, column, points)
        if trial.y - MARGIN < frame.height / 2:
            break
    top = frame.bottom - (trial.y - MARGIN) - 0.4
    sheet = GuidePage(manual.size, top)
    manual.paragraph(sheet, words, column, points)
    return sheet.marks, top


def _title(manual: Manual, model: Model, count: int, frame: Rect) -> Iterator[Mark]:
    yield Shape(path_of(rounded(frame, 2)), manual.accent.mixed(WHITE, 0.9))
    sheet = GuidePage(manual.size, frame.y + 1.5)
    manual.heading(sheet, f"{model.piece.name}: make {count}", 11.5, frame.grown(-2))
    length, width, height = (f"{side:.0f}" for side in model.extent)
    joints = glue_joints(model)
    effort = effort_of(model)
    size = f"{length} x {width} mm" if height == "0" else f"{length} x {width} mm, {height} mm high"
    glue = plural(joints, "glue joint") if joints else "No glue"
    glue = glue.replace(" ", "\u00a0")
    estimate = bold(f"{effort.difficulty}, about {duration(effort.minutes)}{' each' if count > 1 else ''}.")
    caption, top = _caption(manual, f"{estimate}\n{size}. {glue}.\n{plain(model.piece.note)}".strip(), frame)
    yield from (*sheet.marks, *caption)
    picture = Rect(frame.x + 2, sheet.y - 0.5, frame.width - 4, max(top - sheet.y - 0.5, 4))
    yield from step_pictures.finished(model, manual.colors, picture)


def _step(manual: Manual, cell: _Cell, step: Step, frame: Rect) -> Iterator[Mark]:
    yield Shape(path_of(rounded(frame, 2)), None, _FRAME, Pen(0.25))
    caption, top = _caption(manual, plain(step.words), frame)
    yield from caption
    picture = Rect(frame.x + 2.5, frame.y + 6.5, frame.width - 5, max(top - frame.y - 7.5, 4))
    yield from step_pictures.picture(step, manual.colors, manual.accent, picture)
    badge = Rect(frame.x + 1.5, frame.y + 1.5, 5.5, 5.5)
    yield Shape(path_of(rounded(badge, 2.75)), WHITE, manual.accent, Pen(0.45))
    yield Label(str(cell.number), badge, 9, "center", bold=True)
    solid = step.solids[0]
    codes = ", ".join(manual.code(cell.model, net) for net in solid.nets)
    cut = len(step.solids) * (solid.plies if step.kind == "layer" else 1)
    times = f" ×{cut}" if cut > 1 else ""
    tag = f"{codes}{times}, {solid.part.color}"
    yield Label(tag, Rect(frame.x + 8, frame.y + 1.2, frame.width - 10, 3.5), 7, "right", bold=True)
