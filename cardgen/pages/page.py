"""A printed page as plain data, in millimetres from its top left, and the choices that shape it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, TypeAlias

from cardgen.base.colors import Color
from cardgen.base.geometry import Matrix, Outline, Rect, rotation, transformed, translation
from cardgen.base.units import PAPERS, POINT, Backs, Flip, Size
from cardgen.game.edition import Edition
from cardgen.scene.lettering import Letterer
from cardgen.scene.nodes import Face, Group, Node, Nodes, Shape
from cardgen.scene.paths import path_of, rect_path
from cardgen.scene.signposts import Bookmark, Link
from cardgen.text.fonts import FontLibrary
from cardgen.text.placing import Align, Frame, set_text
from cardgen.text.style import TextSpan, TextStyle

MARGIN = 6.35
"""Home printers can lose anything nearer to the paper's edge than this."""
INK = Color(0.15, 0.15, 0.15)
_SHRINKING = tuple(1 - step / 20 for step in range(17))
_LAP = 0.04
"""Neighbours lap by this much, or viewers and printers show a pale hairline between them."""


@dataclass(frozen=True)
class Printing:
    paper: Size = PAPERS["a4"]
    backs: Backs = "duplex"
    flip: Flip = "long"
    back_offset: tuple[float, float] = (0, 0)
    bleed: bool = False
    edition: Edition = field(default_factory=Edition)
    """For the words round the faces."""


@dataclass(frozen=True)
class Placement:
    face: Face
    trim: Rect
    """Where the whole face lies on the page."""
    window: Rect
    """The part of the page that it may paint: bleed included, or one tile of a board."""
    upside_down: bool = False
    outline: Outline | None = None
    """A shape that limits it further, for a token."""
    skew: Matrix | None = None
    """In place of `trim`, for a face that is scaled or seen at an angle."""

    @property
    def matrix(self) -> Matrix:
        upright = self.skew or translation(self.trim.x, self.trim.y)
        return rotation(180, self.trim.cx, self.trim.cy) @ upright if self.upside_down else upright

    def node(self, face: Face) -> Node:
        window = path_of(self.outline) if self.outline else rect_path(self.window.grown(_LAP))
        return Group((face,), self.matrix, Shape(window))


@dataclass(frozen=True)
class Label:
    text: str
    rect: Rect
    points: float = 6
    align: Align = "left"
    matrix: Matrix = Matrix()
    bold: bool = False

    def node(self, fonts: FontLibrary) -> Node:
        return _lettered(self, fonts)


@lru_cache(maxsize=256)
def _lettered(label: Label, fonts: FontLibrary) -> Node:
    """Every sheet has some of the same labels."""
    style = TextStyle(label.points * POINT, weight=700 if label.bold else 400, fill=INK)
    frame = Frame(label.rect, label.align, "middle", scales=_SHRINKING)
    return Letterer().text(set_text([TextSpan(label.text, style)], frame, fonts).placed, label.matrix)


@dataclass(frozen=True)
class Inset:
    """A whole page on a larger one."""

    page: "Page"
    matrix: Matrix


Mark: TypeAlias = Placement | Label | Inset | Bookmark | Link | Node


@dataclass(frozen=True)
class Page:
    size: Size
    marks: tuple[Mark, ...] = ()
    """From the bottom up."""
    side: Literal["front", "back", "blank"] = "front"
    subject: str = ""
    """The deck, board or tokens on it."""
    detail: str = ""
    stock: str = ""

    def with_marks(self, *marks: Mark) -> "Page":
        return replace(self, marks=self.marks + marks)

    def without_labels(self) -> "Page":
        return replace(self, marks=tuple(mark for mark in self.marks if not isinstance(mark, Label)))

    def scene(self, fonts: FontLibrary, look: Callable[[Face], Face] = lambda face: face) -> Nodes:
        """`look` gives the face to print in place of each, as for low ink."""

        def node(mark: Placement | Label | Inset | Node) -> Node:
            if isinstance(mark, Placement):
                return mark.node(look(mark.face))
            if isinstance(mark, Inset):
                return Group(mark.page.scene(fonts, look), mark.matrix)
            return mark.node(fonts) if isinstance(mark, Label) else mark

        return tuple(node(mark) for mark in self.marks if not isinstance(mark, Bookmark | Link))

    @property
    def signposts(self) -> list[Bookmark | Link]:
        return [mark for mark in self.marks if isinstance(mark, Bookmark | Link)]


@dataclass(frozen=True)
class Sheet:
    front: Page
    back: Page | None = None


def printable(page: Size) -> Rect:
    return Rect(0, 0, *page).grown(-MARGIN)


def orientations(paper: Size) -> tuple[Size, Size]:
    """As given first, so that it wins a tie."""
    return paper, paper.turned()


@dataclass(frozen=True)
class Mirror:
    """Where the back of something goes, when the sheet is turned over or folded."""

    matrix: Matrix
    turns_art: bool

    def placement(self, front: Placement, back: Face) -> Placement:
        return replace(
            front,
            face=back,
            trim=self.matrix.rect(front.trim),
            window=self.matrix.rect(front.window),
            upside_down=front.upside_down != self.turns_art,
            outline=front.outline and transformed(front.outline, self.matrix),
        )


def about_vertical(x: float) -> Mirror:
    return Mirror(Matrix(a=-1, e=2 * x), turns_art=False)


def about_horizontal(y: float) -> Mirror:
    return Mirror(Matrix(d=-1, f=2 * y), turns_art=True)


def turning_over(page: Size, printing: Printing) -> Mirror:
    like_a_book = (page.width <= page.height) == (printing.flip == "long")
    mirror = about_vertical(page.width / 2) if like_a_book else about_horizontal(page.height / 2)
    return replace(mirror, matrix=translation(*printing.back_offset) @ mirror.matrix)
