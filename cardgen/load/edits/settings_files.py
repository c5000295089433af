"""Carries out one change to a game's settings, in whichever of its files holds them, and proves it by reading that."""

from pathlib import Path
from typing import Any, Literal, NamedTuple

from cardgen.base.assets import find_file, shown
from cardgen.base.change_set import ChangeSet
from cardgen.base.diagnostics import Problem
from cardgen.base.reading import read_bytes
from cardgen.game.plain import plain
from cardgen.game.schema import types
from cardgen.game.values import Entries, Items, Node, Value, field_key
from cardgen.load.edits.places import check_is_in
from cardgen.load.edits.settings_tree import Step
from cardgen.load.edits.splices import refusal
from cardgen.load.edits.tree_files import Member
from cardgen.load.edits.tree_text import Plain
from cardgen.load.edits.trees import TreeWriter

_MERGED = "<<"
"""In an outline, it stands for all that a block takes from another."""


class Operation(NamedTuple):
    action: Literal["put", "add", "drop", "wrap"]
    path: tuple[Step, ...]
    value: Plain = ""
    """For a wrap, the key that the value goes under."""


class SettingsFiles:
    def __init__(self, game_file: Path, changes: ChangeSet) -> None:
        self._game_file, self._changes = game_file, changes

    def _writer(self, file: Path) -> TreeWriter:
        return TreeWriter(read_bytes(file), shown(file), "")

    def _files(self) -> list[Path]:
        root = types.entries(self._writer(self._game_file).root)
        included = root.get(_key_in(root, "include") or "")
        names = types.texts(included) if included else ()
        return [self._game_file, *(find_file(name, self._changes.folder) for name in names)]

    def carry_out(self, operation: Operation) -> None:
        for file, path in self._holders(operation):
            check_is_in(self._changes.folder, file)
            self._carry_out(file, operation._replace(path=path))

    def _holders(self, operation: Operation) -> list[tuple[Path, tuple[Step, ...]]]:
        """The files that it is to be done in, each with the path there. An included file adds to the game's lists."""
        top, *rest = operation.path
        parts: list[tuple[Path, str, Node]] = []
        for file in self._files():
            root = self._writer(file).root
            key = _key_in(root, str(top)) if isinstance(root, Entries) else None
            if key is not None and isinstance(root, Entries):
                parts.append((file, key, root[key]))
        if not parts:
            return [(self._game_file, operation.path)]
        if not rest:
            return [(file, (key,)) for file, key, _ in parts]
        step, *deeper = rest
        last_file, _, _ = parts[-1]
        is_new = operation.action == "add" and not deeper
        for file, key, node in parts:
            if isinstance(step, int):
                if step < len(node) or (is_new and step == len(node) and file == last_file):
                    return [(file, (key, step, *deeper))]
                step -= len(node)
            elif isinstance(node, Entries) and step in node:
                # An included file's `keywords:` with nothing under it would be an error.
                is_last = operation.action == "drop" and not deeper and len(node) == 1 and len(parts) > 1
                return [(file, (key,) if is_last else (key, step, *deeper))]
        file, key, _ = parts[0]
        return [(file, (key, *rest))]

    def _carry_out(self, file: Path, operation: Operation) -> None:
        writer = self._writer(file)
        trail: list[Member] = []
        holder = writer.root
        for depth, step in enumerate(operation.path, 1):
            assert not isinstance(holder, Value)
            is_last = depth == len(operation.path)
            if is_last and operation.action == "add":
                break
            member = next((each for each in writer.members(holder) if each.key == step), None)
            if member is None or (writer.alias_at(member) and not is_last):
                self._carry_out_on_shared(file, writer, Member(holder, step), operation, depth)
                return
            trail.append(member)
            holder = member.node
        expected = _outline(writer, writer.root)
        _apply(expected, operation)
        _write(writer, trail, operation)
        self._changes.write(file, writer.result())
        self._prove(file, expected, writer)

    def _carry_out_on_shared(
        self, file: Path, writer: TreeWriter, member: Member, operation: Operation, depth: int
    ) -> None:
        """For a part that is an alias, or merged in with `<<`. It gets its own copy, unless nothing else uses it."""
        here, rest = operation.path[:depth], operation.path[depth:]
        is_merged = writer.alias_at(member) is None
        typed_at = member.node.origin
        if isinstance(member.holder, Entries) and is_merged:
            typed_at = member.holder.key_origin(str(member.key))
        definition = writer.trail_to(typed_at)
        shared = definition[-1].holder if is_merged else member.node
        top = field_key(str(definition[0].key))
        is_only_use = sum(alias.node is shared for alias in writer.aliases) == 1
        if is_only_use and (top == "tables" or top.startswith("x_")):
            self._carry_out(file, operation._replace(path=(*(each.key for each in definition), *rest)))
        elif operation.action == "drop" and not rest:
            hint = f"remove it at line {typed_at.line}, or give it another value here"
            raise refusal(f'"{member.key}" comes from a block that others share', hint, member.holder.origin)
        else:
            self._carry_out(file, Operation("add" if is_merged else "put", here, plain(member.node)))
            self._carry_out(file, operation)

    def _prove(self, file: Path, expected: Any, before: TreeWriter) -> None:
        try:
            after = self._writer(file)
            is_right = _agrees(_outline(after, after.root), expected)
        except Problem:
            is_right = False
        if not is_right:
            message = "this would not read back as it should, so nothing was changed"
            raise refusal(message, "change it in the file", before.root.origin)


