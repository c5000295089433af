"""What the page can do to a layout. Each step acts on the selected objects, and leaves a selection for the next."""

from collections.abc import Mapping, Sequence
from typing import Literal

from cardgen.base.geometry import rotation
from cardgen.base.units import Size
from cardgen.load.edits.splices import refusal
from cardgen.load.templates.tags import Tag
from cardgen.studio.layout import placing, structure
from cardgen.studio.layout.additions import Addition, add
from cardgen.studio.layout.canvas import Canvas, TurnedBox
from cardgen.studio.layout.settings import SETTINGS, WITH_COLUMNS
from cardgen.studio.layout.words import as_template
from cardgen.studio.messages import Message


class _Step(Message, tag_field="do", tag=lambda name: name.casefold()):
    pass


class Add(_Step):
    """Into the chosen stack or row, or beside the chosen object if that is in one."""

    kind: Addition
    content: str
    true_size: tuple[float, float] | None = None
    """Of the card, token or board that a picture shows."""


class Lengthen(_Step):
    """A diagram's page, to this many millimetres."""

    height: float


class Refit(_Step):
    """Gives the drawing the shape that its deck now has."""


class Place(_Step):
    boxes: dict[str, TurnedBox]


class Shift(_Step):
    """In millimetres."""

    across: float
    down: float


class Oppose(_Step):
    """Half a turn about the middle of the face, as for the second index of a playing card."""


class Assign(_Step):
    name: str
    value: str


class Remove(_Step):
    pass


class Duplicate(_Step):
    pass


class Gather(_Step):
    kind: Literal["group", "stack", "row"]


class Ungroup(_Step):
    pass


class Restack(_Step):
    target: str
    where: Literal["below", "above", "inside"]


Gesture = Add | Lengthen | Place | Shift | Oppose | Assign | Remove | Duplicate | Gather | Ungroup | Restack


def carry_out(canvas: Canvas, step: Gesture, chosen: Sequence[Tag], sources: Mapping[str, str]) -> None:
    if isinstance(step, Add):
        true_size = Size(*step.true_size) if step.true_size and min(step.true_size) > 0 else None
        add(canvas, step.kind, as_template(step.content, sources), true_size, _holder_for(canvas, chosen))
        return
    if isinstance(step, Lengthen):
        placing.lengthen_page(canvas, step.height)
        return
    if not chosen:
        raise refusal("nothing is selected")
    if isinstance(step, Place | Shift | Oppose | Assign):
        _change(canvas, step, chosen, sources)
        for tag in chosen:
            canvas.choose(tag)
    else:
        _restructure(canvas, step, structure.outermost(chosen))


def _holder_for(canvas: Canvas, chosen: Sequence[Tag]) -> Tag:
    near = [chosen[0], chosen[0].parent] if len(chosen) == 1 else []
    return next((tag for tag in near if tag and canvas.arranges(tag)), canvas.root)


def _change(
    canvas: Canvas, step: Place | Shift | Oppose | Assign, chosen: Sequence[Tag], sources: Mapping[str, str]
) -> None:
    match step:
        case Place(boxes):
            for key, box in boxes.items():
                placing.place(canvas, canvas.tag_of(key), box)
        case Shift(across, down):
            for tag in structure.outermost(chosen):
                inward = canvas.matrix(tag).inverted()._replace(e=0, f=0)
                placing.move(canvas, tag, *inward.point(across, down))
        case Oppose():
            half_turn = rotation(180, canvas.size.width / 2, canvas.size.height / 2)
            for tag in structure.outermost(chosen):
                placing.transform(canvas, tag, canvas.matrix(tag).inverted() @ half_turn @ canvas.matrix(tag))
        case Assign(name, value):
            fitting = [tag for tag in chosen if name in SETTINGS and SETTINGS[name].applies(canvas, tag)]
            if not fitting:
                raise refusal(f'nothing that is selected has a "{name}"')
            for tag in fitting:
                SETTINGS[name].write(canvas, tag, as_template(value, sources) if name in WITH_COLUMNS else value)


def _restructure(canvas: Canvas, step: Remove | Duplicate | Gather | Ungroup | Restack, tags: list[Tag]) -> None:
    match step:
        case Remove():
            structure.remove(canvas, tags)
        case Duplicate():
            structure.duplicate(canvas, tags)
        case Gather(kind):
            structure.group(canvas, tags, kind)
        case Ungroup():
            for tag in tags:
                structure.ungroup(canvas, tag)
        case Restack(target, where):
            structure.restack(canvas, tags, canvas.tag_of(target), where)
