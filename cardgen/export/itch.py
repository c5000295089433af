"""One zip to publish: the PDFs for A4 and Letter, the cut files, credits and a cover."""

import io
import zipfile
from collections.abc import Iterator
from dataclasses import replace

from cardgen.build import Draft, Output, prepare
from cardgen.colors import BLACK, parse_color
from cardgen.diagnostics import Problem
from cardgen.export.face_images import Shot
from cardgen.export.files import file_names
from cardgen.export.png import Painter, blank_surface, face_surface, png_bytes
from cardgen.geometry import Matrix, Rect, polygon, rotation, rounded, scaling, transformed, translation
from cardgen.model import Design
from cardgen.outputs import everything
from cardgen.render.face import Face
from cardgen.render.kit import Request
from cardgen.render.raster import surface_image
from cardgen.rulebook import facts
from cardgen.rulebook.compose import BANNER
from cardgen.text.marks import Layer, Shape
from cardgen.units import INCH, PAPERS

_COVER = Rect(0, 0, 630, 500)
_FAN = 5


def itch_zip(draft: Draft) -> Output:
    banner = Request(draft.renderer.kit.sheet(BANNER), Design({}, 1, draft.game.origin, 0), draft.game.style.banner)
    title = draft.renderer.faces([banner])[banner]
    cover, archive = _cover(draft, title), io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, data in sorted(
            {**dict(_builds(draft)), "cover.png": cover, "CREDITS.txt": _credits(draft, title)}.items()
        ):
            entry = zipfile.ZipInfo(name)
            entry.external_attr, entry.create_system = 0o644 << 16, 3
            zipped.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return Output([(f"itch/{file_names([draft.game.slug])[0]}.zip", archive.getvalue()), ("itch/cover.png", cover)])


def _builds(draft: Draft) -> Iterator[tuple[str, bytes]]:
    for paper in ("A4", "Letter"):
        outcome = prepare(draft.path, replace(draft.options, paper=PAPERS[paper.casefold()]), draft.renderer.cache)
        for found in outcome.report:
            if found.severity == "error":
                raise Problem(found.code, f"on {paper} paper, {found.message}", found.hint, found.origin)
        for name, data in everything(outcome.draft).files if outcome.draft else ():
            # Cut files and whole boards are the same on any paper.
            yield name if "/" in name else f"{paper}/{name}", data


def _credits(draft: Draft, banner: Face) -> bytes:
    faces = [banner, *(face for deck in draft.decks for item in deck.items for face in (item.front, item.back) if face)]
    icons = facts.icon_credits(icon for face in faces for icon in face.icons)
    fonts = facts.font_credits(font for face in faces for font in face.lettering.glyphs)
    lines = [draft.game.name, ""]
    if icons:
        lines += ["Icons from game-icons.net, under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/):"]
        lines += [*(f"  {credit['author']}: {', '.join(credit['icons'])}" for credit in icons), ""]
    lines += ["Fonts:", *("  " + ". ".join(filter(None, font.values())) for font in fonts), ""]
    lines += ["The rulebook has the game's own credits, and those for its illustrations."] * bool(draft.rulebook)
    return "\n".join([*lines, "Laid out with cardgen.\n"]).encode()


def _cover(draft: Draft, banner: Face) -> bytes:
    """The game's banner, over a fan of its cards."""
    surface = blank_surface((int(_COVER.width), int(_COVER.height)))
    painter = Painter(surface, _COVER, draft.renderer.kit.icon_artwork)
    ground = parse_color(draft.game.style.color)._replace(alpha=1).mixed(BLACK, 0.7)
    painter.layers([Layer((Shape(polygon(_COVER.corners()), ground),))])

    def draw(face: Face, width: float, matrix: Matrix, radius: float) -> None:
        shot = Shot.trimmed("", face, 2 * width / face.size.width * INCH)
        outline = transformed(rounded(Rect(0, 0, shot.pixels[0] / 2, shot.pixels[1] / 2), radius), matrix)
        painter.layers([Layer((Shape(outline, None, BLACK.faded(0.35), 6),))])
        painter.surface(
            face_surface(face, shot.area, shot.pixels, painter.icon_artwork), matrix @ scaling(0.5), outline
        )

    draw(banner, _COVER.width, Matrix(), 0.01)
    decks = [deck for deck in draft.decks if deck.items]
    items = max(decks, key=lambda deck: (deck.deck.kind == "card", len(deck.items))).items if decks else ()
    chosen = items[:: max(1, len(items) // _FAN)][:_FAN]
    for index, item in enumerate(chosen):
        width = min(190, 240 * item.front.size.width / item.front.size.height)
        turn = rotation((index - (len(chosen) - 1) / 2) * 7.5, _COVER.cx, 1150)
        draw(item.front, width, turn @ translation(_COVER.cx - width / 2, 222), 8)
    return png_bytes(surface_image(surface, "RGB"), 72)
