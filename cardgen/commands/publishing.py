"""The commands under `cardgen export`."""

from pathlib import Path

from cardgen.base.diagnostics import Problem
from cardgen.commands.exporting import export
from cardgen.commands.results import Result
from cardgen.options import Options


def png(path: Path, options: Options) -> Result:
    preset = options.preset
    if preset != "plain" and "dpi" in options.given:
        raise Problem("bad-option", f"{preset} has its own resolution", "leave out --dpi")
    if preset not in ("screentop", "tabletopia"):
        return export(path, "png" if preset == "plain" else "shop", options)
    if options.bleed or options.only:
        raise Problem("bad-option", f"{preset} takes the whole game, with no bleed", "leave out --bleed and --only")
    return export(path, preset, options)


def press(path: Path, options: Options) -> Result:
    """The profile is read first, since a bad one is a fault in the call and not in the game."""
    from cardgen.paint.inks import read_profile

    if options.profile:
        read_profile(options.profile)
    return export(path, "press", options)


def tts(path: Path, options: Options) -> Result:
    return export(path, "tts", options)


def vtt(path: Path, options: Options) -> Result:
    return export(path, "vtt", options)


def card_list(path: Path, options: Options) -> Result:
    return export(path, "list", options)


def itch(path: Path, options: Options) -> Result:
    return export(path, "itch", options)
