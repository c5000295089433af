"""Says what was made of a spreadsheet's columns."""

from collections.abc import Collection

from cardgen.base.diagnostics import Report, listing
from cardgen.game.headers import KNOWN_HEADERS, header_key
from cardgen.game.model import STANDARD_FIELDS, Game
from cardgen.jinja.variables import stat_fields, text_fields

_ALWAYS_USED = ("count", "id", "template", "back")


def note_columns(game: Game, drawn: Collection[str], report: Report) -> None:
    for deck, source in ((each, source) for each in game.components() for source in each.sources):
        stats = stat_fields(deck) if "stats" in drawn else ()
        drawn = {*drawn, *text_fields(deck)} if "texts" in drawn else drawn
        used, left_out = [], []
        for key, label in deck.headers:
            if len(deck.sources) > 1 and not source.startswith(f'sheet "{label.origin.cell.sheet}"'):
                continue
            is_working = key in deck.unprinted and not (key.startswith("original_") or key in KNOWN_HEADERS)
            if (
                key in _ALWAYS_USED
                or is_working
                or (key not in stats and (key in drawn or (header_key(label) in drawn and key not in deck.unprinted)))
            ):
                used.append(
                    str(label) if header_key(label) == key or key not in STANDARD_FIELDS else f"{label} (as {key})"
                )
            elif key in stats:
                used.append(f"{label} (as a stat)")
            else:
                left_out.append(label)
        message = f"from {source}, used {listing(used) or 'no column'}" + (
            f"; left out {listing(left_out)}" if left_out else ""
        )
        hint = "only short columns become stats; to print another, use it in a template, or `columns: {text: ...}`"
        report.note("columns", source.origin, message, hint if left_out else "")
