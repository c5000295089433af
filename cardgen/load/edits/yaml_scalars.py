"""Text in; the YAML for it out, in the style that was there if that can hold it."""

import json
import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher

import yaml

from cardgen.game.values import NO, YES, as_number
from cardgen.load.edits.splices import Splice, spliced

_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_WORD = re.compile(r"[^ \n]+")


def double_quoted(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


def scalar(text: str, old: str, indent: int, in_flow: bool, has_line_to_itself: bool) -> str:
    """`indent` is that of its key. Lines end in \\n."""
    old = re.sub(r"\r\n?", "\n", old)
    if text and not _UNPRINTABLE.search(text):
        for candidate in _candidates(text, old, indent):
            fits = not candidate.startswith(("|", ">")) or (has_line_to_itself and not in_flow)
            if fits and _read(candidate, indent, in_flow) == text:
                return candidate + _comment(old, unless_in=candidate)
    return double_quoted(text) + _comment(old)


def _comment(old: str, unless_in: str = "") -> str:
    """One that follows a block's header is inside its span: https://yaml.org/spec/1.2.2/#811-block-scalar-headers"""
    found = re.match(r"[|>][-+\d]*([ \t]+#.*)", old)
    return found[1] if found and not unless_in.startswith(("|", ">")) else ""


def _read(typed: str, indent: int, in_flow: bool) -> object:
    with suppress(yaml.YAMLError):
        document = yaml.load(f"{{k: {typed}}}" if in_flow else f"{' ' * indent}k: {typed}", yaml.BaseLoader)
        if list(document) == ["k"]:
            return document["k"]
    return None


def _candidates(text: str, old: str, indent: int) -> Iterator[str]:
    header, *body = old.split("\n")
    margin = next((line[: -len(line.lstrip())] for line in body if line.strip()), " " * (indent + 2))

    def block(head: str, lines: list[str]) -> str:
        return "\n".join([head, *(line and margin + line for line in lines)])

    if body and not old.startswith("|"):
        yield _reworded(old, text)
    if old.startswith(">"):
        width = max(60, *(len(line) - len(margin) for line in (*body, "")))
        yield block(header, _folded(text, width))
    if old.startswith(("|", ">")) and (old.startswith("|") or "\n" in text):
        yield block("|" + header[1:], text.split("\n"))
    elif "\n" in text and not old.startswith('"'):
        yield block("|", text.split("\n"))
    if "\n" not in text and not old.startswith('"'):
        if not old.startswith("'") and _is_plain(text):
            yield text
        if old.startswith("'") or '"' in text or "\\" in text:
            yield "'" + text.replace("'", "''") + "'"


def _reworded(old: str, text: str) -> str:
    """A value that runs over several lines, with only the changed words replaced, so that its lines stay."""
    if old.startswith(">"):
        start, end = old.index("\n"), len(old)
    elif old.startswith(("'", '"')):
        start, end = 1, len(old) - 1
    else:
        start, end = 0, len(old)
    were, words = list(_WORD.finditer(old, start, end)), _WORD.findall(text)
    splices = []
    for action, first, last, new_first, new_last in SequenceMatcher(None, [w[0] for w in were], words).get_opcodes():
        if action == "replace":
            splices.append(Splice(were[first].start(), were[last - 1].end(), " ".join(words[new_first:new_last])))
    return spliced(old, splices)


def _folded(text: str, width: int) -> list[str]:
    """Under a `>`, one line end is a space, so each that is meant takes a blank line."""
    lines: list[str] = []
    for line in text.split("\n"):
        if lines:
            lines.append("")
        lines += textwrap.wrap(line, width, break_long_words=False, break_on_hyphens=False)
    return lines


def _is_plain(text: str) -> bool:
    """Other readers of YAML must not take it for a date, a null or a list."""
    if text[0] in "|>" or text == "<<":
        return False
    kind = yaml.resolver.Resolver().resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return kind.endswith(":str") or as_number(text) is not None or text.casefold() in YES | NO
