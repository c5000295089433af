"""A two-sided test sheet that shows how far a printer's backs land from its fronts."""

from cardgen.base.geometry import Rect
from cardgen.base.units import Size
from cardgen.pages import guides
from cardgen.pages.guides import Segment, Strip
from cardgen.pages.page import Label, Page, Printing, Sheet, orientations, turning_over

_REACH = 8
_ARM = 34
_STEPS = (
    "Print this sheet on both sides at 100%, just as you will print your cards. Use the upright sheet if your card"
    " pages are upright, and the wide one if they are wide.\n\n"
    "Hold it up to a light with this side towards you. The long lines on the other side cross the two scales."
    " Read x and y where they cross. Type them into the studio, or build with --back-offset x,y\n\n"
    "Both arrows should point the same way. If they don't, have your printer turn the sheet on its other edge."
)


def calibration_sheets(printing: Printing) -> list[tuple[Sheet, Strip]]:
    return [(_sheet(page, printing), Strip(page, at_side=False)) for page in orientations(printing.paper)]


def _arrow(x: float, y: float) -> list[Segment]:
    return [((x, y + 14), (x, y)), ((x - 4, y + 5), (x, y)), ((x + 4, y + 5), (x, y))]


def _reading(millimetres: float) -> str:
    return f"{millimetres:+g}" if millimetres else "0"


def _sheet(page: Size, printing: Printing) -> Sheet:
    mirror = turning_over(page, printing)
    x, y = page.width / 2, page.height * 0.62
    cross = [((x - _ARM, y), (x + _ARM, y)), ((x, y - _ARM), (x, y + _ARM))]
    arrow = _arrow(x + 18, y + 12)
    front = Page(page, (guides.stroked(guides.lines(cross + arrow), 0.25),), subject="calibration")

    # The back is drawn where the back of a card would be, and its scales read in that page's own directions.
    x, y = mirror.matrix.point(x, y)
    ticks: list[Segment] = []
    labels = [Label(_STEPS, Rect(20, 14 if y > page.height / 2 else page.height - 54, page.width - 40, 40), 10)]
    for step in range(-_REACH, _REACH + 1):
        size = 2 if step % 2 else 3.5
        ticks += ((x + step, y - 22), (x + step, y - 22 - size)), ((x - 22, y + step), (x - 22 - size, y + step))
        if step % 4 == 0:
            across, down = (_reading(step + offset) for offset in printing.back_offset)
            labels.append(Label(across, Rect(x + step - 2, y - 29, 4, 3), 6, "center"))
            labels.append(Label(down, Rect(x - 33, y + step - 1.5, 7, 3), 6, "right"))
    labels += (
        Label("x", Rect(x + 11, y - 27, 6, 5), 11, bold=True),
        Label("y", Rect(x - 25, y + 10, 6, 5), 11, bold=True),
    )
    beside = _arrow(page.width / 2 + 28, page.height * 0.62 + 12)
    shown = [(mirror.matrix.point(*start), mirror.matrix.point(*end)) for start, end in beside]
    back = Page(page, (guides.stroked(guides.lines(ticks + shown), 0.2), *labels), "back", "calibration")
    return Sheet(front, back)
