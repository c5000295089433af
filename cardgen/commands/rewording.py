"""Renaming, and find and replace. Each is proved by drawing the game before and after, as well as by loading it."""

import itertools
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.base.cache import Cache
from cardgen.base.change_set import ChangeSet
from cardgen.base.diagnostics import Diagnostic, Problem, Report, listing
from cardgen.build import Draft
from cardgen.commands.results import Result, WrittenFile
from cardgen.game.columns import is_general
from cardgen.game.expansions import product_names
from cardgen.game.model import Design
from cardgen.load.edits import finding, renaming
from cardgen.load.edits.editor import Editor, editing
from cardgen.load.edits.occurrences import Occurrence
from cardgen.load.edits.open_game import OpenGame
from cardgen.load.game import load_game
from cardgen.load.template_names import names_on
from cardgen.options import Options

_FOR_THE_DESIGNER = (
    "text-overflow",
    "missing-glyph",
    "too-large",
    "stale-translation",
    "missing-translation",
    "translation-differs",
)
"""New words may well cause these, and they are then reported like any other. Any other error means a broken link."""


class _Drawing(NamedTuple):
    errors: list[Diagnostic]
    faces: list[tuple[Design, str]]
    """The digests of those that the game's own templates draw."""


def _drawn(path: Path, changes: ChangeSet, cache: Cache) -> _Drawing:
    report = Report()
    faces = []
    with changes.trying():
        game = load_game(path, report)
        assert game
        for language, expansion in itertools.product(("", *game.languages), product_names(game)):
            draft = Draft(path, game, Options(language=language, expansion=expansion), report, cache, is_final=True)
            _ = draft.documents, draft.banner, draft.skinned
            draft.conclude()
            for each in draft.unmarked:
                # The general card prints its fields' names.
                if not language and not is_general(names_on(each.component, draft.renderer.files)):
                    faces += [
                        (item.design, item.front.digest + (item.back.digest if item.back else ""))
                        for item in each.items
                    ]
    return _Drawing([found for found in report if found.severity == "error"], faces)


def prove_drawn(opened: OpenGame, plan: renaming.RenamePlan | None = None) -> list[Diagnostic]:
    """Refuse changes that break a template, a rulebook or a check. Returns the new errors that are the designer's."""
    cache = Cache()
    untouched = ChangeSet(opened.changes.folder, files=opened.changes.files | opened.changes.originals)
    must_look_the_same = plan is not None and plan.kind in ("field", "icon")
    after = _drawn(opened.path, opened.changes, cache)
    if not (after.errors or must_look_the_same):
        return []
    before = _drawn(opened.path, untouched, cache)
    new_codes = Counter(found.code for found in after.errors) - Counter(found.code for found in before.errors)
    known = {found.origin for found in before.errors}
    new = sorted((each for each in after.errors if each.code in new_codes), key=lambda each: each.origin in known)
    broken = [found for found in new if found.code not in _FOR_THE_DESIGNER]
    if broken:
        message = f"nothing was changed, since afterwards {broken[0].message}"
        raise Problem(broken[0].code, message, "change that by hand, together with the rest", broken[0].origin)
    if plan and must_look_the_same:
        for (design, old), (_, now) in zip(before.faces, after.faces, strict=False):
            if old != now:
                message = f'nothing was changed, since "{design.name}" would no longer look the same'
                hint = f'its template may put the name "{plan.old}" together from parts, or use "{plan.new}" already'
                raise Problem("read-only", message, hint, design.origin)
    return new


def _places(occurrences: Sequence[Occurrence]) -> list[dict[str, Any]]:
    return [each.as_record() for each in occurrences]


def _saved(editor: Editor, result: Result, errors: Sequence[Diagnostic]) -> Result:
    for found in errors:
        result.report.add(found)
    result.files += [WrittenFile(file) for file in editor.save()]
    return result


def rename(path: Path, kind: str, old: str, new: str, with_mentions: bool, is_preview: bool) -> Result:
    with editing(path) as editor:
        plan = renaming.plan_rename(editor, kind, old, new)
        data = {"uses": _places(plan.uses), "mentions": _places(plan.mentions), "in_code": _places(plan.in_code)}
        result = Result(ok=True, data=data)
        if plan.mentions and not with_mentions:
            result.remarks.append(f'"{plan.old}" is also mentioned at {_listed(plan.mentions)}')
        for each in plan.in_code:
            message = f'this line names "{plan.old}", and is for you to change'
            result.report.note("named-in-code", each.passage.origin, message)
        if is_preview:
            return result
        renaming.rename(editor, plan, plan.mentions if with_mentions else ())
        changes_words = with_mentions and bool(plan.mentions)
        return _saved(editor, result, prove_drawn(editor, None if changes_words else plan))


def _listed(occurrences: Sequence[Occurrence]) -> str:
    return listing(dict.fromkeys(f"{Path(each.file).name}:{each.line}" for each in occurrences))


def replace(path: Path, old: str, new: str, match_case: bool, whole_words: bool, is_preview: bool) -> Result:
    with editing(path) as editor:
        found = finding.find(editor, finding.Search(old, new, match_case, whole_words))
        result = Result(ok=True, data={"uses": _places(found)})
        if is_preview or not found:
            return result
        finding.replace(editor, found)
        return _saved(editor, result, prove_drawn(editor))
