"""A <text> element in; its words out, as spans with their markup read."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.base.diagnostics import Problem
from cardgen.render.svg.document import Element, own
from cardgen.render.svg.findings import Mention
from cardgen.render.svg.scope import Scope
from cardgen.render.svg.text_frames import align_of
from cardgen.render.svg.text_marks import LINE_BREAK, WORDS
from cardgen.render.svg.text_styles import Placing, text_style
from cardgen.render.svg.walker import Walker
from cardgen.text.markup import parse_markup
from cardgen.text.shaping import shape
from cardgen.text.style import TextSpan, TextStyle

POSITIONS = ("x", "y", "dx", "dy", "rotate")

_CASES: dict[str, Callable[[str], str]] = {"uppercase": str.upper, "lowercase": str.lower}
_CASES["capitalize"] = lambda text: re.sub(r"(?<![\w'’])\w", lambda letter: letter[0].upper(), text)
_SPACES = re.compile("  +")
# Those that start a line of a value say how deep in a list it is.
_SPACES_IN_LINE = re.compile(rf"(?<![ {LINE_BREAK}])(?<!\\n)(?<!<br>)  +")
_SMALL_CAPITALS = 0.75
_EFFECTS = ("filter", "clip-path", "mask")
_SHAPES = ("flowRegion", "flowRegionExclude")


@dataclass(frozen=True, eq=False)
class Holder:
    """The text itself, or a part of it that has positions, a length or a path of its own."""

    element: Element
    scope: Scope


class TextSlot(NamedTuple):
    """A place for words in a text. It is the same for every card."""

    typed: str
    style: TextStyle
    scope: Scope
    holders: tuple[Holder, ...]


def slots_of(walker: Walker, text: Element, scope: Scope, flows: bool) -> list[TextSlot]:
    """In text that `flows`, the places that Inkscape gives its lines are only for viewers that can't wrap."""
    slots = _slots_in(walker, text, scope, None, Placing(), flows)
    return [slot for slot in slots if slot.typed and slot.style.size > 0]


def _slots_in(
    walker: Walker, element: Element, scope: Scope, outer: TextSlot | None, placing: Placing, flows: bool
) -> Iterator[TextSlot]:
    holders = outer.holders if outer else ()
    names = set(element.keys())
    if not outer or element.tag == "textPath" or (not flows and names & {*POSITIONS, "textLength"}):
        holders += (Holder(element, scope),)
    placing = placing.within(element, scope)
    style = text_style(walker, element, scope, placing)
    if outer and flows and align_of(scope) != align_of(holders[0].scope):
        style = style._replace(align=align_of(scope))
    here = TextSlot("", style, scope, holders)
    yield here._replace(typed=element.text or "")
    for child in element:
        if child.tag == "br":
            yield here._replace(typed=LINE_BREAK)
        elif child.tag not in ("tspan", "a", "textPath", *_SHAPES):
            raise Problem("svg-unsupported", f"<{child.tag!s}> can't be drawn in a text", "remove it")
        elif effect := next((name for name in _EFFECTS if own(child, name, "none") != "none"), None):
            raise Problem("svg-unsupported", f'a part of a text can\'t have a "{effect}"', "give it to the whole")
        elif child.tag not in _SHAPES and walker.is_shown(child):
            inner = scope.within(child)
            inner.matrix = scope.matrix  # A part of a text can't have a transform.
            yield from _slots_in(walker, child, inner, here, placing, flows)
        yield here._replace(typed=child.tail or "")


def typed_words(walker: Walker, slots: list[TextSlot]) -> tuple[str, ...]:
    words = walker.state.words
    if any(slot.typed[0] == WORDS for slot in slots) and not walker.host:
        walker.state.word_uses += 1
        return tuple(re.sub(f"{WORDS}([0-9]+);", lambda n: words[int(n[1])], slot.typed) for slot in slots)
    return tuple(slot.typed for slot in slots)


