"""Diagnostics and the summary of a run, as text for people and JSON for programs."""

import itertools
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import typer

from cardgen.base.assets import shown
from cardgen.base.diagnostics import Diagnostic, Problem, Report, listing, plural
from cardgen.base.reading import read_text
from cardgen.build import Outcome
from cardgen.game.model import Game
from cardgen.load.workbooks.books import WORKBOOK_SUFFIXES
from cardgen.pages.page import Page
from cardgen.text.markup import plain_text

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_LONGEST_QUOTE = 110
_PLURALS = {"die": "faces of dice", "box": "boxes"}
_MOST_LISTED = 12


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


def source_lines(file: str) -> list[str]:
    if file.casefold().endswith(WORKBOOK_SUFFIXES):
        return []
    try:
        return read_text(Path(file), Report()).split("\n")
    except Problem:
        return []


def described(report: Iterable[Diagnostic], show_about: bool = False) -> Iterator[str]:
    lines_of = lru_cache(source_lines)
    for found in report:
        yield from describe(found, lines_of, show_about)


def in_brief(outcome: Outcome) -> Iterator[str]:
    yield from described(found for found in outcome.report if found.severity != "note")
    if draft := outcome.draft:
        wrote = f"wrote {plural(len(outcome.written), 'file')} in {shown(draft.options.out / draft.game.slug)}"
        yield harmless(f"{draft.game.name}: {wrote if outcome.written else ' '.join(outcome.remarks)}")


def as_text(outcome: Outcome, show_about: bool = False, with_totals: bool = True) -> Iterator[str]:
    yield from described(outcome.report, show_about)
    errors, warnings = outcome.report.count("error"), outcome.report.count("warning")
    counts = [plural(number, noun) for number, noun in ((errors, "error"), (warnings, "warning")) if number]
    if (draft := outcome.draft) is None:
        yield from map(harmless, (*(f"wrote {shown(path)}" for path in outcome.written), *outcome.remarks))
        return
    edition = f" ({draft.game.language})" * draft.game.edition.is_translation
    yield typer.style(harmless(f"{draft.game.name}{edition}: {', '.join(counts) or 'no problems'}"), bold=True)
    printed = {draft.options.out / draft.game.slug / name: pages for name, pages in outcome.pages.items()}
    for folder, group in itertools.groupby(outcome.written, key=lambda path: path.parent):
        paths = list(group)
        if len(paths) > _MOST_LISTED:
            yield harmless(f"  wrote {len(paths)} files in {shown(folder)}")
        for path in paths if len(paths) <= _MOST_LISTED else ():
            pages = printed.get(path, ())
            yield harmless(f"  wrote {shown(path)}{_how_to_print(pages)}{' (a draft)' if errors else ''}")
    yield from (harmless(f"  {remark}") for remark in outcome.remarks)
    left_out = {(each.key, each.kind.name): each.left_out for each in draft.game.components()}
    for name, kind, designs, copies in _totals(draft.game) if with_totals else ():
        label = name if kind == "card" else f"{name} ({_PLURALS.get(kind, f'{kind}s')})"
        line = f"  {label}: {plural(designs, 'design')}, {plural(copies, 'copy', 'copies')}"
        if rows := left_out.get((name, kind)):
            line += f"; left out {listing(plural(count, f'{reason} row') for reason, count in rows.items())}"
        yield harmless(line)


def spoken(value: str, game: Game) -> str:
    """A value as it reads on the card, for a place that takes only plain text."""
    return plain_text(game.edition.of(value, is_optional=True), game.vocabulary)


def _totals(game: Game) -> Iterator[tuple[str, str, int, int]]:
    """Decks last, where a reader looks first."""
    if pieces := [piece for piece in game.workshop.pieces if piece.count]:
        yield "stand-up", "piece", len(pieces), sum(piece.count for piece in pieces)
    yield from (
        (deck.key, deck.kind.name, len(deck.printed), deck.copies)
        for deck in (*game.boxes, *game.dividers, *game.dice, *game.boards, *game.tokens, *game.decks)
    )


def _how_to_print(pages: Sequence[Page]) -> str:
    sides = [page.side for page in pages]
    if "back" not in sides:
        return f", {plural(len(pages), 'page')}" if pages else ""
    if sides[1] == "back":
        return f", {plural(len(pages), 'page')}, two-sided"
    fronts, backs = sides.count("front"), sides.count("back")
    which = "them" if backs == fronts else f"the first {backs}"
    return f": print pages 1-{fronts}, turn {which} over, and print pages {fronts + 1}-{len(pages)}"


def diagnostic_record(found: Diagnostic) -> dict[str, Any]:
    place = {
        "severity": found.severity,
        "code": found.code,
        "file": found.origin.file,
        "line": found.origin.line or None,
    }
    return place | {"message": _message(found), "hint": found.hint, "about": str(found.about)}


def as_json(outcomes: Sequence[Outcome]) -> str:
    diagnostics = [diagnostic_record(found) for outcome in outcomes for found in outcome.report]
    keys = ("name", "kind", "designs", "copies")
    games = [
        {"name": draft.game.name, "decks": [dict(zip(keys, totals, strict=True)) for totals in _totals(draft.game)]}
        for outcome in outcomes
        if (draft := outcome.draft)
    ]
    return json.dumps({"diagnostics": diagnostics, "games": games}, indent=2)
