"""A saved object for Tabletop Simulator, with its sheets of cards and its pictures of boards and tokens."""

import copy
import json
import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any
from urllib.parse import quote

from PIL import Image

from cardgen.base.cache import digest
from cardgen.base.geometry import Rect, pixel_size, rotation
from cardgen.base.progress import report_progress
from cardgen.base.units import INCH, Size
from cardgen.base.writing import file_names
from cardgen.build import Draft
from cardgen.export.output import Output
from cardgen.export.plain_words import spoken
from cardgen.export.table_pictures import DPI, CardSheet, card_sheets_of, cut_out, grid_of, trimmed
from cardgen.game.columns import printed_fields
from cardgen.game.model import BOARD, CARD, DIE, TOKEN, Component
from cardgen.load.template_names import names_in
from cardgen.paint.png import image_of_scene, png_bytes
from cardgen.render.items import Item, Rendered, of_kind
from cardgen.scene.digests import face_of
from cardgen.scene.nodes import Face, Group

_DIE_SLOTS = (None, None, None, 2, 4, 5, 1, 3, 6)
"""The faces of a die, in its picture of three by three."""
_UPSIDE_DOWN = (1, 6)
"""The faces that the game's own template for a die turns."""
_TILE_TYPES = {"square": 0, "hex": 1, "round": 2}
_TILE_INCHES, _CARD_INCHES = 2, 3.06
"""What a tile's shorter side and an upright card's height measure at a scale of 1."""
_WIDE_CARD_POWER = math.log(0.8214 * 1.4, 1.4)
"""The game draws a wide card smaller: a poker card needs 0.8214 of its upright scale. Other shapes are estimated."""
_GAP, _ROW_LENGTH = 1.0, 44


def _transform(scale: float, face_down: bool = False) -> dict[str, float]:
    position: dict[str, float] = {"posX": 0, "posY": 1, "posZ": 0}
    turn = {"rotX": 0, "rotY": 180, "rotZ": 180 if face_down else 0}
    return position | turn | {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}


def _card_scale(size: Size) -> float:
    scale = size.height / INCH / _CARD_INCHES
    if size.width <= size.height:
        return scale
    return scale * math.pow(size.width / size.height, _WIDE_CARD_POWER)


def _upside_down(face: Face) -> Face:
    return face_of(face.size, [Group(face.nodes, rotation(180, face.size.width / 2, face.size.height / 2))])


