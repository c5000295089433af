"""Cache keys for faces: a digest of all that a template can see. The files that it reads are checked separately."""

from functools import cached_property
from pathlib import Path

from cardgen.base.cache import digest
from cardgen.game.columns import choice_of
from cardgen.game.model import Component, Design
from cardgen.game.values import Flag
from cardgen.render.drawer import FaceDrawer, Request


def _content(design: Design) -> object:
    return (
        design.fields,
        design.count,
        design.tab,
        [key for key, value in design.fields.items() if isinstance(value, Flag)],
    )


class FaceKeys:
    def __init__(self, drawer: FaceDrawer) -> None:
        self.drawer, game = drawer, drawer.game
        icons = [
            (key, icon, icon and icon.file and drawer.files.state((str(icon.file), (), "image")))
            for key, icon in (*game.icons.items(), *game.symbols.items(), *((k, k.icon) for k in game.keywords))
        ]
        fonts = [(file.content.path, file.content.digest) for file in drawer.fonts.own]
        # Messages name files from the current folder, so that is an input too.
        self._game = digest(drawer.variables.outline(), icons, fonts, game.language, game.folder, Path.cwd())
        self._decks: dict[Component, str] = {}

    def alone(self, request: Request) -> str:
        """For a face that looks at no other card."""
        deck = request.component
        if deck not in self._decks:
            self._decks[deck] = digest(
                self._game, deck.kind, deck.key, deck.size, deck.shape, deck.labels, choice_of(deck), deck.show
            )
        color = self.drawer.variables.color_of(request.design)
        return digest(
            self._decks[deck], _content(request.design), color, str(request.template), request.side, request.same_sizes
        )

    def among_others(self, alone: str) -> str:
        return digest(alone, self._everything)

    @cached_property
    def _everything(self) -> str:
        game = self.drawer.game
        groups = [game.pool, *(deck.designs for deck in game.components())]
        return digest(
            [[_content(design) for design in group] for group in groups], [deck.labels for deck in game.components()]
        )
