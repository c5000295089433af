"""Windows' own Python and wheels, run by Wine."""

import os
import subprocess
import sys

PYTHON_VERSION = "3.12"


class Windows:
    def __init__(self, folder):
        self.python = folder / "python"
        libraries = (self.python, self.python / "Library" / "bin")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "CARDGEN"))}
        self.environment = inherited | {
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            # Wine's own C runtime lacks what NumPy needs, and its offers to fetch .NET and a browser would wait.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;winedbg.exe,mscoree,mshtml,winemenubuilder.exe=d",
            "WINEPATH": ";".join(f"Z:{path}".replace("/", "\\") for path in libraries),
            "PYTHONUNBUFFERED": "1",
        }

    def install(self, wheel):
        create = ["micromamba", "create", "-qy", "--override-channels", "-c", "conda-forge", "--platform", "win-64"]
        subprocess.run([*create, "-p", self.python, f"python={PYTHON_VERSION}"], check=True, capture_output=True)
        # Python asks it for Windows' version, which hangs in Wine.
        (self.python / "DLLs" / "_wmi.pyd").unlink()
        target = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON_VERSION]
        into = ["--target", self.python / "Lib" / "site-packages", "--link-mode", "copy", "--only-binary", ":all:"]
        subprocess.run([sys.executable, "-m", "uv", "pip", "install", "-q", *target, *into, wheel], check=True)
        self._add_missing_library()
        self._quietly("wine", "winecfg", "-v", "win10")
        # Wine starts its server and services for the first program, and they would keep that program's pipe open.
        self._quietly("wineserver", "--wait")
        self._quietly("wineserver", "--persistent")
        self._quietly("wine", "wineboot")

    def _add_missing_library(self):
        """Programs in Rust get random numbers from a library that Windows 10 has and Wine 8 hasn't."""
        exports = self.python / "bcryptprimitives.def"
        exports.write_text("LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        subprocess.run(
            ["ld", "-m", "i386pep", "--shared", "-e", "0", "-o", exports.with_suffix(".dll"), exports], check=True
        )

    def _quietly(self, *command, check=True):
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(command, env=self.environment, timeout=300, check=check, **nowhere)

    def shut_down(self):
        """Only the programs of this machine's own prefix."""
        self._quietly("wineserver", "--kill", check=False)

    def start(self, *arguments, cwd):
        command = ["wine", self.python / "python.exe", *map(str, arguments)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        # What Windows programs write to a pipe is in the system's code page.
        return subprocess.Popen(command, cwd=cwd, env=self.environment, encoding="cp1252", errors="replace", **pipes)

    def run(self, *arguments, cwd, status=0):
        output, _ = (process := self.start(*arguments, cwd=cwd)).communicate(timeout=300)
        assert process.returncode == status and "Traceback" not in output, output
        return output

    def cardgen(self, *arguments, cwd, status=0):
        return self.run("-m", "cardgen", *arguments, cwd=cwd, status=status)
