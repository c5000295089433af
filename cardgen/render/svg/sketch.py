"""Scene nodes written back as SVG, for an engine. All that an engine sees is written here, so it can open no file."""

import math
from collections.abc import Iterable
from typing import Literal

from markupsafe import escape

from cardgen.base.cache import digest
from cardgen.base.colors import Color
from cardgen.base.geometry import Matrix, Rect
from cardgen.scene.nodes import (
    Drawing,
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
    return Sketch.definition(
        "linearGradient" if is_linear else "radialGradient",
        stops,
        **dict(zip(names, map(float, gradient.points), strict=True)),
        **{"gradientUnits": "userSpaceOnUse", "gradientTransform": placing(gradient.matrix), "spreadMethod": spread},
    )


class Sketch:
    """Becomes one Drawing, in the units that `matrix` takes to the face."""

    def __init__(self, matrix: Matrix) -> None:
        self.matrix, self.inverse = matrix, matrix.inverted()
        self.finest = math.inf
        self._pictures: dict[str, Picture] = {}

    def drawing(self, svg: str, box: Rect, visible: Rect, engine: Literal["cairosvg", "resvg"] = "resvg") -> Drawing:
        seen = box.within(self.inverse.rect(visible))
        finest = 0 if self.finest == math.inf else self.finest
        return Drawing(svg, seen, self.matrix, engine, tuple(self._pictures.values()), finest)

    @staticmethod
    def definition(tag: str, content: str, /, **attributes: object) -> tuple[str, str]:
        """Its id, and the element. The id is from its content, so two of the same do no harm."""
        name = f"i{digest(element_of(tag, content, **attributes).encode())[:12]}"
        return name, element_of("defs", element_of(tag, content, id=name, **attributes))

    def of(self, nodes: Iterable[Node], matrix: Matrix | None = None) -> str:
        return "".join(self._node(node, self.inverse if matrix is None else matrix) for node in nodes)

    def path(self, shape: Shape, **paints: object) -> str:
        pen = shape.pen
        if "stroke" in paints:
            paints |= {"stroke-width": float(pen.width), "stroke-linejoin": pen.join, "stroke-linecap": pen.cap}
            paints |= {"stroke-miterlimit": float(pen.miter_limit), "stroke-dashoffset": float(pen.dash_offset)}
            paints["stroke-dasharray"] = " ".join(map(_written, pen.dashes)) or "none"
        paints |= {"fill-rule": "evenodd", "clip-rule": "evenodd"} if shape.even_odd else {}
        return element_of("path", d=shape.path.data, transform=placing(shape.matrix), **{"fill": "none", **paints})

    def _shape(self, shape: Shape, matrix: Matrix) -> str:
        paints: dict[str, object] = {}
        servers = ""
        both: tuple[tuple[str, Paint | None], ...] = (("fill", shape.fill), ("stroke", shape.stroke))
        for name, paint in both:
            if isinstance(paint, Gradient | Pattern):
                target, server = gradient_element(paint) if isinstance(paint, Gradient) else self._pattern(paint)
                paints[name], servers = f"url(#{target})", servers + server
            elif paint:
                paints |= {name: _rgb(paint), f"{name}-opacity": float(paint.alpha)}
        return servers + self.path(shape._replace(matrix=matrix @ shape.matrix), **paints) if paints else ""

    def _pattern(self, pattern: Pattern) -> tuple[str, str]:
        content = element_of("g", self.of(pattern.nodes, Matrix()), opacity=float(pattern.alpha))
        units = {"patternUnits": "userSpaceOnUse", "patternTransform": placing(pattern.matrix)}
        return self.definition("pattern", content, **pattern.cell._asdict(), **units)

    def _keep(self, picture: Picture) -> None:
        known = self._pictures.setdefault(picture.content.digest, picture)
        if picture.matrix.magnification > known.matrix.magnification:
            self._pictures[picture.content.digest] = picture

    def _node(self, node: Node, outer: Matrix) -> str:
        match node:
            case Shape():
                return self._shape(node, outer)
            case Glyphs():
                return self._shape(
                    Shape(glyphs_path(node.font, node.positions()), node.fill, matrix=node.matrix), outer
                )
            case Picture():
                self._keep(node._replace(matrix=self.inverse @ node.matrix))
                quality = {"image-rendering": "optimizeSpeed"} if node.is_crisp else {}
                where = {
                    "width": 1,
                    "height": 1,
                    "preserveAspectRatio": "none",
                    "transform": placing(outer @ node.matrix),
                }
                return element_of("image", href=f"picture:{node.content.digest}", **where, **quality)
            case Drawing():
                inner = self.inverse @ node.matrix
                for picture in node.pictures:
                    self._keep(picture._replace(matrix=inner @ picture.matrix))
                self.finest = min(self.finest, node.finest * inner.magnification or math.inf)
                return element_of("g", node.svg, transform=placing(outer @ node.matrix))
            case Layer() | Face() | Raster():
                return self.of(node.nodes, outer @ node.matrix)
        return self._group(node, outer)

    def _group(self, group: Group, outer: Matrix) -> str:
        attributes: dict[str, object] = {"opacity": float(group.opacity)} if group.opacity < 1 else {}
        definitions = ""
        if group.clip:
            name, definitions = self.definition(
                "clipPath", self.path(group.clip._replace(matrix=outer @ group.clip.matrix), fill="#000")
            )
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
