"""Serves the studio on this machine alone."""

import asyncio
import mimetypes
import sys
import threading
import webbrowser
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from aiohttp import web

from cardgen.base import limits
from cardgen.base.assets import is_picture, shown
from cardgen.base.diagnostics import Problem, Report
from cardgen.commands.table import run
from cardgen.game.icons import find_icon, search_icons
from cardgen.load.editions import language_named
from cardgen.load.game import load_game
from cardgen.options import Options
from cardgen.studio.documents import Documents
from cardgen.studio.edits import Edits
from cardgen.studio.finding import matches
from cardgen.studio.guards import HOST, PAGE_FILES, Address, guard
from cardgen.studio.overview import Json
from cardgen.studio.pictures import picture_of
from cardgen.studio.session import Session
from cardgen.studio.sketches import Sketcher
from cardgen.studio.watching import saves

_PAGE = Path(__file__).parent / "page"
_LONGEST_WAIT, _HEAD_START = 25, 0.15
_LARGEST_UPLOAD = 100_000_000
_COMMANDS: dict[str, tuple[str, Json]] = {
    "build": ("build", {}),
    "changed": ("build", {"changed": True}),
    "printed": ("printed", {}),
    "unprinted": ("printed", {"undo": True}),
}


async def _on(thread: Executor, function: Callable[..., Any], *arguments: Any) -> Any:
    return await asyncio.get_running_loop().run_in_executor(thread, function, *arguments)


class _Server:
    def __init__(self, session: Session) -> None:
        self.session, self.edits = session, Edits(session.path, session.identities)
        # Typing never waits for the whole game to be checked. Each thread has its caches to itself.
        self.builder, self.painter = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self.sketcher, self.documents = lru_cache(1)(Sketcher), lru_cache(1)(Documents)
        self.updated, loop = asyncio.Event(), asyncio.get_running_loop()
        self._painted = threading.Event()
        session.on_change = lambda: self._changed(loop)

    def _changed(self, loop: asyncio.AbstractEventLoop) -> None:
        def wake() -> None:
            self.updated.set()
            self.updated = asyncio.Event()

        loop.call_soon_threadsafe(wake)
        if self.session.state.get("ahead"):  # Checking the rest would only slow their pictures down.
            self._painted.wait(_HEAD_START)

    async def page(self, request: web.Request) -> web.Response:
        files = {path.relative_to(_PAGE).as_posix(): path for path in _PAGE.rglob("*.*")}
        if (path := files.get(request.match_info["name"] or "index.html")) is None:
            raise web.HTTPNotFound
        kind = "text/javascript" if path.suffix == ".js" else mimetypes.guess_type(path)[0]
        return web.Response(body=path.read_bytes(), content_type=kind, charset="utf-8")

    async def state(self, request: web.Request) -> web.Response:
        """Answers when there is something newer than the version that the page has."""
        if request.query.get("seen") == self.session.state["version"]:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.updated.wait(), _LONGEST_WAIT)
        history = self.edits.history
        steps = {"toUndo": history.next_name(history.done), "toRedo": history.next_name(history.undone)}
        return web.json_response(self.session.state | steps)

    async def picture(self, request: web.Request) -> web.Response:
        name, pixels = request.match_info["name"], int(request.match_info["pixels"])
        documents = self.documents(self.session.draft) if self.session.draft else None
        if face := self.session.faces.get(name) or (documents and documents.faces.get(name)):
            png = await _on(self.painter, picture_of, face, pixels, name in self.session.faces)
        elif documents and name in documents.printed:
            png = documents.printed[name].read_bytes()
        else:
            raise web.HTTPNotFound
        self._painted.set()
        return web.Response(body=png, content_type="image/png", headers={"Cache-Control": "private, max-age=86400"})

    async def view(self, request: web.Request) -> web.Response:
        name, query, game = request.match_info["name"], request.query, self.session.game
        if name == "icons":
            found = sorted(
                search_icons(word := query.get("word", "")), key=lambda icon: (not icon.startswith(word), len(icon))
            )
            files = (
                (
                    path.relative_to(game.folder).as_posix()
                    for path in game.folder.glob("art/**/*")
                    if is_picture(path.name)
                )
                if game
                else ()
            )
            icons = [
                {"name": icon, "path": find_icon(icon, {}).path}
                for icon in found[: min(int(query.get("most", 60)), 200)]
            ]
            return web.json_response({"icons": icons, "files": sorted(file for file in files if word in file)[:60]})
        if name == "card" and game:
            key = self.session.key_of(query["key"])
            return web.json_response(await _on(self.painter, lambda: self.sketcher(game).fields(key)))
        if name == "changes" and self.session.has_errors:
            return web.json_response({"hasErrors": True, "hasRecord": False, "changes": [], "others": []})
        if name == "changes" and self.session.draft:
            documents = self.documents(self.session.draft)
            return web.json_response(await _on(self.builder, documents.changes, self.session.names))
        if name in ("rulebook", "sheets", "pieces") and self.session.draft:
            return web.json_response(await _on(self.builder, getattr(self.documents(self.session.draft), name)))
        return web.json_response(None)

    async def sketch(self, request: web.Request) -> web.Response:
        asked, game = await request.json(), self.session.game
        if game is None:
            raise web.HTTPNotFound
        key = self.session.key_of(asked["key"])
        typed = {str(field): str(text)[: limits.VALUE_CHARACTERS] for field, text in asked["fields"].items()}
        return web.json_response(
            await _on(
                self.painter,
                lambda: self.sketcher(game).drawn(key, typed, int(asked["pixels"]), asked["side"]),
            )
        )

    async def act(self, request: web.Request) -> web.Response:
        name, edits, session = request.match_info["name"], self.edits, self.session
        if name == "art":
            # Before any of it is read, since it is then held in memory.
            limits.enforce(request.content_length or 0, _LARGEST_UPLOAD, "bytes in a picture that is dropped here")
        asked: Json = {"name": request.query.get("name", "")} if name == "art" else await request.json()
        data = await request.read()

        def choose_language() -> Json:
            session.options = replace(session.options, language=str(asked["language"]))
            return {}

        actions: dict[str, Callable[[], Any]] = {
            "save": lambda: edits.change(asked["changes"], str(asked.get("language", ""))),
            "add": lambda: edits.add(asked["key"], is_copy=False),
            "duplicate": lambda: edits.add(asked["key"], is_copy=True),
            "remove": lambda: edits.remove(asked["key"]),
            "undo": lambda: {"name": edits.history.undo()},
            "redo": lambda: {"name": edits.history.redo()},
            **dict.fromkeys(_COMMANDS, lambda: self.command(*_COMMANDS[name])),
            "find": lambda: (
                matches(session.game.original or session.game, session.names, asked) if session.game else []
            ),
            "art": lambda: edits.add_picture(asked["name"], data),
            "language": choose_language,
        }
        if name not in actions:
            raise web.HTTPNotFound
        result = await _on(self.painter if name in ("build", "changed", "printed") else self.builder, actions[name])
        if name not in ("find", "build", "changed"):
            await self.refresh(in_full=False)
        return web.json_response(result)

    def command(self, name: str, given: Json) -> Json:
        options = self.session.options
        result = run(name, self.session.path, given | {"out": options.out, "language": options.language})
        return {"ok": result.ok, "lines": [*(f"wrote {shown(file.path)}" for file in result.files), *result.remarks]}

    async def refresh(self, in_full: bool) -> None:
        self._painted.clear()
        # An editor that saves by renaming can take a file away in the middle; its next event starts another refresh.
        with suppress(OSError):
            await _on(self.builder, self.session.refresh, in_full)

    async def follow(self) -> None:
        async for was_saved in saves(self.session.path.resolve().parent, self.session.options.out.resolve()):
            if was_saved or self.session.state["isChecking"]:
                await self.refresh(in_full=not was_saved)


