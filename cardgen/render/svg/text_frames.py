"""Where a text goes: the shape that it flows in, how it is aligned there, and how far it may shrink."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, cast

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Matrix, Outline, Rect, transformed, translation
from cardgen.base.units import POINT
from cardgen.render.svg import values
from cardgen.render.svg.document import Element
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.shapes import SHAPES, path_for
from cardgen.render.svg.values import bad_value, chosen, length
from cardgen.render.svg.walker import Walker
from cardgen.text.lines import Room
from cardgen.text.placing import Align, Frame, VerticalAlign
from cardgen.text.style import TextSpan

DEFAULT_FLOOR = "6pt"
_STEP = 0.25
_NORMAL_LEADING = 1.2
_ANCHORS = {"start": "start", "middle": "center", "end": "end"}
_ALIGNMENTS = {name: name for name in ("start", "end", "left", "center", "right", "justify")} | {"centre": "center"}
_HYPHENS = {name: name for name in ("auto", "manual", "none")}
_VERTICAL = {"top": "top", "middle": "middle", "center": "middle", "centre": "middle", "bottom": "bottom"}


def anchor_of(scope: Scope) -> Align:
    return cast(Align, chosen(scope.style.get("text-anchor", "start"), _ANCHORS, "text-anchor"))


def leading_of(scope: Scope) -> float:
    typed, size = scope.style.get("line-height", "normal"), scope.font_size or 1
    if typed == "normal":
        return _NORMAL_LEADING
    is_factor = typed.replace(".", "").isdigit()
    leading = length(typed) if is_factor else length(typed, size, size) / size
    # Inkscape gives a line-height of 0 to a text whose lines each have their own.
    return leading or _NORMAL_LEADING


def outline_of(walker: Walker, element: Element, scope: Scope, depth: int = 0) -> Outline:
    """Of a shape that a text refers to."""
    matrix = values.transform(element.get("transform") or "")
    if element.tag == "use" and depth < 5:
        target = walker.document.find((element.get("href") or "").removeprefix("#"))
        matrix @= translation(scope.across(element.get("x")), scope.down(element.get("y")))
        return transformed(outline_of(walker, target, scope, depth + 1), matrix)
    if element.tag not in SHAPES:
        raise Problem("svg-unsupported", f"text can't follow a <{element.tag!s}>", "use a path or another shape")
    return transformed(path_for(element, scope).outline(), matrix)


def _shapes(walker: Walker, text: Element, name: str, region: str) -> Iterator[Element]:
    yield from text.iterfind(f"{region}/*")
    typed = (text.get(name) or "none").strip()
    if typed == "none":
        return
    for link in re.findall(r"[^)]*\)", typed) or [typed]:
        if not (target := values.reference(link)):
            raise bad_value(typed, "a text box, such as url(#rules)")
        yield walker.document.find(target)


def box_of(walker: Walker, text: Element, scope: Scope, turned: Matrix) -> Frame | None:
    """None for a text that sits at its x and y. `turned` takes the text's units to those of its lines."""
    if not (shapes := list(_shapes(walker, text, "shape-inside", "flowRegion"))):
        return None
    obstacles, first = list(_shapes(walker, text, "shape-subtract", "flowRegionExclude")), shapes[0]
    padding, room = length(text.get("shape-padding") or "0"), None
    moved = values.transform(first.get("transform") or "")
    if len(shapes) == 1 and first.tag == "rect" and not (obstacles or moved.b or moved.c):
        rect = scope.rect(first)
        box = (turned @ moved).rect(rect).grown(-padding) if min(rect.width, rect.height) > 0 else rect
    else:
        from cardgen.text.shaped_frames import shaped_frame

        inside = tuple(transformed(outline_of(walker, shape, scope), turned) for shape in shapes)
        without = tuple(transformed(outline_of(walker, shape, scope), turned) for shape in obstacles)
        margins = [length(shape.get("shape-margin") or text.get("shape-margin") or "0") for shape in obstacles]
        box, room = shaped_frame(inside, without, padding, max(margins, default=0)) or (Rect(0, 0, 0, 0), None)
    if min(box.width, box.height) <= 0:
        raise Problem("bad-svg", f'the text box "{first.get("id", "")}" has no width or no height')
    return frame_in(walker, scope, box, room)


def align_of(scope: Scope) -> Align:
    typed = scope.style.get("text-align")
    return cast(Align, chosen(typed, _ALIGNMENTS, "text-align")) if typed else anchor_of(scope)


def frame_in(walker: Walker, scope: Scope, box: Rect, room: Room | None = None, vertical: str = "top") -> Frame:
    css = scope.style
    return Frame(
        box,
        align_of(scope),
        cast(VerticalAlign, chosen(css.get("data-valign", vertical), _VERTICAL, "data-valign")),
        leading_of(scope),
        wrap=css.get("white-space") != "nowrap",
        room=room,
        hyphens=cast(Any, chosen(css.get("hyphens", "manual"), _HYPHENS, "hyphens")),
        is_balanced=css.get("text-wrap") == "balance",
        language=walker.state.game.language,
    )


def points_of(spans: Sequence[TextSpan], scope: Scope) -> list[float]:
    """The sizes of its words as printed. Raised and lowered ones are meant to be tiny, so they don't count."""
    shown = [span for span in spans if span.icon or span.text.strip()]
    level = [span for span in shown if not span.style.rise] or shown
    return [span.style.size * scope.matrix.magnification / POINT for span in level]


def own_points(scope: Scope) -> float:
    return scope.font_size * scope.matrix.magnification / POINT


def _points(typed: str) -> float:
    return length(typed if typed[-1:].isalpha() else f"{typed}pt") * 72 / 96


def scales_for(sizes: list[float], scope: Scope, same_sizes: Mapping[str, float] = {}) -> tuple[float, ...]:
    """The largest allowed, then quarter points down to where the smallest of the text is at the floor."""
    css, largest = scope.style, max(sizes)
    lowest = min(1, max(_points(css.get("data-min-size", DEFAULT_FLOOR)), 1) / min(sizes))
    highest = max(1, min(_points(css["data-max-size"]), 1000) / largest) if "data-max-size" in css else 1
    if shared := same_sizes.get(css.get("data-same-size", "")):
        highest = max(lowest, min(highest, shared / own_points(scope)))
    return _steps_down(largest, highest, lowest)


@lru_cache(maxsize=256)
def _steps_down(points: float, highest: float, lowest: float) -> tuple[float, ...]:
    steps = range(int(min(points * highest, 1000) / _STEP - 1e-6), int(points * lowest / _STEP + 1e-6), -1)
    scales = [highest, lowest, *(step * _STEP / points for step in steps)]
    if lowest < 1 < highest:
        scales.append(1)
    return tuple(sorted(scales, reverse=True))
