"""An object's Inkscape label in; its name and its instructions out, as in `Title bar; fill: {{ color }}; if: cost`."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from cardgen.base.diagnostics import Problem, did_you_mean
from cardgen.load.templates.jinja_spans import has_jinja, masked

LABEL = "inkscape:label"

_OWN_SETTINGS = """
    if href hyphens data-if data-href data-stack data-row data-gap data-role data-repeat data-valign data-min-size
    data-max-size data-same-size data-crop data-inset data-wrap data-pile
""".split()
"""These are instructions whatever follows them."""
_PROPERTIES = """
    fill fill-opacity fill-rule stroke stroke-opacity stroke-width stroke-linecap stroke-linejoin stroke-miterlimit
    stroke-dasharray stroke-dashoffset paint-order color opacity display visibility stop-color stop-opacity flood-color
    flood-opacity lighting-color filter clip-path clip-rule mask mix-blend-mode isolation marker marker-start
    marker-mid marker-end image-rendering vector-effect overflow transform transform-origin x y dx dy width height r rx
    ry cx cy x1 y1 x2 y2 d points offset rotate font font-family font-size font-weight font-style font-stretch
    font-variant font-variant-caps font-variant-ligatures font-variant-numeric font-feature-settings font-kerning
    letter-spacing word-spacing line-height white-space text-wrap text-shadow text-anchor text-align text-transform
    text-decoration text-decoration-line text-orientation dominant-baseline alignment-baseline baseline-shift
    writing-mode direction shape-inside shape-subtract shape-padding shape-margin inline-size
""".split()
"""These are instructions where Jinja gives their value, since `mask: old` may be only a name."""
_KNOWN = (*_OWN_SETTINGS, *_PROPERTIES)
_PART = re.compile(r"""(?:[^;"]|"[^"]*"|")+""")
_SETTING = re.compile(r"(?s)(?P<key>[A-Za-z-][\w -]*?)\s*:\s*(?P<value>.*)")
_MEANT_AS_CONDITION = re.compile(r"(?i)(?:(?:show|only|hide)[ -])?(?:if|when|unless)\b(?:\s*:|.*[=<>])|if \w+$")
_MEANT_AS_BINDING = re.compile(r"(?i)(?:fill|stroke|opacity|href)(?:\s*[:=]\s*\{|\s+\{\{)")


class ObjectLabel(NamedTuple):
    name: str
    instructions: Mapping[str, str]
    """By their keys: `if`, `href`, a style such as `fill`, or a setting such as `data-gap`."""

    def __str__(self) -> str:
        parts = [self.name, *(f"{key}: {value}" for key, value in self.instructions.items())]
        return "; ".join(part for part in parts if part)


@lru_cache(maxsize=1024)
def read_label(typed: str) -> ObjectLabel:
    """A part that looks like an instruction and isn't one is an error, or the card would print without it."""
    parts = list(_parts(typed))
    has_instructions = any(_is_instruction(part) for part in parts)
    names, instructions = [], {}
    for part in parts:
        key, value = _setting(part)
        if _is_instruction(part) or (has_instructions and key in _PROPERTIES):
            key = key.removeprefix("data-") if key in ("data-if", "data-href") else key
            if key in instructions:
                raise _misread(part, f'it has "{key}" twice', "join two conditions with `and`, or leave one out")
            instructions[key] = value
        else:
            _check_name(part)
            names.append(part)
    return ObjectLabel("; ".join(names), instructions)


def _parts(typed: str) -> Iterator[str]:
    for found in _PART.finditer(masked(typed)):
        if part := typed[found.start() : found.end()].strip():
            yield part


def _setting(part: str) -> tuple[str, str]:
    """Its key and its value, which are blank if it has no colon."""
    found = _SETTING.fullmatch(part)
    return (found["key"].casefold(), found["value"]) if found else ("", "")


def _is_instruction(part: str) -> bool:
    key, value = _setting(part)
    return key in _OWN_SETTINGS or (has_jinja(value) and (key in _PROPERTIES or key.startswith("--")))


def _check_name(part: str) -> None:
    key, value = _setting(part)
    suggestion = did_you_mean(key, _KNOWN)
    if _MEANT_AS_CONDITION.match(part) or re.search(r"[=<>]", masked(value)):
        raise _misread(part, "it looks like a condition", "write it like `if: rarity = rare`")
    if _MEANT_AS_BINDING.match(part):
        raise _misread(part, "it needs a colon and two pairs of braces", "write it like `fill: {{ color }}`")
    if key.startswith("data-") or (has_jinja(value) and (suggestion or part[0].islower())):
        hint = suggestion or "a label can set `if`, `href`, or a style such as `fill`"
        raise _misread(part, f'nothing is called "{key}"', hint)


def _misread(part: str, reason: str, hint: str) -> Problem:
    return Problem("bad-label", f'the label "{part[:80]}" is not understood: {reason}', hint)
