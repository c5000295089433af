"""Serves the live preview on this machine alone, and builds again on every save."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

from aiohttp import web
from watchfiles import awatch

from cardgen.base.diagnostics import Problem
from cardgen.studio.preview import Preview

_HOST = "127.0.0.1"
_PAGES = {"/": ("preview.html", "text/html"), "/preview.js": ("preview.js", "text/javascript")}
_POLICY = "default-src 'self'; style-src 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'"
_LONGEST_WAIT = 25

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


@web.middleware
async def _this_machine_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Another site can point its own name at this address; the Host header gives it away."""
    if request.headers.get("Host", "").partition(":")[0].casefold() not in (_HOST, "localhost"):
        raise web.HTTPForbidden(text="This preview answers only to localhost.")
    response = await handler(request)
    response.headers.update({"Content-Security-Policy": _POLICY, "X-Content-Type-Options": "nosniff"})
    return response


class _Server:
    def __init__(self, preview: Preview) -> None:
        self.preview = preview
        # One thread does all the drawing, so the caches need no locks.
        self.painter = ThreadPoolExecutor(1)
        self.updated = asyncio.Event()

    async def page(self, request: web.Request) -> web.Response:
        name, kind = _PAGES[request.path]
        return web.Response(text=(files("cardgen.studio") / name).read_text("utf-8"), content_type=kind)

    async def state(self, request: web.Request) -> web.Response:
        """Answers when there is something newer than the version that the page has."""
        if request.query.get("seen") == str(self.preview.state["version"]):
            with suppress(TimeoutError):
                await asyncio.wait_for(self.updated.wait(), _LONGEST_WAIT)
        return web.json_response(self.preview.state, headers={"Cache-Control": "no-store"})

    async def face(self, request: web.Request) -> web.Response:
        loop = asyncio.get_running_loop()
        if (png := await loop.run_in_executor(self.painter, self.preview.picture, request.match_info["name"])) is None:
            raise web.HTTPNotFound
        return web.Response(body=png, content_type="image/png", headers={"Cache-Control": "private, max-age=86400"})

    async def rebuild(self, faces_only: bool) -> None:
        # An editor that saves by renaming can take a file away in the middle of a build; its next event starts another.
        with suppress(OSError):
            await asyncio.get_running_loop().run_in_executor(self.painter, self.preview.refresh, faces_only)
        self.updated.set()
        self.updated = asyncio.Event()

    async def follow(self, folder: Path, out: Path) -> None:
        def matters(_change: object, path: str) -> bool:
            parts = Path(os.path.relpath(path, folder)).parts
            is_output = Path(path).is_relative_to(out) and not folder.is_relative_to(out)
            return not is_output and not any(part.startswith(".") for part in parts)

        # An empty set comes after each quiet spell: the first says that watching has begun, and later ones give time
        # for the slower checks.
        options = {"step": 10, "debounce": 300, "rust_timeout": 400, "yield_on_timeout": True}
        async for saved in awatch(folder, watch_filter=matters, ignore_permission_denied=True, **options):  # type: ignore[arg-type]
            if saved or not self.preview.state["version"]:
                await self.rebuild(faces_only=True)
            elif self.preview.has_more_to_check:
                await self.rebuild(faces_only=False)


async def serve(preview: Preview, port: int, on_ready: Callable[[str], None]) -> None:
    server, app = _Server(preview), web.Application(middlewares=[_this_machine_only])
    app.add_routes([*(web.get(path, server.page) for path in _PAGES), web.get("/state", server.state)])
    app.add_routes([web.get("/face/{name}.png", server.face)])
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, _HOST, port).start()
        except OSError as error:
            raise Problem(
                "cannot-serve", f"port {port} can't be used", "leave out --port, and a free one is chosen"
            ) from error
        on_ready(f"http://{_HOST}:{runner.addresses[0][1]}/")
        await server.follow(preview.path.resolve().parent, preview.options.out.resolve())
    finally:
        await runner.cleanup()
