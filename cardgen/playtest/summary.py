"""Findings in; the words and figures that the terminal and the page both show out."""

import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.base.diagnostics import listing, plural
from cardgen.check.tables import aligned
from cardgen.playtest.bots import GREEDY, SEARCH
from cardgen.playtest.findings import Json, Share, interval, role_shares, seat_shares, shares
from cardgen.playtest.verdict import ENOUGH_FOR_A_MATCH, even_share

EXAMPLE_NOTICE = (
    "These are not your game's results. Its play.py is still the example that `cardgen new --play` wrote,"
    " in which the dearest card takes each trick. Put your own rules in it."
)
_CARDS_NAMED = 3
_MOST_UNPLAYED_NAMED = 8
_ENOUGH_HOLDERS = 20
_LINE_LENGTH = 100


class Statistic(NamedTuple):
    text: str = ""
    range: str = ""
    share: float | None = None
    interval: tuple[float, float] = (0, 1)
    even: float | None = None
    """What the share would be in a fair game."""

    def __str__(self) -> str:
        return f"{self.text} ({self.range})" if self.range else self.text


class ReportRow(NamedTuple):
    name: str
    figures: list[Statistic]


def share_figure(hits: int, tries: int, even: float | None = None) -> Statistic:
    if not tries:
        return Statistic()
    least, most = interval(hits, tries)
    return Statistic(f"{hits / tries:.0%}", f"{least * 100:.0f}-{most:.0%}", hits / tries, (least, most), even)


def _spread_figure(spread: Json | None) -> Statistic:
    return (
        Statistic(f"{spread['median']:.4g}", f"{spread['least']:.4g}-{spread['most']:.4g}") if spread else Statistic()
    )


def title(found: Json) -> str:
    return f"The example trick game, with the cards of {found['game']}" if found["is_example"] else str(found["game"])


def _bots(found: Json) -> str:
    return f"{found['bots'][0]} bots" if len(set(found["bots"])) == 1 else ", ".join(found["bots"])


def heading(found: Json) -> str:
    rules = [f"{name}={value}" for name, value in found["options"].items()]
    parts = [plural(found["games"], "game"), plural(len(found["bots"]), "player"), _bots(found)]
    return ", ".join([*parts, f"seed {found['seed']}", *rules])


def _contenders(found: Json) -> list[Share]:
    """A seat that always has the same role would only repeat that role's figures."""
    seats = seat_shares(found)
    roles = role_shares(found)
    return roles if found["are_roles_seats"] else seats + roles


def ladder_table(found: Json) -> tuple[list[str], list[ReportRow]]:
    """The titles of its columns, and a row for each bot."""
    names = list(dict.fromkeys(share.name for rung in found["by_bots"] for share in _contenders(rung)))
    rows = []
    for rung in found["by_bots"]:
        even = even_share(rung) if len(rung["seats"]) > 1 else None
        wins = {share.name: share_figure(share.hits, share.tries, even) for share in _contenders(rung)}
        figures = [Statistic(str(rung["games"])), *(wins.get(name, Statistic()) for name in names)]
        figures.append(Statistic(share_figure(rung["draws"] + rung["unfinished"], rung["games"]).text))
        figures.append(Statistic(_spread_figure(rung["length"]).text))
        rows.append(ReportRow(rung["bots"][0], figures))
    return ["Games", *names, "No winner", "Turns"], rows


def match_rows(found: Json) -> list[ReportRow]:
    even = 1 / len(found["bots"])
    rows = []
    for match in found["matches"]:
        counts = [Statistic(str(match[key])) for key in ("games", "wins", "losses")]
        share = Statistic(_outcome(match), "", match["share"], match["interval"], even)
        rows.append(ReportRow(f"{match['bot']} against {match['against']}", [*counts, share]))
    return rows


def _outcome(match: Json) -> str:
    if match["winner"]:
        return f"{match['winner']} is stronger"
    return "too few games" if match["games"] < ENOUGH_FOR_A_MATCH else "too close to call"


def columns(found: Json) -> list[tuple[str, Json]]:
    """The games that were asked for, and those that they are compared with."""
    other = found.get("compared")
    if not other:
        return [(_bots(found), found)]
    changed = [name for name, value in found["options"].items() if value != other["options"][name]]
    before = [f"{name}={found['options'][name]}" for name in changed]
    after = [f"{name}={other['options'][name]}" for name in changed]
    if other["without"]:
        after.append(f"without {listing(other['without'])}")
    return [(", ".join(before) or "as it is", found), (", ".join(after) or "the same", other)]


