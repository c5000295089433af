"""Makes a move, and then all that follows from it, up to the next choice."""

import field
from choices import answers, catalyst, materials
from designs import MAGICAL, PHYSICAL, Design, added
from table import IN_DOOM, IN_HAND, NO_BOOST, Attack, Move, State, Step, without

_ONE_AT_A_TIME = ("forage", "discards", "recover_foods", "recover_creatures", "destroys", "returns", "smashes", "offer")


def chooser(state: State) -> int:
    return state.agenda[0].seat if state.agenda else state.active


def make(state: State, move: Move) -> None:
    if state.agenda:
        step = state.agenda[0]
        state.agenda = state.agenda[1:]
        if step.kind in _ONE_AT_A_TIME and step.amount > 1:
            state.then(step._replace(amount=step.amount - 1))
        _answer(state, step, move)
    elif move.card:
        _play(state, state.active, move, state.rules.cards[move.card])
    else:
        _act(state, state.active, move)
    settle(state)


def settle(state: State) -> None:
    while state.loser is None:
        if state.triggered:
            _queue_abilities(state)
        if not state.agenda:
            return
        agenda = state.agenda
        step = agenda[0]
        state.agenda = agenda[1:]
        if not _happens(state, step) and answers(state, step):
            state.agenda = agenda
            return


def _queue_abilities(state: State) -> None:
    """They go in turn order from the active seat, but wait until an Extra summon is complete."""
    if state.agenda and state.agenda[0].kind in ("offer", "arrive"):
        return
    in_turn_order = sorted(state.triggered, key=lambda step: (step.seat - state.active) % len(state.sides))
    state.then(*in_turn_order)
    state.triggered = ()


def _act(state: State, seat: int, move: Move) -> None:
    match move.verb:
        case "turn":
            creature = state.creature(move.target)
            creature.is_attacking = not creature.is_attacking
            creature.has_turned = True
            field.flip(state, creature)
        case "battle":
            state.is_battle = True
        case "physical" | "magical":
            [attacker] = move.using
            state.creature(attacker).has_attacked = True
            state.attack = Attack(attacker, move.target, PHYSICAL if move.verb == "physical" else MAGICAL)
            responses = [Step("respond", foe) for foe in state.foes(seat)]
            state.then(*responses, Step("flip", seat), Step("clash", seat))
        case "end":
            state.then(Step("next turn", seat))
            for creature in state.sides[seat].front:
                if creature.is_up:
                    field.trigger(state, seat, creature.card, "end")


def _play(state: State, seat: int, move: Move, card: Design) -> None:
    side = state.sides[seat]
    match move.verb:
        case "summon" | "hide":
            for number in move.using:
                field.doom(state, state.creature(number))
            side.hand = without(side.hand, card)
            state.has_summoned = True
            if move.verb == "summon":
                field.reveal(side, card)
            field.arrive(state, seat, card, is_up=move.verb == "summon")
        case "set":
            field.set_rear(state, side, card)
        case "clear" if move.target:
            field.detach(state, state.creature(move.target), card)
        case "clear":
            side.doom += (field.lift(side, side.place_of(card)),)
        case "feed":
            field.activate(state, side, card)
            spoilers = [Step("spoil", foe, card, creature=move.target) for foe in state.foes(seat)]
            state.then(*spoilers, Step("eat", seat, card, creature=move.target))
        case "attach":
            field.activate(state, side, card)
            state.creature(move.target).enhancers += (card,)
        case "cast":
            field.activate(state, side, card)
            field.trigger(state, seat, card, "cast")
        case "feast":
            field.activate(state, side, card)
            field.lose(state, 1 - seat % 2, "feast")
        case "fuse":
            field.activate(state, side, catalyst(state, card))
            for material, number in zip(materials(state, card), move.using, strict=True):
                if number == IN_HAND:
                    field.discard(side, material)
                elif number != IN_DOOM:
                    field.doom(state, state.creature(number))
            state.then(Step("arrive", seat, card))
        case "sacrifice":
            field.activate(state, side, catalyst(state, card))
            state.then(Step("offer", seat, card, card.amount("offerings")), Step("arrive", seat, card))
        case "discards":
            field.discard(side, card)
        case "forage":
            side.kitchen = without(side.kitchen, card)
            field.take_openly(side, card)
        case "recover":
            side.doom = without(side.doom, card)
            field.take_openly(side, card)
        case "search":
            side.deck = without(side.deck, card)
            field.take_openly(side, card)
        case "revive":
            field.activate(state, side, state.traps(seat, "destroyed")[0])
            side.doom = without(side.doom, card)
            field.arrive(state, seat, card)
            side.front[-1].is_attacking = False
        case "spring":
            field.activate(state, side, card)
            _spring(state, card)


