"""Style sheets and `style` attributes in; plain attributes out."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from lxml import etree

from cardgen.base.diagnostics import Problem
from cardgen.load.templates.source import LIVE_STYLE

# https://www.w3.org/TR/css-fonts-4/#font-prop
_FONT = re.compile(
    r"(?P<words>(?:(?:[a-z-]+|[1-9]00)\s+)*?)"
    r"(?P<size>[\d.]+[a-z%]+|(?:x+-)?(?:small|large)r?|medium)\s*"
    r"(?:/\s*(?P<leading>\S+)\s+)?\s*"
    r"(?P<family>\S.*)"
)
_FONT_WORDS = {"style": "italic|oblique", "variant": "small-caps", "stretch": ".*ed", "weight": "(?!normal).*"}
_VARIABLE = re.compile(r"var\(\s*--(?P<name>[\w-]+)\s*(?:,(?P<fallback>(?:[^()]|\([^()]*\))*))?\)")
_IGNORED_RULES = ("charset", "namespace", "keyframes", "-webkit-keyframes")


class Declaration(NamedTuple):
    is_important: bool
    name: str
    value: str


class FontFace(NamedTuple):
    family: str
    sources: tuple[str, ...]


def _longhands(name: str, value: str) -> Iterator[tuple[str, str]]:
    if name == "marker":
        yield from ((f"marker-{place}", value) for place in ("start", "mid", "end"))
    elif name == "font" and value != "inherit":
        yield from _font_longhands(value)
    else:
        yield name, value


def _font_longhands(value: str) -> Iterator[tuple[str, str]]:
    font = _FONT.fullmatch(value)
    if not font:
        raise Problem("bad-svg", f'"{value}" is not a font', "write it like bold 12px Alegreya", typed=value)
    parts = dict.fromkeys(("style", "variant", "weight", "stretch", "kerning"), "normal")
    for word in font["words"].split():
        if kind := next((kind for kind, pattern in _FONT_WORDS.items() if re.fullmatch(pattern, word)), None):
            parts[kind] = word
    parts.update(size=font["size"], family=font["family"])
    yield from ((f"font-{kind}", word) for kind, word in parts.items())
    yield "line-height", font["leading"] or "normal"


@lru_cache(maxsize=4096)
def _declarations(css: str) -> tuple[Declaration, ...]:
    if re.fullmatch(r"[a-z-]+:[\w#().-]+", css) and not css.startswith(("font:", "marker:", "-")):
        return (Declaration(False, *css.split(":")),)
    import tinycss2

    found: list[Declaration] = []
    for each in tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True):
        if each.type != "declaration":
            raise Problem("bad-svg", f'"{css.strip()[:60]}" is not a style', "write each property as name: value;")
        name, value = each.lower_name, tinycss2.serialize(each.value).replace("/**/", "").strip()
        # Figma follows each colour with the same one for wide-gamut screens.
        is_for_screens = value.startswith("color(") and any(name == earlier.name for earlier in found)
        if re.fullmatch(r"(--)?[a-z][a-z0-9_-]*", name) and not is_for_screens:
            name = re.sub("^--", "var-", name)  # An attribute's name can't start with a dash.
            found += (Declaration(each.important, *pair) for pair in _longhands(name, value))
    return tuple(found)


@lru_cache(maxsize=32)
def _rules(sheet: str) -> tuple[Any, tuple[FontFace, ...]]:
    import cssselect2
    import tinycss2

    matcher, faces = cssselect2.Matcher(), []
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError as error:
                typed = tinycss2.serialize(rule.prelude).strip()
                raise Problem("bad-svg", f'"{typed}" is not a CSS selector') from error
            for selector in selectors:
                if not selector.pseudo_element:
                    matcher.add_selector(selector, _declarations(tinycss2.serialize(rule.content)))
        elif (keyword := getattr(rule, "lower_at_keyword", "")) == "font-face":
            face = {each.name: each.value for each in _declarations(tinycss2.serialize(rule.content or ()))}
            sources = re.findall(r"""url\(\s*["']?(.*?)["']?\s*\)""", face.get("src", ""))
            faces.append(FontFace(face.get("font-family", "").strip("\"'"), tuple(sources)))
        elif keyword not in _IGNORED_RULES:
            hint = "keep to plain rules and @font-face"
            raise Problem("svg-unsupported", f"a <style> can't hold {'@' + keyword if keyword else 'this'}", hint)
    return matcher, tuple(faces)


def match_sheet(root: etree._Element, sheet: str) -> tuple[dict[Any, list[Declaration]], tuple[FontFace, ...]]:
    """For each element, what the sheet says of it, weakest first."""
    from cssselect2 import ElementWrapper

    matcher, faces = _rules(sheet)
    matches = {}
    for wrapper in ElementWrapper.from_xml_root(root).iter_subtree():
        rules = [rule for *_, rule in matcher.match(wrapper)]
        matches[wrapper.etree_element] = [declaration for rule in rules for declaration in rule]
    return matches, faces


def inline(element: etree._Element, from_sheet: list[Declaration]) -> None:
    """https://www.w3.org/TR/css-cascade-4/#cascade-sort, with the styles from card data on top of all."""
    own, live = (_declarations(str(element.attrib.pop(name, ""))) for name in ("style", LIVE_STYLE))
    weakest_first = sorted([*from_sheet, *own], key=lambda declaration: declaration.is_important)
    for declaration in (*weakest_first, *live):
        element.set(declaration.name, declaration.value)


def fill_in_variables(root: etree._Element) -> None:
    """https://www.w3.org/TR/css-variables-1/#using-variables"""

    def meaning(use: re.Match[str]) -> str:
        values = (holder.get(f"var-{use['name'].lower()}") for holder in (element, *element.iterancestors()))
        return next(filter(None, values), (use["fallback"] or use[0]).strip())

    for element in root.iter():
        for name, value in element.items():
            if "var(" in str(value):
                element.set(name, _VARIABLE.sub(meaning, str(value)))
