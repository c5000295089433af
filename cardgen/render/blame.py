"""Finds the value behind a fault or behind some words, by running the template again with every value marked."""

import re
from collections.abc import Iterable
from contextlib import suppress

from cardgen.base.diagnostics import Origin, Problem
from cardgen.jinja.tracing import PrintedValue, Trace, unmarked
from cardgen.render.drawer import FaceDrawer
from cardgen.render.requests import Request
from cardgen.render.svg.document import Element, parse_svg
from cardgen.render.svg.findings import Fault

_OF_PICTURES = ("missing-image", "unknown-icon", "bad-image", "low-resolution", "unknown-card", "circular")


def causes(drawer: FaceDrawer, request: Request, faults: Iterable[Fault]) -> dict[Fault, Origin]:
    """For each fault that a value caused, where that was typed."""
    found: dict[Fault, Origin] = {}
    wanted = [fault for fault in faults if fault.element >= 0 and (fault.typed or fault.is_in_words)]
    if not wanted:
        return found
    # A value that is part of a tag can't be marked, and then the template's own line has to do.
    with suppress(Problem, IndexError):
        svg = drawer.svg_of(request, drawer.traced)
        elements = list(parse_svg(svg.encode(), lambda _stamp, _line: None).root.iter())
        assert drawer.traced.trace
        for fault in wanted:
            if origin := _cause(fault, elements[fault.element], drawer.traced.trace):
                found[fault] = origin
    return found


def sources_of_words(drawer: FaceDrawer, request: Request) -> list[Origin]:
    """Where each value was typed that a face sets as words, and does not only look at or use in a tag."""
    if not request.template.casefold().endswith(".svg"):
        return []
    with suppress(Problem):
        svg = drawer.svg_of(request, drawer.traced)
        assert drawer.traced.trace
        return [value.origin for value in drawer.traced.trace.values(re.sub(r"<[^<>]*>", "", svg))]
    return []


def _holders(code: str) -> re.Pattern[str]:
    """The attributes that can give this fault. Others may hold the same word by chance."""
    if code == "bad-color":
        return re.compile("(fill|stroke|color|shadow|filter|style|decoration)$")
    if code in _OF_PICTURES:
        return re.compile("href$")
    if code == "unknown-font":
        return re.compile("font|style$")
    return re.compile("^(?!id$|class$|.*}label$)")


def _cause(fault: Fault, element: Element, trace: Trace) -> Origin | None:
    """The longest value that holds the text at fault; or else the longest that is a part of it."""
    if fault.is_in_words:
        marked = "".join(map(str, element.itertext()))
    else:
        likely = (str(value) for name, value in element.items() if _holders(fault.code).search(str(name)))
        marked = "".join(value for value in likely if fault.typed in unmarked(value))
    values, typed = list(trace.values(marked)), fault.typed.casefold()
    holding = [value for value in values if typed in value.text.casefold()]
    parts = [value for value in values if value.text.strip().casefold() in typed]
    suspects: list[PrintedValue] = holding or parts
    return max(suspects, key=lambda value: len(value.text)).origin if suspects else None
