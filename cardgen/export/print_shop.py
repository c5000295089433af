"""Every face and back as a PNG of the exact size that a print shop asks for, with a list of quantities."""

import csv
import io
import itertools
from dataclasses import replace
from typing import Literal

from cardgen.base.geometry import Rect
from cardgen.base.units import CARD_SIZES, INCH, Size
from cardgen.base.writing import file_names
from cardgen.build import Draft
from cardgen.export.face_images import Shot, png_files
from cardgen.export.targets import Output
from cardgen.game.model import CARD, Component
from cardgen.scene.nodes import Face

Shop = Literal["plain", "gamecrafter", "makeplayingcards"]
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


def _shot(name: str, face: Face, deck: Component, shop: Shop, dpi: int, bleed: bool) -> Shot:
    if shop == "plain" and not bleed:
        return Shot.trimmed(name, face, dpi)
    dpi = dpi if shop == "plain" else _SHOP_DPI
    margin = 36 if shop == "makeplayingcards" else dpi / 8
    trims = [side / INCH * dpi for side in face.size]
    width, height = (
        int(trim + 0.01) // 2 * 2 + 72 if shop == "makeplayingcards" else round(trim + 2 * margin) for trim in trims
    )
    width, height = (shop == "gamecrafter" and deck.kind == CARD and _game_crafter_pixels(face.size)) or (
        width,
        height,
    )
    across, down = margin * face.size.width / (width - 2 * margin), margin * face.size.height / (height - 2 * margin)
    area = Rect(-across, -down, face.size.width + 2 * across, face.size.height + 2 * down)
    shot = Shot(name, face, area, (width, height), dpi)
    # Shops take every card upright.
    return replace(shot, is_turned=shop != "plain" and deck.kind == CARD and width > height)


def _cell(text: str) -> str:
    """A spreadsheet would run a name such as =SUM(A1) as a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text


def print_shop_images(draft: Draft, shop: Shop, bleed: bool) -> Output:
    wanted: dict[tuple[object, Face], tuple[str, Component]] = {}
    for rendered in draft.rendered:
        deck, backs = rendered.component, {item.back for item in rendered.items}
        for item in rendered.items:
            wanted[item.design, item.front] = f"{deck.key} {item.design.name}", deck
            if item.back:
                wanted.setdefault(
                    (deck, item.back), (f"{deck.key} {item.design.name if len(backs) > 1 else ''} back", deck)
                )
    names = dict(zip(wanted, (f"{stem}.png" for stem in file_names(name for name, _ in wanted.values())), strict=True))
    shots = [
        _shot(f"png/{names[key]}", key[1], deck, shop, draft.options.dpi, bleed) for key, (_, deck) in wanted.items()
    ]

    table = io.StringIO()
    csv.writer(table).writerows(
        [("deck", "name", "quantity", "front", "back")]
        + [
            (
                _cell(d.component.key),
                _cell(i.design.name),
                str(i.design.count),
                names[i.design, i.front],
                names[d.component, i.back] if i.back else "",
            )
            for d in draft.rendered
            for i in d.items
        ]
    )
    unlisted = [
        d.component
        for d in draft.rendered
        if shop == "gamecrafter" and d.component.kind == CARD and not _game_crafter_pixels(d.component.size)
    ]
    remarks = [
        f"{deck.title} is {deck.size}, which is not a known Game Crafter size: check it there" for deck in unlisted
    ]
    files = itertools.chain(png_files(shots), [("png/quantities.csv", table.getvalue().encode("utf-8-sig"))])
    return Output(files, () if draft.options.only else ("png/*.png",), remarks)
