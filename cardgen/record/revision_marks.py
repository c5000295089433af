"""A tiny number in a card's bottom border, which goes up each time that the card has to be printed again."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.base.colors import BLACK, WHITE
from cardgen.base.geometry import Pen, Rect
from cardgen.base.units import POINT
from cardgen.game.model import CARD
from cardgen.record.changes import Comparison
from cardgen.render.items import Item, Rendered
from cardgen.scene.lettering import Letterer
from cardgen.scene.looks import overprinted
from cardgen.text.fonts import FontLibrary
from cardgen.text.placing import Frame, set_text
from cardgen.text.style import TextSpan, TextStyle

_STYLE = TextStyle(4.5 * POINT, fill=BLACK, stroke=WHITE, pen=Pen(0.4), stroke_behind=True)


def with_revision_marks(decks: Sequence[Rendered], comparison: Comparison, fonts: FontLibrary) -> list[Rendered]:
    revisions = {item.design: change.entry.revision for change in comparison.changes for item in change.items}

    def mark(item: Item) -> Item:
        width, height = item.front.size
        frame = Frame(Rect(width - 5, height - 1.5, 0, 0), "right", "baseline")
        words = set_text([TextSpan(f"r{revisions[item.design]}", _STYLE)], frame, fonts)
        return replace(item, front=overprinted(item.front, Letterer().text(words.placed)))

    return [
        replace(deck, items=tuple(map(mark, deck.items))) if deck.component.kind == CARD else deck for deck in decks
    ]
