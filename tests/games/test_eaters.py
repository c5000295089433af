"""Eaters as play.py plays it: the rulebook's example, the tricky rules, and the proof that no opening wins."""

import dataclasses
import re
from pathlib import Path
from random import Random

import jinja2
import pytest

from cardgen import api
from cardgen.playtest.program import Program, import_play

FOLDER = Path(__file__).parents[2] / "decks" / "eaters"
FANG, BRIAR = 0, 1


@pytest.fixture(scope="module")
def program():
    return Program(FOLDER / "play.py", api.load(FOLDER))


@pytest.fixture(scope="module")
def opening():
    return import_play(FOLDER / "opening.py")


class Duel:
    """A game from stacked decks, played by naming moves as a replay does. Each list is a hand and then the draws."""

    def __init__(self, program, fang=(), briar=(), first=FANG):
        self.play = program.module
        self.state = program.setup(2, {"starters": "briar,fang" if first else "fang,briar"})
        self.seats = [first, 1 - first]
        self.fang, self.briar = (self.state.sides[seat] for seat in self.seats)
        for side, names in (self.fang, fang), (self.briar, briar):
            rest = sorted(side.hand + side.deck, key=lambda card: card.name)
            cards = [rest.pop([card.name for card in rest].index(name)) for name in names] + rest
            side.hand, side.deck = tuple(cards[: len(side.hand)]), tuple(cards[len(side.hand) :])

    def moves(self):
        [seat] = self.play.to_act(self.state)
        return {self.play.describe(self.state, seat, move): move for move in self.play.actions(self.state, seat)}

    def do(self, *moves):
        for words in moves:
            assert words in self.moves()
            self.play.apply(self.state, {self.play.chooser(self.state): self.moves()[words]}, Random(0))

    def end(self):
        self.do(*["goes to battle"] * ("goes to battle" in self.moves()), "ends the turn")

    def skip(self):
        self.do("draws")
        self.end()

    def lost(self, who):
        return self.state.rules.hp - self.state.hp[self.seats[who]]


def names(pile):
    return [getattr(each, "card", each).name for each in pile]


def printed_example(game):
    def whole(value):
        return int(value) if isinstance(value, str) and value.isdigit() else value

    def numbers(entries):
        return {whole(key): whole(value) for key, value in entries.items()}

    source = re.search(r"## An example(.*?)\n## ", (FOLDER / "rules.md").read_text("utf-8"), re.S)[1]
    cards = {
        card.name: numbers(card.fields) | {"name": card.name} for deck in game.decks.values() for card in deck.cards
    }
    return jinja2.Template(source, undefined=jinja2.StrictUndefined).render(
        cards=cards,
        r=numbers(game.tables["rules"]),
        tables={"turns": numbers(game.tables["turns"])},
        picture=lambda *cards, columns: "",
    )


def test_the_rulebooks_example(program):
    book = printed_example(program.game)
    fang = ["Truffle Boar", "Butcher’s Cleaver", "Baited Jaws", "Peppered Sausage"]
    duel = Duel(program, fang, ["Potted Snapper", "Lantern Angler"], first=BRIAR)
    duel.do("draws", "sets Potted Snapper", "ends the turn")

    duel.do("draws", "summons Truffle Boar", "attaches Butcher’s Cleaver to Truffle Boar", "sets Baited Jaws")
    [boar] = duel.fang.front
    assert f"takes {boar.counters} counters" in book
    assert f"an Attack of {duel.state.stats(boar)[0]}," in book
    duel.do("goes to battle", "Truffle Boar makes a physical attack on Potted Snapper", "withers Truffle Boar")
    assert f"Wither lowers the Boar’s count to {boar.counters}." in book
    assert (names(duel.briar.doom), duel.lost(BRIAR)) == (["Potted Snapper"], 0)
    duel.end()

    duel.do("draws", "summons Lantern Angler", "goes to battle")
    attack, _, m_attack, _ = duel.state.stats(duel.briar.front[0])
    assert attack < duel.state.stats(boar)[0] and m_attack > duel.state.stats(boar)[2]
    duel.do("Lantern Angler makes a magical attack on Truffle Boar", "springs Baited Jaws")
    assert not duel.briar.front
    assert f"It is destroyed, and Briar loses {duel.lost(BRIAR)} HP" in book
    duel.end()

    assert f"Hunger lowers the Boar’s count to {boar.counters}." in book
    assert duel.state.rules.cards["Peppered Sausage"].feedness < boar.card.apt
    before = duel.lost(BRIAR)
    duel.do("takes Giant’s Roast from the Kitchen", "sets Giant’s Roast", "feeds Giant’s Roast to Truffle Boar")
    duel.do("goes to battle", "Truffle Boar makes a physical attack on the opponent")
    assert f"back to {boar.counters} counters, and attacks directly for {duel.lost(BRIAR) - before}." in book
    assert duel.lost(FANG) == 0


