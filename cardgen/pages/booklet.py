"""Half-size pages in; sheets out that make a booklet when they are folded together."""

from collections.abc import Sequence

from cardgen.base.geometry import Matrix, rotation, translation
from cardgen.base.units import Size
from cardgen.pages.page import Inset, Page, Printing


def half_of(paper: Size) -> Size:
    return Size(max(paper) / 2, min(paper))


def folded(pages: Sequence[Page], printing: Printing, right_to_left: bool) -> list[Page]:
    half = pages[0].size
    size, total = Size(2 * half.width, half.height), -(-len(pages) // 4) * 4

    def side(left: int, right: int, is_back: bool) -> Page:
        # A landscape sheet that is turned on its long edge has its back upside down.
        turn = rotation(180, size.width / 2, size.height / 2) if printing.flip == "long" else Matrix()
        whole = translation(*printing.back_offset) @ turn if is_back else Matrix()
        numbers = enumerate((right, left) if right_to_left else (left, right))
        marks = (Inset(pages[n], whole @ translation(x * half.width, 0)) for x, n in numbers if n < len(pages))
        return Page(size, tuple(marks), "back" if is_back else "front", "booklet")

    fronts = [side(total - 1 - n, n, False) for n in range(0, total // 2, 2)]
    backs = [side(n + 1, total - 2 - n, True) for n in range(0, total // 2, 2)]
    if printing.backs.startswith("manual"):
        return fronts + (backs[::-1] if printing.backs == "manual-reversed" else backs)
    return [page for sheet in zip(fronts, backs, strict=True) for page in sheet]
