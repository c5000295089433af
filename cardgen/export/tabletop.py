"""A saved object for Tabletop Simulator, with its sheets of cards and its pictures of boards and tokens."""

import json
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import quote

from PIL import Image

from cardgen.base.cache import digest
from cardgen.base.geometry import Rect, pixel_size, rotation
from cardgen.base.units import INCH
from cardgen.base.writing import file_names
from cardgen.build import Draft
from cardgen.export.report import spoken
from cardgen.export.table_pictures import DPI, batches, cut_out, grid_of, trimmed
from cardgen.export.targets import Output
from cardgen.game.model import BOARD, CARD, DIE, TOKEN, Component
from cardgen.paint.png import image_of_scene, png_bytes
from cardgen.render.items import Item, Rendered, of_kind
from cardgen.scene.nodes import Face, Group

_DIE_SLOTS = (None, None, None, 2, 4, 5, 1, 3, 6)
"""The faces of a die, in its picture of three by three."""
_TILE_TYPES = {"square": 0, "hex": 1, "round": 2}
_TILE_INCHES, _CARD_INCHES = 2, 3.06
"""What a tile's shorter side and a card's longer side measure at a scale of 1."""
_GAP, _ROW_LENGTH = 1.0, 44


def _transform(scale: float, face_down: bool = False, height: float = 1) -> dict[str, float]:
    position = {"posX": 0, "posY": height, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 * face_down}
    return {**position, "scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}


class _Table:
    def __init__(self, draft: Draft, base_url: str) -> None:
        self.draft = draft
        self.base = (
            base_url.rstrip("/")
            or f"file:///{(draft.options.out / draft.game.slug / 'tts').absolute().as_posix().lstrip('/')}"
        )
        self.files: dict[str, bytes] = {}
        self.objects: list[dict[str, Any]] = []
        self._sheets = 0
        self._x = self._z = self._row_depth = 0.0

    def stored(self, stem: str, content: Image.Image | bytes, suffix: str = "png") -> str:
        """The name has the content's digest, because the game never fetches an address twice."""
        data = content if isinstance(content, bytes) else png_bytes(content, DPI)
        self.files[name := f"{stem}-{digest(data)[:8]}.{suffix}"] = data
        return f"{self.base}/{name if self.base.startswith('file:') else quote(name)}"

    def place(self, things: Sequence[dict[str, Any]], width: float, depth: float) -> None:
        """In rows, from the far left. Several things make a stack."""
        if self._x and self._x + width > _ROW_LENGTH:
            self._x, self._z, self._row_depth = 0, self._z - self._row_depth - _GAP, 0
        for level, thing in enumerate(things):
            x, z = self._x + width / 2 - _ROW_LENGTH / 2, self._z - depth / 2
            thing["Transform"].update(posX=round(x, 3), posY=round(1 + 0.15 * level, 3), posZ=round(z, 3))
        self.objects += things
        self._x, self._row_depth = self._x + width + _GAP, max(self._row_depth, depth)

    def described(self, kind: str, item: Item) -> dict[str, Any]:
        name, text = (spoken(item.design.text(field), self.draft.game) for field in ("name", "text"))
        return {"Name": kind, "Nickname": name, "Description": text}

    def deck(self, rendered: Rendered, stem: str) -> None:
        deck, scale = rendered.component, rendered.component.size.height / INCH / _CARD_INCHES
        plain = self.draft.general_backs.get(deck)
        cards: list[dict[str, Any]] = []
        sheets: dict[str, Any] = {}
        for items, columns, rows in batches(rendered.items):
            backs = [back for item in items if (back := item.back or plain)]
            is_unique = len(set(backs)) > 1
            self._sheets += 1
            number = str(self._sheets)
            sheets[number] = {
                "FaceURL": self.stored(f"{stem}-{number}", grid_of([item.front for item in items], columns, rows)),
                "BackURL": self.stored(f"{stem}-{number}-backs", grid_of(backs, columns, rows))
                if is_unique
                else self.stored(f"{stem}-back", trimmed(backs[0])),
                **{"NumWidth": columns, "NumHeight": rows, "BackIsHidden": True, "UniqueBack": is_unique},
            }
            for slot, item in enumerate(items):
                card = self.described("Card", item) | {
                    "CardID": self._sheets * 100 + slot,
                    "CustomDeck": {number: sheets[number]},
                }
                cards += [card | {"Transform": _transform(scale, face_down=True)} for _ in range(item.design.count)]
        whole: dict[str, Any] = {
            "Name": "DeckCustom",
            "Nickname": deck.name,
            "Description": "",
            "Transform": _transform(scale, True),
        }
        whole |= {"DeckIDs": [card["CardID"] for card in cards], "CustomDeck": sheets, "ContainedObjects": cards}
        self.place(
            [whole if len(cards) > 1 else cards[0] | {"Name": "CardCustom"}], *(side / INCH for side in deck.size)
        )

    def side(self, stem: str, deck: Component, face: Face, side: str) -> str:
        if deck.cut:
            return self.stored(stem, cut_out(face, deck.outline(side=side), 2 * DPI))
        if deck.shape != "hex":
            return self.stored(stem, trimmed(face, DPI * (1 if deck.kind == BOARD else 2)))
        # The game's hexagon has a flat top, so the art is turned to fit it, and the tile is turned back.
        trim = Rect(0, 0, *face.size)
        square = Rect(trim.cx - trim.height / 2, 0, trim.height, trim.height)
        turned = Group((face,), rotation(30, trim.cx, trim.cy))
        return self.stored(stem, image_of_scene([turned], square, pixel_size(square, 2 * DPI)))

    def flat_things(self, rendered: Rendered, stem: str) -> None:
        deck = rendered.component
        width, depth = (side / INCH for side in deck.size)
        for item, name in zip(rendered.items, file_names(item.design.name for item in rendered.items), strict=True):
            front = self.side(f"{stem}-{name}", deck, item.front, "front")
            back = self.side(f"{stem}-{name}-back", deck, item.back, "back") if item.back and not deck.cut else front
            pictures: dict[str, Any] = {"ImageURL": front, "ImageSecondaryURL": back}
            kind, scale = "Custom_Tile", (depth if deck.shape == "hex" else min(width, depth)) / _TILE_INCHES
            if deck.shape == "standee":
                kind, scale = "Figurine_Custom", depth / _TILE_INCHES
            elif deck.cut:
                kind, pictures["CustomToken"] = (
                    "Custom_Token",
                    {"Thickness": 0.1, "MergeDistancePixels": 5, "Stackable": False},
                )
            else:
                pictures["CustomTile"] = {
                    "Type": _TILE_TYPES[deck.shape],
                    "Thickness": 0.1,
                    "Stackable": False,
                    "Stretch": True,
                }
            pose = (
                {"scaleY": round(scale, 4)} if deck.shape == "standee" else {"rotY": 150} if deck.shape == "hex" else {}
            )
            things = [
                self.described(kind, item)
                | {"Transform": _transform(scale) | pose, "CustomImage": pictures, "Locked": deck.kind == BOARD}
                for _ in range(item.design.count)
            ]
            per_stack = 10 if deck.kind == TOKEN and deck.shape != "standee" else 1
            for start in range(0, len(things), per_stack):
                self.place(things[start : start + per_stack], width, depth)

    def dice(self, rendered: Rendered, stem: str) -> None:
        count = rendered.component.copies // 6
        faces = [item.front for item in rendered.items for _ in range(item.design.count // count)]
        picture = self.stored(stem, grid_of([slot and faces[slot - 1] for slot in _DIE_SLOTS], 3, 3, 3 * DPI))  # type: ignore[misc]
        for _ in range(count):
            die = {"Name": "Custom_Dice", "Nickname": rendered.component.name, "Transform": _transform(1)}
            self.place([die | {"CustomImage": {"ImageURL": picture, "CustomDice": {"Type": 1}}}], 1, 1)

    def pieces(self) -> None:
        from cardgen.export.meshes import mesh, palette

        models, colors = self.draft.documents[0].models, self.draft.game.workshop.colors
        for model, stem in zip(models, file_names(model.piece.key for model in models), strict=True):
            files = {
                "MeshURL": self.stored(stem, mesh(model, colors), "obj"),
                "DiffuseURL": self.stored("colours", palette(colors)),
            }
            solid = files | {"NormalURL": "", "ColliderURL": "", "Convex": True, "MaterialIndex": 3, "TypeIndex": 1}
            for _ in range(model.piece.count):
                piece = {
                    "Name": "Custom_Model",
                    "Nickname": model.piece.name,
                    "Transform": _transform(1),
                    "CustomMesh": solid,
                }
                self.place([piece], *(float(side) / INCH for side in model.extent[:2]))

    def saved_object(self) -> Iterator[tuple[str, bytes]]:
        decks = [each for kind in (BOARD, CARD, TOKEN, DIE) for each in of_kind(self.draft.rendered, kind)]
        for rendered, stem in zip(decks, file_names(d.component.key for d in decks), strict=True):
            {CARD: self.deck, DIE: self.dice}.get(rendered.component.kind, self.flat_things)(rendered, stem)
        if self.draft.documents[0].models:
            self.pieces()
        for thing in self.objects:
            thing["Transform"]["posZ"] = round(thing["Transform"]["posZ"] + (self._row_depth - self._z) / 2, 3)
        yield from ((f"tts/{name}", png) for name, png in self.files.items())
        saved = {"SaveName": self.draft.game.name, "ObjectStates": self.objects}
        yield f"tts/{file_names([self.draft.game.slug])[0]}.json", json.dumps(saved, indent=1).encode()


def tabletop_simulator(draft: Draft, base_url: str) -> Output:
    remarks = ["Copy the .json file into Tabletop Simulator's Saves/Saved Objects folder."]
    remarks.append(
        f"Upload the other files to {base_url}"
        if base_url
        else "Only you can see its pictures: for others, use --base-url."
    )
    return Output(_Table(draft, base_url).saved_object(), ("tts/*.png", "tts/*.obj"), remarks)
