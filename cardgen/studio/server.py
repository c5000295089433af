"""Serves the studio on this machine alone: its page, its routes, its news, and its pictures and files."""

import asyncio
import mimetypes
import secrets
import sys
import threading
import traceback
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, Report
from cardgen.load.editions import language_named
from cardgen.load.game import load_game
from cardgen.options import Options
from cardgen.studio import guards
from cardgen.studio.job_process import own_fault
from cardgen.studio.live_game import LiveGame, News
from cardgen.studio.lobby import KnownGame, Studio, usual_folder
from cardgen.studio.messages import encoded
from cardgen.studio.pictures import painted
from cardgen.studio.problems import refusal_view
from cardgen.studio.routes import ROUTES

_PAGE = Path(__file__).parent / "page"
_PAGE_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
"""Windows' own table can call a script plain text."""
_LARGEST_UPLOAD = 100_000_000
_LARGEST_REQUEST = _LARGEST_UPLOAD * 4 // 3 + 10_000
"""A file is sent as base 64."""
_REPORT_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'"
_STUDIO = web.AppKey("studio", Studio)


async def _page_file(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    if not name:
        return _front_page()
    path = (_PAGE / name).resolve()
    if path.suffix not in _PAGE_TYPES or not path.is_relative_to(_PAGE.resolve()) or not path.is_file():
        raise web.HTTPNotFound
    return web.Response(body=path.read_bytes(), content_type=_PAGE_TYPES[path.suffix], charset="utf-8")


def _front_page() -> web.Response:
    """The nonce lets in its import map, and the styles that the text editor makes."""
    nonce = secrets.token_urlsafe(16)
    policy = f"{guards.POLICY}; script-src 'self' 'nonce-{nonce}'; style-src 'self' 'nonce-{nonce}'"
    page = (_PAGE / "index.html").read_text("utf-8").replace("NONCE", nonce)
    return web.Response(text=page, content_type="text/html", headers={"Content-Security-Policy": policy})


def _game_of(request: web.Request) -> LiveGame:
    return request.app[_STUDIO].game(request.query.get("game", ""))


async def _ask(request: web.Request) -> web.Response:
    route = ROUTES.get(request.match_info["name"])
    if route is None:
        raise web.HTTPNotFound
    # Before any of it is read, since it is then held in memory.
    if (request.content_length or 0) > _LARGEST_REQUEST:
        limits.enforce((request.content_length or 0) * 3 // 4, _LARGEST_UPLOAD, "bytes in files that are dropped here")
    try:
        arguments = route.arguments(await request.read())
    except msgspec.DecodeError as error:
        raise web.HTTPBadRequest(text=f"The studio can't follow this request: {error}") from error
    if route.lane == "studio":
        studio = request.app[_STUDIO]
        reply = await asyncio.wrap_future(studio.thread.submit(route.function, studio, **arguments))
        return web.Response(body=encoded(reply), content_type="application/json")
    game = _game_of(request)
    reply = await game.run(route.lane, lambda: route.function(game, **arguments))
    # The page waits for the news of an edit, so that it never shows the old words as saved.
    headers = {"X-Version": str(game.session.view.version)} if route.lane == "editing" else {}
    return web.Response(body=encoded(reply), content_type="application/json", headers=headers)


async def _news(request: web.Request) -> web.WebSocketResponse:
    game = _game_of(request)
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    sender = asyncio.create_task(_send_news(game, socket))
    try:
        await socket.receive()  # The page says nothing until it closes.
    finally:
        sender.cancel()
    return socket


async def _send_news(game: LiveGame, socket: web.WebSocketResponse) -> None:
    has_news = asyncio.Event()
    game.listeners.add(has_news)
    sent_game = sent_jobs = None
    try:
        while True:
            view, jobs = game.session.view, [job.view() for job in game.jobs.latest.values()]
            news = News(view if view is not sent_game else None, jobs if jobs != sent_jobs else None)
            sent_game, sent_jobs = view, jobs
            with suppress(ConnectionError):
                await socket.send_str(encoded(news).decode())
            await has_news.wait()
            has_news.clear()
    finally:
        game.listeners.remove(has_news)


async def _picture(request: web.Request) -> web.Response:
    game = _game_of(request)
    picture = game.session.pictures.named(request.match_info["name"])
    if picture is None:
        raise web.HTTPNotFound
    data, content_type = await game.run("drawing", lambda: painted(picture, int(request.match_info["pixels"])))
    return web.Response(body=data, content_type=content_type, headers={"Cache-Control": "private, max-age=86400"})


async def _job_file(request: web.Request) -> web.FileResponse:
    job = request.app[_STUDIO].job(request.match_info["job"])
    path = job.files().get(request.match_info["name"]) if job else None
    if path is None:
        raise web.HTTPNotFound(text="This file has been replaced since. Make it again in the studio.")
    headers = {"Content-Type": mimetypes.guess_type(path)[0] or "application/octet-stream"}
    if path.suffix == ".html":
        headers["Content-Security-Policy"] = _REPORT_POLICY
    elif path.suffix != ".pdf":
        headers["Content-Disposition"] = "attachment"
    return web.FileResponse(path, headers=headers)


@web.middleware
async def _explaining(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPException:
        raise
    except Problem as problem:
        return web.Response(body=encoded(refusal_view(problem)), status=409, content_type="application/json")
    except Exception as error:
        traceback.print_exc()
        return web.Response(body=encoded(refusal_view(own_fault(error))), status=500, content_type="application/json")


def application(studio: Studio, secret: str) -> web.Application:
    app = web.Application(middlewares=[guards.guard(secret), _explaining], client_max_size=_LARGEST_REQUEST)
    app[_STUDIO] = studio
    app.on_response_prepare.append(guards.add_guarding_headers)
    app.router.add_post("/ask/{name}", _ask)
    app.router.add_get("/news", _news)
    app.router.add_get(r"/picture/{name}/{pixels:\d{1,4}}", _picture)
    app.router.add_get("/files/{job}/{name:.+}", _job_file, name=guards.JOB_FILES)
    app.router.add_get(r"/{name:[\w@./-]*}", _page_file, name=guards.PAGE_FILES)
    return app


def watch(place: Path | None, options: Options, on_ready: Callable[[str], None]) -> None:
    """`place` is a game's file, or a folder for the start page to make games in."""

    def announce(address: str) -> None:
        on_ready(address)
        if not options.no_open:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    # The thread that draws a keystroke then gets its turn sooner.
    sys.setswitchinterval(0.001)
    asyncio.run(_serve(place or usual_folder(), options, announce))


async def _serve(place: Path, options: Options, on_ready: Callable[[str], None]) -> None:
    is_game = place.is_file()
    studio = Studio(usual_folder() if is_game else place, options)
    kept_address = guards.private_file(place, "address")
    address = guards.Address.last(kept_address)
    runner = web.AppRunner(application(studio, address.secret), shutdown_timeout=0.1, handler_cancellation=True)
    await runner.setup()
    try:
        first_place = f"&game={_open_first(studio, place).id}" if is_game else ""
        port = await _listen(runner, [options.port] if options.port else [address.port, 0])
        address._replace(port=port).keep(kept_address)
        on_ready(f"http://{guards.HOST}:{port}/#secret={address.secret}{first_place}")
        await asyncio.Event().wait()
    finally:
        await runner.cleanup()
        await studio.close()


def _open_first(studio: Studio, path: Path) -> LiveGame:
    language = studio.options.language
    if language and (game := load_game(path, Report())):
        language = language_named(game, language)
    return studio.open(KnownGame(path, studio.options.out), language)


async def _listen(runner: web.AppRunner, ports: list[int]) -> int:
    for port in ports:
        with suppress(OSError):
            await web.TCPSite(runner, guards.HOST, port).start()
            return int(runner.addresses[0][1])
    raise Problem("cannot-serve", f"port {ports[0]} can't be used", "leave out --port, and a free one is chosen")
