"""`data-if`, and the instructions in an Inkscape label."""

import jinja2
import pytest
from cards import built_text, card_game, face_pixels
from hypothesis import given
from hypothesis import strategies as st
from support import diagnostics, faults, write_game

from cardgen.base.diagnostics import Problem
from cardgen.load.templates.conditions import read_condition
from cardgen.load.templates.labels import ObjectLabel, read_label

INKSCAPE = 'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
CARDS = """
    name: T
    decks:
      main:
        size: 60x80mm
        template: face.svg
        cards:
          - {name: Ant, rarity: Common, cost: 0, Hit Points: 2, foil: no, tags: [small, red]}
          - {name: Bee, rarity: RARE, cost: 3.0, Hit Points: 10, foil: yes, flavor: Buzz}
          - {name: Cat, rarity: Very Rare, cost: X, Hit Points: 4}
"""


def game_with(folder, body):
    template = f'<svg xmlns="http://www.w3.org/2000/svg" {INKSCAPE} viewBox="0 0 60 80">\n{body}\n</svg>'
    return write_game(folder, CARDS, {"face.svg": template})


SHOWN_ON = {
    "rarity = rare": "Bee",
    "Rarity == 'very  rare'": "Cat",
    "rarity = very rare": "Cat",
    "rarity != rare": "Ant Cat",
    "cost": "Ant Bee Cat",
    "cost = 3": "Bee",
    "cost = x": "Cat",
    "cost &gt; 2": "Bee",
    "cost &lt; 2": "Ant",
    "Hit Points &gt;= 4": "Bee Cat",
    "hit points > cost": "Ant Bee",
    "foil": "Bee",
    "foil = no": "Ant Cat",
    "NOT flavor": "Ant Cat",
    "art": "",
    "tags = Red": "Ant",
    "rarity = common or rarity = rare and cost > 5": "Ant",
    "(rarity = common or rarity = rare) and not foil": "Ant",
    "face.number = 3": "Cat",
}


def test_an_object_is_on_the_cards_that_meet_its_condition(tmp_path):
    texts = (
        f'<text x="5" y="{6 + 3.6 * n}" font-size="2.5" data-if="{condition}">{n}:{{{{ name }}}}</text>'
        for n, condition in enumerate(SHOWN_ON)
    )
    words = built_text(game_with(tmp_path / "g", "\n".join(texts)), tmp_path / "out").split()
    shown = [" ".join(sorted(word.split(":")[1] for word in words if word.startswith(f"{n}:"))) for n in range(19)]
    assert dict(zip(SHOWN_ON, shown, strict=True)) == SHOWN_ON


def test_nothing_in_a_hidden_object_is_worked_out_but_its_shapes_can_still_hold_text(tmp_path):
    body = """<g inkscape:label="Price; if: cost != x" style="display:none">
      <rect id="box" x="5" y="30" width="50" height="20" fill="none"/><text x="5" y="20">={{ cost + 1 }}</text></g>
      <text style="shape-inside:url(#box)" font-size="4">{{ name }}</text>"""
    text = built_text(game_with(tmp_path / "g", body), tmp_path / "out")
    assert "=1 Ant =4 Bee Cat" in text and text.count("=") == 2


def test_a_hidden_child_of_a_stack_takes_no_room(tmp_path):
    body = """<rect id="box" x="5" y="5" width="50" height="70" fill="none"/><g data-stack="#box">
      <rect x="5" width="50" height="20" fill="red" data-if="rare"/><rect x="5" width="50" height="20" fill="blue"/></g>"""
    assert face_pixels(card_game(tmp_path, body, "{name: A, rare: no}"))[100, 300].tolist() == [0, 0, 255]


@pytest.mark.parametrize("binding", ['inkscape:label="Art; href: {{ art }}"', 'data-href="{{ art }}"'])
def test_a_bound_picture_replaces_its_sample(tmp_path, binding):
    red = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="red"/></svg>'
    image = f'<image {INKSCAPE} xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="gone.png"\n{binding} width="60" height="60"/>'
    game = card_game(tmp_path, image, '{name: A, art: "a; b.svg"}', {"a; b.svg": red})
    assert face_pixels(game)[300, 300].tolist() == [255, 0, 0]


@pytest.mark.parametrize(
    ("attribute", "code"),
    [
        *((f'data-if="{typed}"', "bad-condition") for typed in ("", "cost => 3", "cost =", "(foil", "rarity is rare")),
        ('data-if="{{ foil }}"', "bad-condition"),
        ('data-if="foil &amp;&amp; cost"', "bad-condition"),
        ('data-if="rarty = rare"', "unknown-field"),
        ('data-if="rarity = rar"', "unknown-value"),
        ('data-href="{{ art }}"', "bad-label"),
        *(
            (f'inkscape:label="{typed}"', "bad-label")
            for typed in (
                "iff: rarity = rare",
                "if rarity = rare",
                "when: foil",
                "fil: {{ color }}",
                "fill: {color}",
                "fill = {{ color }}",
                "data-stak: #box",
                "if: foil; if: cost",
            )
        ),
    ],
)
def test_an_instruction_that_is_not_understood_is_told_at_its_line(tmp_path, attribute, code):
    game = game_with(tmp_path, f'<g/>\n<rect width="9" height="9" {attribute}/>')
    told = [found for found in diagnostics(game) if found["severity"] != "note"]
    assert [(found["code"], found["line"], found["file"][-8:]) for found in told] == [(code, 3, "face.svg")]


def test_a_label_may_be_only_a_name(tmp_path):
    names = ("Layer 1", "Title: {{ name }}", "mask: old", "note: redo this", "{{ name }}", "Iffy; gift shop")
    rects = "".join(f'<rect width="9" height="9" inkscape:label="{name}"/>' for name in names)
    assert faults(game_with(tmp_path, rects + '<g data-if="rarity = epic"/><g data-if="rarity = uncommon"/>')) == []


def test_a_label_is_written_as_it_is_read():
    label = ObjectLabel("Title bar", {"fill": "{{ color|default('a;b') }}", "if": 'name = "x; y"'})
    assert read_label(str(label)) == label


@given(st.lists(st.sampled_from(["a", "b c", "=", "<", "not", "and", "or", "(", ")", "'", '"x"', "1", "}}", "\\"])))
def test_any_condition_is_either_refused_or_sound_jinja(words):
    try:
        jinja = read_condition(" ".join(words)).jinja
    except Problem as problem:
        assert problem.code == "bad-condition"
    else:
        assert len(jinja2.Environment().parse(f"{{% if {jinja} %}}x{{% endif %}}").body) == 1
