"""Diagnostics and the summary of a run, as text for people and JSON for programs."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from cardgen.assets import shown
from cardgen.diagnostics import Diagnostic, Problem, Report, plural
from cardgen.load.files import read_text

if TYPE_CHECKING:
    from cardgen.build import Outcome
    from cardgen.impose.page import Page

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_LONGEST_QUOTE = 110


def harmless(text: str) -> str:
    """A game's text can't steer the terminal, or break a message over lines."""
    return re.sub("[\0-\x1f\x7f-\x9f\u2028\u2029]", " ", text)


def _message(found: Diagnostic) -> str:
    return f"{found.message} ({found.origin.cell})" if found.origin.cell else found.message


def describe(found: Diagnostic, lines_of: Any, show_about: bool = False) -> Iterator[str]:
    label = typer.style(f"{found.severity}[{found.code}]", fg=_COLORS[found.severity], bold=True)
    yield f"{harmless(str(found.origin))}: {label}: {harmless(_message(found))}"
    lines = lines_of(found.origin.file) if found.severity != "note" else []
    if 0 < found.origin.line <= len(lines):
        quote = harmless(lines[found.origin.line - 1]).strip()
        quote = quote if len(quote) <= _LONGEST_QUOTE else f"{quote[: _LONGEST_QUOTE - 3]}..."
        yield typer.style(f"  {found.origin.line} | {quote}", dim=True)
    if found.hint:
        yield f"  {'' if found.hint.startswith('accepted:') else 'hint: '}{harmless(found.hint)}"
    if show_about and found.severity == "warning" and found.code != "stale-accept":
        about = json.dumps(found.about, ensure_ascii=False)
        yield harmless(f"  if it is meant, add under `accept:`  - {{code: {found.code}, about: {about}, reason: ...}}")


def _source_lines(file: str) -> list[str]:
    try:
        return read_text(Path(file), Report()).split("\n")
    except Problem:
        return []


def as_text(outcome: "Outcome", show_about: bool = False) -> Iterator[str]:
    lines_of = lru_cache(_source_lines)
    for found in outcome.report:
        yield from describe(found, lines_of, show_about)
    errors, warnings = outcome.report.count("error"), outcome.report.count("warning")
    counts = [plural(number, noun) for number, noun in ((errors, "error"), (warnings, "warning")) if number]
    if game := outcome.game:
        yield typer.style(harmless(f"{game.name}: {', '.join(counts) or 'no problems'}"), bold=True)
    for path in outcome.written:
        pages = outcome.pages.get(path.name, ()) if outcome.game and path.parent.name == outcome.game.slug else ()
        yield harmless(f"  wrote {shown(path)}{_how_to_print(pages)}{' (a draft)' if errors else ''}")
    for deck in game.components() if game else ():
        yield harmless(f"  {deck.key}: {plural(len(deck.printed), 'design')}, {plural(deck.copies, 'copy', 'copies')}")


def _how_to_print(pages: Sequence["Page"]) -> str:
    sides = [page.side for page in pages]
    if "back" not in sides:
        return f", {plural(len(pages), 'page')}" if pages else ""
    if sides[1] == "back":
        return f", {plural(len(pages), 'page')}, two-sided"
    fronts, backs = sides.count("front"), sides.count("back")
    which = "them" if backs == fronts else f"the first {backs}"
    return f": print pages 1-{fronts}, turn {which} over, and print pages {fronts + 1}-{len(pages)}"


def as_json(outcomes: Sequence["Outcome"]) -> str:
    diagnostics = [
        {"severity": found.severity, "code": found.code, "file": found.origin.file, "line": found.origin.line or None}
        | {"message": _message(found), "hint": found.hint, "about": found.about}
        for outcome in outcomes
        for found in outcome.report
    ]
    games = [
        {
            "name": game.name,
            "decks": [
                {"name": deck.key, "kind": deck.kind, "designs": len(deck.printed), "copies": deck.copies}
                for deck in game.components()
            ],
        }
        for outcome in outcomes
        if (game := outcome.game)
    ]
    return json.dumps({"diagnostics": diagnostics, "games": games}, indent=2)
