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
    pace = sum(-gain_each_turn(state, item.name) * (0.85 if item.off else 1) for item in items)
    return pace + sum(_PACE.get(name, 0) for name in sorted({item.name for item in items}))


def score(state: State, seat: int) -> float:
    """Roughly the turns that the seat still needs, below zero."""
    hunter, faces, limits = state.hunters[seat], state.box.faces, state.box.limits
    items, money, step = hunter.items, state.money(seat), state.steps[-1]
    if step.kind == "place" and step.seat == seat:
        items = [*sorted(items, key=lambda item: (item.name != STAFF, -_pace(state, [item])))[:-1], step.item]
    elif step.kind == "pay":
        money += step.amount * ((step.other == seat) - (step.seat == seat))
    can_send = any(item.name == TELEPORTER for item in items)
    rabbits, promise = hunter.rabbits + 2.0, _PROMISE_OF_MONEY * min(money, _ENOUGH_MONEY)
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
    return -max(rabbits, hunter.rabbits / 2) * slowness / (1 + promise)
