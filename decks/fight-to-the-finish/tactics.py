"""Scripted players: one that fights perfectly, and others that each try one way to beat it."""

from random import Random

from bouts import best_attack, best_defence, odds
from position import ATTACKER_HITS, EVADE, WAIT, Action, State
from race import legal


def champion(state: State, seat: int, rng: Random) -> Action:
    """Mixes its cards by the exact solution of the bout, spends a buff whenever it can, and calls out the leader."""
    actions, rules = legal(state, seat), state.rules
    if not state.duel:
        return max(actions, key=lambda action: state.fighters[action[1]].square if isinstance(action[1], int) else 0)
    if state.bout:
        table = odds(rules).table(state.bout)
    else:
        table = [[float(rules.outcomes[a][d] == ATTACKER_HITS) for d in rules.defences] for a in rules.attacks]
    if seat != state.duel[0]:
        return rng.choices(actions, best_defence(table))[0]
    _, share = best_attack(table)
    return actions[rng.random() >= share]


def cautious(state: State, seat: int, rng: Random) -> Action:
    """Shows only the cards that can't go wrong at once: it never throws, and evades whenever it can."""
    if not state.duel:
        return champion(state, seat, rng)
    actions = legal(state, seat)
    return ("show", EVADE) if ("show", EVADE) in actions else actions[0]


def hoarder(state: State, seat: int, rng: Random) -> Action:
    """A champion that keeps every buff for the ring."""
    return WAIT if state.blocked is not None else champion(state, seat, rng)
