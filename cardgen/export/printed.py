"""What `printed` records: the game as it was last built, since only that can be on the table."""

from dataclasses import replace
from datetime import date

from cardgen.base.assets import shown
from cardgen.base.diagnostics import Origin, Problem, plural
from cardgen.base.transaction import Transaction, transaction
from cardgen.build import Draft
from cardgen.export.as_built import as_built, built_file
from cardgen.export.changes import faces_of
from cardgen.export.other_changes import laid_out_as_printed, pages_in
from cardgen.export.output import Output
from cardgen.paint.thumbnails import thumbnails
from cardgen.record.built import EVERY_KIND, PAGES, PIECES, read_built
from cardgen.record.changes import Change, matched
from cardgen.record.entries import Current, current_entries, without_unprinted
from cardgen.record.record import FORMAT, Record, record_bytes
from cardgen.record.upgrade import redrawn
from cardgen.record.versions import PrintedVersion, Versions, next_number, usual_name
from cardgen.scene.nodes import Face


def printed(draft: Draft) -> Output:
    before = draft.comparison.record or Record()
    now = as_built(draft, EVERY_KIND)
    built = read_built(built_file(draft))
    on_table = (built or now).over(before)
    changes = matched(before, [Current(entry, ()) for entry in on_table.entries])
    entries = tuple(change.new for change in changes if change.new)
    record = replace(on_table, revision=max([before.revision, *(entry.revision for entry in entries)]), entries=entries)

    versions = draft.versions
    earlier = versions.all()
    version = _as_version(record, draft.options.name, earlier)
    since = matched(record, current_entries(draft.unmarked, draft.renderer))
    pictures, lacking = _pictures(draft, record, since)

    def write(work: Transaction) -> None:
        if [each.name for each in versions.all()] != [each.name for each in earlier]:
            raise Problem("locked", "another cardgen has just recorded a version", "run this again")
        _keep_unlisted(draft, earlier, version, work)
        _store(version, versions, work)
        for name, picture in thumbnails(pictures):
            work.write(versions.picture_file(name, picture), picture)

    copies = plural(sum(entry.copies for entry in entries), "copy", "copies")
    remarks = [f'recorded {copies} as "{version.name}", revision {record.revision}, in {shown(versions.record_file)}']
    if built is None:
        remarks.append(f"No build of it is in {shown(draft.folder)}, so this is the game as it is now.")
    elif any(change.status != "same" for change in since) or _others_differ(record, now.record):
        remarks.append("This is what was last built. The game has changed since, as `cardgen diff` shows.")
    if lacking:
        remarks.append(f"It lacks {plural(lacking, 'picture')}, of what can no longer be drawn as it was.")
    remarks.append("If that was a slip, run `cardgen printed --undo`.")
    return Output([], (), remarks, beside_game=(versions.folder.parent, write))


def _as_version(record: Record, name: str, earlier: list[PrintedVersion]) -> PrintedVersion:
    """To record the same thing again makes no new version, unless it is to have a second name."""
    last = earlier[-1] if earlier else None
    is_again = last and last.holds(record) and (not name or last.answers_to(name) or not last.is_named)
    others = earlier[:-1] if is_again else earlier
    if any(each.answers_to(name) for each in others):
        hint = "choose another name; `cardgen versions` lists those that are taken"
        raise Problem("duplicate-key", f'another version is called "{name}" already', hint)
    if last and is_again:
        return replace(last, name=name or last.name)
    number = next_number(earlier)
    return PrintedVersion(number, name or usual_name(number), date.today().isoformat(), record)


def _store(version: PrintedVersion, versions: Versions, work: Transaction) -> None:
    path, data = versions.file_for(version)
    if version.file and version.file != path:
        work.delete(version.file)
    work.write(path, data, is_precious=True)
    work.write(versions.record_file, record_bytes(version.record), is_precious=True)


def _keep_unlisted(draft: Draft, earlier: list[PrintedVersion], new: PrintedVersion, work: Transaction) -> None:
    """A record that an earlier cardgen wrote, or that was changed by hand, becomes a version before it is replaced."""
    if not earlier or earlier[-1].file or earlier[-1].number == new.number:
        return
    versions, record = draft.versions, earlier[-1].record
    work.keep(versions.record_file, versions.folder.parent)
    if record.format < FORMAT:
        record = without_unprinted(record, draft.renderer)
    work.write(*versions.file_for(replace(earlier[-1], record=record)), is_precious=True)
    for name in {name for entry in record.entries for name in entry.look}:
        if picture := versions.picture(name):
            work.write(versions.picture_file(name, picture), picture)


def _others_differ(record: Record, now: Record) -> bool:
    """Pages that were laid out in another way can't be compared here."""
    kinds = (PAGES, PIECES) if record.printing == now.printing else (PIECES,)

    def comparable(each: Record) -> dict[str, str]:
        return {name: look for name, look in (each.others or {}).items() if name.startswith(kinds)}

    return comparable(record) != comparable(now)


def _pictures(draft: Draft, record: Record, since: list[Change]) -> tuple[dict[str, Face], int]:
    """What is on the table and has no picture yet; and how many such things can't be drawn any more.

    A card that has changed since it was built is drawn again from its recorded fields.
    """
    faces = dict(pages_in(draft, laid_out_as_printed(draft, record)).values())
    faces |= faces_of([change for change in since if change.looks_the_same])
    outdated = [change.old for change in since if change.old and not change.looks_the_same]
    faces |= {face.digest[:12]: face for sides in redrawn(outdated, draft.renderer).values() for face in sides}
    names = [name for entry in record.entries for name in entry.look if name]
    names += [look for name, look in (record.others or {}).items() if name.startswith(f"{PAGES} ")]
    wanted = [name for name in dict.fromkeys(names) if not draft.versions.has_picture(name)]
    return {name: faces[name] for name in wanted if name in faces}, sum(name not in faces for name in wanted)


def undo_printed(versions: Versions) -> str:
    """Take back the last version. Returns what to say."""
    path, home = versions.record_file, versions.folder.parent
    with transaction(home) as work:
        earlier = versions.all()
        if not earlier:
            raise Problem("no-record", "nothing is recorded as printed", origin=Origin(shown(path)))
        last = earlier.pop()
        undone = work.keep(last.file or path, home, label="undone ")
        if last.file:
            work.delete(last.file)
        if earlier:
            work.write(path, record_bytes(earlier[-1].record), is_precious=True)
        else:
            work.delete(path)
    outcome = f'the last version is "{earlier[-1].name}" again' if earlier else "nothing is recorded as printed now"
    return f'{outcome}, and "{last.name}" is kept as {shown(undone)}'
