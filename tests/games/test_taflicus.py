"""The Terror of Taflicus, as its play.py has it."""

import re
from random import Random

import pytest
from support import ROOT

from cardgen import api
from cardgen.playtest.judging import Traits
from cardgen.playtest.program import Program
from cardgen.playtest.referee import Lineup, Referee

FOLDER = ROOT / "decks/taflicus"
KAIJU, MILITARY = 0, 1
CITIES = {city["name"]: city for city in api.load(FOLDER).tables["cities"]}


@pytest.fixture(scope="module")
def program():
    return Program(FOLDER / "play.py", api.load(FOLDER))


class Board:
    """A game whose moves are named as a replay names them. It starts in the example's city, or from the pieces given."""

    def __init__(self, program, pieces=None, **options):
        self.play = program.module
        self.state = state = program.setup(2, program.options | {"city": "Market Square"} | options)
        if pieces:
            state.pieces, state.occupied = [0] * len(state.pieces), 0
            for name, squares in pieces.items():
                for square in squares.split():
                    state.put(self.play.NAMES.index(name), state.rules.city.squares[square])

    @property
    def moves(self):
        [seat] = self.play.to_act(self.state)
        actions = self.play.actions(self.state, seat)
        return {self.play.describe(self.state, seat, action).split(". ")[0]: action for action in actions}

    def make(self, *moves):
        for move in moves:
            self.play.apply(self.state, {self.state.seat: self.moves[move]}, Random(0))
        return self

    def where(self, name):
        squares = self.state.pieces[self.play.NAMES.index(name)]
        return {name for square, name in self.state.rules.city.names.items() if square & squares}

    @property
    def winners(self):
        return None if self.play.to_act(self.state) else self.play.winners(self.state)


def example_moves():
    text = (FOLDER / "rules.md").read_text("utf-8").split("## An example")[1].split("## ")[0]
    pattern = r"The (\w+) moves from (\w\d) to (\w\d), and (fires|removes the \w+ on \w\d)|\b(a \w+ on \w\d)"
    return [
        f"deploys {deployed}" if deployed else f"{unit} {start} to {end}, {deed}"
        for unit, start, end, deed, deployed in re.findall(pattern, text)
    ]


def test_the_rulebooks_example(program):
    assert len(moves := example_moves()) == 5
    assert Board(program).make(*moves).winners == [MILITARY]
    ignored = Board(program).make(*moves[:3], "Monster H5 to H4", "Tank H2 to H3, fires")
    assert ignored.where("Monster") == {"H5"}
    advised = Board(program).make(*moves[:3], "Monster H5 to H4, removes the Tank on H2")
    assert program.score(advised.state, KAIJU) > 0


def test_no_building_goes_in_a_zone_on_the_centre_or_beside_a_pair(program):
    board = Board(program, city="own")
    assert len(board.moves) == 64
    board.make("builds a Building on C3", "builds a Building on D3")
    sites = {move[-2:] for move in board.moves}
    assert len(sites) == 56 and "E4" in sites and not sites & {"B3", "E3", "C2", "D4"}


def test_a_vehicle_moves_any_distance_and_only_a_copter_passes_over_pieces(program):
    board = Board(program, {"Monster": "E5", "Copter": "A3", "Tank": "A4", "Jeep": "I1", "Building": "B3 B4"})
    moves = board.make("Monster E5 to E9").moves
    assert {"Copter A3 to I3", "Tank A4 to A9", "Jeep I1 to I9"} <= set(moves)
    assert not {"Copter A3 to B3", "Tank A4 to C4"} & set(moves)


@pytest.mark.parametrize(("extra", "squares"), [(0, "CD"), (1, "BCD")])
def test_the_cannon_reaches_two_squares(program, extra, squares):
    moves = Board(program, {"Monster": "E4", "Tank": "A5"}, extra_reach=extra).make("Monster E4 to E5").moves
    assert {move for move in moves if "fires" in move} == {f"Tank A5 to {column}5, fires" for column in squares}


def test_the_kaijus_handicap_is_one_tank_fewer(program):
    assert "Tank x3" in program.module.show(Board(program, fewer_tanks=1).state)


