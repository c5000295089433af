"""One zip to publish: the PDFs for A4 and Letter, the cut files, credits and a cover."""

from collections.abc import Iterator

from cardgen.base.colors import BLACK, WHITE, parse_color
from cardgen.base.geometry import Matrix, Pen, Rect, rotation, rounded, scaling, translation
from cardgen.base.units import paper_name
from cardgen.base.writing import file_names, zipped
from cardgen.build import Draft
from cardgen.export.printing import Pdfs
from cardgen.export.targets import Output
from cardgen.game.model import BOARD, CARD, TOKEN
from cardgen.pages.rulebook import facts
from cardgen.paint.png import scene_png
from cardgen.render.items import of_kind
from cardgen.scene.nodes import Face, Group, Node, Shape
from cardgen.scene.paths import path_of, rect_path

_COVER = Rect(0, 0, 630, 500)
_FAN = 5


def itch_zip(draft: Draft) -> Output:
    cover = _cover(draft)
    archive = zipped({**dict(_builds(draft)), "cover.png": cover, "CREDITS.txt": _credits(draft)})
    return Output([(f"itch/{file_names([draft.game.slug])[0]}.zip", archive), ("itch/cover.png", cover)])


def _builds(draft: Draft) -> Iterator[tuple[str, bytes]]:
    for documents in draft.documents:
        paper = paper_name(documents.printing.paper)
        for name, data in Pdfs(draft, documents).files():
            # Cut files and whole boards are the same on any paper.
            yield name if "/" in name else f"{paper}/{name}", data


def _credits(draft: Draft) -> bytes:
    used_icons, used_fonts = facts.used_by(draft.renderer)
    icons, fonts = facts.icon_credits(used_icons), facts.font_credits(used_fonts)
    lines = [draft.game.name, ""]
    if icons:
        lines += ["Icons from game-icons.net, under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/):"]
        lines += [*(f"  {credit['author']}: {', '.join(credit['icons'])}" for credit in icons), ""]
    lines += ["Fonts:", *("  " + ". ".join(filter(None, font.values())) for font in fonts), ""]
    lines += ["The rulebook has the game's own credits."] * bool(draft.game.rules)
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

    assert draft.banner
    draw(draft.banner, _COVER.width, Matrix(), 0.01)
    components = of_kind(draft.rendered, CARD) or of_kind(draft.rendered, BOARD, TOKEN)
    items = max((each.items for each in components), key=len, default=())
    chosen = items[:: max(1, len(items) // _FAN)][:_FAN]
    for index, item in enumerate(chosen):
        width = min(190, 240 * item.front.size.width / item.front.size.height)
        turn = rotation((index - (len(chosen) - 1) / 2) * 7.5, _COVER.cx, 1150)
        draw(item.front, width, turn @ translation(_COVER.cx - width / 2, 222), 8)
    return scene_png(nodes, _COVER, (int(_COVER.width), int(_COVER.height)), 72)
