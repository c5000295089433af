"""The Terror of Taflicus, for `cardgen playtest`. Nothing is hidden and there is no luck, so it needs no `resample`."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from choices import legal
from effects import HATCHED, REMOVED, STOLEN, WINNERS, after, begin_turn, perform
from hunter import hunter
from judgement import standing
from planner import planner
from position import KAIJU, MONSTER, NAMES, PASS, VEHICLES, Action, Rules, State

from cardgen.api import Card, Game

PLAYERS = [2]
OPTIONS = {
    "nesting": False,
    "city": "any",  # one of the rulebook's at random. Or give one's name, or "own" for the players to build theirs
    # The rulebook's two handicaps.
    "fewer_tanks": 0,
    "extra_reach": 0,
}
BOTS = {"planner": planner, "hunter": hunter}
BOT = "hunter"
EFFORT = 1000
LONGEST = 1000

_ABILITIES = {"Monster": "Atomic Acid", "Jeep": "Charge", "Copter": "Fly", "Tank": "Cannon"}
_LONG_GAME = 60


def has_rule(deck: str, card: Card) -> bool:
    return card.name == "Nesting" or _ABILITIES.get(card.name, "") == card.fields.get("ability")


def setup(game: Game, players: int, options: Mapping[str, Any], rng: Random) -> State:
    rules = Rules(game, options)
    state = State(rules, pieces=[0] * len(NAMES), reserve=[*rules.counts, rules.buildings])
    state.put(MONSTER, rules.city.centre)
    state.reserve[MONSTER] = 0
    state.egg = rules.city.centre if rules.has_egg else 0
    city = options["city"].casefold()
    if city != "own":
        for figure, squares in _ready_made(game, city, rules.has_egg, rng).items():
            kind = NAMES.index(figure.capitalize())
            for square in squares:
                state.put(kind, rules.city.squares[square])
                state.reserve[kind] -= 1
        begin_turn(state)
    return state


def _ready_made(game: Game, name: str, is_nesting: bool, rng: Random) -> Mapping[str, Sequence[str]]:
    """The squares of each kind of piece."""
    cities = game.tables["cities"]
    if name == "any":
        purpose = "Nesting" if is_nesting else "the usual game"
        return rng.choice([dict(city["pieces"]) for city in cities if city["for"] == purpose])
    for city in cities:
        if city["name"].casefold() == name:
            return dict(city["pieces"])
    raise ValueError(f"city must be any, own, or one of {', '.join(city['name'] for city in cities)}")


def to_act(state: State) -> list[int]:
    return [] if state.ending else [state.seat]


def actions(state: State, seat: int) -> list[Action]:
    return legal(state)


def apply(state: State, choices: Mapping[int, Action], rng: Random) -> None:
    perform(state, choices[state.seat])


def winners(state: State) -> list[int]:
    return WINNERS[state.ending]


def copy(state: State) -> State:
    return state.copy()


def position_key(state: State) -> tuple[int, ...]:
    """The turns since a removal are left out, as they seldom matter."""
    return (
        *state.pieces,
        *state.reserve,
        state.egg,
        state.cracks,
        state.seat,
        state.moves_left,
        state.moved,
        state.extras,
    )


def score(state: State, seat: int) -> float:
    return standing(state) if seat == KAIJU else 0


def roles(state: State) -> list[str]:
    return ["Kaiju", "Military"]


def turn(state: State) -> int:
    """The Kaiju's move and the military's reply. Set-up counts with the first."""
    return max(1, state.turn)


def idle(state: State, seat: int, action: Action) -> bool:
    return action == PASS


def facts(state: State) -> dict[str, float]:
    left = state.vehicles().bit_count() + sum(state.reserve[kind] for kind in VEHICLES)
    endings = (HATCHED, REMOVED, STOLEN) if state.egg else ()
    return {
        f"Over within {_LONG_GAME} turns": bool(state.ending) and state.turn <= _LONG_GAME,
        **{ending: state.ending == ending for ending in endings},
        "Vehicles left": left,
    }


def describe(state: State, seat: int, action: Action) -> str:
    verb, kind, first, second = action
    names = state.rules.city.names
    if action == PASS:
        return "passes"
    if verb in ("build", "deploy"):
        return f"{verb}s a {NAMES[kind]} on {names[second]}"
    if kind == MONSTER:
        start, end = state.pieces[MONSTER], first
    else:
        start, end = first, second
    words = f"{NAMES[kind]} {names[start]}"
    words += f" to {names[end]}" if start != end else " stays"
    if verb == "acid":
        return f"{words}, removes the {NAMES[state.kind_at(second)]} on {names[second]}"
    if kind != MONSTER and end & state.occupied:
        words += f", charges the {NAMES[state.kind_at(end)]}"
    words += {"fire": ", fires", "carry": ", with the Egg", "incubate": ", incubates"}.get(verb, "")
    if ending := after(state, action).ending:
        words += f". {ending}"
    return words


def _sign(state: State, square: int) -> str:
    if square & state.occupied:
        piece = "MJCT#"[state.kind_at(square)]
    else:
        piece = "+" if square & state.rules.city.corners else "."
    return piece + ("o" if square == state.egg else " ")


def show(state: State) -> str:
    city = state.rules.city
    rows: dict[int, list[int]] = {}
    for square, (row, _) in city.places.items():
        rows.setdefault(row, []).append(square)
    letters = " ".join(city.names[square][0] for square in rows[1])
    lines = [f"  {letters}"]
    for row, squares in rows.items():
        signs = "".join(_sign(state, square) for square in squares)
        lines.append(f"{row} {signs}".rstrip())
    reserve = ", ".join(f"{NAMES[kind]} x{state.reserve[kind]}" for kind in VEHICLES if state.reserve[kind])
    lines.append(f"Reserve: {reserve or 'empty'}")
    if state.egg:
        lines.append(f"Crack Counters on the Egg (o): {state.cracks}")
    return "\n".join(lines)
