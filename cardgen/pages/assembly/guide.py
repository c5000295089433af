"""The pages of assembly.pdf: what to buy, how to cut, a map of each mat, each piece, and the nets at true size."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from cardgen.base.colors import WHITE, Color, parse_color
from cardgen.base.diagnostics import listing, plural
from cardgen.base.geometry import (
    Matrix,
    Pen,
    Rect,
    bounds,
    fitted,
    polygon,
    rotation,
    rounded,
    scaling,
    translation,
)
from cardgen.base.units import INCH, POINT, Size
from cardgen.game.boards import column_letters
from cardgen.game.model import Game
from cardgen.pages import guides
from cardgen.pages.assembly import diagrams, view
from cardgen.pages.guides import Strip, scissors_area
from cardgen.pages.page import INK, Label, Mark, Page, Placement, printable
from cardgen.pieces.cut_files import TEST_STEP, CutFile
from cardgen.pieces.cut_sets import CutSet
from cardgen.pieces.cutter import CARD, Cutter
from cardgen.pieces.joints import slot_width
from cardgen.pieces.models import Model
from cardgen.pieces.nesting import Cutting, Mat
from cardgen.pieces.panels import Net, moved
from cardgen.scene.lettering import Letterer
from cardgen.scene.nodes import Face, Shape
from cardgen.scene.paths import EMPTY, path_of, rect_path
from cardgen.text.fonts import FontLibrary
from cardgen.text.markup import Fragment
from cardgen.text.placing import Frame, set_text
from cardgen.text.style import TextStyle

_MARGIN = 14.0
_SMALLEST_SCALE, _LARGEST_SCALE = 1.15, 2.2
_CODE_POINTS = 5.5
_BOLD = "\0"
"""Goes round bold words. A game's own words can't hold it: `_plain` sees to that."""


def _plain(words: str) -> str:
    return words.replace(_BOLD, "")


def _bold(words: str) -> str:
    return f"{_BOLD}{_plain(words)}{_BOLD}"


@dataclass
class _Sheet:
    """A page being filled from the top."""

    size: Size
    y: float = _MARGIN
    marks: list[Mark] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)

    @property
    def room(self) -> Rect:
        return Rect(_MARGIN, self.y, self.size.width - 2 * _MARGIN, self.size.height - _MARGIN - 2 - self.y)

    def draw(self, drawing: view.View, matrix: Matrix) -> None:
        self.marks += [
            shape._replace(matrix=matrix, pen=shape.pen.scaled(1 / matrix.magnification)) for shape in drawing.shapes
        ]

    def page(self) -> Page:
        return Page(self.size, (*self.marks, *self.labels))


class Assembly:
    def __init__(self, game: Game, fonts: FontLibrary, cutter: Cutter, paper: Size) -> None:
        self.game, self.fonts, self.cutter = game, fonts, cutter
        self.size, self.colors = Size(*sorted(paper)), game.workshop.colors
        self.accent = parse_color(game.style.color).readable_on_white()
        self.numbers = {piece: number for number, piece in enumerate(game.workshop.pieces, 1)}

    def code(self, model: Model, net: Net) -> str:
        """Such as 4b: the piece's number and the part's letter. A name is too long to fit on a small part."""
        names = list(dict.fromkeys(net.name for solid in model.solids for net in solid.nets))
        return f"{self.numbers[model.piece]}{column_letters(names.index(net.name)).lower()}"

    def pages(self, cut_set: CutSet, board: Face | None) -> list[Page]:
        copies, mats = cut_set.copies, list(zip(cut_set.mats, cut_set.files, strict=True))
        nets = cut_set.nested_in(scissors_area(self.size))
        sheets = [self.cover(copies, mats, board), self.how_to_cut(mats[0][1]), *self.mat_maps(mats)]
        pages = [
            sheet.page() for sheet in (*sheets, *(sheet for pair in copies.items() for sheet in self.piece(*pair)))
        ]
        total, strip = len(pages) + len(nets), Strip(self.size, at_side=False)
        foot = Rect(_MARGIN, self.size.height - _MARGIN + 1, self.size.width - 2 * _MARGIN, 4)
        pages = [
            page.with_marks(Label(f"{self.game.name} · assembly · page {number} of {total}", foot, 7))
            for number, page in enumerate(pages, 1)
        ]
        for number, mat in enumerate(nets, len(pages) + 1):
            sheet = _Sheet(self.size)
            self.draw_mat(sheet, mat, translation(strip.rest.x, strip.rest.y), true_size=True)
            caption = strip.caption(
                f"{self.game.name} · nets for {mat.color} card · page {number} of {total} · print at 100%"
            )
            pages.append(sheet.page().with_marks(*caption))
        return pages

    def write(self, sheet: _Sheet, parts: Sequence[Fragment], style: TextStyle, frame: Rect) -> None:
        spans = [style.span(part) for part in parts]
        text = set_text(
            spans, Frame(Rect(frame.x, sheet.y, frame.width, 0), leading=1.3, scales=(1, 0.8, 0.6, 0.4)), self.fonts
        )
        sheet.marks.append(Letterer().text(text.placed))
        sheet.y += text.height + 1.6

    def heading(self, sheet: _Sheet, words: str, points: float = 16) -> None:
        family = self.game.style.heading_font
        weight = self.fonts.heading(family).weight
        sheet.y += 3 if sheet.y > _MARGIN else 0
        self.write(sheet, [Fragment(words)], TextStyle(points * POINT, (family,), weight, fill=self.accent), sheet.room)

    def entries(self, sheet: _Sheet, entries: Sequence[str], numbered: bool = False, frame: Rect | None = None) -> None:
        frame, body = frame or sheet.room, TextStyle(9.5 * POINT * min(1, self.size.width / 200), fill=INK)
        for number, entry in enumerate(entries, 1):
            top = sheet.y
            self.write(
                sheet, [Fragment(f"{number}." if numbered else "•", bold=True)], body._replace(fill=self.accent), frame
            )
            sheet.y = top
            parts = [Fragment(part, bold=bool(index % 2)) for index, part in enumerate(entry.split(_BOLD))]
            self.write(sheet, parts, body, Rect(frame.x + 6, 0, frame.width - 6, 0))

    def cover(self, copies: dict[Model, int], mats: Sequence[tuple[Mat, CutFile]], board: Face | None) -> _Sheet:
        sheet, trial = _Sheet(self.size), _Sheet(self.size)
        self.heading(sheet, self.game.name, 28)
        self.heading(sheet, "Making the stand-up pieces", 13)
        # The picture takes all that the words leave, and runs out to the printer's margin.
        self.shopping(trial, copies, mats)
        height = max(sheet.room.height - (trial.y - _MARGIN) - 3, sheet.room.height / 4)
        frame = printable(self.size)._replace(y=sheet.y, height=height)
        standing = [(model, place) for model in copies for place in model.piece.places] if board else []
        if board and standing:
            camera = view.Camera(7, 42)
            drawing = view.draw(standing, self.colors, camera, 0.1)
            trim = Rect(0, 0, *board.size)
            edge = [camera.board.point(*corner) for corner in trim.corners()]
            matrix = fitted(bounds([*edge, *drawing.box.corners()]), frame)
            outline = polygon(matrix.point(*corner) for corner in edge)
            sheet.marks.append(Placement(board, trim, frame, outline=outline, skew=matrix @ camera.board))
        else:
            step, columns = max(max(model.extent[:2]) for model in copies) * 1.35, math.ceil(len(copies) ** 0.5)
            rows = [(model, (n % columns * step, n // columns * step * 1.8, -20.0)) for n, model in enumerate(copies)]
            drawing = view.draw(rows, self.colors, view.Camera(14, 33), 0.15)
            matrix = fitted(drawing.box, frame.grown(-2))
        sheet.draw(drawing, matrix)
        sheet.y = frame.bottom
        self.shopping(sheet, copies, mats)
        return sheet

    def shopping(self, sheet: _Sheet, copies: dict[Model, int], mats: Sequence[tuple[Mat, CutFile]]) -> None:
        cutter = self.cutter
        self.heading(sheet, "What you will make")
        self.entries(sheet, [listing(f"{_plain(model.piece.name)} ×{count}" for model, count in copies.items()) + "."])
        self.heading(sheet, "What to buy")
        inches = {"12x12": "12 x 12 in", "12x24": "12 x 24 in", "letter": "Letter", "a4": "A4"}
        size = next((inches[name] for name, card in CARD.items() if card == cutter.card), str(cutter.card))
        card = listing(
            _bold(f"{plural(count, 'sheet')} of {color}") for color, count in Counter(m.color for m, _ in mats).items()
        )
        tools = "a scoring stylus, " if cutter.folds == "score" else ""
        self.entries(
            sheet,
            [
                f"Card stock, {size}, {cutter.stock:g} mm thick: {card}, and a scrap for the test strip."
                " 65 lb cover is about 0.23 mm and 110 lb about 0.30 mm.",
                f"For the machine: {tools}a fine-point blade and a light-grip mat.",
                "For the table: white craft glue, toothpicks to spread it, tweezers and a steel rule.",
                "No machine? The last pages have every net at true size. Print them on the coloured card, score the"
                " folds with a dry ballpoint, and cut them out with scissors and a craft knife.",
            ],
        )

    def how_to_cut(self, first: CutFile) -> _Sheet:
        sheet, cutter = _Sheet(self.size), self.cutter
        self.heading(sheet, "Cutting in Design Space" if cutter.format == "svg" else "Cutting from DXF")
        width, height = (f"{side / INCH:.2f}" for side in first.size)
        upload = f"{_bold('Upload')} one file from the cut folder, and add it to the canvas."
        if cutter.format == "dxf":
            upload += " In Silhouette Studio, first set Preferences, Import, DXF to As-Is."
        folds = [
            f"Everything arrives as Cut. Select the {_bold('score')} layer, the thin lines, and set its operation to"
            f" {_bold('Score')}. If you miss this, every fold is cut right through.",
            f"Select both layers and press {_bold('Attach')}, so that the folds stay on their parts.",
        ]
        perforated = [
            f"The folds are rows of short cuts, so there is nothing to set to Score. {_bold('Attach')} everything."
        ]
        self.entries(
            sheet,
            [
                f"First cut {_bold('test-square')} and {_bold('test-strip')} from a scrap, as below. The square"
                " must measure one inch, and the strip two. From its clipped corner, its slots are tight, normal"
                f" ({slot_width(cutter.stock):g} mm) and loose. If the key fits the first or last best, make the"
                f" files again with a --stock {TEST_STEP:g} mm less or more.",
                upload,
                f"{_bold('Check the size')}, as files can arrive scaled: {first.name(cutter.format)}"
                f" must be {width} x {height} in. If not, select it all and type the width, with the"
                " proportions locked.",
                *(folds if cutter.folds == "score" else perforated),
                f"Press {_bold('Make')}, choose your card stock, and load the colour that the file is named for.",
                "Peel the mat away from the card, not the card from the mat, and sort the parts by the maps below.",
            ],
            numbered=True,
        )
        self.heading(sheet, "Reading the diagrams")
        keys = [
            (guides.stroked((), 0.2), _bold("Cut.")),
            (
                guides.stroked((), 0.2, diagrams.MOUNTAIN),
                f"{_bold('Mountain fold:')} bend it away from you. F1, F2 and so on give the order.",
            ),
            (guides.stroked((), 0.2, diagrams.VALLEY), f"{_bold('Valley fold:')} bend it towards you."),
            (
                Shape(EMPTY, diagrams.TAB, INK, Pen(0.2)),
                f"{_bold('Tab:')} glue it inside the piece, behind the edge that has its number.",
            ),
            (
                Shape(EMPTY, diagrams.PATCH),
                f"{_bold('Patch:')} another part is glued on here. Slots with the same letter go together.",
            ),
        ]
        for shape, words in keys:
            sample = Rect(_MARGIN, sheet.y + 0.3, 14, 3.6)
            line = guides.lines([((sample.x, sample.cy), (sample.right, sample.cy))])
            sheet.marks.append(shape._replace(path=rect_path(sample) if shape.fill else path_of(line)))
            self.entries(sheet, [words], frame=Rect(_MARGIN + 17, 0, sheet.room.width - 17, 0))
        self.heading(sheet, "Folding and gluing")
        self.entries(
            sheet,
            [
                "A code such as 1a names a part. It is the same on the maps, on the piece's page and on the nets at"
                " true size.",
                "Nets are drawn as they lie on the mat, and the side that faces you is the outside of the piece.",
                "Crease every fold against the rule before you glue anything. Use very little glue, on one tab at a"
                " time, and hold it with the tweezers for a count of ten.",
                "These files are checked in software, and have not yet been cut on a real machine. Make one piece"
                " before you cut the whole set.",
            ],
        )
        return sheet

    def draw_mat(self, sheet: _Sheet, mat: Mat, matrix: Matrix, true_size: bool) -> None:
        spots = {net: diagrams.clearest_point(net) for net in {item.cutting.net for item in mat.placed}}
        badges: list[Shape] = []
        for item in mat.placed:
            net, placed = item.cutting.net, matrix @ item.matrix
            sheet.marks += diagrams.net_shapes(net, placed, None if true_size else self.colors[mat.color])
            sheet.labels += diagrams.net_labels(net, placed, 4.5, with_folds=False) if true_size else ()
            code = self.code(item.cutting.model, net)
            x, y = placed.point(*spots[net])
            badge = Rect(x - 0.6 * len(code) - 0.3, y - 1.1, 1.2 * len(code) + 0.6, 2.2)
            badges += [] if true_size else [Shape(path_of(rounded(badge, 0.8)), WHITE.faded(0.85))]
            sheet.labels.append(Label(code, badge.grown(2), _CODE_POINTS, "center", bold=True))
        sheet.marks += badges

    def mat_maps(self, mats: Sequence[tuple[Mat, CutFile]]) -> list[_Sheet]:
        sheets = [_Sheet(self.size)]
        for mat, file in mats:
            self.mat_map(trial := _Sheet(self.size), mat, file)
            if sheets[-1].marks and trial.y - _MARGIN > sheets[-1].room.height:
                sheets.append(_Sheet(self.size))
            self.mat_map(sheets[-1], mat, file)
        return sheets

    def legend(self, parts: Sequence[Cutting]) -> Iterator[str]:
        for model in sorted({part.model for part in parts}, key=lambda model: self.numbers[model.piece]):
            counts = Counter((self.code(model, part.net), part.net.name) for part in parts if part.model is model)
            named = (f"{_bold(code)}\u00a0{_plain(name)}\u00a0×{n}" for (code, name), n in sorted(counts.items()))
            yield f"{_bold(f'{model.piece.name}:')} {', '.join(named)}."

    def mat_map(self, sheet: _Sheet, mat: Mat, file: CutFile) -> None:
        self.heading(sheet, f"{mat.color.capitalize()} card, mat {mat.number}")
        size = " x ".join(f"{side / INCH:.2f}" for side in mat.size)
        legend = list(self.legend([item.cutting for item in mat.placed]))
        # A long legend is run together, to leave the map its room.
        legend = legend if len(legend) <= 8 else [" ".join(legend)]
        self.entries(sheet, [f"{_bold(file.name(self.cutter.format))} is {size} in ({mat.size}).", *legend])
        sheet.y += 2
        used, room = Rect(0, 0, *mat.size).grown(3), sheet.room
        frame = room._replace(width=min(room.width, used.width), height=max(room.height, 40))
        matrix = fitted(used, frame, (0, 0))
        sheet.marks.append(Shape(rect_path(matrix.rect(used)), WHITE, Color(0.6, 0.6, 0.6), Pen(0.3)))
        self.draw_mat(sheet, mat, matrix, true_size=False)
        sheet.y = matrix.rect(used).bottom + 3

    def piece(self, model: Model, count: int) -> list[_Sheet]:
        sheets = [sheet := _Sheet(self.size)]
        self.heading(sheet, f"{model.piece.name}: make {count}", 20)
        room = sheet.room
        depth = room.height * 0.3
        for column, facing in enumerate((0.0, 200.0)):
            drawing = view.draw([(model, (0, 0, facing))], self.colors, view.Camera(), 0.18)
            sheet.draw(
                drawing,
                fitted(drawing.box, Rect(room.x + column * room.width / 2, room.y, room.width / 2, depth).grown(-3)),
            )
        sheet.y += depth + 1
        length, width, height = (f"{side:.0f}" for side in model.extent)
        size = f"It measures {length} x {width} mm" + (f", and stands {height} mm high." if height != "0" else ".")
        steps = [*model.steps, *filter(None, [model.piece.note]), size]
        self.entries(sheet, [_plain(step) for step in steps], numbered=True)
        sheet.y += 2
        alike: dict[str, list[tuple[Net, str]]] = {}
        for solid in model.solids:
            for net in solid.nets:
                alike.setdefault(net.name, []).extend([(net, solid.part.color)] * net.copies)
        nets = [same[0][0] for same in alike.values()]
        if _arranged(nets, sheet.room)[0][0].magnification < _SMALLEST_SCALE:
            sheets.append(sheet := _Sheet(self.size))
            self.heading(sheet, f"{model.piece.name}: the parts")
        for same, matrix, caption in zip(alike.values(), *_arranged(nets, sheet.room), strict=True):
            net, color = same[0]
            sheet.marks += diagrams.net_shapes(net, matrix, self.colors[color])
            sheet.labels += diagrams.net_labels(net, matrix, min(7, 4.6 * matrix.magnification), with_folds=True)
            words = f"{self.code(model, net)} {net.name} ×{len(same)}, {color}"
            sheet.labels.append(Label(words, caption, 8, "center", bold=True))
        return sheets


def _arranged(nets: Sequence[Net], room: Rect) -> tuple[list[Matrix], list[Rect]]:
    """In rows, as large as they fit, each over its caption. Folded nets lie long side across."""

    def posed(net: Net) -> tuple[Matrix, Rect]:
        left, bottom, right, top = net.blank.bounds
        matrix = rotation(90 if net.folds and top - bottom > right - left else 0) @ scaling(1, -1)
        left, top, right, bottom = moved(net.blank, matrix).bounds
        return matrix, Rect(left, top, right - left, bottom - top)

    def rows(scale: float) -> Iterator[tuple[Matrix, Rect]]:
        x, y, bottom = room.x, room.y, room.y
        for matrix, box in poses:
            width, height = max(box.width * scale, 32), box.height * scale
            if x > room.x and x + width > room.right:
                x, y = room.x, bottom + 3
            shift = translation(x + (width - box.width * scale) / 2, y) @ scaling(scale) @ translation(-box.x, -box.y)
            yield shift @ matrix, Rect(x, y + height + 0.8, width, 4)
            x, bottom = x + width + 5, max(bottom, y + height + 5)

    poses, scale = [posed(net) for net in nets], _LARGEST_SCALE
    while scale > 0.05 and any(caption.overhang(room) > 0 for _, caption in rows(scale)):
        scale *= 0.96
    matrices, captions = zip(*rows(scale), strict=True)
    return list(matrices), list(captions)
