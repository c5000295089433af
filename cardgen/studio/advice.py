"""Advice for the terminal names commands, flags and settings. In the studio they are buttons and labels."""

import re

from cardgen.options import flag_of
from cardgen.studio.tasks import TASKS

_HINTS = {
    "template-size": "under Layout, choose “Fit it to this size”, or another layout",
    "unprinted-column": "give it a place in the layout, or say whether it prints under “What each column is for”",
}
"""By a diagnostic's code, where the studio has a way of its own to mend it."""


def _button(task: str) -> str:
    return f"“{TASKS[task].label}”"


_COMMANDS = {
    "printed --undo": _button("unprinted"),
    "printed": _button("printed"),
    "build --only": "“Only these” under Print",
    "build": "Print",
    "export png": _button("png"),
    "pull": _button("pull"),
    "stats": "Statistics",
    "translate": "Translate",
    "versions": "Changes",
    "diff": "Changes",
}
"""By how the command begins. The first that fits is taken."""

_FLAGS = {flag_of(name): f"“{option.label}”" for task in TASKS.values() for name, option in task.options().items()}
_FLAGS["--print-then-cut"] = _button("print-then-cut")


def hint_for(code: str, hint: str) -> str:
    return _HINTS[code] if hint and code in _HINTS else in_studio_words(hint)


def in_studio_words(advice: str) -> str:
    return re.sub(r"(?P<run>\b[Rr]un )?`cardgen (?P<command>[^`]+)`|--[a-z-]+", _in_its_place, advice)


def _in_its_place(found: re.Match[str]) -> str:
    if not found["command"]:
        return _FLAGS.get(found[0], found[0])
    for command, button in _COMMANDS.items():
        if found["command"].startswith(command):
            verb = {"run ": "choose ", "Run ": "Choose ", None: ""}[found["run"]]
            return verb + button
    return found[0]
