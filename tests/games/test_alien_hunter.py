"""Alien Hunter's play.py, against its rulebook."""

from itertools import permutations

import jinja2
import pytest
from support import ROOT

from cardgen import api
from cardgen.playtest.program import Program

GAME = "alien-hunter"
FOLDER = ROOT / "decks" / GAME
SEATING = ("Slayer", "Alien", "Cobalt Human", "Amber Human")


@pytest.fixture(scope="module")
def program():
    return Program(FOLDER / "play.py", api.load(GAME))


class Table:
    """Seat 0's turn, in a position given as `B2=(seat, unit)` and `held={"D1": seat}`."""

    def __init__(self, program, seating=SEATING, held=None, saved=0, **units):
        self.program, self.state = program, program.setup(4, program.options)
        state, land, turns = self.state, self.state.box.land, program.module.setup.__globals__
        self.at = {land.name(block): block for block in range(land.width * land.height)}
        state.armies.sort(key=lambda army: seating.index(army.name))
        state.units = {self.at[name]: turns["Unit"](s, state.box.kinds[kind]) for name, (s, kind) in units.items()}
        state.holders = {self.at[name]: seat for name, seat in (held or {}).items()}
        state.resources[0] = saved
        turns["begin_turn"](state, 0, (1, 2, 3))

    def orders(self):
        return self.program.actions(self.state, self.state.seat)

    def do(self, verb, place=None, kind=""):
        [order] = (order for order in self.orders() if order == (verb, self.at.get(place, -1), kind))
        self.program.apply(self.state, {self.state.seat: order})

    def reach(self, start):
        while self.state.ready[-1] != self.at[start]:
            self.do("wait")
        return {self.state.box.land.name(order.block) for order in self.orders() if order.verb == "move"}

    def move(self, start, end):
        assert end in self.reach(start)
        self.do("move", end)

    def end_turn(self):
        while self.state.ready:
            self.do("stay")
        self.do("done")

    def on(self, place):
        unit = self.state.units.get(self.at[place])
        return unit and (unit.seat, unit.kind.name)


def example(program):
    """The rulebook's example, with its numbers filled in."""
    game, box = program.game, program.setup(4, program.options).box
    source = (FOLDER / "rules.md").read_text("utf-8").split("## An example turn")[1].split("##")[0]
    fields = [{"coordinate": box.land.name(block), "income": income} for block, income in box.land.income.items()]
    tables = {"bonus": {role: int(bonus) for role, bonus in game.tables["bonus"].items()}}
    return jinja2.Template(source).render(rules=box, tables=tables, cards=box.kinds, fields=fields)


def test_the_example_turn_goes_as_the_rulebook_says(program):
    book, units = example(program), {"B1": (0, "ScoutBike"), "A3": (0, "Buggy"), "B2": (0, "Infantry")}
    table = Table(program, held={"A4": 0, "D1": 1, "C3": 1}, saved=1, C3=(1, "Alien Lv4"), **units)
    state = table.state
    assert f"now has {(purse := state.resources[0])} " in book
    table.move("B1", "D1")
    table.move("A3", "C3")
    assert f"= {state.damage[table.at['C3']]} damage" in book
    assert (table.on("A3"), table.on("C3")) == (None, (1, "Alien Lv4"))
    table.move("B2", "C3")
    assert table.on("C3") == (0, "Infantry") and set(state.holders.values()) == {0}
    table.do("spawn", "A1", "ScoutBike")
    table.do("spawn", "A4", "ScoutBike")
    assert f"She pays {purse - state.resources[0]} " in book
    assert f"next income will be {state.income(0)} " in book


