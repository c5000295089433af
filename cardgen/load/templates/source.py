"""A template as it was saved in; the Jinja source that it stands for out. Every line stays where it was."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from markupsafe import escape

from cardgen.base.diagnostics import Problem
from cardgen.load.templates.conditions import FieldTest, read_condition
from cardgen.load.templates.jinja_spans import LINE_TAG, has_jinja, jinja_spans, masked
from cardgen.load.templates.labels import LABEL, read_label
from cardgen.load.templates.tags import Attribute, Tag, tags_of, unescaped

STAMP = "data-at"
"""On each element of a template: its file, its line and its number."""
IS_FILLED = "data-filled"
"""On a text that has Jinja in it, and so holds words that its designer has not seen in place."""
LIVE_STYLE = "data-style"
"""Styles from card data, which win over any that a drawing program wrote."""
IS_SHOWN = "data-shown"
"""On an object with a condition: yes or no."""
READY_LAYOUT = "data-layout"
"""On the root of a template that cardgen wrote for a deck. Columns that the deck has gained since are warned of."""

_LINKS = ("href", "xlink:href")
_TEXTS = ("text", "flowRoot")
_DECLARATION = re.compile(r"\s*(?P<name>[a-z-]+)\s*:(?:&#?\w+;|[^;])*;?")


class TemplateSource(NamedTuple):
    jinja: str
    problems: list[tuple[int, Problem]]
    """Each with its line."""
    comparisons: list[tuple[int, FieldTest]]
    """Those of its conditions, each with its line."""


class _Guard(NamedTuple):
    """Inside an object that a card doesn't show, no Jinja is run: `if: color` has to protect `{{ color|darken }}`."""

    test: str
    end: int


def instructions_of(tag: Tag) -> dict[str, str]:
    """From its label, and from its `data-if` and `data-href`, which are given as `if` and `href`."""
    instructions = dict(read_label(tag.get(LABEL)).instructions) if LABEL in tag.attributes else {}
    for key in ("if", "href"):
        if f"data-{key}" in tag.attributes:
            if key in instructions:
                raise Problem("bad-label", f'this has both a data-{key} and a label with "{key}:"', "remove one")
            instructions[key] = tag.get(f"data-{key}")
    if "href" in instructions and tag.name.rpartition(":")[2] not in ("image", "feImage", "use"):
        hint = "give the label to the picture itself"
        raise Problem("bad-label", f'"href:" does nothing on a <{tag.name}>', hint)
    return instructions


def template_source(text: str, stamp: Callable[[Tag], str] = lambda tag: "") -> TemplateSource:
    writer = _SourceWriter(text)
    for tag in tags_of(text):
        writer.copy_up_to(tag.start)
        writer.start_tag(tag, stamp(tag))
    writer.copy_up_to(len(text))
    return TemplateSource("".join(writer.parts), writer.problems, writer.comparisons)


