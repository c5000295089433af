"""A playing card: an index in two corners, and between them a framed picture or the pips of its rank."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.base.geometry import Rect
from cardgen.game.columns import printed_width
from cardgen.game.icons import is_icon
from cardgen.game.pictures import names_a_picture
from cardgen.layouts import parts
from cardgen.layouts.artboard import Artboard, Bound, Look, number
from cardgen.layouts.boxes import centred, cut_bottom, cut_top, inset
from cardgen.layouts.contents import Contents, ShownField
from cardgen.layouts.ornaments import line, rosette
from cardgen.layouts.parts import INK, SAFE, WHITE
from cardgen.layouts.stats import StatRows
from cardgen.layouts.words import WordBox

_RED_SUITS, _BLACK_SUITS = ("hearts", "diamonds", "♥", "♦"), ("spades", "clubs", "♠", "♣")
_LONGEST_INDEX = 4
_COST = ShownField("cost", "")
_COURT = ("ace", "jack", "queen", "king", "joker")
_Pips = dict[float, Sequence[int]]
_MIDDLE_PIPS: _Pips = {0: (2, 3), 1 / 6: (10,), 1 / 4: (7, 8), 1 / 2: (3, 5, 9), 3 / 4: (8,), 5 / 6: (10,), 1: (2, 3)}
_SIDE_PIPS: _Pips = {0: range(4, 11), 1 / 3: (9, 10), 1 / 2: (6, 7, 8), 2 / 3: (9, 10), 1: range(4, 11)}
"""For each depth down the field, the ranks that have a pip there."""


class _Index(NamedTuple):
    rank: ShownField | None
    suit: ShownField | None
    is_suit_a_picture: bool
    color: Bound


def draw(board: Artboard, contents: Contents) -> None:
    unit, index = contents.unit, _index_of(contents)
    board.rect("Paper", board.with_bleed, fill=WHITE)
    corner = Rect(SAFE, SAFE, 7.4 * unit, 15 * unit)
    with board.group("Upper index"):
        _corner(board, contents, index, corner)
    with board.group("Lower index", transform=_upside_down(board.trim)):
        _corner(board, contents, index, corner)
    field = inset(board.trim, corner.right + 0.9 * unit, SAFE + 1.6 * unit)
    has_more = contents.has("art") or contents.has_words or contents.stats or contents.has("type")
    has_more = has_more or (contents.has("cost") and index.rank != _COST) or _are_named(contents, index)
    if index.rank and index.suit and not has_more:
        _pips(board, contents, index, field)
    else:
        _court(board, contents, index, field)
    parts.number(board, contents, inset(board.trim, corner.right, 0), index.color, "center")


def _are_named(contents: Contents, index: _Index) -> bool:
    """Whether their names say more than the index does, as Wolf does and Seven of Hearts doesn't."""
    keys = [field.key for field in (index.rank, index.suit) if field]
    ranked = (design for design in contents.designs if design.text("name") and all(map(design.text, keys)))
    return any(all(design.text(key).casefold() not in design.name.casefold() for key in keys) for design in ranked)


def _fits_an_index(rank: str) -> bool:
    return printed_width(rank) <= _LONGEST_INDEX or rank.casefold() in _COURT


def _rank_words(contents: Contents, rank: ShownField) -> str:
    is_spelt_out = any(value.casefold() in _COURT for value in contents.values_of(rank.key))
    return f"{{{{ {rank.key}|initial }}}}" if is_spelt_out else rank.jinja


def _index_of(contents: Contents) -> _Index:
    """Its rank is the column that is named for one, or else the cost."""
    short = [stat.key for stat in contents.stats if all(map(_fits_an_index, contents.values_of(stat.key)))]
    rank = contents.take_stat(*(key for key in ("rank", "index", "value", "number") if key in short))
    if rank is None and contents.has("cost") and contents.width_of("cost") <= _LONGEST_INDEX:
        rank = _COST
    suits = {value.casefold() for value in contents.values_of("suit")}
    is_picture = all(is_icon(suit, contents.game.icons) or names_a_picture(suit) for suit in suits)
    suit = None
    if suits and (is_picture or all(len(each) <= 2 or each.startswith("{") for each in suits)):
        suit = contents.take_stat("suit") or ShownField("suit", "")
    color = contents.tint.deep
    if suit and suits <= {*_RED_SUITS, *_BLACK_SUITS} and not contents.has("color"):
        reds = [each for each in _RED_SUITS if each in suits]
        color = Bound(f"('#c4162a' if suit|lower in {reds} else '{INK}')", "#c4162a")
    return _Index(rank, suit, is_picture, color)


def _upside_down(box: Rect) -> str:
    return f"rotate(180 {number(box.cx)} {number(box.cy)})"


def _suit(board: Artboard, index: _Index, name: str, box: Rect, **looks: Look) -> None:
    if index.is_suit_a_picture:
        board.picture(name, "suit", box, fills=False, fill=index.color, **looks)
    else:
        board.text(name, "{{ suit }}", box, font_size=box.height, fill=index.color, data_min_size=3, **looks)


