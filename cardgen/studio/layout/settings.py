"""Each thing that the editor's panel can set on an object: how it is read from the file, and how it is written."""

import base64
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote

from cardgen.base.diagnostics import Problem
from cardgen.base.units import POINT
from cardgen.game.values import as_number
from cardgen.load.edits.splices import refusal
from cardgen.load.templates.conditions import read_condition
from cardgen.load.templates.labels import LABEL, ObjectLabel, read_label
from cardgen.load.templates.tags import Tag
from cardgen.render.svg import values
from cardgen.studio.layout import paints
from cardgen.studio.layout.canvas import SHAPES, Canvas
from cardgen.studio.layout.drawing import TEXTS, lineage, number, within
from cardgen.studio.layout.placing import CORNERS
from cardgen.studio.layout.words import words_of, write_words
from cardgen.text.fonts import DEFAULT_FAMILY

LOCK = "sodipodi:insensitive"
_SAMPLE = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="3">'
    '<path d="M0 0h4v3H0z" fill="#c9ced6"/><path d="m0 3 1.5-1.5 1 1 .5-.5 1 1z" fill="#8d96a5"/></svg>'
)
SAMPLE_PICTURE = f"data:image/svg+xml;base64,{base64.b64encode(_SAMPLE.encode()).decode()}"
"""What Inkscape shows in place of a picture that comes from the card."""
_FITS = {"fill": "xMidYMid slice", "whole": "xMidYMid meet", "stretch": "none"}
_USUAL_FONT_SIZE = 16


class ObjectSetting(NamedTuple):
    applies: Callable[[Canvas, Tag], object]
    read: Callable[[Canvas, Tag], str]
    write: Callable[[Canvas, Tag, str], None]


def _any(_canvas: Canvas, _tag: Tag) -> bool:
    return True


def _one_of(*names: str) -> Callable[[Canvas, Tag], bool]:
    return lambda _, tag: tag.name in names


_is_text = _one_of(*TEXTS)
_is_painted = _one_of(*SHAPES, *TEXTS, "image")


def _has_a_frame(canvas: Canvas, tag: Tag) -> object:
    return canvas.arranges(tag) or (tag.name in TEXTS and (canvas.frame_of(tag) or canvas.is_arranged(tag)))


def _amount(typed: str, least: float = 0, most: float = 2000) -> float:
    amount = as_number(typed.replace(",", ".").strip() or "0")
    if amount is None or not least <= amount <= most:
        raise refusal(f'"{typed}" is not a number from {least:g} to {most:g}')
    return amount


def _restyle(canvas: Canvas, tag: Tag, name: str, value: str) -> None:
    canvas.restyle(tag, name, value)
    _clear_from_lines(canvas, tag, name)


def _clear_from_lines(canvas: Canvas, tag: Tag, name: str) -> None:
    """Inkscape repeats a text's style on each of its lines, which would hide the new one."""
    for part in within(tag) if tag.name in TEXTS else ():
        if part is not tag and part.name != "rect":
            canvas.restyle(part, name, "")


def _choice(
    name: str, applies: Callable[[Canvas, Tag], object], *choices: str, is_inherited: bool = True
) -> ObjectSetting:
    """The first is what it is with nothing said."""

    def read(canvas: Canvas, tag: Tag) -> str:
        return (canvas.style if is_inherited else canvas.own_style)(tag, name) or choices[0]

    def write(canvas: Canvas, tag: Tag, value: str) -> None:
        if value not in choices:
            raise refusal(f'"{value}" is not a choice for {name}')
        _restyle(canvas, tag, name, value)

    return ObjectSetting(applies, read, write)


