"""Every face and back as a PNG of the exact size that a print shop asks for, with a list of quantities."""

import csv
import glob
import itertools
import math
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.base.assets import shown
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Rect
from cardgen.base.picture_files import opened
from cardgen.base.units import CARD_SIZES, INCH, Size
from cardgen.base.writing import file_names
from cardgen.build import Draft
from cardgen.export.face_images import Shot, png_files
from cardgen.export.order_lists import rows_of, table_of
from cardgen.export.output import Output
from cardgen.game.model import CARD, Component
from cardgen.options import Options
from cardgen.render.items import Rendered, of_kind
from cardgen.scene.nodes import Face

_SET, _EXCERPT = "png", "png/only"
_LIST = "quantities.csv"
_SHOP_DPI = 300
_MAKE_PLAYING_CARDS_BLEED = 36
"""In pixels."""
_GAME_CRAFTER_PIXELS = {
    "poker": (825, 1125),
    "trading": (825, 1125),
    "bridge": (750, 1125),
    "mini": (600, 825),
    "tarot": (900, 1500),
    "square": (825, 825),
}


class _OrderRow(NamedTuple):
    deck: str
    name: str
    quantity: str
    front: str
    back: str

    @property
    def design(self) -> tuple[str, str]:
        return self.deck, self.name

    @property
    def pictures(self) -> list[str]:
        return [name for name in (self.front, self.back) if name]


def print_shop_images(draft: Draft) -> Output:
    """A list and its folder always agree, and hold pictures made in one way."""
    names = _picture_names(draft.rendered)
    rows = [
        _OrderRow(
            rendered.component.listed_as,
            item.design.name,
            str(item.design.count),
            names[item.design, item.front].file,
            names[rendered.component, item.back].file if item.back else "",
        )
        for rendered in draft.rendered
        for item in rendered.items
    ]
    remarks = list(_unknown_sizes(draft))
    others = _other_rows(draft, rows) if draft.options.only else []
    if all(_is_alike(row, draft) for row in others):
        folder, rows = _SET, _in_the_games_order([*rows, *others], draft) if others else rows
        stale = (*_unlisted(draft.folder / _SET, rows), f"{_EXCERPT}/*")
    else:
        folder, others, stale = _EXCERPT, [], (f"{_EXCERPT}/*",)
        remarks.append(f"The pictures in {shown(draft.folder / _SET)} are of another size, and are left as they are.")
    shots = [_shot(f"{folder}/{each.file}", face, each.deck, draft.options) for (_, face), each in names.items()]
    files = itertools.chain(png_files(shots), [(f"{folder}/{_LIST}", table_of([_OrderRow._fields, *rows]))])
    return Output(files, stale, remarks, updates_the_set=bool(others))


class _PictureName(NamedTuple):
    file: str
    deck: Component


def _picture_names(decks: list[Rendered]) -> dict[tuple[object, Face], _PictureName]:
    """Each design has a picture of its front, and each deck one of each different back."""
    titles: dict[tuple[object, Face], tuple[str, Component]] = {}
    for rendered in decks:
        deck = rendered.component
        has_one_back = len({item.back for item in rendered.items}) == 1
        for item in rendered.items:
            title = f"{deck.listed_as} {item.design.name}"
            titles[item.design, item.front] = title, deck
            if item.back:
                titles.setdefault((deck, item.back), (f"{deck.listed_as if has_one_back else title} back", deck))
    stems = file_names(title for title, _ in titles.values())
    return {
        key: _PictureName(f"{stem}.png", deck) for (key, (_, deck)), stem in zip(titles.items(), stems, strict=True)
    }


