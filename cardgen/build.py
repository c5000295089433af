"""The stages in order, from a game's file to its pages. Each runs when its result is first asked for."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.base import limits
from cardgen.base.assets import shown
from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Origin, Problem, Report
from cardgen.base.geometry import pixel_size
from cardgen.base.progress import counted, report_progress
from cardgen.base.units import PAPERS, Size
from cardgen.check.accepted import apply_accepted
from cardgen.check.columns import note_columns
from cardgen.check.game import check_game
from cardgen.check.spelling import check_spelling
from cardgen.check.translations import check_own_words
from cardgen.game.expansions import as_played, product
from cardgen.game.model import BOX, CARD, DIE, Component, Game
from cardgen.game.selection import Selection, selection_of
from cardgen.jinja.sandbox import names_used
from cardgen.jinja.variables import GameVariables
from cardgen.load.editions import in_language, language_named
from cardgen.load.quoting import quoted_fields
from cardgen.options import Options
from cardgen.pages.binding import impose
from cardgen.pages.guides import scissors_area
from cardgen.pages.page import Page, Printing
from cardgen.record.built import RULEBOOK
from cardgen.record.changes import Comparison, compare
from cardgen.record.record import Record, read_record, record_path
from cardgen.record.versions import Versions
from cardgen.render.compiling import load_to_draw
from cardgen.render.covers import with_cover
from cardgen.render.faces import Renderer
from cardgen.render.items import Rendered, of_kind
from cardgen.scene.nodes import Face, with_bleed

if TYPE_CHECKING:
    from cardgen.pages.assembly.skins import Skinned
    from cardgen.pages.rulebook.compose import Composer
    from cardgen.pieces.models import Model


@dataclass(frozen=True)
class Documents:
    """All that is printed on one size of paper."""

    printing: Printing
    sheets: dict[str, list[Page]]
    """By the name of their file."""
    rulebook: list[Page]
    booklet: list[Page]
    others: dict[str, list[Page]]
    """The game's `documents`, by the name of their file."""

    @property
    def books(self) -> dict[str, list[Page]]:
        """All that is set as a rulebook is, by the name that it has in a print record."""
        return ({RULEBOOK: self.rulebook} if self.rulebook else {}) | self.others


def open_draft(
    path: Path, options: Options, report: Report, cache: Cache | None = None, is_final: bool = False
) -> "Draft | None":
    """With no draft, the report says why the game can't be read."""
    game = load_to_draw(path, options.language, report)
    return Draft(path, game, options, report, cache, is_final) if game else None


def printing_of(options: Options, paper: Size) -> Printing:
    return Printing(paper, options.backs, options.flip, options.back_offset, options.bleed)


def edition_of(path: Path, original: Game, options: Options, report: Report) -> tuple[Game, Record | None]:
    """The chosen product in the chosen language, in the colours that it has been printed in; and its print record."""
    language = language_named(original, options.language) if options.language else original.language
    game = in_language(product(original, options.expansion), language, report)
    record = _sound_record(path, options, game)
    colors = dict(record.colors) if record else {}
    # An expansion's cards are shuffled in with those of the base game that is on the table.
    if game.base and (base_record := _sound_record(path, options, in_language(game.base, language, Report()))):
        colors |= base_record.colors
    return (replace(game, type_colors=colors) if colors else game), record


def _sound_record(path: Path, options: Options, game: Game) -> Record | None:
    with suppress(Problem):
        return read_record(record_path(path, options.out, game))
    return None


def versions_of(path: Path, out: Path, game: Game) -> Versions:
    return Versions(record_path(path, out, game), out / game.slug)


def checked(game: Game, report: Report) -> GameVariables:
    """Run the checks on the game's design, which need nothing drawn. Returns what templates can see of it."""
    report_progress("checking the design")
    original = game.original or game
    if original.expansion:
        original = as_played(original, original.expansion.key)
    variables = GameVariables(original)
    check_game(original, variables, report)
    return variables if game is original else GameVariables(game)


