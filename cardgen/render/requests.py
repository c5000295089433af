"""What is asked for when a face is drawn, and what comes back."""

from dataclasses import dataclass
from typing import NamedTuple

from cardgen.base.assets import Lookup
from cardgen.game.backs import SAME, back_of
from cardgen.game.model import Component, Design
from cardgen.render.svg.findings import Fault, IconCredit, Mention, SameSize
from cardgen.scene.nodes import Face


@dataclass(frozen=True, eq=False)
class Request:
    component: Component
    design: Design
    template: str
    side: str = "front"
    same_sizes: tuple[SameSize, ...] = ()
    copy: int = 0
    """How many of the design's copies come before it. Only a face that shows `face.serial` can tell."""
    printed_as: Design | None = None
    """For such a copy: the design with a count of 1."""

    @property
    def subject(self) -> tuple[object, ...]:
        """Equal for two requests of one game that give the same face."""
        return self.component, self.design, self.template, self.side, self.same_sizes, self.copy


class Drawn(NamedTuple):
    """All that drawing a face gives."""

    face: Face
    faults: tuple[Fault, ...] = ()
    icons: tuple[IconCredit, ...] = ()
    fitted: tuple[tuple[str, float], ...] = ()
    """Each text that may shrink, with the size in points that it was set at."""
    lookups: tuple[Lookup, ...] = ()
    is_blank: bool = False
    """Whether its template could not be drawn at all."""
    mentions: tuple[Mention, ...] = ()
    same_sizes: tuple[SameSize, ...] = ()

    @property
    def shows_serial(self) -> bool:
        return any(mention.topic == "serial" for mention in self.mentions)


def requests_of(component: Component, design: Design) -> list[Request]:
    """Its front, and its back if it has one."""
    template = design.text("template") or component.template
    requests = [Request(component, design, template)]
    if back := back_of(component, design):
        requests.append(Request(component, design, template if back == SAME else back, "back"))
    return requests


def smallest_sizes(faces: list[Drawn]) -> tuple[SameSize, ...]:
    """For each `data-same-size`, the points that all of these faces have room for."""
    largest_first = sorted((size for drawn in faces for size in drawn.same_sizes), reverse=True)
    return tuple({size.name: size for size in largest_first}.values())


def is_too_large(drawn: Drawn, smallest: tuple[SameSize, ...]) -> bool:
    points = dict(smallest)
    return any(size.points > points.get(size.name, size.points) + 1e-3 for size in drawn.same_sizes)
