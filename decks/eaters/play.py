"""Eaters, for `cardgen playtest`. The rules are in the modules beside this one, and every amount is in the YAML."""

from collections.abc import Mapping
from random import Random

from choices import actions, catalyst
from designs import has_rule, read
from hidden import resample
from judgement import score
from schemes import BOTS
from table import Move, Side, State, Step
from turns import chooser, make, settle
from words import describe, show

from cardgen.api import Game

__all__ = ["BOTS", "actions", "describe", "has_rule", "resample", "score", "show"]

PLAYERS = [2, 4]
OPTIONS = {"starters": "toss"}
"""Or a starter for each seat, as in fang,briar."""
BOT = "search"
EFFORT = 200


def setup(game: Game, players: int, options: Mapping[str, str], rng: Random) -> State:
    rules = read(game)
    keys = [key.strip() for key in options["starters"].split(",")]
    if keys == ["toss"]:
        keys = rng.sample(list(rules.starters), 2)
        keys = (keys + keys[::-1])[:players]
    if len(keys) != players or not set(keys) <= set(rules.starters):
        raise ValueError(f"starters must be toss, or one of {', '.join(rules.starters)} for each seat")
    sides = []
    for key in keys:
        starter = rules.starters[key]
        deck = tuple(rng.sample(starter.main, len(starter.main)))
        dealt, rest = deck[: rules.hand], deck[rules.hand :]
        sides.append(Side(key, dealt, rest, starter.kitchen, starter.extra, front=[]))
    state = State(rules, sides, [rules.hp, rules.hp], agenda=(Step("next turn", 0),))
    settle(state)
    return state


def to_act(state: State) -> list[int]:
    return [chooser(state)] if state.loser is None else []


def apply(state: State, choices: Mapping[int, Move], rng: Random) -> None:
    [(seat, move)] = choices.items()
    if move.verb == "search":
        side = state.sides[seat]
        side.deck = tuple(rng.sample(side.deck, len(side.deck)))
    make(state, move)


def winners(state: State) -> list[int]:
    return [] if state.loser is None else list(state.foes(state.loser))


def copy(state: State) -> State:
    return state.copy()


def roles(state: State) -> list[str]:
    return [state.rules.starters[side.starter].name for side in state.sides]


def turn(state: State) -> int:
    return state.turn


def idle(state: State, seat: int, move: Move) -> bool:
    return move.verb in ("draw", "battle", "end", "pass")


def hand(state: State, seat: int) -> list[str]:
    return [card.name for card in state.sides[seat].hand]


def played(state: State, seat: int, move: Move) -> list[str]:
    if move.verb in ("fuse", "sacrifice"):
        return [move.card, catalyst(state, state.rules.cards[move.card]).name]
    if move.verb == "revive":
        return [state.traps(seat, "destroyed")[0].name]
    return [move.card] if move.verb in ("summon", "hide", "feed", "attach", "cast", "feast", "spring", "spoil") else []


def facts(state: State) -> dict[str, float | bool]:
    events = state.events
    turns_each = state.turns_each
    extras = [card.name for side in state.sides for card in state.rules.starters[side.starter].extra]
    return {
        "Turns each": turns_each,
        "Over before a third turn": turns_each < 3,
        "An Eater starved, or was fed on its last turn": bool(events & {"starved", "saved"}),
        "An Eater starved": "starved" in events,
        "An Eater was fed on its last turn": "saved" in events,
        "Won outright by a card": "feast" in events,
        "A Main Deck ran out": "no cards" in events,
    } | {f"{name} appeared": name in events for name in sorted(extras)}