class Draft:
    """A game on its way to print, with nothing painted or written yet.

    Making a part adds its faults to the report. When all that is wanted has been asked for, call `conclude`.
    """

    def __init__(
        self,
        path: Path,
        original: Game,
        options: Options,
        report: Report,
        cache: Cache | None = None,
        is_final: bool = False,
    ) -> None:
        """A final game is for other people, and so has no revision marks."""
        self.path = path
        self.options = options
        self.report = report
        self.cache = cache or Cache()
        self.game, self.record = edition_of(path, original, options, report)
        self.selection: Selection = selection_of(self.game, options.only)
        self.folder = options.out / self.game.slug
        """Where its files go."""
        self._has_marks = original.has_revision_marks and not is_final
        self._is_laid_out = False
        self.chosen_paper = options.paper or self.game.paper or options.usual_paper
        self.printing = replace(printing_of(options, self.chosen_paper or PAPERS["a4"]), edition=self.game.edition)

    @cached_property
    def renderer(self) -> Renderer:
        return Renderer(self.game, checked(self.game, self.report), self.cache, self.report)

    @cached_property
    def unmarked(self) -> list[Rendered]:
        """The faces, without revision marks or a draft's flags."""
        game, renderer = self.game, self.renderer
        chosen = {component: self.selection.designs_of(component) for component in game.components()}
        rendered = [with_cover(each, renderer) for each in renderer.components(chosen, self.options.blanks)]
        designs = [design for component in chosen for design in component.designs]
        used = names_used(renderer.files) | quoted_fields(designs)
        check_spelling(game, used, self.report)
        note_columns(game, used, self.report)
        return rendered

    @cached_property
    def versions(self) -> Versions:
        return versions_of(self.path, self.options.out, self.game)

    @cached_property
    def comparison(self) -> Comparison:
        """The faces beside those of the version that --since names, or else of the last."""
        if not self.options.since:
            return self._since_last_printing
        record = None
        with self.report.catching(self.game.origin):
            record = self.versions.named(self.options.since).record
        return compare(record, self.unmarked, self.renderer, self.looked_like)

    @cached_property
    def _since_last_printing(self) -> Comparison:
        """A damaged record is a fault only once this is asked for."""
        if self.record is None:
            with self.report.catching(self.game.origin):
                read_record(self.versions.record_file)
        return compare(self.record, self.unmarked, self.renderer, self.looked_like)

    def looked_like(self, face: Face, digest: str) -> bool | None:
        from cardgen.paint.thumbnails import looks_like

        return looks_like(face, self.versions.picture(digest))

    @cached_property
    def rendered(self) -> list[Rendered]:
        """The faces with what is printed over them: revision marks, and the flags of a draft."""
        rendered = self.unmarked
        if self._has_marks:
            from cardgen.record.revision_marks import with_revision_marks

            # A card has the same mark on every table, whichever version that one is brought up from.
            rendered = with_revision_marks(rendered, self._since_last_printing, self.renderer.fonts)
        if self.options.force:
            from cardgen.render.drafts import flagged

            rendered = [flagged(each, self.renderer) for each in rendered]
        return rendered

    @cached_property
    def banner(self) -> Face:
        return self.renderer.banner()

    @cached_property
    def general_backs(self) -> dict[Component, Face]:
        """A virtual table needs a back for every card, so these stand in where a deck has cards with none."""
        decks = [each for each in of_kind(self.rendered, CARD) if not all(item.back for item in each.items)]
        return {each.component: self.renderer.general_back(each.component) for each in decks}

    @cached_property
    def models(self) -> list["Model"]:
        """The stand-up pieces, unfolded."""
        if not self.game.workshop.pieces:
            return []
        from cardgen.pieces.cut_sets import checked_models

        models = checked_models(self.game, self.options.cutter, self.report)
        return [model for model in models if self.selection.has_piece(model.piece)]

    @cached_property
    def skinned(self) -> list["Skinned"]:
        """The printed edition of those pieces that have one."""
        if not any(piece.skin for piece in self.game.workshop.pieces):
            return []
        from cardgen.pages.assembly.skins import skinned

        return [skinned(model, self.renderer) for model in self.models if model.piece.skin]

    @cached_property
    def sheets(self) -> dict[str, list[Page]]:
        """The pages that the faces are printed on, by the name of their file."""
        return self._sheets_on(self.printing, self.report)

    @cached_property
    def documents(self) -> Documents:
        return self._documents(self.sheets, self.printing, self.report)

    def documents_on(self, printing: Printing, report: Report) -> Documents:
        """As they would be with other choices. What doesn't fit that paper goes into `report`."""
        if printing == self.printing:
            return self.documents
        return self._documents(self._sheets_on(printing, report), printing, report)

    def _sheets_on(self, printing: Printing, report: Report) -> dict[str, list[Page]]:
        rendered = self.rendered
        report_progress("laying out the sheets")
        return impose(self.game, rendered, printing, report)

    def composer(self, documents: Documents | None = None) -> "Composer":
        """For what is set as the rulebook is. With no `documents`, it has no plan of the printing to give."""
        from cardgen.pages.rulebook.compose import Composer

        if documents:
            return Composer(self.renderer, self.rendered, documents.sheets, documents.printing)
        return Composer(self.renderer, self.rendered, {}, self.printing)

    def _documents(self, sheets: dict[str, list[Page]], printing: Printing, report: Report) -> Documents:
        game = self.game
        documents = Documents(printing, sheets, [], [], {})
        if self.options.booklet and not (game.rules and self.selection.is_everything):
            hint = "write a rules.md; leave out --only"
            raise Problem("bad-option", "--booklet needs the whole game, with a rulebook", hint)
        if not (game.markdown_files() and self.selection.is_everything):
            return documents
        from cardgen.pages.booklet import folded, half_of
        from cardgen.pages.rulebook.layout import rulebook_pages

        banner, drawer = self.banner, self.renderer.drawer
        # The credits name the icons and fonts of all that has been drawn.
        self.check_skins()
        report_progress("setting the rulebook")
        paper = Size(*sorted(printing.paper))
        book_paper, columns = game.rulebook.paper or paper, game.rulebook.columns
        with report.catching(Origin(shown(game.markdown_files()[0]))):
            rulebook, others = self.composer(documents).books(banner)
            for document in game.documents:
                with report.catching(Origin(shown(document.path))):
                    book = others[document.file_name]
                    documents.others[document.file_name] = rulebook_pages(book, drawer, book_paper, columns)
            if rulebook:
                documents.rulebook.extend(rulebook_pages(rulebook, drawer, book_paper, columns))
            if rulebook and self.options.booklet:
                halves = rulebook_pages(rulebook, drawer, half_of(paper), None)
                documents.booklet.extend(folded(halves, printing, rulebook.is_right_to_left))
        return documents

    def check_faces(self) -> None:
        _ = self.rendered

    def check_record(self) -> None:
        """Compare the faces with the print record. Where no paper was chosen, pages now take the record's."""
        record = self.comparison.record
        if not self.chosen_paper and record and record.printing:
            self.printing = replace(self.printing, paper=record.printing.paper)

    def check_pages(self) -> None:
        """Lay out all that `build` writes: sheets, rulebook, boxes, dice and pieces."""
        _ = self.documents
        for each in of_kind(self.rendered, BOX, DIE):
            from cardgen.pages.cartons import nets_for

            with self.report.catching(each.component.origin):
                nets_for(each.component, self.options.cutter.area)
        if self.models:
            from cardgen.pieces.cut_sets import check_printed_nets

            check_printed_nets(self.models, self.printing.paper, scissors_area(self.printing.paper), self.report)
        self.check_skins()
        self._is_laid_out = True

    def check_skins(self) -> None:
        _ = self.skinned

    def check_pixels(self) -> None:
        """For output in which any face may become pixels at the chosen dpi."""
        for component in self.game.components():
            if self.selection.designs_of(component):
                _check_pixels(component, self.options.dpi, self.report)

    def check_painting(self) -> None:
        """For a run that paints nothing: try each picture and filter in every face that some command prints."""
        from cardgen.paint.rehearsal import rehearse
        from cardgen.paint.unpainted import UnpaintedImages

        _ = self.banner, self.general_backs
        unpainted = UnpaintedImages(self.cache)
        designs = {drawn.face: design for (design, _), drawn in self.renderer.drawn.items()}
        for face, design in counted(designs.items(), len(designs), "trying the pictures"):
            try:
                rehearse(unpainted.among(face.nodes))
            except Problem as problem:
                self.report.error(problem.code, design.origin, f'"{design.name}": {problem.message}', problem.hint)

    def conclude(self) -> None:
        """Add what can be said only when all is drawn: what lacks a translation, and which warnings are accepted."""
        game = self.game
        if self.renderer.translations:
            self.renderer.translations.report(game.edition.asked, self.report)
        if self._is_laid_out:
            check_own_words(game, self.report)
        is_complete = self._is_laid_out and self.selection.is_everything and not (game.languages or game.expansions)
        apply_accepted(game, self.report, complete=is_complete)


def _check_pixels(component: Component, dpi: int, report: Report) -> None:
    width, height = pixel_size(with_bleed(component.size), dpi)
    excess = max((width * height / limits.FACE_PIXELS) ** 0.5, max(width, height) / limits.FACE_SIDE_PIXELS)
    if excess > 1:
        message = f"at {dpi} dpi, {component.title} is {width:,} x {height:,} pixels, which is over the limit of"
        message += f" {limits.FACE_PIXELS:,} pixels in a face or {limits.FACE_SIDE_PIXELS:,} along a side"
        report.error("limit", component.origin, message, f"choose --dpi {int(dpi / excess / 10) * 10} or less")
