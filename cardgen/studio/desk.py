"""Everything that the studio writes in a game's folder, and the way to take it back."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from cardgen.base.assets import Content, is_picture
from cardgen.base.diagnostics import Problem, Report
from cardgen.base.reading import read_bytes, read_text
from cardgen.base.writing import file_names, write_files
from cardgen.game.model import Key
from cardgen.game.plain import plain
from cardgen.game.values import Value
from cardgen.load.edits.editor import Change, Editor
from cardgen.load.edits.places import Places, spot
from cardgen.load.edits.saving import Revision, save
from cardgen.load.edits.splices import Spliced, refusal
from cardgen.scene.pictures import measured
from cardgen.studio.overview import Json

_MOST_UNDONE = 100


class Desk:
    def __init__(self, path: Path) -> None:
        self.path, self.done, self.undone = path, list[dict[Path, Revision]](), list[dict[Path, Revision]]()

    def _keys(self, editor: Editor) -> dict[str, Key]:
        return {str(design.key): design.key for each in editor.game.components() for design in each.designs}

    def _save(self, revisions: dict[Path, Revision]) -> None:
        save(revisions)
        if revisions:
            self.done, self.undone = [*self.done, revisions][-_MOST_UNDONE:], []

    def change(self, changes: Sequence[Json]) -> Json:
        """Each is of a card's field, or of a line of the rulebook. All are saved, or none."""
        editor = Editor(self.path)
        keys, gone = self._keys(editor), Key(handle="a card")
        fields = [
            Change(
                keys.get(each["key"], gone),
                str(each["field"]),
                str(each["text"]),
                bool(each.get("isShared")),
                str(each["was"]),
            )
            for each in changes
            if "line" not in each
        ]
        renamed = editor.change(fields) if fields else {}
        self._save(editor.revisions() | self._rewritten(editor, [each for each in changes if "line" in each]))
        return {
            "keys": {str(old): str(new) for old, new in renamed.items()},
            "followers": list(dict.fromkeys(editor.followers)),
        }

    def _rewritten(self, editor: Editor, changes: Sequence[Json]) -> dict[Path, Revision]:
        if not (changes and (rules := editor.game.rules)):
            return {}
        Places(editor.game).check_is_own(rules)
        file = Spliced(data := read_bytes(rules), str(rules), "")
        lines = list(re.finditer(r"([^\r\n]*)(?:\r\n|[\r\n]|$)", file.text))
        for change in changes:
            if not 0 < change["line"] <= len(lines) or (line := lines[change["line"] - 1])[1] != change["was"]:
                raise Problem("changed-on-disk", f"{rules.name} has been changed meanwhile", "search again")
            file.splice(line.start(), line.end(1), str(change["text"]))
        return {rules.resolve(): Revision(data, file.result())}

    def restructure(self, key: str, action: str) -> Json:
        editor = Editor(self.path)
        card = self._keys(editor).get(key, Key(handle="this card"))
        if action == "remove":
            editor.remove(card)
        else:
            card = editor.add(card, is_copy=action == "duplicate")
        self._save(editor.revisions())
        return {"key": str(card)}

    def step(self, is_back: bool) -> Json:
        """Undo, or redo."""
        source, target = (self.done, self.undone) if is_back else (self.undone, self.done)
        if source:
            save(reverse := {path: Revision(after, before) for path, (before, after) in source[-1].items()})
            source.pop()
            target.append(reverse)
        return {}

    def matches(self, words: str, replacement: str, match_case: bool, whole_words: bool) -> list[Json]:
        """A value that several cards share is listed once."""
        game = Editor(self.path).game
        edge = r"(?<!\w){}(?!\w)" if whole_words else "{}"
        pattern, places, seen = (
            re.compile(edge.format(re.escape(words)), 0 if match_case else re.IGNORECASE),
            Places(game),
            set(),
        )

        def found() -> Iterator[tuple[str, Json]]:
            for deck, design in ((each, d) for each in game.components() for d in each.designs):
                for field, value in design.fields.items():
                    if isinstance(value, Value) and pattern.search(plain(value)) and spot(value.origin) not in seen:
                        seen.add(spot(value.origin))
                        place = places.of(deck, design, field)
                        others = f" and {place.users - 1} more" * (place.users > 1)
                        label = f"{design.name}{others}: {deck.labels.get(field, field)}"
                        yield (
                            plain(value),
                            {
                                "key": str(design.key),
                                "field": field,
                                "isShared": True,
                                "label": label,
                                "whyNot": place.why_not,
                            },
                        )
            for number, line in enumerate(read_text(game.rules, Report()).split("\n") if game.rules else (), 1):
                if game.rules and pattern.search(line):
                    yield line, {"line": number, "label": f"{game.rules.name}, line {number}", "whyNot": ""}

        return [
            place
            | {
                "was": was,
                "text": pattern.sub(lambda _: replacement, was),
                "between": pattern.split(was),
                "found": pattern.findall(was),
            }
            for was, place in (found() if words else ())
        ]

    def add_picture(self, name: str, data: bytes) -> Json:
        """In the game's art folder, under a name that is safe and not taken."""
        folder, typed = self.path.resolve().parent, Path(name.replace("\\", "/"))
        if not is_picture(typed.name):
            raise refusal(f'"{typed.name}" is not a picture', "use a PNG, JPEG or SVG file")
        if typed.suffix.casefold() != ".svg":
            measured(Content.of(data), typed.name)
        Places(Editor(self.path).game).check_is_own(art := folder / "art")
        stem, suffix, number = file_names([typed.stem])[0], typed.suffix.casefold(), 1
        while (path := art / f"{stem}{f'-{number}' * (number > 1)}{suffix}").is_symlink() or (
            path.exists() and path.read_bytes() != data
        ):
            number += 1
        write_files(art, [(path.name, data)])
        return {"name": f"art/{path.name}"}
