"""What the table and the import page need to know of a deck's cells and columns."""

from cardgen.game.columns import choice_of, is_general, printed_fields, words_of
from cardgen.game.model import SECTIONS, Component, Game
from cardgen.game.values import field_key
from cardgen.load.edits.configuring import configure
from cardgen.load.edits.places import Places
from cardgen.load.edits.splices import refusal
from cardgen.load.edits.translations import is_translated
from cardgen.studio.advice import in_studio_words
from cardgen.studio.live_game import LiveGame
from cardgen.studio.messages import Message
from cardgen.studio.overview import deck_key
from cardgen.studio.sketches import NEW_FIELD, names_drawn

_STANDARD = {
    "name": "The name",
    "count": "Copies to print",
    "type": "The type",
    "cost": "The cost",
    "art": "The picture",
    "text": "The rules text",
    "flavor": "The flavour text",
    "color": "The colour",
    "id": "Its id",
    "template": "Its layout",
    "back": "Its back",
}
_OFFERED = ("name", "count", "type", "cost", "art", "text", "flavor")
_SHOWN, _UNSHOWN = "shown", "unshown"
_LONGEST_SAMPLE = 60


class CellRights(Message):
    locked: dict[str, str]
    """Why each field can't be changed. A blank field stands for any new one."""
    shared: list[str]
    """The fields that can be changed only for all the cards that share them."""
    can_go: bool


class ColumnUse(Message):
    field: str
    label: str
    sample: str
    use: str
    uses: list[tuple[str, str]]


def deck_named(game: Game | None, key: str) -> Component:
    for deck in game.components() if game else ():
        if deck_key(deck) == key:
            return deck
    raise refusal("this deck is no longer in the game's files")


def cell_rights(game: LiveGame, deck: str) -> dict[str, CellRights]:
    """By card. One that has no limits is left out."""
    shown = game.session.game
    component = deck_named(shown, deck)
    assert shown
    places = Places(shown)
    rights = {}
    for design in component.designs:
        locked, shared = {}, []
        for field in dict.fromkeys([*component.labels, "count", NEW_FIELD]):
            if shown.edition.is_translation and field in design.fields and is_translated(shown, design, field):
                continue
            place = places.of(component, design, field)
            if place.why_not:
                locked["" if field == NEW_FIELD else field] = in_studio_words(place.why_not)
            elif place.source != "own" and not place.can_differ:
                shared.append(field)
        can_go = not places.why_fixed(component, design)
        if locked or shared or not can_go:
            rights[game.session.names[design.key]] = CellRights(locked, shared, can_go)
    return rights


def column_uses(game: LiveGame, deck: str) -> list[ColumnUse]:
    shown = game.session.game
    component = deck_named(shown, deck)
    assert shown
    names = names_drawn(shown, component, component.designs[0])
    printed = printed_fields(component, names)
    standard = [(field, _STANDARD[field]) for field in _OFFERED] if component.source.headers else []
    uses = []
    for field, label in component.labels.items():
        cells = (words_of(design.fields[field]) for design in component.designs if field in design.fields)
        sample = ", ".join(list(dict.fromkeys(cells))[:4])[:_LONGEST_SAMPLE]
        if field in _STANDARD:
            use, offers = field, [(field, _STANDARD[field]), *standard]
        else:
            use, own_offers = _printing_of(component, field, field in printed, is_general(names))
            offers = [*own_offers, *standard]
        uses.append(ColumnUse(field, label, sample, use, list(dict.fromkeys(offers))))
    return uses


def _printing_of(deck: Component, field: str, is_printed: bool, is_general: bool) -> tuple[str, list[tuple[str, str]]]:
    """What it is now, and what it can be. A layout of the designer's own says for itself what it prints."""
    printed, unprinted = (_SHOWN, "Printed too"), (_UNSHOWN, "Not printed")
    if is_printed:
        return _SHOWN, [printed, unprinted] if is_general else [printed]
    choice = choice_of(deck)
    if field in choice.undecided:
        return "", [("", "Not decided"), printed, unprinted] if is_general else [("", "Not decided"), unprinted]
    if field in choice.shown and not is_general:
        return _SHOWN, [(_SHOWN, "Needs a place in the layout"), unprinted]
    return _UNSHOWN, [printed, unprinted] if is_general else [unprinted]


def use_column(game: LiveGame, deck: str, field: str, use: str) -> None:
    with game.edits.step() as editor:
        component = deck_named(editor.game, deck)
        settings = [SECTIONS[component.kind.name], component.key]
        label = component.labels.get(field, field)
        shown = [component.labels[key] for key in choice_of(component).shown if key != field]
        if use in _OFFERED:
            if field in _STANDARD and field_key(label) != field:
                configure(editor, [*settings, "columns", field], None)
            if field in (component.show or ()):
                configure(editor, [*settings, "show"], shown)
            configure(editor, [*settings, "columns", use], label)
        else:
            configure(editor, [*settings, "show"], [*shown, label] if use == _SHOWN else shown)
        editor.changes.name = f"changing what {label} is for"
