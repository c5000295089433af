"""What each action does, and how the turn passes."""

from random import Random

from bouts import defences, exchange
from position import ATTACKER_HITS, PASS, ROLL, WAIT, Action, Bout, Corner, State


def choosers(state: State) -> list[int]:
    if state.winner is not None:
        return []
    if state.duel:
        return sorted(state.duel)
    return [state.seat if state.blocked is None else state.blocked]


def legal(state: State, seat: int) -> list[Action]:
    rules = state.rules
    if state.duel:
        cards = rules.attacks if seat == state.duel[0] else defences(rules, state.bout)
        return [("show", name) for name in cards]
    if state.blocked is not None and (buff := state.buff_for_obstacle(seat)):
        return [("spend", buff.name), WAIT]
    if seat == state.ring and rules.has_call_out:
        return [("call out", rival) for rival in range(len(state.fighters)) if rival != seat]
    return [PASS] if seat == state.ring or state.fighters[seat].waiting else [ROLL]


def act(state: State, seat: int, action: Action, rng: Random) -> None:
    """Any action but a card that is shown."""
    fighter = state.fighters[seat]
    verb, subject = action
    if state.blocked is None:
        state.passes[seat] = state.passes[seat] + 1 if action == PASS else 0
        state.tally.longest_wait = max(state.tally.longest_wait, state.passes[seat])
    state.blocked = None
    state.is_freed = False
    if action == ROLL:
        _run(state, seat, rng)
    elif action == PASS:
        fighter.waiting = max(0, fighter.waiting - 1)
    elif action == WAIT:
        fighter.waiting = state.rules.obstacle_turns
    elif verb == "call out":
        state.duel = (seat, int(subject))
        state.tries_left = state.rules.call_out_tries
    else:
        spent = [buff.name for buff in fighter.buffs].index(str(subject))
        fighter.buffs = fighter.buffs[:spent] + fighter.buffs[spent + 1 :]
    _end_turn_if_settled(state)


def clash(state: State, attack: str, defence: str, rng: Random) -> None:
    if state.bout:
        bout, has_swapped = exchange(state.rules, state.bout, attack, defence)
        _continue_bout(state, bout, has_swapped, rng)
    else:
        _continue_call_out(state, state.rules.outcomes[attack][defence] == ATTACKER_HITS)
    _end_turn_if_settled(state)


def _continue_call_out(state: State, is_hit: bool) -> None:
    _, rival = state.duel
    state.tries_left -= 1
    if is_hit:
        state.ring = rival
        state.fighters[rival].waiting = 0
        state.is_freed = True
    if is_hit or not state.tries_left:
        state.duel = ()


def _roll(state: State, rng: Random) -> int:
    return rng.choices(state.rules.faces, state.rules.chances)[0]


def _run(state: State, seat: int, rng: Random) -> None:
    rules, fighter = state.rules, state.fighters[seat]
    fighter.square = min(fighter.square + _roll(state, rng), len(rules.squares) - 1)
    kind = rules.squares[fighter.square]
    if kind == "finish":
        state.winner = seat
    elif kind == "red" and state.ring is None:
        state.ring = seat
    elif kind == "red" and state.ring is not None:
        _begin_bout(state, seat, state.ring, rng)
    elif state.buff_for_obstacle(seat):
        state.blocked = seat
    elif kind in rules.obstacles:
        fighter.waiting = rules.obstacle_turns


def _begin_bout(state: State, challenger: int, holder: int, rng: Random) -> None:
    rules = state.rules
    lead = 0
    while not lead:
        lead = _roll(state, rng) - _roll(state, rng)
    state.duel = (challenger, holder) if lead > 0 else (holder, challenger)
    attacker, defender = (Corner(rules.hit_points, rules.damages(state.fighters[seat].buffs)) for seat in state.duel)
    state.bout = Bout(attacker, defender)
    state.tally.bouts += 1


def _continue_bout(state: State, bout: Bout, has_swapped: bool, rng: Random) -> None:
    state.bout = bout
    if has_swapped:
        state.duel = state.duel[::-1]
    if not bout.is_over:
        return
    attacker, defender = state.duel
    winner, loser = (attacker, defender) if bout.attacker.hit_points else (defender, attacker)
    state.ring = loser
    state.bout = None
    state.duel = ()
    if max(bout.attacker.hit_points, bout.defender.hit_points) == state.rules.hit_points:
        state.tally.perfects += 1
        if state.deck:
            state.fighters[winner].buffs += (state.deck.pop(),)
    _run(state, winner, rng)


def _end_turn_if_settled(state: State) -> None:
    if not state.duel and not state.is_freed and state.blocked is None and state.winner is None:
        state.turn += 1
