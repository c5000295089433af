"""Whichever step of a write fails, or is killed, the files are all old or all new."""

import os
import random
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from cards import pdf_text
from PIL import Image
from support import cardgen, contents_of, edit, write_game

from cardgen import api
from cardgen.base.change_set import ChangeSet
from cardgen.base.diagnostics import Problem
from cardgen.base.merging import merged
from cardgen.base.transaction import recover, transaction

STEPS = [(os, name) for name in ("replace", "link", "unlink", "mkdir", "fsync", "chmod")] + [
    (Path, "open"),
    (Path, "touch"),
]
TWO_FILES = "name: T\nx-a: 1\ndecks: {main: {source: c.csv, defaults: {type: Old}}}"


def on_step(patch, number, happen):
    """Call `happen` before that step on the disk. Returns the steps that are reached."""
    reached = []
    for owner, name in STEPS:
        original = getattr(owner, name)

        def step(*arguments, real=original, **options):
            reached.append(real)
            if len(reached) == number:
                happen()
            return real(*arguments, **options)

        patch.setattr(owner, name, step)
    return reached


def random_change(folder, seed):
    """Writes the old files. Returns them, the new ones, and a function that goes from one to the other."""
    chance = random.Random(seed)
    names = [f"{place}{name}" for place in ("", "a/", "a/b é/") for name in ("x.yaml", "y.png")]
    old = {name: chance.randbytes(9) for name in chance.sample(names, 3)}
    new = {name: chance.randbytes(9) for name in chance.sample(names, 3)}
    write_game(folder, b"", old)

    def change():
        changes = ChangeSet(folder)
        for name in old | new:
            changes.write(folder / name, new.get(name))
        changes.save()

    return old | {"game.yaml": b""}, new | {"game.yaml": b""}, change


def fail():
    raise OSError(28, "No space left on device")


def interrupt():
    raise KeyboardInterrupt


@pytest.mark.parametrize("mishap", [fail, interrupt])
@pytest.mark.parametrize("seed", range(3))
def test_a_failure_at_any_step_leaves_all_old_or_all_new(tmp_path, seed, mishap):
    outcomes = set()
    for number in range(1, 200):
        old, new, change = random_change(folder := tmp_path / str(number), seed)
        with pytest.MonkeyPatch.context() as patch:
            reached, is_saved = on_step(patch, number, mishap), False
            with suppress(Problem, KeyboardInterrupt):
                change()
                is_saved = True
        found = contents_of(folder)
        assert found == new if is_saved else found == old or (mishap is interrupt and found == new)
        outcomes.add(found == new)
        if len(reached) < number:
            break
    assert outcomes == {True, False} and 15 < number < 199


@pytest.mark.skipif(not hasattr(os, "fork"), reason="kills a copy of this process")
@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("seed", range(2))
def test_after_a_kill_at_any_step_the_next_command_finds_all_old_or_all_new(tmp_path, seed):
    was_mixed = False
    for number in range(1, 200):
        old, new, change = random_change(folder := tmp_path / str(number), seed)
        if not (child := os.fork()):
            try:
                on_step(pytest.MonkeyPatch(), number, lambda: os._exit(9))
                change()
            finally:
                os._exit(0)
        was_killed = os.waitpid(child, 0)[1] != 0
        was_mixed |= contents_of(folder) not in (old, new)
        recover(folder)
        assert contents_of(folder) in (old, new)
        assert {path.name for path in folder.rglob(".*")} <= {".cardgen-lock"}
        if not was_killed:
            break
    assert was_mixed and contents_of(folder) == new


def killed_between_renames(game, call):
    script = f"""
import os
from cardgen import api
real, count = os.replace, []
os.replace = lambda *paths: os._exit(9) if count else (count.append(1), real(*paths))
api.{call}"""
    assert subprocess.run([sys.executable, "-c", script], cwd=game).returncode == 9


def test_a_save_that_is_killed_is_undone_but_for_what_was_changed_since(tmp_path):
    game = write_game(tmp_path, TWO_FILES, {"c.csv": "name,cost\nA,1\n"})
    before, call = contents_of(game), "edit('.', 'main', 'A', {'cost': 2, 'type': 'New'}, shared=True)"
    killed_between_renames(game, call)
    assert contents_of(game) != before
    api.load(game)
    assert contents_of(game, hidden=True) == before

    killed_between_renames(game, call)
    (mixed,) = [name for name, data in contents_of(game).items() if data != before[name]]
    (game / mixed).write_bytes(mine := before[mixed] + b"\n\n")
    api.load(game)
    assert contents_of(game, hidden=True) == before | {mixed: mine}


