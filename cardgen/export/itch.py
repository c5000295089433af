"""One zip to publish, which a stranger can print without asking anything."""

import re
from collections.abc import Iterator
from dataclasses import replace

from cardgen.base.colors import BLACK, WHITE, parse_color
from cardgen.base.diagnostics import Report, listing
from cardgen.base.geometry import Matrix, Pen, Rect, rotation, rounded, scaling, translation
from cardgen.base.units import PAPERS, paper_name
from cardgen.base.writing import file_names, zipped
from cardgen.build import Documents, Draft
from cardgen.check.translations import check_own_words
from cardgen.export.output import File, Output
from cardgen.export.pdfs import Pdfs, properties_of
from cardgen.export.plain_words import spoken
from cardgen.export.printing import everything_on
from cardgen.export.start_here import PrintFolder, start_here
from cardgen.game.model import BOARD, CARD, TOKEN, Game
from cardgen.pages.rulebook import facts
from cardgen.paint.png import scene_png
from cardgen.render.items import of_kind
from cardgen.scene.lettering import Letterer
from cardgen.scene.nodes import Face, Group, Node, Shape
from cardgen.scene.paths import path_of, rect_path
from cardgen.text.placing import Frame, set_text
from cardgen.text.style import TextSpan, TextStyle

_COVER = Rect(0, 0, 630, 500)
_BAND = Rect(0, 210, 630, 86)
_FAN, _FAN_FOOT = 5, 462
_SHRINKING = tuple(1 - step / 20 for step in range(17))


def itch_zip(draft: Draft) -> Output:
    editions, remarks = _papers_that_fit(draft)
    folders = [
        PrintFolder(documents, is_low_ink, everything_on(draft, documents, replace(draft.options, low_ink=is_low_ink)))
        for documents in editions
        for is_low_ink in (False, True)
    ]
    first_page = start_here(draft, folders)
    cover = _cover(draft)
    check_own_words(draft.game, draft.report)
    stem = _stem(draft.game, draft.game.imprint.version)

    def files() -> Iterator[File]:
        packed = {
            "cover.png": scene_png(cover, _COVER, (int(_COVER.width), int(_COVER.height)), 72),
            "CREDITS.txt": _credits(draft),
        }
        packed[f"{stem}-START-HERE.pdf"] = Pdfs.for_draft(draft).of(first_page, "start here", sets_duplex=False)
        for folder in folders:
            packed |= _renamed(folder, stem)
        yield f"itch/{stem}.zip", zipped(packed)
        yield "itch/cover.png", packed["cover.png"]

    # The zip of another version stays, since it can't be made again.
    unnumbered = (f"itch/{name}.zip" for name in (_stem(draft.game, ""), *file_names([draft.game.slug])))
    return Output(files(), tuple(unnumbered), [*remarks, *_what_it_lacks(draft.game)])


def _stem(game: Game, version: str) -> str:
    """As in orchard-v1.2-de."""
    [name] = file_names([spoken(game.title, game)])
    number = re.sub(r"[^\w.]+|_", "-", version.casefold())[:30].strip("-.")
    parts = name, f"v{number}" if number[:1].isdigit() else number, game.language if game.edition.is_translation else ""
    return "-".join(filter(None, parts))


def _renamed(folder: PrintFolder, stem: str) -> Iterator[File]:
    """A file says what it is wherever it is copied to, and still ends as the rulebook's plan has it."""
    for path, data in folder.output.files:
        subfolder, _, name = path.rpartition("/")
        if not subfolder:
            yield f"{folder.name}/{stem}-{file_names([folder.name])[0]}-{name}", data
        elif not folder.is_low_ink:
            # Cut files and whole boards are the same on any paper.
            yield f"{subfolder}/{stem}-{name}", data


def _what_it_lacks(game: Game) -> Iterator[str]:
    imprint = game.imprint
    settings = {"author": imprint.authors, "version": imprint.version, "copyright": imprint.copyright}
    if lacking := [key for key, value in settings.items() if not value]:
        yield f"The game has no {listing(lacking, 'or')} among its settings, so the package gives none."
    if not game.rules:
        yield "The package has no rules, since there is no rulebook."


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
    properties = properties_of(draft.game, "")
    lines = [*filter(None, (spoken(draft.game.title, draft.game), properties.author, properties.subject)), ""]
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


def _cover(draft: Draft) -> list[Node]:
    """The game's banner, over a fan of its cards. An expansion is named on a band between them."""
    ground = parse_color(draft.game.style.color)._replace(alpha=1).mixed(BLACK, 0.7)
    nodes: list[Node] = [Shape(rect_path(_COVER), ground)]

    def draw(face: Face, width: float, matrix: Matrix, radius: float) -> None:
        scale = width / face.size.width
        edge = Shape(path_of(rounded(Rect(0, 0, width, face.size.height * scale), radius)), matrix=matrix)
        nodes.append(edge._replace(stroke=BLACK.faded(0.35), pen=Pen(6)))
        nodes.append(Group((Shape(rect_path(face.box), WHITE), face), matrix @ scaling(scale), edge))

    draw(draft.banner, _COVER.width, Matrix(), 0.01)
    top = 222.0
    if draft.game.expansion:
        nodes += _band(draft, draft.game.expansion.name)
        top = _BAND.bottom + 14
    components = of_kind(draft.rendered, CARD) or of_kind(draft.rendered, BOARD, TOKEN)
    items = max((each.items for each in components), key=len, default=())
    chosen = items[:: max(1, len(items) // _FAN)][:_FAN]
    for index, item in enumerate(chosen):
        width = min(190, (_FAN_FOOT - top) * item.front.size.width / item.front.size.height)
        turn = rotation((index - (len(chosen) - 1) / 2) * 7.5, _COVER.cx, 1150)
        draw(item.front, width, turn @ translation(_COVER.cx - width / 2, top), 8)
    return nodes


def _band(draft: Draft, name: str) -> Iterator[Node]:
    game, fonts = draft.game, draft.renderer.fonts
    ink = parse_color(game.style.color)._replace(alpha=1).mixed(BLACK, 0.75)

    def line(words: str, font: str, size: float, top: float, height: float) -> Node:
        style = TextStyle(size, families=(font,), weight=700, fill=ink)
        frame = Frame(Rect(20, _BAND.y + top, _BAND.width - 40, height), "center", "middle", scales=_SHRINKING)
        return Letterer().text(set_text([TextSpan(spoken(words, game), style)], frame, fonts).placed)

    yield Shape(rect_path(_BAND), parse_color("#e9cf8f"))
    yield line(name, game.style.heading_font, 42, 2, 54)
    yield line(game.edition.say("An expansion for {game}", game=game.name), game.style.font, 18, 53, 26)
