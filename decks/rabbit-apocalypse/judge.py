"""How well a hunter stands. The weights here are a bot's opinions, and no part of the rules."""

from normal import BURGLAR, DESTROYER, HUNTS, ITEMS, MORE, SWITCHER, TELEPORT, THIEF, gain_each_turn
from state import BAIT, BANK, DISABLER, STAFF, TELEPORTER, Item, State

_PACE = {TELEPORTER: 0.7, BANK: 0.03}
"""What the items that remove nothing are worth, in rabbits a turn."""
_PROMISE = {BURGLAR: 0.12, DESTROYER: 0.1, SWITCHER: 0.06, BAIT: 0.03, DISABLER: 0.01, THIEF: 0.01, MORE: 0.01}
"""The share of the work left that a card in hand may save."""
_PROMISE_OF_MONEY = 0.0004
_ENOUGH_MONEY = 500


def _pace(state: State, items: list[Item]) -> float:
    """Rabbits removed each turn. An item that is off will soon be on again, and a second Teleporter adds nothing."""
    removed = sum(-gain_each_turn(state, item.name) * (0.85 if item.off else 1) for item in items)
    names = sorted({item.name for item in items})
    return removed + sum(_PACE.get(name, 0) for name in names)


def _items_to_come(state: State, seat: int) -> list[Item]:
    """If the seat is about to make room for an item, it is taken to give up its worst."""
    items = state.hunters[seat].items
    step = state.steps[-1]
    if step.kind != "place" or step.seat != seat:
        return items
    best_first = sorted(items, key=lambda item: (item.name != STAFF, -_pace(state, [item])))
    return [*best_first[:-1], step.item]


def _money_to_come(state: State, seat: int) -> int:
    """A payment that is about to be made counts as made."""
    money = state.money(seat)
    step = state.steps[-1]
    if step.kind == "pay" and step.other == seat:
        money += step.amount
    if step.kind == "pay" and step.seat == seat:
        money -= step.amount
    return money


def score(state: State, seat: int) -> float:
    """Roughly the turns that the seat still needs, below zero."""
    hunter = state.hunters[seat]
    faces, limits = state.box.faces, state.box.limits
    items = _items_to_come(state, seat)
    can_send = any(item.name == TELEPORTER for item in items)

    rabbits = hunter.rabbits + 2.0
    promise = _PROMISE_OF_MONEY * min(_money_to_come(state, seat), _ENOUGH_MONEY)
    for name in hunter.hand:
        if name in HUNTS:
            rabbits -= 0.5 * faces[name].removes
        elif name == TELEPORT:
            rabbits -= (0.6 if can_send else 0.15) * faces[name].sends
        elif name in ITEMS and not (name == TELEPORTER and can_send):
            promise += 0.06 * max(0, _pace(state, [Item(name)]))
        else:
            promise += _PROMISE.get(name, 0)
    if not hunter.hand:
        promise += 0.035 * (limits["draw_empty"] - limits["draw"])
    promise -= 0.003 * len(hunter.hand)

    pace = _pace(state, items)
    slowness = 1 / (1 + 0.55 * pace) if pace > 0 else 1 - 0.45 * pace
    work_left = max(rabbits, hunter.rabbits / 2)
    return -work_left * slowness / (1 + promise)
