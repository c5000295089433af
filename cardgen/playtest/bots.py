"""The players. Those that look ahead do so only in imagined states, and never meet the real one's secrets."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from cardgen.playtest.alpha_beta import conclude
from cardgen.playtest.judging import Traits, worth
from cardgen.playtest.program import Action, Program, State
from cardgen.playtest.solver import best_actions
from cardgen.playtest.tree_search import tree_search

Bot: TypeAlias = Callable[[Program, Traits, State, int, list[Action], Random], Action]

RANDOM, GREEDY, SEARCH = "random", "greedy", "search"
_GUESSES = 3
_CONTENDERS = 4
_TACTICS_SHARE = 0.2
"""Of the effort, in a duel with no score. The rest goes on playing games out."""


def _random(program: Program, traits: Traits, state: State, seat: int, actions: list[Action], rng: Random) -> Action:
    return rng.choice(actions)


def _greedy(program: Program, traits: Traits, state: State, seat: int, actions: list[Action], rng: Random) -> Action:
    """The action that looks best one move on. Where luck comes into it, the best few are tried again."""
    contenders = rng.sample(actions, len(actions))
    totals = dict.fromkeys(contenders, 0.0)
    for _ in range(_GUESSES if traits.has_chance else 1):
        guess = program.imagined(state, seat)
        others = {other: rng.choice(program.actions(guess, other)) for other in program.to_act(guess) if other != seat}
        for action in contenders:
            choices = others | {seat: action}
            after = program.after(guess, {each: choices[each] for each in sorted(choices)})
            totals[action] += worth(program, after, traits)[seat]
        contenders.sort(key=totals.__getitem__, reverse=True)
        del contenders[_CONTENDERS:]
    return contenders[0]


def _search(program: Program, traits: Traits, state: State, seat: int, actions: list[Action], rng: Random) -> Action:
    """By the best method that the game allows."""
    last_step = program.steps + traits.effort
    if traits.is_solvable:
        actions, is_won = best_actions(program, state, seat, actions, traits.players)
        if is_won or len(actions) == 1:
            return rng.choice(actions)
        # Solving takes fewer moves in each game than in the last, and that must not change the choice.
        last_step = program.steps + traits.effort
    elif traits.is_duel and len(list(program.to_act(state))) == 1:
        effort = traits.effort if traits.trusts_score else int(traits.effort * _TACTICS_SHARE)
        conclusion = conclude(program, traits, state, seat, actions, effort, rng)
        actions = conclusion.actions
        if traits.trusts_score or conclusion.is_certain or len(actions) == 1:
            return actions[0]
    return tree_search(program, traits, state, seat, actions, last_step - program.steps, rng)


BUILT_IN: dict[str, Bot] = {RANDOM: _random, GREEDY: _greedy, SEARCH: _search}


def bot_named(name: str) -> Bot:
    def scripted(program: Program, _: Traits, state: State, seat: int, actions: list[Action], rng: Random) -> Action:
        action = program.scripts[name](program.imagined(state, seat), seat, rng)
        if action not in actions:
            raise program.mistake("BOTS", f'has "{name}", which chose {action!r}: that is not a legal action')
        return action

    return BUILT_IN.get(name, scripted)
