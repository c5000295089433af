"""A player's mat. It draws the board's own zones and slots, or if it has none, the usual ones."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.base.geometry import Rect
from cardgen.base.units import CARD_SIZES, Size
from cardgen.game.model import layout_of
from cardgen.jinja.free_space import largest_free_box
from cardgen.layouts import parts
from cardgen.layouts.artboard import Artboard
from cardgen.layouts.boxes import centred, columns_of, cut_bottom, cut_left, cut_right, cut_top, inset
from cardgen.layouts.contents import Contents, ShownField, as_words
from cardgen.layouts.ornaments import rosette, stripes
from cardgen.layouts.parts import GOLD, INK, PAPER, WHITE
from cardgen.layouts.words import FLAVOR, WordBox

_MARGIN, _GAP = 7, 4
_FOR_WORDS = ("text", "summary", "rules", "reference")
_TRACK_LENGTH = 11


class _Zone(NamedTuple):
    title: str
    box: Rect
    is_slot: bool = False
    """A slot is for a card or a piece, and has its title in the middle."""


class _Plan(NamedTuple):
    title: Rect | None
    areas: list[_Zone]
    words: Rect | None


def draw(board: Artboard, contents: Contents) -> None:
    tint, whole = contents.tint, board.with_bleed
    geometry = layout_of(contents.deck)
    plan = _own_plan(board, contents) if geometry.zones or geometry.slots else _usual_plan(board, contents)
    board.rect("Ground", whole, fill=board.gradient("Ground", tint.deep, tint.deep.darker(0.5), is_round=True))
    board.path("Stripes", stripes(list(whole.corners()), whole, max(board.size) / 36), fill=WHITE, opacity=0.03)
    board.rect("Border", inset(board.trim, 3), 3, fill="none", stroke=GOLD, stroke_width=0.6)
    for area in plan.areas:
        with board.group(area.title or "Slot"):
            (_slot if area.is_slot else _zone)(board, contents, area)
    if plan.words:
        _summary(board, contents, plan.words)
    if plan.title:
        _title(board, contents, plan.title)


def _usual_plan(board: Artboard, contents: Contents) -> _Plan:
    """A deck and a discard pile at the size of the game's cards, if they fit; a track; and room to play."""
    inside = inset(board.trim, _MARGIN)
    title, body = cut_top(inside, min(18, inside.height * 0.13), _GAP)
    areas, words = [], None
    side = min(20, (body.width - 2 * (_TRACK_LENGTH - 1)) / _TRACK_LENGTH)
    card = contents.game.decks[0].size if contents.game.decks else CARD_SIZES["poker"]
    pile = Size(card.width + 2, card.height + 2)
    if body.height - side - _GAP >= min(pile.height, body.height * 0.8):
        track, body = cut_bottom(body, side, _GAP)
        spaces = columns_of(track, _TRACK_LENGTH, 2)
        areas += [_Zone(str(count), box, True) for count, box in enumerate(spaces)]
    if body.height >= pile.height and body.width >= 2 * (pile.width + _GAP) + 45:
        deck, body = cut_left(body, pile.width, _GAP)
        discard, body = cut_right(body, pile.width, _GAP)
        areas += [_Zone("Deck", centred(deck, *pile), True), _Zone("Discard", centred(discard, *pile), True)]
    if _wording(contents).cards:
        needed = _wording(contents).height(body.width - 8) * 1.5 + 8
        # The room to play in is as high as a card, if that leaves enough for the words.
        spare = body.height - pile.height - _GAP
        height = spare if needed * 0.75 <= spare <= body.height * 0.5 else max(needed, body.height * 0.25)
        words, body = cut_bottom(body, min(height, body.height * 0.7), _GAP)
    return _Plan(title, [*areas, _Zone("In play", body)], words)


def _titled(name: str) -> str:
    return as_words(name[:1].upper() + name[1:])


def _own_areas(contents: Contents) -> Iterator[_Zone]:
    geometry = layout_of(contents.deck)
    for name, zone in geometry.zones.items():
        yield _Zone(_titled(name), zone.rect)
    for name, slots in geometry.slots.items():
        for count, slot in enumerate(slots, 1):
            is_one_of_many = len(slots) > 1 and slot.rect.width <= 30
            yield _Zone(_titled(str(slot.fields.get("label") or (count if is_one_of_many else name))), slot.rect, True)


