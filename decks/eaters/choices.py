"""The moves that the rules allow."""

from collections.abc import Iterator
from itertools import combinations, product

from designs import Design, Pile
from table import DIRECT, IN_DOOM, IN_HAND, Creature, Move, Side, State, Step, distinct

PASS = Move("pass")
DRAW = Move("draw")
BATTLE = Move("battle")
END = Move("end")
ATTACKS = ("physical", "magical")


def actions(state: State, seat: int) -> list[Move]:
    if state.agenda:
        return answers(state, state.agenda[0])
    if state.is_battle:
        return [*_attacks(state, seat), END]
    side = state.sides[seat]
    moves = [*_summons(state, side), *_rear_moves(state, seat, side)]
    moves += [Move("turn", target=creature.number) for creature in side.front if not creature.has_turned]
    can_attack = any(map(state.may_attack, side.front))
    return [*moves, BATTLE if can_attack else END]


def _summons(state: State, side: Side) -> Iterator[Move]:
    if state.has_summoned:
        return
    numbers = [creature.number for creature in side.front]
    for card in distinct(side.hand):
        if not card.is_creature or card.tributes is None:
            continue
        if len(numbers) - card.tributes < state.rules.front_slots:
            for tributes in combinations(numbers, card.tributes):
                yield Move("summon", card.name, using=tributes)
                yield Move("hide", card.name, using=tributes)


def _rear_moves(state: State, seat: int, side: Side) -> list[Move]:
    """A card in the hand can be used only if there is a free slot for it to pass through."""
    ready = [each.card for each in side.rear]
    if side.rear_used() < state.rules.rear_slots:
        held = [card for card in distinct(side.hand) if not card.is_creature]
        moves = [Move("set", card.name) for card in held]
        ready += held
    else:
        moves = [Move("clear", card.name) for card in distinct(ready)]
        moves += _on_enhancers("clear", side.front)
    for card in distinct(ready):
        moves += _uses(state, seat, card)
    return moves


def _uses(state: State, seat: int, card: Design) -> list[Move]:
    side = state.sides[seat]
    if card.type == "Food":
        return [Move("feed", card.name, each.number) for each in state.diners(seat, card)]
    if card.type == "Enhancer":
        return [Move("attach", card.name, each.number) for each in side.front if each.is_up]
    if card.type != "Magic":
        return []
    moves = [Move("cast", card.name), *_extra_summons(state, side, card)]
    guests = card.amount("guests")
    if guests and not side.kitchen and sum(each.has_eaten for each in side.front) >= guests:
        moves.append(Move("feast", card.name))
    return moves


def _extra_summons(state: State, side: Side, magic: Design) -> Iterator[Move]:
    if state.has_called_extra:
        return
    for eater in distinct(side.extra):
        if magic.name not in eater.needs:
            continue
        if eater.form == "fusion":
            yield from _fusions(state, side, eater, magic.amount("salvages"))
        elif len(side.hand) + len(side.front) + side.rear_used() > eater.amount("offerings"):
            yield Move("sacrifice", eater.name)


def _fusions(state: State, side: Side, eater: Design, salvages: int) -> Iterator[Move]:
    wanted = materials(state, eater)
    places_of_each = [dict.fromkeys(_copies(side, card)) for card in wanted]
    for places in product(*places_of_each):
        fielded = sum(place not in (IN_HAND, IN_DOOM) for place in places)
        has_room = len(side.front) - fielded < state.rules.front_slots
        taken = list(zip(wanted, places, strict=True))
        has_enough = all(taken.count((card, place)) <= _copies(side, card).count(place) for card, place in taken)
        if has_room and has_enough and places.count(IN_DOOM) <= salvages:
            yield Move("fuse", eater.name, using=places)


def _copies(side: Side, card: Design) -> list[int]:
    """Where each copy is that could be a material."""
    in_hand = [IN_HAND] * side.hand.count(card)
    in_doom = [IN_DOOM] * side.doom.count(card)
    return in_hand + in_doom + [each.number for each in side.front if each.card is card]


def materials(state: State, eater: Design) -> list[Design]:
    return [card for card in _needs(state, eater) if card.type != "Magic"]


