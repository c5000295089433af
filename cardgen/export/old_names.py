"""Points out prose that still has the name that a card was printed with, after it has been renamed or removed."""

from collections.abc import Sequence

from cardgen.base.diagnostics import Diagnostic, Origin, Report
from cardgen.build import Draft
from cardgen.game.edition import has_words
from cardgen.game.model import BOX
from cardgen.record.changes import Change

_MOST_NAMES = 100
"""Past this it is another game, and each name takes a search of all its words."""


def old_names(draft: Draft, changes: Sequence[Change]) -> list[Diagnostic]:
    fates = _fates(draft, changes)
    if not fates:
        return []
    from cardgen.load.edits.open_game import OpenGame
    from cardgen.load.edits.renaming import mentions_of

    notes = Report()
    for name, found in mentions_of(OpenGame(draft.path), list(fates)[:_MOST_NAMES]):
        origin = Origin(found.file, found.line) if found.passage.is_file else found.passage.origin
        message = f'this still says "{found.found}", which {fates[name]}'
        notes.note("old-name", origin, message, "reword it before you print")
    return list(notes)


def _fates(draft: Draft, changes: Sequence[Change]) -> dict[str, str]:
    """What has become of each name that nothing has any more."""
    game = draft.game.whole or draft.game.original or draft.game
    designs = [design for component in game.components() for design in component.printed]
    in_use = {design.text(field).casefold() for design in designs for field in ("name", "type")}
    in_use |= {str(word).casefold() for word in (game.name, *game.vocabulary.forms)}
    fates = {}
    for change in changes:
        name = change.old.fields.get("name", "") if change.old and change.old.kind != BOX.name else ""
        if has_words(name) and name.casefold() not in in_use:
            fates[name] = f'is now called "{change.new.name}"' if change.new else "is no longer in the game"
    return fates
