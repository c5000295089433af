"""A place in a passage and what it is to become; and the writing of many such, with the translations that follow."""

import hashlib
import html
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cardgen.base.assets import GameFiles
from cardgen.base.diagnostics import Origin
from cardgen.base.reading import read_bytes, tidied
from cardgen.game.edition import message_key
from cardgen.load.editions import catalogue_path, rulebook_version
from cardgen.load.edits.catalogue import CatalogueEntry, CatalogueWriter
from cardgen.load.edits.open_game import Rewrite
from cardgen.load.edits.passages import Passage
from cardgen.load.edits.places import Places
from cardgen.load.edits.splices import Splice, Spliced, refusal, spliced

_CONTEXT = 60


@dataclass(frozen=True, eq=False)
class Occurrence:
    passage: Passage
    start: int
    end: int
    new: str
    """As it is to be written."""
    why_not: str = ""
    is_printed: bool = False
    """Whether it is among words that print, and not in code."""

    @property
    def found(self) -> str:
        return self.passage.text[self.start : self.end]

    @property
    def before(self) -> str:
        return re.split(r"[\r\n]", self.passage.text[max(0, self.start - _CONTEXT) : self.start])[-1]

    @property
    def after(self) -> str:
        return re.split(r"[\r\n]", self.passage.text[self.end : self.end + _CONTEXT])[0]

    @property
    def label(self) -> str:
        return self.passage.label

    @property
    def file(self) -> str:
        return self.passage.origin.file

    @property
    def line(self) -> int:
        return self.passage.text.count("\n", 0, self.start) + 1 if self.passage.is_file else self.passage.origin.line

    @property
    def id(self) -> str:
        """It is the same when the search is made again, unless this part of the file has changed."""
        origin = self.passage.origin
        place = origin.file, origin.line, origin.cell, origin.span, self.start, self.before, self.found, self.after
        return hashlib.sha1(repr(place).encode()).hexdigest()[:12]

    def as_record(self) -> dict[str, Any]:
        names = ("id", "file", "line", "label", "before", "found", "after", "new", "why_not")
        return {name: getattr(self, name) for name in names}


def with_reasons(occurrences: Iterable[Occurrence], places: Places) -> list[Occurrence]:
    """Each says why it can't be written, if it can't."""
    found = []
    for each in occurrences:
        is_text_file = each.passage.is_file or each.file.endswith(".po")
        why_not = each.why_not or ("" if is_text_file else places.why_not(each.passage.origin))
        found.append(replace(each, why_not=why_not))
    return found


def without_overlaps(occurrences: Iterable[Occurrence], taken: Iterable[Occurrence] = ()) -> list[Occurrence]:
    """Of two that share any letters, the first is kept. Those that are `taken` come before all, and are left out."""
    spans: dict[Passage, set[int]] = {}
    for each in taken:
        spans.setdefault(each.passage, set()).update(range(each.start, each.end))
    kept = []
    for each in occurrences:
        letters = spans.setdefault(each.passage, set())
        if letters.isdisjoint(range(each.start, each.end)):
            letters.update(range(each.start, each.end))
            kept.append(each)
    return kept


def write_occurrences(
    rewrite: Rewrite,
    passages: Sequence[Passage],
    occurrences: Sequence[Occurrence],
    keeps_meaning: bool,
    written: Mapping[Passage, str] = {},
) -> dict[Passage, str]:
    """Returns the new texts. Unless it `keeps_meaning`, a translation that is not changed too is marked as stale.

    `written` are passages that the caller has changed itself, whose translations are to follow as well.
    """
    splices: dict[Passage, list[Splice]] = {}
    for each in occurrences:
        if each.why_not:
            origin = each.passage.origin
            place = Origin(origin.file, each.line, origin.cell)
            raise refusal(f'"{each.found}" can\'t be changed here: {each.why_not}', "", place)
        splices.setdefault(each.passage, []).append(Splice(each.start, each.end, each.new))
    texts = {passage: spliced(passage.text, own) for passage, own in splices.items()}
    for passage, text in texts.items():
        if passage.is_file:
            _write_file(rewrite, passage, splices[passage])
        elif not passage.origin.file.endswith(".po"):
            rewrite.writer(passage.origin).replace(passage.origin, text.strip())
    follower = _Follower(passages, {**written, **texts}, occurrences, keeps_meaning)
    for language in rewrite.places.game.languages:
        path = catalogue_path(rewrite.places.game.folder, language)
        writer = CatalogueWriter(path)
        follower.update(writer)
        if writer.splices:
            rewrite.places.check_is_own(path)
            rewrite.changes.write(path, writer.result())
    return texts


