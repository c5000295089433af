"""YAML text in; Values, Items and Entries out. Nothing is converted, and nothing is dropped in silence."""

import math
import re
import unicodedata
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from cardgen.base import limits
from cardgen.base.diagnostics import Origin, Problem, Report, Span
from cardgen.base.reading import TypedText
from cardgen.base.writing import quoted
from cardgen.game.values import Entries, Items, Node, Value
from cardgen.load.yaml_slips import repair

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MOST_REPAIRS = 30
_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_ANCHOR_AND_TAG = re.compile(r"(?:[&!]\S*\s+(?:#.*\s+)*)*")


class Alias(NamedTuple):
    """A `*name`, and where it stands."""

    name: str
    span: Span
    node: Node
    holder: Items | Entries
    key: str | int


class Tree(NamedTuple):
    root: Node
    aliases: tuple[Alias, ...] = ()


def parse_yaml(typed: TypedText, report: Report) -> Tree:
    """Report each line that YAML can't take, and read on as if it had been corrected."""
    lines = _LINE_END.split(typed.text)
    for _ in range(_MOST_REPAIRS):
        events: list[Any] = []
        fault = _first_fault(lines, events)
        if fault is None:
            return _Composer(lines, iter(events), typed, report).document()
        lines = repair(lines, fault, typed.file, report, _first_fault)
    raise Problem("yaml-syntax", "the rest of the file was not read", "mend the lines above, and run it again")


def _first_fault(lines: list[str], events: list[Any] | None = None) -> yaml.YAMLError | None:
    """What is read on the way is added to `events`."""
    events = [] if events is None else events
    anchors, depth = set(), 0
    try:
        for event in yaml.parse("\n".join(lines), _LOADER):
            events.append(event)
            # A list or a block is two events.
            if len(events) > 2 * limits.YAML_NODES:
                limits.enforce(math.inf, limits.YAML_NODES, "values in a YAML file")
            if isinstance(event, yaml.ScalarEvent) and not event.anchor:
                continue
            if isinstance(event, yaml.AliasEvent) and event.anchor not in anchors:
                problem = f"nothing above is marked &{event.anchor}"
                return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]
            anchors.add(getattr(event, "anchor", None))
            if isinstance(event, yaml.CollectionStartEvent):
                depth += 1
            elif isinstance(event, yaml.CollectionEndEvent):
                depth -= 1
            limits.enforce(depth, limits.YAML_DEPTH, "levels of nesting")
    except yaml.YAMLError as error:
        # The C parser reads ahead, and can meet a limit of its own first.
        limits.enforce(math.inf if "nesting" in str(error) else 0, limits.YAML_DEPTH, "levels of nesting")
        return error
    return None


