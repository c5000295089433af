"""Print records keep digests. If one here must change, raise digests.VERSION, so that old records are upgraded."""

import json

from cards import card_game
from support import cardgen

from cardgen.scene import digests

BODY = """<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
<filter id="f"><feGaussianBlur stdDeviation="1"/></filter><clipPath id="c"><circle cx="30" cy="40" r="25"/></clipPath>
<rect x="5" y="5" width="50" height="70" rx="3" fill="url(#g)" stroke="#000" clip-path="url(#c)"/>
<circle cx="30" cy="60" r="5" filter="url(#f)"/><image href="rabbit" x="20" y="30" width="20" height="20"/>
<text x="9" y="20" font-size="5">{{ name }} **to** {carrot}</text>"""


def front(folder, body):
    cardgen("printed", card_game(folder, body), "--out", folder / "out")
    return json.loads((folder / "printed.json").read_text("utf-8"))["designs"][0]["front"]


def test_the_digest_is_pinned(tmp_path):
    assert (digests.VERSION, front(tmp_path, BODY)) == (2, "624b1b43b71b")


def test_only_the_look_counts(tmp_path):
    retyped = (
        BODY.replace('"red"', '"#FF0000"').replace('id="g"', 'id="h"').replace("#g", "#h").replace("\n", "\n<!-- -->\n")
    )
    assert (
        front(tmp_path / "a", BODY)
        == front(tmp_path / "b", retyped)
        != front(tmp_path / "c", BODY.replace("red", "tan"))
    )
