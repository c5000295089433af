"""Checks a game without drawing it, which is many times quicker than the command."""

from pathlib import Path

from support import write_game

from cardgen import build
from cardgen.base.diagnostics import Report
from cardgen.check.accepted import apply_accepted
from cardgen.load.game import load_game


def findings(folder):
    report = Report()
    if game := load_game(folder / "game.yaml", report):
        build.checked(game, report)
        apply_accepted(game, report, complete=True)
    return list(report)


def places(found):
    """The code, file and line of each error and warning."""
    return [(f.code, Path(f.origin.file).name, f.origin.line) for f in found if f.severity != "note"]


def lines(found):
    return [(code, line) for code, _, line in places(found)]


def checked(folder, yaml, files=None):
    return findings(write_game(folder, yaml, files))
