"""The rulebook's diagrams: drawings in a folder of their own, whose pictures are the game's real components."""

from pathlib import Path

from cardgen.base.assets import Content
from cardgen.base.picture_files import picture_size
from cardgen.base.units import CSS_PIXELS, Size
from cardgen.pages.rulebook.materials import FIGURE_WIDTH, WIDE_FIGURE_WIDTH

FOLDER = "diagrams"


def diagrams_in(folder: Path) -> list[str]:
    """By their names in the game's folder."""
    return sorted(f"{FOLDER}/{path.name}" for path in (folder / FOLDER).glob("*.svg"))


def printed_size(text: str, name: str) -> Size:
    """It has the width of the page or of a column, whichever its own is nearer to."""
    pixels = picture_size(Content.of(text.encode()), name)
    is_wide = pixels.width / CSS_PIXELS["mm"] > (FIGURE_WIDTH + WIDE_FIGURE_WIDTH) / 2
    width = WIDE_FIGURE_WIDTH if is_wide else FIGURE_WIDTH
    return Size(width, round(width * pixels.height / pixels.width, 3))


def markdown_for(name: str, size: Size) -> str:
    return f'![](<{name}> "wide")' if size.width == WIDE_FIGURE_WIDTH else f"![](<{name}>)"
