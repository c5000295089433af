"""A Piece in; a Model out, with every part unfolded and joined, and the steps to make it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cardgen.base.diagnostics import Report
from cardgen.game.solids import Box, Piece
from cardgen.pieces.boxes import unfold_box
from cardgen.pieces.flats import flat_solid
from cardgen.pieces.panels import Array, Solid
from cardgen.pieces.steps import Step, steps_of


@dataclass(frozen=True, eq=False)
class Model:
    piece: Piece
    solids: tuple[Solid, ...]
    steps: tuple[Step, ...]

    @cached_property
    def corners(self) -> Array:
        return np.vstack([solid.corners for solid in self.solids])

    @cached_property
    def foot(self) -> Array:
        """The middle of the ground that it covers."""
        (left, front, bottom), (right, back, _) = self.corners.min(axis=0), self.corners.max(axis=0)
        return np.array([(left + right) / 2, (front + back) / 2, bottom])

    @property
    def extent(self) -> Array:
        return np.asarray(np.ptp(self.corners, axis=0))


def build_model(piece: Piece, stock: float, report: Report) -> Model | None:
    errors = report.count("error")
    solids = []
    for part in piece.parts:
        with report.catching(part.outline_origin):
            body = part.body
            solids.append(unfold_box(part, body, stock) if isinstance(body, Box) else flat_solid(part, body))
    if report.count("error") > errors:
        return None
    steps = steps_of(piece, solids, stock, report)
    return None if report.count("error") > errors else Model(piece, tuple(solids), steps)
