"""Finds the value that caused a fault, by running the template again with every value marked."""

import re
from collections.abc import Iterable
from contextlib import suppress

from cardgen.base.diagnostics import Origin, Problem
from cardgen.jinja.tracing import Trace, unmarked
from cardgen.render.drawer import FaceDrawer, Request
from cardgen.render.svg.document import Element, parse_svg
from cardgen.render.svg.walker import Fault


def causes(drawer: FaceDrawer, request: Request, faults: Iterable[Fault]) -> dict[Fault, Origin]:
    """For each fault that a value caused, where that was typed."""
    found: dict[Fault, Origin] = {}
    if wanted := [fault for fault in faults if fault.element >= 0 and (fault.typed or fault.is_in_words)]:
        # A value that is part of a tag can't be marked, and then the template's own line has to do.
        with suppress(Problem, IndexError):
            elements = list(parse_svg(drawer.svg_of(request, drawer.traced).encode(), lambda *_: None).root.iter())
            assert drawer.traced.trace
            for fault in wanted:
                if origin := _cause(fault, elements[fault.element], drawer.traced.trace):
                    found[fault] = origin
    return found


def _holders(code: str) -> re.Pattern[str]:
    """The attributes that can give this fault. Others may hold the same word by chance."""
    if code == "bad-color":
        return re.compile("(fill|stroke|color|shadow|filter|style|decoration)$")
    if code in ("missing-image", "unknown-icon", "bad-image", "low-resolution"):
        return re.compile("href$")
    return re.compile("font|style$" if code == "unknown-font" else "^(?!id$|class$|.*}label$)")


def _cause(fault: Fault, element: Element, trace: Trace) -> Origin | None:
    if fault.is_in_words:
        marked = "".join(map(str, element.itertext()))
    else:
        likely = (str(value) for name, value in element.items() if _holders(fault.code).search(str(name)))
        marked = "".join(value for value in likely if fault.typed in unmarked(value))
    values, typed = list(trace.values(marked)), fault.typed.casefold()
    holding = [pair for pair in values if typed in pair[0].casefold()]
    parts = [pair for pair in values if pair[0].strip().casefold() in typed]
    return max(holding or parts, key=lambda pair: len(pair[0]), default=("", None))[1]
