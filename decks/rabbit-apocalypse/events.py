"""The event deck."""

from random import Random

from money import charge, show_money
from state import Move, State, Step

SKIP = "Skip"
EXTORTION = "Extortion"
ROBIN_HOOD = "Robin Hood"
GAMBLER = "Unlucky Gambler"
PRICES = ("Helpful Player", "Evil Player")
RABBITS = ("Add 1 Rabbit", "Add 3 Rabbits", "Massive Rabbits", "Earthquake Mayhem", "Mini Quake", "Thunderstorm")
EVENTS = ("Do Nothing", SKIP, EXTORTION, ROBIN_HOOD, GAMBLER, *PRICES, *RABBITS)


def turn_over(state: State, seat: int, rng: Random) -> None:
    name = state.events.draw(rng) or ""
    state.last_event = name
    if not name:
        return
    face = state.box.faces[name]
    seats = range(len(state.hunters))
    if name in PRICES:
        state.price_card = name
        return
    state.events.discards.append(name)
    if name in RABBITS:
        victims = seats if face.hits == "Everyone" else [seat]
        for victim in victims:
            before = state.hunters[victim].rabbits
            after = before * (face.times or 1) + face.adds - face.removes
            state.add_rabbits(victim, after - before)
    elif name == EXTORTION:
        for distance in reversed(seats[1:]):
            charge(state, (seat + distance) % len(seats), face.takes, seat)
    elif name == GAMBLER:
        show_money(state, seat)
        charge(state, seat, state.money(seat) * face.loses)
    elif name == ROBIN_HOOD:
        for each in seats:
            show_money(state, each)
        state.steps.append(Step("rob", seat, face.gives))


def robberies(state: State) -> list[Move]:
    """Each richest (`target`) with each poorest (`theirs`), by the Money shown. If all are level, nobody pays."""
    shown = [state.box.value_of(hunter.seen) for hunter in state.hunters]
    richest = [seat for seat, money in enumerate(shown) if money == max(shown)]
    poorest = [seat for seat, money in enumerate(shown) if money == min(shown)]
    if richest == poorest:
        return [Move("pass")]
    return [Move("rob", target=rich, theirs=poor) for rich in richest for poor in poorest]
