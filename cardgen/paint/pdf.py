"""Scenes in; a PDF out, with a page for each. Whatever is shown more than once is stored once."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from cardgen.base.colors import Color
from cardgen.base.geometry import Matrix, Rect, onto
from cardgen.base.units import POINT, Size
from cardgen.paint.culled_pages import culled_pages
from cardgen.paint.culling import Glimpses, Pixelated
from cardgen.paint.images import Encoded, Images, Tile
from cardgen.paint.pdf_fonts import EmbeddedFont
from cardgen.paint.pdf_objects import PdfFile, dictionary
from cardgen.paint.pdf_signposts import add_signposts
from cardgen.paint.pdf_syntax import clip_code, glyphs_code, numbers, path_code, pen_code, placing, rgb, shading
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
    Shape,
    bounds_of,
    box_of,
)
from cardgen.scene.signposts import Bookmark, Link
from cardgen.text.font_files import Font

_WORTH_A_FORM = 400
"""Characters of code, below which repeating them takes less room than referring to them."""
UPRIGHT = Matrix(1, 0, 0, -1, 0, 1)
_NAME = re.compile(r"/(\w+)")


def pdf_of(
    pages: Sequence[tuple[Size, Nodes]],
    title: str,
    images: Images,
    signposts: Sequence[Sequence[Bookmark | Link]] = (),
    /,
    **viewer_preferences: str,
) -> bytes:
    """Each scene is in millimetres from its page's top left."""
    pages, glimpses = culled_pages(pages, images.cache)
    writer = PdfWriter(PdfFile(title))
    for _, nodes in pages:
        writer.survey(nodes, 1)
    writer.prepare_images(images, glimpses)
    for size, nodes in pages:
        code = placing(page_matrix(size)) + "\n" + writer.code(nodes)
        writer.file.page(size, code, writer.resources(code))
    add_signposts(writer.file, [(size, each) for (size, _), each in zip(pages, signposts, strict=False)])
    for font in writer.fonts.values():
        font.finish()
    return writer.file.finished(PrintScaling="/None", **viewer_preferences)


def page_matrix(size: Size) -> Matrix:
    return Matrix(1 / POINT, 0, 0, -1 / POINT, 0, size.height / POINT)


