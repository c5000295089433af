"""What `cardgen check` says of a designer's own pieces."""

import pytest
from support import cardgen, diagnostics, faults, write_game

CUBE = 'profile: "0,0 20,0 20,20 0,20"\nwidth: 20'
PLATE = 'outline: "0,0 20,0 20,20 0,20"\nplane: top'
FIN = 'outline: "6,15 14,15 14,30 6,30"'
SECOND = "\n<b:\n  "
PIECE, PART = 3, 5
"""Their lines. The part's own settings start on the next."""


def game(folder, part, piece=""):
    """A `<` starts another part."""
    lines = "\n".join(
        f"      {line[1:]}" if line[:1] == "<" else f"        {line.strip()}" for line in part.split("\n")
    )
    return write_game(folder, f"name: Test\npieces:\n  thing:\n    parts:\n      a:\n{lines}\n    {piece}\n")


CASES = {
    "a profile that crosses itself": ('width: 9\nprofile: "0,0 20,20 20,0 0,25"', "outline-crosses", 7),
    "an outline that crosses itself": ('plane: top\noutline: "0,0 20,20 20,0 0,25"', "outline-crosses", 7),
    "a cut-out that crosses itself": (f'{PLATE}\ncutouts:\n- outline: "5,5 15,15 15,5 5,16"', "outline-crosses", 9),
    "too few corners": ('outline: "0,0 20,20"', "bad-outline", 6),
    "a path that is not one": ("path: banana", "bad-outline", 6),
    "a path in two pieces": ("path: M0 0H9V9H0Z M20 0H29V9H20Z", "bad-outline", 6),
    "a net that overlaps": ('profile: "0,0 30,0 30,10 10,10 10,30 0,30"\nwidth: 20\nhinge: 3', "net-overlap", 6),
    "a hinge on no edge": (f"{CUBE}\nhinge: 9", "unknown-part", 6),
    "no room for a tab": ('profile: "0,0 40,0 40,1.5 0,1.5"\nwidth: 20', "tab-overlap", 6),
    "a strip too fine": ('outline: "0,0 30,0 30,10 20,10 20,1 10,1 10,10 0,10"\nplane: top', "too-fine", 6),
    "a long thin point": ('outline: "0,0 40,0 40,1 10,1 10,10 0,10"\nplane: top', "too-fine", 6),
    "a hole too fine": (f"{PLATE}\ncutouts:\n- {{size: 1.2, shape: round}}", "too-fine", 9),
    "a window too fine": (f"{CUBE}\ncutouts:\n- {{size: 1x8}}", "too-fine", 9),
    "windows too close": (f"{CUBE}\ncutouts:\n- {{size: 3x8, columns: 2, gap: 1}}", "too-fine", 6),
    "a cut-out across a fold": (f"{CUBE}\ncutouts:\n- {{size: 4, at: [19, 10]}}", "cutout-on-fold", 9),
    "a cut-out under a tab": (f"{CUBE}\ncutouts:\n- {{size: 15}}", "cutout-under-tab", 9),
    "a cut-out off the card": (f"{PLATE}\ncutouts:\n- {{size: 4, at: [50, 50]}}", "cutout-misplaced", 9),
    "a cut-out on no face": (f"{CUBE}\ncutouts:\n- {{size: 4, on: roof}}", "unknown-part", 9),
    "a part larger than the mat": ('profile: "0,0 150,0 150,150 0,150"\nwidth: 150', "part-too-large", PART),
    "a piece that can't stand": ('outline: "0,0 20,0 10,30"', "tips-over", PIECE),
    "a piece that leans too far": ('profile: "0,0 10,0 50,30 40,30"\nwidth: 20', "tips-over", PIECE),
    "a joint to no part": (f"{CUBE}\nglue: lid", "unknown-part", 8),
    "glue that misses": (f"{CUBE}{SECOND}{PLATE}\nat: [0, 0, 25]\nglue: a", "joint-misses", 12),
    "a slit that misses": (f"{CUBE}{SECOND}{PLATE}\nat: [40, 0, 9]\nslot: a", "joint-misses", 12),
    "slots in one plane": (f"{PLATE}{SECOND}{PLATE}\nslot: a", "joint-misses", 11),
    "a part joined to nothing": (f"{CUBE}{SECOND}{PLATE}", "loose-part", 8),
    "an unknown icon": ("height: 30\nicon: no-such-thing", "unknown-icon", 7),
    "a height that would be ignored": (f"{PLATE}\nheight: 30", "unknown-key", 8),
    "too many plies": (f"{PLATE}\nplies: 11", "limit", 8),
    "an open face that is not there": (f"{CUBE}\nopen: roof", "unknown-part", 8),
    "open faces that split the belt": (f"{CUBE}\nopen: [1, 3]", "bad-outline", 8),
    "a tab on an edge that is not there": (f"{CUBE}\ntabs: [9]", "unknown-part", 8),
    "a side smaller than the profile": (f'{CUBE}\nside: "0,0 20,0 20,20"', "bad-outline", 6),
    "sides that nothing holds": (f'{CUBE}\nside: "-3,-3 23,-3 23,23 -3,23"\ntabs: none', "loose-part", 6),
    "a lock that no finger can reach": (f"{CUBE}{SECOND}{FIN}\nlock: a", "joint-misses", 10),
    "a tongue too short to lock": (f"{CUBE}\nopen: bottom{SECOND}{FIN}\nat: [0, 0, 3]\nlock: a", "joint-misses", 12),
    "a lock into a flat part": (f"{PLATE}{SECOND}{FIN}\nlock: a", "joint-misses", 10),
    "no shape": ("plane: top", "missing-key", PART),
}


@pytest.mark.parametrize("part", [CUBE, PLATE, f"{CUBE}\ncutouts: [{{size: 1.5}}]", f"{CUBE}\nopen: bottom"])
def test_a_sound_piece_passes(tmp_path, part):
    assert faults(game(tmp_path, part, "square: 20mm")) == []


@pytest.mark.parametrize(("part", "code", "line"), CASES.values(), ids=CASES)
def test_each_fault_is_reported_once_on_its_line(tmp_path, part, code, line):
    assert faults(game(tmp_path, part)) == [(code, line)]


def test_a_footprint_may_not_be_larger_than_its_square(tmp_path):
    assert faults(game(tmp_path, CUBE, "square: 19mm")) == [("footprint", PIECE)]


def test_a_piece_that_only_just_stands_is_a_warning(tmp_path):
    (found,) = diagnostics(game(tmp_path, 'profile: "0,0 8,0 8,70 0,70"\nwidth: 8'))
    assert (found["severity"], found["code"], found["line"]) == ("warning", "tips-over", PIECE)
    assert "6.5 degrees" in found["message"]


def test_a_faulty_piece_is_not_cut(tmp_path):
    cardgen("cut", game(tmp_path, f"{CUBE}\ncutouts: [{{size: 1}}]"), "--out", tmp_path / "out", status=1)
    assert not list(tmp_path.rglob("*.svg"))
