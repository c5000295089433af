"""Fight to the Finish, for `cardgen playtest`. Seat 0 is whoever won the roll to go first."""

from collections.abc import Mapping
from random import Random

import race
import tactics
from bouts import odds
from position import ROLL, Action, Fighter, Rules, State

from cardgen.api import Card, Game

PLAYERS = [2, 3, 4]
OPTIONS = {"call_out": True, "footwork": False}  # as the rulebook teaches it. The designer's own game has neither
BOTS = {"champion": tactics.champion, "cautious": tactics.cautious, "hoarder": tactics.hoarder}
BOT = "champion"
EFFORT = 300

_MOVES = ("Physical Attack", "Throw", "Throw Reversal", "Guard", "Evade")
# Worths in squares of the course.
_IN_THE_RING = 10
_MISSED_TURN = 3
_BUFF = 4


def has_rule(deck: str, card: Card) -> bool:
    return {"boosts", "damage", "clears"} <= set(card.fields) if deck == "buffs" else card.name in _MOVES


def setup(game: Game, players: int, options: Mapping[str, bool], rng: Random) -> State:
    deck = [card for card in game.decks["buffs"].cards for _ in range(card.count)]
    rng.shuffle(deck)
    head_start = int(game.tables["call_out"]["head_start"]) if options["call_out"] else 0
    fighters = [Fighter(square=seat * head_start) for seat in range(players)]
    return State(Rules(game, options), fighters, deck, passes=[0] * players)


def to_act(state: State) -> list[int]:
    return race.choosers(state)


def actions(state: State, seat: int) -> list[Action]:
    return race.legal(state, seat)


def apply(state: State, choices: Mapping[int, Action], rng: Random) -> None:
    if state.duel:
        attack, defence = (str(choices[seat][1]) for seat in state.duel)
        race.clash(state, attack, defence, rng)
    else:
        [(seat, action)] = choices.items()
        race.act(state, seat, action, rng)


def winners(state: State) -> list[int]:
    return [] if state.winner is None else [state.winner]


def resample(state: State, seat: int, rng: Random) -> None:
    """Only the order of the buff deck is hidden."""
    state.deck.sort(key=lambda card: card.name)
    rng.shuffle(state.deck)


def copy(state: State) -> State:
    return state.copy()


def score(state: State, seat: int) -> float:
    fighter = state.fighters[seat]
    stuck = float(seat == state.ring)
    if state.bout and seat in state.duel:
        chance = odds(state.rules).chance(state.bout)
        stuck = 1 - chance if seat == state.duel[0] else chance
    return fighter.square + _BUFF * len(fighter.buffs) - _MISSED_TURN * fighter.waiting - _IN_THE_RING * stuck


def turn(state: State) -> int:
    """One player's turn, with any bouts that it leads to."""
    return state.turn


def idle(state: State, seat: int, action: Action) -> bool:
    """A turn is idle if its player never rolls, so a call-out that fails is idle too."""
    return action != ROLL


def hand(state: State, seat: int) -> list[str]:
    return [*state.rules.attacks, *state.rules.defences, *(buff.name for buff in state.fighters[seat].buffs)]


def facts(state: State) -> dict[str, float]:
    return {
        "Rounds": state.turn // len(state.fighters) + 1,
        "Bouts": state.tally.bouts,
        "Perfects": state.tally.perfects,
        "Longest wait": state.tally.longest_wait,
    }


def describe(state: State, seat: int, action: Action) -> str:
    verb, subject = action
    names = state.rules.names
    if verb == "call out":
        return f"{names[seat]} calls out {names[int(subject)]}"
    words = {
        "roll": "rolls",
        "pass": "waits in the ring" if seat == state.ring else "misses a turn",
        "wait": "keeps the buff, and waits",
        "spend": f"spends a {subject}",
        "show": f"shows {subject}",
    }
    return f"{names[seat]} {words[verb]}"


def show(state: State) -> str:
    lines = []
    for seat, fighter in enumerate(state.fighters):
        notes = [f"square {fighter.square + 1}", *(buff.name for buff in fighter.buffs)]
        if seat == state.ring:
            notes.append("in the ring")
        if fighter.waiting:
            notes.append(f"waiting {fighter.waiting}")
        lines.append(f"{state.rules.names[seat]}: {', '.join(notes)}")
    return "\n".join(lines)
