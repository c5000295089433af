"""A JSON Schema for game.yaml, for editors. Its keys are the very lists that the loader checks a file against."""

import json
from collections.abc import Iterable
from typing import Any

from cardgen.check.game import CHECKS
from cardgen.load import components, expectations, game, grids, layouts, pieces, tracks
from cardgen.model import STANDARD_FIELDS
from cardgen.units import CARD_SIZES, PAPERS

Schema = dict[str, Any]
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
_COUNT: Schema = {"type": ["integer", "null"], "minimum": 0}


def _block(keys: Iterable[str], **known: Schema) -> Schema:
    properties = {key: known.get(key, {}) for key in keys}
    return {
        "type": "object",
        "properties": properties,
        "patternProperties": {"^(x-|<<)": {}},
        "additionalProperties": False,
    }


def _named(each: Schema) -> Schema:
    return {"type": "object", "additionalProperties": each}


def _list(each: Schema) -> Schema:
    return {"type": "array", "items": each}


def _or_any_text(presets: Iterable[str]) -> Schema:
    return {"anyOf": [{"enum": list(presets)}, _TEXT]}


def game_schema() -> str:
    card = {"type": ["object", "string"], "properties": dict.fromkeys(STANDARD_FIELDS, _TEXT) | {"count": _COUNT}}
    cards, size = {"$ref": "#/definitions/cards"}, _or_any_text(CARD_SIZES)
    common = {"name": _TEXT, "size": size, "template": _TEXT, "back": _TEXT, "source": _TEXT, "items": cards}
    deck = _block(
        components.DECK_KEYS, **common, cards=cards, list=_named(_COUNT), costs=_block(expectations.COSTS_KEYS)
    )
    board = _block(
        components.BOARD_KEYS,
        **common,
        count=_COUNT,
        grid=_block(grids.GRID_KEYS),
        track=_block(tracks.TRACK_KEYS),
        slots=_named(_block(layouts.SLOT_KEYS)),
        zones=_named(_block(layouts.ZONE_KEYS)),
    )
    part = _block(dict.fromkeys((*pieces.BOX_KEYS, *pieces.FLAT_KEYS)))
    root = _block(
        game.GAME_KEYS,
        name=_TEXT,
        paper=_or_any_text(PAPERS),
        style=_block(game.STYLE_KEYS),
        cards=cards,
        decks=_named({"anyOf": [deck, cards]}),
        boards=_named(board),
        tokens=_named(_block(components.TOKEN_KEYS, **common, shape={"enum": list(components.SHAPES)})),
        pieces=_named(_block(pieces.PIECE_KEYS, count=_COUNT, parts=_named(part))),
        checks=_list({"anyOf": [_block((kind, *keys)) | {"required": [kind]} for kind, (_, keys) in CHECKS.items()]}),
        accept=_list(_block(expectations.ACCEPT_KEYS) | {"required": list(expectations.ACCEPT_KEYS)}),
    )
    header = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A cardgen game"}
    return json.dumps(header | root | {"definitions": {"cards": _list(card)}}, indent=1) + "\n"
