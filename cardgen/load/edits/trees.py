"""Changes values, entries and records in a YAML or JSON file."""

import itertools
import re
from collections.abc import Mapping
from contextlib import suppress

import yaml

from cardgen.base.diagnostics import Origin
from cardgen.game.headers import header_key
from cardgen.game.plain import plain
from cardgen.game.values import Entries, Items, Value
from cardgen.load.edits.splices import LINE_END, Splice, refusal, spliced
from cardgen.load.edits.tree_files import Holder, Member, TreeFile, key_span
from cardgen.load.edits.tree_text import Plain, after_dash, after_key, inline, json_scalar, key_text
from cardgen.load.edits.yaml_scalars import scalar
from cardgen.load.yaml_tree import Alias

_COLON = re.compile(r"\s*:(?:[ \t]+&\S+)?")
_COMMA = re.compile(r"\s*,[ \t]*(?:\r?\n\s*)?")


class TreeWriter(TreeFile):
    def __init__(self, data: bytes, file: str, encoding: str) -> None:
        super().__init__(data, file, encoding)
        self._begun: set[int] = set()
        """The empty `{}` and `[]` that have been given a member."""
        self._gone: list[range] = []
        """The stretches of text that are removed or replaced."""

    def _write(self, start: int, end: int, text: str) -> None:
        self._gone.append(range(start, end))
        self.splice(start, end, text.replace("\n", self.newline))

    # Any member

    def put(self, member: Member, value: Plain) -> None:
        start, end = self._value_bounds(member)
        in_flow = self._in_flow(member.holder)
        column = 0 if in_flow else self._column(self._start(member))
        if self._is_block(member):
            self._put_over_block(member, value, column)
            return
        old = "" if self.alias_at(member) else self.text[start:end]
        is_alone = not self.text[end : self.line_end(end)].strip()
        if isinstance(value, str):
            text = json_scalar(value, old) if self.is_json else scalar(value, old, column, in_flow, is_alone)
        elif in_flow or not is_alone:
            text = inline(value, self.is_json)
        elif isinstance(member.key, int):
            text = after_dash(value, column, prefers_inline=True)
        else:
            text = after_key(value, column, prefers_inline=self._in_flow(member.node)).removeprefix(" ")
        if text.startswith("\n"):
            start = len(self.text[:start].rstrip(" "))
        elif start == end and self.text[start - 1] != " ":
            text = f" {text}"
        self._write(start, end, text)

    def _put_over_block(self, member: Member, value: Plain, column: int) -> None:
        start, end = self._bounds(member.node)
        if not isinstance(member.key, Value):
            self._write(start, end, after_dash(value, column))
            return
        colon = _COLON.match(self.text, self._bounds(member.key)[1])
        assert colon
        key_line_end = self.line_end(colon.end())
        self._write(colon.end(), colon.end(), f" {inline(value)}")
        self._write(key_line_end, self.line_end(end), "")

    def add(self, holder: Holder, value: Plain, key: str | None = None, after: Member | None = None) -> None:
        """An entry under `key`, or an item. With none to follow, an entry goes last and an item first."""
        members = self.members(holder)
        if isinstance(holder, Entries) and after is None and members:
            after = members[-1]
        neighbour = after or next(iter(members), None)
        if self._in_flow(holder):
            text = inline(value, self.is_json)
            self._add_in_flow(holder, text if key is None else f"{key_text(key, self.is_json)}: {text}", after)
            return
        first = self._start(members[0]) if isinstance(holder, Items) else self._bounds(holder)[0]
        column = self._column(first)
        prefers_inline = neighbour is not None and isinstance(neighbour.node, Entries) and self._in_flow(neighbour.node)
        if key is None:
            text = f"- {after_dash(value, column, prefers_inline)}"
        else:
            text = f"{key_text(key)}:{after_key(value, column, prefers_inline and column > 0)}"
        if after is None and key is None:
            self._write(first, first, f"{text}\n{' ' * column}")
            return
        _, end = self._value_bounds(after) if after else self._bounds(holder)
        at = self._after_comments(end, column)
        self._write(at, at, f"\n{' ' * column}{text}")

    def _add_in_flow(self, holder: Holder, text: str, after: Member | None) -> None:
        opening, closing = self._bounds(holder)
        if after is None:
            if self.text[opening + 1 : closing - 1].strip():
                text = f"{text}, "
            elif id(holder) in self._begun:
                text = f", {text}"
            self._begun.add(id(holder))
            self._write(opening + 1, opening + 1, text)
            return
        start, (_, end) = self._start(after), self._value_bounds(after)
        margin = self.text[self.line_start(start) : start]
        self._write(end, end, f", {text}" if margin.strip() else f",\n{margin}{text}")

    def drop(self, member: Member) -> None:
        """It must not be the only member of a block that is laid out in lines."""
        start, (_, end) = self._start(member), self._value_bounds(member)
        self._gone.append(range(start, end))
        if self._in_flow(member.holder):
            if comma := _COMMA.match(self.text, end):
                self.splice(start, comma.end(), "")
            else:
                before = self.text[:start].rstrip()
                self.splice(len(before) - 1 if before.endswith(",") else start, end, "")
        elif not self.text[self.line_start(start) : start].strip():
            self.remove_lines(start, end)
        else:
            # It shares its line with a dash, and the next entry takes its place there.
            rest = re.compile(r"[^\r\n]*\s*").match(self.text, end)
            assert rest
            self.splice(start, rest.end(), "")

    def wrap(self, member: Member, key: str) -> None:
        """Turn a value or a list that is short for a block into that block, in which it is under `key`."""
        start, end = self._value_bounds(member)
        if self._is_block(member) and isinstance(member.key, Value):
            self._wrap_lines(member, key)
        elif self.alias_at(member) or self._in_flow(member.node):
            self.splice(start, start, f"{{{key_text(key, self.is_json)}: ")
            self.splice(end, end, "}")
        elif self._in_flow(member.holder) or isinstance(member.key, int) or "\n" not in self.text[start:end]:
            self._write(start, end, inline({key: plain(member.node)}, self.is_json))
        else:
            self.put(member, {key: plain(member.node)})

    def _wrap_lines(self, member: Member, key: str) -> None:
        """A list may stand level with its key, so the new key can go above it with no line moved."""
        start, end = self._bounds(member.node)
        column = self._column(start)
        if column == self._column(self._start(member)):
            column += 2
            for ending in LINE_END.finditer(self.text, self.line_start(start) - 1, end):
                self.splice(ending.end(), ending.end(), "  ")
        at = self.line_end(self._start(member))
        self._write(at, at, f"\n{' ' * column}{key_text(key)}:")

    # Records

    def replace(self, value: Origin, text: str) -> None:
        member = self.trail_to(value)[-1]
        if isinstance(member.key, Value) and value.span == key_span(member):
            start, end = self._bounds(member.key)
            old = self.text[start:end]
            self._write(start, end, json_scalar(text, old) if self.is_json else scalar(text, old, 0, True, False))
        else:
            self.put(member, text)

    def give(self, record: Origin, fields: Mapping[str, str]) -> None:
        member = self.trail_to(record)[-1]
        node = member.node
        if isinstance(node, Value) and isinstance(member.holder, Items):
            self._write(*self._bounds(node), inline({"name": str(node), **fields}, self.is_json))
            return
        if not isinstance(node, Entries):
            raise refusal("this has no block of fields of its own", origin=record)
        typed = {header_key(str(each.key)): each for each in self.members(node)}
        for name, text in fields.items():
            if header_key(name) in typed:
                self.put(typed[header_key(name)], text)
            else:
                self.add(node, text, name)

    def insert(self, after: Origin, fields: Mapping[str, str], is_copy: bool) -> None:
        member = self.trail_to(after)[-1]
        fields, key = dict(fields), None
        if isinstance(member.holder, Entries):
            key = _new_key(member, fields)
        if is_copy and isinstance(member.node, Entries):
            self._copy(member, key, fields)
        elif is_copy and key is not None:
            self.add(member.holder, plain(member.node), key, member)
        elif isinstance(member.node, Value) and key is None and list(fields) == ["name"]:
            self.add(member.holder, fields["name"], None, member)
        else:
            self.add(member.holder, fields, key, member)

    def _copy(self, member: Member, key: str | None, fields: Mapping[str, str]) -> None:
        """As it is typed, with its comments."""
        start, (_, end) = self._start(member), self._bounds(member.node)
        in_flow = self._in_flow(member.holder)
        end = end if in_flow else self._after_comments(end, self._column(start))
        model = TreeWriter(self.data, self.typed.file, self.encoding)
        model.give(member.node.origin, fields)
        if key is not None and isinstance(member.key, Value):
            model.replace(member.key.origin, key)
        splices = [Splice(each.start - start, each.end - start, each.text) for each in model.splices]
        text = _without_anchors(spliced(self.text[start:end], splices), self._column(start))
        if in_flow:
            self._add_in_flow(member.holder, text.replace(self.newline, "\n"), member)
        else:
            self.splice(end, end, f"{self.newline}{' ' * self._column(start)}{text}")

    def remove(self, record: Origin) -> None:
        self.drop_from(self.trail_to(record))

    def remove_column(self, header: Origin) -> None:
        self.remove(header)

    def drop_from(self, trail: list[Member]) -> None:
        """Remove the last of the trail. A list or a block that it leaves empty is written as such."""
        *above, member = trail
        empty: Plain = [] if isinstance(member.holder, Items) else {}
        if len(member.holder) > 1 or self._in_flow(member.holder):
            self.drop(member)
        elif above:
            self.put(above[-1], empty)
        else:
            self._write(*self._bounds(self.root), inline(empty))

    # Anchors

    def result(self) -> bytes:
        by_node: dict[int, list[Alias]] = {}
        for alias in self.aliases:
            by_node.setdefault(id(alias.node), []).append(alias)
        for aliases in by_node.values():
            self._mend_anchor(aliases)
        return super().result()

    def _mend_anchor(self, aliases: list[Alias]) -> None:
        """An anchor that is removed moves to its first alias. One that is left with no alias would be an error."""
        node, name = aliases[0].node, aliases[0].name
        left = [alias for alias in aliases if not any(self._indexes(alias.span)[0] in gone for gone in self._gone)]
        start, _ = self._bounds(node)
        anchor = self.text.rfind(f"&{name}", 0, start)
        if any(anchor in gone for gone in self._gone):
            if left:
                label = f"&{name} " if len(left) > 1 else ""
                self.splice(*self._indexes(left[0].span), label + inline(plain(node)))
        elif not left and isinstance(node, Value):
            self.splice(anchor, start, "")


def _new_key(model: Member, fields: dict[str, str]) -> str:
    """For a record that is listed under its name or its id. That field is taken out of `fields`."""
    typed = set(map(header_key, model.node)) if isinstance(model.node, Entries) else set()
    for role in ("id", "name"):
        if role in fields and role not in typed:
            return fields.pop(role)
    numbered = (f"{model.key}-{number}" for number in itertools.count(2))
    return next(key for key in numbered if key not in model.holder)


def _without_anchors(text: str, column: int) -> str:
    """In a copy they would take over the aliases that follow."""
    margin = " " * column
    splices = []
    with suppress(yaml.YAMLError):
        for token in yaml.scan(margin + text):
            if isinstance(token, yaml.AnchorToken):
                start, end = token.start_mark.index - column, token.end_mark.index - column
                splices.append(Splice(start, end + 1, "") if text[end] == " " else Splice(start - 1, end, ""))
    return spliced(text, splices)
