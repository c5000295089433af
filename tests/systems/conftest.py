import subprocess
import sys

import pytest
from support import ROOT
from windows import Windows


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """Built from the source archive, as an installer builds it."""
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "uv", "build", "-q", "--out-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="session")
def windows(tmp_path_factory, wheel):
    machine = Windows(tmp_path_factory.mktemp("windows"))
    try:
        machine.install(wheel)
        yield machine
    finally:
        machine.shut_down()