class _Composer:
    def __init__(self, lines: list[str], events: Iterator[Any], typed: TypedText, report: Report) -> None:
        self.lines, self.typed, self.file, self.report = lines, typed, typed.file, report
        self.line_starts = [0, *(end.end() for end in _LINE_END.finditer(typed.text)), len(typed.text)]
        self.events = events
        self.aliases: list[Alias] = []
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.unused_anchors: dict[str, Any] = {}
        self.nodes = 0
        self.last = Span(0, 0, 0)
        """Of whatever was read last."""

    def document(self) -> Tree:
        roots = [self.node(next(self.events)) for event in self.events if isinstance(event, yaml.DocumentStartEvent)]
        roots = [root for root in roots if root != ""] or [Value("", Origin(self.file, 1))]
        if len(roots) > 1:
            self.report.error("yaml-syntax", roots[1].origin, "a second document starts here", "remove the --- above")
        for event in self.unused_anchors.values():
            self.swallowed(event, f'YAML takes "&{event.anchor}" for a label, and would leave it out')
        return Tree(roots[0], tuple(self.aliases))

    def origin(self, event: Any) -> Origin:
        """The span leaves out an anchor before the value, and the blank lines after it that the parser takes in."""
        first, last, text = event.start_mark, event.end_mark, self.typed.text
        start, end = self.line_starts[first.line] + first.column, self.line_starts[last.line] + last.column
        last_line = last.line + 1
        if text.startswith(("&", "!"), start) and (anchor := _ANCHOR_AND_TAG.match(text, start, end)):
            start = anchor.end()
        if getattr(event, "style", "") in ("|", ">"):
            block = text[start:end].rstrip()
            end = start + len(block)
            last_line = first.line + 1 + len(_LINE_END.findall(block))
        self.last = Span(self.typed.offset(start), self.typed.offset(end), last_line)
        return Origin(self.file, min(first.line + 1, len(self.lines)), span=self.last)

    def closed(self, opening: Origin, start: Any, end: Any) -> Origin:
        """A list or block ends with its bracket, or else with its last value."""
        if start.flow_style:
            self.origin(end)
        assert opening.span
        return Origin(self.file, opening.line, span=self.last._replace(start=opening.span.start))

    def rest_of_line(self, mark: Any) -> str:
        return self.lines[mark.line][mark.column :] if mark.line < len(self.lines) else ""

    def node(self, event: Any) -> Node:
        before = self.nodes
        self.nodes += 1
        origin = self.origin(event)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise Problem("yaml-syntax", f"*{event.anchor} is used inside itself", origin=origin)
            node, size = self.anchors[event.anchor]
            self.unused_anchors.pop(event.anchor, None)
            self.nodes += size
        elif isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, origin)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(origin)
            while not isinstance(inner := next(self.events), yaml.SequenceEndEvent):
                node.append(self.member(inner, node, len(node)))
            node.origin = self.closed(origin, event, inner)
        else:
            node = self.mapping(event, origin)
        limits.enforce(self.nodes, limits.YAML_NODES, "values in a YAML file", origin)
        if not isinstance(event, yaml.AliasEvent):
            if event.anchor:
                self.anchors[event.anchor] = node, self.nodes - before
            if event.tag and event.tag != "tag:yaml.org,2002:str":
                self.swallowed(event, 'YAML takes a "!" at the start for an instruction, and would leave it out')
        return node

    def member(self, event: Any, holder: Items | Entries, key: str | int) -> Node:
        node = self.node(event)
        if isinstance(event, yaml.AliasEvent):
            self.aliases.append(Alias(str(event.anchor), self.last, node, holder, key))
        return node

    def scalar(self, event: Any, origin: Origin) -> Value:
        limits.enforce(len(event.value), limits.VALUE_CHARACTERS, "characters in a value", origin)
        if event.anchor:
            self.unused_anchors[event.anchor] = event
        tail = self.rest_of_line(event.end_mark)
        if not event.style and "#" in tail and re.match(r"\s*#[^\s#]", tail):
            cut = f'YAML takes "{tail.strip()}" for a comment, and would leave it out'
            self.swallowed(event, cut, "; if it is a comment, put a space after the #")
            return Value((event.value + tail).strip(), origin)
        value = Value(unicodedata.normalize("NFC", event.value.rstrip("\n")), origin)
        if event.style == "|":
            value.is_block = True
        return value

    def swallowed(self, event: Any, message: str, advice: str = "") -> None:
        mark = event.start_mark
        corrected = f"{self.lines[mark.line][: mark.column].strip()} {quoted(self.rest_of_line(mark).strip())}"
        self.report.error(
            "swallowed-text", Origin(self.file, mark.line + 1), message, f"add quotes: {corrected}{advice}"
        )

    def mapping(self, start: Any, origin: Origin) -> Node:
        if start.flow_style and (icon := re.match(r"\{[^:,{}]+\}", self.rest_of_line(start.start_mark))):
            # `text: {rabbit}` is a mapping to YAML, and an icon to everyone else.
            while not isinstance(event := next(self.events), yaml.MappingEndEvent):
                pass
            return Value(unicodedata.normalize("NFC", icon[0]), self.closed(origin, start, event))
        entries = Entries(origin)
        merged: list[Node] = []
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.node(event)
            value = self.member(next(self.events), entries, str(key))
            if not isinstance(key, Value) or key.startswith("{"):
                self.swallowed(start, 'YAML takes a "{" or "[" at the start for the start of a list')
            elif key == "<<":
                merged += value if isinstance(value, Items) else [value]
            elif start.flow_style and value == "" and not self.rest_of_line(event.end_mark).lstrip().startswith(":"):
                hint = "inside { }, put quotes round text that has a comma, and a space after each colon"
                self.report.error("swallowed-text", key.origin, f'"{key}" belongs to no field', hint)
            elif key in entries:
                hint = f"the first is on line {entries.key_origin(key).line}; remove one, or start a new entry with -"
                self.report.error("duplicate-key", key.origin, f'"{key}" is given twice', hint)
            else:
                entries[key] = value
        for source in merged:
            if not isinstance(source, Entries):
                raise Problem("yaml-syntax", "<< needs a block of fields, as in <<: *name", origin=source.origin)
            entries.update({key: value for key, value in source.items() if key not in entries})
        entries.origin = self.closed(origin, start, event)
        return entries
