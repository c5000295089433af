"""Prices and payments. Nobody gives change."""

import math
from functools import cache
from itertools import combinations

from state import BANK, NOBODY, Box, State, Step


def rounded(box: Box, amount: float) -> int:
    return math.ceil(amount / box.limits["round_to"]) * box.limits["round_to"]


def price(state: State, name: str) -> int:
    faces = state.box.faces
    return rounded(state.box, faces[name].cost * (faces[state.price_card].price if state.price_card else 1))


def purse(state: State, seat: int) -> list[str]:
    return sorted(name for name in state.hunters[seat].hand if state.box.faces[name].value)


def payments(state: State, seat: int, amount: int) -> list[tuple[str, ...]]:
    """Each way to cover the amount with no card to spare."""
    return _payments(tuple((name, state.box.faces[name].value) for name in purse(state, seat)), amount)


@cache
def _payments(cards: tuple[tuple[str, int], ...], amount: int) -> list[tuple[str, ...]]:
    ways = []
    for way in dict.fromkeys(way for size in range(len(cards) + 1) for way in combinations(cards, size)):
        values = [value for _, value in way]
        if sum(values) >= amount and all(sum(values) - value < amount for value in values):
            ways.append(tuple(name for name, _ in way))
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
    hunter.seen = [name for name in hunter.seen if not state.box.faces[name].value] + purse(state, seat)
