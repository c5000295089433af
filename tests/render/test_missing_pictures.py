"""A picture that can't be had is reported once, with its true cause."""

import difflib

import pytest
from support import diagnostics, write_game

LFS = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a214614ab2935c943f9e0ff69d22e\nsize 12345\n"
OTHERS = [f"fire_drake_{number}.png" for number in range(2, 40)] + ["fire_lake_1.png"]


def problems(folder, art, files):
    cards = ", ".join(f"{{name: C{number}, art: '{name}'}}" for number, name in enumerate(art))
    return diagnostics(write_game(folder, f"name: T\ndecks: {{main: {{cards: [{cards}]}}}}", files))


@pytest.mark.parametrize(
    ("typed", "there", "hint"),
    [
        ("Fire Drake 1.png", "fire_drake_1.png", 'did you mean "fire_drake_1.png"?'),
        ("fire-drake-01.jpg", "art/FireDrake1.png", 'did you mean "FireDrake1.png"?'),
        ("art/epee.png", "art/Épée.PNG", 'did you mean "art/Épée.PNG"?'),
        ("golbin.png", "goblin.png", 'did you mean "goblin.png"?'),
        ("oblin.png", "goblin.png", 'did you mean "goblin.png"?'),
        ("fire_drake_41.png", "goblin.png", "paths start from the game's folder"),
    ],
)
def test_the_hint_names_the_file_that_was_meant_and_never_another_cards(tmp_path, typed, there, hint):
    [found] = problems(tmp_path, [typed], dict.fromkeys([*OTHERS, there], b""))
    assert (found["code"], found["hint"]) == ("missing-image", hint)


@pytest.mark.long
def test_the_work_of_finding_hints_grows_only_as_the_deck_does(tmp_path, monkeypatch):
    compared, set_seq1 = [], difflib.SequenceMatcher.set_seq1
    monkeypatch.setattr(difflib.SequenceMatcher, "set_seq1", lambda *given: compared.append(set_seq1(*given)))

    def comparisons(cards):
        names = ["".join(chr(ord("a") + int(digit)) for digit in f"{number:03}") for number in range(cards)]
        compared.clear()
        found = problems(
            tmp_path / str(cards), [f"{n}-dragn.png" for n in names], {f"{n}-dragon.png": b"" for n in names}
        )
        assert sorted(each["hint"] for each in found) == [f'did you mean "{name}-dragon.png"?' for name in names]
        return len(compared)

    few = comparisons(20)
    assert few and comparisons(100) < 7 * few


@pytest.mark.parametrize("name", ["a.png", "a.svg"])
def test_a_git_lfs_pointer_is_called_one(tmp_path, name):
    [found] = problems(tmp_path, [name, name], {name: LFS})
    assert "Git LFS" in found["message"] and "git lfs pull" in found["hint"]
