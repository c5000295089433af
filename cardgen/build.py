"""The whole build: load, check, render, impose, export."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.assets import shown
from cardgen.cache import Cache
from cardgen.check.accepted import apply_accepted
from cardgen.check.columns import note_columns
from cardgen.check.game import check_game
from cardgen.check.spelling import check_spelling
from cardgen.choices import Options
from cardgen.diagnostics import Origin, Problem, Report, did_you_mean
from cardgen.export.files import write_files
from cardgen.impose.binding import impose
from cardgen.impose.page import Page
from cardgen.jinja.sandbox import names_used
from cardgen.jinja.variables import GameVariables
from cardgen.load.game import load_game
from cardgen.model import Deck, Design, Game
from cardgen.render.face import RenderedDeck
from cardgen.render.faces import Renderer
from cardgen.revise.record import record_path
from cardgen.revise.revision_marks import with_revision_marks

if TYPE_CHECKING:
    from cardgen.export.rulebook import RulebookPages
    from cardgen.pieces.models import Model


@dataclass(frozen=True)
class Draft:
    """A game laid out, with nothing rasterised or written yet."""

    path: Path
    game: Game
    options: Options
    renderer: Renderer
    decks: list[RenderedDeck]
    unmarked: list[RenderedDeck]
    """The decks without their revision marks."""
    pages: dict[str, list[Page]]
    rulebook: "RulebookPages | None"
    models: list["Model"]


@dataclass
class Output:
    files: Iterable[tuple[str, bytes]]
    replaces: tuple[str, ...] = ()
    """Patterns for files of an earlier run that would now be stale."""
    remarks: list[str] = field(default_factory=list)
    is_quiet: bool = False
    """Whether its files are cardgen's own, and not worth listing."""


@dataclass
class Outcome:
    report: Report
    draft: Draft | None = None
    written: list[Path] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    exported: bool = False


def prepare(path: Path, options: Options, cache: Cache | None = None) -> Outcome:
    """Every stage that can find fault. This is all that `cardgen check` does."""
    report = Report()
    if (game := load_game(path, report)) is None:
        return Outcome(report)
    printing = replace(options.printing, paper=options.paper or game.paper or options.printing.paper)
    options = replace(options, printing=printing)
    variables = GameVariables(game)
    check_game(game, variables, report)

    renderer = Renderer(game, variables, cache or Cache(), report)
    wanted = _wanted(game, options.only)
    chosen = {deck: [d for d in deck.printed if not wanted or wanted & _names(deck, d)] for deck in game.components()}
    decks = renderer.decks(chosen, options.blanks)
    check_spelling(game, drawn := names_used(renderer.kit.files), report)
    note_columns(game, drawn, report)
    unmarked = decks
    if game.has_revision_marks:
        with report.catching(game.origin):
            decks = with_revision_marks(decks, record_path(path, options.out), renderer.kit.fonts)
    if options.force:
        decks = [renderer.flagged(deck) for deck in decks]
    pages = {} if options.faces_only else impose(game, decks, printing, report)

    rulebook, models = None, []
    if game.rules and not wanted and not options.faces_only:
        from cardgen.export.rulebook import RulebookPages
        from cardgen.rulebook.compose import Composer

        with report.catching(Origin(shown(game.rules))):
            book = Composer(renderer, decks, pages, printing).rulebook(game.rules)
            rulebook = RulebookPages(book, renderer.kit, printing.paper)
    if game.workshop.pieces and not options.faces_only:
        from cardgen.cutting import checked_models

        models = checked_models(game, options.cutter, printing.paper, report)
        models = [m for m in models if not wanted or wanted & {m.piece.key.casefold(), m.piece.name.casefold()}]
    apply_accepted(game, report, complete=not wanted and not options.faces_only)
    return Outcome(report, Draft(path, game, options, renderer, decks, unmarked, pages, rulebook, models))


def run(path: Path, options: Options, export: Callable[[Draft], Output]) -> Outcome:
    """Errors stop the export, and a failed export leaves the last good output."""
    outcome = prepare(path, options, cache := Cache(options.out))
    if (draft := outcome.draft) and (options.force or not outcome.report.count("error")):
        with outcome.report.catching(draft.game.origin):
            output, folder = export(draft), options.out / draft.game.slug
            is_sound = not outcome.report.count("error")
            written = write_files(folder, output.files, _replaced(output, folder, draft.game) if is_sound else ())
            outcome.written, outcome.remarks = [] if output.is_quiet else written, output.remarks
            outcome.exported = is_sound or bool(written)
            cache.save()
    if not outcome.exported:
        outcome.remarks.append("Nothing was written.")
    return outcome


def _replaced(output: Output, folder: Path, game: Game) -> list[str]:
    """In the game's own folder, a pattern such as png/*.png could match the designer's files."""
    is_shared = game.folder.is_relative_to(folder.resolve())
    return [pattern for pattern in output.replaces if not (is_shared and "/*." in pattern)]


def _names(deck: Deck, design: Design) -> set[str]:
    return {name.casefold() for name in (deck.key, deck.name, design.name, design.text("id")) if name}


def _wanted(game: Game, only: tuple[str, ...]) -> set[str]:
    def everything() -> Iterator[str]:
        yield from (name for deck in game.components() for design in deck.printed for name in _names(deck, design))
        yield from (name.casefold() for piece in game.workshop.pieces for name in (piece.key, piece.name))

    known = set(everything()) if only else set()
    wanted = {
        part.strip().casefold() for name in only for part in ([name] if name.casefold() in known else name.split(","))
    }
    for name in sorted(wanted - known):
        raise Problem(
            "no-match", f'{game.name} has no card, deck or piece called "{name}"', did_you_mean(name, sorted(known))
        )
    return wanted
