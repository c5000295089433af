"""Alien Hunter, for `cardgen playtest`. The rules are in turns.py and war.py. Nothing is hidden, so no `resample`."""

from judge import score
from state import Order, State, copy
from tactics import BOTS
from turns import actions, apply, setup, to_act, winners

from cardgen.api import Card

__all__ = ["BOTS", "actions", "apply", "copy", "score", "setup", "to_act", "winners"]

PLAYERS = [4]
OPTIONS = {"richest_last": True}
"""Whether the last round is played from poorest to richest, or clockwise like the rest."""
BOT = "general"
"""It beats `greedy`, which does not plan attacks by several units, and `search` is far too slow here."""
LONGEST = 50_000


def has_rule(deck: str, card: Card) -> bool:
    """A unit is nothing but its numbers, and a price list only repeats them."""
    needed = {"units": ("cost", "strength", "speed"), "roles": ("role",), "prices": ("army",)}
    return deck in needed and all(name in card.fields for name in needed[deck])


def roles(state: State) -> list[str]:
    return [army.name for army in state.armies]


def turn(state: State) -> tuple[int, int]:
    return state.round, state.seat


def idle(state: State, seat: int, order: Order) -> bool:
    return order.verb not in ("spawn", "move")


def hand(state: State, seat: int) -> list[str]:
    """There are no hands. A unit's holders are those who buy it."""
    return []


def played(state: State, seat: int, order: Order) -> list[str]:
    """A role card is played once, as its first turn ends."""
    if order.verb == "done" and state.round == 1:
        return [state.armies[seat].name]
    return [order.kind] if order.kind else []


def facts(state: State) -> dict[str, float]:
    winner = winners(state)[0]
    held = sorted(len(state.territory(seat)) for seat in range(len(state.armies)))
    return {
        "Runs to the last round": state.round > state.box.rounds,
        "Players eliminated": len(state.armies) - len(state.bases),
        "Unit moves": state.tally.moves,
        "Combats": state.tally.combats,
        "The winner's unspent resources": state.resources[winner],
        "Resources spent, in per cent": round(100 * state.tally.spent / state.tally.earned),
        "The winner's territory": held[-1],
        "The runner-up's territory": held[-2],
        "The winner holds the centre": state.holders.get(state.box.land.centre) == winner,
    }


def describe(state: State, seat: int, order: Order) -> str:
    name = state.box.land.name
    if order.verb == "spawn":
        return f"spawns {order.kind} on {name(order.block)}"
    if order.verb == "done":
        return "ends the turn"
    start = state.ready[-1]
    unit = f"{state.units[start].kind.name} on {name(start)}"
    if order.verb != "move":
        return f"{unit} {order.verb}s"
    if defender := state.units.get(order.block):
        return f"{unit} attacks player {defender.seat + 1}'s {defender.kind.name} on {name(order.block)}"
    return f"{unit} moves to {name(order.block)}"


def _block(state: State, block: int) -> str:
    land = state.box.land
    if unit := state.units.get(block):
        return f"{unit.seat + 1}:{unit.kind.strength}"
    if block in land.territory:
        holder = state.holders.get(land.territory[block])
        return "( )" if holder is None else f"({holder + 1})"
    if block in state.bases:
        return f"[{state.bases[block] + 1}]"
    return "###" if block in land.rocks else " ."


def show(state: State) -> str:
    """A unit is player:strength, a territory (holder) and a base [owner]."""
    land = state.box.land
    lines = []
    for row in range(land.height):
        blocks = range(row * land.width, (row + 1) * land.width)
        lines.append("".join(f"{_block(state, block):5}" for block in blocks).rstrip())
    for seat in state.bases.values():
        wealth = f"{len(state.territory(seat))} held, {state.resources[seat]} resources"
        lines.append(f"player {seat + 1}, {state.armies[seat].name}: {wealth}")
    return "\n".join(lines)
