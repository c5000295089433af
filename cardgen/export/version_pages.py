"""The versions that have been printed, as data and as a page of pictures. Nothing here needs the game drawn."""

from collections.abc import Iterator
from typing import Any

from cardgen.export.face_images import data_link
from cardgen.export.html_pages import html_page
from cardgen.export.plain_words import spoken
from cardgen.game.model import CARD, Game, listed_as
from cardgen.record.built import PAGES, page_title
from cardgen.record.record import Record
from cardgen.record.versions import PrintedVersion, Versions


def listed(version: PrintedVersion) -> dict[str, Any]:
    entries = version.record.entries
    return {
        "name": version.name,
        "date": version.date,
        "revision": version.record.revision,
        "designs": len(entries),
        "copies": sum(entry.copies for entry in entries),
    }


def contents(version: PrintedVersion, game: Game) -> list[dict[str, Any]]:
    """Its designs, then its pages. `front` and `back` are the names of pictures, for `Versions.picture`."""
    entries = sorted(version.record.entries, key=lambda entry: (entry.kind != CARD.name, entry.kind, entry.deck))
    designs = [
        {
            "group": listed_as(entry.deck, entry.kind),
            "name": spoken(entry.name, game),
            "copies": entry.copies,
            "front": entry.front,
            "back": entry.back,
        }
        for entry in entries
    ]
    return [*designs, *_pages(version.record)]


def _pages(record: Record) -> Iterator[dict[str, Any]]:
    pages = {page_title(name): look for name, look in (record.others or {}).items() if name.startswith(f"{PAGES} ")}
    for (document, number), look in sorted(pages.items()):
        yield {"group": document, "name": f"page {number}", "copies": 1, "front": look, "back": ""}


def version_page(version: PrintedVersion, versions: Versions, game: Game) -> bytes:
    groups: dict[str, list[dict[str, Any]]] = {}
    for thing in contents(version, game):
        groups.setdefault(thing["group"], []).append(thing)
    return html_page(
        "version.html",
        game=spoken(game.title, game),
        version=listed(version),
        groups=groups,
        picture=lambda name: data_link(versions.picture(name)),
    )
