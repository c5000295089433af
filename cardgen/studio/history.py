"""What the studio has saved, step by step, and the way back and forth."""

import itertools
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardgen.base.change_set import ChangeSet
from cardgen.base.diagnostics import Problem
from cardgen.base.transaction import locked
from cardgen.load.edits.editor import Editor, cards_of

_MOST_STEPS = 100
_NUMBERS = itertools.count(1)


@dataclass(frozen=True)
class UndoStep:
    changes: ChangeSet
    gained: Counter[object] | None = None
    """For a step that adds or removes cards: those that it added, and with a minus those that it removed."""
    opposite: Callable[[Editor], None] | None = None
    """Does the reverse afresh, for a file whose changes can't be merged, such as a workbook."""
    number: int = field(default_factory=lambda: next(_NUMBERS))
    """It keeps this through being undone and redone."""


class History:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.done: list[UndoStep] = []
        self.undone: list[UndoStep] = []
        self.written: list[Path] = []
        """The files that its last save or reversal wrote."""

    @property
    def last_step(self) -> int:
        return self.done[-1].number if self.done else 0

    def save(self, step: UndoStep) -> None:
        step.changes.save()
        self.written = step.changes.changed
        if step.changes.changed:
            self.done = [*self.done, step][-_MOST_STEPS:]
            self.undone = []

    @staticmethod
    def next_name(steps: list[UndoStep]) -> str:
        return steps[-1].changes.name if steps else ""

    def undo(self) -> str:
        """Returns the step's name, as `redo` does."""
        return self._reverse(self.done, self.undone)

    def redo(self) -> str:
        return self._reverse(self.undone, self.done)

    def _reverse(self, source: list[UndoStep], target: list[UndoStep]) -> str:
        if not source:
            return ""
        step = source[-1]
        with locked(step.changes.folder):
            changes = self._reversal(step)
            changes.name = step.changes.name
            changes.save()
        self.written = changes.changed
        source.pop()
        lost = None if step.gained is None else Counter({card: -count for card, count in step.gained.items()})
        target.append(replace(step, changes=changes, gained=lost, opposite=None))
        return changes.name

    def _reversal(self, step: UndoStep) -> ChangeSet:
        """It keeps whatever another program has changed since."""
        if step.changes.is_as_saved():
            return step.changes.reversed()
        editor = Editor(self._path)
        with suppress(Problem):
            changes = step.changes.reversed()
            gained = cards_of(editor.game)
            gained.subtract(cards_of(editor.tried(changes)))
            if step.gained is None or gained == step.gained:
                return changes
        if step.opposite is None:
            message = "the same part of the file has been changed by another program since"
            raise Problem("changed-on-disk", message, "change it back by hand")
        step.opposite(editor)
        return editor.changes
