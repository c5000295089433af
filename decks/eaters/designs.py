"""The cards and tables of the YAML, as numbers."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardgen.api import Card, Game

Stats = tuple[int, int, int, int]
STATS = ("attack", "defence", "m_attack", "m_defence")
PHYSICAL, MAGICAL = 0, 2
"""Where each kind's attack is among the stats. Its defence comes next."""

KEYWORDS = ("Guard", "Drowsy", "Devour", "Ravenous", "Crunch", "Scald")
"""Those that are a whole ability. A creature that has only these needs no line below."""

# When each card acts, and what it does then. An effect's amount is the card's field of the same name, or else 1.
ABILITIES: dict[str, tuple[str, ...]] = {
    "Tavern Brawler": ("eats", "draws"),
    "Pantry Imp": ("summoned", "forage"),
    "Leftover Ghoul": ("leftovers", "recover_foods"),
    "Clockwork Scullion": ("always", "rally"),
    "Carrion Reaper": ("summoned", "recover_creatures"),
    "Three-Course Hydra": ("summoned", "sweep"),
    "Old Gorgemaw": ("summoned", "destroys"),
    "Gingerbread Witch": ("eats", "draws"),
    "Potted Snapper": ("flipped", "wither"),
    "Orchard Owl": ("leftovers", "draws"),
    "Kettle Djinn": ("eats", "smashes"),
    "Dewdrop Unicorn": ("end", "heals"),
    "Harvest Pegasus": ("summoned", "recover_foods"),
    "Hedge Colossus": ("end", "wither"),
    "Tempest Griffin": ("summoned", "returns"),
    "Brine Leviathan": ("summoned", "draws"),
    "The Famine Sage": ("always", "fast"),
    "Merge Orbs": ("cast", "search"),
    "Altar of Gluttony": ("cast", "draws", "discards"),
    "Rite of Fasting": ("cast", "famine"),
    "The Grand Banquet": ("cast", "forage"),
    "Dinner Bell": ("cast", "search"),
    "Flambé": ("cast", "smashes", "burn"),
    "Butcher’s Cleaver": ("attached",),
    "Chilli Charm": ("attached",),
    "Silver Spoon": ("attached",),
    "Horn of Plenty": ("attached", "preserve"),
    "Baited Jaws": ("attack", "weakens"),
    "Banana Skin": ("attack", "trip"),
    "Hidden Fishbone": ("attack", "choke"),
    "Second Helpings": ("destroyed", "revive"),
    "Spoilt Rations": ("food", "wither"),
}


class Design:
    """All copies of a card are one Design, which never changes."""

    def __init__(self, card: Card, tables: Mapping[str, Any]) -> None:
        fields = card.fields
        self.fields = fields
        self.name = card.name
        self.type: str = fields["type"]
        self.subtype: str = fields.get("subtype", "")
        self.attribute: str = fields.get("attribute", "")
        self.favours: str = fields.get("favours", "")
        self.form: str = fields.get("form", "")
        self.needs: tuple[str, ...] = tuple(fields.get("needs", ()))
        self.is_creature = self.type in ("Eater", "Monster")
        self.level = self.amount("level")
        self.apt = self.amount("apt")
        self.feedness = self.amount("feedness")
        self.stats = self._stats("")
        self.plus = self._stats("plus_")
        self.favoured = self._stats("favoured_")

        tributes = tables["tributes"][str(self.level or 1)]
        self.tributes = int(tributes) if tributes.isdigit() else None
        self.turns = int(tables["turns"][str(self.apt)]) if self.apt else 0
        self.beats = frozenset(tables["advantage"].get(self.subtype, ()))
        self.diet = frozenset(food for food, fed in tables["diet"].items() if self.apt and self.subtype in fed)

        words = set(re.findall(r"\w+", fields.get("text", "")))
        self.guard = "Guard" in words
        self.drowsy = "Drowsy" in words
        self.devour = "Devour" in words
        self.ravenous = self.amount("ravenous")
        self.crunch = self.amount("crunch")
        self.scald = self.amount("scald")
        self.when, *effects = ABILITIES.get(self.name, ("",))
        self.effects = {effect: self.amount(effect, 1) for effect in effects}

    def amount(self, field: str, otherwise: int = 0) -> int:
        return int(self.fields.get(field, otherwise))

    def _stats(self, prefix: str) -> Stats:
        """A field such as `plus_all` stands for each of the four that the card does not give."""
        usual = self.amount(prefix + "all")
        attack, defence, m_attack, m_defence = (self.amount(prefix + stat, usual) for stat in STATS)
        return attack, defence, m_attack, m_defence

    def gives(self, creature: "Design") -> Stats:
        """What this Enhancer adds."""
        return added(self.plus, self.favoured) if creature.attribute == self.favours else self.plus

    def relishes(self, food: "Design") -> bool:
        """Whether eating that sets off this Eater's ability."""
        return self.when == "eats" and self.fields.get("favourite", food.subtype) == food.subtype

    def __repr__(self) -> str:
        return self.name


Pile = tuple[Design, ...]


class Starter(NamedTuple):
    name: str
    main: Pile
    extra: Pile
    kitchen: Pile


@dataclass(frozen=True, repr=False)
class Rules:
    hp: int
    hand: int
    draw: int
    advantage: int
    front_slots: int
    rear_slots: int
    feeding_time_from: int
    starters: dict[str, Starter]
    cards: dict[str, Design]


def added(one: Stats, other: Stats) -> Stats:
    return one[0] + other[0], one[1] + other[1], one[2] + other[2], one[3] + other[3]


def read(game: Game) -> Rules:
    tables = game.tables
    starters: dict[str, Starter] = {}
    cards: dict[str, Design] = {}
    for key, starter in tables["starters"].items():
        piles = []
        for part in ("main", "extra", "kitchen"):
            listed = game.decks[f"{key}-{part}"].cards
            cards |= {card.name: Design(card, tables) for card in listed if card.name not in cards}
            piles.append(tuple(cards[card.name] for card in listed for _ in range(card.count)))
        starters[key] = Starter(starter["name"], *piles)
    numbers = {name: int(value) for name, value in tables["rules"].items()}
    return Rules(
        hp=numbers["hp"],
        hand=numbers["hand"],
        draw=numbers["draw"],
        advantage=numbers["advantage_bonus"],
        front_slots=numbers["front_slots"],
        rear_slots=numbers["rear_slots"],
        feeding_time_from=numbers["feeding_time_from"],
        starters=starters,
        cards=cards,
    )


def has_rule(deck: str, card: Card) -> bool:
    if deck == "reference" or card.name in ABILITIES:
        return True
    text = card.fields.get("text", "")
    if card.fields["type"] == "Food":
        return bool(re.fullmatch(r"The Eater gets [^.]*(M\.[^.]*)* until the turn ends\.", text))
    is_creature = card.fields["type"] in ("Eater", "Monster")
    without_amounts = re.sub(r"\{=\w+\}", "", text)
    words = re.findall(r"[^\W\d]+", without_amounts)
    return is_creature and set(words) <= set(KEYWORDS)
