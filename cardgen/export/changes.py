"""What `printed`, `diff` and `build --changed` write and say."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen.base.assets import shown
from cardgen.base.diagnostics import Origin, Problem, Report, plural
from cardgen.base.writing import write_files
from cardgen.build import Draft
from cardgen.export.face_images import data_link, small_pngs
from cardgen.export.html_pages import html_page
from cardgen.export.other_changes import other_changes, others_now
from cardgen.export.printing import Pdfs
from cardgen.export.report import spoken
from cardgen.export.targets import Output
from cardgen.game.model import CARD, DIE, listed_as
from cardgen.pages.binding import bind, sheets_by_file
from cardgen.record.changes import Change
from cardgen.record.record import Record, record_bytes, record_path
from cardgen.render.items import of_kind
from cardgen.scene.nodes import Face

_PICTURE_PIXELS = 420


def _changes(draft: Draft) -> tuple[list[Change], list[str]]:
    """What differs, and what has to be said of how that was found."""
    assert draft.comparison
    if draft.comparison.record is None:
        hint = "run `cardgen printed` when you have printed it, and cardgen will know what changes after that"
        origin = Origin(shown(record_path(draft.path, draft.options.out, draft.game)))
        raise Problem("no-record", f"nothing of {draft.game.name} is recorded as printed", hint, origin)
    return [change for change in draft.comparison.changes if change.status != "same"], draft.comparison.caveats


def pictures_of(changes: list[Change]) -> dict[str, bytes]:
    """By the digests that the record holds."""
    faces: dict[str, Face] = {}
    for change in (change for change in changes if change.items):
        item = change.items[0]
        faces |= {name: face for name, face in zip(change.entry.look, (item.front, item.back), strict=True) if face}
    return small_pngs(faces, _PICTURE_PIXELS)


def printed(draft: Draft) -> Output:
    assert draft.comparison
    record, changes = draft.comparison.record or Record(), draft.comparison.changes
    entries = [change.entry for change in changes if change.new]
    revision = max([record.revision, *(entry.revision for entry in entries)])
    path = record_path(draft.path, draft.options.out, draft.game)

    now = Record(revision, tuple(entries), colors=draft.renderer.variables.colors, others=others_now(draft))

    def pictures_then_record() -> Iterator[tuple[str, bytes]]:
        yield from ((f"printed/{name}.png", png) for name, png in pictures_of(changes).items())
        write_files(path.parent, [(path.name, record_bytes(now))])

    copies = plural(sum(entry.copies for entry in entries), "copy", "copies")
    remark = f"recorded {copies} as revision {revision} in {shown(path)}"
    return Output(pictures_then_record(), ("printed/*.png", "changed.pdf", "diff.html"), [remark], is_quiet=True)


def _name(change: Change) -> str:
    return f'"{change.entry.name}" ({listed_as(change.entry.deck, change.entry.kind)})'


def _described(change: Change) -> Iterator[str]:
    old, new = change.old, change.new
    copies = f"{old.copies} -> {new.copies} copies" if old and new and old.copies != new.copies else ""
    yield f"{change.status} {_name(change)}: {copies or plural(change.entry.copies, 'copy', 'copies')}"
    brackets = {"=": "{}", "-": "[-{}-]", "+": "{{+{}+}}"}
    edits = [
        f"    {key}: {''.join(brackets[mark].format(words) for mark, words in runs)}" for key, runs in change.edits()
    ]
    yield from edits
    for side in change.sides():
        yield from [f"    its {side} differs: template, layout, art or font"] * (side == "back" or not edits)


def for_readers(draft: Draft, changes: list[Change]) -> list[dict[str, Any]]:
    """In the words that are on the cards, for diff.html and the studio. Pictures are named by their digests."""
    decks = {(each.kind.name, each.key): each for each in draft.game.components()}

    def plainly(text: str) -> str:
        return spoken(text, draft.game)

    def told(change: Change) -> dict[str, Any]:
        old, new, deck = change.old, change.new, decks.get((change.entry.kind, change.entry.deck))
        edits = list(change.edits(plainly)) or list(change.edits())
        looks = (("before", None if change.looks_the_same else old), ("after", new))
        return {
            **{
                "name": plainly(change.entry.name),
                "oldName": plainly(old.name) if old else "",
                "status": change.status,
            },
            **{"deck": deck.name if deck else change.entry.deck, "print": change.to_print, "pull": change.to_pull},
            "key": str(change.items[0].design.key) if change.items else "",
            "edits": [(deck.labels.get(key, key) if deck else key, runs) for key, runs in edits]
            + (
                [("copies", [("-", str(old.copies)), ("+", str(new.copies))])]
                if old and new and old.copies != new.copies
                else []
            ),
            "redrawn": [side for side in change.sides() if side == "back" or not edits],
            "pictures": [
                (f"{side} {when}", name)
                for side in change.sides() or ["front"]
                for when, entry in looks
                if entry and (name := (entry.pictures or entry.look)[side == "back"])
            ],
        }

    return [told(change) for change in changes]


def kept_pictures(draft: Draft) -> dict[str, Path]:
    return {path.stem: path for path in (draft.options.out / draft.game.slug / "printed").glob("*.png")}


def diff(draft: Draft) -> Output:
    (changes, caveats), others = _changes(draft), other_changes(draft)
    if not (changes or others):
        return Output([], ("diff.html",), ["Nothing has changed since it was printed.", *caveats])
    new, kept = pictures_of(changes), kept_pictures(draft)

    def picture(name: str) -> str:
        return data_link(new.get(name) or (kept[name].read_bytes() if name in kept else b""))

    page = html_page(
        "diff.html", game=draft.game.name, changes=for_readers(draft, changes), others=others, picture=picture
    )
    return Output(
        [("diff.html", page)], (), [line for change in changes for line in _described(change)] + others + caveats
    )


def changed_pdf(draft: Draft) -> Output:
    (changes, caveats), others = _changes(draft), other_changes(draft)
    if not (changes or others):
        return Output([], ("changed.pdf",), ["Nothing has changed since it was printed.", *caveats])
    needed = {change.items[0].design: change.to_print for change in changes if change.to_print}
    # A die is made again whole.
    for die in (each for each in of_kind(draft.rendered, DIE) if any(item.design in needed for item in each.items)):
        needed |= {item.design: item.design.count for item in die.items}
    decks = [
        replace(
            deck,
            items=tuple(
                replace(i, design=replace(i.design, count=needed[i.design])) for i in deck.items if i.design in needed
            ),
        )
        for deck in draft.rendered
    ]
    printing = draft.documents[0].printing
    sheets = [sheet for group in sheets_by_file(draft.game, decks, printing, Report()).values() for sheet in group]
    pages = bind(sheets, draft.game.name, printing)
    remarks = [f"print {change.to_print} x {_name(change)}" for change in changes if change.to_print]
    for old, count in ((change.old, change.to_pull) for change in changes if change.to_pull):
        assert old
        mark = f", marked r{old.revision}" if draft.game.has_revision_marks and old.kind == CARD.name else ""
        remarks.append(f'pull {count} x "{old.name}" ({listed_as(old.deck, old.kind)}){mark}')
    remarks += [*others, *caveats, "When the swap is made, run `cardgen printed`."]
    return Output(
        [("changed.pdf", Pdfs(draft).of(pages, "changes"))] if pages else [],
        ("changed.pdf",),
        remarks,
        {"changed.pdf": pages},
    )
