"""A YAML or JSON file in; its tree out. Trees are remembered and shared, so nothing may change one."""

import copy
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.base.assets import shown
from cardgen.base.diagnostics import Diagnostic, Problem, Report
from cardgen.base.reading import decoded, read_bytes
from cardgen.game.values import Node
from cardgen.load.json_tree import parse_json

if TYPE_CHECKING:
    from cardgen.load.yaml_tree import Tree

TREE_SUFFIXES = (".yaml", ".yml", ".json")


def read_tree(path: Path, report: Report, encoding: str = "") -> Node:
    return tree_of(read_bytes(path), shown(path), encoding, report).root


def tree_of(data: bytes, file: str, encoding: str, report: Report) -> "Tree":
    tree, said = _parsed(data, file, encoding)
    for found in said:
        report.add(found)
    if isinstance(tree, Problem):
        raise copy.copy(tree)
    return tree


@lru_cache(maxsize=8)
def _parsed(data: bytes, file: str, encoding: str) -> tuple["Tree | Problem", tuple[Diagnostic, ...]]:
    """One save reads a file to find a card, again to change it, and once more for the preview."""
    report = Report()
    try:
        return _parse(data, file, encoding, report), tuple(report)
    except Problem as problem:
        return copy.copy(problem), tuple(report)


def _parse(data: bytes, file: str, encoding: str, report: Report) -> "Tree":
    # A game that is only a spreadsheet never needs PyYAML.
    from cardgen.load.yaml_tree import Tree, parse_yaml

    typed = decoded(data, file, report, encoding)
    return Tree(parse_json(typed, report)) if file.casefold().endswith(".json") else parse_yaml(typed, report)