@pytest.mark.parametrize("name", CITIES)
def test_a_ready_made_city_could_be_built_by_the_designers_rules(program, name):
    built = Board(program, city="own")
    for figure, squares in CITIES[name]["pieces"].items():
        verb = "builds" if figure == "building" else "deploys"
        built.make(*(f"{verb} a {figure.capitalize()} on {square}" for square in squares))
    copied = Board(program, city=name.upper())
    assert built.state.turn == 1
    assert program.key(built.state) == program.key(copied.state)


@pytest.mark.parametrize("nesting", [False, True])
def test_a_playtest_picks_among_the_cities_that_the_rulebook_recommends(program, nesting):
    recommended = [name for name, city in CITIES.items() if (city["for"] == "Nesting") == nesting]
    program.rng.seed(0)
    picked = {program.key(program.setup(2, program.options | {"nesting": nesting})) for _ in range(20)}
    assert len(recommended) == 4
    assert picked == {program.key(Board(program, city=name, nesting=nesting).state) for name in recommended}


def test_a_city_that_is_not_there_is_refused(program):
    with pytest.raises(ValueError, match="Market Square"):
        Board(program, city="Atlantis")


def test_a_charge_costs_the_jeep_and_earns_a_deployment_after_the_last_move(program):
    board = Board(program, {"Monster": "E5", "Jeep": "B4", "Copter": "A1"})
    board.make("Monster E5 to E4", "Jeep B4 to E4, charges the Monster", "Copter A1 to A2")
    assert (board.where("Monster"), board.where("Jeep")) == ({"F4"}, set())
    assert {move.split(" on ")[0] for move in board.moves} == {"deploys a Copter", "deploys a Tank", "passes"}
    assert board.make("deploys a Tank on I9").state.seat == KAIJU


def test_no_vehicle_acts_twice_and_the_seventh_is_the_last_deployed(program):
    moves = Board(program).make("Monster E5 to E4", "deploys a Tank on H1").moves
    assert not [move for move in moves if move.startswith(("deploys", "Tank"))]


@pytest.mark.parametrize(("corner", "winner"), [("", KAIJU), ("A1", MILITARY)])
def test_a_monster_pushed_at_a_corner_wins_only_if_it_is_empty(program, corner, winner):
    board = Board(program, {"Monster": "B3", "Tank": "F1", "Copter": corner})
    assert board.make("Monster B3 to B1", "Tank F1 to D1, fires").winners == [winner]


def test_a_monster_that_cannot_move_may_still_shoot(program):
    board = Board(program, {"Monster": "E1", "Building": "D1 F1 E2"})
    assert board.make("Monster E1 stays, removes the Building on E2").where("Building") == {"D1", "F1"}


def test_ten_turns_with_no_vehicle_removed_are_a_draw_however_many_buildings_fall(program):
    board = Board(program, {"Monster": "E5", "Building": "A4 B4 C4 D4 F4"})
    board.state.reserve = [0] * len(board.state.reserve)
    for building in ("F4", "D4", "C4", "B4", "A4"):
        assert board.winners is None
        board.make(f"Monster E5 to E4, removes the Building on {building}", "passes", "passes")
        board.make("Monster E4 to E5", "passes", "passes")
    assert board.winners == []


def test_the_egg_hatches_by_turns_and_incubation_and_a_corner_is_no_way_out(program):
    board = Board(program, {"Monster": "E5"}, nesting=True)
    board.state.reserve = [0] * len(board.state.reserve)
    for move in [
        "E5 to E1, incubates",
        "E1 to A1",
        "A1 to E1, incubates",
        "E1 to E2, incubates",
        "E2 to E3, incubates",
    ]:
        assert board.winners is None
        board.make(f"Monster {move}", "passes", "passes")
    assert (board.state.cracks, board.winners) == (10, [KAIJU])


def test_a_jeep_shields_the_egg_and_carries_it_to_the_edge(program):
    board = Board(program, {"Monster": "C3", "Jeep": "E5", "Copter": "A1"}, nesting=True)
    assert not [move for move in board.moves if "incubates" in move]
    assert board.make("Monster C3 to C4", "Jeep E5 to I5, with the Egg").winners == [MILITARY]


@pytest.mark.long
def test_the_strongest_bots_finish_a_game_that_is_not_short(program):
    game = Referee(program, Lineup(("hunter", "hunter"), program.options), Traits(2), 0).play()
    assert game.is_finished and 4 <= game.turns <= 60
