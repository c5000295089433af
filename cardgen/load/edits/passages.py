"""A loaded game in; everything that is typed in its files out, each piece with what it is."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal
from urllib.parse import unquote
from weakref import WeakKeyDictionary

from cardgen.base import trying
from cardgen.base.assets import TEMPLATES, find_file, shown
from cardgen.base.diagnostics import Origin, Problem, Report
from cardgen.base.reading import read_typed
from cardgen.game.headers import header_key, translated_field
from cardgen.game.schema.game import KeywordSettings
from cardgen.game.schema.settings import Form, FormKind
from cardgen.game.values import Entries, Items, Node, Value, field_key
from cardgen.load.designs import SourceRows
from cardgen.load.editions import catalogue_path, rulebook_path
from cardgen.load.edits.catalogue import catalogue_entries
from cardgen.load.edits.jinja_names import JinjaName, names_in_expression, names_in_template
from cardgen.load.edits.open_game import Version, designs_of
from cardgen.load.edits.settings_tree import GAME, branches, is_sourced
from cardgen.load.edits.splices import spot
from cardgen.load.locate import is_folder_game
from cardgen.load.vocabulary import KEYWORD_COLUMNS

Role = FormKind | Literal["cell", "key", "svg", "markdown"]
"""A `cell` is the value of a card's field. In a table of the designer's own, a value is `data` and its name a `key`."""

_DRAWING = re.compile(r"""["'(<]([^"'()<>\n]+\.svg)["')># ]""", re.IGNORECASE)


@dataclass(eq=False)
class Passage:
    """A value or a name, or a whole template or rulebook."""

    text: str
    origin: Origin
    role: Role
    label: str
    field: str = ""
    """The field or the setting that it is the value of. The keys of one block share a made-up one."""
    language: str = ""
    """If it is a translation."""
    owner: str = ""
    """The words that a PO entry translates, or the name of the icon that this describes."""

    @property
    def is_file(self) -> bool:
        return self.role in ("svg", "markdown")

    @property
    def jinja(self) -> list[JinjaName]:
        return [] if self.role in ("cell", "field") else self._jinja

    @cached_property
    def _jinja(self) -> list[JinjaName]:
        if self.is_file or self.role == "message":
            return names_in_template(self.text)
        is_expression = self.role == "expression" or (self.field == "supply" and re.search(r"[.\[(|]", self.text))
        return names_in_expression(self.text) if is_expression else []


_collected: WeakKeyDictionary[Version, list[Passage]] = WeakKeyDictionary()


def passages_of(version: Version) -> list[Passage]:
    """A value that an alias repeats is listed once."""
    if version not in _collected:
        collector = _Collector(version)
        with version.changes.trying():
            collector.collect()
        _collected[version] = list(collector.found.values())
    return _collected[version]


