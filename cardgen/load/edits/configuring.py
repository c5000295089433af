"""Sets, adds or removes any setting of a game. Only what differs is written, so comments and layout stay."""

import os
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import cast

from cardgen.base import limits
from cardgen.base.assets import shown
from cardgen.base.diagnostics import Origin, Problem, Report, one_of
from cardgen.base.reading import tidied
from cardgen.game.plain import plain
from cardgen.game.schema.settings import Form
from cardgen.game.values import Entries, Items, Node, Value, field_key
from cardgen.load.edits.open_game import OpenGame, as_problem
from cardgen.load.edits.settings_files import Operation, SettingsFiles
from cardgen.load.edits.settings_tree import (
    DATA,
    GAME,
    Branch,
    Step,
    branch,
    branches,
    is_shorthand,
    settings_of,
    written_out,
)
from cardgen.load.edits.splices import refusal
from cardgen.load.edits.tree_text import Plain
from cardgen.load.game import read_settings


def no_settings(file: str) -> Problem:
    hint = f"make a game of it with `cardgen new DIR --from {Path(file).name}`"
    return refusal("this is only a list of cards, and has no settings", hint, Origin(file))


def configure(opened: OpenGame, path: Sequence[Step], value: object) -> None:
    """`path` holds names and the indexes of lists. None removes the setting."""
    if not path:
        raise Problem("bad-option", "say which setting to change", 'such as ["decks", "main", "size"]')
    wanted = None if value is None else as_plain(value)
    changes = opened.changes.copy()
    with changes.trying():
        files = SettingsFiles(opened.path, changes)
        trail = branches_along(_settings(opened.path), path)
        for operation in _removal(trail) if wanted is None else _setting(trail, wanted):
            files.carry_out(operation)
        if wanted is not None:
            _check_is_sound(branches_along(_settings(opened.path), path))
    opened.version = opened.attempt(changes)


def _settings(path: Path) -> Entries:
    root = read_settings(path, Report())
    if root is None:
        raise no_settings(shown(path))
    return root


def as_plain(value: object, depth: int = 0) -> Plain:
    """As it would be typed. An entry that is None is left out."""
    limits.enforce(depth, limits.YAML_DEPTH, "levels of nesting")
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str | int | float):
        return tidied(str(value).encode(errors="replace").decode()).rstrip("\n")
    if isinstance(value, os.PathLike):
        return Path(value).as_posix()
    if isinstance(value, Mapping) and all(isinstance(key, str | int) and key != "<<" for key in value):
        return {str(as_plain(key)): as_plain(each, depth + 1) for key, each in value.items() if each is not None}
    if isinstance(value, list | tuple):
        return ["" if each is None else as_plain(each, depth + 1) for each in value]
    raise Problem("bad-option", "a setting holds only text, numbers, True and False, and lists and dicts of those")


def branches_along(root: Entries, path: Sequence[Step]) -> list[Branch]:
    trail: list[Branch] = []
    form, node = GAME, cast(Node | None, root)
    for step in path:
        typed = written_out(form, node)
        # A map's symbols and a table's keys can be numbers.
        is_name = isinstance(typed, Entries) or (typed is None and form.kind in ("named", "fields"))
        found = branch(form, node, str(step) if is_name else step)
        place = "/".join(str(each.key) for each in trail) or "the game"
        if found is None:
            block = settings_of(form, node)
            hint = one_of(field_key(str(step)), block.declared if block else ())
            raise Problem("unknown-key", f'"{step}" is not a setting of {place}', hint)
        length = len(typed) if isinstance(typed, Items) else 0
        if isinstance(found.key, int) and not 0 <= found.key <= length:
            raise Problem("bad-option", f"{place} has no item {step}", f"they count from 0, and {length} adds one")
        trail.append(found)
        form, node = found.form, found.node
    return trail


def _path(trail: Sequence[Branch]) -> tuple[Step, ...]:
    return tuple(each.key for each in trail)


def _written_out(trail: Sequence[Branch]) -> Iterator[Operation]:
    """Where a value on the way stands for a block or a list, it becomes that first."""
    for depth, each in enumerate(trail[:-1], 1):
        if each.node is None or each.node == "":
            return
        if is_shorthand(each.form, each.node):
            yield Operation("wrap", _path(trail[:depth]), each.form.short_for)
        elif isinstance(each.node, Value) and each.form.kind == "list":
            yield Operation("put", _path(trail[:depth]), [plain(each.node)])