def _key_in(root: Entries, name: str) -> str | None:
    return next((key for key in root if field_key(key) == field_key(name)), None)


def _write(writer: TreeWriter, trail: list[Member], operation: Operation) -> None:
    last = operation.path[-1]
    holder = trail[-1].node if trail else writer.root
    if operation.action == "put":
        writer.put(trail[-1], operation.value)
    elif operation.action == "wrap":
        writer.wrap(trail[-1], str(operation.value))
    elif operation.action == "drop":
        writer.drop_from(trail)
    elif isinstance(holder, Items) and isinstance(last, int):
        writer.add(holder, operation.value, after=Member(holder, last - 1) if last else None)
    elif isinstance(holder, Entries):
        writer.add(holder, operation.value, str(last))


def _outline(writer: TreeWriter, node: Node) -> Any:
    """What is typed. An alias is None, since it follows its anchor."""
    if isinstance(node, Value):
        return str(node)
    members = {
        each.key: None if writer.alias_at(each) else _outline(writer, each.node) for each in writer.members(node)
    }
    if isinstance(node, Items):
        return list(members.values())
    outline = {str(key): each for key, each in members.items()}
    if len(node) > len(members):
        outline[_MERGED] = None
    return outline


def _apply(outline: Any, operation: Operation) -> None:
    *above, last = operation.path
    for step in above:
        outline = outline[step]
    if operation.action == "drop":
        del outline[last]
    elif operation.action == "wrap":
        outline[last] = {operation.value: outline[last]}
    elif operation.action == "add" and isinstance(outline, list):
        outline.insert(int(last), operation.value)
    else:
        outline[last] = operation.value


def _agrees(found: Any, expected: Any) -> bool:
    """An alias may have taken the place of an anchor that was removed."""
    if isinstance(found, dict) and isinstance(expected, dict):
        own, found_own = expected.keys() - {_MERGED}, found.keys() - {_MERGED}
        is_merge_written_out = _MERGED in expected and _MERGED not in found
        has_its_keys = found_own >= own if is_merge_written_out else found_own == own
        return has_its_keys and all(_agrees(found[key], expected[key]) for key in own)
    if isinstance(found, list) and isinstance(expected, list):
        return len(found) == len(expected) and all(map(_agrees, found, expected))
    return expected is None or bool(found == expected)
