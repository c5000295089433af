"""The moves that the rules allow."""

from collections.abc import Iterator
from itertools import combinations, product

from designs import Design, Pile
from table import IN_DOOM, IN_HAND, Move, Side, State, Step, distinct

PASS, DRAW, BATTLE, END = Move("pass"), Move("draw"), Move("battle"), Move("end")
ATTACKS = ("physical", "magical")


def actions(state: State, seat: int) -> list[Move]:
    if state.agenda:
        return answers(state, state.agenda[0])
    if state.is_battle:
        return [*_attacks(state, seat), END]
    side = state.sides[seat]
    moves = [*_summons(state, side), *_rear_moves(state, seat, side)]
    moves += [Move("turn", "", creature.number) for creature in side.front if not creature.has_turned]
    return [*moves, BATTLE if any(map(state.may_attack, side.front)) else END]


def _summons(state: State, side: Side) -> Iterator[Move]:
    if state.has_summoned:
        return
    numbers = [creature.number for creature in side.front]
    for card in distinct(side.hand):
        if card.is_creature and card.tributes is not None and len(numbers) - card.tributes < state.rules.front_slots:
            for tributes in combinations(numbers, card.tributes):
                yield Move("summon", card.name, 0, tributes)
                yield Move("hide", card.name, 0, tributes)


def _rear_moves(state: State, seat: int, side: Side) -> Iterator[Move]:
    ready = [each.card for each in side.rear]
    if side.rear_used() < state.rules.rear_slots:
        held = [card for card in distinct(side.hand) if not card.is_creature]
        yield from (Move("set", card.name) for card in held)
        ready += held
    else:
        yield from (Move("clear", card.name) for card in distinct(ready))
        yield from (Move("clear", card.name, each.number) for each in side.front for card in distinct(each.enhancers))
    for card in distinct(ready):
        if card.type == "Food":
            yield from (Move("feed", card.name, each.number) for each in state.diners(seat, card))
        elif card.type == "Enhancer":
            yield from (Move("attach", card.name, each.number) for each in side.front if each.is_up)
        elif card.type == "Magic":
            yield Move("cast", card.name)
            yield from _extra_summons(state, side, card)
            guests = card.amount("guests")
            if guests and not side.kitchen and sum(each.has_eaten for each in side.front) >= guests:
                yield Move("feast", card.name)


def _extra_summons(state: State, side: Side, magic: Design) -> Iterator[Move]:
    for eater in () if state.has_called_extra else distinct(side.extra):
        if magic.name not in eater.needs:
            continue
        if eater.form == "fusion":
            yield from _fusions(state, side, eater, magic.amount("salvages"))
        elif len(side.hand) + len(side.front) + side.rear_used() > eater.amount("offerings"):
            yield Move("sacrifice", eater.name)


def _fusions(state: State, side: Side, eater: Design, salvages: int) -> Iterator[Move]:
    wanted, piles = materials(state, eater), {IN_HAND: side.hand, IN_DOOM: side.doom}
    places = [
        [place for place, pile in piles.items() if card in pile]
        + [each.number for each in side.front if each.card is card]
        for card in wanted
    ]
    for using in product(*places):
        taken, fielded = list(zip(wanted, using, strict=True)), sum(place not in piles for place in using)
        if (
            using.count(IN_DOOM) <= salvages
            and len(side.front) - fielded < state.rules.front_slots
            and all(taken.count((card, at)) <= (piles[at].count(card) if at in piles else 1) for card, at in taken)
        ):
            yield Move("fuse", eater.name, 0, using)


def materials(state: State, eater: Design) -> list[Design]:
    return [card for name in eater.needs if (card := state.rules.cards[name]).type != "Magic"]


def catalyst(state: State, eater: Design) -> Design:
    """Merge Orbs, or the sacrificial card."""
    return next(card for name in eater.needs if (card := state.rules.cards[name]).type == "Magic")


def _attacks(state: State, seat: int) -> list[Move]:
    enemies = state.enemies(seat)
    targets = [each.number for each in [each for each in enemies if each.is_up and each.card.guard] or enemies] or [0]
    attackers = [each.number for each in state.sides[seat].front if state.may_attack(each)]
    return [Move(kind, "", target, (attacker,)) for attacker in attackers for target in targets for kind in ATTACKS]


def _named(verb: str, cards: Pile | list[Design]) -> list[Move]:
    return [Move(verb, name) for name in sorted({card.name for card in cards})]


def answers(state: State, step: Step) -> list[Move]:
    """The choices that a step offers. It is passed over if there are none."""
    kind, seat, side = step.kind, step.seat, state.sides[step.seat]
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
            level = step.card and step.card.amount("of_level")
            return _named(kind, [card for card in side.deck if card.type == "Eater" and level in (0, card.level)])
        case "wither":
            return [Move(kind, "", each.number) for each in state.enemies(seat) if each.counters]
        case "destroys" | "returns":
            return [Move(kind, "", each.number) for each in state.enemies(seat)]
        case "smashes":
            places = [(foe, place) for foe in state.foes(seat) for place in range(len(state.sides[foe].rear))]
            worn = [(card.name, each.number) for each in state.enemies(seat) for card in distinct(each.enhancers)]
            return [Move(kind, "", 0, place) for place in places] + [Move(kind, *each) for each in worn]
    raise ValueError(f"there is no rule for {kind}")


def _or_pass(moves: list[Move]) -> list[Move]:
    return [PASS, *moves] if moves else []


def _responses(state: State, seat: int) -> list[Move]:
    rear = state.sides[seat].rear
    if not (rear and state.attack and (attacker := state.find(state.attack.attacker))):
        return []
    if state.attack.target and not state.find(state.attack.target):
        return []
    level = attacker.card.level
    traps = [card for card in state.traps(seat, "attack") if level <= card.amount("up_to_level", level)]
    foods = distinct([card for card, _ in rear if card.type == "Food"])
    meals = [Move("feed", food.name, each.number) for food in foods for each in state.diners(seat, food)]
    return _named("spring", traps) + meals


def _revivals(state: State, seat: int) -> list[Move]:
    side, traps = state.sides[seat], state.traps(seat, "destroyed")
    if not traps or len(side.front) >= state.rules.front_slots:
        return []
    level = traps[0].amount("of_level")
    return _named("revive", [card for card in side.doom if card.is_creature and card.level == level])


def _offerings(state: State, side: Side) -> list[Move]:
    """With a full front row, a creature goes first, to free a slot."""
    moves = [Move("offer creature", "", each.number) for each in side.front]
    if len(side.front) < state.rules.front_slots:
        moves += _named("discards", side.hand) + _named("clear", [each.card for each in side.rear])
        moves += [Move("clear", card.name, each.number) for each in side.front for card in distinct(each.enhancers)]
    return moves