def _setting(trail: list[Branch], wanted: Plain) -> list[Operation]:
    if trail[-1].node is not None and plain(trail[-1].node) == wanted:
        return []
    is_the_shorthand = len(trail) > 1 and trail[-1].node is not None and trail[-1].node is trail[-2].node
    if is_the_shorthand and isinstance(wanted, str):
        return _setting(trail[:-1], wanted)
    operations = list(_written_out(trail))
    while len(trail) > 1 and trail[-2].node in (None, ""):
        last = trail[-1].key
        wanted = [wanted] if isinstance(last, int) else {last: wanted}
        trail = trail[:-1]
    if trail[-1].node is None:
        return [*operations, Operation("add", _path(trail), wanted)]
    return [*operations, *_differences(_path(trail), trail[-1].form, trail[-1].node, wanted)]


def _removal(trail: list[Branch]) -> list[Operation]:
    """A setting that this leaves empty goes too, but not a deck or a keyword, whose name means something."""
    if trail[-1].node is None:
        return []
    while len(trail) > 1 and trail[-2].setting and len(list(branches(trail[-2].form, trail[-2].node))) == 1:
        trail = trail[:-1]
    return [*_written_out(trail), Operation("drop", _path(trail))]


def _differences(path: tuple[Step, ...], form: Form, node: Node, wanted: Plain) -> Iterator[Operation]:
    if plain(node) == wanted:
        return
    if isinstance(wanted, Mapping) and is_shorthand(form, node) and form.short_for in wanted:
        yield Operation("wrap", path, form.short_for)
        node = Entries.of({form.short_for: node}, node.origin)
    if isinstance(node, Entries) and isinstance(wanted, Mapping) and node and wanted:
        yield from _differences_of_blocks(path, form, node, wanted)
    elif isinstance(node, Items) and isinstance(wanted, list) and node and wanted:
        yield from _differences_of_lists(path, form.each or DATA, node, wanted)
    elif len(path) == 1 and not isinstance(node, Value):
        # Included files may each hold a part of it.
        yield from (Operation("drop", path), Operation("add", path, wanted))
    else:
        yield Operation("put", path, wanted)


def _differences_of_blocks(
    path: tuple[Step, ...], form: Form, node: Entries, wanted: Mapping[str, Plain]
) -> Iterator[Operation]:
    kept = set()
    for key, value in wanted.items():
        typed = branch(form, node, key)
        if typed is None or typed.node is None or typed.key in kept:
            yield Operation("add", (*path, key), value)
        else:
            kept.add(typed.key)
            yield from _differences((*path, typed.key), typed.form, typed.node, value)
    yield from (Operation("drop", (*path, key)) for key in node if key not in kept)


def _differences_of_lists(path: tuple[Step, ...], each: Form, node: Items, wanted: list[Plain]) -> Iterator[Operation]:
    """From the end, so that the indexes of the rest stay as they are."""
    matcher = SequenceMatcher(None, [repr(plain(item)) for item in node], list(map(repr, wanted)), autojunk=False)
    for _, first, last, new_first, new_last in reversed(matcher.get_opcodes()):
        new = wanted[new_first:new_last]
        paired = min(last - first, len(new))
        for offset in range(paired, len(new)):
            yield Operation("add", (*path, first + offset), new[offset])
        for index in reversed(range(first + paired, last)):
            yield Operation("drop", (*path, index))
        for offset in range(paired):
            yield from _differences((*path, first + offset), each, node[first + offset], new[offset])


def _check_is_sound(trail: list[Branch]) -> None:
    """Loading the game doesn't read every setting: not those of checks, nor one that another makes needless."""
    report = Report()
    # A new check is only known for what it is by all of its settings.
    start = next((each for each in trail if len(each.form.blocks) > 1), trail[-1])
    _read_all(start, report)
    errors = [found for found in report if found.severity == "error"]
    if errors:
        raise as_problem(errors[0])


def _read_all(part: Branch, report: Report) -> None:
    form, node = part.form, part.node
    if node is None or node == "" or form.kind in ("cards", "data", "fields"):
        return
    block = settings_of(form, node)
    with report.catching(node.origin):
        if form.kind == "block" and block is None:
            hint = f"give it one of these: {', '.join(form.blocks)}"
            raise Problem("unknown-key", "this does not say what kind of check it is", hint)
        if block and isinstance(node, Entries) and not form.each:
            settings = block(node, report)
            for setting in block.declared.values():
                if setting.is_required and setting.key not in settings:
                    settings.need(setting)
        elif part.setting and not form.takes_source:
            part.setting.type.read(node, report)
    if not isinstance(node, Value):
        for each in branches(form, node):
            _read_all(each, report)
