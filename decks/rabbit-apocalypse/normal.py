"""The normal deck: how each card can be played, and what it does."""

from collections.abc import Iterator
from random import Random

from money import pay, payments, price
from state import BAIT, BANK, DISABLER, STAFF, TELEPORTER, Item, Move, State, Step

ITEMS = ("Trap Bait", "Automated Rockets", STAFF, BANK, TELEPORTER)
HUNTS = ("Hunting Time", "Rampage Killing")
TELEPORT = "Teleportation"
THIEF = "Petty Thief"
MORE = "More Cards"
BURGLAR = "Ultimate Burglar"
SWITCHER = "Item Switcher"
DESTROYER = "Item Destroyer"
ACTIONS = (*HUNTS, TELEPORT, THIEF, MORE, BURGLAR, SWITCHER, DESTROYER, DISABLER, BAIT)


def ways_to_play(state: State, seat: int, name: str) -> Iterator[Move]:
    face = state.box.faces[name]
    hunter = state.hunters[seat]
    is_money = face.value > 0
    lacks_an_item = face.needs and face.needs not in hunter.working()
    if is_money or lacks_an_item or hunter.rabbits <= face.over:
        return
    if name in ITEMS:
        for cards in payments(state, seat, price(state, name)):
            yield Move("play", name, cards=cards)
    elif name in HUNTS or name == MORE:
        yield Move("play", name)
    else:
        for target in range(len(state.hunters)):
            if target != seat or name in (BAIT, DISABLER, DESTROYER):
                yield from _aimed(state, seat, name, target)


def _aimed(state: State, seat: int, name: str, target: int) -> Iterator[Move]:
    items = state.hunters[target].items
    if name in (TELEPORT, THIEF, BAIT):
        yield Move("play", name, target)
    elif name == SWITCHER:
        for mine in movable(state.hunters[seat].items):
            for theirs in movable(items):
                yield Move("play", name, target, theirs, mine)
    else:
        for theirs in range(len(items)):
            yield Move("play", name, target, theirs)


def movable(items: list[Item]) -> list[int]:
    """The slots that can be traded or forced out."""
    return [slot for slot, item in enumerate(items) if item.name != STAFF]


def play(state: State, seat: int, move: Move, rng: Random) -> None:
    name = move.card
    face = state.box.faces[name]
    state.hunters[seat].give_up(name)
    if name in ITEMS:
        pay(state, seat, move.cards)
        discard_price_card(state)
        if name == STAFF:
            state.add_rabbits(seat, -face.removes)
        state.steps.append(Step("place", seat, item=Item(name)))
    elif name == BAIT:
        state.steps.append(Step("place", move.target, item=Item(name)))
    elif name == DISABLER:
        theirs = state.hunters[move.target].items
        item = theirs[move.theirs]
        theirs[move.theirs] = Item(item.name, (*item.off, face.turns))
    else:
        _act(state, seat, move, rng)
        state.normal.discards.append(name)


def _act(state: State, seat: int, move: Move, rng: Random) -> None:
    name = move.card
    face = state.box.faces[name]
    hunter = state.hunters[seat]
    theirs = state.hunters[move.target].items
    if name in HUNTS:
        state.add_rabbits(seat, -face.removes)
    elif name == TELEPORT:
        state.add_rabbits(move.target, min(face.sends, hunter.rabbits))
        state.add_rabbits(seat, -face.sends)
    elif name == THIEF:
        state.steps.append(Step("pay", move.target, face.takes, seat))
    elif name == MORE:
        state.draw(seat, face.draws, rng)
    elif name == BURGLAR:
        state.steps.append(Step("place", seat, item=theirs.pop(move.theirs)))
    elif name == SWITCHER:
        hunter.items[move.mine], theirs[move.theirs] = theirs[move.theirs], hunter.items[move.mine]
    elif name == DESTROYER:
        state.discard_item(theirs.pop(move.theirs))


def discard_price_card(state: State) -> None:
    if state.price_card:
        state.events.discards.append(state.price_card)
        state.price_card = ""


def gain_each_turn(state: State, name: str) -> int:
    """The rabbits that a card in a slot adds. The Staff removes its own only once."""
    face = state.box.faces[name]
    return face.adds or -face.removes


def run_items(state: State, seat: int) -> None:
    """The End step."""
    hunter = state.hunters[seat]
    state.add_rabbits(seat, sum(gain_each_turn(state, name) for name in hunter.working()))
    for slot, item in enumerate(hunter.items):
        if item.off:
            run_out = item.off.count(1)
            state.normal.discards += [DISABLER] * run_out
            still_off = tuple(left - 1 for left in item.off if left > 1)
            hunter.items[slot] = Item(item.name, still_off)
