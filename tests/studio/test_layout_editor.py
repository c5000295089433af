"""Gestures in the layout editor do what they say to the printed card, and change no other byte."""

import base64
import difflib
import io
import random
import re

import numpy as np
import pytest
from lxml import etree
from PIL import Image
from serving import RefusedError, serving, typed
from support import INPUTS, ROOT, sweep, write_game

from cardgen import api

CARDS = "name,cost,text,rarity,tint,art\nAnt,1,Bite.,common,#ff0000,ant\nBee & <Co>,3,Sting twice.,Rare,#0000ff,bee\n"
BLANK = """<svg xmlns="http://www.w3.org/2000/svg" width="63.5mm" height="88.9mm" viewBox="0 0 {}">
  <!-- mine -->
  <rect id='ground' x="-50" y="-50" width="2000" height="2000" fill="#fff"/>
</svg>
"""
IN_MILLIMETRES, IN_PIXELS = BLANK.format("63.5 88.9"), BLANK.format("750 1050")
EXAMPLE = (ROOT / "docs/examples/deck-builder/card.svg").read_text("utf-8")
FOR_DRAWINGS = "name,cost,text,color,art,play,ally,scrap,flavor,guild,Hit Points\nAnt,2,Bite.,green,ant,Gain 1.,Draw.,,Small.,Hill,4\n"
BLEED = 3.175


class Layout:
    """As the page keeps it: its text and its selection, between gestures."""

    def __init__(self, studio, card=0):
        self.studio, self.key = studio, studio.identities()[card]
        self.saved = self.text = studio.ask("layout_file", key=self.key, side="front")["text"]
        self.selected = []
        self.do()

    def do(self, *steps, on=None):
        request = {"text": self.text, "selected": on or self.selected, "steps": steps, "pixels": 720}
        self.view = self.studio.ask("layout", key=self.key, side="front", **request)
        self.text, self.selected = self.view["text"], self.view["selected"]
        self.objects = {each["key"]: each for each in self.view["objects"]}
        return self.selected[0] if self.selected else None

    def add(self, kind, content="", **box):
        self.selected = []
        key = self.do({"do": "add", "kind": kind, "content": content})
        self.place(key, **box)
        return key

    def place(self, key, **changes):
        self.do({"do": "place", "boxes": {key: self.objects[key]["box"] | changes}}, on=[key])

    def assign(self, key, **settings):
        self.do(*({"do": "assign", "name": name, "value": value} for name, value in settings.items()), on=[key])

    def on_card(self, number):
        self.key = self.studio.identities()[number]
        self.do()

    @property
    def pixels(self):
        return np.asarray(
            Image.open(io.BytesIO(base64.b64decode(self.view["picture"].partition(",")[2]))).convert("RGB"), int
        )

    def color_at(self, x, y):
        scale = 720 / (88.9 + 2 * BLEED)
        return tuple(self.pixels[round((y + BLEED) * scale), round((x + BLEED) * scale)])

    def ink(self):
        """The left, top, right and bottom of all that is not white, in millimetres."""
        ys, xs = np.nonzero(self.pixels.min(axis=2) < 235)
        return tuple(
            side * (88.9 + 2 * BLEED) / 720 - BLEED for side in (xs.min(), ys.min(), xs.max() + 1, ys.max() + 1)
        )

    def save(self):
        self.studio.save(typed("file", "face.svg", self.text, self.saved))


@pytest.fixture
def opened(tmp_path, request):
    def open_layout(svg, cards=CARDS):
        yaml = "name: T\ndecks: {main: {source: c.csv, template: face.svg}}"
        server = serving(write_game(tmp_path / "g", yaml, {"c.csv": cards, "face.svg": svg.encode()}))
        request.addfinalizer(lambda: server.__exit__(None, None, None))
        return Layout(server.__enter__())

    return open_layout


