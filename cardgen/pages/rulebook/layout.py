"""A Rulebook in; its Pages out, in columns under a banner."""

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Rect, polygon, scaling, translation
from cardgen.base.units import Size
from cardgen.pages.page import Label, Mark, Page, Placement
from cardgen.pages.rulebook.blocks import Rulebook
from cardgen.pages.rulebook.columns import Band, foot_of, paginate
from cardgen.pages.rulebook.flowables import Text
from cardgen.pages.rulebook.setting import BODY, FINE, Setter
from cardgen.render.drawer import FaceDrawer
from cardgen.scene.nodes import Shape
from cardgen.scene.paths import rect_path

_MARGIN, _GUTTER, _FOOT = 13.0, 7.0, 18.0
_NARROWEST = 35


def rulebook_pages(book: Rulebook, drawer: FaceDrawer, size: Size, columns: int | None) -> list[Page]:
    area = Rect(_MARGIN, _MARGIN, size.width - 2 * _MARGIN, size.height - _MARGIN - _FOOT)
    count = columns or (2 if area.width > 150 else 1)
    width = (area.width - _GUTTER * (count - 1)) / count
    if width < _NARROWEST:
        hint = "under `rulebook:`, choose fewer columns or a larger paper"
        raise Problem("too-large", f"the rulebook's columns would be only {max(width, 0):.0f} mm wide", hint)
    scale = min(area.width / book.banner.size.width, area.height / 2 / book.banner.size.height)
    across, down = (side * scale for side in book.banner.size)
    banner = Rect(area.cx - across / 2, area.y, across, down)
    setter = Setter(drawer, book)
    byline = setter.byline(book.byline, area.width) if book.byline else None
    first_top = banner.bottom + 6 + (byline.height if byline else 0)

    def laid_out(body: float, fine: float) -> list[list[Band]]:
        story = [*setter.story(book.blocks, body, width, area.width), *setter.flow(book.credits, fine, width)]
        return list(paginate(story, count, area.bottom - first_top, area.height))

    filled = laid_out(BODY, FINE)
    if len(filled) > 1 and foot_of(filled[-1]) < area.height / 3:
        # Slightly smaller type is better than a page for the last few lines.
        tighter = (laid_out(body, FINE - 1) for body in (BODY - 0.5, BODY - 1))
        filled = next((pages for pages in tighter if len(pages) < len(filled)), filled)

    for number, filling in enumerate(filled, 1):
        flowables = (flowable for band in filling for column in band for flowable, _ in column)
        setter.pages |= {each.bookmark.name: number for each in flowables if isinstance(each, Text) and each.bookmark}

    def page(number: int, bands: list[Band]) -> Page:
        foot, top = Rect(area.x, area.bottom + 5, area.width, 4), first_top if number == 1 else area.y
        marks: list[Mark] = [
            Shape(rect_path(Rect(area.x, foot.y - 1.4, area.width, 0.7)), setter.accent),
            Label(drawer.game.title, foot, 8, bold=True),
            Label(str(number), foot, 8, "right", bold=True),
        ]
        if number == 1:
            placed = translation(banner.x, banner.y) @ scaling(scale)
            marks.append(Placement(book.banner, banner, banner, outline=polygon(banner.corners()), skew=placed))
            if byline:
                marks += byline.marks(area.x, banner.bottom + 2)
        for band in bands:
            for index, column in enumerate(band[::-1] if setter.is_mirrored else band):
                for flowable, depth in column:
                    marks += flowable.marks(area.x + index * (width + _GUTTER), top + depth - flowable.height)
        return Page(size, tuple(marks))

    return [page(number, bands) for number, bands in enumerate(filled, 1)]
