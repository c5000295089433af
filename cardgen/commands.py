"""The front door. The command line and the Python API both come in here, with their options as they were typed."""

import json
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, get_args

from cardgen.base.assets import shown
from cardgen.base.cache import Cache
from cardgen.base.change_set import ChangeSet
from cardgen.base.diagnostics import Problem, Report, one_of
from cardgen.base.reading import read_bytes
from cardgen.base.transaction import locked, transaction
from cardgen.base.units import PAPERS, Backs, Flip, parse_length, parse_paper
from cardgen.build import Draft, Needs, Options, Outcome, edition_of, prepare, prepare_loaded
from cardgen.export.output_folder import OutputFolder, write_report
from cardgen.export.report import as_json, as_text, described, diagnostic_record, harmless, in_brief
from cardgen.export.targets import TARGETS, Output
from cardgen.game import model
from cardgen.game.plain import Card, Deck, Game, Space, plain_game
from cardgen.game.values import Value
from cardgen.load.editions import language_code, language_named, rulebook_path
from cardgen.load.game import load_game
from cardgen.load.locate import distinct_outputs, locate_game, locate_games
from cardgen.pages.page import Printing
from cardgen.pieces.cutter import Cutter, parse_mat
from cardgen.record.record import record_path

__all__ = ["Card", "Deck", "Game", "Outcome", "Space", "as_json", "as_text", "diagnostic_record"]
__all__ += ["distinct_outputs", "in_brief", "locate_games", "plain_game"]

GameName = str | os.PathLike[str] | None


def _chosen(typed: str, choices: Any) -> Any:
    if typed.casefold() not in get_args(choices):
        raise Problem("bad-option", f'"{typed}" is not one of the choices', one_of(typed, get_args(choices)))
    return typed.casefold()


def options(
    out: str | os.PathLike[str] = "output",
    *,
    paper: str | None = None,
    backs: str = "duplex",
    flip: str = "long",
    back_offset: str = "0,0",
    bleed: bool = False,
    dpi: int = 300,
    low_ink: bool = False,
    artwork: str = "vector",
    only: Iterable[str] | None = None,
    blanks: bool = False,
    force: bool = False,
    booklet: bool = False,
    language: str | None = None,
) -> Options:
    shifts = [parse_length(part) for part in back_offset.split(",")]
    if len(shifts) != 2 or max(map(abs, shifts)) > 10:
        raise Problem("bad-size", f'"{back_offset}" is not a back offset', "give x and y up to 10 mm, such as 0.5,-1")
    if not 30 <= dpi <= 1200:
        raise Problem("bad-option", f"{dpi} dpi is out of range", "choose from 30 to 1200")
    usual = parse_paper(typed) if (typed := os.environ.get("CARDGEN_PAPER")) else None
    return Options(
        out=Path(out),
        printing=Printing(
            usual or PAPERS["a4"], _chosen(backs, Backs), _chosen(flip, Flip), (shifts[0], shifts[1]), bleed
        ),
        paper=parse_paper(paper) if paper else None,
        usual_paper=usual,
        dpi=dpi,
        low_ink=low_ink,
        artwork=_chosen(artwork, Literal["vector", "raster"]),
        only=(only,) if isinstance(only, str) else tuple(only or ()),
        blanks=blanks,
        force=force,
        booklet=booklet,
        language=language or "",
    )


def with_cutter(chosen: Options, mat: str, stock: str, folds: Any, cut_format: Any) -> Options:
    if not 0.05 <= (thickness := parse_length(stock)) <= 3:
        raise Problem("bad-size", f'"{stock}" is not a thickness of card', "give 0.05 to 3 mm, such as 0.3mm")
    return replace(chosen, cutter=Cutter(parse_mat(mat), thickness, folds, cut_format))


def _located(game: GameName) -> Path:
    return locate_game(None if game is None else os.fspath(game))


def load(game: GameName) -> tuple[model.Game | None, Outcome]:
    """No game, if it has errors."""
    loaded = load_game(_located(game), report := Report())
    return None if report.count("error") else loaded, Outcome(report)


def check(game: GameName, chosen: Options) -> Outcome:
    """With no language chosen, every edition is checked."""
    outcome = prepare(path := _located(game), chosen)
    for language in outcome.draft.game.languages if outcome.draft and not chosen.language else ():
        known = {(found.origin, found.code) for found in outcome.report if "translation" not in found.code}
        for found in prepare(path, replace(chosen, language=language)).report:
            if (found.origin, found.code) not in known:
                outcome.report.add(found)
    return outcome