class _SourceWriter:
    def __init__(self, text: str) -> None:
        self.text = text
        self.parts: list[str] = []
        self.problems: list[tuple[int, Problem]] = []
        self.comparisons: list[tuple[int, FieldTest]] = []
        self._copied_to = 0
        self._guards: list[_Guard] = []

    def write(self, text: str) -> None:
        self.parts.append(_with_jinja_mended(text, self._guards) if "{" in text else text)

    def copy_up_to(self, end: int) -> None:
        while self._guards and self._guards[-1].end <= end:
            self._copy(self._guards[-1].end)
            self._guards.pop()
        self._copy(end)

    def _copy(self, end: int) -> None:
        self.write(self.text[self._copied_to : end])
        self._copied_to = max(end, self._copied_to)

    def start_tag(self, tag: Tag, stamp: str) -> None:
        self._copy(tag.start + len(f"<{tag.name}"))
        self.parts.append(f' {STAMP}="{stamp}"')
        if tag.name in _TEXTS and has_jinja(self.text[tag.content_start : tag.content_end]):
            self.parts.append(f' {IS_FILLED}=""')
        try:
            instructions = instructions_of(tag)
            self._follow(tag, instructions)
        except Problem as problem:
            self.problems.append((tag.line, problem))
            return
        for attribute in sorted(tag.attributes.values(), key=lambda each: each.start):
            typed = _new_value(tag, attribute, instructions)
            if typed is None:
                self._replace(attribute.start, attribute.end, "")
            elif typed != attribute.typed:
                self._replace(attribute.value_start, attribute.end - 1, typed)

    def _replace(self, start: int, end: int, text: str) -> None:
        self._copy(start)
        self.write(text + "\n" * (self.text.count("\n", start, end) - text.count("\n")))
        self._copied_to = end

    def _follow(self, tag: Tag, instructions: dict[str, str]) -> None:
        """Write the attributes that the instructions come to."""
        styles = [f"{key}: {_escaped(value)}" for key, value in instructions.items() if key not in ("if", "href")]
        if "if" in instructions:
            condition = read_condition(instructions["if"])
            self.comparisons += [(tag.line, comparison) for comparison in condition.comparisons]
            self.write(f' {IS_SHOWN}="{{{{ "yes" if {condition.jinja} else "no" }}}}"')
            self._guards.append(_Guard(condition.jinja, tag.end))
        if styles:
            self.write(f' {LIVE_STYLE}="{"; ".join(styles)}"'.replace("\n", " "))
        if "href" in instructions:
            self.write(f' href="{_escaped(instructions["href"])}"'.replace("\n", " "))


def _new_value(tag: Tag, attribute: Attribute, instructions: dict[str, str]) -> str | None:
    """None, for an attribute that is to go."""
    if instructions and attribute.name in (LABEL, "data-if", "data-href"):
        return None
    if attribute.name in _LINKS and "href" in instructions:
        return None
    if attribute.name == "style":
        return _without_bound_styles(attribute.typed, tag)
    if "%7" in attribute.typed:
        # Inkscape saves a picture's `{{ art }}` as a web address.
        return re.sub(r"(?i)%7B%7B.*?%7D%7D", lambda link: unquote(link[0]), attribute.typed)
    return attribute.typed


def _without_bound_styles(style: str, tag: Tag) -> str:
    """Inkscape writes an object's look into its style, which would hide an attribute such as fill="{{ color }}"."""
    bound = {name for name, attribute in tag.attributes.items() if "{{" in attribute.typed}
    kept, done = [], 0
    for declaration in _DECLARATION.finditer(masked(style)) if bound else ():
        if declaration["name"] in bound and "{" not in style[declaration.start() : declaration.end()]:
            kept.append(style[done : declaration.start()])
            done = declaration.end()
    return "".join(kept) + style[done:]


def _pieces(text: str) -> Iterator[tuple[str, str]]:
    """Each stretch of it with its kind, which is blank where it is not Jinja."""
    done = 0
    for span in jinja_spans(text):
        yield "", text[done : span.start]
        yield span.kind, text[span.start : span.end]
        done = span.end
    yield "", text[done:]


def _escaped(value: str) -> str:
    return "".join(piece if kind else str(escape(piece)) for kind, piece in _pieces(value))


def _with_jinja_mended(text: str, guards: Sequence[_Guard]) -> str:
    """Inkscape cuts flowed text into a <tspan> a line, even through Jinja, and escapes the quotes inside it."""
    parts = []
    for kind, piece in _pieces(text):
        if kind in ("", "comment"):
            parts.append(piece)
            continue
        code = unescaped(re.sub(LINE_TAG, "", piece))
        if kind == "expression" and guards:
            test = " and ".join(f"({guard.test})" for guard in guards)
            code = f"{{% if {test} %}}{code}{{% endif %}}"
        parts += code, *re.findall(LINE_TAG, piece)
    return "".join(parts)