def _keeps_spaces(scope: Scope) -> bool:
    mode = scope.style.get("white-space", "")
    if mode in ("pre", "pre-wrap", "break-spaces"):
        return True
    return mode != "pre-line" and scope.style.get("xml-space") == "preserve"


def _spaced(text: str, scope: Scope, flows: bool, after_space: bool) -> str:
    """https://www.w3.org/TR/SVG2/text.html#WhiteSpace"""
    keeps_lines = scope.style.get("white-space", "").startswith(("pre", "break"))
    text = re.sub(r"\n[ \t]*", "\n", text) if keeps_lines else text.replace("\n", " ")
    if flows:
        text = text.replace(f"{LINE_BREAK}\t", f"{LINE_BREAK}    ")
    text = text.replace("\t", " ").replace("\r", " ")
    if not _keeps_spaces(scope):
        spaces = _SPACES_IN_LINE if flows else _SPACES
        text = spaces.sub(" ", text.lstrip(" ") if after_space else text)
    return text.replace(LINE_BREAK, "\n").replace("\u2029", "\n\n")


def runs_of(slots: list[TextSlot], words: tuple[str, ...], flows: bool) -> list[TextSlot]:
    """With white space dealt with, and joined where markup may run on from one <tspan> into the next."""
    runs: list[TextSlot] = []
    after_space = True
    for slot, typed in zip(slots, words, strict=True):
        text, is_kept = _spaced(typed, slot.scope, flows, after_space), _keeps_spaces(slot.scope)
        if not text:
            continue
        after_space = text.endswith(" ") and not is_kept
        style = slot.style._replace(keeps_spaces=True) if is_kept and not flows else slot.style
        last = runs[-1] if runs else None
        if last and (last.style, last.holders, _case(last)) == (style, slot.holders, _case(slot)):
            runs[-1] = last._replace(typed=last.typed + text)
        else:
            runs.append(TextSlot(text, style, slot.scope, slot.holders))
    if runs and after_space:
        runs[-1] = runs[-1]._replace(typed=runs[-1].typed[:-1])
    return runs


def aligned_as_one(runs: list[TextSlot]) -> list[TextSlot]:
    """Inkscape may save a text's alignment on its first <tspan>, and draws every line by that."""
    align = next((run.style.align for run in runs if run.typed.strip()), "")
    return [run if run.style.align == align else run._replace(style=run.style._replace(align=align)) for run in runs]


def _case(slot: TextSlot) -> Callable[[str], str]:
    return _CASES.get(slot.scope.style.get("text-transform", ""), str)


def spans_of(walker: Walker, run: TextSlot, text: Element, flows: bool, starts_line: bool) -> list[TextSpan]:
    vocabulary, case = walker.state.game.vocabulary, _case(run)
    fragments, problems, cards = parse_markup(run.typed, vocabulary, flows, starts_line)
    walker.state.found.mentions += (Mention("name", card, vocabulary.cards[card]) for card in cards)
    for problem in problems:
        walker.complain(problem, text, in_words=True)
    spans = [run.style.span(fragment)._replace(text=case(fragment.text)) for fragment in fragments]
    return [part for span in spans for part in _in_small_capitals(walker, span)] if run.style.features else spans


def _in_small_capitals(walker: Walker, span: TextSpan) -> list[TextSpan]:
    """Made from its capitals, for a font that has none."""
    style, wanted = span.style, (("smcp", 1),)
    font = walker.fonts.chain(style.families, style.weight, style.italic)[0]
    plain, small = (shape(font, "a", False, 0, features).glyphs[0].id for features in ((), wanted))
    if span.icon or span.mark or wanted[0] not in style.features or plain != small:
        return [span]
    smaller = style._replace(size=style.size * _SMALL_CAPITALS)
    return [TextSpan(letter.upper(), smaller) if letter.islower() else TextSpan(letter, style) for letter in span.text]
