"""A Piece in; a Model out, with every part unfolded and joined, and the steps to make it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cardgen.base.diagnostics import Problem, Report, one_of
from cardgen.game.boards import column_letters
from cardgen.game.solids import Box, Piece
from cardgen.pieces.boxes import unfold_box
from cardgen.pieces.flats import flat_solid
from cardgen.pieces.joints import join
from cardgen.pieces.panels import Array, Solid


@dataclass(frozen=True, eq=False)
class Model:
    piece: Piece
    solids: tuple[Solid, ...]
    steps: tuple[str, ...]

    @cached_property
    def corners(self) -> Array:
        return np.vstack([p.in_space(p.outline.exterior.coords) for solid in self.solids for p in solid.panels])

    @property
    def extent(self) -> Array:
        return np.asarray(np.ptp(self.corners, axis=0))


def build_model(piece: Piece, stock: float, report: Report) -> Model | None:
    errors = report.count("error")
    solids = []
    for part in piece.parts:
        with report.catching(part.outline_origin):
            solids.append(unfold_box(part, part.body) if isinstance(part.body, Box) else flat_solid(part, part.body))
    if report.count("error") > errors:
        return None
    steps = [step for solid in solids if (step := _preparation(solid))]
    groups = {solid: {solid} for solid in solids}
    letters: dict[tuple[str, str], str] = {}
    for solid in solids:
        for joint in solid.part.joints:
            with report.catching(joint.to.origin):
                others = [
                    other for other in solids if other.part.name == joint.to and other.part.name != solid.part.name
                ]
                if not others:
                    names = [part.name for part in piece.parts if part.name != solid.part.name]
                    raise Problem(
                        "unknown-part", f'"{piece.key}" has no other part "{joint.to}"', one_of(joint.to, names)
                    )
                # Of a pair, a part that is off the middle meets the one on its own side.
                near = (
                    [other for other in others if other.part.at[1] * solid.part.at[1] >= 0]
                    if len(others) > 1
                    else others
                )
                letter = (
                    letters.setdefault((solid.part.name, joint.to), column_letters(len(letters)))
                    if joint.kind == "slot"
                    else ""
                )
                for other in near:
                    steps.append(join(solid, other, joint, stock, letter))
                    merged = groups[solid] | groups[other]
                    groups.update(dict.fromkeys(merged, merged))
    for solid in solids if report.count("error") == errors else ():
        if solid not in groups[solids[0]]:
            message = f'"{solid.part.name}" is not joined to the rest of "{piece.key}"'
            report.error(
                "loose-part", solid.part.origin, message, "give it a `slot:` or `glue:` that names another part"
            )
    if report.count("error") > errors:
        return None
    return Model(piece, tuple(solids), tuple(dict.fromkeys(steps)))


def _preparation(solid: Solid) -> str:
    name, tabs = solid.part.called, len(solid.nets[0].tabs)
    if isinstance(solid.part.body, Box):
        return f"Crease every fold of {name}. Glue tabs 1 to {tabs} in order, each behind the edge with its number."
    return f"Glue {solid.plies} copies together, edges flush, to make {name}." if solid.plies > 1 else ""
