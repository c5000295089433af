"""Where each field of a card is typed, who else has it from there, and whether it can be written."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from cardgen.base.assets import BUNDLED, TEMPLATES, shown
from cardgen.base.diagnostics import Origin, Problem
from cardgen.base.reading import read_bytes
from cardgen.game.model import Component, Design, Game
from cardgen.game.values import Value
from cardgen.load.edits.delimited import DelimitedWriter
from cardgen.load.edits.splices import Writer, refusal
from cardgen.load.edits.trees import TreeWriter
from cardgen.load.edits.workbook import IN_THE_PROGRAM, WorkbookWriter
from cardgen.load.sources import TEXT_SUFFIXES, TREE_SUFFIXES
from cardgen.load.workbooks.xlsx import column_number


class Place(NamedTuple):
    origin: Origin | None
    """Of its value, if it has one."""
    source: Literal["own", "defaults", "shared"]
    users: int
    """The cards that have this very value."""
    can_differ: bool
    """Whether this card can be given a value of its own."""
    why_not: str


def spot(origin: Origin) -> object:
    """Two values on one line have equal origins."""
    return origin, origin.span


def check_is_not_bundled(file: Path) -> None:
    if BUNDLED.name == "bundled" and file.resolve().is_relative_to(BUNDLED):
        hint = "make a copy with `cardgen new DIR --from GAME`"
        raise refusal("this game is part of cardgen", hint, Origin(shown(file)))


class Places:
    def __init__(self, game: Game) -> None:
        self.game, self.writer = game, cache(self._writer)
        designs = [design for component in game.components() for design in component.designs]
        self._pool = {spot(design.origin) for design in game.pool}
        # A card of the pool is one card, however many decks it is in.
        users = {
            (spot(value.origin), spot(d.origin), d.key.handle, d.key.repeat)
            for d in designs
            for value in d.fields.values()
        }
        self._users = Counter(value for value, *_ in users)
        self._blocks = Counter((spot(design.origin), design.key[:2]) for design in designs)

    def check_is_own(self, file: Path) -> None:
        path, origin = file.resolve(), Origin(shown(file))
        check_is_not_bundled(file)
        if not path.is_relative_to(self.game.folder) or path.is_relative_to(TEMPLATES):
            raise refusal("this is outside the game's folder", origin=origin)

    def _writer(self, file: str) -> Writer:
        path, origin, game = Path(file).resolve(), Origin(file), self.game
        suffix, encoding = Path(file).suffix.casefold(), game.encodings.get(file, "")
        headers = [header for each in game.components() for _, header in each.headers if header.origin.file == file]
        self.check_is_own(Path(file))
        if any(shown(game.folder / link.source) == file for link in game.links):
            raise refusal("the next `cardgen pull` would undo a change here", "change the linked sheet", origin)
        if suffix in TREE_SUFFIXES:
            return TreeWriter(read_bytes(path), file, encoding)
        if suffix in TEXT_SUFFIXES:
            return DelimitedWriter(read_bytes(path), file, encoding, headers)
        if suffix in (".xlsx", ".xlsm") and b"workbook.xml" in read_bytes(path):
            return WorkbookWriter(read_bytes(path), file, headers)
        raise refusal(
            f"cardgen can't write {suffix} files", "save it as .xlsx, or change it in your spreadsheet program", origin
        )

    def has_own_block(self, deck: Component, design: Design) -> bool:
        """A card that `each:` repeats shares its block, and a lone board has only its settings."""
        return self._blocks[spot(design.origin), design.key[:2]] == 1 and spot(design.origin) != spot(deck.origin)

    def is_pooled(self, design: Design) -> bool:
        return spot(design.origin) in self._pool

    def of(self, deck: Component, design: Design, field: str) -> Place:
        value = design.fields.get(field)
        can_differ = self.has_own_block(deck, design) and not (field == "count" and self.is_pooled(design))
        if value is None:
            header = next(
                (
                    h.origin.cell
                    for key, h in deck.headers
                    if key == field and h.origin.cell.sheet == design.origin.cell.sheet
                ),
                None,
            )
            cell = (
                design.origin.cell._replace(column=header.column)
                if header and design.origin.cell
                else design.origin.cell
            )
            why_not = self._why_not(Origin(design.origin.file, design.origin.line, cell))
            return Place(
                None,
                "own",
                1,
                can_differ,
                why_not or ("" if can_differ else "this has no block of its own to add a field to"),
            )
        users, default = self._users[spot(value.origin)], deck.defaults.get(field)
        is_default = default is not None and spot(default.origin) == spot(value.origin)
        is_own = (can_differ and not design.inherits(field)) or (
            users == 1 and (not can_differ or field in ("name", "id"))
        )
        why_not = (
            self._why_not(value.origin)
            if isinstance(value, Value)
            else "this is a list or a block, to change in its file"
        )
        if spot(value.origin) == spot(deck.origin) or (deck.carton and field == "name"):
            why_not = f"this comes from the {deck.kind.name}'s settings: give it a `name:` in its file"
        return Place(
            value.origin, "defaults" if is_default else "own" if is_own else "shared", users, can_differ, why_not
        )

    def _why_not(self, origin: Origin) -> str:
        try:
            writer = self.writer(origin.file)
        except Problem as problem:
            return f"{problem.message}: {problem.hint}".removesuffix(": ")
        if isinstance(writer, WorkbookWriter) and origin.cell.column:
            reason = writer.formulas.why_not(origin.cell.sheet, origin.cell.row, column_number(origin.cell.column))
            return reason and f"{reason}: {IN_THE_PROGRAM}"
        return ""
