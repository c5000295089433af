"""Where each field of a card is typed, who else has it from there, and whether it can be written."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from cardgen.base.assets import BUNDLED, TEMPLATES, shown
from cardgen.base.change_set import on_disk
from cardgen.base.diagnostics import Origin, Problem
from cardgen.base.reading import read_bytes
from cardgen.game.model import BOX, DIE, Component, Design, Game
from cardgen.game.values import FoundPicture, Value
from cardgen.load.edits.delimited import DelimitedWriter
from cardgen.load.edits.splices import Writer, refusal
from cardgen.load.edits.splices import spot as spot
from cardgen.load.edits.trees import TreeWriter
from cardgen.load.edits.workbook import IN_THE_PROGRAM, WorkbookWriter, address_of
from cardgen.load.sources import TEXT_SUFFIXES
from cardgen.load.trees import TREE_SUFFIXES


class FieldPlace(NamedTuple):
    origin: Origin | None
    """Of its value, if it has one."""
    source: Literal["own", "defaults", "shared"]
    users: int
    """The cards that have this very value."""
    can_differ: bool
    """Whether this card can be given a value of its own."""
    why_not: str


def check_is_not_bundled(file: Path) -> None:
    if BUNDLED.name == "bundled" and file.resolve().is_relative_to(BUNDLED):
        hint = "make a copy with `cardgen new DIR --from GAME`"
        raise refusal("this game is part of cardgen", hint, Origin(shown(file)))


def check_is_in(folder: Path, file: Path) -> None:
    check_is_not_bundled(file)
    if not file.resolve().is_relative_to(folder) or file.resolve().is_relative_to(TEMPLATES):
        raise refusal("this is outside the game's folder", origin=Origin(shown(file)))


def is_general_template(file: Path) -> bool:
    """Or a game's copy of one, until that is changed."""
    return file.is_relative_to(TEMPLATES) or on_disk(file) == on_disk(TEMPLATES / file.name)


def header_for(deck: Component, design: Design, field: str) -> Value | None:
    """That of the field's column, in the table that the design is from."""
    table = design.origin.file, design.origin.cell.sheet
    for key, header in deck.source.headers:
        if key == field and (header.origin.file, header.origin.cell.sheet) == table:
            return header
    return None


class Places:
    def __init__(self, game: Game, headers: Iterable[tuple[str, Value]] = ()) -> None:
        """`headers` are those of tables that are no component's, each with its field."""
        self.game = game
        self._headers = [*(pair for component in game.components() for pair in component.source.headers), *headers]
        self._designs = [design for component in game.components() for design in component.designs]
        self._pool = {spot(design.origin) for design in game.pool}
        self._blocks = Counter((spot(d.origin), d.key.kind, d.key.component) for d in self._designs)
        self._writers: dict[str, Writer | Problem] = {}

    @cached_property
    def _users(self) -> Counter[int]:
        """By the identity of a value's origin, which every copy of the value shares."""
        # A card of the pool is one card, however many decks it is in.
        cards = {(spot(d.origin), d.key.handle, d.key.repeat): d for d in self._designs}
        return Counter(origin for card in cards.values() for origin in {id(v.origin) for v in card.fields.values()})

    def check_is_own(self, file: Path) -> None:
        check_is_in(self.game.folder, file)

    def writer(self, file: str) -> Writer:
        if file not in self._writers:
            try:
                self._writers[file] = self._writer(file)
            except Problem as problem:
                self._writers[file] = problem
        writer = self._writers[file]
        if isinstance(writer, Problem):
            raise writer
        return writer

    def _writer(self, file: str) -> Writer:
        path, origin, game = Path(file).resolve(), Origin(file), self.game
        suffix, encoding = Path(file).suffix.casefold(), game.encodings.get(file, "")
        headers = [(field, header) for field, header in self._headers if header.origin.file == file]
        self.check_is_own(Path(file))
        if any(shown(game.folder / link.source) == file for link in game.links):
            raise refusal("the next `cardgen pull` would undo a change here", "change the linked sheet", origin)
        if suffix in TREE_SUFFIXES:
            return TreeWriter(read_bytes(path), file, encoding)
        if suffix in TEXT_SUFFIXES:
            return DelimitedWriter(read_bytes(path), file, encoding, [header for _, header in headers])
        if suffix in (".xlsx", ".xlsm") and b"workbook.xml" in read_bytes(path):
            return WorkbookWriter(read_bytes(path), file, headers)
        hint = "save it as .xlsx, or change it in your spreadsheet program"
        raise refusal(f"cardgen can't write {suffix} files", hint, origin)

    def has_own_block(self, deck: Component, design: Design) -> bool:
        """A card that `each:` repeats shares its block, and a lone board has only its settings."""
        users = self._blocks[spot(design.origin), design.key.kind, design.key.component]
        return users == 1 and spot(design.origin) != spot(deck.origin)

    def is_pooled(self, design: Design) -> bool:
        return spot(design.origin) in self._pool

    def why_fixed(self, deck: Component, design: Design) -> str:
        """Why it can't be copied or removed, nor a new one put after it. Blank, if it can."""
        if deck.kind == DIE:
            return "a die has six faces: change their counts"
        if deck.kind == BOX or spot(design.origin) == spot(deck.origin):
            return f"this comes from the {deck.kind.group}'s settings"
        return self.why_not(Origin(design.origin.file))

    def of(self, deck: Component, design: Design, field: str) -> FieldPlace:
        value = design.fields.get(field)
        can_differ = self.has_own_block(deck, design) and not (field == "count" and self.is_pooled(design))
        if value is None or isinstance(value, FoundPicture):
            return self._of_blank(deck, design, field, can_differ)
        users = self._users[id(value.origin)] or 1
        default = deck.defaults.get(field)
        is_typed_on_it = can_differ and not design.inherits(field)
        is_its_alone = users == 1 and (not can_differ or field in ("name", "id"))
        source: Literal["own", "defaults", "shared"] = "own" if is_typed_on_it or is_its_alone else "shared"
        if default is not None and spot(default.origin) == spot(value.origin):
            source = "defaults"
        if spot(value.origin) == spot(deck.origin) or (deck.kind == BOX and field == "name"):
            why_not = f"this comes from the {deck.kind.name}'s settings: give it a `name:` in its file"
        elif not isinstance(value, Value):
            why_not = "this is a list or a block, to change in its file"
        else:
            why_not = self.why_not(value.origin)
        return FieldPlace(value.origin, source, users, can_differ, why_not)

    def _of_blank(self, deck: Component, design: Design, field: str, can_differ: bool) -> FieldPlace:
        header, cell = header_for(deck, design, field), design.origin.cell
        if header and cell:
            cell = cell._replace(column=header.origin.cell.column)
        why_not = self.why_not(Origin(design.origin.file, design.origin.line, cell))
        if not (why_not or can_differ):
            why_not = "this has no block of its own to add a field to"
        return FieldPlace(None, "own", 1, can_differ, why_not)

    def why_not(self, origin: Origin) -> str:
        """Why the value that is typed there can't be changed. Blank, if it can."""
        try:
            writer = self.writer(origin.file)
        except Problem as problem:
            return f"{problem.message}: {problem.hint}".removesuffix(": ")
        if isinstance(writer, WorkbookWriter) and origin.cell.column:
            reason = writer.formulas.why_not(address_of(origin.cell))
            return reason and f"{reason}: {IN_THE_PROGRAM}"
        return ""
