"""Scripted players: one that fights perfectly, and others that each try one way to beat it."""

from random import Random

from bouts import Table, best_attack, best_defence, odds
from position import ATTACKER_HITS, EVADE, WAIT, Action, Rules, State
from race import legal


def champion(state: State, seat: int, rng: Random) -> Action:
    """Mixes its cards by the exact solution of the bout, spends a buff whenever it can, and calls out the leader."""
    actions = legal(state, seat)
    if not state.duel:
        return max(actions, key=lambda action: _square_of_rival(state, action))
    table = odds(state.rules).table(state.bout) if state.bout else _call_out_table(state.rules)
    if seat != state.duel[0]:
        return rng.choices(actions, best_defence(table))[0]
    first, second = actions
    return first if rng.random() < best_attack(table).share else second


def _square_of_rival(state: State, action: Action) -> int:
    verb, subject = action
    return state.fighters[int(subject)].square if verb == "call out" else 0


def _call_out_table(rules: Rules) -> Table:
    """All that counts is whether the attacker hits."""
    return [
        [float(rules.outcomes[attack][defence] == ATTACKER_HITS) for defence in rules.defences]
        for attack in rules.attacks
    ]


def cautious(state: State, seat: int, rng: Random) -> Action:
    """Shows only the cards that can't go wrong at once: it never throws, and evades whenever it can."""
    if not state.duel:
        return champion(state, seat, rng)
    actions = legal(state, seat)
    return ("show", EVADE) if ("show", EVADE) in actions else actions[0]


def hoarder(state: State, seat: int, rng: Random) -> Action:
    """A champion that keeps every buff for the ring."""
    return WAIT if state.blocked is not None else champion(state, seat, rng)
