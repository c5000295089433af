"""The commands that read or change a game's own files. They keep what they replace."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from cardgen.base.assets import shown
from cardgen.base.change_set import ChangeSet
from cardgen.base.diagnostics import Problem, Report
from cardgen.commands.results import Result, WrittenFile
from cardgen.game import plain
from cardgen.game.expansions import as_played, product_names
from cardgen.game.model import Game
from cardgen.game.values import Value
from cardgen.load.editions import language_code, language_named, untranslated_copies
from cardgen.load.game import load_game
from cardgen.options import Options


def load(path: Path, report: Report, expansion: str = "") -> plain.Game | None:
    """As plain data. None if it has errors."""
    game = load_game(path, report)
    return plain.plain_game(as_played(game, expansion)) if game and not report.count("error") else None


def translate(path: Path, options: Options) -> Result:
    from cardgen.export.catalogue import updated_catalogue

    result = Result()
    game = load_game(path, result.report)
    if game is None or result.report.count("error"):
        return result
    code = language_code(options.code or "")
    changes = ChangeSet(game.folder)
    with result.report.catching(game.origin), changes.trying():
        for copy, text in untranslated_copies(game, code).items():
            changes.write(copy, text)
        file, data, progress = updated_catalogue(drawn_in(code, path, game))
        changes.write(file, data)
        _save(changes, result)
        result.remarks.append(progress)
        if code not in (game.language, *game.languages):
            result.remarks.append(f"To print it, add `languages: [{code}]` to {path.name}.")
        result.ok = True
    return result


def drawn_in(language: str, path: Path, game: Game) -> Game:
    """Its edition then knows every phrase that it or an expansion prints."""
    from cardgen.build import Draft

    listed = replace(game, languages=(*game.languages, Value(language, game.origin)))
    report = Report()
    drafts = [Draft(path, listed, Options(language=language, expansion=name), report) for name in product_names(game)]
    for draft in drafts:
        draft.check_pages()
        _ = draft.banner
        draft.conclude()
    # A template that stops would hide its phrases, and they would be put aside as no longer printed.
    for found in report:
        if found.code.startswith(("template-", "po-", "duplicate-")):
            raise Problem(found.code, found.message, found.hint, found.origin)
    base, *expansions = (draft.game for draft in drafts)
    for expansion in expansions:
        base.edition.asked += expansion.edition.asked
    return base


def pull(path: Path, _options: Options) -> Result:
    from cardgen.load.pull import differences, pulled

    faults = Report()
    before = load_game(path, faults)
    if before is None:
        return Result(faults)
    result = Result()
    with result.report.catching(before.origin):
        changes = pulled(path, before, result.report)
        if not result.report.count("error"):
            _save(changes, result)
    if result.report.count("error"):
        result.remarks.append("Nothing was written: the last copy is as it was.")
        return result
    after = load_game(path, result.report)
    changed = list(differences(before, after)) if after else []
    result.remarks[:0] = changed or ["No card has changed."]
    result.ok = not result.report.count("error")
    return result


def _save(changes: ChangeSet, result: Result) -> None:
    kept = changes.save(keeping=True)
    result.files += [WrittenFile(path) for path in changes.changed]
    result.remarks += [f"kept what was there as {shown(copy)}" for copy in kept]


def edit(path: Path, deck: str, card: str, fields: Mapping[str, str], is_shared: bool, language: str) -> Result:
    from cardgen.load.edits.editor import FieldChange, editing

    with editing(path) as editor:
        key = editor.card(editor.deck(deck), card)
        changes = [FieldChange(key, field, text, is_shared) for field, text in fields.items()]
        editor.change(changes, language and language_named(editor.game, language))
        written = editor.save()
    remarks = [f'"{name}" shares a value, and has changed too' for name in dict.fromkeys(editor.followers)]
    return Result(ok=True, files=[WrittenFile(file) for file in written], remarks=remarks)


def configure(path: Path, setting: Sequence[str | int], value: object) -> Result:
    from cardgen.load.edits import configuring
    from cardgen.load.edits.editor import editing

    with editing(path) as editor:
        configuring.configure(editor, setting, value)
        written = editor.save()
    return Result(ok=True, files=[WrittenFile(file) for file in written])


def layout(path: Path, options: Options) -> Result:
    from cardgen.layouts.choosing import choose_layout, suited_to
    from cardgen.load.edits.editor import editing

    assert options.layout_name
    with editing(path) as editor:
        for deck in suited_to(options.layout_name, editor.game, options.only):
            choose_layout(editor, options.layout_name, deck)
        written = editor.save()
    return Result(ok=True, files=[WrittenFile(file) for file in written])


def settings(path: Path, setting: Sequence[str | int]) -> dict[str, Any]:
    from cardgen.load.edits.forms import form_at
    from cardgen.load.edits.open_game import OpenGame

    return asdict(form_at(OpenGame(path).game, setting))
