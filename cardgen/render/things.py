"""The side table of a face: each thing that was drawn, with its box and its tag in the template's file."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from cardgen.base.diagnostics import Report, Span
from cardgen.base.geometry import Matrix, Rect, union
from cardgen.base.reading import TypedText, decoded
from cardgen.load.templates.source import STAMP
from cardgen.load.templates.tags import Tag, tags_of
from cardgen.render.drawer import FaceDrawer
from cardgen.render.requests import Request
from cardgen.render.svg import values
from cardgen.render.svg.document import Element
from cardgen.render.svg.effects import geometry
from cardgen.render.svg.findings import DrawnElement, TextBlock
from cardgen.render.svg.shapes import SHAPES, path_for
from cardgen.render.svg.stack_parts import box_of_rectangle, is_laid_out
from cardgen.scene.nodes import UNIT_SQUARE, Picture, bounds_of, descendants


@dataclass(frozen=True)
class Thing:
    """An element as it lies on one face. One that a loop or `data-repeat` draws three times is three things."""

    file: str
    """The template that it is in, as messages name it."""
    tag: Tag
    """Its places are in the text of that file, as `base.reading.decoded` gives it."""
    span: Span
    """The whole element, in the file's bytes."""
    frame: Rect | None
    """In its own units: a shape's bounds, a picture's window, or the box that a text wraps in or a stack fills."""
    matrix: Matrix
    """From its own units to millimetres on the face."""
    parent_matrix: Matrix
    """The same, from the units that its `transform` leads to."""
    painted: Rect | None
    """On the face: all that it paints, before any clip or filter. An empty text paints nothing."""
    frame_tag: Tag | None = None
    """The shape that gives a text, a stack or a row its frame, if that is in the same file."""
    is_arranged: bool = False
    """Whether it is a child of a stack or a row, which chooses its place."""
    picture: Rect | None = None
    """In its own units: where the whole of a photo lies, with the part that its window crops."""
    points: float | None = None
    """The size that a text was fitted to."""
    overflows: bool = False

    @property
    def box(self) -> Rect | None:
        """Its frame, in millimetres on the face."""
        return self.frame and self.matrix.rect(self.frame)


def things_on(drawer: FaceDrawer, request: Request) -> list[Thing]:
    """In the order of painting, but with each group after its children. What the card doesn't show is left out."""
    table = _SideTable(drawer)
    found = drawer.findings_with_elements(request)
    texts = {(block.element, block.scope): block for block in found.texts}
    things = (table.thing(drawn, texts.get((drawn.element, drawn.scope))) for drawn in found.elements)
    return [thing for thing in things if thing]


@lru_cache(maxsize=8)
def _read(data: bytes, file: str) -> tuple[TypedText, list[Tag]]:
    typed = decoded(data, file, Report())
    return typed, tags_of(typed.text)


class _SideTable:
    def __init__(self, drawer: FaceDrawer) -> None:
        self.drawer = drawer
        self._files: dict[str, tuple[TypedText, list[Tag]]] = {}

    def source_of(self, element: Element) -> tuple[TypedText, Tag] | None:
        """None for an element that Jinja made up, which has no tag in any file."""
        stamp = element.get(STAMP) or ""
        origin = self.drawer.templates.stamped(stamp)
        if origin is None:
            return None
        if origin.file not in self._files:
            self._files[origin.file] = _read(self.drawer.files.read(Path(origin.file).absolute()), origin.file)
        typed, tags = self._files[origin.file]
        return typed, tags[int(stamp.rpartition(":")[2])]

    def thing(self, drawn: DrawnElement, text: TextBlock | None) -> Thing | None:
        element, parent = drawn.element, drawn.element.getparent()
        source = self.source_of(element)
        if source is None or parent is None:
            return None
        typed, tag = source
        last_line = tag.line + typed.text.count("\n", tag.start, tag.end)
        holder = _frame_element(element)
        frame_source = None if holder is None else self.source_of(holder)
        return Thing(
            file=typed.file,
            tag=tag,
            span=Span(typed.offset(tag.start), typed.offset(tag.end), last_line),
            frame=_frame_of(drawn, text, holder),
            matrix=drawn.scope.matrix,
            parent_matrix=drawn.outer.matrix,
            painted=text.box if text else bounds_of(drawn.nodes),
            frame_tag=frame_source[1] if frame_source and frame_source[0] is typed else None,
            is_arranged=is_laid_out(parent) and element is not _frame_element(parent),
            picture=_photo_of(drawn),
            points=text.points if text else None,
            overflows=bool(text and text.overflows),
        )


def _frame_element(element: Element) -> Element | None:
    typed = element.get("data-stack") or element.get("data-row") or element.get("shape-inside") or ""
    if not typed:
        return element.find("flowRegion/*")
    name = values.reference(typed) or typed.strip().removeprefix("#")
    return next((each for each in element.getroottree().iter() if each.get("id") == name), None)


def _frame_of(drawn: DrawnElement, text: TextBlock | None, holder: Element | None) -> Rect | None:
    element, scope = drawn.element, drawn.scope
    if text:
        return text.frame or union(text.ink)
    if holder is not None and is_laid_out(element):
        return box_of_rectangle(holder, element, scope)
    if holder is not None and holder.tag in SHAPES:
        return values.transform(holder.get("transform") or "").rect(path_for(holder, scope).box)
    if element.tag in SHAPES:
        return path_for(element, scope).box
    if element.tag in ("image", "svg") and "auto" not in (element.get("width", "auto"), element.get("height", "auto")):
        return scope.rect(element)
    return geometry(drawn.nodes, scope.matrix)


def _photo_of(drawn: DrawnElement) -> Rect | None:
    if drawn.element.tag != "image":
        return None
    photos = [matrix @ node.matrix for node, matrix in descendants(drawn.nodes) if isinstance(node, Picture)]
    return (drawn.scope.matrix.inverted() @ photos[0]).rect(UNIT_SQUARE) if len(photos) == 1 else None
