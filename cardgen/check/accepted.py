"""Turns the warnings that a game accepts into notes."""

from cardgen.base.diagnostics import Diagnostic, Report
from cardgen.check.context import Hints
from cardgen.game.model import Game


def apply_accepted(game: Game, report: Report, complete: bool) -> None:
    """Unless the whole game was drawn, a warning may be missing only because its card was left out."""
    waiting: dict[tuple[str, str], list[Diagnostic]] = {}
    for found in report:
        if found.severity == "warning":
            waiting.setdefault((found.code, found.about.casefold()), []).append(found)
    stale = []
    for acceptance in game.accepted:
        if matching := waiting.get((acceptance.code.casefold(), acceptance.about.casefold())):
            report.accept(matching.pop(0), acceptance.reason)
        # Only `export press` gives its warnings, so no other command can tell that one has gone.
        elif complete and not acceptance.code.casefold().startswith("press-"):
            stale.append(acceptance)
    errors = {found.code for found in report if found.severity == "error"}
    left = {(code, about): warnings[0] for (code, about), warnings in waiting.items() if warnings}
    codes = {about: code for code, about in left}
    hints = Hints()
    for acceptance in stale:
        if code := codes.get(acceptance.about.casefold()):
            hint = f'did you mean the code "{code}"?'
        elif acceptance.code in errors:
            hint = "an error can't be accepted"
        else:
            # An error can stop the check that would have given the warning.
            otherwise = "mend the errors first, then see if it is still stale" if errors else "remove this entry"
            abouts = (found.about for found in left.values() if found.code == acceptance.code)
            hint = hints.did_you_mean(acceptance.about, abouts) or otherwise
        message = f'there is no {acceptance.code} warning about "{acceptance.about}" to accept'
        report.warning("stale-accept", acceptance.origin, message, hint, about=acceptance.about)
