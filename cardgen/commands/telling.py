"""A command's result in; text for people, or JSON for programs, out."""

import itertools
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

import typer

from cardgen.base.assets import shown
from cardgen.base.diagnostics import Diagnostic, listing, plural
from cardgen.base.reading import source_lines
from cardgen.commands.results import Result, Total, WrittenFile

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_PLURALS = {"die": "faces of dice", "box": "boxes"}
_LONGEST_QUOTE = 110
_MOST_LISTED = 12
_WITH_TOTALS = ("build", "check")


def harmless(text: str) -> str:
    """A game's text can't steer the terminal, or break a message over lines."""
    return re.sub("[\0-\x1f\x7f-\x9f\u2028\u2029]", " ", text)


def as_text(command: str, result: Result, says_how_to_accept: bool = False) -> Iterator[str]:
    yield from map(harmless, _findings(command, result))
    yield from described(result.report, says_how_to_accept)
    lines = [*_files(result), *result.remarks]
    if result.game is None:
        yield from map(harmless, lines)
        return
    counts = [plural(count, kind) for kind in ("error", "warning") if (count := result.report.count(kind))]
    edition = f" ({result.game.language})" if result.game.language else ""
    yield typer.style(harmless(f"{result.game.name}{edition}: {', '.join(counts) or 'no problems'}"), bold=True)
    if command in _WITH_TOTALS:
        lines += map(_total, result.game.totals)
    for line in lines:
        yield harmless(f"  {line}")


def in_brief(result: Result) -> Iterator[str]:
    yield from described(found for found in result.report if found.severity != "note")
    if result.game:
        wrote = f"wrote {plural(len(result.files), 'file')} in {shown(result.game.folder)}"
        yield harmless(f"{result.game.name}: {wrote if result.files else ' '.join(result.remarks)}")
        # Nobody's file is moved in silence.
        yield from (harmless(f"  {remark}") for remark in result.remarks if remark.startswith("kept "))


def _findings(command: str, result: Result) -> Iterable[str]:
    if command == "stats" and result.data:
        from cardgen.check.stats_text import stats_text

        return stats_text(result.data)
    if command == "playtest" and "seats" in result.data:
        from cardgen.playtest.summary import summary

        return summary(result.data)
    if command == "versions":
        return map(_version, result.data.get("versions", ()))
    return [*result.data.get("replay", ()), *result.data.get("icons", ())]


def _version(version: dict[str, Any]) -> str:
    counts = f"{plural(version['designs'], 'design')}, {plural(version['copies'], 'copy', 'copies')}"
    return f"{version['date'] or 'undated':10}  {version['name']}: {counts}"


def described(report: Iterable[Diagnostic], says_how_to_accept: bool = False) -> Iterator[str]:
    lines_of = lru_cache(source_lines)
    for found in report:
        yield from _described(found, lines_of)
        if says_how_to_accept and found.severity == "warning" and found.code != "stale-accept":
            about = json.dumps(found.about, ensure_ascii=False)
            entry = f"- {{code: {found.code}, about: {about}, reason: ...}}"
            yield harmless(f"  if it is meant, add under `accept:`  {entry}")


def _described(found: Diagnostic, lines_of: Callable[[str], list[str]]) -> Iterator[str]:
    label = typer.style(f"{found.severity}[{found.code}]", fg=_COLORS[found.severity], bold=True)
    yield f"{harmless(str(found.origin))}: {label}: {harmless(found.placed_message)}"
    lines = lines_of(found.origin.file) if found.severity != "note" else []
    if 0 < found.origin.line <= len(lines):
        quote = harmless(lines[found.origin.line - 1]).strip()
        if len(quote) > _LONGEST_QUOTE:
            quote = f"{quote[: _LONGEST_QUOTE - 3]}..."
        yield typer.style(f"  {found.origin.line} | {quote}", dim=True)
    if found.hint:
        yield harmless(f"  {found.hint}" if found.hint.startswith("accepted:") else f"  hint: {found.hint}")


def _files(result: Result) -> Iterator[str]:
    draft = " (a draft)" if result.game and result.report.count("error") else ""
    for folder, group in itertools.groupby(result.files, key=lambda file: file.path.parent):
        files = list(group)
        listed = files if len(files) <= _MOST_LISTED else list(filter(_how_to_print, files))
        for file in listed:
            yield f"wrote {shown(file.path)}{_length_of(file)}{draft}"
            yield from _how_to_print(file)
        if others := len(files) - len(listed):
            yield f"wrote {plural(others, 'more file' if listed else 'file')} in {shown(folder)}"


def _length_of(file: WrittenFile) -> str:
    if file.is_spare:
        return ", which you need not print"
    pages = sum(len(job.sides) for job in file.jobs)
    return f", {plural(pages, 'page')}" if pages else ""


def _how_to_print(file: WrittenFile) -> list[str]:
    """A file with no backs, on no special stock, needs no advice."""
    if file.is_spare:
        return []
    return [f"  print {job.how}" for job in file.jobs if job.has_backs or job.stock]


def _total(total: Total) -> str:
    label = total.name if total.kind == "card" else f"{total.name} ({_PLURALS.get(total.kind, f'{total.kind}s')})"
    line = f"{label}: {plural(total.designs, 'design')}, {plural(total.copies, 'copy', 'copies')}"
    if total.left_out:
        line += f"; left out {listing(plural(count, f'{reason} row') for reason, count in total.left_out)}"
    return line


def as_json(command: str, results: Sequence[Result]) -> str:
    data: dict[str, Any] = {key: value for result in results for key, value in result.data.items()}
    if command != "stats" or not data:
        data["diagnostics"] = [found.as_record() for result in results for found in result.report]
    if command == "check":
        games = [result.game for result in results if result.game]
        data["games"] = [{"name": game.name, "decks": [*map(_total_record, game.totals)]} for game in games]
    return json.dumps(data, indent=2, default=_as_plain)


def _total_record(total: Total) -> dict[str, object]:
    return {"name": total.name, "kind": total.kind, "designs": total.designs, "copies": total.copies}


def _as_plain(value: object) -> object:
    return {"value": float(value), "exact": str(value)} if isinstance(value, Fraction) else str(value)
