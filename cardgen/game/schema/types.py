"""The kinds of value that a setting can hold. Each knows how it is read, its JSON Schema, and its form field."""

import re
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import TypeVar

from cardgen.base.colors import Color, parse_color
from cardgen.base.diagnostics import Problem, Report, one_of
from cardgen.base.units import CARD_SIZES, PAPERS, Size, parse_length, parse_paper, parse_size
from cardgen.game.model import Amount, Where
from cardgen.game.schema.settings import Form, FormKind, Json, Type, as_block, wrong_kind
from cardgen.game.values import NO, YES, Entries, Items, Node, Value, as_number, field_key

T = TypeVar("T")

# To other readers of YAML, `text: {rabbit}` is a mapping with one empty entry.
TEXT: Json = {
    "type": ["string", "number", "boolean", "object"],
    "maxProperties": 1,
    "additionalProperties": {"type": "null"},
}
SCALAR: Json = {"type": ["string", "number", "boolean"]}
ANYTHING: Json = {"type": ["string", "number", "boolean", "array", "object"]}


def described_as(json: Json, form: Form) -> Callable[[Callable[[Node], T]], Type[T]]:
    return lambda read: Type(lambda node, _: read(node), json, form)


def any_case(*words: str) -> str:
    """A pattern for the words as the loader takes them, since a JSON Schema's patterns can't ignore case."""
    spelt = (re.sub("[a-z]", lambda c: f"[{c[0]}{c[0].upper()}]", word).replace("_", "[ _-]+") for word in words)
    return f"^ *({'|'.join(spelt)}) *$"


@described_as(ANYTHING, Form("data"))
def anything(node: Node) -> Node:
    return node


@described_as(TEXT, Form("text"))
def text(node: Node) -> Value:
    if not isinstance(node, Value):
        raise wrong_kind(node, "text", "put quotes round text that starts with [ or { or has a colon")
    return node


@described_as({"type": ["object"]}, Form("data"))
def entries(node: Node) -> Entries:
    return as_block(node)


@described_as({"type": ["array"]}, Form("data"))
def items(node: Node) -> Items:
    if not isinstance(node, Items):
        raise wrong_kind(node, "a list", "start each entry with a dash and a space")
    return node


@described_as(
    TEXT | {"type": [*TEXT["type"], "array"], "items": TEXT | {"type": [*TEXT["type"], "null"]}},
    Form("list", each=text.form),
)
def texts(node: Node) -> tuple[Value, ...]:
    """A list of values, or one by itself."""
    return tuple(text(item) for item in node) if isinstance(node, Items) else (text(node),)


def one(kind: FormKind) -> Type[Value]:
    """Text that has a particular meaning, such as the name of a deck."""
    return text.asked_as(Form(kind))


def several(kind: FormKind) -> Type[tuple[Value, ...]]:
    return texts.asked_as(Form("list", each=Form(kind)))


def whole_from(least: int | None) -> Type[int]:
    def read(node: Node, _: Report) -> int:
        number = as_number(node)
        if not isinstance(number, int) or (least is not None and number < least):
            raise wrong_kind(node, "a whole number" + ("" if least is None else f" of {least} or more"))
        return number

    json: Json = {"type": ["integer", "string"], "pattern": r"^ *([+−-]?[0-9]+(\.0*)?)? *$"}
    return Type(read, json if least is None else json | {"minimum": least}, Form("whole"))


whole, positive = whole_from(0), whole_from(1)


@described_as({"type": ["number", "string"], "pattern": r"^ *[+−-]?[0-9]*\.?[0-9]* *$"}, Form("number"))
def number(node: Node) -> float:
    value = as_number(node)
    if value is None:
        raise wrong_kind(node, "a number")
    return value


@described_as({"type": ["boolean", "string"], "pattern": any_case("", *sorted(YES | NO))}, Form("flag"))
def flag(node: Node) -> bool:
    if text(node).casefold() not in YES | NO:
        raise wrong_kind(node, "yes or no")
    return text(node).casefold() in YES


@described_as({"type": ["number", "string"], "examples": ["3mm", "0.125in"]}, Form("length"))
def length(node: Node) -> float:
    return parse_length(text(node))


@described_as({"type": ["number", "string"], "examples": [*CARD_SIZES, "63x88mm"]}, Form("size", tuple(CARD_SIZES)))
def size(node: Node) -> Size:
    return parse_size(text(node))


@described_as({"type": ["number", "string"], "examples": [*PAPERS]}, Form("paper", tuple(PAPERS)))
def paper(node: Node) -> Size:
    return parse_paper(text(node))


@described_as({"type": ["string", "number"], "examples": ["teal", "#d9480f"]}, Form("color"))
def color(node: Node) -> Color:
    return parse_color(text(node))


@described_as({"type": ["array", "string"], "items": length.json, "minItems": 2, "maxItems": 2}, Form("point"))
def point(node: Node) -> tuple[float, float]:
    """`[12, 30]` or `12, 30`, from the top left."""
    parts = texts(node) if isinstance(node, Items) else text(node).replace(",", " ").split()
    if len(parts) != 2:
        raise wrong_kind(node, "a position", "give x and y, such as [12mm, 30mm]")
    return parse_length(parts[0]), parse_length(parts[1])


