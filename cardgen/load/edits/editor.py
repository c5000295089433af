"""Changes a game's cards in memory. Each step is proved by loading the result, before any file is replaced."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from cardgen.base.change_set import ChangeSet
from cardgen.base.diagnostics import Origin, Problem, Report, did_you_mean, one_of
from cardgen.base.reading import tidied
from cardgen.base.transaction import locked
from cardgen.game.headers import SPELLINGS, header_key
from cardgen.game.model import Component, Design, Game, Key
from cardgen.game.plain import plain
from cardgen.game.values import Value
from cardgen.load.edits.places import Places, check_is_not_bundled, spot
from cardgen.load.edits.splices import Writer, refusal
from cardgen.load.edits.translations import field_beside, is_translated, tried_edition, words_in, write_translations
from cardgen.load.game import load_game


@dataclass(frozen=True)
class Change:
    key: Key
    field: str
    text: str
    is_shared: bool = False
    """Whether an inherited value is changed where it comes from, and not for this card alone."""
    was: str | None = None
    """What whoever made the change saw there."""


def field_named(deck: Component, typed: str) -> str:
    known = {header_key(label): key for key, label in (*deck.labels.items(), *deck.headers)} | {
        key: key for key in deck.labels
    }
    spelt = {name: key for key, names in SPELLINGS.items() for name in names}
    return (spelt | known).get(header_key(typed), header_key(typed))


def _tidy(text: str) -> str:
    return tidied(text.encode(errors="replace").decode()).strip()


def _changed_meanwhile(design: Design, field: str) -> Problem:
    message = f'the {field} of "{design.name}" has been changed in its file meanwhile'
    return Problem("changed-on-disk", message, origin=design.origin_of(field))


def _designs(game: Game) -> list[Design]:
    return [design for component in game.components() for design in component.designs]


def _content(design: Design) -> object:
    return design.key.kind, design.key.component, repr(plain(design.fields))


def cards_of(game: Game) -> Counter[object]:
    """Each card by its deck and fields, whatever its place."""
    return Counter(map(_content, _designs(game)))


@contextmanager
def editing(path: Path) -> Iterator["Editor"]:
    """No other cardgen changes the game between its being read and its being saved."""
    check_is_not_bundled(path)
    with locked(path.resolve().parent):
        yield Editor(path)


class Editor:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.changes = ChangeSet(path.resolve().parent)
        self.game, self._faults = self._load(self.changes)
        self.followers: list[str] = []
        """Other cards that have changed too, because they share a value."""

    def _load(self, changes: ChangeSet) -> tuple[Game, Counter[str]]:
        report = Report()
        with changes.trying():
            game = load_game(self.path, report)
        self._errors = [found for found in report if found.severity == "error"]
        if game is None:
            raise Problem(self._errors[0].code, self._errors[0].message, self._errors[0].hint, self._errors[0].origin)
        return game, Counter(found.code for found in self._errors)

    def deck(self, name: str) -> Component:
        decks = list(self.game.components())
        fitting = [each for each in decks if each.key == name] or [
            each for each in decks if name.casefold() in (each.key.casefold(), each.name.casefold())
        ]
        if not fitting:
            raise Problem("unknown-deck", f'there is no deck "{name}"', one_of(name, (deck.key for deck in decks)))
        return fitting[0]

    def card(self, deck: Component, name: str) -> Key:
        found = [d for d in deck.designs if d.key.handle == name.casefold()] or [
            d for d in deck.designs if d.answers_to(name)
        ]
        if not found:
            raise Problem(
                "unknown-card", f'{deck.title} has no card "{name}"', did_you_mean(name, (d.name for d in deck.designs))
            )
        if len(found) > 1:
            raise Problem(
                "unknown-card", f'{deck.title} has several cards called "{name}"', "give each an `id`, and name that"
            )
        return found[0].key

    def _find(self, keys: Iterable[Key]) -> Iterator[tuple[Component, Design]]:
        known = {design.key: (deck, design) for deck in self.game.components() for design in deck.designs}
        for key in keys:
            if key not in known:
                raise Problem("changed-on-disk", f'"{key.handle}" is no longer in the game\'s files')
            yield known[key]

    def _step(self, write: Callable[[Places, Callable[[Origin], Writer]], None]) -> Game:
        places, used = Places(self.game), dict[str, Writer]()
        with self.changes.trying():
            write(places, lambda origin: used.setdefault(origin.file, places.writer(origin.file)))
        self._tried = self.changes.copy()
        for file, writer in used.items():
            self._tried.write(Path(file), writer.result())
        return self.tried(self._tried)

    def tried(self, changes: ChangeSet) -> Game:
        """The game as they would leave it. It may have no error that it did not have before."""
        game, faults = self._load(changes)
        for found in reversed(self._errors):
            if found.code in faults - self._faults:
                raise Problem(found.code, found.message, found.hint, found.origin)
        return game

    def _keep(self, game: Game) -> None:
        self.game, self.changes = game, self._tried

    def change(self, changes: Sequence[Change], language: str = "") -> dict[Key, Key]:
        """Returns the key that each of the cards then has. In another language, words go to its translation."""
        if language not in ("", self.game.language):
            changes = self._translate(changes, language)
        wanted: dict[Design, dict[str, str]] = {}

        def write(places: Places, writer: Callable[[Origin], Writer]) -> None:
            own: dict[Design, dict[str, str]] = {}
            for change, (deck, design) in zip(changes, self._find(each.key for each in changes), strict=True):
                field, text = field_named(deck, change.field), _tidy(change.text)
                now, place = plain(design.fields.get(field, "")), places.of(deck, design, field)
                if not field or field in ("each", "match"):
                    raise refusal(f'"{change.field}" can\'t be the name of a field')
                if now == text:
                    continue
                if change.was not in (None, now):
                    raise _changed_meanwhile(design, field)
                is_here = place.origin is not None and (place.source == "own" or change.is_shared)
                if place.why_not and (is_here or place.origin is None):
                    raise refusal(
                        f'the {field} of "{design.name}" can\'t be written: {place.why_not}',
                        "",
                        place.origin or design.origin,
                    )
                wanted.setdefault(design, {})[field] = text
                if place.origin and is_here and spot(place.origin) != spot(design.origin):
                    writer(place.origin).replace(place.origin, text)
                elif not place.can_differ:
                    message = f'{place.users} cards share this {field}, and "{design.name}" has no block of its own'
                    raise refusal(message, "change it for all of them", place.origin)
                elif not text and field in deck.defaults:
                    raise refusal(
                        f"a card with a blank {field} takes its deck's default", "change the default", place.origin
                    )
                else:
                    headers = (
                        h for key, h in deck.headers if key == field and h.origin.cell.sheet == design.origin.cell.sheet
                    )
                    own.setdefault(design, {})[next(headers, deck.labels.get(field) or change.field.strip())] = text
            for design, fields in own.items():
                writer(design.origin).give(design.origin, fields)

        game = self._step(write)
        before, after = _designs(self.game), _designs(game)
        self._prove(before, after, wanted)
        self._keep(game)
        return {old.key: new.key for old, new in zip(before, after, strict=True) if old in wanted}

    def _translate(self, changes: Sequence[Change], language: str) -> list[Change]:
        """Write those that belong in the PO file. Returns the rest, with each translation at its own field."""
        edition = tried_edition(self.game, language, self.changes)
        rest, catalogued = [], []
        for change, (deck, design) in zip(changes, self._find(each.key for each in changes), strict=True):
            field, text = field_named(deck, change.field), _tidy(change.text)
            now = words_in(edition, design, field)
            if not is_translated(self.game, design, field, text):
                rest.append(change)
            elif now == text:
                continue
            elif change.was not in (None, now):
                raise _changed_meanwhile(design, field)
            elif not design.text(field):
                raise refusal(f'"{design.name}" has no {field} to translate', f"write it in {self.game.language} first")
            elif beside := field_beside(deck, design, field, edition):
                rest.append(replace(change, field=beside, was=None))
            else:
                catalogued.append((design, field, text))
        if catalogued:
            write_translations(self.game, language, catalogued, self.changes)
        return rest

    def _prove(self, before: list[Design], after: list[Design], wanted: dict[Design, dict[str, str]]) -> None:
        if [design.key[:2] for design in before] != [design.key[:2] for design in after]:
            raise refusal("this would move, add or drop a card", "change it in the file", next(iter(wanted)).origin)
        pairs = list(zip(before, after, strict=True))
        edited = {spot(old.origin_of(field)) for old in wanted for field in wanted[old]}
        written = {spot(new.origin_of(field)) for old, new in pairs for field in wanted.get(old, ())}
        for old, new in pairs:
            for field in {**old.fields, **new.fields, **wanted.get(old, {})}:
                was, now, asked = (
                    plain(old.fields.get(field, "")),
                    plain(new.fields.get(field, "")),
                    wanted.get(old, {}).get(field),
                )
                follows = spot(new.origin_of(field)) in written or spot(old.origin_of(field)) in edited
                if asked is None and now != was and (follows or not isinstance(now, str)):
                    self.followers.append(new.name)
                elif now != (was if asked is None else asked) and not (asked == "" and new.inherits(field)):
                    message = f'the {field} of "{old.name}" would not read back as it should, so nothing was changed'
                    raise refusal(message, "change it in the file", old.origin_of(field))

    def add(self, key: Key, is_copy: bool) -> Key:
        """A card after that one: a copy of it, or one with only a name."""
        ((deck, model),) = self._find([key])
        taken = {design.text(field).casefold() for design in deck.designs for field in ("name", "id")}

        def unused(name: str) -> str:
            return next(
                each for n in itertools.count(1) if (each := f"{name} {n}".removesuffix(" 1")).casefold() not in taken
            )

        def write(places: Places, writer: Callable[[Origin], Writer]) -> None:
            if (
                places.is_pooled(model)
                or spot(model.origin) == spot(deck.origin)
                or (is_copy and not places.has_own_block(deck, model))
            ):
                raise refusal(
                    f'"{model.name}" comes from the pool, a table or a board\'s settings',
                    "add to that, in its file",
                    model.origin,
                )
            headers = {
                key: header for key, header in deck.headers if header.origin.cell.sheet == model.origin.cell.sheet
            }
            picked = {headers[field]: model.text(field) for field in deck.picked_by if field in headers}
            name = {headers.get("name") or deck.labels.get("name", "name"): unused(f"New {deck.kind.name}")}
            writer(model.origin).insert(model.origin, None if is_copy else name | picked)

        game = self._step(write)
        new = self._only_difference(self.game, game, model)
        self._keep(game)
        renamed = [
            Change(new.key, field, unused(f"{plain(new.text(field))} copy"))
            for field in ("name", "id")
            if is_copy and new.text(field)
        ]
        return self.change(renamed).get(new.key, new.key)

    def put_back(self, design: Design) -> None:
        """A card that was removed, as near to its old place as can be."""
        deck = next((each for each in self.game.components() if (each.kind.name, each.key) == design.key[:2]), None)
        if not (deck and deck.designs):
            raise refusal(f'the deck of "{design.name}" is no longer there')
        above = [each for each in deck.designs if each.origin < design.origin]
        key = self.add((above or deck.designs[:1])[-1].key, is_copy=False)
        own = {field: value for field, value in design.fields.items() if not design.inherits(field)}
        if not all(isinstance(value, Value) for value in own.values()):
            raise refusal(f'"{design.name}" has a list or a block, which can\'t be written again')
        self.change([Change(key, field, plain(value)) for field, value in ({"name": ""} | own).items()])

    def remove(self, key: Key) -> None:
        ((deck, design),) = self._find([key])

        def write(places: Places, writer: Callable[[Origin], Writer]) -> None:
            if places.is_pooled(design) or not places.has_own_block(deck, design):
                raise refusal(f'"{design.name}" comes from the pool or a table', "give it a count of 0", design.origin)
            writer(design.origin).remove(design.origin)

        game = self._step(write)
        self._only_difference(game, self.game, design)
        self._keep(game)

    def _only_difference(self, fewer: Game, more: Game, about: Design) -> Design:
        added = cards_of(more) - cards_of(fewer)
        if added.total() != 1 or cards_of(fewer) - cards_of(more):
            raise refusal("this would change other cards too", "make the change in the file", about.origin)
        return [design for design in _designs(more) if _content(design) in added][-1]

    def save(self) -> list[Path]:
        self.changes.save()
        return self.changes.changed
