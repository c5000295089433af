"""A game for VirtualTabletop.io, laid out and ready to play."""

import bisect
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
from cardgen.base.reading import read_text
from cardgen.base.units import INCH, Size
from cardgen.base.writing import file_names, zipped
from cardgen.build import Draft
from cardgen.export.output import Output
from cardgen.export.report import spoken
from cardgen.export.table_pictures import cut_out, trimmed
from cardgen.game.model import BOARD, CARD, DIE, TOKEN, Component
from cardgen.render.items import Item, Rendered, of_kind
from cardgen.scene.nodes import Face

Widget = dict[str, Any]
_TABLE, _GAP, _BUTTON, _PADDING = Size(1600, 1000), 12, 30, 4
_SCALES = [2.4 * 0.97**step for step in range(110)]
"""The table's units to a millimetre. All things share one, so that tokens fit their squares."""
_LARGEST_JSON = 20 << 20
_PLAIN_DIE = 46


class _Table:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.assets = draft, dict[str, bytes]()
        self.picture = cache(self._picture)
        self.groups = [each for kind in (BOARD, CARD, TOKEN, DIE) for each in of_kind(draft.rendered, kind)]
        self.stems = dict(zip(self.groups, file_names(each.component.key for each in self.groups), strict=True))
        self.things = [(group, item, n) for group in self.groups for item, n in self._things(group)]
        tracks = (board.layout.track for board in draft.game.boards if board.layout and board.layout.track)
        self.rolls = [list(track.die) for track in tracks if len(set(track.die.values())) == 1][:1]
        self.hand_depth = max((each.component.size.height for each in of_kind(draft.rendered, CARD)), default=0)
        fitting = bisect.bisect_left(_SCALES, True, key=lambda scale: self._places(scale) is not None)
        if fitting == len(_SCALES):
            raise Problem("too-large", "there is too much in the game to lay out on one table")
        self.scale = _SCALES[fitting]

    def _things(self, group: Rendered) -> Iterator[tuple[Item, int]]:
        """Whatever takes a place of its own: a board, a deck, a heap of like tokens, or a die."""
        kind, first = group.component.kind, group.items[0]
        if kind in (BOARD, TOKEN):
            yield from ((item, n) for item in group.items for n in range(item.design.count if kind == BOARD else 1))
        else:
            yield from ((first, n) for n in range(group.component.things if kind == DIE else 1))

    def _room(self, component: Component, scale: float) -> Size:
        width, height = (side * scale for side in component.size)
        if component.kind == CARD:
            return Size(2 * (width + 2 * _PADDING) + _GAP, height + 2 * _PADDING + _BUTTON + 4)
        return Size(*(max(side, _PLAIN_DIE * (component.kind == DIE)) for side in (width, height)))

    def _hand(self, scale: float) -> Rect:
        depth = self.hand_depth and self.hand_depth * scale + 2 * _PADDING
        return Rect(_GAP, _TABLE.height - _GAP - depth, _TABLE.width - 2 * _GAP, depth)

    def _places(self, scale: float) -> list[Point] | None:
        """Largest first, each in the highest free corner that takes it. None, if they don't all fit."""
        sizes = [
            *(self._room(group.component, scale) for group, *_ in self.things),
            *[Size(_PLAIN_DIE, _PLAIN_DIE)] * len(self.rolls),
        ]
        free, places = [Rect(_GAP, _GAP, _TABLE.width - _GAP, self._hand(scale).y - _GAP)], {}
        for index in sorted(range(len(sizes)), key=lambda n: -sizes[n].height):
            width, height = (side + _GAP for side in sizes[index])
            room = min(
                (each for each in free if each.width >= width and each.height >= height),
                key=lambda each: each[:2],
                default=None,
            )
            if room is None:
                return None
            free.remove(room)
            free += (
                Rect(room.x, room.y + height, width, room.height - height),
                Rect(room.x + width, room.y, room.width - width, room.height),
            )
            places[index] = round(room.x), round(room.y)
        return [places[index] for index in range(len(sizes))]

    def _picture(self, face: Face, component: Component, side: str = "front") -> str:
        """Sharp when it is enlarged to be read."""
        dpi = min(max(self.scale * INCH * 3, 400 / max(face.size) * INCH), 3000 / max(face.size) * INCH)
        if component.kind == BOARD:
            trimmed(face, dpi).save(file := io.BytesIO(), "JPEG", quality=90, subsampling=0)
        data = file.getvalue() if component.kind == BOARD else cut_out(face, component.outline(side=side), dpi)
        self.assets[name := f"assets/{(crc32(data) ^ 2**31) - 2**31}_{len(data)}"] = data
        return f"/{name}"

    def info(self) -> dict[str, str]:
        """For the game's tile on the site's shelf, which is searched by the number of players and the mode."""
        game, players = self.draft.game, _players(self.draft.game.folder)
        info = {"name": game.name, "language": game.language, "players": players}
        info["mode"] = "solo" if players == "1" else "vs"
        for group in (of_kind(self.groups, BOARD, CARD) or self.groups)[:1]:
            info["image"] = self.picture(group.items[0].front, group.component)
        return info

    def _size(self, component: Component, more: float = 0) -> Widget:
        return {name: round(side * self.scale + more) for name, side in component.size._asdict().items()}

    def widgets(self) -> Iterator[Widget]:
        places = self._places(self.scale) or []
        for number, ((group, item, _), (x, y)) in enumerate(zip(self.things, places, strict=False)):
            component, name, at = group.component, f"{self.stems[group]}-{number}", {"x": x, "y": y}
            if component.kind == BOARD:
                yield {
                    "id": name,
                    **at,
                    **self._size(component),
                    "image": self.picture(item.front, component),
                    "movable": False,
                    "layer": -4,
                }
            elif component.kind == DIE:
                dice = component.things
                faces = [
                    self.picture(each.front, component)
                    for each in group.items
                    for _ in range(each.design.count // dice)
                ]
                yield {
                    "id": name,
                    "type": "dice",
                    **at,
                    **self._room(component, self.scale)._asdict(),
                    "faces": faces,
                    "imageScale": 1,
                    "movable": True,
                }
            elif component.kind == TOKEN:
                yield from self._stack(name, component, [item], at, {})
            else:
                yield from self._deck(name, group, x, y)
        for rolls, (x, y) in zip(self.rolls, places[len(self.things) :], strict=True):
            yield {
                "id": "die",
                "type": "dice",
                "x": x,
                "y": y,
                "width": _PLAIN_DIE,
                "height": _PLAIN_DIE,
                "faces": rolls,
                "movable": True,
            }
        if self.hand_depth:
            hand = {name: round(side) for name, side in self._hand(self.scale)._asdict().items()}
            yield {
                "id": "hand",
                "type": "holder",
                **hand,
                "childrenPerOwner": True,
                "stackOffsetX": round(30 * self.scale),
            } | {"onEnter": {"activeFace": 1}, "dropTarget": {"type": "card"}}

    def _deck(self, name: str, group: Rendered, x: float, y: float) -> Iterator[Widget]:
        size, holder = self._size(group.component, 2 * _PADDING), f"{name}-draw"
        yield {"id": holder, "type": "holder", "x": x, "y": y, **size, "onEnter": {"activeFace": 0}}
        yield {
            "id": f"{name}-discard",
            "type": "holder",
            "x": x + size["width"] + _GAP,
            "y": y,
            **size,
            "onEnter": {"activeFace": 1},
        }
        routine = [
            {"func": "RECALL", "holder": holder},
            {"func": "FLIP", "holder": holder, "face": 0},
            {"func": "SHUFFLE", "holder": holder},
        ]
        place = {"x": x, "y": y + size["height"] + 4, "width": 2 * size["width"] + _GAP, "height": _BUTTON}
        yield {
            "id": f"{name}-shuffle",
            "type": "button",
            **place,
            "text": f"↻ {group.component.name}",
            "clickRoutine": routine,
        }
        yield from self._stack(name, group.component, group.items, {"x": _PADDING, "y": _PADDING}, {"parent": holder})

    def _stack(
        self, name: str, component: Component, items: Sequence[Item], at: Widget, home: Widget
    ) -> Iterator[Widget]:
        size, plain, is_cards = self._size(component), self.draft.general_backs.get(component), component.kind == CARD
        types = {
            f"type-{number}": {
                "name": spoken(item.design.name, self.draft.game),
                "front": self.picture(item.front, component),
            }
            | {
                "back": self.picture(back, component, "back")
                if (back := item.back or plain)
                else self.picture(item.front, component)
            }
            for number, item in enumerate(items)
        }
        image = {"type": "image", "x": 0, "y": 0, **size, "color": "transparent"}
        templates = [{"objects": [image | {"dynamicProperties": {"value": side}}]} for side in ("back", "front")]
        defaults = size | ({"enlarge": True} if is_cards else {})
        yield {
            "id": name,
            "type": "deck",
            **at,
            **home,
            "cardDefaults": defaults,
            "cardTypes": types,
            "faceTemplates": templates,
        }
        copies = [kind for kind, item in zip(types, items, strict=True) for _ in range(item.design.count)]
        Random(name).shuffle(copies)
        if len(copies) > 1:
            yield {"id": f"{name}-pile", "type": "pile", **at, **size, **home}
        place = {"parent": f"{name}-pile"} if len(copies) > 1 else at | home
        for z, kind in enumerate(copies, 1):
            yield {
                "id": f"{name}-{z}",
                "type": "card",
                "deck": name,
                "cardType": kind,
                "activeFace": int(not is_cards),
                "z": z,
                **place,
            }


def _players(folder: Path) -> str:
    """Such as 2-4, from the list in a play.py, which is read but never run. With none, any number."""
    with suppress(Problem):
        source = read_text(folder / "play.py", Report())
        if found := re.search(r"^PLAYERS\s*=\s*[\[(]([\d\s,]*\d)[\s,]*[\])]", source, re.MULTILINE):
            numbers = [int(number) for number in re.findall(r"\d{1,3}", found[1])]
            return str(numbers[0]) if len(set(numbers)) == 1 else f"{min(numbers)}-{max(numbers)}"
    return "1+"


def virtual_tabletop(draft: Draft) -> Output:
    table = _Table(draft)
    state = {widget["id"]: widget for widget in table.widgets()}
    state["_meta"] = {"version": 5, "info": table.info()}
    if len(data := json.dumps(state).encode()) >= _LARGEST_JSON:
        raise Problem("too-large", "the game has more copies than VirtualTabletop.io can load")
    files = [(f"vtt/{file_names([draft.game.slug])[0]}.vtt", zipped({"0.json": data, **table.assets}))]
    return Output(files, remarks=["At virtualtabletop.io, open a room, choose Add game, and upload the .vtt file."])
