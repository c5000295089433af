"""Half-size pages in; sheets out that make a booklet when they are folded together."""

import math
from collections.abc import Sequence

from cardgen.base.geometry import Matrix, rotation, translation
from cardgen.base.units import Size
from cardgen.pages.page import Inset, Page, Printing


def half_of(paper: Size) -> Size:
    return Size(max(paper) / 2, min(paper))


def folded(pages: Sequence[Page], printing: Printing, right_to_left: bool) -> list[Page]:
    half = pages[0].size
    size = Size(2 * half.width, half.height)
    last = math.ceil(len(pages) / 4) * 4 - 1
    # A landscape sheet that is turned on its long edge has its back upside down.
    turn = rotation(180, size.width / 2, size.height / 2) if printing.flip == "long" else Matrix()
    behind = translation(*printing.back_offset) @ turn

    def insets(left: int, right: int, matrix: Matrix) -> tuple[Inset, ...]:
        numbers = (right, left) if right_to_left else (left, right)
        places = zip(numbers, (0, half.width), strict=True)
        return tuple(Inset(pages[number], matrix @ translation(x, 0)) for number, x in places if number < len(pages))

    starts = range(0, last // 2, 2)
    fronts = [Page(size, insets(last - start, start, Matrix()), "front", "booklet") for start in starts]
    backs = [Page(size, insets(start + 1, last - start - 1, behind), "back", "booklet") for start in starts]
    if printing.backs.startswith("manual"):
        return fronts + (backs[::-1] if printing.backs == "manual-reversed" else backs)
    return [page for sheet in zip(fronts, backs, strict=True) for page in sheet]
