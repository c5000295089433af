"""The fonts that a designer can choose from, and bringing one into the game."""

from cardgen.studio.layout.fonts import FontView, files_of, fonts_called
from cardgen.studio.live_game import LiveGame


def fonts(game: LiveGame, word: str) -> list[FontView]:
    return list(fonts_called(game.session.folder, word.casefold().strip()))


def bring_font(game: LiveGame, family: str) -> None:
    """So that the game prints the same on any computer."""
    with game.edits.step_in_files(f"bringing in {family}") as changes:
        for path in files_of(family):
            copy = game.session.folder / "fonts" / path.name
            if not copy.exists():
                changes.write(copy, path.read_bytes())
