"""What the live preview shows: a game's faces and diagnostics, kept whole through a broken save."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Diagnostic, Problem
from cardgen.base.geometry import pixel_size
from cardgen.base.units import BLEED, INCH
from cardgen.build import Needs, Options, Outcome, prepare
from cardgen.export.face_images import Shot, png_of
from cardgen.export.report import diagnostic_record
from cardgen.scene.nodes import Face, with_bleed

_DPI, _LONGEST_SIDE = 220, 2400
_PICTURES_KEPT = 400
_DRAWN_AHEAD = 3


class Preview:
    def __init__(self, path: Path, options: Options) -> None:
        self.path, self.options, self.cache = path, options, Cache()
        self.state: dict[str, Any] = {"version": 0, "name": path.name, "bleed": BLEED, "items": [], "diagnostics": []}
        self.has_more_to_check = False
        self._faces: dict[str, Face] = {}
        self._pictures: dict[str, bytes] = {}

    def refresh(self, faces_only: bool) -> None:
        """The rulebook and pieces take longer to check than a designer should wait to see a card."""
        outcome = prepare(self.path, self.options, Needs(pages=not faces_only), self.cache)
        game = outcome.draft.game if outcome.draft else None
        self.has_more_to_check = bool(faces_only and game and (game.rules or game.workshop.pieces or game.accepted))
        known = set(self._faces)
        items, placed = self._items(outcome)
        if outcome.report.count("error"):
            shown = {item["deck"] for item in items}
            items += [
                item | {"diagnostics": [], "stale": True} for item in self.state["items"] if item["deck"] not in shown
            ]
        elif not self.has_more_to_check:
            self.cache.forget_unused()
        in_use = {item[side] for item in items for side in ("front", "back")}
        self._faces = {name: face for name, face in self._faces.items() if name in in_use}
        for name in [name for name in self._faces if name not in known][:_DRAWN_AHEAD]:
            self.picture(name)
        general = [diagnostic_record(found) for found in outcome.report if (found.origin, found.code) not in placed]
        name = game.name if game else self.state["name"]
        self.state = self.state | {
            "version": self.state["version"] + 1,
            "name": name,
            "items": items,
            "diagnostics": general,
        }

    def _items(self, outcome: Outcome) -> tuple[list[dict[str, Any]], set[object]]:
        if (draft := outcome.draft) is None:
            return [], set()
        before = {item["key"]: item for item in self.state["items"]}
        report = {(found.origin, found.code): found for found in outcome.report}
        loose = draft.renderer.unattributed()
        items, placed = [], set[object]()
        for rendered in draft.rendered:
            deck = rendered.component
            for item in rendered.items:
                design = item.design
                key = str(design.key)
                own: list[Diagnostic] = [found for found in loose if design.involves(found.origin)]
                for found in draft.renderer.found.get(design, ()):
                    own.append(replace(found, severity=report.get((found.origin, found.code), found).severity))
                placed.update((found.origin, found.code) for found in own)
                faces = {"front": item.front, "back": item.back}
                drawn = draft.renderer.drawn
                is_broken = {
                    side: bool(face and drawn[design, side].is_blank and key in before) for side, face in faces.items()
                }
                self._faces |= {face.digest: face for face in faces.values() if face}
                items.append(
                    {"key": key, "deck": f"{deck.kind.name} {deck.key}", "deckName": deck.name, "name": design.name}
                    | {"count": design.count, "size": deck.size, "shape": deck.shape, "safe": deck.kind.safe_margin}
                    | {
                        side: before[key][side] if is_broken[side] else face and face.digest
                        for side, face in faces.items()
                    }
                    | {
                        "words": " ".join(design.text(field) for field in design.fields),
                        "fitted": drawn[design, "front"].fitted,
                    }
                    | {"diagnostics": [diagnostic_record(found) for found in own], "stale": any(is_broken.values())}
                )
        return items, placed

    def picture(self, name: str) -> bytes | None:
        if name not in self._pictures and name in self._faces:
            face = self._faces[name]
            area = with_bleed(face.size)
            dpi = min(_DPI, _LONGEST_SIDE / max(area.width, area.height) * INCH)
            try:
                self._pictures[name] = png_of(None, Shot(name, face, area, pixel_size(area, dpi), dpi))
            except (Problem, OSError):
                return None
            if len(self._pictures) > _PICTURES_KEPT:
                del self._pictures[next(iter(self._pictures))]
        return self._pictures.get(name)
