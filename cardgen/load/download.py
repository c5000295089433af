"""A link in; the bytes of the spreadsheet that it leads to out. Nothing else in cardgen reaches the network."""

import http.client
import re
import ssl
import time
import urllib.error
import urllib.request
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import truststore

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.load.sources import TEXT_SUFFIXES

_WAIT_SECONDS, _LONGEST_SECONDS = 30, 180
_SHARE = 'in Google Sheets, choose Share, and under General access "Anyone with the link"'
_SHEETS = re.compile(
    r"https://docs\.google\.com/(?:a/[^/]+/)?spreadsheets/(?:u/\d+/)?d/(?P<published>e/)?(?P<id>[\w-]+)"
)
_DRIVE = re.compile(r"https://drive\.google\.com/(?:file/(?:u/\d+/)?d/|open\?(?:.*&)?id=)(?P<id>[\w-]+)")
_WEB_PAGE = re.compile(rb"(?is)(\xef\xbb\xbf)?\s*(<\?xml.*?>|<!--.*?-->|\s)*<(!doctype|html|head|body|meta|script)\b")


def download_address(link: str, suffix: str) -> str:
    """Google's share links lead to a page. `suffix` is that of the file that is wanted."""
    before_fragment, _, fragment = link.partition("#")
    given = dict(parse_qsl(before_fragment.partition("?")[2]))
    in_view = dict(parse_qsl(fragment))
    key = {name: value for name, value in given.items() if name == "resourcekey"}
    if file := _DRIVE.match(link):
        return "https://drive.google.com/uc?" + urlencode({"export": "download", "id": file["id"], **key})
    sheet = _SHEETS.match(link)
    if not sheet:
        return link

    start = f"https://docs.google.com/spreadsheets/d/{sheet['published'] or ''}{sheet['id']}"
    if "/gviz/" in link:
        if suffix not in TEXT_SUFFIXES:
            raise Problem("cannot-pull", "this link gives one tab, as CSV", "end the source's name in .csv")
        return f"{start}/gviz/tq?" + urlencode(given | {"tqx": "out:csv"}, safe=":")
    # A link made by "Get link to this cell" names that one cell, and means the whole tab.
    if ":" not in in_view.get("range", ":"):
        del in_view["range"]
    part = {name: value for name, value in (given | in_view).items() if name in ("gid", "range", "single")}
    kind = {".txt": "tsv", ".xlsm": "xlsx", ".xls": "xlsx"}.get(suffix, suffix[1:])
    action, setting = ("pub", "output") if sheet["published"] else ("export", "format")
    wanted = {setting: kind}
    if suffix in TEXT_SUFFIXES or "range" in part:
        wanted |= part
    wanted |= key
    return f"{start}/{action}?{urlencode(wanted, safe=':')}"


class _HttpsOnly(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, request: Any, reply: Any, code: int, reason: str, headers: Any, address: str) -> Any:
        if urlsplit(address).scheme != "https":
            raise Problem("cannot-pull", f"the link leads on to {address[:80]}, which is not https")
        return super().redirect_request(request, reply, code, reason, headers, address)


def download(address: str) -> bytes:
    if not address.casefold().startswith("https://"):
        raise Problem("cannot-pull", "a link must start with https://", "paste the sheet's share link")
    data, deadline = bytearray(), time.monotonic() + _LONGEST_SECONDS
    # Python from python.org has no root certificates of its own on a Mac.
    secure = urllib.request.HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
    try:
        with urllib.request.build_opener(_HttpsOnly, secure).open(address, timeout=_WAIT_SECONDS) as reply:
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
    if _WEB_PAGE.match(data[:4000]):
        message = "the link gave a web page, such as one to sign in on, and not a spreadsheet"
        raise Problem("cannot-pull", message, _SHARE)
    return bytes(data)
