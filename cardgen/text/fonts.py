"""Fonts from the game's folder and from those that cardgen ships, never from the machine."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from zlib import crc32

import uharfbuzz as hb

from cardgen.assets import FONTS, shown
from cardgen.diagnostics import Origin, Problem, Report, listing, one_of
from cardgen.geometry import Outline, recorded_outline, scaling, transformed

DEFAULT_FAMILY = "Fira Sans"
_FALLBACKS = (DEFAULT_FAMILY, "Noto Sans Symbols 2", "Noto Sans Symbols")
_GENERIC = {"sansserif": DEFAULT_FAMILY, "sans": DEFAULT_FAMILY, "systemui": DEFAULT_FAMILY, "serif": "Alegreya"}
_SUFFIXES = (".ttf", ".otf")
_FAMILY, _POSTSCRIPT_NAME, _TYPOGRAPHIC_FAMILY = 1, 6, 16
SLANT = 0.2


def _key(family: str) -> str:
    return "".join(character for character in family.casefold() if character.isalnum())


class FontFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        # A user's font is copied in, because a mapped file that is then saved over would crash the process.
        self.face = hb.Face(
            hb.Blob.from_file_path(str(path)) if path.is_relative_to(FONTS) else hb.Blob(path.read_bytes())
        )
        font = hb.Font(self.face)
        names = [self.face.get_name(_TYPOGRAPHIC_FAMILY), self.face.get_name(_FAMILY)]
        self.families: list[str] = [name for name in names if name] or [path.stem]
        self.weight = round(font.get_style_value(hb.StyleTag.WEIGHT))
        self.width: float = font.get_style_value(hb.StyleTag.WIDTH)
        self.italic = bool(font.get_style_value(hb.StyleTag.ITALIC) or font.get_style_value(hb.StyleTag.SLANT_ANGLE))
        axis = next((axis for axis in self.face.axis_infos if axis.tag == "wght"), None)
        self.weights = (round(axis.min_value), round(axis.max_value)) if axis else (self.weight, self.weight)

    def nearest_weight(self, wanted: int) -> int:
        return min(max(wanted, self.weights[0]), self.weights[1])

    @cached_property
    def characters(self) -> frozenset[int]:
        return frozenset(self.face.unicodes)


@dataclass(frozen=True, eq=False)
class Font:
    """A file at one weight. All its measures are in ems."""

    file: FontFile
    weight: int

    @cached_property
    def shaper(self) -> hb.Font:
        font = hb.Font(self.file.face)
        font.set_variations({"wght": self.weight})
        return font

    @cached_property
    def units(self) -> int:
        return int(self.file.face.upem)

    @cached_property
    def name(self) -> str:
        typed = self.file.face.get_name(_POSTSCRIPT_NAME) or self.file.families[0]
        return "".join(c for c in typed if c.isascii() and (c.isalnum() or c == "-")) or "Font"

    @cached_property
    def tag(self) -> str:
        """Its name inside a PDF, which is the same on every machine."""
        return f"T{crc32(self.file.face.reference_table('head').data + self.name.encode()):08x}W{self.weight}"

    @cached_property
    def cap_height(self) -> float:
        capital = self.shaper.get_nominal_glyph(ord("H"))
        return float(self.shaper.get_glyph_extents(capital).y_bearing / self.units) if capital else 0.7

    def has(self, character: str) -> bool:
        return ord(character) in self.file.characters

    def __reduce__(self) -> tuple[object, ...]:
        return font_from, (str(self.file.path), self.weight)

    def advance(self, glyph: int) -> float:
        return float(self.shaper.get_glyph_h_advance(glyph) / self.units)


class _Recorder:
    def __init__(self) -> None:
        self.calls: list[tuple[str, tuple[tuple[float, float], ...]]] = []

    def __getattr__(self, method: str) -> object:
        return lambda *points: self.calls.append((method, points))


@lru_cache(maxsize=4096)
def glyph_outline(font: Font, glyph: int) -> Outline:
    pen = _Recorder()
    font.shaper.draw_glyph_with_pen(glyph, pen)
    return transformed(recorded_outline(pen.calls), scaling(1 / font.units, -1 / font.units))


def is_invisible(character: str) -> bool:
    """Spaces and format marks, which the shaper can set without a glyph of their own."""
    return unicodedata.category(character) in ("Zs", "Cf") or "\ufe00" <= character <= "\ufe0f"


def missing_glyphs(characters: Sequence[str]) -> Problem:
    named = [f'"{character}" (U+{ord(character):04X})' for character in characters[:3]]
    more = [f"{len(characters) - 3} more"] if len(characters) > 3 else []
    message = f"no font has {listing(named + more, 'or')}"
    return Problem("missing-glyph", message, "put a font that has it in the game's fonts folder, or use an {icon}")


@cache
def _font(file: FontFile, weight: int) -> Font:
    return Font(file, weight)


_files: dict[str, tuple[object, FontFile]] = {}


def _font_file(path: Path) -> FontFile:
    stamp = path.stat().st_mtime_ns, path.stat().st_size
    if _files.get(str(path), (None,))[0] != stamp:
        _files[str(path)] = stamp, FontFile(path)
    return _files[str(path)][1]


def font_from(path: str, weight: int) -> Font:
    return _font(_files[path][1] if path in _files else _font_file(Path(path)), weight)


def _font_paths(paths: Iterable[Path]) -> list[Path]:
    return sorted(path for path in paths if path.suffix.casefold() in _SUFFIXES and not path.name.startswith("."))


@cache
def _bundled_files() -> list[FontFile]:
    return [_font_file(path) for path in _font_paths(FONTS.rglob("*"))]


def _own_fonts(folder: Path) -> list[Path]:
    paths = _font_paths([*folder.glob("*"), *folder.glob("[Ff]onts/**/*")])
    return [path for path in paths if path.is_file() and path.resolve().is_relative_to(folder.resolve())]


class FontLibrary:
    def __init__(self, folder: Path | None, report: Report) -> None:
        own: list[FontFile] = []
        self.own = own
        for path in _own_fonts(folder) if folder else ():
            if (file := _font_file(path)).face.glyph_count:
                own.append(file)
            else:
                report.warning("bad-font", Origin(shown(path)), "this is not a font that can be read", about=path.name)
        self._files: dict[str, list[FontFile]] = {}
        for file in (*own, *_bundled_files()):
            for family in file.families:
                self._files.setdefault(_key(family), []).append(file)
        self._fallbacks = [_FALLBACKS[0], *(file.families[0] for file in own), *_FALLBACKS[1:]]
        self._chains: dict[tuple[tuple[str, ...], int, bool], tuple[Font, ...]] = {}

    def knows(self, family: str) -> bool:
        return _key(_GENERIC.get(_key(family), family)) in self._files

    def unknown(self, family: str) -> Problem:
        families = sorted({file.families[0] for files in self._files.values() for file in files})
        hint = f"{one_of(family, families)} To use your own, put its .ttf or .otf file in the game's fonts folder"
        return Problem("unknown-font", f'there is no font called "{family}"', hint.replace(" To", "; to"))

    def chain(self, families: tuple[str, ...], weight: int, italic: bool) -> tuple[Font, ...]:
        """The fonts to try for each character, in order."""
        if (families, weight, italic) not in self._chains:
            keys = (_key(_GENERIC.get(_key(family), family)) for family in (*families, *self._fallbacks))
            fonts = [self._nearest(self._files[key], weight, italic) for key in keys if key in self._files]
            self._chains[families, weight, italic] = tuple(dict.fromkeys(fonts))
        return self._chains[families, weight, italic]

    def heading(self, family: str) -> Font:
        """Its bold; or, for a display face that has none and is heavy enough without, the face as it is."""
        return self.chain((family,), 700, False)[0]

    def _nearest(self, files: list[FontFile], weight: int, italic: bool) -> Font:
        def distance(file: FontFile) -> tuple[float, bool, int]:
            return abs(file.width - 100), file.italic != italic, abs(file.nearest_weight(weight) - weight)

        file = min(files, key=distance)
        return _font(file, file.nearest_weight(weight))
