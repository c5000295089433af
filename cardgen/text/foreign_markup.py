"""Knows the markup of web pages and of other card tools, which must not print as if it were words."""

import re

from cardgen.base.diagnostics import Problem

_HTML_NAMES = "p|div|span|font|img|center|big|code|kbd|tt|ul|ol|li|hr|h[1-6]|table|tr|td|th|blockquote|pre|mark|nobr"
# Alone in brackets these may be a game's own words, so only a closing tag or an attribute gives them away.
_OTHER_NAMES = "a|b|i|u|s|br|strong|em|small|sup|sub|size|align|sprite|sym|icon|link|indent|fs|fc"
_NAME = f"(?i:{_HTML_NAMES}|{_OTHER_NAMES})"
ATTRIBUTES = r"""(?:\s+[\w:-]+(?:\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+))?)*\s*/?"""
_TAG = (
    rf"<(?:{_HTML_NAMES})\s*/?>|</{_NAME}\s*>|<{_NAME}(?=\s+[\w:-]+\s*=){ATTRIBUTES}>"
    r"|<(?i:[a-z]{2,})=[^<>\n]+>"
)
_BBCODE = r"\[(?i:/(?:b|i|u|s|colou?r|size|img|url|center)|(?:colou?r|size|url)=[^\[\]\n]+)\]"
FOREIGN = rf"{_TAG}|{_BBCODE}|@\[[\w ]+\]|\\\d{{1,3}}\\|\\q(?=[^\n]*\\q)"
r"""HTML, Unity's rich text, BBCode, nanDECK's \13\, and CardMaker's @[Name] and \q."""

_INSTEAD = {
    "b|strong": "for bold, write **words**",
    "i|em": "for italics, write *words*",
    "u": "to underline, write <u>words</u>",
    "s": "to strike out, write <s>words</s>",
    "img|sprite|sym|icon|@": "for a picture among words, name it under `icons:` and write {its-name}",
    "font|span|fc|colou?r|mark": "for a colour, write <color red>words</color>; fonts and sizes are the template's",
    "size|fs|big": "for smaller words, write <small>words</small>; other sizes are the template's",
    "p|div|br|13|10": "for a new line, write <br>",
    "ul|ol|li": 'for a list, start each line with "- " or "1. "',
    "h[1-6]": 'for a heading, start its line with "# "',
    "hr": "for a divider, put --- on a line by itself",
    "table|tr|td|th": "for a table, write each row as | one | two |",
    "q": 'write the quote mark " itself',
    r"\d+": "write the character itself",
}


def foreign_markup(typed: str) -> Problem:
    name = re.findall(r"@|\w+", typed)[0].casefold()
    instead = next((advice for names, advice in _INSTEAD.items() if re.fullmatch(names, name)), "remove it")
    message = f"{typed} is another program's markup, and would be printed"
    return Problem("foreign-markup", message, f"{instead}. {_to_print(typed)}", typed=typed)


def unpaired_tag(typed: str) -> Problem:
    name = re.findall(r"\w+", typed)[0]
    if typed.startswith("</"):
        message, advice = f"{typed} closes nothing", f"write <{name}> where the style starts"
    else:
        message, advice = f"{typed} is never closed", f"write </{name}> where the style ends"
    return Problem("unclosed-tag", message, f"{advice}. {_to_print(typed)}", typed=typed)


def _to_print(typed: str) -> str:
    return f"To print it as it is, write \\{typed}"
