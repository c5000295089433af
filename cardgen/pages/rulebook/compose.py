"""Runs a game's rules.md through Jinja and Markdown, with pictures of its real components."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Undefined
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

from cardgen.base.assets import TEMPLATES, GameFiles, shown
from cardgen.base.diagnostics import Origin, Problem, Report, did_you_mean, listing
from cardgen.base.reading import read_text
from cardgen.base.units import paper_name
from cardgen.game.edition import Said
from cardgen.game.model import Component
from cardgen.game.values import Unkeyed, Value, origin_of
from cardgen.jinja.filters import FILTERS
from cardgen.jinja.sandbox import Sandbox, stamp
from cardgen.jinja.tracing import Trace, in_language, mark, with_marks
from cardgen.jinja.variables import CardVariables
from cardgen.pages.page import Page, Printing
from cardgen.pages.rulebook import facts
from cardgen.pages.rulebook.blocks import Block, FigureBlock, Heading, Prose, Rulebook, Shown, TableOfContents, Words
from cardgen.pages.rulebook.markdown import MarkdownReader, anchor
from cardgen.pages.rulebook.materials import Materials
from cardgen.pages.rulebook.source import without_front_matter
from cardgen.render.faces import Renderer
from cardgen.render.items import Item, Rendered
from cardgen.render.svg.text_marks import LINE_BREAK
from cardgen.render.templates import printable
from cardgen.scene.nodes import Face

_SINGLE_BRACES = re.compile(r"(?<![{\\`])\{ *(?:game|cards|tables)[.[][^{}]*\}")
_SECTIONS = ("components", "print_plan")


class _Lines(Extension):
    """Leaves out a file's front matter, and marks each line with its place, which loops and includes would lose."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return without_front_matter(source)

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == "data":
                lines = enumerate(token.value.split("\n"), token.lineno)
                marked = (mark(stamp(stream.filename, number)) + line if line else "" for number, line in lines)
                yield Token(token.lineno, "data", "\n".join(marked))
            else:
                yield token