@pytest.mark.long
def test_no_hand_wins_before_its_third_turn(program, opening):
    rules, book = opening.read(program.game), (FOLDER / "balance.md").read_text("utf-8")
    fang, briar = (opening.ceiling(rules, rules.starters[key]) for key in ("fang", "briar"))
    assert max(fang, briar) < rules.hp
    assert f"Fang takes at most {fang} HP, and Briar {briar}" in book


def test_the_proof_fails_when_an_extra_eater_can_attack_at_once(program, opening):
    rules = dataclasses.replace(opening.read(program.game), hand=4, hp=3000)
    fang = rules.starters["fang"]
    wanted = ("Skillet Salamander", "Merge Orbs")
    fang = fang._replace(
        main=tuple(card for card in fang.main if card.name in wanted), kitchen=(), extra=fang.extra[1:2]
    )
    before = opening.ceiling(rules, fang)
    fang.extra[0].drowsy = False
    assert before < rules.hp <= opening.ceiling(rules, fang)


def test_the_fastest_known_opening_falls_short(program):
    hand = ["Truffle Boar", "Butcher’s Cleaver", "Tavern Brawler", "Skillet Salamander", "Altar of Gluttony"]
    duel = Duel(program, [*hand, "Merge Orbs", "Pantry Imp", "Peppered Sausage"], first=BRIAR)
    duel.skip()
    duel.do("takes Glowing Coals from the Kitchen", "activates Altar of Gluttony", "discards Pantry Imp")
    duel.do("fuses Oven Ifrit", "summons Truffle Boar", "attaches Butcher’s Cleaver to Truffle Boar")
    duel.do("goes to battle", "Truffle Boar makes a physical attack on the opponent")
    assert list(duel.moves()) == ["ends the turn"]
    duel.end()
    duel.skip()
    duel.do("takes Firebelly Mead from the Kitchen", "summons Tavern Brawler", "feeds Glowing Coals to Oven Ifrit")
    duel.do("feeds Firebelly Mead to Tavern Brawler", "feeds Peppered Sausage to Truffle Boar", "goes to battle")
    duel.do(*(f"{name} makes a physical attack on the opponent" for name in names(duel.fang.front)))
    assert duel.lost(BRIAR) == 4100


def test_a_sacrifice_on_the_first_turn_takes_no_hp(program):
    hand = ["Altar of Gluttony", "Skillet Salamander", "Truffle Boar", "Truffle Boar", "Pantry Imp", "Pantry Imp"]
    duel = Duel(program, hand, ["Lantern Angler"], first=BRIAR)
    duel.do("draws", "summons Lantern Angler")
    assert "goes to battle" not in duel.moves()
    duel.do("ends the turn", "draws", "begins a sacrifice for Old Gorgemaw")
    duel.do(*(f"discards {name}" for name in hand[2:]), "destroys Lantern Angler", "summons Skillet Salamander")
    duel.do("goes to battle")
    assert not any(words.startswith("Old Gorgemaw") for words in duel.moves())


