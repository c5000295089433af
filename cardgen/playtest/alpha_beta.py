"""Alpha-beta search, for two players with no luck and no secrets.

It looks one move ahead, then two, and so on until its effort is spent. A table keeps what each position was found to
be worth and its best action, which the next, deeper look tries first. A seat may move several times in a row.
"""

from collections import defaultdict
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from cardgen.playtest.judging import Traits, leads
from cardgen.playtest.program import Action, Program, State

_WIN = 1e9
"""Less one for each move that it takes. Any other value is a lead in the score, as a multiple of the usual lead."""
_DECISIVE = _WIN / 2
_DEEPEST = 60
_WHIM = 0.05
"""The most that is added at random to an action's value. Without it, every game would be the same game."""


class _OutOfEffort(Exception):
    pass


class _Bounds(NamedTuple):
    depth: int
    least: float
    most: float
    best: Action


@dataclass
class Conclusion:
    actions: list[Action]
    """The best first, and without those that are known to lose."""
    is_certain: bool = False
    """Whether the first is known to win, or to lose as late as can be."""


class _Search:
    def __init__(self, program: Program, traits: Traits, seat: int) -> None:
        self.program = program
        self.traits = traits
        self.seat = seat
        self.last_step = float("inf")
        self.was_cut_short = False
        """Whether any line was left before the end of the game."""
        self._table: dict[Hashable, _Bounds] = {}
        self._cutoffs: dict[tuple[int, Action], int] = defaultdict(int)
        """How often each seat's action has refuted a line. It is likely to do so elsewhere."""
        self._killers: dict[int, Action] = {}
        """The last action to refute a line at each distance from the root."""

    def value(self, state: State, line: tuple[Action, ...], depth: int, alpha: float, beta: float) -> float:
        """For `self.seat`. A value outside alpha and beta is only a bound."""
        seats = list(self.program.to_act(state))
        if not seats:
            return self._ending(state, len(line))
        if depth == 0 or len(seats) > 1:
            self.was_cut_short = True
            return self._guess(state)

        # The distance is part of the key, because a win's value depends on it.
        key = (self.program.key(state), len(line)) if self.traits.has_keys else line
        known = self._table.get(key)
        if known and known.depth >= depth:
            if known.least >= beta or known.least == known.most:
                return known.least
            if known.most <= alpha:
                return known.most

        value, best = self._best_reply(state, seats[0], known, line, depth, alpha, beta)
        least = value if value > alpha else -_WIN
        most = value if value < beta else _WIN
        self._table[key] = _Bounds(depth, least, most, best)
        return value

    def _best_reply(
        self,
        state: State,
        mover: int,
        known: _Bounds | None,
        line: tuple[Action, ...],
        depth: int,
        alpha: float,
        beta: float,
    ) -> tuple[float, Action]:
        is_own = mover == self.seat
        best_value = -_WIN if is_own else _WIN
        best = None
        for action in self._ordered(state, mover, known, len(line)):
            if self.program.steps >= self.last_step:
                raise _OutOfEffort
            after = self.program.after(state, {mover: action})
            value = self.value(after, (*line, action), depth - 1, alpha, beta)
            if value > best_value if is_own else value < best_value:
                best_value, best = value, action
            if is_own:
                alpha = max(alpha, value)
            else:
                beta = min(beta, value)
            if alpha >= beta:
                self._cutoffs[mover, action] += depth * depth
                self._killers[len(line)] = action
                break
        return best_value, best

    def _ordered(self, state: State, mover: int, known: _Bounds | None, distance: int) -> list[Action]:
        best = known.best if known else None
        killer = self._killers.get(distance)

        def promise(action: Action) -> tuple[bool, bool, int]:
            return action == best, action == killer, self._cutoffs.get((mover, action), 0)

        return sorted(self.program.actions(state, mover), key=promise, reverse=True)

    def _ending(self, state: State, distance: int) -> float:
        winners = set(self.program.winners(state))
        if len(winners) != 1:
            return 0
        return _WIN - distance if self.seat in winners else distance - _WIN

    def _guess(self, state: State) -> float:
        if not self.traits.trusts_score:
            return 0
        lead = leads(self.program, state, 2)[self.seat] / self.traits.usual_lead
        return max(-_DECISIVE / 2, min(_DECISIVE / 2, lead))


def conclude(
    program: Program, traits: Traits, state: State, seat: int, actions: list[Action], effort: int, rng: Random
) -> Conclusion:
    search = _Search(program, traits, seat)
    last_step = program.steps + effort
    ranked = rng.sample(actions, len(actions))
    whims = {action: _WHIM * rng.random() if traits.trusts_score else 0 for action in ranked}
    results = {action: program.after(state, {seat: action}) for action in ranked}
    conclusion = Conclusion(ranked)
    with suppress(_OutOfEffort):
        for depth in range(_DEEPEST):
            search.was_cut_short = False
            _look_ahead(search, conclusion, results, whims, depth)
            if conclusion.is_certain or len(conclusion.actions) == 1 or not search.was_cut_short:
                break
            # The first look is always finished, so the search is never worse than `greedy`.
            search.last_step = last_step
    return conclusion


def _look_ahead(
    search: _Search, conclusion: Conclusion, results: dict[Action, State], whims: dict[Action, float], depth: int
) -> None:
    """The conclusion is improved after each action, since the effort may run out at any time."""
    best_value = -_WIN
    values = {}
    for action in list(conclusion.actions):
        # With no score to rank them by, it matters of every action whether it loses.
        alpha = best_value - whims[action] if search.traits.trusts_score else min(best_value, -_DECISIVE)
        beta = _WIN if search.traits.trusts_score else _DECISIVE
        value = search.value(results[action], (action,), depth, alpha, beta)
        if value < -_DECISIVE:
            conclusion.actions.remove(action)
            values[action] = value
            if not conclusion.actions:
                conclusion.actions = [max(values, key=values.__getitem__)]
                conclusion.is_certain = True
            continue
        values[action] = value + whims[action]
        if value > alpha and values[action] > best_value:
            best_value = values[action]
            conclusion.actions.remove(action)
            conclusion.actions.insert(0, action)
        if value > _DECISIVE:
            conclusion.is_certain = True
            return
    conclusion.actions[1:] = sorted(conclusion.actions[1:], key=values.__getitem__, reverse=True)
