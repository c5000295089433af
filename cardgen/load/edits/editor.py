"""Changes a game's cards in memory, and then saves them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from cardgen.base.collecting import without_collecting
from cardgen.base.diagnostics import Problem, did_you_mean, one_of
from cardgen.base.transaction import locked
from cardgen.game.model import Component, Design, Key
from cardgen.game.plain import plain
from cardgen.game.values import Value
from cardgen.load.edits.carrying import carried_by_names
from cardgen.load.edits.fields import FieldChange as FieldChange
from cardgen.load.edits.fields import field_named as field_named
from cardgen.load.edits.fields import prove_fields, translate_fields, write_fields
from cardgen.load.edits.occurrences import move_files, with_reasons, write_occurrences
from cardgen.load.edits.open_game import OpenGame, Rewrite, designs_of
from cardgen.load.edits.passages import passages_of
from cardgen.load.edits.places import check_is_not_bundled
from cardgen.load.edits.rows import add_card, remove_card
from cardgen.load.edits.rows import cards_of as cards_of
from cardgen.load.edits.splices import refusal, spot
from cardgen.load.edits.wording import Wording


@contextmanager
def editing(path: Path) -> Iterator["Editor"]:
    """No other cardgen changes the game between its being read and its being saved."""
    check_is_not_bundled(path)
    with locked(path.resolve().parent):
        yield Editor(path)


class Editor(OpenGame):
    def deck(self, name: str) -> Component:
        decks = list(self.game.components())
        exact = [each for each in decks if each.key == name]
        alike = [each for each in decks if name.casefold() in (each.key.casefold(), each.name.casefold())]
        if not alike:
            raise Problem("unknown-deck", f'there is no deck "{name}"', one_of(name, (deck.key for deck in decks)))
        return (exact or alike)[0]

    def card(self, deck: Component, name: str) -> Key:
        by_handle = [design for design in deck.designs if design.key.handle == name.casefold()]
        found = by_handle or [design for design in deck.designs if design.answers_to(name)]
        if not found:
            hint = did_you_mean(name, (design.name for design in deck.designs))
            raise Problem("unknown-card", f'{deck.title} has no card "{name}"', hint)
        if len(found) > 1:
            hint = "give each an `id`, and name that"
            raise Problem("unknown-card", f'{deck.title} has several cards called "{name}"', hint)
        return found[0].key

    def change(self, changes: Sequence[FieldChange], language: str = "") -> dict[Key, Key]:
        """Returns the key that each of the cards then has. In another language, words go to its translation."""
        if language not in ("", self.game.language):
            changes = translate_fields(self, changes, language)
        with without_collecting():
            return self._change(changes)

    def _change(self, changes: Sequence[FieldChange]) -> dict[Key, Key]:
        with self.rewriting() as rewrite:
            wanted = write_fields(self, rewrite, changes)
            carried = self._carry_names(rewrite, wanted)
        if not wanted:
            return {}
        version = self.attempt(rewrite.changes)
        before, after = designs_of(self.game), designs_of(version.game)
        self.followers += prove_fields(before, after, wanted, rewrite, carried)
        self.version = version
        return {old.key: new.key for old, new in zip(before, after, strict=True) if old in wanted}

    def _carry_names(self, rewrite: Rewrite, wanted: Mapping[Design, Mapping[str, str]]) -> set[object]:
        """Lists, boxes, texts and templates follow a card to its new name. Returns where that has changed values."""
        renamed = {d: fields["name"] for d, fields in wanted.items() if fields.get("name") and d.text("name")}
        if not renamed:
            return set()
        passages = passages_of(self.version)
        carried = carried_by_names(Wording(self.game, passages), renamed)
        typed_over = {spot(design.origin_of(field)) for design, fields in wanted.items() for field in fields}
        uses = [each for each in carried.uses if spot(each.passage.origin) not in typed_over]
        new_names = {spot(design.origin_of("name")): name for design, name in renamed.items()}
        reworded = {each: new_names[spot(each.origin)] for each in passages if spot(each.origin) in new_names}
        write_occurrences(rewrite, passages, with_reasons(uses, rewrite.places), True, reworded)
        move_files(rewrite, carried.moves)
        return {spot(each.passage.origin) for each in uses}

    def add(self, key: Key, is_copy: bool) -> Key:
        """A card after that one: a copy of it, or one with only a name."""
        return add_card(self, key, is_copy)

    def remove(self, key: Key) -> None:
        remove_card(self, key)

    def put_back(self, design: Design) -> None:
        """A card that was removed, as near to its old place as can be."""
        others = [d for d in designs_of(self.game) if (d.key.kind, d.key.component) == design.key[:2]]
        if not others:
            raise refusal(f'the deck of "{design.name}" is no longer there')
        own = {field: value for field, value in design.fields.items() if not design.inherits(field)}
        if design.rows or not all(isinstance(value, Value) for value in own.values()):
            raise refusal(f"\"{design.name}\" has a list, a block or a table's row, which can't be written again")
        if design.listed_at:
            own["count"] = design.fields.get("count", Value("1", design.origin))
        above = [each for each in others if each.origin < design.origin]
        key = self.add(above[-1].key if above else others[0].key, is_copy=False)
        self.change([FieldChange(key, field, plain(value)) for field, value in ({"name": ""} | own).items()])
