"""Exact chances, as fractions: of drawing a card, and of landing on the squares of a track."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from math import comb, inf, lcm
from operator import add

from cardgen.base import limits


def chance_to_hold(copies: int, deck: int, drawn: int) -> Fraction:
    """Of having one or more of `copies` among the top `drawn` cards."""
    drawn = min(drawn, deck)
    return 1 - Fraction(comb(deck - copies, drawn), comb(deck, drawn))


def chances_to_reach(
    cards: Mapping[tuple[Fraction | int, ...], int], wanted: Sequence[Fraction], hands: Sequence[int]
) -> list[Fraction]:
    """For each size of hand, that every one of its sums reaches what is wanted.

    `cards` gives what a card adds to each sum, and how many such cards there are.
    """
    deck = sum(cards.values())
    largest = min(max(hands), deck)
    # Whole numbers add up many times faster than fractions do.
    scale = lcm(*(number.denominator for numbers in (wanted, *cards) for number in numbers))
    kinds = [([int(adds * scale) for adds in card], copies) for card, copies in cards.items()]
    targets = [int(least * scale) for least in wanted]
    # Once a sum that can't fall is high enough, it no longer matters how high.
    caps = [least if min(card[n] for card in cards) >= 0 else inf for n, least in enumerate(targets)]
    ways: Counter[tuple[int, tuple[float, ...]]] = Counter({(0, (0,) * len(wanted)): 1})
    steps, choices_left = 0, sum(min(copies, largest) for copies in cards.values())
    for card, copies in kinds:
        # The ways never get fewer, so the limit is known to be passed long before it is reached.
        limits.enforce(steps + len(ways) * choices_left, limits.ODDS_STEPS, "steps in exact odds")
        steps += len(ways) * min(copies, largest)
        choices_left -= min(copies, largest)
        before, ways = ways, Counter()
        for more in range(min(copies, largest) + 1):
            added, choices = [more * adds for adds in card], comb(copies, more)
            for (held, sums), count in before.items():
                if held + more <= largest:
                    ways[held + more, tuple(map(min, map(add, sums, added), caps))] += count * choices
    reaching: Counter[int] = Counter()
    for (held, sums), count in ways.items():
        if all(total >= least for total, least in zip(sums, targets, strict=True)):
            reaching[held] += count
    return [Fraction(reaching[min(hand, deck)], comb(deck, min(hand, deck))) for hand in hands]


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
