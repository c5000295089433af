"""What `cut` writes: SVG for Cricut Design Space or DXF, and the assembly guide."""

import io
from collections.abc import Iterator, Mapping, Sequence

from cardgen.base.cache import digest
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Point
from cardgen.base.units import INCH, POINT
from cardgen.build import Draft
from cardgen.export.printing import CUT, Pdfs
from cardgen.export.targets import Output
from cardgen.game.model import BOARD
from cardgen.pages.assembly.guide import guide_pages
from cardgen.pages.assembly.printed import skin_pages
from cardgen.pages.assembly.sheets import Manual
from cardgen.pieces.cut_files import CutFile, trial_files
from cardgen.pieces.cut_sets import CutSet
from cardgen.render.items import of_kind
from cardgen.scene.nodes import Face

_SCORE_COLORS = ("#0000ff", "#ff0000")


def cut_files(draft: Draft) -> Output:
    if not draft.documents[0].models:
        hint = "--print-then-cut writes its cards and tokens for a cutter"
        raise Problem("no-pieces", f"{draft.game.name} has no such pieces to cut", hint)
    return Output(piece_files(Pdfs(draft)), ("cut/recut-*",) if draft.options.only else CUT)


def piece_counts(draft: Draft) -> dict[str, int]:
    """By key. With --only, one of each piece named."""
    return {model.piece.key: 1 if draft.options.only else model.piece.count for model in draft.documents[0].models}


def piece_files(pdfs: Pdfs) -> Iterator[tuple[str, bytes]]:
    draft, counts = pdfs.draft, piece_counts(pdfs.draft)
    if draft.options.only:
        return recut_files(pdfs, counts)
    boards = {each.component.key: each.items[0].front for each in of_kind(draft.rendered, BOARD) if each.items}
    return _cached_files(pdfs, counts, boards.get(draft.game.workshop.board), is_recut=False)


def recut_files(pdfs: Pdfs, counts: Mapping[str, int]) -> Iterator[tuple[str, bytes]]:
    """So many of some pieces, by key, in files that leave those of the whole set alone."""
    return _cached_files(pdfs, counts, None, is_recut=True)


def _cached_files(
    pdfs: Pdfs, counts: Mapping[str, int], board: Face | None, is_recut: bool
) -> Iterator[tuple[str, bytes]]:
    """Nesting and picturing take seconds, which a change to a card should not cost again."""
    draft, game, documents = pdfs.draft, pdfs.draft.game, pdfs.documents
    faces = [board, *(skin.face for each in documents.skinned for skin in each.skins.values())]
    key = digest(
        (game.name, game.style, game.workshop, draft.options, documents.printing.paper, counts, is_recut),
        [face and face.digest for face in faces],
        [(font.content.digest, font.index) for font in draft.renderer.fonts.own],
    )
    yield from draft.renderer.cache.files(key, lambda: _files(pdfs, counts, board, is_recut))


def _files(pdfs: Pdfs, counts: Mapping[str, int], board: Face | None, is_recut: bool) -> Iterator[tuple[str, bytes]]:
    draft, cutter = pdfs.draft, pdfs.draft.options.cutter
    copies = {model: counts[model.piece.key] for model in pdfs.documents.models if model.piece.key in counts}
    cut_set = CutSet(draft.game, copies, cutter, "recut-" if is_recut else "")
    encode = as_svg if cutter.format == "svg" else as_dxf
    for file in (*cut_set.files, *trial_files(cutter)):
        yield f"cut/{file.name(cutter.format)}", encode(file)
    manual = Manual(draft.game, draft.renderer.fonts, pdfs.documents.printing.paper)
    yield "recut.pdf" if is_recut else "assembly.pdf", pdfs.of(guide_pages(manual, cut_set, cutter, board), "assembly")
    skinned = [each for each in pdfs.documents.skinned if each.model.piece.key in counts]
    if skinned:
        pages = skin_pages(manual, skinned, board, counts)
        yield "recut-skins.pdf" if is_recut else "skins.pdf", pdfs.of(pages, "printed pieces")


def as_svg(file: CutFile) -> bytes:
    """Only what Design Space is reported to read rightly: two plain paths, in a viewBox that is their bounding box."""

    def data(points: Sequence[Point]) -> str:
        return "M " + " L ".join(f"{max(0, x) / POINT:.4f} {max(0, y) / POINT:.4f}" for x, y in points)

    width, height = file.size
    cuts = " ".join(f"{data(ring)} Z" for ring in file.cuts)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width / INCH:.5f}in" height="{height / INCH:.5f}in"'
        f' viewBox="0 0 {width / POINT:.4f} {height / POINT:.4f}">',
        f'<path id="cut" fill="{file.color}" fill-rule="evenodd" stroke="none" d="{cuts}"/>',
    ]
    if file.scores:
        color = next(color for color in _SCORE_COLORS if color != str(file.color))
        lines.append(
            f'<path id="score" fill="none" stroke="{color}" stroke-width="0.5" d="{" ".join(map(data, file.scores))}"/>'
        )
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', *lines, "</svg>\n"]).encode()


def as_dxf(file: CutFile) -> bytes:
    import ezdxf
    from ezdxf.filemanagement import new
    from ezdxf.units import MM

    # Without this every file carries the time and a new id, and the same game would not give the same bytes.
    ezdxf.options.write_fixed_meta_data_for_testing = True  # type: ignore[attr-defined]
    drawing = new("R2000", units=MM)
    for layer, color, paths in (("cut", 1, file.cuts), ("score", 5, file.scores)):
        drawing.layers.add(layer, color=color)
        height = file.size.height
        for path in paths:
            points = [(round(x, 4), round(height - y, 4)) for x, y in path]
            drawing.modelspace().add_lwpolyline(points, close=layer == "cut", dxfattribs={"layer": layer})
    text = io.StringIO()
    drawing.write(text)
    return text.getvalue().encode()
