"""Draws an SVG file, or one object of it, as part of the face, so that its text and features get the same care."""

from functools import lru_cache
from pathlib import Path

from cardgen.base.assets import Content, shown
from cardgen.base.diagnostics import Origin, Problem, one_of
from cardgen.base.geometry import Matrix, Rect
from cardgen.base.picture_files import USUAL_SVG_SIZE, svg_source
from cardgen.base.units import Size
from cardgen.render.bleed import has_ground
from cardgen.render.svg import values
from cardgen.render.svg.cropping import cropped
from cardgen.render.svg.document import Element, SvgDocument, parse_svg
from cardgen.render.svg.links import with_own_fonts
from cardgen.render.svg.picture_windows import PictureWindow
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.walker import Host, Walker
from cardgen.scene.nodes import Node, bounds_of


def draw_drawing(
    host: Host, content: Content, part: str, scope: Scope, window: PictureWindow, color: str | None
) -> list[Node]:
    """`part` is the id of the one object that is wanted, if any."""
    drawing = _ShownDrawing(host, content, scope, color)
    with host.walker.state.showing(drawing.document):
        return drawing.one_object(part, window) if part else drawing.whole(window)


@lru_cache(maxsize=64)
def _document(content: Content, file: str) -> SvgDocument:
    return parse_svg(svg_source(content), lambda _, line: Origin(file, line) if file else None)


class _ShownDrawing:
    def __init__(self, host: Host, content: Content, scope: Scope, color: str | None) -> None:
        self.name, self.scope = Path(content.path).name, scope
        self.document = _document(content, content.path and shown(Path(content.path)))
        self.walker = with_own_fonts(Walker(self.document, host.walker.state, host))
        self.page = values.view_box_of(self.document.root, USUAL_SVG_SIZE)
        # The drawing keeps its own colours; only its currentColor follows the template.
        is_a_color = color and color != "none" and "url(" not in color
        self.style = {"color": str(scope.color(color))} if color and is_a_color else {}

    def _start(self, matrix: Matrix) -> Scope:
        viewport = Size(self.page.width, self.page.height)
        return Scope(
            self.scope.matrix @ matrix, viewport, self.style, is_open=False, is_measured=self.scope.is_measured
        )

    def whole(self, window: PictureWindow) -> list[Node]:
        root, page = self.document.root, self.page
        width = values.length(root.get("width") or "100%", page.width) or 1
        height = values.length(root.get("height") or "100%", page.height) or 1
        window = window.sized_for(Rect(0, 0, width, height))
        window = window._replace(aspect=window.aspect or root.get("preserveAspectRatio") or "")
        matrix = window.placing(page, window.inset is not None and not self._has_ground(window))
        nodes = self.walker.element(root, self._start(matrix), Walker.children)
        if root.get("overflow") in ("visible", "auto") and not window.placement:
            return nodes
        return cropped(nodes, window.frame.within(matrix.rect(page)), self.scope.matrix)

    def _has_ground(self, window: PictureWindow) -> bool:
        start = self._start(window.placing_whole(self.page))
        with self.walker.state.finding_apart():
            nodes = self.walker.element(self.document.root, start, Walker.children)
        return has_ground(nodes, start.matrix.rect(self.page.grown(-self.page.width / 100)))

    def one_object(self, name: str, window: PictureWindow) -> list[Node]:
        if not self.document.has(name):
            message = f'nothing in "{self.name}" has the id "{name}"'
            raise Problem("missing-image", message, one_of(name, self.document.ids), typed=name)
        target = self.document.find(name)
        box = self._box_of(target, window)
        if box is None:
            raise Problem("bad-image", f'"{name}" in "{self.name}" is hidden, or has nothing to draw', typed=name)
        window = window.sized_for(box)
        matrix = window.placing(box, is_cut_out=True)
        return cropped(self._object(target, matrix), window.frame.within(matrix.rect(box)), self.scope.matrix)

    def _box_of(self, target: Element, window: PictureWindow) -> Rect | None:
        """An object with a viewBox, as the <symbol> of a sprite sheet has, says its own size."""
        if typed := target.get("viewBox"):
            return values.view_box(typed)
        trial = window.sized_for(self.page).placing_whole(self.page)
        with self.walker.state.finding_apart() as found:
            painted = bounds_of(self._object(target, trial))
        if not (painted and painted.width and painted.height):
            self.walker.state.found.add(found)
            return None
        return (self.scope.matrix @ trial).inverted().rect(painted)

    def _object(self, target: Element, matrix: Matrix) -> list[Node]:
        """It is drawn even from a hidden layer, since that is where a sheet of icons often keeps them."""
        start, parent = self._start(matrix), target.getparent()
        if target.tag == "view":  # https://www.w3.org/TR/SVG2/linking.html#ViewElement
            return self.walker.element(self.document.root, start, Walker.children)
        if target.tag in ("symbol", "svg"):
            return self.walker.children(target, self.walker.defined(target, start))
        return self.walker.element(target, start if parent is None else start.down_to(parent))
