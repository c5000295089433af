"""A game's file in; the game out, with the helpers already compiling its templates.

Nothing slow is imported here, so that they get on with that while this process loads the renderer.
"""

import itertools
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.base.assets import GameFiles, is_finished_art
from cardgen.base.diagnostics import Report
from cardgen.base.progress import report_progress
from cardgen.base.workers import Batch, has_helpers
from cardgen.game.backs import templates_of
from cardgen.game.model import Game
from cardgen.load.game import load_game
from cardgen.load.template_names import included_by

if TYPE_CHECKING:
    from cardgen.jinja.compiled import PackedTemplate


def load_to_draw(path: Path, language: str, report: Report) -> Game | None:
    """With no game, the report says why it can't be read."""
    report_progress("reading the game")
    game = load_game(path, report)
    if game and has_helpers():
        _begin_compiling(game, is_translation=language not in ("", game.language))
    return game


def _begin_compiling(game: Game, is_translation: bool) -> None:
    """In the order in which the helpers will draw. Nobody waits for it, or hears of a fault in it."""
    largest_first = sorted(game.components(), key=lambda component: -component.size.area)
    names = dict.fromkeys(str(name) for component in largest_first for name in templates_of(component))
    templates = [name for name in names if not is_finished_art(name)]
    batch = Batch(_compiled, (game.folder, is_translation), templates, worth_sharing=1)
    from cardgen.jinja.compiled import CompiledTemplates

    CompiledTemplates.expect(lambda: itertools.chain.from_iterable(batch.arrivals()))


def _compiled(game: tuple[Path, bool], template: str) -> list["PackedTemplate"]:
    """With all that it includes."""
    from cardgen.jinja.tracing import Trace
    from cardgen.render.templates import Templates

    folder, is_translation = game
    templates = Templates(GameFiles(folder), Report(), Trace() if is_translation else None)
    names = [template]
    for name in names:
        source = templates.sources.files[str(templates.get_template(name).filename)]
        names += [other for other in included_by(source) if other not in names]
    return templates.compiled.packed()
