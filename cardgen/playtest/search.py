"""Monte Carlo tree search over information sets.

Each descent deals the hidden things afresh and follows one tree, whose branches are actions. A seat that acts alone
chooses by upper confidence bounds. Seats that act at once each match their own regrets, which mixes their choices.
"""

import math
from dataclasses import dataclass, field
from random import Random

from cardgen.playtest.judging import DRAW, Habits, Worth, outcome, worth
from cardgen.playtest.program import Action, Program, State
from cardgen.playtest.solver import best_actions

_CURIOSITY = 0.7
_WHIM = 0.25
"""The share of choices made at once that are at random, to learn about every action."""
_PATIENCE = 0.998
"""A win is worth a little less for each move that it takes."""
_DEEPEST = 150
_COPYING = 3
"""What a copy of the state is reckoned to cost, in moves."""


@dataclass(slots=True)
class _Edge:
    worth: Worth
    visits: int = 0
    offers: int = 0
    regret: float = 0
    share: float = 0

    def learn(self, found: Worth, rate: float) -> None:
        self.worth = [old + (new - old) * rate for old, new in zip(self.worth, found, strict=True)]


@dataclass(slots=True)
class _Node:
    edges: dict[tuple[int, Action], _Edge] = field(default_factory=dict)
    children: dict[object, "_Node"] = field(default_factory=dict)
    usual: _Edge | None = None


class _Search:
    def __init__(self, program: Program, habits: Habits, rng: Random) -> None:
        self.program, self.habits, self.rng = program, habits, rng

    def descend(self, node: _Node, state: State, depth: int) -> Worth:
        program = self.program
        if not (seats := list(program.to_act(state))) or depth > _DEEPEST:
            return worth(program, state, self.habits)
        if len(seats) > 1:
            return self.together(node, state, seats, depth)
        return self.alone(node, state, seats[0], program.actions(state, seats[0]), depth)

    def after(self, node: _Node, state: State, choices: dict[int, Action], depth: int) -> Worth:
        self.program.apply(state, choices)
        if (child := node.children.get(key := tuple(choices.items()))) is None:
            child = node.children[key] = _Node()
            found = self.descend(child, state, depth + 1) if self.habits.trusts_score else self.playout(state)
        else:
            found = self.descend(child, state, depth + 1)
        return [DRAW + (value - DRAW) * _PATIENCE for value in found]

    def playout(self, state: State) -> Worth:
        program, choice = self.program, self.rng.choice
        for _ in range(min(program.longest, self.habits.effort)):
            if not (seats := program.to_act(state)):
                return outcome(program, state, self.habits.players)
            program.apply(state, {seat: choice(program.actions(state, seat)) for seat in seats})
        return worth(program, state, self.habits)

    def alone(self, node: _Node, state: State, seat: int, actions: list[Action], depth: int) -> Worth:
        new = [action for action in actions if (seat, action) not in node.edges]
        if self.habits.trusts_score:
            return self.by_score(node, state, seat, actions, new, depth)
        if new:
            node.edges[seat, action := self.rng.choice(new)] = _Edge([DRAW] * self.habits.players)
        else:
            action = self.most_promising(node, seat, actions, 1)
        edge, found = node.edges[seat, action], self.after(node, state, {seat: action}, depth)
        edge.visits += 1
        edge.learn(found, 1 / edge.visits)
        return found

    def by_score(
        self, node: _Node, state: State, seat: int, actions: list[Action], new: list[Action], depth: int
    ) -> Worth:
        """A position is worth what its best action is: with few descents, an average is mostly of blunders."""
        program = self.program
        for action in self.rng.sample(new, len(new)):
            program.apply(after := program.copy(state), {seat: action})
            node.edges[seat, action] = _Edge(worth(program, after, self.habits), visits=1)
        edges = [node.edges[seat, action] for action in actions]
        if not new:
            values = sorted(edge.worth[seat] for edge in edges)
            action = self.most_promising(node, seat, actions, values[-1] - values[(len(values) - 1) // 2] + 1e-4)
            edge, found = node.edges[seat, action], self.after(node, state, {seat: action}, depth)
            edge.visits += 1
            edge.learn(found, 2 / (edge.visits + 1) if self.habits.has_chance else 1)
        return max(edges, key=lambda edge: edge.worth[seat]).worth

    def most_promising(self, node: _Node, seat: int, actions: list[Action], spread: float) -> Action:
        def bound(action: Action) -> float:
            edge = node.edges[seat, action]
            edge.offers += 1
            return edge.worth[seat] + _CURIOSITY * spread * math.sqrt(math.log(edge.offers + 1) / edge.visits)

        return max(actions, key=bound)

    def together(self, node: _Node, state: State, seats: list[int], depth: int) -> Worth:
        if node.usual is None:
            node.usual = _Edge(worth(self.program, state, self.habits))
            if self.habits.trusts_score and depth:
                return node.usual.worth
        choices, drawn = {}, []
        for seat in seats:
            actions = self.program.actions(state, seat)
            edges = [node.edges.setdefault((seat, action), _Edge([])) for action in actions]
            regrets = [max(0.0, edge.regret) for edge in edges]
            mix = [regret / total for regret in regrets] if (total := sum(regrets)) else [1 / len(edges)] * len(edges)
            chances = [(1 - _WHIM) * share + _WHIM / len(edges) for share in mix]
            index = self.rng.choices(range(len(edges)), chances)[0]
            choices[seat] = actions[index]
            drawn.append((seat, edges, mix, index, chances[index]))
        found, usual = self.after(node, state, choices, depth), node.usual
        usual.visits += 1
        for seat, edges, mix, index, chance in drawn:
            surprise = (found[seat] - usual.worth[seat]) / chance
            edges[index].regret += surprise
            for edge, share in zip(edges, mix, strict=True):
                edge.regret -= mix[index] * surprise
                edge.share += share * usual.visits
        usual.learn(found, 1 / usual.visits)
        return found


def search(program: Program, habits: Habits, state: State, seat: int, actions: list[Action], rng: Random) -> Action:
    if habits.is_solvable:
        actions, is_won = best_actions(program, state, seat, actions, habits.players)
        if is_won or len(actions) == 1:
            return rng.choice(actions)
    tree, root, seats = _Search(program, habits, rng), _Node(), list(program.to_act(state))
    end = program.steps + habits.effort
    while program.steps < end or not root.edges:
        guess, end = program.imagined(state, seat), end - _COPYING
        if len(seats) > 1:
            tree.together(root, guess, seats, 0)
        else:
            tree.alone(root, guess, seat, actions, 0)
    edges = {action: edge for action in rng.sample(actions, len(actions)) if (edge := root.edges.get((seat, action)))}
    if len(seats) > 1:
        most = max(edge.share for edge in edges.values())
        # A tiny share is what is left of trying the action out.
        return rng.choices([*edges], [edge.share * (edge.share > most / 8) for edge in edges.values()])[0]
    if habits.trusts_score:
        # An action that has only been glanced at has not yet met its reply.
        enough = max(edge.visits for edge in edges.values()) / 2
        return max(edges, key=lambda a: (edges[a].worth[seat] > 0.99, edges[a].visits > enough, edges[a].worth[seat]))
    return max(edges, key=lambda action: (edges[action].visits, edges[action].worth[seat]))