@pytest.mark.parametrize("svg", [IN_MILLIMETRES, IN_PIXELS])
@pytest.mark.parametrize("kind", ["rectangle", "ellipse", "diamond"])
def test_a_shape_is_printed_where_it_is_put_in_any_units(opened, svg, kind):
    layout = opened(svg)
    key = layout.add(kind, cx=20, cy=30, width=24, height=10)
    assert layout.ink() == pytest.approx((8, 25, 32, 35), abs=0.7)
    layout.place(key, angle=90)
    layout.place(key, cx=40, width=30)
    assert layout.ink() == pytest.approx((35, 15, 45, 45), abs=0.9)
    layout.do({"do": "oppose"})
    assert layout.ink() == pytest.approx((18.5, 43.9, 28.5, 73.9), abs=0.9)
    layout.do({"do": "remove"})
    assert layout.text == svg


def test_colours_conditions_and_words_follow_each_cards_columns(opened, tmp_path):
    layout = opened(IN_MILLIMETRES)
    panel = layout.add("rectangle", cx=30, cy=70, width=40, height=20)
    layout.assign(panel, fill="{{ tint }}", fill_way="across", fill_to="#00ff00", corner="3", name="Panel; mine")
    star = layout.add("star", cx=10, cy=10)
    layout.assign(star, fill="#000000", **{"if": "rarity = rare"})
    title = layout.add("text", "[Name] <costs> [COST] [sic]", cy=35)
    red, green, blue = layout.color_at(11, 70)
    assert red > 240 and green < 15 and layout.color_at(49, 70)[1] > 240
    assert (
        layout.color_at(10, 10) == layout.color_at(10.2, 60.2) == (255, 255, 255)
        and layout.objects[star]["box"] is None
    )
    layout.on_card(1)
    assert layout.color_at(11, 70)[2] > 240 and layout.color_at(10, 10) == (0, 0, 0) and blue < 15
    assert layout.objects[title]["settings"]["words"] == "[name] <costs> [cost] [sic]"
    assert layout.objects[panel]["title"] == "Panel; mine"


@pytest.mark.long
def test_every_setting_reads_back_as_it_was_set(opened):
    layout = opened(IN_PIXELS)
    text = {
        "words": "One\n**two** & [cost]",
        "font": "Black Ops One",
        "size": "12.5",
        "least_size": "7",
        "weight": "bold",
    }
    text |= {
        "slope": "italic",
        "case": "uppercase",
        "wrap": "nowrap",
        "align": "end",
        "valign": "bottom",
        "leading": "1.4",
    }
    text |= {
        "spacing": "0.2",
        "fill": "#123456",
        "stroke": "#ffffff",
        "stroke_width": "0.5",
        "shadow": "hard",
        "opacity": "80",
    }
    picture = {
        "picture": "[art]",
        "fit": "whole",
        "corner": "2",
        "shadow": "soft",
        "locked": "true",
        "if": "not cost > 2",
    }
    for key, settings in ((layout.add("text", "A", height=30), text), (layout.add("icon", "rabbit"), picture)):
        layout.assign(key, **settings)
        assert {name: layout.objects[key]["settings"][name] for name in settings} == settings
    assert layout.view["faults"] == []


@pytest.mark.parametrize(
    ("name", "value"), [("size", "big"), ("fill", "red;x"), ("if", "cost >"), ("name", "if: cost"), ("gap", "1")]
)
def test_a_value_that_would_spoil_the_layout_is_refused(opened, name, value):
    layout = opened(IN_MILLIMETRES)
    with pytest.raises(RefusedError):
        layout.assign(layout.add("text"), **{name: value})


def test_a_stack_closes_up_grows_as_a_whole_and_comes_apart_where_it_stood(opened):
    layout = opened(IN_MILLIMETRES)
    panel = layout.add("rectangle", cy=50, width=54, height=44)
    parts = [layout.add("text", words, cy=cy, width=48) for words, cy in (("[text]", 60), ("[name]", 38))]
    stack = layout.do({"do": "gather", "kind": "stack"}, on=[panel, *parts])
    assert [each["key"] for each in layout.view["objects"] if each["parent"] == stack] == [panel, *reversed(parts)]
    left, top, right, bottom = layout.ink()
    assert (left, right) == pytest.approx((4.75, 58.75), abs=0.3) and bottom - top < 30
    layout.place(stack, width=28)
    assert layout.ink()[::2] == pytest.approx((14.75, 48.75), abs=0.3)
    layout.place(stack, angle=180)
    layout.place(stack, angle=0, cy=30)
    before = layout.objects[parts[0]]["box"]
    layout.do({"do": "restack", "target": stack, "where": "above"}, on=parts[:1])
    assert layout.objects[parts[0]]["box"] == pytest.approx(before, abs=0.05) and layout.view["faults"] == []


