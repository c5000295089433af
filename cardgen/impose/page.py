"""A printed page as plain data, in millimetres from its top left, and the choices that shape it."""

from dataclasses import dataclass, replace
from typing import Literal

from cardgen.geometry import Matrix, Outline, Rect, rotation, transformed, translation
from cardgen.render.face import Face
from cardgen.text.marks import Mark
from cardgen.text.setting import Align
from cardgen.units import PAPERS, Size

MARGIN = 6.35
"""Home printers can lose anything nearer to the paper's edge than this."""

Backs = Literal["duplex", "manual", "manual-reversed", "fold", "none"]
Flip = Literal["long", "short"]


@dataclass(frozen=True)
class Printing:
    paper: Size = PAPERS["a4"]
    backs: Backs = "duplex"
    flip: Flip = "long"
    back_offset: tuple[float, float] = (0, 0)
    bleed: bool = False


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
    """In place of `trim`, for a board seen at an angle."""

    @property
    def matrix(self) -> Matrix:
        upright = self.skew or translation(self.trim.x, self.trim.y)
        return rotation(180, self.trim.cx, self.trim.cy) @ upright if self.upside_down else upright


@dataclass(frozen=True)
class Label:
    text: str
    rect: Rect
    points: float = 6
    align: Align = "left"
    matrix: Matrix = Matrix()
    bold: bool = False


@dataclass(frozen=True)
class Page:
    size: Size
    placements: tuple[Placement, ...] = ()
    shapes: tuple[Mark, ...] = ()
    labels: tuple[Label, ...] = ()
    side: Literal["front", "back", "blank"] = "front"
    subject: str = ""
    """The deck, board or tokens on it."""
    detail: str = ""
    stock: str = ""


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
