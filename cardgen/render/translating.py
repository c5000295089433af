"""A traced template's SVG in; the same with its words in the edition's language out."""

import html
import re
from collections.abc import Callable

from markupsafe import escape

from cardgen.base.diagnostics import Origin
from cardgen.game.edition import Phrase, Said, has_words
from cardgen.game.model import Game
from cardgen.game.values import Unkeyed
from cardgen.jinja.tracing import MARKED_VALUE, Trace, in_language, unmarked
from cardgen.render.svg.document import STAMP
from cardgen.render.svg.languages import needing_no_translation
from cardgen.render.svg.text_runs import LINE_BREAK
from cardgen.render.templates import printable
from cardgen.render.wordless import TAG, TEXT

_FLOWS = re.compile(r"shape-inside|inline-size")


def translated(svg: str, game: Game, trace: Trace, stamped: Callable[[str], Origin | None]) -> str:
    """Only what is in a <text> changes. Words of the template's own go as one phrase with the values among them."""

    in_own_words = needing_no_translation(svg, game)

    def value(marked: re.Match[str]) -> str:
        typed = trace.printed[int(marked[1])]
        said = in_language(typed, game.edition)
        return str(escape(printable(game.vocabulary.unkeyed(said) if isinstance(typed, Unkeyed) else said)))

    def words(chunk: str, origin: Origin) -> str:
        values, numbers = [value(each) for each in MARKED_VALUE.finditer(chunk)], iter(range(1, len(chunk)))
        lead, fixed, tail = re.findall(
            r"(?s)^(\s*)(.*?)(\s*)$", MARKED_VALUE.sub(lambda _: f"{{{next(numbers)}}}", chunk)
        )[0]
        if not has_words(source := " ".join(html.unescape(fixed).split()).replace(LINE_BREAK, "\n")):
            return MARKED_VALUE.sub(value, chunk)
        said = printable(Said(game.edition.with_keywords(game.edition.phrase(Phrase(source, origin))), origin))
        filled = re.sub(r"\{([1-9]\d?)\}", lambda n: "".join(values[int(n[1]) - 1 :][:1]) or n[0], str(escape(said)))
        return f"{lead}{filled}{tail}"

    def text(element: re.Match[str]) -> str:
        if element.start() in in_own_words:
            return MARKED_VALUE.sub(value, element[0])
        origin = stamped("".join(re.findall(rf'{STAMP}="([^"]*)"', element[2]))) or game.origin
        parts = re.split(f"({TAG})", element[3])
        filled = [index for index in range(0, len(parts), 2) if parts[index].strip()]
        looks = {
            "".join(re.findall(r'\s(?:style|class|font[\w-]*|fill)="[^"]*"', parts[n - 1] if n else "")) for n in filled
        }
        # Inkscape saves each line of a flowed text apart.
        for index in filled[1:] if _FLOWS.search(element[2]) and len(looks) == 1 else ():
            parts[filled[0]], parts[index] = parts[filled[0]] + parts[index], ""
        return element[2] + "".join(part if index % 2 else words(part, origin) for index, part in enumerate(parts))

    return unmarked(TEXT.sub(text, svg))
