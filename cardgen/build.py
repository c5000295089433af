"""The stages in order, from a game's file to its pages. Each can be called alone, and none writes anything."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.base import limits
from cardgen.base.assets import shown
from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Origin, Problem, Report, did_you_mean, listing
from cardgen.base.geometry import pixel_size
from cardgen.base.units import PAPERS, Size
from cardgen.check.accepted import apply_accepted
from cardgen.check.columns import note_columns
from cardgen.check.game import check_game
from cardgen.check.spelling import check_spelling
from cardgen.check.translations import check_own_words
from cardgen.game.model import BOX, CARD, DIE, Component, Design, Game
from cardgen.jinja.sandbox import names_used
from cardgen.jinja.variables import GameVariables
from cardgen.load.editions import in_language, language_named
from cardgen.load.game import load_game
from cardgen.load.quoting import quoted_fields
from cardgen.options import Options
from cardgen.pages.binding import impose
from cardgen.pages.guides import scissors_area
from cardgen.pages.page import Page, Printing
from cardgen.record.changes import Comparison, compare
from cardgen.record.record import Record, read_record, record_path
from cardgen.render.covers import with_cover
from cardgen.render.faces import Renderer
from cardgen.render.items import Rendered, of_kind
from cardgen.scene.nodes import Face, with_bleed

if TYPE_CHECKING:
    from cardgen.pages.assembly.skins import Skinned
    from cardgen.pieces.models import Model


@dataclass(frozen=True)
class Needs:
    """What a command needs made besides the faces. It is all made and checked before anything is exported."""

    pages: bool = False
    papers: tuple[Size, ...] = ()
    """Pages for each of these, in place of the one paper."""
    full_size: bool = False
    """Whether each face may be turned into pixels at the chosen dpi."""
    banner: bool = False
    general_backs: bool = False
    record: bool = False
    rehearsal: bool = False
    models: bool = False
    skins: bool = False
    """The printed edition of the pieces, which `pages` includes."""
    marks: bool = True
    """Revision marks are for a playtest, and not for a finished game."""
    kinds: tuple[str, ...] = ()
    """What it writes, and so what --only may name, if that is not everything."""


EVERYTHING = Needs(pages=True, full_size=True, banner=True, general_backs=True, rehearsal=True)


@dataclass(frozen=True)
class Documents:
    """All that is printed on one size of paper."""

    printing: Printing
    sheets: dict[str, list[Page]] = field(default_factory=dict)
    """By the name of their file."""
    rulebook: list[Page] = field(default_factory=list)
    booklet: list[Page] = field(default_factory=list)
    models: list["Model"] = field(default_factory=list)
    skinned: list["Skinned"] = field(default_factory=list)
    """Those of the models that have a printed edition."""


@dataclass(frozen=True, eq=False)
class Draft:
    """A game laid out, with nothing painted or written yet."""

    path: Path
    game: Game
    options: Options
    renderer: Renderer
    rendered: list[Rendered]
    unmarked: list[Rendered]
    """Without revision marks or a draft's flags."""
    documents: list[Documents]
    comparison: Comparison | None = None
    banner: Face | None = None
    general_backs: dict[Component, Face] = field(default_factory=dict)

    @property
    def folder(self) -> Path:
        """Where its files go."""
        return self.options.out / self.game.slug


def prepare(
    path: Path, options: Options, needs: Needs = EVERYTHING, cache: Cache | None = None
) -> tuple[Report, Draft | None]:
    """With no draft, the report says why the game can't be read."""
    report = Report()
    game = load_game(path, report)
    return report, prepare_loaded(path, game, report, options, needs, cache) if game else None


def printing_of(options: Options, paper: Size) -> Printing:
    return Printing(paper, options.backs, options.flip, options.back_offset, options.bleed)


def edition_of(
    path: Path, original: Game, options: Options, report: Report, needs_record: bool = False
) -> tuple[Game, Record | None]:
    """The game in the chosen language, in the colours that it has been printed in; and its print record."""
    language = language_named(original, options.language) if options.language else original.language
    game, record = in_language(original, language, report), None
    with (report if needs_record else Report()).catching(game.origin):
        record = read_record(record_path(path, options.out, game))
    return replace(game, type_colors=record.colors) if record else game, record


