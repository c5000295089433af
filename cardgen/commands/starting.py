"""The commands that need no game."""

from cardgen.commands.results import Result, WrittenFile
from cardgen.options import Options


def new(options: Options) -> Result:
    from cardgen.export.new_game import new_game

    assert options.folder
    written, remarks = new_game(options.folder, options.source, options.play, options.layout or "")
    remarks.append(f"Next: cardgen {'playtest' if options.play else 'build'} {options.folder}")
    return Result(ok=True, files=[WrittenFile(path) for path in written], remarks=remarks)


def icons(options: Options) -> Result:
    from cardgen.game.icons import search_icons

    found = search_icons(options.word)
    return Result(
        ok=True, data={"icons": found}, remarks=[] if found else [f'No icon has "{options.word}" in its name.']
    )
