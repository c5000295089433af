"""Text that can't lie on top of the artwork, being covered, clipped or painted with a gradient, is drawn into it."""

import itertools
from dataclasses import replace

from lxml import etree

from cardgen.geometry import path_data, transformed
from cardgen.render.plate import Plate
from cardgen.render.svg_text import PlacedText
from cardgen.text.marks import Glyphs, InlinePicture, Mark

_OUTLINE_STYLE = {
    **{"fill-opacity": "1", "stroke-opacity": "1", "fill-rule": "nonzero"},
    **{"stroke-linejoin": "round", "stroke-dasharray": "0"},
}


def _needs_cairo(text: PlacedText) -> bool:
    inks = (ink for mark in text.marks for ink in (getattr(mark, "fill", None), getattr(mark, "stroke", None)))
    return not text.lifted.scope.is_plain or any(isinstance(ink, str) for ink in inks)


def may_need_baking(texts: list[PlacedText], plate: Plate) -> bool:
    return any(text.lifted.shapes_before < plate.flattener.shapes or _needs_cairo(text) for text in texts)


def bake(texts: list[PlacedText], plate: Plate) -> set[PlacedText]:
    """Changes the plate, and returns the texts that are now part of it."""
    baked = [text for text in texts if _needs_cairo(text)]
    for text in baked:
        _draw_into(plate, text)
    on_top = {text.lifted.number: text for text in texts if text not in baked}
    if any(text.lifted.shapes_before < plate.flattener.shapes for text in on_top.values()):
        from cardgen.render.raster import covered_texts

        inks = {number: text.ink for number, text in on_top.items()}
        for number in sorted(covered_texts(plate.artwork(with_placeholders=True), inks)):
            _draw_into(plate, on_top[number])
            baked.append(on_top[number])
    return set(baked)


def unseen(marks: tuple[Mark, ...]) -> tuple[Mark, ...]:
    """What stays on top of baked text, so that it can still be searched."""
    return tuple(replace(mark, fill=None) for mark in marks if isinstance(mark, Glyphs))


def _paint_of(mark: Mark) -> tuple[str, ...]:
    if isinstance(mark, InlinePicture):
        return ()
    if isinstance(mark, Glyphs):
        return str(mark.fill or "none"), "none", "0"
    return str(mark.fill or "none"), str(mark.stroke or "none"), f"{mark.stroke_width * mark.matrix.magnification:.5g}"


def _draw_into(plate: Plate, text: PlacedText) -> None:
    group = text.lifted.placeholder
    for paint, marks in itertools.groupby(text.marks, _paint_of):
        data = ""
        for mark in marks:
            if isinstance(mark, InlinePicture):
                attributes = {name: str(value) for name, value in mark.rect._asdict().items()}
                attributes.update(href=str(mark.icon.file), fill=str(mark.icon.color))
                plate.flattener.visit(etree.SubElement(group, "image", attributes), text.lifted.scope)
            else:
                data += path_data(
                    mark.outline() if isinstance(mark, Glyphs) else transformed(mark.outline, mark.matrix)
                )
        if data:
            attributes = dict(zip(("fill", "stroke", "stroke-width"), paint, strict=True))
            etree.SubElement(group, "path", attributes | _OUTLINE_STYLE, d=data)
