"""Reads the entries of `decks:`, `tokens:` and `boards:`."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cache, partial
from typing import Any, TypeVar, cast

from cardgen.base.assets import TEMPLATES, GameFiles
from cardgen.base.diagnostics import Origin, Problem, did_you_mean, one_of, plural
from cardgen.base.units import Size
from cardgen.game.backs import is_plainly_two_sided, twins_of
from cardgen.game.columns import is_general
from cardgen.game.headers import HAS_BACK, HEADERS, header_key, translated_field, with_translations
from cardgen.game.model import (
    STANDARD_FIELDS,
    Board,
    CardDeck,
    Component,
    Costs,
    Design,
    DesignSource,
    Shape,
    TokenSet,
    Where,
    handle_of,
)
from cardgen.game.pictures import placed_field, placements_of, places_a_picture
from cardgen.game.schema.boards import BoardSettings
from cardgen.game.schema.decks import (
    ComponentSettings,
    CostsSettings,
    DeckSettings,
    ListSettings,
    SourceSettings,
    TokenSettings,
)
from cardgen.game.schema.game import GameSettings
from cardgen.game.schema.settings import Setting, Settings
from cardgen.game.values import Entries, Items, Node, Value, field_key
from cardgen.load.art_folder import with_art
from cardgen.load.designs import DesignReader, settled, table_rows
from cardgen.load.layouts import read_layout, read_outline
from cardgen.load.quoting import filled_in
from cardgen.load.sources import Sources, source_for
from cardgen.load.template_names import is_ready_layout, names_in

C = TypeVar("C", bound=Component)
_HEX_HEIGHT = 2 / 3**0.5


class ComponentReader:
    """Holds what the components of one game share: its tables, its card pool and the decks read so far."""

    def __init__(self, sources: Sources, tables: Entries, look: str, languages: Collection[str]) -> None:
        self.sources, self.tables, self.look, self.languages = sources, tables, look, languages
        self.report = sources.report
        self._pickers: dict[Origin, list[bool]] = {}
        """For each row of a source: whether each deck that reads it did pick it."""
        self.pool: list[Design] = []
        self._pool_reader = DesignReader(self.report, self.find_rows, languages)
        self.decks: dict[str, CardDeck] = {}
        self.sizes: dict[str, Size] = {}

    def read_pool(self, typed: GameSettings) -> None:
        self.pool = self.listed(typed, GameSettings.cards, self._pool_reader)
        seen: dict[str, Design] = {}
        for design in self.pool:
            first = seen.setdefault(handle_of(design.fields) or design.name, design)
            if first is not design:
                hint = f"the first is at {first.origin}; rename one, or give each an `id`"
                self.report.error("duplicate-card", design.origin, f'the pool has "{design.name}" twice', hint)

    def find_rows(self, source: Node) -> list[Entries]:
        if isinstance(source, Value):
            if source not in self.tables:
                if source in self.decks:
                    return [_without_count(design) for design in self.decks[source].designs]
                hint = did_you_mean(source, [*self.tables, *self.decks])
                raise Problem("unknown-table", f'there is no table or earlier deck "{source}"', hint, source.origin)
            source = self.tables[source]
        return table_rows(source)

    def designs(self, typed: ComponentSettings) -> DesignReader:
        return DesignReader(self.report, self.find_rows, self.languages, typed.defaults)

    def listed(self, typed: Settings, setting: Setting[Items | None], reader: DesignReader) -> list[Design]:
        """The designs of a setting such as `faces`, which are typed under it or in the sheet that it names."""
        if source := source_for(typed, setting):
            return self._from_source(source, typed, reader)
        records = typed.get(setting)
        return reader.read(records or ())

    def deck_named(self, name: Value) -> CardDeck:
        for key, deck in self.decks.items():
            if key.casefold() == name.casefold():
                return deck
        raise Problem("unknown-deck", f'there is no deck "{name}"', one_of(name, self.decks), name.origin)

    def deck(self, key: Value, typed: DeckSettings) -> CardDeck:
        deck = replace(self._set_of(CardDeck, key, typed, typed.size), hand=typed.hand, draw=typed.draw)
        if "template" not in typed:
            deck = replace(deck, template=Value(str(TEMPLATES / self.look), key.origin))
        with self.report.catching(typed.origin):
            if costs := typed.costs:
                deck = replace(deck, costs=_costs(costs))
        self.decks[key] = deck
        return deck

    def token_set(self, key: Value, typed: TokenSettings) -> TokenSet:
        if outline := typed.outline:
            size, cut = read_outline(outline, typed.size)
            return replace(self._set_of(TokenSet, key, typed, size), cut=cut)
        shape = cast(Shape, str(typed.shape))
        size = typed.size or (Size(25, 40) if shape == "standee" else Size(20, 20))
        if shape in ("round", "hex") and size.width != size.height:
            hint = "give one length: the diameter, or the width across the flats"
            raise Problem("bad-size", f"a {shape} token can't be {size}", hint, typed.origin_of("size"))
        if shape == "hex":
            size = Size(size.width, size.width * _HEX_HEIGHT)
        return replace(self._set_of(TokenSet, key, typed, size), shape=shape)

    def board(self, key: Value, typed: BoardSettings) -> Board:
        size, layout = read_layout(typed, self.sizes, self.sources)
        reader = self.designs(typed)
        if "items" in typed:
            designs = self.listed(typed, BoardSettings.items, reader)
            if "count" in typed:
                hint = "give each item its own count"
                self.report.error("unknown-key", typed.origin_of("count"), "`count` can't go with `items`", hint)
        else:
            name = typed.name or Value(title_of(key), key.origin)
            count = typed.count or Value("", key.origin)
            designs = reader.read([Entries.of({"name": name, "count": count}, key.origin)])
        board = component_of(Board, key, typed, size, reader, designs, layout=layout)
        if layout.pad and not typed.template:
            return replace(board, template=Value(str(TEMPLATES / "pad.svg"), key.origin))
        return board

    def _set_of(self, made: type[C], key: Value, typed: DeckSettings | TokenSettings, size: Size) -> C:
        errors = self.report.count("error")
        self.sizes.setdefault(key, size)
        reader = self.designs(typed)
        designs = []
        if "source" in typed or "link" in typed or ("where" in typed and not _lists_a_source(typed)):
            designs += self._from_source(typed, typed, reader)
        if isinstance(typed, DeckSettings):
            designs += self._from_pool(typed, reader)
            designs += self.listed(typed, DeckSettings.cards, reader)
        else:
            designs += self.listed(typed, TokenSettings.items, reader)
        if typed.art_folder:
            with self.report.catching(typed.origin_of("art_folder")):
                designs = with_art(designs, typed.art_folder, self.sources.folder, self.report)
                found = (key for key in ("art", "back_art") if any(key in design.fields for design in designs))
                reader.labels.update({key: reader.labels.get(key, key) for key in found})
        component = component_of(made, key, typed, size, reader, designs)
        repeats_a_failed_deck = errors and not all(deck.designs for deck in self.decks.values()) and reader.whole_rows
        if not designs and self.report.count("error") == errors and not repeats_a_failed_deck:
            hint = f"list them under `{'cards' if made is CardDeck else 'items'}:`, or name a file with `source:`"
            self.report.error("no-cards", key.origin, f"{component.title} is empty", hint)
        chosen = [field_key(field) for field, _ in typed.columns]
        where = typed.where
        picked_by = tuple(where.values) if where else ()
        replaced = frozenset(name for field in chosen if field != "count" for name in HEADERS.get(field, ()))
        originals = (f"original_{field}" for field in chosen)
        return replace(
            component,
            back=typed.back,
            backs_follow_columns=self._follows_back_columns(typed, component),
            expect=typed.expect,
            source=replace(component.source, picked_by=picked_by, replaced=replaced),
            unprinted=component.unprinted.union(originals, picked_by, [HAS_BACK], self._placing_fields(component)),
            show=self._shown(typed, component),
        )

    def _follows_back_columns(self, typed: ListSettings, deck: Component) -> bool:
        return not typed.back and bool(twins_of(deck)) and is_plainly_two_sided(deck, self._asked_for(typed))

    def _placing_fields(self, deck: Component) -> set[str]:
        """Those such as `art_zoom`, which are not to be printed as stats. What is wrong with them is reported."""
        keys = [key for key in deck.labels if placed_field(key)]
        if not keys:
            return set()
        for design in deck.designs:
            with self.report.catching(design.origin):
                placements_of(design.fields)
        return {key for key in keys if any(places_a_picture(key, design.fields) for design in deck.designs)}

    def _shown(self, typed: ListSettings, deck: Component) -> tuple[str, ...] | None:
        names = typed.show
        if names is None:
            return None
        keys = {header_key(label): key for key, label in deck.labels.items()}
        shown = []
        for name in names:
            key = keys.get(header_key(name), header_key(name))
            if key in deck.labels:
                shown.append(key)
            elif deck.designs:
                message = f'{deck.title} has no column "{name}" to show'
                self.report.error("unknown-column", name.origin, message, one_of(name, deck.labels.values()))
        return tuple(dict.fromkeys(shown))

    def _from_source(self, source: SourceSettings, owner: Settings, reader: DesignReader) -> list[Design]:
        """`owner` is the component whose rows these are."""
        columns = dict(owner.columns) if isinstance(owner, ListSettings) else {}
        found = []
        with self.report.catching(source.origin_of("source")):
            found = self.sources.cards(source, columns, cache(partial(self._asked_for, owner)))
        rows = []
        for each in found:
            reader.sources.append(each)
            rows += reader.read(each.records, each.renamed)
        where = owner.where if isinstance(owner, ListSettings) else None
        return self._picked(rows, where, f"in {source.source}", reader)

    def _asked_for(self, typed: Settings) -> set[str]:
        """The fields that its `show:` or its own template names. A general card or a ready layout names none."""
        names = set()
        if isinstance(typed, ComponentSettings) and typed.template:
            names = names_in([typed.template], GameFiles(self.sources.folder))
        if is_general(names) or is_ready_layout(names):
            names.difference_update(STANDARD_FIELDS)
        if isinstance(typed, ListSettings):
            names.update(map(header_key, typed.show or ()))
        return names

    def _picked(self, rows: list[Design], where: Where | None, place: str, reader: DesignReader) -> list[Design]:
        if not (rows and where):
            for row in rows:
                self._pickers.setdefault(row.origin, []).append(True)
            return rows
        keys = {header_key(label): key for key, label in reader.labels.items()}
        where = Where({keys.get(key, key): values for key, values in where.values.items()})
        where.check(rows, place)
        for row in rows:
            self._pickers.setdefault(row.origin, []).append(where.picks(row))
        return list(filter(where.picks, rows))

    def note_unpicked(self) -> None:
        """Where a sheet is shared out among decks, a row that none takes is most likely a slip."""
        unpicked = [(origin, len(picks)) for origin, picks in self._pickers.items() if not any(picks)]
        for origin, decks in unpicked:
            if decks > 1:
                message, hint = "no deck's `where:` picks this row", "correct it, or give it a deck"
                self.report.warning("unused-row", origin, message, hint, about=str(origin.cell))
        if left_out := [origin for origin, decks in unpicked if decks == 1]:
            self.report.note(
                "row-skipped", left_out[0], f"`where:` leaves out {plural(len(left_out), 'row')}, from this one on"
            )

    def _from_pool(self, typed: DeckSettings, reader: DesignReader) -> list[Design]:
        pool = {handle_of(design.fields): design for design in self.pool}
        designs = []
        for name, count in typed.list:
            with self.report.catching(name.origin):
                design = pool.get(name.casefold())
                if design is None:
                    hint = did_you_mean(name, (design.name for design in self.pool), "the pool is the game's `cards:`")
                    raise Problem("unknown-card", f'the pool has no card called "{name}"', hint)
                reader.labels.update(self._pool_reader.labels)
                reader.whole_rows.update(self._pool_reader.whole_rows)
                listed = reader.design(dict(design.fields, count=count), design.origin)
                designs.append(replace(listed, listed_at=name.origin))
        return designs


def _lists_a_source(typed: DeckSettings | TokenSettings) -> bool:
    return isinstance(typed.typed.get("cards" if isinstance(typed, DeckSettings) else "items"), Entries)


def component_of(
    made: type[C],
    key: Value,
    typed: ComponentSettings,
    size: Size,
    reader: DesignReader,
    designs: Iterable[Design],
    **own: Any,
) -> C:
    """`own` are the fields that only its kind has."""
    # A template or back that names a field differs from card to card.
    varying = {name: value for name, value in typed.typed.items() if name in ("template", "back") and "{=" in value}

    def completed(design: Design) -> Design:
        fields = filled_in(varying | dict(design.fields), reader.labels, reader.report)
        fields = with_translations(fields, reader.languages)
        return Design(fields, design.count, design.origin, rows=design.rows, listed_at=design.listed_at)

    translations = (key for key in reader.labels if translated_field(key, reader.languages))
    return made(
        key=key,
        name=typed.name or Value(title_of(key), key.origin),
        origin=key.origin,
        size=size,
        template=typed.template or Value(str(TEMPLATES / f"{made.kind.name}.svg"), key.origin),
        back=None,
        designs=settled(list(map(completed, designs)), made.kind, key, reader.labels),
        labels=reader.labels,
        stock=typed.stock or "",
        first_key=typed.first_key or key,
        has_own_name=bool(typed.name),
        defaults=reader.defaults,
        unprinted=frozenset(translations) | reader.whole_rows,
        source=_source_of(reader),
        **own,
    )


def _source_of(reader: DesignReader) -> DesignSource:
    headers, hidden = [], set()
    for source in reader.sources:
        headers += [(reader.key_of(header, source.renamed), header) for header in source.headers]
        hidden |= {reader.key_of(header, source.renamed) for header in source.hidden}
    return DesignSource(
        titles=tuple(source.title for source in reader.sources),
        headers=tuple(headers),
        hidden=frozenset(hidden),
        left_out=sum((source.left_out for source in reader.sources), Counter()),
    )


def _costs(typed: CostsSettings) -> Costs:
    least, most = typed.min, typed.max
    if most is not None and least > most:
        raise Problem("wrong-kind", f"no cost is from {least} to {most}", "swap them", typed.origin_of("max"))
    return Costs(
        origin=typed.origin,
        field=typed.field,
        required=typed.required,
        min=least,
        max=most,
        allow=typed.allow,
        denominations=typed.denominations,
        money=typed.money or "",
        modifiers={str(name): factor for name, factor in typed.modifiers},
    )


def _without_count(design: Design) -> Entries:
    fields = {key: value for key, value in design.fields.items() if key not in ("count", "template", "back")}
    return Entries.of(fields, design.rows[0] if design.rows else design.origin)


def title_of(key: str) -> str:
    words = key.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]
