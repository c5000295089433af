"""What has changed since the last printing, and so what is to be printed and pulled."""

from typing import Literal

import msgspec

from cardgen.export.changes import differences
from cardgen.export.face_images import media_type
from cardgen.export.targets import TARGETS
from cardgen.options import chosen
from cardgen.studio.live_game import LiveGame
from cardgen.studio.messages import Message
from cardgen.studio.pictures import Picture, Ready, Trimmed
from cardgen.studio.routes.work import all_given
from cardgen.studio.tasks import TASKS, Choice, in_studio_words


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


class SincePrinting(Message):
    state: Literal["has errors", "never printed", "compared"]
    changes: list[ChangeView] = []
    others: list[str] = []
    """What is to be done about the rulebook and the pieces."""
    caveats: list[str] = []


def since_printing(game: LiveGame, choices: dict[str, Choice]) -> SincePrinting:
    """`choices` are those that the reprint would be made with."""
    draft = game.session.draft(chosen("build", all_given(game, TASKS["changed"], choices)))
    if draft:
        TARGETS["changed"].check(draft)
    if draft is None or draft.report.count("error"):
        return SincePrinting("has errors")
    if draft.comparison.record is None:
        return SincePrinting("never printed")
    found = differences(draft)
    pictures: dict[str, Picture] = {name: Trimmed(face) for name, face in found.faces.items()}
    views = []
    for change, told in zip(found.changes, found.told, strict=True):
        for _, name in told["pictures"]:
            if name not in pictures and (kept := draft.versions.picture(name)):
                pictures[name] = Ready(kept, media_type(kept))
        told["pictures"] = [(label, name) for label, name in told["pictures"] if name in pictures]
        told["key"] = game.session.names.get(change.items[0].design.key, "") if change.items else ""
        views.append(msgspec.convert(told, ChangeView))
    game.session.pictures.offer("changes", pictures)
    caveats = [in_studio_words(caveat) for caveat in found.caveats]
    return SincePrinting("compared", views, found.others, caveats)
