"""Finds fonts by name: in the game's folder and among those that cardgen ships, never on the machine."""

import copy
import re
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from cardgen.base.assets import FONTS, Content, GameFiles, shown
from cardgen.base.diagnostics import Origin, Problem, Report, one_of
from cardgen.text.emoji import EMOJI_FOLDER
from cardgen.text.font_files import Font, FontFile, faces_of, font_from

DEFAULT_FAMILY = "Fira Sans"
FIXED_WIDTH_FAMILY = "Fira Mono"
_FALLBACKS = (DEFAULT_FAMILY, "Noto Sans Symbols 2", "Noto Sans Symbols", FIXED_WIDTH_FAMILY)
_GENERIC = {"sansserif": "firasans", "sans": "firasans", "systemui": "firasans", "serif": "alegreya"}
_GENERIC |= {"monospace": "firamono"}
_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
_WEIGHTS = {"thin": 100, "extralight": 200, "ultralight": 200, "light": 300, "regular": 400, "normal": 400}
_WEIGHTS |= {"roman": 400, "book": 400, "medium": 500, "semibold": 600, "demibold": 600, "bold": 700}
_WEIGHTS |= {"extrabold": 800, "ultrabold": 800, "black": 900, "heavy": 900}
_WIDTHS = {"ultracondensed": 50, "extracondensed": 62.5, "condensed": 75, "semicondensed": 87.5}
_WIDTHS |= {"semiexpanded": 112.5, "expanded": 125, "extraexpanded": 150, "ultraexpanded": 200}
_STYLED_NAME = re.compile(f"(.+?)({'|'.join(_WIDTHS)})?({'|'.join(_WEIGHTS)})?(italic|oblique|it)?")


def _key(family: str) -> str:
    key = "".join(character for character in family.casefold() if character.isalnum())
    return _GENERIC.get(key, key)


class _Meaning(NamedTuple):
    """What a name asks for."""

    files: Sequence[FontFile]
    weight: int = 400
    italic: bool = False
    width: float = 100


def _font_paths(paths: Iterable[Path]) -> list[Path]:
    return sorted(path for path in paths if path.suffix.casefold() in _SUFFIXES and not path.name.startswith("."))


@cache
def _bundled_files() -> list[FontFile]:
    """But for the emoji, which are opened only when one is needed."""
    paths = [path for path in _font_paths(FONTS.glob("*/*")) if path.parent != EMOJI_FOLDER]
    return [file for path in paths for file in faces_of(Content(path.name, str(path)))]


@lru_cache(maxsize=256)
def _content(path: Path, _stamp: object) -> Content:
    """Hashed again only when the file changes, since `watch` builds on every save and a font can be 20 MB."""
    return GameFiles(path.parent).content(path)


def _own_files(folder: Path, report: Report) -> Iterable[FontFile]:
    for path in _font_paths([*folder.glob("*"), *folder.glob("[Ff]onts/**/*")]):
        if path.is_file() and path.resolve().is_relative_to(folder.resolve()):
            origin = Origin(shown(path))
            with report.catching(origin):
                files = faces_of(_content(path, (path.stat().st_mtime_ns, path.stat().st_size)))
                yield from files
                if not files:
                    report.warning("bad-font", origin, "this is not a font that can be read", about=path.name)


class FontLibrary:
    def __init__(self, folder: Path | None, report: Report, language: str = "en") -> None:
        """Fonts in a folder that is named for the language come first, as Japanese ones must before Chinese."""
        self.language, found = str(language), _own_files(folder, report) if folder else ()
        self.own = sorted(found, key=lambda file: language not in Path(file.content.path).parent.parts[-2:])
        self._families: dict[str, list[FontFile]] = {}
        for file in (*self.own, *_bundled_files()):
            for family in file.families:
                self._families.setdefault(_key(family), []).append(file)
        self._fallbacks = [_FALLBACKS[0], *(file.families[0] for file in self.own), *_FALLBACKS[1:]]
        self._chains: dict[tuple[tuple[str, ...], int, bool], tuple[Font, ...]] = {}
        self._meanings: dict[str, _Meaning | None] = {}
        self._extended: dict[object, FontLibrary] = {}

    def including(self, named: tuple[tuple[str, FontFile], ...]) -> "FontLibrary":
        """With the families that a document's `@font-face` rules declare."""
        if named and named not in self._extended:
            declared: dict[str, list[FontFile]] = {}
            for family, file in named:
                declared.setdefault(_key(family), []).append(file)
            library = self._extended[named] = copy.copy(self)
            library._families, library._chains, library._meanings = self._families | declared, {}, {}
            library._extended = {}
        return self._extended.get(named, self)

    @cached_property
    def _faces(self) -> dict[str, FontFile]:
        return {_key(name): file for file in reversed([*self.own, *_bundled_files()]) for name in file.own_names()}

    def _meaning(self, name: str) -> _Meaning | None:
        if name not in self._meanings:
            key, meaning = _key(name), None
            if key in self._families:
                meaning = _Meaning(self._families[key])
            elif file := self._faces.get(key):
                meaning = _Meaning(
                    [file, *self._families[_key(file.families[0])]], file.weight, file.italic, file.width
                )
            elif parts := _STYLED_NAME.fullmatch(key):
                family, width, weight, slope = parts.groups("")
                if files := self._families.get(family + width) or self._families.get(family):
                    meaning = _Meaning(files, _WEIGHTS.get(weight, 400), bool(slope), _WIDTHS.get(width, 100))
            self._meanings[name] = meaning
        return self._meanings[name]

    def knows(self, family: str) -> bool:
        return self._meaning(family) is not None

    def implied(self, family: str, weight: int, italic: bool) -> tuple[int, bool]:
        """The weight and slope of text in a font such as FiraSans-BoldItalic, whose name gives its own."""
        meaning = self._meaning(family) or _Meaning(())
        return meaning.weight if weight == 400 else weight, italic or meaning.italic

    def families(self) -> list[str]:
        return sorted({file.families[0] for files in self._families.values() for file in files})

    def unknown(self, family: str) -> Problem:
        hint = f"{one_of(family, self.families())}; to use your own, put its file in the game's fonts folder"
        return Problem("unknown-font", f'there is no font called "{family}"', hint, typed=family)

    def chain(self, families: tuple[str, ...], weight: int, italic: bool) -> tuple[Font, ...]:
        """The fonts to try for each character, in order."""
        if (families, weight, italic) not in self._chains:
            known = [name for name in (*families, *self._fallbacks) if self.knows(name)]
            style = self.implied(known[0], weight, italic)
            fonts = [_nearest(meaning, *style) for name in known if (meaning := self._meaning(name))]
            self._chains[families, weight, italic] = tuple(dict.fromkeys(fonts))
        return self._chains[families, weight, italic]

    def heading(self, family: str) -> Font:
        """Its bold; or, for a display face that has none and is heavy enough without, the face as it is."""
        return self.chain((family,), 700, False)[0]


def _nearest(meaning: _Meaning, weight: int, italic: bool) -> Font:
    def distance(file: FontFile) -> tuple[float, bool, bool, int]:
        nearest = file.nearest_weight(weight)
        # As in CSS: bold text looks for a heavier face first, and light text for a lighter one.
        is_wrong_way = nearest < weight if weight > 500 else nearest > (500 if weight >= 400 else weight)
        return abs(file.width - meaning.width), file.italic != italic, is_wrong_way, abs(nearest - weight)

    file = min(meaning.files, key=distance)
    return font_from(file.content, file.index, file.nearest_weight(weight))
