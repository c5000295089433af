"""A drawn face as bytes. Every Face is made from these, so one from the cache or a helper is the same as a new one."""

import json
from collections.abc import Callable
from dataclasses import astuple
from functools import partial
from pathlib import Path
from typing import Any

from cardgen.colors import Color
from cardgen.diagnostics import Origin, Problem
from cardgen.icons import Icon
from cardgen.render.face import Artwork, Drawn, Face, Fault, with_bleed
from cardgen.render.kit import Kit, Request
from cardgen.text.fonts import font_from
from cardgen.text.lettering import Lettering, letter
from cardgen.units import Size


def take_impression(kit: Kit, request: Request) -> bytes:
    drawn, lookups = kit.draw_noting_files(request)
    artwork, lettering = drawn.artwork, letter(drawn.layers, with_bleed(drawn.artwork.size))
    lookups = lookups | set(kit.files.of_kind("template"))
    record = {
        "files": [(lookup, kit.files.state(lookup)) for lookup in sorted(lookups)],
        "reads_others": kit.variables.others.were_read,
        "faults": [_fault_record(fault) for fault in drawn.faults],
        "digest": artwork.digest,
        # Pictures are found again by drawing the face, on the rare occasion that they are needed.
        "artwork": None if artwork.pictures else (artwork.svg, artwork.units),
        "glyphs": [
            (str(font.file.path), font.weight, list(texts), list(texts.values()))
            for font, texts in lettering.glyphs.items()
        ],
        "pictures": [_icon_record(icon) for icon in lettering.pictures],
        "opacities": lettering.opacities,
        "icons": sorted((_icon_record(icon) for icon in drawn.icons), key=str),
        "fitted": drawn.fitted,
    }
    return json.dumps(record, separators=(",", ":")).encode() + b"\n" + lettering.code


def _fault_record(fault: Fault) -> Any:
    problem = fault.problem
    origins = [origin and astuple(origin) for origin in (problem.origin, fault.origin)]
    return problem.code, problem.message, problem.hint, *origins, fault.typed, fault.severity


def _icon_record(icon: Icon) -> Any:
    return icon.name, icon.authors, icon.color, icon.file and str(icon.file)


def _icon(name: str, authors: list[str], color: list[float] | None, file: str | None) -> Icon:
    return Icon(name, "", tuple(authors), Color(*color) if color else None, Path(file) if file else None)


class Impression:
    def __init__(self, data: bytes) -> None:
        header, _, self._code = data.partition(b"\n")
        self._record = json.loads(header)
        self.reads_others: bool = self._record["reads_others"]
        self.faults = [
            Fault(Problem(code, message, hint, own and Origin(*own)), origin and Origin(*origin), typed, severity)
            for code, message, hint, own, origin, typed, severity in self._record["faults"]
        ]

    def is_current(self, kit: Kit) -> bool:
        """Whether every file that it was drawn from is still found, and unchanged."""
        return all(
            kit.files.state((name, tuple(starts), kind)) == state
            for (name, starts, kind), state in self._record["files"]
        )

    def face(self, kit: Kit, request: Request, artworks: dict[str, Artwork]) -> Face:
        record, size = self._record, request.deck.size
        if record["artwork"] and record["digest"] not in artworks:
            artworks[record["digest"]] = Artwork(record["artwork"][0], size, Size(*record["artwork"][1]))
        glyphs = {
            font_from(path, weight): dict(zip(ids, texts, strict=True)) for path, weight, ids, texts in record["glyphs"]
        }
        draw: Callable[[], Drawn] = partial(kit.draw, request)
        return Face(
            size=size,
            artwork_digest=record["digest"],
            lettering=Lettering(
                self._code, glyphs, tuple(_icon(*icon) for icon in record["pictures"]), tuple(record["opacities"])
            ),
            icons=frozenset(_icon(*icon) for icon in record["icons"]),
            fitted=tuple(map(tuple, record["fitted"])),
            draw=draw,
            known_artwork=artworks.get(record["digest"]),
        )
