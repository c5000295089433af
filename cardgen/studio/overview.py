"""A game and its diagnostics in; what the page lists out, as plain data."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.base.diagnostics import Diagnostic
from cardgen.base.geometry import path_data
from cardgen.base.reading import source_lines
from cardgen.export.plain_words import spoken
from cardgen.game.model import Component, Design, Game, Key
from cardgen.game.values import Value, as_typed
from cardgen.load.edits.translations import is_translated, words_in

Json = dict[str, Any]
_MOST_PROBLEMS = 500


def deck_key(deck: Component) -> str:
    return f"{deck.kind.name}/{deck.key}"


def deck_json(deck: Component) -> Json:
    return {
        **{"key": deck_key(deck), "name": deck.name, "kind": deck.kind.name, "size": deck.size},
        **{
            "outline": path_data(deck.outline()),
            "safe": deck.kind.safe_margin,
            "columns": sorted(deck.labels.items(), key=lambda pair: pair[0] != "name"),
        },
    }


def field_text(game: Game, design: Design, field: str) -> str:
    """What is typed for it in the language on show."""
    if game.edition.is_translation and is_translated(game, design, field):
        return words_in(game.edition, design, field)
    return as_typed(design.text(field))


def item_json(game: Game, deck: Component, design: Design, identity: str) -> Json:
    texts = {key: value for key, value in design.fields.items() if isinstance(value, Value)}
    has_own_outline = deck.cut or design.cut
    return {
        "key": identity,
        "deck": deck_key(deck),
        "name": spoken(design.name, game),
        "count": design.count,
        "outlines": [path_data(deck.outline(1, design, side)) for side in ("front", "back") if has_own_outline],
        "fields": {key: field_text(game, design, key) for key in texts},
        "words": " ".join(spoken(value, game) for value in texts.values()),
        "front": None,
        "back": None,
        "isStale": False,
    }


def game_json(game: Game) -> Json:
    original = game.original or game
    return {
        **{"name": game.name, "language": game.language, "languages": [original.language, *original.languages]},
        **{"keywords": [each.name for each in original.keywords], "icons": list(game.icons)},
        **{"hasRules": bool(game.rules), "hasPieces": bool(game.workshop.pieces or game.boxes or game.dice)},
    }


def problems_json(
    diagnostics: Iterable[Diagnostic],
    game: Game | None,
    drawn: dict[Design, list[Diagnostic]],
    names: Mapping[Key, str],
) -> list[Json]:
    """Each with the cards that it is about, and the lines round its place."""
    listed = sorted(diagnostics, key=lambda found: ("error", "warning", "note").index(found.severity))[:_MOST_PROBLEMS]
    lines, by_line, by_fault = cache(source_lines), dict[object, list[Design]](), dict[object, list[Design]]()
    for design in (design for each in game.components() for design in each.designs) if game and listed else ():
        start, span = design.origin.line, design.origin.span
        own = ((design.origin.file, line) for line in range(start, (span.last_line if span else start) + 1))
        for place in {*own, *((value.origin.file, value.origin.line) for value in design.fields.values())}:
            by_line.setdefault(place, []).append(design)
        for found in drawn.get(design, ()):
            by_fault.setdefault((found.origin, found.code), []).append(design)

    def record(found: Diagnostic) -> Json:
        origin, first = found.origin, max(found.origin.line - 3, 0)
        designs = by_fault.get((origin, found.code)) or [
            d for d in by_line.get((origin.file, origin.line), ()) if d.involves(origin)
        ]
        fields = (
            key
            for design in designs[:1]
            for key, value in design.fields.items()
            if (value.origin, value.origin.span) == (origin, origin.span)
        )
        near = lines(origin.file)[first : origin.line + 2] if origin.line else []
        return found.as_record() | {
            **{
                "cards": [names[design.key] for design in designs],
                "field": next(fields, ""),
                "file": Path(origin.file).name,
            },
            **{"path": origin.file, "excerpt": [(number, line[:300]) for number, line in enumerate(near, first + 1)]},
        }

    return [record(found) for found in listed]
