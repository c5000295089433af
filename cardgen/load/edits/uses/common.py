"""What the renames of all five kinds share."""

import re
from collections.abc import Iterator

from cardgen.game.values import Entries, Items, Node, Value
from cardgen.load.edits.jinja_names import ANY, Chain, JinjaName
from cardgen.load.edits.occurrences import Occurrence
from cardgen.load.edits.passages import Passage
from cardgen.load.edits.wording import escaped
from cardgen.load.templates.conditions import variable_for

_CONDITION = re.compile(
    r"""data-if=(?P<quote>["'])(?P<attribute>.*?)(?P=quote)|label="(?:[^"]*;)?\s*if:(?P<label>[^";]*)"""
)
_TEST = re.compile(
    r"(?:(?<=[\s(])|^)(?P<field>(?!(?:and|or|not)\b)[^\s=!<>()&]+(?: +(?!(?:and|or)\b)[^\s=!<>()&]+)*)"
    r"(?:\s*(?P<sign>[=!<>]+|&[lg]t;=?)\s*(?:&quot;|['\"])?(?P<value>[^\s()&'\"]+(?: +(?!(?:and|or)\b)[^\s()&'\"]+)*))?"
)


def whole(passage: Passage, new: str) -> Occurrence:
    return Occurrence(passage, 0, len(passage.text), new, is_printed=True)


def matched(passage: Passage, found: re.Match[str], new: str, group: str | int = 0) -> Occurrence:
    """For words that may be in a string of Jinja."""
    start, end = found.span(group)
    quote = next((name.quote for name in passage.jinja if name.start <= start < name.end), "")
    return Occurrence(passage, start, end, escaped(new, passage, quote), is_printed=True)


def in_jinja(passage: Passage, name: JinjaName, new: str) -> Occurrence:
    """A name that is not one word can't follow a dot, and goes in brackets."""
    if name.kind != "attribute":
        return Occurrence(passage, name.start, name.end, escaped(new, passage, name.quote))
    if new.isidentifier() and not hasattr(dict, new):
        return Occurrence(passage, name.start, name.end, new)
    dot = passage.text.rindex(".", 0, name.start)
    return Occurrence(passage, dot, name.end, subscript(passage, name, new))


def subscript(passage: Passage, name: JinjaName, key: str) -> str:
    """In a drawn template, a quote inside an attribute has to be the other kind."""
    is_in_tag = passage.role == "svg" and passage.text.rfind("<", 0, name.start) > passage.text.rfind(
        ">", 0, name.start
    )
    quote = "'" if is_in_tag else '"'
    return f"[{quote}{escaped(key, passage, quote)}{quote}]"


def is_variable(key: str) -> bool:
    return variable_for(key) == key


def keys_at(tables: Entries, chain: Chain, key: str) -> list[Value]:
    """The keys, as they are typed in the game's tables, that `key` could be when it is looked up in `chain`."""
    nodes: list[Node] = [tables] if chain[:1] == ("tables",) else []
    for step in chain[1:]:
        blocks = [node for node in nodes if isinstance(node, Entries)]
        children = [child for block in blocks for name, child in block.items() if step in (ANY, name)]
        nodes = children + [item for node in nodes if isinstance(node, Items) and step == ANY for item in node]
    blocks = [node for node in nodes if isinstance(node, Entries)]
    return [name for block in blocks for name in block if name == key and isinstance(name, Value)]


def tests_in(passage: Passage) -> Iterator[re.Match[str]]:
    """The parts of a template's conditions, such as `rarity = rare`, each with its `field` and any `value`."""
    if passage.role != "svg":
        return
    for condition in _CONDITION.finditer(passage.text):
        start, end = condition.span("label" if condition["label"] is not None else "attribute")
        # The pattern looks behind for a space, which the text has not got at the very start.
        yield from _TEST.finditer(" " * start + passage.text[start:end], start)
