"""What a position is worth to each seat, from 0 to 1, and how hard a bot looks at it."""

import math
from dataclasses import dataclass

from cardgen.playtest.program import Program, State

Worth = list[float]
DRAW = 0.5


@dataclass(frozen=True)
class Habits:
    """How the bots suit a game. It is measured in moves and never in seconds, so that a seed gives one result."""

    players: int
    effort: int = 0
    """The moves that the search tries for each choice."""
    trusts_score: bool = False
    """Whether the search stops at a score, because it can't afford to play to the end."""
    lead: float = 1
    """A usual lead in the score."""
    has_chance: bool = True
    is_solvable: bool = False


def outcome(program: Program, state: State, players: int) -> Worth:
    winners = list(program.winners(state))
    return [float(seat in winners) for seat in range(players)] if winners else [DRAW] * players


def leads(program: Program, state: State, players: int) -> list[float]:
    """Each seat's score, less the average of the others'."""
    assert program.score
    scores = [program.score(state, seat) for seat in range(players)]
    if not all(isinstance(score, int | float) for score in scores):
        raise program.mistake("score", "must return a number")
    total, others = sum(scores), max(1, players - 1)
    return [score - (total - score) / others for score in scores]


def worth(program: Program, state: State, habits: Habits) -> Worth:
    """No lead is worth as much as a win."""
    if not program.to_act(state):
        return outcome(program, state, habits.players)
    if not program.score:
        return [DRAW] * habits.players
    return [DRAW + 0.3 * math.atan(lead / habits.lead) for lead in leads(program, state, habits.players)]
