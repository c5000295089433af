"""Reads the entries of `dice:` and `dividers:`."""

from dataclasses import replace

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, did_you_mean
from cardgen.base.geometry import Outline, Rect, rounded
from cardgen.base.units import CARD_SIZES, Size
from cardgen.game.model import DIE, DIVIDER, Component, Design
from cardgen.game.schema.extras import DieSettings, DividerSettings
from cardgen.game.values import Entries, Node, Value, as_number
from cardgen.load.components import ComponentReader, component_of


def read_die(reader: ComponentReader, key: Value, typed: DieSettings) -> Component:
    size, designs = typed.size, reader.designs(typed)
    if size.width != size.height or not 8 <= size.width <= 60 or not 5 <= typed.sticker <= 60:
        raise Problem(
            "bad-size",
            "a die and its stickers need one length each, up to 60 mm",
            "such as 20mm",
            typed.origin_of("size"),
        )
    faces = designs.read(Entries(face.origin) if face == "" else face for face in typed.faces)
    if (sides := sum(face.count for face in faces)) != 6:
        raise Problem(
            "bad-count",
            f'the die "{key}" has {sides} faces, and needs 6',
            "give a face a `count` to repeat it",
            typed.origin_of("faces"),
        )
    limits.enforce(typed.count, limits.COPIES_OF_ONE, "copies of one design", typed.origin_of("count"))
    faces = [replace(face, count=face.count * typed.count) for face in faces]
    return replace(component_of(DIE, key, typed, size, designs, faces), sticker=typed.sticker)


def read_dividers(reader: ComponentReader, key: Value, typed: DividerSettings) -> Component:
    deck, designs = reader.deck_named(fits) if (fits := typed.fits) else None, reader.designs(typed)
    body, records = typed.size or (deck.size if deck else CARD_SIZES["poker"]), list[Node](typed.items)
    if not records and deck:
        if (field := deck.field_called(typed.by)) not in deck.labels:
            hint = did_you_mean(field, deck.labels, "name a field with `by:`, or list the dividers under `items:`")
            raise Problem(
                "unknown-field", f'no card in {deck.title} has a field "{typed.by}"', hint, typed.origin_of("by")
            )
        firsts: dict[str, Design] = {}
        for first in (d for d in deck.printed if d.text(field) and firsts.setdefault(d.text(field).casefold(), d) is d):
            records.append(record := Entries(key.origin))
            record.update(
                name=first.fields[field],
                **{name: first.fields[name] for name in ("type", "color") if name in first.fields},
            )
    if not records:
        raise Problem(
            "no-cards", f'there are no dividers in "{key}"', "list them under `items:`, or name a deck with `fits:`"
        )
    if not 4 <= typed.tab <= 30 or body.width / typed.tabs < 12:
        raise Problem(
            "bad-size",
            "a tab must be 4 to 30 mm high, and 12 mm wide or more",
            "choose fewer `tabs`",
            typed.origin_of("tabs"),
        )
    size = Size(body.width, body.height + typed.tab)
    component = component_of(DIVIDER, key, typed, size, designs, designs.read(records))
    places = {design: number % typed.tabs for number, design in enumerate(component.printed)}
    shaped = []
    for design in component.designs:
        place = as_number(design.text("tab") or places.get(design, 0) + 1)
        if not isinstance(place, int) or not 1 <= place <= typed.tabs:
            raise Problem(
                "wrong-kind", f"a tab's place is a number from 1 to {typed.tabs}", origin=design.origin_of("tab")
            )
        tab = Rect((place - 1) * size.width / typed.tabs, 0, size.width / typed.tabs, typed.tab)
        shaped.append(replace(design, tab=tab, cut=_with_tab(size, tab)))
    return replace(component, designs=tuple(shaped), back=typed.back)


def _with_tab(size: Size, tab: Rect) -> Outline:
    start, top, corner, *_, other = rounded(tab, 2)[:-1]
    body = [
        (tab.right, tab.bottom),
        (size.width, tab.bottom),
        size,
        (0, size.height),
        (0, tab.bottom),
        (tab.x, tab.bottom),
        (tab.x, 2),
    ]
    return (start, top, corner, *(("L", ((x, y),)) for x, y in body), other, ("Z", ()))
