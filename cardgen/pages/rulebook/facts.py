"""The data behind a rulebook's generated sections: the print plan and the credits."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from cardgen.game.edition import Edition
from cardgen.pages.page import Page
from cardgen.render.faces import Renderer
from cardgen.scene.nodes import Glyphs, leaves
from cardgen.text.font_files import Font

_USUAL_STOCK = {"tokens.pdf": "card stock, or paper glued to board"}
# https://learn.microsoft.com/typography/opentype/spec/name#name-ids
_COPYRIGHT, _LICENCE, _LICENCE_ADDRESS = 0, 13, 14


def print_plan(files: Mapping[str, Sequence[Page]], edition: Edition) -> list[dict[str, Any]]:
    """A row for each run of pages that holds the same thing."""
    rows = []
    for file, pages in files.items():
        numbered = [(number, page) for number, page in enumerate(pages, 1) if page.side != "blank"]
        for (subject, stock), run in itertools.groupby(numbered, key=_subject_and_stock):
            sides = {number: page.side for number, page in run}
            row = {
                "file": file,
                "first": min(sides),
                "last": max(sides),
                "contents": subject,
                "sheets": sum(side == "front" for side in sides.values()),
                "two_sided": "back" in sides.values(),
                "stock": stock or edition.say(_USUAL_STOCK.get(file, "card stock")),
            }
            rows.append(row)
    return rows


def _subject_and_stock(numbered: tuple[int, Page]) -> tuple[str, str]:
    _, page = numbered
    return page.subject, page.stock


def used_by(renderer: Renderer) -> tuple[set[tuple[str, tuple[str, ...]]], set[Font]]:
    """The icons and fonts of all the faces that have been drawn."""
    nodes = leaves({drawn.face for drawn in renderer.drawn.values()})
    icons = {(icon.name, icon.authors) for drawn in renderer.drawn.values() for icon in drawn.icons}
    return icons, {node.font for node in nodes if isinstance(node, Glyphs)}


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
    terms = " ".join(face.get_name(field) or "" for field in (_LICENCE, _LICENCE_ADDRESS))
    return "SIL Open Font License" if "OFL" in terms or "Open Font" in terms else ""
