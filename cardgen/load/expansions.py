"""Reads `expansions:`, and `documents:`, which the game and each expansion may have."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from cardgen.base.assets import find_file
from cardgen.base.diagnostics import Problem, Report, did_you_mean
from cardgen.base.transaction import KEPT
from cardgen.base.writing import file_names
from cardgen.game.headers import header_key
from cardgen.game.model import DIE, Component, Design, Document, Expansion, Game, Where
from cardgen.game.schema.game import ExpansionSettings, GameSettings
from cardgen.game.values import Value
from cardgen.load.components import title_of

C = TypeVar("C", bound=Component)

_OWN_FOLDERS = ("boards", "cut", "itch", "list", "png", "press", "printed", "screentop", "tabletopia", "tts", "vtt")
_OWN_PDFS = (
    "assembly", "boards", "booklet", "boxes", "cards", "changed", "dice", "dividers", "recut", "recut-skins",
    "rules", "skins", "start-here", "tokens",
)  # fmt: skip
_MARKDOWN = (".md", ".markdown", ".txt")


def read_documents(names: Sequence[Value], folder: Path, report: Report) -> tuple[Document, ...]:
    documents: dict[str, Document] = {}
    for name in names:
        with report.catching(name.origin):
            path = find_file(name, folder)
            if path.suffix.casefold() not in _MARKDOWN:
                hint = "write it in Markdown, as the rulebook is, and end its name in .md"
                raise Problem("wrong-kind", f'"{name}" can\'t be set as a document', hint)
            [stem] = file_names([Path(path.stem).stem if path.name.casefold().endswith(".md.txt") else path.stem])
            if stem in _OWN_PDFS or stem in documents:
                message = f'"{name}" would become {stem}.pdf, which is the name of another file'
                hint = "the rulebook needs no listing" if stem == "rules" else "give it another name"
                raise Problem("duplicate-key", message, hint)
            documents[stem] = Document(f"{stem}.pdf", path)
    return tuple(documents.values())


def with_expansions(game: Game, typed: GameSettings) -> Game:
    expansions: list[Expansion] = []
    fields: list[tuple[str, Value]] = []
    for key, settings in typed.expansions:
        with typed.report.catching(key.origin):
            expansions.append(_expansion(game, key, settings, expansions))
            fields += [(field, value) for field, values in settings.where.values.items() for value in values]
    if not expansions:
        return game
    expansions = [_with_its_dividers(expansion, game, typed) for expansion in expansions]
    for field, wanted in fields:
        _warn_of_slips(game, field, wanted, [value for _, value in fields], typed.report)
    return replace(
        game,
        expansions=tuple(expansions),
        decks=_sorted_by(game.decks, fields),
        tokens=_sorted_by(game.tokens, fields),
    )


def _expansion(game: Game, key: Value, typed: ExpansionSettings, earlier: Sequence[Expansion]) -> Expansion:
    [folder] = file_names([key])
    taken = {*_OWN_FOLDERS, KEPT, *(each.folder for each in earlier)}
    if folder in taken or folder in (code.casefold() for code in (game.language, *game.languages)):
        message = f'the output has another folder called "{folder}"'
        raise Problem("duplicate-key", message, "give this expansion another key")
    return Expansion(
        key=key,
        name=typed.name or Value(title_of(key), key.origin),
        folder=folder,
        designs=frozenset(_picked(game, key, typed.where)),
        rules=find_file(typed.rules, game.folder) if typed.rules else None,
        documents=read_documents(typed.documents, game.folder, typed.report),
        also_needed=typed.also_needed,
    )


def _picked(game: Game, key: Value, where: Where) -> Iterator[Design]:
    if not where.values:
        raise Problem("missing-key", '"where" is empty', "say which cards it has, as in `where: {set: Frost}`")
    keys = {header_key(label): field for each in game.components() for field, label in each.labels.items()}
    where = Where({keys.get(field, field): values for field, values in where.values.items()})
    designs = [design for component in game.components() for design in component.designs]
    where.check(designs, "in the game")
    if not any(map(where.picks, designs)):
        raise Problem("no-cards", f'no card has all that the expansion "{key}" asks for', "correct its `where:`")
    for component in game.components():
        picked = list(filter(where.picks, component.designs))
        if component.kind == DIE and 0 < len(picked) < len(component.designs):
            message = f'only some faces of the {component.title} are in the expansion "{key}"'
            raise Problem("bad-count", message, "give the field under the die's `defaults:`", picked[0].origin)
        yield from picked
    yield from filter(where.picks, game.pool)


def _with_its_dividers(expansion: Expansion, game: Game, typed: GameSettings) -> Expansion:
    """A divider that cardgen made for a type, or the like, that only this expansion's cards have."""
    decks = {deck.key.casefold(): deck for deck in game.decks}
    sets = {each.key: each for each in game.dividers}
    own: list[Design] = []
    for key, settings in typed.dividers:
        deck = decks.get((settings.fits or "").casefold())
        if deck and key in sets and "items" not in settings:
            field = deck.field_called(settings.by)
            others = {design.text(field).casefold() for design in deck.printed if not expansion.has(design)}
            own += (divider for divider in sets[key].designs if divider.name.casefold() not in others)
    return replace(expansion, designs=expansion.designs.union(own))


def _warn_of_slips(game: Game, field: str, wanted: Value, every_value: Sequence[str], report: Report) -> None:
    """A card whose field is misspelt would be sold with the base game."""
    known = {value.casefold() for value in every_value}
    verdicts: dict[str, bool] = {}
    for component in game.components():
        for design in component.printed:
            text = design.text(component.field_called(field))
            if text not in verdicts:
                verdicts[text] = text.casefold() not in known and _is_a_slip(text, wanted)
            if verdicts[text]:
                message = f'"{design.name}" has {field} "{text}", and so is in the base game'
                origin = design.origin_of(component.field_called(field))
                report.warning("unknown-value", origin, message, f'did you mean "{wanted}"?', about=text)


def _is_a_slip(text: str, wanted: str) -> bool:
    """`Set 1` is no slip for `Set 2`."""
    digits = [[letter for letter in each if letter.isdigit()] for each in (text, wanted)]
    return digits[0] == digits[1] and abs(len(text) - len(wanted)) <= 2 and bool(did_you_mean(text, [wanted]))


def _sorted_by(components: tuple[C, ...], fields: Sequence[tuple[str, Value]]) -> tuple[C, ...]:
    """A column that says no more than which product a card is in is not one of its stats."""
    picked = {value.casefold() for _, value in fields}

    def says_no_more(component: Component, field: str) -> bool:
        return len({design.text(field).casefold() for design in component.designs} - picked - {""}) <= 1

    def marked(component: C) -> C:
        own = {component.field_called(field) for field, _ in fields}
        sorting = {field for field in own if says_no_more(component, field)}
        return replace(component, unprinted=component.unprinted | sorting)

    return tuple(map(marked, components))
