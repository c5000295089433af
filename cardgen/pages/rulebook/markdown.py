"""Markdown in; Blocks out. Values from the game travel through it as placeholders, so that they stay text."""

import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, cast
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from cardgen.base.diagnostics import Origin
from cardgen.game.values import origin_of
from cardgen.jinja.tracing import MARK, unmarked
from cardgen.pages.rulebook.blocks import (
    Block,
    Callout,
    Contents,
    Divider,
    Figure,
    Heading,
    Listed,
    Prose,
    Table,
    Words,
)
from cardgen.text.markup import Fragment
from cardgen.text.placing import Align

_PLACEHOLDER = re.compile("\U000f0000([0-9]+)\U000f0001")
# Markdown takes stars between a letter and a bracket for text, and Chinese and Japanese have no spaces to put there.
_GLUE, _IDEOGRAPH, _SIGN = "\U000f0009", r"[^\W\x00-\u2e7f]", r"[^\w\s*\\]"
_OPENS_AT_SIGN, _CLOSES_AT_SIGN = rf"(?<={_IDEOGRAPH})\*+(?={_SIGN})", rf"(?<={_SIGN})\*+(?={_IDEOGRAPH})"
_HOUSE_RULE = re.compile(r"(?i)\s*house rule\b[\s.:]*")


def anchor(heading: str) -> str:
    """As GitHub names a heading."""
    return re.sub(r"[^\w -]", "", heading.strip().casefold()).replace(" ", "-")


