"""Games from strangers, limits, and machines that misbehave."""

import os
import signal
import sys

import pytest
from cards import built_text, card_game
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image
from support import INPUTS, ROOT, cardgen, diagnostics, edit, start_cardgen, sweep, write_game

from cardgen import api
from cardgen.game.vocabulary import Vocabulary
from cardgen.text.markup import parse_markup

posix_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")
DECK = "name: T\ndecks:\n  main:\n    cards:\n"
BOMB = "x-a0: &a0 [1, 2]\n" + "".join(f"x-a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30))


def limited(kind, amount):
    import resource

    return lambda: resource.setrlimit(getattr(resource, kind), (amount, amount))


def huge_picture(folder):
    Image.new("1", (10_001, 10_000)).save(folder / "a.png")
    return write_game(folder, f"{DECK}      - {{name: A, art: a.png}}")


@posix_only
@pytest.mark.parametrize(
    ("make", "limit"),
    sweep(
        [
            (lambda folder: write_game(folder, "#" * 50_000_001), "50,000,000"),
            (lambda folder: write_game(folder, DECK + "      - {name: A, count: 1001}"), "1,000 copies"),
            (lambda folder: write_game(folder, DECK + "      - A\n" * 20_001), "20,000 designs"),
            (lambda folder: write_game(folder, DECK + "      - {name: A, count: 1000}\n" * 101), "100,000 copies"),
            (lambda folder: write_game(folder, DECK + "      - " + "a" * 20_001), "20,000 characters"),
            (lambda folder: write_game(folder, "name: " + "[" * 100_000 + "]" * 100_000), "50 levels"),
            (lambda folder: write_game(folder, BOMB), "1,000,000 values"),
            (huge_picture, "100,000,000 pixels"),
            (lambda folder: write_game(folder, "name: T\nboards: {b: {size: 2000x2000mm}}"), "200,000,000 pixels"),
            (
                lambda folder: card_game(folder, "{% for n in range(9999) %}" + "<g/>" * 999 + "{% endfor %}"),
                "20,000,000",
            ),
        ],
        quick=2,
    ),
)
def test_each_limit_is_refused_by_name_under_a_memory_cap(tmp_path, make, limit):
    build = start_cardgen(
        "build", make(tmp_path), "--out", tmp_path / "out", jobs=1, preexec_fn=limited("RLIMIT_AS", 900_000_000)
    )
    output = build.communicate()[0]
    assert build.returncode == 1 and "error[limit]" in output and limit in output and "Traceback" not in output


@pytest.mark.parametrize(
    "body",
    [
        "{{ name.__class__.__mro__ }}",
        "{{ cycler.__init__.__globals__ }}",
        "{{ card._design.origin }}",
        '{% include "../secret.svg" %}',
        '{% include "link.svg" %}',
        '<image href="../secret.svg" width="9" height="9"/>',
        '<image href="https://example.org/a.png" width="9" height="9"/>',
        '<use href="../secret.svg#a"/>',
        '<style>@import "../secret.svg";</style>',
        '{% include "face.svg" %}',
        '<g id="a"><use href="#a"/><use href="#a"/></g>',
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        pytest.param(
            "{% macro f(n) %}{% if n %}{% set a = f(n - 1) %}{% set b = f(n - 1) %}{% endif %}{% endmacro %}{{ f(60) }}",
            marks=pytest.mark.long,
        ),
        "{% set s = namespace(a='x') %}{% for n in range(99) %}{% set s.a = s.a ~ s.a %}{% endfor %}",
        "{{ 'x'|center(9999999999) }}",
        "{{ 'x'.ljust(9999999999) }}",
        "{{ '%9999999999d' % 1 }}",
        "{{ 9 ** 99999999 }}",
    ],
)
def test_a_strangers_template_ends_in_a_diagnostic(tmp_path, body):
    (tmp_path / "secret.svg").write_text('<svg viewBox="0 0 9 9"><text id="a">SECRET</text></svg>')
    game = card_game(tmp_path / "g", body)
    (game / "link.svg").symlink_to(tmp_path / "secret.svg")
    found = diagnostics(game)
    assert found[0]["severity"] == "error" and "SECRET" not in str(found)
    assert "SECRET" not in built_text(game, tmp_path / "out", "--force")


def test_an_entity_cannot_read_a_file(tmp_path):
    (tmp_path / "secret").write_text("SECRET")
    game = card_game(tmp_path / "g", '<image href="a.svg" width="60" height="60"/>')
    doctype = f'<!DOCTYPE svg [<!ENTITY x SYSTEM "{(tmp_path / "secret").as_uri()}">]>'
    (game / "a.svg").write_text(f'{doctype}<svg viewBox="0 0 99 99"><text y="20">&x;</text></svg>')
    assert "SECRET" not in built_text(game, tmp_path / "out", "--force")


@pytest.fixture
def earlier(tmp_path):
    """A game that has changed since it was built, and a test of whether that build is still whole."""
    game = write_game(tmp_path / "g", DECK + "      - Ace\ntokens: {t: {items: [Coin]}}")
    cardgen("build", game, "--out", tmp_path / "out")

    def contents():
        return {path.name: path.read_bytes() for path in (tmp_path / "out/g").iterdir() if path.is_file()}

    before = contents()
    edit(game / "game.yaml", "Ace", "King")
    return game, lambda: contents().items() <= before.items() and "cards.pdf" in contents()


@pytest.mark.long
@posix_only
def test_a_full_disk_leaves_the_earlier_output(earlier, tmp_path):
    game, is_whole = earlier
    build = start_cardgen("build", game, "--out", tmp_path / "out", jobs=1, preexec_fn=limited("RLIMIT_FSIZE", 5000))
    assert "error[cannot-write]" in build.communicate()[0] and build.returncode == 1 and is_whole()


def test_a_file_that_cannot_be_replaced_leaves_the_others(earlier, tmp_path):
    game, is_whole = earlier
    (tmp_path / "out/g/tokens.pdf").unlink()
    (tmp_path / "out/g/tokens.pdf").mkdir()
    assert (
        "tokens.pdf: error[cannot-write]" in cardgen("build", game, "--out", tmp_path / "out", status=1) and is_whole()
    )


def test_an_output_folder_that_cannot_be_made(earlier, tmp_path):
    assert "error[cannot-write]" in cardgen("build", earlier[0], "--out", tmp_path / "g/game.yaml", status=1)


@pytest.mark.long
@posix_only
def test_ctrl_c_gives_one_line_and_leaves_the_earlier_output(earlier, tmp_path):
    game, is_whole = earlier
    edit(game / "game.yaml", "- King", "- {each: {n: " + str(list(range(9000))) + "}, name: A}")
    options = {
        "start_new_session": True,
        "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    }
    build = start_cardgen("build", INPUTS / "as-typed.yaml", game, "--out", tmp_path / "out", **options)
    while "4 copies" not in (line := build.stdout.readline()):
        assert line
    os.killpg(build.pid, signal.SIGINT)
    assert (build.stdout.read(), build.wait()) == ("Stopped. No file is half written.\n", 130) and is_whole()


JUNK = [
    *"\"'{}[]:,#&*!|>-\t\n\\%@;é\0",
    ": ",
    "- ",
    "\n  ",
    "<<: ",
    "1e999",
    "-1",
    "0",
    "99999999999",
    "null",
    "---\n",
    "{{",
    "²",
]
SAMPLES = [*sorted(INPUTS.glob("*.*")), ROOT / "templates/starter/game.yaml"]


@settings(max_examples=250, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(SAMPLES),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from(JUNK)), max_size=4),
)
@pytest.mark.long
def test_a_mangled_file_gives_a_result_or_a_diagnostic(tmp_path, sample, slips):
    data = sample.read_bytes()
    for place, length, junk in slips:
        at = int(place * len(data))
        data = data[:at] + junk.encode() + data[at + length :]
    (tmp_path / sample.name).write_bytes(data)
    result = api.check(tmp_path / sample.name)
    assert result.ok != any(found.severity == "error" and found.message for found in result.diagnostics)


