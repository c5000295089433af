"""Runs cardgen as a user would."""

import ast
import json
import os
import shutil
import subprocess
import sys
import textwrap
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from cardgen.cli import application

ROOT = Path(__file__).parent.parent
INPUTS = ROOT / "tests" / "inputs"
GAMES = sorted(path.parent.name for path in ROOT.glob("decks/*/game.yaml"))
COMMAND = get_command(application())
"""Made once, since that takes as long as a small build."""


def sweep(values, quick=1):
    """Parameters of which `make test` takes the first few, and `make test-long` the rest."""
    rows = [value if isinstance(value, tuple) else (value,) for value in values]
    return [pytest.param(*row, marks=[] if number < quick else [pytest.mark.long]) for number, row in enumerate(rows)]


def cardgen(*arguments, status=0):
    """The command's output. A traceback, or another exit status than `status` (None is any), fails the test."""
    with CliRunner().isolation() as (_, _, both_streams):
        with pytest.raises(SystemExit) as ending:
            COMMAND.main([str(argument) for argument in arguments], "cardgen")
        sys.stdout.flush()
        sys.stderr.flush()
        output = both_streams.getvalue().decode()
    assert status in (None, ending.value.code), output
    return output


def start_cardgen(*arguments, jobs=2, **options):
    """In a process of its own, with helpers."""
    command = [sys.executable, "-m", "cardgen", *map(str, arguments)]
    environment = os.environ | {"CARDGEN_JOBS": str(jobs), "PYTHONUNBUFFERED": "1"} | options.pop("env", {})
    return subprocess.Popen(
        command, env=environment, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options
    )


@contextmanager
def studio(game, out):
    """Its address, with the secret."""
    with start_cardgen("watch", game, "--no-open", "--out", out) as server:
        try:
            yield server.stdout.readline().split()[2]
        finally:
            server.kill()


def diagnostics(game, *arguments):
    return json.loads(cardgen("check", game, "--format", "json", *arguments, status=None))["diagnostics"]


def faults(game, *arguments):
    """The code and line of each error and warning."""
    return [(found["code"], found["line"]) for found in diagnostics(game, *arguments) if found["severity"] != "note"]


def write_game(folder, yaml, files=None):
    """Indented text is dedented, and its first line that is not empty is line 1."""
    for name, content in {"game.yaml": yaml, **(files or {})}.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
    return folder


def copy_game(name, folder):
    return Path(shutil.copytree(ROOT / "decks" / name, folder / name))


def edit(path, old, new):
    """Replace the first `old` in a file, and return the line that it was on."""
    text = path.read_text("utf-8")
    path.write_text(text.replace(old, new, 1), "utf-8")
    return text.count("\n", 0, text.index(old)) + 1


@cache
def source_trees():
    return {path.relative_to(ROOT): ast.parse(path.read_text("utf-8")) for path in (ROOT / "cardgen").rglob("*.py")}


def contents_of(folder, hidden=False):
    """Every file under it, by its name there."""
    files = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}
    return {name: path.read_bytes() for name, path in files.items() if hidden or not path.name.startswith(".")}
