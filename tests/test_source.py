"""The rules of style that ruff has none for."""

import ast
from collections import Counter

from support import source_trees

PUBLIC_VIEWS = ["Diagnostic", "Game", "Result"]
"""The API shows each of these as plain data, under the same name."""


def test_no_two_classes_have_one_name():
    classes = (node for tree in source_trees().values() for node in tree.body if isinstance(node, ast.ClassDef))
    counts = Counter(node.name for node in classes)
    assert sorted(name for name, count in counts.items() if count > 1) == PUBLIC_VIEWS


def test_a_name_is_assigned_inside_an_expression_only_in_a_condition():
    found = []
    for path, tree in source_trees().items():
        nodes = list(ast.walk(tree))
        conditions = [node.test for node in nodes if isinstance(node, ast.If | ast.While)]
        conditions += [test for node in nodes if isinstance(node, ast.comprehension) for test in node.ifs]
        allowed = {part for condition in conditions for part in ast.walk(condition)}
        found += [f"{path}:{node.lineno}" for node in nodes if isinstance(node, ast.NamedExpr) and node not in allowed]
    assert found == []
