"""A game for VirtualTabletop.io, laid out and ready to play."""

import io
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from typing import Any
from zlib import crc32

from cardgen.base.diagnostics import Problem, Report
from cardgen.base.geometry import Point, Rect
from cardgen.base.progress import counted
from cardgen.base.reading import read_text
from cardgen.base.units import INCH
from cardgen.base.writing import file_names, zipped
from cardgen.build import Draft
from cardgen.export.browser_layout import BUTTON_HEIGHT, GAP, PADDING, PLAIN_DIE_SIDE, BrowserLayout, Spot, room_for
from cardgen.export.output import Output
from cardgen.export.plain_words import spoken
from cardgen.export.table_pictures import cut_out, trimmed
from cardgen.game.model import BOARD, CARD, DIE, TOKEN, Component
from cardgen.render.items import Item, Rendered, of_kind
from cardgen.scene.nodes import Face

Widget = dict[str, Any]
_FILE_VERSION = 5
_FACE_DOWN, _FACE_UP = 0, 1
_FEWEST_PIXELS, _MOST_PIXELS = 400, 3000
"""Along a picture's longer side."""


def virtual_tabletop(draft: Draft) -> Output:
    table = _BrowserTable(draft)
    state = {widget["id"]: widget for widget in table.widgets()}
    state["_meta"] = {"version": _FILE_VERSION, "info": table.info()}
    archive = zipped({"0.json": json.dumps(state).encode()} | table.assets)
    [stem] = file_names([draft.game.slug])
    remarks = ["At virtualtabletop.io, open a room, choose Add game, and upload the .vtt file."]
    return Output([(f"vtt/{stem}.vtt", archive)], remarks=remarks)


