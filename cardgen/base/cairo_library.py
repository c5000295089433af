"""The Cairo C library is the one thing that pip can't install. This says how to, and `make` runs it to do so."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from functools import cache
from typing import Any

_INSTALL_COMMANDS = {
    "apt-get": "apt-get update && apt-get install -y libcairo2",
    "dnf": "dnf install -y cairo",
    "pacman": "pacman -S --noconfirm cairo",
    "zypper": "zypper install -y libcairo2",
    "apk": "apk add cairo",
}
_CONDA = "conda install -c conda-forge cairo"
_MAC_LIBRARIES = ("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib")


class CairoMissing(Exception):
    def __str__(self) -> str:
        line = install_command()
        how = f"Install it with:\n\n    {line}" if line else f"Install your system's cairo package, or:\n\n    {_CONDA}"
        return f"cardgen draws with the Cairo library, which is not on this machine. {how}"


def install_command() -> str | None:
    if sys.platform == "win32" or os.environ.get("CONDA_PREFIX") == sys.prefix:
        return _CONDA
    if sys.platform == "darwin":
        return "brew install cairo"
    command = next((line for program, line in _INSTALL_COMMANDS.items() if shutil.which(program)), None)
    if command and os.geteuid() != 0:
        return "sudo " + command.replace("&& ", "&& sudo ")
    return command


@cache
def cairo_version() -> int:
    """Asked of the library itself where it is easily found, since loading cairocffi takes a third of a second."""
    import ctypes

    with suppress(OSError):
        return int(
            ctypes.CDLL(
                {"linux": "libcairo.so.2", "win32": "cairo.dll"}.get(sys.platform, "libcairo.2.dylib")
            ).cairo_version()
        )
    return int(require_cairo().cairo_version())


def require_cairo() -> Any:
    if sys.platform == "darwin":
        # Homebrew's folder on Apple silicon is not among those that Python searches.
        searched = [*filter(None, [os.environ.get("DYLD_FALLBACK_LIBRARY_PATH")]), *_MAC_LIBRARIES]
        os.environ["DYLD_FALLBACK_LIBRARY_PATH"] = os.pathsep.join(searched)
    try:
        import cairocffi
    except OSError as error:
        raise CairoMissing from error
    return cairocffi


def install() -> int:
    try:
        require_cairo()
    except CairoMissing as missing:
        print(missing, end="\n\n")
        command = install_command()
        if not command or (sys.stdin.isatty() and input("Run that now? [Y/n] ").strip().casefold().startswith("n")):
            return 1
        return subprocess.run(command, shell=True, check=False).returncode
    return 0


if __name__ == "__main__":
    sys.exit(install())
