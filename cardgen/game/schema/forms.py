"""What a setting holds, as a form would ask for it. A rename and a search go by the same declarations."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from cardgen.game.schema.settings import Settings

FormKind = Literal[
    # These hold other fields.
    "block", "named", "list",
    # These hold whatever the designer likes: cards, one block of fields, and anything at all.
    "cards", "fields", "data",
    # `words` are printed, and `text` is not.
    "words", "text", "whole", "number", "flag", "choice", "length", "size", "paper", "color", "point", "amount",
    "language", "map",
    # These name a file, a font or an icon. A `picture` is an icon or a file.
    "file", "template", "picture", "font",
    # These name something in the game. A `deck` is any component or table, and a `value` is that of a field.
    "deck", "card", "field", "column", "value", "keyword", "icon",
    # These are Jinja.
    "expression", "message",
]  # fmt: skip


@dataclass(frozen=True)
class Form:
    kind: FormKind
    choices: tuple[str, ...] = ()
    """Only a `choice` is limited to them."""
    each: "Form | None" = None
    """That of a list's items, and of the entries whose names the designer chooses."""
    names: FormKind = "text"
    """What those names are."""
    blocks: Mapping[str, "type[Settings]"] = field(default_factory=dict)
    """A block's settings. Where there are several kinds, each is under the setting that tells it from the others."""
    short_for: str = ""
    """The entry that is meant when a value or a list is typed in place of the whole block."""
    alone: FormKind | None = None
    """What one value means in place of a list, if it is not a list of that one value."""
    takes_source: bool = False
    """Whether `{source: book.xlsx, sheet: NAME}` can stand for its rows."""
