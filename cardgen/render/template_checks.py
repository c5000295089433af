"""Warns of what a deck and its templates say to no effect, which no single face can show."""

from collections.abc import Collection

from cardgen.base.assets import GameFiles, is_finished_art, shown
from cardgen.base.diagnostics import Origin, Problem, Report, did_you_mean
from cardgen.game.model import Component
from cardgen.game.values import as_number
from cardgen.load.template_names import source_of
from cardgen.load.templates.conditions import FieldTest
from cardgen.render.requests import requests_of


def check_templates(deck: Component, files: GameFiles, report: Report) -> None:
    templates = dict.fromkeys(str(request.template) for design in deck.printed for request in requests_of(deck, design))
    for template in templates:
        if is_finished_art(template):
            continue
        try:
            path = files.find((template, (), "template"))
            comparisons = source_of(files.read(path)).comparisons
        except Problem:
            continue  # Drawing it has said what is wrong.
        for line, comparison in comparisons:
            others = [each.words for _, each in comparisons if each.field.casefold() == comparison.field.casefold()]
            _check_comparison(comparison, others, deck, Origin(shown(path), line), report)


def _check_comparison(
    comparison: FieldTest, compared: Collection[str], deck: Component, origin: Origin, report: Report
) -> None:
    """A template may provide for words that no card has yet. So only what looks like a slip of the pen is told."""
    key, words = deck.field_called(comparison.field), comparison.words
    present = {design.text(key).casefold(): design.text(key) for design in deck.designs}
    if words.casefold() in present or as_number(words) is not None:
        return
    provided_for = {each.casefold() for each in compared}
    unmatched = [text for folded, text in present.items() if folded not in provided_for and _is_a_slip(folded, words)]
    if hint := did_you_mean(words, unmatched):
        message = f'no card of {deck.title} has {comparison.field} "{words}"'
        report.warning("unknown-value", origin, message, hint, about=words)


def _is_a_slip(text: str, words: str) -> bool:
    """`uncommon` is not a slip for `common`, nor `tier 2` for `tier 1`."""
    digits = [[letter for letter in each if letter.isdigit()] for each in (text, words)]
    return abs(len(text) - len(words)) <= 1 and digits[0] == digits[1]
