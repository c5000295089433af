"""Cards and tokens as PNGs for Cricut's Print Then Cut, which cuts round whatever is not transparent.

Each PNG is an upload by hand, so there are as few as can be, and a name says if one is to be printed again.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.base.diagnostics import Problem, listing, plural
from cardgen.base.geometry import Rect, bounds, pixel_size, translation
from cardgen.base.progress import counted
from cardgen.base.units import INCH, PAPERS, Size, paper_name
from cardgen.base.writing import file_names
from cardgen.build import Draft
from cardgen.export.output import Output
from cardgen.export.piece_files import piece_counts
from cardgen.game.model import CARD, TOKEN, Component
from cardgen.pages.cutouts import Cutout, cutout_of, placed_at
from cardgen.pages.repeats import places_for, repeated_sheets
from cardgen.paint.png import scene_png
from cardgen.render.items import Rendered, of_kind
from cardgen.scene.nodes import Group, Node

_MARGINS = Size(1.8 * INCH, 1.75 * INCH)
"""What Design Space's marks take from Letter, leaving the 6.7 x 9.25 in that users report to be safe."""
_MATERIALS = ("a4", "letter", "legal", "tabloid", "a3")
"""The only sizes that Design Space offers."""
_GAP = 3.4
"""A little over the 3.2 mm that Design Space's own bleed needs, since each edge can spread by a pixel."""
_DPI = 300
_AND_OTHERS = "-and-others"


class _Upload(NamedTuple):
    name: str
    nodes: Sequence[Node]
    area: Rect
    times: int = 1
    deck: Component | None = None

    @property
    def token_stock(self) -> str | None:
        """None unless it is a sheet of tokens that is printed once."""
        return self.deck.stock if self.deck and self.deck.kind == TOKEN and self.times == 1 else None

    def file(self) -> tuple[str, bytes]:
        png = scene_png(self.nodes, self.area, pixel_size(self.area, _DPI), _DPI, transparent=True)
        again = f"-print-{self.times}-times" if self.times > 1 else ""
        return f"cut/print-then-cut/{self.name}{again}-width-{self.area.width / INCH:.3f}in.png", png


def print_then_cut(draft: Draft) -> Output:
    decks = of_kind(draft.rendered, CARD, TOKEN)
    if not decks and not draft.skinned:
        raise Problem("no-cards", f"{draft.game.name} has no such cards or tokens")
    papers = _papers(draft)
    narrowest, shortest = min(paper.width for paper in papers), min(paper.height for paper in papers)
    area = Size(narrowest - _MARGINS.width, shortest - _MARGINS.height)
    *stems, skins_stem = file_names([*(each.component.key for each in decks), "piece-skins"])
    uploads = _tokens_together(_uploads(decks, stems, area), area)
    bare = [model.piece.name for model in draft.models if not model.piece.skin] if draft.options.only else []
    remarks = [f"{name} has no skin to print, and is left out." for name in bare]
    if draft.skinned:
        from cardgen.pages.assembly.printed import PrintedSet

        pieces = PrintedSet(draft.skinned, area, _GAP, piece_counts(draft))
        sheets = pieces.cut_outs(draft.renderer.fonts)
        uploads += [_Upload(f"{skins_stem}-{number}", *sheet) for number, sheet in enumerate(sheets, 1)]
        remarks += [f"{name} is too large for Print Then Cut, and is left out." for name in pieces.left_out]
    remarks += _steps(uploads, papers)
    files = counted(map(_Upload.file, uploads), len(uploads), "drawing PNGs")
    return Output(files, ("cut/print-then-cut/*in.png",), remarks)


def _papers(draft: Draft) -> list[Size]:
    """Those that the sheets have to fit. Where none was chosen, that is both of the usual ones."""
    if not draft.chosen_paper:
        return [PAPERS["a4"], PAPERS["letter"]]
    paper = Size(*sorted(draft.chosen_paper))
    for name in _MATERIALS:
        if math.dist(paper, PAPERS[name]) < 1:
            return [PAPERS[name]]
    message = f"Design Space can't print on paper of {paper_name(paper)}"
    hint = f"add --paper {listing(_MATERIALS, 'or')}"
    raise Problem("bad-option", message, hint)


