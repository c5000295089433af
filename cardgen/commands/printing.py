"""The commands that get a game onto the table, and keep track of what is there."""

from pathlib import Path

from cardgen.base.diagnostics import Problem, Report
from cardgen.base.units import PAPERS
from cardgen.build import edition_of, printing_of
from cardgen.commands.exporting import export
from cardgen.commands.reports import write_report
from cardgen.commands.results import Result
from cardgen.load.game import load_game
from cardgen.options import Options
from cardgen.record.record import record_path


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
    return _undo_printed(path, options) if options.undo else export(path, "printed", options)


def _undo_printed(path: Path, options: Options) -> Result:
    from cardgen.export.printed import undo_printed

    report = Report()
    game = load_game(path, report)
    if game is None:
        return Result(report)
    edition, _ = edition_of(path, game, options, Report())
    return Result(ok=True, remarks=[undo_printed(record_path(path, options.out, edition))])


def diff(path: Path, options: Options) -> Result:
    return export(path, "diff", options)
