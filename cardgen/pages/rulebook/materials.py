"""Finds and checks the icons, letters and pictures that a rulebook uses, and remembers them for its credits."""

import base64
import binascii
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, TypeAlias

from cardgen.base.assets import Content, find_file, shown
from cardgen.base.diagnostics import Origin, Problem
from cardgen.base.geometry import Matrix, scaling
from cardgen.base.picture_files import picture_size
from cardgen.base.units import Size
from cardgen.game.icons import Icon
from cardgen.game.values import Value
from cardgen.pages.rulebook.blocks import WIDEST_IN_CELL, FigureBlock, Shown
from cardgen.render.faces import Renderer
from cardgen.scene.digests import face_of
from cardgen.scene.nodes import Picture
from cardgen.text.fallback import fonts_for, missing_glyphs
from cardgen.text.font_files import Font
from cardgen.text.fonts import FIXED_WIDTH_FAMILY
from cardgen.text.markup import Fragment, parse_pieces

Place: TypeAlias = Literal[
    "alone", "in a cell", "after words", "beside words", "in a sentence", "in its line", "across"
]

WIDE_FIGURE_WIDTH, FIGURE_WIDTH, _SIGN_WIDTH = 184, 88, 10
"""The first two are those of a page and of a column on A4."""
_TINY_PIXELS, _ICON_PIXELS = 128, 600
_EMBEDDED = re.compile(r"data:image/(?!svg)[\w.+-]+;base64,")


class Materials:
    def __init__(self, renderer: Renderer) -> None:
        self.renderer = renderer
        self.drawer = renderer.drawer
        self.game = renderer.game
        self.report = renderer.report
        self.folder = self.game.folder
        """Of the rulebook's file."""
        self.icons: set[Icon] = set()
        self.fonts: set[Font] = set()

    def words(self, pieces: Sequence[tuple[str, Origin]]) -> list[list[Fragment]]:
        """Each piece of a text, with its card markup read."""
        parsed = parse_pieces([text for text, _ in pieces], self.game.vocabulary)
        for (fragments, problems, _), (_, origin) in zip(parsed, pieces, strict=True):
            for problem in problems:
                self.report.add(problem.at(origin))
            self.check_letters("".join(each.text for each in fragments if not each.icon), origin)
            for fragment in fragments:
                if fragment.icon:
                    self.icons.add(fragment.icon)
                    self._check_icon(fragment.icon)
        return [each.fragments for each in parsed]

    def check_letters(self, text: str, origin: Origin, is_fixed_width: bool = False) -> None:
        family = FIXED_WIDTH_FAMILY if is_fixed_width else self.game.style.font
        fonts, missing = fonts_for(text, self.drawer.fonts.chain((family,), 400, False))
        self.fonts |= fonts
        if missing:
            self.report.add(missing_glyphs(missing).at(origin))

    def _check_icon(self, icon: Icon) -> None:
        if icon.file:
            with self.report.catching(Origin(shown(icon.file))):
                self.drawer.draw_icon(icon, Matrix())

    def picture(self, name: str, origin: Origin, place: Place) -> FigureBlock | Fragment | None:
        """A small one among words is an icon. An SVG figure is a template, and so can draw from the game's data."""
        with self.report.catching(origin):
            if embedded := _EMBEDDED.match(name):
                return _embedded_figure(name[embedded.end() :], place)
            if re.match(r"(?i)(https?:)?//|www\.", name):
                hint = "save it in the game's folder, and write its file's name here"
                raise Problem("missing-image", f'the image "{name}" is on the web, where a build never looks', hint)
            path = find_file(name, self.game.folder, self.folder, kind="image")
            pixels = picture_size(self.drawer.files.content(path), name)
            if self._suits_a_line(path, pixels, place):
                icon = Icon(path.stem, file=path, aspect=max(1, pixels.width / pixels.height))
                self._check_icon(icon)
                return Fragment(f"{{{icon.name}}}", icon=icon)
            face = self.renderer.figure(Value(str(path), origin), _figure_size(pixels, place))
            return FigureBlock((Shown(face, None),), is_wide=place == "across")
        return None

    def _suits_a_line(self, path: Path, pixels: Size, place: Place) -> bool:
        if place in ("alone", "across", "in its line"):
            return place == "in its line"
        is_square = _is_square(pixels)
        if path.suffix.casefold() == ".svg":
            # Its size says nothing, since it has no pixels.
            is_template = re.search(rb"\{[{%]", self.drawer.files.read(path))
            return is_square and not is_template and place in ("beside words", "in a sentence")
        if pixels.height <= _TINY_PIXELS and pixels.width <= 4 * pixels.height:
            return True
        return is_square and (place == "in a sentence" or (place == "beside words" and pixels.height <= _ICON_PIXELS))


def _is_square(pixels: Size) -> bool:
    return 0.8 <= pixels.width / pixels.height <= 1.25


def _figure_size(pixels: Size, place: Place) -> Size:
    width: float = WIDE_FIGURE_WIDTH if place == "across" else FIGURE_WIDTH
    if place == "in a cell":
        width = _SIGN_WIDTH if _is_square(pixels) and pixels.height <= _ICON_PIXELS else WIDEST_IN_CELL
    return Size(width, width * pixels.height / pixels.width)


def _embedded_figure(encoded: str, place: Place) -> FigureBlock:
    """Google Docs saves its pictures inside the Markdown."""
    try:
        content = Content.of(base64.b64decode(encoded))
    except (binascii.Error, ValueError) as error:
        raise Problem("bad-image", "this embedded picture is damaged", "save it as a file, and name that") from error
    pixels = picture_size(content, "the embedded picture")
    size = _figure_size(pixels, place)
    picture = Picture(content, (round(pixels.width), round(pixels.height)), scaling(*size))
    return FigureBlock((Shown(face_of(size, (picture,)), None),), is_wide=place == "across")