def translate(game: GameName, language: str) -> Outcome:
    from cardgen.export.catalogue import updated_catalogue

    loaded, outcome = load(path := _located(game))
    if loaded is None:
        return outcome
    code = language_code(language)
    changes = ChangeSet(loaded.folder)
    with outcome.report.catching(loaded.origin), changes.trying():
        if loaded.rules and code != loaded.language and not rulebook_path(loaded.rules, code).exists():
            changes.write(rulebook_path(loaded.rules, code), read_bytes(loaded.rules))
        listed = replace(loaded, languages=(*loaded.languages, Value(code, loaded.origin)))
        drawn = prepare_loaded(path, listed, Report(), Options(language=code), Needs(pages=True, banner=True), None)
        # A template that stops would hide its phrases, and they would be put aside as no longer printed.
        for found in drawn.report:
            if found.code.startswith(("template-", "po-", "duplicate-")):
                raise Problem(found.code, found.message, found.hint, found.origin)
        assert drawn.draft
        file, data, progress = updated_catalogue(drawn.draft.game)
        changes.write(file, data)
        _save_keeping(changes, outcome)
        outcome.remarks.append(progress)
        if code not in (loaded.language, *loaded.languages):
            outcome.remarks.append(f"To print it, add `languages: [{code}]` to {path.name}.")
        outcome.exported = True
    return outcome


def _save_keeping(changes: ChangeSet, outcome: Outcome) -> None:
    kept = changes.save(keeping=True)
    outcome.written += changes.changed
    outcome.remarks += [f"kept what was there as {shown(copy)}" for copy in kept]


def passes(outcome: Outcome, strict: bool) -> bool:
    return not (outcome.report.count("error") or (strict and outcome.report.count("warning")))


def build(game: GameName, chosen: Options, changed: bool = False) -> Outcome:
    if changed and (chosen.only or chosen.force):
        raise Problem("bad-option", "--changed can't go with --only or --force")
    return export(game, "changed" if changed else "build", chosen)


def export(game: GameName, target: str, chosen: Options, **particulars: Any) -> Outcome:
    """Errors stop the export, and a failed export leaves the last good output."""
    outcome = prepare(_located(game), chosen, TARGETS[target].needs, cache := Cache(chosen.out))
    is_sound = not outcome.report.count("error")
    if (draft := outcome.draft) and (is_sound or chosen.force):
        with outcome.report.catching(draft.game.origin):
            _write(draft, TARGETS[target].exporter()(draft, **particulars), TARGETS[target].prints, outcome)
            outcome.exported = is_sound or bool(outcome.written)
            cache.save()
    if not outcome.exported:
        outcome.remarks.append("Nothing was written.")
    return outcome


def undo_printed(game: GameName, chosen: Options) -> Outcome:
    from cardgen.export import printed

    path, report = _located(game), Report()
    loaded = load_game(path, report)
    if loaded is None:
        return Outcome(report)
    edition, _ = edition_of(path, loaded, chosen, Report())
    return Outcome(Report(), remarks=[printed.undo_printed(record_path(path, chosen.out, edition))], exported=True)


def press(game: GameName, chosen: Options, profile: Path | None, ink_limit: int) -> Outcome:
    """The profile is read first, since a bad one is a fault in the call and not in the game."""
    from cardgen.paint.inks import Inks

    return export(game, "press", chosen, inks=Inks(profile, ink_limit))


def _write(draft: Draft, output: Output, prints: tuple[str, ...], outcome: Outcome) -> None:
    from cardgen.export.printed import note_built

    is_sound = not outcome.report.count("error")
    is_excerpt = bool(draft.options.only) and not output.updates_the_set
    home = output.record[0].parent if output.record else draft.folder
    with locked(home), locked(draft.folder), transaction(home) as work:
        folder = OutputFolder(work, draft.folder, draft.path, draft.renderer.kit.files.found)
        folder.write(output.files, output.replaces, is_partial=is_excerpt or not is_sound)
        if prints and is_sound:
            note_built(draft, prints, work)
        if output.record:
            path, data = output.record
            if path.is_file() and read_bytes(path) != data:
                work.keep(path, home)
            work.write(path, data, is_precious=True)
    outcome.written = [] if output.is_quiet else folder.written
    outcome.remarks = [*folder.remarks(), *output.remarks]
    outcome.pages = output.pages


