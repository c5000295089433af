"""Fills each `{=field}` in with that field of the same design."""

from collections.abc import Collection, Iterable, Mapping

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, Report, did_you_mean
from cardgen.game.columns import QUOTE
from cardgen.game.model import Design
from cardgen.game.values import Entries, Items, Node, Value, field_key


def filled_in(fields: Mapping[str, Node], labels: Mapping[str, str], report: Report) -> Mapping[str, Node]:
    """`labels` are all the fields of the deck, with their headers."""
    quoting = [key for key, value in fields.items() if _quotes(value)]
    if not quoting:
        return fields
    filler = _Filler(fields, labels, report)
    return dict(fields) | {key: filler.field(key, ()) for key in quoting}


def quoted_fields(designs: Iterable[Design]) -> set[str]:
    typed = (value.source for each in designs for value in each.fields.values() if isinstance(value, Value))
    return {field_key(name.partition(".")[0]) for text in typed if text for name in QUOTE.findall(text)}


def _quotes(node: Node) -> bool:
    if isinstance(node, Value):
        return "{=" in node
    return any(map(_quotes, node.values() if isinstance(node, Entries) else node))


class _Filler:
    def __init__(self, fields: Mapping[str, Node], labels: Mapping[str, str], report: Report) -> None:
        self.fields, self.report = fields, report
        self.keys = {field_key(label): key for key, label in labels.items()} | {key: key for key in (*labels, *fields)}
        self.name = str(fields.get("name") or fields.get("id") or "")
        self._done: dict[str, Node] = {}

    def field(self, key: str, within: tuple[str, ...]) -> Node:
        if key in within:
            circle = " > ".join((*within[within.index(key) :], key))
            raise Problem("circular", f"these fields name each other in a circle: {circle}", "type one of them out")
        limits.enforce(len(within), limits.QUOTE_DEPTH, "fields that each quote the next")
        if key not in self._done:
            self._done[key] = self._node(self.fields[key], (*within, key))
        return self._done[key]

    def _node(self, node: Node, within: tuple[str, ...]) -> Node:
        if not _quotes(node):
            return node
        if isinstance(node, Items):
            return Items.of([self._node(each, within) for each in node], node.origin)
        if isinstance(node, Entries):
            return Entries.of({key: self._node(each, within) for key, each in node.items()}, node.origin)
        text, quotes = "", {}
        with self.report.catching(node.origin):
            quotes = {
                quote[0]: self._quote(quote[1], node, within) for quote in QUOTE.finditer(node) if quote[1] is not None
            }
            whole = QUOTE.sub(lambda quote: quotes.get(quote[0], quote[0]), node)
            limits.enforce(len(whole), limits.VALUE_CHARACTERS, "characters in a value")
            text = whole
        value = Value(text, node.origin)
        value.source, value.quotes = node, quotes
        return value

    def _quote(self, typed: str, holder: Value, within: tuple[str, ...]) -> str:
        first, *path = [typed] if field_key(typed) in self.keys else typed.split(".")
        if field_key(first) == "count" and "count" not in self.fields:
            return "1"
        key = self.keys.get(field_key(first))
        if key is None:
            raise _unknown(first, self.keys, "no card here has")
        node = self.field(key, within) if key in self.fields else None
        for part in path:
            if node is None:
                break
            parts = {field_key(name): each for name, each in node.items()} if isinstance(node, Entries) else {}
            node = parts.get(field_key(part))
            if node is None:
                raise _unknown(part, parts, f'"{first}" has not')
        # One that has a source and no text could not be filled in, which has been reported.
        if node is None or (isinstance(node, Value) and not node and not node.source):
            message = f'"{self.name}" has no {typed.strip()}, so {{={typed}}} prints nothing'
            self.report.warning("blank-field", holder.origin, message, "fill it in", about=self.name)
        if isinstance(node, Entries) or any(not isinstance(each, str) for each in node or ()):
            raise Problem("wrong-kind", f'"{typed}" is a block of fields, not text', f"write {{={typed}.name}}")
        return ", ".join(map(str, node)) if isinstance(node, Items) else node or ""


def _unknown(field: str, known: Collection[str], lack: str) -> Problem:
    return Problem("unknown-field", f'{lack} a field "{field.strip()}"', did_you_mean(field, known))
