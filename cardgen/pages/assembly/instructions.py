"""The guide's page of words: the steps in the machine's own program, and how to read the rest."""

from cardgen.base.geometry import Pen, Rect
from cardgen.base.units import INCH
from cardgen.game.model import Game
from cardgen.pages import guides
from cardgen.pages.assembly import diagrams
from cardgen.pages.assembly.sheets import MARGIN, GuidePage, Manual, bold
from cardgen.pages.page import INK
from cardgen.pieces.cut_files import CutFile
from cardgen.pieces.cutter import Cutter
from cardgen.pieces.joints import slot_width
from cardgen.scene.nodes import Shape
from cardgen.scene.paths import EMPTY, path_of, rect_path

_KEYS = (
    (guides.stroked((), 0.2), bold("Cut.")),
    (guides.stroked((), 0.2, diagrams.MOUNTAIN), f"{bold('Mountain fold:')} bend it away from you."),
    (guides.stroked((), 0.2, diagrams.VALLEY), f"{bold('Valley fold:')} bend it towards you."),
    (
        Shape(EMPTY, diagrams.TAB, INK, Pen(0.2)),
        f"{bold('Tab:')} glue it inside the piece, behind the edge that has its number.",
    ),
    (Shape(EMPTY, diagrams.PATCH), f"{bold('Patch:')} another part is glued on here."),
)
_ADVICE = (
    "In each step, the new part is in colour and what you have already made is white. The arrow shows how it goes on.",
    "A code such as 1a names a part. It is the same on the maps, in the steps and on the nets at true size. Slots with"
    " the same letter go together.",
    "Nets are drawn as they lie on the mat, and the side that faces you is the outside of the piece.",
    "Crease every fold against the rule before you glue anything. Use very little glue, on one tab at a time, and"
    " pinch it for a count of ten. A face with no tab is just folded into place.",
    "Where a step says to bend a tongue over, press it flat against the back of the slit. It needs no glue.",
    "These files are checked in software, and have not yet been cut on a real machine. Make one piece before you cut"
    " the whole set.",
)


def _design_space(cutter: Cutter, size: str) -> list[str]:
    scored = [
        f"Everything arrives as Cut. Select the {bold('score')} layer, the thin lines, and set its operation to"
        f" {bold('Score')}. If you miss this, every fold is cut right through.",
        f"Select both layers and press {bold('Attach')}, so that the folds stay on their parts.",
    ]
    perforated = [
        f"The folds are rows of short cuts, so there is nothing to set to Score. {bold('Attach')} everything."
    ]
    return [
        f"{bold('Upload')} one file from the cut folder, and add it to the canvas.",
        size,
        *(scored if cutter.folds == "score" else perforated),
        f"Press {bold('Make')}, choose your card stock, and load the colour that the file is named for.",
    ]


def _silhouette_studio(cutter: Cutter, size: str) -> list[str]:
    scored = (
        f"In the {bold('Send')} panel, choose {bold('Line')}, which sorts the job by colour. Give the blue lines, the"
        f" folds, the action {bold('Score')}, and drag them above the red lines, which are {bold('Cut')}. If you miss"
        " this, every fold is cut right through."
    )
    perforated = f"The folds are rows of short cuts. In the {bold('Send')} panel, set every line to {bold('Cut')}."
    return [
        f"In {bold('Preferences')}, under Import, set DXF to {bold('As-Is')}. If not, files fill the page.",
        f"{bold('Open')} one file from the cut folder. Select everything, {bold('Group')} it so that the folds stay on"
        " their parts, and move it inside the cut border.",
        size,
        scored if cutter.folds == "score" else perforated,
        f"Choose your card stock, load the colour that the file is named for, and press {bold('Send')}.",
    ]


def how_to_cut(manual: Manual, cutter: Cutter, first: CutFile) -> GuidePage:
    sheet = GuidePage(manual.size)
    is_for_a_cricut = cutter.format == "svg"
    program = "Design Space" if is_for_a_cricut else "Silhouette Studio"
    steps = _design_space if is_for_a_cricut else _silhouette_studio
    width, height = (f"{side / INCH:.2f}" for side in first.size)
    trial = (
        f"First cut {bold('test-square')} and {bold('test-strip')} from a scrap, as below. The square must measure one"
        " inch. The other file is three inches wide, and holds a two-inch strip and a small key. From the strip's"
        f" clipped corner, its slots are tight, normal ({slot_width(cutter.stock):g} mm) and loose. The key should fit"
        " the middle one. If it needs the loose one, use thinner card. If it is snug only in the tight one, use"
        " thicker card, or put a dab of glue in each slot."
    )
    size = (
        f"{bold('Check the size')}, as files can arrive scaled: {first.name(cutter.format)} must be {width} x {height}"
        " in. If not, select it all and type the width, with the proportions locked."
    )
    peel = "Peel the mat away from the card, not the card from the mat, and sort the parts by the maps that follow."
    manual.heading(sheet, f"Cutting in {program}")
    manual.entries(sheet, [trial, *steps(cutter, size), peel], numbered=True)
    manual.heading(sheet, "Reading the diagrams")
    for shape, words in _KEYS:
        sample = Rect(MARGIN, sheet.y + 0.3, 14, 3.6)
        line = guides.lines([((sample.x, sample.cy), (sample.right, sample.cy))])
        sheet.marks.append(shape._replace(path=rect_path(sample) if shape.fill else path_of(line)))
        manual.paragraph(sheet, words, Rect(MARGIN + 18, 0, sheet.room.width - 18, 0))
    manual.heading(sheet, "Folding and gluing")
    manual.entries(sheet, _ADVICE)
    if cartons := _cartons(manual.game):
        manual.heading(sheet, "Also in the cut folder")
        manual.entries(sheet, cartons)
    return sheet


def _cartons(game: Game) -> list[str]:
    entries = []
    for kind, components, printed in (("box", game.boxes, "boxes.pdf"), ("die", game.dice, "dice.pdf")):
        if any(component.copies for component in components):
            entries.append(
                f"A file whose name starts with {bold(kind)} cuts and scores a plain {kind} in the same way. For one"
                f" with its artwork, print {bold(printed)} and cut it out by hand."
            )
    return entries