def _length(name: str, applies: Callable[[Canvas, Tag], object], usual: str = "0") -> ObjectSetting:
    """In millimetres."""

    def read(canvas: Canvas, tag: Tag) -> str:
        typed = canvas.style(tag, name).replace("normal", "") or usual
        with suppress(Problem):
            return number(values.length(typed, em=_font_size(canvas, tag)) * canvas.scale(tag), 2)
        return ""

    def write(canvas: Canvas, tag: Tag, value: str) -> None:
        unit = "px" if name == "letter-spacing" else ""
        _restyle(canvas, tag, name, number(_amount(value, -5 if unit else 0) / canvas.scale(tag)) + unit)

    return ObjectSetting(applies, read, write)


def _rename(canvas: Canvas, tag: Tag, name: str) -> None:
    label = ObjectLabel(name.strip(), canvas.label(tag).instructions)
    if read_label(str(label)) != label:
        raise refusal(f'"{name}" would be taken for an instruction', "leave out the colon")
    canvas.set(tag, LABEL, str(label))


def _write_condition(canvas: Canvas, tag: Tag, condition: str) -> None:
    if condition:
        read_condition(condition)
    canvas.instruct(tag, "if", condition)


def _read_opacity(canvas: Canvas, tag: Tag) -> str:
    with suppress(Problem):
        return str(round(100 * values.fraction(canvas.own_style(tag, "opacity") or "1")))
    return ""


def _write_opacity(canvas: Canvas, tag: Tag, percent: str) -> None:
    opacity = _amount(percent, 0, 100) / 100
    canvas.restyle(tag, "opacity", number(opacity) if opacity < 1 else "")


def _checked_color(value: str) -> str:
    if paints.as_color(value) == paints.OTHER:
        raise refusal(f'"{value}" is not a colour')
    return value


def _part_of_fill(part: str) -> ObjectSetting:
    def write(canvas: Canvas, tag: Tag, value: str) -> None:
        if part == "way" and value not in ("", "down", "across", "diagonal", "round"):
            raise refusal(f'"{value}" is not a way for a gradient to run')
        fill = paints.fill_of(canvas, tag)._replace(**{part: value if part == "way" else _checked_color(value)})
        _clear_from_lines(canvas, tag, "fill")
        paints.write_fill(canvas, tag, fill)

    return ObjectSetting(_is_painted, lambda canvas, tag: getattr(paints.fill_of(canvas, tag), part), write)


def _write_stroke(canvas: Canvas, tag: Tag, color: str) -> None:
    _restyle(canvas, tag, "stroke", _checked_color(color))
    if color != "none" and not canvas.style(tag, "stroke-width"):
        canvas.restyle(tag, "stroke-width", number(0.4 / canvas.scale(tag)))
    if color != "none" and tag.name not in SHAPES:
        # Behind letters and icons, so that it doesn't eat into them.
        canvas.restyle(tag, "paint-order", "stroke")
        canvas.restyle(tag, "stroke-linejoin", "round")


def _write_shadow(canvas: Canvas, tag: Tag, name: str) -> None:
    if name and name not in paints.SHADOWS:
        raise refusal(f'"{name}" is not a kind of shadow')
    paints.write_shadow(canvas, tag, name)


def _font_size(canvas: Canvas, tag: Tag) -> float:
    """In its own units."""
    size: float = _USUAL_FONT_SIZE
    for holder in reversed(list(lineage(tag))):
        with suppress(Problem):
            typed = canvas.own_style(holder, "font-size")
            size = values.length(typed, size, size) if typed else size
    return size


def _write_font_size(canvas: Canvas, tag: Tag, points: str) -> None:
    _restyle(canvas, tag, "font-size", f"{number(_amount(points, 2, 999) * POINT / canvas.scale(tag))}px")


def _read_font(canvas: Canvas, tag: Tag) -> str:
    return canvas.style(tag, "font-family").partition(",")[0].strip("\"' ") or DEFAULT_FAMILY


def _write_font(canvas: Canvas, tag: Tag, family: str) -> None:
    is_plain = re.fullmatch(r"[A-Za-z][A-Za-z ]*|\{\{.*\}\}", family)
    harmless = re.sub("[;'{}]", "", family)
    _restyle(canvas, tag, "font-family", family if is_plain else f"'{harmless}'")
    _restyle(canvas, tag, "-inkscape-font-specification", "")


