"""What `printed` records: the game as it was last built, since only that can be on the table."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from cardgen.base.assets import shown
from cardgen.base.diagnostics import Origin, Problem, plural
from cardgen.base.reading import read_bytes
from cardgen.base.transaction import Transaction, kept_copies, transaction
from cardgen.build import Draft
from cardgen.export.changes import kept_pictures, pictures_of
from cardgen.export.other_changes import others_in, printed_as
from cardgen.export.output import Output
from cardgen.export.output_folder import game_mark
from cardgen.record.built import EVERY_KIND, PAGES, PIECES, Built, built_bytes, built_path, read_built
from cardgen.record.changes import Change, matched
from cardgen.record.entries import Current, current_entries
from cardgen.record.record import Record, record_bytes, record_path
from cardgen.record.upgrade import redrawn


def _built_path(draft: Draft) -> Path:
    return built_path(draft.folder, game_mark(draft.path, draft.folder))


def _as_built(draft: Draft, kinds: tuple[str, ...]) -> Built:
    """`kinds` are those that the command writes."""
    decks = [deck for deck in draft.unmarked if deck.component.kind.name in kinds]
    entries = tuple(current.entry for current in current_entries(decks, draft.renderer))
    others = others_in(draft, draft.documents) if PAGES in kinds else {}
    whole = set(kinds)
    if draft.options.only:
        complete = [deck.component for deck in decks if deck.items and deck.is_whole]
        whole = {f"{component.kind.name}/{component.key}" for component in complete}
        # One of each piece is cut, whatever its count.
        others = {}
    colors = draft.renderer.variables.colors
    return Built(
        Record(0, entries, colors=colors, others=others, printing=printed_as(draft.printing)), frozenset(whole)
    )


def note_built(draft: Draft, kinds: tuple[str, ...], work: Transaction) -> None:
    built = _as_built(draft, kinds)
    path = _built_path(draft)
    if not built.whole.issuperset(EVERY_KIND) and (earlier := read_built(path)):
        built = built.after(earlier)
    work.write(path, built_bytes(built))


def printed(draft: Draft) -> Output:
    before = draft.comparison.record or Record()
    now = _as_built(draft, EVERY_KIND)
    built = read_built(_built_path(draft))
    on_table = (built or now).over(before)
    changes = matched(before, [Current(entry, ()) for entry in on_table.entries])
    entries = tuple(change.new for change in changes if change.new)
    record = replace(on_table, revision=max([before.revision, *(entry.revision for entry in entries)]), entries=entries)

    path = record_path(draft.path, draft.options.out, draft.game)
    copies = plural(sum(entry.copies for entry in entries), "copy", "copies")
    remarks = [f"recorded {copies} as revision {record.revision} in {shown(path)}"]
    since = matched(record, current_entries(draft.unmarked, draft.renderer))
    if built is None:
        remarks.append(f"No build of it is in {shown(draft.folder)}, so this is the game as it is now.")
    elif any(change.status != "same" for change in since) or _others_differ(record, now.record):
        remarks.append("This is what was last built. The game has changed since, as `cardgen diff` shows.")
    remarks.append("If that was a slip, run it again with --undo.")
    return Output(_pictures(draft, since), (), remarks, is_quiet=True, record=(path, record_bytes(record)))


def _others_differ(record: Record, now: Record) -> bool:
    """Pages that were laid out in another way can't be compared here."""
    kinds = (PAGES, PIECES) if record.printing == now.printing else (PIECES,)

    def comparable(each: Record) -> dict[str, str]:
        return {name: look for name, look in (each.others or {}).items() if name.startswith(kinds)}

    return comparable(record) != comparable(now)


def _pictures(draft: Draft, since: list[Change]) -> Iterator[tuple[str, bytes]]:
    """Of what is on the table. A card that has changed since it was built is drawn again from its recorded fields."""
    faces = {}
    for change in since:
        if change.looks_the_same:
            item = change.items[0]
            faces.update({face.digest[:12]: face for face in (item.front, item.back) if face})
    outdated = [change.old for change in since if change.old and not change.looks_the_same]
    wanted = {name for entry in outdated for name in entry.look}
    for sides in redrawn(outdated, draft.renderer).values():
        faces.update({face.digest[:12]: face for face in sides if face.digest[:12] in wanted})
    present = kept_pictures(draft)
    for name, png in pictures_of({name: face for name, face in faces.items() if name not in present}).items():
        yield f"printed/{name}.png", png


def undo_printed(path: Path) -> str:
    """Put back the record that the last `printed` replaced. Returns what to say."""
    if not path.is_file():
        raise Problem("no-record", "nothing is recorded as printed", origin=Origin(shown(path)))
    with transaction(path.parent) as work:
        undone = work.keep(path, path.parent, label="undone ")
        earlier = kept_copies(path.parent, path)
        if earlier:
            last = earlier[max(earlier)]
            work.write(path, read_bytes(last), is_precious=True)
            work.delete(last)
        else:
            work.delete(path)
    outcome = f"{shown(path)} is as it was before" if earlier else "nothing is recorded as printed now"
    return f"{outcome}, and the record that was undone is kept as {shown(undone)}"