def _steps(uploads: Sequence[_Upload], papers: Sequence[Size]) -> Iterator[str]:
    yield f"{plural(len(uploads), 'upload')}, for {plural(sum(upload.times for upload in uploads), 'sheet')}."
    yield 'In Design Space, upload each. At "Convert Upload To", choose Flat Graphic, and not Multiple Layers.'
    yield "Type in the width from its name."
    if any(upload.times > 1 for upload in uploads):
        yield "Where a name says print-N-times, make that many project copies."
    yield f"Set Material Size to {listing(map(paper_name, papers), 'or')} every time, since it is not saved."
    yield "Leave Add Bleed on, use matte paper, and run Design Space's calibration once."


@dataclass
class _Pile:
    """Decks of one size and stock share sheets, under the name of the first. Backs are shapes of their own."""

    stem: str
    deck: Component
    fronts: Counter[Cutout] = field(default_factory=Counter)
    backs: Counter[Cutout] = field(default_factory=Counter)


def _uploads(decks: Sequence[Rendered], stems: Sequence[str], area: Size) -> Iterator[_Upload]:
    piles: dict[tuple[Size, str], _Pile] = {}
    for rendered, stem in zip(decks, stems, strict=True):
        deck = rendered.component
        for item in rendered.items:
            cutout = cutout_of(deck, item)
            pile = piles.setdefault((cutout.size, deck.stock), _Pile(stem, deck))
            pile.fronts[cutout] += item.design.count
            if cutout.back:
                pile.backs[cutout.reverse()] += item.design.count
    for (size, _), pile in piles.items():
        places = places_for(size, area, _GAP, pile.fronts.total())
        if not places:
            message = f"{pile.deck.title} is {size}, and Print Then Cut takes {area}"
            raise Problem("too-large", message, "print it with `cardgen build`, and cut it by hand", pile.deck.origin)
        yield from _sheets(pile.stem, pile.fronts, places, pile.deck)
        yield from _sheets(f"{pile.stem}-backs", pile.backs, places, pile.deck)


def _sheets(name: str, counts: Counter[Cutout], places: list[Rect], deck: Component) -> Iterator[_Upload]:
    for number, (cutouts, times) in enumerate(repeated_sheets(counts, len(places)), 1):
        used = places[: len(cutouts)]
        # As a group that is blended, its edge is smoothed once, and the white ground leaves no rim.
        nodes = [
            cutout.shown(placed_at(place, cutout.size))._replace(blend="normal")
            for cutout, place in zip(cutouts, used, strict=True)
        ]
        box = bounds(corner for place in used for corner in place.corners())
        yield _Upload(f"{name}-{number}", nodes, box, times, deck)


def _tokens_together(uploads: Iterable[_Upload], area: Size) -> list[_Upload]:
    """A sheet of tokens that is printed once goes under an earlier one, if there is room."""
    kept: list[_Upload] = []
    for upload in uploads:
        for index, host in enumerate(kept):
            if both := _joined(host, upload, area):
                kept[index] = both
                break
        else:
            kept.append(upload)
    return kept


def _joined(upper: _Upload, lower: _Upload, area: Size) -> _Upload | None:
    if upper.token_stock is None or upper.token_stock != lower.token_stock:
        return None
    down = translation(0, upper.area.bottom + _GAP)
    box = bounds((*upper.area.corners(), *down.rect(lower.area).corners()))
    if box.height > area.height:
        return None
    name = upper.name.removesuffix(_AND_OTHERS) + _AND_OTHERS
    return upper._replace(name=name, nodes=(*upper.nodes, Group(tuple(lower.nodes), down)), area=box)
