"""Whether `cardgen check` finds that each part can be pushed into its slot, in the order given."""

import random

import pytest
from support import cardgen, diagnostics, write_game

BOX = 'box: {profile: "0,0 30,0 30,20 0,20", width: 30}'
FIN = 'fin: {outline: "10,15 20,15 20,26 10,26", slot: box}'
CROSS = 'cross: {outline: "-15,0 15,0 15,20 -15,20", plane: front, slot: post, from: %s}'


def game(folder, *parts):
    return write_game(folder, "name: T\npieces:\n  thing:\n    parts:\n" + "".join(f"      {p}\n" for p in parts))


def blocked(folder, *parts):
    found = diagnostics(game(folder, *parts))
    assert {(each["severity"], each["code"]) for each in found} <= {("warning", "no-clear-path")}
    return [(each["line"], each["message"]) for each in found]


def test_the_order_of_the_parts_decides_and_a_blocked_piece_is_still_cut(tmp_path):
    roof = 'roof: {profile: "0,20 6,20 6,30 30,30 30,36 0,36", width: 20, glue: box}'
    assert blocked(tmp_path, BOX, FIN, roof) == []
    ((line, message),) = blocked(tmp_path, BOX, roof, FIN)
    assert (line, '"roof" is in the way' in message) == (7, True)
    cardgen("cut", tmp_path, "--out", tmp_path / "out")
    assert list(tmp_path.glob("out/*/cut/white-1-*.svg"))


@pytest.mark.parametrize(
    ("outline", "is_clear"),
    [
        ("12,15 18,15 20,26 10,26", True),
        ("6,14 14,14 24,26 16,26", True),
        ("8,15 22,15 17,26 13,26", False),
        ("8,13 22,13 22,17 17,17 17,26 13,26 13,17 8,17", False),
    ],
    ids=["tapered", "slanting", "dovetail", "barbed"],
)
def test_a_tongue_may_be_no_wider_than_its_slit(tmp_path, outline, is_clear):
    assert (blocked(tmp_path, BOX, f'fin: {{outline: "{outline}", slot: box}}') == []) == is_clear


def test_a_part_must_be_able_to_come_from_the_side_that_is_named(tmp_path):
    assert blocked(tmp_path, BOX, FIN.replace("}", ", from: above}")) == []
    assert blocked(tmp_path, BOX, FIN.replace("}", ", from: front}"))


@pytest.mark.long
def test_a_cross_piece_is_stopped_by_a_shelf_on_the_side_that_it_comes_from(tmp_path):
    shelf = 'shelf: {outline: "-8,-9 20,-9 20,9 -8,9", plane: top, at: [0, 0, 26], slot: post, from: back}'
    post = 'post: {outline: "-20,0 20,0 20,32 10,32 10,20 -20,20"}'
    assert blocked(tmp_path, post, shelf, CROSS % "below") == []
    ((_, message),) = blocked(tmp_path, post, shelf, CROSS % "above")
    assert '"shelf" is in the way' in message


@pytest.mark.long
def test_random_tongues_go_in_just_when_they_do_not_widen(tmp_path):
    dice, lines, widening = random.Random(3), ["name: T", "pieces:"], set()
    for n in range(20):
        tip, root, lean = dice.choice((4, 5, 9, 10)), 7, dice.randint(-3, 3)
        left, right = 15 - root / 2, 15 + root / 2
        outline = f"{15 + lean - tip / 2},14 {15 + lean + tip / 2},14 {right},20 {right},27 {left},27 {left},20"
        lines.append(f'  p{n}: {{parts: {{{BOX}, fin: {{outline: "{outline}", slot: box}}}}}}')
        widening |= {len(lines)} if tip > root else set()
    found = diagnostics(write_game(tmp_path, "\n".join(lines)))
    assert {(each["code"], each["line"]) for each in found} == {("no-clear-path", line) for line in widening}
