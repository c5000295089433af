"""Rabbit Apocalypse's play.py, against its rulebook."""

from random import Random

import jinja2
import pytest
import yaml
from support import ROOT

from cardgen import api
from cardgen.playtest.program import Program

GAME = "rabbit-apocalypse"
FOLDER = ROOT / "decks" / GAME


@pytest.fixture(scope="module")
def program():
    return Program(FOLDER / "play.py", api.load(GAME))


class Table:
    """Only the cards named are in play, and the events come in the order given."""

    def __init__(self, program, *hands, events=()):
        self.program, self.state = program, program.setup(len(hands), {})
        self.hunters = self.state.hunters
        for hunter, hand in zip(self.hunters, hands, strict=True):
            hunter.hand, hunter.seen = list(hand), []
        self.state.normal.deck = ["Item Switcher"] * 20
        self.state.events.deck = ["Do Nothing"] * 20 + list(reversed(events))

    def moves(self, verb, card="", **details):
        [seat] = self.program.to_act(self.state)
        wanted = {"verb": verb, "card": card, **details}.items()
        return [move for move in self.program.actions(self.state, seat) if wanted <= move._asdict().items()]

    def do(self, verb, card="", **details):
        [move] = self.moves(verb, card, **details)
        self.program.apply(self.state, {self.program.to_act(self.state)[0]: move})

    def finish_turn(self):
        for verb in ("draw", "pass", "event", "end"):
            if self.moves(verb):
                self.do(verb)

    def rabbits(self):
        return [hunter.rabbits for hunter in self.hunters]


def example():
    """The rulebook's example, with its numbers filled in."""
    game, rules = (yaml.safe_load((FOLDER / "game.yaml").read_text("utf-8")), (FOLDER / "rules.md").read_text("utf-8"))
    cards = {card["name"]: card for deck in game["decks"].values() for card in deck["cards"]}
    source = rules.split("**")[0] + rules.split("## An example turn")[1].split("##")[0]
    return jinja2.Template(source).render(game=game, tables=game["tables"], cards=cards, picture=lambda *_, **__: "")


def test_the_example_turn_goes_as_the_rulebook_says(program):
    book = example()
    table = Table(program, ["200 Money", "Trap Bait", "Hunting Time"], [], events=["Add 1 Rabbit"])
    ada = table.hunters[0]
    assert f"Ada has {ada.rabbits} rabbits and no items" in book
    table.do("draw")
    assert f"so she draws {len(ada.hand) - 3}" in book
    table.do("play", "Trap Bait", cards=("200 Money",))
    assert table.state.money(0) == 0
    table.do("play", "Hunting Time")
    assert f"down to {ada.rabbits} rabbits" in book
    table.do("event")
    assert f"hers is back to {ada.rabbits}" in book
    table.do("end")
    assert f"She finishes on {ada.rabbits}," in book
    assert table.rabbits() == [14, 16]


def test_the_richest_starts(program):
    """With a first player chosen at random, the first of three seats wins too often."""
    for seed in range(20):
        program.rng.seed(seed)
        state = program.setup(3, {})
        assert state.money(*program.to_act(state)) == max(map(state.money, range(3)))


def test_only_an_empty_hand_may_draw_three_and_it_need_not(program):
    table = Table(program, [], ["50 Money"])
    assert table.moves("draw")
    table.do("refill")
    assert len(table.hunters[0].hand) == 3
    table.finish_turn()
    assert not table.moves("refill")


def test_a_payment_has_no_card_to_spare(program):
    table = Table(program, ["Trap Bait", "50 Money", "100 Money", "200 Money"], [])
    table.do("draw")
    assert {move.cards for move in table.moves("play", "Trap Bait")} == {("200 Money",), ("100 Money", "50 Money")}


def test_a_card_needs_something_to_act_on(program):
    table = Table(program, ["Item Destroyer", "Teleportation", "Petty Thief"], [])
    table.do("draw")
    assert not table.moves("play", "Item Destroyer") and not table.moves("play", "Teleportation")
    assert table.moves("play", "Petty Thief")


def test_a_disabler_on_your_own_bait_covers_one_end_step(program):
    table = Table(program, ["Rabbit Bait"], ["Item Disabler"])
    table.do("draw")
    table.do("play", "Rabbit Bait", target=1)
    table.finish_turn()
    table.do("draw")
    table.do("play", "Item Disabler")
    table.finish_turn()
    assert table.rabbits() == [15, 15] and "Item Disabler" in table.state.normal.discards
    table.finish_turn()
    table.finish_turn()
    assert table.rabbits() == [15, 17]


def test_half_price_is_rounded_up_and_is_for_one_item(program):
    table = Table(program, [], ["Trap Bait", "Teleporter", "100 Money", "100 Money"], events=["Helpful Player"])
    table.finish_turn()
    table.do("draw")
    assert "Helpful Player" not in table.state.events.discards
    table.do("play", "Trap Bait", cards=("100 Money",))
    assert "Helpful Player" in table.state.events.discards and not table.moves("play", "Teleporter")


def test_the_staff_removes_once_and_then_adds_and_cannot_be_traded(program):
    table = Table(program, ["Curse Rabbit Staff", "100 Money"], ["Trap Bait", "200 Money"])
    for item in ("Curse Rabbit Staff", "Trap Bait"):
        table.do("draw")
        table.do("play", item)
        assert not table.moves("play", "Item Switcher")
        table.finish_turn()
    assert table.rabbits() == [11, 14]


def test_a_gambler_with_150_pays_100(program):
    table = Table(program, ["100 Money", "50 Money"], [], events=["Unlucky Gambler"])
    table.finish_turn()
    assert table.state.money(0) == 50


def test_boards_emptied_together_share_the_win(program):
    table = Table(program, [], [], [], events=["Earthquake Mayhem"])
    table.hunters[1].rabbits, table.hunters[2].rabbits = 5, 2
    for verb in ("draw", "pass", "event"):
        table.do(verb)
    assert (program.to_act(table.state), program.winners(table.state)) == ([], [1, 2])


def test_a_bots_guess_does_not_depend_on_the_hidden_cards(program):
    state = program.setup(3, {})
    state.hunters[1].seen = []
    other = program.copy(state)
    other.hunters[1].hand, other.normal.deck[:5] = other.normal.deck[:5], other.hunters[1].hand
    other.events.deck.reverse()
    for each in (state, other):
        program.resample(each, 0, Random(1))
    assert state == other


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_game_at_random_ends_with_no_card_lost(program, players):
    program.rng.seed(players)
    state = program.setup(players, {})
    while seats := program.to_act(state):
        program.apply(state, {seats[0]: program.rng.choice(program.actions(state, seats[0]))})
        assert state.turn < 2000
    held = [1 + len(item.off) for hunter in state.hunters for item in hunter.items]
    held += [len(hunter.hand) for hunter in state.hunters] + [step.kind == "place" for step in state.steps]
    assert len(state.normal.deck + state.normal.discards) + sum(held) == 85
    assert len(state.events.deck + state.events.discards) + bool(state.price_card) == 30
