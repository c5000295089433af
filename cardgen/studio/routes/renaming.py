"""Renaming, deleting a column, and find and replace.

The page is shown each place that would be reworded first, and sends back those that it has chosen.
"""

from collections.abc import Iterable, Sequence

from cardgen.base.diagnostics import Problem, plural
from cardgen.commands.rewording import prove_drawn
from cardgen.load.edits import columns, finding, renaming
from cardgen.load.edits.editor import Editor, field_named
from cardgen.load.edits.occurrences import Occurrence
from cardgen.load.edits.renaming import RenameKind, RenamePlan
from cardgen.studio.advice import in_studio_words
from cardgen.studio.live_game import LiveGame
from cardgen.studio.messages import Message
from cardgen.studio.routes.table import deck_named


class OccurrenceView(Message):
    id: str
    label: str
    before: str
    found: str
    after: str
    new: str
    why_not: str


class RenameView(Message):
    uses: list[OccurrenceView]
    mentions: list[OccurrenceView]
    in_code: list[OccurrenceView]


class SearchWords(Message):
    words: str
    replacement: str
    match_case: bool
    whole_words: bool


def _views(occurrences: Iterable[Occurrence]) -> list[OccurrenceView]:
    return [_view(each) for each in occurrences]


def _view(place: Occurrence) -> OccurrenceView:
    label, before, after = place.label, place.before, place.after
    if place.file.casefold().endswith(".svg"):
        label = f"The layout {label}"
        before, after = _words_between_tags(before, after)
    elif place.passage.is_file or place.file.endswith(".py"):
        label = f"{label}, line {place.line}"
    return OccurrenceView(place.id, label, before, place.found, after, place.new, in_studio_words(place.why_not))


def _words_between_tags(before: str, after: str) -> tuple[str, str]:
    """A designer knows a layout by its words, and would learn nothing from the markup round them."""
    before, after = before.rpartition(">")[2], after.partition("<")[0]
    is_markup = any(sign in before + after for sign in ("<", ">", "=", "{{", "}}", "{%", "%}"))
    return ("", "") if is_markup else (before, after)


def _chosen(occurrences: Sequence[Occurrence], ids: list[str]) -> list[Occurrence]:
    wanted = set(ids)
    if not wanted.issubset(each.id for each in occurrences):
        raise Problem("changed-on-disk", "the game's files have changed since these places were listed", "look again")
    return [each for each in occurrences if each.id in wanted]


def _plan(game: LiveGame, editor: Editor, kind: RenameKind, old: str, new: str, card: str) -> RenamePlan:
    key = game.edits.designs(editor, [card])[0].key if card else None
    return renaming.plan_rename(editor, kind, old, new, key)


def plan_rename(game: LiveGame, kind: RenameKind, old: str, new: str, card: str) -> RenameView:
    plan = _plan(game, Editor(game.path), kind, old, new, card)
    return RenameView(_views(plan.uses), _views(plan.mentions), _views(plan.in_code))


def rename(game: LiveGame, kind: RenameKind, old: str, new: str, card: str, mentions: list[str]) -> list[str]:
    """Returns what the designer should know of it."""
    with game.edits.step() as editor:
        names = game.session.identities.follow(editor.game)
        plan = _plan(game, editor, kind, old, new, card)
        renaming.rename(editor, plan, _chosen(plan.mentions, mentions))
        found = prove_drawn(editor, None if mentions else plan)
        editor.changes.name = f"renaming {old}"
    game.session.identities.carry_over(names, editor.game)
    return [f"{each.message}; {each.hint}" for each in found if each.severity == "note"]


def remove_column(game: LiveGame, deck: str, label: str) -> list[OccurrenceView]:
    """Returns where the game's code names it, which the designer must see to."""
    with game.edits.step() as editor:
        names = game.session.identities.follow(editor.game)
        component = deck_named(editor.game, deck)
        field = field_named(component, label)
        columns.remove_column(editor, component, label)
        prove_drawn(editor)
        editor.changes.name = f"deleting the column {label}"
    game.session.identities.carry_over(names, editor.game)
    return _views(renaming.named_in_code(editor, RenamePlan("field", field, field)))


def _found(editor: Editor, search: SearchWords) -> list[Occurrence]:
    return finding.find(editor, finding.Search(search.words, search.replacement, search.match_case, search.whole_words))


def find(game: LiveGame, search: SearchWords) -> list[OccurrenceView]:
    return _views(_found(Editor(game.path), search))


def replace(game: LiveGame, search: SearchWords, chosen: list[str]) -> None:
    with game.edits.step() as editor:
        names = game.session.identities.follow(editor.game)
        finding.replace(editor, _chosen(_found(editor, search), chosen))
        prove_drawn(editor)
        editor.changes.name = f"replacing {search.words} in {plural(len(chosen), 'place')}"
    game.session.identities.carry_over(names, editor.game)
