"""The event deck."""

from random import Random

from money import charge, show_money
from state import Move, State, Step

SKIP, EXTORTION, ROBIN_HOOD, GAMBLER = "Skip", "Extortion", "Robin Hood", "Unlucky Gambler"
PRICES = ("Helpful Player", "Evil Player")
RABBITS = ("Add 1 Rabbit", "Add 3 Rabbits", "Massive Rabbits", "Earthquake Mayhem", "Mini Quake", "Thunderstorm")
EVENTS = ("Do Nothing", SKIP, EXTORTION, ROBIN_HOOD, GAMBLER, *PRICES, *RABBITS)


def turn_over(state: State, seat: int, rng: Random) -> None:
    state.last_event = name = state.events.draw(rng) or ""
    if not name:
        return
    face, seats = state.box.faces[name], range(len(state.hunters))
    if name in PRICES:
        state.price_card = name
        return
    state.events.discards.append(name)
    if name in RABBITS:
        for hit in seats if face.hits == "Everyone" else [seat]:
            rabbits = state.hunters[hit].rabbits
            state.add_rabbits(hit, rabbits * (face.times or 1) - rabbits + face.adds - face.removes)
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
    shown = [sum(state.box.faces[name].value for name in hunter.seen) for hunter in state.hunters]
    richest, poorest = ([seat for seat, sum_ in enumerate(shown) if sum_ == end(shown)] for end in (max, min))
    if richest == poorest:
        return [Move("pass")]
    return [Move("rob", target=rich, theirs=poor) for rich in richest for poor in poorest]
