"""Findings in; a designer's four questions out, each answered in plain words from the strongest bots' games."""

from typing import NamedTuple

from cardgen.base.diagnostics import listing, plural
from cardgen.playtest.bots import RANDOM
from cardgen.playtest.findings import Json, Share, disagree, interval, role_shares, seat_shares

_Z_FOR_99 = 2.58
"""A game has several seats and roles, and at 95% one of them would too often look unfair by luck alone."""
_SLIGHT_EDGE = 0.2
"""As a part of an even share: 40 to 60% for two players, and 20 to 30% for four."""
_WIDEST_USEFUL_RANGE = 0.3
_MOST = 0.8
"""The share of the games that "most" stands for."""
ENOUGH_FOR_A_MATCH = 20


class Answer(NamedTuple):
    question: str
    answer: str
    reason: str


def verdict(found: Json) -> list[Answer]:
    if not found["by_bots"]:
        return []
    best = found["by_bots"][-1]
    return [
        Answer("Is it fair?", *_fairness(best)),
        Answer("How long is it?", *_length(best)),
        Answer("Does skill matter?", *_skill(found, best)),
        Answer("How sure is that?", *_certainty(found, best)),
    ]


def even_share(found: Json) -> float:
    """What each seat would win in a fair game with as many draws and shared wins."""
    seats = seat_shares(found)
    return sum(seat.hits for seat in seats) / sum(seat.tries for seat in seats)


def _percent(share: Share) -> str:
    return f"{share.hits / share.tries:.0%}"


def _widest_range(best: Json) -> float:
    ranges = [interval(share.hits, share.tries) for share in seat_shares(best) + role_shares(best)]
    return max(most - least for least, most in ranges)


def _fairness(best: Json) -> tuple[str, str]:
    between = f"Between {best['bots'][0]} bots"
    seats = seat_shares(best)
    even = even_share(best)
    if not even:
        return "Nobody wins.", f"{between}, none of {plural(best['games'], 'game')} had a winner."
    if len(seats) == 1:
        return f"It is won {even:.0%} of the time.", f"That is by the {best['bots'][0]} bot, alone."

    # A role says more than the seat that it happens to have.
    shares = role_shares(best) + seats
    uneven = [share for share in shares if not _could_be(share, even)]
    if uneven:
        worst = max(uneven, key=lambda share: (round(abs(share.hits / share.tries - even), 6), share.hits))
        is_slight = abs(worst.hits / worst.tries - even) <= _SLIGHT_EDGE * even
        reason = f"{between}, {worst.name} wins {_percent(worst)} of games, where {even:.0%} would be even."
        return "Nearly." if is_slight else "No.", reason
    named = role_shares(best) or seats
    reason = f"{between}, {listing([f'{share.name} won {_percent(share)}' for share in named])}."
    if _widest_range(best) > _WIDEST_USEFUL_RANGE:
        return "Too few games to say.", reason
    return "It looks fair.", f"{reason} No seat or side is ahead by more than luck."


def _could_be(share: Share, even: float) -> bool:
    least, most = interval(share.hits, share.tries, _Z_FOR_99)
    return least <= even <= most


def _length(best: Json) -> tuple[str, str]:
    length = best["length"]
    if not length:
        return "It does not end.", "Every game had to be stopped."
    turns = [turns for turns, games in length["counts"] for _ in range(games)]
    outliers = int(len(turns) * (1 - _MOST) / 2 + 1e-9)
    least, most = turns[outliers], turns[-1 - outliers]
    if length["least"] == length["most"]:
        reason = "Every game that ended took that many."
    else:
        usual = str(least) if least == most else f"{least} to {most}"
        reason = f"Most games took {usual}. The shortest took {length['least']}, and the longest {length['most']}."
    if best["unfinished"]:
        reason += f" {best['unfinished']} of {best['games']} never ended."
    return f"About {plural(round(length['median']), 'turn')}.", reason


def _skill(found: Json, best: Json) -> tuple[str, str]:
    strongest = best["bots"][0]
    players = len(best["seats"])
    at_random = found["by_bots"][0]
    if at_random is best or at_random["bots"][0] != RANDOM:
        return "Not that these bots show.", "None did better than choosing at random."
    match = next((each for each in found["matches"] if (each["bot"], each["against"]) == (RANDOM, strongest)), None)
    if match is None or not (match["losses"] or match["winner"]):
        # Where nobody loses to anybody, skill shows only in how often the table wins.
        wins = f"{strongest} bots won {even_share(best):.0%} of games, and random ones {even_share(at_random):.0%}."
        is_better = disagree(best, at_random) and even_share(best) > even_share(at_random)
        return "Yes." if is_better else "Not that these games show.", f"By themselves, {wins}"
    reason = (
        f"A player who chooses at random won {match['wins']} of {plural(match['games'], 'game')}"
        f" against {strongest}, and lost {match['losses']}."
    )
    if players > 2:
        reason += f" An equal would win 1 in {players}."
    if not match["winner"] and match["games"] < ENOUGH_FOR_A_MATCH:
        return "Too few games to say.", reason
    if match["winner"] != strongest:
        return "Not that these games show.", reason
    return "Yes, a great deal." if match["share"] < 0.3 / players else "Yes, and so does luck.", reason


def _certainty(found: Json, best: Json) -> tuple[str, str]:
    games = plural(best["games"], "game")
    reasons = [f"It rests on {games}, so a share may be out by {_widest_range(best) * 50:.0f} points."]
    is_repetitive = best["different_games"] < best["games"] / 2 and not found["is_solved"]
    if is_repetitive:
        reasons.append(f"The bots repeated themselves, and only {best['different_games']} of those differed.")
    dissenters = [rung["bots"][0] for rung in found["by_bots"] if disagree(rung, best)]
    if dissenters:
        reasons.append(f"Who wins depends on the bots: {listing(dissenters)} bots got another result.")
    elif found["depends_on_bots"]:
        reasons.append("Who wins depends on the bots: the weaker ones disagree with each other.")
    elif len(found["by_bots"]) > 1:
        reasons.append("No other bots gave a clearly different result.")

    if found["is_solved"] and best["bots"][0] == "search":
        answer = "Sure, for perfect play."
    elif set(dissenters) - {RANDOM}:
        answer = "It depends on who plays."
        reasons.append("Stronger players might change it again.")
    elif is_repetitive or _widest_range(best) > _WIDEST_USEFUL_RANGE:
        answer = "Not very."
    else:
        answer = "Fairly sure, for bots."
    return answer, " ".join(reasons)
