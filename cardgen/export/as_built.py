"""Notes what a command has built, for `printed` to record. Every build does so, and nothing here paints."""

from pathlib import Path

from cardgen.base.transaction import Transaction
from cardgen.build import Draft
from cardgen.export.other_changes import others_in, printed_as
from cardgen.export.output_folder import game_mark
from cardgen.record.built import EVERY_KIND, PAGES, Built, built_bytes, built_path, read_built
from cardgen.record.entries import current_entries
from cardgen.record.record import Record


def built_file(draft: Draft) -> Path:
    return built_path(draft.folder, game_mark(draft.path, draft.folder))


def as_built(draft: Draft, kinds: tuple[str, ...]) -> Built:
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
    built = as_built(draft, kinds)
    path = built_file(draft)
    if not built.whole.issuperset(EVERY_KIND) and (earlier := read_built(path)):
        built = built.after(earlier)
    work.write(path, built_bytes(built))
