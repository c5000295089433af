"""Faces and marks in; forms out, for the canvas to place. Whatever is shown more than once is stored once."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cardgen.base.colors import Color
from cardgen.base.geometry import Matrix, Rect, onto
from cardgen.paint.culling import Glimpses, Pixelated
from cardgen.paint.images import Encoded, Images, Tile
from cardgen.paint.pdf_adapter import PdfObjects
from cardgen.paint.pdf_fonts import EmbeddedFont
from cardgen.paint.pdf_syntax import (
    clip_code,
    dictionary,
    glyphs_code,
    numbers,
    path_code,
    pen_code,
    placing,
    rgb,
    shading,
)
from cardgen.paint.sight import Glimpse
from cardgen.scene.nodes import (
    Face,
    Glyphs,
    Gradient,
    Group,
    Layer,
    Node,
    Nodes,
    Paint,
    Pattern,
    Raster,
    Shape,
    bounds_of,
    box_of,
)
from cardgen.text.font_files import Font

_WORTH_A_FORM = 400
"""Characters of code, below which repeating them takes less room than referring to them."""
UPRIGHT = Matrix(1, 0, 0, -1, 0, 1)
"""An image fills the unit square with its first row at the top, where y is 1 (ISO 32000-1, 8.9.4)."""
_CHANNELS = {"Gray": 1, "RGB": 3, "CMYK": 4}
_NAME = re.compile(r"/(\w+)")


class _Resource(NamedTuple):
    kind: str
    reference: str


class _Survey:
    """Lists each use of a node, and finds how large each image is shown."""

    def __init__(self) -> None:
        self.uses: list[object] = []
        self.scales: dict[Pixelated, float] = {}
        self._seen: set[tuple[Node, float]] = set()

    def add(self, nodes: Iterable[Node], scale: float, in_text: bool = False) -> None:
        for node in nodes:
            if isinstance(node, Glyphs):
                continue
            if isinstance(node, Shape):
                self._add_shape(node, scale, in_text)
            elif isinstance(node, Group) and node.role:
                self.add(node.nodes, scale * node.matrix.magnification, in_text=True)
            else:
                self.uses.append(node)
                if (node, scale) not in self._seen:
                    self._seen.add((node, scale))
                    self._look_into(node, scale, in_text)

    def _add_shape(self, shape: Shape, scale: float, in_text: bool) -> None:
        if not in_text:
            self.uses.append(shape)
        for paint in (shape.fill, shape.stroke):
            if isinstance(paint, Pattern):
                self.add(paint.nodes, scale * (shape.matrix @ paint.matrix).magnification)
        if _is_long(shape):
            self.uses.append(_look_of(shape))

    def _look_into(self, node: Group | Layer | Face | Pixelated, scale: float, in_text: bool) -> None:
        if not isinstance(node, Group | Layer | Face):
            self.scales[node] = max(float(f"{scale:.3g}"), self.scales.get(node, 0))
            return
        self.add(node.nodes, scale * node.matrix.magnification, in_text)
        if isinstance(node, Group) and node.mask:
            self.add([node.mask], scale)


def _is_long(shape: Shape) -> bool:
    return len(shape.path.data) > _WORTH_A_FORM / 2


def _look_of(shape: Shape) -> object:
    """The same wherever the shape is placed."""
    return shape.path, shape.fill, shape.stroke, shape.pen


class FormWriter:
    """Most of its methods return the code that shows a node, having stored whatever that refers to."""

    def __init__(self, objects: PdfObjects) -> None:
        self.objects = objects
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._uses: Counter[object] = Counter()
        self._images: dict[Pixelated, list[tuple[Encoded, Tile]]] = {}
        self._codes: dict[object, str] = {}
        self._names: dict[object, str] = {}
        self._resources: dict[str, _Resource] = {}

    def prepare(self, scenes: Iterable[Nodes], images: Images, glimpses: Glimpses) -> None:
        """Look over the whole file first. An image is stored once, with whatever any place shows of it."""
        survey = _Survey()
        for nodes in scenes:
            survey.add(nodes, 1)
        self._uses = Counter(survey.uses)
        wholes = {node: images.tiles(node, scale) for node, scale in survey.scales.items() if node in glimpses}
        ways: dict[Tile, dict[Glimpse | None, None]] = {}
        for node, tiles in wholes.items():
            for tile in tiles:
                ways.setdefault(tile, {}).update(glimpses[node])
        seen = {tile: tile.seen_in(each) for tile, each in ways.items()}
        images.prepare(seen.values())
        for node, tiles in wholes.items():
            self._images[node] = [(images[seen[tile]], tile) for tile in tiles]

    def finish(self) -> None:
        for font in self._fonts.values():
            font.finish()

    def of_face(self, face: Face) -> str:
        """The name of its form."""
        if face not in self._names:
            self._names[face] = self.canvas_form("Face", self._code(face.nodes), face.box)
        return self._names[face]

    def of_marks(self, nodes: Nodes, area: Rect) -> str:
        """The name of a form for what they show in the area. Blank if there is nothing."""
        code = self._code(nodes)
        if code and (code, area) not in self._names:
            self._names[code, area] = self.canvas_form("Marks", code, area)
        return self._names[code, area] if code else ""

    def canvas_form(self, prefix: str, code: str, box: Rect) -> str:
        """Its name, which both the canvas and other forms know."""
        name = f"{prefix}{len(self._resources)}"
        reference = self.objects.canvas_form(name, code.encode(), **self._form_entries(code, box))
        self._resources[name] = _Resource("XObject", reference)
        return name

    def named(self, kind: str, prefix: str, reference: str) -> str:
        name = f"{prefix}{len(self._resources)}"
        self._resources[name] = _Resource(kind, reference)
        return name

    def _resources_of(self, code: str) -> str:
        """A form lists all that its code names (ISO 32000-1, 7.8.3)."""
        kinds: dict[str, list[str]] = {}
        for name in dict.fromkeys(_NAME.findall(code)):
            if resource := self._resources.get(name):
                kinds.setdefault(resource.kind, []).append(f"/{name} {resource.reference}")
        return dictionary(**{kind: f"<<{''.join(entries)}>>" for kind, entries in kinds.items()})

    def _form_entries(self, code: str, box: Rect | None) -> dict[str, object]:
        box = box or Rect(0, 0, 0, 0)
        corners = f"[{numbers(box.x, box.y, box.right, box.bottom)}]"
        return {"Subtype": "/Form", "BBox": corners, "Resources": self._resources_of(code)}

    def _form(self, code: str, box: Rect | None, **entries: object) -> str:
        return self.objects.stream(code.encode(), **self._form_entries(code, box), **entries)

    def _in_a_form(self, prefix: str, code: str, box: Rect | None, **entries: object) -> str:
        return f"/{self.named('XObject', prefix, self._form(code, box, **entries))} Do\n"

    def _times(self, node: Node) -> int:
        is_text = isinstance(node, Glyphs) or (isinstance(node, Group) and node.role)
        return 0 if is_text or isinstance(node, Face) else self._uses[node]

    def _code(self, nodes: Iterable[Node]) -> str:
        """Neighbours that are used equally often are most likely used together, as the parts of a frame are."""
        parts: list[str] = []
        for times, group in itertools.groupby(nodes, self._times):
            if times < 2:
                parts += map(self._node, group)
                continue
            run = tuple(group)
            if run not in self._codes:
                self._codes[run] = self._shared("".join(map(self._node, run)), run)
            parts.append(self._codes[run])
        return "".join(parts)

    def _shared(self, code: str, nodes: Nodes) -> str:
        if len(code) < _WORTH_A_FORM:
            return code
        box = bounds_of(nodes)
        return self._in_a_form("Shared", code, box and box.grown(box.height / 100 + 0.1))

    def _node(self, node: Node) -> str:
        match node:
            case Glyphs():
                return self.glyphs(node)
            case Shape():
                return self._shape(node)
            case Group():
                return self._group(node)
            case Layer():
                return self._code(node.nodes)
            case Face():
                return f"/{self.of_face(node)} Do\n"
        return self._pixels(node)

    def state(self, **entries: object) -> str:
        """Sets entries of the graphics state (ISO 32000-1, 8.4.5)."""
        source = dictionary(**entries)
        if source not in self._names:
            self._names[source] = self.named("ExtGState", "State", source)
        return f"/{self._names[source]} gs "

    def _paint(self, paint: Paint, matrix: Matrix, is_stroke: bool) -> str:
        """A gradient or pattern is placed in the units of its form, whatever the shape's own `matrix` is."""
        fading = ""
        if paint.alpha < 1:
            alpha = numbers(paint.alpha, places=3)
            fading = self.state(CA=alpha) if is_stroke else self.state(ca=alpha)
        if isinstance(paint, Color):
            return f"{fading}{rgb(paint)} {'RG' if is_stroke else 'rg'} "
        placed = f"[{numbers(*matrix @ paint.matrix, places=8)}]"
        name = self._tiling(paint, placed) if isinstance(paint, Pattern) else self._ramp(paint, placed)
        return f"{fading}/Pattern CS /{name} SCN " if is_stroke else f"{fading}/Pattern cs /{name} scn "

    def _ramp(self, gradient: Gradient, matrix: str) -> str:
        """The name of a shading pattern (ISO 32000-1, 8.7.4)."""
        colors = gradient.stops, gradient.points
        if colors not in self._codes:
            self._codes[colors] = self.objects.add(shading(gradient))
        if (colors, matrix) not in self._names:
            stored = self.objects.add(dictionary(PatternType=2, Shading=self._codes[colors], Matrix=matrix))
            self._names[colors, matrix] = self.named("Pattern", "Paint", stored)
        return self._names[colors, matrix]

    def _tiling(self, pattern: Pattern, matrix: str) -> str:
        """The name of a tiling pattern (ISO 32000-1, 8.7.3)."""
        key = pattern.nodes, pattern.cell, matrix
        if key not in self._names:
            code = self._code(pattern.nodes)
            width, height = (numbers(side, places=7) for side in pattern.cell)
            cell = {"BBox": f"[0 0 {width} {height}]", "XStep": width, "YStep": height, "Matrix": matrix}
            kind = {"PatternType": 1, "PaintType": 1, "TilingType": 2}
            stored = self.objects.stream(code.encode(), Resources=self._resources_of(code), **kind, **cell)
            self._names[key] = self.named("Pattern", "Paint", stored)
        return self._names[key]

    def _shape(self, shape: Shape) -> str:
        if not (shape.path.data and (shape.fill or shape.stroke)):
            return ""
        is_flat = not isinstance(shape.fill, Gradient | Pattern) and not isinstance(shape.stroke, Gradient | Pattern)
        if not (is_flat and _is_long(shape) and self._uses[_look_of(shape)] > 1):
            return f"q {placing(shape.matrix)}{self._outline(shape)}Q\n"
        bare = shape._replace(matrix=Matrix())
        if bare not in self._codes:
            self._codes[bare] = self._shared(self._outline(bare), (bare,))
        return f"q {placing(shape.matrix)}{self._codes[bare]}Q\n"

    def _outline(self, shape: Shape) -> str:
        path = path_code(shape.path.data)
        rule = "* " if shape.even_odd else " "
        fill = self._paint(shape.fill, shape.matrix, is_stroke=False) if shape.fill else ""
        if not shape.stroke:
            return f"{fill}{path}f{rule}"
        stroke = self._paint(shape.stroke, shape.matrix, is_stroke=True) + pen_code(shape.pen)
        if not fill:
            return f"{stroke}{path}S "
        if shape.stroke.alpha >= 1:
            return f"{fill}{stroke}{path}B{rule}"
        # Filled and stroked in one step, a faint stroke would hide the fill under it (ISO 32000-1, 11.7.4.4).
        return f"{fill}{stroke}{path}f{rule}{path}S "

    def embed(self, glyphs: Glyphs) -> None:
        font = glyphs.font
        if font not in self._fonts:
            self._fonts[font] = EmbeddedFont(font, self.objects)
            self._resources[font.tag] = _Resource("Font", self._fonts[font].reference)
        self._fonts[font].use(glyphs.ids, glyphs.texts)

    def glyphs(self, glyphs: Glyphs) -> str:
        self.embed(glyphs)
        # Text in rendering mode 3 is invisible (ISO 32000-1, 9.3.6).
        paint = self._paint(glyphs.fill, glyphs.matrix, is_stroke=False) if glyphs.fill else "3 Tr "
        return f"q BT {paint}{glyphs_code(glyphs)} ET Q\n"

    def _group(self, group: Group) -> str:
        code = self._code(group.nodes)
        if not code:
            return ""
        before = clip_code(group.clip) if group.clip else ""
        if group.mask:
            before += self._soft_mask(group.mask)
        if group.opacity < 1:
            before += self.state(ca=numbers(group.opacity), CA=numbers(group.opacity))
        if group.is_blended:
            before += self.state(BM="/" + group.blend.title().replace("-", ""))
        if group.mask or group.blend or group.opacity < 1:
            # Its nodes are mixed with each other first, in an isolated group (ISO 32000-1, 11.4.5).
            box = bounds_of(group.nodes)
            isolated = dictionary(S="/Transparency", I="true", CS="/DeviceRGB")
            code = self._in_a_form("Group", code, box and box.grown(0.1), Group=isolated)
        elif group.matrix != Matrix() and "/Pattern" in code:
            # A pattern follows its form, and not the matrix that is in force (ISO 32000-1, 8.7.2).
            code = self._in_a_form("Group", code, bounds_of(group.nodes))
        before += placing(group.matrix)
        return f"q {before}{code}Q\n" if before else code

    def _soft_mask(self, mask: Raster) -> str:
        """ISO 32000-1, 11.6.5.2."""
        if mask not in self._names:
            grey = dictionary(S="/Transparency", CS="/DeviceGray")
            self._names[mask] = self._form(self._pixels(mask), box_of(mask), Group=grey)
        return self.state(SMask=dictionary(S="/Luminosity", G=self._names[mask]))

    def _pixels(self, node: Pixelated) -> str:
        if node not in self._codes:
            parts = []
            for image, tile in self._images.get(node, ()):
                if image.width:
                    matrix = node.matrix @ onto(image.box_in(tile)) @ UPRIGHT
                    parts.append(f"q {placing(matrix)}/{self._image(image)} Do Q\n")
            self._codes[node] = "".join(parts)
        return self._codes[node]

    def _image(self, image: Encoded) -> str:
        """Its name."""
        if image not in self._names:
            size = image.width, image.height
            mask = {"SMask": self.image_stream(image.alpha, size, "Gray")} if image.alpha else {}
            stored = self.image_stream(image.data, size, "Gray" if image.is_grey else "RGB", image.is_jpeg, **mask)
            self._names[image] = self.named("XObject", "Image", stored)
        return self._names[image]

    def image_stream(self, data: bytes, size: tuple[int, int], colors: str, is_jpeg: bool = False, **more: str) -> str:
        """`colors` is Gray, RGB or CMYK. Unless it is a JPEG, its rows are as a PNG has them (ISO 32000-1, 7.4.4.4)."""
        width, height = size
        if not is_jpeg:
            more["DecodeParms"] = dictionary(Predictor=15, Colors=_CHANNELS[colors], Columns=width)
        return self.objects.stream(
            data,
            "/DCTDecode" if is_jpeg else "/FlateDecode",
            Type="/XObject",
            Subtype="/Image",
            BitsPerComponent=8,
            Width=width,
            Height=height,
            ColorSpace=f"/Device{colors}",
            **more,
        )
