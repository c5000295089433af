"""What was typed in; the XML of the cell that shows it out. See ECMA-376 part 1, 18.3.1.4 and 18.4."""

import datetime
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple
from xml.sax.saxutils import escape, quoteattr

from cardgen.game.values import as_number
from cardgen.load.workbooks.cells import Look, Run, attributes
from cardgen.load.workbooks.number_formats import UnknownFormat, formatted, general, round_text
from cardgen.load.workbooks.styling import Style, markup_of, runs_of, styles_of
from cardgen.load.workbooks.xlsx import Xlsx

_NOT_XML = re.compile("[\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_DAY_ZERO = {1900: datetime.date(1899, 12, 30), 1904: datetime.date(1904, 1, 1)}


class CellContent(NamedTuple):
    kind: str
    """The cell's `t`."""
    xml: str
    shows: str = ""
    """What it will be read as, if its number format makes that other than what was typed."""


BLANK = CellContent("", "")


def formula_content(formula: str, result: CellContent = BLANK) -> CellContent:
    return result._replace(xml=f"<f>{escape(formula)}</f>{result.xml}")


def typed_content(text: str, book: Xlsx, style: str, field: str, sheets_own: set[Style]) -> CellContent:
    """`sheets_own` are the styles of the cell's row and column, which are not read as markup."""
    if not text:
        return BLANK
    look, code = book.styles.numbered(style)
    if code != "@" and (number := _as_number(text, code, book.epoch)):
        return number
    words, shows = _within_format(text, code)
    # A cell that starts with a bold word is itself bold when LibreOffice saves it, and new words must not be.
    unwanted = {name: Look._field_defaults[name] for name, _ in styles_of(look) - sheets_own}
    plain = look._replace(**unwanted)
    ways = [runs_of(words, look), runs_of(words, plain), [(words, plain)]]
    runs = next((runs for runs in ways if markup_of(runs, field, sheets_own) == words), ways[-1])
    if runs == [(words, look)]:
        return CellContent("inlineStr", f"<is>{_words(words)}</is>", shows)
    font = book.styles.font(style)
    return CellContent("inlineStr", f"<is>{''.join(_run(run, font, look) for run in runs)}</is>", shows)


def _as_number(text: str, code: str, epoch: int) -> CellContent | None:
    """As a spreadsheet takes it, so 30 in a cell of percentages is 30%. What its format would round stays text."""
    with suppress(UnknownFormat):
        for number in _numbers_in(text, epoch):
            if formatted(number, code, epoch) == text:
                return CellContent("", f"<v>{general(number)}</v>")
        typed = as_number(text.removesuffix("%"))
        if typed is None or code == "General" or not re.fullmatch(r"-?(0|[1-9]\d*)?(\.\d+)?%?", text):
            return None
        for number in (typed, typed / 100):
            shows = formatted(number, code, epoch)
            digits = re.findall(r"\d*\.?\d+", shows.replace(",", ""))
            if [*map(float, digits)] == [abs(typed)] and ("%" in shows or "%" not in text):
                return CellContent("", f"<v>{general(number)}</v>", shows)
    return None


def _numbers_in(text: str, epoch: int) -> Iterator[float]:
    """Those that some format might show as this text."""
    number = as_number("".join(re.findall(r"^-|\d[\d.]*", text.replace(",", ""))))
    if number is not None:
        yield from (number, number / 100, -number)
    if clock := re.fullmatch(r"(\d{1,4}):(\d\d)(?::(\d\d))?", text):
        seconds = int(clock[1]) * 3600 + int(clock[2]) * 60 + int(clock[3] or 0)
        yield from (seconds / 86400, seconds / 86400 / 60)
    with suppress(ValueError):
        yield (datetime.date.fromisoformat(text) - _DAY_ZERO[epoch]).days


def _within_format(text: str, code: str) -> tuple[str, str]:
    """What to store, and what then shows if that differs. A format such as `@" spell"` adds words of its own."""
    parts = round_text(code)
    if len(parts) != 2 or not "".join(parts).strip():
        return text, ""
    before, after = parts[0].lstrip(), parts[1].rstrip()
    words = text.removeprefix(before).removesuffix(after) or text
    return words, before + words + after


def _words(text: str) -> str:
    return f'<t xml:space="preserve">{escape(_NOT_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", text))}</t>'


def _run(run: Run, font: Any, usual: Look) -> str:
    """A run's font replaces the cell's whole, so all that it keeps of that is repeated."""
    words, look = run

    def kept(tag: str, new_tag: str = "") -> str:
        element = None if font is None else font.find(f"{{*}}{tag}")
        if element is None:
            return ""
        settings = "".join(f" {name}={quoteattr(value)}" for name, value in attributes(element).items())
        return f"<{new_tag or tag}{settings}/>"

    def switch(tag: str, style: str, off: str = "0") -> str:
        if getattr(look, style):
            return f"<{tag}/>"
        return f'<{tag} val="{off}"/>' if getattr(usual, style) else ""

    color = kept("color") if look.color == usual.color else f'<color rgb="FF{(look.color[1:] or "000000").upper()}"/>'
    script = {"sup": "superscript", "sub": "subscript"}.get(look.script)
    parts = [kept("name", "rFont"), kept("charset"), kept("family")]
    parts += [switch("b", "bold"), switch("i", "italic"), switch("strike", "strike"), color, kept("sz")]
    parts += [switch("u", "underline", "none"), f'<vertAlign val="{script}"/>' if script else "", kept("scheme")]
    return f"<r><rPr>{''.join(parts)}</rPr>{_words(words)}</r>"
