"""Draws what an <image> names: a bundled icon, a picture file or an SVG file."""

import base64
import binascii
import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes

from lxml import etree

from cardgen import limits
from cardgen.assets import GameFiles, Lookup, is_picture, shown
from cardgen.diagnostics import Origin, Problem
from cardgen.geometry import Matrix, Rect, parse_path, path_data, transformed
from cardgen.icons import GRID, Icon, find_icon
from cardgen.model import Game
from cardgen.render import svg_values
from cardgen.render.pictures import Picture, read_picture
from cardgen.render.svg_document import Element, parse_svg
from cardgen.render.svg_flatten import Flattener, Scope, become_group
from cardgen.render.templates import STAMP
from cardgen.units import INCH

LOWEST_DPI = 200
_INITIAL_STYLE = {"fill": "#000000", "stroke": "none", "stroke-width": "1", "paint-order": "normal"}


class Art:
    """Collects what one face uses. `folder_of` gives the folder of the template that an element came from."""

    def __init__(
        self, game: Game, files: GameFiles, folder_of: Callable[[Element], Path], warn: Callable[[Problem, str], None]
    ) -> None:
        self.game, self.folder_of, self.warn = game, folder_of, warn
        self.files, self.lookups = files, set[Lookup]()
        self.pictures: dict[str, Picture] = {}
        self.icons: set[Icon] = set()
        self._drawings = 0

    def draw(self, flattener: Flattener, element: Element, scope: Scope) -> None:
        name, frame = (element.get("href") or "").strip(), scope.rect(element)
        if not name:
            become_group(element)
            return
        if min(frame.width, frame.height) <= 0:
            raise Problem("bad-svg", "an <image> needs a width and a height")
        source = self._find(name, element)
        label = "the embedded picture" if isinstance(source, bytes) else name
        if isinstance(source, Icon):
            self._icon(source, flattener, element, scope, frame)
        elif source.suffix.casefold() == ".svg" if isinstance(source, Path) else name.startswith("data:image/svg"):
            self._drawing(source, flattener, element, scope, frame)
        else:
            self._picture(read_picture(source, label), label, flattener, element, scope, frame)

    def _find(self, name: str, element: Element) -> Icon | Path | bytes:
        if name.startswith("data:"):
            header, _, data = name.partition(",")
            try:
                return base64.b64decode(unquote(data)) if header.endswith("base64") else unquote_to_bytes(data)
            except (binascii.Error, ValueError) as error:
                raise Problem("bad-image", "the embedded picture is damaged", "embed it again") from error
        if re.match(r"(?i)(https?|ftp)://", name):
            hint = "cardgen never uses the network: save the picture in the game's folder"
            raise Problem("outside-game", f'the image "{name}" is on the web', hint)
        if not is_picture(name) and not re.search(r"[./\\]", name):
            icon = find_icon(name.strip("{}"), self.game.icons)
            if icon.file and icon.color and element.get("fill") is None:
                element.set("fill", str(icon.color))
            return icon.file or icon
        # Inkscape writes links as URLs.
        starts, plain = (str(self.folder_of(element)),), unquote(name).removeprefix("file://")
        if plain != name and self.files.state((name, starts, "image")) == "missing":
            self.lookups.add((name, starts, "image"))
            name = plain
        self.lookups.add((name, starts, "image"))
        return self.files.find((name, starts, "image"))

    def _placed(self, content: Rect, flattener: Flattener, element: Element, frame: Rect) -> tuple[Element, Matrix]:
        matrix = svg_values.fitted(content, frame, element.get("preserveAspectRatio") or "")
        become_group(element)
        is_cropped = matrix.rect(content).overhang(frame) > 1e-6
        return flattener.clipped(element, frame) if is_cropped else element, matrix

    def _icon(self, icon: Icon, flattener: Flattener, element: Element, scope: Scope, frame: Rect) -> None:
        self.icons.add(icon)
        colour = {"fill": str(icon.color)} if icon.color and element.get("fill") is None else {}
        holder, matrix = self._placed(Rect(0, 0, GRID, GRID), flattener, element, frame)
        attributes = {"d": _icon_data(icon.path, matrix), "stroke-linejoin": "round", **colour}
        flattener.painted(etree.SubElement(holder, "path", attributes), scope)

    def _picture(
        self, picture: Picture, name: str, flattener: Flattener, element: Element, scope: Scope, frame: Rect
    ) -> None:
        content = Rect(0, 0, picture.width, picture.height)
        holder, matrix = self._placed(content, flattener, element, frame)
        box, millimetres = matrix.rect(content), scope.matrix.magnification
        dpi = INCH / (matrix.magnification * millimetres)
        if round(dpi) < LOWEST_DPI and scope.is_painted:
            needed = f"{picture.width * 300 / dpi:.0f} x {picture.height * 300 / dpi:.0f} pixels"
            message = f'"{name}" has {dpi:.0f} dpi at this size, and will look soft'
            self.warn(Problem("low-resolution", message, f"for 300 dpi it needs {needed}"), name)
        self.pictures[picture.digest] = picture
        link = f"picture:{picture.digest},{box.width * millimetres:.3f},{box.height * millimetres:.3f}"
        geometry = {name: f"{value:.8g}" for name, value in box._asdict().items()}
        etree.SubElement(holder, "image", geometry, href=link, preserveAspectRatio="none")
        flattener.shapes += scope.is_painted

    def _drawing(self, source: Path | bytes, flattener: Flattener, element: Element, scope: Scope, frame: Rect) -> None:
        """An SVG file becomes part of the face, so that its text and features get the same care."""
        size = len(source) if isinstance(source, bytes) else source.stat().st_size
        limits.enforce(size, limits.FACE_SVG_BYTES, "bytes in an SVG file")
        file = shown(source) if isinstance(source, Path) else ""
        data = source if isinstance(source, bytes) else source.read_bytes()
        root = parse_svg(data, lambda _, line: Origin(file, line) if file else None)
        self._drawings += 1
        _prefix_ids(root, f"art{self._drawings}-")
        for inner in root.iter():
            inner.set(STAMP, f"{file}@{inner.sourceline}" if file else element.get(STAMP) or "")
        if not root.get("viewBox"):
            width, height = (svg_values.length(root.get(n) or "100%", w) for n, w in (("width", 300), ("height", 150)))
            root.set("viewBox", f"0 0 {width} {height}")
        flattener.remember_ids(root)
        # The drawing keeps its own colours; only its currentColor follows the template.
        fill = element.get("fill") or scope.style.get("fill", "")
        colour = {"color": fill} if fill and fill != "none" and not svg_values.reference(fill) else {}
        for name, value in (_INITIAL_STYLE | colour).items():
            root.set(name, root.get(name) or value)
        flattener.viewport(element, root, replace(scope, style={}, font_size=16), frame)


@lru_cache(maxsize=512)
def _icon_data(path: str, matrix: Matrix) -> str:
    """Moved into place, so that strokes and gradients are in the template's units and not the icon's."""
    return path_data(transformed(parse_path(path), matrix))


def _prefix_ids(root: Element, prefix: str) -> None:
    for element in root.iter():
        for name, value in [(str(name), str(value)) for name, value in element.attrib.items()]:
            if name == "id":
                element.set(name, prefix + value)
            elif name == "href" and value.startswith("#"):
                element.set(name, f"#{prefix}{value[1:]}")
            elif target := svg_values.reference(value):
                element.set(name, f"url(#{prefix}{target})")
