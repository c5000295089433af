"""Markdown in; Blocks out. Values from the game travel through it as placeholders, so that they stay text."""

import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import cast

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from cardgen.base.diagnostics import Origin
from cardgen.jinja.tracing import MARK, unmarked
from cardgen.pages.rulebook.blocks import (
    Block,
    Break,
    Callout,
    Cell,
    Code,
    Divider,
    FigureBlock,
    Heading,
    Listed,
    Prose,
    TableBlock,
    TableOfContents,
    Words,
)
from cardgen.pages.rulebook.materials import Materials
from cardgen.pages.rulebook.paragraphs import GLUE, PLACEHOLDER, Held, ParagraphReader, is_caption
from cardgen.pages.rulebook.source import NEW_COLUMN, NEW_PAGE, tidied
from cardgen.text.placing import Align

# Markdown takes stars between a letter and a bracket for text, and Chinese and Japanese have no spaces to put there.
_IDEOGRAPH, _SIGN = r"[^\W\x00-\u2e7f]", r"[^\w\s*\\]"
_OPENS_AT_SIGN, _CLOSES_AT_SIGN = rf"(?<={_IDEOGRAPH})\*+(?={_SIGN})", rf"(?<={_SIGN})\*+(?={_IDEOGRAPH})"
_HOUSE_RULE = re.compile(r"(?i)\s*house rule\b[\s.:]*")
_BREAKS = {NEW_PAGE: Break("page"), NEW_COLUMN: Break("column")}


def anchor(heading: str) -> str:
    """As GitHub names a heading."""
    return re.sub(r"[^\w -]", "", heading.strip().casefold()).replace(" ", "-")


class _Parser(MarkdownIt):
    def __init__(self) -> None:
        super().__init__("commonmark", {"html": False})
        self.enable(["table", "strikethrough"]).disable("code")
        self.core.ruler.before("text_join", "keep_escapes", _keep_escapes)

    def validateLink(self, url: str) -> bool:
        """A link that Markdown refuses, such as one to a file, is printed with its brackets and its path."""
        return True


def _keep_escapes(state: StateCore) -> None:
    """A sign that was escaped for Markdown must be plain for card markup too, which reads the text next."""
    for block in state.tokens:
        for token in block.children or ():
            if token.type == "text_special" and token.content in ("{", "<", "&", "[", "@"):
                token.content = f"&#{ord(token.content)};"


