"""Find and replace: each place that has some words, and what it would become."""

import re
from collections.abc import Iterator, Mapping

from cardgen.base.diagnostics import Report
from cardgen.base.reading import read_text
from cardgen.game.model import Game, Key
from cardgen.game.values import Value, as_typed
from cardgen.load.edits.places import Places, spot
from cardgen.studio.overview import Json


def matches(game: Game, names: Mapping[Key, str], query: Json) -> list[Json]:
    if not query["words"]:
        return []
    words = re.escape(query["words"])
    pattern = re.compile(
        rf"(?<!\w){words}(?!\w)" if query["wholeWords"] else words, 0 if query["matchCase"] else re.IGNORECASE
    )
    found = [*_in_fields(game, names, pattern), *_in_rules(game, pattern)]
    for match in found:
        match["between"] = pattern.split(match["was"])
        match["found"] = pattern.findall(match["was"])
        match["text"] = str(query["replacement"]).join(match["between"])
    return found


def _in_fields(game: Game, names: Mapping[Key, str], pattern: re.Pattern[str]) -> Iterator[Json]:
    """A value that several cards share is listed once."""
    places, seen = Places(game), set()
    designs = [(deck, design) for deck in game.components() for design in deck.designs]
    for deck, design in designs:
        for field, value in design.fields.items():
            if not isinstance(value, Value) or spot(value.origin) in seen or not pattern.search(as_typed(value)):
                continue
            seen.add(spot(value.origin))
            place = places.of(deck, design, field)
            others = f" and {place.users - 1} more" if place.users > 1 else ""
            yield {
                "key": names[design.key],
                "field": field,
                "isShared": True,
                "label": f"{design.name}{others}: {deck.labels.get(field, field)}",
                "whyNot": place.why_not,
                "was": as_typed(value),
            }


def _in_rules(game: Game, pattern: re.Pattern[str]) -> Iterator[Json]:
    if game.rules:
        for number, line in enumerate(read_text(game.rules, Report()).split("\n"), 1):
            if pattern.search(line):
                yield {"line": number, "label": f"{game.rules.name}, line {number}", "whyNot": "", "was": line}
