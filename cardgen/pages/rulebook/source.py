"""Markdown as people type it, and as web tools write it, in; plain CommonMark out, with only what is to be seen."""

import html
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardgen.base.diagnostics import Problem
from cardgen.text.foreign_markup import ATTRIBUTES

NEW_PAGE, NEW_COLUMN = "\U000f000a", "\U000f000b"
"""Each comes out as a paragraph by itself."""
SMALL = "small"
"""The title of a picture that belongs in its line, whatever its size."""
WIDE = "wide"
"""The title of one that goes across the page."""
# Lines are counted by the line ends that were typed, so those that are taken out or put in have signs of their own.
_LINE_GONE, _LINE_ADDED = "\U000f000c", "\U000f000d"
_GAP = _LINE_ADDED * 2
_HIDE, _SHOW = "\U000f000e", "\U000f000f"

# Only lines that are settings, since a rulebook may well start with a divider.
_YAML = r"---[ \t]*\n(?:#.*\n)*(?:[\w\"'-]+ *:.*\n(?:(?:[\w\"'-]+ *:.*|[ \t#].*|- .*|)\n)*?)?(?:---|\.\.\.)"
_TOML = r"\+\+\+[ \t]*\n(?:.*\n)*?\+\+\+"
_FRONT_MATTER = re.compile(rf"\A\s*(?:{_YAML}|{_TOML})[ \t]*(?=\n|\Z)")
_COMMENT = re.compile(r"(?s)(?<!\\)<!--.*?(?:-->|(?P<unclosed>\Z))")
# The empty line that it would leave would end its table.
_COMMENTED_ROW = re.compile(r"(?m)(?P<above>^ *\|.*\| *)(?P<comments>(?:\n *<!--(?:(?!-->)[\s\S])*--> *$)+)")
# Obsidian's, and the link to nowhere that serves as one on GitHub.
_OTHER_COMMENT = r"(?<![\w%])%%(?s:.+?)%%|^ *\[[^\]\n]*\]: *(?:#|<>)(?: .*)?$"
_CODE = (
    r"^[ >]*(?:[-*+] +|\d+\. +)?(?P<fence>```+(?!.*`)|~~~+).*(?s:.*?)(?:^[ >]*(?P=fence)|\Z)"
    r"|(?<![`\\])(?P<ticks>`+)[^`\n]+(?P=ticks)"
)
_TAG = rf"(?<![\\])(?<!\]\()<(?P<closes>/?)(?P<name>[A-Za-z]\w*)(?P<attributes>{ATTRIBUTES})>"
_ATTRIBUTE = re.compile(r"""([\w:-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+)))?""")
_WRAPPERS = ("div", "p", "center", "section", "article", "main", "figure", "details", "summary", "html", "body")
_NEVER_SEEN = ("style", "script", "template", "head")
# One # may be the sign for "number", or start a colour.
_UNSPACED_HEADING = r"#{2,6}(?=[^#\s])|#(?![\da-fA-F]{3,8}\b)(?=[^\W\d_])|#{1,6}(?=[\u00a0\u3000])"
_SMALL_PIXELS = 48
_SIGNED_LINE = r"[+-] +[$€£]?\d.*"


class Source(NamedTuple):
    lines: list[str]
    numbers: list[int]
    """For each, the line that it was typed on, from 0."""
    problems: list[tuple[Problem, int]]


def without_front_matter(text: str) -> str:
    """The settings at the top of a web page's file. Their lines stay, empty."""
    return _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)


def tidied(text: str) -> Source:
    problems = []
    for comment in _COMMENT.finditer(text):
        if comment["unclosed"] is not None:
            problem = Problem("unclosed-tag", "this comment is never closed", "write --> where it ends")
            problems.append((problem, _line_at(comment)))
    text = _COMMENTED_ROW.sub(lambda rows: rows["above"] + _gone(rows["comments"]), text)
    text = _COMMENT.sub(lambda comment: _gone(comment[0]), text)
    text = _outside_code(_OTHER_COMMENT, lambda comment: _gone(comment[0]), text)

    tags = _Tags()
    text = _outside_code(_TAG, tags.as_markdown, text)
    problems += tags.never_shown_again()
    text = re.sub(f"(?s){_HIDE}.*?(?:{_SHOW}|\\Z)", lambda hidden: _gone(hidden[0]), text)

    for pattern, mend in _SLIPS:
        text = _outside_code(pattern, mend, text)
    numbered = list(_numbered_lines(text))
    return Source([line for line, _ in numbered], [number for _, number in numbered], problems)


def _gone(text: str) -> str:
    """What is left of text that is taken out."""
    return _LINE_GONE * (text.count("\n") + text.count(_LINE_GONE))