def _spring(state: State, trap: Design) -> None:
    assert state.attack
    attacker = state.creature(state.attack.attacker)
    if amount := trap.effects.get("weakens"):
        attacker.boost = added(attacker.boost, (-amount, 0, -amount, 0))
    if "trip" in trap.effects:
        attacker.is_attacking = False
        state.attack = None
    if "choke" in trap.effects:
        field.destroy(state, attacker)


def _answer(state: State, step: Step, move: Move) -> None:
    match move.verb:
        case "pass":
            pass
        case "draw":
            field.draw(state, step.seat, state.rules.draw)
        case "offer creature":
            field.doom(state, state.creature(move.target))
        case "wither":
            field.wither(state, state.creature(move.target), step.amount)
        case "destroys":
            field.destroy(state, state.creature(move.target))
        case "returns":
            field.send_back(state, state.creature(move.target))
        case "smashes" if move.target:
            field.detach(state, state.creature(move.target), state.rules.cards[move.card])
        case "smashes":
            owner, place = move.using
            side = state.sides[owner]
            side.doom += (field.lift(side, place),)
        case "spoil":
            trap = state.rules.cards[move.card]
            field.activate(state, state.sides[step.seat], trap)
            meal = [each.kind for each in state.agenda].index("eat")
            state.agenda = state.agenda[meal + 1 :]
            field.wither(state, state.creature(step.creature), trap.effects["wither"])
        case _:
            if step.kind == "respond":
                state.then(step)
            _play(state, step.seat, move, state.rules.cards[move.card])


def _happens(state: State, step: Step) -> bool:
    """Does a step that takes no choice, and says whether it was one."""
    seat = step.seat
    side = state.sides[seat]
    match step.kind:
        case "next turn":
            _next_turn(state)
        case "flip" | "clash":
            _fight(state, step.kind)
        case "eat" if step.card:
            field.eat(state, state.creature(step.creature), step.card)
        case "arrive" if step.card:
            side.extra = without(side.extra, step.card)
            state.has_called_extra = True
            field.arrive(state, seat, step.card)
        case "draws":
            field.draw(state, seat, step.amount)
        case "burn":
            field.hurt(state, seat + 1, step.amount)
        case "heals" if step.card:
            count = sum(each.is_up and each.card.attribute == step.card.favours for each in side.front)
            state.hp[seat % 2] = min(state.rules.hp, state.hp[seat % 2] + count * step.amount)
        case "famine":
            for enemy in state.enemies(seat):
                field.wither(state, enemy, step.amount)
        case "sweep":
            for foe in state.foes(seat):
                field.sweep(state.sides[foe])
        case _:
            return False
    return True


def _fight(state: State, stage: str) -> None:
    attack = state.attack
    if not attack:
        return
    attacker = state.find(attack.attacker)
    target = state.find(attack.target)
    if not attacker or (attack.target and not target):
        state.attack = None
    elif stage == "clash":
        state.attack = None
        field.clash(state, attacker, target, attack.kind)
    elif target:
        field.flip(state, target)


def _next_turn(state: State) -> None:
    for side in state.sides:
        for creature in side.front:
            creature.boost = NO_BOOST
            creature.has_eaten = creature.has_turned = creature.has_attacked = False
    state.turn += 1
    state.active = (state.active + 1) % len(state.sides)
    state.is_battle = state.has_summoned = False
    # The first turn of the game has no Extra summon.
    state.has_called_extra = state.turn == 1
    state.then(Step("draw step", state.active))
    for creature in state.sides[state.active].front[:]:
        if not any("preserve" in enhancer.effects for enhancer in creature.enhancers):
            field.wither(state, creature, 1)
    is_hungry = any(creature.counters == 1 for creature in state.sides[state.active].front)
    if is_hungry and state.turns_each >= state.rules.feeding_time_from:
        state.triggered += (Step("forage", state.active, amount=1),)
