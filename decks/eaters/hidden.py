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
    while not (deal := _try_deal(list(side.shown), unseen[:], slots, len(side.deck), rng)):
        pass
    placed, side.hand, side.deck = deal
    for creature in face_down:
        creature.card = placed.pop(0)
    side.rear = tuple([SetCard(placed.pop(0), turn) for _, turn in side.rear])


def _try_deal(
    known: list[Design], unseen: list[Design], slots: list[Design], deck: int, rng: Random
) -> tuple[list[Design], Pile, Pile] | None:
    """The face-down cards, the hand and the deck; or None if the hand has no room left for what was shown."""
    known, unseen, placed = _shuffled(known, rng), _shuffled(unseen, rng), []
    for slot in slots:
        shown, others = (
            [each for each in pile if each.is_creature == slot.is_creature and each.tributes == slot.tributes]
            for pile in (known, unseen)
        )
        is_known = shown and (not others or rng.random() * (len(shown) + len(unseen) - deck) < len(shown))
        placed.append(shown[0] if is_known else others[0])
        (known if is_known else unseen).remove(placed[-1])
    if (held := len(unseen) - deck) < 0:
        return None
    if slots:
        unseen.sort(key=lambda _: rng.random())
    return placed, (*known, *unseen[:held]), tuple(unseen[held:])
