"""The side table: each drawn thing, with its box and its tag in the file."""

import io

import pytest
from cards import card_game
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from PIL import Image
from support import ROOT

from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Report
from cardgen.jinja.variables import GameVariables
from cardgen.load.game import load_game
from cardgen.load.templates.source import template_source
from cardgen.load.templates.tags import tags_of
from cardgen.render.faces import Renderer
from cardgen.render.requests import requests_of

BODY = """<!-- café <rect id="no"/> -->
<defs><rect id="words" x="5" y="40" width="50" height="10"/><clipPath id="c"><circle id="hole" r="9"/></clipPath></defs>
<g id="turned" transform="translate(30 20) rotate(90)"><rect id="bar" width="10" height="4" fill="{{ "red" if 1 > 0 }}"/></g>
<text id="rules" style="shape-inside:url(#words)" font-size="4">{{ text }}</text>
<text id="empty" style="shape-inside:url(#words)">{{ flavor|default("") }}</text>
<image id="art" href="{{ art }}" x="5" y="5" width="10" height="10" preserveAspectRatio="xMidYMid slice"/>
<rect id="rare" data-if="flavor" width="5" height="5" clip-path="url(#c)"/>
<rect id="box" x="5" y="55" width="50" height="20" fill="none"/>
<g id="stack" data-stack="#box" data-gap="1">
  <rect id="first" x="5" y="0" width="50" height="4"/><rect id="rest" data-role="rest" x="5" y="0" width="50" height="4"/>
</g>"""


def things_of(folder):
    report = Report()
    game = load_game(folder / "game.yaml", report)
    deck = game.decks[0]
    return Renderer(game, GameVariables(game), Cache(), report).things(requests_of(deck, deck.designs[0])[0])


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_each_thing_has_its_box_and_its_bytes(tmp_path, encoding, newline):
    Image.new("RGB", (400, 200)).save(wide := io.BytesIO(), "PNG")
    card_game(tmp_path, BODY, "{name: A, text: Draw two., art: wide.png}", {"wide.png": wide.getvalue()})
    template = tmp_path / "face.svg"
    template.write_bytes(data := template.read_text("utf-8").replace("\n", newline).encode(encoding))
    listed = things_of(tmp_path)
    things = {thing.tag.get("id"): thing for thing in listed}
    assert len(listed) == len(things)
    assert {name: tuple(round(side, 3) for side in thing.box) for name, thing in things.items()} == {
        "bar": (26, 20, 4, 10),
        "turned": (26, 20, 4, 10),
        "rules": (5, 40, 50, 10),
        "empty": (5, 40, 50, 10),
        "art": (5, 5, 10, 10),
        "box": (5, 55, 50, 20),
        "first": (5, 55, 50, 4),
        "rest": (5, 60, 50, 15),
        "stack": (5, 55, 50, 20),
    }
    span = things["bar"].span
    typed = data[span.start : span.end].decode("utf-16-le" if encoding == "utf-16" else "utf-8")
    assert typed == '<rect id="bar" width="10" height="4" fill="{{ "red" if 1 > 0 }}"/>'
    assert things["bar"].frame == (0, 0, 10, 4) and things["bar"].tag.line == 4
    assert things["rules"].frame_tag.get("id") == "words" and things["stack"].frame_tag.get("id") == "box"
    assert things["rules"].painted.width < 25 and things["empty"].painted is None
    assert [name for name, thing in things.items() if thing.is_arranged] == ["first", "rest"]
    assert things["art"].picture == pytest.approx((0, 5, 20, 10))


def test_the_scanner_finds_the_elements_that_an_xml_parser_does():
    text = (ROOT / "docs/examples/deck-builder/card.svg").read_text("utf-8")
    elements = list(etree.fromstring(text.encode()).iter("{*}*"))
    tags = tags_of(text)
    assert [(tag.get("id"), len(tag.children)) for tag in tags] == [
        (element.get("id", ""), len(element.findall("{*}*"))) for element in elements
    ]


PIECES = [
    "<g",
    "<text",
    " a=",
    '"',
    "'",
    ">",
    "/>",
    "</g>",
    "</text>",
    "{{",
    "}}",
    "{%",
    "%}",
    "\n",
    "x",
    "<!--",
    "-->",
]
PIECES += [
    ' data-if="\na"',
    ' inkscape:label="fill:\n{{ b }}"',
    "</tspan>\n<tspan>",
    ' style="fill:red"',
    ' fill="{{ c }}"',
]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_preparing_any_template_keeps_its_lines(text):
    assert template_source(text).jinja.count("\n") == text.count("\n")
