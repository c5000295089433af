"""Follows the schema through a game's settings as they are typed, to say what each part of them is."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cardgen.game.schema.decks import SourceSettings
from cardgen.game.schema.game import GameSettings
from cardgen.game.schema.settings import Form, Setting, Settings, form_of
from cardgen.game.values import Entries, Items, Node, Value, field_key
from cardgen.load.sources import names_a_source

GAME = form_of(GameSettings)
DATA = Form("data")
Step = str | int


class Branch(NamedTuple):
    """One step down from a setting."""

    key: Step
    """As it is typed, if it is."""
    form: Form
    node: Node | None
    setting: Setting[Any] | None = None
    """If it is a declared one, and not an entry that the designer has named."""


def is_sourced(form: Form, node: Node | None) -> bool:
    if not (form.takes_source and isinstance(node, Entries)):
        return False
    return names_a_source(node) or (form.kind in ("cards", "list") and "source" in map(field_key, node))


def settings_of(form: Form, node: Node | None) -> type[Settings] | None:
    """The kind of block that it is, going by what is typed in it."""
    if is_sourced(form, node):
        return SourceSettings
    typed = map(field_key, node) if isinstance(node, Entries) else ()
    return next((form.blocks[key] for key in typed if key in form.blocks), form.blocks.get(""))


def is_shorthand(form: Form, node: Node | None) -> bool:
    return bool(form.short_for) and node is not None and node != "" and not isinstance(node, Entries)


def written_out(form: Form, node: Node | None) -> Node | None:
    """A value that is short for a block or a list, as that block or list."""
    if node is None or node == "":
        return None
    if is_shorthand(form, node):
        return Entries.of({form.short_for: node}, node.origin)
    if form.kind == "list" and isinstance(node, Value) and not form.alone:
        return Items.of([node], node.origin)
    return node


def branch(form: Form, node: Node | None, step: Step) -> Branch | None:
    """None if there can be no such part."""
    node = written_out(form, node)
    if isinstance(step, int):
        if form.kind not in ("list", "cards", "data") or not isinstance(node, Items | None):
            return None
        return Branch(step, form.each or DATA, node[step] if node and step < len(node) else None)
    entries = node if isinstance(node, Entries) else {}
    kind = settings_of(form, node)
    if kind and (setting := kind.called(step)):
        key = next((key for key in entries if kind.called(key) is setting), setting.key)
        return Branch(key, setting.type.form, entries.get(key), setting)
    if form.kind == "block" and not form.each and not field_key(step).startswith("x_"):
        return None
    if form.kind not in ("block", "named", "fields", "data") or (form.kind == "data" and isinstance(node, Items)):
        return None
    alike = (key for key in entries if key == step or (step not in entries and _is_alike(form, key, step)))
    key = next(alike, step)
    return Branch(key, form.each or DATA, entries.get(key))


def _is_alike(form: Form, typed: str, wanted: str) -> bool:
    """A map's symbols, and whatever else is the designer's own data, can differ by their capitals alone."""
    is_a_name = form.kind == "fields" or form.names in ("deck", "card", "field", "icon", "value")
    return is_a_name and field_key(typed) == field_key(wanted)


def branches(form: Form, node: Node | None) -> Iterator[Branch]:
    """Those that are typed."""
    node = written_out(form, node)
    if isinstance(node, Items):
        for index, item in enumerate(node):
            yield Branch(index, form.each or DATA, item)
    elif isinstance(node, Entries):
        kind = settings_of(form, node)
        for key, value in node.items():
            setting = kind.called(key) if kind else None
            yield Branch(key, setting.type.form if setting else form.each or DATA, value, setting)
