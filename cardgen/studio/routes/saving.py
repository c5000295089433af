"""Saving what has been typed, on cards and in files, as one step; and trying that first."""

import itertools
from collections.abc import Sequence

from msgspec.structs import replace as changed

from cardgen.base.change_set import ChangeSet
from cardgen.base.diagnostics import Report, plural
from cardgen.build import open_draft
from cardgen.load.edits.editor import Editor, FieldChange
from cardgen.studio.live_game import LiveGame
from cardgen.studio.messages import Message
from cardgen.studio.problems import Found, ProblemList, findings_of
from cardgen.studio.source_files import text_file, text_of, write_text

FILE = "file"


class Typed(Message):
    key: str
    """A card's identity; or "file", with the file's name as the field."""
    field: str
    text: str
    was: str
    """What was there when the typing began."""
    language: str
    is_shared: bool


class Saved(Message):
    followers: list[str]
    """Other cards that have changed too, because they share a value."""


def read_file(game: LiveGame, name: str) -> str:
    return text_of(text_file(game.session.folder, name))


def save(game: LiveGame, changes: list[Typed]) -> Saved:
    """All are saved, or none."""
    on_cards = [typed for typed in changes if typed.key != FILE]
    in_files = [typed for typed in changes if typed.key == FILE]
    if not on_cards:
        name = f"changing {in_files[0].field}" if len(in_files) == 1 else plural(len(in_files), "change")
        with game.edits.step_in_files(name) as files:
            write_files(files, in_files)
        return Saved([])

    def change_back(editor: Editor) -> None:
        change_cards(game, editor, [changed(typed, text=typed.was, was=typed.text.strip()) for typed in on_cards])

    with game.edits.step(None if in_files else change_back) as editor:
        name = f"changing the {on_cards[0].field} of {game.edits.designs(editor, [on_cards[0].key])[0].name}"
        change_cards(game, editor, on_cards)
        write_files(editor.changes, in_files)
        editor.changes.name = name if len(changes) == 1 else plural(len(changes), "change")
    if in_files:
        game.edits.take_game()  # It was read before they were written.
    return Saved(list(dict.fromkeys(editor.followers)))


def change_cards(game: LiveGame, editor: Editor, typing: Sequence[Typed], is_trial: bool = False) -> None:
    """The game's own language comes last, since a translation belongs to the words that it was typed beside."""
    identities = game.session.identities
    names = identities.follow(editor.game)
    keys = {name: key for key, name in names.items()}
    game.edits.designs(editor, [typed.key for typed in typing])
    in_order = sorted(typing, key=lambda typed: typed.language, reverse=True)
    for language, group in itertools.groupby(in_order, key=lambda typed: typed.language):
        editor.change([FieldChange(keys[t.key], t.field, t.text, t.is_shared, t.was) for t in group], language)
    if not is_trial:
        identities.carry_over(names, editor.game)


def write_files(changes: ChangeSet, typing: Sequence[Typed]) -> None:
    for typed in typing:
        write_text(changes, text_file(changes.folder, typed.field), typed.text, typed.was)


def tried(game: LiveGame, typing: Sequence[Typed]) -> ChangeSet:
    """The files as saving would leave them."""
    changes = ChangeSet(game.session.folder)
    on_cards = [typed for typed in typing if typed.key != FILE]
    if on_cards:
        editor = Editor(game.path)
        change_cards(game, editor, on_cards, is_trial=True)
        changes = editor.changes
    write_files(changes, [typed for typed in typing if typed.key == FILE])
    return changes


def try_saving(game: LiveGame, changes: list[Typed]) -> ProblemList:
    """The problems that the game would then have."""
    session = game.session
    session.read()
    report = Report()
    with tried(game, changes).trying():
        draft = open_draft(game.path, session.options, report, session.cache)
        if draft is None:
            return findings_of([Found(report)], session.folder, {})
        draft.check_faces()
        if any(typed.key == FILE and not typed.field.endswith(".svg") for typed in changes):
            draft.check_pages()
        draft.conclude()
        # Typing on cards moves none of them, though it may rename one.
        keys = [design.key for each in draft.game.components() for design in each.designs]
        names = dict(zip(keys, session.names.values(), strict=True)) if len(keys) == len(session.names) else {}
        return session.findings_with_slow_ones(draft, session.names | names, rechecked=[t.field for t in changes])


def undo(game: LiveGame) -> str:
    """Returns what was undone."""
    return game.session.history.undo()


def redo(game: LiveGame) -> str:
    return game.session.history.redo()