def catalyst(state: State, eater: Design) -> Design:
    """Merge Orbs, or the sacrificial card."""
    return next(card for card in _needs(state, eater) if card.type == "Magic")


def _needs(state: State, eater: Design) -> list[Design]:
    return [state.rules.cards[name] for name in eater.needs]


def _attacks(state: State, seat: int) -> list[Move]:
    enemies = state.enemies(seat)
    guards = [each for each in enemies if each.is_up and each.card.guard]
    targets = [each.number for each in guards or enemies] or [DIRECT]
    attackers = [each.number for each in state.sides[seat].front if state.may_attack(each)]
    return [
        Move(kind, target=target, using=(attacker,)) for attacker, target, kind in product(attackers, targets, ATTACKS)
    ]


def _named(verb: str, cards: Pile | list[Design]) -> list[Move]:
    return [Move(verb, name) for name in sorted({card.name for card in cards})]


def _on_enhancers(verb: str, creatures: list[Creature]) -> list[Move]:
    return [Move(verb, card.name, each.number) for each in creatures for card in distinct(each.enhancers)]


def answers(state: State, step: Step) -> list[Move]:
    """The choices that a step offers. It is passed over if there are none."""
    kind, seat = step.kind, step.seat
    side = state.sides[seat]
    match kind:
        case "draw step":
            return [DRAW, *_named("forage", side.kitchen)]
        case "respond":
            return _or_pass(_responses(state, seat))
        case "spoil":
            return _or_pass(_named(kind, state.traps(seat, "food")))
        case "revive":
            return _or_pass(_revivals(state, seat))
        case "offer":
            return _offerings(state, side)
        case "forage":
            return _named(kind, side.kitchen)
        case "discards":
            return _named(kind, side.hand)
        case "recover_foods":
            return _named("recover", [card for card in side.doom if card.type == "Food"])
        case "recover_creatures":
            return _named("recover", [card for card in side.doom if card.is_creature and not card.form])
        case "search":
            eaters = [card for card in side.deck if card.type == "Eater"]
            if step.card and (level := step.card.amount("of_level")):
                eaters = [card for card in eaters if card.level == level]
            return _named(kind, eaters)
        case "wither":
            return [Move(kind, target=each.number) for each in state.enemies(seat) if each.counters]
        case "destroys" | "returns":
            return [Move(kind, target=each.number) for each in state.enemies(seat)]
        case "smashes":
            places = [(foe, place) for foe in state.foes(seat) for place in range(len(state.sides[foe].rear))]
            return [Move(kind, using=place) for place in places] + _on_enhancers(kind, state.enemies(seat))
    raise ValueError(f"there is no rule for {kind}")


def _or_pass(moves: list[Move]) -> list[Move]:
    return [PASS, *moves] if moves else []


def _responses(state: State, seat: int) -> list[Move]:
    rear = state.sides[seat].rear
    if not rear or not state.attack:
        return []
    attacker = state.find(state.attack.attacker)
    is_target_gone = state.attack.target != DIRECT and not state.find(state.attack.target)
    if not attacker or is_target_gone:
        return []
    level = attacker.card.level
    traps = [card for card in state.traps(seat, "attack") if level <= card.amount("up_to_level", level)]
    foods = distinct([card for card, _ in rear if card.type == "Food"])
    meals = [Move("feed", food.name, each.number) for food in foods for each in state.diners(seat, food)]
    return _named("spring", traps) + meals


def _revivals(state: State, seat: int) -> list[Move]:
    side = state.sides[seat]
    traps = state.traps(seat, "destroyed")
    if not traps or len(side.front) >= state.rules.front_slots:
        return []
    level = traps[0].amount("of_level")
    return _named("revive", [card for card in side.doom if card.is_creature and card.level == level])


def _offerings(state: State, side: Side) -> list[Move]:
    """With a full front row, a creature goes first, to free a slot."""
    moves = [Move("offer creature", target=each.number) for each in side.front]
    if len(side.front) < state.rules.front_slots:
        moves += _named("discards", side.hand)
        moves += _named("clear", [each.card for each in side.rear])
        moves += _on_enhancers("clear", side.front)
    return moves