def test_the_strip_says_which_cards_no_longer_fit_and_by_how_much(opened):
    layout = opened(IN_MILLIMETRES, f"name,text\nA,Short.\nB,{'Long words. ' * 12}\nC,{'Longer words. ' * 20}\n")
    key = layout.add("text", "[text]", height=60)

    def fits():
        return layout.studio.ask("deck_fit", deck="card/main", side="front", file="face.svg", text=layout.text)

    assert [fit["fault"] for fit in fits()] == [None] * 3
    layout.place(key, height=6)
    a, b, c = fits()
    assert a["fault"] is None and b["fault"]["code"] == "text-overflow" and c["excess"] > b["excess"] > 0


@pytest.mark.long
def test_moving_one_object_of_an_inkscape_file_changes_only_its_numbers(opened, tmp_path):
    layout = opened(EXAMPLE, FOR_DRAWINGS)
    layout.place("name", cy=layout.objects["name"]["box"]["cy"] + 1)
    layout.assign("guild", fill="#ff0000")
    changed = [line for line in difflib.ndiff(EXAMPLE.splitlines(), layout.text.splitlines()) if line[0] == "+"]
    assert [line.split()[1][:8] for line in changed] == ['y="5.6"', 'style="f'] and "fill:#ff0000" in changed[1]
    layout.save()
    assert (tmp_path / "g/face.svg").read_text("utf-8") == layout.text and api.check(tmp_path / "g", out=tmp_path).ok


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("{% for n in range(3) %}<g/>{% endfor %}", "program"),
        ("<g></h>", "not well-formed"),
        ("<g {{ name }}/>", "not well-formed"),
    ],
)
def test_a_template_that_cannot_be_changed_safely_says_why(opened, body, reason):
    layout = opened(IN_MILLIMETRES.replace("<!-- mine -->", body))
    assert reason in layout.studio.ask("layout_file", key=layout.key, side="front")["whyNot"]
    with pytest.raises(RefusedError, match=reason):
        layout.add("star")


def unlike(one, other):
    return (np.abs(one - other).max(axis=2) > 60).mean()


@pytest.mark.parametrize("seed", sweep(range(4)))
def test_random_gestures_leave_a_sound_layout_that_looks_as_it_should(opened, seed):
    svg = (
        EXAMPLE
        if seed % 2
        else re.sub("my(%20| )photo.png", "rabbit", (INPUTS / "inkscape/saved.svg").read_text("utf-8"))
    )
    layout, dice = opened(svg, FOR_DRAWINGS), random.Random(seed)
    assert layout.view["faults"] == []
    for _ in range(8):
        free = [each for each in layout.view["objects"] if each["box"] and each["canTurn"] and each["kind"] != "layer"]
        chosen, before = dice.choice(free), layout.pixels
        key, box = chosen["key"], chosen["box"]
        there = {
            "cx": box["cx"] + dice.uniform(-3, 3),
            "cy": box["cy"] + dice.uniform(-3, 3),
            "angle": dice.choice([0, 17, 90]),
        }
        layout.place(key, **there)
        assert layout.objects[key]["box"] == pytest.approx(box | there, abs=0.02), key
        layout.place(key, **box)
        steps = dice.choice(
            [[{"do": "duplicate"}, {"do": "remove"}], [{"do": "gather", "kind": "group"}, {"do": "ungroup"}]]
        )
        layout.do(*steps, on=[key])
        assert unlike(before, layout.pixels) < 0.001, (key, steps)
        ids = etree.fromstring(layout.text.encode()).xpath("//@id")
        assert len(ids) == len(set(ids)) and not [each for each in layout.view["faults"] if each["severity"] == "error"]


def test_fonts_are_listed_in_their_own_letters(opened):
    fonts = {font["family"]: font for font in opened(IN_MILLIMETRES).studio.ask("fonts", word="al")}
    assert fonts["Alegreya"]["source"] == "cardgen" and fonts["Alegreya"]["path"].count("M") >= len("Alegreya")
