"""Blocks of fields in, Designs out: counts read, defaults applied, `each:` repeated."""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Origin, Problem, Report, did_you_mean
from cardgen.game.headers import SPELLINGS, header_key, standard_keys, translated_field
from cardgen.game.model import STANDARD_FIELDS, Design, FieldsWithHeaders, Key, Kind, handle_of
from cardgen.game.schema import types
from cardgen.game.values import NO, YES, Entries, Flag, Items, Node, Value, as_count, field_key

Fields = dict[str, Node]
_JOINERS = {"text": "\n", "flavor": "\n", "type": ", "}
RowFinder = Callable[[Node], list[Entries]]


class _TableRow(NamedTuple):
    whole: Node
    """As the template sees it, under the name that `each:` gives it."""
    fields: Fields
    """Those that it gives to the design."""
    origin: Origin


@dataclass(frozen=True)
class SourceRows:
    """The rows of a file, or of one sheet."""

    records: list[Entries]
    renamed: dict[str, str]
    """The field that each column under another name stands for."""
    title: Value
    """The file or sheet, at its header."""
    headers: list[Value]
    hidden: list[Value]
    left_out: Counter[str]
    holds: str = "cards"
    """What its rows are: `cards`, `keywords`, or the name of a table or a setting."""


class DesignReader:
    """Reads the designs of one deck, and keeps the names of their fields as they were typed."""

    def __init__(
        self, report: Report, find_rows: RowFinder, languages: Collection[str], defaults: Entries | None = None
    ) -> None:
        self.report, self.find_rows, self.languages = report, find_rows, languages
        self.labels: dict[str, str] = {}
        self.whole_rows: set[str] = set()
        """The fields in which `each:` has put a table's row."""
        self.sources: list[SourceRows] = []
        self._keys: dict[object, list[str]] = {}
        self.defaults = self.fields(defaults, {}) if defaults else {}

    def key_of(self, header: str, renamed: Mapping[str, str]) -> str:
        if (key := header_key(header)) in renamed:
            return renamed[key]
        if self.languages and (found := translated_field(key, self.languages)):
            return f"{renamed.get(found[0], found[0])}_{field_key(found[1])}"
        # A column gives way to the one that `columns:` puts in its place.
        return f"original_{key}" if key in renamed.values() else key

    def fields(self, record: Mapping[str, Node], renamed: Mapping[str, str]) -> Fields:
        fields: Fields = {}
        keys = self._keys_of(record, renamed)
        seen = set()
        for key, (typed, value) in zip(keys, record.items(), strict=True):
            if key in seen:
                self.report.error("duplicate-key", value.origin, f'"{typed}" is given twice', "remove one")
            seen.add(key)
            if not isinstance(value, Value):
                with self.report.catching(value.origin):
                    fields[key] = _standard(key, value) if key in STANDARD_FIELDS else value
            elif len(value):
                fields[key] = value
        return fields

    def _keys_of(self, record: Mapping[str, Node], renamed: Mapping[str, str]) -> list[str]:
        """Most records have the same headers as the one before."""
        headers = "\0".join(record), tuple(renamed.items())
        if headers not in self._keys:
            renamed = renamed or standard_keys([header_key(typed) for typed in record], SPELLINGS)
            self._keys[headers] = [self.key_of(typed, renamed) for typed in record]
        keys = self._keys[headers]
        if not self.labels.keys() >= set(keys):
            for key, typed in zip(keys, record, strict=True):
                self.labels.setdefault(key, typed)
        return keys

    def read(self, records: Iterable[Node], renamed: Mapping[str, str] | None = None) -> list[Design]:
        designs: list[Design] = []
        for node in records:
            with self.report.catching(node.origin):
                record = as_record(node)
                own = self.fields(record, renamed or {})
                designs += list(self._repeated(own, record.origin))
            limits.enforce(len(designs), limits.DESIGNS, "designs in a game", node.origin)
        return designs

    def design(self, fields: Fields, origin: Origin, rows: tuple[Origin, ...] = ()) -> Design:
        design = Design(self.defaults | fields, 1, origin, rows=rows)
        typed = design.text("count")
        if not typed:
            return design
        count = as_count(typed)
        if count is None:
            hint = "a count is a whole number in digits: blank is 1, and 0 leaves it out"
            self.report.error("bad-count", design.origin_of("count"), f'"{design.name}" has the count "{typed}"', hint)
            return design
        limits.enforce(count, limits.COPIES_OF_ONE, "copies of one design", design.origin_of("count"))
        return Design(design.fields, count, origin, rows=rows)

    def _repeated(self, own: Fields, origin: Origin) -> Iterator[Design]:
        """One design for each combination of the rows that `each:` names."""
        each = own.get("each")
        if not isinstance(each, Entries):
            yield self.design(own, origin)
            return
        matched = [field_key(key) for key in types.texts(own["match"])] if "match" in own else []
        lists = {field_key(alias): self._rows(alias, source) for alias, source in each.items()}
        limits.enforce(math.prod(map(len, lists.values())), limits.DESIGNS, "designs in a game")
        for key, row in itertools.product(matched, itertools.chain(*lists.values())):
            if key not in row.fields:
                message = f'a row has no "{key}" to match on'
                raise Problem("unknown-field", message, did_you_mean(key, row.fields), own["match"].origin)
        for control in ("each", "match"):
            self.labels.pop(control, None)
        own = {key: value for key, value in own.items() if key not in ("each", "match")}
        for rows in itertools.product(*lists.values()):
            if all(len({str(row.fields[key]).casefold() for row in rows}) == 1 for key in matched):
                merged = {key: value for row in reversed(rows) for key, value in row.fields.items()}
                wholes = {alias: row.whole for alias, row in zip(lists, rows, strict=True)}
                yield self.design(merged | wholes | own, origin, tuple(row.origin for row in rows))

    def _rows(self, alias: str, source: Node) -> list[_TableRow]:
        self.labels.setdefault(field_key(alias), alias)
        if isinstance(source, Items) and all(isinstance(value, Value) for value in source):
            return [_TableRow(value, {}, value.origin) for value in source]
        self.whole_rows.add(field_key(alias))
        rows = []
        for row in self.find_rows(source):
            fields = self.fields(row, {})
            rows.append(_TableRow(Entries.of(fields, source.origin), fields, row.origin))
        return rows


