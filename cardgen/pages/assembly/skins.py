"""A model with a `skin:` in; its printed edition out, with a face drawn by the template for each panel."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import shapely

from cardgen.base.areas import box_around
from cardgen.base.geometry import Matrix, path_data, scaling, translation
from cardgen.base.units import Size
from cardgen.game.model import figure
from cardgen.game.solids import Flat
from cardgen.game.values import Value
from cardgen.pieces.models import Model
from cardgen.pieces.panels import Net, Panel, Solid, moved, outline_of
from cardgen.render.faces import Renderer
from cardgen.render.requests import Request
from cardgen.scene.nodes import Face

_FACINGS = (("front", "back"), ("left", "right"), ("top", "bottom"))
_WHITE = "white"


class Skin(NamedTuple):
    face: Face
    to_panel: Matrix


@dataclass(frozen=True, eq=False)
class Skinned:
    model: Model
    """On white card, with its cut-outs printed and not cut, and each layer that shows turned the right way up."""
    skins: dict[Panel, Skin]


def _sides_up(model: Model, solid: Solid) -> list[bool]:
    """For each layer of a flat part, whether it is printed on its far side."""
    if solid.plies > 1:
        return [False] * (solid.plies - 1) + [True]
    moves = (move for step in model.steps if solid in step.solids for move in step.moves if solid in move.solids)
    return [any(move.patches and move.direction @ solid.panels[0].normal < -0.5 for move in moves)]


def _printed_nets(model: Model, solid: Solid) -> Iterator[tuple[Net, list[Panel]]]:
    """Each with the panels that its own were made from."""
    for net in solid.nets:
        for is_turned in _sides_up(model, solid) if isinstance(solid.part.body, Flat) else [False]:
            panels = [
                replace(
                    panel,
                    to_card=scaling(-1, 1) if is_turned else panel.to_card,
                    holes=[hole for hole in panel.holes if hole.is_slot],
                )
                for panel in net.panels
            ]
            yield replace(net, panels=panels, copies=1), net.panels


def _upright(panel: Panel) -> tuple[Matrix, Size]:
    """From the panel to a drawing of it from outside, with y down. A level face has the piece's front at the top."""
    outwards = panel.outwards
    up = np.array([1.0, 0, 0] if abs(outwards[2]) > 0.999 else [0, 0, 1.0])
    up = up - outwards * (up @ outwards)
    axes = np.array([np.cross(up, outwards), -up]) / np.linalg.norm(up)
    turn = Matrix(*(np.array([panel.across, panel.up]) @ axes.T).round(9).ravel().tolist())
    box = box_around(moved(panel.outline, turn))
    return translation(-box.x, -box.y) @ turn, Size(round(box.width, 4), round(box.height, 4))


def _request(model: Model, solid: Solid, panel: Panel, original: Panel, renderer: Renderer) -> Request:
    template, (matrix, size) = model.piece.skin, _upright(panel)
    assert template
    axis = int(np.abs(panel.outwards).round(6).argmax())
    windows = shapely.union_all([hole.shape for hole in original.holes if not hole.is_slot])
    fields = {
        "name": f"{model.piece.name}: {solid.part.name}",
        "piece": model.piece.key,
        "part": solid.part.name,
        "facing": _FACINGS[axis][bool(panel.outwards[axis] < 0)],
        "edge": panel.name.removeprefix("edge ") if panel.trimmed else "",
        "color": str(renderer.game.workshop.colors[solid.part.color]),
        "outline": path_data(outline_of(moved(panel.outline, matrix))),
        "windows": path_data(outline_of(moved(windows, matrix))),
        "from_part": str(matrix),
    }
    component = figure(model.piece.name, template, size)
    design = replace(component.designs[0], fields={key: Value(text, template.origin) for key, text in fields.items()})
    return Request(replace(component, designs=(design,), labels={key: key for key in fields}), design, template)


def skinned(model: Model, renderer: Renderer) -> Skinned:
    solids, requests = [], {}
    for solid in model.solids:
        nets = list(_printed_nets(model, solid))
        solids.append(Solid(replace(solid.part, color=_WHITE), [net for net, _ in nets], solid.plies))
        for net, originals in nets:
            for panel, original in zip(net.panels, originals, strict=True):
                requests[panel] = _request(model, solid, panel, original, renderer)
    faces = renderer.faces(list(requests.values()))
    skins = {panel: Skin(faces[request], _upright(panel)[0].inverted()) for panel, request in requests.items()}
    return Skinned(replace(model, solids=tuple(solids)), skins)