def stats(game: GameName, in_json: bool, plot_in: Path | None, **asking: Any) -> tuple[str, bool]:
    """What to print, and whether the game could be read."""
    from cardgen.check.stats import Asking, game_stats
    from cardgen.check.stats_text import stats_json, stats_text
    from cardgen.export.stats_page import stats_page

    loaded, outcome = load(game)
    if loaded is None:
        return as_json([outcome]) if in_json else "\n".join(as_text(outcome)), False
    figures = game_stats(loaded, Asking(**asking))
    lines = list(stats_text(figures))
    if plot_in:
        lines += write_report(plot_in / loaded.slug, _located(game), "stats.html", stats_page(figures))
    return stats_json(figures) if in_json else "\n".join(map(harmless, lines)), True


def playtest(game: GameName, chosen: Options, in_json: bool, **wishes: Any) -> tuple[str, bool]:
    """What to print, and whether the games were played. Faults that only matter in print don't stop it."""
    from cardgen.playtest.page import report_page
    from cardgen.playtest.summary import summary
    from cardgen.playtest.trial import Trial, Wishes

    loaded, outcome = load(game)
    report, lines, found = outcome.report, [], {}
    if loaded:
        trial = Trial(loaded, Wishes(**wishes), report := Report())
        try:
            trial.run()
        except Problem as problem:
            if problem.origin is None:
                raise
            report.add(problem.at(loaded.origin))
        found, lines = trial.found, list(summary(trial.found)) if "seats" in trial.found else trial.replay
        if "seats" in found and not report.count("error"):
            cache = Cache(chosen.out)
            draft = prepare(_located(game), chosen, Needs(), cache).draft if found["cards"] else None
            page = report_page(found, trial.replay, draft.rendered if draft else [])
            with report.catching(loaded.origin):
                said = write_report(chosen.out / loaded.slug, _located(game), "playtest.html", page)
                lines += [f"  {line}" for line in said]
                cache.save()
    data = found | {"diagnostics": [*map(diagnostic_record, report)]}
    text = (
        json.dumps(data, indent=2, default=str) if in_json else "\n".join([*map(harmless, lines), *described(report)])
    )
    return text, not report.count("error")


def edit(
    game: GameName, deck: str, card: str, fields: Mapping[str, str], is_shared: bool, language: str | None
) -> Outcome:
    from cardgen.load.edits.editor import Change, editing

    with editing(_located(game)) as editor:
        key = editor.card(editor.deck(deck), card)
        changes = [Change(key, field, text, is_shared) for field, text in fields.items()]
        editor.change(changes, language_named(editor.game, language) if language else "")
        written = editor.save()
    remarks = [f'"{name}" shares a value, and has changed too' for name in dict.fromkeys(editor.followers)]
    return Outcome(Report(), written=written, remarks=remarks, exported=True)


def pull(game: GameName) -> Outcome:
    from cardgen.load.pull import differences, pulled

    path, faults = _located(game), Report()
    before = load_game(path, faults)
    if before is None:
        return Outcome(faults)
    outcome = Outcome(Report())
    with outcome.report.catching(before.origin):
        changes = pulled(path, before, outcome.report)
        if not outcome.report.count("error"):
            _save_keeping(changes, outcome)
    if outcome.report.count("error"):
        outcome.remarks.append("Nothing was written: the last copy is as it was.")
        return outcome
    after = load_game(path, outcome.report)
    changed = list(differences(before, after)) if after else []
    outcome.remarks[:0] = changed or ["No card has changed."]
    outcome.exported = not outcome.report.count("error")
    return outcome


def watch(game: GameName, chosen: Options, port: int, on_ready: Callable[[str], None]) -> None:
    import asyncio

    from cardgen.studio.server import serve
    from cardgen.studio.session import Session

    def run(target: str, choices: Options) -> dict[str, Any]:
        outcome = undo_printed(path, choices) if target == "unprinted" else export(path, target, choices)
        said = (*(f"wrote {shown(file)}" for file in outcome.written), *outcome.remarks)
        return {"ok": outcome.exported, "lines": list(said)}

    path = _located(game)
    if chosen.language and (loaded := load_game(path, Report())):
        chosen = replace(chosen, language=language_named(loaded, chosen.language))
    asyncio.run(serve(Session(path, chosen), run, port, on_ready))


def new(folder: Path, source: str | None, play: bool) -> list[Path]:
    from cardgen.export.new_game import new_game

    return new_game(folder, source, play)


def calibrate(chosen: Options) -> list[str]:
    from cardgen.export.printing import calibration_pdf

    pdf = calibration_pdf(replace(chosen.printing, paper=chosen.paper or chosen.printing.paper))
    return write_report(chosen.out, None, "calibration.pdf", pdf)


def icons(word: str) -> list[str]:
    from cardgen.game.icons import search_icons

    return search_icons(word)