@pytest.mark.long
@settings(max_examples=400)
@given(
    st.lists(st.sampled_from(["*", "**", "***", "<b>", "</b>", "<i>", "{", "}", "\\", " ", "\n", "X", "7", "/", "&"]))
)
def test_markup_never_loses_a_letter(parts):
    fragments, *_ = parse_markup("".join(parts), Vocabulary())
    shown = "".join(fragment.text for fragment in fragments)
    assert [c for c in shown if c in "X7&"] == [part for part in parts if part in "X7&"]


def test_check_finds_a_rulebook_row_that_is_taller_than_a_page(tmp_path):
    rules = f"| Rule |\n|---|\n| {'word ' * 3000}|"
    (found,) = diagnostics(write_game(tmp_path, DECK + "      - Ace", {"rules.md": rules}))
    assert found["code"] == "too-large" and found["file"].endswith("rules.md")


def test_a_rulebook_loses_no_cell_and_no_picture(tmp_path):
    rules = "![A ship](Ship Photo.svg)\n\n| Roll | Result |\n|---|---|\n| 1 | Miss | lose a turn |\n"
    game = write_game(tmp_path, DECK + "      - Ace", {"rules.md": rules})
    assert [(found["code"], found["line"]) for found in diagnostics(game)] == [
        ("missing-image", 1),
        ("swallowed-text", 5),
    ]


def test_a_draft_with_nothing_to_print_fails_and_deletes_nothing(earlier, tmp_path):
    game, is_whole = earlier
    write_game(game, "name: T\ndecks: {main: {size: 300x400mm, cards: [Ace]}}")
    assert (
        "Nothing was written" in cardgen("build", game, "--out", tmp_path / "out", "--force", status=1) and is_whole()
    )


@pytest.mark.parametrize("card", ["{name: Café}", "{name: A, art: é.png}"])
@pytest.mark.long
def test_an_accent_on_a_system_set_to_ascii_is_a_message(tmp_path, card):
    game, ascii_only = (
        write_game(tmp_path, f"name: T\ndecks: {{main: [{card}]}}"),
        {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
    )
    said = start_cardgen("export", "png", game, "--out", tmp_path / "o", "--dpi", 30, env=ascii_only).communicate()[0]
    assert "PYTHONUTF8=1" in said and "Traceback" not in said


@pytest.mark.long
def test_a_partner_is_found_among_thousands_within_the_limit(tmp_path):
    cards = "".join(f"    - {{name: c{n}, type: a, wants: c{n * 617 % 1500}}}\n" for n in range(1500))
    yaml = "name: T\nchecks: [{partner: {type: a}, when: other.name == wants}]\ndecks:\n  main:\n" + cards
    game = write_game(tmp_path, yaml.replace("wants: c617}", "wants: nobody}"))
    said = cardgen("build", game, "--only", "c1", "--out", tmp_path / "o", status=1)
    assert said.count("error[") == 1 and "error[needs-partner]" in said and '"c1"' in said
