"""A whole draft in; its pages, pieces and changes out, as the page shows them."""

from typing import TYPE_CHECKING

from cardgen.base.geometry import path_data, polygon
from cardgen.build import Draft
from cardgen.export.changes import for_readers, kept_pictures
from cardgen.export.other_changes import other_changes
from cardgen.pages.page import Page
from cardgen.scene.digests import face_of
from cardgen.scene.nodes import Face
from cardgen.studio.overview import Json

if TYPE_CHECKING:
    from cardgen.pieces.models import Model


class Documents:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.faces = draft, dict[str, Face]()
        """Pages, and the faces of changes. They are shown with no bleed."""
        self.printed = kept_pictures(draft)

    def _pages(self, name: str, pages: list[Page]) -> Json:
        faces = [face_of(page.size, page.scene(self.draft.renderer.kit.fonts)) for page in pages]
        self.faces |= {face.digest: face for face in faces}
        return {"name": name, "pages": [{"picture": face.digest, "size": face.size} for face in faces]}

    def rulebook(self) -> list[Json]:
        return [self._pages("rules.pdf", self.draft.documents[0].rulebook)]

    def sheets(self) -> list[Json]:
        return [self._pages(name, pages) for name, pages in self.draft.documents[0].sheets.items()]

    def pieces(self) -> list[Json]:
        return [self._piece(model) for model in self.draft.documents[0].models]

    def _piece(self, model: "Model") -> Json:
        from cardgen.pieces.panels import outline_of

        colors, middle = self.draft.game.workshop.colors, (model.corners.min(axis=0) + model.corners.max(axis=0)) / 2
        panels = [
            {
                "path": path_data(outline_of(panel.shape)),
                "bounds": panel.outline.bounds,
                "color": str(colors[solid.part.color]),
            }
            | {"frame": [each.tolist() for each in (panel.across, panel.up, panel.normal, panel.corner - middle)]}
            for solid in model.solids
            for panel in solid.panels
        ]
        nets = {
            net.name: {"name": net.name, "path": path_data(outline_of(net.shape)), "bounds": net.blank.bounds}
            | {
                "color": str(colors[solid.part.color]),
                "folds": "".join(path_data(polygon(f.ends, closed=False)) for f in net.folds),
            }
            for solid in model.solids
            for net in solid.nets
        }
        return {
            "name": model.piece.name,
            "count": model.piece.count,
            "extent": model.extent.tolist(),
            "panels": panels,
            "nets": list(nets.values()),
        }

    def changes(self) -> Json:
        if not ((comparison := self.draft.comparison) and comparison.record):
            return {"hasRecord": False, "changes": [], "others": []}
        changes = [change for change in comparison.changes if change.status != "same"]
        for change in (change for change in changes if change.items):
            sides = zip(change.entry.look, (change.items[0].front, change.items[0].back), strict=True)
            self.faces |= {name: face for name, face in sides if face}
        return {
            "hasRecord": True,
            "changes": for_readers(self.draft, changes),
            "others": other_changes(self.draft) + comparison.caveats,
        }
