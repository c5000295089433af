"""What `export list` writes: every card, pictured, with its count and its words, as a web page and as a PDF."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardgen.base.diagnostics import Origin, Problem
from cardgen.base.units import Size
from cardgen.build import Draft
from cardgen.check.translations import check_own_words
from cardgen.export.face_images import data_link
from cardgen.export.html_pages import html_page
from cardgen.export.output import File, Output
from cardgen.export.pdfs import Pdfs, properties_of
from cardgen.export.plain_words import spoken
from cardgen.game.columns import is_numbered_text, words_of
from cardgen.game.edition import runs_right_to_left
from cardgen.game.model import BOARD, CARD, TOKEN, Component, Game
from cardgen.game.values import Node, Value
from cardgen.pages.page import Page
from cardgen.pages.rulebook import facts
from cardgen.pages.rulebook.blocks import Block, FigureBlock, Heading, Prose, Shown, TableBlock, Words
from cardgen.pages.rulebook.layout import rulebook_pages
from cardgen.paint.culling import culled
from cardgen.paint.thumbnails import thumbnails
from cardgen.render.blame import sources_of_words
from cardgen.render.items import Rendered, of_kind
from cardgen.render.requests import requests_of
from cardgen.scene.nodes import Face, Glyphs, leaves
from cardgen.text.markup import Fragment, parse_markup, spelt_out

_NOT_WORDS = ("name", "count", "art", "back_art")
_UNLABELLED = ("type", "text", "flavor")
_LONGEST_STAT = 24
_LETTERS_IN_A_LINE, _MOST_LINES_IN_A_ROW = 30, 30
"""A row of a table is never split, so a card with more has its words under its picture."""


class ListedCard(NamedTuple):
    name: Words
    copies: int
    faces: tuple[Face, ...]
    """Its front, and its back if that is its own."""
    stats: Words
    paragraphs: tuple[Words, ...]


def card_list(draft: Draft) -> Output:
    decks = of_kind(draft.rendered, CARD) or of_kind(draft.rendered, TOKEN, BOARD)
    if not decks:
        raise Problem("no-cards", f"{draft.game.title} has no cards to list")
    listed = {deck.component: list(_cards_of(deck, draft)) for deck in decks}
    title = draft.game.edition.say("Card list")
    pages = _pages(draft, title, listed)
    check_own_words(draft.game, draft.report)

    def files() -> Iterator[File]:
        yield "list/cards.html", _web_page(draft, title, listed)
        yield "list/cards.pdf", Pdfs.for_draft(draft).of(pages, title, sets_duplex=False)

    return Output(files(), pages={"list/cards.pdf": pages})


def _cards_of(deck: Rendered, draft: Draft) -> Iterator[ListedCard]:
    """Copies that differ only in their serial numbers are one card."""
    component = deck.component
    firsts = {item.original: item for item in reversed(deck.items)}
    backs = Counter(item.back for item in firsts.values())
    for design in component.printed:
        item = firsts[design]
        faces = [item.front]
        if item.back and backs[item.back] == 1 < len(firsts):
            faces.append(item.back)
        requests = requests_of(component, design)[: len(faces)]
        sources = [origin for request in requests for origin in sources_of_words(draft.renderer.drawer, request)]
        printed = {key: node for key, node in design.fields.items() if _is_among(node, sources)}
        name = _words(design.fields.get("name"), draft.game, is_keyed=False)
        stats, paragraphs = _other_words(printed, _letters_on(faces), component, draft.game)
        yield ListedCard(name, design.count, tuple(faces), stats, paragraphs)


def _is_among(node: Node, sources: list[Origin]) -> bool:
    if isinstance(node, Value):
        return any((each, each.span) == (node.origin, node.origin.span) for each in sources)
    return any(map(node.origin.holds, sources))


def _words(node: object, game: Game, is_keyed: bool = True) -> Words:
    if not isinstance(node, Value):
        return ()
    text = game.edition.of(node, is_optional=True)
    return tuple(parse_markup(text if is_keyed else game.vocabulary.unkeyed(text), game.vocabulary).fragments)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def _letters_on(faces: list[Face]) -> str:
    """In the order that they are drawn, and then in that of a script that runs from right to left."""
    nodes = leaves([culled(face) for face in faces])
    runs = [node.texts for node in nodes if isinstance(node, Glyphs)]
    return _letters("".join("".join(run) for run in (*runs, *map(reversed, runs))))


def _is_seen(words: Words, letters: str) -> bool:
    """Words may lie off the card, or under something, and then they stay private."""
    each_word = [_letters(word) for each in words if not each.icon for word in each.text.split()]
    return 2 * sum(len(word) for word in each_word if word in letters) >= sum(map(len, each_word))


def _other_words(
    fields: Mapping[str, Node], letters: str, deck: Component, game: Game
) -> tuple[Words, tuple[Words, ...]]:
    """Short fields in one line, and each long one by itself."""
    stats: list[Fragment] = []
    paragraphs: list[Words] = []
    for key in sorted(fields, key=lambda key: (key != "type", key == "flavor", key.startswith("back_"))):
        words = _words(words_of(fields[key]), game, is_keyed=key not in ("type", "flavor"))
        if key in _NOT_WORDS or key not in deck.labels or not words or not _is_seen(words, letters):
            continue
        label = () if key in _UNLABELLED or is_numbered_text(key) else (Fragment(f"{_label(deck, key, game)}: "),)
        if key == "flavor":
            paragraphs.append(tuple(each._replace(italic=True) for each in words))
        elif key == "type" or (label and len(spelt_out(words)) <= _LONGEST_STAT):
            stats += [Fragment(" · " if stats else ""), *label, *words]
        else:
            paragraphs.append((*label, *words))
    return tuple(stats), tuple(paragraphs)


def _label(deck: Component, key: str, game: Game) -> str:
    label = str(game.edition.of(deck.labels[key], is_optional=True)).replace("_", " ")
    return label[:1].upper() + label[1:]


def _pages(draft: Draft, title: str, listed: dict[Component, list[ListedCard]]) -> list[Page]:
    game = draft.game
    blocks: list[Block] = [Heading(1, (Fragment(title),), "list")]
    for number, (deck, cards) in enumerate(listed.items()):
        if len(listed) > 1:
            blocks.append(Heading(2, _words(deck.name, game, is_keyed=False) or (Fragment(deck.name),), str(number)))
        blocks += _blocks(deck, cards, game)
    book = draft.composer().book_of(blocks, draft.banner)
    return rulebook_pages(book, draft.renderer.drawer, Size(*sorted(draft.printing.paper)), None)


def _blocks(deck: Component, cards: list[ListedCard], game: Game) -> Iterator[Block]:
    headers = "", game.edition.say("card").capitalize(), game.edition.say("Copies")
    head = tuple((Prose((Fragment(header),)),) if header else () for header in headers)
    rows = []
    long_ones: list[Block] = []
    for card in cards:
        pictures = FigureBlock(tuple(Shown(face, deck) for face in card.faces), columns=1)
        name = tuple(each._replace(bold=True) for each in card.name)
        lines = [Prose(words) for words in (name, card.stats, *card.paragraphs) if words]
        if sum(map(_lines_of, card.paragraphs)) > _MOST_LINES_IN_A_ROW:
            long_ones += [Heading(3, name), *(Prose(words) for words in card.paragraphs)]
            lines = [Prose(words) for words in (name, card.stats) if words]
        rows.append(((pictures,), tuple(lines), (Prose((Fragment(str(card.copies)),)),)))
    yield TableBlock((head, *rows), ("left", "left", "right"))
    yield from long_ones


def _lines_of(words: Words) -> int:
    return sum(1 + len(line) // _LETTERS_IN_A_LINE for line in spelt_out(words).split("\n"))


def _web_page(draft: Draft, title: str, listed: dict[Component, list[ListedCard]]) -> bytes:
    game = draft.game
    icons, _ = facts.used_by(draft.renderer)
    faces = {face.digest: face for cards in listed.values() for card in cards for face in card.faces}
    pictures = {name: data_link(picture) for name, picture in thumbnails(faces)}
    return html_page(
        "cards.html",
        properties=properties_of(game, title),
        language=game.language,
        direction="rtl" if runs_right_to_left(game.language) else "ltr",
        decks=[(spoken(deck.name, game), deck, cards) for deck, cards in listed.items()],
        pictures=pictures,
        spelt_out=spelt_out,
        say=game.edition.say,
        credits=facts.icon_credits(icons),
    )
