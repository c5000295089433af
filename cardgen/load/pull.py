"""Fetches the spreadsheets that a game links to. Nothing else in cardgen reaches the network."""

import http.client
import re
import time
import urllib.error
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from cardgen.base import limits
from cardgen.base.assets import find_file, shown
from cardgen.base.diagnostics import Problem, Report, listing, placed_at
from cardgen.base.reading import as_if, read_text
from cardgen.base.writing import write_files
from cardgen.game.model import Game, Link
from cardgen.game.plain import plain
from cardgen.load.sources import TEXT_SUFFIXES
from cardgen.load.workbooks.books import WORKBOOK_SUFFIXES, Book

_WAIT_SECONDS, _LONGEST_SECONDS = 30, 180
_SHARE = 'in Google Sheets, choose Share, and under General access "Anyone with the link"'
_GOOGLE = re.compile(r"https://docs\.google\.com/(?:a/[^/]+/)?spreadsheets/(?:u/\d+/)?d/(e/)?([\w-]+)")


def download_address(link: str, suffix: str) -> str:
    if not (sheet := _GOOGLE.match(link)):
        return link
    kind = {".txt": "tsv", ".xlsm": "xlsx", ".xls": "xlsx"}.get(suffix, suffix[1:])
    tab = "".join(f"&gid={gid}" for gid in re.findall(r"[?&#]gid=(\d+)", link)[-1:] if suffix in TEXT_SUFFIXES)
    action = f"e/{sheet[2]}/pub?output" if sheet[1] else f"{sheet[2]}/export?format"
    return f"https://docs.google.com/spreadsheets/d/{action}={kind}{tab}"


class _HttpsOnly(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, request: Any, reply: Any, code: int, reason: str, headers: Any, address: str) -> Any:
        if urlsplit(address).scheme != "https":
            raise Problem("cannot-pull", f"the link leads on to {address[:80]}, which is not https")
        return super().redirect_request(request, reply, code, reason, headers, address)


def _fetched(address: str) -> bytes:
    if not address.casefold().startswith("https://"):
        raise Problem("cannot-pull", "a link must start with https://", "paste the sheet's share link")
    data, deadline = bytearray(), time.monotonic() + _LONGEST_SECONDS
    try:
        with urllib.request.build_opener(_HttpsOnly).open(address, timeout=_WAIT_SECONDS) as reply:
            limits.enforce(reply.length or 0, limits.DATA_FILE_BYTES, "bytes in a data file")
            while chunk := reply.read1(1 << 20):
                data += chunk
                limits.enforce(len(data), limits.DATA_FILE_BYTES, "bytes in a data file")
                if time.monotonic() > deadline:
                    raise TimeoutError("it is taking too long")
            if reply.length:
                raise http.client.IncompleteRead(b"")
    except urllib.error.HTTPError as error:
        cause = {401: "the sheet is not shared", 403: "the sheet is not shared", 404: "there is nothing at this link"}
        message = f"{cause.get(error.code, 'the server would not give it')} (HTTP {error.code})"
        raise Problem("cannot-pull", message, _SHARE if error.code in (401, 403) else "check the link") from error
    except (http.client.IncompleteRead, ConnectionResetError) as error:
        raise Problem("cannot-pull", "the connection dropped before the file was whole", "try again") from error
    except (OSError, ValueError, http.client.HTTPException) as error:
        message = f"the link can't be reached: {getattr(error, 'reason', error)}"
        raise Problem("cannot-pull", message, "check the link, and that you are online") from error
    return bytes(data)


def _checked(data: bytes, path: Path) -> bytes:
    if re.match(
        rb"(?is)(\xef\xbb\xbf)?\s*(<\?xml.*?>|<!--.*?-->|\s)*<(!doctype|html|head|body|meta|script)\b", data[:4000]
    ):
        raise Problem(
            "cannot-pull", "the link gave a web page, such as one to sign in on, and not a spreadsheet", _SHARE
        )
    try:
        with as_if({path: data}):
            is_book = path.suffix.casefold() in WORKBOOK_SUFFIXES
            is_whole = (
                any([*map((book := Book(path)).sheet, book.visible)]) if is_book else read_text(path, Report()).strip()
            )
    except Problem:
        is_whole = False
    if not is_whole:
        message = f"what the link gave is empty, or is not a {path.suffix} file"
        raise Problem("cannot-pull", message, "end the source's name as the linked file's does")
    return data


def _target(link: Link, folder: Path) -> Path:
    with placed_at(link.source.origin):
        try:
            path = find_file(link.source, folder)
        except Problem as problem:
            if problem.code != "missing-file":
                raise
            path = (folder / link.source.strip().replace("\\", "/")).resolve()
        if path.suffix.casefold() not in (*WORKBOOK_SUFFIXES, *TEXT_SUFFIXES) or not path.is_relative_to(folder):
            raise Problem(
                "cannot-pull", "a link needs a spreadsheet in the game's folder as its source", "name it cards.xlsx"
            )
    return path


def pull(game: Game, report: Report) -> list[Path]:
    """The files that were replaced. If any can't be had, all stay as they are."""
    if not game.links:
        raise Problem("no-link", f"{game.name} links to no spreadsheet", "put a `link:` beside a `source:`")
    files: dict[Path, tuple[str, bytes]] = {}
    for link in game.links:
        with report.catching(link.address.origin):
            path = _target(link, game.folder)
            address = download_address(link.address.strip(), path.suffix.casefold())
            if path not in files:
                files[path] = address, _checked(_fetched(address), path)
            elif files[path][0] != address:
                raise Problem("cannot-pull", f"{shown(path)} has two different links", "give each a source of its own")
    fresh = [(str(path), data) for path, (_, data) in files.items() if not path.is_file() or path.read_bytes() != data]
    return [] if report.count("error") else write_files(game.folder, fresh)


def differences(before: Game, after: Game) -> Iterator[str]:
    old, new = (
        {design.key: design for each in game.components() for design in each.designs} for game in (before, after)
    )
    for key, design in (old | new).items():
        name = f'"{design.name}" ({key.component})'
        if key not in old or key not in new:
            yield f"{'added' if key in new else 'removed'} {name}"
        elif fields := [
            f
            for f in {**design.fields, **old[key].fields}
            if plain(old[key].fields.get(f, "")) != plain(design.fields.get(f, ""))
        ]:
            yield f"changed {name}: {listing(fields)}"
    yield from (f'changed the table "{name}"' for name in after.tables if before.tables.get(name) != after.tables[name])
    yield from ["changed the keywords"] * (before.keywords != after.keywords)