class MarkdownReader:
    def __init__(self, materials: Materials, stamped: Callable[[str], Origin | None]) -> None:
        self.materials, self.report, self.stamped = materials, materials.report, stamped
        self._lines: list[str] = []
        self._origins: list[Origin] = []
        self._held = Held()
        self.headings: set[str] = set()
        self.links: list[tuple[str, Origin]] = []
        """Those to a heading."""

    def hold(self, value: str | FigureBlock | TableOfContents) -> Markup:
        return Markup(self._held.placeholder(value))

    def read(self, marked: str, origin: Origin) -> tuple[Block, ...]:
        """`marked` has stamps that say which line of a file each part came from."""
        origins = []
        for line in marked.split("\n"):
            origin = next(filter(None, map(self.stamped, reversed(MARK.findall(line)))), origin)
            origins.append(origin)
        source = tidied(unmarked(marked))
        for problem, number in source.problems:
            self.report.add(problem.at(origins[number]))
        self._lines, self._origins = [], []
        for typed, number in zip(source.lines, source.numbers, strict=True):
            glued = re.sub(_CLOSES_AT_SIGN, rf"{GLUE}\g<0>", re.sub(_OPENS_AT_SIGN, rf"\g<0>{GLUE}", typed))
            for line in self._set_apart(glued):
                self._lines.append(line)
                self._origins.append(origins[number])
        return self._blocks(SyntaxTreeNode(_Parser().parse("\n".join(self._lines))))

    def _set_apart(self, line: str) -> list[str]:
        """A picture that starts a line is no part of the table or the box above it."""
        words = line.lstrip()
        first = PLACEHOLDER.match(words)
        if not first or all(isinstance(part, str) for part in self._held.parts(first[0])):
            return [line]
        indent = line.removesuffix(words)
        return ["", indent + first[0], "", indent + words[first.end() :].lstrip()]

    def _blocks(self, parent: SyntaxTreeNode) -> tuple[Block, ...]:
        blocks = [block for node in parent.children for block in self._block(node)]
        for index, (block, following) in enumerate(itertools.pairwise(blocks)):
            if isinstance(block, FigureBlock) and isinstance(following, Prose) and is_caption(following.words):
                blocks[index] = replace(block, keeps_with_next=True)
        return tuple(blocks)

    def _block(self, node: SyntaxTreeNode) -> Iterator[Block]:
        match node.type:
            case "heading":
                parts = self._paragraph(node)
                words = tuple(fragment for part in parts if isinstance(part, Prose) for fragment in part.words)
                yield Heading(int(node.tag[1]), words, self._new_name(words))
                yield from (part for part in parts if not isinstance(part, Prose))
            case "paragraph" if node.children[0].content in _BREAKS:
                yield _BREAKS[node.children[0].content]
            case "paragraph":
                yield from self._paragraph(node)
            case "bullet_list" | "ordered_list":
                first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                yield Listed(tuple(self._blocks(entry) for entry in node.children), first)
            case "blockquote":
                yield _callout(self._blocks(node))
            case "table":
                yield self._table(node)
            case "hr":
                yield Divider()
            case _:
                yield from self._code(node)

    def _code(self, node: SyntaxTreeNode) -> Iterator[Code]:
        if text := self._held.plain(node.content).rstrip():
            lines = [line.rstrip().expandtabs(4) for line in text.split("\n")]
            for number, line in enumerate(lines, _first_line(node) + 1):
                self.materials.check_letters(line, self._origin(number), is_fixed_width=True)
            yield Code(tuple(lines))

    def _origin(self, line: int) -> Origin:
        return self._origins[min(line, len(self._origins) - 1)]

    def _paragraph(self, node: SyntaxTreeNode) -> list[Prose | FigureBlock | TableOfContents]:
        first = _first_line(node)
        reader = ParagraphReader(self.materials, self._held, lambda line: self._origin(first + line))
        parts = reader.read(node)
        self.links += reader.links
        return parts

    def _table(self, node: SyntaxTreeNode) -> TableBlock:
        rows = [row for section in node.children for row in section.children]
        header = rows[0].children
        for number in map(_first_line, rows):
            typed = re.split(r"(?<!\\)\|", self._lines[number].strip(" >").removeprefix("|"))
            if any(cell.strip() for cell in typed[len(header) :]):
                message = "this row has more cells than its table"
                self.report.error("swallowed-text", self._origin(number), message, "write a bar as \\|")
        aligns = (str(cell.attrs.get("style", "left")).removeprefix("text-align:") for cell in header)
        cells = tuple(tuple(self._cell(cell) for cell in row.children) for row in rows)
        return TableBlock(cells, cast(tuple[Align, ...], tuple(aligns)))

    def _cell(self, node: SyntaxTreeNode) -> Cell:
        return tuple(part for part in self._paragraph(node) if not isinstance(part, TableOfContents))

    def _new_name(self, words: Words) -> str:
        stem = anchor("".join(each.text for each in words if not each.icon))
        names = (f"{stem}-{n}" if n else stem for n in itertools.count())
        name = next(name for name in names if name not in self.headings)
        self.headings.add(name)
        return name


def _first_line(node: SyntaxTreeNode) -> int:
    """A table's cell has none of its own."""
    while not node.map and node.parent:
        node = node.parent
    return node.map[0] if node.map else 0


def _callout(blocks: tuple[Block, ...]) -> Callout:
    """A quotation that opens with the words "House rule" is marked as one."""
    first = blocks[0] if blocks else None
    words = [fragment for fragment in first.words if fragment.text] if isinstance(first, Prose) else []
    if not isinstance(first, Prose) or not words or not (label := _HOUSE_RULE.match(words[0].text)):
        return Callout(blocks, is_house_rule=False)
    words[0] = words[0]._replace(text=words[0].text[label.end() :])
    if not words[0].text and len(words) > 1:
        words[1] = words[1]._replace(text=words[1].text.lstrip(".: "))
    opening = next((index for index, fragment in enumerate(words) if fragment.text), 0)
    if not words[opening].icon:
        words[opening] = words[opening]._replace(text=words[opening].text[:1].upper() + words[opening].text[1:])
    return Callout((replace(first, words=tuple(words)), *blocks[1:]), is_house_rule=True)
