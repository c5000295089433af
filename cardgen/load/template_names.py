"""The names that templates ask for, by which it is known what they can print before any is run."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from cardgen.base.assets import GameFiles, is_finished_art
from cardgen.base.diagnostics import Problem
from cardgen.game.backs import templates_of
from cardgen.game.model import Component
from cardgen.game.values import field_key
from cardgen.load.templates.source import READY_LAYOUT, TemplateSource, template_source

_STRING = r"""(?:"[^"\n]*"|'[^'\n]*')"""
_KEY = re.compile(rf"(?:\[|\.get\(|attribute\s*=|\|\s*(?:selectattr|rejectattr|groupby|attr)\()\s*({_STRING})")
_OTHER_TEMPLATE = re.compile(r"\{%[-+]?\s*(?:include|import|from|extends)\b(.*?)%\}", re.DOTALL)
_NOT_A_FIELD = re.compile(r"\|\s*\w+|\bis\s+(?:not\s+)?\w+|\b(?:face|loop)(?:\.\w+)+|\b\w+\s*(?:=(?!=)|\()")
"""Filters, tests, cardgen's own variables, and the names of arguments and functions."""


@lru_cache(maxsize=128)
def source_of(data: bytes) -> TemplateSource:
    return template_source(data.decode("utf-8", "replace"))


def with_included(templates: Iterable[str], files: GameFiles) -> Iterator[tuple[str, frozenset[str]]]:
    """Each of them that can be read, and then those that it includes. With each come the names that it asks for."""
    unread, seen = list(templates)[::-1], set[str]()
    while unread:
        template = str(unread.pop())
        if template in seen or is_finished_art(template):
            continue
        seen.add(template)
        with suppress(Problem):  # Drawing it will say what is wrong.
            names, others = _read(files.read(files.find((template, (), "template"))))
            unread += reversed(others)
            yield template, names


def names_in(templates: Iterable[str], files: GameFiles) -> set[str]:
    """In these templates and those that they include. cardgen's own variables are given whole, as `face.stats`."""
    return {name for _, names in with_included(templates, files) for name in names}


def is_ready_layout(names: Collection[str]) -> bool:
    """Whether one of the templates that use these names began as a ready layout."""
    return READY_LAYOUT in names


def names_on(deck: Component, files: GameFiles) -> set[str]:
    """In the templates of its fronts and backs."""
    return names_in(templates_of(deck), files)


@lru_cache(maxsize=128)
def _read(data: bytes) -> tuple[frozenset[str], tuple[str, ...]]:
    """A template's names, but for its own variables; and the templates that it includes."""
    source = re.sub(r"(?s)\{#.*?#\}", "", source_of(data).jinja)
    others = [name[1:-1] for tag in _OTHER_TEMPLATE.findall(source) for name in re.findall(_STRING, tag)]
    code = " ; ".join(re.findall(r"(?s)\{[{%](.*?)[}%]\}", source))
    keys = [key[1:-1] for key in _KEY.findall(code)]
    code = re.sub(_STRING, " ", code)
    own = re.findall(r"\w+", " ".join(re.findall(r"\b(?:set|for)\s+([\w, ]+?)\s*(?:=|\bin\b)", code)))
    # In `{% set power = power or 0 %}`, the variable starts as the field of that name.
    reused = re.findall(r"\bset\s+(\w+)\s*=[^;]*?(?<![.|\w])\1\b", code)
    of_face = re.findall(r"\bface\.(?:deck\.)?\w+", code)
    code = _NOT_A_FIELD.sub(" ", code)
    variables = set(re.findall(r"(?<![.\w])\w+", code)).difference(own)
    attributes = re.findall(r"\.(\w+)", code)
    names = map(field_key, (*variables, *reused, *attributes, *keys, *of_face))
    marks = [READY_LAYOUT] if f" {READY_LAYOUT}=" in source else []
    return frozenset([*names, *marks]), tuple(others)
