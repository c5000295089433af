"""Renames a card, a keyword, a field, an icon or a deck, wherever it is defined or used."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, cast, get_args

from cardgen.base.assets import GameFiles, shown
from cardgen.base.diagnostics import Origin, Problem, Report, did_you_mean, one_of
from cardgen.base.reading import source_lines
from cardgen.game.columns import is_general
from cardgen.game.headers import HEADERS, SPELLINGS, header_key
from cardgen.game.icons import icon_key
from cardgen.game.model import SECTIONS, STANDARD_FIELDS, Component, Game, Key
from cardgen.game.values import field_key
from cardgen.load.editions import in_language
from cardgen.load.edits.carrying import carried_by_names
from cardgen.load.edits.configuring import configure, no_settings
from cardgen.load.edits.fields import field_named, tidy
from cardgen.load.edits.finding import Search, occurrences_of, with_occurrences
from cardgen.load.edits.occurrences import Occurrence, with_reasons, without_overlaps
from cardgen.load.edits.open_game import OpenGame, designs_of
from cardgen.load.edits.passages import Passage, passages_of
from cardgen.load.edits.splices import refusal, spot
from cardgen.load.edits.uses.common import whole
from cardgen.load.edits.uses.decks import deck_uses
from cardgen.load.edits.uses.fields import FieldUses
from cardgen.load.edits.uses.icons import icon_uses, is_symbol
from cardgen.load.edits.uses.keywords import KeywordUses
from cardgen.load.edits.wording import Wording
from cardgen.load.locate import is_folder_game
from cardgen.load.template_names import names_on

RenameKind = Literal["card", "keyword", "field", "icon", "deck"]


@dataclass
class RenamePlan:
    kind: RenameKind
    old: str
    new: str
    uses: list[Occurrence] = field(default_factory=list)
    """These change."""
    mentions: list[Occurrence] = field(default_factory=list)
    """The same word in prose, which changes only if it is chosen."""
    in_code: list[Occurrence] = field(default_factory=list)
    """In play.py and the files beside it, which are never changed."""
    moves: dict[Path, Path] = field(default_factory=dict)
    """Pictures that are found by a card's name."""
    settings: dict[tuple[str, ...], str] = field(default_factory=dict)
    """Those that must now say what was understood before."""


def plan_rename(opened: OpenGame, kind: str, old: str, new: str, card: Key | None = None) -> RenamePlan:
    """`card` picks one of several cards that have the same name."""
    if kind not in get_args(RenameKind):
        raise Problem("bad-option", f'a "{kind}" can\'t be renamed', one_of(kind, get_args(RenameKind)))
    old, new = tidy(old), tidy(new)
    if not new or not old or re.search(r"[{}\n]", new):
        raise Problem("bad-option", f'"{new}" can\'t be a name', "it needs some letters, on one line, and no braces")
    plan = RenamePlan(cast(RenameKind, kind), old, new)
    with opened.rewriting() as rewrite:
        wording = Wording(opened.game, passages_of(opened.version))
        others = {"keyword": _plan_keyword, "field": _plan_field, "icon": _plan_icon, "deck": _plan_deck}
        uses = _plan_card(plan, wording, card) if kind == "card" else others[kind](plan, wording)
        plan.uses = with_reasons(without_overlaps(uses), rewrite.places)
        plan.mentions = with_reasons(_mentions(plan, wording), rewrite.places)
        plan.in_code = list(named_in_code(opened, plan))
    return plan


def rename(opened: OpenGame, plan: RenamePlan, mentions: Sequence[Occurrence] = ()) -> None:
    """The plan must have been made for the game as it is now."""
    before = opened.version
    try:
        opened.version = with_occurrences(opened, [*plan.uses, *mentions], keeps_meaning=True, moves=plan.moves)
        for path, value in plan.settings.items():
            configure(opened, path, value)
        if plan.kind == "field":
            _prove_same_values(before.game, opened.game)
        if plan.kind == "deck":
            _keep_first_key(opened, plan)
    except Problem:
        opened.version = before
        raise


def _keep_first_key(opened: OpenGame, plan: RenamePlan) -> None:
    """It is written down only for a deck whose templates ask for it, as the general back does."""
    group, deck = deck_called(opened.game, plan.new)
    setting = (group, plan.new, "first_key")
    with opened.changes.trying():
        names = names_on(deck, GameFiles(opened.game.folder))
    if deck.first_key is deck.key:
        if names & {"first_key", "face.deck.first_key"}:
            configure(opened, setting, plan.old)
    elif deck.first_key == plan.new:
        configure(opened, setting, None)


def deck_called(game: Game, key: str) -> tuple[str, Component]:
    """Or any other component, with the setting that it is listed under."""
    for deck in game.components():
        if deck.key.casefold() == key.casefold():
            return SECTIONS[deck.kind.name], deck
    raise Problem("unknown-deck", f'there is no deck "{key}"', one_of(key, (deck.key for deck in game.components())))


