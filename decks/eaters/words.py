"""Moves and positions in words, for replays."""

from table import IN_DOOM, IN_HAND, Creature, Move, State

_WORDS = {
    "draw": "draws",
    "forage": "takes {card} from the Kitchen",
    "summon": "summons {card}{using}",
    "hide": "sets {card}{using}",
    "set": "sets {card}",
    "clear": "sends {card} to the Doom Realm",
    "feed": "feeds {card} to {target}",
    "attach": "attaches {card} to {target}",
    "cast": "activates {card}",
    "feast": "holds {card}",
    "fuse": "fuses {card}{using}",
    "sacrifice": "begins a sacrifice for {card}",
    "offer creature": "offers {target}",
    "discards": "discards {card}",
    "recover": "recovers {card}",
    "search": "searches for {card}",
    "revive": "springs a Trap to summon {card} from the Doom Realm",
    "spring": "springs {card}",
    "spoil": "springs {card}",
    "wither": "withers {target}",
    "destroys": "destroys {target}",
    "returns": "sends back {target}",
    "pass": "lets it happen",
    "battle": "goes to battle",
    "end": "ends the turn",
}


def describe(state: State, seat: int, move: Move) -> str:
    target = state.find(move.target)
    name = target.card.name if target else ""
    if move.verb == "smashes" and move.card:
        return f"destroys {move.card}"
    if move.verb == "smashes":
        owner, place = move.using
        return f"destroys {state.sides[owner].rear[place].card.name}"
    if move.verb == "turn" and target:
        return f"turns {name} to {'defence' if target.is_attacking else 'attack'} mode"
    used = [state.creature(number).card.name for number in move.using if number not in (IN_HAND, IN_DOOM)]
    if move.verb in ("physical", "magical"):
        return f"{used[0]} makes a {move.verb} attack on {name or 'the opponent'}"
    using = f", giving up {' and '.join(used)}" if used else ""
    return _WORDS[move.verb].format(card=move.card, target=name, using=using)


def _creature(creature: Creature) -> str:
    if creature.is_attacking:
        notes = ["attack"]
    elif creature.is_up:
        notes = ["defence"]
    else:
        notes = ["face down"]
    if creature.counters:
        notes.append(f"count {creature.counters}")
    notes += [enhancer.name for enhancer in creature.enhancers]
    return f"{creature.card.name} ({', '.join(notes)})"


def show(state: State) -> str:
    lines = []
    for seat, side in enumerate(state.sides):
        name = state.rules.starters[side.starter].name
        lines.append(f"{name}: {state.hp[seat % 2]} HP, Main Deck {len(side.deck)}, Kitchen {len(side.kitchen)}")
        rows = {
            "front": [_creature(each) for each in side.front],
            "rear": [each.card.name for each in side.rear],
            "hand": [card.name for card in side.hand],
        }
        lines += [f"  {row}: {', '.join(cards)}" for row, cards in rows.items() if cards]
    return "\n".join(lines)
