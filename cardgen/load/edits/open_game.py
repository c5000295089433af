"""A game that is being changed in memory. Each step is proved by loading the result, before any file is replaced."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from cardgen.base.change_set import ChangeSet
from cardgen.base.diagnostics import Diagnostic, Origin, Problem, Report
from cardgen.game.headers import header_key
from cardgen.game.model import Component, Design, Game, Key
from cardgen.game.values import Entries
from cardgen.load.designs import SourceRows
from cardgen.load.edits.places import Places
from cardgen.load.edits.splices import Writer, refusal
from cardgen.load.edits.workbook import IN_THE_PROGRAM, WorkbookWriter, address_of
from cardgen.load.game import read_game
from cardgen.load.sources import Sources


@dataclass(frozen=True, eq=False)
class Version:
    """The game as some changes would leave it."""

    changes: ChangeSet
    loaded: Game | None
    settings: Entries | None
    sources: list[SourceRows]
    errors: list[Diagnostic]

    @property
    def game(self) -> Game:
        if self.loaded is None:
            raise as_problem(self.errors[0])
        return self.loaded


def as_problem(found: Diagnostic) -> Problem:
    return Problem(found.code, found.message, found.hint, found.origin)


def designs_of(game: Game) -> list[Design]:
    return [design for component in game.components() for design in component.designs]


class Rewrite:
    """One step's changes to the files that hold values."""

    def __init__(self, version: Version) -> None:
        headers = [
            (source.renamed.get(header_key(header), header_key(header)), header)
            for source in version.sources
            for header in source.headers
        ]
        self.places = Places(version.game, headers)
        self.changes = version.changes.copy()
        self._writers: dict[str, Writer] = {}

    def writer(self, origin: Origin) -> Writer:
        return self._writers.setdefault(origin.file, self.places.writer(origin.file))

    def shown_at(self, origin: Origin) -> str | None:
        """What was written there will be read so, if a cell's number format adds to it."""
        writer = self._writers.get(origin.file)
        return writer.shown.get(address_of(origin.cell)) if isinstance(writer, WorkbookWriter) and origin.cell else None

    def finish(self) -> None:
        for file, writer in self._writers.items():
            self.changes.write(Path(file), writer.result())


class OpenGame:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.version = self._load(ChangeSet(path.resolve().parent))
        self.followers: list[str] = []
        """Other cards that have changed too, because they share a value or a table's row."""

    @property
    def game(self) -> Game:
        return self.version.game

    @property
    def changes(self) -> ChangeSet:
        return self.version.changes

    def _load(self, changes: ChangeSet) -> Version:
        sources = Sources(changes.folder, Report())
        with changes.trying():
            game = read_game(self.path, sources)
        errors = [found for found in sources.report if found.severity == "error"]
        return Version(changes, game, sources.settings, sources.read, errors)

    def find(self, keys: list[Key]) -> list[tuple[Component, Design]]:
        known = {design.key: (deck, design) for deck in self.game.components() for design in deck.designs}
        for key in keys:
            if key not in known:
                raise Problem("changed-on-disk", f'"{key.handle}" is no longer in the game\'s files')
        return [known[key] for key in keys]

    @contextmanager
    def rewriting(self) -> Iterator[Rewrite]:
        """Afterwards its `changes` are ready to be tried."""
        rewrite = Rewrite(self.version)
        with rewrite.changes.trying():
            yield rewrite
            rewrite.finish()

    def attempt(self, changes: ChangeSet) -> Version:
        """It may have no error that the game did not have before."""
        version = self._load(changes)
        if self.version.loaded is None:
            # Mending the slip that stopped the reading brings those after it to light.
            return version
        if version.loaded is None and not version.errors:
            raise refusal("the game could no longer be read")
        new_codes = Counter(found.code for found in version.errors)
        new_codes -= Counter(found.code for found in self.version.errors)
        known = {found.message for found in self.version.errors}
        new = sorted((e for e in version.errors if e.code in new_codes), key=lambda found: found.message in known)
        if new and new[0].code == "bad-cell" and "worked out" in new[0].message:
            raise refusal("this formula would have to be worked out again", IN_THE_PROGRAM, new[0].origin)
        if new:
            raise as_problem(new[0])
        return version

    def tried(self, changes: ChangeSet) -> Game:
        return self.attempt(changes).game

    def save(self) -> list[Path]:
        self.changes.save()
        return self.changes.changed
