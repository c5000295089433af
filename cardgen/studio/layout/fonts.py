"""The font menu: each family's name in its own letters, and the copying of one of this computer's into the game."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import uharfbuzz as hb

from cardgen.base.diagnostics import Report
from cardgen.load.edits.splices import refusal
from cardgen.studio.messages import Message
from cardgen.text.fonts import FontLibrary
from cardgen.text.installed_fonts import InstalledFont, installed_fonts

_LICENCE, _LICENCE_ADDRESS = 13, 14
"""https://learn.microsoft.com/typography/opentype/spec/name#name-ids"""
_RESTRICTED = 0x0002
"""https://learn.microsoft.com/typography/opentype/spec/os2#fstype"""
_OPEN_LICENCES = ("open font license", "apache license", "ubuntu font licence", "public domain")
_MOST_INSTALLED = 60
_LONGEST_LICENCE = 400
_EM = 100


class FontView(Message):
    family: str
    source: Literal["game", "cardgen", "computer"]
    path: str
    """Its name, in letters 100 units high on a baseline at 0. Blank if it lacks those letters."""
    width: float
    licence: str = ""
    is_open: bool = True


class _Pen:
    """Writes a glyph as SVG path data."""

    def __init__(self, scale: float) -> None:
        self.scale, self.x = scale, 0.0
        self.steps: list[str] = []

    def _step(self, letter: str, *points: tuple[float, float]) -> None:
        numbers = (f"{(self.x + x) * self.scale:.0f} {-y * self.scale:.0f}" for x, y in points)
        self.steps.append(letter + " ".join(numbers))

    def moveTo(self, point: tuple[float, float]) -> None:
        self._step("M", point)

    def lineTo(self, point: tuple[float, float]) -> None:
        self._step("L", point)

    def qCurveTo(self, *points: tuple[float, float]) -> None:
        self._step("Q", *points)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self._step("C", *points)

    def closePath(self) -> None:
        self._step("Z")


def _in_its_letters(family: str, font: hb.Font) -> tuple[str, float]:
    glyphs = [font.get_nominal_glyph(ord(letter)) for letter in family]
    if not all(glyphs):
        return "", 0
    pen = _Pen(_EM / font.face.upem)
    for glyph in glyphs:
        font.draw_glyph_with_pen(glyph, pen)
        pen.x += font.get_glyph_h_advance(glyph)
    return "".join(pen.steps), pen.x * pen.scale


def fonts_called(folder: Path, word: str) -> Iterator[FontView]:
    """The game's, then cardgen's, then the first of this computer's."""
    library = FontLibrary(folder, Report())
    own = {file.families[0] for file in library.own}
    for family in sorted(library.families(), key=lambda family: (family not in own, family)):
        if word in family.casefold() and not family.startswith("Noto Sans Symbols"):
            font = library.chain((family,), 400, False)[0].shaper
            yield FontView(family, "game" if family in own else "cardgen", *_in_its_letters(family, font))
    # The plainest face of each comes first.
    others = {each.family: each for each in reversed(installed_fonts()) if not library.knows(each.family)}
    for family in sorted(family for family in others if word in family.casefold())[:_MOST_INSTALLED]:
        font = others[family].font
        licence = " ".join((font.face.get_name(_LICENCE) or font.face.get_name(_LICENCE_ADDRESS) or "").split())
        is_open = any(name in licence.casefold() for name in _OPEN_LICENCES)
        yield FontView(family, "computer", *_in_its_letters(family, font), licence[:_LONGEST_LICENCE], is_open)


def files_of(family: str) -> list[Path]:
    """Those of one of this computer's fonts."""
    faces = [each for each in installed_fonts() if each.family == family]
    if not faces:
        raise refusal(f'this computer has no font called "{family}"')
    if any(map(_may_not_be_embedded, faces)):
        raise refusal(f"the makers of {family} don't allow it to be put in a PDF", "choose another font")
    return [each.path for each in faces]


def _may_not_be_embedded(installed: InstalledFont) -> bool:
    table = installed.font.face.reference_table("OS/2").data
    return int.from_bytes(table[8:10]) & 0xF == _RESTRICTED
