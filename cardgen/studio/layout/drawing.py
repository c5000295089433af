"""A drawn template's text, with the changes that are to be spliced into it. Every other byte stays as it is."""

import itertools
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from xml.sax.saxutils import escape

from lxml import etree

from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import Rect
from cardgen.load.edits.splices import refusal
from cardgen.load.templates.jinja_spans import jinja_spans
from cardgen.load.templates.labels import LABEL, ObjectLabel, read_label
from cardgen.load.templates.tags import Tag, tags_of
from cardgen.render.svg.document import Element, parse_svg

TEXTS = ("text", "flowRoot")
CHOSEN = "\U000f00ff"
"""Put before a tag in new text, to have that object selected afterwards."""

NAMESPACES = {
    "inkscape": "http://www.inkscape.org/namespaces/inkscape",
    "sodipodi": "http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd",
    "xlink": "http://www.w3.org/1999/xlink",
}
_NUMBER = "data-tag-number"
_ONLY_IN_STYLE = """
    text-align text-shadow text-transform line-height white-space shape-inside inline-size -inkscape-font-specification
""".split()
"""Inkscape and browsers read these from a style alone."""
_LINK = re.compile(
    r"""url\(\s*(?:&quot;|["'])?#([^)"'&\s]+)|href="#([^"]+)"|data-(?:stack|row)(?:="|:\s*)#?([\w.-]+)"""
)


def why_not_drawn(text: str) -> str:
    """Blank if the editor can change it safely."""
    if "<!ENTITY" in text:
        return "it declares entities of its own: open it in Inkscape, and save it again"
    texts = [(tag.content_start, tag.content_end) for tag in tags_of(text) if tag.name in TEXTS]
    for span in jinja_spans(text):
        if span.kind == "statement" and not any(start <= span.start < end for start, end in texts):
            return "it is a program, with loops or conditions that a drawing can't show"
    try:
        root = etree.fromstring(text.strip().encode(), etree.XMLParser(resolve_entities=False, huge_tree=True))
    except etree.XMLSyntaxError as error:
        return f"it is not well-formed SVG, at line {error.lineno}"
    return "its tags have a prefix: save it from Inkscape as Plain SVG" if root.prefix else ""


def number(value: float, places: int = 3) -> str:
    return f"{round(value, places) + 0.0:.{places}f}".rstrip("0").rstrip(".")


def sides_of(rect: Rect) -> dict[str, str]:
    return {name: number(value) for name, value in rect._asdict().items()}


def quoted(value: str, quote: str = '"') -> str:
    """For between an attribute's quotes."""
    return escape(value, {quote: "&quot;" if quote == '"' else "&apos;", "\n": "&#10;"})


def markup(name: str, attributes: dict[str, str], content: str = "") -> str:
    typed = "".join(f' {key}="{quoted(value)}"' for key, value in attributes.items() if value)
    return f"<{name}{typed}>{content}</{name}>" if content else f"<{name}{typed}/>"


def within(tag: Tag) -> Iterator[Tag]:
    """Itself, and all that is in it."""
    yield tag
    for child in tag.children:
        yield from within(child)


def lineage(tag: Tag) -> Iterator[Tag]:
    holder: Tag | None = tag
    while holder:
        yield holder
        holder = holder.parent


def links_in(text: str) -> list[str]:
    """The ids that it refers to."""
    return ["".join(found) for found in _LINK.findall(text)]


