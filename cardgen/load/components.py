"""Reads the entries of `decks:`, `tokens:` and `boards:`."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import cast, get_args

from cardgen.assets import TEMPLATES, find_file
from cardgen.diagnostics import Problem, Report, did_you_mean
from cardgen.load import schema
from cardgen.load.designs import DesignReader, table_rows, with_flags
from cardgen.load.expectations import read_costs, read_expect
from cardgen.load.layouts import LAYOUT_KEYS, read_layout
from cardgen.load.schema import Section
from cardgen.load.sources import Source, read_source
from cardgen.model import Deck, Design, Expect, Kind, Shape
from cardgen.units import CARD_SIZES, Size
from cardgen.values import Entries, Items, Node, Value

_COMMON_KEYS = ("name", "size", "template", "defaults", "stock")
_LIST_KEYS = (*_COMMON_KEYS, "back", "expect", "source", "sheet", "columns", "encoding")
DECK_KEYS = (*_LIST_KEYS, "cards", "list", "costs", "hand", "draw")
TOKEN_KEYS = (*_LIST_KEYS, "items", "shape")
BOARD_KEYS = (*_COMMON_KEYS, "count", "items", *LAYOUT_KEYS)
SHAPES = {name: name for name in get_args(Shape)} | {"circle": "round", "hexagon": "hex", "rectangle": "square"}
_HEX_HEIGHT = 2 / 3**0.5


class ComponentReader:
    """Holds what the components of one game share: its tables, its card pool and the decks read so far."""

    def __init__(self, folder: Path, tables: Entries, report: Report) -> None:
        self.folder, self.tables, self.report = folder, tables, report
        self.pool: list[Design] = []
        self.pool_labels: dict[str, str] = {}
        self.decks: dict[str, Deck] = {}
        self.sizes: dict[str, Size] = {}

    def read_pool(self, node: Node) -> None:
        reader = DesignReader(self.report, self.find_rows)
        self.pool, self.pool_labels = reader.read(schema.items(node)), reader.labels
        seen: dict[str, Design] = {}
        for design in self.pool:
            if (first := seen.setdefault(_pool_key(design), design)) is not design:
                hint = f"the first is at {first.origin}; rename one, or give each an `id`"
                self.report.error("duplicate-card", design.origin, f'the pool has "{design.name}" twice', hint)

    def find_rows(self, source: Node) -> list[Mapping[str, Node]]:
        if isinstance(source, Value):
            if source not in self.tables:
                if source in self.decks:
                    return [_without_count(design) for design in self.decks[source].designs]
                hint = did_you_mean(source, [*self.tables, *self.decks])
                raise Problem("unknown-table", f'there is no table or earlier deck "{source}"', hint, source.origin)
            source = self.tables[source]
        return table_rows(source)

    def deck(self, key: Value, node: Node) -> Deck:
        if isinstance(node, Items):
            node, cards = Entries(node.origin), node
            node["cards"] = cards
        section = Section(node, DECK_KEYS, self.report)
        deck = self._listed("card", key, section, section.get("size", schema.size, CARD_SIZES["poker"]))
        self.decks[key] = replace(
            deck,
            costs=section.get("costs", lambda node: read_costs(node, self.report), None),
            hand=section.get("hand", schema.whole, deck.hand),
            draw=section.get("draw", schema.whole, deck.draw),
        )
        return self.decks[key]

    def token_set(self, key: Value, node: Node) -> Deck:
        section = Section(node, TOKEN_KEYS, self.report)
        shape = cast(Shape, SHAPES[section.get("shape", schema.choice(*SHAPES), "round")])
        size = section.get("size", schema.size, Size(25, 40) if shape == "standee" else Size(20, 20))
        if shape in ("round", "hex") and size.width != size.height:
            hint = "give one length: the diameter, or the width across the flats"
            raise Problem("bad-size", f"a {shape} token can't be {size}", hint, section.origin_of("size"))
        if shape == "hex":
            size = Size(size.width, size.width * _HEX_HEIGHT)
        return replace(self._listed("token", key, section, size), shape=shape)

    def board(self, key: Value, node: Node) -> Deck:
        section = Section(node, BOARD_KEYS, self.report)
        size, layout = read_layout(section, self.sizes)
        reader = self._reader(section)
        only = Entries(key.origin)
        only["name"] = section.get("name", schema.text, Value(_title(key), key.origin))
        only["count"] = section.get("count", schema.text, Value("", key.origin))
        if "count" in section and "items" in section:
            hint = "give each item its own count"
            self.report.error("unknown-key", section.origin_of("count"), "`count` can't go with `items`", hint)
        designs = reader.read(section.get("items", schema.items, [only]))
        return replace(self._component("board", key, section, size, reader, designs), layout=layout)

    def _reader(self, section: Section) -> DesignReader:
        return DesignReader(self.report, self.find_rows, section.get("defaults", schema.entries, None))

    def _listed(self, kind: Kind, key: Value, section: Section, size: Size) -> Deck:
        errors = self.report.count("error")
        self.sizes.setdefault(key, size)
        reader = self._reader(section)
        source = section.get("source", lambda name: self._source(name, section), None)
        designs = [
            *(reader.read(source.records, source.renamed) if source else ()),
            *self._from_pool(section, reader),
            *reader.read(section.get("cards" if kind == "card" else "items", schema.items, [])),
        ]
        deck = self._component(kind, key, section, size, reader, designs)
        if not designs and self.report.count("error") == errors:
            hint = f"list them under `{'cards' if kind == 'card' else 'items'}:`, or name a file with `source:`"
            self.report.error("no-cards", key.origin, f"{deck.title} is empty", hint)
        return replace(deck, source=source.title) if source else deck

    def _component(
        self, kind: Kind, key: Value, section: Section, size: Size, reader: DesignReader, designs: list[Design]
    ) -> Deck:
        return Deck(
            kind=kind,
            key=key,
            name=section.get("name", schema.text, _title(key)),
            origin=key.origin,
            size=size,
            template=section.get("template", schema.text, Value(str(TEMPLATES / f"{kind}.svg"), key.origin)),
            back=section.get("back", schema.text, None),
            designs=with_flags(designs),
            labels=reader.labels,
            expect=section.get("expect", lambda node: read_expect(node, self.report), Expect()),
            stock=section.get("stock", schema.text, ""),
        )

    def _source(self, source: Node, section: Section) -> Source:
        columns = {str(field): schema.text(header) for field, header in section.named("columns")}
        path = find_file(schema.text(source), self.folder)
        sheet, encoding = section.get("sheet", schema.text, None), section.get("encoding", schema.text, "")
        return read_source(path, columns, sheet, encoding, self.report)

    def _from_pool(self, section: Section, reader: DesignReader) -> list[Design]:
        pool = {_pool_key(design): design for design in self.pool}
        designs = []
        for name, count in section.named("list"):
            with self.report.catching(name.origin):
                if (design := pool.get(name.casefold())) is None:
                    hint = did_you_mean(name, (design.name for design in self.pool), "the pool is the game's `cards:`")
                    raise Problem("unknown-card", f'the pool has no card called "{name}"', hint)
                reader.labels.update(self.pool_labels)
                fields = {**design.fields, "count": Value(schema.text(count), name.origin)}
                designs.append(reader.design(fields, design.origin, design.last_line))
        return designs


def _pool_key(design: Design) -> str:
    return (design.text("id") or design.name).casefold()


def _without_count(design: Design) -> dict[str, Node]:
    return {key: value for key, value in design.fields.items() if key not in ("count", "template", "back")}


def _title(key: str) -> str:
    words = key.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]