def _line_at(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + found.string.count(_LINE_GONE, 0, found.start())


def _numbered_lines(text: str) -> Iterator[tuple[str, int]]:
    number = 0
    for typed in text.split("\n"):
        for line in typed.split(_LINE_ADDED):
            shown = line.lstrip(_LINE_GONE)
            yield shown.replace(_LINE_GONE, ""), number + len(line) - len(shown)
            number += line.count(_LINE_GONE)
        number += 1


def _outside_code(pattern: str, change: Callable[[re.Match[str]], str], text: str) -> str:
    either = re.compile(f"(?P<code>{_CODE})|{pattern}", re.MULTILINE)
    return either.sub(lambda found: found["code"] or change(found), text)


def _as_sums(lines: re.Match[str]) -> str:
    """Markdown would turn both signs of "+ 2 Attack" over "- 1 Defence" into bullets."""
    typed = lines[0].split("\n")
    if len({line[0] for line in typed}) == 1:
        return lines[0]
    return _LINE_ADDED + "  \n".join(f"\\{line}" for line in typed)


def _bracketed(link: re.Match[str]) -> str:
    """Markdown wants angle brackets round a file's name with spaces in it, and takes its backslashes for escapes."""
    path = link["path"].strip().replace("\\", "/")
    return f"](<{path}>)"


_SLIPS: tuple[tuple[str, Callable[[re.Match[str]], str]], ...] = (
    (r"^ *\\(?:page|pagebreak|newpage|clearpage) *$", lambda _: _GAP + NEW_PAGE + _GAP),
    (r"^ *\\(?:column|columnbreak) *$", lambda _: _GAP + NEW_COLUMN + _GAP),
    (rf"^(?P<marks>[ >]*(?:{_UNSPACED_HEADING}))[^\S\n]?", lambda heading: f"{heading['marks']} "),
    (rf"^{_SIGNED_LINE}(?:\n{_SIGNED_LINE})+", _as_sums),
    # Pandoc's size for a picture, and Jekyll's class for a paragraph.
    (r"(?<=\))\{ *(?:width|height)=[^{}\n]*\}|\{: *[.#][^{}\n]*\}", lambda _: ""),
    (r"!\[\[(?P<file>[^\[\]|\n]+)(?:\|[^\[\]\n]*)?\]\]", lambda embed: f"![](<{embed['file']}>)"),
    (r"""\]\((?P<path>(?:[^<>()"\n]|\([^<>()\n]*\))*(?:\.\w{1,5}|[/\\][^<>()"\n]*))\)""", _bracketed),
)


class _Open(NamedTuple):
    name: str
    ending: str
    line: int


class _Tags:
    """Turns HTML into Markdown where that says the same. Any other tag is left for card markup to read or refuse."""

    def __init__(self) -> None:
        self._open: list[_Open] = []
        self._is_hiding = False

    def as_markdown(self, tag: re.Match[str]) -> str:
        name, lines_gone = tag["name"].casefold(), _LINE_GONE * tag[0].count("\n")
        if tag["closes"]:
            return self._close(name, tag[0])
        attributes = {
            key.casefold(): html.unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(tag["attributes"])
        }
        if tag["name"].isupper() and len(name) == 1 and not attributes:
            return tag[0]  # More likely a game's own sign, such as <P>.
        line = tag.string[tag.string.rfind("\n", 0, tag.start()) + 1 : tag.start()]
        # An empty line would end a box or a table.
        gap = " " if line.lstrip().startswith((">", "|")) else _GAP
        if (meaning := self._meaning(name, attributes, gap)) is None:
            return tag[0]
        start, ending = meaning
        if name in ("img", "hr") or tag["attributes"].endswith("/"):
            return start + ending + lines_gone
        self._is_hiding |= start == _HIDE
        self._open.append(_Open(name, ending, _line_at(tag) if start == _HIDE else 0))
        return start + lines_gone

    def _close(self, name: str, typed: str) -> str:
        for index in reversed(range(len(self._open))):
            if self._open[index].name == name:
                ending = self._open.pop(index).ending
                if ending == _SHOW:
                    self._is_hiding = False
                return ending
        return _GAP if name in _WRAPPERS else typed

    def _meaning(self, name: str, attributes: dict[str, str], gap: str) -> tuple[str, str] | None:
        """What stands for the tag, and for the one that closes it."""
        style = attributes.get("style", "").casefold().replace(" ", "")
        if self._is_hiding:
            return "", ""
        if name in _NEVER_SEEN or "hidden" in attributes or re.search("display:none|visibility:hidden", style):
            return _HIDE, _SHOW
        if name in _WRAPPERS:
            new_page = gap + NEW_PAGE + gap if gap == _GAP else gap
            is_break = re.search(r"page-?break", attributes.get("class", ""))
            before, after = (re.search(f"break-{side}:(?:always|page)", style) for side in ("before", "after"))
            return new_page if before or is_break else gap, new_page if after else gap
        if name == "img":
            sides = re.findall(r"\b(\d{1,5})(?:px)?\b(?!%)", f"{attributes.get('width')} {attributes.get('height')}")
            title = f' "{SMALL}"' if any(int(side) <= _SMALL_PIXELS for side in sides) else ""
            return f"![{attributes.get('alt', '')}](<{attributes.get('src', '')}>{title})", ""
        if name == "a":
            return ("[", f"](<{attributes['href']}>)") if "href" in attributes else ("", "")
        if name == "span" and not style:
            return "", ""
        if name == "figcaption":
            return f"{gap}<i>", f"</i>{gap}"
        if gap == _GAP and re.fullmatch("h[1-6]", name):
            return f"{gap}{'#' * int(name[1])} ", gap
        return (f"{gap}---{gap}", "") if gap == _GAP and name == "hr" else None

    def never_shown_again(self) -> Iterator[tuple[Problem, int]]:
        for name, ending, line in self._open:
            if ending == _SHOW:
                message = f"this hidden <{name}> is never closed"
                yield Problem("unclosed-tag", message, f"write </{name}> after it"), line
