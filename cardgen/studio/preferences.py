"""What the studio remembers of this designer, whatever the game: their printer, and the games they opened last."""

from contextlib import suppress
from pathlib import Path

import msgspec
import platformdirs

from cardgen.base.diagnostics import Problem
from cardgen.base.transaction import transaction
from cardgen.studio.messages import Message

PRINTER_OPTIONS = ("paper", "backs", "flip", "back_offset")
_MOST_RECENT = 12


class RecentGame(Message):
    path: str
    out: str


class Preferences(Message):
    printer: dict[str, str] = {}
    """As they would be typed, by option."""
    recent: list[RecentGame] = []


def own_folder() -> Path:
    return platformdirs.user_config_path("cardgen", appauthor=False)


def read_preferences() -> Preferences:
    """Each time afresh, since another studio may be open."""
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode((own_folder() / "studio.json").read_bytes(), type=Preferences)
    return Preferences()


def _remember(**changes: object) -> None:
    # With nowhere to keep them, the studio asks again next time.
    with suppress(OSError, Problem), transaction(own_folder()) as work:
        preferences = msgspec.structs.replace(read_preferences(), **changes)
        work.write(own_folder() / "studio.json", msgspec.json.encode(preferences))


def remember_printer(choices: dict[str, str]) -> None:
    _remember(printer=read_preferences().printer | choices)


def remember_game(game: RecentGame) -> None:
    others = [each for each in read_preferences().recent if each.path != game.path]
    _remember(recent=[game, *others][:_MOST_RECENT])
