"""The settings of boards."""

import re
from collections.abc import Sequence

from cardgen.base.diagnostics import Problem
from cardgen.game.schema import types
from cardgen.game.schema.decks import ComponentSettings, cards, or_source
from cardgen.game.schema.settings import Form, Settings, Type, block, optional, required, setting
from cardgen.game.schema.types import described_as, named, one, several
from cardgen.game.values import Items, Node


@described_as(
    {"type": ["integer", "string", "array"], "items": types.positive.json, "examples": ["d6", "2d6"]}, Form("text")
)
def _dice(node: Node) -> Sequence[Sequence[int]]:
    """The faces of each die."""
    if isinstance(node, Items) and node:
        return [[types.positive(face) for face in node]]
    if not (match := re.fullmatch(r"(?:([1-9]?)d)?([1-9][0-9]?|100)", types.text(node).casefold())):
        raise Problem("wrong-kind", f'"{node}" is not a die', "write it like d6, 2d6 or [1, 1, 2, 3]")
    return [range(1, int(match[2]) + 1)] * int(match[1] or 1)


_SQUARES = types.listed(types.kind_and_fields)
_squares = or_source(Type(types.items.read, _SQUARES.json, _SQUARES.form))
_map = Type(types.anything.read, types.texts.json, Form("map"))
_places = or_source(named(types.anything.asked_as(Form("fields", short_for="at")), "words"))
_routes = or_source(types.items.asked_as(Form("list", each=Form("fields", short_for="between"))))

_HEXES = dict.fromkeys(("hexagon", "pointy", "pointy hex", "hex pointy"), "hex")
_HEXES |= dict.fromkeys(("flat", "hex flat", "flat-hex"), "flat hex")


class GridSettings(Settings):
    shape = setting(
        types.choice("square", "hex", "flat hex", also=_HEXES), "That of its cells. A hex has a point on top.", "square"
    )
    cell = required(types.size, "The size of one cell. For a hex, its width across the flats.")
    radius = optional(types.positive, "For hexes, in place of `map`: the rings round a middle cell.")
    labels = setting(types.flag, "Whether the general board shows its coordinates.", "yes")
    margin = setting(types.length, "The border round the grid, when the board has no size.", "10mm")
    at = optional(types.point, "The grid's top left corner. Without it, the grid is centred.")
    map = optional(_map, "The grid drawn in characters, a row to a line.")
    legend = setting(named(types.kind_and_fields), "For each symbol of the map, its kind or any fields.", {})
    zones = setting(named(types.texts), "Named cells and ranges, such as A1:D1.", {})


class TrackSettings(Settings):
    path = required(types.text, "SVG path data for the track's centre line, in millimetres.")
    width = required(types.length, "The track's width.")
    min_length = optional(types.length, "The least length of a square. Without it, 60% of the width.")
    squares = required(_squares, "The squares in order: each a kind, or any fields with a `count`.")
    die = setting(_dice, "What is rolled to move: like d6 or 2d6, or a list of faces.", "d6")


class ZoneSettings(Settings):
    at = required(types.point, "Its top left corner.")
    size = required(types.size, "Its size.")


class SlotSettings(Settings):
    at = required(types.point, "The first slot's top left corner.")
    size = optional(types.size, "The size of one slot.")
    fits = optional(one("deck"), "In place of `size`: the deck or token set that a slot holds.")
    turned = setting(types.flag, "Whether the slots lie on their sides.", "no")
    count = optional(types.positive, "How many slots. Without it, one for each label.")
    columns = optional(types.positive, "How many to a row. Without it, all in one row.")
    gap = setting(types.length, "The gap between slots.", "3mm")
    labels = setting(several("words"), "A label for each slot.", [])


class NetworkSettings(Settings):
    places = required(_places, "By name: each a position, or any fields with `at`.")
    routes = setting(_routes, "Each a pair of places, or any fields with `between` and a `length`.", [])
    place_size = setting(types.length, "The width of a place that has no `size`.", "10mm")
    route_width = setting(types.length, "The width of a route.", "4mm")


class PadSettings(Settings):
    rows = required(several("words"), "The labels of its rows, or how many there are.")
    columns = setting(several("words"), "The labels of its columns, or how many there are.", "4")


class BoardSettings(ComponentSettings):
    count = optional(Type(types.text.read, types.whole.json, types.whole.form), "Copies of the board.")
    items = optional(cards, "In place of `count`: several boards with one layout, listed like cards.")
    grid = optional(block(GridSettings), "A grid of cells.")
    track = optional(block(TrackSettings), "Squares along a path.")
    network = optional(block(NetworkSettings), "Named places, and the routes between them.")
    pad = optional(block(PadSettings), "A table to write scores in.")
    slots = setting(named(block(SlotSettings)), "Groups of places for cards and tokens, by name.", {})
    zones = setting(named(block(ZoneSettings)), "Rectangles for the template to use, by name.", {})
