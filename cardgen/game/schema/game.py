"""The top of a game file."""

from dataclasses import replace

from cardgen.base.diagnostics import Report
from cardgen.game.schema import types
from cardgen.game.schema.boards import BoardSettings
from cardgen.game.schema.checks import CHECK_KINDS
from cardgen.game.schema.decks import TokenSettings, cards, deck
from cardgen.game.schema.extras import DieSettings, DividerSettings, PackageSettings
from cardgen.game.schema.pieces import CuttingSettings, PieceSettings
from cardgen.game.schema.settings import Form, Settings, Type, block, form_of, optional, required, setting
from cardgen.game.schema.types import listed, named, one, several
from cardgen.game.values import NO, YES, Entries, Node, Value

LOOKS = {"classic": "card.svg", "light": "card-light.svg", "art": "card-art.svg", "text": "card-text.svg"}
_OTHER_LOOKS = {"default": "classic", "full-art": "art", "full-bleed": "art", "text-heavy": "text"}
_YES_OR_NO = dict.fromkeys(sorted(YES), "yes") | dict.fromkeys(sorted(NO), "no")
_choice_of_numbers = types.choice("no", "yes", "copies", also=_YES_OR_NO)
_numbering = replace(
    _choice_of_numbers, json={"type": ["boolean", "string"], "anyOf": _choice_of_numbers.json["anyOf"]}
)


class StyleSettings(Settings):
    look = setting(
        types.choice(*LOOKS, also=_OTHER_LOOKS), "Which general card a deck with no template gets.", "classic"
    )
    numbered = setting(_numbering, "Whether a card shows its number, as in 012/060, or one for each copy.", "no")
    font = setting(one("font"), "The font of the general templates and the rulebook.", "Fira Sans")
    heading_font = setting(one("font"), "The font of their names and headings.", "Alegreya")
    color = setting(types.color, "The game's own colour.", "#2f5d7c", aliases=("colour",))
    banner = optional(
        one("template"), "A template or picture for the top of the rulebook, three times as wide as high."
    )


class RulebookSettings(Settings):
    paper = optional(types.paper, "The rulebook's own paper. Without one, it is that of the cards.")
    columns = optional(types.choice("1", "2", "3"), "Its columns. Without this, two if the paper is wide enough.")


class ExpansionSettings(Settings):
    name = optional(one("words"), "What it is called.")
    where = required(types.where, "Picks its cards, tokens and boards, by the values of their fields.")
    rules = optional(one("file"), "The file of its own rulebook, if it has one.")
    documents = setting(several("file"), "Further Markdown files of its own, each to be set as a PDF.", [])
    also_needed = setting(several("words"), "What players supply for it, beside the base game.", [])


class IconSettings(Settings):
    icon = required(one("picture"), "A bundled icon's name, or a picture file.")
    color = optional(types.color, "Its colour. Without one, it takes that of the text.", aliases=("colour",))


class KeywordSettings(Settings):
    reminder = optional(one("words"), "What it means. {n} stands for its number.", aliases=("reminder_text", "text"))
    color = optional(types.color, "Its colour. Without one, it takes that of the text.", aliases=("colour",))
    icon = optional(one("picture"), "An icon's name or a picture file, to go before it.")
    bold = setting(types.flag, "Whether it is bold.", "yes")
    italic = setting(types.flag, "Whether it is in italics.", "no")
    also = setting(several("words"), "Other forms of the word, such as its plural.", [])


def _keyword(node: Node, report: Report) -> KeywordSettings:
    """Text by itself is short for the `reminder`."""
    if isinstance(node, Value):
        node = Entries.of({"reminder": node}, node.origin)
    return KeywordSettings(node, report)


_sheets = {"type": "array", "items": types.SCALAR}
keyword = Type(
    _keyword,
    {"type": ["string", "object", "array"], "anyOf": [types.SCALAR, KeywordSettings, _sheets, {"type": "null"}]},
    form_of(KeywordSettings, short_for="reminder"),
)
_keywords = named(keyword, "keyword")
_keywords = _keywords.asked_as(replace(_keywords.form, takes_source=True))
_tables = types.entries.asked_as(Form("named", each=Form("data", takes_source=True)))


class AcceptSettings(Settings):
    code = required(types.text, "The warning's code, as `cardgen check --strict` gives it.")
    about = required(types.text, "What the warning is about, as `cardgen check --strict` gives it.")
    reason = required(types.text, "Why it is meant.")


_icon = Type(
    types.anything.read,
    {"type": ["string", "object"], "anyOf": [types.TEXT, IconSettings]},
    form_of(IconSettings, short_for="icon"),
)
_checks = Type(
    types.items.read,
    {"type": ["array"], "items": {"type": "object", "anyOf": [*CHECK_KINDS.values()]}},
    Form("list", each=Form("block", blocks=CHECK_KINDS)),
)


class GameSettings(Settings):
    name = optional(one("words"), "The game's name.")
    author = setting(several("words"), "Who made it: one name, or a list.", [], aliases=("authors",))
    version = optional(types.text, "Which version this is, such as 1.2.")
    copyright = optional(one("words"), "Who owns it, and what other people may do with it.")
    language = setting(types.language, "The language that it is written in, by which words are hyphenated.", "en")
    languages = setting(types.one_or_more(types.language), "The other languages that it has editions in.", [])
    paper = optional(types.paper, "The paper that this game prints on, unless another is chosen.")
    style = setting(block(StyleSettings), "The look of the general templates and the rulebook.", {})
    include = setting(several("file"), "Further YAML files, whose lists and named entries are added to this one's.", [])
    icons = setting(named(_icon, "icon"), "Your own names for icons and pictures, to use in text as {name}.", {})
    keywords = setting(_keywords, "Words with a fixed meaning, which look the same everywhere.", {})
    tables = setting(_tables, "Any data of your own, which templates, the rulebook and checks can read.", {})
    cards = setting(cards, "A pool of cards, which decks draw on with `list`.", [])
    decks = setting(named(deck, "deck"), "Decks of cards, by name.", {})
    boards = setting(named(block(BoardSettings), "deck"), "Boards and mats, by name.", {})
    tokens = setting(named(block(TokenSettings), "deck"), "Sets of tokens and stand-up figures, by name.", {})
    dice = setting(named(block(DieSettings), "deck"), "Dice with faces of your own, by name.", {})
    dividers = setting(named(block(DividerSettings), "deck"), "Sets of dividers with tabs, by name.", {})
    boxes = setting(named(block(PackageSettings), "deck"), "Boxes for decks or for the whole game, by name.", {})
    pieces = setting(named(block(PieceSettings)), "Pieces to cut from card and fold, by name.", {})
    cutting = setting(block(CuttingSettings), "What the pieces share.", {})
    rules = optional(one("file"), "The rulebook's file, if it is not rules.md beside game.yaml.")
    rulebook = setting(block(RulebookSettings), "How the rulebook is laid out.", {})
    documents = setting(several("file"), "Further Markdown files, such as faq.md, each to be set as a PDF.", [])
    expansions = setting(named(block(ExpansionSettings)), "Cards that are sold apart from the base game, by name.", {})
    also_needed = setting(several("words"), "What players supply, such as a six-sided die.", [])
    revision_marks = setting(types.flag, "Whether each card shows a tiny revision number.", "no")
    checks = setting(_checks, "Checks on the game's design.", [])
    accept = setting(listed(block(AcceptSettings)), "Warnings that are meant, each with its reason.", [])
