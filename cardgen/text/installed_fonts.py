"""Looks through this computer's fonts, only ever to suggest one: a game must print the same on any other."""

import os
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

_FAMILY = 1


class InstalledFont(NamedTuple):
    family: str
    path: Path
    font: hb.Font


def installed_font_with(characters: Sequence[str]) -> InstalledFont | None:
    """Of those that have the first, the one that has most of the rest."""
    counts = Counter(index for character in characters for index in _having(character))
    best = max(_having(characters[0]), key=counts.__getitem__, default=None)
    return None if best is None else installed_fonts()[best]


@lru_cache(maxsize=4096)
def _having(character: str) -> list[int]:
    return [index for index, each in enumerate(installed_fonts()) if each.font.get_nominal_glyph(ord(character))]


def _folders() -> list[Path]:
    """Where Linux, macOS and Windows keep them."""
    own = [os.environ.get("XDG_DATA_HOME", "~/.local/share") + "/fonts", "~/.fonts", "~/Library/Fonts"]
    shared = ["/usr/share/fonts", "/usr/local/share/fonts", "/Library/Fonts", "/System/Library/Fonts"]
    windows = ["%WINDIR%/Fonts", "%LOCALAPPDATA%/Microsoft/Windows/Fonts"]
    return [Path(os.path.expandvars(os.path.expanduser(each))) for each in (*own, *shared, *windows)]  # noqa: PTH111 (Path's raises if there is no home)


@cache
def installed_fonts() -> list[InstalledFont]:
    """Those that suit body text come first."""
    fonts = []
    for path in sorted(path for folder in _folders() for path in folder.rglob("*.[oOtT][tT][fFcC]")):
        try:
            face = hb.Face(hb.Blob.from_file_path(str(path)))
        except (hb.HarfBuzzError, UnicodeError):
            continue
        family = face.get_name(_FAMILY) or ""
        # macOS hides some with a dot, and its LastResort has only a box for every character.
        if family and not family.startswith((".", "LastResort", "Last Resort")):
            fonts.append(InstalledFont(family, path, hb.Font(face)))
    return sorted(fonts, key=_oddness)


def _oddness(each: InstalledFont) -> tuple[bool, float, bool, int]:
    is_italic = bool(each.font.get_style_value(hb.StyleTag.ITALIC))
    weight = each.font.get_style_value(hb.StyleTag.WEIGHT)
    # Noto's licence lets a game be shared with it.
    return is_italic, abs(weight - 400), not each.family.startswith("Noto Sans"), len(each.family)
