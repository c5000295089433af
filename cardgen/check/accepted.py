"""Turns the warnings that a game accepts into notes."""

from cardgen.diagnostics import Report, did_you_mean
from cardgen.model import Game


def apply_accepted(game: Game, report: Report, complete: bool) -> None:
    """Unless the whole game was drawn, a warning may be missing only because its card was left out."""
    for acceptance in game.accepted:
        same_code = [found for found in report if found.code == acceptance.code]
        warnings = [found for found in same_code if found.severity == "warning"]
        matching = [found for found in warnings if found.about.casefold() == acceptance.about.casefold()]
        if matching:
            report.accept(matching[0], acceptance.reason)
        elif complete:
            if any(found.severity == "error" for found in same_code):
                hint = "an error can't be accepted"
            else:
                hint = did_you_mean(acceptance.about, (found.about for found in warnings), "remove this entry")
            message = f'there is no {acceptance.code} warning about "{acceptance.about}" to accept'
            report.warning("stale-accept", acceptance.origin, message, hint, about=acceptance.about)
