"""Deletes a column: a field of all the cards of one deck, in whichever files they are typed."""

from collections.abc import Iterator
from pathlib import Path

from cardgen.base.assets import GameFiles
from cardgen.base.diagnostics import Origin, Problem, did_you_mean
from cardgen.game.headers import header_key
from cardgen.game.model import SECTIONS, Component, Game
from cardgen.game.plain import plain
from cardgen.game.values import FoundPicture
from cardgen.load.edits.configuring import branches_along, configure
from cardgen.load.edits.fields import field_named
from cardgen.load.edits.occurrences import Occurrence
from cardgen.load.edits.open_game import OpenGame, Rewrite, Version
from cardgen.load.edits.passages import Passage, passages_of
from cardgen.load.edits.places import is_general_template
from cardgen.load.edits.splices import refusal
from cardgen.load.edits.uses.fields import FieldUses
from cardgen.load.edits.wording import Wording
from cardgen.load.template_names import names_on

_NEEDED = ("name", "count")


def remove_column(opened: OpenGame, deck: Component, name: str) -> None:
    """It is refused while a template, a rulebook, a check or a card's text uses the field."""
    field = field_named(deck, name)
    if field not in deck.labels:
        raise Problem("unknown-field", f'{deck.title} has no column "{name}"', did_you_mean(name, deck.labels.values()))
    if field in _NEEDED:
        raise refusal(f"the {field} of a card can't be deleted")
    label = deck.labels[field]
    if use := next(_uses(opened.version, deck, field), None):
        raise _in_use(label, use)
    before = opened.version
    try:
        _forget_in_settings(opened, deck, field)
        with opened.rewriting() as rewrite:
            _remove(rewrite, opened.version, _same_deck(opened.game, deck), label)
        opened.version = opened.attempt(rewrite.changes)
        _prove_only_it_went(before.game, opened.game, deck, field)
    except Problem:
        opened.version = before
        raise


def _same_deck(game: Game, deck: Component) -> Component:
    return next(each for each in game.components() if (each.kind, each.key) == (deck.kind, deck.key))


def _in_use(label: str, use: Occurrence) -> Problem:
    if use.passage.role == "svg":
        return refusal(f'the layout {use.label} uses "{label}"', "take it out of the layout first")
    return refusal(f'"{label}" is used in {use.label}', "take it out there first", use.passage.origin)


def _is_in_settings(version: Version, origin: Origin, deck: Component, *path: str) -> bool:
    """Whether something is typed in a deck's settings, or in that part of them."""
    if version.settings is None:
        return False
    node = branches_along(version.settings, [SECTIONS[deck.kind.name], deck.key, *path])[-1].node
    return node is not None and node.origin.holds(origin)


def _uses(version: Version, deck: Component, field: str) -> Iterator[Occurrence]:
    """Not its own header or keys, nor those of its translations, its twin on the back and the like."""
    game = version.game
    spellings = dict.fromkeys([field, header_key(deck.labels[field])])
    others = [each for each in game.components() if each is not deck and field in each.labels]
    with version.changes.trying():
        is_drawn = not names_on(deck, GameFiles(game.folder)).isdisjoint(spellings)
        wording = Wording(game, passages_of(version))

    def needs_it(passage: Passage) -> bool:
        if passage.role == "svg":
            # A general template prints whatever fields there are.
            return (is_drawn or not others) and not is_general_template(Path(passage.origin.file))
        if _is_a_heading(passage):
            return False
        if any(_is_in_settings(version, passage.origin, deck, setting) for setting in _listing_settings(deck)):
            return False
        return not any(_belongs_to(version, passage.origin, other) for other in others)

    for spelling in spellings:
        for use in FieldUses(wording, spelling, "another").found():
            if header_key(use.found.lstrip(".")) in spellings and needs_it(use.passage):
                yield use


def _listing_settings(deck: Component) -> tuple[str, ...]:
    """Those that only say what a column is for, and so are changed along with it."""
    return ("show", "columns") if deck.kind.name in ("card", "token") else ()


def _is_a_heading(passage: Passage) -> bool:
    """A column's header, a card's key, or the field that a translation is for."""
    return passage.role == "field" and not passage.field


def _belongs_to(version: Version, origin: Origin, deck: Component) -> bool:
    return _is_in_settings(version, origin, deck) or any(design.origin.holds(origin) for design in deck.designs)


def _forget_in_settings(opened: OpenGame, deck: Component, field: str) -> None:
    settings = [SECTIONS[deck.kind.name], deck.key]
    if deck.show and field in deck.show:
        # An empty list stays, since without one cardgen would choose which columns print.
        configure(opened, [*settings, "show"], [deck.labels[key] for key in deck.show if key != field])
    typed = opened.version.settings
    if typed and _listing_settings(deck) and branches_along(typed, [*settings, "columns", field])[-1].node:
        configure(opened, [*settings, "columns", field], None)


def _remove(rewrite: Rewrite, version: Version, deck: Component, label: str) -> None:
    field = field_named(deck, label)
    for headed, header in deck.source.headers:
        if headed == field and header.origin.cell:
            rewrite.writer(header.origin).remove_column(header.origin)
    keys = (each for each in passages_of(version) if _is_a_heading(each) and not each.origin.cell)
    for key in keys:
        if field_named(deck, key.text) == field and _belongs_to(version, key.origin, deck):
            rewrite.writer(key.origin).remove_column(key.origin)


def _prove_only_it_went(before: Game, after: Game, deck: Component, field: str) -> None:
    label = deck.labels[field]
    for old, new in zip(before.components(), after.components(), strict=True):
        if len(old.designs) != len(new.designs):
            raise refusal(f'without "{label}", {old.title} would have other cards', "change it in the file", old.origin)
        for was, now in zip(old.designs, new.designs, strict=True):
            wanted = plain(was.fields)
            if old is deck and not isinstance(now.fields.get(field), FoundPicture):
                wanted.pop(field, None)
            if plain(now.fields) == wanted:
                continue
            if old is not deck:
                raise refusal(f'{old.title} shares "{label}"', "empty that column there first", was.origin_of(field))
            if field in now.fields and now.inherits(field):
                message = f'"{was.name}" takes its {label} from a table or a block that others may share'
                raise refusal(message, "delete it there", now.origin_of(field))
            raise refusal(
                f'without "{label}", "{was.name}" would change in other ways', "change it in the file", was.origin
            )
