"""The data behind a rulebook's generated sections: the print plan and the credits."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from cardgen.game.edition import Edition
from cardgen.pages.page import Page
from cardgen.render.faces import Renderer
from cardgen.scene.nodes import Glyphs, descendants
from cardgen.text.font_files import Font

_USUAL_STOCK = {"tokens.pdf": "card stock, or paper glued to board"}
_COPYRIGHT = 0


def print_plan(files: Mapping[str, Sequence[Page]], edition: Edition) -> list[dict[str, Any]]:
    """A row for each run of pages that holds the same thing."""
    rows = []
    for file, pages in files.items():
        numbered = [(number, page) for number, page in enumerate(pages, 1) if page.side != "blank"]
        for (subject, stock), run in itertools.groupby(numbered, key=lambda pair: (pair[1].subject, pair[1].stock)):
            numbers, sides = zip(*((number, page.side) for number, page in run), strict=True)
            rows.append(
                {"file": file, "first": numbers[0], "last": numbers[-1], "contents": subject}
                | {
                    "sheets": sides.count("front"),
                    "two_sided": "back" in sides,
                    "stock": stock or edition.say(_USUAL_STOCK.get(file, "card stock")),
                }
            )
    return rows


def used_by(renderer: Renderer) -> tuple[set[tuple[str, tuple[str, ...]]], set[Font]]:
    """The icons and fonts of all the faces that have been drawn."""
    nodes = descendants({drawn.face for drawn in renderer.drawn.values()})
    icons = {(icon.name, icon.authors) for drawn in renderer.drawn.values() for icon in drawn.icons}
    return icons, {node.font for node, _ in nodes if isinstance(node, Glyphs)}


def icon_credits(icons: Iterable[tuple[str, tuple[str, ...]]]) -> list[dict[str, Any]]:
    by_author: dict[str, set[str]] = {}
    for name, authors in icons:
        for author in authors:
            by_author.setdefault(author.replace("-", " ").title(), set()).add(name)
    return [{"author": author, "icons": sorted(names)} for author, names in sorted(by_author.items())]


def font_credits(fonts: Iterable[Font]) -> list[dict[str, str]]:
    files = sorted(
        {font.file for font in fonts}, key=lambda file: (Path(file.content.path).name, file.content.digest, file.index)
    )
    families = {file.families[0]: file for file in files}
    return [
        {
            "family": family,
            "notice": " ".join((file.face.get_name(_COPYRIGHT) or "").split()),
            "licence": _licence(file.face),
        }
        for family, file in sorted(families.items())
    ]


def _licence(face: Any) -> str:
    terms = " ".join(face.get_name(field) or "" for field in (13, 14))
    return "SIL Open Font License" if "OFL" in terms or "Open Font" in terms else ""