class _SavedObject:
    def __init__(self, draft: Draft, base_url: str) -> None:
        self.draft = draft
        folder = (draft.folder / "tts").absolute().as_posix().lstrip("/")
        self.base = base_url.rstrip("/") or f"file:///{folder}"
        self.files: dict[str, bytes] = {}
        self.objects: list[dict[str, Any]] = []
        self._printed = cache(self._printed_by)
        self._sheets = 0
        self._x = self._z = self._row_depth = 0.0

    def stored(self, stem: str, content: Image.Image | bytes, suffix: str = "png") -> str:
        """The name has the content's digest, because the game never fetches an address twice."""
        data = content if isinstance(content, bytes) else png_bytes(content, DPI)
        name = f"{stem}-{digest(data)[:8]}.{suffix}"
        self.files[name] = data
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

    def described(self, kind: str, item: Item, deck: Component) -> dict[str, Any]:
        """A card's text is given only if it prints: under a finished picture, that column may hold anything."""
        game, design = self.draft.game, item.design
        template = design.text("template") or deck.template
        text = design.text("text") if "text" in self._printed(deck, template) else ""
        return {"Name": kind, "Nickname": spoken(design.text("name"), game), "Description": spoken(text, game)}

    def _printed_by(self, deck: Component, template: str) -> frozenset[str]:
        return printed_fields(deck, names_in([template], self.draft.renderer.files))

    def deck(self, rendered: Rendered, stem: str) -> None:
        deck = rendered.component
        scale = _card_scale(deck.size)
        is_wide = deck.size.width > deck.size.height
        cards: list[dict[str, Any]] = []
        sheets: dict[str, Any] = {}
        for sheet in card_sheets_of(rendered.items):
            self._sheets += 1
            number = str(self._sheets)
            sheets[number] = self.sheet(sheet, deck, stem, number)
            for slot, item in enumerate(sheet.items):
                card = self.described("Card", item, deck)
                card.update(SidewaysCard=is_wide, CardID=self._sheets * 100 + slot, CustomDeck={number: sheets[number]})
                cards += [card | {"Transform": _transform(scale, face_down=True)} for _ in range(item.design.count)]
        whole = {
            "Name": "DeckCustom",
            "Nickname": deck.name,
            "Description": "",
            "SidewaysCard": is_wide,
            "Transform": _transform(scale, face_down=True),
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": sheets,
            "ContainedObjects": cards,
        }
        thing = whole if len(cards) > 1 else cards[0] | {"Name": "CardCustom"}
        self.place([thing], deck.size.width / INCH, deck.size.height / INCH)

    def sheet(self, sheet: CardSheet, deck: Component, stem: str, number: str) -> dict[str, Any]:
        items, columns, rows = sheet
        fronts_address = self.stored(f"{stem}-{number}", grid_of([item.front for item in items], columns, rows))
        backs = [item.back or self.draft.general_backs[deck] for item in items]
        backs_differ = len(set(backs)) > 1
        if backs_differ:
            backs_address = self.stored(f"{stem}-{number}-backs", grid_of(backs, columns, rows))
        else:
            backs_address = self.stored(f"{stem}-back", trimmed(backs[0]))
        return {
            "FaceURL": fronts_address,
            "BackURL": backs_address,
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": backs_differ,
        }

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
        per_stack = 10 if deck.kind == TOKEN and deck.shape != "standee" else 1
        for item, name in zip(rendered.items, file_names(item.design.name for item in rendered.items), strict=True):
            thing = self.flat_thing(deck, item, f"{stem}-{name}")
            copies = [copy.deepcopy(thing) for _ in range(item.design.count)]
            for start in range(0, len(copies), per_stack):
                self.place(copies[start : start + per_stack], width, depth)

    def flat_thing(self, deck: Component, item: Item, stem: str) -> dict[str, Any]:
        width, depth = (side / INCH for side in deck.size)
        front = self.side(stem, deck, item.front, "front")
        back = self.side(f"{stem}-back", deck, item.back, "back") if item.back else front
        pictures: dict[str, Any] = {"ImageURL": front, "ImageSecondaryURL": back}
        transform = _transform((depth if deck.shape in ("hex", "standee") else min(width, depth)) / _TILE_INCHES)
        if deck.shape == "standee":
            kind = "Figurine_Custom"
            transform["scaleY"] = transform["scaleX"]
        elif deck.cut:
            kind = "Custom_Token"
            pictures["ImageSecondaryURL"] = ""
            pictures["CustomToken"] = {"Thickness": 0.1, "MergeDistancePixels": 5, "Stackable": False}
        else:
            kind = "Custom_Tile"
            tile_type = _TILE_TYPES[deck.shape]
            pictures["CustomTile"] = {"Type": tile_type, "Thickness": 0.1, "Stackable": False, "Stretch": True}
            if deck.shape == "hex":
                transform["rotY"] = 150
        thing = self.described(kind, item, deck)
        # Only cards hide their names of themselves when they lie face down.
        thing.update(Transform=transform, CustomImage=pictures, Locked=deck.kind == BOARD, HideWhenFaceDown=True)
        if deck.cut and item.back:
            # A shaped token takes one picture, so its back is a second state, which doesn't give its name away.
            reverse = {"Nickname": deck.name, "Description": "", "CustomImage": pictures | {"ImageURL": back}}
            thing["States"] = {"2": copy.deepcopy(thing | reverse)}
        return thing

    def dice(self, rendered: Rendered, stem: str) -> None:
        faces = rendered.die_faces
        for number in _UPSIDE_DOWN:
            faces[number - 1] = _upside_down(faces[number - 1])
        slots = [faces[number - 1] if number else None for number in _DIE_SLOTS]
        picture = self.stored(stem, grid_of(slots, 3, 3, 3 * DPI))
        for _ in range(rendered.component.things):
            die = {"Name": "Custom_Dice", "Nickname": rendered.component.name, "Transform": _transform(1)}
            self.place([die | {"CustomImage": {"ImageURL": picture, "CustomDice": {"Type": 1}}}], 1, 1)

    def pieces(self) -> None:
        from cardgen.export.meshes import mesh, palette

        models, colors = self.draft.models, self.draft.game.workshop.colors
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
                width, depth, _ = (model.extent / INCH).tolist()
                self.place([piece], width, depth)

    def saved_object(self) -> Iterator[tuple[str, bytes]]:
        decks = [each for kind in (BOARD, CARD, TOKEN, DIE) for each in of_kind(self.draft.rendered, kind)]
        for rendered, stem in zip(decks, file_names(d.component.key for d in decks), strict=True):
            report_progress(f"picturing {rendered.component.name}")
            if rendered.component.kind == CARD:
                self.deck(rendered, stem)
            elif rendered.component.kind == DIE:
                self.dice(rendered, stem)
            else:
                self.flat_things(rendered, stem)
        if self.draft.models:
            self.pieces()
        for thing in self.objects:
            thing["Transform"]["posZ"] = round(thing["Transform"]["posZ"] + (self._row_depth - self._z) / 2, 3)
        yield from ((f"tts/{name}", png) for name, png in self.files.items())
        saved = {"SaveName": self.draft.game.title, "ObjectStates": self.objects}
        yield f"tts/{file_names([self.draft.game.slug])[0]}.json", json.dumps(saved, indent=1).encode()


def tabletop_simulator(draft: Draft) -> Output:
    base_url = draft.options.base_url
    remarks = ["Copy the .json file into Tabletop Simulator's Saves/Saved Objects folder."]
    if base_url:
        remarks.append(f"Upload the other files to {base_url}")
    else:
        remarks.append("Only you can see its pictures: for others, use --base-url.")
    return Output(_SavedObject(draft, base_url).saved_object(), ("tts/*.png", "tts/*.obj"), remarks)
