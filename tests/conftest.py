import gc
import os
from pathlib import Path
from typing import NamedTuple

import pytest
from filelock import FileLock
from hypothesis import settings
from support import cardgen

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("quick")
# As the command does. Otherwise a tenth of the time goes in looking for cycles.
gc.set_threshold(300_000, 20, 20)


def pytest_sessionfinish():
    """pytest ends by looking through everything for cycles, several times, which would take seconds."""
    gc.freeze()


class BuiltGame(NamedTuple):
    folder: Path
    said: str


@pytest.fixture(scope="session")
def built_game(tmp_path_factory):
    """Builds a bundled game, once for all of pytest's processes. Tests only read its files."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    def built(name):
        out, log = shared / f"built-{name}", shared / f"built-{name}.txt"
        with FileLock(f"{log}.lock"):
            if not log.exists():
                log.write_text(cardgen("build", name, "--paper", "a4", "--out", out), "utf-8")
        return BuiltGame(out / name, log.read_text("utf-8"))

    return built


@pytest.fixture(autouse=True, scope="session")
def plain_environment():
    """Commands run in the test's own process, so they start no helpers."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDGEN_JOBS", "1")
        patch.delenv("CARDGEN_PAPER", raising=False)
        yield


@pytest.fixture(autouse=True)
def own_preferences(tmp_path_factory, monkeypatch, request):
    """The studio must not remember one test's printer in the next, or in the developer's own studio."""
    if {"studio", "programs"} & set(request.path.parts):
        monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
