"""The studio as a whole: the games that it knows of, those that are open, and the folder in which it makes new ones."""

import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import platformdirs

from cardgen.base.assets import DECKS
from cardgen.base.diagnostics import Problem
from cardgen.base.transaction import recover
from cardgen.load.locate import games_in
from cardgen.options import Options
from cardgen.studio.jobs import Job
from cardgen.studio.live_game import LiveGame, id_of
from cardgen.studio.preferences import RecentGame, read_preferences, remember_game


class KnownGame(NamedTuple):
    path: Path
    out: Path
    is_trial: bool = False


def usual_folder() -> Path:
    return platformdirs.user_documents_path() / "cardgen"


class Studio:
    def __init__(self, folder: Path, options: Options) -> None:
        self.folder, self.options = folder, options
        self.games: dict[str, LiveGame] = {}
        self.trials: list[KnownGame] = []
        self.thread = ThreadPoolExecutor(1)
        self._scratch = tempfile.TemporaryDirectory(prefix="cardgen-", ignore_cleanup_errors=True)
        self._out = options.out if "out" in options.given else folder / "output"

    def new_scratch_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self._scratch.name))

    def examples(self) -> list[KnownGame]:
        return [KnownGame(path, self._out) for path in games_in(DECKS)]

    def own_games(self) -> list[KnownGame]:
        """The last to be opened comes first."""
        recent = [KnownGame(Path(each.path), Path(each.out)) for each in read_preferences().recent]
        in_sight = [KnownGame(path, self.options.out) for path in games_in(Path("decks"))]
        made_here = [KnownGame(path, self._out) for path in games_in(self.folder)]
        games: dict[str, KnownGame] = {}
        for game in (*recent, *made_here, *in_sight):
            if game.path.is_file() and not game.path.resolve().is_relative_to(DECKS):
                games.setdefault(id_of(game.path), game)
        return list(games.values())

    def known(self, key: str) -> KnownGame:
        """The page names a game only by its id, and so can reach no other folder than these."""
        opened = [KnownGame(game.path, game.out) for game in self.games.values()]
        for game in (*self.trials, *opened, *self.own_games(), *self.examples()):
            if id_of(game.path) == key:
                return game
        raise Problem("no-game", "this game is no longer where it was", "choose one on the start page")

    def game(self, key: str) -> LiveGame:
        """It is opened when it is first asked about."""
        return self.games.get(key) or self.open(self.known(key))

    def open(self, game: KnownGame, language: str = "") -> LiveGame:
        recover(game.path.resolve().parent)
        options = replace(self.options, out=game.out, language=language)
        opened = LiveGame(game.path, options, self.new_scratch_folder(), game.is_trial)
        self.games[opened.id] = opened
        if not game.is_trial:
            remember_game(RecentGame(str(game.path.resolve()), str(game.out.resolve())))
        return opened

    def job(self, key: str) -> Job | None:
        jobs = (job for game in self.games.values() for job in game.jobs.latest.values())
        return next((job for job in jobs if job.id == key), None)

    async def close(self) -> None:
        for game in self.games.values():
            await game.close()
        self.thread.shutdown(cancel_futures=True)
        self._scratch.cleanup()