def _corner(board: Artboard, contents: Contents, index: _Index, box: Rect) -> None:
    upper, lower = cut_top(box, box.height * 0.56)
    looks: dict[str, Look] = {"font_family": contents.heading_font("Alegreya"), "font_weight": "bold"}
    looks.update(font_size=upper.height, fill=index.color, data_min_size=4, white_space="nowrap")
    if index.rank:
        board.text("Rank", _rank_words(contents, index.rank), upper, shown_if=index.rank.condition, **looks)
    if not (index.rank and contents.all_have(index.rank.key)):
        condition = f"name and not {index.rank.condition}" if index.rank else "name"
        board.text("Initial", "{{ name|initial }}", upper, shown_if=condition, **looks)
    square = centred(lower, lower.height * 0.9)
    if index.suit:
        _suit(board, index, "Suit", square, shown_if="suit")
    elif contents.has("art"):
        board.picture("Small art", "art", square, fills=True, shown_if="art", data_inset="0%", fill=index.color)


def _pips(board: Artboard, contents: Contents, index: _Index, field: Rect) -> None:
    assert index.rank
    rank, side = index.rank.condition, min(field.width * 0.31, field.height * 0.19)
    if contents.has("name") and not contents.all_have(index.rank.key):
        caption, _ = cut_top(inset(field, 2 * contents.unit), 7 * contents.unit)
        unranked = {"shown_if": f"name and not {rank}"}
        parts.name(board, caption, contents.heading_font("Alegreya"), 5 * contents.unit, index.color, **unranked)
    centres = inset(field, side / 2 + field.width * 0.04, side / 2 + field.height * 0.04)
    with board.group("Pips", shown_if="suit"):
        for x, column in ((centres.x, _SIDE_PIPS), (centres.cx, _MIDDLE_PIPS), (centres.right, _SIDE_PIPS)):
            for down, ranks in column.items():
                box = Rect(x - side / 2, centres.y + down * centres.height - side / 2, side, side)
                condition = " or ".join(f"{rank} = {each}" for each in ranks)
                turn = _upside_down(box) if down > 0.5 else None
                _suit(board, index, "Pip", box, shown_if=condition, transform=turn)
    is_an_ace = f"{rank} = 1 or {rank} = A or {rank} = Ace"
    _suit(
        board, index, "Ace", centred(field, min(field.width, field.height) * 0.72), shown_if=f"suit and ({is_an_ace})"
    )
    is_counted = " or ".join(f"{rank} = {each}" for each in range(2, 11))
    with board.group("Court", shown_if=f"not ({is_an_ace} or {is_counted})"):
        _frame(board, contents, index.color, field)
        mark = centred(field, min(field.width, field.height) * 0.9)
        board.path("Rosette", rosette(mark), fill=index.color, fill_rule="evenodd", opacity=0.12)
        font, letter = contents.heading_font("Alegreya"), centred(field, mark.width * 0.66)
        board.text(
            "Letter",
            _rank_words(contents, index.rank),
            letter,
            font_family=font,
            font_weight="bold",
            font_size=letter.height,
            fill=index.color,
        )
        pip = Rect(field.x + side * 0.25, field.y + side * 0.25, side * 0.9, side * 0.9)
        _suit(board, index, "Pip", pip, shown_if="suit")
        _suit(board, index, "Pip", pip, shown_if="suit", transform=_upside_down(field))


def _frame(board: Artboard, contents: Contents, color: Bound, box: Rect) -> None:
    unit = contents.unit
    board.rect("Frame", box, 1.6 * unit, fill=color.lighter(0.94), stroke=color, stroke_width=0.4 * unit)
    board.rect("Keyline", inset(box, 0.8 * unit), unit, fill="none", stroke=color, stroke_width=0.12 * unit)


def _court(board: Artboard, contents: Contents, index: _Index, field: Rect) -> None:
    unit, color, font = contents.unit, index.color, contents.heading_font("Alegreya")
    _frame(board, contents, color, field)
    body = inset(field, 1.8 * unit)
    title, body = cut_top(body, 7 * unit)
    if contents.has("cost") and index.rank != _COST:
        parts.heading(
            board,
            contents,
            title,
            lambda place: parts.name(board, place, font, 4.8 * unit, color, line_height=0.92, data_role="rest"),
            lambda place: parts.cost(board, contents, place, WHITE, fill=color),
        )
    else:
        parts.name(board, title, font, 4.8 * unit, color, line_height=0.92)
    if contents.has("type"):
        kind, body = cut_top(body, 3 * unit)
        parts.card_type(board, contents, kind, color, font_size=2.2 * unit)
    board.path("Rule", line(body.x, body.y + 0.6 * unit, body.right), stroke=color, stroke_width=0.15 * unit)
    _, body = cut_top(body, 1.6 * unit)
    stats = StatRows(contents, body.width)
    stats_box, upper = cut_bottom(body, stats.height, 0.8 * unit if stats.rows else 0)
    wording = WordBox(contents, contents.font())
    art, words = wording.regions(upper, padding=0.2 * unit, gap=1.2 * unit, least_share=0.34)
    if art:
        parts.picture(board, contents, art, parts.emblem_in(art, 0.88), font, color)
    if words:
        wording.draw(board, words, INK, color)

    def plate(box: Rect) -> None:
        board.rect("Plate", box, unit, fill=WHITE, stroke=color, stroke_width=0.2 * unit)

    stats.draw(board, stats_box, plate, INK, color)
