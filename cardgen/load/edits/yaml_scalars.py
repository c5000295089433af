"""Text in; the YAML for it out, in the style that was there if that can hold it."""

import json
import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress

import yaml

from cardgen.game.values import NO, YES, as_number

_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def double_quoted(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


def scalar(text: str, old: str, indent: int, in_flow: bool, has_line_to_itself: bool) -> str:
    """`indent` is that of its key. Lines end in \\n."""
    for candidate in () if _UNPRINTABLE.search(text) or not text else _candidates(text, old, indent):
        if candidate[0] not in "|>" or (has_line_to_itself and not in_flow):
            with suppress(yaml.YAMLError):
                document = f"{{k: {candidate}}}" if in_flow else f"{' ' * indent}k: {candidate}"
                if yaml.load(document, yaml.BaseLoader) == {"k": text}:
                    return candidate
    return double_quoted(text)


def _candidates(text: str, old: str, indent: int) -> Iterator[str]:
    header, *body = re.split(r"\r\n|[\r\n]", old)
    margin = next((line[: -len(line.lstrip())] for line in body if line.strip()), " " * (indent + 2))

    def block(head: str, lines: list[str]) -> str:
        return "\n".join([head, *(line and margin + line for line in lines)])

    if old.startswith(">"):
        width = max(60, *(len(line) - len(margin) for line in (*body, "")))
        wrapped = (
            "\n".join(textwrap.wrap(line, width, break_long_words=False, break_on_hyphens=False))
            for line in text.split("\n")
        )
        yield block(
            header,
            re.sub(r"(?<=[^\n])(\n+)\0", r"\n\1", "\n".join(f"\0{w}" if w else "" for w in wrapped))
            .replace("\0", "")
            .split("\n"),
        )
    if old.startswith("|") or ("\n" in text and not old.startswith('"')):
        yield block(header if old.startswith("|") else "|", text.split("\n"))
    if "\n" not in text and not old.startswith('"'):
        if not old.startswith("'") and _is_plain(text):
            yield text
        if old.startswith("'") or '"' in text or "\\" in text:
            yield "'" + text.replace("'", "''") + "'"


def _is_plain(text: str) -> bool:
    """Other readers of YAML must not take it for a date, a null or a list."""
    if text[0] in "|>" or text == "<<":
        return False
    kind = yaml.resolver.Resolver().resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return kind.endswith(":str") or as_number(text) is not None or text.casefold() in YES | NO
