"""Proves that in a duel no hand wins before its player's third turn. Run it: python opening.py

It tries every line of two turns in a game that is kinder to the player than the real one can ever be, so the most HP
that it takes is a ceiling on the real figure.

- Each card dealt, drawn, searched for or recovered is whichever card of the starter the player likes, when it is used.
- The player goes second, has rear slots without end, and never runs out of a Food or a creature.
- Every attack is direct, and Ravenous always counts. No attack on a creature costs its owner more: see `_premises`.
- A Food's boost counts in full unless its Eater is Drowsy. An Enhancer's counts on each turn that is left.
- The opponent never hinders, and helps in any way that a card can: it kills or sends back the player's creatures
  when that suits the player, and attacks so that set Foods can be eaten on its turns.

No card takes HP on the opponent's turn, so the count ends with the player's second battle.

What the opponent loses by its own attacks is not counted, as it need not make any. Nor can it be made to draw its
Main Deck out in two turns.
"""

from pathlib import Path

from best_case import GAINS_CARDS, GAINS_FOODS, TURNS, Search
from designs import KEYWORDS, MAGICAL, PHYSICAL, Rules, Starter, read

from cardgen import api

_KNOWN = {
    *GAINS_CARDS, *GAINS_FOODS, "burn", "discards", "rally", "revive", "Drowsy", "Ravenous", "Crunch", "Scald",
    # These take no HP and gain no card.
    "wither", "famine", "smashes", "sweep", "destroys", "returns", "heals", "fast", "preserve", "weakens", "trip",
    "choke", "Guard", "Devour",
}  # fmt: skip


def _premises(rules: Rules, starter: Starter) -> None:
    """What the search takes for granted."""
    if rules.feeding_time_from <= TURNS:
        raise ValueError("the search does not know feeding time")
    for card in rules.cards.values():
        if unknown := {*card.effects, *KEYWORDS} - _KNOWN:
            raise ValueError(f"the search does not know {', '.join(sorted(unknown))}")
        burns = "burn" in card.effects
        gains = bool((GAINS_CARDS | GAINS_FOODS) & set(card.effects))
        if card.when in ("end", "attack", "food") and (burns or gains):
            raise ValueError(f"the search does not know when {card.name} acts")
        if burns and (card.type != "Magic" or gains):
            raise ValueError(f"the search does not know how {card.name} takes HP")
        if card.is_creature and min(card.stats[PHYSICAL], card.stats[MAGICAL]) < rules.advantage:
            raise ValueError(f"with the advantage, attacking {card.name} would take more HP than attacking directly")
    if any(card.amount("guests") for card in starter.main):
        foragers = [card for card in starter.main + starter.extra if "forage" in card.effects]
        taken = TURNS + sum(card.effects["forage"] for card in foragers)
        if taken >= len(starter.kitchen) or any(card.is_creature for card in foragers):
            raise ValueError(f"{starter.name} might empty its Kitchen in time to win outright")


def ceiling(rules: Rules, starter: Starter) -> int:
    """No hand of this starter takes more HP than this before its third turn."""
    _premises(rules, starter)
    return Search(rules, starter).most()


if __name__ == "__main__":
    game = read(api.load(Path(__file__).parent))
    ceilings = {starter.name: ceiling(game, starter) for starter in game.starters.values()}
    for name, most in ceilings.items():
        print(f"{name} takes at most {most} of {game.hp} HP before its third turn")
    raise SystemExit(max(ceilings.values()) >= game.hp)