def _prove_same_values(before: Game, after: Game) -> None:
    for old, new in zip(designs_of(before), designs_of(after), strict=True):
        lost = (set(old.fields) ^ set(new.fields)) & {"name", "count", "id", "template", "back"}
        if lost or len(old.fields) != len(new.fields):
            raise refusal(f'"{old.name}" would gain or lose a field', "choose another name", old.origin)


def _taken(kind: str, new: str, origin: Origin | None = None) -> Problem:
    return Problem("duplicate-key", f'there is a {kind} called "{new}" already', "choose another name", origin)


def mentions_of(opened: OpenGame, names: Sequence[str]) -> Iterator[tuple[str, Occurrence]]:
    """Where prose has any of these names of cards. In small letters, a name of one word is most likely just a word."""
    wording = Wording(opened.game, passages_of(opened.version))
    for name in names:
        for found in _mentions(RenamePlan("card", name, name), wording):
            if " " in name or name.islower() or not found.found.islower():
                yield name, found


def _mentions(plan: RenamePlan, wording: Wording) -> list[Occurrence]:
    """Not where the word is part of a longer name, nor where it is the name of something else."""
    search = Search(plan.old.replace("_", " "), plan.new.replace("_", " "))
    game = wording.game
    names = {*(design.name for design in designs_of(game)), *map(str, game.vocabulary.forms)}
    longer = [name for name in names if search.pattern.search(name) and not search.pattern.fullmatch(name)]
    within = [each for name in longer for each in occurrences_of(Search(name, match_case=True), wording)]
    defined_at = {spot(design.origin_of("name")) for design in designs_of(game)}

    def is_prose(found: Occurrence) -> bool:
        passage = found.passage
        is_code = any(name.start <= found.start < name.end and name.text == found.found for name in passage.jinja)
        is_a_name = passage.role in ("card", "keyword", "key", "value") or spot(passage.origin) in defined_at
        is_reference = bool(re.search(r"(?i)\{(\s*card\s*:)?\s*$", found.before))
        is_whole = found.found == passage.text and passage.field not in ("text", "flavor")
        return not (is_code or is_a_name or is_reference or is_whole or passage.field == "about")

    found = without_overlaps(filter(is_prose, occurrences_of(search, wording)), taken=[*plan.uses, *within])
    # A deck or a column may be a common noun, as in "carry 3 cargo".
    is_noun = plan.kind in ("deck", "field")
    return [replace(each, new=each.new.lower()) if is_noun and each.found.islower() else each for each in found]


def named_in_code(opened: OpenGame, plan: RenamePlan) -> Iterator[Occurrence]:
    folder = opened.game.folder
    if not (is_folder_game(opened.path) and (folder / "play.py").is_file()):
        return
    name = re.escape(field_key(plan.old) if plan.kind == "field" else plan.old)
    quoted = rf"""(?<=["']){name}(?=["'])"""
    pattern = re.compile(
        rf"(?<=\.){name}\b|{quoted}" if plan.kind == "field" else rf"(?<!\w){name}(?!\w)|(?i:{quoted})"
    )
    if plan.kind in ("deck", "icon"):
        pattern = re.compile(quoted)
    for file in sorted(folder.glob("*.py")):
        for number, line in enumerate(source_lines(str(file)), 1):
            if found := pattern.search(line):
                passage = Passage(line, Origin(shown(file), number), "text", file.name)
                yield Occurrence(passage, *found.span(), plan.new, "cardgen never changes a game's code")


def _plan_card(plan: RenamePlan, wording: Wording, key: Key | None) -> list[Occurrence]:
    game = wording.game
    designs = [*designs_of(game), *game.pool]
    if key:
        chosen = [design for design in designs if design.key == key]
    else:
        chosen = [design for design in designs if design.text("name").casefold() == plan.old.casefold()]
        chosen = chosen or [design for design in designs if design.text("id").casefold() == plan.old.casefold()]
    chosen = [design for design in chosen if design.key.kind != "box" and design.text("name")]
    if not chosen:
        hint = did_you_mean(plan.old, (design.name for design in designs))
        raise Problem("unknown-card", f'there is no card called "{plan.old}"', hint)
    plan.old = str(chosen[0].name)
    for design in designs:
        if design.answers_to(plan.new) and design.name.casefold() != plan.old.casefold():
            raise _taken("card", plan.new, design.origin)
    passages = {spot(passage.origin): passage for passage in wording.passages}
    definitions = []
    for design in chosen:
        passage = passages.get(spot(design.origin_of("name")))
        if passage is None or passage.text != design.name:
            hint = "change what it is made from, or give it a `name:` of its own"
            raise refusal(f'the name "{design.name}" is not typed out anywhere', hint, design.origin_of("name"))
        definitions.append(whole(passage, plan.new))
    carried = carried_by_names(wording, dict.fromkeys(chosen, plan.new))
    plan.moves = carried.moves
    return definitions + carried.uses


