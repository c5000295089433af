"""A game's file in; the game out, with the helpers already compiling its templates.

Nothing slow is imported here, so that they get on with that while this process loads the renderer.
"""

import itertools
from pathlib import Path

from cardgen.base.assets import GameFiles
from cardgen.base.diagnostics import Report
from cardgen.base.progress import report_progress
from cardgen.base.workers import Batch, cores, has_helpers
from cardgen.game.backs import templates_of
from cardgen.game.model import Game
from cardgen.load.game import load_game
from cardgen.load.template_names import with_included

_MOST_TEMPLATES = 30
"""A deck may have a drawing for each card. Those are better compiled where they are drawn."""


def load_to_draw(path: Path, language: str, report: Report) -> Game | None:
    """With no game, the report says why it can't be read."""
    report_progress("reading the game")
    game = load_game(path, report)
    if game and has_helpers():
        _begin_compiling(game, is_translation=language not in ("", game.language))
    return game


def _begin_compiling(game: Game, is_translation: bool) -> None:
    """In the order in which this process will draw. Nobody waits for it, or hears of a fault in it."""
    from cardgen.jinja.compiled import CompiledTemplates
    from cardgen.render.templates import compile_template

    smallest_first = sorted(game.components(), key=lambda component: component.size.area)
    named = [name for component in smallest_first for name in templates_of(component)]
    found = with_included(named, GameFiles(game.folder))
    templates = [template for template, _ in itertools.islice(found, _MOST_TEMPLATES)]
    # A helper that would have none compiles one of them again, since it will need it too.
    jobs = list(itertools.islice(itertools.cycle(templates), max(len(templates), cores() - 1)))
    batch = Batch(compile_template, (game.folder, is_translation), jobs, worth_sharing=1)
    CompiledTemplates.expect(lambda: itertools.chain.from_iterable(batch.arrivals()))
