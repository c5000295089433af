"""One paragraph, heading or cell of Markdown in; its words and pictures out, in the order that they were typed."""

import html
import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeAlias
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from cardgen.base.assets import is_picture
from cardgen.base.diagnostics import Origin
from cardgen.game.values import origin_of
from cardgen.pages.rulebook.blocks import FigureBlock, Prose, TableOfContents, Words
from cardgen.pages.rulebook.materials import Materials, Place
from cardgen.pages.rulebook.source import SMALL, WIDE
from cardgen.text.markup import Fragment

PLACEHOLDER = re.compile("\U000f0000([0-9]+)\U000f0001")
GLUE = "\U000f0009"
"""Makes Markdown take the stars beside it for emphasis, and is not printed."""
_WEB_ADDRESS = re.compile(r"(?i)https?://|mailto:")
_BARE_ADDRESS = re.compile(r"(?i)www\.|[a-z\d-]+(?:\.[a-z\d-]+)*\.(?:com|org|net|io|games?|de|fr|uk|eu)(?:/|$)")
# What an editor puts where the caption goes.
_NO_CAPTION = re.compile(r"(?i)alt(?: text)?|enter image description here|(?:fig|img|image|pic|picture)(?:[-_]?\d+)?")
_TITLES: dict[str, Place] = {SMALL: "in its line", WIDE: "across"}


class Held:
    """Values from the game, which travel through Markdown as placeholders."""

    def __init__(self) -> None:
        self._values: list[str | FigureBlock | TableOfContents] = []

    def placeholder(self, value: str | FigureBlock | TableOfContents) -> str:
        self._values.append(value)
        return f"\U000f0000{len(self._values) - 1}\U000f0001"

    def parts(self, text: str) -> list[str | FigureBlock | TableOfContents]:
        """Typed text and held values, turn about."""
        parts = PLACEHOLDER.split(text.replace(GLUE, ""))
        return [self._values[int(part) % len(self._values)] if index % 2 else part for index, part in enumerate(parts)]

    def plain(self, text: str) -> str:
        return "".join(part for part in self.parts(text) if isinstance(part, str))


class _Typed(NamedTuple):
    """Text whose card markup is still to be read."""

    text: str
    origin: Origin
    look: Fragment


class _Image(NamedTuple):
    node: SyntaxTreeNode
    origin: Origin


_Piece: TypeAlias = _Typed | _Image | Fragment | FigureBlock | TableOfContents


