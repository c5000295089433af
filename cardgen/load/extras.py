"""Reads the entries of `dice:` and `dividers:`."""

from dataclasses import replace

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, did_you_mean
from cardgen.base.geometry import Outline, Rect, rounded
from cardgen.base.units import CARD_SIZES, Size
from cardgen.game.model import Component, Design, Die, DividerSet
from cardgen.game.schema.extras import DieSettings, DividerSettings
from cardgen.game.values import Entries, Value, as_number
from cardgen.load.components import ComponentReader, component_of
from cardgen.load.sources import source_for

_SIDES = 6


def read_die(reader: ComponentReader, key: Value, typed: DieSettings) -> Die:
    size = typed.size
    if size.width != size.height or not 8 <= size.width <= 60 or not 5 <= typed.sticker <= 60:
        message = "a die and its stickers need one length each, up to 60 mm"
        raise Problem("bad-size", message, "such as 20mm", typed.origin_of("size"))
    designs = reader.designs(typed)
    errors = reader.report.count("error")
    if source_for(typed, DieSettings.faces):
        faces = reader.listed(typed, DieSettings.faces, designs)
    else:
        faces = designs.read(Entries(face.origin) if face == "" else face for face in typed.faces)
    sides = sum(face.count for face in faces)
    if sides != _SIDES and reader.report.count("error") == errors:
        message = f'the die "{key}" has {sides} faces, and needs {_SIDES}'
        raise Problem("bad-count", message, "give a face a `count` to repeat it", typed.origin_of("faces"))
    limits.enforce(typed.count, limits.COPIES_OF_ONE, "copies of one design", typed.origin_of("count"))
    faces = [replace(face, count=face.count * typed.count) for face in faces]
    return component_of(Die, key, typed, size, designs, faces, count=typed.count, sticker=typed.sticker)


def read_dividers(reader: ComponentReader, key: Value, typed: DividerSettings) -> DividerSet:
    deck = reader.deck_named(typed.fits) if typed.fits else None
    designs = reader.designs(typed)
    dividers = reader.listed(typed, DividerSettings.items, designs)
    if deck and not dividers:
        dividers = designs.read(_one_for_each_value(deck, typed, key))
    if not dividers:
        hint = "list them under `items:`, or name a deck with `fits:`"
        raise Problem("no-cards", f'there are no dividers in "{key}"', hint)
    body = typed.size or (deck.size if deck else CARD_SIZES["poker"])
    if not 4 <= typed.tab <= 30 or body.width / typed.tabs < 12:
        message = "a tab must be 4 to 30 mm high, and 12 mm wide or more"
        raise Problem("bad-size", message, "choose fewer `tabs`", typed.origin_of("tabs"))
    size = Size(body.width, body.height + typed.tab)
    component = component_of(DividerSet, key, typed, size, designs, dividers)
    places = {design: number % typed.tabs for number, design in enumerate(component.printed)}
    shaped = []
    for design in component.designs:
        place = as_number(design.text("tab") or places.get(design, 0) + 1)
        if not isinstance(place, int) or not 1 <= place <= typed.tabs:
            message = f"a tab's place is a number from 1 to {typed.tabs}"
            raise Problem("wrong-kind", message, origin=design.origin_of("tab"))
        tab = Rect((place - 1) * size.width / typed.tabs, 0, size.width / typed.tabs, typed.tab)
        shaped.append(replace(design, tab=tab, cut=_with_tab(size, tab)))
    return replace(component, designs=tuple(shaped), back=typed.back)


def _one_for_each_value(deck: Component, typed: DividerSettings, key: Value) -> list[Entries]:
    """Each takes its colour from the first card that has its value."""
    field = deck.field_called(typed.by)
    if field not in deck.labels:
        hint = did_you_mean(field, deck.labels, "name a field with `by:`, or list the dividers under `items:`")
        message = f'no card in {deck.title} has a field "{typed.by}"'
        raise Problem("unknown-field", message, hint, typed.origin_of("by"))
    firsts: dict[str, Design] = {}
    for design in deck.printed:
        if design.text(field):
            firsts.setdefault(design.text(field).casefold(), design)
    records = []
    for first in firsts.values():
        looks = {name: first.fields[name] for name in ("type", "color") if name in first.fields}
        records.append(Entries.of({"name": first.fields[field]} | looks, key.origin))
    return records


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
