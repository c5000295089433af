"""A YAML or JSON file, with the place in its text of each entry and each item."""

import bisect
import re
from typing import NamedTuple

from cardgen.base.diagnostics import Origin, Report, Span
from cardgen.game.values import Entries, Items, Node, Value
from cardgen.load.edits.splices import Spliced, refusal
from cardgen.load.trees import tree_of
from cardgen.load.yaml_tree import Alias

Holder = Items | Entries

_ANCHOR = r"(?:&\S+\s+)?"
_LOOK_BACK = 400


class Member(NamedTuple):
    """An entry of a block, or an item of a list."""

    holder: Holder
    key: str | int
    """An entry's is the Value that was typed."""

    @property
    def node(self) -> Node:
        return self.holder[self.key]  # type: ignore[index]


class TreeFile(Spliced):
    def __init__(self, data: bytes, file: str, encoding: str) -> None:
        super().__init__(data, file, encoding)
        self.is_json = file.casefold().endswith(".json")
        report = Report()
        self.root, self.aliases = tree_of(data, file, encoding, report)
        slips = [found for found in report if found.severity == "error"]
        if slips:
            raise refusal("this file has a slip that must be mended first", slips[0].message, slips[0].origin)
        self._alias_at = {(id(alias.holder), alias.key): alias for alias in self.aliases}
        self._typed_members: dict[int, tuple[list[Member], list[int]]] = {}
        """For each holder that has been searched: its members, and where each starts."""

    def members(self, holder: Holder) -> list[Member]:
        """Those that are typed in it, and not merged into it with `<<`."""
        if isinstance(holder, Items):
            return [Member(holder, index) for index in range(len(holder))]
        own = (key for key in holder if isinstance(key, Value) and holder.origin.holds(key.origin))
        return [Member(holder, key) for key in own]

    def alias_at(self, member: Member) -> Alias | None:
        return self._alias_at.get((id(member.holder), member.key))

    def trail_to(self, origin: Origin) -> list[Member]:
        """From the root down to the member whose key or value is typed there."""
        trail: list[Member] = []
        holder = self.root
        while origin.span and not isinstance(holder, Value):
            member = self._member_round(holder, origin)
            if member is None:
                break
            trail.append(member)
            if origin.span in (member.node.origin.span, key_span(member)):
                return trail
            holder = member.node
        raise refusal("this is not typed out in the file", origin=origin)

    def _member_round(self, holder: Holder, origin: Origin) -> Member | None:
        assert origin.span
        if id(holder) not in self._typed_members:
            members = [member for member in self.members(holder) if key_span(member) or not self.alias_at(member)]
            starts = [(key_span(member) or _span_of(member.node)).start for member in members]
            self._typed_members[id(holder)] = members, starts
        members, starts = self._typed_members[id(holder)]
        index = bisect.bisect_right(starts, origin.span.start) - 1
        return members[index] if index >= 0 else None

    def _indexes(self, span: Span) -> tuple[int, int]:
        return self.typed.index(span.start), self.typed.index(span.end)

    def _bounds(self, node: Node) -> tuple[int, int]:
        return self._indexes(_span_of(node))

    def _value_bounds(self, member: Member) -> tuple[int, int]:
        """Of its value, or of the alias that stands for that."""
        alias = self.alias_at(member)
        return self._indexes(alias.span) if alias else self._bounds(member.node)

    def _start(self, member: Member) -> int:
        """Of its key, or else before its dash and its anchor."""
        if isinstance(member.key, Value):
            return self._bounds(member.key)[0]
        start, _ = self._value_bounds(member)
        lead = rf"{_ANCHOR}\Z" if self._in_flow(member.holder) else rf"(?<!\S)-\s*{_ANCHOR}(?:#.*\s+)*\Z"
        found = re.compile(lead).search(self.text, max(0, start - _LOOK_BACK), start)
        if found is None:
            raise refusal("this is not in a plain list", origin=member.node.origin)
        return found.start()

    def _in_flow(self, node: Node) -> bool:
        return not isinstance(node, Value) and self.text.startswith(("[", "{"), self._bounds(node)[0])

    def _is_block(self, member: Member) -> bool:
        """Whether its value is a list or a block that is laid out in lines."""
        return not (isinstance(member.node, Value) or self.alias_at(member) or self._in_flow(member.node))

    def _column(self, index: int) -> int:
        return index - self.line_start(index)

    def _after_comments(self, index: int, column: int) -> int:
        """The end of this line, or of the comments under it that are indented further, and so belong to it."""
        comments = re.compile(rf"(?:(?:\r\n|[\r\n]) {{{column + 1},}}#[^\r\n]*)*").match(
            self.text, self.line_end(index)
        )
        assert comments
        return comments.end()


def _span_of(node: Node) -> Span:
    assert node.origin.span
    return node.origin.span


def key_span(member: Member) -> Span | None:
    return member.key.origin.span if isinstance(member.key, Value) else None
