"""Who may ask the studio for what. Any web page can send requests to this machine."""

import hmac
import json
import os
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from aiohttp import web

from cardgen.base.cache import digest

HOST = "127.0.0.1"
PAGE_FILES = "page"
_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Address(NamedTuple):
    """It is kept between runs, so that a page which is still open carries on."""

    port: int
    secret: str

    @classmethod
    def last(cls, game: Path, out: Path) -> "Address":
        with suppress(OSError, ValueError, TypeError):
            port, secret = json.loads(private_file(game, out).read_bytes())
            if 0 < int(port) < 65536 and len(secret) >= 32:
                return cls(int(port), str(secret))
        return cls(0, secrets.token_urlsafe(24))

    def keep(self, game: Path, out: Path) -> None:
        with suppress(OSError):
            (file := private_file(game, out)).parent.mkdir(parents=True, exist_ok=True)
            with open(file, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as private:  # noqa: PTH123
                json.dump(self, private)


def private_file(game: Path, out: Path, name: str = "studio") -> Path:
    """For what the studio remembers between runs."""
    return out / ".cache" / f"{name}-{digest(str(game.resolve()))[:12]}.json"


def guard(secret: str) -> Any:
    @web.middleware
    async def guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
        # Another site can point its own name at this address; the Host header gives it away.
        if (host := request.headers.get("Host", "")).partition(":")[0].casefold() not in (HOST, "localhost"):
            raise web.HTTPForbidden(text="The studio answers only to localhost.")
        if request.method not in ("GET", "HEAD") and request.headers.get("Origin") != f"http://{host}":
            raise web.HTTPForbidden(text="Only the studio's own page may ask this.")
        # An <img> can't send a header. The page's own files hold nothing of the game, and must load before it can ask.
        given = request.headers.get("X-Secret") or request.query.get("secret", "")
        is_trusted = hmac.compare_digest(given.encode(errors="replace"), secret.encode())
        if not is_trusted and request.match_info.route.name != PAGE_FILES:
            raise web.HTTPForbidden(text="Open the whole address that `cardgen watch` printed.")
        response = await handler(request)
        response.headers.update({"Content-Security-Policy": _POLICY, "X-Content-Type-Options": "nosniff"})
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
        response.headers["Referrer-Policy"] = "same-origin"
        return response

    return guarded
