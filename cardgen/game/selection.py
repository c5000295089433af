"""The part of a game that --only names."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from cardgen.base.diagnostics import Problem, did_you_mean, listing
from cardgen.game.model import Component, Design, Game
from cardgen.game.solids import Piece


@dataclass(frozen=True)
class Selection:
    kinds_by_name: dict[str, list[str]]
    """Each name that was asked for, in lower case, with the kinds of thing that answer to it."""

    @property
    def is_everything(self) -> bool:
        return not self.kinds_by_name

    def designs_of(self, component: Component) -> list[Design]:
        return [design for design in component.printed if self.is_everything or self._has(_names(component, design))]

    def has_piece(self, piece: Piece) -> bool:
        return self.is_everything or self._has(_piece_names(piece))

    def require(self, kinds: Collection[str]) -> None:
        """Refuse a name that stands for nothing of the kinds that a command writes."""
        for name, found in self.kinds_by_name.items():
            if not any(kind in kinds for kind in found):
                message = f'"{name}" is a {found[-1]}, and this command writes only a {listing(kinds, "or")}'
                raise Problem("no-match", message, "leave it out, or use `cardgen build --only`")

    def _has(self, names: Iterable[str]) -> bool:
        return any(name in self.kinds_by_name for name in names)


def selection_of(game: Game, only: Collection[str]) -> Selection:
    """A text that is not a name as it stands may be several, with commas between."""
    if not only:
        return Selection({})
    known = _kinds_by_name(game)
    wanted: set[str] = set()
    for typed in only:
        parts = [typed] if typed.casefold() in known else typed.split(",")
        wanted.update(part.strip().casefold() for part in parts)
    if unknown := sorted(wanted - known.keys()):
        message = f'{game.name} has no card, deck or piece called "{unknown[0]}"'
        raise Problem("no-match", message, did_you_mean(unknown[0], sorted(known)))
    return Selection({name: known[name] for name in sorted(wanted)})


def _kinds_by_name(game: Game) -> dict[str, list[str]]:
    kinds: dict[str, list[str]] = {}
    for component in game.components():
        for design in component.printed:
            for name in _names(component, design):
                kinds.setdefault(name, []).append(component.kind.name)
    for piece in game.workshop.pieces:
        for name in _piece_names(piece):
            kinds.setdefault(name, []).append("piece")
    return kinds


def _names(component: Component, design: Design) -> set[str]:
    return {name.casefold() for name in (component.key, component.name, design.name, design.key.handle) if name}


def _piece_names(piece: Piece) -> set[str]:
    return {piece.key.casefold(), piece.name.casefold()}
