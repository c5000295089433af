"""`cardgen pull`, against a server of the test's own."""

import http.server
import ssl
import threading

import pytest
import trustme
from support import cardgen, write_game

from cardgen.load.download import download_address

OLD, NEW = b"name,cost\nA,1\nB,2\n", b"name,cost\nA,5\nC,3\n"


class Sheets(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        here = f"localhost:{self.server.server_port}/good"
        status, headers, body = {
            "/good": (200, {}, NEW),
            "/moved": (307, {"Location": f"https://{here}"}, b""),
            "/insecure": (307, {"Location": f"http://{here}"}, b""),
            "/unshared": (401, {}, b"no"),
            "/sign-in": (200, {}, b"\n<!DOCTYPE html><html>Sign in"),
            "/huge": (200, {"Content-Length": 10**9}, NEW),
            "/dropped": (200, {"Content-Length": 500}, NEW),
            "/header": (200, {}, b"name,cost\n"),
            "/apology": (200, {}, b"Quota exceeded\nTry again later\n"),
            "/json": (200, {}, b'{\n"error": "busy",\n"code": 503\n}'),
            "/empty": (200, {}, b""),
        }[self.path]
        self.server.asked.append(self.path)
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def linked(tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("localhost").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    monkeypatch.setenv("no_proxy", "localhost")
    with http.server.HTTPServer(("127.0.0.1", 0), Sheets) as server:
        server.socket, server.asked = context.wrap_socket(server.socket, server_side=True), []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

        def game(path, source="c.csv"):
            link = f"https://localhost:{server.server_port}/{path}"
            return write_game(
                tmp_path / "g", f"name: T\ndecks:\n  main: {{source: {source}, link: '{link}'}}", {"c.csv": OLD}
            )

        game.asked = server.asked
        yield game
        server.shutdown()


def test_it_fetches_and_says_which_cards_changed_and_nothing_else_goes_online(linked):
    game = linked("moved")
    cardgen("build", game, "--out", game / "o")
    assert linked.asked == []
    said = cardgen("pull", game)
    assert (game / "c.csv").read_bytes() == NEW
    assert said.split("\n")[1:4] == ['changed "A" (main): cost', 'removed "B" (main)', 'added "C" (main)']
    assert "No card has changed" in cardgen("pull", game)


def test_a_local_edit_is_kept_and_a_private_file_stays_private(linked):
    game = linked("good")
    (game / "c.csv").write_bytes(mine := OLD + b"Mine,9\n")
    (game / "c.csv").chmod(0o600)
    assert "c (1).csv" in cardgen("pull", game)
    assert (game / "kept/c (1).csv").read_bytes() == mine and (game / "c.csv").read_bytes() == NEW
    assert {path.stat().st_mode & 0o777 for path in game.rglob("*.csv")} == {0o600}


def test_a_sheet_that_is_open_in_a_spreadsheet_program_is_left_alone(linked):
    game = linked("good")
    (game / "~$c.csv").touch()
    assert "open in a spreadsheet program" in cardgen("pull", game, status=1)
    assert (game / "c.csv").read_bytes() == OLD


def test_the_first_pull_makes_the_file(linked):
    game = linked("good", "data/new.csv")
    assert "cardgen pull" in cardgen("check", game, status=1)
    cardgen("pull", game)
    cardgen("check", game)


@pytest.mark.parametrize(
    ("path", "source", "said"),
    [
        *[("unshared", "c.csv", "not shared"), ("sign-in", "c.csv", "web page"), ("insecure", "c.csv", "not https")],
        *[("huge", "c.csv", "over the limit"), ("dropped", "c.csv", "dropped"), ("empty", "c.csv", "is empty")],
        *[(path, "c.csv", "has nothing for") for path in ("header", "apology", "json")],
        *[
            ("good", "c.xlsx", "not a .xlsx file"),
            ("good", "play.py", "needs a spreadsheet"),
            ("good", "../x.csv", "outside"),
        ],
    ],
)
def test_a_failure_is_explained_and_leaves_the_last_copy(linked, path, source, said):
    game = linked(path, source)
    assert said in cardgen("pull", game, status=1)
    assert (
        sorted(each.name for each in game.iterdir()) == ["c.csv", "game.yaml"] and (game / "c.csv").read_bytes() == OLD
    )


@pytest.mark.parametrize(
    ("link", "suffix", "address"),
    [
        ("d/1A-b/edit?usp=sharing", ".xlsx", "d/1A-b/export?format=xlsx"),
        ("u/0/d/1A/edit?gid=7#gid=7", ".csv", "d/1A/export?format=csv&gid=7"),
        ("d/1A/gviz/tq?tqx=out:html&sheet=My%20Events", ".csv", "d/1A/gviz/tq?tqx=out:csv&sheet=My+Events"),
        (
            "d/1A/edit?resourcekey=0-k#gid=7&range=A3:D9",
            ".csv",
            "d/1A/export?format=csv&gid=7&range=A3:D9&resourcekey=0-k",
        ),
        ("d/1A/edit#gid=7&range=B2", ".csv", "d/1A/export?format=csv&gid=7"),
        ("d/1A/edit?resourcekey=0-k#gid=7", ".xlsx", "d/1A/export?format=xlsx&resourcekey=0-k"),
        ("d/e/2PA/pubhtml", ".csv", "d/e/2PA/pub?output=csv"),
    ],
)
def test_a_share_link_becomes_the_address_of_its_file(link, suffix, address):
    assert (
        download_address(f"https://docs.google.com/spreadsheets/{link}", suffix)
        == f"https://docs.google.com/spreadsheets/{address}"
    )


def test_a_link_to_a_file_on_google_drive_becomes_its_download():
    link = "https://drive.google.com/file/d/1A-b/view?usp=sharing&resourcekey=0-k"
    assert download_address(link, ".xlsx") == "https://drive.google.com/uc?export=download&id=1A-b&resourcekey=0-k"
