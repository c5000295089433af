"""Only the page that cardgen opened may change anything, and only inside the game."""

import io
import json

import pytest
from PIL import Image
from serving import SECRET, RefusedError, serving, typed, upload
from support import write_game

from cardgen.studio import declarations
from cardgen.studio.routes import ROUTES

GAME = "name: T\ndecks: {main: [{name: A, cost: 1}]}"
CHANGE = json.dumps({"changes": [typed("card/main/a/1", "cost", "2", was="1")]})


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "g", GAME, {"play.py": "print('ran')"})


@pytest.fixture
def client(game):
    with serving(game) as client:
        yield client


@pytest.mark.long
def test_a_change_from_anywhere_else_is_refused(client, game):
    strangers = [{"Host": "example.org"}, {"Host": "localhost.example.org"}, {"Origin": "http://example.org"}]
    strangers += [{"Origin": "null"}, {"Origin": ""}, {"X-Secret": ""}, {"X-Secret": "é" * 32}]
    for headers in strangers:
        assert {client.request(f"/ask/{name}?game={client.game}", CHANGE, **headers)[0] for name in ROUTES} == {403}
        assert client.request(f"/news?game={client.game}", Upgrade="websocket", **headers)[0] == 403
    assert (game / "game.yaml").read_text() == GAME
    assert client.request(f"/ask/save?game={client.game}", CHANGE)[0] == 200


def test_it_serves_neither_the_games_files_nor_its_secret(client):
    for path in ("/", "/core/server.js", "/vendor/htm/dist/htm.module.js"):
        status, body, headers = client.request(path, **{"X-Secret": ""})
        assert (
            status == 200 and SECRET.encode() not in body and "default-src 'self'" in headers["Content-Security-Policy"]
        )
    for path in (f"/news?game={client.game}", f"/picture/a/360?game={client.game}&secret=x"):
        assert client.request(path, **{"X-Secret": ""})[0] == 403
    paths = ("/game.yaml", "/../server.py", "/..%2fserver.py", "//etc/passwd", "/files/x/game.yaml", "/ask/save")
    assert {client.request(path)[0] for path in paths} <= {404, 405}


def test_a_wrong_request_is_told_from_a_fault_of_cardgens_own(client, monkeypatch, capsys):
    for body in ("[1", "{}", '{"changes": 5}', '{"changes": [], "more": 1}'):
        assert client.request(f"/ask/save?game={client.game}", body)[0] == 400
    monkeypatch.setattr("cardgen.studio.routes.art.search_icons", lambda word: {}[word])
    status, body, _ = client.request(f"/ask/pictures_named?game={client.game}", '{"word": "a", "most": 1}')
    assert status == 500 and json.loads(body)["code"] == "bug" and "KeyError" in capsys.readouterr().err


def test_a_picture_is_written_only_inside_the_game(client, game):
    png = io.BytesIO()
    Image.new("RGB", (9, 9)).save(png, "PNG")
    for name, data in (("play.py", b"x"), ("a.png", b"not a picture")):
        with pytest.raises(RefusedError):
            client.ask("add_picture", picture=upload(name, data))
    (game / "art").symlink_to(game.parent)
    with pytest.raises(RefusedError, match="outside"):
        client.ask("add_picture", picture=upload("a.png", png.getvalue()))
    (game / "art").unlink()
    for name in ("../../a.png", "..\\..\\a.png", "C:a.png"):
        assert client.ask("add_picture", picture=upload(name, png.getvalue())) == "art/a.png"
    assert [path.relative_to(game).as_posix() for path in game.parent.rglob("*.png")] == ["art/a.png"]


@pytest.mark.parametrize("name", ["play.py", "../other.yaml", "link.yaml", ".hidden.md", "new.md"])
def test_only_the_games_own_text_files_are_read_or_written(client, game, name):
    (game.parent / "other.yaml").write_text("secret")
    (game / "link.yaml").symlink_to(game.parent / "other.yaml")
    (game / ".hidden.md").write_text("secret")
    with pytest.raises(RefusedError):
        client.ask("read_file", name=name)
    with pytest.raises(RefusedError):
        client.save(typed("file", name, "mine", was="secret"))


def test_a_job_takes_no_path_from_the_page_and_runs_no_code_unasked(client):
    for task, choices in (("build", {"out": "/tmp"}), ("press", {"profile": "/etc/passwd"}), ("playtest", {})):
        with pytest.raises(RefusedError):
            client.start(task, **choices)
    assert client.live.jobs.latest == {}


def test_a_huge_upload_is_refused_before_it_is_read(client):
    status, body, _ = client.request(f"/ask/add_picture?game={client.game}", b"x", **{"Content-Length": "490000000"})
    assert status == 409 and b"limit" in body


def test_the_pages_types_are_those_of_the_routes():
    assert declarations.FILE.read_text("utf-8") == declarations.declarations()
