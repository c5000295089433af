"""The settings of decks and token sets, and the standard fields of a card."""

from cardgen.base.diagnostics import Problem, Report
from cardgen.game.headers import SPELLINGS
from cardgen.game.model import STANDARD_FIELDS, Expect, Where
from cardgen.game.schema import types
from cardgen.game.schema.settings import Settings, block, optional, setting
from cardgen.game.schema.types import Type, choice, described_as, named, or_blank
from cardgen.game.values import Entries, Items, Node, Value, field_key

_FIELDS = {
    name: {"description": STANDARD_FIELDS[key], **or_blank(types.whole.json if key == "count" else types.TEXT)}
    for key in STANDARD_FIELDS
    for name in (key, *SPELLINGS.get(key, ()))
} | {
    "each": {"description": "Repeats the card for every row of these tables, decks or lists.", **types.ANYTHING},
    "match": {"description": "Keeps the combinations of `each` that agree on these fields.", **types.ANYTHING},
}
CARD: types.Json = {"type": ["object", "string", "number", "boolean"], "properties": _FIELDS}
_A_CARD = {"type": CARD["type"], "allOf": [{"$ref": "#/definitions/Card"}]}
cards = Type(types.items.read, {"type": ["array"], "items": _A_CARD})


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


_AMOUNTS = {"type": ["integer", "string", "object"], "additionalProperties": types.amount.json}
expect = Type(_expect, _AMOUNTS | {"additionalProperties": _AMOUNTS})


@described_as(types.where.json | {"type": ["boolean", "string", "object"]})
def _all_or_some(node: Node) -> Where | None:
    if isinstance(node, Value):
        return Where({}) if types.flag(node) else None
    return types.where(node)


class CostsSettings(Settings):
    field = setting(types.text, "The field that holds the cost.", "cost")
    required = optional(_all_or_some, "`yes`, or the fields that pick the cards which need a cost.")
    min = setting(types.whole_from(None), "The lowest cost allowed.", "0")
    max = optional(types.whole, "The highest cost allowed.")
    allow = setting(types.texts, "Costs that are exempt, such as X.", [])
    denominations = setting(types.one_or_more(types.positive), "The coins in which each cost must be payable.", [])
    money = optional(types.text, "The field that gives a money card's worth.")
    modifiers = setting(named(types.factor), "Named factors by which a price may be multiplied.", {})


class ComponentSettings(Settings):
    name = optional(types.text, "What captions and the rulebook call it.")
    size = optional(types.size, "A preset, or a size such as 63x88mm. Add `landscape` to turn it.")
    template = optional(types.text, "An SVG template or a picture. Without one, the general template is used.")
    defaults = setting(Type(types.entries.read, _A_CARD), "Fields for the designs that don't give them.", {})
    stock = optional(types.text, "What to print it on, for the rulebook's print plan.")


class SourceSettings(Settings):
    source = optional(types.text, "A spreadsheet, JSON or YAML file of its rows.")
    sheet = setting(types.texts, "The sheet of the source to use, a list of sheets, or `all`.", [], ("sheets",))
    link = optional(types.text, "A Google Sheets share link or https address, from which `pull` fetches the source.")
    encoding = optional(types.text, "The source's encoding, if it is neither Unicode nor Western European.")


class ListSettings(ComponentSettings, SourceSettings):
    back = optional(types.text, "A template or a picture for the back. back.svg is a general one.")
    expect = setting(expect, "The total that it should hold, and subtotals by any field.", {})
    columns = setting(named(types.text), "For each field, the header of the source's column that holds it.", {})
    show = optional(types.texts, "The columns that the general card prints, beside the standard fields.")
    where = optional(types.where, "Picks its rows of the source, by the values of their fields.")


class DeckSettings(ListSettings):
    size = setting(types.size, "A preset, or a size such as 63x88mm. Add `landscape` to turn it.", "poker")
    cards = setting(cards, "Its cards.", [])
    list = setting(named(types.text), "Cards from the game's pool, each with its number of copies.", {})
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
        node, listed = Entries(node.origin), node
        node["cards"] = listed
    return DeckSettings(node, report)


deck = Type(_deck, cards.json | block(DeckSettings).json | {"type": ["object", "array"]})
