"""Who may ask the studio for what. Any web page can send requests to this machine."""

import hmac
import json
import os
import secrets
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from cardgen.base.cache import digest
from cardgen.studio.preferences import own_folder

HOST = "127.0.0.1"
PAGE_FILES, JOB_FILES = "page", "files"
"""The routes that take no secret. The page's files hold nothing of a game, and a job's have a secret of their own."""
POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"


class Address(NamedTuple):
    """It is kept between runs, so that a page which is still open carries on."""

    port: int
    secret: str

    @classmethod
    def last(cls, file: Path) -> "Address":
        with suppress(OSError, ValueError, TypeError):
            port, secret = json.loads(file.read_bytes())
            if 0 < int(port) < 65536 and len(secret) >= 32:
                return cls(int(port), str(secret))
        return cls(0, secrets.token_urlsafe(24))

    def keep(self, file: Path) -> None:
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            with open(file, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as private:
                json.dump(self, private)


def private_file(about: Path, name: str) -> Path:
    """For what the studio remembers of a game between runs. It is never in a folder that a designer would share."""
    return own_folder() / "games" / f"{name}-{digest(str(about.resolve()))[:12]}.json"


def guard(secret: str) -> Middleware:
    @web.middleware
    async def guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
        _check_sender(request)
        # Neither an <img> nor a WebSocket can send a header.
        given = request.headers.get("X-Secret") or request.query.get("secret", "")
        is_trusted = hmac.compare_digest(given.encode(errors="replace"), secret.encode())
        if not is_trusted and request.match_info.route.name not in (PAGE_FILES, JOB_FILES):
            raise web.HTTPForbidden(text="Open the whole address that `cardgen watch` printed.")
        return await handler(request)

    return guarded


def _check_sender(request: web.Request) -> None:
    # Another site can point its own name at this address; the Host header gives it away.
    host = request.headers.get("Host", "")
    if host.partition(":")[0].casefold() not in (HOST, "localhost"):
        raise web.HTTPForbidden(text="The studio answers only to localhost.")
    only_reads = request.method in ("GET", "HEAD") and "Upgrade" not in request.headers
    if not only_reads and request.headers.get("Origin") != f"http://{host}":
        raise web.HTTPForbidden(text="Only the studio's own page may ask this.")


async def add_guarding_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.setdefault("Content-Security-Policy", POLICY)
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
