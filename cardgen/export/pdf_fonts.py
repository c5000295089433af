"""Embeds fonts by glyph. ReportLab's own embedding can't take shaped text, .otf files or variable fonts."""

from hashlib import sha256
from typing import Any

import uharfbuzz as hb

from cardgen.export.pdf_objects import dictionary, stream
from cardgen.text.fonts import Font
from cardgen.text.lettering import numbers

_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont:
    """Gathers the glyphs that are shown, and writes a subset of them when the file is finished."""

    def __init__(self, font: Font, document: Any) -> None:
        self.font, self._document = font, document
        self._object = dictionary(Type="/Font", Subtype="/Type0", Encoding="/Identity-H")
        self.reference = document.Reference(self._object)
        self._texts: dict[int, str] = {}

    def use(self, glyphs: dict[int, str]) -> None:
        self._texts.update(
            glyphs if all(glyphs.values()) else {g: self._texts.get(g) or text for g, text in glyphs.items()}
        )

    def finish(self) -> None:
        font, glyphs = self.font, sorted(self._texts)
        face = _subset(font, glyphs)
        is_cff = "CFF " in face.table_tags
        tag = "".join(chr(ord("A") + byte % 26) for byte in sha256(repr((glyphs, font.weight)).encode()).digest()[:6])
        name = f"/{tag}+{font.name}"
        data, refer = face.blob.data, self._document.Reference
        program = (
            {"FontFile3": refer(stream(data, Subtype="/OpenType"))}
            if is_cff
            else {"FontFile2": refer(stream(data, Length1=len(data)))}
        )
        descriptor = dictionary(
            **{"Type": "/FontDescriptor", "FontName": name, "Flags": 4, "FontBBox": [-500, -500, 2000, 1200]},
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
            W=[f"{glyph} [{numbers(font.advance(glyph) * 1000)}]" for glyph in glyphs],
            **({} if is_cff else {"CIDToGIDMap": "/Identity"}),
        )
        meanings = [
            f"<{glyph:04x}> <{text.encode('utf-16-be').hex()}>" for glyph in glyphs if (text := self._texts[glyph])
        ]
        # A CMap may list only a hundred at a time.
        blocks = [meanings[start : start + 100] for start in range(0, len(meanings), 100)]
        cmap = "\n".join(f"{len(block)} beginbfchar\n{' '.join(block)}\nendbfchar" for block in blocks)
        entries = dictionary(
            BaseFont=name, DescendantFonts=[refer(descendant)], ToUnicode=refer(stream(_CMAP.format(cmap).encode()))
        )
        self._object.dict.update(entries.dict)


def _subset(font: Font, glyphs: list[int]) -> hb.Face:
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(glyphs)
    wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF")])
    flags = hb.SubsetFlags
    wanted.flags = (
        flags.RETAIN_GIDS | flags.NO_HINTING | flags.NOTDEF_OUTLINE | flags.DOWNGRADE_CFF2 | flags.CFF_IDENTITY_CHARSET
    )
    face = font.file.face
    if face.has_var_data:
        wanted.pin_all_axes_to_default(face)
        wanted.pin_axis_location(face, "wght", font.weight)
    return hb.subset(face, wanted)
