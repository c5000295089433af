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
    return card.name in EVENTS if deck == "events" else card.name in (*ITEMS, *ACTIONS) or "value" in card.fields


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
    won, rabbits = winners(state), sorted(hunter.rabbits for hunter in state.hunters)
    return {
        "Shared win": len(won) > 1,
        "The winner has an item": any(state.hunters[seat].items for seat in won),
        "The runner-up's rabbits": rabbits[1],
    }


def describe(state: State, seat: int, move: Move) -> str:
    step, cards = state.steps[-1], " + ".join(move.cards)
    mine = state.hunters[seat].items[move.mine].name if move.mine != NOBODY else ""
    if move.verb == "play":
        words = f"plays {move.card}" + (f", paying {cards}" if cards else "")
        words += f" on player {move.target + 1}" if move.target != NOBODY else ""
        words += f"'s {state.hunters[move.target].items[move.theirs].name}" if move.theirs != NOBODY else ""
        return words + (f", giving {mine}" if mine else "")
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
        items = ", ".join(item.name + " (off)" * bool(item.off) for item in hunter.items) or "no items"
        lines.append(
            f"player {seat + 1}: {hunter.rabbits:2} rabbits; {items}; holds {', '.join(hunter.hand) or 'nothing'}"
        )
    return "\n".join(lines + [f"{state.price_card} is waiting"] * bool(state.price_card))
