"""The entries of `checks:`. Each kind is named by one of its settings, and a form offers it by its docstring."""

from cardgen.game.schema import types
from cardgen.game.schema.settings import Form, Settings, Type, optional, required, setting
from cardgen.game.schema.types import choice, one, one_or_more, several

_names = Type(types.anything.read, types.texts.json, Form("list", each=Form("value"), alone="deck"))
_words = types.anything.asked_as(Form("list", each=Form("text")))


class Picking(Settings):
    where = optional(types.where, "Keeps the cards whose fields all have one of the given values.")


class Selecting(Picking):
    in_ = optional(several("deck"), "The decks, token sets, boards or tables to look at. Without it, each deck.")


class FieldCheck(Selecting):
    """A column must be filled in, or keep within limits."""

    field = required(several("field"), "Checks these fields' types and values.")
    required_ = setting(types.flag, "Whether each card must have the field.", "no")
    type = optional(choice("whole", "number", "yes-no", "text", "color", "icon"), "What it must hold.")
    min = optional(types.number, "The least that it may be.")
    max = optional(types.number, "The most that it may be.")
    one_of = optional(_names, "The values allowed: a list, a table, a deck, or `cards`.")
    allow = setting(several("value"), "Values that are exempt.", [])


class CopiesCheck(Selecting):
    """No card may have too many copies."""

    copies = required(one("field"), "The most copies of any one name: a number, or the field that holds it.")


class SupplyCheck(Picking):
    """There must be enough of something."""

    supply = required(one("deck"), "A deck, token set, board or expression that there must be enough of.")
    need_ = required(one("expression"), "How many are needed: a number or an expression.")
    for_ = optional(types.text, "What they are needed for, for the message.")


class NeedsCheck(Selecting):
    """The cards that a card names must be in its deck."""

    needs = required(one("field"), "The field that lists cards which the same deck must hold.")


class PartnerCheck(Selecting):
    """Some cards need a sort of card in their deck."""

    partner = required(types.where, "The sort of card that each chosen card needs in its deck.")
    when = optional(one("expression"), "An expression that the two must meet, with the partner as `other`.")


class RelationCheck(Settings):
    """A table of what beats what must be fair."""

    relation = required(one("deck"), "A table of what beats or feeds what.")
    members = optional(_names, "A list, table or deck of its members. Without it, the table's own keys.")
    verb = setting(types.text, "The word for the messages.", "beats")


class DominanceCheck(Picking):
    """No card may be simply worse than another."""

    dominance = required(several("deck"), "The decks or tables in which nothing may be simply worse than another.")
    within = setting(several("field"), "Compares only those that agree on these fields.", [])
    higher = setting(several("field"), "The stats that are better higher.", [])
    lower = setting(several("field"), "The stats that are better lower.", [])


class OutcomesCheck(Settings):
    """No action in a table may be simply worse than another."""

    outcomes = required(one("deck"), "A table of outcomes, in which no action may be simply worse than another.")
    rows_prefer = optional(types.texts, "The outcomes as the rows' player ranks them, best first.")
    columns_prefer = optional(types.texts, "The outcomes as the columns' player ranks them, best first.")


class OnBoard(Settings):
    board = optional(one("deck"), "The board, if more than one could be meant.")


class SymmetryCheck(OnBoard):
    """A map must be symmetric."""

    symmetry = required(
        one_or_more(
            choice("left-right", "top-bottom", "half-turn", "quarter-turn", "diagonal", "third-turn", "sixth-turn")
        ),
        "The ways in which a grid or a network must be symmetric.",
    )
    compare = setting(types.texts, "The fields that must match. Without it, `kind` and every numeric field.", [])


class Stepping(OnBoard):
    blocked = setting(types.texts, "The kinds of cell that can't be entered.", [])
    diagonals = setting(types.flag, "Whether a step may go corner to corner.", "no")


class ReachableCheck(Stepping):
    """There must be a way to some spaces of a map."""

    reachable = required(types.texts, "The kinds of cell that must have a way to them.")
    from_ = required(types.texts, "The kinds of cell to start from.")


class EquidistantCheck(Stepping):
    """Some spaces must be equally far from a goal."""

    equidistant = required(types.texts, "The kinds of cell that must all be equally far from a goal.")
    to = required(types.texts, "The kinds of cell that are the goal.")


class CellsCheck(OnBoard):
    """A board must have so many of some spaces."""

    cells = required(types.texts, "The kinds of cell or square to count.")
    count = required(types.amount, "How many there must be.")


class UnavoidableCheck(OnBoard):
    """A run along a track must land on some squares."""

    unavoidable = required(types.texts, "The kinds of square that a run along the track must land on.")
    at_most = setting(types.percentage, "The highest chance of missing them all.", "0%")


class WordingCheck(Settings):
    fields = setting(several("field"), "The fields to read. Without it, `name`, `text` and `flavor`.", [])


class AvoidCheck(WordingCheck):
    """Some words must not be used."""

    avoid = required(_words, "Terms that must not be used: a list, or each with its replacement.")


class NounsCheck(WordingCheck):
    """Nouns must agree with their numbers."""

    nouns = required(_words, "Nouns that must agree with their numbers: a list, or each with its plural.")


class RuleCheck(Selecting):
    """A formula of your own must be true."""

    rule = required(one("expression"), "A Jinja expression that must be true.")
    for_ = setting(choice("card", "deck", "game"), "What it must be true of.", "card")
    message = optional(one("message"), "What to say when it is false. It may hold Jinja.")
    hint = optional(types.text, "The way out.")
    severity = setting(choice("error", "warning", "note"), "How serious it is.", "warning")


CHECK_KINDS: dict[str, type[Settings]] = {
    "field": FieldCheck,
    "copies": CopiesCheck,
    "supply": SupplyCheck,
    "needs": NeedsCheck,
    "partner": PartnerCheck,
    "relation": RelationCheck,
    "dominance": DominanceCheck,
    "outcomes": OutcomesCheck,
    "symmetry": SymmetryCheck,
    "reachable": ReachableCheck,
    "equidistant": EquidistantCheck,
    "cells": CellsCheck,
    "unavoidable": UnavoidableCheck,
    "avoid": AvoidCheck,
    "nouns": NounsCheck,
    "rule": RuleCheck,
}
