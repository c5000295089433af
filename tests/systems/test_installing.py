"""The wheel is all that a user needs, away from the checkout."""

import os
import subprocess
import sys

import pytest
from cards import pdf_text
from support import ROOT

UV = [sys.executable, "-m", "uv"]


def run(*command, cwd=None, **environment):
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=inherited | environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14"])
@pytest.mark.parametrize("system", ["aarch64-apple-darwin", "x86_64-apple-darwin", "x86_64-pc-windows-msvc"])
def test_every_dependency_has_a_wheel(system, python):
    target = ["--python-platform", system, "--python-version", python, "--only-binary", ":all:"]
    assert "resvg-py==" in run(*UV, "pip", "compile", "-q", ROOT / "pyproject.toml", *target)


def test_uv_installs_it_as_a_tool_that_needs_no_cairo(tmp_path, wheel):
    places = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    run(*UV, "tool", "install", "-q", "--python", sys.executable, wheel, **places)
    for command in (
        "new mine --layout framed",
        "build mine",
        "export press mine",
        "export tts mine",
        "export itch mine",
    ):
        run(tmp_path / "bin/cardgen", *command.split(), cwd=tmp_path, CARDGEN_PAINTER="resvg")
    assert "Old Dragon" in pdf_text(tmp_path / "output/mine/cards.pdf")


def test_pip_installs_it_with_its_games_and_it_works_without_isal(tmp_path, wheel):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    programs = tmp_path / "venv/bin"
    run(programs / "pip", "install", "-q", "--no-compile", wheel)
    run(programs / "pip", "uninstall", "-qy", "isal")
    run(programs / "cardgen", "build", "rabbit-apocalypse", cwd=tmp_path)
    run(programs / "cardgen", "export", "press", "taflicus", cwd=tmp_path)
    assert "TRAP BAIT" in pdf_text(tmp_path / "output/rabbit-apocalypse/cards.pdf").upper()