def test_every_army_can_destroy_every_enemy_unit(program):
    armies = {army.name: army for army in program.setup(4, program.options).armies}
    for seating in (order + tuple(sorted(armies.keys() - order)) for order in permutations(armies, 2)):
        strongest = max(armies[seating[0]].counters, key=lambda kind: kind.strength).name
        for kind in armies[seating[1]].counters:
            table = Table(program, seating, B2=(1, kind.name), A2=(0, strongest), B1=(0, strongest))
            table.move("A2", "B2")
            if table.on("B2")[0]:
                table.move("B1", "B2")
            assert table.on("B2") == (0, strongest)


def test_the_defender_wins_a_tie_and_heals_when_the_turn_ends(program):
    table = Table(program, B1=(0, "Infantry"), C1=(2, "Infantry"))
    table.move("B1", "C1")
    table.end_turn()
    assert (table.on("B1"), table.on("C1"), table.state.damage) == (None, (2, "Infantry"), {})


def test_a_move_passes_friends_and_stops_at_a_capture_or_an_enemy(program):
    table = Table(program, B1=(0, "ScoutBike"), C1=(0, "Buggy"), B2=(1, "Alien Lv1"))
    assert table.reach("B1") == {"A1", "A2", "A3", "B2", "C2", "C3", "D1"}


def test_only_an_empty_base_falls(program):
    table = Table(program, held={"I1": 1}, K1=(0, "Helicopter"), L1=(1, "Alien Lv1"), F2=(1, "Alien Lv2"))
    table.move("K1", "L1")
    assert len(table.state.bases) == 4
    table = Table(program, held={"I1": 1}, K1=(0, "Helicopter"), F2=(1, "Alien Lv2"))
    purse = sum(table.state.resources[:2])
    table.move("K1", "L1")
    assert (table.state.resources[0], table.on("F2"), table.state.holders) == (purse, (0, "Alien Lv2"), {})
    table.end_turn()
    assert table.state.seat == 2


@pytest.mark.parametrize(("block", "winner"), [("K2", (0, "ScoutBike")), ("L1", (1, "Alien Lv2"))])
def test_there_is_no_extra_damage_on_a_base(program, block, winner):
    table = Table(program, K1=(0, "ScoutBike"), **{block: (1, "Alien Lv2")})
    table.move("K1", block)
    assert table.on(block) == winner


def test_the_centre_is_taken_only_when_no_enemy_is_left_on_it(program):
    table = Table(program, held={"F6": 1}, E6=(0, "Buggy"), H7=(0, "Buggy"), G7=(1, "Alien Lv1"))
    table.move("E6", "F6")
    assert not table.state.territory(0)
    table.move("H7", "G7")
    assert table.state.income(0) == 13


def test_units_spawn_at_home_and_on_held_green_blocks(program):
    table = Table(program, held={"C3": 0, "F6": 0, "D1": 1}, B1=(1, "Alien Lv1"))
    assert {order.block for order in table.orders() if order.kind} == {table.at[name] for name in ("A1", "A2", "C3")}


def test_the_last_round_goes_from_poorest_to_richest(program):
    table, order = Table(program), []
    table.state.round, table.state.resources = 21, [30, 10, 40, 10]
    while program.to_act(table.state):
        order.append(table.state.seat)
        table.end_turn()
    assert order == [0, 1, 2, 3, 1, 3, 0, 2]


def test_a_bot_that_stands_on_a_base_steps_off_and_takes_it(program):
    table = Table(program, L1=(0, "Infantry"), K1=(0, "Buggy"))
    while program.to_act(table.state) == [0]:
        program.apply(table.state, {0: program.scripts["general"](table.state, 0, program.rng)})
    assert 1 not in table.state.bases.values()


@pytest.mark.long
def test_every_role_can_win(program):
    unseen, general = set(SEATING), program.scripts["general"]
    for seed in range(20):
        program.rng.seed(seed)
        state = program.setup(4, program.options)
        while program.to_act(state):
            program.apply(state, {state.seat: general(state, state.seat, program.rng)})
        if not (unseen := unseen - {state.armies[seat].name for seat in program.winners(state)}):
            break
    assert not unseen