class Composer:
    def __init__(
        self, renderer: Renderer, decks: Sequence[Rendered], files: Mapping[str, Sequence[Page]], printing: Printing
    ) -> None:
        self.renderer, self.game, self.report = renderer, renderer.game, renderer.report
        self.items = [(item, rendered.component) for rendered in decks for item in rendered.items]
        options = {"autoescape": True, "trim_blocks": True, "lstrip_blocks": True, "extensions": [_Lines]}
        self.jinja = Sandbox(GameFiles(self.game.folder), self.report, Trace(), finalize=self._held, **options)
        if not self.game.language.startswith("en"):
            self.jinja.filters.update(plural=self._plural, listing=self._listing)
        self.materials = Materials(renderer)
        self.markdown = MarkdownReader(self.materials, self.jinja.stamped)
        self.path = Path(self.game.origin.file)
        """Of the file that is being read."""
        self._placed: set[str] = set()
        has_standees = any(deck.shape == "standee" and deck.copies for deck in self.game.tokens)
        self._facts = {
            "plan": facts.print_plan(files, self.game.edition),
            "also_needed": self.game.also_needed,
            "lists_needs": self._lists_needs(),
            "has_standees": has_standees,
            "needs_glue": has_standees or any(page.detail for pages in files.values() for page in pages),
            "printing": {"paper": paper_name(printing.paper), "backs": printing.backs, "flip": printing.flip},
        }
        self.variables = renderer.variables.shared | {"picture": self._picture, "glossary": self._glossary}
        self.variables["contents"] = lambda: self.markdown.hold(TableOfContents())
        self.variables |= {name: (lambda name=name: self._section(name)) for name in _SECTIONS}

    def _lists_needs(self) -> bool:
        """What is typed with a capital can't go on from "You also need". Other languages have a colon there."""
        needs = in_language(list(self.game.also_needed), self.game.edition)
        return self.game.language.startswith("en") and any(each[:1].isupper() for each in needs)

    def books(self, banner: Face) -> tuple[Rulebook | None, dict[str, Rulebook]]:
        """The rulebook, and each document by the name of its file. The rulebook has the credits of them all."""
        game = self.game
        documents = {each.file_name: self._blocks(each.path) for each in game.documents}
        rules = self._blocks(game.rules, _SECTIONS) if game.rules else None
        rulebook = None if rules is None else self.book_of(rules, banner)
        return rulebook, {name: self.book_of(blocks, banner, rules is None) for name, blocks in documents.items()}

    def book_of(self, blocks: Sequence[Block], banner: Face, has_credits: bool = True) -> Rulebook:
        credit_blocks = self._credits() if has_credits else ()
        return Rulebook(banner, tuple(blocks), credit_blocks, self.game.language, self._byline())

    def own_blocks(self, name: str, **facts: Any) -> tuple[Block, ...]:
        """From one of cardgen's own files."""
        return self.markdown.read(self._section(name, **facts), Origin(shown(self.path)))

    def _blocks(self, path: Path, sections: Sequence[str] = ()) -> tuple[Block, ...]:
        """`sections` go at the end, unless the file places them."""
        self.path = path
        self.materials.folder = path.parent
        self.markdown = MarkdownReader(self.materials, self.jinja.stamped)
        self._placed.clear()
        blocks: tuple[Block, ...] = ()
        with self.report.catching(Origin(shown(path))):
            source = self._run(path)
            self._check_braces(path)
            for name in sections:
                if name not in self._placed:
                    heading = self.markdown.hold(self.game.edition.say(name.replace("_", " ").capitalize()))
                    source += f"\n\n## {heading}\n\n{self._section(name)}"
            blocks = self.markdown.read(source, Origin(shown(path)))
        for link, origin in self.markdown.links:
            if link[1:] not in self.markdown.headings:
                hint = did_you_mean(link, (f"#{name}" for name in self.markdown.headings))
                self.report.warning("unknown-heading", origin, f'no heading answers to "{link}"', hint, about=link)
        return blocks[1:] if blocks and self._repeats_banner(blocks[0]) else blocks

    def _byline(self) -> Words:
        blocks = self.own_blocks("byline")
        return tuple(fragment for block in blocks if isinstance(block, Prose) for fragment in block.words)

    def _repeats_banner(self, block: Block) -> bool:
        """Only the general banner is known to show the game's name."""
        is_title = isinstance(block, Heading) and block.level == 1 and block.name == anchor(self.game.name)
        return is_title and not self.game.style.banner

    def _check_braces(self, path: Path) -> None:
        for number, line in enumerate(without_front_matter(read_text(path, Report())).splitlines(), 1):
            for typed in _SINGLE_BRACES.findall(line):
                message, hint = f"{typed} is printed as it is typed", f"write {{{typed}}}"
                self.report.warning("single-braces", Origin(shown(path), number), message, hint, about=typed)

    def _plural(self, number: Any, *forms: str) -> str:
        """The rulebook is written in its language, and gives as many forms as that has."""
        count, edition = FILTERS["int"](number), self.game.edition
        return f"{count} {edition.form(count, tuple(in_language(forms, edition)))}"

    def _listing(self, names: Iterable[Any], last: str = "") -> str:
        return listing(in_language(list(names), self.game.edition), last or self.game.edition.say("and"))

    def _run(self, path: Path, **more: Any) -> str:
        with self.jinja.explaining(self.variables):
            return self.jinja.produce(self.jinja.get_template(str(path)), self.variables | more)

    def _section(self, name: str, **more: Any) -> Markup:
        self._placed.add(name)
        return Markup(f"\n{self._run(TEMPLATES / 'rulebook' / f'{name}.md', **self._facts, **more)}\n")

    def _glossary(self) -> Markup:
        if not (keywords := sorted(self.game.keywords, key=lambda keyword: keyword.name.casefold())):
            raise Problem("unknown-keyword", "there is nothing to put in a glossary", "give the game `keywords:`")
        entries = []
        for each in keywords:
            name = Said(f"{each.name} X" if each.takes_number else each.name, each.name.origin)
            reminder = Said(self.game.vocabulary.reminder(each, "X"), origin_of(each.reminder) or each.name.origin)
            entries.append({"name": name, "reminder": reminder})
        return self._section("glossary", keywords=entries)

    def _credits(self) -> tuple[Block, ...]:
        icons, fonts = facts.used_by(self.renderer)
        icons |= {(icon.name, icon.authors) for icon in self.materials.icons}
        fonts |= {*self.materials.fonts, self.renderer.fonts.heading(self.game.style.heading_font)}
        return self.own_blocks("credits", icons=facts.icon_credits(icons), fonts=facts.font_credits(fonts))

    def _held(self, value: Any) -> Any:
        if isinstance(value, Markup | Undefined | int):
            return with_marks(value)
        if isinstance(value, Value) and value == "" and (here := self.jinja.here()):
            hint = 'fill it in, or if a blank is meant add |default("")'
            message = f"this prints a field that is blank at {value.origin}"
            self.report.warning("blank-field", here, message, hint, about=f"line {here.line}")
        if isinstance(value, Value) and value.isdecimal():  # So that a macro's result can be used in a sum.
            return str(value)
        said = in_language(value, self.game.edition)
        if isinstance(value, Unkeyed):
            said = self.game.vocabulary.unkeyed(said)
        text = str(printable(said)).replace(LINE_BREAK, "\n")
        origin = origin_of(value)
        return self.markdown.hold(Value(text, origin) if origin else text)

    def _picture(
        self, *things: Any, caption: str = "", columns: int = 0, back: bool = False, wide: bool = False
    ) -> Markup:
        faces = []
        for item, component in self._find(things):
            if back and item.back is None:
                raise Problem("unknown-card", f'"{item.design.name}" has no back to show')
            faces.append(Shown(item.back if back and item.back else item.front, component))
        if not faces:
            raise Problem("unknown-card", "this picture has nothing to show")
        origin = self.jinja.here() or Origin(shown(self.path))
        [words] = self.materials.words([(str(in_language(caption, self.game.edition)), origin)])
        return self.markdown.hold(FigureBlock(tuple(faces), tuple(words), max(0, int(columns)), is_wide=bool(wide)))

    def _find(self, things: Iterable[Any]) -> Iterable[tuple[Item, Component]]:
        """By name, or as `cards[...]` and `game.boards...` give them, or in lists of those."""
        components = dict(self.items)
        for thing in things:
            if isinstance(thing, CardVariables):
                if item := next((item for item in components if item.original is thing._design), None):
                    yield item, components[item]
                else:
                    yield from self._find([thing._design.name])
            elif isinstance(thing, Mapping):
                yield from self._find(thing.get("cards", ()))
            elif isinstance(thing, str):
                named = (item for item in components if item.design.answers_to(thing))
                item = next(named, None)
                yield (item, components[item]) if item else self._from_base_game(thing)
            else:
                yield from self._find(thing)

    def _from_base_game(self, name: str) -> tuple[Item, Component]:
        """An expansion's rules may show the cards that it is played with."""
        known = [(deck, design) for deck in self.game.known_components() for design in deck.printed]
        for deck, design in known:
            if design.answers_to(name):
                [rendered] = self.renderer.components({deck: [design]})
                return rendered.items[0], deck
        hint = did_you_mean(name, (design.name for _, design in known))
        raise Problem("unknown-card", f'there is no card, token or board called "{name}"', hint)
