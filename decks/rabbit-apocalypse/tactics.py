"""Scripted players, each of which pushes one idea as far as it goes and otherwise plays greedily."""

from collections.abc import Callable
from random import Random

from judge import score
from normal import HUNTS, ITEMS, TELEPORT
from state import Move, State, copy
from turns import actions, apply, winners

Bot = Callable[[State, int, Random], Move]


def _liking(taste: Callable[[State, int, Move], float]) -> Bot:
    def bot(state: State, seat: int, rng: Random) -> Move:
        def rank(move: Move) -> tuple[bool, float, float]:
            after = copy(state)
            apply(after, {seat: move}, rng)
            scores = [score(after, each) for each in range(len(state.hunters))]
            lead = scores[seat] * len(scores) - sum(scores)
            liked = taste(state, seat, move) if state.steps[-1].kind == "play" else 0
            return seat in winners(after), liked, lead

        return max(actions(state, seat), key=rank)

    return bot


def _dumper(state: State, seat: int, move: Move) -> float:
    """Sheds all the cards that it can, to draw on an empty hand."""
    played = 1.5 if move.card else 0
    return played + len(move.cards)


def _miser(state: State, seat: int, move: Move) -> float:
    """Never buys an item."""
    return -1 if move.card in ITEMS else 0


def _lurker(state: State, seat: int, move: Move) -> float:
    """Keeps its rabbit-removing actions until they can finish the game, so as not to look like the leader."""
    if move.card not in (*HUNTS, TELEPORT):
        return 0
    hunter = state.hunters[seat]
    faces = state.box.faces
    held = sum(faces[name].removes + faces[name].sends for name in hunter.hand if name not in ITEMS)
    can_finish = held >= hunter.rabbits
    is_hand_full = len(hunter.hand) >= state.box.limits["hand"]
    return 0 if can_finish or is_hand_full else -1


BOTS = {"dumper": _liking(_dumper), "miser": _liking(_miser), "lurker": _liking(_lurker)}
