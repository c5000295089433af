"""Cache keys for faces: a digest of all that a template can see. The files that it reads are checked separately."""

from functools import cached_property
from pathlib import Path

from cardgen.base.cache import digest
from cardgen.game.columns import choice_of
from cardgen.game.icons import Icon
from cardgen.game.model import Component, Design
from cardgen.game.values import Flag
from cardgen.jinja.variables import as_shown
from cardgen.render.drawer import FaceDrawer
from cardgen.render.requests import Request


def _content(design: Design) -> object:
    flags = [key for key, value in design.fields.items() if isinstance(value, Flag)]
    return design.fields, design.count, design.tab, flags


class FaceKeys:
    def __init__(self, drawer: FaceDrawer) -> None:
        self.drawer, game = drawer, drawer.game
        named = [*game.icons.items(), *game.symbols.items(), *((keyword, keyword.icon) for keyword in game.keywords)]
        icons = [(name, icon, self._file_state(icon)) for name, icon in named]
        fonts = [(file.content.path, file.content.digest) for file in drawer.fonts.own]
        # Messages name files from the current folder, so that is an input too.
        self._game = digest(drawer.variables.outline(), icons, fonts, game.language, game.folder, Path.cwd())
        self._decks: dict[Component, str] = {}

    def _file_state(self, icon: Icon | None) -> str:
        return self.drawer.files.state((str(icon.file), (), "image")) if icon and icon.file else ""

    def alone(self, request: Request) -> str:
        """For a face that looks at no other card."""
        deck, design = as_shown(request.component, request.design, request.side)
        if deck not in self._decks:
            settings = deck.kind, deck.key, deck.size, deck.shape, deck.labels, choice_of(deck), deck.show
            self._decks[deck] = digest(self._game, *settings)
        asked = str(request.template), request.side, request.same_sizes, request.copy
        return digest(self._decks[deck], _content(design), self.drawer.variables.color_of(design), *asked)

    def among_others(self, alone: str) -> str:
        return digest(alone, self._everything)

    @cached_property
    def _everything(self) -> str:
        game = self.drawer.game
        groups = [game.pool, *(deck.own for deck in game.known_components())]
        contents = [[_content(design) for design in group] for group in groups]
        return digest(contents, [deck.labels for deck in game.components()])
