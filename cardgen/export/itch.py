"""One zip to publish: the PDFs for A4 and Letter, the cut files, credits and a cover."""

from dataclasses import replace

from cardgen.base.colors import BLACK, WHITE, parse_color
from cardgen.base.diagnostics import Report
from cardgen.base.geometry import Matrix, Pen, Rect, rotation, rounded, scaling, translation
from cardgen.base.units import PAPERS, paper_name
from cardgen.base.writing import file_names, zipped
from cardgen.build import Documents, Draft
from cardgen.export.output import Output
from cardgen.export.printing import everything_on
from cardgen.game.model import BOARD, CARD, TOKEN
from cardgen.pages.rulebook import facts
from cardgen.paint.png import scene_png
from cardgen.render.items import of_kind
from cardgen.scene.nodes import Face, Group, Node, Shape
from cardgen.scene.paths import path_of, rect_path

_COVER = Rect(0, 0, 630, 500)
_FAN = 5


def itch_zip(draft: Draft) -> Output:
    editions, remarks = _papers_that_fit(draft)
    files = {}
    for documents in editions:
        paper = paper_name(documents.printing.paper)
        for name, data in everything_on(draft, documents).files:
            # Cut files and whole boards are the same on any paper.
            files[name if "/" in name else f"{paper}/{name}"] = data
    cover = _cover(draft)
    archive = zipped(files | {"cover.png": cover, "CREDITS.txt": _credits(draft)})
    [stem] = file_names([draft.game.slug])
    return Output([(f"itch/{stem}.zip", archive), ("itch/cover.png", cover)], remarks=remarks)


def _papers_that_fit(draft: Draft) -> tuple[list[Documents], list[str]]:
    """A4 and Letter, with a remark for one that is too small. If both are, the game's own paper."""
    fitting, remarks = [], []
    for paper in (PAPERS["a4"], PAPERS["letter"]):
        faults = Report()
        documents = draft.documents_on(replace(draft.printing, paper=paper), faults)
        if errors := [found for found in faults if found.severity == "error"]:
            remarks.append(f"There are no PDFs for {paper_name(paper)}, since {errors[0].message}.")
        else:
            fitting.append(documents)
    return fitting or [draft.documents], remarks


def _credits(draft: Draft) -> bytes:
    used_icons, used_fonts = facts.used_by(draft.renderer)
    icons = facts.icon_credits(used_icons)
    lines = [draft.game.name, ""]
    if icons:
        lines += ["Icons from game-icons.net, under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/):"]
        lines += [f"  {credit['author']}: {', '.join(credit['icons'])}" for credit in icons]
        lines.append("")
    lines.append("Fonts:")
    lines += ["  " + ". ".join(filter(None, font.values())) for font in facts.font_credits(used_fonts)]
    lines.append("")
    if draft.game.rules:
        lines.append("The rulebook has the game's own credits.")
    return "\n".join([*lines, "Laid out with cardgen.\n"]).encode()


def _cover(draft: Draft) -> bytes:
    """The game's banner, over a fan of its cards."""
    ground = parse_color(draft.game.style.color)._replace(alpha=1).mixed(BLACK, 0.7)
    nodes: list[Node] = [Shape(rect_path(_COVER), ground)]

    def draw(face: Face, width: float, matrix: Matrix, radius: float) -> None:
        scale = width / face.size.width
        edge = Shape(path_of(rounded(Rect(0, 0, width, face.size.height * scale), radius)), matrix=matrix)
        nodes.append(edge._replace(stroke=BLACK.faded(0.35), pen=Pen(6)))
        nodes.append(Group((Shape(rect_path(face.box), WHITE), face), matrix @ scaling(scale), edge))

    draw(draft.banner, _COVER.width, Matrix(), 0.01)
    components = of_kind(draft.rendered, CARD) or of_kind(draft.rendered, BOARD, TOKEN)
    items = max((each.items for each in components), key=len, default=())
    chosen = items[:: max(1, len(items) // _FAN)][:_FAN]
    for index, item in enumerate(chosen):
        width = min(190, 240 * item.front.size.width / item.front.size.height)
        turn = rotation((index - (len(chosen) - 1) / 2) * 7.5, _COVER.cx, 1150)
        draw(item.front, width, turn @ translation(_COVER.cx - width / 2, 222), 8)
    return scene_png(nodes, _COVER, (int(_COVER.width), int(_COVER.height)), 72)
