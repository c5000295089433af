"""Chooses the font for each character, and says what to do about one that no font has."""

import unicodedata
from collections.abc import Sequence

from cardgen.base.diagnostics import Problem, listing
from cardgen.text.emoji import CLUSTER, emoji_font, is_emoji
from cardgen.text.font_files import Font

_HYPHENS = "\u2010\u2011"
"""The true one and the one that doesn't break. Few fonts have them, and they look like the usual one."""
# Not a raised, circled or fancy letter, which would lose its meaning: https://www.unicode.org/reports/tr44/#Formatting_Tags_Table
_SAME_LOOK = ("<compat>", "<square>", "<wide>", "<fraction>")


def spelt_plainly(character: str) -> str:
    """The commoner characters that look like it, as °C does ℃; or itself, if there are none."""
    if character in _HYPHENS:
        return "-"
    kind, *codes = unicodedata.decomposition(character).split() or [""]
    if kind in _SAME_LOOK and not character.isspace():
        return "".join(chr(int(code, 16)) for code in codes)
    return character


def _is_invisible(character: str) -> bool:
    """Spaces and format marks, which the shaper can set without a glyph of their own."""
    return unicodedata.category(character) in ("Zs", "Cf") or "\ufe00" <= character <= "\ufe0f"


def choose_font(cluster: str, chain: Sequence[Font], previous: Font | None = None) -> Font | None:
    """`previous` is the font of the character before it in its word."""
    character = cluster[0]
    if not cluster.isascii():
        if _is_invisible(character):
            return previous if previous and not previous.file.has_color else chain[0]
        if previous and unicodedata.category(character) in ("Mn", "Me") and previous.has(character):
            return previous
        if is_emoji(cluster) and (font := _for_emoji(cluster, chain)):
            return font
    for font in chain:
        if font.has(character) or (character in _HYPHENS and font.has("-")):
            return font
    plain = spelt_plainly(character)
    return emoji_font(cluster) or next((font for font in chain if all(map(font.has, plain))), None)


def _for_emoji(cluster: str, chain: Sequence[Font]) -> Font | None:
    """A font that the designer named or added comes before the bundled emoji, and a colour one first of all."""
    chosen = [font for font in chain if font is chain[0] or not font.file.is_bundled]
    having = [font for font in chosen if font.has(cluster[0])]
    if colored := next((font for font in having if font.file.has_color), None):
        return colored
    # Any font of letters has the ♥ of ♥️ and the 1 of 1️⃣.
    plain = next((font for font in having if len(cluster) == 1 or font.has("😀")), None)
    return plain or emoji_font(cluster)


def fonts_for(text: str, chain: Sequence[Font]) -> tuple[set[Font], list[str]]:
    """The fonts that it is set in, and the characters that none has."""
    fonts, missing = set(), []
    for cluster in dict.fromkeys(CLUSTER.findall(text)):
        if font := choose_font(cluster, chain):
            fonts.add(font)
        elif not cluster.isspace():
            missing.append(cluster[0])
    return fonts, missing


def missing_glyphs(characters: Sequence[str]) -> Problem:
    from cardgen.text.installed_fonts import installed_font_with

    named = [f'"{character}" (U+{ord(character):04X})' for character in characters[:3]]
    if len(characters) > 3:
        named.append(f"{len(characters) - 3} more")
    if font := installed_font_with(characters):
        hint = f"{font.family} on this computer has it: copy {font.path} into a folder called fonts, beside the game"
    else:
        hint = "put a font that has it, such as one of Google's free Noto fonts, in the game's fonts folder"
    return Problem("missing-glyph", f"no font has {listing(named, 'or')}", hint, typed=characters[0])
