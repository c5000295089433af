"""Embeds fonts by glyph. ReportLab's own embedding can't take shaped text, .otf files or variable fonts."""

import io
from hashlib import sha256

import uharfbuzz as hb

from cardgen.paint.pdf_adapter import PdfObjects
from cardgen.paint.pdf_syntax import dictionary, numbers
from cardgen.text.font_files import Font

_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_MOST_IN_A_BLOCK = 100
_SYMBOLIC = 4


class EmbeddedFont:
    """Gathers the glyphs that are shown, and writes a subset of them when the file is finished.

    It is a composite font whose codes are the glyphs' own numbers (ISO 32000-1, 9.7).
    """

    def __init__(self, font: Font, objects: PdfObjects) -> None:
        self._font = font
        self._objects = objects
        self._shown: set[tuple[int, str]] = set()
        self.reference, self._finished = objects.reserve()

    def use(self, glyphs: tuple[int, ...], texts: tuple[str, ...]) -> None:
        self._shown.update(zip(glyphs, texts, strict=True))

    def finish(self) -> None:
        texts = self._plainest_texts()
        glyphs = sorted(texts)
        name = f"/{_subset_tag(self._font, glyphs)}+{self._font.name}"
        whole = dictionary(
            Type="/Font",
            Subtype="/Type0",
            Encoding="/Identity-H",
            BaseFont=name,
            DescendantFonts=f"[{self._descendant(name, glyphs)}]",
            ToUnicode=self._objects.stream(_to_unicode(texts)),
        )
        self._finished.parts = (whole.encode(), b"\n")

    def _plainest_texts(self) -> dict[int, str]:
        """A glyph can stand for several texts, and a PDF can give it only one."""
        plainest: dict[int, str] = {}
        for glyph, text in sorted(self._shown, key=_oddness):
            plainest.setdefault(glyph, text)
        return plainest

    def _descendant(self, name: str, glyphs: list[int]) -> str:
        font = self._font
        has_outlines = not font.file.has_color and {"glyf", "CFF ", "CFF2"} & {*font.file.face.table_tags}
        face = _subset(font, glyphs) if has_outlines else _boxes(glyphs)
        data = face.blob.data
        if "CFF " in face.table_tags:
            kind = {"Subtype": "/CIDFontType0"}
            program = {"FontFile3": self._objects.stream(data, Subtype="/OpenType")}
        else:
            kind = {"Subtype": "/CIDFontType2", "CIDToGIDMap": "/Identity"}
            program = {"FontFile2": self._objects.stream(data, Length1=len(data))}
        # A reader needs these measures only to stand in for a font that is not embedded (ISO 32000-1, 9.8).
        descriptor = dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=_SYMBOLIC,
            FontBBox="[-500 -500 2000 1200]",
            ItalicAngle=0,
            Ascent=800,
            Descent=-200,
            StemV=80,
            CapHeight=round(font.cap_height * 1000),
            **program,
        )
        widths = "".join(f"{glyph}[{numbers(font.advance(glyph) * 1000)}]" for glyph in glyphs)
        descendant = dictionary(
            Type="/Font",
            BaseFont=name,
            CIDSystemInfo=dictionary(Registry="(Adobe)", Ordering="(Identity)", Supplement=0),
            FontDescriptor=self._objects.add(descriptor),
            W=f"[{widths}]",
            **kind,
        )
        return self._objects.add(descendant)


def _oddness(shown: tuple[int, str]) -> tuple[bool, int, str]:
    _, text = shown
    return not text, len(text), text


def _subset_tag(font: Font, glyphs: list[int]) -> str:
    """Six capitals that tell one subset from another (ISO 32000-1, 9.6.4)."""
    digest = sha256(repr((glyphs, font.weight)).encode()).digest()
    return "".join(chr(ord("A") + byte % 26) for byte in digest[:6])


def _to_unicode(texts: dict[int, str]) -> bytes:
    """What each glyph says, for searching and copying (ISO 32000-1, 9.10.3)."""
    meanings = [f"<{glyph:04x}> <{text.encode('utf-16-be').hex()}>" for glyph, text in sorted(texts.items()) if text]
    blocks = [meanings[start : start + _MOST_IN_A_BLOCK] for start in range(0, len(meanings), _MOST_IN_A_BLOCK)]
    listed = "\n".join(f"{len(block)} beginbfchar\n{' '.join(block)}\nendbfchar" for block in blocks)
    return _CMAP.format(listed).encode()


def _subset(font: Font, glyphs: list[int]) -> hb.Face:
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(glyphs)
    unused = (b"GSUB", b"GPOS", b"GDEF", b"CBDT", b"CBLC", b"sbix", b"COLR", b"CPAL", b"SVG ")
    wanted.drop_table_tag_set.update(map(int.from_bytes, unused))
    flags = hb.SubsetFlags
    wanted.flags = (
        flags.RETAIN_GIDS | flags.NO_HINTING | flags.NOTDEF_OUTLINE | flags.DOWNGRADE_CFF2 | flags.CFF_IDENTITY_CHARSET
    )
    face = font.file.face
    if face.has_var_data:
        wanted.pin_all_axes_to_default(face)
        wanted.pin_axis_location(face, "wght", font.weight)
    return hb.subset(face, wanted)


def _boxes(glyphs: list[int]) -> hb.Face:
    """For the invisible text over a font of pictures. Chrome can't search for a glyph that has no outline."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    pen = TTGlyphPen(None)
    empty = pen.glyph()
    pen.moveTo((0, 0))
    for corner in ((0, 800), (1000, 800), (1000, 0)):
        pen.lineTo(corner)
    pen.closePath()
    box = pen.glyph()
    names = [".notdef", *(f"g{number}" for number in range(1, max(glyphs) + 1))]
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(names)
    builder.setupGlyf(dict.fromkeys(names, empty) | {names[glyph]: box for glyph in glyphs})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    file = io.BytesIO()
    builder.save(file)
    return hb.Face(hb.Blob(file.getvalue()))
