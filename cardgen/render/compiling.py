"""A game's file in; the game out, with the helpers already compiling its templates.

Nothing slow is imported here, so that they get on with that while this process loads the renderer.
"""

import itertools
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.base.assets import GameFiles, is_finished_art
from cardgen.base.diagnostics import Report
from cardgen.base.progress import report_progress
from cardgen.base.workers import Batch, cores, has_helpers
from cardgen.game.backs import templates_of
from cardgen.game.model import Game
from cardgen.load.game import load_game
from cardgen.load.template_names import included_by

if TYPE_CHECKING:
    from cardgen.jinja.compiled import PackedTemplate

_MOST_TEMPLATES = 20
"""A deck may have a drawing for each card. Those are better compiled where they are drawn."""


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
    templates = [name for name in names if not is_finished_art(name)][:_MOST_TEMPLATES]
    # A helper that would have none compiles one of them again, since it will need it too.
    jobs = list(itertools.islice(itertools.cycle(templates), max(len(templates), cores() - 1)))
    batch = Batch(_compiled, (game.folder, is_translation), jobs, worth_sharing=1)
    from cardgen.jinja.compiled import CompiledTemplates

    CompiledTemplates.expect(lambda: itertools.chain.from_iterable(batch.arrivals()))


def _compiled(game: tuple[Path, bool], template: str) -> list["PackedTemplate"]:
    """With all that it includes."""
    from cardgen.jinja.tracing import Trace
    from cardgen.render.templates import Templates

    folder, is_translation = game
    templates = Templates(GameFiles(folder), Report(), Trace() if is_translation else None)
    waiting, done = {template}, set()
    while waiting:
        name = waiting.pop()
        done.add(name)
        file = str(templates.get_template(name).filename)
        waiting |= set(included_by(templates.sources.files[file])) - done
    return templates.compiled.packed()
