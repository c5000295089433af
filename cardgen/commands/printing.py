"""The commands that get a game onto the table, and keep track of what is there."""

from dataclasses import replace
from pathlib import Path

from cardgen.base.diagnostics import Problem, Report
from cardgen.base.units import PAPERS
from cardgen.base.writing import file_names
from cardgen.build import edition_of, printing_of, versions_of
from cardgen.commands.exporting import export
from cardgen.commands.reports import write_report
from cardgen.commands.results import Result
from cardgen.game.model import Game
from cardgen.load.game import load_game
from cardgen.options import Options
from cardgen.record.versions import tidy_name


def cut(path: Path, options: Options) -> Result:
    return export(path, cut_target(options), options)


def cut_target(options: Options) -> str:
    if options.silhouette:
        options.refuse("with --silhouette", "print_then_cut", "mat", "stock", "folds")
        if options.backs == "fold":
            raise Problem("bad-option", "a Silhouette can't cut folded sheets", "choose other --backs")
        return "silhouette"
    options.refuse("without --silhouette", "four_marks", "backs", "flip", "back_offset", "bleed")
    if options.print_then_cut:
        options.refuse("with --print-then-cut", "mat", "folds")
        if options.cut_format == "dxf":
            options.refuse("with --print-then-cut", "cut_format")
        return "print-then-cut"
    return "cut"


def calibrate(options: Options) -> Result:
    from cardgen.export.printing import calibration_pdf

    printing = printing_of(options, options.paper or options.usual_paper or PAPERS["a4"])
    result = Result(ok=True)
    write_report(options.out / "calibration.pdf", calibration_pdf(printing), None, result)
    return result


def printed(path: Path, options: Options) -> Result:
    if not options.undo:
        return export(path, "printed", replace(options, name=tidy_name(options.name)))
    from cardgen.export.printed import undo_printed

    options.refuse("with --undo", "name")
    result = Result()
    if game := _edition(path, options, result.report):
        result = Result(ok=True, remarks=[undo_printed(versions_of(path, options.out, game))])
    return result


def versions(path: Path, options: Options) -> Result:
    from cardgen.export.version_pages import listed, version_page

    report = Report()
    game = _edition(path, options, report)
    if game is None:
        return Result(report)
    kept = versions_of(path, options.out, game)
    result = Result(ok=True, data={"versions": [listed(version) for version in kept.all()]})
    if not result.data["versions"]:
        result.remarks.append("Nothing is recorded as printed. Run `cardgen printed` when you have printed it.")
    if options.show:
        version = kept.named(options.show)
        [stem] = file_names([version.name])
        write_report(options.out / game.slug / f"version-{stem}.html", version_page(version, kept, game), path, result)
    return result


def _edition(path: Path, options: Options, report: Report) -> Game | None:
    game = load_game(path, report)
    if game is None:
        return None
    edition, _ = edition_of(path, game, options, Report())
    return edition


def diff(path: Path, options: Options) -> Result:
    return export(path, "diff", options)
