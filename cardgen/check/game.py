"""Runs every check that a game asks for."""

from collections.abc import Callable

from cardgen.check import boards, dominance, fields, references, relations, rules, supply, wording
from cardgen.check.context import Context
from cardgen.check.costs import check_costs
from cardgen.check.counts import check_counts
from cardgen.diagnostics import Problem, Report, one_of
from cardgen.jinja.variables import GameVariables
from cardgen.load import schema
from cardgen.load.schema import Section
from cardgen.model import Game
from cardgen.values import Entries, Value, field_key

CHECKS: dict[str, tuple[Callable[[Section, Context], None], tuple[str, ...]]] = {
    "field": (fields.check_field, fields.FIELD_KEYS),
    "copies": (supply.check_copies, supply.COPIES_KEYS),
    "supply": (supply.check_supply, supply.SUPPLY_KEYS),
    "needs": (references.check_needs, references.NEEDS_KEYS),
    "partner": (references.check_partner, references.PARTNER_KEYS),
    "relation": (relations.check_relation, relations.RELATION_KEYS),
    "dominance": (dominance.check_dominance, dominance.DOMINANCE_KEYS),
    "outcomes": (dominance.check_outcomes, dominance.OUTCOMES_KEYS),
    "symmetry": (boards.check_symmetry, boards.SYMMETRY_KEYS),
    "reachable": (boards.check_reachable, boards.REACHABLE_KEYS),
    "equidistant": (boards.check_equidistant, boards.EQUIDISTANT_KEYS),
    "cells": (boards.check_cells, boards.CELLS_KEYS),
    "unavoidable": (boards.check_unavoidable, boards.UNAVOIDABLE_KEYS),
    "avoid": (wording.check_terms, wording.WORDING_KEYS),
    "nouns": (wording.check_nouns, wording.WORDING_KEYS),
    "rule": (rules.check_rule, rules.RULE_KEYS),
}


def check_game(game: Game, variables: GameVariables, report: Report) -> None:
    for deck in game.components():
        check_counts(deck, report)
        with report.catching(deck.origin):
            check_costs(deck, report)
    if not (
        any(piece.count for piece in game.workshop.pieces)
        or report.count("error")
        or any(deck.copies for deck in game.components())
    ):
        report.error("no-cards", game.origin, "there is nothing to print: every count is 0")
    context = Context(game, variables, report)
    for entry in game.checks:
        with report.catching(entry.origin):
            kind = _kind(schema.entries(entry))
            check, options = CHECKS[kind]
            check(Section(entry, (kind, *options), report), context)


def _kind(entry: Entries) -> str:
    typed = {field_key(key): key for key in entry}
    if (kind := next((key for key in typed if key in CHECKS), None)) is None:
        options = {option for _, keys in CHECKS.values() for option in keys}
        stranger = next((key for key in typed if key not in options), "")
        message = f'"{stranger}" is not a kind of check' if stranger else "this does not say what kind of check it is"
        raise Problem("unknown-key", message, one_of(stranger, CHECKS), entry.key_origin(typed.get(stranger, "")))
    # A setting left empty would make a check that can't fail.
    for key, value in entry.items():
        if not isinstance(value, Value) and not value or value == "":
            raise Problem("missing-key", f'"{key}" is empty', "fill it in, or remove it", entry.key_origin(key))
    return kind