def _own_plan(board: Artboard, contents: Contents) -> _Plan:
    """The summary and then the title take the largest spaces that are free."""
    areas, words = list(_own_areas(contents)), None
    taken = [area.box.grown(_GAP / 2) for area in areas]
    inside = inset(board.trim, _MARGIN - 2)
    above = min(box.y for box in taken) - inside.y
    title = inset(cut_top(inside, min(above, 22))[0], 2, 1) if above >= 8 else None
    taken += [title.grown(_GAP / 2)] if title else []
    if _wording(contents).cards:
        named = next((area for area in areas if area.title.casefold() in _FOR_WORDS and not area.is_slot), None)
        words = inset(cut_top(named.box, 9)[1], 2) if named else inset(largest_free_box(inside, taken), 2)
        taken.append(words.grown(_GAP / 2))
    free = largest_free_box(inside, taken)
    if title is None and free.height >= 10 and free.width >= 40:
        title = centred(free, free.width - 4, min(free.height - 2, 20))
    return _Plan(title, areas, words)


def _wording(contents: Contents) -> WordBox:
    fields = [*contents.paragraphs, FLAVOR]
    return WordBox(contents, contents.font(), fields, size=max(3.4, min(contents.deck.size) / 48), may_grow=True)


def _title(board: Artboard, contents: Contents, box: Rect) -> None:
    font = contents.heading_font("Cinzel")
    if contents.has("art"):
        disc, box = cut_left(box, box.height, _GAP)
        board.circle("Medallion", disc, fill=PAPER, stroke=GOLD, stroke_width=0.8)
        board.picture(
            "Art", "art", inset(disc, disc.width * 0.15), fills=False, shown_if="art", fill=contents.tint.deep
        )
    facts = [ShownField(key, key) for key in ("type", "cost") if contents.has(key)] + contents.stats
    if facts:
        row, box = cut_right(box, box.width * 0.45, _GAP)
        with board.group("Stats", data_row=board.frame("Stats", row), data_gap=_GAP, text_align="end", fill=WHITE):
            for fact in facts:
                words = f"{fact.label[:1].upper()}{fact.label[1:]} **{fact.jinja}**"
                board.loose_text(fact.label, words, row.x, row.cy, shown_if=fact.condition, font_size=row.height * 0.32)
    align = "start" if facts or contents.has("art") else "center"
    parts.name(board, box, font, box.height * 0.7, GOLD, text_align=align)


def _zone(board: Artboard, contents: Contents, area: _Zone) -> None:
    box, height = area.box, min(8, area.box.height * 0.3)
    board.rect("Zone", box, 3, fill=contents.tint.lighter(0.84), stroke=GOLD, stroke_width=0.5)
    title, rest = cut_top(inset(box, 2, 1), height)
    if area.title.casefold() not in _FOR_WORDS:
        mark = centred(rest, min(rest.width, rest.height) * 0.8)
        board.path("Watermark", rosette(mark), fill=contents.tint, fill_rule="evenodd", opacity=0.06)
    font, ink = contents.heading_font("Cinzel"), contents.tint.deep.darker(0.2)
    board.text(
        "Title",
        area.title,
        title,
        font_family=font,
        font_weight="bold",
        font_size=height * 0.62,
        fill=ink,
        data_min_size=4,
    )


def _slot(board: Artboard, contents: Contents, area: _Zone) -> None:
    box, side = area.box, min(area.box.width, area.box.height)
    board.rect("Slot", box, min(3, side * 0.16), fill=contents.tint.deep.darker(0.62), stroke=GOLD, stroke_width=0.5)
    if side > 30:
        board.rect(
            "Keyline", inset(box, 2.5), 1.5, fill="none", stroke=GOLD, stroke_width=0.25, stroke_dasharray="1.5 1.5"
        )
    font, size = contents.heading_font("Cinzel" if side > 30 else "Fira Sans"), min(7.5, side * 0.45)
    inside = inset(box, side * 0.08)
    board.text(
        "Title", area.title, inside, font_family=font, font_weight="bold", font_size=size, fill=GOLD, data_min_size=4
    )


def _summary(board: Artboard, contents: Contents, box: Rect) -> None:
    board.rect("Summary", box, 3, fill=PAPER, stroke=GOLD, stroke_width=0.5)
    _wording(contents).draw(board, inset(box, min(4, box.width / 10), min(3, box.height / 10)), INK, contents.tint.deep)
