"""A whole draft in; its pages, pieces and changes out, as the page shows them."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from cardgen.base.colors import parse_color
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import path_data, polygon
from cardgen.build import Draft
from cardgen.export.changes import faces_of, for_readers, kept_pictures
from cardgen.export.other_changes import other_changes
from cardgen.game.model import Key
from cardgen.pages.page import Page
from cardgen.scene.digests import face_of
from cardgen.scene.nodes import Face
from cardgen.studio.overview import Json

if TYPE_CHECKING:
    from cardgen.pieces.panels import Net


class Documents:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.faces = draft, dict[str, Face]()
        """Pages, and the faces of changes. They are shown with no bleed."""
        self.printed = kept_pictures(draft)

    def _pages(self, name: str, pages: list[Page]) -> Json:
        faces = [face_of(page.size, page.scene(self.draft.renderer.fonts)) for page in pages]
        self.faces |= {face.digest: face for face in faces}
        return {"name": name, "pages": [{"picture": face.digest, "size": face.size} for face in faces]}

    def rulebook(self) -> list[Json]:
        return [self._pages("rules.pdf", self.draft.documents.rulebook)]

    def sheets(self) -> list[Json]:
        return [self._pages(name, pages) for name, pages in self.draft.documents.sheets.items()]

    def pieces(self) -> list[Json]:
        from cardgen.pages.cartons import nets_for

        game, area = self.draft.game, self.draft.options.cutter.area
        found = [
            _piece(
                m.piece.name,
                m.piece.count,
                [(str(game.workshop.colors[s.part.color]), n) for s in m.solids for n in s.nets],
            )
            for m in self.draft.models
        ]
        for each in (each for each in (*game.dice, *game.boxes) if each.copies):
            with suppress(Problem):
                nets = [(str(parse_color(game.style.color)), net) for net in nets_for(each, area)]
                found.append(_piece(f"{each.name} ({each.key})", each.things, nets))
        return found

    def changes(self, names: Mapping[Key, str]) -> Json:
        if not self.draft.record:
            return {"hasRecord": False, "changes": [], "others": []}
        comparison = self.draft.comparison
        changes = [change for change in comparison.changes if change.status != "same"]
        self.faces |= faces_of(changes)
        keys = [names.get(change.items[0].design.key, "") if change.items else "" for change in changes]
        return {
            "hasRecord": True,
            "changes": [
                for_readers(self.draft, change) | {"key": key} for change, key in zip(changes, keys, strict=True)
            ],
            "others": other_changes(self.draft).lines() + comparison.caveats,
        }


def _piece(name: str, count: int, nets: list[tuple[str, "Net"]]) -> Json:
    """Each net has its colour."""
    import numpy as np

    from cardgen.pieces.panels import outline_of

    corners = np.vstack([panel.in_space(panel.outline.exterior.coords) for _, net in nets for panel in net.panels])
    middle = (corners.min(axis=0) + corners.max(axis=0)) / 2
    panels = [
        {"path": path_data(outline_of(panel.shape)), "bounds": panel.outline.bounds, "color": color}
        | {"frame": [each.tolist() for each in (panel.across, panel.up, panel.normal, panel.corner - middle)]}
        for color, net in nets
        for panel in net.panels
    ]
    flat = {
        net.name: {
            "name": net.name,
            "path": path_data(outline_of(net.shape)),
            "bounds": net.blank.bounds,
            "color": color,
        }
        | {"folds": "".join(path_data(polygon(fold.ends, closed=False)) for fold in net.folds)}
        for color, net in nets
    }
    return {
        "name": name,
        "count": count,
        "extent": np.ptp(corners, axis=0).tolist(),
        "panels": panels,
        "nets": list(flat.values()),
    }
