"""A game's faces in; the entries that a print record would have for them out. They hold words only if those print."""

import json
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.game.columns import printed_fields
from cardgen.game.model import Component
from cardgen.game.values import Node, Value
from cardgen.load.template_names import names_on
from cardgen.record.record import FORMAT, Entry, Record
from cardgen.render.faces import Renderer
from cardgen.render.items import Item, Rendered
from cardgen.scene.nodes import Face

_ALWAYS_RECORDED = ("name", "id", "template", "back")
"""They tell which card it is, and what draws it."""

LookedLike = Callable[[Face, str], bool | None]
"""Whether a face is like the picture that was kept under a digest. None if there is no such picture."""


class Current(NamedTuple):
    """Designs of one deck that look the same count as one."""

    entry: Entry
    items: tuple[Item, ...]


def recorded_fields(deck: Component, renderer: Renderer) -> set[str]:
    printed = printed_fields(deck, names_on(deck, renderer.files))
    return {*_ALWAYS_RECORDED, *printed} - {"count"}


def look_of(front: Face, back: Face | None = None) -> tuple[str, str]:
    return front.digest[:12], back.digest[:12] if back else ""


def _as_text(node: Node) -> str:
    return str.__str__(node) if isinstance(node, Value) else json.dumps(node, ensure_ascii=False)


def entry_of(deck: Component, item: Item, recorded: Collection[str]) -> Entry:
    design = item.design
    fields = {key: _as_text(value) for key, value in design.fields.items() if key in recorded}
    name = design.text("name") or design.text("id") or next(iter(fields.values()), "")[:30]
    front, back = look_of(item.front, item.back)
    return Entry(deck.kind.name, str(deck.key), str(name), design.count, 0, front, back, fields)


def current_entries(decks: Sequence[Rendered], renderer: Renderer) -> list[Current]:
    found: dict[object, Current] = {}
    for deck in decks:
        recorded = recorded_fields(deck.component, renderer)
        for item in deck.items:
            entry = entry_of(deck.component, item, recorded)
            key = entry.kind, entry.deck, entry.look
            if twin := found.get(key):
                entry = replace(twin.entry, copies=twin.entry.copies + entry.copies)
            found[key] = Current(entry, (*twin.items, item) if twin else (item,))
    return list(found.values())


def without_unprinted(record: Record, renderer: Renderer) -> Record:
    """For a record of format 1 or 2, which holds every field."""
    recorded = {(each.kind.name, each.key): recorded_fields(each, renderer) for each in renderer.game.components()}

    def trimmed(entry: Entry) -> Entry:
        wanted = recorded.get((entry.kind, entry.deck), _ALWAYS_RECORDED)
        return replace(entry, fields={key: text for key, text in entry.fields.items() if key in wanted})

    return replace(record, entries=tuple(map(trimmed, record.entries)), format=FORMAT)
