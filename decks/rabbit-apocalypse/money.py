"""Prices and payments. Nobody gives change."""

import math
from functools import cache
from itertools import combinations

from state import BANK, NOBODY, Box, State, Step


def rounded(box: Box, amount: float) -> int:
    unit = box.limits["round_to"]
    return math.ceil(amount / unit) * unit


def price(state: State, name: str) -> int:
    faces = state.box.faces
    factor = faces[state.price_card].price if state.price_card else 1
    return rounded(state.box, faces[name].cost * factor)


def purse(state: State, seat: int) -> list[str]:
    return sorted(name for name in state.hunters[seat].hand if state.box.faces[name].value)


def payments(state: State, seat: int, amount: int) -> list[tuple[str, ...]]:
    """Each way to cover the amount with no card to spare."""
    cards = tuple((name, state.box.faces[name].value) for name in purse(state, seat))
    return _payments(cards, amount)


@cache
def _payments(cards: tuple[tuple[str, int], ...], amount: int) -> list[tuple[str, ...]]:
    ways = []
    for size in range(len(cards) + 1):
        for chosen in combinations(cards, size):
            names = tuple(name for name, _ in chosen)
            overpaid = sum(value for _, value in chosen) - amount
            has_spare = any(value <= overpaid for _, value in chosen)
            if overpaid >= 0 and not has_spare and names not in ways:
                ways.append(names)
    return ways


def pay(state: State, seat: int, cards: tuple[str, ...], payee: int = NOBODY) -> None:
    for name in cards:
        state.hunters[seat].give_up(name)
    if payee == NOBODY:
        state.normal.discards += cards
    else:
        state.hunters[payee].hand += cards
        state.hunters[payee].seen += cards
        state.steps.append(Step("trim", payee))


def charge(state: State, seat: int, amount: float, payee: int = NOBODY) -> None:
    """An event takes Money, less what the seat's Banking Systems save."""
    saved = sum(state.box.faces[name].saves for name in state.hunters[seat].working() if name == BANK)
    if (owed := rounded(state.box, amount) - saved) > 0:
        state.steps.append(Step("pay", seat, owed, payee))


def show_money(state: State, seat: int) -> None:
    hunter = state.hunters[seat]
    other_cards = [name for name in hunter.seen if not state.box.faces[name].value]
    hunter.seen = other_cards + purse(state, seat)
