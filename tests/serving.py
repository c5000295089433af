"""The studio's real server, on a thread of the test's own process, asked over HTTP as the page asks it."""

import asyncio
import base64
import http.client
import json
import threading
import time
from contextlib import contextmanager

from aiohttp import web

from cardgen.options import Options
from cardgen.studio.lobby import KnownGame, Studio
from cardgen.studio.messages import encoded
from cardgen.studio.server import application

SECRET = "s" * 32


class RefusedError(Exception):
    pass


def upload(name, data):
    return {"name": name, "data": base64.b64encode(data if isinstance(data, bytes) else data.encode()).decode()}


def typed(key, field, text, was="", language="", shared=False):
    return {"key": key, "field": field, "text": text, "was": was, "language": language, "isShared": shared}


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


class Client:
    def __init__(self, studio, port, game):
        self.studio, self.host, self.game = studio, f"127.0.0.1:{port}", game

    def request(self, path, body=None, **changes):
        """The status, the body and the headers. A header that is given as a blank is left out."""
        headers = {"Host": self.host, "Origin": f"http://{self.host}", "X-Secret": SECRET} | changes
        connection = http.client.HTTPConnection(self.host)
        connection.request("POST" if body else "GET", path, body, {name: it for name, it in headers.items() if it})
        reply = connection.getresponse()
        answer = reply.status, reply.read(), reply.headers
        connection.close()
        return answer

    def ask(self, route, /, **request):
        status, body, _ = self.request(f"/ask/{route}?game={self.game}", json.dumps(request))
        if status == 409:
            raise RefusedError(body.decode())
        assert status == 200, body
        return json.loads(body)

    @property
    def live(self):
        self.ask("greet")
        return self.studio.games[self.game]

    @property
    def view(self):
        """As the page is sent it."""
        return json.loads(encoded(self.live.session.view))

    def settled(self, condition=lambda view: True):
        """The view, once all has been checked. After a change to a file, `condition` says when it has been seen."""
        return wait_for(lambda: (view := self.view) and not view["isChecking"] and condition(view) and view)

    def identities(self):
        return [card["key"] for card in wait_for(lambda: self.view["items"])]

    def save(self, *changes):
        return self.ask("save", changes=changes)

    def start(self, task, may_run_code=False, **choices):
        self.ask("start_job", task=task, choices=choices, uploads={}, mayRunCode=may_run_code)

    def job(self, task):
        return json.loads(encoded(self.live.jobs.latest[task].view()))

    def finished(self, task):
        return wait_for(lambda: (job := self.job(task))["state"] != "running" and job)

    def run(self, task, **choices):
        self.start(task, **choices)
        return self.finished(task)

    def picture(self, name, pixels=360):
        status, body, _ = self.request(f"/picture/{name}/{pixels}?game={self.game}")
        assert status == 200
        return body


@contextmanager
def serving(place):
    """`place` is a game's folder, or one for the start page. Output goes in `out`, beside it."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()

    async def start():
        options = Options(out=place.parent / "out", given=frozenset({"out"}))
        studio = Studio(place, options)
        runner = web.AppRunner(application(studio, SECRET), handler_cancellation=True)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        has_game = (place / "game.yaml").exists()
        game = studio.open(KnownGame(place / "game.yaml", options.out)).id if has_game else ""
        return runner, Client(studio, runner.addresses[0][1], game)

    runner, client = asyncio.run_coroutine_threadsafe(start(), loop).result()
    try:
        yield client
    finally:
        for stopping in (runner.cleanup, client.studio.close, loop.shutdown_asyncgens):
            asyncio.run_coroutine_threadsafe(stopping(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