def test_a_build_whose_second_rename_fails_leaves_the_earlier_files(tmp_path, monkeypatch):
    game = write_game(tmp_path / "g", "name: T\ndecks: {main: [Ace]}\ntokens: {t: {items: [Ace]}}")
    cardgen("build", game, "--out", tmp_path / "o")
    before, real, calls = contents_of(tmp_path / "o/g", hidden=True), os.replace, []
    edit(game / "game.yaml", "[Ace]}\ntokens: {t: {items: [Ace]", "[King]}\ntokens: {t: {items: [King]")
    monkeypatch.setattr(os, "replace", lambda *paths: calls.append(1) or (fail() if len(calls) == 2 else real(*paths)))
    assert "cannot-write" in cardgen("build", game, "--out", tmp_path / "o", status=1)
    assert contents_of(tmp_path / "o/g", hidden=True) == before


def test_a_rename_that_is_briefly_refused_is_tried_again(tmp_path, monkeypatch):
    real, refusals = os.replace, [PermissionError(13, "in use")] * 2

    def replace(*paths):
        if refusals:
            raise refusals.pop()
        real(*paths)

    monkeypatch.setattr(os, "replace", replace)
    with transaction(tmp_path) as work:
        work.write(tmp_path / "a", b"1")
    assert contents_of(tmp_path, hidden=True) == {"a": b"1"} and not refusals


def test_a_journal_from_a_stranger_reaches_nothing(tmp_path):
    from cardgen.base.journal import digest_of

    (tmp_path / "mine").write_bytes(b"")
    lines = f'["../mine", "{digest_of(b"")}"]\n["../mine", null]\n7\n'
    api.load(
        write_game(
            tmp_path / "g", "name: T\ndecks: {main: [A]}", {".cardgen-1.journal": lines, ".cardgen-1-0.none": ""}
        )
    )
    assert (tmp_path / "mine").exists()


def test_edits_from_two_processes_are_all_kept(tmp_path):
    game = write_game(tmp_path, TWO_FILES, {"c.csv": "name,cost\n" + "".join(f"C{n},0\n" for n in range(24))})
    script = "import sys\nfrom cardgen import api\nsys.stdin.read()\nfor n in range(int(sys.argv[1]), 24, 2): api.edit('.', 'main', f'C{n}', {'cost': 1})"
    both = [subprocess.Popen([sys.executable, "-c", script, start], cwd=game, stdin=subprocess.PIPE) for start in "01"]
    for process in both:
        process.stdin.close()
    assert [process.wait() for process in both] == [0, 0]
    assert {card.fields["cost"] for card in api.load(game).decks["main"].cards} == {"1"}


def test_a_new_template_and_picture_can_be_tried_before_they_are_saved_and_then_undone(tmp_path):
    game = write_game(tmp_path / "g", "name: T\ndecks: {main: [Ace]}", {"old.txt": "x"})
    Image.new("RGB", (900, 900), "red").save(tmp_path / "red.png")
    face = '<svg viewBox="0 0 63.5 88.9"><image href="red.png" width="30" height="30"/><text x="9" y="50" font-size="4">New {{ name }}</text></svg>'
    before, changes = contents_of(game), ChangeSet(game)
    changes.write(game / "face.svg", face.encode())
    changes.write(game / "red.png", (tmp_path / "red.png").read_bytes())
    changes.write(game / "game.yaml", b"name: T\ndecks: {main: {template: face.svg, cards: [Ace]}}")
    changes.write(game / "old.txt", None)
    with changes.trying():
        assert api.build(game, tmp_path / "o").ok
    assert "New Ace" in pdf_text(tmp_path / "o/g/cards.pdf") and contents_of(game) == before
    changes.save()
    assert sorted(contents_of(game)) == ["face.svg", "game.yaml", "red.png"]
    changes.reversed().save()
    assert contents_of(game, hidden=True) == before


@pytest.mark.parametrize(
    ("ours", "theirs", "both"),
    [
        ("a 1\nb 2\nc 3\n", "a 7\nc 8\n", "a 7\nb 2\nc 8\n"),
        ("a 1\nc 4\n", "z 0\na 1\nc 3\n", "z 0\na 1\nc 4\n"),
        ("a 5\nc 3\n", "A 1\nc 3\n", "A 5\nc 3\n"),
        ("a 5\nc 3\n", "a 5\nc 9\n", "a 5\nc 9\n"),
        ("a 5\nc 3\n", "a 6\nc 3\n", None),
    ],
)
def test_two_changes_to_a_text_are_merged_unless_they_meet(ours, theirs, both):
    assert merged("a 1\nc 3\n", ours, theirs) == both
