"""What leads round a document, and is not printed. Both are in millimetres from the page's top left."""

from typing import NamedTuple

from cardgen.base.geometry import Rect


class Bookmark(NamedTuple):
    name: str
    title: str
    level: int
    top: float


class Link(NamedTuple):
    rect: Rect
    target: str
    """`#` and a bookmark's name, or a web address."""