def prepare_loaded(
    path: Path, original: Game, report: Report, options: Options, needs: Needs, cache: Cache | None
) -> Draft:
    compares = needs.record or (original.has_revision_marks and needs.marks)
    game, record = edition_of(path, original, options, report, compares)
    wanted = _wanted(game, options.only, needs.kinds)
    renderer = Renderer(game, checked(game, report), cache or Cache(), report)
    unmarked = drawn(renderer, wanted, options, needs)
    comparison = compare(record, unmarked, renderer) if compares else None
    rendered = marked(unmarked, renderer, comparison, options)

    banner = renderer.banner() if needs.banner or (needs.pages and game.rules and not wanted) else None
    bare = (each for each in of_kind(rendered, CARD) if needs.general_backs and not all(i.back for i in each.items))
    backs = {each.component: renderer.general_back(each.component) for each in bare}
    as_printed = record.printing.paper if needs.record and record and record.printing else None
    paper = options.paper or game.paper or options.usual_paper or as_printed or PAPERS["a4"]
    printing = replace(printing_of(options, paper), edition=game.edition)
    documents = [Documents(printing)]
    if needs.pages:
        printings = [replace(printing, paper=paper) for paper in needs.papers] or [printing]
        documents = [laid_out(renderer, rendered, banner, wanted, each, options) for each in printings]
    elif needs.models or (needs.skins and (wanted or any(piece.skin for piece in game.workshop.pieces))):
        documents[0].models.extend(_models(game, report, wanted, printing, options))
        documents[0].skinned.extend(_skinned(documents[0].models, renderer) if needs.skins else ())
    if needs.rehearsal:
        _rehearse(renderer)
    if renderer.translations:
        renderer.translations.report(game.edition.asked, report)
    if needs.pages:
        check_own_words(game, report)
    apply_accepted(game, report, complete=needs.pages and not wanted and not game.languages)
    return Draft(path, game, options, renderer, rendered, unmarked, documents, comparison, banner, backs)


def checked(game: Game, report: Report) -> GameVariables:
    """The checks on the game's design, which need nothing drawn. Returns what they and templates can see of it."""
    check_game(original := game.original or game, variables := GameVariables(original), report)
    return variables if game is original else GameVariables(game)


def drawn(renderer: Renderer, wanted: set[str], options: Options, needs: Needs) -> list[Rendered]:
    game, report = renderer.game, renderer.report
    chosen = {each: [d for d in each.printed if not wanted or wanted & _names(each, d)] for each in game.components()}
    for component in (component for component, designs in chosen.items() if designs and needs.full_size):
        _check_pixels(component, options.dpi, report)
    rendered = [with_cover(each, renderer) for each in renderer.components(chosen, options.blanks)]
    used = names_used(renderer.files) | quoted_fields(design for each in chosen for design in each.designs)
    check_spelling(game, used, report)
    note_columns(game, used, report)
    return rendered


def marked(
    rendered: list[Rendered], renderer: Renderer, comparison: Comparison | None, options: Options
) -> list[Rendered]:
    """With what is printed over the faces: revision marks, and the flags of a draft."""
    if comparison and renderer.game.has_revision_marks:
        from cardgen.record.revision_marks import with_revision_marks

        rendered = with_revision_marks(rendered, comparison, renderer.fonts)
    if options.force:
        from cardgen.render.drafts import flagged

        rendered = [flagged(each, renderer) for each in rendered]
    return rendered


