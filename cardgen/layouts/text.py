"""A page for words, under a band of colour with a small picture in it."""

from cardgen.base.geometry import Rect
from cardgen.layouts import parts
from cardgen.layouts.artboard import Artboard
from cardgen.layouts.boxes import centred, cut_bottom, cut_left, cut_right, cut_top, down_to, inset
from cardgen.layouts.contents import Contents
from cardgen.layouts.ornaments import circle, line, rosette, star, stripes
from cardgen.layouts.parts import GOLD, INK, PAPER, SAFE, WHITE
from cardgen.layouts.stats import StatRows
from cardgen.layouts.words import WordBox


def draw(board: Artboard, contents: Contents) -> None:
    unit, tint, whole = contents.unit, contents.tint, board.with_bleed
    inside = inset(board.trim, SAFE + 0.8 * unit, SAFE)
    title, body = cut_top(inside, (12 if contents.is_wide else 14) * unit, 4.4 * unit)
    band = down_to(whole, title.bottom + 1.8 * unit)
    board.rect("Paper", whole, fill=PAPER)
    board.rect("Band", band, fill=board.gradient("Band", tint.deep.darker(0.35), tint.deep))
    board.path("Stripes", stripes(list(band.corners()), band, 3 * unit), fill=WHITE, opacity=0.04)
    board.path("Edge", line(whole.x, band.bottom, whole.right), stroke=GOLD, stroke_width=0.7 * unit)
    _title(board, contents, title)

    foot, body = cut_bottom(body, 2.4 * unit, 0.8 * unit)
    _flourish(board, contents, foot)
    stats = StatRows(contents, body.width)
    stats_box, words = cut_top(body, stats.height, 1.4 * unit if stats.rows else 0)
    wording = WordBox(contents, contents.font("Alegreya"), may_grow=True)
    if wording.cards:
        mark = centred(words, min(words.width, words.height) * 0.9)
        board.path("Watermark", rosette(mark), fill=tint, fill_rule="evenodd", opacity=0.045)
        wording.draw(board, inset(words, 0.6 * unit, 0), INK, tint.deep)
    else:
        parts.picture(
            board, contents, words, parts.emblem_in(words, 0.86), contents.heading_font("Alegreya"), tint.deep
        )

    def plate(box: Rect) -> None:
        board.rect("Plate", box, 0.8 * unit, fill=tint.lighter(0.84))

    stats.draw(board, stats_box, plate, INK, tint.deep.darker(0.2), "top")
    parts.number(board, contents, foot, tint.deep)


def _title(board: Artboard, contents: Contents, box: Rect) -> None:
    unit, tint, font = contents.unit, contents.tint, contents.heading_font("Alegreya")
    has_medallion = contents.has("art") and contents.has_words
    if has_medallion:
        place, box = cut_left(box, box.height * 0.94, 2 * unit)
        disc = centred(place, place.width)
        board.circle("Medallion", disc, fill=PAPER)
        clip = board.clip("Medallion", circle((disc.cx, disc.cy), disc.width / 2))

        def rim() -> None:
            board.circle("Ring", disc, fill="none", stroke=GOLD, stroke_width=0.5 * unit)

        parts.picture(board, contents, disc, parts.emblem_in(disc, 0.7), font, tint.deep, rim, clip_path=clip)
    if contents.has("cost"):
        place, box = cut_right(box, parts.cost_width(contents, 7.6 * unit, box.width * 0.4), unit)
        parts.cost(board, contents, centred(place, place.width, 7.6 * unit), INK, fill=GOLD)
    align = "start" if has_medallion or contents.has("cost") else "center"
    if contents.has("type"):
        kind, box = cut_bottom(inset(box, 0, 0.6 * unit), 3.4 * unit)
        parts.card_type(board, contents, kind, GOLD, text_align=align)
    parts.name(board, box, font, 5.6 * unit, WHITE, text_align=align, line_height=0.92)


def _flourish(board: Artboard, contents: Contents, box: Rect) -> None:
    unit, color, reach = contents.unit, contents.tint.deep, box.width * 0.26
    rules = f"{line(box.cx - reach, box.cy, box.cx - 2.4 * unit)} {line(box.cx + 2.4 * unit, box.cy, box.cx + reach)}"
    with board.group("Flourish"):
        board.path("Rules", rules, stroke=color, stroke_width=0.2 * unit)
        board.path("Star", star((box.cx, box.cy), 1.4 * unit, waist=0.4), fill=color)
