"""The bundled emoji font. It comes in several files, which are slow to unpack, so only those in use are opened."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb

from cardgen.base.assets import FONTS, Content
from cardgen.text.font_files import Font, font_from

EMOJI_FOLDER = FONTS / "noto-color-emoji"
AS_TEXT, AS_EMOJI, JOINER, KEYCAP = "\ufe0e", "\ufe0f", "\u200d", "\u20e3"

# https://www.unicode.org/reports/tr51/#EBNF_and_Regex
_FLAG_LETTER = "[\U0001f1e6-\U0001f1ff]"
_PICTURE = "[©®\u203c-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
_MODIFIERS = f"[{AS_TEXT}{AS_EMOJI}\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
CLUSTER = re.compile(
    f"(?s){_FLAG_LETTER}{{2}}|[0-9#*]{AS_EMOJI}?{KEYCAP}|{_PICTURE}{_MODIFIERS}(?:{JOINER}{_PICTURE}{_MODIFIERS})*|."
)
"""One character, or all those that make one emoji."""


def is_emoji(cluster: str) -> bool:
    """Whether a phone or a spreadsheet would show it in colour, as it does ⭐ and ♥️ but not ★ or ♥."""
    if len(cluster) > 1:
        return AS_TEXT not in cluster
    # Unicode gives a double width to each picture that is an emoji without being asked.
    return bool(re.match(_PICTURE, cluster)) and unicodedata.east_asian_width(cluster) == "W"


@lru_cache(maxsize=1024)
def emoji_font(cluster: str) -> Font | None:
    """The file that makes one picture of it; or failing that, one that has all of its parts."""
    if cluster.isascii() or not (len(cluster) > 1 or re.match(f"{_PICTURE}|{_FLAG_LETTER}", cluster)):
        return None
    needed = {ord(character) for character in cluster if character not in (AS_TEXT, AS_EMOJI, JOINER)}
    in_parts = None
    for path in _smallest_first():
        if needed <= _characters(path):
            font = font_from(Content(f"{EMOJI_FOLDER.name}/{path.name}", str(path)), 0, 400)
            if _glyph_count(font, cluster) == 1:
                return font
            in_parts = in_parts or font
    return in_parts


@cache
def _smallest_first() -> list[Path]:
    return sorted(EMOJI_FOLDER.glob("*.woff2"), key=lambda path: path.stat().st_size)


@cache
def _characters(path: Path) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    with TTFont(path) as font:
        return frozenset(font.getBestCmap())


def _glyph_count(font: Font, cluster: str) -> int:
    buffer = hb.Buffer()
    buffer.add_str(cluster)
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    hb.shape(font.shaper, buffer)
    return len(buffer.glyph_infos)