class ParagraphReader:
    def __init__(self, materials: Materials, held: Held, origin_at: Callable[[int], Origin]) -> None:
        """`origin_at` gives the place of each of its lines."""
        self.materials, self.held, self.origin_at = materials, held, origin_at
        self.links: list[tuple[str, Origin]] = []
        """Those to a heading."""
        self._line = 0

    def read(self, node: SyntaxTreeNode) -> list[Prose | FigureBlock | TableOfContents]:
        numbered = [(piece, self._line) for piece in self._pieces(node, Fragment(""))]
        pieces: list[_Piece] = []
        for _, group in itertools.groupby(numbered, lambda pair: pair[1]):
            pieces += self._with_pictures([piece for piece, _ in group], node.type)
        parts: list[Prose | FigureBlock | TableOfContents] = []
        for are_words, run in itertools.groupby(self._with_words(pieces), lambda each: isinstance(each, Fragment)):
            if not are_words:
                parts += (each for each in run if not isinstance(each, Fragment))
            elif words := _trimmed([each for each in run if isinstance(each, Fragment)]):
                parts.append(Prose(words))
        return _with_captions(parts)

    def _pieces(self, node: SyntaxTreeNode, look: Fragment) -> Iterator[_Piece]:
        origin = self.origin_at(self._line)
        match node.type:
            case "softbreak" | "hardbreak":
                yield _Typed(" " if node.type == "softbreak" else "\n", origin, look)
                self._line += 1
            case "code_inline":
                yield self._literal(self.held.plain(node.content), look._replace(bold=True, is_code=True))
            case "image":
                yield _Image(node, origin)
            case "text":
                for index, part in enumerate(self.held.parts(node.content)):
                    if not isinstance(part, str):
                        yield part
                    elif part:
                        # Markdown has dealt with the stars in typed text: those that are left are meant.
                        yield _Typed(part if index % 2 else part.replace("*", r"\*"), origin_of(part) or origin, look)
            case "link":
                yield from self._link(node, look)
            case _:
                if node.type == "s":
                    look = look._replace(lines=("line-through",))
                look = look._replace(bold=look.bold or node.type == "strong", italic=look.italic or node.type == "em")
                for child in node.children:
                    yield from self._pieces(child, look)

    def _literal(self, text: str, look: Fragment) -> Fragment:
        self.materials.check_letters(text, self.origin_at(self._line))
        return look._replace(text=text)

    def _link(self, node: SyntaxTreeNode, look: Fragment) -> Iterator[_Piece]:
        """A file on the designer's computer is nothing to a reader, so a link to one leaves only its words."""
        address = self.held.plain(unquote(str(node.attrs["href"])))
        is_on_web = bool(_WEB_ADDRESS.match(address))
        target = address if is_on_web else ""
        if address.startswith("#"):
            target = address.casefold()
            self.links.append((target, self.origin_at(self._line)))
        for child in node.children:
            yield from self._pieces(child, look._replace(link=target))
        # Paper has no links, so an address is printed.
        is_spelt_out = node.markup == "autolink" or self._alt(node) == address
        is_picture_alone = [child.type for child in node.children] == ["image"]
        if (is_on_web or _BARE_ADDRESS.match(address)) and not (is_spelt_out or is_picture_alone):
            yield self._literal(f" ({address})", look)

    def _alt(self, node: SyntaxTreeNode) -> str:
        return html.unescape(self.held.plain("".join(each.content for each in node.walk() if each.type == "text")))

    def _with_pictures(self, line: list[_Piece], kind: str) -> Iterator[_Piece]:
        """Each picture file becomes an icon in its line, or a figure."""
        texts = [piece.text if isinstance(piece, _Typed | Fragment) else "" for piece in line]
        for index, piece in enumerate(line):
            if not isinstance(piece, _Image):
                yield piece
                continue
            name, alt = self.held.plain(unquote(str(piece.node.attrs["src"]))), self._alt(piece.node).strip()
            before, after = "".join(texts[:index]).strip(), "".join(texts[index:]).strip()
            asked = _TITLES.get(str(piece.node.attrs.get("title", "")).strip().casefold())
            place = asked or _place(before, after, alt, kind)
            picture = self.materials.picture(name, piece.origin, place)
            if isinstance(picture, FigureBlock) and not (_NO_CAPTION.fullmatch(alt) or is_picture(alt)):
                yield replace(picture, caption=self._caption(piece))
            elif picture:
                yield picture

    def _caption(self, image: _Image) -> Words:
        reader = ParagraphReader(self.materials, self.held, lambda _: image.origin)
        pieces = [piece for child in image.node.children for piece in reader._pieces(child, Fragment(""))]
        self.links += reader.links
        return tuple(each for each in self._with_words(pieces) if isinstance(each, Fragment))

    def _with_words(self, pieces: list[_Piece]) -> Iterator[Fragment | FigureBlock | TableOfContents]:
        """All the text is read at once, since a tag such as <u> may close after a value or on a later line."""
        read = iter(self.materials.words([(each.text, each.origin) for each in pieces if isinstance(each, _Typed)]))
        for piece in pieces:
            if isinstance(piece, _Typed):
                look = piece.look
                for each in next(read):
                    bold, italic = each.bold or look.bold, each.italic or look.italic
                    yield each._replace(bold=bold, italic=italic, lines=each.lines + look.lines, link=look.link)
            elif not isinstance(piece, _Image):
                yield piece


def _place(before: str, after: str, alt: str, kind: str) -> Place:
    """From the words on either side of a picture, in its own line, and the kind of Markdown node that holds it."""
    if not (before or after):
        return "in a cell" if kind in ("td", "th") else "alone"
    ends_sentence = not before or before.endswith((".", ":", "!", "?"))
    if len(alt.split()) > 2 or (ends_sentence and not after):
        return "after words"
    return "beside words" if ends_sentence or not after else "in a sentence"


def _trimmed(words: list[Fragment]) -> Words:
    filled = [index for index, each in enumerate(words) if each.icon or each.text.strip()]
    return tuple(words[filled[0] : filled[-1] + 1]) if filled else ()


def is_caption(words: Words) -> bool:
    return all(each.italic for each in words if any(map(str.isalnum, each.text)) and not each.icon)


def _with_captions(parts: list[Prose | FigureBlock | TableOfContents]) -> list[Prose | FigureBlock | TableOfContents]:
    """Words in a paragraph with pictures stay with them. Italics under a picture are its caption."""
    if not parts:
        return parts
    words_lead = isinstance(parts[0], Prose)
    joined = parts[:1]
    for index, part in enumerate(parts[1:], 1):
        above = joined[-1]
        if isinstance(above, FigureBlock) and isinstance(part, Prose) and (not words_lead or index == len(parts) - 1):
            if is_caption(part.words):
                # A caption is in italics already.
                caption = tuple(each._replace(italic=False) for each in part.words)
                joined[-1] = replace(above, caption=(*above.caption, Fragment("\n"), *caption))
                continue
            joined[-1] = replace(above, keeps_with_next=True)
        elif isinstance(above, Prose) and words_lead:
            joined[-1] = replace(above, keeps_with_next=True)
        joined.append(part)
    return joined
