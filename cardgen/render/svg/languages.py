"""What `systemLanguage` shows in each edition: https://www.w3.org/TR/SVG2/struct.html#ConditionalProcessing"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from cardgen.game.model import Game

_TAG = re.compile(r"""<!--.*?-->|<(?P<closes>/?)(?P<name>[\w:.-]+)(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""", re.DOTALL)
_CONDITION = re.compile(r"""\ssystemLanguage\s*=\s*["']([^"']*)""")


def _codes(languages: str) -> list[str]:
    return languages.casefold().replace("_", "-").replace(",", " ").split()


def is_for(condition: str | None, language: str) -> bool:
    """`condition` is an element's systemLanguage, if it has one."""
    wanted = language.casefold().partition("-")[0]
    return condition is None or any(code.partition("-")[0] == wanted for code in _codes(condition))


def chosen_branch(conditions: Sequence[str | None], game: Game) -> int | None:
    """Of a <switch>. If none is for this edition, it is the one in the game's own language, which gets translated."""
    for language in (game.language, (game.original or game).language):
        fitting = [index for index, condition in enumerate(conditions) if is_for(condition, language)]
        if fitting and conditions[fitting[0]] is None:
            return fitting[0]
        if fitting:
            # For pt-BR, its own branch is better than an earlier one for pt-PT.
            exact = (index for index in fitting if language.casefold() in _codes(conditions[index] or ""))
            return next(exact, fitting[0])
    return None


@dataclass
class _Conditional:
    name: str
    start: int
    condition: str | None
    children: list["_Conditional"] = field(default_factory=list)


def needing_no_translation(svg: str, game: Game) -> set[int]:
    """Where each element starts that is written in this edition's language already, or is not shown in it."""
    if "systemLanguage" not in svg:
        return set()
    root = _Conditional("", -1, None)
    opened, exempt = [root], set()
    for found in _TAG.finditer(svg):
        if found["closes"]:
            opened = opened[:-1] or [root]
        elif found["name"]:
            condition = _CONDITION.search(found[0])
            tag = _Conditional(found["name"], found.start(), condition[1] if condition else None)
            opened[-1].children.append(tag)
            if not found[0].endswith("/>"):
                opened.append(tag)
    waiting = [(root, False)]
    while waiting:
        tag, is_exempt = waiting.pop()
        if is_exempt:
            exempt.add(tag.start)
        for child, is_itself_exempt in zip(tag.children, _exemptions(tag, game), strict=True):
            waiting.append((child, is_exempt or is_itself_exempt))
    return exempt


def _exemptions(parent: _Conditional, game: Game) -> Iterator[bool]:
    conditions = [child.condition for child in parent.children]
    chooses = parent.name == "switch" and any(conditions)
    chosen = chosen_branch(conditions, game) if chooses else None
    for index, condition in enumerate(conditions):
        if not chooses:
            yield condition is not None
        else:
            yield index != chosen or (condition is not None and is_for(condition, game.language))
