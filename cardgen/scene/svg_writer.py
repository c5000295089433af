"""Scene nodes written back as SVG, for an engine. All that an engine sees is written here, so it can open no file."""

import math
from collections.abc import Iterable, Mapping

from markupsafe import escape

from cardgen.base.cache import digest
from cardgen.base.colors import Color
from cardgen.base.geometry import Matrix, Rect
from cardgen.scene.nodes import (
    Drawing,
    Engine,
    Face,
    Glyphs,
    Gradient,
    Group,
    Layer,
    Node,
    Paint,
    Pattern,
    Picture,
    Raster,
    Shape,
)
from cardgen.scene.paths import glyphs_path


def _written(value: object) -> str:
    return f"{round(value, 9) + 0.0:.7g}" if isinstance(value, float) else str(escape(value))


def element_of(tag: str, content: str = "", /, **attributes: object) -> str:
    written = "".join(f' {name.replace("_", "-")}="{_written(value)}"' for name, value in attributes.items())
    return f"<{tag}{written}>{content}</{tag}>"


def placing(matrix: Matrix) -> str:
    return f"matrix({' '.join(_written(float(number)) for number in matrix)})"


def image_element(link: str, matrix: Matrix, is_crisp: bool = False) -> str:
    """A picture that fills the unit square. The link needs no escaping, and may be megabytes long."""
    quality = ' image-rendering="optimizeSpeed"' if is_crisp else ""
    place = f'width="1" height="1" preserveAspectRatio="none" transform="{placing(matrix)}"'
    return f'<image href="{link}" {place}{quality}></image>'


def _rgb(color: Color) -> str:
    return str(color._replace(alpha=1))


def gradient_element(gradient: Gradient, spread: str = "pad") -> tuple[str, str]:
    """Its id, and the element."""
    stops = "".join(
        element_of(
            "stop", offset=float(offset), stop_color=_rgb(color), stop_opacity=float(color.alpha * gradient.alpha)
        )
        for offset, color in gradient.stops
    )
    is_linear = len(gradient.points) == 4
    names = ("x1", "y1", "x2", "y2") if is_linear else ("fx", "fy", "fr", "cx", "cy", "r")
    attributes: dict[str, object] = dict(zip(names, map(float, gradient.points), strict=True))
    attributes.update(gradientUnits="userSpaceOnUse", gradientTransform=placing(gradient.matrix), spreadMethod=spread)
    return SvgWriter.definition("linearGradient" if is_linear else "radialGradient", stops, **attributes)


