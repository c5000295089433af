"""Draws what an <image> names: a bundled icon, a picture file or an SVG file."""

import base64
import binascii
import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes

from cardgen.base.assets import Content, is_picture, shown
from cardgen.base.diagnostics import Origin, Problem
from cardgen.base.geometry import Matrix, Rect, onto
from cardgen.base.picture_files import USUAL_SVG_SIZE, is_svg, picture_size, svg_source
from cardgen.base.units import INCH, Size
from cardgen.game.icons import GRID, Icon, find_icon
from cardgen.render.face_pictures import share_cropped
from cardgen.render.svg import values
from cardgen.render.svg.document import Document, Element, parse_svg
from cardgen.render.svg.paints import painted
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.structure import cropped
from cardgen.render.svg.walker import Walker
from cardgen.scene.lettering import icon_path
from cardgen.scene.nodes import Node, Picture, Shape
from cardgen.text.font_files import faces_of

LOWEST_DPI = 200
_CRISP = ("pixelated", "crisp-edges", "optimizeSpeed")


def image(walker: Walker, element: Element, scope: Scope) -> list[Node]:
    if scope.is_clip:
        return []
    given = [None if element.get(name, "auto") == "auto" else element.get(name) for name in ("width", "height")]
    if any(typed and scope.across(typed) <= 0 for typed in given) and (element.get("href") or "").strip():
        raise Problem("bad-svg", "an <image> needs a width and a height")
    x, y = scope.across(element.get("x")), scope.down(element.get("y"))
    return draw_link(walker, element, scope, scope.given or Rect(x, y, scope.across(given[0]), scope.down(given[1])))


def draw_link(walker: Walker, element: Element, scope: Scope, frame: Rect) -> list[Node]:
    """A side of `frame` that is 0 follows from the picture."""
    if not (name := (element.get("href") or "").strip()):
        return []
    color = element.get("fill")
    if not name.startswith("data:") and not is_picture(name) and not re.search(r"[./\\]", name):
        icon = find_icon(name.strip("{}"), walker.state.game.icons)
        color = str(icon.color) if icon.color and color is None else color
        if not icon.file:
            return _icon(walker, icon, element, scope, frame, color)
        name = str(icon.file)
    color = color or scope.style.get("fill")
    return draw_file(walker, name, element, scope, frame, element.get("preserveAspectRatio") or "", color)


def _icon(walker: Walker, icon: Icon, element: Element, scope: Scope, frame: Rect, color: str | None) -> list[Node]:
    if not (frame.width and frame.height):
        raise Problem("bad-svg", "an <image> needs a width and a height")
    walker.state.found.append(icon)
    matrix = values.fitted(Rect(0, 0, GRID, GRID), frame, element.get("preserveAspectRatio") or "")
    inner = replace(scope, style=scope.style | {"stroke-linejoin": "round"} | ({"fill": color} if color else {}))
    shape = Shape(icon_path(icon.path), matrix=scope.matrix @ matrix)
    # Its stroke is in the template's units, and not the icon's.
    nodes = painted(walker, shape, inner, pen_scale=1 / matrix.magnification)
    return cropped(nodes, frame, scope.matrix) if matrix.rect(Rect(0, 0, GRID, GRID)).overhang(frame) > 1e-6 else nodes


def linked(walker: Walker, name: str, element: Element, kind: str = "image") -> Content:
    if name.startswith("data:"):
        return _embedded(name)
    if re.match(r"(?i)(https?|ftp)://", name):
        hint = "cardgen never uses the network: save it in the game's folder"
        raise Problem("outside-game", f'the {kind} "{name}" is on the web', hint, typed=name)
    state, origin = walker.state, walker.document.place(element)
    starts = (str(Path(origin.file).absolute().parent),) if origin else ()
    # Inkscape writes links as URLs.
    if (plain := unquote(name).removeprefix("file://")) != name and state.files.state(
        (name, starts, kind)
    ) == "missing":
        state.found.append((name, starts, kind))
        name = plain
    state.found.append((name, starts, kind))
    return state.files.content(state.files.find((name, starts, kind)))


