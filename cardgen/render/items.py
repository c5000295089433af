"""A game's designs with their faces."""

from collections.abc import Iterable
from dataclasses import dataclass

from cardgen.game.model import Component, Design, Kind
from cardgen.scene.nodes import Face


@dataclass(frozen=True, eq=False)
class Item:
    design: Design
    front: Face
    back: Face | None
    copy_of: Design | None = None
    """If each copy has its own serial number, each is an item, and this is the game's design that they are of."""

    @property
    def original(self) -> Design:
        return self.copy_of or self.design


@dataclass(frozen=True, eq=False)
class Rendered:
    component: Component
    items: tuple[Item, ...]
    blank: Item | None = None
    """A card to write on, which fills the last sheet."""

    @property
    def is_whole(self) -> bool:
        """Whether it has every design that its component prints."""
        return len({item.original for item in self.items}) == len(self.component.printed)

    @property
    def die_faces(self) -> list[Face]:
        """The sides of one of its dice, in order."""
        return [item.front for item in self.items for _ in range(item.design.count // self.component.things)]


def of_kind(rendered: Iterable[Rendered], *kinds: Kind) -> list[Rendered]:
    """Those that have anything to print."""
    return [each for each in rendered if each.component.kind in kinds and each.items]
