"""What has changed since a printing, as `diff` and the studio tell it."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from cardgen.base.assets import shown
from cardgen.base.diagnostics import Origin, Problem, plural
from cardgen.build import Draft
from cardgen.export.face_images import data_link, small_pngs
from cardgen.export.html_pages import html_page
from cardgen.export.other_changes import other_changes
from cardgen.export.output import Output
from cardgen.export.plain_words import spoken
from cardgen.game.model import BOX, CARD, Component, listed_as
from cardgen.record.changes import Change
from cardgen.record.record import Entry, record_path
from cardgen.scene.nodes import Face

NOTHING_CHANGED = "Nothing has changed since it was printed."
_PICTURE_PIXELS = 420
_BRACKETS = {"=": "{}", "-": "[-{}-]", "+": "{{+{}+}}"}


def changes_since_printing(draft: Draft) -> tuple[list[Change], list[str]]:
    """What differs, and what has to be said of how that was found."""
    if draft.comparison.record is None:
        hint = "run `cardgen printed` when you have printed it, and cardgen will know what changes after that"
        origin = Origin(shown(record_path(draft.path, draft.options.out, draft.game)))
        raise Problem("no-record", f"nothing of {draft.game.name} is recorded as printed", hint, origin)
    return [change for change in draft.comparison.changes if change.status != "same"], draft.comparison.caveats


def faces_of(changes: list[Change]) -> dict[str, Face]:
    """As they are now, by the digests that a record holds."""
    faces = {}
    for change in changes:
        for item in change.items[:1]:
            sides = zip(change.entry.look, (item.front, item.back), strict=True)
            faces.update({name: face for name, face in sides if face})
    return faces


def pictures_of(faces: Mapping[str, Face]) -> dict[str, bytes]:
    return small_pngs(faces, _PICTURE_PIXELS)


def kept_pictures(draft: Draft) -> dict[str, Path]:
    return {path.stem: path for path in (draft.folder / "printed").glob("*.png")}


def title_of(entry: Entry) -> str:
    if entry.kind == BOX.name:
        return f'the box "{entry.name}" ({entry.deck})'
    return f'"{entry.name}" ({listed_as(entry.deck, entry.kind)})'


def _redrawn(change: Change, has_edits: bool) -> list[str]:
    """Why its sides look different, where its own fields don't tell."""
    if change.entry.kind == BOX.name:
        if has_edits or not change.sides():
            return []
        return ["it looks different: its size, its template or a card that it shows has changed"]
    sides = [side for side in change.sides() if side == "back" or not has_edits]
    return [f"its {side} looks different: its template, layout, art or a font has changed" for side in sides]


def _described(change: Change) -> Iterator[str]:
    old, new = change.old, change.new
    copies = plural(change.entry.copies, "copy", "copies")
    if old and new and old.copies != new.copies:
        copies = f"{old.copies} -> {new.copies} copies"
    yield f"{change.status} {title_of(change.entry)}: {copies}"
    edits = list(change.edits())
    for key, runs in edits:
        yield f"    {key}: {''.join(_BRACKETS[mark].format(words) for mark, words in runs)}"
    for reason in _redrawn(change, bool(edits)):
        yield f"    {reason}"


def for_readers(draft: Draft, change: Change) -> dict[str, Any]:
    """In the words that are on the cards, for diff.html and the studio. Pictures are named by their digests."""

    def plainly(text: str) -> str:
        return spoken(text, draft.game)

    def name_of(entry: Entry) -> str:
        name = plainly(entry.name)
        return f"{name} box" if entry.kind == BOX.name and "box" not in name.casefold() else name

    old, new = change.old, change.new
    deck = _component(draft, change.entry)
    # A change of markup alone is lost in plain words.
    edits = list(change.edits(plainly)) or list(change.edits())
    labelled = [(deck.labels.get(key, key) if deck else key, runs) for key, runs in edits]
    if old and new and old.copies != new.copies:
        labelled.append(("copies", [("-", str(old.copies)), ("+", str(new.copies))]))
    return {
        "name": name_of(change.entry),
        "oldName": name_of(old) if old else "",
        "status": change.status,
        "deck": _group(change.entry, deck),
        "print": change.to_print,
        "pull": change.to_pull,
        "edits": labelled,
        "redrawn": [f"{reason.capitalize()}." for reason in _redrawn(change, bool(edits))],
        "pictures": list(_picture_names(change)),
    }


def _component(draft: Draft, entry: Entry) -> Component | None:
    for component in draft.game.components():
        if component.kind.name == entry.kind and component.key == entry.deck:
            return component
    return None


def _group(entry: Entry, deck: Component | None) -> str:
    name = deck.name if deck else entry.deck
    if entry.kind == CARD.name:
        return name
    return entry.kind if name == entry.name else f"{name} ({entry.kind})"


def _picture_names(change: Change) -> Iterator[tuple[str, str]]:
    before = None if change.looks_the_same else change.old
    for side in change.sides() or ["front"]:
        for when, entry in (("before", before), ("after", change.new)):
            front, back = (entry.pictures or entry.look) if entry else ("", "")
            if name := back if side == "back" else front:
                yield f"{side} {when}", name


def diff(draft: Draft) -> Output:
    changes, caveats = changes_since_printing(draft)
    others = other_changes(draft).lines()
    if not (changes or others):
        return Output([], ("diff.html",), [NOTHING_CHANGED, *caveats])
    new, kept = pictures_of(faces_of(changes)), kept_pictures(draft)

    def picture(name: str) -> str:
        return data_link(new.get(name) or (kept[name].read_bytes() if name in kept else b""))

    told = [for_readers(draft, change) for change in changes]
    page = html_page("diff.html", game=draft.game.name, changes=told, others=others, picture=picture)
    lines = [line for change in changes for line in _described(change)]
    if others:
        others.append("Build with --changed first, which brings the files for these up to date.")
    return Output([("diff.html", page)], (), [*lines, *others, *caveats])
