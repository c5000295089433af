"""Finds the pictures and fonts that a document links to or embeds."""

import base64
import binascii
import re
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes

from cardgen.base.assets import Content
from cardgen.base.diagnostics import Problem
from cardgen.render.svg.css import FontFace
from cardgen.render.svg.document import Element
from cardgen.render.svg.walker import Walker
from cardgen.text.font_files import FontFile, faces_of


def linked(walker: Walker, name: str, element: Element, kind: str = "image") -> Content:
    if name.startswith("data:"):
        return _embedded(name)
    if re.match(r"(?i)(https?|ftp)://", name):
        hint = "cardgen never uses the network: save it in the game's folder"
        raise Problem("outside-game", f'the {kind} "{name}" is on the web', hint, typed=name)
    files, lookups = walker.state.resources.files, walker.state.found.lookups
    origin = walker.document.place(element)
    starts = (str(Path(origin.file).absolute().parent),) if origin else ()
    lookups.append((name, starts, kind))
    # Inkscape writes links as URLs.
    plain = unquote(name).removeprefix("file://")
    if plain != name and files.state(lookups[-1]) == "missing":
        lookups.append((plain, starts, kind))
    return files.content(files.find(lookups[-1]))


@lru_cache(maxsize=16)
def _embedded(link: str) -> Content:
    """https://www.rfc-editor.org/rfc/rfc2397"""
    header, _, data = link.partition(",")
    try:
        return Content.of(base64.b64decode(unquote(data)) if header.endswith("base64") else unquote_to_bytes(data))
    except (binascii.Error, ValueError) as error:
        raise Problem("bad-image", "the embedded picture is damaged", "embed it again") from error


def with_own_fonts(walker: Walker) -> Walker:
    """The walker, once it knows the fonts that its document declares with `@font-face`."""
    declared = [(face.family, file) for face in walker.document.font_faces for file in _files_of(walker, face)]
    walker.fonts = walker.fonts.including(tuple(declared))
    return walker


def _files_of(walker: Walker, face: FontFace) -> tuple[FontFile, ...]:
    """A source that can't be had is no fault in itself: the family may be among the game's fonts."""
    for source in face.sources:
        name = re.sub(r"(?<=\w)[?#].*", "", source)
        try:
            files = faces_of(linked(walker, name, walker.document.root, "file"))
        except Problem:
            continue
        if files:
            return files
    return ()