def _read_weight(canvas: Canvas, tag: Tag) -> str:
    weight = canvas.style(tag, "font-weight")
    return "bold" if weight in ("bold", "bolder") or (weight.isdecimal() and int(weight) >= 600) else "normal"


def _read_align(canvas: Canvas, tag: Tag) -> str:
    anchored = {"middle": "center"}.get(canvas.style(tag, "text-anchor"), canvas.style(tag, "text-anchor"))
    align = (canvas.style(tag, "text-align") if _has_a_frame(canvas, tag) else "") or anchored or "start"
    return {"left": "start", "right": "end"}.get(align, align)


def _write_align(canvas: Canvas, tag: Tag, align: str) -> None:
    _choice("text-align", _any, "start", "center", "end", "justify").write(canvas, tag, align)
    if tag.name in TEXTS and (canvas.style(tag, "text-anchor") or not _has_a_frame(canvas, tag)):
        _restyle(canvas, tag, "text-anchor", {"center": "middle", "end": "end"}.get(align, "start"))


def _read_leading(canvas: Canvas, tag: Tag) -> str:
    """As a multiple of the font's size. Blank if it is the font's own, or a length."""
    typed = canvas.style(tag, "line-height")
    leading = as_number(typed.removesuffix("%"))
    if leading is None:
        return ""
    return number(leading / 100 if typed.endswith("%") else leading, 2)


def _write_number(name: str, least: float, most: float) -> Callable[[Canvas, Tag, str], None]:
    return lambda canvas, tag, typed: _restyle(canvas, tag, name, typed and number(_amount(typed, least, most)))


def _link_name(tag: Tag) -> str:
    return "xlink:href" if "xlink:href" in tag.attributes else "href"


def _read_picture(canvas: Canvas, tag: Tag) -> str:
    link = canvas.instruction(tag, "href") or unquote(tag.get(_link_name(tag)))
    return paints.OTHER if link.startswith("data:") else link


def _write_picture(canvas: Canvas, tag: Tag, link: str) -> None:
    """Inkscape can show only a file, so anything else goes in the label."""
    if not link.strip():
        raise refusal("a picture needs a column, an icon or a file")
    canvas.instruct(tag, "href", link)
    old = tag.get(_link_name(tag))
    if "{{" in unquote(old) or old.startswith("data:"):
        canvas.set(tag, _link_name(tag), SAMPLE_PICTURE)


def _read_fit(_canvas: Canvas, tag: Tag) -> str:
    typed = tag.get("preserveAspectRatio")
    return "fill" if "slice" in typed else {"none": "stretch"}.get(typed, "whole")


def _write_fit(canvas: Canvas, tag: Tag, fit: str) -> None:
    canvas.set(tag, "preserveAspectRatio", _FITS.get(fit))
    canvas.restyle(tag, "data-crop", "")


def _shows_a_component(canvas: Canvas, tag: Tag) -> bool:
    return tag.name == "image" and _read_picture(canvas, tag).startswith(("face:", "back:"))


def _write_pile(canvas: Canvas, tag: Tag, typed: str) -> None:
    count = round(_amount(typed or "1", 1, 999))
    canvas.restyle(tag, "data-pile", str(count) if count > 1 else "")


def _write_repeat(canvas: Canvas, tag: Tag, typed: str) -> None:
    canvas.restyle(tag, "data-repeat", typed if "{{" in typed or not typed else number(_amount(typed, 0, 100)))


def _in_a_stack(canvas: Canvas, tag: Tag) -> bool:
    return canvas.is_arranged(tag)


def _can_be_rounded(canvas: Canvas, tag: Tag) -> bool:
    clip = canvas.own_style(tag, "clip-path")
    is_free = not canvas.is_arranged(tag) and (not clip or f"#{CORNERS}" in clip)
    return tag.name == "rect" or (tag.name == "image" and is_free)