def _plan_keyword(plan: RenamePlan, wording: Wording) -> list[Occurrence]:
    game = wording.game
    forms = game.vocabulary.forms
    named = sorted((each.name for each in game.keywords), key=lambda name: name != plan.old)
    name = next((name for name in named if name.casefold() == plan.old.casefold()), None)
    if name is None:
        raise Problem("unknown-keyword", f'there is no keyword "{plan.old}"', one_of(plan.old, named))
    if plan.new in forms and plan.new != name:
        raise _taken("keyword", plan.new, forms[plan.new].name.origin)
    plan.old = str(name)
    editions = (in_language(game, language, Report()).edition for language in game.languages)
    kept_in = {edition.language for edition in editions if edition.keywords.get(plan.old) == plan.old}
    return list(KeywordUses(wording, plan.old, plan.new, kept_in).found())


def _plan_icon(plan: RenamePlan, wording: Wording) -> list[Occurrence]:
    def key_of(name: str) -> str:
        return name if is_symbol(name) else icon_key(name)

    own = [*wording.game.icons, *wording.game.symbols]
    plan.old = plan.old.removeprefix("{").removesuffix("}")
    if key_of(plan.old) not in own:
        hint = one_of(plan.old, own) or "give it a name of your own under `icons:`"
        raise Problem("unknown-icon", f'the game has no icon of its own called "{plan.old}"', hint)
    if key_of(plan.new) in own and key_of(plan.new) != key_of(plan.old):
        raise _taken("icon", plan.new)
    return list(icon_uses(wording, plan.old, plan.new))


def _plan_deck(plan: RenamePlan, wording: Wording) -> list[Occurrence]:
    game = wording.game
    group, deck = deck_called(game, plan.old)
    if not deck.origin.line:
        raise no_settings(game.origin.file)
    for other in game.components():
        if other is not deck and other.key.casefold() == plan.new.casefold() and other.kind.name != "box":
            raise _taken(other.kind.group, plan.new, other.origin)
    if plan.new in game.tables:
        raise _taken("table", plan.new)
    plan.old = str(deck.key)
    return list(deck_uses(wording, deck, group, plan.new))


def _plan_field(plan: RenamePlan, wording: Wording) -> list[Occurrence]:
    game = wording.game
    decks = [deck for deck in game.components() if field_named(deck, plan.old) in deck.labels]
    if not decks:
        known = (label for deck in game.components() for label in deck.labels.values())
        raise Problem("unknown-field", f'no card has a field "{plan.old}"', did_you_mean(plan.old, known))
    key = field_named(decks[0], plan.old)
    if header_key(plan.new) in ("each", "match") or "." in plan.new:
        raise Problem("bad-option", f'"{plan.new}" can\'t be the name of a field')
    for deck in decks:
        other = field_named(deck, plan.new)
        if other != key and other in deck.labels:
            raise _taken("field", plan.new, deck.origin)
    old = header_key(decks[0].labels[key])
    if key in STANDARD_FIELDS:
        return _plan_standard_field(plan, wording, key, old)
    return list(FieldUses(wording, old, plan.new).found())


def _plan_standard_field(plan: RenamePlan, wording: Wording, key: str, old: str) -> list[Occurrence]:
    """A column can be called anything and still be that field. Typed in the game file, it would become another."""
    game = wording.game
    uses = list(FieldUses(wording, old, plan.new).found())
    having = [(SECTIONS[deck.kind.name], deck) for deck in game.components() if key in deck.labels]
    is_same_field = header_key(plan.new) in (key, *SPELLINGS.get(key, ()))
    headers = {spot(header.origin) for _, deck in having for field, header in deck.source.headers if field == key}
    are_columns = all(any(field == key for field, _ in deck.source.headers) for _, deck in having)
    if are_columns and not is_same_field and header_key(plan.new) not in HEADERS.get(key, ()):
        for group, deck in having:
            plan.settings[group, str(deck.key), "columns", key] = plan.new
    if are_columns:
        return [
            each for each in uses if old != key or spot(each.passage.origin) in headers or each.passage.role == "column"
        ]
    is_general_too = any(is_general(names_on(deck, GameFiles(game.folder))) for _, deck in having)
    if not is_same_field and (is_general_too or key not in ("cost", "art", "color")):
        message = f'cardgen knows what "{key}" means, and would not know that of "{plan.new}"'
        raise refusal(message, "to print another word for it, change the template", having[0][1].origin)
    for deck in game.decks:
        if key == "cost" and deck.costs and deck.costs.field == key:
            plan.settings["decks", str(deck.key), "costs", "field"] = plan.new
    return uses
