"""One run of `cardgen playtest`: what was asked for in; the findings out."""

import shlex
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from cardgen.base.assets import shown
from cardgen.base.diagnostics import Diagnostic, Origin, Problem, Report, did_you_mean, listing, one_of, plural
from cardgen.game.model import Game
from cardgen.game.plain import plain_game
from cardgen.game.values import NO, YES, as_number
from cardgen.options import Options
from cardgen.playtest import helper
from cardgen.playtest.bots import BOTS
from cardgen.playtest.findings import Json, differences, findings
from cardgen.playtest.judging import Habits
from cardgen.playtest.referee import Record, Table
from cardgen.playtest.series import Club, Mistake, club, seeds


@dataclass
class Trial:
    game: Game
    options: Options
    report: Report
    found: Json = field(default_factory=dict)
    replay: list[str] = field(default_factory=list)
    """Of the game that was asked for, or else of the shortest win."""

    def run(self) -> None:
        if not (path := self.game.folder / "play.py").is_file():
            hint = f"`cardgen new {shlex.quote(shown(self.game.folder))} --play` writes one to start from"
            raise Problem("no-play", f"{self.game.name} has no play.py to give its rules", hint, self.game.origin)
        try:
            with club(path, plain_game(self.game)) as self._club:
                self._outline: helper.Outline = self._club.ask(helper.outline, None).result()
                self._check_cards()
                if not self.report.count("error"):
                    self._play_all(self._club)
        except Mistake as mistake:
            self.replay = mistake.record.replay
            found = mistake.problem.at(Origin(shown(path)))
            hints = filter(None, (found.hint, self._repeating(mistake.table, mistake.record.seed)))
            self.report.add(
                replace(found, message=f"{found.message} (seed {mistake.record.seed})", hint="; ".join(hints))
            )

    def _check_cards(self) -> None:
        decks = {str(deck.key): deck for deck in self.game.decks}
        for design in (decks[key].designs[number] for key, number in self._outline.cards_without_rules):
            hint = "write its rule there, or give it a count of 0"
            self.report.error("no-rule", design.origin, f'play.py has no rule for "{design.name}"', hint)

    def _play_all(self, club: Club) -> None:
        options, table = self.options, self._table()
        habits, strongest = self._survey(table)
        table = replace(table, bots=tuple(bot or strongest for bot in table.bots))
        other = replace(table, options=_options(options.compare, table.options), without=self._cards(options.without))
        if options.replay is not None:
            habits = self._survey(other)[0] if other != table else habits
            self.replay = club.play(other, habits, [options.replay], narrates=True)[0].replay
            self.found = {"game": str(self.game.name), "seed": options.replay, "replay": self.replay}
            return
        found = self.found = self._series(table, habits)
        found |= {"game": str(self.game.name), "seed": options.seed, "effort": habits.effort}
        found |= {"is_solved": habits.is_solvable, "has_secrets": self._outline.has_secrets}
        if options.compare or options.without:
            found["compared"] = self._series(other, self._survey(other)[0])
        elif set(table.bots) in ({"greedy"}, {"search"}) and found["length"]:
            found["weak"] = self._series(replace(table, bots=("random",) * len(table.bots)), habits, warns=False)
        for name in {"compared", "weak"} & set(found):
            found[name]["differences"] = differences(found, found[name])
        if shortest := found["shortest_win"]:
            self.replay = club.play(table, habits, [shortest["seed"]], narrates=True)[0].replay

    def _survey(self, table: Table) -> tuple[Habits, str]:
        habits, strongest = self._club.ask(helper.surveyed, table, table, self.options.effort).result()
        return habits, self._bot(strongest)

    def _series(self, table: Table, habits: Habits, warns: bool = True) -> Json:
        records = self._club.play(table, habits, seeds(self.options.seed, self.options.games))
        if warns:
            self._warn_of_unfinished(table, records)
        decks = [
            [str(each.name) for each in deck.printed if each.name not in table.without] for deck in self.game.decks
        ]
        return findings(table, records, decks)

    def _warn_of_unfinished(self, table: Table, records: list[Record]) -> None:
        if unfinished := [record.seed for record in records if not record.is_finished]:
            message = f"{len(unfinished)} of {plural(len(records), 'game')} had not ended"
            message += f" after {self._outline.longest:,} moves (seed {unfinished[0]})"
            hint = f"if it only needs longer, set LONGEST in play.py; {self._repeating(table, unfinished[0])}"
            severity: Any = "error" if len(unfinished) == len(records) else "warning"
            self.report.add(Diagnostic(severity, "play-unfinished", self._outline.ending, message, hint))

    def _repeating(self, table: Table, seed: int) -> str:
        words = ["--replay", seed, "--bots", ",".join(table.bots)]
        changed = {name: value for name, value in table.options.items() if value != self._outline.options[name]}
        words += [word for name, value in changed.items() for word in ("--option", f"{name}={value}")]
        words += [word for name in table.without for word in ("--without", name)]
        words += ["--effort", self.options.effort] if self.options.effort else []
        return f"see it again with {shlex.join(map(str, words))}"

    def _bot(self, typed: str) -> str:
        known = {name.casefold(): name for name in (*self._outline.scripts, *BOTS)}
        if typed and typed.casefold() not in known:
            raise Problem("bad-option", f'there is no bot called "{typed}"', one_of(typed, known.values()))
        return known.get(typed.casefold(), "")

    def _table(self) -> Table:
        allowed, bots = self._outline.players, [self._bot(name.strip()) for name in self.options.bots.split(",")]
        players = self.options.players or (len(bots) if len(bots) > 1 else allowed[0])
        if players not in allowed:
            raise Problem(
                "bad-option", f"{self.game.name} is for {listing(sorted(allowed), 'or')} players, not {players}"
            )
        if len(bots) not in (1, players):
            message = f"there are {len(bots)} bots for {plural(players, 'player')}"
            raise Problem("bad-option", message, "name one bot, or one for each seat")
        return Table(tuple(bots * (players // len(bots))), _options(self.options.option, self._outline.options))

    def _cards(self, names: Iterable[str]) -> tuple[str, ...]:
        known = {design.name.casefold(): str(design.name) for deck in self.game.decks for design in deck.printed}
        for name in (name for name in names if name.casefold() not in known):
            raise Problem("bad-option", f'there is no card called "{name}"', did_you_mean(name, known.values()))
        return tuple(known[name.casefold()] for name in names)


def _options(typed: Iterable[str], usual: Mapping[str, Any]) -> dict[str, Any]:
    """Each value is read as the kind of thing that its default is."""
    options, names = dict(usual), {name.casefold().replace("-", "_"): name for name in usual}
    for pair in typed:
        given, equals, text = (part.strip() for part in pair.partition("="))
        if (name := names.get(given.casefold().replace("-", "_"))) is None:
            raise Problem("bad-option", f'play.py has no option "{given}"', one_of(given, usual) or "it has no OPTIONS")
        value: Any = text
        if isinstance(usual[name], bool):
            value = text.casefold() in YES if text.casefold() in YES | NO else None
        elif isinstance(usual[name], int | float):
            value = as_number(text)
        if value is None or not equals:
            raise Problem("bad-option", f'"{pair}" does not give {name} a value like {usual[name]!r}')
        options[name] = value
    return options