class SvgWriter:
    """Becomes one Drawing, in the units that `matrix` takes to the face."""

    def __init__(self, matrix: Matrix) -> None:
        self.matrix, self.inverse = matrix, matrix.inverted()
        self.finest = math.inf
        self._pictures: dict[str, Picture] = {}

    def drawing(self, svg: str, box: Rect, visible: Rect, engine: Engine = "resvg") -> Drawing:
        seen = box.within(self.inverse.rect(visible))
        finest = 0 if self.finest == math.inf else self.finest
        return Drawing(svg, seen, self.matrix, engine, tuple(self._pictures.values()), finest)

    @staticmethod
    def definition(tag: str, content: str, /, **attributes: object) -> tuple[str, str]:
        """Its id, and the element. The id is from its content, so two of the same do no harm."""
        name = f"i{digest(element_of(tag, content, **attributes).encode())[:12]}"
        return name, element_of("defs", element_of(tag, content, id=name, **attributes))

    def of(self, nodes: Iterable[Node], matrix: Matrix | None = None) -> str:
        return "".join(self.node(node, self.inverse if matrix is None else matrix) for node in nodes)

    def path(self, shape: Shape, paints: Mapping[str, object]) -> str:
        attributes: dict[str, object] = {"fill": "none", **paints}
        if "stroke" in paints:
            pen = shape.pen
            attributes.update(
                stroke_width=float(pen.width),
                stroke_linejoin=pen.join,
                stroke_linecap=pen.cap,
                stroke_miterlimit=float(pen.miter_limit),
                stroke_dashoffset=float(pen.dash_offset),
                stroke_dasharray=" ".join(map(_written, pen.dashes)) or "none",
            )
        if shape.even_odd:
            attributes.update(fill_rule="evenodd", clip_rule="evenodd")
        return element_of("path", d=shape.path.data, transform=placing(shape.matrix), **attributes)

    def _shape(self, shape: Shape, matrix: Matrix) -> str:
        paints: dict[str, object] = {}
        servers = ""
        both: tuple[tuple[str, Paint | None], ...] = (("fill", shape.fill), ("stroke", shape.stroke))
        for name, paint in both:
            if isinstance(paint, Gradient | Pattern):
                target, server = self._server(paint, matrix @ shape.matrix)
                paints[name], servers = f"url(#{target})", servers + server
            elif paint:
                paints |= {name: _rgb(paint), f"{name}-opacity": float(paint.alpha)}
        return servers + self.path(shape._replace(matrix=matrix @ shape.matrix), paints) if paints else ""

    def _server(self, paint: Gradient | Pattern, to_the_root: Matrix) -> tuple[str, str]:
        return gradient_element(paint) if isinstance(paint, Gradient) else self.pattern(paint, to_the_root)

    def pattern(self, pattern: Pattern, to_the_root: Matrix) -> tuple[str, str]:
        """Its id, and the element. `to_the_root` is from the units of the shape that it paints."""
        content = element_of("g", self.of(pattern.nodes, Matrix()), opacity=float(pattern.alpha))
        units = {"patternUnits": "userSpaceOnUse", "patternTransform": placing(pattern.matrix)}
        return self.definition("pattern", content, **pattern.cell._asdict(), **units)

    def _keep(self, picture: Picture) -> None:
        known = self._pictures.setdefault(picture.content.digest, picture)
        if picture.matrix.magnification > known.matrix.magnification:
            self._pictures[picture.content.digest] = picture

    def node(self, node: Node, outer: Matrix) -> str:
        match node:
            case Shape():
                return self._shape(node, outer)
            case Glyphs():
                return self.glyphs(node, outer)
            case Picture():
                return self.picture(node, outer)
            case Drawing():
                return self.inner_drawing(node, outer)
            case Layer() | Face() | Raster():
                return self.of(node.nodes, outer @ node.matrix)
        return self._group(node, outer)

    def glyphs(self, glyphs: Glyphs, outer: Matrix) -> str:
        outlines = glyphs_path(glyphs.font, glyphs.positions())
        return self._shape(Shape(outlines, glyphs.fill, matrix=glyphs.matrix), outer)

    def picture(self, picture: Picture, outer: Matrix) -> str:
        """Its link is only a name, which the painter replaces with the pixels that it needs."""
        self._keep(picture._replace(matrix=self.inverse @ picture.matrix))
        return image_element(f"picture:{picture.content.digest}", outer @ picture.matrix, picture.is_crisp)

    def inner_drawing(self, drawing: Drawing, outer: Matrix) -> str:
        inner = self.inverse @ drawing.matrix
        for picture in drawing.pictures:
            self._keep(picture._replace(matrix=inner @ picture.matrix))
        self.finest = min(self.finest, drawing.finest * inner.magnification or math.inf)
        return element_of("g", drawing.svg, transform=placing(outer @ drawing.matrix))

    def _group(self, group: Group, outer: Matrix) -> str:
        attributes: dict[str, object] = {"opacity": float(group.opacity)} if group.opacity < 1 else {}
        definitions = ""
        if group.clip:
            outline = self.path(group.clip._replace(matrix=outer @ group.clip.matrix), {"fill": "#000"})
            name, definitions = self.definition("clipPath", outline)
            attributes["clip-path"] = f"url(#{name})"
        if group.mask:
            box = {name: float(side) for name, side in outer.rect(group.mask.box)._asdict().items()}
            content = self.of(group.mask.nodes, outer)
            name, mask = self.definition("mask", content, maskUnits="userSpaceOnUse", mask_type=group.mask.look, **box)
            attributes["mask"], definitions = f"url(#{name})", definitions + mask
        if group.blend:
            attributes["style"] = f"isolation:isolate;mix-blend-mode:{group.blend}"
        content = self.of(group.nodes, outer @ group.matrix)
        return definitions + element_of("g", content, **attributes) if attributes else content
