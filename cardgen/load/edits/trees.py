"""Changes values and records in a YAML or JSON file."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress

import yaml

from cardgen.base.diagnostics import Origin, Report
from cardgen.game.headers import header_key
from cardgen.game.values import Entries, Items, Node, Value
from cardgen.load.edits.splices import Spliced, refusal
from cardgen.load.edits.yaml_scalars import scalar
from cardgen.load.json_tree import parse_json
from cardgen.load.yaml_tree import parse_yaml

_ALIAS = re.compile(r"\s*:\s*(\*[^\s,\]}]+)")
_JSON_WORD = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?|true|false")
Holder = Items | Entries


class TreeWriter(Spliced):
    def __init__(self, data: bytes, file: str, encoding: str) -> None:
        super().__init__(data, file, encoding)
        self.is_json, report = file.casefold().endswith(".json"), Report()
        root = (parse_json if self.is_json else parse_yaml)(self.typed, report)
        for found in (found for found in report if found.severity == "error"):
            raise refusal("this file has a slip that must be mended first", found.message, found.origin)
        self._found: dict[object, tuple[Node, Holder, Value | None]] = {}
        """By span: each node, what holds it, and its key there."""
        self._walk(root)
        self._aliases_gone: Counter[str] = Counter()

    def _walk(self, holder: Node) -> None:
        if isinstance(holder, Value):
            return
        for key, node in holder.items() if isinstance(holder, Entries) else ((None, each) for each in holder):
            assert key is None or isinstance(key, Value)
            if key is not None:
                self._found.setdefault(key.origin.span, (key, holder, key))
            if holder.origin.holds(node.origin) and node.origin.span not in self._found:
                self._found[node.origin.span] = node, holder, key
                self._walk(node)

    def _find(self, origin: Origin) -> tuple[Node, Holder, Value | None]:
        if origin.span not in self._found:
            raise refusal("this is not typed out in the file", origin=origin)
        return self._found[origin.span]

    def _span(self, node: Node) -> tuple[int, int]:
        assert node.origin.span
        return self.typed.index(node.origin.span.start), self.typed.index(node.origin.span.end)

    def _in_flow(self, holder: Holder) -> bool:
        return self.text[self._span(holder)[0]] in "[{"

    def _column(self, node: Node) -> int:
        return (start := self._span(node)[0]) - self.line_start(start)

    def _written(self, text: str, old: str, indent: int, in_flow: bool, end: int | None = None) -> str:
        if self.is_json:
            return (
                text if _JSON_WORD.fullmatch(text) and not old.startswith('"') else json.dumps(text, ensure_ascii=False)
            )
        is_alone = end is None or not self.text[end : self.line_end(end)].strip()
        return scalar(text, old, indent, in_flow, is_alone).replace("\n", self.newline)

    def replace(self, value: Origin, text: str) -> None:
        node, holder, key = self._find(value)
        self._put(*self._span(node), text, holder, key, node is key)

    def _put(self, start: int, end: int, text: str, holder: Holder, key: Value | None, is_key: bool = False) -> None:
        indent, old = self._column(holder if key is None else key), self.text[start:end]
        written = self._written(
            text, '"' if is_key and self.is_json else old, indent, is_key or self._in_flow(holder), end
        )
        self.splice(start, end, f" {written}" if start == end and self.text[start - 1] == ":" else written)

    def _entries(self, record: Entries) -> Iterator[tuple[Value, int, int]]:
        """Those that are typed in it, each with the span of its value, or of the alias that stands for that."""
        for key, value in record.items():
            if isinstance(key, Value) and record.origin.holds(key.origin):
                alias = _ALIAS.match(self.text, self._span(key)[1])
                yield key, *(alias.span(1) if alias else self._span(value))

    def _pairs(self, fields: Mapping[str, str], indent: int, in_flow: bool) -> list[str]:
        return [
            f"{self._written(name, chr(34) * self.is_json, 0, True)}: {self._written(text, '', indent, in_flow)}"
            for name, text in fields.items()
        ]

    def give(self, record: Origin, fields: Mapping[str, str]) -> None:
        node, holder, key = self._find(record)
        (start, end), new = self._span(node), dict(fields)
        if isinstance(node, Value) and isinstance(holder, Items):
            self.splice(start, end, "{" + ", ".join(self._pairs({"name": node} | new, 0, True)) + "}")
            return
        if not isinstance(node, Entries):
            raise refusal("this has no block of fields of its own", origin=record)
        typed = {header_key(key): (key, first, last) for key, first, last in self._entries(node)}
        for name in [name for name in new if header_key(name) in typed]:
            key, first, last = typed[header_key(name)]
            self._put(first, last, new.pop(name), node, key)
            self._release(self.text[first:last])
        if new and self._in_flow(node):
            at = (
                len(self.text[: end - 1].rstrip().removesuffix(","))
                if not typed
                else max(last for *_, last in typed.values())
            )
            gap = re.findall(r"\s*", self.text[start + 1 : end])[0] or " "
            self.splice(
                at, at, "".join(f",{gap}{pair}" for pair in self._pairs(new, 0, True))[self.text[at - 1] == "{" :]
            )
        elif new:
            indent = min((self._column(key) for key, *_ in typed.values()), default=self._column(node))
            at = self.line_end(max([end, *(last for *_, last in typed.values())]))
            self.splice(
                at, at, "".join(f"{self.newline}{' ' * indent}{pair}" for pair in self._pairs(new, indent, False))
            )

    def _release(self, old: str) -> None:
        """When the last alias of a value goes, so must its anchor, which would be taken for swallowed text."""
        for name in re.findall(r"(?:^|[\s,\[])\*([^\s,\]}]+)", old) if not self.is_json else ():
            self._aliases_gone[name] += 1
            if self._aliases_gone[name] == len(re.findall(rf"\*{re.escape(name)}(?![^\s,\]}}])", self.text)):
                for anchor in re.finditer(rf"(?<=: )&{re.escape(name)} +(?=[^\s#{{\[])", self.text):
                    self.splice(*anchor.span(), "")

    def _listed(self, record: Origin) -> tuple[Node, Items, int, int, int]:
        """With where its entry starts, which is before any dash and anchor, and its own span."""
        node, holder, _ = self._find(record)
        if not isinstance(holder, Items):
            raise refusal("these are not in a list, so none can be added or removed here", origin=record)
        start, end = self._span(node)
        lead = r"(?:&\S+\s+)?\Z" if self._in_flow(holder) else r"(?m)^ *-\s+(?:&\S+\s+)?\Z"
        if (before := re.compile(lead).search(self.text, max(0, start - 200), start)) is None:
            raise refusal("this card is not in a plain list", origin=record)
        return node, holder, before.start(), start, end

    def insert(self, after: Origin, name: Mapping[str, str] | None) -> None:
        node, holder, entry, start, end = self._listed(after)
        is_block = isinstance(node, Entries) and not self._in_flow(node)
        pair = (self.newline + " " * self._column(node) if is_block else ", ").join(self._pairs(name or {}, 0, True))
        typed = self._without_anchors(start, end) if name is None else pair if is_block else f"{{{pair}}}"
        if self._in_flow(holder):
            gap = self.text[len(self.text[:entry].rstrip()) : entry] or " "
            self.splice(end, end, f",{gap}{typed}")
        else:
            dash = self.text.index("-", entry) - entry
            lead = f"{' ' * dash}-".ljust(self._column(node) if is_block else dash + 2)
            self.splice(at := self.line_end(end), at, f"{self.newline}{lead}{typed}")

    def _without_anchors(self, start: int, end: int) -> str:
        """In a copy they would take over the aliases that follow."""
        margin, text = " " * (start - self.line_start(start)), self.text[start:end]
        with suppress(yaml.YAMLError):
            for token in reversed([each for each in yaml.scan(margin + text) if isinstance(each, yaml.AnchorToken)]):
                text = text[: token.start_mark.index - len(margin)] + text[token.end_mark.index - len(margin) :].lstrip(
                    " "
                )
        return text

    def remove(self, record: Origin) -> None:
        _, holder, entry, _, end = self._listed(record)
        self._release(self.text[entry:end])
        if not self._in_flow(holder):
            self.remove_lines(entry, end)
        elif comma := re.compile(r"\s*,\s*").match(self.text, end):
            self.splice(entry, comma.end(), "")
        else:
            self.splice(len(self.text[:entry].rstrip().removesuffix(",")), end, "")