def move_files(rewrite: Rewrite, moves: Mapping[Path, Path]) -> None:
    for old, new in moves.items():
        rewrite.places.check_is_own(old)
        rewrite.changes.write(new, GameFiles(old.parent).read(old))
        rewrite.changes.write(old, None)


def _write_file(rewrite: Rewrite, passage: Passage, splices: list[Splice]) -> None:
    path = Path(passage.origin.file)
    rewrite.places.check_is_own(path)
    file = Spliced(read_bytes(path), passage.origin.file, "")
    file.splices += splices
    rewrite.changes.write(path, file.result())


class _Follower:
    """A PO file knows a phrase by its words, so its entries have to follow them."""

    def __init__(
        self,
        passages: Sequence[Passage],
        texts: Mapping[Passage, str],
        occurrences: Sequence[Occurrence],
        keeps_meaning: bool,
    ) -> None:
        self._keeps_meaning = keeps_meaning
        self._in_catalogues = {each.origin: text for each, text in texts.items() if each.origin.file.endswith(".po")}
        printed = [each for each in passages if each.role in ("cell", "data", "key", "words", "keyword")]
        self._values = {each.text for each in printed if not each.language}
        self._unchanged = {each.text for each in printed if each not in texts and not each.language}
        self._reworded = {each.text: texts[each] for each in printed if each in texts and not each.language}
        self._beside = {each.text: texts[each] for each in printed if each in texts and each.language}
        self._in_templates = list(dict.fromkeys(_template_changes(occurrences)))
        rulebooks = [each for each in texts if each.role == "markdown"]
        for book in rulebooks:
            name = Path(book.origin.file).name
            versions = self._beside if book.language else self._reworded
            versions[rulebook_version(name, book.text)] = rulebook_version(name, texts[book])

    def update(self, writer: CatalogueWriter) -> None:
        for origin, text in self._in_catalogues.items():
            if origin.file == writer.typed.file:
                writer.replace(origin, text)
        for entry in writer.entries.values():
            self._update(writer, entry)

    def _update(self, writer: CatalogueWriter, entry: CatalogueEntry) -> None:
        old, first = entry.source.text, entry.forms[0]
        translation = self._in_catalogues.get(first.origin, first.text)
        if entry.is_copy and first.text in self._beside:
            translation = self._beside[first.text]
            writer.replace(first.origin, translation)
        new = self._reworded.get(old) or (old if old in self._values else self._as_in_templates(old))
        field = entry.context.text if entry.context else ""
        if new == old or not new or message_key(new, field) in writer.entries:
            return
        is_stale = bool(translation) and translation == first.text and not self._keeps_meaning
        if old in self._unchanged:
            writer.append(field, new, translation, is_fuzzy=is_stale or entry.is_fuzzy)
            return
        writer.replace(entry.source.origin, new)
        if is_stale:
            writer.mark_fuzzy(entry)

    def _as_in_templates(self, phrase: str) -> str:
        for pattern, new in self._in_templates:
            phrase = re.sub(pattern, new.replace("\\", "\\\\"), phrase)
        return phrase


def _template_changes(occurrences: Sequence[Occurrence]) -> Iterator[tuple[str, str]]:
    """A template's phrase is put together from its words, so the same changes are made to that."""
    for each in occurrences:
        if each.passage.role == "svg" and each.is_printed:
            found = re.escape(" ".join(tidied(html.unescape(each.found)).split()))
            if each.before.endswith("{"):
                found = rf"(?<=\{{){found}"
            elif not each.before[-1:].isalnum():
                found = rf"(?<![\w{{]){found}"
            if not each.after[:1].isalnum():
                found += r"(?!\w)"
            yield found, html.unescape(each.new)
