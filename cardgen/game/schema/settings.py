"""How settings are declared. A block is a class, with one attribute for each `Setting`.

A setting has a `Type`, which reads it. A type has a `Form`, which says what it holds, and that can be a block again.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar, cast, overload

from cardgen.base.diagnostics import Origin, Problem, Report, one_of, placed_at
from cardgen.game.values import Entries, Items, Node, Value, field_key

T = TypeVar("T", covariant=True)
V = TypeVar("V")
S = TypeVar("S", bound="Settings")

Default = str | list[Any] | dict[str, Any]
"""As it would be typed: text, or an empty list or block."""
Json = dict[str, Any]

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
    """What a setting holds, as a form would ask for it. A rename and a search go by the same declarations."""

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


@dataclass(frozen=True)
class Type(Generic[T]):
    read: Callable[[Node, Report], T]
    """Raises a Problem if the value is of no use, and reports what is wrong with a part of it."""
    json: Json
    form: Form

    def __call__(self, node: Node) -> T:
        return self.read(node, _NO_PARTS)

    def asked_as(self, form: Form) -> "Type[T]":
        return replace(self, form=form)


_NO_PARTS = Report()


def wrong_kind(node: Node, wanted: str, hint: str = "") -> Problem:
    if isinstance(node, Items):
        found = "a list"
    elif isinstance(node, Entries):
        found = "a block of fields"
    else:
        found = f'"{node}"' if node else "a blank"
    return Problem("wrong-kind", f"{wanted} is needed here, not {found}", hint, node.origin)


def as_block(node: Node) -> Entries:
    if not isinstance(node, Entries):
        raise wrong_kind(
            node, "a block of `name: value` lines", "check the indentation, and the space after each colon"
        )
    return node


@dataclass
class Setting(Generic[T]):
    type: Type[Any]
    description: str
    default: Default | None = None
    is_required: bool = False
    aliases: tuple[str, ...] = ()
    key: str = ""

    def __set_name__(self, owner: object, name: str) -> None:
        self.key = name.removesuffix("_")

    @overload
    def __get__(self, block: "Settings", owner: object) -> T: ...
    @overload
    def __get__(self, block: object, owner: object) -> Self: ...
    def __get__(self, block: object, owner: object) -> Any:
        return block.get(self) if isinstance(block, Settings) else self


def required(kind: Type[V], description: str) -> Setting[V]:
    """One that its block means nothing without: reading it raises a Problem if it is missing or of no use."""
    return Setting(kind, description, is_required=True)


def optional(kind: Type[V], description: str, aliases: tuple[str, ...] = ()) -> Setting[V | None]:
    return Setting(kind, description, aliases=aliases)


def setting(kind: Type[V], description: str, default: Default, aliases: tuple[str, ...] = ()) -> Setting[V]:
    return Setting(kind, description, default, aliases=aliases)


class Settings:
    """A block as it was typed. Keys match in any letter case, and an unknown one is an error."""

    declared: ClassVar[dict[str, Setting[Any]]] = {}
    _spellings: ClassVar[dict[str, str]] = {}

    def __init_subclass__(cls) -> None:
        members = (member for owner in reversed(cls.__mro__) for member in vars(owner).values())
        cls.declared = {member.key: member for member in members if isinstance(member, Setting)}
        cls._spellings = {name: key for key, each in cls.declared.items() for name in (key, *each.aliases)}

    def __init__(self, node: Node, report: Report) -> None:
        self.report, self.origin = report, node.origin
        self.typed: dict[str, Node] = {}
        self._origins: dict[str, Origin] = {}
        block = as_block(node)
        for name, value in block.items():
            key, origin = self._spellings.get(field_key(name)), block.key_origin(name)
            if key in self._origins:
                report.error("duplicate-key", origin, f'"{name}" is given twice', "remove one")
            elif key:
                self._origins[key] = origin
                if value != "":
                    self.typed[key] = value
            elif not field_key(name).startswith("x_"):
                hint = one_of(field_key(name), self.declared)
                report.error("unknown-key", origin, f'"{name}" is not a setting here', hint)

    @classmethod
    def called(cls, name: str) -> Setting[Any] | None:
        """The setting that is meant by a name as it was typed."""
        return cls.declared.get(cls._spellings.get(field_key(name), ""))

    def __contains__(self, key: str) -> bool:
        return key in self.typed

    def origin_of(self, key: str) -> Origin:
        return self._origins.get(key, self.origin)

    def get(self, wanted: Setting[V]) -> V:
        """A value that is of no use is reported, and the default stands in for it."""
        if wanted.is_required:
            return self.need(wanted)
        if wanted.key in self:
            with self.report.catching(self.origin):
                return self.need(wanted)
        if wanted.default is None:
            return cast(V, None)
        node: Node = Items(self.origin) if wanted.default == [] else Entries(self.origin)
        if isinstance(wanted.default, str):
            node = Value(wanted.default, self.origin)
        return cast(V, wanted.type.read(node, self.report))

    def need(self, wanted: Setting[V | None]) -> V:
        """For a setting that is required because of the others that are there."""
        node = self.typed.get(wanted.key)
        if node is None:
            raise Problem("missing-key", f'"{wanted.key}" is missing here', origin=self.origin)
        with placed_at(node.origin):
            value: V = wanted.type.read(node, self.report)
        return value


def block(kind: type[S]) -> Type[S]:
    return Type(kind, {"type": ["object"], "allOf": [kind]}, form_of(kind))


def form_of(kind: type[Settings], short_for: str = "") -> Form:
    return Form("block", blocks={"": kind}, short_for=short_for)
