"""Everything that the studio writes in a game's folder. The page names cards by their identities."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from cardgen.base.assets import Content, is_picture
from cardgen.base.change_set import ChangeSet, on_disk
from cardgen.base.diagnostics import Problem, plural
from cardgen.base.picture_files import picture_size
from cardgen.base.reading import read_bytes
from cardgen.base.writing import file_names
from cardgen.game.model import Design
from cardgen.load.edits.editor import Change, Editor, cards_of, editing
from cardgen.load.edits.places import Places
from cardgen.load.edits.splices import Spliced, refusal
from cardgen.studio.history import History, Step
from cardgen.studio.identities import Identities, no_such_card
from cardgen.studio.overview import Json


class Edits:
    def __init__(self, path: Path, identities: Identities) -> None:
        self.history = History(path)
        self._path = path
        self._identities = identities

    def _designs(self, editor: Editor, identities: Sequence[str]) -> list[Design]:
        names = self._identities.follow(editor.game)
        designs = {names[design.key]: design for each in editor.game.components() for design in each.designs}
        if not designs.keys() >= set(identities):
            raise no_such_card()
        return [designs[identity] for identity in identities]

    def change(self, changes: Sequence[Json], language: str) -> Json:
        """Each is of a card's field, or of a line of the rulebook. All are saved, or none."""
        fields = [each for each in changes if "line" not in each]
        lines = [each for each in changes if "line" in each]

        def change_back(editor: Editor) -> None:
            reverse = [each | {"text": each["was"], "was": each["text"].strip()} for each in fields]
            self._change_fields(editor, reverse, language)

        with editing(self._path) as editor:
            names = self._identities.follow(editor.game)
            designs = self._change_fields(editor, fields, language)
            _change_rules(editor, lines)
            if len(changes) == len(fields) == 1:
                editor.changes.name = f"changing the {fields[0]['field']} of {designs[0].name}"
            else:
                editor.changes.name = plural(len(changes), "change")
            self.history.save(Step(editor.changes, opposite=None if lines else change_back))
        self._identities.carry_over(names, editor.game)
        return {"followers": list(dict.fromkeys(editor.followers))}

    def _change_fields(self, editor: Editor, fields: Sequence[Json], language: str) -> list[Design]:
        designs = self._designs(editor, [each["key"] for each in fields])
        changes = [
            Change(design.key, str(each["field"]), str(each["text"]), bool(each.get("isShared")), str(each["was"]))
            for design, each in zip(designs, fields, strict=True)
        ]
        if changes:
            editor.change(changes, language)
        return designs

    def add(self, identity: str, is_copy: bool) -> Json:
        def take_away(editor: Editor) -> None:
            (design,) = self._designs(editor, [added])
            editor.remove(design.key)

        with self._restructuring(take_away) as editor:
            (model,) = self._designs(editor, [identity])
            key = editor.add(model.key, is_copy)
            editor.changes.name = f"copying {model.name}" if is_copy else f"adding a {key.kind}"
        added = self._identities.follow(editor.game)[key]
        return {"key": added}

    def remove(self, identity: str) -> Json:
        with self._restructuring(lambda editor: editor.put_back(design)) as editor:
            (design,) = self._designs(editor, [identity])
            editor.remove(design.key)
            editor.changes.name = f"removing {design.name}"
        self._identities.note_removed(identity)
        return {}

    @contextmanager
    def _restructuring(self, opposite: Callable[[Editor], None]) -> Iterator[Editor]:
        with editing(self._path) as editor:
            before = cards_of(editor.game)
            yield editor
            gained = cards_of(editor.game)
            gained.subtract(before)
            self.history.save(Step(editor.changes, gained, opposite))

    def add_picture(self, name: str, data: bytes) -> Json:
        """In the game's art folder, under a name that is safe and not taken."""
        typed = Path(name.replace("\\", "/"))
        if not is_picture(typed.name):
            raise refusal(f'"{typed.name}" is not a picture', "use a PNG, JPEG or SVG file")
        picture_size(Content.of(data), typed.name)
        game = Editor(self._path).game
        Places(game).check_is_own(game.folder / "art")
        path = _free_path(game.folder / "art", file_names([typed.stem])[0], typed.suffix.casefold(), data)
        changes = ChangeSet(game.folder)
        changes.write(path, data)
        changes.save()
        return {"name": f"art/{path.name}"}


def _free_path(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    """Or one that has this very picture already."""
    names = itertools.chain([f"{stem}{suffix}"], (f"{stem}-{number}{suffix}" for number in itertools.count(2)))
    paths = (folder / name for name in names)
    return next(path for path in paths if not path.is_symlink() and on_disk(path) in (None, data))


def _change_rules(editor: Editor, changes: Sequence[Json]) -> None:
    rules = editor.game.rules
    if not (changes and rules):
        return
    Places(editor.game).check_is_own(rules)
    with editor.changes.trying():
        file = Spliced(read_bytes(rules), str(rules), "")
    lines = list(re.finditer(r"([^\r\n]*)(?:\r\n|[\r\n]|$)", file.text))
    for change in changes:
        line = lines[change["line"] - 1] if 0 < change["line"] <= len(lines) else None
        if line is None or line[1] != change["was"]:
            raise Problem("changed-on-disk", f"{rules.name} has been changed meanwhile", "search again")
        file.splice(line.start(), line.end(1), str(change["text"]))
    editor.changes.write(rules, file.result())