SETTINGS: Mapping[str, ObjectSetting] = {
    "name": ObjectSetting(_any, lambda canvas, tag: canvas.label(tag).name, _rename),
    "locked": ObjectSetting(
        _any, lambda _, tag: tag.get(LOCK), lambda canvas, tag, on: canvas.set(tag, LOCK, on and "true")
    ),
    "display": _choice("display", _any, "inline", "none", is_inherited=False),
    "if": ObjectSetting(_any, lambda canvas, tag: canvas.instruction(tag, "if"), _write_condition),
    "opacity": ObjectSetting(_any, _read_opacity, _write_opacity),
    "shadow": ObjectSetting(_any, paints.shadow_of, _write_shadow),
    "fill": _part_of_fill("first"),
    "fill_to": _part_of_fill("second"),
    "fill_way": _part_of_fill("way"),
    "stroke": ObjectSetting(
        _is_painted, lambda canvas, tag: paints.as_color(canvas.style(tag, "stroke") or "none"), _write_stroke
    ),
    "stroke_width": _length("stroke-width", _is_painted, "1"),
    "corner": ObjectSetting(
        _can_be_rounded, paints.corner_of, lambda canvas, tag, mm: paints.write_corner(canvas, tag, _amount(mm))
    ),
    "words": ObjectSetting(_is_text, words_of, write_words),
    "font": ObjectSetting(_is_text, _read_font, _write_font),
    "size": ObjectSetting(
        _is_text, lambda canvas, tag: number(_font_size(canvas, tag) * canvas.scale(tag) / POINT, 1), _write_font_size
    ),
    "least_size": ObjectSetting(
        _has_a_frame,
        lambda canvas, tag: canvas.style(tag, "data-min-size") or "6",
        _write_number("data-min-size", 2, 999),
    ),
    "weight": _choice("font-weight", _is_text, "normal", "bold")._replace(read=_read_weight),
    "slope": _choice("font-style", _is_text, "normal", "italic"),
    "case": _choice("text-transform", _is_text, "none", "uppercase"),
    "wrap": _choice(
        "white-space", lambda canvas, tag: _is_text(canvas, tag) and _has_a_frame(canvas, tag), "normal", "nowrap"
    ),
    "align": ObjectSetting(
        lambda canvas, tag: _is_text(canvas, tag) or canvas.arranges(tag) == "row", _read_align, _write_align
    ),
    "valign": _choice(
        "data-valign",
        lambda canvas, tag: _has_a_frame(canvas, tag) and canvas.arranges(tag) != "row",
        "top",
        "middle",
        "bottom",
    ),
    "leading": ObjectSetting(_is_text, _read_leading, _write_number("line-height", 0.5, 5)),
    "spacing": _length("letter-spacing", _is_text),
    "picture": ObjectSetting(_one_of("image"), _read_picture, _write_picture),
    "fit": ObjectSetting(
        lambda canvas, tag: tag.name == "image" and not _shows_a_component(canvas, tag), _read_fit, _write_fit
    ),
    "pile": ObjectSetting(
        _shows_a_component, lambda canvas, tag: canvas.own_style(tag, "data-pile") or "1", _write_pile
    ),
    "gap": _length("data-gap", Canvas.arranges),
    "role": _choice("data-role", _in_a_stack, "", "rest", "divider", "panel", is_inherited=False),
    "repeat": ObjectSetting(_in_a_stack, lambda canvas, tag: canvas.own_style(tag, "data-repeat"), _write_repeat),
}
WITH_COLUMNS = ("words", "picture", "repeat")
"""Those that the page shows with columns in brackets."""


def settings_of(canvas: Canvas, tag: Tag) -> dict[str, str]:
    return {name: setting.read(canvas, tag) for name, setting in SETTINGS.items() if setting.applies(canvas, tag)}
