"""The one way in which the studio writes in a game's folder: a named step, which Undo can take back."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from cardgen.base.change_set import ChangeSet
from cardgen.base.transaction import locked
from cardgen.game.model import Design, Game
from cardgen.load.edits.editor import Editor, cards_of, editing
from cardgen.load.edits.places import check_is_not_bundled
from cardgen.studio.history import UndoStep
from cardgen.studio.identities import no_such_card
from cardgen.studio.session import Session


class Edits:
    def __init__(self, session: Session) -> None:
        self.history = session.history
        self._session = session
        self._proved: Game | None = None

    def take_game(self) -> Game | None:
        """The game as the last step left it, if that step has read it."""
        game, self._proved = self._proved, None
        return game

    def designs(self, editor: Editor, identities: Sequence[str]) -> list[Design]:
        """The page names cards by their identities."""
        names = self._session.identities.follow(editor.game)
        designs = {names[design.key]: design for each in editor.game.components() for design in each.designs}
        if not designs.keys() >= set(identities):
            raise no_such_card()
        return [designs[identity] for identity in identities]

    @contextmanager
    def step(self, opposite: Callable[[Editor], None] | None = None, moves_cards: bool = False) -> Iterator[Editor]:
        """The caller names the editor's changes. A step that `moves_cards` adds or removes some."""
        with editing(self._session.path) as editor:
            before = cards_of(editor.game) if moves_cards else None
            yield editor
            gained = None
            if before is not None:
                gained = cards_of(editor.game)
                gained.subtract(before)
            self.history.save(UndoStep(editor.changes, gained, opposite))
        self._proved = editor.game

    @contextmanager
    def step_in_files(self, name: str) -> Iterator[ChangeSet]:
        """For a change that needs no game to be read, and so can mend one that can't be."""
        check_is_not_bundled(self._session.path)
        changes = ChangeSet(self._session.folder, name)
        with locked(changes.folder):
            yield changes
            self.history.save(UndoStep(changes))
