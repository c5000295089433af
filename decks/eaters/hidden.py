"""What a player can't see, and how to deal it again."""

from operator import attrgetter
from random import Random

from designs import Design, Pile
from table import SetCard, Side, State

_NAME = attrgetter("name")


def resample(state: State, seat: int, rng: Random) -> None:
    """Kitchens, Extra Eaters and Doom Realms are open, and everyone knows the starters' lists."""
    for other, side in enumerate(state.sides):
        if other == seat:
            side.deck = tuple(_shuffled(list(side.deck), rng))
        else:
            _deal_again(side, rng)


def _shuffled(cards: list[Design], rng: Random) -> list[Design]:
    """Sorted first, so that the true order leaves no trace."""
    cards.sort(key=_NAME)
    cards.sort(key=lambda _: rng.random())
    return cards


def _deal_again(side: Side, rng: Random) -> None:
    """Cards that were shown stay out of the deck, and a set creature fits the tributes that were paid for it."""
    face_down = [creature for creature in side.front if not creature.is_up]
    slots = [each.card for each in face_down] + [each.card for each in side.rear]
    unseen = [*side.hand, *side.deck, *slots]
    for card in side.shown:
        unseen.remove(card)
    deal = None
    while deal is None:
        deal = _try_deal(list(side.shown), unseen[:], slots, len(side.deck), rng)
    placed, side.hand, side.deck = deal
    for creature in face_down:
        creature.card = placed.pop(0)
    side.rear = tuple([SetCard(placed.pop(0), turn) for _, turn in side.rear])


def _try_deal(
    known: list[Design], unseen: list[Design], slots: list[Design], deck: int, rng: Random
) -> tuple[list[Design], Pile, Pile] | None:
    """The face-down cards, the hand and the deck; or None if the hand has no room left for what was shown."""
    known = _shuffled(known, rng)
    unseen = _shuffled(unseen, rng)
    placed = []
    for slot in slots:
        shown = _fitting(known, slot)
        others = _fitting(unseen, slot)
        candidates = len(shown) + len(unseen) - deck
        if shown and (not others or rng.random() * candidates < len(shown)):
            placed.append(shown[0])
            known.remove(shown[0])
        else:
            placed.append(others[0])
            unseen.remove(others[0])
    held = len(unseen) - deck
    if held < 0:
        return None
    if slots:
        unseen.sort(key=lambda _: rng.random())
    return placed, (*known, *unseen[:held]), tuple(unseen[held:])


def _fitting(cards: list[Design], slot: Design) -> list[Design]:
    """Those that could have been set as that one was."""
    return [card for card in cards if card.is_creature == slot.is_creature and card.tributes == slot.tributes]
