"""The front door. The command line and the Python API both come in here, with their options as they were typed."""

import json
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, get_args

from cardgen.base.assets import shown
from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Problem, Report, one_of
from cardgen.base.units import PAPERS, parse_length, parse_paper
from cardgen.base.writing import write_files
from cardgen.build import Needs, Options, Outcome, prepare, prepare_loaded
from cardgen.export.report import as_json, as_text, described, diagnostic_record, harmless, in_brief
from cardgen.export.targets import TARGETS, Output
from cardgen.game import model
from cardgen.game.plain import Card, Deck, Game, Space, plain_game
from cardgen.game.values import Value
from cardgen.load.editions import language_code, language_named
from cardgen.load.game import load_game
from cardgen.load.locate import distinct_outputs, locate_game, locate_games
from cardgen.pages.page import Backs, Flip, Printing
from cardgen.pieces.cutter import Cutter, parse_mat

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
    usual = parse_paper(typed) if (typed := os.environ.get("CARDGEN_PAPER")) else PAPERS["a4"]
    return Options(
        out=Path(out),
        printing=Printing(usual, _chosen(backs, Backs), _chosen(flip, Flip), (shifts[0], shifts[1]), bleed),
        paper=parse_paper(paper) if paper else None,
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
    code, rules = language_code(language), loaded.rules
    is_listed = code in (loaded.language, *loaded.languages)
    with outcome.report.catching(loaded.origin):
        if rules and code != loaded.language and not (own := rules.with_suffix(f".{code}{rules.suffix}")).exists():
            outcome.written += write_files(own.parent, [(own.name, rules.read_bytes())])
        listed = replace(loaded, languages=(*loaded.languages, Value(code, loaded.origin)))
        drawn = prepare_loaded(path, listed, Report(), Options(language=code), Needs(pages=True, banner=True), None)
        # A template that stops would hide its phrases, and they would be put aside as no longer printed.
        for found in (found for found in drawn.report if found.code.startswith(("template-", "po-", "duplicate-"))):
            raise Problem(found.code, found.message, found.hint, found.origin)
        assert drawn.draft
        file, data, progress = updated_catalogue(drawn.draft.game)
        outcome.written += write_files(file.parent, [(file.name, data)])
        outcome.remarks += [progress, *[f"To print it, add `languages: [{code}]` to {path.name}."] * (not is_listed)]
        outcome.exported = True
    return outcome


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
            output, folder = TARGETS[target].exporter()(draft, **particulars), chosen.out / draft.game.slug
            written = write_files(folder, output.files, _replaced(output, folder, draft.game) if is_sound else ())
            outcome.written = [] if output.is_quiet else written
            outcome.remarks, outcome.pages, outcome.exported = output.remarks, output.pages, is_sound or bool(written)
            cache.save()
    if not outcome.exported:
        outcome.remarks.append("Nothing was written.")
    return outcome


def press(game: GameName, chosen: Options, profile: Path | None, ink_limit: int) -> Outcome:
    """The profile is read first, since a bad one is a fault in the call and not in the game."""
    from cardgen.paint.inks import Inks

    return export(game, "press", chosen, inks=Inks(profile, ink_limit))


def _replaced(output: Output, folder: Path, game: model.Game) -> list[str]:
    """In the game's own folder, a pattern such as png/*.png could match the designer's files."""
    is_shared = game.folder.is_relative_to(folder.resolve())
    return [
        pattern for pattern in output.replaces if not (is_shared and ("/*." in pattern or pattern.startswith("png/")))
    ]


def stats(game: GameName, in_json: bool, plot_in: Path | None, **asking: Any) -> tuple[str, bool]:
    """What to print, and whether the game could be read."""
    from cardgen.check.stats import Asking, game_stats
    from cardgen.check.stats_text import stats_json, stats_text
    from cardgen.export.stats_page import stats_page

    loaded, outcome = load(game)
    if loaded is None:
        return as_json([outcome]) if in_json else "\n".join(as_text(outcome)), False
    figures = game_stats(loaded, Asking(**asking))
    written = write_files(plot_in / loaded.slug, [("stats.html", stats_page(figures))]) if plot_in else []
    lines = (*stats_text(figures), *(f"wrote {shown(path)}" for path in written))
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
                lines.append(f"  wrote {shown(write_files(chosen.out / loaded.slug, [('playtest.html', page)])[0])}")
                cache.save()
    data = found | {"diagnostics": [*map(diagnostic_record, report)]}
    text = (
        json.dumps(data, indent=2, default=str) if in_json else "\n".join([*map(harmless, lines), *described(report)])
    )
    return text, not report.count("error")


def edit(game: GameName, deck: str, card: str, fields: Mapping[str, str], is_shared: bool) -> Outcome:
    from cardgen.load.edits.editor import Change, Editor

    editor = Editor(_located(game))
    key = editor.card(editor.deck(deck), card)
    editor.change([Change(key, field, text, is_shared) for field, text in fields.items()])
    remarks = [f'"{name}" shares a value, and has changed too' for name in dict.fromkeys(editor.followers)]
    return Outcome(Report(), written=editor.save(), remarks=remarks, exported=True)


def pull(game: GameName) -> Outcome:
    from cardgen.load.pull import differences, pull

    path, outcome = _located(game), Outcome(Report())
    if (before := load_game(path, faults := Report())) is None:
        return Outcome(faults)
    with outcome.report.catching(before.origin):
        outcome.written = pull(before, outcome.report)
    if outcome.report.count("error"):
        outcome.remarks.append("Nothing was written: the last copy is as it was.")
    else:
        after = load_game(path, outcome.report)
        outcome.remarks += (after and list(differences(before, after))) or ["No card has changed."]
        outcome.exported = not outcome.report.count("error")
    return outcome


def watch(game: GameName, chosen: Options, port: int, on_ready: Callable[[str], None]) -> None:
    import asyncio

    from cardgen.studio.server import serve
    from cardgen.studio.session import Session

    def run(target: str, choices: Options) -> dict[str, Any]:
        outcome = export(path, target, choices)
        said = (*(f"wrote {shown(file)}" for file in outcome.written), *outcome.remarks)
        return {"ok": outcome.exported, "lines": list(said)}

    path = _located(game)
    if chosen.language and (loaded := load_game(path, Report())):
        chosen = replace(chosen, language=language_named(loaded, chosen.language))
    asyncio.run(serve(Session(path, chosen), run, port, on_ready))


def new(folder: Path, source: str | None, play: bool) -> list[Path]:
    from cardgen.export.new_game import new_game

    return new_game(folder, source, play)


def calibrate(chosen: Options) -> Path:
    from cardgen.export.printing import calibration_pdf

    pdf = calibration_pdf(replace(chosen.printing, paper=chosen.paper or chosen.printing.paper))
    return write_files(chosen.out, [("calibration.pdf", pdf)])[0]


def icons(word: str) -> list[str]:
    from cardgen.game.icons import search_icons

    return search_icons(word)
