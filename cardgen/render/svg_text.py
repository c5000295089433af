"""A <text> element in; set text out, with whatever is wrong with it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import cast

from cardgen.colors import parse_color
from cardgen.diagnostics import Problem
from cardgen.geometry import Rect, bounds
from cardgen.model import Game
from cardgen.render import svg_support
from cardgen.render.svg_document import Element
from cardgen.render.svg_flatten import Flattener, LiftedText, Scope, paint
from cardgen.render.svg_values import bad_value, fraction, length, reference, transform
from cardgen.render.templates import LINE_BREAK
from cardgen.text.fonts import DEFAULT_FAMILY, FontLibrary, missing_glyphs
from cardgen.text.marks import Mark
from cardgen.text.markup import parse_markup
from cardgen.text.setting import Align, Frame, SetText, VerticalAlign, set_text
from cardgen.text.style import Ink, Shadow, Span, TextStyle
from cardgen.units import POINT

DEFAULT_FLOOR = "6pt"
_STEP = 0.25
_WEIGHTS = {"normal": "400", "bold": "700", "bolder": "700", "lighter": "300"}
_ANCHORS = {"start": "start", "middle": "center", "end": "end"}
_ALIGNMENTS = {name: name for name in ("start", "end", "left", "center", "right", "justify")} | {"centre": "center"}
_VERTICAL = {"top": "top", "middle": "middle", "center": "middle", "centre": "middle", "bottom": "bottom"}
_BASELINES = {"middle": "middle", "central": "middle", "hanging": "top", "text-before-edge": "top", "text-top": "top"}
_CASES = {"uppercase": str.upper, "lowercase": str.lower}


@dataclass
class _Chunk:
    """Text that starts at a position of its own; `x` is None where it carries on from the last."""

    x: float | None
    y: float
    scope: Scope
    runs: list[tuple[str, TextStyle, Callable[[str], str]]] = field(default_factory=list)
    spans: list[Span] = field(default_factory=list)


@dataclass(eq=False)
class PlacedText:
    lifted: LiftedText
    content: str = ""
    parts: list[SetText] = field(default_factory=list)
    problems: list[tuple[str, Problem]] = field(default_factory=list)
    """Each with the typed text that it is about."""
    warnings: list[tuple[str, Problem]] = field(default_factory=list)
    points: float | None = None
    """The size that text in a box was fitted to."""

    @cached_property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(mark for part in self.parts for mark in part.marks)

    @cached_property
    def ink(self) -> list[Rect]:
        """A box round each word, on the face."""
        return [self.lifted.scope.matrix.rect(rect) for part in self.parts for rect in part.ink]

    @cached_property
    def box(self) -> Rect | None:
        corners = [c for part in self.parts for x, y, w, h in part.ink for c in ((x, y), (x + w, y + h))]
        return self.lifted.scope.matrix.rect(bounds(corners)) if corners else None

    @property
    def overflows(self) -> bool:
        return any(problem.code == "text-overflow" for _, problem in self.problems)


class TextReader:
    def __init__(
        self, lifted: LiftedText, element: Element, flattener: Flattener, game: Game, fonts: FontLibrary
    ) -> None:
        self.element, self.scope, self.flattener = element, lifted.scope, flattener
        self.game, self.fonts = game, fonts
        self.result = PlacedText(lifted)
        self.box = self._box()
        self.chunks = [_Chunk(0, 0, self.scope)]
        self._after_space = True

    def read(self) -> PlacedText:
        self._collect(self.element, self.scope)
        for chunk in self.chunks:
            self._read_markup(chunk)
        end = 0.0
        for chunk in self.chunks:
            if any(span.icon or span.text.strip() for span in chunk.spans):
                frame = self._frame(chunk, end)
                text = set_text(chunk.spans, frame, self.fonts)
                self._judge(text, frame)
                self.result.parts.append(text)
                end = text.end
        return self.result

    def _box(self) -> Rect | None:
        shape = self.element.get("shape-inside") or "none"
        if shape == "none":
            return None
        if not (name := reference(shape)):
            raise bad_value(shape, "a text box, such as url(#rules)")
        target = self.flattener.find(name)
        moved = transform(target.get("transform") or "")
        if target.tag != "rect" or moved.b or moved.c:
            hint = "use an upright <rect>, and put any rotation on the text"
            raise Problem("svg-unsupported", f'text can\'t flow into the shape of "{name}"', hint)
        padding = length(self.element.get("shape-padding") or "0")
        box = moved.rect(self.scope.rect(target)).grown(-padding)
        if min(box.width, box.height, self.scope.rect(target).width, self.scope.rect(target).height) <= 0:
            raise Problem("bad-svg", f'the text box "{name}" has no width or no height')
        return box

    def _inline_size(self) -> float:
        return length((self.element.get("inline-size") or "0").replace("auto", "0"))

    def _collect(self, element: Element, scope: Scope, rise: float = 0) -> None:
        shift = element.get("baseline-shift") or "baseline"
        rise += length({"baseline": "0", "super": "50%", "sub": "-25%"}.get(shift, shift), scope.font_size)
        # In text that flows, the places that Inkscape gives its lines are only for viewers that can't wrap.
        if not self.box and (element is self.element or not self._inline_size()):
            self._move(element, scope)
        self._add(element.text, scope, rise)
        for child in element:
            if child.tag == "br":
                self._add(LINE_BREAK, scope, rise)
            elif child.tag not in ("tspan", "a"):
                raise svg_support.unsupported(str(child.tag), is_element=True)
            elif child.get("display") != "none":
                inner = scope.within(child)
                for name, harmless in svg_support.PROPERTIES.items():
                    if name in child.attrib and str(child.get(name)).strip() not in harmless:
                        raise svg_support.unsupported(name)
                self._collect(child, inner, rise)
            self._add(child.tail, scope, rise)

    def _move(self, element: Element, scope: Scope) -> None:
        def given(name: str, whole: float) -> float | None:
            value = element.get(name)
            if value is not None and len(value.replace(",", " ").split()) > 1:
                hint = "in Inkscape: Text, Remove Manual Kerns"
                raise Problem("svg-unsupported", f"letters can't each have their own {name}", hint)
            return None if value is None else length(value, whole, scope.font_size)

        width, height = scope.viewport
        x, y, dx, dy = given("x", width), given("y", height), given("dx", width), given("dy", height)
        if element is self.element:
            self.chunks = [_Chunk((x or 0) + (dx or 0), (y or 0) + (dy or 0), scope)]
        elif x is not None or y is not None or dy:
            last = self.chunks[-1]
            start = x + (dx or 0) if x is not None else None if last.runs else last.x
            self.chunks.append(_Chunk(start, (last.y if y is None else y) + (dy or 0), scope))
            self._after_space = True
        elif dx:
            gap = replace(self._style(scope, 0), letter_spacing=dx)
            self.chunks[-1].runs.append(("\u200a", gap, str))

    def _add(self, typed: str | None, scope: Scope, rise: float) -> None:
        if not typed or scope.style.get("visibility", "visible") != "visible" or scope.font_size <= 0:
            return
        keeps_lines = scope.style.get("white-space", "").startswith("pre")
        text = re.sub(r"[ \t]+" if keeps_lines else r"[ \t\n]+", " ", typed)
        text = (text.lstrip(" ") if self._after_space else text).replace(LINE_BREAK, "\n").replace("\u2029", "\n\n")
        self._after_space = text.endswith(" ") if text else self._after_space
        self.result.content += text
        case, style = _CASES.get(scope.style.get("text-transform", ""), str), self._style(scope, rise)
        runs = self.chunks[-1].runs
        # Markup may run on through several <tspan>s of one style.
        runs.append((runs.pop()[0] + text if runs and runs[-1][1:] == (style, case) else text, style, case))

    def _read_markup(self, chunk: _Chunk) -> None:
        for text, style, case in chunk.runs:
            fragments, unknown = parse_markup(text, self.game.icons, self.game.symbols)
            self.result.problems += unknown
            chunk.spans += [style.span(fragment)._replace(text=case(fragment.text)) for fragment in fragments]

    def _style(self, scope: Scope, rise: float) -> TextStyle:
        css, size = scope.style, scope.font_size
        weight = _WEIGHTS.get(css.get("font-weight", "normal"), css.get("font-weight", ""))
        if not (weight.isascii() and weight.isdigit()):
            raise bad_value(weight, "a font-weight")
        spacing = css.get("letter-spacing", "normal")
        decoration = css.get("text-decoration", "") + css.get("text-decoration-line", "")
        return TextStyle(
            size=size,
            families=self._families(css.get("font-family", "")),
            weight=int(weight),
            italic=css.get("font-style", "normal").startswith(("italic", "oblique")),
            fill=_ink("fill", "black", scope),
            stroke=_ink("stroke", "none", scope),
            stroke_width=length(css.get("stroke-width", "1"), em=size),
            stroke_behind=scope.strokes_first,
            letter_spacing=0 if spacing == "normal" else length(spacing, size, size),
            rise=rise,
            underline="underline" in decoration,
            strike="line-through" in decoration,
            shadow=_shadow(css.get("text-shadow", "none"), scope),
        )

    def _families(self, typed: str) -> tuple[str, ...]:
        families = tuple(name for part in typed.split(",") if (name := part.strip().strip("'\""))) or (DEFAULT_FAMILY,)
        if not self.fonts.knows(families[0]):
            has_substitute = any(map(self.fonts.knows, families))
            found = self.result.warnings if has_substitute else self.result.problems
            found.append((families[0], self.fonts.unknown(families[0])))
        return families

    def _frame(self, chunk: _Chunk, end: float) -> Frame:
        css, size = chunk.scope.style, chunk.scope.font_size
        typed = css.get("line-height", "normal")
        is_factor = typed.replace(".", "").strip().isdigit()
        leading = 1.2 if typed == "normal" else length(typed) if is_factor else length(typed, size, size) / size
        align = _chosen(css.get("text-anchor", "start"), _ANCHORS, "text-anchor")
        if not self.box:
            x = end if chunk.x is None else chunk.x
            width = self._inline_size()
            rect = Rect(x - width * {"center": 0.5, "end": 1}.get(align, 0), chunk.y, width, 0)
            vertical = _BASELINES.get(css.get("dominant-baseline", ""), "baseline")
            return Frame(rect, cast(Align, align), cast(VerticalAlign, vertical), leading or 1.2)
        if "text-align" in css:
            align = _chosen(css["text-align"], _ALIGNMENTS, "text-align")
        vertical = _chosen(css.get("data-valign", "top"), _VERTICAL, "data-valign")
        wrap = css.get("white-space") != "nowrap"
        return Frame(self.box, cast(Align, align), cast(VerticalAlign, vertical), leading or 1.2, wrap, self._scales())

    def _sizes(self) -> Iterator[float]:
        """In points as printed."""
        spans = (span for chunk in self.chunks for span in chunk.spans if span.icon or span.text.strip())
        return (span.style.size * self.scope.matrix.magnification / POINT for span in spans)

    def _scales(self) -> tuple[float, ...]:
        """Full size, then quarter points down to where the smallest of the text is at the floor."""
        typed = self.scope.style.get("data-min-size", DEFAULT_FLOOR).strip()
        floor = length(typed if typed[-1:].isalpha() else f"{typed}pt") * 72 / 96
        sizes = list(self._sizes())
        return _steps_down(max(sizes), min(1, max(floor, 1) / min(sizes)))

    def _judge(self, text: SetText, frame: Frame) -> None:
        if text.missing:
            self.result.problems.append((text.missing[0], missing_glyphs(text.missing)))
        points = max(self._sizes()) * text.scale
        if self.box:
            self.result.points = points
        excess = text.height / frame.rect.height - 1 if self.box else 0
        if text.too_wide or excess > 1e-5:
            if excess > 1e-5:
                hint = f"it needs {max(excess, 0.01):.0%} more room: shorten it, or make its box larger"
            else:
                hint = (
                    "a word is wider than the box: shorten it" if frame.wrap else "it is wider than the box: shorten it"
                )
            message = f"{excerpt(self.result.content)} does not fit its box, even at {round(points, 2):g} pt"
            self.result.problems.append((self.result.content, Problem("text-overflow", message, hint)))


@lru_cache(maxsize=256)
def _steps_down(largest: float, lowest: float) -> tuple[float, ...]:
    steps = range(int(min(largest, 1000) / _STEP - 1e-6), int(largest * lowest / _STEP + 1e-6), -1)
    return (1, *(step * _STEP / largest for step in steps), lowest)


def excerpt(content: str) -> str:
    words = " ".join(content.split())
    return f'"{words}"' if len(words) <= 36 else f'"{words[:32].rstrip()}..."'


def _chosen(typed: str, options: dict[str, str], name: str) -> str:
    if typed.strip() not in options:
        raise Problem("bad-svg", f'"{typed}" is not a {name}', f"choose from: {', '.join(options)}")
    return options[typed.strip()]


def _ink(name: str, initial: str, scope: Scope) -> Ink | None:
    value = paint(scope.style.get(name, initial), scope)
    if value == "none":
        return None
    opacity = fraction(scope.style.get(f"{name}-opacity", "1")) * scope.opacity
    return f"url(#{reference(value)})" if reference(value) else parse_color(value).faded(opacity)


def _shadow(typed: str, scope: Scope) -> Shadow | None:
    if typed == "none":
        return None
    match = re.fullmatch(r"\s*([-.\d]\S*)\s+([-.\d]\S*)\s+(?:0\s+|0px\s+)?([^\d\s.][^,]*|\w+\(.*\))", typed)
    if not match:
        hint = 'write x, y and a colour, with no blur, as in text-shadow="0.4 0.4 black"'
        raise Problem("svg-unsupported", f'the text-shadow "{typed}" can\'t be drawn', hint)
    x, y = (length(offset, em=scope.font_size) for offset in (match[1], match[2]))
    return Shadow(x, y, parse_color(match[3]).faded(scope.opacity))
