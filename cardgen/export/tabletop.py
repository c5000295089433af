"""A saved object for Tabletop Simulator, with its sheets of cards and its pictures of boards and tokens."""

import json
import math
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import quote

from PIL import Image

from cardgen.base.cache import digest
from cardgen.base.units import INCH
from cardgen.base.writing import file_names
from cardgen.build import Draft
from cardgen.export.face_images import Shot
from cardgen.export.report import spoken
from cardgen.export.targets import Output
from cardgen.game.model import BOARD, CARD, TOKEN
from cardgen.paint.png import image_of_scene, png_bytes
from cardgen.render.items import Item, Rendered, of_kind
from cardgen.scene.nodes import Face

_COLUMNS, _ROWS, _LONGEST_SIDE = 10, 7, 4096
_DPI = 200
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
        self.base = (base_url or (draft.options.out / draft.game.slug / "tts").absolute().as_uri()).rstrip("/")
        self.files: dict[str, bytes] = {}
        self.objects: list[dict[str, Any]] = []
        self._sheets = 0
        self._x = self._z = self._row_depth = 0.0

    def image(self, face: Face, dpi: float) -> Image.Image:
        shot = Shot.trimmed("", face, min(dpi, _LONGEST_SIDE / max(face.size) * INCH))
        return image_of_scene([face], shot.area, shot.pixels)

    def stored(self, stem: str, image: Image.Image) -> str:
        """The name has the content's digest, because the game never fetches an address twice."""
        png = png_bytes(image, _DPI)
        self.files[name := f"{stem}-{digest(png)[:8]}.png"] = png
        return f"{self.base}/{quote(name)}"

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

    def sheet(self, stem: str, faces: Sequence[Face], columns: int, rows: int) -> str:
        width, height = faces[0].size
        dpi = min(_DPI, (_LONGEST_SIDE // columns - 1) / width * INCH, (_LONGEST_SIDE // rows - 1) / height * INCH)
        cell = Shot.trimmed("", faces[0], dpi).pixels
        sheet = Image.new("RGB", (columns * cell[0], rows * cell[1]))
        for slot, face in enumerate(faces):
            sheet.paste(self.image(face, dpi), (slot % columns * cell[0], slot // columns * cell[1]))
        return self.stored(stem, sheet)

    def deck(self, rendered: Rendered, stem: str) -> None:
        deck, scale = rendered.component, rendered.component.size.height / INCH / _CARD_INCHES
        plain = self.draft.general_backs.get(deck)
        cards: list[dict[str, Any]] = []
        sheets: dict[str, Any] = {}
        for start in range(0, len(rendered.items), _COLUMNS * _ROWS):
            items = rendered.items[start : start + _COLUMNS * _ROWS]
            backs = [back for item in items if (back := item.back or plain)]
            # The game takes no sheet narrower or shorter than two cards.
            columns = min(_COLUMNS, max(2, math.ceil(math.sqrt(len(items) * _COLUMNS / _ROWS))))
            rows, is_unique = max(2, math.ceil(len(items) / columns)), len(set(backs)) > 1
            self._sheets += 1
            number = str(self._sheets)
            sheets[number] = {
                "FaceURL": self.sheet(f"{stem}-{number}", [item.front for item in items], columns, rows),
                "BackURL": self.sheet(f"{stem}-{number}-backs", backs, columns, rows)
                if is_unique
                else self.stored(f"{stem}-back", self.image(backs[0], _DPI)),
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

    def flat_things(self, rendered: Rendered, stem: str) -> None:
        deck = rendered.component
        width, depth = (side / INCH for side in deck.size)
        for item, name in zip(rendered.items, file_names(item.design.name for item in rendered.items), strict=True):
            dpi = _DPI * (1 if deck.kind == BOARD else 2)
            front = self.stored(f"{stem}-{name}", self.image(item.front, dpi))
            back = self.stored(f"{stem}-{name}-back", self.image(item.back, dpi)) if item.back else front
            pictures: dict[str, Any] = {"ImageURL": front, "ImageSecondaryURL": back}
            kind, scale = "Figurine_Custom", depth / _TILE_INCHES
            if deck.shape != "standee":
                kind, scale = "Custom_Tile", min(width, depth) / _TILE_INCHES
                pictures["CustomTile"] = {
                    "Type": _TILE_TYPES[deck.shape],
                    "Thickness": 0.1,
                    "Stackable": False,
                    "Stretch": True,
                }
            things = [
                self.described(kind, item) | {"Transform": _transform(scale), "CustomImage": pictures}
                for _ in range(item.design.count)
            ]
            for thing in things if kind == "Figurine_Custom" else ():
                thing["Transform"]["scaleY"] = round(scale, 4)
            per_stack = 10 if deck.kind == TOKEN and deck.shape != "standee" else 1
            for start in range(0, len(things), per_stack):
                self.place(things[start : start + per_stack], width, depth)

    def saved_object(self) -> Iterator[tuple[str, bytes]]:
        decks = [each for kind in (BOARD, CARD, TOKEN) for each in of_kind(self.draft.rendered, kind)]
        for rendered, stem in zip(decks, file_names(d.component.key for d in decks), strict=True):
            (self.deck if rendered.component.kind == CARD else self.flat_things)(rendered, stem)
        for thing in self.objects:
            thing["Transform"]["posZ"] = round(thing["Transform"]["posZ"] + (self._row_depth - self._z) / 2, 3)
        yield from ((f"tts/{name}", png) for name, png in self.files.items())
        saved = {"SaveName": self.draft.game.name, "ObjectStates": self.objects}
        yield f"tts/{file_names([self.draft.game.slug])[0]}.json", json.dumps(saved, indent=1).encode()


def tabletop_simulator(draft: Draft, base_url: str) -> Output:
    remarks = ["Copy the .json file into Tabletop Simulator's Saves/Saved Objects folder."]
    remarks.append(
        f"Upload the PNGs to {base_url}" if base_url else "Only you can see its pictures: for others, use --base-url."
    )
    return Output(_Table(draft, base_url).saved_object(), ("tts/*.png",), remarks)