class _Collector:
    def __init__(self, version: Version) -> None:
        self.version, self.game = version, version.game
        self.found: dict[object, Passage] = {}
        self._owner = ""
        self._made_into_cards = {spot(row) for design in designs_of(self.game) for row in design.rows}

    def collect(self) -> None:
        parts = list(branches(GAME, self.version.settings))
        # A table may only be there to hold an anchor, and is then what its aliases make it.
        for part in parts:
            if part.setting and part.setting.key != "tables":
                self._setting(part.form, part.node, str(part.key), part.setting.key)
        for source in self.version.sources:
            self._source(source)
        named = {str(passage.text) for passage in self.found.values() if passage.role == "deck"}
        for part in parts:
            if part.setting and part.setting.key == "tables":
                self._tables(part.form, part.node, named)
        self._rulebooks()
        self._templates()
        self._catalogues()

    def _add(self, value: object, role: Role, label: str, field: str = "") -> None:
        if not isinstance(value, Value) or not value or not (value.origin.span or value.origin.cell):
            return
        language = ""
        if self.game.languages and role in ("cell", "data", "words"):
            field, language = translated_field(field, self.game.languages) or (field, "")
        passage = Passage(str(value), value.origin, role, label, field, language, self._owner)
        self.found.setdefault(spot(value.origin), passage)

    def _setting(self, form: Form, node: Node | None, label: str, field: str) -> None:
        if node is None:
            return
        if form.kind == "fields" and form.short_for in ("", "name"):
            self._card(node, label)
        elif form.kind in ("fields", "data") and not is_sourced(form, node):
            self._data(node, label, form.short_for or field)
        elif isinstance(node, Value) and not form.short_for:
            self._add(node, form.alone or (form.each.kind if form.each else form.kind), label, field)
        else:
            self._parts(form, node, label, field)

    def _parts(self, form: Form, node: Node, label: str, field: str) -> None:
        for part in branches(form, node):
            if isinstance(part.key, int):
                self._setting(part.form, part.node, label, field)
            elif part.setting:
                self._setting(part.form, part.node, f"{label}: {part.key}", part.setting.key)
            elif form.each:
                self._add(part.key, form.names, label, field)
                own_field = field_key(part.key) if form.names == "field" else field
                self._owner = str(part.key) if form.names == "icon" else ""
                self._setting(part.form, part.node, f"{label}: {part.key}", own_field)
                self._owner = ""
        self._made_into_cards = {spot(row) for design in designs_of(self.game) for row in design.rows}

    def _card(self, node: Node, label: str) -> None:
        if not isinstance(node, Entries):
            self._values(node, "cell", label, "name")
            return
        name = next((value for key, value in node.items() if field_key(key) == "name"), label)
        for key, value in node.items():
            if field_key(key) == "each" and isinstance(value, Entries):
                self._each(value, f"{name}: each")
            elif field_key(key) == "match":
                self._values(value, "field", f"{name}: match", "match")
            else:
                self._add(key, "field", str(name))
                self._values(value, "cell", f"{name}: {key}", header_key(key))

    def _each(self, lists: Entries, label: str) -> None:
        for alias, rows in lists.items():
            self._add(alias, "field", label)
            if isinstance(rows, Value):
                self._add(rows, "deck", label, "each")
            elif isinstance(rows, Items) and all(isinstance(row, Value) for row in rows):
                self._values(rows, "cell", label, field_key(alias))
            else:
                self._rows(rows, label)

    def _rows(self, table: Node, label: str) -> None:
        """Those of a table that become cards, or are checked as cards are."""
        if isinstance(table, Items):
            for row in table:
                self._card(row, label)
        elif isinstance(table, Entries):
            for name, row in table.items():
                self._add(name, "cell", label, "name")
                if isinstance(row, Entries):
                    self._card(row, name)
                else:
                    self._values(row, "cell", name, "value")

    def _values(self, node: Node, role: Role, label: str, field: str) -> None:
        if isinstance(node, Entries):
            self._data(node, label, field)
        elif isinstance(node, Items):
            for item in node:
                self._values(item, role, label, field)
        else:
            self._add(node, role, label, field)

    def _data(self, node: Node, label: str, field: str) -> None:
        if not isinstance(node, Entries):
            self._values(node, "data", label, field)
            return
        for key, value in node.items():
            self._add(key, "key", label, f"keys at {node.origin} {node.origin.span}")
            self._data(value, f"{label}: {key}", field_key(key))

    def _tables(self, form: Form, node: Node | None, named: set[str]) -> None:
        for part in branches(form, node):
            table, label = part.node, f"tables: {part.key}"
            if table is None or isinstance(table, Value) or is_sourced(part.form, table):
                self._setting(part.form, table, label, field_key(str(part.key)))
                continue
            rows = list(table.values() if isinstance(table, Entries) else table)
            is_checked = part.key in named and isinstance(table, Items) and all(isinstance(r, Entries) for r in rows)
            if is_checked or any(spot(row.origin) in self._made_into_cards for row in rows):
                self._rows(table, label)
            else:
                self._data(table, label, field_key(str(part.key)))

    def _source(self, source: SourceRows) -> None:
        are_cards = source.holds == "cards" or any(spot(row.origin) in self._made_into_cards for row in source.records)
        fields = {str(header): source.renamed.get(header_key(header), header_key(header)) for header in source.headers}
        name_header = next((header for header, field in fields.items() if field == "name"), "")
        roles: dict[str, Role] = dict.fromkeys(fields, "cell" if are_cards else "data")
        if source.holds == "keywords":
            roles = {header: _keyword_role(field, list(fields.values())) for header, field in fields.items()}
        for number, record in enumerate(source.records):
            name = record.get(name_header, source.title)
            for header, value in record.items():
                # In JSON and YAML, each record has its own headers.
                if are_cards and not (number and record.origin.cell):
                    self._add(header, "field", source.title)
                self._values(value, roles[header], f"{name}: {header}", fields[header])

    def _file(self, path: Path, role: Role, language: str = "") -> Passage | None:
        """None for one that has been listed, or that is not the game's own."""
        is_own = path.is_relative_to(self.game.folder) and not path.is_relative_to(TEMPLATES)
        if path in self.found or not is_own or not trying.is_file(path):
            return None
        with suppress(Problem):  # Building the game will say what is wrong with it.
            text = read_typed(path, Report()).text
            self.found[path] = Passage(text, Origin(shown(path)), role, path.name, language=language)
        return self.found.get(path)

    def _rulebooks(self) -> None:
        for rules in self.game.markdown_files():
            self._file(rules, "markdown")
            for language in self.game.languages:
                self._file(rulebook_path(rules, language), "markdown", language)
        for passage in list(self.found.values()):
            if passage.role == "file" and passage.text.casefold().endswith(".md"):
                with suppress(Problem):
                    self._file(find_file(passage.text, self.game.folder), "markdown")

    def _templates(self) -> None:
        """Those that the game names, and those that they name. Any other drawing beside it may be another game's."""
        folder = self.game.folder
        values = (value for design in designs_of(self.game) for value in design.fields.values())
        names: list[str] = [value for value in values if isinstance(value, Value) and value.source]
        for passage in self.found.values():
            names += _DRAWING.findall(passage.text) if passage.is_file else [passage.text]
        if is_folder_game(Path(self.game.origin.file)):
            names += [str(file) for own in ("templates", "diagrams") for file in sorted((folder / own).rglob("*.svg"))]
        drawings = [name for name in names if name.casefold().endswith(".svg")]
        # A link may spell a space as %20.
        unread = list(dict.fromkeys([*drawings, *map(unquote, drawings)]))
        for name in unread:
            with suppress(Problem):
                if template := self._file(find_file(name, folder), "svg"):
                    unread.extend(_DRAWING.findall(template.text))

    def _catalogues(self) -> None:
        for language in self.game.languages:
            for entry in catalogue_entries(catalogue_path(self.game.folder, language)):
                label = f"{language}: {entry.source.text[:40]}"
                if entry.context:
                    passage = Passage(entry.context.text, entry.context.origin, "field", label, language=language)
                    self.found[passage.origin] = passage
                if not entry.is_copy:
                    for text, origin in entry.forms:
                        self.found[origin] = Passage(
                            text, origin, "words", label, "msgstr", language, entry.source.text
                        )


def _keyword_role(field: str, fields: list[str]) -> Role:
    naming = next((each for each in ("keyword", "name") if each in fields), fields[0])
    if field == naming:
        return "keyword"
    setting = KeywordSettings.declared.get(KEYWORD_COLUMNS.get(field, ""))
    if setting is None:
        return "data"
    return (setting.type.form.each or setting.type.form).kind
