"""Says what was made of a deck's columns, and warns of those that may be missing from its cards."""

from collections.abc import Collection, Iterable

from cardgen.base.assets import GameFiles
from cardgen.base.diagnostics import Report, listing
from cardgen.base.writing import quoted
from cardgen.game.columns import choice_of, is_general, printed_fields
from cardgen.game.headers import HAS_BACK, header_key
from cardgen.game.model import CARD, STANDARD_FIELDS, Component, Game
from cardgen.game.values import Entries, Items, Value, field_key
from cardgen.load.template_names import is_ready_layout, names_on

_ON_EVERY_CARD = ("type", "cost", "art", "text", "flavor")
_ALWAYS_USED = ("count", "id", "template", "back")


def note_columns(game: Game, drawn: Collection[str], report: Report) -> None:
    """`drawn` are the names that any of the game's templates use."""
    files = GameFiles(game.folder)
    for deck in (*game.decks, *game.tokens):
        if not (deck.source.titles or is_general(drawn) or is_ready_layout(drawn)):
            continue
        names = names_on(deck, files)
        printed = printed_fields(deck, names)
        if is_general(names):
            _warn_of_undecided(deck, printed | _lists_for_checks(game, deck), report)
        elif is_ready_layout(names):
            _warn_of_placeless(deck, printed | _lists_for_checks(game, deck), report)
        elif HAS_BACK in deck.labels:
            _warn_of_backs(deck, printed, report)
        for source in deck.source.titles:
            _note_source(deck, source, printed, names, report)


def show_line(deck: Component, keys: Iterable[str]) -> str:
    """The setting that prints these fields, in the order of their columns."""
    wanted = set(keys)
    labels = (label for key, label in deck.labels.items() if key in wanted)
    return f"show: [{', '.join(map(_in_yaml, labels))}]"


def _in_yaml(label: str) -> str:
    words = " ".join(label.split())
    return words if words.replace(" ", "").replace("_", "").isalnum() else quoted(words)


def _lists_for_checks(game: Game, deck: Component) -> set[str]:
    """Fields such as `needs: [Penny]`, which are there for a check to read."""
    checks = (check for check in game.checks if isinstance(check, Entries))
    named = {field_key(value) for check in checks for value in check.values() if isinstance(value, Value)}
    return {key for key in named if any(isinstance(design.fields.get(key), Items) for design in deck.designs)}


def _warn_of_undecided(deck: Component, printed: Collection[str], report: Report) -> None:
    choice = choice_of(deck)
    general = [design for design in deck.designs if not design.text("template")] or deck.designs
    unprinted = (key for key in choice.undecided if key not in printed)
    missing = [key for key in unprinted if any(key in design.fields for design in general)]
    if not missing:
        return
    labels = [deck.labels[key] for key in missing]
    names = listing(f'"{label}"' for label in labels)
    verb, them = ("is", "it") if len(missing) == 1 else ("are", "them")
    hint = f"to print {them}, give the deck `{show_line(deck, (*choice.shown, *missing))}`"
    hint += f"; to leave {them} out, `{show_line(deck, choice.shown)}`"
    if not deck.origin.line:
        hint += ". `cardgen new DIR --from FILE` writes a game.yaml to put that in"
    origin = labels[0].origin if isinstance(labels[0], Value) else deck.origin
    message = f"{names} {verb} not printed, since cardgen can't tell whether players should see {them}"
    report.warning("unprinted-column", origin, message, hint, about=deck.key)


def _warn_of_placeless(deck: Component, printed: Collection[str], report: Report) -> None:
    """A ready layout has places for the columns that the deck had when it was written."""
    choice = choice_of(deck)
    wanted = (*_ON_EVERY_CARD, *choice.shown) if deck.kind == CARD else ("art", "text", *choice.shown)
    missing = [key for key in wanted if key not in printed and any(key in design.fields for design in deck.printed)]
    if missing:
        names, them = listing(f'"{deck.labels[key]}"' for key in missing), "it" if len(missing) == 1 else "them"
        hint = f"add {them} to {deck.template}, or have the layout drawn again with `cardgen layout`"
        if STANDARD_FIELDS.keys().isdisjoint(missing):
            hint += f"; to leave {them} out, give the deck `{show_line(deck, set(choice.shown) - set(missing))}`"
        first = next(design for design in deck.printed if missing[0] in design.fields)
        message = f"the layout of {deck.title} has no place for {names}"
        report.warning("unprinted-column", first.origin_of(missing[0]), message, hint, about=deck.key)
    _warn_of_undecided(deck, printed, report)


def _warn_of_backs(deck: Component, printed: Collection[str], report: Report) -> None:
    missing = [key for key in deck.labels if key.startswith("back_") and key not in printed]
    if missing:
        message = f"the columns after {deck.labels[HAS_BACK]} are for the back, which does not print them"
        hint = f"write `back: same`; or name a template with `back:`, and write {{{{ {missing[0]} }}}} in it"
        report.warning("unprinted-column", deck.origin, message, hint, about=deck.key)


def _note_source(
    deck: Component, source: Value, printed: Collection[str], names: Collection[str], report: Report
) -> None:
    used, left_out = [], []
    for key, header in deck.source.headers:
        if (header.origin.file, header.origin.cell.sheet) != (source.origin.file, _sheet_of(deck, source)):
            continue
        is_working = key in deck.unprinted and not key.startswith("original_")
        if key in printed or key in _ALWAYS_USED or is_working:
            used.append(f"{header}{_use_of(deck, key, header, names)}")
        elif key in deck.source.hidden:
            left_out.append(f"{header} (hidden)")
        else:
            left_out.append(header)
    # In JSON and YAML, the designer has named each field as it is to be used.
    if not left_out and not any(header.origin.cell for _, header in deck.source.headers):
        return
    message = f"from {source}, used {listing(used) or 'no column'}"
    hint = ""
    if left_out:
        message += f"; left out {listing(left_out)}"
        hint = "to print one, name it in " + ("the deck's `show:`" if is_general(names) else "the template")
    report.note("columns", source.origin, message, hint)


def _sheet_of(deck: Component, source: Value) -> str:
    sheets = (header.origin.cell.sheet for _, header in deck.source.headers)
    return next((sheet for sheet in sheets if source.startswith(f'sheet "{sheet}"')), "")


def _use_of(deck: Component, key: str, header: str, names: Collection[str]) -> str:
    if key in STANDARD_FIELDS:
        return "" if header_key(header) == key else f" (as {key})"
    choice = choice_of(deck)
    if not is_general(names) or key not in choice.shown:
        return ""
    return " (as a stat)" if key in choice.stats else " (as a paragraph)"
