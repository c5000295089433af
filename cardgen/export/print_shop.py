"""Every face and back as a PNG of the exact size that a print shop asks for, with a list of quantities."""

import csv
import glob
import io
import itertools
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardgen.base.geometry import Rect
from cardgen.base.units import CARD_SIZES, INCH, Size
from cardgen.base.writing import file_names
from cardgen.build import Draft
from cardgen.export.face_images import Shot, png_files
from cardgen.export.output import Output
from cardgen.game.model import CARD, Component
from cardgen.options import Preset
from cardgen.scene.nodes import Face

_SHOP_DPI = 300
_GAME_CRAFTER = {
    **{"poker": (825, 1125), "trading": (825, 1125), "bridge": (750, 1125)},
    **{"mini": (600, 825), "tarot": (900, 1500), "square": (825, 825)},
}


def _game_crafter_pixels(size: Size) -> tuple[int, int] | None:
    for name, (short, long) in _GAME_CRAFTER.items():
        if all(abs(mine - theirs) < 0.2 for mine, theirs in zip(sorted(size), CARD_SIZES[name], strict=True)):
            return (long, short) if size.width > size.height else (short, long)
    return None


def _shot(name: str, face: Face, deck: Component, shop: Preset, dpi: int, bleed: bool) -> Shot:
    if shop == "plain" and not bleed:
        return Shot.trimmed(name, face, dpi)
    dpi = dpi if shop == "plain" else _SHOP_DPI
    margin = 36 if shop == "makeplayingcards" else dpi / 8
    trims = [side / INCH * dpi for side in face.size]
    width, height = (round(trim + 2 * margin) for trim in trims)
    if shop == "makeplayingcards":
        is_trading = all(
            abs(mine - theirs) < 0.2 for mine, theirs in zip(sorted(face.size), CARD_SIZES["trading"], strict=True)
        )
        # Its own size for 63 x 88 mm is rounded down.
        width, height = ((int(trim) // 2 * 2 if is_trading else math.ceil(trim - 0.01)) + 72 for trim in trims)
    width, height = (shop == "gamecrafter" and deck.kind == CARD and _game_crafter_pixels(face.size)) or (
        width,
        height,
    )
    across, down = margin * face.size.width / (width - 2 * margin), margin * face.size.height / (height - 2 * margin)
    area = Rect(-across, -down, face.size.width + 2 * across, face.size.height + 2 * down)
    shot = Shot(name, face, area, (width, height), dpi)
    # Shops take every card upright.
    return replace(shot, is_turned=shop != "plain" and deck.kind == CARD and width > height)


def table_of(rows: Iterable[Sequence[object]]) -> bytes:
    """A spreadsheet would run a name such as =SUM(A1) as a formula."""
    table = io.StringIO()
    for row in rows:
        csv.writer(table).writerow(f"'{cell}" if re.match(r"\s*[=+@-]|[\t\r]", str(cell)) else cell for cell in row)
    return table.getvalue().encode("utf-8-sig")


def _kept_rows(draft: Draft, shop: Preset, bleed: bool, fresh: list[list[str]]) -> Iterator[list[str]]:
    """With --only: the rows of the last export whose pictures are of this size, and so can stay."""
    folder, taken = draft.options.out / draft.game.slug / "png", {row[3] for row in fresh}
    designs = {(each.listed_as, d.name): (each, d) for each in draft.game.components() for d in each.printed}
    with (
        suppress(OSError, ValueError, csv.Error),
        (folder / "quantities.csv").open(encoding="utf-8-sig", newline="") as file,
    ):
        for key, name, _, *pictures in list(csv.reader(file))[1:]:
            named = (re.sub(r"^'(?=\s*[=+@-]|[\t\r])", "", key), re.sub(r"^'(?=\s*[=+@-]|[\t\r])", "", name))
            if named in designs and pictures[0] not in taken and [*named] not in (row[:2] for row in fresh):
                deck, design = designs[named]
                shot = _shot("", Face("", deck.size, ()), deck, shop, draft.options.dpi, bleed)
                if all(
                    _pixels_of(folder / Path(each).name) == shot.pixels[:: -1 if shot.is_turned else 1]
                    for each in pictures
                    if each
                ):
                    yield [*named, str(design.count), *pictures]


def _pixels_of(file: Path) -> tuple[int, int] | None:
    from PIL import Image

    with suppress(OSError), Image.open(file) as image:
        return image.size
    return None


def print_shop_images(draft: Draft) -> Output:
    shop, bleed = draft.options.preset, draft.options.bleed
    wanted: dict[tuple[object, Face], tuple[str, Component]] = {}
    for rendered in draft.rendered:
        deck, backs = rendered.component, {item.back for item in rendered.items}
        for item in rendered.items:
            wanted[item.design, item.front] = f"{deck.listed_as} {item.design.name}", deck
            if item.back:
                wanted.setdefault(
                    (deck, item.back), (f"{deck.listed_as} {item.design.name if len(backs) > 1 else ''} back", deck)
                )
    names = dict(zip(wanted, (f"{stem}.png" for stem in file_names(name for name, _ in wanted.values())), strict=True))
    shots = [
        _shot(f"png/{names[key]}", key[1], deck, shop, draft.options.dpi, bleed) for key, (_, deck) in wanted.items()
    ]

    rows = [
        [
            d.component.listed_as,
            i.design.name,
            str(i.design.count),
            names[i.design, i.front],
            names[d.component, i.back] if i.back else "",
        ]
        for d in draft.rendered
        for i in d.items
    ]
    kept = list(_kept_rows(draft, shop, bleed, rows)) if draft.options.only else []
    designs = ((each.listed_as, design.name) for each in draft.game.components() for design in each.printed)
    order = {design: number for number, design in enumerate(designs)}
    listed = sorted([*rows, *kept], key=lambda row: order[row[0], row[1]]) if kept else rows
    table = table_of([("deck", "name", "quantity", "front", "back"), *listed])
    unlisted = [
        d.component
        for d in draft.rendered
        if shop == "gamecrafter" and d.component.kind == CARD and not _game_crafter_pixels(d.component.size)
    ]
    remarks = [
        f"{deck.title} is {deck.size}, which is not a known Game Crafter size: check it there" for deck in unlisted
    ]
    files = itertools.chain(png_files(shots), [("png/quantities.csv", table)])
    # The list and the folder always agree, so a picture that is in neither this export nor a kept row goes.
    spared = {picture for row in kept for picture in row[3:]}
    others = (
        path.name for path in (draft.options.out / draft.game.slug / "png").glob("*.png") if path.name not in spared
    )
    stale = tuple(f"png/{glob.escape(name)}" for name in others) if kept else ("png/*.png",)
    return Output(files, stale, remarks, updates_the_set=bool(kept))
