"""The pages of assembly.pdf: what to buy, how to cut, a map of each mat, each piece, and the nets at true size."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from cardgen.colors import WHITE, Color, parse_color
from cardgen.diagnostics import listing, plural
from cardgen.export.cut_files import TEST_STEP, CutFile
from cardgen.geometry import Matrix, Rect, bounds, polygon, rotation, scaling, transformed, translation
from cardgen.impose import guides
from cardgen.impose.guides import INK, Strip
from cardgen.impose.page import Label, Page, Placement
from cardgen.model import Game
from cardgen.pieces import diagrams, view
from cardgen.pieces.cutter import CARD, Cutter
from cardgen.pieces.joints import slot_width
from cardgen.pieces.models import Model
from cardgen.pieces.nesting import Mat
from cardgen.pieces.panels import Net, moved
from cardgen.render.face import Face
from cardgen.render.svg_values import fitted
from cardgen.text.fonts import FontLibrary
from cardgen.text.marks import Mark, Shape
from cardgen.text.markup import Fragment
from cardgen.text.setting import Frame, set_text
from cardgen.text.style import TextStyle
from cardgen.units import INCH, POINT, Size

_MARGIN = 14.0
_SMALLEST_SCALE, _LARGEST_SCALE = 1.15, 2.2


def scissors_area(paper: Size) -> Size:
    room = Strip(Size(*sorted(paper)), at_side=False).rest
    return Size(room.width, room.height - 2)


@dataclass
class _Sheet:
    """A page being filled from the top."""

    size: Size
    y: float = _MARGIN
    marks: list[Mark] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    placements: list[Placement] = field(default_factory=list)

    @property
    def room(self) -> Rect:
        return Rect(_MARGIN, self.y, self.size.width - 2 * _MARGIN, self.size.height - _MARGIN - 2 - self.y)

    def draw(self, drawing: view.View, matrix: Matrix) -> None:
        self.marks += [replace(shape, outline=transformed(shape.outline, matrix)) for shape in drawing.shapes]

    def page(self) -> Page:
        return Page(self.size, tuple(self.placements), tuple(self.marks), tuple(self.labels))


class Assembly:
    def __init__(self, game: Game, fonts: FontLibrary, cutter: Cutter, paper: Size) -> None:
        self.game, self.fonts, self.cutter = game, fonts, cutter
        self.size, self.colors = Size(*sorted(paper)), game.workshop.colors
        self.accent = parse_color(game.style.color).readable_on_white()

    def pages(
        self, copies: dict[Model, int], mats: Sequence[tuple[Mat, CutFile]], nets: Sequence[Mat], board: Face | None
    ) -> list[Page]:
        sheets = [self.cover(copies, mats, board), self.how_to_cut(mats[0][1]), *self.mat_maps(mats)]
        pages = [
            sheet.page() for sheet in (*sheets, *(sheet for pair in copies.items() for sheet in self.piece(*pair)))
        ]
        total, strip = len(pages) + len(nets), Strip(self.size, at_side=False)
        foot = Rect(_MARGIN, self.size.height - _MARGIN + 1, self.size.width - 2 * _MARGIN, 4)
        pages = [
            replace(
                page, labels=(*page.labels, Label(f"{self.game.name} · assembly · page {number} of {total}", foot, 7))
            )
            for number, page in enumerate(pages, 1)
        ]
        for number, mat in enumerate(nets, len(pages) + 1):
            sheet = _Sheet(self.size)
            self.draw_mat(sheet, mat, translation(strip.rest.x, strip.rest.y), true_size=True)
            shapes, labels = strip.caption(
                f"{self.game.name} · nets for {mat.color} card · page {number} of {total} · print at 100%"
            )
            pages.append(Page(self.size, (), (*sheet.marks, *shapes), (*sheet.labels, *labels)))
        return pages

    def write(self, sheet: _Sheet, parts: Sequence[Fragment], style: TextStyle, frame: Rect) -> None:
        spans = [style.span(part) for part in parts]
        text = set_text(
            spans, Frame(Rect(frame.x, sheet.y, frame.width, 0), leading=1.3, scales=(1, 0.8, 0.6, 0.4)), self.fonts
        )
        sheet.marks += text.marks
        sheet.y += text.height + 1.6

    def heading(self, sheet: _Sheet, words: str, points: float = 16) -> None:
        family = self.game.style.heading_font
        weight = self.fonts.chain((family,), 700, False)[0].weight
        sheet.y += 3 if sheet.y > _MARGIN else 0
        self.write(sheet, [Fragment(words)], TextStyle(points * POINT, (family,), weight, fill=self.accent), sheet.room)

    def entries(self, sheet: _Sheet, entries: Sequence[str], numbered: bool = False, frame: Rect | None = None) -> None:
        """Words between | marks are bold."""
        frame, body = frame or sheet.room, TextStyle(9.5 * POINT * min(1, self.size.width / 200), fill=INK)
        for number, entry in enumerate(entries, 1):
            top = sheet.y
            self.write(
                sheet, [Fragment(f"{number}." if numbered else "•", bold=True)], replace(body, fill=self.accent), frame
            )
            sheet.y = top
            parts = [Fragment(part, bold=bool(index % 2)) for index, part in enumerate(entry.split("|"))]
            self.write(sheet, parts, body, Rect(frame.x + 6, 0, frame.width - 6, 0))

    def cover(self, copies: dict[Model, int], mats: Sequence[tuple[Mat, CutFile]], board: Face | None) -> _Sheet:
        sheet, cutter = _Sheet(self.size), self.cutter
        self.heading(sheet, self.game.name, 28)
        self.heading(sheet, "Making the stand-up pieces", 13)
        frame = sheet.room._replace(height=sheet.room.height * 0.52)
        standing = [(model, place) for model in copies for place in model.piece.places] if board else []
        camera = view.Camera(14, 33)
        if board and standing:
            drawing = view.draw(standing, self.colors, camera, 0.1)
            trim = Rect(0, 0, *board.size)
            edge = [camera.board.point(*corner) for corner in trim.corners()]
            matrix = fitted(bounds([*edge, *drawing.box.corners()]), frame, "")
            outline = polygon(matrix.point(*corner) for corner in edge)
            sheet.placements.append(Placement(board, trim, frame, outline=outline, skew=matrix @ camera.board))
        else:
            step = max(max(model.extent[:2]) for model in copies) * 1.35
            rows = [(model, (n % 5 * step, n // 5 * step * 1.8, -20.0)) for n, model in enumerate(copies)]
            drawing = view.draw(rows, self.colors, camera, 0.15)
            matrix = fitted(drawing.box, frame.grown(-8), "")
        sheet.draw(drawing, matrix)
        sheet.y = frame.bottom
        self.heading(sheet, "What you will make")
        self.entries(sheet, [listing(f"{model.piece.name} ×{count}" for model, count in copies.items()) + "."])
        self.heading(sheet, "What to buy")
        inches = {"12x12": "12 x 12 in", "12x24": "12 x 24 in", "letter": "Letter", "a4": "A4"}
        size = next((inches[name] for name, card in CARD.items() if card == cutter.card), str(cutter.card))
        card = listing(
            f"|{plural(count, 'sheet')} of {color}|" for color, count in Counter(m.color for m, _ in mats).items()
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
        return sheet

    def how_to_cut(self, first: CutFile) -> _Sheet:
        sheet, cutter = _Sheet(self.size), self.cutter
        self.heading(sheet, "Cutting in Design Space" if cutter.format == "svg" else "Cutting from DXF")
        width, height = (f"{side / INCH:.2f}" for side in first.size)
        upload = "|Upload| one file from the cut folder, and add it to the canvas."
        if cutter.format == "dxf":
            upload += " In Silhouette Studio, first set Preferences, Import, DXF to As-Is."
        folds = [
            "Everything arrives as Cut. Select the |score| layer, the thin lines, and set its operation to |Score|."
            " If you miss this, every fold is cut right through.",
            "Select both layers and press |Attach|, so that the folds stay on their parts.",
        ]
        perforated = ["The folds are rows of short cuts, so there is nothing to set to Score. |Attach| everything."]
        self.entries(
            sheet,
            [
                "First cut |test-square| and |test-strip| from a scrap, as below. The square must measure one"
                " inch, and the strip two. From its clipped corner, the strip's slots are tight, normal"
                f" ({slot_width(cutter.stock):g} mm) and loose. If the key fits the first or last best, make the"
                f" files again with a --stock {TEST_STEP:g} mm less or more.",
                upload,
                f"|Check the size|, as files can arrive scaled: {first.name(cutter.format)}"
                f" must be {width} x {height} in. If not, select it all and type the width, with the"
                " proportions locked.",
                *(folds if cutter.folds == "score" else perforated),
                "Press |Make|, choose your card stock, and load the colour that the file is named for.",
                "Peel the mat away from the card, not the card from the mat, and sort the parts by the maps below.",
            ],
            numbered=True,
        )
        self.heading(sheet, "Reading the diagrams")
        keys = [
            (Shape((), None, INK, 0.2), "|Cut.|"),
            (
                Shape((), None, INK, 0.2, diagrams.MOUNTAIN),
                "|Mountain fold:| bend it away from you. F1, F2 and so on give the order.",
            ),
            (Shape((), None, INK, 0.2, diagrams.VALLEY), "|Valley fold:| bend it towards you."),
            (
                Shape((), diagrams.TAB, INK, 0.2),
                "|Tab:| glue it inside the piece, behind the edge that has its number.",
            ),
            (
                Shape((), diagrams.PATCH),
                "|Patch:| another part is glued on here. Slots with the same letter go together.",
            ),
        ]
        for shape, words in keys:
            sample = Rect(_MARGIN, sheet.y + 0.3, 14, 3.6)
            line = guides.lines([((sample.x, sample.cy), (sample.right, sample.cy))])
            sheet.marks.append(replace(shape, outline=polygon(sample.corners()) if shape.fill else line))
            self.entries(sheet, [words], frame=Rect(_MARGIN + 17, 0, sheet.room.width - 17, 0))
        self.heading(sheet, "Folding and gluing")
        self.entries(
            sheet,
            [
                "Nets are drawn as they lie on the mat, and the side that faces you is the outside of the piece.",
                "Crease every fold against the rule before you glue anything. Use very little glue, on one tab at a"
                " time, and hold it with the tweezers for a count of ten.",
                "These files are checked in software, and have not yet been cut on a real machine. Make one piece"
                " before you cut the whole set.",
            ],
        )
        return sheet

    def draw_mat(self, sheet: _Sheet, mat: Mat, matrix: Matrix, true_size: bool) -> None:
        for item in mat.placed:
            net, placed = item.cutting.net, matrix @ item.matrix
            sheet.marks += diagrams.net_shapes(net, placed, None if true_size else self.colors[mat.color])
            sheet.labels += diagrams.net_labels(net, placed, 4.5, with_folds=False) if true_size else ()
            x, y = placed.point(*diagrams.clearest_point(net))
            name = f"{item.cutting.model.piece.name}\n{net.name}"
            sheet.labels.append(
                Label(name, Rect(x - 11, y - 3, 22, 6), 4 if true_size else 5.5, "center", bold=not true_size)
            )

    def mat_maps(self, mats: Sequence[tuple[Mat, CutFile]]) -> list[_Sheet]:
        sheets = [_Sheet(self.size)]
        for mat, file in mats:
            needed = mat.size.height * min(1, sheets[-1].room.width / mat.size.width) + 45
            if sheets[-1].marks and needed > sheets[-1].room.height:
                sheets.append(_Sheet(self.size))
            self.mat_map(sheets[-1], mat, file)
        return sheets

    def mat_map(self, sheet: _Sheet, mat: Mat, file: CutFile) -> None:
        self.heading(sheet, f"{mat.color.capitalize()} card, mat {mat.number}")
        parts = Counter((item.cutting.model.piece.name, item.cutting.net.name) for item in mat.placed)
        contents = [
            f"|{piece}:| {', '.join(f'{net} ×{count}' for (owner, net), count in parts.items() if owner == piece)}."
            for piece in dict.fromkeys(piece for piece, _ in parts)
        ]
        size = " x ".join(f"{side / INCH:.2f}" for side in mat.size)
        self.entries(sheet, [f"|{file.name(self.cutter.format)}| is {size} in ({mat.size}).", " ".join(contents)])
        sheet.y += 2
        used, room = Rect(0, 0, *mat.size).grown(3), sheet.room
        matrix = fitted(used, room._replace(width=min(room.width, used.width)), "xMinYMin")
        sheet.marks.append(Shape(polygon(matrix.rect(used).corners()), WHITE, Color(0.6, 0.6, 0.6), 0.3))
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
                fitted(
                    drawing.box, Rect(room.x + column * room.width / 2, room.y, room.width / 2, depth).grown(-3), ""
                ),
            )
        sheet.y += depth + 1
        length, width, height = (f"{side:.0f}" for side in model.extent)
        size = f"It measures {length} x {width} mm" + (f", and stands {height} mm high." if height != "0" else ".")
        steps = [*model.steps, *filter(None, [model.piece.note]), size]
        self.entries(sheet, [step.replace("|", "¦") for step in steps], numbered=True)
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
            sheet.labels.append(Label(f"{net.name} ×{len(same)}, {color}", caption, 8, "center", bold=True))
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
            width, height = max(box.width * scale, 26), box.height * scale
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
