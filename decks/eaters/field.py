"""How cards come and go: arriving, eating, starving, fighting and leaving."""

from designs import Design, Stats, added
from table import Creature, SetCard, Side, State, Step, without


def lose(state: State, team: int, how: str) -> None:
    if state.loser is None:
        state.loser = team
        state.note(how)


def hurt(state: State, seat: int, amount: int) -> None:
    team = seat % 2
    state.hp[team] = max(0, state.hp[team] - amount)
    if not state.hp[team]:
        lose(state, team, "no HP")


def draw(state: State, seat: int, count: int) -> None:
    side = state.sides[seat]
    if len(side.deck) < count:
        lose(state, seat % 2, "no cards")
    side.hand += side.deck[:count]
    side.deck = side.deck[count:]


def take_openly(side: Side, card: Design) -> None:
    side.hand += (card,)
    side.shown += (card,)


def reveal(side: Side, card: Design) -> None:
    if card in side.shown:
        side.shown = without(side.shown, card)


def discard(side: Side, card: Design) -> None:
    side.hand = without(side.hand, card)
    side.doom += (card,)
    reveal(side, card)


def set_rear(state: State, side: Side, card: Design) -> None:
    side.hand = without(side.hand, card)
    side.rear += (SetCard(card, state.turn),)


def lift(side: Side, place: int) -> Design:
    card = side.rear[place].card
    side.rear = side.rear[:place] + side.rear[place + 1 :]
    reveal(side, card)
    return card


def activate(state: State, side: Side, card: Design) -> None:
    """The copy that was set first; or one from the hand, which is set and turned up in one move."""
    if all(each.card is not card for each in side.rear):
        set_rear(state, side, card)
    lift(side, side.place_of(card))
    if card.type != "Enhancer":
        side.doom += (card,)


def detach(state: State, creature: Creature, enhancer: Design) -> None:
    creature.enhancers = without(creature.enhancers, enhancer)
    state.sides[creature.seat].doom += (enhancer,)


def sweep(side: Side) -> None:
    """The whole rear row goes to the Doom Realm, attached Enhancers too."""
    while side.rear:
        side.doom += (lift(side, 0),)
    for creature in side.front:
        side.doom += creature.enhancers
        creature.enhancers = ()


def trigger(state: State, seat: int, card: Design, when: str) -> None:
    if card.when == when:
        state.triggered += tuple(Step(effect, seat, card, amount) for effect, amount in card.effects.items())


def arrive(state: State, seat: int, card: Design, is_up: bool = True) -> None:
    state.arrivals += 1
    counters = card.turns if is_up else 0
    creature = Creature(card, state.arrivals, seat, state.turn, is_up, is_attacking=is_up, counters=counters)
    state.sides[seat].front.append(creature)
    if is_up:
        trigger(state, seat, card, "summoned")
    if card.form:
        state.note(card.name)


def flip(state: State, creature: Creature) -> None:
    if not creature.is_up:
        creature.is_up = True
        creature.counters = creature.card.turns
        reveal(state.sides[creature.seat], creature.card)
        trigger(state, creature.seat, creature.card, "flipped")


def leave(state: State, creature: Creature) -> Side:
    side = state.sides[creature.seat]
    side.front.remove(creature)
    side.doom += creature.enhancers
    return side


def doom(state: State, creature: Creature) -> None:
    side = leave(state, creature)
    side.doom += (creature.card,)
    if creature.is_up:
        trigger(state, creature.seat, creature.card, "leftovers")
    else:
        reveal(side, creature.card)


def destroy(state: State, creature: Creature) -> None:
    doom(state, creature)
    state.triggered += (Step("revive", creature.seat),)


def send_back(state: State, creature: Creature) -> None:
    side = leave(state, creature)
    if creature.card.form:
        side.extra += (creature.card,)
    elif creature.is_up:
        take_openly(side, creature.card)
    else:
        side.hand += (creature.card,)


def wither(state: State, creature: Creature, amount: int) -> None:
    if creature.counters:
        creature.counters = max(0, creature.counters - amount)
        if not creature.counters:
            state.note("starved")
            doom(state, creature)


def eat(state: State, creature: Creature, food: Design) -> None:
    card = creature.card
    creature.has_eaten = True
    creature.boost = added(creature.boost, food.plus)
    if food.feedness >= card.apt:
        if creature.counters == 1:
            state.note("saved")
        creature.counters = card.turns
    if card.scald and creature.seat == state.active:
        hurt(state, creature.seat + 1, card.scald)
    if card.relishes(food):
        trigger(state, creature.seat, card, "eats")


def resistance(target: Creature, stats: Stats, kind: int) -> int:
    """The target meets an attack with its own attack of that kind, or in defence mode with its defence."""
    return stats[kind] if target.is_attacking else stats[kind + 1]


def clash(state: State, attacker: Creature, target: Creature | None, kind: int) -> None:
    power = state.stats(attacker)[kind]
    if target is None:
        hurt(state, attacker.seat + 1, power)
        return
    if target.card.subtype in attacker.card.beats:
        power += state.rules.advantage
    margin = power - resistance(target, state.stats(target), kind)
    if margin > 0:
        hurt(state, target.seat, margin if target.is_attacking else attacker.card.crunch)
        destroy(state, target)
        if attacker.card.devour:
            attacker.counters = attacker.card.turns
        return
    hurt(state, attacker.seat, -margin)
    if target.is_attacking:
        destroy(state, attacker)
        if not margin:
            destroy(state, target)
