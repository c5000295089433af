"""Changes entries of a PO file. Every other line of it stays as it is."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.base import trying
from cardgen.base.assets import shown
from cardgen.base.diagnostics import Origin, Report
from cardgen.base.reading import read_bytes, read_text, tidied
from cardgen.game.edition import COPY_COMMENT, message_key
from cardgen.load.editions import forms_of, key_of, read_catalogue
from cardgen.load.edits.splices import Spliced

_EMPTY = b'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=UTF-8\\n"\n'
_LINE = re.compile(r"[^\r\n]*(?:\r\n|[\r\n]|$)")


class CatalogueText(NamedTuple):
    text: str
    origin: Origin
    """The line of its keyword, such as `msgid`."""


class CatalogueEntry(NamedTuple):
    key: str
    context: CatalogueText | None
    source: CatalogueText
    forms: tuple[CatalogueText, ...]
    is_copy: bool
    """Whether it only mirrors a translation that is typed beside its source."""
    is_fuzzy: bool


def catalogue_entries(path: Path) -> list[CatalogueEntry]:
    """Those that are not obsolete: https://www.gnu.org/software/gettext/manual/html_node/PO-Files.html"""
    if not trying.is_file(path):
        return []
    lines = [line.strip() for line in read_text(path, Report()).split("\n")]

    def nearest(text: str, keyword: str, numbers: range) -> CatalogueText:
        line = next(number for number in numbers if re.match(rf"{re.escape(keyword)}[\s\[]", lines[number - 1]))
        return CatalogueText(tidied(text), Origin(shown(path), line))

    entries = []
    for entry in read_catalogue(path, Report()):
        if entry.obsolete or not entry.linenum or not forms_of(entry):
            continue
        above, below = range(entry.linenum, 0, -1), range(entry.linenum, len(lines) + 1)
        keywords = [f"msgstr[{number}]" for number in sorted(entry.msgstr_plural)] or ["msgstr"]
        forms = tuple(nearest(text, word, below) for text, word in zip(forms_of(entry), keywords, strict=True))
        context = nearest(entry.msgctxt, "msgctxt", above) if entry.msgctxt else None
        source = nearest(entry.msgid, "msgid", above)
        entries.append(
            CatalogueEntry(key_of(entry), context, source, forms, COPY_COMMENT in entry.comment, entry.fuzzy)
        )
    return entries


def _quoted(text: str) -> str:
    import polib

    return f'"{polib.escape(text)}"'


class CatalogueWriter(Spliced):
    def __init__(self, path: Path) -> None:
        super().__init__(read_bytes(path) if trying.is_file(path) else _EMPTY, shown(path), "")
        self.entries = {entry.key: entry for entry in catalogue_entries(path)}
        self._lines = list(_LINE.finditer(self.text))

    def translate(
        self, source: str, field: str, forms: Sequence[str], plural: str = "", is_for_field_alone: bool = False
    ) -> None:
        """An entry that the field has to itself is changed, if there is one; else the one that all fields share."""
        own = message_key(source, field)
        key = own if is_for_field_alone or own in self.entries else source
        entry = self.entries.get(key)
        if entry is None:
            self.append(field if key == own else "", source, *forms, plural=plural)
            return
        for number, form in enumerate(entry.forms):
            self.replace(form.origin, forms[min(number, len(forms) - 1)])
        self.clear_fuzzy(entry)

    def append(self, field: str, source: str, *forms: str, plural: str = "", is_fuzzy: bool = False) -> None:
        lines = [""] if self.text.endswith(("\r", "\n")) else ["", ""]
        if is_fuzzy:
            lines.append("#, fuzzy")
        if field:
            lines.append(f"msgctxt {_quoted(field)}")
        lines.append(f"msgid {_quoted(source)}")
        if plural:
            lines.append(f"msgid_plural {_quoted(plural)}")
            lines += [f"msgstr[{number}] {_quoted(form)}" for number, form in enumerate(forms)]
        else:
            lines.append(f"msgstr {_quoted(forms[0])}")
        self.splice(len(self.text), len(self.text), self.newline.join([*lines, ""]))

    def replace(self, value: Origin, text: str) -> None:
        first = last = value.line - 1
        while self._lines[last + 1][0].lstrip().startswith('"'):
            last += 1
        start = self.text.index('"', self._lines[first].start())
        self.splice(start, self.line_end(self._lines[last].start()), _quoted(text))

    def mark_fuzzy(self, entry: CatalogueEntry) -> None:
        if not entry.is_fuzzy:
            start = self._lines[(entry.context or entry.source).origin.line - 1].start()
            self.splice(start, start, f"#, fuzzy{self.newline}")

    def clear_fuzzy(self, entry: CatalogueEntry) -> None:
        """Whoever types a translation has looked it over."""
        for line in reversed(self._lines[: (entry.context or entry.source).origin.line - 1]):
            if not line[0].startswith("#"):
                return
            if line[0].startswith("#|") or line[0].split() == ["#,", "fuzzy"]:
                self.splice(line.start(), line.end(), "")
            elif line[0].startswith("#,"):
                self.splice(line.start(), line.end(), re.sub(r"fuzzy, *|, *fuzzy", "", line[0], count=1))
