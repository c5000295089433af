"""Monte Carlo tree search over information sets, for games with luck, secrets or more than two players.

Each descent deals the hidden things afresh and follows one tree, whose branches are actions. A seat that acts alone
chooses by upper confidence bounds. Seats that act at once each match their own regrets, which mixes their choices.
"""

import math
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from cardgen.playtest.judging import DRAW, Traits, Worth, outcome, worth
from cardgen.playtest.program import Action, Program, State

_CURIOSITY = 0.7
_WHIM = 0.25
"""The share of choices made at once that are at random, to learn about every action."""
_PATIENCE = 0.998
"""A win is worth a little less for each move that it takes."""
_DEEPEST = 150
_COPYING = 3
"""What a copy of the state is reckoned to cost, in moves."""
_WON = 0.99


@dataclass(slots=True)
class _Edge:
    worth: Worth
    visits: int = 0
    offers: int = 0
    """The descents in which this action could have been chosen."""
    regret: float = 0
    share: float = 0
    """Its weight in the mix of choices, summed over all descents."""

    def learn(self, found: Worth, rate: float) -> None:
        self.worth = [old + (new - old) * rate for old, new in zip(self.worth, found, strict=True)]


@dataclass(slots=True)
class _Node:
    edges: dict[tuple[int, Action], _Edge] = field(default_factory=dict)
    children: dict[object, "_Node"] = field(default_factory=dict)
    average: _Edge | None = None
    """Over all that was chosen here, where seats choose at once."""


class _Draw(NamedTuple):
    """One seat's part in a choice that is made at once."""

    edges: list[_Edge]
    mix: list[float]
    chosen: int
    chance: float


