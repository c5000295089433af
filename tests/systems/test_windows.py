"""A designer's day on Windows, in a folder whose name has spaces and accents."""

import asyncio
import io
import json
from urllib.parse import parse_qsl, urlsplit

import aiohttp
import numpy as np
import pytest
from cards import pdf_text
from pdfs import Pdf
from PIL import Image
from serving import typed
from support import cardgen, edit, write_game

GAME = "Château d'été"
CARDS = "Name;Qty;Type;Cost;Text\r\nÉpée;2;Arme;3;Frappe **deux** fois {broadsword} ⭐\r\nŒuf;1;Objet;1;Attends.\r\n"
SETTINGS = """
    name: Château
    decks:
      main: {source: cartes à jouer.csv, art_folder: dessins\\été, back: back.svg}
    tokens:
      coins: {items: [{name: Coin, art: two-coins}]}
"""


@pytest.fixture
def home(tmp_path):
    Image.effect_mandelbrot((900, 900), (-2, -1.5, 1, 1.5), 40).save(picture := io.BytesIO(), "PNG")
    files = {
        "cartes à jouer.csv": CARDS.encode("cp1252", "xmlcharrefreplace"),
        "dessins/été/epee.png": picture.getvalue(),
        "rules.md": '# Règles\n\n{{ picture("Épée") }}\n',
    }
    return write_game(tmp_path / "Jeux de Zoë" / GAME, SETTINGS, files).parent


def test_a_game_builds_as_on_linux_and_an_edit_is_saved(windows, home):
    assert "resvg" in windows.run("-c", "from cardgen.base.painters import *; print(painter_identity())", cwd=home)
    windows.cardgen("layout", GAME, "classic", cwd=home)
    assert f"wrote output\\{GAME}\\cards.pdf" in windows.cardgen("build", GAME, cwd=home)
    cardgen("build", home / GAME, "--out", home / "linux")
    for file in ("cards.pdf", "tokens.pdf", "rules.pdf"):
        ours, theirs = (Pdf(home / out / GAME / file) for out in ("output", "linux"))
        assert ours.text() == theirs.text()
        one, other = (pdf.pages[0].pixels(pdf.pages[0].box) for pdf in (ours, theirs))
        assert np.abs(one - other).mean() < 0.5

    windows.cardgen("printed", GAME, cwd=home)
    windows.run("-c", f"from cardgen import api; api.edit({GAME!a}, 'main', '\\u0152uf', {{'cost': 7}})", cwd=home)
    saved = (home / GAME / "cartes à jouer.csv").read_bytes()
    assert saved == CARDS.replace("Objet;1", "Objet;7").encode("cp1252", "xmlcharrefreplace")
    windows.cardgen("build", GAME, "--changed", cwd=home)
    changed = pdf_text(home / "output" / GAME / "changed.pdf")
    assert "Œuf" in changed and "Frappe" not in changed


def test_a_new_game_is_exported_and_its_faults_are_told_whole(windows, home):
    windows.cardgen("new", "Mon jeu à moi", cwd=home)
    for target in ("png", "press"):
        windows.cardgen("export", target, "Mon jeu à moi", cwd=home)
    assert Image.open(next(home.glob("output/Mon jeu à moi/png/*dragon*.png"))).size == (750, 1050)
    edit(home / "Mon jeu à moi/game.yaml", "art: shop", "art: Łódź.png")
    report = json.loads(windows.cardgen("check", "Mon jeu à moi", "--format", "json", cwd=home, status=1))
    assert '"Łódź.png" was not found' in report["diagnostics"][0]["message"]


class OpenStudio:
    def __init__(self, session, query, news):
        self.session, self.query, self.news = session, query, news

    async def ask(self, route, **request):
        async with self.session.post(f"/ask/{route}", params=self.query, json=request) as reply:
            assert reply.status == 200, await reply.text()

    async def hear(self, topic, is_awaited):
        async with asyncio.timeout(180):
            async for message in self.news:
                if (said := json.loads(message.data).get(topic)) and is_awaited(said):
                    return said
        raise AssertionError("the studio closed")


async def use_the_studio(address, game):
    origin, query = address.partition("/#")[0], dict(parse_qsl(urlsplit(address).fragment))
    async with aiohttp.ClientSession(origin, headers={"Origin": origin}) as session:
        page = await session.get("/")
        script = await session.get("/main.js")
        assert (page.status, script.status, script.content_type) == (200, 200, "text/javascript")
        studio = OpenStudio(session, query, await session.ws_connect("/news", params=query))
        view = await studio.hear("game", lambda view: view["items"] and view["items"][0]["front"])
        card = view["items"][0]
        picture = await session.get(f"/picture/{card['front']}/360", params=query)
        assert len(Image.open(io.BytesIO(await picture.read())).getcolors(100_000)) > 50

        await studio.ask("save", changes=[typed(card["key"], "cost", "9", was="3")])
        assert b";Arme;9;" in (game / "cartes à jouer.csv").read_bytes()
        edit(game / "game.yaml", "name: Château", "name: Donjon")
        await studio.hear("game", lambda view: view["name"] == "Donjon")

        await studio.ask("start_job", task="build", choices={}, uploads={}, mayRunCode=False)
        (job,) = await studio.hear("jobs", lambda jobs: jobs[0]["state"] != "running")
        assert job["state"] == "done", job


def test_the_studio_shows_saves_watches_and_builds(windows, home):
    with windows.start("-m", "cardgen", "watch", GAME, "--no-open", cwd=home) as server:
        try:
            address = next(word for word in server.stdout.readline().split() if word.startswith("http://127.0.0.1:"))
            asyncio.run(use_the_studio(address, home / GAME))
        finally:
            server.kill()
    assert "Donjon" in pdf_text(home / "output" / GAME / "cards.pdf")
