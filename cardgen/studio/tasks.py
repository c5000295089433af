"""The table of commands as a designer meets it. A task is a command with some of its options chosen already."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from cardgen.base.diagnostics import Problem
from cardgen.game.model import Game
from cardgen.options import Kind, Option, options_of
from cardgen.studio.messages import Message

Group = Literal["print", "changes", "publish", "test", "other"]
Choice = bool | int | str | list[str] | None


class Task(NamedTuple):
    key: str
    group: Group
    label: str
    about: str
    command: str
    chosen: Mapping[str, object] = {}
    left_out: tuple[str, ...] = ()
    """Options of its command that would do nothing here."""
    suits: Callable[[Game], object] = lambda _: True

    def options(self) -> dict[str, Option]:
        declared = options_of(self.command).items()
        return {name: option for name, option in declared if option.label and name not in self.left_out}


def _has_cutouts(game: Game) -> object:
    return game.decks or game.tokens


_FOR_SHEETS = ("backs", "flip", "back_offset", "bleed", "four_marks")
_ROWS = (
    Task(
        "build", "print", "Scissors or a knife", "Sheets to print at home, and the rulebook.", "build",
        left_out=("since",),
    ),
    Task(
        "print-then-cut", "print", "Cricut: cards and tokens", "Pictures for Print Then Cut.", "cut",
        {"print_then_cut": True}, (*_FOR_SHEETS, "mat", "folds", "cut_format"), _has_cutouts,
    ),
    Task(
        "silhouette", "print", "Silhouette: cards and tokens", "Marked sheets, with their cut files.", "cut",
        {"silhouette": True}, ("mat", "stock", "folds"), _has_cutouts,
    ),
    Task(
        "cut", "print", "Any cutter: pieces and boxes", "Cut files for plain card, and how to fold them.", "cut",
        {}, _FOR_SHEETS, lambda game: game.workshop.pieces or game.boxes or game.dice,
    ),
    Task("calibrate", "other", "Line up the backs", "A test sheet for your printer.", "calibrate"),
    Task("changed", "changes", "Make the reprint", "", "build", {"changed": True}, ("only", "force", "booklet")),
    Task("printed", "changes", "I have printed this", "", "printed"),
    Task("unprinted", "changes", "Take that back", "", "printed", {"undo": True}, ("name",)),
    Task("itch", "publish", "itch.io", "One zip to give away or sell, for A4 and Letter, with a cover.", "export itch"),
    Task("list", "publish", "A card list", "Every card with its words, as a web page and a PDF.", "export list"),
    Task("png", "publish", "Pictures", "Each face and back, for a print shop or a web table.", "export png"),
    Task(
        "press", "publish", "A printing press", "The cards in CMYK, as PDF/X-1a with bleed.", "export press",
        suits=lambda game: game.decks,
    ),
    Task("tts", "publish", "Tabletop Simulator", "A saved object with every component.", "export tts"),
    Task("vtt", "publish", "VirtualTabletop.io", "A table to play on in a browser.", "export vtt"),
    Task("stats", "test", "Statistics", "Counts, the cost curve and the odds of a draw.", "stats", {"plot": True}),
    Task(
        "playtest", "test", "Playtest with bots", "Bots play the game, and report what they find.", "playtest",
        suits=lambda game: (game.folder / "play.py").is_file(),
    ),
    Task(
        "pull", "other", "Fetch the linked sheet", "Gets the cards again from the sheet that they link to.", "pull",
        suits=lambda game: game.links,
    ),
)  # fmt: skip
TASKS = {task.key: task for task in _ROWS}


class OptionField(Message):
    name: str
    kind: Kind
    label: str
    tip: str
    default: Choice
    choices: list[tuple[str, str]]
    """Each value, with its words."""
    takes_others: bool
    least: int | None
    most: int | None


class TaskForm(Message):
    key: str
    group: Group
    label: str
    about: str
    runs_code: bool
    fields: list[OptionField]


def task_named(key: str) -> Task:
    if key not in TASKS:
        raise Problem("bad-option", f'the studio has no task "{key}"')
    return TASKS[key]


def forms_for(game: Game) -> list[TaskForm]:
    return [_form(task) for task in _ROWS if task.suits(game)]


def _form(task: Task) -> TaskForm:
    fields = [_field(name, option) for name, option in task.options().items()]
    return TaskForm(task.key, task.group, task.label, task.about, task.command == "playtest", fields)


def _field(name: str, option: Option) -> OptionField:
    return OptionField(
        name=name,
        kind=option.kind,
        label=option.label,
        tip=option.help if option.tip is None else option.tip,
        default=[] if option.kind == "texts" else option.default,
        choices=[(value, option.words.get(value, value)) for value in option.choices or option.words],
        takes_others=not option.choices,
        least=option.least,
        most=option.most,
    )


def given_for(task: Task, choices: Mapping[str, Choice]) -> dict[str, object]:
    """The page can choose only what its form offers, and so never a path."""
    offered = task.options()
    for name in choices:
        if name not in offered or offered[name].kind == "path":
            raise Problem("bad-option", f'"{task.label}" has no choice "{name}"')
    filled_in = {name: value for name, value in choices.items() if value != ""}
    return {**filled_in, **task.chosen}
