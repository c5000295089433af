"""Changes the fields of cards, each where it is typed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cardgen.base.diagnostics import Problem
from cardgen.base.reading import tidied
from cardgen.game.headers import SPELLINGS, header_key
from cardgen.game.model import Component, Design, Key
from cardgen.game.plain import plain
from cardgen.game.values import FoundPicture
from cardgen.load.edits.open_game import OpenGame, Rewrite
from cardgen.load.edits.places import header_for
from cardgen.load.edits.splices import refusal, spot
from cardgen.load.edits.translations import field_beside, is_translated, tried_edition, words_in, write_translations

_Wanted = dict[Design, dict[str, str]]
"""The text that each field of each design is to have."""


@dataclass(frozen=True)
class FieldChange:
    key: Key
    field: str
    text: str
    is_shared: bool = False
    """Whether an inherited value is changed where it comes from, and not for this card alone."""
    was: str | None = None
    """What whoever made the change saw there."""


def field_named(deck: Component, typed: str) -> str:
    """The field that is meant by a header, or by any of a field's spellings."""
    key = header_key(typed)
    if key in deck.labels:
        return key
    for field, label in (*deck.source.headers, *deck.labels.items()):
        if header_key(label) == key:
            return field
    return next((field for field, names in SPELLINGS.items() if key in names), key)


def tidy(text: str) -> str:
    return tidied(text.encode(errors="replace").decode()).strip()


def _changed_meanwhile(design: Design, field: str) -> Problem:
    message = f'the {field} of "{design.name}" has been changed in its file meanwhile'
    return Problem("changed-on-disk", message, origin=design.origin_of(field))


def write_fields(opened: OpenGame, rewrite: Rewrite, changes: Sequence[FieldChange]) -> _Wanted:
    wanted: _Wanted = {}
    given: _Wanted = {}
    """By the names that they are to be typed under."""
    for change, (deck, design) in zip(changes, opened.find([each.key for each in changes]), strict=True):
        field, text = field_named(deck, change.field), tidy(change.text)
        if field in ("", "each", "match"):
            raise refusal(f'"{change.field}" can\'t be the name of a field')
        now = plain(design.fields.get(field, ""))
        if now == text:
            continue
        if change.was not in (None, now):
            raise _changed_meanwhile(design, field)
        wanted.setdefault(design, {})[field] = text
        if not _replaced(rewrite, deck, design, replace(change, field=field, text=text)):
            label = header_for(deck, design, field) or deck.labels.get(field) or change.field.strip()
            given.setdefault(design, {})[label] = text
    for design, fields in given.items():
        rewrite.writer(design.origin).give(design.origin, fields)
    return wanted


def _replaced(rewrite: Rewrite, deck: Component, design: Design, change: FieldChange) -> bool:
    """If not, the design is to be given a value of its own."""
    field, place = change.field, rewrite.places.of(deck, design, change.field)
    is_here = place.source == "own" or change.is_shared
    if place.why_not and is_here:
        message = f'the {field} of "{design.name}" can\'t be written: {place.why_not}'
        raise refusal(message, "", place.origin or design.origin)
    # A card that is only a name becomes a block, which its other changes then go in too.
    if place.origin and is_here and spot(place.origin) != spot(design.origin):
        rewrite.writer(place.origin).replace(place.origin, change.text)
        return True
    if not place.can_differ:
        message = f'{place.users} cards share this {field}, and "{design.name}" has no block of its own'
        raise refusal(message, "change it for all of them", place.origin)
    if not change.text and field in deck.defaults:
        raise refusal(f"a card with a blank {field} takes its deck's default", "change the default", place.origin)
    return False


def prove_fields(
    before: list[Design], after: list[Design], wanted: _Wanted, rewrite: Rewrite, also_edited: set[object]
) -> list[str]:
    """That each field reads as it should. Returns the other cards that have changed because they share a value."""
    if [(d.key.kind, d.key.component) for d in before] != [(d.key.kind, d.key.component) for d in after]:
        raise refusal("this would move, add or drop a card", "change it in the file", next(iter(wanted)).origin)
    pairs = [(old, new) for old, new in zip(before, after, strict=True) if old in wanted or old.fields != new.fields]
    edited = also_edited | {spot(old.origin_of(field)) for old in wanted for field in wanted[old]}
    written = {spot(new.origin_of(field)) for old, new in pairs for field in wanted.get(old, ())}
    followers = []
    for old, new in pairs:
        asked = wanted.get(old, {})
        for field in dict.fromkeys([*old.fields, *new.fields, *asked]):
            was, now = plain(old.fields.get(field, "")), plain(new.fields.get(field, ""))
            if field in asked:
                is_right = now in (asked[field], rewrite.shown_at(new.origin_of(field)))
                is_right = is_right or (asked[field] == "" and new.inherits(field))
            elif now == was or FoundPicture in (type(old.fields.get(field)), type(new.fields.get(field))):
                continue
            else:
                follows = spot(new.origin_of(field)) in written or spot(old.origin_of(field)) in edited
                is_right = follows or not isinstance(now, str)
                followers.append(new.name)
            if not is_right:
                message = f'the {field} of "{old.name}" would not read back as it should, so nothing was changed'
                raise refusal(message, "change it in the file", old.origin_of(field))
    return followers


def translate_fields(opened: OpenGame, changes: Sequence[FieldChange], language: str) -> list[FieldChange]:
    """Write those that belong in the PO file. Returns the rest, with each translation at its own field."""
    game = opened.game
    edition = tried_edition(game, language, opened.changes)
    rest, catalogued = [], []
    for change, (deck, design) in zip(changes, opened.find([each.key for each in changes]), strict=True):
        field, text = field_named(deck, change.field), tidy(change.text)
        now = words_in(edition, design, field)
        if not is_translated(game, design, field, text):
            rest.append(change)
        elif now == text:
            continue
        elif change.was not in (None, now):
            raise _changed_meanwhile(design, field)
        elif not design.text(field):
            raise refusal(f'"{design.name}" has no {field} to translate', f"write it in {game.language} first")
        elif beside := field_beside(deck, design, field, edition):
            rest.append(replace(change, field=beside, was=None))
        else:
            catalogued.append((design, field, text))
    if catalogued:
        write_translations(game, language, catalogued, opened.changes)
    return rest
