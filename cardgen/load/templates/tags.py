"""A template's text in; its elements out, each with its place. Jinja may stand anywhere, so this is no XML parser."""

import html
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.load.templates.jinja_spans import masked

# https://www.w3.org/TR/xml/#sec-starttags
_NAME = r"[A-Za-z_][\w:.-]*+"
_MARKUP = re.compile(
    r"<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:\]\]>|\Z)"
    rf"|</(?P<closing>{_NAME})\s*>"
    rf"""|<(?P<opening>{_NAME})(?=[\s/>])(?:(?:[^<>"']++|"[^"<]*+"|'[^'<]*+')*+>)?""",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(rf"""\s(?P<name>{_NAME})\s*=\s*(?P<quoted>"[^"]*"|'[^']*')""")


class Attribute(NamedTuple):
    """Its places are indexes into the text. It runs from its name's first letter to just past its closing quote."""

    name: str
    typed: str
    """What stands between its quotes."""
    start: int
    value_start: int
    end: int

    @property
    def value(self) -> str:
        return unescaped(self.typed)


@dataclass(eq=False)
class Tag:
    """An element. Its places are indexes into the text."""

    number: int
    """How many start tags come before it in the file."""
    name: str
    line: int
    start: int
    content_start: int
    """Just past its start tag."""
    content_end: int
    """Where its end tag starts. If it has none, this and `end` are the same as `content_start`."""
    end: int
    attributes: dict[str, Attribute]
    parent: "Tag | None" = field(repr=False)
    children: list["Tag"] = field(default_factory=list, repr=False)

    def get(self, name: str, default: str = "") -> str:
        return self.attributes[name].value if name in self.attributes else default


def unescaped(typed: str) -> str:
    """Only a whole entity counts. HTML would also read the `&copy` in a web address as one."""
    return re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), typed)


def tags_of(text: str) -> list[Tag]:
    """In the order of the file, so that a tag's number is its index."""
    plain = masked(text)
    tags: list[Tag] = []
    opened: list[Tag] = []
    line, counted_to = 1, 0
    for markup in _MARKUP.finditer(plain):
        if markup["closing"]:
            _close(opened, markup)
        elif markup["opening"]:
            line += text.count("\n", counted_to, markup.start())
            counted_to, end = markup.span()
            parent = opened[-1] if opened else None
            attributes = _attributes(text, plain, markup)
            tag = Tag(len(tags), markup["opening"], line, markup.start(), end, end, end, attributes, parent)
            tags.append(tag)
            if parent:
                parent.children.append(tag)
            if not markup[0].endswith("/>"):
                opened.append(tag)
    return tags


def _attributes(text: str, plain: str, start_tag: re.Match[str]) -> dict[str, Attribute]:
    attributes = {}
    for found in _ATTRIBUTE.finditer(plain, *start_tag.span()):
        value_start = found.start("quoted") + 1
        typed = text[value_start : found.end() - 1]
        attributes[found["name"]] = Attribute(found["name"], typed, found.start("name"), value_start, found.end())
    return attributes


def _close(opened: list[Tag], end_tag: re.Match[str]) -> None:
    """Each branch of an `{% if %}` may open an element that only one end tag closes, so a few are passed over."""
    for depth in reversed(range(max(0, len(opened) - 20), len(opened))):
        if opened[depth].name == end_tag["closing"]:
            opened[depth].content_end, opened[depth].end = end_tag.span()
            del opened[depth:]
            return
