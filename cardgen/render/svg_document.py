"""SVG text in; a tree out with no namespaces and no CSS, so that every property is a plain attribute."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeAlias

from lxml import etree

from cardgen.diagnostics import Origin, Problem
from cardgen.render.templates import STAMP

Element: TypeAlias = etree._Element

_SVG = "{http://www.w3.org/2000/svg}"
_XLINK = "{http://www.w3.org/1999/xlink}"
_ONLY_FOR_EDITORS = ("metadata", "title", "desc")


def parse_svg(source: bytes, place: Callable[[str, int], Origin | None]) -> Element:
    """`place` gives the origin of a fault from the last stamp before it and its line in `source`."""
    parser = etree.XMLParser(remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        root = etree.fromstring(source.strip(), parser)
    except etree.XMLSyntaxError as error:
        before = b"\n".join(source.strip().split(b"\n")[: error.lineno]).decode(errors="replace")
        stamps = re.findall(rf'{STAMP}="([\d:]+)"', before)
        cause = re.sub(r",? line \d+(, column \d+)?", "", error.msg)
        hint = "close every tag, and write & as &amp; and < as &lt;"
        origin = place(stamps[-1] if stamps else "", error.lineno or 0)
        raise Problem("bad-svg", f"this is not well-formed SVG: {cause}", hint, origin) from error
    sheets = []
    for element in list(root.iter()):
        tag = element.tag.removeprefix(_SVG) if isinstance(element.tag, str) else "{"
        if tag == "style":
            sheets.append(element.text or "")
        if element is not root and (tag.startswith("{") or tag in ("style", *_ONLY_FOR_EDITORS)):
            remove(element)
            continue
        element.tag = tag
        for name in [name for name in element.attrib if str(name).startswith("{")]:
            value = element.attrib.pop(name, "")
            if name == f"{_XLINK}href":
                element.set("href", value)
    if root.tag != "svg":
        raise Problem("bad-svg", "this file has no <svg> element at its top", origin=place(str(root.get(STAMP)), 1))
    etree.cleanup_namespaces(root)
    _inline_styles(root, "\n".join(sheets))
    return root


def remove(element: Element) -> None:
    """Take an element out, but not the text that follows it."""
    parent, previous = element.getparent(), element.getprevious()
    if parent is None:
        return
    if element.tail and previous is not None:
        previous.tail = (previous.tail or "") + element.tail
    elif element.tail:
        parent.text = (parent.text or "") + element.tail
    parent.remove(element)


@lru_cache(maxsize=2048)
def _declarations(css: str) -> tuple[tuple[str, str], ...]:
    import tinycss2

    pairs = []
    for found in tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True):
        if found.type != "declaration":
            raise Problem("bad-svg", f'"{css.strip()[:60]}" is not a style', "write each property as name: value;")
        if re.fullmatch(r"[a-z][a-z-]*", found.lower_name):
            pairs.append((found.lower_name, tinycss2.serialize(found.value).strip()))
    return tuple(pairs)


@lru_cache(maxsize=32)
def _matcher(sheet: str) -> Any:
    import cssselect2
    import tinycss2

    matcher = cssselect2.Matcher()
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "at-rule" and rule.lower_at_keyword == "font-face":
            continue  # Fonts are found by family name, and an unknown one is reported where it is used.
        if rule.type != "qualified-rule":
            raise Problem("svg-unsupported", "a <style> can hold only plain rules, with no @import or @media")
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except cssselect2.SelectorError as error:
            raise Problem("bad-svg", f'"{tinycss2.serialize(rule.prelude).strip()}" is not a CSS selector') from error
        for selector in selectors:
            matcher.add_selector(selector, _declarations(tinycss2.serialize(rule.content)))
    return matcher


def _inline_styles(root: Element, sheet: str) -> None:
    if sheet.strip():
        from cssselect2 import ElementWrapper

        matcher = _matcher(sheet)
        matched = [(w.etree_element, matcher.match(w)) for w in ElementWrapper.from_xml_root(root).iter_subtree()]
        for element, matches in matched:
            for *_, declarations in matches:
                element.attrib.update(declarations)
    for element in root.iter():
        if (style := element.attrib.pop("style", "")) and isinstance(style, str):
            element.attrib.update(_declarations(style))
