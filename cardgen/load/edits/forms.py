"""A game and a path into its settings in; the fields of a form for them out, with what is typed in each now."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cardgen.base.assets import TEMPLATES
from cardgen.base.diagnostics import Report
from cardgen.game.model import SECTIONS, STANDARD_FIELDS, Game
from cardgen.game.plain import plain
from cardgen.game.schema.settings import Form, FormKind, Settings
from cardgen.game.values import Node, Value
from cardgen.load.edits.configuring import branches_along, no_settings
from cardgen.load.edits.settings_tree import GAME, Branch, Step, branch, branches, is_sourced, settings_of
from cardgen.load.game import read_settings


@dataclass(frozen=True)
class FormField:
    path: tuple[Step, ...]
    """To give to `configure`. In an addition, the name of the new entry is blank."""
    label: str
    kind: FormKind
    description: str = ""
    value: Any = None
    """As it is typed: text, a list or a dict. None if it is not set."""
    default: str = ""
    is_required: bool = False
    choices: tuple[str, ...] = ()
    """For a field with `names`, these are for its names."""
    names: FormKind | None = None
    """What the entries' names are, if the designer chooses them."""
    file: str = ""
    line: int = 0
    fields: tuple["FormField", ...] = ()
    additions: tuple["FormField", ...] = ()
    """Blank forms for what can be added to it."""


def form_at(game: Game, path: Sequence[Step]) -> FormField:
    root = read_settings(Path(game.origin.file), Report())
    if root is None:
        raise no_settings(game.origin.file)
    trail = branches_along(root, path)
    typed_path = tuple(_step(each) for each in trail)
    return _Describer(game).field(trail[-1] if trail else Branch("", GAME, root), typed_path)


def _step(part: Branch) -> Step:
    if part.setting:
        return part.setting.key
    return part.key if isinstance(part.key, int) else str(part.key)


class _Describer:
    def __init__(self, game: Game) -> None:
        self.game = game

    def field(self, part: Branch, path: tuple[Step, ...], block: type[Settings] | None = None) -> FormField:
        form, node, setting = part.form, part.node, part.setting
        block = block or settings_of(form, node)
        kind: FormKind = "block" if is_sourced(form, node) and form.kind != "named" else form.kind
        if form.alone and isinstance(node, Value) and node:
            kind = form.alone
        has_names = kind in ("named", "block") and form.each is not None and not is_sourced(form, node)
        described = FormField(
            path=path,
            label=_label(part),
            kind=kind,
            description=setting.description if setting else "",
            value=None if node is None or node == "" else plain(node),
            default=setting.default if setting and isinstance(setting.default, str) else "",
            is_required=bool(setting and setting.is_required),
            choices=form.choices or self._choices(form.names if has_names else kind, path),
            names=form.names if has_names else None,
            file="" if node is None else node.origin.file,
            line=0 if node is None else node.origin.line,
        )
        if kind not in ("block", "named", "list"):
            return described
        declared = [self._declared(form, node, block, key) for key in (block.declared if block else ())]
        chosen = [each for each in branches(form, node) if each.setting is None and form.each]
        fields = tuple(self.field(each, (*path, _step(each))) for each in (*declared, *chosen))
        additions = self._additions(form, node, path) if has_names or kind == "list" else ()
        return replace(described, fields=fields, additions=additions)

    def _declared(self, form: Form, node: Node | None, block: type[Settings] | None, key: str) -> Branch:
        assert block
        setting = block.declared[key]
        typed = branch(form, node, key) if node is not None else None
        return Branch(key, setting.type.form, typed.node if typed else None, setting)

    def _additions(self, form: Form, node: Node | None, path: tuple[Step, ...]) -> tuple[FormField, ...]:
        assert form.each
        step = len(list(branches(form, node))) if form.kind == "list" else ""
        blank = Branch(step, form.each, None)
        if len(form.each.blocks) < 2:
            return (self.field(blank, (*path, step)),)
        return tuple(
            replace(self.field(blank, (*path, step), block), label=name, description=block.__doc__ or "")
            for name, block in form.each.blocks.items()
        )

    def _choices(self, kind: FormKind, path: tuple[Step, ...]) -> tuple[str, ...]:
        game = self.game
        own = [
            each for each in game.components() if len(path) > 1 and path[0] in SECTIONS.values() and each.key == path[1]
        ]
        match kind:
            case "deck" if len(path) > 1:
                names = [each.key for each in game.components()]
                if path[0] == "checks":
                    names += list(game.tables)
            case "card" if path[-1] == "list":
                names = [design.text("id") or design.name for design in game.pool]
            case "card":
                names = [design.name for deck in game.decks for design in deck.printed]
            case "field":
                names = [key for each in own or game.components() for key in each.labels]
                if path[-1] == "columns":
                    names = list(STANDARD_FIELDS)
            case "column":
                names = [label for each in own for label in each.labels.values()]
            case "template":
                names = [*_files(game.folder, ".svg"), *_files(game.folder / "templates", ".svg")]
                names += [file for file in _files(TEMPLATES, ".svg") if file.startswith(("card", "back"))]
            case "picture":
                names = list(game.icons)
            case _:
                names = []
        return tuple(dict.fromkeys(map(str, names)))


def _files(folder: Path, suffix: str) -> list[str]:
    return sorted(file.name for file in folder.glob(f"*{suffix}"))


def _label(part: Branch) -> str:
    if part.setting:
        return part.setting.key.replace("_", " ").capitalize()
    return str(part.key + 1) if isinstance(part.key, int) else str(part.key)
