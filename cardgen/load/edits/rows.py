"""Adds, copies and removes cards: those typed in a deck, those of the pool, and those that a table's rows give."""

import itertools
from collections import Counter

from cardgen.base.diagnostics import Origin
from cardgen.game.model import DIVIDER, Component, Design, Game, Key
from cardgen.game.plain import plain
from cardgen.game.values import Value, as_typed
from cardgen.load.edits.open_game import OpenGame, Rewrite, designs_of
from cardgen.load.edits.places import header_for
from cardgen.load.edits.splices import refusal, spot
from cardgen.load.edits.trees import TreeWriter


def _content(design: Design) -> tuple[str, str, str]:
    return design.key.kind, design.key.component, repr(plain(design.fields))


def cards_of(game: Game) -> Counter[object]:
    """Each card by its deck and fields, whatever its place."""
    return Counter(map(_content, designs_of(game)))


def add_card(opened: OpenGame, key: Key, is_copy: bool) -> Key:
    """A card after that one: a copy of it, or one with only a name."""
    ((deck, model),) = opened.find([key])
    with opened.rewriting() as rewrite:
        _check_is_free(rewrite, deck, model)
        names = _new_names(opened.game, deck, model, is_copy)
        if rewrite.places.is_pooled(model):
            _add_to_pool(rewrite, deck, model, names, is_copy)
        elif model.rows:
            _add_row(rewrite, deck, model, is_copy, opened.game)
        else:
            fields = names if is_copy else names | {field: model.text(field) for field in deck.source.picked_by}
            typed = {_label(deck, model, field): text for field, text in fields.items() if text}
            rewrite.writer(model.origin).insert(model.origin, typed, is_copy)
    version = opened.attempt(rewrite.changes)
    added = _only_difference(opened.game, version.game, model)
    opened.version = version
    new = next(design for design in reversed(added) if _is_in(design, deck))
    opened.followers += [design.name for design in added if design is not new]
    return new.key


def remove_card(opened: OpenGame, key: Key) -> None:
    ((deck, design),) = opened.find([key])
    with opened.rewriting() as rewrite:
        _check_is_free(rewrite, deck, design)
        if rewrite.places.is_pooled(design):
            _remove_from_pool(rewrite, opened.game, design)
        elif design.rows:
            row = _row_of(design)
            rewrite.writer(row).remove(row)
        else:
            rewrite.writer(design.origin).remove(design.origin)
        _take_off_boxes(rewrite, opened.game, design)
    version = opened.attempt(rewrite.changes)
    gone = _only_difference(version.game, opened.game, design)
    opened.version = version
    opened.followers += [each.name for each in gone if _content(each) != _content(design)]


def _check_is_free(rewrite: Rewrite, deck: Component, design: Design) -> None:
    if reason := rewrite.places.why_fixed(deck, design):
        raise refusal(f'"{design.name}" can\'t be added to, copied or removed: {reason}', "", design.origin)


def _is_in(design: Design, deck: Component) -> bool:
    return (design.key.kind, design.key.component) == (deck.kind.name, deck.key)


def _label(deck: Component, model: Design, field: str) -> str:
    """What the field is typed under. One that is a record's key in its file is under its own name."""
    return header_for(deck, model, field) or deck.labels.get(field, field)


def _unused(name: str, game: Game) -> str:
    taken = {design.text(field).casefold() for design in (*designs_of(game), *game.pool) for field in ("name", "id")}
    names = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
    return next(each for each in names if each.casefold() not in taken)


def _new_names(game: Game, deck: Component, model: Design, is_copy: bool) -> dict[str, str]:
    if not is_copy:
        return {"name": _unused(f"New {deck.kind.name}", game)}
    named = (field for field in ("name", "id") if model.text(field))
    return {field: _unused(f"{as_typed(model.text(field))} copy", game) for field in named}


def _list_entry(rewrite: Rewrite, design: Design) -> tuple[TreeWriter, Origin]:
    """A pooled card's count is typed beside its name in its deck's `list`."""
    origin = design.listed_at
    assert origin
    writer = rewrite.writer(origin)
    assert isinstance(writer, TreeWriter)
    return writer, origin


def _add_to_pool(rewrite: Rewrite, deck: Component, model: Design, names: dict[str, str], is_copy: bool) -> None:
    typed = {_label(deck, model, field): text for field, text in names.items()}
    rewrite.writer(model.origin).insert(model.origin, typed, is_copy)
    writer, origin = _list_entry(rewrite, model)
    entry = writer.trail_to(origin)[-1]
    writer.add(entry.holder, str(model.count) if is_copy else "1", names.get("id") or names["name"], entry)


def _remove_from_pool(rewrite: Rewrite, game: Game, design: Design) -> None:
    """It leaves this deck's list, and the pool too unless another deck lists it."""
    writer, origin = _list_entry(rewrite, design)
    writer.remove(origin)
    if sum(spot(each.origin) == spot(design.origin) for each in designs_of(game)) == 1:
        rewrite.writer(design.origin).remove(design.origin)


def _row_of(design: Design) -> Origin:
    """Of the rows that `each:` combined to make it, the one that gives its name, or else the first."""
    rows = [row for row in design.rows if row.holds(design.origin_of("name"))] or design.rows
    return rows[0]


def _add_row(rewrite: Rewrite, deck: Component, model: Design, is_copy: bool, game: Game) -> None:
    """It starts as a copy even when it is new, since the deck's template and its `match` expect a row's fields."""
    row = _row_of(model)
    name = model.fields.get("name")
    if isinstance(name, Value) and not model.origin.holds(name.origin) and name is not deck.defaults.get("name"):
        fields = {"name": _new_names(game, deck, model, is_copy)["name"]}
    else:
        fields = {}
    rewrite.writer(row).insert(row, fields, is_copy=True)


def _take_off_boxes(rewrite: Rewrite, game: Game, design: Design) -> None:
    """A box can't show a card that it doesn't hold."""
    row = spot(_row_of(design)) if design.rows else None

    def goes(other: Design) -> bool:
        return other is design or row in map(spot, other.rows)

    names = {}
    for carton in (box.carton for box in game.boxes):
        held = [each for deck in game.decks if deck.key in carton.holds for each in deck.printed]
        for name in carton.shows:
            if isinstance(name, Value) and all(goes(each) for each in held if each.answers_to(name)):
                names[spot(name.origin)] = name
    for name in names.values():
        writer = rewrite.writer(name.origin)
        writer.remove(name.origin)


def _only_difference(fewer: Game, more: Game, about: Design) -> list[Design]:
    """The designs that only `more` has. There are several only if they come from one row."""
    before, after = Counter(map(_content, designs_of(fewer))), Counter(map(_content, designs_of(more)))
    extra = after - before
    added = []
    for design in reversed(designs_of(more)):
        if extra[_content(design)] > 0:
            extra[_content(design)] -= 1
            added.append(design)
    in_deck = [d for d in added if (d.key.kind, d.key.component) == (about.key.kind, about.key.component)]
    # A divider that is made for each type may lose the card that it took its colour from.
    lost = [kind for kind, _, _ in before - after if kind != DIVIDER.name]
    if not in_deck or lost or (len(in_deck) > 1 and not about.rows):
        raise refusal("this would change other cards too", "make the change in the file", about.origin)
    return added[::-1]