def test_an_unfed_eater_stays_its_turns_and_is_not_destroyed(program):
    duel = Duel(program, ["Truffle Boar", "Second Helpings"])
    duel.do("draws", "summons Truffle Boar", "sets Second Helpings")
    stayed = 0
    while duel.fang.front:
        stayed += 1
        duel.end()
        duel.skip()
        if "draws" not in duel.moves():
            duel.do("takes Glowing Coals from the Kitchen")
        duel.do("draws")
    assert stayed == int(program.game.tables["turns"]["3"])
    assert (names(duel.fang.doom), names(duel.fang.rear)) == (["Truffle Boar"], ["Second Helpings"])


def test_an_eater_on_its_last_counter_earns_a_food_as_well_as_the_draw(program):
    duel = Duel(program, ["Truffle Boar"], [], first=FANG)
    duel.do("draws", "summons Truffle Boar", "ends the turn")
    duel.skip()
    assert "draws" in duel.moves()
    duel.skip()
    duel.skip()
    assert duel.fang.front[0].counters == 1 and "draws" not in duel.moves()
    duel.do("takes Giant’s Roast from the Kitchen", "draws", "feeds Giant’s Roast to Truffle Boar")
    assert duel.fang.front[0].counters == 3


def test_the_first_turn_has_no_extra_summon(program):
    duel = Duel(program, ["Pantry Imp", "Skillet Salamander", "Merge Orbs"])
    duel.do("draws")
    assert "fuses Oven Ifrit" not in duel.moves()
    duel.end()
    duel.skip()
    duel.do("draws", "fuses Oven Ifrit")


def test_a_small_food_boosts_without_resetting_and_is_the_turns_one_meal(program):
    duel = Duel(program, ["Truffle Boar", "Peppered Sausage"])
    duel.do("draws", "summons Truffle Boar", "ends the turn")
    duel.skip()
    duel.do("takes Giant’s Roast from the Kitchen", "feeds Peppered Sausage to Truffle Boar")
    [boar] = duel.fang.front
    assert boar.counters == boar.card.turns - 1 and duel.state.stats(boar)[0] > boar.card.stats[0]
    assert "feeds Giant’s Roast to Truffle Boar" not in duel.moves()
    duel.end()
    assert duel.state.stats(boar) == boar.card.stats


def test_a_tribute_sets_off_leftovers_but_not_second_helpings(program):
    duel = Duel(program, ["Leftover Ghoul", "Second Helpings", "Smokehouse Wyvern", "Altar of Gluttony"])
    duel.do("takes Giant’s Roast from the Kitchen", "activates Altar of Gluttony", "discards Giant’s Roast")
    duel.do("summons Leftover Ghoul", "sets Second Helpings", "ends the turn")
    duel.skip()
    duel.do("draws", "summons Smokehouse Wyvern, giving up Leftover Ghoul", "recovers Giant’s Roast")
    assert not any("springs" in words for words in duel.moves())


def test_second_helpings_answers_a_lost_battle_in_defence_mode(program):
    duel = Duel(program, ["Tavern Brawler", "Second Helpings"], ["Lantern Angler"])
    duel.do("draws", "summons Tavern Brawler", "sets Second Helpings", "ends the turn")
    duel.do("draws", "summons Lantern Angler", "goes to battle")
    duel.do("Lantern Angler makes a magical attack on Tavern Brawler")
    duel.do("springs a Trap to summon Tavern Brawler from the Doom Realm")
    [brawler] = duel.fang.front
    assert brawler.is_up and not brawler.is_attacking


