"""The docs list every code that the source can give, and every kind of check."""

import ast
import re
from functools import cache

from checking import checked
from support import ROOT, source_trees

from cardgen.game.schema.checks import CHECK_KINDS

CODE_ARGUMENT = {"Problem": 0, "error": 0, "warning": 0, "note": 0, "Diagnostic": 1}
BUILT_CODES = {
    "f'missing-{kind}'": {"missing-file", "missing-image", "missing-template"},
    "f'unknown-{noun}'": {"unknown-card", "unknown-deck", "unknown-table"},
}
ROWS = re.findall(r"(?m)^\| `([a-z-]+)` \| (.+?) \| (.+) \|$", (ROOT / "docs" / "diagnostics.md").read_text("utf-8"))
MANUAL = (ROOT / "docs" / "checks.md").read_text("utf-8")


def codes_in(node):
    if isinstance(node, ast.Constant):
        return {node.value}
    if isinstance(node, ast.IfExp):
        return codes_in(node.body) | codes_in(node.orelse)
    # Anything else must pass on a code that was made elsewhere, or be listed above.
    return set() if ast.unparse(node).endswith("code") else BUILT_CODES[ast.unparse(node)]


@cache
def codes_in_source():
    """Each code, with the function that it is given to."""
    found = set()
    for tree in source_trees().values():
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
            if name in CODE_ARGUMENT and len(call.args) > 1:
                found |= {(code, name) for code in codes_in(call.args[CODE_ARGUMENT[name]])}
    return found


def test_the_table_has_every_code_once_and_no_others():
    assert sorted(code for code, _, _ in ROWS) == sorted({code for code, _ in codes_in_source()})


def test_the_table_gives_each_severity_that_the_source_names():
    listed = {code: severity for code, severity, _ in ROWS}
    named = {(code, name) for code, name in codes_in_source() if name.islower()}
    assert {(code, severity) for code, severity in named if severity not in listed.get(code, "")} == set()


def test_the_manual_covers_every_kind_of_check_and_its_options():
    for kind, settings in CHECK_KINDS.items():
        section = re.search(rf"(?ms)^### [^\n]*`{kind}`.*?(?=^##)", MANUAL)[0]
        assert f"{kind}:" in section
        assert [option for option in settings.declared if option != kind and f"`{option}`" not in section] == [], kind


def test_the_manuals_examples_use_only_real_kinds_and_options(tmp_path):
    examples = "".join(re.findall(r"(?s)```yaml\n(  - .*?)```", MANUAL))
    found = checked(tmp_path, f"name: T\ndecks: {{main: [A]}}\nchecks:\n{examples}")
    assert examples.count("  - ") >= len(CHECK_KINDS)
    assert not {each.code for each in found} & {"unknown-key", "yaml-syntax", "swallowed-text", "missing-key"}
