"""Starting a rulebook, another document or a diagram, and the things that can be put in one to follow the game."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cardgen.base.assets import TEMPLATES
from cardgen.base.diagnostics import Problem
from cardgen.base.units import Size
from cardgen.base.writing import file_names
from cardgen.export.plain_words import spoken
from cardgen.game.expansions import product
from cardgen.game.model import BOX, SECTIONS, Component, Game
from cardgen.game.values import Value, as_number
from cardgen.load.edits.configuring import configure
from cardgen.load.edits.splices import refusal
from cardgen.pages.rulebook.materials import FIGURE_WIDTH, WIDE_FIGURE_WIDTH
from cardgen.studio import diagrams
from cardgen.studio.layout import starters
from cardgen.studio.live_game import LiveGame
from cardgen.studio.messages import Message
from cardgen.studio.source_files import name_in, text_of

_PARTS = {
    "The list of components": "{{ components() }}",
    "The keywords, with their meanings": "{{ glossary() }}",
    "A table of contents": "{{ contents() }}",
    "The plan for printing": "{{ print_plan() }}",
    "A tinted box": "> **Example:** ",
    "A new page": "\\page",
    "A new column": "\\column",
}
_NOT_IN_A_TABLE = ("name", "art", "flavor", "color", "id", "template", "back")
_MOST_COLUMNS = 5


class Insertion(Message):
    group: str
    label: str
    text: str
    is_block: bool
    now: str = ""
    """What it would print today."""


class NewDiagram(Message):
    file: str
    markdown: str


def start_rulebook(game: LiveGame) -> None:
    """Of the game, or of the expansion on show."""
    expansion = game.session.options.expansion
    name = _new_file(game, file_names([f"{expansion} rules"])[0] if expansion else "rules")
    first = (TEMPLATES / "rulebook" / "first.md").read_bytes()
    if not expansion:
        with game.edits.step_in_files("starting a rulebook") as changes:
            changes.write(game.session.folder / name, first)
        return
    with game.edits.step() as editor:
        editor.changes.write(game.session.folder / name, first)
        configure(editor, ["expansions", expansion, "rules"], name)
        editor.changes.name = "starting a rulebook"


def start_document(game: LiveGame, title: str) -> str:
    """Returns its file."""
    expansion = game.session.options.expansion
    name = _new_file(game, file_names([title])[0])
    with game.edits.step() as editor:
        editor.changes.write(game.session.folder / name, f"# {title.strip()}\n\n".encode())
        others = [name_in(editor.game.folder, each.path) for each in product(editor.game, expansion).documents]
        owner = ["expansions", expansion] if expansion else []
        configure(editor, [*owner, "documents"], [*others, name])
        editor.changes.name = f"starting {title.strip()}"
    return name


def start_diagram(game: LiveGame, title: str, is_wide: bool) -> NewDiagram:
    folder = game.session.folder
    taken = [Path(each).stem for each in diagrams.diagrams_in(folder)]
    name = f"{diagrams.FOLDER}/{file_names([*taken, title])[-1]}.svg"
    if (folder / name).exists():
        raise refusal(f"the game has a file called {name} already", "choose another name")
    size = Size(WIDE_FIGURE_WIDTH, 70) if is_wide else Size(FIGURE_WIDTH, 60)
    with game.edits.step_in_files(f"starting {title.strip()}") as changes:
        changes.write(folder / name, starters.diagram(size).encode())
    return NewDiagram(name, diagrams.markdown_for(name, size))


def _new_file(game: LiveGame, stem: str) -> str:
    name = f"{stem}.md"
    if game.path.stem.casefold() != "game":
        raise refusal(f"{name} can't be started here", "make this a game from the start page")
    if (game.session.folder / name).exists():
        raise refusal(f"the game has a file called {name} already", "choose another title, or name it under Game")
    return name


def insertions(game: LiveGame) -> list[Insertion]:
    shown = game.session.game
    if shown is None:
        return []
    original = shown.original or shown
    decks = [each for each in original.known_components() if each.kind != BOX and each.printed]
    return [
        *(Insertion("Parts of a rulebook", label, text, is_block=True) for label, text in _PARTS.items()),
        *_of_diagrams(game.session.folder),
        *(insertion for deck in decks for insertion in _of_deck(deck)),
        *dict.fromkeys(insertion for deck in decks for insertion in _of_cards(original, deck)),
    ]


def _of_diagrams(folder: Path) -> Iterator[Insertion]:
    for name in diagrams.diagrams_in(folder):
        with suppress(Problem):
            size = diagrams.printed_size(text_of(folder / name), name)
            yield Insertion("Diagrams", Path(name).stem, diagrams.markdown_for(name, size), is_block=True)


def _quoted(name: str) -> str:
    return json.dumps(name, ensure_ascii=False)


def _field(owner: str, field: str) -> str:
    return f"{owner}.{field}" if field.isidentifier() and not hasattr(dict, field) else f"{owner}[{_quoted(field)}]"


def _of_deck(deck: Component) -> Iterator[Insertion]:
    own = _field(f"game.{SECTIONS[deck.kind.name]}", deck.key)
    yield Insertion("Numbers", f"How many are in {deck.name}", f"{{{{ {own}.total }}}}", False, str(deck.copies))
    yield Insertion("Pictures", f"All of {deck.name}", f"{{{{ picture({own}) }}}}", is_block=True)
    fields = [field for field in deck.labels if field not in _NOT_IN_A_TABLE and field not in deck.unprinted]
    fields = sorted(fields, key=lambda field: field != "text")[:_MOST_COLUMNS][::-1]
    if "name" in deck.labels and len(deck.printed) > 1:
        headers = ["Name", *(deck.labels[field].replace("_", " ").replace("|", " ").title() for field in fields)]
        cells = ["**{{ card.name }}**", *(f'{{{{ {_field("card", field)}|default("") }}}}' for field in fields)]
        lines = [
            f"| {' | '.join(headers)} |",
            "|---" * len(headers) + "|",
            f"{{% for card in {own}.cards %}}",
            f"| {' | '.join(cells)} |",
            "{% endfor %}",
        ]
        yield Insertion("Tables", f"A table of {deck.name}", "\n".join(lines), is_block=True)


def _of_cards(game: Game, deck: Component) -> Iterator[Insertion]:
    for design in deck.printed:
        name = spoken(design.name, game)
        yield Insertion("Pictures", name, f"{{{{ picture({_quoted(design.name)}) }}}}", is_block=True)
        for field, value in design.fields.items():
            if isinstance(value, Value) and (field == "text" or as_number(value) is not None):
                text = f"{{{{ {_field(f'cards[{_quoted(design.name)}]', field)} }}}}"
                group = "Card texts" if field == "text" else "Numbers"
                yield Insertion(group, f"{name}: {deck.labels.get(field, field)}", text, False, spoken(value, game))
