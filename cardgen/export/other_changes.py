"""What has changed since a printing, besides the faces: pages of the rulebook, and pieces."""

import shlex

from cardgen.base.cache import digest
from cardgen.base.diagnostics import listing
from cardgen.base.units import PAPERS
from cardgen.build import Draft, Options, laid_out
from cardgen.pages.page import Printing
from cardgen.scene import digests


def others_now(draft: Draft) -> dict[str, str]:
    """Laid out in the usual way whatever this run asks for, so that another paper is no change."""
    documents, game = draft.documents[0], draft.game
    if documents.printing != (usual := Printing(game.paper or PAPERS["a4"], edition=game.edition)):
        documents = laid_out(draft.renderer, draft.rendered, draft.banner, set(), usual, Options())
    scenes = (page.scene(draft.renderer.kit.fonts) for page in documents.rulebook)
    found = {f"page {number}": digests.digest_of(scene)[:12] for number, scene in enumerate(scenes, 1)}
    for model in documents.models:
        nets = [(solid.part.color, net.copies, net.shape) for solid in model.solids for net in solid.nets]
        shapes = [
            (color, copies, [f"{x:.1f}" for x in (*shape.bounds, shape.area, shape.length, *shape.centroid.coords[0])])
            for color, copies, shape in nets
        ]
        found[f"piece {model.piece.key}"] = f"{digest(shapes)[:12]} {model.piece.count}"
    return found


def other_changes(draft: Draft) -> list[str]:
    record = draft.comparison and draft.comparison.record
    if not record or record.others is None or record.digest_version != digests.VERSION:
        return []
    before, now, lines = record.others, others_now(draft), []
    differing = [name.partition(" ") for name in now | before if now.get(name) != before.get(name)]
    for verb, numbers in (
        ("reprint", [key for kind, _, key in differing if kind == "page" and f"page {key}" in now]),
        ("take out", [key for kind, _, key in differing if kind == "page" and f"page {key}" not in now]),
    ):
        paper = "" if draft.game.paper or draft.game.rulebook.paper else ", as it is laid out on A4"
        lines += [f"{verb} page{'s' * (len(numbers) > 1)} {listing(numbers)} of rules.pdf{paper}"] * bool(numbers)
    for key in (key for kind, _, key in differing if kind == "piece"):
        (old, _, had), (new, _, count) = (each.get(f"piece {key}", "").partition(" ") for each in (before, now))
        needed = int(count or 0) - (int(had) if old == new and had.isdecimal() else 0)
        lines.append(
            f'cut {needed} x "{key}", with `cardgen cut --only {shlex.quote(key)}`'
            if needed > 0
            else f'put "{key}" aside, but for {count or 0}'
        )
    return lines