class _BrowserTable:
    def __init__(self, draft: Draft) -> None:
        self.assets: dict[str, bytes] = {}
        self._draft = draft
        self._layout = BrowserLayout(draft.game, draft.rendered)
        self._picture = cache(self._new_picture)

    def _new_picture(self, face: Face, component: Component, side: str = "front") -> str:
        """Its address. It is sharp when it is enlarged to be read."""
        inches = max(face.size) / INCH
        dpi = min(max(self._layout.scale * INCH * 3, _FEWEST_PIXELS / inches), _MOST_PIXELS / inches)
        data = _jpeg_of(face, dpi) if component.kind == BOARD else cut_out(face, component.outline(side=side), dpi)
        # The site knows an asset by its CRC, as a signed number, and its length.
        signed_crc = (crc32(data) ^ 2**31) - 2**31
        name = f"assets/{signed_crc}_{len(data)}"
        self.assets[name] = data
        return f"/{name}"

    def info(self) -> dict[str, str]:
        """For the game's tile on the site's shelf, which is searched by the number of players and the mode."""
        game = self._draft.game
        players = _players(game.folder)
        mode = "solo" if players == "1" else "vs"
        info = {"name": game.title, "language": game.language, "players": players, "mode": mode}
        if pictured := of_kind(self._layout.groups, BOARD, CARD) or self._layout.groups:
            info["image"] = self._picture(pictured[0].items[0].front, pictured[0].component)
        return info

    def widgets(self) -> Iterator[Widget]:
        layout = self._layout
        places = layout.places
        for number, spot in enumerate(counted(layout.spots, len(layout.spots), "setting the table")):
            yield from self._widgets_of(spot, f"{layout.stems[spot.group]}-{number}", places[number])
        if layout.plain_die:
            size = {"width": PLAIN_DIE_SIDE, "height": PLAIN_DIE_SIDE}
            yield _widget("die", "dice", _at(places[-1]), size, faces=layout.plain_die, movable=True)
        if layout.hand:
            yield self._hand(layout.hand)

    def _widgets_of(self, spot: Spot, name: str, place: Point) -> Iterator[Widget]:
        component = spot.group.component
        if component.kind == BOARD:
            image = self._picture(spot.item.front, component)
            yield {"id": name} | _at(place) | self._size(component) | {"image": image, "movable": False, "layer": -4}
        elif component.kind == DIE:
            faces = [self._picture(face, component) for face in spot.group.die_faces]
            size = room_for(component, self._layout.scale)._asdict()
            yield _widget(name, "dice", _at(place), size, faces=faces, imageScale=1, movable=True)
        elif component.kind == TOKEN:
            yield from self._stack(name, component, [spot.item], _at(place), {})
        else:
            yield from self._deck(name, spot.group, place)

    def _size(self, component: Component, margin: float = 0) -> Widget:
        width, height = (round(side * self._layout.scale + 2 * margin) for side in component.size)
        return {"width": width, "height": height}

    def _hand(self, area: Rect) -> Widget:
        return _widget(
            "hand",
            "holder",
            {name: round(side) for name, side in area._asdict().items()},
            childrenPerOwner=True,
            stackOffsetX=round(30 * self._layout.scale),
            onEnter={"activeFace": _FACE_UP},
            dropTarget={"type": "card"},
        )

    def _deck(self, name: str, group: Rendered, place: Point) -> Iterator[Widget]:
        x, y = place
        size = self._size(group.component, PADDING)
        holder = f"{name}-draw"
        yield _widget(holder, "holder", _at(place), size, onEnter={"activeFace": _FACE_DOWN})
        beside = _at((x + size["width"] + GAP, y))
        yield _widget(f"{name}-discard", "holder", beside, size, onEnter={"activeFace": _FACE_UP})
        routine = [
            {"func": "RECALL", "holder": holder},
            {"func": "FLIP", "holder": holder, "face": _FACE_DOWN},
            {"func": "SHUFFLE", "holder": holder},
        ]
        under = Rect(x, y + size["height"] + PADDING, 2 * size["width"] + GAP, BUTTON_HEIGHT)._asdict()
        yield _widget(f"{name}-shuffle", "button", under, text=f"↻ {group.component.name}", clickRoutine=routine)
        yield from self._stack(name, group.component, group.items, _at((PADDING, PADDING)), {"parent": holder})

    def _card_type(self, item: Item, component: Component) -> dict[str, str]:
        front = self._picture(item.front, component)
        back = item.back or self._draft.general_backs.get(component)
        return {
            "name": spoken(item.design.name, self._draft.game),
            "front": front,
            "back": self._picture(back, component, "back") if back else front,
        }

    def _stack(
        self, name: str, component: Component, items: Sequence[Item], at: Widget, home: Widget
    ) -> Iterator[Widget]:
        """Cards or tokens, shuffled. `home` names their holder, if they have one."""
        size = self._size(component)
        is_cards = component.kind == CARD
        pictured = counted(items, len(items), f"picturing {component.name}") if is_cards else items
        types = {f"type-{number}": self._card_type(item, component) for number, item in enumerate(pictured)}
        image = {"type": "image", "x": 0, "y": 0} | size | {"color": "transparent"}
        templates = [{"objects": [image | {"dynamicProperties": {"value": side}}]} for side in ("back", "front")]
        defaults = size | {"enlarge": True} if is_cards else size
        yield _widget(name, "deck", at, home, cardDefaults=defaults, cardTypes=types, faceTemplates=templates)

        copies = [kind for kind, item in zip(types, items, strict=True) for _ in range(item.design.count)]
        Random(name).shuffle(copies)
        place = at | home
        if len(copies) > 1:
            yield _widget(f"{name}-pile", "pile", at, size, home)
            place = {"parent": f"{name}-pile"}
        face = _FACE_DOWN if is_cards else _FACE_UP
        for z, kind in enumerate(copies, 1):
            yield _widget(f"{name}-{z}", "card", deck=name, cardType=kind, activeFace=face, z=z) | place


def _widget(name: str, kind: str, *parts: Widget, **properties: object) -> Widget:
    widget: Widget = {"id": name, "type": kind}
    for part in (*parts, properties):
        widget.update(part)
    return widget


def _at(place: Point) -> Widget:
    x, y = place
    return {"x": x, "y": y}


def _jpeg_of(face: Face, dpi: float) -> bytes:
    file = io.BytesIO()
    trimmed(face, dpi).save(file, "JPEG", quality=90, subsampling=0)
    return file.getvalue()


def _players(folder: Path) -> str:
    """Such as 2-4, from the list in a play.py, which is read but never run. With none, any number."""
    with suppress(Problem):
        source = read_text(folder / "play.py", Report())
        if found := re.search(r"^PLAYERS\s*=\s*[\[(]([\d\s,]*\d)[\s,]*[\])]", source, re.MULTILINE):
            numbers = [int(number) for number in re.findall(r"\d{1,3}", found[1])]
            return str(numbers[0]) if len(set(numbers)) == 1 else f"{min(numbers)}-{max(numbers)}"
    return "1+"
