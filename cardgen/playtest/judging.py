"""What a position is worth to each seat, from 0 to 1."""

import math
from dataclasses import dataclass

from cardgen.playtest.program import Program, State

Worth = list[float]
DRAW = 0.5


@dataclass(frozen=True)
class Traits:
    """What sort of game this is, as far as the bots need to know. survey.py finds it out."""

    players: int
    effort: int = 0
    """The moves that `search` tries for each choice. It is never a time, so that a seed gives one result."""
    usual_lead: float = 1
    """The size of an ordinary lead in the score."""
    trusts_score: bool = False
    """Whether a search stops at a score, rather than playing to the end."""
    has_chance: bool = True
    """Luck, secrets, or choices that are made at the same time."""
    is_duel: bool = False
    """Two players against each other, with no chance."""
    has_keys: bool = False
    """Whether a position's key is cheap enough to be worth making."""
    is_solvable: bool = False


def outcome(program: Program, state: State, players: int) -> Worth:
    winners = list(program.winners(state))
    if not winners:
        return [DRAW] * players
    return [float(seat in winners) for seat in range(players)]


def leads(program: Program, state: State, players: int) -> list[float]:
    """Each seat's score, less the average of the others'."""
    assert program.score
    scores = [program.score(state, seat) for seat in range(players)]
    if not all(isinstance(score, int | float) for score in scores):
        raise program.mistake("score", "must return a number")
    total = sum(scores)
    others = max(1, players - 1)
    return [score - (total - score) / others for score in scores]


def worth(program: Program, state: State, traits: Traits) -> Worth:
    """No lead is worth as much as a win."""
    if not program.to_act(state):
        return outcome(program, state, traits.players)
    if not program.score:
        return [DRAW] * traits.players
    return [DRAW + 0.3 * math.atan(lead / traits.usual_lead) for lead in leads(program, state, traits.players)]
