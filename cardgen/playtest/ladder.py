"""The ladder: every bot against its own kind, and matches that show which bot beats which."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from cardgen.playtest.bots import GREEDY, RANDOM, SEARCH
from cardgen.playtest.findings import Json, disagree, interval, wins
from cardgen.playtest.referee import Lineup
from cardgen.playtest.series import Series
from cardgen.playtest.survey import Survey

_SLOWEST_GAME = 8
"""In seconds. A slower bot plays only if it is asked for."""
_MOST_BOTS_FOR_ALL_PAIRS = 4
_ROUNDS_TO_SHOW_SKILL = 3


def favourite_bot(survey: Survey) -> str:
    """The one that is presumed the strongest, if play.py names none."""
    return SEARCH if survey.expected_cost(SEARCH) <= _SLOWEST_GAME else GREEDY


@dataclass
class Ladder:
    favourite: str
    rungs: dict[str, Series]
    matches: list[Series]
    """In each, one bot takes each seat in turn, and the other has the rest."""
    too_slow: list[str]

    @property
    def series(self) -> list[Series]:
        return [*self.rungs.values(), *self.matches]


def ladder_for(main: Series, bots: Sequence[str], favourite: str, games: int) -> Ladder:
    """The main series serves as a rung if it is like for like."""
    lineup = main.lineups[0]
    players = len(lineup.bots)
    needed = {RANDOM, favourite, *lineup.bots}
    too_slow = [bot for bot in bots if bot not in needed and main.survey.expected_cost(bot) > _SLOWEST_GAME]
    playing = [bot for bot in bots if bot not in too_slow and bot != favourite] + [favourite]

    def series(lineups: list[Lineup], wanted: int) -> Series:
        return Series(lineups, main.survey, main.first_seed, wanted)

    rungs = {}
    for bot in playing:
        rungs[bot] = main if main.bots == [bot] else series([replace(lineup, bots=(bot,) * players)], games)

    matches = []
    for challenger, holder in combinations(playing, 2):
        if players > 1 and (holder == favourite or len(playing) <= _MOST_BOTS_FOR_ALL_PAIRS):
            seatings = [(holder,) * seat + (challenger,) + (holder,) * (players - seat - 1) for seat in range(players)]
            whole_rounds = max(1, games // players) * players
            match = series([replace(lineup, bots=seating) for seating in seatings], whole_rounds)
            if (challenger, holder) == (RANDOM, favourite):
                match.fewest = _ROUNDS_TO_SHOW_SKILL * players
            matches.append(match)
    return Ladder(favourite, rungs, matches, too_slow)


def ladder_findings(ladder: Ladder) -> Json:
    """A series in which play.py made a mistake is left out."""
    rungs = {bot: series for bot, series in ladder.rungs.items() if series.records and not series.mistake}
    by_bots = {bot: wins(series.lineups[0], series.records) for bot, series in rungs.items()}
    matches = [_match(series) for series in ladder.matches if series.records and not series.mistake]
    strength = {bot: _strength(bot, ladder.favourite, matches, by_bots) for bot in by_bots}
    strongest = _strongest(ladder.favourite, matches, strength)
    order = sorted(by_bots, key=lambda bot: (bot == strongest, bot != RANDOM, strength[bot]))
    return {
        "by_bots": [by_bots[bot] for bot in order],
        "depends_on_bots": any(disagree(one, other) for one, other in combinations(by_bots.values(), 2)),
        "strongest": strongest,
        "matches": matches,
        "too_slow": ladder.too_slow,
    }


def _match(series: Series) -> Json:
    bot, against = series.bots
    players = len(series.lineups)
    winners = [record.bots[seat] for record in series.records for seat in record.winners]
    least, most = interval(winners.count(bot), len(winners))
    winner = None
    if least > 1 / players:
        winner = bot
    elif most < 1 / players:
        winner = against
    return {
        "bot": bot,
        "against": against,
        "games": len(series.records),
        "wins": winners.count(bot),
        "losses": sum(
            bool(record.winners) and record.bots.index(bot) not in record.winners for record in series.records
        ),
        "interval": (least, most),
        "share": winners.count(bot) / len(winners) if winners else 1 / players,
        "winner": winner,
    }


def _strength(bot: str, favourite: str, matches: list[Json], by_bots: dict[str, Json]) -> float:
    """Its share of the wins against the favourite. With no opponents, it is how often it wins."""
    seats = by_bots[bot]["seats"]
    if len(seats) == 1:
        return float(seats[0]["wins"] / seats[0]["games"])
    for match in matches:
        if (match["bot"], match["against"]) == (bot, favourite):
            return float(match["share"])
    return 1 / len(seats) if bot == favourite else 0


def _strongest(favourite: str, matches: list[Json], strength: dict[str, float]) -> str | None:
    """The favourite, unless another has beaten it by more than luck."""
    contenders = list(strength)
    if matches and favourite in strength:
        victors = [match["winner"] for match in matches if match["against"] == favourite]
        contenders = [bot for bot in strength if bot == favourite or bot in victors]
    return max(contenders, key=lambda bot: (strength[bot], bot == favourite), default=None)
