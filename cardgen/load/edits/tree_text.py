"""Plain text, lists and dicts in; YAML or JSON out, as a designer would have typed it."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from cardgen.load.edits.yaml_scalars import scalar

Plain: TypeAlias = "str | Sequence[Plain] | Mapping[str, Plain]"

_JSON_WORD = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?|true|false")
_SHORT = 80


def json_scalar(text: str, old: str = "") -> str:
    """A number or a truth is written as one, unless it replaces a string."""
    if _JSON_WORD.fullmatch(text) and not old.startswith('"'):
        return text
    return json.dumps(text, ensure_ascii=False)


def key_text(key: str, is_json: bool = False) -> str:
    return json.dumps(key, ensure_ascii=False) if is_json else scalar(key, "", 0, True, False)


def inline(value: Plain, is_json: bool = False) -> str:
    if isinstance(value, str):
        return json_scalar(value) if is_json else scalar(value, "", 0, True, False)
    if isinstance(value, Mapping):
        return (
            "{" + ", ".join(f"{key_text(key, is_json)}: {inline(each, is_json)}" for key, each in value.items()) + "}"
        )
    return "[" + ", ".join(inline(each, is_json) for each in value) + "]"


def is_short(value: Plain) -> bool:
    """Whether it reads well on one line."""
    line = inline(value)
    return len(line) <= _SHORT and "\\n" not in line


def after_key(value: Plain, indent: int, prefers_inline: bool = False) -> str:
    """All that follows the colon of a key which is indented so far. Lines end in \\n."""
    if isinstance(value, str):
        return f" {scalar(value, '', indent, False, True)}"
    is_flat_list = not isinstance(value, Mapping) and all(isinstance(each, str) for each in value)
    if not value or ((prefers_inline or is_flat_list) and is_short(value)):
        return f" {inline(value)}"
    return f"\n{' ' * (indent + 2)}{_lines(value, indent + 2)}"


def after_dash(value: Plain, indent: int, prefers_inline: bool = False) -> str:
    """All that follows the dash of a list's item, and the space after that."""
    if isinstance(value, str):
        return scalar(value, "", indent, False, True)
    if not value or not isinstance(value, Mapping) or (prefers_inline and is_short(value)):
        return inline(value)
    return _lines(value, indent + 2)


def _lines(value: Sequence[Plain] | Mapping[str, Plain], indent: int) -> str:
    """The first is not indented, since it may follow a dash."""
    if isinstance(value, Mapping):
        lines = [f"{key_text(key)}:{after_key(each, indent)}" for key, each in value.items()]
    else:
        lines = [f"- {after_dash(each, indent)}" for each in value]
    return f"\n{' ' * indent}".join(lines)
