"""The declared settings as a JSON Schema, for editors."""

import json
from typing import Any

from cardgen.game.schema.decks import CARD
from cardgen.game.schema.game import GameSettings
from cardgen.game.schema.settings import Json, Setting, Settings
from cardgen.game.schema.types import any_case, or_blank


def _described(setting: Setting[Any]) -> Json:
    default = {"default": setting.default} if setting.default else {}
    return {"description": setting.description} | or_blank(setting.type.json) | default


def _block(kind: type[Settings], pointer: str) -> Json:
    """Nothing is marked as required, since it may be spelt another way or come from an included file."""
    spellings = {
        any_case(key, *setting.aliases): {"$ref": f"{pointer}/properties/{key}"}
        for key, setting in kind.declared.items()
    }
    return {
        "properties": {key: _described(setting) for key, setting in kind.declared.items()},
        "patternProperties": spellings | {"^([xX][ _-]|<<$)": True},
        "additionalProperties": False,
    }


def game_schema() -> str:
    definitions: Json = {"Card": CARD}

    def linked(part: Any) -> Any:
        """With a reference in place of each class of settings."""
        if isinstance(part, type):
            pointer = f"#/definitions/{part.__name__}"
            definitions[part.__name__] = definitions.get(part.__name__) or linked(_block(part, pointer))
            return {"$ref": pointer}
        if isinstance(part, dict):
            return {key: linked(value) for key, value in part.items()}
        return [linked(value) for value in part] if isinstance(part, list) else part

    header = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A cardgen game", "type": "object"}
    return json.dumps(header | linked(_block(GameSettings, "#")) | {"definitions": definitions}, indent=1) + "\n"
