"""Scripted players, each of which leans on one idea as hard as it can, and plays sensibly otherwise."""

from collections.abc import Callable
from random import Random

from choices import ATTACKS, actions
from judgement import score
from table import Move, State
from turns import make

Scheme = Callable[[State, int, Move], float]
"""How much a player likes a move, beyond its merits."""
_ALWAYS = 1e5
_NEVER = -1e5


def _player(scheme: Scheme) -> Callable[[State, int, Random], Move]:
    def choose(state: State, seat: int, rng: Random) -> Move:
        def merit(move: Move) -> float:
            after = state.copy()
            make(after, move)
            if after.loser is not None:
                return 10 * (_NEVER if after.loser == seat % 2 else _ALWAYS)
            lead = 0.0
            for each in range(len(state.sides)):
                lead += -score(after, each) if each in state.foes(seat) else score(after, each)
            return lead + scheme(state, seat, move)

        return max(actions(state, seat), key=merit)

    return choose


def _retreats(state: State, move: Move) -> bool:
    return move.verb == "hide" or (move.verb == "turn" and state.creature(move.target).is_attacking)


def _rush(state: State, seat: int, move: Move) -> float:
    """Never defends."""
    return _NEVER if _retreats(state, move) else 0


def _turtle(state: State, seat: int, move: Move) -> float:
    """Hides every creature, where it can't starve, and waits for the other Main Deck to run out."""
    if move.verb in ("summon", "cast", *ATTACKS) or (move.verb == "turn" and not _retreats(state, move)):
        return _NEVER
    return _ALWAYS if move.verb == "forage" and len(state.sides[seat].deck) < 10 else 0


def _fasting(state: State, seat: int, move: Move) -> float:
    """Never feeds an Eater, and so never gives up a draw for a Food."""
    return {"feed": _NEVER, "draw": _ALWAYS}.get(move.verb, 0)


def _banquet(state: State, seat: int, move: Move) -> float:
    """Once it holds a card that wins outright: hides its Eaters, hoards the Kitchen, then feeds them all at once."""
    side = state.sides[seat]
    cards = [*side.hand, *(each.card for each in side.rear)]
    guests = max((card.amount("guests") for card in cards), default=0)
    if not guests:
        return 0
    card = state.rules.cards.get(move.card)
    is_time = not side.kitchen and sum(each.card.type == "Eater" for each in side.front) >= guests
    if move.verb == "feed":
        return _ALWAYS if is_time and seat == state.active else _NEVER
    if move.verb == "turn" and not state.creature(move.target).is_up:
        return 2 * _ALWAYS if is_time else _NEVER
    if move.verb == "hide" and card and card.type == "Eater" and not move.using:
        return _ALWAYS
    if move.verb in ("set", "clear", "cast") and card and (card.type == "Food" or card.amount("guests")):
        return _NEVER
    return {"forage": _ALWAYS, "fuse": _NEVER, "sacrifice": _NEVER}.get(move.verb, 0)


BOTS = {
    "plain": _player(lambda state, seat, move: 0),
    "rush": _player(_rush),
    "turtle": _player(_turtle),
    "fasting": _player(_fasting),
    "banquet": _player(_banquet),
}
