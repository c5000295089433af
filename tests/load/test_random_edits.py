"""Seeded runs of random edits: each does just what it says, and undoing them all gives the original bytes."""

import random
from collections import Counter

import pytest
from support import GAMES, contents_of, copy_game, sweep, write_game
from workbooks import save

from cardgen.base.diagnostics import Problem
from cardgen.game.plain import plain
from cardgen.load.edits.editor import Editor, FieldChange
from cardgen.load.edits.finding import Search, find, replace
from cardgen.load.edits.open_game import designs_of
from cardgen.load.edits.places import Places
from cardgen.load.edits.renaming import plan_rename, rename

TEXTS = ['Say "no": #1', "=1+1", "two\nlines", "é, 漢; x", "- it's", "007", "<b>bold</b> move", "{rabbit}", "[x] & *y"]
ROWS = [("Name", "Qty", "Text", "Power"), *((f"Orc {n}", n, f"Deal {n}, then draw.", n) for n in range(1, 7))]


def game_called(name, folder):
    if name in GAMES:
        return copy_game(name, folder)
    game = write_game(folder, f"name: T\ndecks: {{main: {{source: {name}}}}}")
    if name == "c.xlsx":
        save(game / name, {"Cards": ROWS})
    else:
        (game / name).write_bytes("".join(";".join(map(str, row)) + "\r\n" for row in ROWS).encode("utf-8-sig"))
    return game


def names(game):
    return Counter(design.name for design in designs_of(game))


def texts(design):
    """Without the whole rows that `each:` adds, which repeat its fields."""
    return {key: text for key, text in plain(design.fields).items() if not isinstance(text, dict)}


def change(editor, chance, deck, design, number):
    field, text = chance.choice(["text", "flavor", "Extra bit"]), chance.choice(TEXTS)
    if Places(editor.game).of(deck, design, field.casefold().replace(" ", "_")).why_not:
        return False
    before = designs_of(editor.game)
    editor.change([FieldChange(design.key, field, text, is_shared=True)])
    for old, new in zip(before, designs_of(editor.game), strict=True):
        if old is design:
            assert texts(new) == texts(old) | {field.casefold().replace(" ", "_"): text}
        else:
            assert texts(new) == texts(old) or new.name in editor.followers
    return True


def add(editor, chance, deck, design, number):
    before, is_copy = names(editor.game), chance.random() < 0.5
    ((_, new),) = editor.find([editor.add(design.key, is_copy)])
    assert names(editor.game) - before == Counter([new.name, *editor.followers]) and new.key.component == deck.key
    assert not is_copy or (new.count, plain(new.text("text"))) == (design.count, plain(design.text("text")))
    return True


def remove(editor, chance, deck, design, number):
    before = names(editor.game)
    editor.remove(design.key)
    assert before - names(editor.game) == Counter([design.name, *editor.followers])
    return True


def rename_card(editor, chance, deck, design, number):
    before = names(editor.game)
    rename(editor, plan_rename(editor, "card", design.name, f"Zed’s no. {number}"))
    assert set(names(editor.game) - before) == {f"Zed’s no. {number}"} and names(editor.game).total() == before.total()
    return True


def replace_word(editor, chance, deck, design, number):
    search = Search(chance.choice(["draw", "your", "then", "the"]), f"word{number}")
    found = find(editor, search)
    replace(editor, found)
    assert find(editor, search) == []
    return bool(found)


@pytest.mark.parametrize("name", sweep(["c.csv", "c.xlsx", *GAMES], quick=3))
def test_random_edits_do_what_they_say_and_undo_to_the_original(tmp_path, name, seed=0, steps=10):
    game, chance = game_called(name, tmp_path), random.Random(f"{name} {seed}")
    states, saved = [contents_of(game)], []
    for number in range(steps):
        editor = Editor(game / "game.yaml")
        deck = chance.choice([*editor.game.decks, *editor.game.decks, *editor.game.tokens])
        action = (change, add, remove, rename_card, replace_word)[number % 5]
        try:
            is_done = action(editor, chance, deck, chance.choice(deck.designs), number)
        except Problem as refused:
            # A deck can't be emptied, and a name that is put together from fields can't be renamed.
            assert refused.code == "no-cards" or "is not typed out anywhere" in refused.message
            continue
        if is_done:
            editor.save()
            saved.append(editor.changes)
            states.append(contents_of(game))
    assert len(saved) > steps // 2
    for changes in reversed(saved):
        states.pop()
        changes.reversed().save()
        assert contents_of(game) == states[-1]
