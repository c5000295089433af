"""Embeds fonts by glyph. ReportLab's own embedding can't take shaped text, .otf files or variable fonts."""

import io
from hashlib import sha256

import uharfbuzz as hb

from cardgen.paint.pdf_objects import PdfFile, dictionary
from cardgen.paint.pdf_syntax import numbers
from cardgen.text.font_files import Font

_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont:
    """Gathers the glyphs that are shown, and writes a subset of them when the file is finished."""

    def __init__(self, font: Font, file: PdfFile) -> None:
        self.font, self._file = font, file
        self.reference, self._object = file.reserve()
        self._shown: set[tuple[int, str]] = set()

    def use(self, glyphs: tuple[int, ...], texts: tuple[str, ...]) -> None:
        self._shown.update(zip(glyphs, texts, strict=True))

    def finish(self) -> None:
        # A glyph that stands for several texts is given the plainest.
        texts = dict(sorted(self._shown, key=lambda pair: (not pair[1], len(pair[1]), pair[1]), reverse=True))
        font, glyphs, stream = self.font, sorted(texts), self._file.stream
        has_outlines = not font.file.has_color and {"glyf", "CFF ", "CFF2"} & {*font.file.face.table_tags}
        face = _subset(font, glyphs) if has_outlines else _boxes(glyphs)
        is_cff = "CFF " in face.table_tags
        tag = "".join(chr(ord("A") + byte % 26) for byte in sha256(repr((glyphs, font.weight)).encode()).digest()[:6])
        name = f"/{tag}+{font.name}"
        data, refer = face.blob.data, self._file.add
        program = (
            {"FontFile3": stream(data, Subtype="/OpenType")}
            if is_cff
            else {"FontFile2": stream(data, Length1=len(data))}
        )
        descriptor = dictionary(
            **{"Type": "/FontDescriptor", "FontName": name, "Flags": 4, "FontBBox": "[-500 -500 2000 1200]"},
            **{
                "ItalicAngle": 0,
                "Ascent": 800,
                "Descent": -200,
                "StemV": 80,
                "CapHeight": round(font.cap_height * 1000),
            },
            **program,
        )
        descendant = dictionary(
            Type="/Font",
            Subtype="/CIDFontType0" if is_cff else "/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo=dictionary(Registry="(Adobe)", Ordering="(Identity)", Supplement=0),
            FontDescriptor=refer(descriptor),
            W=f"[{''.join(f'{glyph}[{numbers(font.advance(glyph) * 1000)}]' for glyph in glyphs)}]",
            **({} if is_cff else {"CIDToGIDMap": "/Identity"}),
        )
        meanings = [f"<{glyph:04x}> <{text.encode('utf-16-be').hex()}>" for glyph in glyphs if (text := texts[glyph])]
        # A CMap may list only a hundred at a time.
        blocks = [meanings[start : start + 100] for start in range(0, len(meanings), 100)]
        cmap = "\n".join(f"{len(block)} beginbfchar\n{' '.join(block)}\nendbfchar" for block in blocks)
        whole = dictionary(
            **{"Type": "/Font", "Subtype": "/Type0", "Encoding": "/Identity-H", "BaseFont": name},
            DescendantFonts=f"[{refer(descendant)}]",
            ToUnicode=stream(_CMAP.format(cmap).encode()),
        )
        self._object.parts = (whole.encode(), b"\n")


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
    builder.save(file := io.BytesIO())
    return hb.Face(hb.Blob(file.getvalue()))