class _Tree:
    def __init__(self, program: Program, traits: Traits, rng: Random) -> None:
        self.program = program
        self.traits = traits
        self.rng = rng

    def descend(self, node: _Node, state: State, depth: int) -> Worth:
        seats = list(self.program.to_act(state))
        if not seats or depth > _DEEPEST:
            return worth(self.program, state, self.traits)
        if len(seats) > 1:
            return self.choose_at_once(node, state, seats, depth)
        return self.choose_alone(node, state, seats[0], self.program.actions(state, seats[0]), depth)

    def _follow(self, node: _Node, state: State, choices: dict[int, Action], depth: int) -> Worth:
        self.program.apply(state, choices)
        key = tuple(choices.items())
        is_new = key not in node.children
        if is_new:
            node.children[key] = _Node()
        if is_new and not self.traits.trusts_score:
            found = self._play_out(state)
        else:
            found = self.descend(node.children[key], state, depth + 1)
        return [DRAW + (value - DRAW) * _PATIENCE for value in found]

    def _play_out(self, state: State) -> Worth:
        program = self.program
        for _ in range(min(program.longest, self.traits.effort)):
            seats = program.to_act(state)
            if not seats:
                return outcome(program, state, self.traits.players)
            program.apply(state, {seat: self.rng.choice(program.actions(state, seat)) for seat in seats})
        return worth(program, state, self.traits)

    def choose_alone(self, node: _Node, state: State, seat: int, actions: list[Action], depth: int) -> Worth:
        if self.traits.trusts_score:
            return self._choose_by_score(node, state, seat, actions, depth)
        if untried := [action for action in actions if (seat, action) not in node.edges]:
            action = self.rng.choice(untried)
            node.edges[seat, action] = _Edge([DRAW] * self.traits.players)
        else:
            action = _most_promising(node, seat, actions, spread=1)
        found = self._follow(node, state, {seat: action}, depth)
        edge = node.edges[seat, action]
        edge.visits += 1
        edge.learn(found, 1 / edge.visits)
        return found

    def _choose_by_score(self, node: _Node, state: State, seat: int, actions: list[Action], depth: int) -> Worth:
        """A position is worth what its best action is: with few descents, an average is mostly of blunders."""
        untried = [action for action in actions if (seat, action) not in node.edges]
        for action in self.rng.sample(untried, len(untried)):
            after = self.program.after(state, {seat: action})
            node.edges[seat, action] = _Edge(worth(self.program, after, self.traits), visits=1)
        edges = [node.edges[seat, action] for action in actions]
        if not untried:
            values = sorted(edge.worth[seat] for edge in edges)
            median = values[(len(values) - 1) // 2]
            action = _most_promising(node, seat, actions, spread=values[-1] - median + 1e-4)
            found = self._follow(node, state, {seat: action}, depth)
            edge = node.edges[seat, action]
            edge.visits += 1
            edge.learn(found, 2 / (edge.visits + 1) if self.traits.has_chance else 1)
        return max(edges, key=lambda edge: edge.worth[seat]).worth

    def choose_at_once(self, node: _Node, state: State, seats: list[int], depth: int) -> Worth:
        if node.average is None:
            node.average = _Edge(worth(self.program, state, self.traits))
            if self.traits.trusts_score and depth:
                return node.average.worth
        choices = {}
        draws = {}
        for seat in seats:
            actions = self.program.actions(state, seat)
            draws[seat] = self._draw([node.edges.setdefault((seat, action), _Edge([])) for action in actions])
            choices[seat] = actions[draws[seat].chosen]
        found = self._follow(node, state, choices, depth)
        average = node.average
        average.visits += 1
        for seat, draw in draws.items():
            surprise = (found[seat] - average.worth[seat]) / draw.chance
            draw.edges[draw.chosen].regret += surprise
            for edge, share in zip(draw.edges, draw.mix, strict=True):
                edge.regret -= draw.mix[draw.chosen] * surprise
                edge.share += share * average.visits
        average.learn(found, 1 / average.visits)
        return found

    def _draw(self, edges: list[_Edge]) -> _Draw:
        regrets = [max(0.0, edge.regret) for edge in edges]
        total = sum(regrets)
        mix = [regret / total if total else 1 / len(edges) for regret in regrets]
        chances = [(1 - _WHIM) * share + _WHIM / len(edges) for share in mix]
        [chosen] = self.rng.choices(range(len(edges)), chances)
        return _Draw(edges, mix, chosen, chances[chosen])


def _most_promising(node: _Node, seat: int, actions: list[Action], spread: float) -> Action:
    def upper_bound(action: Action) -> float:
        edge = node.edges[seat, action]
        edge.offers += 1
        return edge.worth[seat] + _CURIOSITY * spread * math.sqrt(math.log(edge.offers + 1) / edge.visits)

    return max(actions, key=upper_bound)


def tree_search(
    program: Program, traits: Traits, state: State, seat: int, actions: list[Action], effort: int, rng: Random
) -> Action:
    tree = _Tree(program, traits, rng)
    root = _Node()
    seats = list(program.to_act(state))
    last_step = program.steps + effort
    while program.steps < last_step or not root.edges:
        guess = program.imagined(state, seat)
        last_step -= _COPYING
        if len(seats) > 1:
            tree.choose_at_once(root, guess, seats, 0)
        else:
            tree.choose_alone(root, guess, seat, actions, 0)

    shuffled = rng.sample(actions, len(actions))
    edges = {action: root.edges[seat, action] for action in shuffled if (seat, action) in root.edges}
    if len(seats) > 1:
        return _from_the_mix(edges, rng)
    if traits.trusts_score:
        return _best_scored(edges, seat)
    return max(edges, key=lambda action: (edges[action].visits, edges[action].worth[seat]))


def _from_the_mix(edges: dict[Action, _Edge], rng: Random) -> Action:
    """A tiny share is only what is left of trying the action out."""
    most = max(edge.share for edge in edges.values())
    kept = {action: edge.share for action, edge in edges.items() if edge.share > most / 8}
    return rng.choices(list(kept), list(kept.values()))[0]


def _best_scored(edges: dict[Action, _Edge], seat: int) -> Action:
    """An action that has only been glanced at has not yet met its reply."""
    enough = max(edge.visits for edge in edges.values()) / 2

    def merit(action: Action) -> tuple[bool, bool, float]:
        edge = edges[action]
        return edge.worth[seat] > _WON, edge.visits > enough, edge.worth[seat]

    return max(edges, key=merit)
