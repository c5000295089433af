"""Findings in; one HTML file out, with its plots and the cards' pictures inside it."""

from cardgen.export.face_images import data_link, small_pngs
from cardgen.export.html_pages import html_page
from cardgen.game.model import CARD
from cardgen.playtest import summary
from cardgen.playtest.findings import Json
from cardgen.playtest.verdict import even_share
from cardgen.render.items import Rendered, of_kind

_PICTURE_PIXELS = 360
_MOST_BARS = 24


def report_page(found: Json, replay: list[str], rendered: list[Rendered]) -> bytes:
    columns = summary.columns(found)
    ladder_titles, ladder_rows = summary.ladder_table(found)
    return html_page(
        "playtest.html",
        found=found,
        game=summary.title(found),
        notice=summary.EXAMPLE_NOTICE.replace("`", "") if found["is_example"] else "",
        heading=summary.heading(found),
        remarks=summary.remarks(found),
        ladder_titles=ladder_titles,
        ladder_rows=ladder_rows,
        match_rows=summary.match_rows(found),
        detail_titles=[title for title, _ in columns],
        detail_rows=summary.detail_rows(found),
        comparison=summary.comparison(found),
        differences=found.get("compared", {}).get("differences", ()),
        lengths=[(title, _histogram(series["length"])) for title, series in columns if series["length"]],
        cards=_cards(found),
        pictures=_pictures(found, rendered),
        replay=replay,
    )


def _histogram(length: Json) -> list[tuple[str, int]]:
    step = (length["most"] - length["least"]) // _MOST_BARS + 1
    bars = []
    for start in range(length["least"], length["most"] + 1, step):
        games = sum(games for turns, games in length["counts"] if start <= turns < start + step)
        bars.append((str(start), games))
    return bars


def _cards(found: Json) -> list[Json]:
    cards = []
    for name, card in summary.cards_in_play(found).items():
        won = summary.share_figure(card["holders"]["wins"], card["holders"]["games"], even_share(found))
        cards.append(card | {"name": name, "won": won})
    return sorted(cards, key=lambda card: card["won"].share or 0, reverse=True)


def _pictures(found: Json, rendered: list[Rendered]) -> dict[str, str]:
    in_play = summary.cards_in_play(found)
    items = [item for deck in of_kind(rendered, CARD) for item in deck.items if item.design.name in in_play]
    # Of cards with one name, the first is shown.
    faces = {str(item.design.name): item.front for item in reversed(items)}
    return {name: data_link(png) for name, png in small_pngs(faces, _PICTURE_PIXELS).items()}
