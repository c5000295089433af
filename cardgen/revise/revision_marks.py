"""A tiny number in a card's bottom border, which goes up each time that the card has to be printed again."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.colors import BLACK, WHITE
from cardgen.geometry import Rect
from cardgen.render.face import Item, RenderedDeck
from cardgen.revise.changes import compare
from cardgen.revise.record import Record, read_record
from cardgen.text.fonts import FontLibrary
from cardgen.text.marks import Layer
from cardgen.text.setting import Frame, set_text
from cardgen.text.style import Span, TextStyle
from cardgen.units import POINT

_STYLE = TextStyle(4.5 * POINT, fill=BLACK, stroke=WHITE, stroke_width=0.4, stroke_behind=True)


def with_revision_marks(decks: Sequence[RenderedDeck], record: Path, fonts: FontLibrary) -> list[RenderedDeck]:
    changes = compare(read_record(record) or Record(), decks)
    revisions = {item.design: change.entry.revision for change in changes for item in change.items}

    def mark(item: Item) -> Item:
        width, height = item.front.size
        frame = Frame(Rect(width - 5, height - 1.5, 0, 0), "right", "baseline")
        words = set_text([Span(f"r{revisions[item.design]}", _STYLE)], frame, fonts)
        return replace(item, front=item.front.overprinted(Layer(words.marks)))

    return [replace(d, items=tuple(map(mark, d.items))) if d.deck.kind == "card" else d for d in decks]
