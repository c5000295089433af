"""What has changed since the last printing, and so what is to be printed and pulled."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Literal

import msgspec

from cardgen.build import Draft
from cardgen.export.changes import differences
from cardgen.export.face_images import media_type
from cardgen.export.targets import TARGETS
from cardgen.export.version_pages import contents, listed
from cardgen.load.edits.splices import refusal
from cardgen.options import chosen
from cardgen.record.versions import Versions
from cardgen.studio.advice import in_studio_words
from cardgen.studio.live_game import LiveGame
from cardgen.studio.messages import Message
from cardgen.studio.pictures import Picture, Ready, Trimmed
from cardgen.studio.routes.work import all_given
from cardgen.studio.tasks import TASKS, Choice


class ChangeView(Message):
    key: str
    name: str
    old_name: str
    deck: str
    status: str
    print: int
    pull: int
    edits: list[tuple[str, list[tuple[str, str]]]]
    """Each field with its runs of words, marked -, + or =."""
    redrawn: list[str]
    pictures: list[tuple[str, str]]


class PageChange(Message):
    name: str
    pictures: list[tuple[str, str]]


class OldName(Message):
    file: str
    line: int
    message: str


class VersionView(Message):
    name: str
    date: str
    copies: int


class KeptFace(Message):
    group: str
    name: str
    copies: int
    front: str


class SincePrinting(Message):
    state: Literal["has errors", "never printed", "compared"]
    versions: list[VersionView] = []
    """The oldest comes first."""
    changes: list[ChangeView] = []
    pages: list[PageChange] = []
    others: list[str] = []
    """What is to be done about the rulebook and the pieces."""
    old_names: list[OldName] = []
    """Prose that still has a renamed card's old name."""
    caveats: list[str] = []


def since_printing(game: LiveGame, choices: dict[str, Choice]) -> SincePrinting:
    """`choices` are those that the reprint would be made with."""
    draft = game.session.draft(chosen("build", all_given(game, TASKS["changed"], choices)))
    if draft is None:
        return SincePrinting("has errors")
    versions = [msgspec.convert(listed(version), VersionView) for version in draft.versions.all()]
    since = draft.options.since
    if since and since not in (version.name for version in versions):
        # The version that was chosen has been taken back since.
        draft = game.session.draft(replace(draft.options, since="")) or draft
    TARGETS["changed"].check(draft)
    if draft.report.count("error"):
        return SincePrinting("has errors", versions)
    if draft.comparison.record is None:
        return SincePrinting("never printed")
    return _compared(game, draft, versions)


def _compared(game: LiveGame, draft: Draft, versions: list[VersionView]) -> SincePrinting:
    found = differences(draft)
    pictures: dict[str, Picture] = {name: Trimmed(face) for name, face in found.faces.items()}
    for told in (*found.told, *found.pages):
        pictures |= _kept(draft.versions, (name for _, name in told["pictures"] if name not in pictures))
        told["pictures"] = [(label, name) for label, name in told["pictures"] if name in pictures]
    for change, told in zip(found.changes, found.told, strict=True):
        told["key"] = game.session.names.get(change.items[0].design.key, "") if change.items else ""
    game.session.pictures.offer("changes", pictures)
    old_names = [
        OldName(Path(note.origin.file).name, note.origin.line or 0, note.placed_message) for note in found.old_names
    ]
    return SincePrinting(
        state="compared",
        versions=versions,
        changes=msgspec.convert(found.told, list[ChangeView]),
        pages=msgspec.convert(found.pages, list[PageChange]),
        others=found.others,
        old_names=old_names,
        caveats=[in_studio_words(caveat) for caveat in found.caveats],
    )


def _kept(versions: Versions, names: Iterable[str]) -> dict[str, Picture]:
    """A record from an earlier release may have no pictures."""
    files = {name: versions.picture(name) for name in names}
    return {name: Ready(data, media_type(data)) for name, data in files.items() if data}


def printed_version(game: LiveGame, name: str) -> list[KeptFace]:
    """As it looked when it was printed, whatever has become of its templates and art."""
    draft = game.session.draft()
    if draft is None:
        raise refusal("the game can't be read")
    faces = msgspec.convert(contents(draft.versions.named(name), draft.game), list[KeptFace])
    pictures = _kept(draft.versions, (face.front for face in faces))
    game.session.pictures.offer("version", pictures)
    return [face if face.front in pictures else msgspec.structs.replace(face, front="") for face in faces]
