"""Only the page that cardgen opened may change anything, and only inside the game."""

import http.client
import io
import json
from urllib.parse import urlsplit

import pytest
from PIL import Image
from support import studio, write_game

GAME = "name: T\ndecks: {main: [{name: A, cost: 1}]}"
CHANGE = json.dumps({"changes": [{"key": "card/main/a/1", "field": "cost", "was": "1", "text": "2"}]})


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    game = write_game(tmp_path_factory.mktemp("top") / "g", GAME)
    with studio(game, game.parent / "out") as address:
        parts = urlsplit(address)

        def status(path, body=None, **changes):
            headers = {
                "Host": parts.netloc,
                "Origin": f"http://{parts.netloc}",
                "X-Secret": parts.fragment.partition("=")[2],
            }
            connection = http.client.HTTPConnection(parts.netloc)
            connection.request(
                "POST" if body else "GET", path, body, {k: v for k, v in (headers | changes).items() if v}
            )
            status.body = (reply := connection.getresponse()).read()
            return reply.status

        status.game, status.secret = game, parts.fragment.partition("=")[2]
        yield status


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.org"},
        {"Host": "localhost.example.org"},
        {"Origin": "http://example.org"},
        {"Origin": "null"},
        {"Origin": ""},
        {"X-Secret": ""},
        {"X-Secret": "é" * 32},
    ],
    ids=str,
)
def test_a_change_from_anywhere_else_is_refused(ask, headers):
    assert {ask(path, CHANGE, **headers) for path in ("/do/save", "/do/build", "/do/undo", "/sketch")} == {403}
    assert (ask.game / "game.yaml").read_text() == GAME


def test_it_serves_neither_the_games_files_nor_its_secret(ask):
    for path in ("/", "/state", "/server.js"):
        assert ask(path) == 200 and ask.secret.encode() not in ask.body
    for path in ("/state", "/view/card?key=card/main/a/1", "/view/icons", "/picture/a/360", "/state?secret=x"):
        assert ask(path, **{"X-Secret": ""}) == 403
    assert ask(f"/state?secret={ask.secret}", **{"X-Secret": ""}) == 200 and str(ask.game).encode() not in ask.body
    assert ask("/state", Host="example.org") == 403
    assert {ask(path) for path in ("/game.yaml", "/../server.py", "/..%2fserver.py", "/do/save")} == {404}
    assert ask("/do/save", "[1") == ask("/do/save", "{}") == 400


def test_a_picture_is_written_only_inside_the_game(ask):
    Image.new("RGB", (9, 9)).save(png := io.BytesIO(), "PNG")
    assert ask("/do/art?name=play.py", b"x") == ask("/do/art?name=a.png", b"not a picture") == 409
    (ask.game / "art").symlink_to(ask.game.parent)
    assert ask("/do/art?name=a.png", png.getvalue()) == 409
    (ask.game / "art").unlink()
    assert ask("/do/art?name=../../a.png", png.getvalue()) == 200
    assert [path.relative_to(ask.game).as_posix() for path in ask.game.parent.rglob("*.png")] == ["art/a.png"]


def test_a_huge_upload_is_refused_before_it_is_read(ask):
    assert ask("/do/art?name=a.png", b"x", **{"Content-Length": "490000000"}) == 409 and b"limit" in ask.body
