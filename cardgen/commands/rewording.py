"""Renaming, and find and replace. Each is proved by drawing the game before and after, as well as by loading it."""

import copy
import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.base.cache import Cache
from cardgen.base.change_set import ChangeSet
from cardgen.base.diagnostics import Diagnostic, Problem, Report, listing, plural
from cardgen.build import Draft
from cardgen.commands.results import Result, WrittenFile
from cardgen.game.columns import is_general
from cardgen.game.expansions import product_names
from cardgen.game.model import Design
from cardgen.load.edits import finding, renaming
from cardgen.load.edits.configuring import configure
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


class _DrawnSide(NamedTuple):
    design: Design
    side: str
    digest: str
    is_general: bool
    """Whether its deck has the general card, which prints its fields' names."""


class _Drawing(NamedTuple):
    errors: list[Diagnostic]
    faces: list[_DrawnSide]


def _drawn(path: Path, changes: ChangeSet, cache: Cache) -> _Drawing:
    report = Report()
    faces: list[_DrawnSide] = []
    with changes.trying():
        game = load_game(path, report)
        assert game
        for language, expansion in itertools.product(("", *game.languages), product_names(game)):
            draft = Draft(path, game, Options(language=language, expansion=expansion), report, cache, is_final=True)
            _ = draft.documents, draft.banner, draft.skinned
            draft.conclude()
            if not language:
                faces += _sides_in(draft)
    return _Drawing([found for found in report if found.severity == "error"], faces)


def _sides_in(draft: Draft) -> Iterator[_DrawnSide]:
    for deck in draft.unmarked:
        has_general_card = is_general(names_on(deck.component, draft.renderer.files))
        for item in deck.items:
            yield _DrawnSide(item.design, "front", item.front.digest, has_general_card)
            yield _DrawnSide(item.design, "back", item.back.digest if item.back else "", has_general_card)


def prove_drawn(opened: OpenGame, plan: renaming.RenamePlan | None = None) -> list[Diagnostic]:
    """Refuse changes that break a template, a rulebook or a check.

    Returns what the designer has to be told: new errors that are theirs, and faces that print a deck's new name.
    """
    cache = Cache()
    untouched = ChangeSet(opened.changes.folder, files=opened.changes.files | opened.changes.originals)
    must_look_the_same = plan is not None and plan.kind in ("field", "icon", "deck")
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
    if plan and plan.kind == "deck":
        return [*new, *_prove_only_its_name_shows(opened, plan, untouched, (before, after), cache)]
    if plan and must_look_the_same:
        for old, now in zip(before.faces, after.faces, strict=False):
            if old.digest != now.digest and not old.is_general:
                design = old.design
                message = f'nothing was changed, since "{design.name}" would no longer look the same'
                hint = f'its template may put the name "{plan.old}" together from parts, or use "{plan.new}" already'
                raise Problem("read-only", message, hint, design.origin)
    return new


def _prove_only_its_name_shows(
    opened: OpenGame, plan: renaming.RenamePlan, untouched: ChangeSet, drawings: tuple[_Drawing, _Drawing], cache: Cache
) -> list[Diagnostic]:
    """A deck with no `name:` is called after its key, so faces that print its name are meant to change. No others."""
    before, after = (drawing.faces for drawing in drawings)
    changed = [at for at, (old, now) in enumerate(zip(before, after, strict=True)) if old.digest != now.digest]
    if not changed:
        return []
    with untouched.trying():
        game = load_game(opened.path, Report())
    assert game
    group, deck = renaming.deck_called(game, plan.old)
    trial = copy.copy(opened)
    configure(trial, (group, plan.new, "name"), str(deck.name))
    with_old_name = _drawn(opened.path, trial.changes, cache).faces
    for at in changed:
        design, side = before[at].design, before[at].side
        if with_old_name[at].digest != before[at].digest:
            message = f'nothing was changed, since the {side} of "{design.name}" would no longer look the same'
            hint = "its template goes by `deck.key`; write `deck.first_key` there, which a rename leaves as it is"
            raise Problem("read-only", message, hint, design.origin)
    sides = Counter(before[at].side for at in changed)
    counted = listing(plural(count, side) for side, count in sides.items())
    message = f'the name "{deck.name}" has changed on {counted}, so any that are printed no longer match'
    notes = Report()
    notes.note("name-on-faces", deck.origin, message, f'to keep them as they were, set its name to "{deck.name}"')
    return list(notes)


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
