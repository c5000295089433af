"""The settings of decks and token sets, and the standard fields of a card."""

from dataclasses import replace
from typing import TypeVar

from cardgen.base.diagnostics import Problem, Report
from cardgen.game.headers import SPELLINGS
from cardgen.game.model import STANDARD_FIELDS, Expect, Where
from cardgen.game.schema import types
from cardgen.game.schema.settings import Form, Json, Settings, Type, block, form_of, optional, setting
from cardgen.game.schema.types import choice, described_as, named, one, or_blank, several
from cardgen.game.values import Entries, Items, Node, Value, field_key

T = TypeVar("T")


def _card_fields() -> Json:
    fields = {}
    for key, description in STANDARD_FIELDS.items():
        json = types.whole.json if key == "count" else types.TEXT
        for name in (key, *SPELLINGS.get(key, ())):
            fields[name] = {"description": description} | or_blank(json)
    controls = {
        "each": "Repeats the card for every row of these tables, decks or lists.",
        "match": "Keeps the combinations of `each` that agree on these fields.",
    }
    return fields | {name: {"description": description} | types.ANYTHING for name, description in controls.items()}


class SourceSettings(Settings):
    source = optional(one("file"), "A spreadsheet, JSON or YAML file of its rows.")
    sheet = setting(types.texts, "The sheet of the source to use, a list of sheets, or `all`.", [], ("sheets",))
    link = optional(types.text, "A Google Sheets share link or https address, from which `pull` fetches the source.")
    encoding = optional(types.text, "The source's encoding, if cardgen takes it for another.")


def or_source(kind: Type[T]) -> Type[T]:
    """For a list of rows, which can be in a spreadsheet. The loader puts the rows in its place before it is read."""
    from_sheet = {"type": "object", "required": ["source"], "allOf": [SourceSettings]}
    json = {"type": list(dict.fromkeys([*kind.json["type"], "object"])), "anyOf": [or_blank(kind.json), from_sheet]}
    return Type(kind.read, json, replace(kind.form, takes_source=True))


CARD: Json = {"type": ["object", "string", "number", "boolean"], "properties": _card_fields()}
_A_CARD = {"type": CARD["type"], "allOf": [{"$ref": "#/definitions/Card"}]}
_defaults = Type(types.entries.read, _A_CARD, Form("fields"))
_CARDS = Form("cards", each=Form("fields", short_for="name"))
cards = or_source(Type(types.items.read, {"type": ["array"], "items": _A_CARD}, _CARDS))


def _expect(node: Node, report: Report) -> Expect:
    if isinstance(node, Value):
        return Expect(types.amount(node))
    total, subtotals = None, {}
    for key, value in types.entries(node).items():
        with report.catching(value.origin):
            if field_key(key) == "total":
                total = types.amount(value)
            elif isinstance(value, Entries):
                subtotals[key] = {name: types.amount(number) for name, number in value.items()}
            else:
                hint = 'did you mean "total"? A subtotal is written like `type: {item: 13}`'
                raise Problem("unknown-key", f'"{key}" is not a setting here', hint)
    return Expect(total, subtotals)


class _Total(Settings):
    total = optional(types.amount, "How many cards it should hold, such as 60 or 20 to 30.")


_SUBTOTALS = Form("named", names="value", each=types.amount.form)
_EXPECT = replace(form_of(_Total, short_for="total"), names="field", each=_SUBTOTALS)
_AMOUNTS = {"type": ["integer", "string", "object"], "additionalProperties": types.amount.json}
expect = Type(_expect, _AMOUNTS | {"additionalProperties": _AMOUNTS}, _EXPECT)


@described_as(types.where.json | {"type": ["boolean", "string", "object"]}, replace(types.where.form, alone="flag"))
def _all_or_some(node: Node) -> Where | None:
    if isinstance(node, Value):
        return Where({}) if types.flag(node) else None
    return types.where(node)


class CostsSettings(Settings):
    field = setting(one("field"), "The field that holds the cost.", "cost")
    required = optional(_all_or_some, "`yes`, or the fields that pick the cards which need a cost.")
    min = setting(types.whole_from(None), "The lowest cost allowed.", "0")
    max = optional(types.whole, "The highest cost allowed.")
    allow = setting(types.texts, "Costs that are exempt, such as X.", [])
    denominations = setting(types.one_or_more(types.positive), "The coins in which each cost must be payable.", [])
    money = optional(one("field"), "The field that gives a money card's worth.")
    modifiers = setting(named(types.factor), "Named factors by which a price may be multiplied.", {})


class ComponentSettings(Settings):
    name = optional(one("words"), "What captions and the rulebook call it.")
    size = optional(types.size, "A preset, or a size such as 63x88mm. Add `landscape` to turn it.")
    template = optional(one("template"), "An SVG template or a picture. Without one, the general template is used.")
    defaults = setting(_defaults, "Fields for the designs that don't give them.", {})
    stock = optional(one("words"), "What to print it on, for the rulebook's print plan.")
    first_key = optional(types.text, "Its key before it was renamed, which gives the general back its colour.")


class ListSettings(ComponentSettings, SourceSettings):
    back = optional(one("template"), "A template or a picture for the back, such as back.svg; or `same`.")
    art_folder = optional(types.text, "A folder of pictures. Each goes to the card that has its name.")
    expect = setting(expect, "The total that it should hold, and subtotals by any field.", {})
    columns = setting(named(one("column"), "field"), "For each field, the header of the column that holds it.", {})
    show = optional(several("column"), "The columns that the general card prints, beside the standard fields.")
    where = optional(types.where, "Picks its rows of the source, by the values of their fields.")


class DeckSettings(ListSettings):
    size = setting(types.size, "A preset, or a size such as 63x88mm. Add `landscape` to turn it.", "poker")
    cards = setting(cards, "Its cards.", [])
    list = setting(named(one("whole"), "card"), "Cards from the game's pool, each with its number of copies.", {})
    costs = optional(block(CostsSettings), "What its cards' costs must be.")
    hand = setting(types.whole, "The opening hand, for `cardgen stats`.", "5")
    draw = setting(types.whole, "The cards drawn each turn, for `cardgen stats`.", "1")


class TokenSettings(ListSettings):
    items = setting(cards, "Its tokens.", [])
    outline = optional(types.text, "In place of `shape`: SVG path data, or corners in order, scaled to its size.")
    shape = setting(
        choice("round", "square", "hex", "standee", also={"circle": "round", "hexagon": "hex", "rectangle": "square"}),
        "The shape that they are cut to.",
        "round",
    )


def _deck(node: Node, report: Report) -> DeckSettings:
    """A bare list is short for the deck's `cards`."""
    if isinstance(node, Items):
        node = Entries.of({"cards": node}, node.origin)
    return DeckSettings(node, report)


_A_DECK = block(DeckSettings).json | {"type": ["object", "array"], "items": _A_CARD}
deck = Type(_deck, _A_DECK, form_of(DeckSettings, short_for="cards"))