def test_guard_draws_the_attack_and_a_higher_defence_costs_the_attacker(program):
    duel = Duel(program, ["Truffle Boar"], ["Orchard Owl", "Larder Mammoth", "Lantern Angler"], first=BRIAR)
    duel.do("draws", "summons Orchard Owl", "ends the turn")
    duel.skip()
    duel.do("draws", "summons Larder Mammoth, giving up Orchard Owl", "turns Larder Mammoth to defence mode")
    duel.end()
    duel.skip()
    duel.do("draws", "summons Lantern Angler")
    duel.end()
    duel.do("draws", "summons Truffle Boar", "goes to battle")
    assert not any("Angler" in words for words in duel.moves())
    duel.do("Truffle Boar makes a physical attack on Larder Mammoth")
    assert duel.lost(FANG) == duel.briar.front[0].card.stats[1] - duel.fang.front[0].card.stats[0] > 0


def test_scald_does_nothing_on_the_opponents_turn(program):
    duel = Duel(program, ["Skillet Salamander"], ["Orchard Owl"])
    duel.do("takes Glowing Coals from the Kitchen", "summons Skillet Salamander", "sets Glowing Coals")
    duel.do("ends the turn", "draws", "summons Orchard Owl", "goes to battle")
    duel.do("Orchard Owl makes a magical attack on Skillet Salamander", "feeds Glowing Coals to Skillet Salamander")
    assert duel.lost(BRIAR) == duel.state.stats(duel.fang.front[0])[2] - duel.state.rules.cards["Orchard Owl"].stats[2]


def test_the_grand_banquet_wins_outright(program):
    guests = {"Gingerbread Witch": "Moonwell Tea", "Lantern Angler": "Prize Pumpkin", "Orchard Owl": "Storm Grapes"}
    duel = Duel(program, briar=[*guests, "The Grand Banquet"], first=BRIAR)
    waiting = list(guests)
    for food in names(duel.briar.kitchen):
        duel.do(f"takes {food} from the Kitchen")
        if duel.briar.kitchen:
            duel.do(*[f"sets {waiting.pop()}"] if waiting else [])
            duel.end()
            duel.skip()
    for guest, food in guests.items():
        assert "holds The Grand Banquet" not in duel.moves()
        duel.do(f"turns {guest} to attack mode", f"feeds {food} to {guest}")
    duel.do("holds The Grand Banquet")
    assert duel.play.winners(duel.state) == [duel.seats[BRIAR]]


def test_a_bot_can_not_tell_which_cards_are_hidden(program):
    def guess(hidden, trap, held):
        duel = Duel(program, briar=[hidden, trap, held], first=BRIAR)
        duel.do("draws", f"sets {hidden}", f"sets {trap}", "ends the turn")
        duel.play.resample(duel.state, duel.seats[FANG], Random(1))
        return [names(pile) for pile in (duel.briar.front, duel.briar.rear, duel.briar.hand, duel.briar.deck)]

    assert guess("Potted Snapper", "Banana Skin", "Merge Orbs") == guess("Orchard Owl", "Silver Spoon", "Kettle Djinn")


@pytest.mark.parametrize("players", [2, 4])
def test_random_games_end_with_every_card_in_one_place(program, players):
    for seed in range(8):
        program.rng.seed(seed)
        state = program.setup(players, program.options)
        while seats := program.to_act(state):
            program.apply(state, {seats[0]: program.rng.choice(program.actions(state, seats[0]))})
        for side in state.sides:
            worn = [card for creature in side.front for card in creature.enhancers]
            piles = side.hand, side.deck, side.kitchen, side.extra, side.doom, side.front, side.rear, worn
            dealt = state.rules.starters[side.starter][1:]
            assert sorted(name for pile in piles for name in names(pile)) == sorted(names(sum(dealt, ())))


def test_the_starters_have_the_same_stats_in_all(program):
    starters = program.module.read(program.game).starters.values()
    totals = [[sum(sum(card.stats) for card in pile) for pile in (each.main, each.extra)] for each in starters]
    assert totals[0] == totals[1]
