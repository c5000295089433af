"""The rules and flavour of a card: how much of it they take, and the stack that they are set in."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardgen.base.geometry import Rect
from cardgen.base.units import POINT
from cardgen.layouts.artboard import Artboard, Bound, Look
from cardgen.layouts.boxes import cut_left, cut_top
from cardgen.layouts.contents import LEADING, Contents, ShownField
from cardgen.layouts.ornaments import line

FLAVOR = ShownField("flavor", "")
_SMALLEST = 6.7 * POINT
"""A little over the floor, which leaves room for a word or two more."""
_GAP = 0.42
"""On each side of the line between two paragraphs, in ems."""
_LETTERS_CENTRED = 130
_SMALL_FACES = {"Alegreya": 1.12}
"""How much larger a font has to be set to look the size of the others."""


class Regions(NamedTuple):
    art: Rect | None
    words: Rect | None


class WordBox:
    """The paragraphs that share one box."""

    def __init__(
        self,
        contents: Contents,
        font: str,
        fields: Sequence[ShownField] | None = None,
        size: float = 0,
        may_grow: bool = False,
    ) -> None:
        """Words that have the card to themselves may be set larger than usual, and so may others with `may_grow`."""
        self.contents, self.font = contents, font
        self.largest_scale = 1.6 if may_grow or not contents.has("art") else 1.2
        self.fields = [*contents.paragraphs, FLAVOR] if fields is None else fields
        self.cards = contents.wordings(self.fields)
        self.size = size or max(3.15 * contents.unit, 7 * POINT) * _SMALL_FACES.get(font, 1)

    def _depth(self, cards: list[list[str]], size: float, width: float) -> float:
        return self.contents.depth(cards, self.font, size, width, 2 * _GAP * self.size + 0.6)

    def height(self, width: float) -> float:
        """Enough for most cards at the usual size, and for the wordiest once it has shrunk."""
        most = self.cards[(len(self.cards) + 1) // 3 :]
        usual = self._depth(most, self.size * 0.92, width)
        return max(usual, self._depth(self.cards, _SMALLEST * _SMALL_FACES.get(self.font, 1), width))

    def regions(self, body: Rect, padding: float, gap: float = 0, least_share: float = 0.36) -> Regions:
        """The art goes over the words, or on a wide card beside them. `padding` is what a box takes from each side."""
        if not self.cards:
            return Regions(body, None)
        if not self.contents.has("art"):
            return Regions(None, body)
        if self.contents.is_wide:
            for share in (0.46, 0.4, 0.33, 0.26, 0.18):
                art, words = cut_left(body, body.width * share, gap)
                if self.height(words.width - 2 * padding) + 2 * padding <= words.height:
                    break
            return Regions(art, words)
        needed = self.height(body.width - 2 * padding) + 2 * padding
        height = min(max(needed, body.height * least_share), body.height * 0.8)
        return Regions(*cut_top(body, body.height - height - gap, gap))

    def size_in(self, box: Rect) -> float:
        """A deck whose cards all have few words has them larger."""
        for scale in (1.6, 1.4, 1.2, 1.1):
            size = self.size * scale
            if scale <= self.largest_scale and self._depth(self.cards, size, box.width) <= 0.8 * box.height:
                return size
        return self.size

    @property
    def is_centred(self) -> bool:
        usual = self.cards[len(self.cards) // 3] if self.cards else []
        return sum(map(len, usual)) < _LETTERS_CENTRED and not any(map(self.contents.has_lists, self.fields))

    def draw(
        self,
        board: Artboard,
        box: Rect,
        ink: Look,
        accent: Look,
        name: str = "Words",
        first: Callable[[], None] | None = None,
        **looks: Look,
    ) -> None:
        """`accent` is for the flavour and the lines between paragraphs. `first` adds to the stack before the words."""
        size = self.size_in(box)
        x, anchor = (box.cx, "middle") if self.is_centred else (box.x, "start")
        settings: dict[str, Look] = {"data_stack": board.frame(name, box), "data_gap": _GAP * self.size}
        settings.update(data_valign="middle", font_family=self.font, font_size=size, line_height=LEADING)
        step = min(2 * size, box.height / len(self.fields))
        with board.group(name, **(settings | self._alignment(size) | looks), text_anchor=anchor):
            if first:
                first()
            for index, field in enumerate(self.fields):
                y = box.y + index * step
                if index:
                    rule = line(box.x, y - size / 4, box.right)
                    board.path("Divider", rule, data_role="divider", stroke=accent, stroke_width=0.15, opacity=0.45)
                own: dict[str, Look] = {"fill": ink}
                if field is FLAVOR:
                    own.update(fill=accent, font_style="italic", font_size=size * 0.92, data_min_size=5.4)
                title = field.label or field.key.capitalize()
                board.loose_text(title, self._words(field), x, y + size, shown_if=field.condition, **own)

    def _alignment(self, size: float) -> dict[str, Look]:
        """Among wordy cards, one with only a line or two has them centred, and larger if it has no art."""
        if self.is_centred:
            return {"text_align": "center", "text_wrap": "balance"}
        if any(map(self.contents.has_lists, self.fields)):
            return {"text_align": "start"}
        is_brief = f"face.letters < {_LETTERS_CENTRED // 2}"
        looks: dict[str, Look] = {"text_align": Bound(f"'center' if {is_brief} else 'start'", "start")}
        looks["text_wrap"] = Bound(f"'balance' if {is_brief} else 'wrap'", "wrap")
        if not self.contents.has("art"):
            looks["data_max_size"] = Bound(f"{1.4 * size / POINT:.0f} if {is_brief} else 0", "0")
        return looks

    def _words(self, field: ShownField) -> str:
        if not field.label:
            return field.jinja
        # A list has to start on a line of its own.
        space = "\\n" if self.contents.has_lists(field) else " "
        return f"**{field.label[:1].upper()}{field.label[1:]}:**{space}{field.jinja}"