def _figures(found: Json) -> dict[str, Statistic]:
    figures = {share.name: share_figure(share.hits, share.tries) for share in shares(found)}
    if len(found["seats"]) > 1:
        for share in seat_shares(found) + role_shares(found):
            figures[f"{share.name} wins"] = share_figure(share.hits, share.tries, even_share(found))
    figures["Turns"] = _spread_figure(found["length"])
    figures["Idle turns"] = Statistic(share_figure(found["idle_turns"], found["turns"]).text)
    for name, fact in found["facts"].items():
        if "median" in fact:
            figures[name] = _spread_figure(fact)
    return figures


def detail_rows(found: Json) -> list[ReportRow]:
    figures = [_figures(series) for _, series in columns(found)]
    names = dict.fromkeys(name for column in figures for name in column)
    return [ReportRow(name, [column.get(name, Statistic()) for column in figures]) for name in names]


def cards_in_play(found: Json) -> Json:
    return {name: card for name, card in found["cards"].items() if not card["is_reference"]}


def comparison(found: Json) -> str:
    if "compared" not in found:
        return ""
    changed = listing(found["compared"]["differences"])
    return (
        f"These differ by more than luck: {changed}."
        if changed
        else "No share of the games differs by more than luck could."
    )


def remarks(found: Json) -> Iterator[str]:
    if shortest := found["shortest_win"]:
        yield f"The shortest win took {plural(shortest['turns'], 'turn')}: add --replay {shortest['seed']} to see it."
    yield from _card_remarks(cards_in_play(found))
    if found["is_solved"]:
        yield "The game is small enough to solve, so the search bots made no mistakes."
    elif not found["has_secrets"]:
        yield f"play.py has no resample, so {GREEDY} and {SEARCH} took all of the state to be in plain sight."
    if found["too_slow"]:
        yield f"Left out as too slow: {listing(found['too_slow'])}. Name a bot with --bots to have it play."
    if found["ran_out_of_time"]:
        yield "Time ran out, so another run may play more or fewer games. With --games, there is no time limit."
    yield "These are bots' results, not people's."


def _card_remarks(cards: Json) -> Iterator[str]:
    won = {
        name: card["holders"]["wins"] / card["holders"]["games"]
        for name, card in cards.items()
        if card["holders"]["games"] >= _ENOUGH_HOLDERS and not card["is_always_held"]
    }
    ranked = [f"{name} {won[name]:.0%}" for name in sorted(won, key=won.__getitem__, reverse=True)]
    if len(ranked) >= 2 * _CARDS_NAMED:
        best = listing(ranked[:_CARDS_NAMED])
        worst = listing(ranked[-_CARDS_NAMED:])
        yield f"Holders won most with {best}, and least with {worst}."
    unplayed = [name for name, card in cards.items() if not card["plays"]]
    if len(unplayed) > _MOST_UNPLAYED_NAMED:
        named = _MOST_UNPLAYED_NAMED - 2
        unplayed[named:] = [f"{len(unplayed) - named} more"]
    if unplayed:
        yield f"Never played: {listing(unplayed)}."


def _table(caption: str, titles: list[str], rows: list[ReportRow]) -> Iterator[str]:
    if rows:
        yield from ("", caption, "")
        yield from aligned([("", *titles), *((row.name, *map(str, row.figures)) for row in rows)])


def summary(found: Json) -> Iterator[str]:
    yield title(found)
    if found["is_example"]:
        yield from textwrap.wrap(EXAMPLE_NOTICE, _LINE_LENGTH, initial_indent="  ", subsequent_indent="  ")
    for answer in found["verdict"]:
        yield from ("", f"  {answer['question']} {answer['answer']}")
        yield from textwrap.wrap(answer["reason"], _LINE_LENGTH, initial_indent="    ", subsequent_indent="    ")
    yield from _table("Who wins when every player is the same bot, with the strongest last", *ladder_table(found))
    yield from _table("Which bot beats which", ["Games", "Won", "Lost", ""], match_rows(found))
    yield from _table(f"In detail: {heading(found)}", [name for name, _ in columns(found)], detail_rows(found))
    yield ""
    yield "  A share has its 95% interval beside it; any other number is a median, with its range."
    if compared := comparison(found):
        yield f"  {compared}"
    for remark in remarks(found):
        yield f"  {remark}"
