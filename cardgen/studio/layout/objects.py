"""A layout's objects, as the page lists them."""

import re
from collections.abc import Iterator, Mapping

from cardgen.load.templates.tags import Tag
from cardgen.studio.layout.canvas import Canvas, TurnedBox
from cardgen.studio.layout.drawing import TEXTS, lineage
from cardgen.studio.layout.settings import WITH_COLUMNS, settings_of
from cardgen.studio.layout.words import as_typed
from cardgen.studio.messages import Message

_KINDS = {"rect": "rectangle", "circle": "ellipse", "ellipse": "ellipse", "line": "line", "image": "picture"}
_LONGEST_TITLE = 40


class ObjectView(Message):
    key: str
    parent: str
    depth: int
    kind: str
    title: str
    box: TurnedBox | None
    """None if the card on show doesn't have it."""
    is_arranged: bool
    """Whether a stack or a row chooses its place."""
    can_turn: bool
    overflows: bool
    points: float | None
    """The size that its text was fitted to, on this card."""
    settings: dict[str, str]


def objects_of(canvas: Canvas, sources: Mapping[str, str]) -> list[ObjectView]:
    """From the bottom up, with each group before what it holds."""

    def listed(holder: Tag, depth: int) -> Iterator[ObjectView]:
        for tag in canvas.objects_in(holder):
            yield _view(canvas, tag, canvas.key_of(holder) if depth else "", depth, sources)
            yield from listed(tag, depth + 1)

    return list(listed(canvas.root, 0))


def _kind(canvas: Canvas, tag: Tag) -> str:
    if tag.name in ("g", "a"):
        return canvas.arranges(tag) or ("layer" if tag.get("inkscape:groupmode") == "layer" else "group")
    return "text" if tag.name in TEXTS else _KINDS.get(tag.name, "shape")


def _view(canvas: Canvas, tag: Tag, parent: str, depth: int, sources: Mapping[str, str]) -> ObjectView:
    settings = settings_of(canvas, tag)
    settings |= {name: as_typed(settings[name], sources) for name in WITH_COLUMNS if name in settings}
    shows = settings.get("words") or settings.get("picture") or ""
    shows = re.sub("^back:(.*)", r"\1 (back)", shows.removeprefix("face:"))
    own_id = tag.get("id").replace("-", " ").capitalize()
    title = settings["name"] or (shows if "{{" not in shows else "") or own_id or _kind(canvas, tag).capitalize()
    thing = canvas.thing(tag)
    return ObjectView(
        key=canvas.key_of(tag),
        parent=parent,
        depth=depth,
        kind=_kind(canvas, tag),
        title=title[:_LONGEST_TITLE],
        box=canvas.box(tag),
        is_arranged=canvas.is_arranged(tag),
        can_turn=not any(canvas.is_arranged(holder) for holder in lineage(tag)),
        overflows=bool(thing and thing.overflows),
        points=thing.points if thing else None,
        settings=settings,
    )
