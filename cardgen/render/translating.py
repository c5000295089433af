"""A traced template's SVG in; the same with its words in the edition's language out."""

import html
import itertools
import re
from collections.abc import Callable

from markupsafe import escape

from cardgen.base.diagnostics import Origin
from cardgen.game.edition import Phrase, Said, has_words
from cardgen.game.model import Game
from cardgen.game.values import Unkeyed
from cardgen.jinja.tracing import MARKED_VALUE, Trace, in_language, unmarked, with_numbers_filled
from cardgen.load.templates.source import STAMP
from cardgen.render.svg.languages import needing_no_translation
from cardgen.render.svg.text_marks import LINE_BREAK
from cardgen.render.templates import printable
from cardgen.render.wordless import TAG, TEXT

_FLOWS = re.compile(r"shape-inside|inline-size")
_LOOK = re.compile(r'\s(?:style|class|font[\w-]*|fill)="[^"]*"')
_STAMP = re.compile(rf'{STAMP}="([^"]*)"')


def translated(svg: str, game: Game, trace: Trace, stamped: Callable[[str], Origin | None]) -> str:
    """Only what is in a <text> changes. Words of the template's own go as one phrase with the values among them."""
    in_own_words = needing_no_translation(svg, game)

    def value(marked: re.Match[str]) -> str:
        typed = trace.printed[int(marked[1])]
        said = in_language(typed, game.edition)
        if isinstance(typed, Unkeyed):
            said = game.vocabulary.unkeyed(said)
        return str(escape(printable(said)))

    def words(chunk: str, origin: Origin) -> str:
        values = [value(marked) for marked in MARKED_VALUE.finditer(chunk)]
        numbers = itertools.count(1)
        with_gaps = MARKED_VALUE.sub(lambda _: f"{{{next(numbers)}}}", chunk)
        before, fixed, after = re.findall(r"(?s)^(\s*)(.*?)(\s*)$", with_gaps)[0]
        source = " ".join(html.unescape(fixed).split()).replace(LINE_BREAK, "\n")
        if not has_words(source):
            return MARKED_VALUE.sub(value, chunk)
        said = game.edition.with_keywords(game.edition.phrase(Phrase(source, origin)))
        filled = with_numbers_filled(str(escape(printable(Said(said, origin)))), values)
        return f"{before}{filled}{after}"

    def text(element: re.Match[str]) -> str:
        if element.start() in in_own_words:
            return MARKED_VALUE.sub(value, element[0])
        origin = stamped("".join(_STAMP.findall(element["start"]))) or game.origin
        # Words and tags come by turns.
        parts = re.split(f"({TAG})", element["content"])
        if _FLOWS.search(element["start"]):
            _join_lines(parts)
        parts[::2] = [words(part, origin) for part in parts[::2]]
        return element["start"] + "".join(parts)

    return unmarked(TEXT.sub(text, svg))


def _join_lines(parts: list[str]) -> None:
    """Inkscape saves each line of a flowed text apart. If they all look alike, the first is given all the words."""
    worded = [index for index in range(0, len(parts), 2) if parts[index].strip()]
    looks = {"".join(_LOOK.findall(parts[index - 1])) if index else "" for index in worded}
    if len(looks) == 1:
        for index in worded[1:]:
            parts[worded[0]] += parts[index]
            parts[index] = ""
