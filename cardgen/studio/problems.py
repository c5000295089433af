"""Diagnostics in; the page's list of problems out, each with the way to its place."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from cardgen.base.diagnostics import Diagnostic, Origin, Problem, Report, Severity
from cardgen.base.reading import source_lines
from cardgen.game.model import Design, Game, Key
from cardgen.game.values import Entries, Items, field_key
from cardgen.load.edits.places import spot
from cardgen.load.game import read_settings
from cardgen.render.svg.findings import Fault
from cardgen.studio.advice import hint_for, in_studio_words
from cardgen.studio.messages import Message
from cardgen.studio.source_files import name_in, opens_as_text

_MOST_LISTED = 500
_SEVERITIES = ("error", "warning", "note")
_LINES_AROUND, _LONGEST_LINE = 2, 300


class FaultView(Message):
    severity: Severity
    code: str
    message: str
    hint: str


class ProblemView(Message):
    fault: FaultView
    file: str
    line: int
    opens_as_text: bool
    excerpt: list[tuple[int, str]]
    cards: list[str]
    field: str
    setting: list[str]
    """If it is about no card: the section of the game file that it is in, and the entry there."""
    language: str
    """If it is in another edition than the one on show."""


class ProblemList(Message):
    problems: list[ProblemView] = []
    """The worst first, and not all of them if there are very many."""
    errors: int = 0
    warnings: int = 0
    notes: int = 0


class Found(NamedTuple):
    """What one edition's checks found."""

    diagnostics: Iterable[Diagnostic]
    game: Game | None = None
    drawn: Mapping[Design, list[Diagnostic]] = {}
    """What drawing each design brought to light."""
    language: str = ""


def fault_view(found: Diagnostic) -> FaultView:
    return FaultView(
        found.severity, found.code, in_studio_words(found.placed_message), hint_for(found.code, found.hint)
    )


def drawing_fault_view(fault: Fault) -> FaultView:
    return FaultView(fault.severity, fault.code, fault.message, hint_for(fault.code, fault.hint))


def refusal_view(problem: Problem) -> FaultView:
    place = f" ({Path(problem.origin.file).name})" if problem.origin else ""
    return FaultView(
        "error", problem.code, in_studio_words(problem.message) + place, hint_for(problem.code, problem.hint)
    )


def findings_of(editions: Iterable[Found], folder: Path, names: Mapping[Key, str]) -> ProblemList:
    listed = []
    for edition in editions:
        placer = _Placer(edition, folder, names)
        listed += [(found, placer) for found in edition.diagnostics]
    listed.sort(key=lambda pair: _SEVERITIES.index(pair[0].severity))
    counts = [sum(found.severity == severity for found, _ in listed) for severity in _SEVERITIES]
    return ProblemList([placer.view(found) for found, placer in listed[:_MOST_LISTED]], *counts)


class _Placer:
    def __init__(self, edition: Found, folder: Path, names: Mapping[Key, str]) -> None:
        self._edition, self._folder, self._names = edition, folder, names
        self._lines_of = cache(source_lines)
        self._index = cache(self._designs_by_place)

    def _designs_by_place(self) -> dict[object, list[Design]]:
        """By each line that they are typed on, and by each fault that drawing them found."""
        designs: dict[object, list[Design]] = defaultdict(list)
        for component in self._edition.game.components() if self._edition.game else ():
            for design in component.designs:
                for line in _lines_typed_on(design):
                    designs[line].append(design)
                for found in self._edition.drawn.get(design, ()):
                    designs[spot(found.origin), found.code].append(design)
        return designs

    def _designs(self, found: Diagnostic) -> list[Design]:
        origin = found.origin
        on_line = self._index().get((origin.file, origin.line), [])
        designs = self._index().get((spot(origin), found.code)) or [each for each in on_line if each.involves(origin)]
        # The message names one of those that share it.
        return sorted(dict.fromkeys(designs), key=lambda design: design.name != found.about)

    @cached_property
    def _settings(self) -> list[tuple[Origin, list[str]]]:
        """Where each entry of each section is typed."""
        game = self._edition.game
        root = None
        with suppress(Problem):
            root = read_settings(Path(game.origin.file), Report()) if game else None
        places = []
        for section, node in (root or {}).items():
            if isinstance(node, Entries):
                for key, entry in node.items():
                    places += [(origin, [field_key(section), key]) for origin in (entry.origin, node.key_origin(key))]
            elif isinstance(node, Items):
                places += [(entry.origin, [field_key(section), str(number)]) for number, entry in enumerate(node)]
        return places

    def _setting(self, origin: Origin) -> list[str]:
        return next((path for place, path in self._settings if place.holds(origin)), [])

    def view(self, found: Diagnostic) -> ProblemView:
        origin = found.origin
        designs = [design for design in self._designs(found) if design.key in self._names]
        first = max(origin.line - _LINES_AROUND, 1)
        near = self._lines_of(origin.file)[first - 1 : origin.line + _LINES_AROUND] if origin.line else []
        return ProblemView(
            fault=fault_view(found),
            file=name_in(self._folder, Path(origin.file)),
            line=origin.line,
            opens_as_text=opens_as_text(self._folder, Path(origin.file)),
            excerpt=[(number, line[:_LONGEST_LINE]) for number, line in enumerate(near, first)],
            cards=[self._names[design.key] for design in designs],
            field=_field_at(designs[0], origin) if designs else "",
            setting=[] if designs else self._setting(origin),
            language=self._edition.language,
        )


def _lines_typed_on(design: Design) -> set[tuple[str, int]]:
    origin = design.origin
    last = origin.span.last_line if origin.span else origin.line
    own = {(origin.file, line) for line in range(origin.line, last + 1)}
    return own | {(value.origin.file, value.origin.line) for value in design.fields.values()}


def _field_at(design: Design, origin: Origin) -> str:
    return next((key for key, value in design.fields.items() if spot(value.origin) == spot(origin)), "")
