"""A text's words as a designer types them, with [Cost] for a column, and as a template has them."""

import json
import re
from collections.abc import Mapping
from xml.sax.saxutils import escape

from cardgen.game.model import SECTIONS, Component, Game
from cardgen.load.templates.conditions import variable_for
from cardgen.load.templates.jinja_spans import LINE_TAG
from cardgen.load.templates.tags import Tag, unescaped
from cardgen.studio.layout.canvas import Canvas

_OF_THE_GAME = {
    "Card number": "face.number",
    "Number of cards": "face.total",
    "Copy number": "face.serial",
    "Deck's name": "face.deck.name",
    "Game's name": "face.game.name",
}
_EXPRESSION = re.compile(r"\{\{\s*(.*?)\s*\}\}", re.DOTALL)
_BRACKETED = re.compile(r"(\{\{.*?\}\})|\[([^\[\]\n]+)\]", re.DOTALL)
_LINE_START = re.compile(r"""<tspan\b[^>]*sodipodi:role="line"[^>]*>|<flowPara\b[^>]*>""")
_NOT_XML = re.compile("[\0-\x08\x0b-\x1f\ufffe\uffff\U000f0000-\U000f00ff]")


def sources_of(deck: Component) -> dict[str, str]:
    """What a text can show, by the name that goes in brackets, with how a template says it."""
    columns = {deck.labels[field].replace("_", " ").strip("[]"): variable_for(field) for field in deck.labels}
    return columns | {name: code for name, code in _OF_THE_GAME.items() if name not in columns}


def sources_of_a_diagram(game: Game) -> dict[str, str]:
    totals = {
        f"How many in {deck.name}": f"game.{SECTIONS[deck.kind.name]}[{json.dumps(deck.key)}].total"
        for deck in (*game.decks, *game.tokens)
    }
    return {"Game's name": "game.name"} | totals


def as_typed(template_text: str, sources: Mapping[str, str]) -> str:
    """Jinja that is more than a column's name stays as it is."""
    names = {code: name for name, code in sources.items()}
    names |= {code.removeprefix("face."): name for code, name in names.items() if code.count(".") > 1}
    return _EXPRESSION.sub(lambda found: f"[{names[found[1]]}]" if found[1] in names else found[0], template_text)


def as_template(typed: str, sources: Mapping[str, str]) -> str:
    codes = {name.casefold(): code for name, code in sources.items()}

    def bound(found: re.Match[str]) -> str:
        code = codes.get((found[2] or "").strip().casefold())
        return f"{{{{ {code} }}}}" if code else found[0]

    return _BRACKETED.sub(bound, _NOT_XML.sub("", typed))


def _content_start(text: Tag) -> int:
    regions = [child.end for child in text.children if child.name.startswith("flowRegion")]
    return max(regions, default=text.content_start)


def words_of(canvas: Canvas, text: Tag) -> str:
    """As its template has them, but with no tags."""
    content = canvas.text[_content_start(text) : text.content_end]
    lines = [
        " ".join(unescaped(re.sub(rf"{LINE_TAG}|<[^>]*>", "", line)).split()) for line in _LINE_START.split(content)
    ]
    return "\n".join(filter(None, lines)).replace("<br>", "\n")


def write_words(canvas: Canvas, text: Tag, words: str) -> None:
    content = escape(words.replace("\n", "<br>"))
    parts = [child for child in text.children if not child.name.startswith("flowRegion")]
    if len(parts) == 1 and parts[0].content_start < parts[0].end and not parts[0].children:
        # Its one part may be a path to follow, or hold its place and its style.
        around = canvas.text[_content_start(text) : parts[0].start] + canvas.text[parts[0].end : text.content_end]
        if not around.strip():
            canvas.replace(parts[0].content_start, parts[0].content_end, content)
            return
    for name in ("x", "y"):
        if parts and not text.get(name):
            canvas.set(text, name, parts[0].get(name))
    if text.name == "flowRoot":
        content = f"<flowPara>{content}</flowPara>"
    if text.content_start == text.end:
        canvas.replace(text.end - len("/>"), text.end, f">{content}</{text.name}>")
    else:
        canvas.replace(_content_start(text), text.content_end, content)
