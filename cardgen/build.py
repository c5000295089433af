"""The whole build: load, check, render, impose, export."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardgen.assets import shown
from cardgen.check.accepted import apply_accepted
from cardgen.check.game import check_game
from cardgen.check.spelling import check_spelling
from cardgen.diagnostics import Origin, Problem, Report, did_you_mean
from cardgen.export.files import file_names, write_files
from cardgen.geometry import Rect
from cardgen.impose.binding import bind
from cardgen.impose.cards import card_sheets
from cardgen.impose.guides import Strip
from cardgen.impose.page import Page, Placement, Printing, Sheet
from cardgen.impose.tiles import board_sheets
from cardgen.impose.tokens import token_sheets
from cardgen.jinja.variables import GameVariables
from cardgen.load.game import load_game
from cardgen.model import Deck, Design, Game
from cardgen.render.face import RenderedDeck
from cardgen.render.faces import Renderer
from cardgen.rulebook.blocks import Rulebook
from cardgen.units import Size

_OUTPUTS = ("cards.pdf", "boards.pdf", "tokens.pdf", "rules.pdf", "boards/*.pdf")


@dataclass(frozen=True)
class Options:
    printing: Printing = Printing()
    paper: Size | None = None
    """Chosen for this run. It comes before the game's own, which comes before the one in `printing`."""
    dpi: int = 300
    low_ink: bool = False
    only: tuple[str, ...] = ()
    blanks: bool = False
    force: bool = False


@dataclass
class Outcome:
    report: Report
    game: Game | None = None
    pages: dict[str, list[Page]] = field(default_factory=dict)
    written: list[Path] = field(default_factory=list)


def run(path: Path, options: Options, out: Path | None) -> Outcome:
    """With no `out`, everything is checked and nothing is written."""
    report = Report()
    game = load_game(path, report)
    if game is None:
        return Outcome(report)
    printing = replace(options.printing, paper=options.paper or game.paper or options.printing.paper)
    variables = GameVariables(game)
    check_game(game, variables, report)
    renderer = Renderer(game, variables, report)
    decks = [
        renderer.deck(deck, designs, with_blank=options.blanks and deck.kind == "card")
        for deck, designs in _chosen(game, options.only)
    ]
    check_spelling(game, renderer.kit.templates.names_used(), report)
    if options.force:
        decks = [renderer.flagged(deck) for deck in decks]
    outcome = Outcome(report, game, _impose(game, decks, printing, report))
    rulebook = None if options.only else _compose(renderer, decks, outcome.pages, printing)
    apply_accepted(game, report, complete=not options.only)
    if out and (options.force or not report.count("error")):
        with report.catching(game.origin):
            files = dict(_export(renderer, decks, outcome.pages, rulebook, printing, options))
            write_files(out / game.slug, files, stale=() if options.only else _OUTPUTS)
            outcome.written = [out / game.slug / name for name in files]
    return outcome


def _chosen(game: Game, only: tuple[str, ...]) -> list[tuple[Deck, list[Design]]]:
    def names(deck: Deck, design: Design) -> set[str]:
        return {name.casefold() for name in (deck.key, deck.name, design.name, design.text("id"))}

    everything = [(deck, design) for deck in game.components() for design in deck.printed]
    known = {name for pair in everything for name in names(*pair)} - {""}
    wanted = {
        part.strip().casefold() for name in only for part in ([name] if name.casefold() in known else name.split(","))
    }
    for name in sorted(wanted - known):
        hint = did_you_mean(name, (name for deck, design in everything for name in (deck.key, design.name)))
        raise Problem("no-match", f'{game.name} has no card or deck called "{name}"', hint)
    return [(deck, [d for d in deck.printed if not only or wanted & names(deck, d)]) for deck in game.components()]


def _impose(game: Game, decks: list[RenderedDeck], printing: Printing, report: Report) -> dict[str, list[Page]]:
    def gathered(groups: Iterable[Iterator[tuple[Sheet, Strip]]]) -> list[Page]:
        sheets: list[tuple[Sheet, Strip]] = []
        for group in groups:
            with report.catching(game.origin):
                sheets += group
        return bind(sheets, game.name, printing)

    cards, boards, tokens = (
        [d for d in decks if d.deck.kind == kind and d.items] for kind in ("card", "board", "token")
    )
    files = {
        "cards.pdf": gathered(card_sheets(deck, printing) for deck in cards),
        "boards.pdf": gathered(board_sheets(board, printing) for board in boards),
        "tokens.pdf": gathered([token_sheets(tokens, printing)]),
    }
    return {name: pages for name, pages in files.items() if pages}


def _compose(
    renderer: Renderer, decks: list[RenderedDeck], pages: dict[str, list[Page]], printing: Printing
) -> Rulebook | None:
    if renderer.game.rules is None:
        return None
    from cardgen.rulebook.compose import Composer

    return Composer(renderer, decks, pages, printing).rulebook(renderer.game.rules)


def _export(
    renderer: Renderer,
    decks: list[RenderedDeck],
    files: dict[str, list[Page]],
    rulebook: Rulebook | None,
    printing: Printing,
    options: Options,
) -> Iterator[tuple[str, bytes]]:
    from cardgen.export.images import Images
    from cardgen.export.sheets import sheets_pdf

    game, kit = renderer.game, renderer.kit
    images = Images(options.dpi, options.low_ink, kit.icon_files)
    for name, pages in files.items():
        yield name, sheets_pdf(pages, f"{game.name}: {name.removesuffix('.pdf')}", kit.fonts, images, printing)
    boards = [board for board in decks if board.deck.kind == "board"]
    for board, name in zip(boards, file_names(board.deck.key for board in boards), strict=True):
        whole = Rect(0, 0, *board.deck.size)
        if pages := [Page(board.deck.size, (Placement(item.front, whole, whole),)) for item in board.items]:
            yield (
                f"boards/{name}.pdf",
                sheets_pdf(pages, f"{game.name}: {board.deck.name}", kit.fonts, images, printing),
            )
    if rulebook and game.rules:
        from cardgen.export.rulebook import rulebook_pdf

        try:
            yield "rules.pdf", rulebook_pdf(rulebook, kit, images, printing.paper)
        except Problem as problem:
            problem.origin = problem.origin or Origin(shown(game.rules))
            raise


def calibrate(printing: Printing, out: Path) -> Path:
    from cardgen.export.images import Images
    from cardgen.export.sheets import sheets_pdf
    from cardgen.impose.calibration import calibration_sheets
    from cardgen.text.fonts import FontLibrary

    pages = bind(calibration_sheets(printing), "cardgen", printing)
    pdf = sheets_pdf(pages, "cardgen: calibration", FontLibrary(None, Report()), Images(300, False, {}), printing)
    write_files(out, {"calibration.pdf": pdf})
    return out / "calibration.pdf"
