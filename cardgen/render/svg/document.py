"""SVG text in; a tree out with no namespaces and no CSS, so that every property is a plain attribute."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from lxml import etree

from cardgen.base.diagnostics import Origin, Problem, did_you_mean
from cardgen.load.templates.source import IS_SHOWN, LIVE_STYLE, STAMP
from cardgen.render.svg import css

Element: TypeAlias = etree._Element

IGNORED = "data-ignored"
"""On an element that has a property as an attribute, which SVG reads only from a style."""

_SVG = "{http://www.w3.org/2000/svg}"
_KEPT = {"{http://www.w3.org/1999/xlink}href": "href", "{http://www.w3.org/XML/1998/namespace}space": "xml-space"}
_ONLY_FOR_EDITORS = ("metadata", "title", "desc")
_ONLY_IN_CSS = ("mix-blend-mode", "isolation", "marker", "font")
_TO_SIMPLIFY = frozenset({"style", LIVE_STYLE, *_ONLY_IN_CSS})


@dataclass(frozen=True, eq=False)
class SvgDocument:
    root: Element
    font_faces: tuple[css.FontFace, ...]
    place: Callable[[Element], Origin | None]
    uses_context: bool
    """Whether anything is painted with `context-fill` or `context-stroke`."""
    has_blends: bool

    @cached_property
    def ids(self) -> dict[str, Element]:
        """Where two elements have one id, it names the first."""
        return {str(element.get("id")): element for element in reversed(self.root.findall(".//*[@id]"))}

    @cached_property
    def numbers(self) -> dict[Element, int]:
        return {element: number for number, element in enumerate(self.root.iter())}

    def has(self, name: str) -> bool:
        return name in self.ids

    def find(self, name: str, *tags: str) -> Element:
        if name not in self.ids:
            raise Problem("bad-svg", f'nothing has the id "{name}"', did_you_mean(name, self.ids), typed=name)
        found = self.ids[name]
        if tags and found.tag not in tags:
            raise Problem("bad-svg", f'"{name}" is a <{found.tag!s}>, and a <{tags[0]}> is needed', typed=name)
        return found

    def lineage(self, element: Element, *tags: str) -> list[Element]:
        """A gradient, pattern or filter, and those that it takes the rest of itself from."""
        chain = [element]
        while link := chain[-1].get("href"):
            other = self.find(link.strip().removeprefix("#"))
            if other.tag not in tags:
                break
            if other in chain:
                raise Problem("bad-svg", f'"{link}" refers to itself')
            chain.append(other)
        return chain


def parse_svg(source: bytes, place: Callable[[str, int], Origin | None]) -> SvgDocument:
    """`place` gives the origin of an element from its stamp and its line in `source`."""

    def origin_of(element: Element) -> Origin | None:
        return place(element.get(STAMP) or "", element.sourceline or 0)  # type: ignore[arg-type]

    root = _tree_of(source, place)
    sheets, styled = _simplify(root)
    if root.tag != "svg":
        raise Problem("bad-svg", "this file has no <svg> element at its top", origin=origin_of(root))
    font_faces = _inline_styles(root, sheets, styled, origin_of)
    if b"var(" in source:
        css.fill_in_variables(root)
    if IS_SHOWN.encode() in source:
        # A condition also shows a layer that was hidden to see the one under it.
        for element in root.iterfind(f".//*[@{IS_SHOWN}]"):
            element.set("display", "inline" if element.get(IS_SHOWN) == "yes" else "none")
    has_blends = bool(re.search(rb"mix-blend-mode\s*:\s*(?!normal)\w", source))
    if has_blends:
        root.set("isolation", "isolate")
    for flow in list(root.iter("flowRoot")):
        _modernise(flow)
    return SvgDocument(root, font_faces, origin_of, b"context-" in source, has_blends)


def _tree_of(source: bytes, place: Callable[[str, int], Origin | None]) -> Element:
    parser = etree.XMLParser(remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        return etree.fromstring(source.strip(), parser)
    except etree.XMLSyntaxError as error:
        before = b"\n".join(source.strip().split(b"\n")[: error.lineno]).decode(errors="replace")
        stamps = re.findall(rf'{STAMP}="([\d:]+)"', before)
        cause = re.sub(r",? line \d+(, column \d+)?", "", error.msg)
        hint = "close every tag, and write & as &amp; and < as &lt;"
        origin = place(stamps[-1] if stamps else "", error.lineno or 0)
        raise Problem("bad-svg", f"this is not well-formed SVG: {cause}", hint, origin) from error


def _inline_styles(
    root: Element, sheets: list[Element], styled: list[Element], origin_of: Callable[[Element], Origin | None]
) -> tuple[css.FontFace, ...]:
    """Returns the fonts that the sheets declare."""
    at_fault = sheets[0] if sheets else root
    try:
        sheet = "\n".join(each.text or "" for each in sheets)
        matches, font_faces = css.match_sheet(root, sheet) if sheet.strip() else ({}, ())
        for element in matches or styled:
            at_fault = element
            css.inline(element, matches.get(element, []))
    except Problem as problem:
        problem.origin = origin_of(at_fault)
        raise
    return font_faces


def _simplify(root: Element) -> tuple[list[Element], list[Element]]:
    """Take out what is not SVG. Returns the style sheets, and the elements with styles of their own."""
    sheets, styled = [], []
    for element in list(root.iter()):
        tag = element.tag.removeprefix(_SVG) if isinstance(element.tag, str) else "{"
        if tag == "style" and element.get("type", "text/css") in ("", "text/css"):
            sheets.append(element)
        is_foreign = tag.startswith("{")
        if element is not root and (is_foreign or tag == "style" or tag in _ONLY_FOR_EDITORS):
            _remove(element)
            continue
        element.tag = tag
        names: Any = element.keys()
        if _TO_SIMPLIFY.isdisjoint(names) and "{" not in "".join(names):
            continue
        for name in names:
            if name.startswith("{"):
                value = element.attrib.pop(name, "")
                if name in _KEPT and _KEPT[name] not in element.attrib:
                    element.set(_KEPT[name], value)
            elif name in ("style", LIVE_STYLE):
                styled.append(element)
            elif name in _ONLY_IN_CSS and element.attrib.pop(name, "") not in ("normal", "auto", "none"):
                element.set(IGNORED, name)
    return sheets, styled


def _remove(element: Element) -> None:
    """Take an element out, but not the text that follows it."""
    parent, previous = element.getparent(), element.getprevious()
    if parent is None:
        return
    if element.tail and previous is not None:
        previous.tail = (previous.tail or "") + element.tail
    elif element.tail:
        parent.text = (parent.text or "") + element.tail
    parent.remove(element)


def _modernise(flow: Element) -> None:
    """Inkscape before 1.0 saved wrapped text as a <flowRoot>. Make it a <text> that holds its own shapes."""
    flow.tag, flow.text = "text", None
    for part in flow.iter("flowRegion", "flowRegionExclude", "flowDiv", "flowPara"):
        part.tail = None
    for paragraph in flow.iter("flowPara", "flowDiv"):
        paragraph.append(paragraph.makeelement("br"))
        # A paragraph has its own spacing, and a frame has only one.
        if (spacing := paragraph.get("line-height")) and paragraph is flow.find(paragraph.tag):
            flow.set("line-height", spacing)
    for part in list(flow.iter("flowPara", "flowDiv", "flowSpan", "flowLine")):
        part.tag = "tspan" if part.tag != "flowLine" else "br"


def own(element: Element, name: str, default: str = "") -> str:
    """A property that is not inherited, unless it says so."""
    value = element.get(name)
    if value == "inherit":
        parent = element.getparent()
        if parent is None:
            return default
        return own(parent, name, "visible" if name == "overflow" else default)
    return default if value is None else value.strip()
