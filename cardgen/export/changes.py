"""What has changed since a printing, as `diff` and the studio tell it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardgen.base.assets import shown
from cardgen.base.diagnostics import Diagnostic, Origin, Problem, plural
from cardgen.build import Draft
from cardgen.export.face_images import data_link
from cardgen.export.html_pages import html_page
from cardgen.export.old_names import old_names
from cardgen.export.other_changes import OtherChanges, other_changes, page_face
from cardgen.export.output import Output
from cardgen.export.plain_words import spoken
from cardgen.game.model import BOX, CARD, Component, listed_as
from cardgen.paint.thumbnails import thumbnails
from cardgen.record.changes import Change
from cardgen.record.record import Entry
from cardgen.scene.nodes import Face

_BRACKETS = {"=": "{}", "-": "[-{}-]", "+": "{{+{}+}}"}


def _since(draft: Draft) -> str:
    return f'since "{draft.options.since}" was printed' if draft.options.since else "since it was printed"


def nothing_changed(draft: Draft) -> str:
    return f"Nothing has changed {_since(draft)}."


def changes_since_printing(draft: Draft) -> tuple[list[Change], list[str]]:
    """What differs, and what has to be said of how that was found."""
    if draft.comparison.record is None:
        hint = "run `cardgen printed` when you have printed it, and cardgen will know what changes after that"
        origin = Origin(shown(draft.versions.record_file))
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


def _half_of_box(entry: Entry) -> str:
    """A record tells a lid from a base only by the end of its key. Blank for a tuck box."""
    return next((half for half in ("lid", "base") if entry.deck.endswith(f"-{half}")), "")


def title_of(entry: Entry) -> str:
    if entry.kind == BOX.name:
        part = f"box {_half_of_box(entry)}".rstrip()
        return f'the {part} "{entry.name}" ({entry.deck})'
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
        if entry.kind != BOX.name:
            return name
        box = name if "box" in name.casefold() else f"{name} box"
        return f"{box} {_half_of_box(entry)}".rstrip()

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


def _pages_for_readers(draft: Draft, others: OtherChanges) -> tuple[list[dict[str, Any]], dict[str, Face]]:
    pages, faces = [], {}
    for (title, number), (page, before) in others.pages.items():
        after, face = page_face(draft, page)
        faces[after] = face
        pictures = [(when, name) for when, name in (("before", before), ("after", after)) if name]
        pages.append({"name": f"Page {number} of {title}", "pictures": pictures})
    return pages, faces


@dataclass(frozen=True)
class Differences:
    """All that there is to show. Each picture is one of `faces`, or else one of the draft's `versions`."""

    changes: list[Change]
    told: list[dict[str, Any]]
    """For each change, as `for_readers` tells it."""
    pages: list[dict[str, Any]]
    others: list[str]
    """What is to be done about the documents and the pieces."""
    old_names: list[Diagnostic]
    caveats: list[str]
    faces: dict[str, Face]


def differences(draft: Draft) -> Differences:
    changes, caveats = changes_since_printing(draft)
    others = other_changes(draft)
    pages, page_faces = _pages_for_readers(draft, others)
    told = [for_readers(draft, change) for change in changes]
    faces = faces_of(changes) | page_faces
    return Differences(changes, told, pages, others.lines(), old_names(draft, changes), caveats, faces)


def diff(draft: Draft) -> Output:
    found = differences(draft)
    if not (found.changes or found.others):
        return Output([], ("diff.html",), [nothing_changed(draft), *found.caveats])
    for note in found.old_names:
        draft.report.add(note)
    shown_now = {name for each in (*found.told, *found.pages) for _, name in each["pictures"]}
    new = dict(thumbnails({name: face for name, face in found.faces.items() if name in shown_now}))
    page = html_page(
        "diff.html",
        title=f"{spoken(draft.game.title, draft.game)}: changes {_since(draft)}",
        changes=found.told,
        pages=found.pages,
        others=found.others,
        old_names=[(Path(note.origin.file).name, note.origin.line, note.placed_message) for note in found.old_names],
        picture=lambda name: data_link(new.get(name) or draft.versions.picture(name)),
    )
    lines = [line for change in found.changes for line in _described(change)]
    if found.others:
        lines += [*found.others, "Build with --changed first, which brings the files for these up to date."]
    return Output([("diff.html", page)], (), [*lines, *found.caveats])
