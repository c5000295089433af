"""Draws what an <image> names: a bundled icon, a picture file, an SVG file, a QR code or another card."""

import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from cardgen.base.assets import Content, is_picture, split_part
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Rect, onto
from cardgen.base.picture_files import is_svg, picture_size
from cardgen.base.units import INCH
from cardgen.game.icons import GRID, Icon, find_icon
from cardgen.game.pictures import made_picture, split_placement
from cardgen.render.svg.art_drawings import draw_drawing
from cardgen.render.svg.cropping import cropped
from cardgen.render.svg.document import Element
from cardgen.render.svg.links import linked
from cardgen.render.svg.made_pictures import draw_made_picture
from cardgen.render.svg.paints import painted
from cardgen.render.svg.picture_windows import PictureWindow
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.walker import Host, Walker
from cardgen.scene.lettering import icon_path
from cardgen.scene.nodes import Node, Picture, Shape
from cardgen.scene.pictures import is_opaque, pixels

LOWEST_DPI = 200
_CRISP = ("pixelated", "crisp-edges", "optimizeSpeed")
_ICON_SQUARE = Rect(0, 0, GRID, GRID)


def image(walker: Walker, element: Element, scope: Scope) -> list[Node]:
    if scope.is_clip:
        return []
    width, height = (None if element.get(name) == "auto" else element.get(name) for name in ("width", "height"))
    has_link = bool((element.get("href") or "").strip())
    if has_link and any(typed and scope.across(typed) <= 0 for typed in (width, height)):
        raise Problem("bad-svg", "an <image> needs a width and a height")
    frame = Rect(scope.across(element.get("x")), scope.down(element.get("y")), scope.across(width), scope.down(height))
    return draw_link(walker, element, scope, scope.given or frame)


def draw_link(walker: Walker, element: Element, scope: Scope, frame: Rect) -> list[Node]:
    """A side of `frame` that is 0 follows from the picture."""
    name, placement = split_placement((element.get("href") or "").strip())
    if not name:
        return []
    window, color = PictureWindow.of(element, frame, placement), element.get("fill")
    if made := made_picture(name):
        return draw_made_picture(walker, made, element, scope, window)
    if _is_icon_name(name):
        icon = find_icon(name.strip("{}"), walker.state.game.icons)
        if icon.color and color is None:
            color = str(icon.color)
        if not icon.file:
            return _icon(walker, icon, scope, window, color)
        name = icon.link
    return draw_file(walker, name, element, scope, window, color or scope.style.get("fill"))


def _is_icon_name(name: str) -> bool:
    return not (name.startswith("data:") or is_picture(name) or re.search(r"[./\\]", name))


def _icon(walker: Walker, icon: Icon, scope: Scope, window: PictureWindow, color: str | None) -> list[Node]:
    if not (window.frame.width and window.frame.height):
        raise Problem("bad-svg", "an <image> needs a width and a height")
    walker.state.found.credit(icon)
    matrix = window.placing(_ICON_SQUARE, is_cut_out=True)
    style = scope.style | {"stroke-linejoin": "round"}
    if color:
        style["fill"] = color
    shape = Shape(icon_path(icon.path), matrix=scope.matrix @ matrix)
    # Its stroke is in the template's units, and not the icon's.
    nodes = painted(walker, shape, replace(scope, style=style), pen_scale=1 / matrix.magnification)
    sticks_out = matrix.rect(_ICON_SQUARE).overhang(window.frame) > 1e-6
    return cropped(nodes, window.frame, scope.matrix) if sticks_out else nodes


def draw_file(
    walker: Walker, link: str, element: Element, scope: Scope, window: PictureWindow, color: str | None
) -> list[Node]:
    name, part = split_part(link)
    content = linked(walker, name, element)
    if not scope.is_visible:
        return []
    if is_svg(content):
        return draw_drawing(Host(walker, element), content, part, scope, window, color)
    label = _label_of(name, content)
    width, height = map(int, picture_size(content, label))
    box = Rect(0, 0, width, height)
    window = window.sized_for(box)
    matrix = scope.matrix @ window.placing(box, window.inset is not None and _is_cut_out(content))
    is_crisp = scope.style.get("image-rendering") in _CRISP
    dpi = INCH / matrix.magnification
    if round(dpi) < LOWEST_DPI and not is_crisp and element.tag == "image":
        message = f'"{label}" has {dpi:.0f} dpi at this size, and will look soft'
        hint = f"for 300 dpi it needs {width * 300 / dpi:.0f} x {height * 300 / dpi:.0f} pixels"
        walker.complain(Problem("low-resolution", message, hint, typed=label), element, "warning")
    return cropped([Picture(content, (width, height), matrix @ onto(box), is_crisp)], window.frame, scope.matrix)


def _label_of(name: str, content: Content) -> str:
    """What a message calls the picture."""
    if content.data:
        return "the embedded picture"
    return Path(name).name if Path(name).is_absolute() else name


@lru_cache(maxsize=1024)
def _is_cut_out(content: Content) -> bool:
    """Whether much of it is clear. Many a painting is saved with an alpha channel that it makes no use of."""
    if is_opaque(content):
        return False
    small = pixels(content, (16, 16))
    return small.mode == "RGBA" and sum(small.getchannel("A").histogram()[:128]) > 16
