"""Sets a code block in the fixed-width font, so that each letter stands in the column that it was typed in."""

import itertools
import math
import re
import unicodedata
from collections.abc import Iterator

from cardgen.pages.rulebook.blocks import Code
from cardgen.text.emoji import CLUSTER
from cardgen.text.fonts import FIXED_WIDTH_FAMILY, FontLibrary
from cardgen.text.lines import Line, break_lines, widest_line
from cardgen.text.shaping import shape_paragraphs
from cardgen.text.style import TextSpan, TextStyle

_LEADING = 1.2
"""At which the font's box-drawing signs meet from line to line."""
_LETTER_WIDTH = 0.6
"""In ems."""
_LINED_UP = re.compile(r"[|\u2500-\u259f]|\S  +\S")


def diagram_width(block: Code, size: float) -> float:
    """0 for lines of plain words, which can be wrapped."""
    if not any(_LINED_UP.search(line) for line in block.lines):
        return 0
    longest = max(sum(map(_columns, CLUSTER.findall(line))) for line in block.lines)
    return longest * _LETTER_WIDTH * size


def code_lines(block: Code, style: TextStyle, width: float, fonts: FontLibrary) -> list[Line]:
    """A diagram is made small enough to fit."""
    needed = diagram_width(block, style.size)
    size = style.size * min(1, width / needed) if needed else style.size
    style = style._replace(size=size, families=(FIXED_WIDTH_FAMILY,), features=(("liga", 0),), keeps_spaces=True)
    spans = []
    for line in block.lines:
        # The space gives its full height to a line that is empty, or has only signs that were made smaller.
        spans += [*_in_columns(line, style, fonts), TextSpan("\n" if line.isascii() and line else " \n", style)]
    paragraphs, _ = shape_paragraphs(spans, fonts)
    return break_lines(paragraphs, math.inf if needed else width, _LEADING)


def _in_columns(line: str, style: TextStyle, fonts: FontLibrary) -> Iterator[TextSpan]:
    """A sign from another font is fitted to the width of the letters, so that those after it stay in line."""
    font = fonts.chain(style.families, style.weight, style.italic)[0]
    for is_own, run in itertools.groupby(CLUSTER.findall(line), lambda cluster: all(map(font.has, cluster))):
        if is_own:
            yield TextSpan("".join(run), style)
            continue
        for cluster in run:
            wanted = _columns(cluster) * _LETTER_WIDTH * style.size
            natural = widest_line(shape_paragraphs([TextSpan(cluster, style)], fonts)[0], math.inf)
            scale = min(1, wanted / natural) if wanted and natural else 1
            yield TextSpan(cluster, style._replace(size=style.size * scale, letter_spacing=wanted - natural * scale))


def _columns(cluster: str) -> int:
    """That it takes in a text editor."""
    if unicodedata.category(cluster[0]) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if len(cluster) > 1 or unicodedata.east_asian_width(cluster) in ("W", "F") else 1
