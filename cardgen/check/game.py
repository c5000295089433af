"""Runs every check that a game asks for."""

from collections.abc import Callable
from typing import Any

from cardgen.base.diagnostics import Problem, Report, one_of
from cardgen.check import boards, dominance, fields, references, relations, rules, supply, symmetry, wording
from cardgen.check.context import Context
from cardgen.check.costs import check_costs
from cardgen.check.counts import check_counts
from cardgen.game.model import Component, Game
from cardgen.game.schema import types
from cardgen.game.schema.checks import CHECK_KINDS, RuleCheck
from cardgen.game.schema.settings import Settings
from cardgen.game.values import Entries, field_key
from cardgen.jinja.variables import GameVariables

CHECKS: dict[str, Callable[[Any, Context], None]] = {
    "field": fields.check_field,
    "copies": supply.check_copies,
    "supply": supply.check_supply,
    "needs": references.check_needs,
    "partner": references.check_partner,
    "relation": relations.check_relation,
    "dominance": dominance.check_dominance,
    "outcomes": dominance.check_outcomes,
    "symmetry": symmetry.check_symmetry,
    "reachable": boards.check_reachable,
    "equidistant": boards.check_equidistant,
    "cells": boards.check_cells,
    "unavoidable": boards.check_unavoidable,
    "avoid": wording.check_terms,
    "nouns": wording.check_nouns,
    "rule": rules.check_rule,
}
_ABOUT_EACH_CARD = ("field", "copies", "needs", "partner", "dominance", "avoid", "nouns")


def check_game(game: Game, variables: GameVariables, report: Report) -> None:
    """An expansion is checked as it is played, mixed with the base game, by what is asked of each card."""
    for deck in game.components():
        if _is_counted_here(deck, game):
            check_counts(deck, report)
    for deck in game.decks:
        with report.catching(deck.origin):
            check_costs(deck, report)
    has_pieces = any(piece.count for piece in game.workshop.pieces)
    has_copies = any(deck.copies for deck in game.components())
    if not (has_pieces or has_copies or report.count("error")):
        report.error("no-cards", game.origin, "there is nothing to print: every count is 0")
    context = Context(game, variables, report)
    for entry in game.checks:
        with report.catching(entry.origin):
            kind = _kind(types.entries(entry))
            settings = CHECK_KINDS[kind](entry, report)
            if not game.expansion or _is_about_each_card(kind, settings):
                CHECKS[kind](settings, context)


def _is_counted_here(deck: Component, game: Game) -> bool:
    """`expect:` is about a deck's cards in the base game, unless it has all of them in one expansion."""
    if game.expansion:
        return all(map(game.expansion.has, deck.designs))
    return bool(deck.own) or not deck.elsewhere


def _is_about_each_card(kind: str, settings: Settings) -> bool:
    return settings.for_ == "card" if isinstance(settings, RuleCheck) else kind in _ABOUT_EACH_CARD


def _kind(entry: Entries) -> str:
    typed = {field_key(key): key for key in entry}
    kind = next((key for key in typed if key in CHECKS), None)
    if kind is None:
        options = {option for each in CHECK_KINDS.values() for option in each.declared}
        stranger = next((key for key in typed if key not in options), "")
        message = f'"{stranger}" is not a kind of check' if stranger else "this does not say what kind of check it is"
        raise Problem("unknown-key", message, one_of(stranger, CHECKS), entry.key_origin(typed.get(stranger, "")))
    # A setting left empty would make a check that can't fail.
    for key, value in entry.items():
        if len(value) == 0:
            raise Problem("missing-key", f'"{key}" is empty', "fill it in, or remove it", entry.key_origin(key))
    return kind
