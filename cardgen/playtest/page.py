"""Findings in; one HTML file out, with its plots and the cards' pictures inside it."""

from cardgen.export.face_images import data_link, small_pngs
from cardgen.export.html_pages import html_page
from cardgen.game.model import CARD
from cardgen.playtest import summary
from cardgen.playtest.findings import Json
from cardgen.render.items import Rendered, of_kind

_PICTURE_PIXELS = 360
_MOST_BARS = 30


def _histogram(counts: list[tuple[int, int]]) -> list[tuple[str, int]]:
    least, most = counts[0][0], counts[-1][0]
    step = (most - least) // _MOST_BARS + 1
    return [
        (str(start), sum(games for turns, games in counts if start <= turns < start + step))
        for start in range(least, most + 1, step)
    ]


def report_page(found: Json, replay: list[str], rendered: list[Rendered]) -> bytes:
    shown = summary.cards_in_play(found)
    items = [item for deck in of_kind(rendered, CARD) for item in deck.items if item.design.name in shown]
    faces = {str(item.design.name): item.front for item in reversed(items)}
    cards = [
        {"name": name, **card, "won": summary.share(card["holders"]["wins"], card["holders"]["games"])}
        for name, card in shown.items()
    ]
    columns = summary.columns(found)
    return html_page(
        "playtest.html",
        found=found,
        heading=summary.heading(found),
        remarks=summary.remarks(found),
        titles=[title for title, _ in columns],
        rows=summary.rows(found),
        differences=columns[-1][1].get("differences", ()),
        lengths=[(title, _histogram(each["length"]["counts"])) for title, each in columns if each["length"]],
        cards=sorted(cards, key=lambda card: -(card["won"].share or 0)),
        pictures={name: data_link(png) for name, png in small_pngs(faces, _PICTURE_PIXELS).items()},
        replay=replay,
    )
