"""Explains a YAML syntax error in a designer's words, and shows the line corrected."""

import re
from collections.abc import Callable, Iterator

import yaml

from cardgen.base.diagnostics import Origin, Problem, Report
from cardgen.base.writing import quoted

_FIELD = re.compile(r"(\s*(?:- +)*[\w][\w .-]*:[ \t]+)(\S.*?)(\s+# .*|\s*)")
_LIST_ITEM = re.compile(r"(\s*- +)(\S.*?)(\s+# .*|\s*)")
_INLINE_FIELD = re.compile(r"""(?<=[{,])(\s*\w+:\s+)(?!["'\[])((?:\{[^{}]*\}|[^{}])+?)(?=\s*,\s*\w+:\s|\s*\}\s*$)""")
_UNCLOSED = re.compile(r"""(?:[^"'#]|"(?:[^"\\]|\\.)*+"|'[^']*+')*?(?:: +|- +|\[)("(?:[^"\\]|\\.)*+|'(?:[^']|'')*+)$""")
_NO_SPACE = re.compile(r"(\s*(?:- +)*\w+:|\s*-)(?=[^\s-])")


def _cause(value: str) -> str:
    if value[0] in "\"'":
        if "\\" in value and value[0] == value[-1] == '"':
            return "inside double quotes, YAML takes a backslash for the start of a code"
        return "YAML takes a quote mark at the start to enclose the whole text"
    if value[0] in "*{[&!%@`|>-?,]}":
        return f'YAML can\'t take text that starts with "{value[0]}" unless it is in quotes'
    if ": " in value or value.endswith(":"):
        return "YAML takes the colon in this text for the start of another field"
    return "YAML can't take this text unless it is in quotes"


def _corrections(line: str) -> Iterator[tuple[str, str, str]]:
    """Ways to mend the line, likeliest first: the new line, the cause, and what was done."""
    if "\t" in line[: len(line) - len(line.lstrip())]:
        for width in (2, 4, 8):
            yield line.expandtabs(width), "YAML can't take a tab at the start of a line", "indent it with spaces"
    if re.fullmatch(r"```\w*", line.strip()):
        yield f"# {line}", "this line is a fence of backticks, as pasted text often has", "remove it, or write"
    if "\xa0" in line:
        yield (
            line.replace("\xa0", " "),
            "this line has a no-break space, as pasted text often does",
            "retype it",
        )
    if unspaced := _NO_SPACE.match(line):
        yield f"{unspaced[1]} {line[unspaced.end() :]}", f'a space is missing after "{unspaced[1].strip()}"', "add it"
    if re.match(r"\s*(- +|[\w-]+: +)\{\s*\w+:", line):
        for inline in _INLINE_FIELD.finditer(line):
            yield line[: inline.start(2)] + quoted(inline[2]) + line[inline.end(2) :], _cause(inline[2]), "add quotes"
    elif whole := _FIELD.fullmatch(line) or _LIST_ITEM.fullmatch(line):
        start, value, comment = whole.groups()
        # Whatever the designer meant as the enclosing quotes is not part of the text.
        enclosed = value[0] in "\"'" and (value[0] == value[-1] or value.count(value[0]) == 1)
        text = value[1:].removesuffix(value[0]) if enclosed else value
        yield start + quoted(text) + comment, _cause(value), "add quotes"


def _closings(line: str) -> Iterator[tuple[str, str, str]]:
    found, cause = _UNCLOSED.match(line), "the quote that opens on this line is never closed"
    assert found
    quote = found[1][0]
    ends = [end.start() for end in re.finditer(r",\s*[\w-]+:\s|\s*[}\]]+\s*$", line) if end.start() > found.start(1)]
    is_in_brackets = re.search(r"[{\[]", line[: found.start(1)])
    places = [*ends, len(line.rstrip())] if is_in_brackets else [len(line.rstrip())]
    for at in places:
        yield line[:at] + quote + line[at:], cause, "close it"


def repair(
    lines: list[str],
    fault: yaml.YAMLError,
    file: str,
    report: Report,
    first_fault: Callable[[list[str]], yaml.YAMLError | None],
) -> list[str]:
    """Report the fault and return the lines with it mended, or raise a Problem if no correction helps."""
    if not isinstance(fault, yaml.MarkedYAMLError) or fault.problem_mark is None:
        control = (n for n, line in enumerate(lines, 1) if re.search("[\0-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", line))
        origin = Origin(file, next(control, 0))
        raise Problem("yaml-syntax", "this line holds an invisible control character", "retype it", origin)
    stopped = min(fault.problem_mark.line, len(lines) - 1)
    began = fault.context_mark.line if fault.context_mark else stopped
    # A quote that is never closed swallows all up to the next one, where YAML then stops.
    unclosed = [number for number in range(stopped, -1, -1) if _UNCLOSED.match(lines[number])][:3]
    tries = [(number, _closings(lines[number])) for number in unclosed]
    tries += [
        (number, _corrections(lines[number]))
        for number in dict.fromkeys([stopped, min(began, stopped), max(stopped - 1, 0)])
    ]
    for number, corrections in tries:
        for corrected, cause, action in corrections:
            mended = [*lines[:number], corrected, *lines[number + 1 :]]
            later = first_fault(mended)
            mark = later.problem_mark if isinstance(later, yaml.MarkedYAMLError) else None
            if later is None or (mark and mark.line > stopped):
                report.error("yaml-syntax", Origin(file, number + 1), cause, f"{action}: {corrected.strip()}")
                return mended
    hint = "line it up with its neighbours; text that runs over several lines goes under `text: |`"
    place = began if "quoted scalar" in (fault.context or "") or "simple key" in (fault.context or "") else stopped
    raise Problem("yaml-syntax", f"YAML can't read this line ({fault.problem})", hint, Origin(file, place + 1))
