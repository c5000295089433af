"""What the studio shows of one game, kept up with its files, and kept whole through a broken save.

It catches up in three steps: `read`, `draw` and `check_all`. Each tells the page what it has found.
"""

import itertools
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from msgspec.structs import replace as changed

from cardgen.base.assets import BUNDLED, shown
from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Diagnostic, Origin, Problem, Report
from cardgen.base.units import PAPERS, paper_name, parse_paper
from cardgen.build import Draft, edition_of
from cardgen.game.expansions import product_names
from cardgen.game.model import Game, Key
from cardgen.load.game import load_game
from cardgen.options import Options
from cardgen.studio.gallery import Gallery
from cardgen.studio.guards import private_file
from cardgen.studio.history import History
from cardgen.studio.identities import Identities, no_such_card
from cardgen.studio.overview import GameView, about_game
from cardgen.studio.pictures import Pictures
from cardgen.studio.preferences import read_preferences
from cardgen.studio.problems import Found, ProblemList, findings_of
from cardgen.studio.tasks import forms_for


class Session:
    def __init__(
        self, path: Path, options: Options, is_trial: bool = False, on_change: Callable[[], object] = lambda: None
    ) -> None:
        self.path, self.options = path, options
        self.folder = path.resolve().parent
        self.cache = Cache()
        self.pictures = Pictures()
        self.history = History(path)
        self.identities = Identities(private_file(path, "cards"))
        is_bundled = BUNDLED.name == "bundled" and self.folder.is_relative_to(BUNDLED)
        # A page that outlasts a restart must still see the version go up.
        first = time.time_ns() // 1_000_000
        self.view = GameView(first, self.folder.name, is_trial, is_bundled, revision=first)
        self.printer = dict(read_preferences().printer)
        """As typed, by option."""
        if "paper" in self.printer and not options.usual_paper:
            with suppress(Problem):
                self.options = replace(options, usual_paper=parse_paper(self.printer["paper"]))
        self.game: Game | None = None
        """The last that could be read, in the language on show."""
        self.names: dict[Key, str] = {}
        """The identity of each of `game`'s designs."""
        self.gallery = Gallery(self.pictures)
        self._original: Game | None = None
        self._reading_faults: list[Diagnostic] = []
        self._changes_noted, self._changes_read = 1, 0
        self._quick_faults: set[tuple[Origin, str]] = set()
        self._slow_findings: list[Found] = []
        """What only `check_all` finds. It stands until that has run again."""
        self._publishing = threading.Lock()
        self._on_change = on_change

    def key_of(self, identity: str) -> Key:
        for key, name in self.names.items():
            if name == identity:
                return key
        raise no_such_card()

    def publish(self, **changes: object) -> None:
        with self._publishing:
            if self._changes_noted != self._changes_read:
                changes["is_checking"] = True
            self.view = changed(self.view, version=self.view.version + 1, **changes)
        self._on_change()

    def note_change(self) -> None:
        """From any thread: a file has changed."""
        self._changes_noted += 1
        if not self.view.is_checking:
            self.publish()

    def give_up(self, problem: Problem) -> None:
        found = Found([problem.at(Origin(str(self.path)))])
        self.publish(findings=findings_of([found], self.folder, {}), is_checking=False)

    def glance(self, original: Game | None) -> None:
        """After an edit made here, with the game that it proved, if it did."""
        self._changes_noted += 1
        self.publish(**self._steps(), **(self._listing(original) if original else self._read()))

    def read(self) -> None:
        if self._changes_noted != self._changes_read:
            self.publish(**self._read())

    def _read(self) -> dict[str, object]:
        changes_noted = self._changes_noted
        report = Report()
        self._original = load_game(self.path, report)
        self._reading_faults = list(report)
        self._changes_read = changes_noted
        if self._original is None:
            findings = findings_of([Found(report)], self.folder, {})
            about = {"items": self.gallery.all_stale(), "findings": findings, "is_checking": False}
            return about | {"revision": self.view.revision + 1}
        return self._listing(self._original, has_errors=bool(report.count("error")))

    def _listing(self, original: Game, has_errors: bool = False) -> dict[str, object]:
        if self.options.language not in original.languages:
            self.options = replace(self.options, language="")
        if self.options.expansion not in product_names(original):
            self.options = replace(self.options, expansion="")
        names = self.identities.follow(original)
        game, _ = edition_of(self.path, original, self.options, Report())
        self.gallery.list_cards(game, names, has_errors)
        self.game, self.names = game, names
        return {
            **about_game(game),
            "decks": self.gallery.decks,
            "items": self.gallery.cards,
            "tasks": forms_for(game),
            "printer": self._printer(game),
            "revision": self.view.revision + 1,
            "is_checking": True,
        }

    def _steps(self) -> dict[str, object]:
        return {
            "to_undo": History.next_name(self.history.done),
            "to_redo": History.next_name(self.history.undone),
            "last_step": self.history.last_step,
            "removed": sorted(self.identities.removed_here),
        }

    def _printer(self, game: Game) -> dict[str, str]:
        """A game's own paper comes before the designer's usual one, until they choose another for it here."""
        printer = dict(self.printer)
        paper = self.options.paper or game.paper or self.options.usual_paper
        if paper:
            is_named = paper in PAPERS.values()
            printer["paper"] = paper_name(paper).casefold() if is_named else f"{paper.width:g}x{paper.height:g}mm"
        return printer

    def draft(self, options: Options | None = None, is_final: bool = False) -> Draft | None:
        """Of the files as they are now, with nothing made yet. None if they can't be read."""
        self.read()
        if self._original is None:
            return None
        report = Report()
        for found in self._reading_faults:
            report.add(found)
        return Draft(self.path, self._original, options or self.options, report, self.cache, is_final)

    def draw(self) -> None:
        """Every face, and the checks that need no pages."""
        draft = self.draft()
        if draft is None:
            return
        draft.check_faces()
        draft.conclude()
        self.gallery.show(draft, self.names)
        self._quick_faults = _places(draft.report)
        self.publish(items=self.gallery.cards, findings=self.findings_with_slow_ones(draft, self.names))

    def findings_with_slow_ones(
        self, draft: Draft, names: dict[Key, str], rechecked: Iterable[str] = ()
    ) -> ProblemList:
        """`rechecked` are the files whose slow findings are in the draft's report, if they still stand."""
        files = {shown(self.folder / name) for name in rechecked}
        earlier = (found for each in self._slow_findings for found in each.diagnostics)
        superseded = _places(draft.report) | _places(found for found in earlier if found.origin.file in files)
        standing = [each._replace(diagnostics=_without(each.diagnostics, superseded)) for each in self._slow_findings]
        return findings_of([Found(draft.report, draft.game, draft.renderer.found), *standing], self.folder, names)

    def check_all(self) -> None:
        """All that `cardgen check` would find, in every edition and expansion, and the print record."""
        draft = self.draft()
        if draft is None:
            return
        _check(draft)
        own = Found(draft.report, draft.game, draft.renderer.found)
        others = list(self._other_editions(draft))
        self._slow_findings = [own._replace(diagnostics=_without(draft.report, self._quick_faults)), *others]
        if not draft.report.count("error"):
            self.cache.forget_unused()
        self.publish(findings=findings_of([own, *others], self.folder, self.names), is_checking=False)

    def _other_editions(self, on_show: Draft) -> Iterable[Found]:
        original = on_show.game.original or on_show.game
        languages = (original.language, *original.languages)
        known = {place for place in _places(on_show.report) if "translation" not in place[1]}
        for language, expansion in itertools.product(languages, product_names(original)):
            if (language, expansion) == (on_show.game.language, self.options.expansion):
                continue
            draft = self.draft(replace(self.options, language=language, expansion=expansion))
            if draft:
                _check(draft)
                new = _without(draft.report, known)
                known |= {place for place in _places(new) if "translation" not in place[1]}
                other_language = language if language != on_show.game.language else ""
                yield Found(new, draft.game, draft.renderer.found, other_language)


def _check(draft: Draft) -> None:
    draft.check_pixels()
    draft.check_record()
    draft.check_pages()
    draft.check_painting()
    draft.conclude()


def _places(diagnostics: Iterable[Diagnostic]) -> set[tuple[Origin, str]]:
    return {(found.origin, found.code) for found in diagnostics}


def _without(diagnostics: Iterable[Diagnostic], places: set[tuple[Origin, str]]) -> list[Diagnostic]:
    return [found for found in diagnostics if (found.origin, found.code) not in places]