def _other_rows(draft: Draft, fresh: list[_OrderRow]) -> list[_OrderRow]:
    """The rows of the last export that this one doesn't replace, with their quantities as they are now."""
    counts = {(deck.listed_as, each.name): each.count for deck in draft.game.components() for each in deck.printed}
    replaced = {row.design for row in fresh}
    taken = {row.front for row in fresh}
    with suppress(OSError, ValueError, TypeError, csv.Error):
        _, *earlier = (_OrderRow(*row) for row in rows_of((draft.folder / _SET / _LIST).read_bytes()))
        kept = (row for row in earlier if row.design in counts and row.design not in replaced)
        return [row._replace(quantity=str(counts[row.design])) for row in kept if row.front not in taken]
    return []


def _is_alike(row: _OrderRow, draft: Draft) -> bool:
    """Whether its pictures are there, at the size that this export would give them."""
    deck = next(each for each in draft.game.components() if each.listed_as == row.deck)
    size = _shot("", Face("", deck.size, ()), deck, draft.options).size_in_file
    return all(_pixels_of(draft.folder / _SET / Path(name).name) == size for name in row.pictures)


def _pixels_of(file: Path) -> tuple[int, int] | None:
    with suppress(OSError, Problem), opened(file.read_bytes(), file.name) as image:
        return image.size
    return None


def _in_the_games_order(rows: list[_OrderRow], draft: Draft) -> list[_OrderRow]:
    designs = ((deck.listed_as, design.name) for deck in draft.game.components() for design in deck.printed)
    order = {design: number for number, design in enumerate(designs)}
    return sorted(rows, key=lambda row: order[row.design])


def _unlisted(folder: Path, rows: list[_OrderRow]) -> list[str]:
    """As patterns."""
    listed = {name for row in rows for name in row.pictures}
    return [f"{_SET}/{glob.escape(path.name)}" for path in folder.glob("*.png") if path.name not in listed]


def _unknown_sizes(draft: Draft) -> Iterator[str]:
    for rendered in of_kind(draft.rendered, CARD):
        deck = rendered.component
        if draft.options.preset == "gamecrafter" and not _game_crafter_pixels(deck.size):
            yield f"{deck.title} is {deck.size}, which is not a known Game Crafter size: check it there"


def _shot(name: str, face: Face, deck: Component, options: Options) -> Shot:
    is_for_a_shop = options.preset != "plain"
    if not (is_for_a_shop or options.bleed):
        return Shot.trimmed(name, face, options.dpi)
    dpi = _SHOP_DPI if is_for_a_shop else options.dpi
    margin = dpi / 8
    width, height = (round(side / INCH * dpi + 2 * margin) for side in face.size)
    if options.preset == "makeplayingcards":
        margin = _MAKE_PLAYING_CARDS_BLEED
        width, height = _make_playing_cards_pixels(face.size)
    elif options.preset == "gamecrafter" and deck.kind == CARD:
        width, height = _game_crafter_pixels(face.size) or (width, height)
    across = margin * face.size.width / (width - 2 * margin)
    down = margin * face.size.height / (height - 2 * margin)
    area = Rect(-across, -down, face.size.width + 2 * across, face.size.height + 2 * down)
    # Shops take every card upright.
    is_turned = is_for_a_shop and deck.kind == CARD and width > height
    return Shot(name, face, area, (width, height), dpi, is_turned)


def _is_size(size: Size, preset: str) -> bool:
    return all(abs(mine - theirs) < 0.2 for mine, theirs in zip(sorted(size), CARD_SIZES[preset], strict=True))


def _game_crafter_pixels(size: Size) -> tuple[int, int] | None:
    for preset, (short, long) in _GAME_CRAFTER_PIXELS.items():
        if _is_size(size, preset):
            return (long, short) if size.width > size.height else (short, long)
    return None


def _make_playing_cards_pixels(size: Size) -> tuple[int, int]:
    def whole(side: float) -> int:
        trim = side / INCH * _SHOP_DPI
        # Its own size for 63 x 88 mm is rounded down.
        rounded = int(trim) // 2 * 2 if _is_size(size, "trading") else math.ceil(trim - 0.01)
        return rounded + 2 * _MAKE_PLAYING_CARDS_BLEED

    return whole(size.width), whole(size.height)