@lru_cache(maxsize=16)
def _embedded(link: str) -> Content:
    header, _, data = link.partition(",")
    try:
        return Content.of(base64.b64decode(unquote(data)) if header.endswith("base64") else unquote_to_bytes(data))
    except (binascii.Error, ValueError) as error:
        raise Problem("bad-image", "the embedded picture is damaged", "embed it again") from error


def draw_file(
    walker: Walker, name: str, element: Element, scope: Scope, frame: Rect, aspect: str, color: str | None
) -> list[Node]:
    content = linked(walker, name, element)
    if scope.style.get("visibility", "visible") != "visible":
        return []
    if is_svg(content):
        return _drawing(
            walker, _document(content, content.path and shown(Path(content.path))), element, scope, frame, aspect, color
        )
    label = "the embedded picture" if content.data else Path(name).name if Path(name).is_absolute() else name
    width, height = map(int, picture_size(content, label))
    box = Rect(0, 0, width, height)
    frame = _sized(frame, box)
    matrix = scope.matrix @ _fitted(box, frame, aspect, element)
    is_crisp = scope.style.get("image-rendering") in _CRISP
    if round(dpi := INCH / matrix.magnification) < LOWEST_DPI and not is_crisp and element.tag == "image":
        message = f'"{label}" has {dpi:.0f} dpi at this size, and will look soft'
        hint = f"for 300 dpi it needs {width * 300 / dpi:.0f} x {height * 300 / dpi:.0f} pixels"
        walker.complain(Problem("low-resolution", message, hint, typed=label), element, "warning")
    return cropped([Picture(content, (width, height), matrix @ onto(box), is_crisp)], frame, scope.matrix)


def _fitted(box: Rect, frame: Rect, aspect: str, element: Element) -> Matrix:
    """A picture that would lose more than the share in `data-crop` is shown whole."""
    allowed = values.fraction(element.get("data-crop", "1"))
    if allowed < 1 and share_cropped(box.width / box.height, frame.width / frame.height) > allowed:
        aspect = aspect.replace("slice", "meet")
    return values.fitted(box, frame, aspect)


def _sized(frame: Rect, own: Rect) -> Rect:
    scale = frame.width / own.width or frame.height / own.height or 1
    return frame._replace(width=frame.width or own.width * scale, height=frame.height or own.height * scale)


@lru_cache(maxsize=64)
def _document(content: Content, file: str) -> Document:
    return parse_svg(svg_source(content), lambda _, line: Origin(file, line) if file else None)


def _drawing(
    walker: Walker, document: Document, element: Element, scope: Scope, frame: Rect, aspect: str, color: str | None
) -> list[Node]:
    """An SVG file becomes part of the face, so that its text and features get the same care."""
    root, inner = document.root, with_own_fonts(Walker(document, walker.state, (walker, element)))
    box = values.view_box_of(root, USUAL_SVG_SIZE)
    frame = _sized(
        frame, Rect(0, 0, *(values.length(root.get(n) or "100%", getattr(box, n)) or 1 for n in Size._fields))
    )
    matrix = _fitted(box, frame, aspect or root.get("preserveAspectRatio") or "", element)
    # The drawing keeps its own colours; only its currentColor follows the template.
    style = {"color": str(scope.color(color))} if color and color != "none" and "url(" not in color else {}
    start = Scope(
        scope.matrix @ matrix, Size(box.width, box.height), style, is_open=False, is_measured=scope.is_measured
    )
    with walker.state.showing(document):
        nodes = inner.element(root, start, Walker.children)
    clips = root.get("overflow") not in ("visible", "auto")
    return cropped(nodes, frame.within(matrix.rect(box)), scope.matrix) if clips else nodes


def with_own_fonts(walker: Walker) -> Walker:
    """A source that can't be had is no fault in itself: the family may be among the game's fonts."""
    declared = []
    for family, sources in walker.document.font_faces:
        for source in sources:
            try:
                files = faces_of(linked(walker, re.sub(r"(?<=\w)[?#].*", "", source), walker.document.root, "file"))
            except Problem:
                continue
            declared += [(family, file) for file in files]
            if files:
                break
    walker.fonts = walker.fonts.including(tuple(declared))
    return walker