class MarkdownReader:
    def __init__(
        self,
        read_text: Callable[[str, Origin], list[Fragment]],
        read_image: Callable[[str, Origin], Figure | None],
        stamped: Callable[[str], Origin | None],
    ) -> None:
        self.read_text, self.read_image, self.stamped = read_text, read_image, stamped
        self.overfull_rows: list[Origin] = []
        """Table rows with more cells than their header, which Markdown would drop."""
        self._lines: list[str] = []
        self._origins: list[Origin] = []
        self._line = 0
        self._held: list[str | Figure | Contents] = []
        self.headings: set[str] = set()
        self.links: list[tuple[str, Origin]] = []
        """Those to a heading."""

    def hold(self, value: str | Figure | Contents) -> Markup:
        self._held.append(value)
        placeholder = f"\U000f0000{len(self._held) - 1}\U000f0001"
        return Markup(f"\n\n{placeholder}\n\n" if not isinstance(value, str) else placeholder)

    def read(self, marked: str, origin: Origin) -> tuple[Block, ...]:
        """`marked` has stamps that say which line of a file each part came from."""
        parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("code")
        self._lines, self._origins = [], []
        for line in re.sub(r"(?s)<!--.*?-->", "", marked).split("\n"):
            origin = next(filter(None, map(self.stamped, reversed(MARK.findall(line)))), origin)
            self._origins.append(origin)
            line = re.sub(_CLOSES_AT_SIGN, rf"{_GLUE}\g<0>", re.sub(_OPENS_AT_SIGN, rf"\g<0>{_GLUE}", unmarked(line)))
            # Markdown wants angle brackets round a file name with spaces in it, which nobody types.
            self._lines.append(re.sub(r"(?i)(!\[[^\]]*\]\()([^<>()]+\.\w{3,4})\)", r"\1<\2>)", line))
        return self._blocks(SyntaxTreeNode(parser.parse("\n".join(self._lines))))

    @property
    def _origin(self) -> Origin:
        return self._origins[min(self._line, len(self._origins) - 1)]

    def _go_to(self, node: SyntaxTreeNode) -> None:
        self._line = node.map[0] if node.map else self._line if node.parent is None else (node.parent.map or [0])[0]

    def _blocks(self, parent: SyntaxTreeNode) -> tuple[Block, ...]:
        return tuple(block for node in parent.children for block in self._block(node))

    def _block(self, node: SyntaxTreeNode) -> Iterator[Block]:
        match node.type:
            case "heading":
                yield Heading(int(node.tag[1]), words := self.words(node), self._new_name(words))
            case "paragraph":
                figures = list(self._figures(node))
                if any(fragment.text.strip() for fragment in self.words(node)):
                    yield Prose(self.words(node))
                yield from figures
            case "bullet_list" | "ordered_list":
                first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                yield Listed(tuple(self._blocks(entry) for entry in node.children), first)
            case "blockquote":
                yield _callout(self._blocks(node))
            case "table":
                rows = [row for section in node.children for row in section.children]
                for number in (row.map[0] for row in rows if row.map):
                    line = self._lines[number].strip(" >")
                    if any(map(str.strip, re.split(r"(?<!\\)\|", line.removeprefix("|"))[len(rows[0].children) :])):
                        self.overfull_rows.append(self._origins[number])
                aligns = (str(cell.attrs.get("style", "left")).removeprefix("text-align:") for cell in rows[0].children)
                cells = tuple(tuple(self.words(cell) for cell in row.children) for row in rows)
                yield Table(cells, cast(tuple[Align, ...], tuple(aligns)))
            case "hr":
                yield Divider()
            case _:
                yield Callout((Prose((Fragment(self._plain(node.content)),)),), is_house_rule=False)

    def _new_name(self, words: Words) -> str:
        stem = anchor("".join(each.text for each in words if not each.icon))
        names = (f"{stem}-{n}" if n else stem for n in itertools.count())
        self.headings.add(name := next(name for name in names if name not in self.headings))
        return name

    def _figures(self, paragraph: SyntaxTreeNode) -> Iterator[Figure | Contents]:
        self._go_to(paragraph)
        for node in paragraph.walk():
            self._line += node.type in ("softbreak", "hardbreak")
            if node.type == "image" and (
                figure := self.read_image(self._plain(unquote(str(node.attrs["src"]))), self._origin)
            ):
                yield replace(figure, caption=tuple(f for child in node.children for f in self._inline(child)))
            elif node.type == "text":
                yield from (held for held in self._parts(node.content)[1::2] if not isinstance(held, str))

    def _parts(self, text: str) -> list[Any]:
        """Typed text and held values, turn about."""
        parts = _PLACEHOLDER.split(text.replace(_GLUE, ""))
        return [self._held[int(part) % len(self._held)] if index % 2 else part for index, part in enumerate(parts)]

    def _plain(self, text: str) -> str:
        return "".join(part for part in self._parts(text) if isinstance(part, str))

    def words(self, node: SyntaxTreeNode) -> Words:
        self._go_to(node)
        return tuple(self._inline(node))

    def _inline(self, node: SyntaxTreeNode) -> Iterator[Fragment]:
        if node.type in ("softbreak", "hardbreak"):
            self._line += 1
            yield Fragment(" " if node.type == "softbreak" else "\n")
        elif node.type == "code_inline":
            yield Fragment(self._plain(node.content), bold=True, is_code=True)
        elif node.type == "text":
            for index, part in enumerate(self._parts(node.content)):
                if isinstance(part, str):
                    # Markdown has dealt with the stars in typed text: those that are left are meant.
                    yield from self.read_text(
                        part if index % 2 else part.replace("*", r"\*"), origin_of(part) or self._origin
                    )
        elif node.type != "image":
            inner = [fragment for child in node.children for fragment in self._inline(child)]
            bold, italic = node.type == "strong", node.type == "em"
            link = self._plain(unquote(str(node.attrs["href"]))) if node.type == "link" else ""
            if link.startswith("#"):
                self.links.append((link := link.casefold(), self._origin))
            target = link if link.startswith(("#", "http://", "https://", "mailto:")) else ""
            yield from (
                f._replace(bold=f.bold or bold, italic=f.italic or italic, link=f.link or target) for f in inner
            )
            # Paper has no links, so an address is printed.
            if link and not link.startswith("#") and node.markup != "autolink":
                yield Fragment(f" ({link})")


def _callout(blocks: tuple[Block, ...]) -> Callout:
    """A quotation that opens with the words "House rule" is marked as one."""
    first = blocks[0] if blocks else None
    words = [fragment for fragment in first.words if fragment.text] if isinstance(first, Prose) else []
    if not words or not (label := _HOUSE_RULE.match(words[0].text)):
        return Callout(blocks, is_house_rule=False)
    words[0] = words[0]._replace(text=words[0].text[label.end() :])
    if not words[0].text and len(words) > 1:
        words[1] = words[1]._replace(text=words[1].text.lstrip(".: "))
    opening = next((index for index, fragment in enumerate(words) if fragment.text), 0)
    if not words[opening].icon:
        words[opening] = words[opening]._replace(text=words[opening].text[:1].upper() + words[opening].text[1:])
    return Callout((Prose(tuple(words)), *blocks[1:]), is_house_rule=True)
