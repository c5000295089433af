"""What was typed in; the lineup that it asks for out. Names may be typed in any case."""

import shlex
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from cardgen.base.diagnostics import Problem, did_you_mean, listing, one_of, plural
from cardgen.game.model import Game
from cardgen.game.values import NO, YES, as_number
from cardgen.options import Options
from cardgen.playtest.bots import GREEDY, RANDOM, SEARCH
from cardgen.playtest.referee import Lineup
from cardgen.playtest.worker import Outline


def all_bots(outline: Outline) -> list[str]:
    return list(dict.fromkeys([RANDOM, GREEDY, *outline.scripts, SEARCH]))


def known_bot(typed: str, outline: Outline) -> str:
    """Blank stays blank."""
    known = {name.casefold(): name for name in all_bots(outline)}
    if typed and typed.casefold() not in known:
        raise Problem("bad-option", f'there is no bot called "{typed}"', one_of(typed, known.values()))
    return known.get(typed.casefold(), "")


def asked_lineup(game: Game, outline: Outline, options: Options) -> Lineup:
    """A seat whose bot was not named has a blank."""
    bots = [known_bot(name.strip(), outline) for name in options.bots.split(",")]
    players = options.players or (len(bots) if len(bots) > 1 else outline.players[0])
    if players not in outline.players:
        allowed = listing(sorted(outline.players), "or")
        raise Problem("bad-option", f"{game.name} is for {allowed} players, not {players}")
    if len(bots) == 1:
        bots *= players
    if len(bots) != players:
        message = f"there are {len(bots)} bots for {plural(players, 'player')}"
        raise Problem("bad-option", message, "name one bot, or one for each seat")
    return Lineup(tuple(bots), _rules(options.option, outline.options))


def changed_lineup(game: Game, lineup: Lineup, options: Options) -> Lineup:
    """With `--compare` and `--without`."""
    without = tuple(_card_name(typed, game) for typed in options.without)
    return replace(lineup, options=_rules(options.compare, lineup.options), without=without)


def flags_to_replay(lineup: Lineup, seed: int, outline: Outline, options: Options) -> str:
    words = ["--replay", str(seed), "--bots", ",".join(lineup.bots)]
    for name, value in lineup.options.items():
        if value != outline.options[name]:
            words += ["--option", f"{name}={value}"]
    for name in lineup.without:
        words += ["--without", name]
    if options.effort:
        words += ["--effort", str(options.effort)]
    return shlex.join(words)


def _card_name(typed: str, game: Game) -> str:
    known = {design.name.casefold(): str(design.name) for deck in game.decks for design in deck.printed}
    if typed.casefold() not in known:
        raise Problem("bad-option", f'there is no card called "{typed}"', did_you_mean(typed, known.values()))
    return known[typed.casefold()]


def _rules(typed: Iterable[str], usual: Mapping[str, Any]) -> dict[str, Any]:
    rules = dict(usual)
    names = {_plain(name): name for name in usual}
    for pair in typed:
        given, equals, text = (part.strip() for part in pair.partition("="))
        if _plain(given) not in names:
            raise Problem("bad-option", f'play.py has no option "{given}"', one_of(given, usual) or "it has no OPTIONS")
        name = names[_plain(given)]
        rules[name] = _read_like(usual[name], text)
        if rules[name] is None or not equals:
            raise Problem("bad-option", f'"{pair}" does not give {name} a value like {usual[name]!r}')
    return rules


def _plain(name: str) -> str:
    return name.casefold().replace("-", "_")


def _read_like(default: object, text: str) -> Any:
    """None, if the text is not that kind of thing."""
    if isinstance(default, bool):
        return text.casefold() in YES if text.casefold() in YES | NO else None
    if isinstance(default, int | float):
        return as_number(text)
    return text
