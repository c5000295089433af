"""The result of a game's last build, which stands for as long as nothing that went in or came out has changed.

Nothing slow is imported here, since an answer from this module is all that such a run does.
"""

import json
import sys
from dataclasses import astuple, dataclass, replace
from pathlib import Path
from typing import Any

from cardgen.base.cache import CACHE_FOLDER, Cache, digest
from cardgen.base.diagnostics import Diagnostic, Origin, Report, SheetCell, Span
from cardgen.base.snapshots import FileState, Snapshot
from cardgen.base.transaction import LOCK
from cardgen.commands.results import GameSummary, Result, Total, WrittenFile
from cardgen.load.locate import is_folder_game, output_name
from cardgen.options import Options
from cardgen.pages.print_jobs import PrintJob

_DEPENDS_ON_THE_MACHINE = "missing-glyph"
"""Its hint names one of the fonts that are installed."""


@dataclass(frozen=True)
class LastBuild:
    result: Result
    inputs: Snapshot
    outputs: Snapshot
    others: list[tuple[str, str]]
    """The game's other editions and products, each as its language and its expansion."""
    is_checked: bool
    """Whether `check` is known to find no more than the build did."""


def inputs_so_far(path: Path, options: Options) -> Snapshot | None:
    """The game's folder, before anything is read. None for a lone file, whose folder could be a whole home."""
    if not is_folder_game(path):
        return None
    inputs = Snapshot(skipped=[str((options.out / name).resolve()) for name in (output_name(path), CACHE_FOLDER)])
    inputs.add_folder(path.resolve().parent)
    return inputs


def outputs_in(folder: Path, written: list[str]) -> Snapshot:
    """Call it while the folder is locked."""
    outputs = Snapshot(skipped=[str(folder / LOCK)])
    outputs.add_folder(folder)
    for name in written:
        outputs.add_file(folder / name)
    return outputs


def remember(path: Path, options: Options, last: LastBuild, cache: Cache) -> None:
    result = last.result
    assert result.game
    if any(found.code == _DEPENDS_ON_THE_MACHINE for found in result.report):
        return
    stored = {
        "diagnostics": [astuple(found) for found in result.report],
        "game": result.game,
        "files": result.files,
        "remarks": result.remarks,
        "inputs": vars(last.inputs),
        "outputs": vars(last.outputs),
        "others": last.others,
        "is_checked": last.is_checked,
    }
    cache.put(_key(path, options), json.dumps(stored, default=str).encode())


def last_build(path: Path, options: Options, cache: Cache) -> LastBuild | None:
    """None unless the same build would give the same result, and would find all its files already there."""
    data = cache.get(_key(path, options)) if is_folder_game(path) else None
    if data is None:
        return None
    stored = json.loads(data)
    inputs, outputs = _snapshot(stored["inputs"]), _snapshot(stored["outputs"])
    if not (inputs.still_holds() and outputs.still_holds()):
        return None
    return LastBuild(_result(stored), inputs, outputs, stored["others"], stored["is_checked"])


def _key(path: Path, options: Options) -> str:
    """Messages name files from the current folder, so that is an input too."""
    same_for_check = replace(options, given=frozenset(), strict=False)
    return digest("last build", str(path), path.resolve(), Path.cwd(), same_for_check, sys.getfilesystemencoding())


def _snapshot(stored: dict[str, Any]) -> Snapshot:
    files = {name: FileState(*state) for name, state in stored["files"].items()}
    return Snapshot(files, stored["folders"], stored["skipped"])


def _result(stored: dict[str, Any]) -> Result:
    report = Report()
    for severity, code, (file, line, cell, span), message, hint, about in stored["diagnostics"]:
        origin = Origin(file, line, SheetCell(*cell), span and Span(*span))
        report.add(Diagnostic(severity, code, origin, message, hint, about))
    name, language, folder, totals = stored["game"]
    game = GameSummary(name, language, Path(folder), tuple(_total(*total) for total in totals))
    files = [WrittenFile(Path(file), tuple(_job(*job) for job in jobs)) for file, jobs, _ in stored["files"]]
    return Result(report, True, game, files, stored["remarks"])


def _job(first: int, sides: list[str], stock: str, flip: str, is_duplex: bool) -> PrintJob:
    return PrintJob(first, tuple(sides), stock, flip, is_duplex)


def _total(name: str, kind: str, designs: int, copies: int, left_out: list[list[Any]]) -> Total:
    return Total(name, kind, designs, copies, tuple((reason, count) for reason, count in left_out))