@described_as({"type": ["integer", "string"], "examples": [85, "20 to 30", "5 or more"]}, Form("amount"))
def amount(node: Node) -> Amount:
    typed = text(node).casefold()
    if match := re.fullmatch(r"([0-9]{1,9})(?:\s*(?:to|-|–|\.\.)\s*([0-9]{1,9})|\s*(\+|or more))?", typed):
        least = int(match[1])
        most = None if match[3] else int(match[2] or least)
        if most is None or least <= most:
            return Amount(least, most, node.origin)
    raise Problem("wrong-kind", f'"{node}" is not an amount', "write it like 85, 20 to 30, or 5 or more", node.origin)


@described_as({"type": ["number", "string"], "examples": [2, 0.5, "1/3"]}, Form("text"))
def factor(node: Node) -> Fraction:
    typed = text(node)
    if not re.fullmatch(r"[0-9]{1,6}(/[1-9][0-9]{0,5}|\.[0-9]{1,6})?", typed):
        raise Problem("wrong-kind", f'"{typed}" is not a factor', "write it like 2, 0.5 or 1/3", node.origin)
    return Fraction(typed)


@described_as({"type": ["string"], "examples": ["5%"]}, Form("text"))
def percentage(node: Node) -> Fraction:
    if (share := as_number(text(node).removesuffix("%"))) is None or not text(node).endswith("%"):
        raise Problem("wrong-kind", f'"{node}" is not a percentage', "write it like 5%")
    return Fraction(str(share)) / 100


@described_as({"type": ["string"], "examples": ["en", "de", "pt-BR"]}, Form("language"))
def language(node: Node) -> Value:
    if not (tag := re.fullmatch(r"([A-Za-z]{2,3})((?:[-_][A-Za-z0-9]{2,8}){0,2})", text(node))):
        raise Problem("wrong-kind", f'"{node}" is not a language\'s code', "write it like de or pt-BR", node.origin)
    rest = (part.upper() if len(part) < 4 else part.title() for part in re.findall("[A-Za-z0-9]+", tag[2]))
    return Value("-".join([tag[1].lower(), *rest]), node.origin)


def or_blank(json: Json) -> Json:
    """A blank is the same as leaving the setting out."""
    kinds = list(dict.fromkeys([*json["type"], "string", "null"]))
    if "string" in json["type"]:
        return json | {"type": kinds}
    return json | {"type": kinds, "maxLength": 0}


@described_as(
    {"type": ["object"], "additionalProperties": or_blank(texts.json)},
    Form("named", names="field", each=Form("list", each=Form("value"))),
)
def where(node: Node) -> Where:
    picker = Where({field_key(key): texts(values) for key, values in entries(node).items()})
    if not all(picker.values.values()):
        raise Problem("wrong-kind", "an empty list picks no cards", "name the values to pick", node.origin)
    return picker


@described_as({"type": [*SCALAR["type"], "object"]}, Form("fields", short_for="kind"))
def kind_and_fields(node: Node) -> dict[str, Node]:
    """A cell or a square: its kind alone, or a block of any fields."""
    if isinstance(node, Value):
        return {"kind": node}
    return {"kind": Value("", node.origin)} | board_fields(entries(node))


def board_fields(node: Entries) -> dict[str, Node]:
    """Of anything on a board. A template may read `colour` too, as it was typed."""
    fields = {field_key(key): value for key, value in node.items()}
    return ({"color": fields["colour"]} if "colour" in fields else {}) | fields


def choice(*options: str, also: Mapping[str, str] = {}) -> Type[Value]:
    """`also` gives other words for some of the options."""
    meanings = {option: option for option in options} | dict(also)

    def read(node: Node, _: Report) -> Value:
        if (typed := text(node).casefold()) not in meanings:
            raise Problem(
                "wrong-kind", f'"{node}" is not one of the choices here', one_of(typed, meanings), node.origin
            )
        return Value(meanings[typed], node.origin)

    kinds = ["string", "integer"] if options[0].isdigit() else ["string"]
    # An editor offers the `enum`. The pattern lets through the other spellings that the loader takes.
    json = {"type": kinds, "anyOf": [{"enum": list(options)}, {"pattern": any_case("", *meanings)}]}
    return Type(read, json, Form("choice", options))


def one_or_more(each: Type[T]) -> Type[tuple[T, ...]]:
    json = each.json | {"type": [*each.json["type"], "array"], "items": each.json}
    return Type(lambda node, _: tuple(map(each, texts(node))), json, Form("list", each=each.form))


def listed(each: Type[T]) -> Type[Iterator[T]]:
    """An entry that is of no use is reported and left out."""

    def read(node: Items, report: Report) -> Iterator[T]:
        for item in node:
            with report.catching(item.origin):
                yield each.read(item, report)

    json = {"type": ["array"], "items": or_blank(each.json)}
    return Type(lambda node, report: read(items(node), report), json, Form("list", each=each.form))


def named(each: Type[T], names: FormKind = "text") -> Type[Iterator[tuple[Value, T]]]:
    """The entries of a block in which the designer chooses the names."""

    def read(node: Entries, report: Report) -> Iterator[tuple[Value, T]]:
        for name, value in node.items():
            with report.catching(value.origin):
                yield name if isinstance(name, Value) else Value(name, value.origin), each.read(value, report)

    json = {"type": ["object"], "additionalProperties": or_blank(each.json)}
    return Type(lambda node, report: read(entries(node), report), json, Form("named", each=each.form, names=names))
