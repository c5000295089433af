"""Rabbit Apocalypse, for `cardgen playtest`. The rules are in turns.py, normal.py, events.py and money.py."""

from events import EVENTS
from judge import score
from normal import ACTIONS, ITEMS
from state import NOBODY, Move, State, copy, resample
from tactics import BOTS
from turns import actions, apply, setup, to_act, winners

from cardgen.api import Card

__all__ = ["BOTS", "actions", "apply", "copy", "resample", "score", "setup", "to_act", "winners"]

PLAYERS = [2, 3, 4]
BOT = "greedy"
"""The events are so wild that `search` takes longer to play no better."""
LONGEST = 10_000


def has_rule(deck: str, card: Card) -> bool:
    if deck == "events":
        return card.name in EVENTS
    return card.name in (*ITEMS, *ACTIONS) or "value" in card.fields


def turn(state: State) -> int:
    return state.turn


def idle(state: State, seat: int, move: Move) -> bool:
    """A turn is idle if no card is played in it."""
    return move.verb != "play"


def hand(state: State, seat: int) -> list[str]:
    return state.hunters[seat].hand


def played(state: State, seat: int, move: Move) -> list[str]:
    """An event counts in the End step that follows it."""
    if move.verb == "end":
        return [state.last_event] if state.last_event else []
    return [move.card, *move.cards] if move.verb == "play" else []


def facts(state: State) -> dict[str, float]:
    won = winners(state)
    rabbits = sorted(hunter.rabbits for hunter in state.hunters)
    return {
        "Shared win": len(won) > 1,
        "The winner has an item": any(state.hunters[seat].items for seat in won),
        "The runner-up's rabbits": rabbits[1],
    }


def describe(state: State, seat: int, move: Move) -> str:
    step = state.steps[-1]
    cards = " + ".join(move.cards)
    mine = state.hunters[seat].items[move.mine].name if move.mine != NOBODY else ""
    if move.verb == "play":
        words = f"plays {move.card}"
        if cards:
            words += f", paying {cards}"
        if move.target != NOBODY:
            words += f" on player {move.target + 1}"
        if move.theirs != NOBODY:
            words += f"'s {state.hunters[move.target].items[move.theirs].name}"
        if mine:
            words += f", giving {mine}"
        return words
    return {
        "draw": f"draws {state.box.limits['draw']}",
        "refill": f"draws {state.box.limits['draw_empty']}",
        "pass": "plays no more" if state.plays else "passes",
        "discard": f"discards {cards}",
        "pay": f"owes {step.amount}, and pays {cards}",
        "place": f"discards {mine} to make room for {step.item.name}",
        "rob": f"has player {move.target + 1} pay player {move.theirs + 1}",
        "event": "turns over an event",
        "end": f"ends the turn, after {state.last_event}",
    }[move.verb]


def show(state: State) -> str:
    lines = []
    for seat, hunter in enumerate(state.hunters):
        names = [f"{item.name} (off)" if item.off else item.name for item in hunter.items]
        items = ", ".join(names) or "no items"
        held = ", ".join(hunter.hand) or "nothing"
        lines.append(f"player {seat + 1}: {hunter.rabbits:2} rabbits; {items}; holds {held}")
    if state.price_card:
        lines.append(f"{state.price_card} is waiting")
    return "\n".join(lines)
