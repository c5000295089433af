"""The order of play: set-up, the four steps of a turn, and the choices that interrupt them."""

from collections.abc import Mapping
from random import Random

from events import SKIP, robberies, turn_over
from money import charge, pay, payments, purse, show_money
from normal import discard_price_card, movable, play, run_items, ways_to_play
from state import NOBODY, Box, Hunter, Move, Pile, State, Step

from cardgen.api import Game

PASS = Move("pass")


def _shuffled(game: Game, deck: str, rng: Random) -> Pile:
    names = [card.name for card in game.decks[deck].cards for _ in range(card.count)]
    rng.shuffle(names)
    return Pile(names, discards=[])


def setup(game: Game, players: int, options: Mapping[str, object], rng: Random) -> State:
    box = Box(game)
    normal = _shuffled(game, "normal", rng)
    events = _shuffled(game, "events", rng)
    state = State(box, hunters=[], normal=normal, events=events, steps=[])
    for seat in range(players):
        hand = [normal.deck.pop() for _ in range(box.limits["deal"])]
        state.hunters.append(Hunter(box.limits["starting_rabbits"], hand, items=[], seen=[]))
        show_money(state, seat)
    # The richest starts, and so becomes seat 0. Chance stands in for the carrot that settles a tie.
    richest = max(rng.sample(range(players), players), key=state.money)
    state.hunters = state.hunters[richest:] + state.hunters[:richest]
    _begin_turn(state, 0)
    return state


def _begin_turn(state: State, seat: int) -> None:
    state.turn += 1
    state.plays = 0
    state.steps += [Step(kind, seat) for kind in ("end", "event", "play", "draw")]


def winners(state: State) -> list[int]:
    return [seat for seat, hunter in enumerate(state.hunters) if not hunter.rabbits]


def to_act(state: State) -> list[int]:
    return [] if winners(state) else [state.steps[-1].seat]


def actions(state: State, seat: int) -> list[Move]:
    step = state.steps[-1]
    hunter = state.hunters[seat]
    limits = state.box.limits
    match step.kind:
        case "draw":
            return [Move("draw")] if hunter.hand else [Move("draw"), Move("refill")]
        case "play":
            return _plays_or_discards(state, seat, discarded=step.amount)
        case "trim" if len(hunter.hand) > limits["hand"]:
            return _discards(hunter)
        case "pay":
            ways = payments(state, seat, step.amount) or [tuple(purse(state, seat))]
            return [Move("pay", cards=cards) for cards in ways]
        case "place" if len(hunter.items) >= limits["items"]:
            return [Move("place", mine=slot) for slot in movable(hunter.items)] or [Move("drop")]
        case "rob":
            return robberies(state)
        case "trim":
            return [PASS]
    return [Move(step.kind)]


def _plays_or_discards(state: State, seat: int, discarded: int) -> list[Move]:
    """A turn is for one or the other."""
    hunter = state.hunters[seat]
    moves = [PASS]
    if not discarded:
        for name in sorted(set(hunter.hand)):
            moves += ways_to_play(state, seat, name)
    if not state.plays:
        moves += _discards(hunter)
    return moves


def _discards(hunter: Hunter) -> list[Move]:
    return [Move("discard", cards=(name,)) for name in sorted(set(hunter.hand))]


def apply(state: State, choices: Mapping[int, Move], rng: Random) -> None:
    """Makes the move, and then any that it forces."""
    [(seat, move)] = choices.items()
    _make(state, seat, move, rng)
    while state.steps[-1].kind in ("trim", "pay", "place", "rob") and not winners(state):
        seat = state.steps[-1].seat
        moves = actions(state, seat)
        if len(moves) > 1:
            break
        _make(state, seat, moves[0], rng)


def _make(state: State, seat: int, move: Move, rng: Random) -> None:
    step = state.steps.pop()
    hunter = state.hunters[seat]
    limits = state.box.limits
    match move.verb:
        case "draw":
            state.draw(seat, limits["draw"], rng)
        case "refill":
            state.draw(seat, limits["draw_empty"], rng)
        case "play":
            state.plays += 1
            if state.plays < limits["plays"]:
                state.steps.append(step)
            play(state, seat, move, rng)
        case "discard":
            pay(state, seat, move.cards)
            if step.kind == "trim" or step.amount + 1 < limits["discards"]:
                state.steps.append(step._replace(amount=step.amount + 1))
        case "pay":
            if state.money(seat) < step.amount:
                hunter.seen = hunter.hand[:]
            pay(state, seat, move.cards, step.other)
        case "place":
            if move.mine != NOBODY:
                state.discard_item(hunter.items.pop(move.mine))
            hunter.items.append(step.item)
        case "drop":
            state.discard_item(step.item)
        case "rob":
            charge(state, move.target, step.amount, move.theirs)
        case "event":
            discard_price_card(state)
            turn_over(state, seat, rng)
        case "end":
            run_items(state, seat)
            next_seat = state.after(seat)
            if state.last_event == SKIP:
                next_seat = state.after(next_seat)
            _begin_turn(state, next_seat)