@web.middleware
async def _explaining(request: web.Request, handler: Any) -> Any:
    try:
        return await handler(request)
    except Problem as problem:
        place = f"{Path(problem.origin.file).name}: " if problem.origin else ""
        return web.json_response(
            {"code": problem.code, "message": place + problem.message, "hint": problem.hint}, status=409
        )
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise web.HTTPBadRequest(text=f"The studio can't follow this request ({error!r}).") from error


def watch(path: Path, options: Options, on_ready: Callable[[str], None]) -> None:
    def announce(address: str) -> None:
        on_ready(address)
        if not options.no_open:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    if options.language and (game := load_game(path, Report())):
        options = replace(options, language=language_named(game, options.language))
    asyncio.run(_serve(Session(path, options), options.port, announce))


async def _serve(session: Session, port: int, on_ready: Callable[[str], None]) -> None:
    sys.setswitchinterval(0.001)
    server, address = _Server(session), Address.last(session.path, session.options.out)
    app = web.Application(middlewares=[guard(address.secret), _explaining], client_max_size=_LARGEST_UPLOAD)
    app.add_routes(
        [web.get("/state", server.state), web.get("/view/{name}", server.view), web.post("/sketch", server.sketch)]
    )
    app.add_routes([web.get(r"/picture/{name}/{pixels:\d{1,4}}", server.picture), web.post("/do/{name}", server.act)])
    app.add_routes([web.get("/{name:.*}", server.page, name=PAGE_FILES)])
    runner = web.AppRunner(app, shutdown_timeout=0.1, handler_cancellation=True)
    await runner.setup()
    try:
        for wanted in [port] if port else [address.port, 0]:
            with suppress(OSError):
                await web.TCPSite(runner, HOST, wanted).start()
                break
        else:
            raise Problem("cannot-serve", f"port {port} can't be used", "leave out --port, and a free one is chosen")
        (address := address._replace(port=runner.addresses[0][1])).keep(session.path, session.options.out)
        on_ready(f"http://{HOST}:{address.port}/#secret={address.secret}")
        await server.follow()
    finally:
        await runner.cleanup()