def _standard(key: str, node: Node) -> Value:
    """Rules may be given as a list of lines, and a type as a list of words."""
    if key not in _JOINERS or not isinstance(node, Items) or _may_be_text(node):
        return types.text(node)
    return Value(_JOINERS[key].join(map(types.text, node)), node.origin)


def _may_be_text(items: Items) -> bool:
    """YAML takes `text: [Attack]` for a list, though its brackets may have been meant to print."""
    if not items or items.origin.file.casefold().endswith(".json"):
        return False
    whole, last = items.origin.span, items[-1].origin.span
    if whole is None or last is None or whole.end == last.end:
        return False
    is_quoted = isinstance(items[-1], Value) and last.end - last.start >= len(items[-1].encode()) + 2
    return not is_quoted


def table_rows(table: Node) -> list[Entries]:
    """A list of rows, or rows by name. A row that is a single value has it as its `name`, or its `value`."""
    if isinstance(table, Entries):
        return [_named_row(name, row) for name, row in table.items()]
    return [
        Entries.of({"name": row}, row.origin) if isinstance(row, Value) else types.entries(row)
        for row in types.items(table)
    ]


def _named_row(name: str, row: Node) -> Entries:
    fields: Fields = {"name": Value(name, getattr(name, "origin", row.origin))}
    fields.update(row if isinstance(row, Entries) else {"value": row})
    return Entries.of(fields, row.origin)


def as_record(node: Node) -> Entries:
    """A bare name in a list of cards is a card with that name."""
    if isinstance(node, Value) and node and ":" not in node:
        return Entries.of({"name": node}, node.origin)
    return types.entries(node)


def settled(designs: list[Design], kind: Kind, component: str, labels: Mapping[str, str]) -> tuple[Design, ...]:
    """Each with its key, and with the fields that only ever say yes or no marked as such."""
    worded = set(STANDARD_FIELDS)
    for design in designs:
        worded.update(key for key in design.fields.keys() - worded if design.text(key).casefold() not in YES | NO)
    repeats: Counter[str] = Counter()
    renamed = {header_key(labels[key]): key for key in STANDARD_FIELDS if key in labels}
    headers = {header: key for header, key in renamed.items() if header not in labels}

    def settle(design: Design) -> Design:
        fields = {key: v if key in worded else Flag(str(v), v.origin) for key, v in design.fields.items()}
        if headers:
            fields = FieldsWithHeaders(fields)
            fields.headers = headers
        handle = handle_of(fields)
        repeats[handle] += 1
        key = Key(kind.name, str(component), handle, repeats[handle])
        return Design(fields, design.count, design.origin, key, rows=design.rows, listed_at=design.listed_at)

    return tuple(map(settle, designs))