class PdfWriter:
    def __init__(self, file: PdfFile) -> None:
        self.file = file
        self.fonts: dict[Font, EmbeddedFont] = {}
        self._uses: Counter[object] = Counter()
        self._surveyed: set[tuple[Node, float]] = set()
        self._scales: dict[Pixelated, float] = {}
        self._tiles: dict[Pixelated, list[Tile]] = {}
        self._codes: dict[object, str] = {}
        self._names: dict[object, str] = {}
        self._resources: dict[str, tuple[str, str]] = {}
        """By name: the kind, and the reference."""

    def survey(self, nodes: Iterable[Node], scale: float, in_text: bool = False) -> None:
        """Count what is used more than once, and find how large each image is shown."""
        for node in nodes:
            if isinstance(node, Glyphs):
                continue
            if isinstance(node, Shape):
                self._uses[node] += not in_text
                for paint in (paint for paint in node[1:3] if isinstance(paint, Pattern)):
                    self.survey(paint.nodes, scale * (node.matrix @ paint.matrix).magnification)
                if len(node.path.data) > _WORTH_A_FORM / 2:
                    self._uses[node[:4]] += 1
            elif isinstance(node, Group) and node.role:
                self.survey(node.nodes, scale * node.matrix.magnification, in_text=True)
            else:
                self._uses[node] += 1
                if (node, scale) in self._surveyed:
                    continue
                self._surveyed.add((node, scale))
                if isinstance(node, Group | Layer | Face):
                    self.survey(node.nodes, scale * node.matrix.magnification, in_text)
                    self.survey([node.mask] if isinstance(node, Group) and node.mask else (), scale)
                else:
                    self._scales[node] = max(float(f"{scale:.3g}"), self._scales.get(node, 0))

    def prepare_images(self, images: Images, glimpses: Glimpses) -> None:
        """An image is stored once, with whatever any place in this file shows of it."""
        self.images = images
        wholes = {node: images.tiles(node, scale) for node, scale in self._scales.items() if node in glimpses}
        ways: dict[Tile, dict[Glimpse | None, None]] = {}
        for node, tiles in wholes.items():
            for tile in tiles:
                ways.setdefault(tile, {}).update(glimpses[node])
        seen = {tile: tile.seen_in(each) for tile, each in ways.items()}
        self._tiles = {node: [seen[tile] for tile in tiles] for node, tiles in wholes.items()}
        self.images.prepare(tile for tiles in self._tiles.values() for tile in tiles)

    def named(self, kind: str, prefix: str, reference: str) -> str:
        self._resources[name := f"{prefix}{len(self._resources)}"] = kind, reference
        return name

    def resources(self, code: str) -> str:
        kinds: dict[str, list[str]] = {}
        for name in dict.fromkeys(_NAME.findall(code)):
            if name in self._resources:
                kind, reference = self._resources[name]
                kinds.setdefault(kind, []).append(f"/{name} {reference}")
        return dictionary(**{kind: f"<<{''.join(entries)}>>" for kind, entries in kinds.items()})

    def form(self, code: str, box: Rect | None, **entries: object) -> str:
        x, y, width, height = box or Rect(0, 0, 0, 0)
        corners = f"[{numbers(x, y, x + width, y + height)}]"
        return self.file.stream(code.encode(), Subtype="/Form", BBox=corners, Resources=self.resources(code), **entries)

    def _times(self, node: Node) -> int:
        is_text = isinstance(node, Glyphs) or (isinstance(node, Group) and node.role)
        return 0 if is_text or isinstance(node, Face) else self._uses[node]

    def code(self, nodes: Iterable[Node]) -> str:
        """Neighbours that are used equally often are most likely used together, as the parts of a frame are."""
        parts: list[str] = []
        for times, group in itertools.groupby(nodes, self._times):
            if times < 2:
                parts += map(self.node, group)
                continue
            if (run := tuple(group)) not in self._codes:
                self._codes[run] = self.shared("".join(map(self.node, run)), run)
            parts.append(self._codes[run])
        return "".join(parts)

    def shared(self, code: str, nodes: Nodes) -> str:
        if len(code) < _WORTH_A_FORM:
            return code
        box = bounds_of(nodes)
        return f"/{self.named('XObject', 'Shared', self.form(code, box and box.grown(box.height / 100 + 0.1)))} Do\n"

    def node(self, node: Node) -> str:
        match node:
            case Glyphs():
                return self.glyphs(node)
            case Shape():
                return self.shape(node)
            case Group():
                return self.group(node)
            case Layer():
                return self.code(node.nodes)
            case Face():
                if node not in self._names:
                    self._names[node] = self.named("XObject", "Face", self.form(self.code(node.nodes), node.box))
                return f"/{self._names[node]} Do\n"
        return self.pixels(node)

    def state(self, **entries: object) -> str:
        if (source := dictionary(**entries)) not in self._names:
            self._names[source] = self.named("ExtGState", "State", source)
        return f"/{self._names[source]} gs "

    def paint(self, paint: Paint, matrix: Matrix, is_stroke: bool) -> str:
        """A gradient or pattern is placed in the units of its form, whatever the shape's own `matrix` is."""
        fading = self.state(**{"CA" if is_stroke else "ca": numbers(paint.alpha, places=3)}) if paint.alpha < 1 else ""
        if isinstance(paint, Color):
            return f"{fading}{rgb(paint)} {'RG' if is_stroke else 'rg'} "
        placed = f"[{numbers(*matrix @ paint.matrix, places=8)}]"
        if (key := (paint[:2], placed)) not in self._names:
            stored = self.tiling(paint, placed) if isinstance(paint, Pattern) else self.ramp(paint, placed)
            self._names[key] = self.named("Pattern", "Paint", stored)
        return fading + ("/Pattern CS /{} SCN " if is_stroke else "/Pattern cs /{} scn ").format(self._names[key])

    def ramp(self, gradient: Gradient, matrix: str) -> str:
        if (colors := gradient[:2]) not in self._codes:
            self._codes[colors] = self.file.add(shading(gradient))
        return self.file.add(dictionary(PatternType=2, Shading=self._codes[colors], Matrix=matrix))

    def tiling(self, pattern: Pattern, matrix: str) -> str:
        code, (width, height) = self.code(pattern.nodes), (numbers(side, places=7) for side in pattern.cell)
        cell = {"BBox": f"[0 0 {width} {height}]", "XStep": width, "YStep": height, "Matrix": matrix}
        kind = {"PatternType": 1, "PaintType": 1, "TilingType": 2}
        return self.file.stream(code.encode(), Resources=self.resources(code), **kind, **cell)

    def shape(self, shape: Shape) -> str:
        if not (shape.path.data and (shape.fill or shape.stroke)):
            return ""
        is_flat = not isinstance(shape.fill, Gradient | Pattern) and not isinstance(shape.stroke, Gradient | Pattern)
        if not is_flat or len(shape.path.data) <= _WORTH_A_FORM / 2 or self._uses[shape[:4]] < 2:
            return f"q {placing(shape.matrix)}{self.outline(shape)}Q\n"
        if (bare := shape._replace(matrix=Matrix())) not in self._codes:
            self._codes[bare] = self.shared(self.outline(bare), (bare,))
        return f"q {placing(shape.matrix)}{self._codes[bare]}Q\n"

    def outline(self, shape: Shape) -> str:
        path, rule = path_code(shape.path.data), "* " if shape.even_odd else " "
        fill = self.paint(shape.fill, shape.matrix, False) if shape.fill else ""
        if not shape.stroke:
            return f"{fill}{path}f{rule}"
        stroke = self.paint(shape.stroke, shape.matrix, True) + pen_code(shape.pen)
        if not fill:
            return f"{stroke}{path}S "
        # Filled and stroked in one step, a faint stroke would hide the fill under it.
        return f"{fill}{stroke}{path}" + (f"B{rule}" if shape.stroke.alpha >= 1 else f"f{rule}{path}S ")

    def embed(self, glyphs: Glyphs) -> None:
        if (font := glyphs.font) not in self.fonts:
            self.fonts[font] = EmbeddedFont(font, self.file)
            self._resources[font.tag] = "Font", self.fonts[font].reference
        self.fonts[font].use(glyphs.ids, glyphs.texts)

    def glyphs(self, glyphs: Glyphs) -> str:
        self.embed(glyphs)
        paint = self.paint(glyphs.fill, glyphs.matrix, False) if glyphs.fill else "3 Tr "
        return f"q BT {paint}{glyphs_code(glyphs)} ET Q\n"

    def group(self, group: Group) -> str:
        if not (code := self.code(group.nodes)):
            return ""
        before = clip_code(group.clip) if group.clip else ""
        if mask := group.mask:
            grey = dictionary(S="/Transparency", CS="/DeviceGray")
            if mask not in self._names:
                self._names[mask] = self.form(self.pixels(mask), box_of(mask), Group=grey)
            before += self.state(SMask=dictionary(S="/Luminosity", G=self._names[mask]))
        if group.opacity < 1:
            before += self.state(ca=numbers(group.opacity), CA=numbers(group.opacity))
        if group.blend not in ("", "normal"):
            before += self.state(BM="/" + group.blend.title().replace("-", ""))
        if mask or group.blend or group.opacity < 1:
            box, apart = bounds_of(group.nodes), dictionary(S="/Transparency", I="true", CS="/DeviceRGB")
            code = f"/{self.named('XObject', 'Group', self.form(code, box and box.grown(0.1), Group=apart))} Do\n"
        elif group.matrix != Matrix() and "/Pattern" in code:
            # A pattern follows its form, and not the matrix that is in force.
            code = f"/{self.named('XObject', 'Group', self.form(code, bounds_of(group.nodes)))} Do\n"
        before += placing(group.matrix)
        return f"q {before}{code}Q\n" if before else code

    def pixels(self, node: Pixelated) -> str:
        if node not in self._codes:
            images = ((self.images[tile], tile) for tile in self._tiles.get(node, ()))
            self._codes[node] = "".join(
                f"q {placing(node.matrix @ onto(image.box_in(tile)) @ UPRIGHT)}/{self.image(image)} Do Q\n"
                for image, tile in images
                if image.width
            )
        return self._codes[node]

    def image(self, image: Encoded) -> str:
        if image not in self._names:
            entries: dict[str, object] = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8}
            entries |= {"Width": image.width, "Height": image.height}

            def stored(data: bytes, is_grey: bool, is_jpeg: bool, **more: str) -> str:
                rows = dictionary(Predictor=15, Colors=1 if is_grey else 3, Columns=image.width)
                more |= {"ColorSpace": "/DeviceGray" if is_grey else "/DeviceRGB"} | (
                    {} if is_jpeg else {"DecodeParms": rows}
                )
                return self.file.stream(data, "/DCTDecode" if is_jpeg else "/FlateDecode", **entries, **more)

            mask = {"SMask": stored(image.alpha, True, False)} if image.alpha else {}
            self._names[image] = self.named(
                "XObject", "Image", stored(image.data, image.is_grey, image.is_jpeg, **mask)
            )
        return self._names[image]