class DrawnTemplate:
    """Its tags keep the places that they had when it was read, until `result` is taken."""

    def __init__(self, text: str) -> None:
        if reason := why_not_drawn(text):
            raise refusal(f"this layout can't be changed here, because {reason}")
        self.text = text
        self.tags = tags_of(text)
        self.root = self.tags[0]
        self.ids = {tag.get("id"): tag for tag in reversed(self.tags) if tag.get("id")}
        self._taken = set(self.ids)
        self._attributes: dict[Tag, dict[str, str | None]] = {}
        self._splices: list[tuple[int, int, str]] = []
        self._appended: dict[Tag, list[str]] = {}
        self._new_definitions: list[str] = []

    def key_of(self, tag: Tag) -> str:
        """How the page names it. An id outlasts more changes than a number does."""
        return tag.get("id") if self.ids.get(tag.get("id")) is tag else f"#{tag.number}"

    def tag_of(self, key: str) -> Tag:
        for tag in self.tags[1:]:
            if self.key_of(tag) == key:
                return tag
        raise Problem("changed-on-disk", "that object is no longer in the layout")

    def source(self, tag: Tag) -> str:
        return self.text[tag.start : tag.end]

    @cached_property
    def links(self) -> list[str]:
        return links_in(self.text)

    def new_id(self, stem: str) -> str:
        stem = re.sub(r"-\d+$", "", re.sub(r"[^a-z0-9]+", "-", stem.casefold()).strip("-"))
        stem = stem if stem[:1].isalpha() else f"object{stem}"
        names = itertools.chain([stem], (f"{stem}-{count}" for count in itertools.count(2)))
        name = next(name for name in names if name not in self._taken)
        self._taken.add(name)
        return name

    # Attributes, labels and styles

    def get(self, tag: Tag, name: str) -> str:
        return self._attributes.get(tag, {}).get(name, tag.get(name)) or ""

    def set(self, tag: Tag, name: str, value: str | None) -> None:
        """None or a blank removes it."""
        if self.get(tag, name) != (value or ""):
            self._attributes.setdefault(tag, {})[name] = value or None

    def label(self, tag: Tag) -> ObjectLabel:
        return read_label(self.get(tag, LABEL))

    def instruction(self, tag: Tag, key: str) -> str:
        """`if` and `href` can be attributes too."""
        return self.label(tag).instructions.get(key) or (self.get(tag, f"data-{key}") if key in ("if", "href") else "")

    def instruct(self, tag: Tag, key: str, value: str) -> None:
        if key in ("if", "href") and self.get(tag, f"data-{key}"):
            self.set(tag, f"data-{key}", value)
            return
        name, instructions = self.label(tag)
        if instructions.get(key, "") != value:
            changed = {each: words for each, words in {**instructions, key: value}.items() if words}
            self.set(tag, LABEL, str(ObjectLabel(name, changed)))

    @cached_property
    def _elements(self) -> dict[int, Element]:
        """With every style made an attribute, as the renderer has them."""
        parts, done = [], 0
        for tag in self.tags:
            end = tag.start + len(f"<{tag.name}")
            parts += [self.text[done:end], f' {_NUMBER}="{tag.number}"']
            done = end
        plain = re.sub(r"\{\{.*?\}\}", "inherit", "".join(parts) + self.text[done:])
        root = parse_svg(plain.encode(), lambda *_: None).root
        return {int(element.get(_NUMBER, "")): element for element in root.iter() if element.get(_NUMBER)}

    def own_style(self, tag: Tag, name: str) -> str:
        """As the file had it: from its label, its style, a style sheet or an attribute."""
        bound = read_label(tag.get(LABEL)).instructions.get(name)
        if bound or "{{" in tag.get(name):
            return bound or tag.get(name)
        element = self._elements.get(tag.number)
        value = "" if element is None else element.get(name, "")
        return "" if value == "inherit" else value

    def style(self, tag: Tag, name: str) -> str:
        """Its own, or the one that it inherits."""
        return next(filter(None, (self.own_style(holder, name) for holder in lineage(tag))), "")

    def restyle(self, tag: Tag, name: str, value: str) -> None:
        """Where the file has it already, or else where Inkscape will keep it. A blank takes it out."""
        if "{{" in value or (value and name.startswith("data-") and name in self.label(tag).instructions):
            # What was there stays, as a sample for Inkscape to show.
            self.instruct(tag, name, value)
            if "{{" in self.get(tag, name):
                self.set(tag, name, None)
            return
        self.instruct(tag, name, "")
        style = self.get(tag, "style")
        declared = re.compile(rf"(?<![\w-]){re.escape(name)}\s*:[^;]*(;?)")
        has_sheet = any(each.name == "style" for each in self.tags) and not name.startswith("data-")
        if declared.search(style):
            self.set(tag, "style", declared.sub(lambda old: f"{name}:{value}{old[1]}" if value else "", style))
        elif value and (has_sheet or (name in _ONLY_IN_STYLE and not self.get(tag, name))):
            self.set(tag, "style", f"{style.rstrip('; ')};{name}:{value}".lstrip(";"))
        else:
            self.set(tag, name, value)
        if not value or "{{" in self.get(tag, name):
            self.set(tag, name, None)

    # Elements

    def _indent(self, tag: Tag) -> str:
        """With the line's end before it, if it starts a line."""
        before = self.text[self.text.rfind("\n", 0, tag.start) : tag.start]
        return before if before.isspace() else ""

    def replace(self, start: int, end: int, text: str) -> None:
        self._splices.append((start, end, text))

    def remove(self, tag: Tag) -> None:
        self.replace(tag.start - len(self._indent(tag)), tag.end, "")

    def put_before(self, tag: Tag, text: str) -> None:
        start = tag.start - len(self._indent(tag))
        self.replace(start, start, _indented(text, self._indent(tag)))

    def put_after(self, tag: Tag, text: str) -> None:
        self.replace(tag.end, tag.end, _indented(text, self._indent(tag)))

    def put_inside(self, tag: Tag, text: str) -> None:
        """At the end, and so on top."""
        if tag.children:
            self.put_after(tag.children[-1], text)
        else:
            self._appended.setdefault(tag, []).append(text)

    def define(self, text: str) -> None:
        holder = next((tag for tag in self.root.children if tag.name == "defs"), None)
        if holder:
            self.put_inside(holder, text)
        else:
            self._new_definitions.append(text)

    def choose(self, tag: Tag) -> None:
        self.replace(tag.start, tag.start, CHOSEN)

    def take(self, tag: Tag) -> str:
        """Its text with the changes so far, to be put elsewhere. Those changes are then no longer made in place."""
        inside = [splice for splice in self._all_splices(list(within(tag))) if tag.start <= splice[0] < tag.end]
        self._splices = [splice for splice in self._splices if splice not in inside]
        for each in within(tag):
            self._attributes.pop(each, None)
            self._appended.pop(each, None)
        shifted = [(start - tag.start, end - tag.start, text) for start, end, text in inside]
        return _spliced(self.source(tag), shifted).replace(self._indent(tag) or "\n", "\n")

    def _all_splices(self, tags: Sequence[Tag]) -> Iterator[tuple[int, int, str]]:
        for tag in tags:
            for name, value in self._attributes.get(tag, {}).items():
                yield from self._attribute_splice(tag, name, value)
            if tag in self._appended:
                yield self._appending(tag)
        yield from self._splices

    def _attribute_splice(self, tag: Tag, name: str, value: str | None) -> Iterator[tuple[int, int, str]]:
        old = tag.attributes.get(name)
        if old and value is None:
            yield len(self.text[: old.start].rstrip()), old.end, ""
        elif old and value is not None:
            yield old.value_start, old.end - 1, quoted(value, self.text[old.end - 1])
        elif value is not None:
            end = max((each.end for each in tag.attributes.values()), default=tag.start + len(f"<{tag.name}"))
            yield end, end, f' {name}="{quoted(value)}"'

    def _appending(self, tag: Tag) -> tuple[int, int, str]:
        indent = self._indent(tag) or "\n"
        content = "".join(_indented(text, f"{indent}  ") for text in self._appended[tag]) + indent
        if tag.content_start == tag.end:
            return tag.end - len("/>"), tag.end, f">{content}</{tag.name}>"
        return len(self.text[: tag.content_end].rstrip()), tag.content_end, content

    def result(self) -> tuple[str, list[int]]:
        """The new text, and the numbers of the tags that were chosen."""
        if self._new_definitions:
            inner = "".join(_indented(text, "\n  ") for text in self._new_definitions)
            start = self.root.content_start
            self._splices.insert(0, (start, start, _indented(f"<defs>{inner}\n</defs>", "\n  ")))
        written = "".join(text for _, _, text in self._all_splices(self.tags))
        for prefix, address in NAMESPACES.items():
            if f" {prefix}:" in written and not self.get(self.root, f"xmlns:{prefix}"):
                self.set(self.root, f"xmlns:{prefix}", address)
        first, *others = _spliced(self.text, list(self._all_splices(self.tags))).split(CHOSEN)
        text = first + "".join(others)
        if reason := why_not_drawn(text):
            raise refusal(f"that would spoil the layout ({reason}), so it is left as it was")
        starts = set(itertools.accumulate(map(len, others[:-1]), initial=len(first))) if others else set()
        return text, [tag.number for tag in tags_of(text) if tag.start in starts]


def _indented(text: str, indent: str) -> str:
    """White space in a text can be part of its words, so only lines that start with a tag outside one are moved."""
    parts = re.split(r"(<(?:text|flowRoot)\b(?:[^>]*/>|.*?</(?:text|flowRoot)>))", text, flags=re.DOTALL)
    parts[::2] = [part.replace("\n", indent or "\n") for part in parts[::2]]
    return indent + "".join(parts)


def _spliced(text: str, splices: list[tuple[int, int, str]]) -> str:
    """One that lies in a stretch which another takes away goes with it."""
    parts, done = [], 0
    for start, end, new in sorted(splices, key=lambda splice: (splice[0], splice[1] > splice[0], -splice[1])):
        if start >= done:
            parts += [text[done:start], new]
            done = end
    return "".join(parts) + text[done:]
