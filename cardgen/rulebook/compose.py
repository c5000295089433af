"""Runs a game's rules.md through Jinja and Markdown, with pictures of its real components."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Undefined
from markupsafe import Markup

from cardgen.assets import TEMPLATES, GameFiles, find_file, shown
from cardgen.diagnostics import Origin, Problem, did_you_mean
from cardgen.icons import Icon
from cardgen.impose.page import Page, Printing
from cardgen.jinja.sandbox import Sandbox
from cardgen.jinja.variables import Card
from cardgen.model import Design
from cardgen.render import svg_values
from cardgen.render.face import Face, Item, RenderedDeck
from cardgen.render.faces import Renderer
from cardgen.render.kit import Request
from cardgen.render.pictures import read_picture
from cardgen.render.templates import LINE_BREAK, printable
from cardgen.rulebook import facts
from cardgen.rulebook.blocks import Block, Figure, Rulebook
from cardgen.rulebook.markdown import MarkdownReader
from cardgen.text.fonts import Font, is_invisible, missing_glyphs
from cardgen.text.markup import Fragment, parse_markup
from cardgen.units import Size, paper_name
from cardgen.values import Value

BANNER = Size(180, 60)
_FIGURE_WIDTH = 88
_SECTIONS = ("components", "print_plan")


class Composer:
    def __init__(
        self, renderer: Renderer, decks: Sequence[RenderedDeck], files: Mapping[str, Sequence[Page]], printing: Printing
    ) -> None:
        self.renderer, self.game, self.report = renderer, renderer.game, renderer.report
        self.decks = decks
        self.items = [(item, rendered.deck) for rendered in decks for item in rendered.items]
        self.markdown = MarkdownReader(self._text, self._image)
        options = {"autoescape": True, "finalize": self._held, "trim_blocks": True, "lstrip_blocks": True}
        self.jinja = Sandbox(GameFiles(self.game.folder), self.report, **options)
        self.faces = [face for item, _ in self.items for face in (item.front, item.back) if face]
        self.icons: set[Icon] = set()
        self.fonts: set[Font] = set()
        self._placed: set[str] = set()
        self._facts = {
            "plan": facts.print_plan(files),
            "also_needed": self.game.also_needed,
            "has_standees": (standees := any(deck.shape == "standee" for deck in self.game.tokens)),
            "needs_glue": standees or any(page.detail for pages in files.values() for page in pages),
            "printing": {"paper": paper_name(printing.paper), "backs": printing.backs, "flip": printing.flip},
        }
        self.variables = renderer.variables.shared | {"picture": self._picture}
        self.variables |= {name: (lambda name=name: self._section(name)) for name in _SECTIONS}

    def rulebook(self, path: Path) -> Rulebook:
        self.path = path
        blocks: tuple[Block, ...] = ()
        with self.report.catching(Origin(shown(path))):
            source = self._run(path)
            for name in _SECTIONS:
                if name not in self._placed:
                    source += f"\n\n## {name.replace('_', ' ').capitalize()}\n\n{self._section(name)}"
            blocks = self.markdown.read(source)
        for row in self.markdown.overfull_rows:
            origin = self._origin(max(re.split("\U000f0000.*?\U000f0001", row), key=len))
            self.report.error("swallowed-text", origin, "this row has more cells than its table", "write a bar as \\|")
        banner = self._drawn(self.game.style.banner, BANNER)
        return Rulebook(banner, blocks, self._credits())

    def _run(self, path: Path, **more: Any) -> str:
        with self.jinja.explaining(self.variables):
            return self.jinja.produce(self.jinja.get_template(str(path)), self.variables | more)

    def _section(self, name: str, **more: Any) -> Markup:
        self._placed.add(name)
        return Markup(f"\n{self._run(TEMPLATES / 'rulebook' / f'{name}.md', **self._facts, **more)}\n")

    def _credits(self) -> tuple[Block, ...]:
        icons = self.icons.union(*(face.icons for face in self.faces))
        fonts = self.fonts.union(*(face.lettering.glyphs for face in self.faces))
        fonts.add(self.renderer.kit.fonts.heading(self.game.style.heading_font))
        return self.markdown.read(
            self._section("credits", icons=facts.icon_credits(icons), fonts=facts.font_credits(fonts))
        )

    def _held(self, value: Any) -> Any:
        if isinstance(value, Markup | Undefined | int):
            return value
        return self.markdown.hold(str(printable(value)).replace(LINE_BREAK, "\n"))

    def _origin(self, typed: str) -> Origin:
        """Where the rulebook's source has these words."""
        for file, source in self.jinja.sources.files.items():
            if typed in source:
                return Origin(file, source.count("\n", 0, source.index(typed)) + 1)
        return Origin(shown(self.path))

    def _text(self, typed: str) -> list[Fragment]:
        fragments, unknown = parse_markup(typed, self.game.icons, self.game.symbols)
        for name, problem in unknown:
            self.report.add(problem.at(self._origin(name)))
        chain = self.renderer.kit.fonts.chain((self.game.style.font,), 400, False)
        for character in {c for fragment in fragments if not fragment.icon for c in fragment.text}:
            if font := next((font for font in chain if font.has(character)), None):
                self.fonts.add(font)
            elif not (character.isspace() or is_invisible(character)):
                self.report.add(missing_glyphs(character).at(self._origin(character)))
        for icon in (fragment.icon for fragment in fragments if fragment.icon):
            self.icons.add(icon)
            if icon.file:
                with self.report.catching(Origin(shown(icon.file))):
                    self.renderer.kit.icon_artwork(icon)
        return fragments

    def _picture(self, *things: Any, caption: str = "", columns: int = 0, back: bool = False) -> Markup:
        faces = []
        for item, shape in self._find(things):
            if back and item.back is None:
                raise Problem("unknown-card", f'"{item.design.name}" has no back to show')
            faces.append((item.back if back and item.back else item.front, shape))
        if not faces:
            raise Problem("unknown-card", "this picture has nothing to show")
        return self.markdown.hold(Figure(tuple(faces), tuple(self._text(str(caption))), max(0, int(columns))))

    def _find(self, things: Iterable[Any]) -> Iterable[tuple[Item, str]]:
        """By name, or as `cards[...]` and `game.boards...` give them, or in lists of those."""
        shapes = {item: "card" if deck.kind == "card" else deck.shape for item, deck in self.items}
        for thing in things:
            if isinstance(thing, Card):
                found = [item for item in shapes if item.design is thing._design]
                yield from ((item, shapes[item]) for item in found) if found else self._find([thing._design.name])
            elif isinstance(thing, Mapping):
                yield from self._find(thing.get("cards", ()))
            elif isinstance(thing, str):
                named = (item for item in shapes if item.design.name.casefold() == thing.casefold())
                if (item := next(named, None)) is None:
                    hint = did_you_mean(thing, (item.design.name for item in shapes))
                    raise Problem("unknown-card", f'there is no card, token or board called "{thing}"', hint)
                yield item, shapes[item]
            else:
                yield from self._find(thing)

    def _image(self, name: str) -> Figure | None:
        """An SVG file is a template like any other, and so can draw from the game's data."""
        origin = self._origin(name)
        with self.report.catching(origin):
            path = find_file(name, self.game.folder, self.path.parent, kind="image")
            if path.suffix.casefold() == ".svg":
                box = re.search(r"""viewBox=["']([^"']*)""", path.read_text("utf-8", "replace"))
                width, height = svg_values.view_box(box[1] if box else "")[2:]
            else:
                picture = read_picture(path, name)
                width, height = picture.width, picture.height
            size = Size(_FIGURE_WIDTH, _FIGURE_WIDTH * height / width)
            return Figure(((self._drawn(Value(str(path), origin), size), "figure"),))
        return None

    def _drawn(self, template: Value, size: Size) -> Face:
        name = Value(Path(template).name, template.origin)
        design = Design({"name": name}, 1, template.origin, template.origin.line)
        self.faces += self.renderer.faces([Request(self.renderer.kit.sheet(size), design, template)]).values()
        return self.faces[-1]
