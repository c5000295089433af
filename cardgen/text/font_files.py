"""A font file's faces, and what is asked of one: its measures, outlines and colour pictures."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from zlib import crc32

import uharfbuzz as hb

from cardgen.base.assets import FONTS, Content
from cardgen.base.geometry import Outline, Rect, recorded_outline, scaling, transformed

_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _TYPOGRAPHIC_FAMILY = 1, 4, 6, 16


class FontFile:
    """One face of a file, which in a collection has several."""

    def __init__(self, content: Content, blob: hb.Blob, index: int) -> None:
        self.content, self.index, self.face = content, index, hb.Face(blob, index)
        font = hb.Font(self.face)
        names = [self.face.get_name(_TYPOGRAPHIC_FAMILY), self.face.get_name(_FAMILY)]
        self.families: list[str] = [name for name in names if name] or [Path(content.path).stem]
        self.weight = round(font.get_style_value(hb.StyleTag.WEIGHT))
        self.width: float = font.get_style_value(hb.StyleTag.WIDTH)
        self.italic = bool(font.get_style_value(hb.StyleTag.ITALIC) or font.get_style_value(hb.StyleTag.SLANT_ANGLE))
        axis = next((axis for axis in self.face.axis_infos if axis.tag == "wght"), None)
        self.weights = (round(axis.min_value), round(axis.max_value)) if axis else (self.weight, self.weight)
        self.has_color: bool = self.face.has_color_png or self.face.has_color_layers or self.face.has_color_paint

    @cached_property
    def is_bundled(self) -> bool:
        return Path(self.content.path).parent.parent == FONTS

    def nearest_weight(self, wanted: int) -> int:
        return min(max(wanted, self.weights[0]), self.weights[1])

    def own_names(self) -> Iterator[str]:
        """Those that mean this face alone, as Illustrator and `local()` write them."""
        return filter(None, map(self.face.get_name, (_POSTSCRIPT_NAME, _FULL_NAME)))

    @cached_property
    def characters(self) -> frozenset[int]:
        characters = self.face.unicodes
        if self.face.has_color_svg and not self.has_color:
            # Its pictures are in a form that can't be drawn, so it has only the characters with an outline too.
            font = hb.Font(self.face)
            return frozenset(
                c for c in characters if font.get_glyph_extents(font.get_nominal_glyph(c)).width or c == 32
            )
        return frozenset(characters)


@cache
def faces_of(content: Content) -> tuple[FontFile, ...]:
    """None, if it is not a font."""
    # A user's font is copied in, because a mapped file that is then saved over would crash the process.
    path = Path(content.path)
    if path.parent.parent != FONTS:
        blob = hb.Blob(_unpacked(content.read()))
    elif path.suffix == ".woff2":
        blob = hb.Blob(_unpacked(path.read_bytes()))
    else:
        blob = hb.Blob.from_file_path(content.path)
    files = (FontFile(content, blob, index) for index in range(min(hb.Face(blob).count, 100)))
    return tuple(file for file in files if file.face.glyph_count)


def _unpacked(data: bytes) -> bytes:
    if not data.startswith((b"wOFF", b"wOF2")):
        return data
    from fontTools.ttLib import TTFont

    plain = io.BytesIO()
    try:
        font = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        font.save(plain)
    except Exception:  # fontTools raises a dozen kinds for a damaged file.
        return b""
    return plain.getvalue()


@dataclass(frozen=True, eq=False)
class Font:
    """A face at one weight. All its measures are in ems."""

    file: FontFile
    weight: int

    @cached_property
    def shaper(self) -> hb.Font:
        font = hb.Font(self.file.face)
        font.set_variations({"wght": self.weight})
        return font

    @cached_property
    def units(self) -> int:
        return int(self.file.face.upem)

    @cached_property
    def name(self) -> str:
        typed = self.file.face.get_name(_POSTSCRIPT_NAME) or self.file.families[0]
        return "".join(c for c in typed if c.isascii() and (c.isalnum() or c == "-")) or "Font"

    @cached_property
    def tag(self) -> str:
        """A short name for it that is the same on every machine."""
        return f"T{crc32(self.file.face.reference_table('head').data + self.name.encode()):08x}W{self.weight}"

    @cached_property
    def cap_height(self) -> float:
        capital = self.shaper.get_nominal_glyph(ord("H"))
        return float(self.shaper.get_glyph_extents(capital).y_bearing / self.units) if capital else 0.7

    @cached_property
    def extent(self) -> tuple[float, float]:
        """How far its line reaches above and below the baseline."""
        extents = self.shaper.get_font_extents("ltr")
        return extents.ascender / self.units, -extents.descender / self.units

    def metric(self, name: str) -> float:
        return float(self.shaper.get_metric_position_with_fallback(hb.OTMetricsTag[name]) / self.units)

    def has(self, character: str) -> bool:
        return ord(character) in self.file.characters

    def has_all(self, text: str) -> bool:
        return self.file.characters.issuperset(map(ord, text))

    def __reduce__(self) -> tuple[object, ...]:
        return font_from, (self.file.content, self.file.index, self.weight)

    def advance(self, glyph: int) -> float:
        return float(self.shaper.get_glyph_h_advance(glyph) / self.units)


@cache
def font_from(content: Content, index: int, weight: int) -> Font:
    return Font(next(file for file in faces_of(content) if file.index == index), weight)


@lru_cache(maxsize=4096)
def glyph_box(font: Font, glyph: int) -> Rect | None:
    """Round its ink, in ems."""
    extents, units = font.shaper.get_glyph_extents(glyph), font.units
    if not (extents and extents.width):
        return None
    return Rect(extents.x_bearing / units, -extents.y_bearing / units, extents.width / units, -extents.height / units)


class _Recorder:
    def __init__(self) -> None:
        self.calls: list[tuple[str, tuple[tuple[float, float], ...]]] = []

    def __getattr__(self, method: str) -> object:
        return lambda *points: self.calls.append((method, points))


@lru_cache(maxsize=4096)
def glyph_outline(font: Font, glyph: int) -> Outline:
    pen = _Recorder()
    font.shaper.draw_glyph_with_pen(glyph, pen)
    return transformed(recorded_outline(pen.calls), scaling(1 / font.units, -1 / font.units))


@lru_cache(maxsize=1024)
def glyph_picture(font: Font, glyph: int, pixels_per_em: int) -> tuple[Content, tuple[int, int], Rect] | None:
    """A colour glyph as a PNG, with its size in pixels and its place in ems. None for a plain glyph."""
    from PIL import Image

    face, extents = font.file.face, font.shaper.get_glyph_extents(glyph)
    if not (extents and extents.width and extents.height):
        return None
    if png := font.shaper.get_glyph_color_png(glyph).data:
        box = Rect(extents.x_bearing, -extents.y_bearing, extents.width, -extents.height)
        return Content.of(png), Image.open(io.BytesIO(png)).size, scaling(1 / font.units).rect(box)
    if not (face.glyph_has_color_paint(glyph) or face.get_glyph_color_layers(glyph)):
        return None
    painter, scale = hb.RasterPaint(), pixels_per_em / font.units
    painter.transform = (scale, 0, 0, scale, 0, 0)
    painter.set_glyph_extents(extents)
    painter.paint_glyph(font.shaper, glyph)
    if (painted := painter.render()) is None:
        return None
    x, y, width, height, stride = painted.extents
    file = io.BytesIO()
    Image.frombuffer("RGBA", (width, height), painted.buffer, "raw", "BGRa", stride, -1).save(file, "PNG")
    box = scaling(1 / pixels_per_em).rect(Rect(x, -y - height, width, height))
    return Content.of(file.getvalue()), (width, height), box
