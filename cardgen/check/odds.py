"""Exact chances, as fractions: of drawing a card, and of landing on the squares of a track."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from math import comb


def chance_to_hold(copies: int, deck: int, drawn: int) -> Fraction:
    """Of having one or more of `copies` among the top `drawn` cards."""
    drawn = min(drawn, deck)
    return 1 - Fraction(comb(deck - copies, drawn), comb(deck, drawn))


def landings(squares: int, die: Mapping[int, Fraction], stopping_at: Collection[int] = ()) -> list[Fraction]:
    """The chance of landing on each square, from the first. Reaching or passing the last counts as landing on it.

    A run that lands on a square in `stopping_at` goes no further.
    """
    chances = [Fraction(0)] * squares
    chances[0] = Fraction(1)
    for square in range(squares - 1):
        if square == 0 or square not in stopping_at:
            for roll, chance in die.items():
                chances[min(square + roll, squares - 1)] += chances[square] * chance
    return chances


def chance_to_avoid(squares: int, die: Mapping[int, Fraction], hazards: Collection[int]) -> Fraction:
    return Fraction(0) if squares - 1 in hazards else landings(squares, die, hazards)[-1]


def percent(chance: Fraction) -> str:
    """Never 0% or 100% unless it is exactly that."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    if not Fraction(1, 10**6) <= chance <= Fraction(999, 1000):
        return ">99.9%" if chance > 0.5 else "<0.0001%"
    return f"{float(chance * 100):.3g}%"
