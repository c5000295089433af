"""Changes translations in a PO file. Every other line of it stays as it is."""

import re
from pathlib import Path

from cardgen.base import trying
from cardgen.base.assets import shown
from cardgen.base.diagnostics import Report
from cardgen.base.reading import read_bytes
from cardgen.game.edition import message_key
from cardgen.load.editions import key_of, read_catalogue
from cardgen.load.edits.splices import Spliced

_EMPTY = b'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=UTF-8\\n"\n'
_LINE = re.compile(r"[^\r\n]*(?:\r\n|[\r\n]|$)")


def _quoted(text: str) -> str:
    import polib

    return f'"{polib.escape(text)}"'


class CatalogueWriter(Spliced):
    def __init__(self, path: Path) -> None:
        is_there = trying.is_file(path)
        super().__init__(read_bytes(path) if is_there else _EMPTY, shown(path), "")
        entries = read_catalogue(path, Report()) if is_there else []
        self._line_of = {key_of(entry): entry.linenum or 0 for entry in entries if not entry.obsolete}
        self._lines = list(_LINE.finditer(self.text))

    def translate(self, source: str, field: str, text: str, is_for_field_alone: bool) -> None:
        """An entry that the field has to itself is changed, if there is one; else the one that all fields share."""
        own = message_key(source, field)
        key = own if is_for_field_alone or own in self._line_of else source
        if key in self._line_of:
            self._replace(self._line_of[key] - 1, text)
            return
        lines = ["", f"msgid {_quoted(source)}", f"msgstr {_quoted(text)}", ""]
        if key == own:
            lines.insert(1, f"msgctxt {_quoted(field)}")
        if not self.text.endswith(("\r", "\n")):
            lines.insert(0, "")
        self.splice(len(self.text), len(self.text), self.newline.join(lines))

    def _replace(self, index: int, text: str) -> None:
        last = index
        while self._lines[last + 1][0].lstrip().startswith('"'):
            last += 1
        start = self.text.index('"', self._lines[index].start())
        self.splice(start, self.line_end(self._lines[last].start()), _quoted(text))
        self._clear_fuzzy(index)

    def _clear_fuzzy(self, index: int) -> None:
        """Whoever types a translation has looked it over."""
        for line in reversed(self._lines[:index]):
            if not line[0].strip() or line[0].lstrip().startswith("msgstr"):
                return
            if line[0].startswith("#|") or line[0].split() == ["#,", "fuzzy"]:
                self.splice(line.start(), line.end(), "")
            elif line[0].startswith("#,"):
                self.splice(line.start(), line.end(), re.sub(r"fuzzy, *|, *fuzzy", "", line[0], count=1))
