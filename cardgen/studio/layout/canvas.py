"""A drawing as it lies on one card: where each object is, and which shapes are only the frames of others."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, Rect, onto, rotation, scaling, translation
from cardgen.base.units import Size
from cardgen.load.templates.tags import Tag
from cardgen.render.svg import values
from cardgen.render.things import Thing
from cardgen.studio.layout.drawing import TEXTS, DrawnTemplate, lineage
from cardgen.studio.messages import Message

SHAPES = ("rect", "circle", "ellipse", "line", "path", "polygon", "polyline")
OBJECTS = (*SHAPES, *TEXTS, "image", "g", "a", "use", "svg", "switch")
_THINNEST = 0.01


class TurnedBox(Message):
    """In millimetres on the face, turned about its middle."""

    cx: float
    cy: float
    width: float
    height: float
    angle: float

    @property
    def matrix(self) -> Matrix:
        """From a square of one unit. A line has no height, and would have no inverse."""
        size = scaling(max(self.width, _THINNEST), max(self.height, _THINNEST))
        return translation(self.cx, self.cy) @ rotation(self.angle) @ size @ translation(-0.5, -0.5)


class Canvas(DrawnTemplate):
    def __init__(self, text: str, things: Iterable[Thing], size: Size) -> None:
        """`things` are those that this file drew."""
        super().__init__(text)
        self.size = size
        self._things: dict[int, Thing] = {}
        for thing in things:
            self._things.setdefault(thing.tag.number, thing)

    def thing(self, tag: Tag) -> Thing | None:
        """None if the card on show doesn't have it."""
        return self._things.get(tag.number)

    def transform(self, tag: Tag) -> Matrix:
        return values.transform(self.get(tag, "transform"))

    def matrix(self, tag: Tag) -> Matrix:
        """From its own units to the face."""
        if thing := self.thing(tag):
            return thing.matrix
        return self.matrix(tag.parent) @ values.transform(tag.get("transform")) if tag.parent else self._page

    @cached_property
    def _page(self) -> Matrix:
        for child in self.root.children:
            if thing := self.thing(child):
                return thing.parent_matrix
        with suppress(Problem):
            return onto(Rect(0, 0, *self.size)) @ onto(values.view_box(self.root.get("viewBox"))).inverted()
        return Matrix()

    def scale(self, tag: Tag) -> float:
        """The millimetres in one of its units."""
        return self.matrix(tag).magnification or 1

    def arranges(self, tag: Tag) -> str:
        """Whether it is a stack or a row."""
        return next((kind for kind in ("stack", "row") if self.own_style(tag, f"data-{kind}")), "")

    def frame_of(self, tag: Tag) -> Tag | None:
        """The shape that a text wraps in, or that a stack fills."""
        if tag.name == "flowRoot":
            return next(
                (child.children[0] for child in tag.children if child.name == "flowRegion" and child.children), None
            )
        typed = "".join(self.own_style(tag, name) for name in ("data-stack", "data-row", "shape-inside"))
        return self.ids.get(values.reference(typed) or typed.strip().removeprefix("#")) if typed else None

    def is_unseen(self, tag: Tag) -> bool:
        is_defined = any(holder.name in ("defs", "flowRegion", "clipPath") for holder in lineage(tag))
        return is_defined or (self.style(tag, "fill") == "none" and self.style(tag, "stroke") in ("", "none"))

    def own_frame(self, tag: Tag) -> Tag | None:
        """Its frame, unless that is an object in its own right, or frames something else too."""
        frame = self.frame_of(tag)
        return frame if frame and self.is_unseen(frame) and self.links.count(frame.get("id")) <= 1 else None

    @cached_property
    def _frames(self) -> set[Tag]:
        return {frame for tag in self.tags if (frame := self.own_frame(tag))}

    def objects_in(self, tag: Tag) -> Iterator[Tag]:
        """From the bottom up."""
        if tag is self.root or tag.name in ("g", "a"):
            yield from (child for child in tag.children if child.name in OBJECTS and child not in self._frames)

    def is_arranged(self, tag: Tag) -> bool:
        return bool(tag.parent and self.arranges(tag.parent))

    def box(self, tag: Tag) -> TurnedBox | None:
        thing = self.thing(tag)
        frame = thing and thing.frame
        if not (thing and frame):
            return None
        matrix = thing.matrix
        is_stretched = self.own_style(tag, "data-role") in ("rest", "panel") and tag.name == "rect"
        if is_stretched and thing.painted:
            frame = matrix.inverted().rect(thing.painted)
        across, down = math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)
        angle = math.degrees(math.atan2(matrix.b, matrix.a))
        return TurnedBox(*matrix.point(frame.cx, frame.cy), frame.width * across, frame.height * down, round(angle, 3))
