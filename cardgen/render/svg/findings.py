"""What drawing a face brings to light, beside its nodes."""

from dataclasses import dataclass, field, fields
from functools import cached_property
from operator import attrgetter
from typing import Literal, NamedTuple

from cardgen.base.assets import Lookup
from cardgen.base.colors import Color
from cardgen.base.diagnostics import Origin, Problem, Severity
from cardgen.base.geometry import Rect, union
from cardgen.game.icons import Icon
from cardgen.render.svg.document import Element
from cardgen.render.svg.scope import Scope
from cardgen.scene.nodes import Node
from cardgen.text.placing import PlacedText


class Fault(NamedTuple):
    severity: Severity
    code: str
    message: str
    hint: str
    origin: Origin | None
    """It is in a template or an SVG file, unless a value is already known to be the cause."""
    element: int = -1
    """The number of the template's element, in which a value may have been printed."""
    typed: str = ""
    is_in_words: bool = False
    """Whether it is in the element's words, and not in its attributes."""

    @classmethod
    def of(cls, problem: Problem, severity: Severity = "error") -> "Fault":
        return cls(severity, problem.code, problem.message, problem.hint, problem.origin)


Topic = Literal["name", "number", "serial", "front", "back"]


class Mention(NamedTuple):
    """Something outside the design that its face shows. A cached face is good only while the answer stays the same."""

    topic: Topic
    """Another card's name, this card's number or serial number, or a picture of another's front or back."""
    card: str
    answer: str


class SameSize(NamedTuple):
    name: str
    points: float


class IconCredit(NamedTuple):
    name: str
    authors: tuple[str, ...]


@dataclass(eq=False)
class TextBlock:
    """A text as it was set, for the checks on where it lies."""

    element: Element
    scope: Scope
    content: str
    placed: list[PlacedText]
    points: float | None = None
    """The size that it was fitted to, if it may shrink."""
    overflows: bool = False
    frame: Rect | None = None
    """What it wraps in, in its own units."""

    @cached_property
    def ink(self) -> list[Rect]:
        """A box round each word, in its own units."""
        boxes = []
        for word in self.placed:
            ink = word.ink
            if ink and not word.style.is_hidden:
                # An icon seldom reaches the corners of its square.
                boxes.append(word.matrix.rect(ink.grown(-ink.height / 20) if isinstance(word.content, Icon) else ink))
        return boxes

    @cached_property
    def box(self) -> Rect | None:
        """A box round all of it, on the face."""
        box = union(self.ink)
        return self.scope.matrix.rect(box) if box else None

    @property
    def is_solid(self) -> bool:
        fill = self.placed[0].style.fill if self.placed else None
        alpha = fill.alpha if isinstance(fill, Color) else 1
        return self.scope.opacity * alpha > 0.5


class DrawnElement(NamedTuple):
    element: Element
    outer: Scope
    scope: Scope
    nodes: list[Node]


@dataclass(slots=True)
class Findings:
    faults: list[Fault] = field(default_factory=list)
    icons: list[IconCredit] = field(default_factory=list)
    lookups: list[Lookup] = field(default_factory=list)
    """The files that were looked for, whether or not they were found."""
    mentions: list[Mention] = field(default_factory=list)
    same_sizes: list[SameSize] = field(default_factory=list)
    texts: list[TextBlock] = field(default_factory=list)
    elements: list[DrawnElement] = field(default_factory=list)
    """These are listed only when they are asked for, which a build never does."""

    def add(self, other: "Findings") -> None:
        self.faults += other.faults
        self.icons += other.icons
        self.lookups += other.lookups
        self.mentions += other.mentions
        self.same_sizes += other.same_sizes
        self.texts += other.texts
        self.elements += other.elements

    def lengths(self) -> tuple[int, ...]:
        return tuple(map(len, _LISTS(self)))

    def since(self, lengths: tuple[int, ...]) -> "Findings":
        """What has been found since it had those lengths."""
        return Findings(*(found[length:] for found, length in zip(_LISTS(self), lengths, strict=True)))

    def credit(self, icon: Icon) -> None:
        if icon.authors:
            self.icons.append(IconCredit(icon.name, icon.authors))


_LISTS = attrgetter(*(each.name for each in fields(Findings)))