def laid_out(
    renderer: Renderer,
    rendered: list[Rendered],
    banner: Face | None,
    wanted: set[str],
    printing: Printing,
    options: Options,
) -> Documents:
    game, report = renderer.game, renderer.report
    documents = Documents(printing, impose(game, rendered, printing, report))
    if game.rules and banner and not wanted:
        from cardgen.pages.booklet import folded, half_of
        from cardgen.pages.rulebook.compose import Composer
        from cardgen.pages.rulebook.layout import rulebook_pages

        with report.catching(Origin(shown(game.rules))):
            book = Composer(renderer, rendered, documents.sheets, printing).rulebook(game.rules, banner)
            paper = Size(*sorted(printing.paper))
            documents.rulebook.extend(
                rulebook_pages(book, renderer.drawer, game.rulebook.paper or paper, game.rulebook.columns)
            )
            if options.booklet:
                halves = rulebook_pages(book, renderer.drawer, half_of(paper), None)
                documents.booklet.extend(folded(halves, printing, book.is_right_to_left))
    elif options.booklet:
        raise Problem(
            "bad-option", "--booklet needs the whole game, with a rulebook", "write a rules.md; leave out --only"
        )
    for each in of_kind(rendered, BOX, DIE):
        from cardgen.pages.cartons import nets_for

        with report.catching(each.component.origin):
            nets_for(each.component, options.cutter.area)
    documents.models.extend(_models(game, report, wanted, printing, options))
    documents.skinned.extend(_skinned(documents.models, renderer))
    return documents


def _models(game: Game, report: Report, wanted: set[str], printing: Printing, options: Options) -> list["Model"]:
    if not game.workshop.pieces:
        return []
    from cardgen.pieces.cut_sets import checked_models

    models = checked_models(game, options.cutter, printing.paper, scissors_area(printing.paper), report)
    return [m for m in models if not wanted or wanted & {m.piece.key.casefold(), m.piece.name.casefold()}]


def _skinned(models: list["Model"], renderer: Renderer) -> Iterator["Skinned"]:
    for model in (model for model in models if model.piece.skin):
        from cardgen.pages.assembly.skins import skinned

        yield skinned(model, renderer)


def _rehearse(renderer: Renderer) -> None:
    from cardgen.paint.rehearsal import rehearse

    for face, design in {drawn.face: design for (design, _), drawn in renderer.drawn.items()}.items():
        try:
            rehearse(face.nodes)
        except Problem as problem:
            renderer.report.error(problem.code, design.origin, f'"{design.name}": {problem.message}', problem.hint)


def _check_pixels(component: Component, dpi: int, report: Report) -> None:
    width, height = pixel_size(with_bleed(component.size), dpi)
    excess = max((width * height / limits.FACE_PIXELS) ** 0.5, max(width, height) / limits.FACE_SIDE_PIXELS)
    if excess > 1:
        message = f"at {dpi} dpi, {component.title} is {width:,} x {height:,} pixels, which is over the limit of"
        message += f" {limits.FACE_PIXELS:,} pixels in a face or {limits.FACE_SIDE_PIXELS:,} along a side"
        report.error("limit", component.origin, message, f"choose --dpi {int(dpi / excess / 10) * 10} or less")


def _names(component: Component, design: Design) -> set[str]:
    return {name.casefold() for name in (component.key, component.name, design.name, design.key.handle) if name}


def _wanted(game: Game, only: tuple[str, ...], kinds: tuple[str, ...]) -> set[str]:
    def everything() -> Iterator[tuple[str, str]]:
        for each in game.components():
            yield from ((name, each.kind.name) for design in each.printed for name in _names(each, design))
        yield from ((name.casefold(), "piece") for piece in game.workshop.pieces for name in (piece.key, piece.name))

    named = list(everything()) if only else []
    known, written = dict(named), {name for name, kind in named if kind in kinds or not kinds}
    wanted = {
        part.strip().casefold() for name in only for part in ([name] if name.casefold() in known else name.split(","))
    }
    for name in sorted(wanted - known.keys()):
        raise Problem(
            "no-match", f'{game.name} has no card, deck or piece called "{name}"', did_you_mean(name, sorted(known))
        )
    for name in sorted(wanted - written):
        message = f'"{name}" is a {known[name]}, and this command writes only a {listing(kinds, "or")}'
        raise Problem("no-match", message, "leave it out, or use `cardgen build --only`")
    return wanted
