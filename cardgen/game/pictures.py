"""What a picture field can say beside a file's name: a picture that cardgen makes, and a place in its window."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from cardgen.base.assets import is_picture
from cardgen.base.diagnostics import Problem
from cardgen.game.values import Node, Value, as_number

_ENDINGS = ("_zoom", "_focus")
_MOST_ZOOM = 20
_MADE = re.compile(r"(?is)(?P<kind>qr|face|back):(?P<subject>.*)")
_PLACEMENT = re.compile("\U000f0006([^\U000f0007]*)\U000f0007")
_ACROSS = {"left": 0.0, "right": 1.0}
_DOWN = {"top": 0.0, "bottom": 1.0}
_MIDDLE = ("center", "centre", "middle")


class MadePicture(NamedTuple):
    kind: str
    """qr, face or back"""
    subject: str


class Framing(NamedTuple):
    zoom: float = 1
    """At 1, the picture just fills its window."""
    across: float = 0.5
    down: float = 0.5
    """The point of the picture that is wanted in the middle of the window, as shares of its width and height."""

    @property
    def mark(self) -> str:
        """What follows the picture's name through a template."""
        return f"\U000f0006{self.zoom} {self.across} {self.down}\U000f0007"


def made_picture(name: str) -> MadePicture | None:
    found = _MADE.fullmatch(name)
    return MadePicture(found["kind"].casefold(), found["subject"].strip()) if found else None


def names_a_picture(text: str) -> bool:
    """Words such as "Back: two steps" are not one, so a made picture counts only with no space after its colon."""
    return is_picture(text) or bool(re.match(r"(?:qr|face|back):\S", text))


def split_placement(link: str) -> tuple[str, Framing | None]:
    found = _PLACEMENT.search(link)
    if not found:
        return link, None
    numbers = [as_number(word) for word in found[1].split()]
    is_sound = len(numbers) == len(Framing._fields) and all(number is not None for number in numbers)
    return without_placements(link), Framing(*(number or 0 for number in numbers)) if is_sound else None


def without_placements(text: str) -> str:
    return _PLACEMENT.sub("", text)


def placed_field(key: str) -> str | None:
    """The field that this one would place, as `art_zoom` does `art`."""
    return key.rpartition("_")[0] if key.endswith(_ENDINGS) else None


def places_a_picture(key: str, fields: Mapping[str, Node]) -> bool:
    """`spell_focus` beside a `spell` that is words is only another column."""
    picture = placed_field(key)
    value = fields.get(picture or "")
    return picture in ("art", "back_art") or (isinstance(value, Value) and is_picture(value))


def placements_of(fields: Mapping[str, Node]) -> dict[str, Framing]:
    """By the picture field that each one places."""
    placements = {}
    for key in fields:
        picture = placed_field(key)
        if picture and picture in fields and places_a_picture(key, fields):
            across, down = _focus(fields.get(f"{picture}_focus"))
            placements[picture] = Framing(_zoom(fields.get(f"{picture}_zoom")), across, down)
    return placements


def _zoom(typed: Node | None) -> float:
    if typed is None:
        return 1
    text = str(typed).replace(",", ".").strip(" x×X")
    number = as_number(text.rstrip(" %"))
    zoom = number / 100 if number and text.endswith("%") else number
    if zoom is None or not 1 <= zoom <= _MOST_ZOOM:
        hint = f"give a number from 1, where the picture just fills its window, up to {_MOST_ZOOM}"
        raise Problem("bad-placement", f'"{typed}" is not a zoom', hint, typed.origin)
    return round(zoom, 4)


def _focus(typed: Node | None) -> tuple[float, float]:
    if typed is None:
        return 0.5, 0.5
    text = " ".join(map(str, typed)) if isinstance(typed, list) else str(typed)
    words = re.findall(r"-?[\d.]+(?:,\d+(?= ?%))? ?%?|[^\W\d]+", text.casefold())
    if len(words) == 1 and words[0].isalpha():
        words.append("center")
    if len(words) == 2 and (words[0] in _DOWN or words[1] in _ACROSS):
        words.reverse()
    if len(words) == 2:
        across, down = _share(words[0], _ACROSS), _share(words[1], _DOWN)
        if across is not None and down is not None:
            return across, down
    hint = "say how far across and down the picture it is, as in 30% 20%; or use words, as in top left"
    raise Problem("bad-placement", f'"{text}" is not a point of a picture', hint, typed.origin)


def _share(word: str, sides: Mapping[str, float]) -> float | None:
    if word in _MIDDLE:
        return 0.5
    if word in sides:
        return sides[word]
    number = as_number(word.rstrip(" %").replace(",", "."))
    if number is None or not 0 <= number <= 100:
        return None
    is_a_share = number <= 1 and not word.endswith("%")
    return round(number if is_a_share else number / 100, 4)
