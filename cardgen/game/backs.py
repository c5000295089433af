"""What is on a design's back. With `back: same` it is the front again, with `back_name` for `name` and so on."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache

from cardgen.game.headers import HAS_BACK, HEADERS
from cardgen.game.model import STANDARD_FIELDS, Component, Design
from cardgen.game.pictures import placed_field
from cardgen.game.values import NO

SAME = "same"
PREFIX = "back_"
_NO_BACK = ("none", "no")
_OF_THE_WHOLE_CARD = ("count", "id", "template", "back")


def back_of(deck: Component, design: Design) -> str:
    """A template or a picture; or SAME; or a blank, if it has no back."""
    typed = design.text("back") or deck.back or ""
    if not typed and deck.backs_follow_columns:
        return SAME if _has_a_back(deck, design) else ""
    if typed.casefold() in _NO_BACK:
        return ""
    return SAME if typed.casefold() == SAME else typed


def _has_a_back(deck: Component, design: Design) -> bool:
    if HAS_BACK in design.fields:
        return design.text(HAS_BACK).casefold() not in NO
    return any(key in design.fields for key in twins_of(deck))


def is_plainly_two_sided(deck: Component, named: Collection[str]) -> bool:
    """Whether it has columns such as Back Text, and its front, which asks for those `named`, has no use for them."""
    twins = twins_of(deck)
    if any(key in named for key in twins):
        return False
    # A Back Color may well be a background.
    fronts = {front for key, front in twins.items() if front != "color" and key not in deck.source.hidden}
    return any(front in STANDARD_FIELDS or front in deck.labels for front in fronts)


@lru_cache(maxsize=64)
def twins_of(deck: Component) -> dict[str, str]:
    """For each field of the back, the field of the front that it stands in for."""
    twins = {key: _front_field(deck, key.removeprefix(PREFIX)) for key in deck.labels if key.startswith(PREFIX)}
    return {key: front for key, front in twins.items() if front not in _OF_THE_WHOLE_CARD}


def _front_field(deck: Component, name: str) -> str:
    key = deck.field_called(name)
    if key in deck.labels:
        return key
    return next((field for field, headers in HEADERS.items() if key in headers), key)


def design_from_behind(deck: Component, design: Design) -> Design:
    """A column with no twin is the same on both sides. A blank twin is blank, but a card keeps its name."""
    twins = twins_of(deck)
    own = {front: design.fields[key] for key, front in twins.items() if key in design.fields}
    if not own:
        return design
    replaced = set(twins.values()) - {"name"}
    kept = {key: value for key, value in design.fields.items() if replaced.isdisjoint((key, placed_field(key)))}
    # The fields stay in the order of the front's, so that each stat is in the same place on both sides.
    fields = {key: own.get(key, value) for key, value in design.fields.items() if key in own or key in kept}
    return replace(design, fields=fields | own)


@lru_cache(maxsize=64)
def deck_from_behind(deck: Component) -> Component:
    twins = twins_of(deck)
    labels = dict(deck.labels)
    for key, front in twins.items():
        labels.setdefault(front, deck.labels[key][len(PREFIX) :])
    designs = tuple(design_from_behind(deck, design) for design in deck.designs)
    show = deck.show and tuple(dict.fromkeys(twins.get(key, key) for key in deck.show))
    hidden = deck.source.hidden
    hidden_behind = {front for key, front in twins.items() if key in hidden and front not in deck.labels}
    source = replace(deck.source, hidden=hidden | hidden_behind)
    return replace(deck, labels=labels, designs=designs, show=show, source=source)


def has_same_backs(deck: Component) -> bool:
    return any(back_of(deck, design) == SAME for design in deck.designs)


def templates_of(deck: Component) -> list[str]:
    """Of its fronts and then of its backs, each once."""
    fronts = [design.text("template") or deck.template for design in deck.designs]
    backs = [back_of(deck, design) for design in deck.designs]
    return [name for name in dict.fromkeys(fronts + backs) if name not in ("", SAME)]
