"""Carries a print record over to this cardgen's digests, so that an upgrade never orders a game reprinted.

The old digests can't be worked out again. So each recorded design is drawn now, from its recorded fields, and that
stands for how it looked. Edits to its fields then show exactly. Any other edit shows against the picture that was
kept of it, if there is one.
"""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from cardgen.base.diagnostics import Origin
from cardgen.game.model import Component, Design
from cardgen.game.values import NO, YES, Entries, Flag, Items, Node, Value
from cardgen.record.entries import LookedLike, entry_of, recorded_fields
from cardgen.record.record import Entry, Record
from cardgen.render.faces import Renderer
from cardgen.render.items import Rendered
from cardgen.render.requests import requests_of
from cardgen.scene.nodes import Face

CANNOT_TELL = (
    "The print record is from an earlier cardgen. Cards are compared by their own fields: whether a template, table,"
    " picture or font has changed since can't be told, until the next `cardgen printed`."
)
BY_PICTURES = (
    "That version is from an earlier cardgen. Cards are compared by their own fields, and with the pictures that were"
    " kept of them, in which a very fine change to a template or to art may not show."
)


def upgraded(
    record: Record, rendered: Sequence[Rendered], renderer: Renderer, looked_like: LookedLike
) -> tuple[Record, list[str]]:
    """With what has to be said of it."""
    faces = _unedited(record, rendered, renderer)
    faces |= redrawn([entry for entry in record.entries if entry not in faces], renderer)
    verdicts: dict[tuple[Face, str], bool | None] = {}

    def look_now(face: Face, digest: str) -> str:
        if (face, digest) not in verdicts:
            verdicts[face, digest] = looked_like(face, digest)
        return digest if verdicts[face, digest] is False else face.digest[:12]

    def carried_over(entry: Entry) -> Entry:
        """A side that can no longer be drawn as it was keeps its old digest, and so counts as changed."""
        front, back = (*faces.get(entry, ()), None, None)[:2]
        return replace(
            entry,
            front=look_now(front, entry.front) if front else entry.front,
            back=look_now(back, entry.back) if back and entry.back else entry.back,
            pictures=entry.look,
        )

    entries = tuple(map(carried_over, record.entries))
    has_pictures = verdicts and None not in verdicts.values()
    return replace(record, entries=entries), [BY_PICTURES if has_pictures else CANNOT_TELL]


def _unedited(record: Record, rendered: Sequence[Rendered], renderer: Renderer) -> dict[Entry, list[Face]]:
    """Today's faces of the recorded designs whose fields are as they were."""
    faces = {}
    for each in rendered:
        recorded = recorded_fields(each.component, renderer)
        current = {entry_of(each.component, item, recorded): item for item in each.items}
        by_fields = {frozenset(entry.fields.items()): entry for entry in current}
        copies: Counter[tuple[str, str]] = Counter()
        for entry in current:
            copies[entry.look] += entry.copies
        for entry in _entries_of(each.component, record.entries):
            same = by_fields.get(frozenset(entry.fields.items()))
            if same and copies[same.look] == entry.copies:
                faces[entry] = [face for face in (current[same].front, current[same].back) if face]
    return faces


def _entries_of(component: Component, entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if (entry.kind, entry.deck) == (component.kind.name, component.key)]


def redrawn(entries: Sequence[Entry], renderer: Renderer) -> dict[Entry, list[Face]]:
    """The front and any back of each that can still be drawn from its recorded fields."""
    faces = {}
    for component in renderer.game.components():
        own = _entries_of(component, entries)
        designs = {entry: Design(_fields(entry, component), entry.copies, component.origin) for entry in own}
        faces.update(_drawn(component, designs, renderer))
    return faces


def _drawn(component: Component, designs: dict[Entry, Design], renderer: Renderer) -> dict[Entry, list[Face]]:
    lost = {key: key for design in designs.values() for key in design.fields if key not in component.labels}
    if lost:
        component = replace(
            component, labels={**component.labels, **lost}, designs=(*component.designs, *designs.values())
        )
    sides = {entry: requests_of(component, design) for entry, design in designs.items()}
    drawn = renderer.draw([request for requests in sides.values() for request in requests])
    return {
        entry: [drawn[request].face for request in requests]
        for entry, requests in sides.items()
        if not any(drawn[request].is_blank for request in requests)
    }


def _fields(entry: Entry, component: Component) -> dict[str, Node]:
    def field(key: str, text: str) -> Node:
        others = [design.fields[key] for design in component.designs if key in design.fields]
        if text[:1] in "[{" and not (others and all(isinstance(other, Value) for other in others)):
            with suppress(ValueError, RecursionError):
                return _node(json.loads(text), component.origin)
        is_flag = text.casefold() in YES | NO and all(isinstance(other, Flag) for other in others)
        return (Flag if is_flag else Value)(text, component.origin)

    return {key: field(key, text) for key, text in entry.fields.items()}


def _node(data: object, origin: Origin) -> Node:
    if isinstance(data, dict):
        entries = Entries(origin)
        entries.update({key: _node(value, origin) for key, value in data.items()})
        return entries
    if isinstance(data, list):
        items = Items(origin)
        items.extend(_node(value, origin) for value in data)
        return items
    return Value(str(data), origin)
