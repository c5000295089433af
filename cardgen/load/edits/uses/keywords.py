"""Where a keyword is defined, and where it prints as one."""

import re
from collections.abc import Iterator

from cardgen.game.vocabulary import IN_BRACES
from cardgen.load.edits.occurrences import Occurrence
from cardgen.load.edits.open_game import designs_of
from cardgen.load.edits.passages import Passage
from cardgen.load.edits.uses.common import matched, whole
from cardgen.load.edits.wording import Wording, escaped

_UNKEYED_FIELDS = ("name", "type", "flavor", "flavour", "id", "about")
_BRACED = re.compile(rf"(?<![\\{{])\{{(?P<inside>{IN_BRACES})\}}")


class KeywordUses:
    def __init__(self, wording: Wording, old: str, new: str, kept_in: set[str]) -> None:
        """`kept_in` are the languages that have the same word for it."""
        self._wording, self._vocabulary = wording, wording.game.vocabulary
        self._old, self._new, self._kept_in = old, new, kept_in
        self._bare = re.compile(rf"(?<!\\){self._vocabulary.bare_keyword}")
        self._names = {design.name for design in designs_of(wording.game)} | {*wording.groups.get("type", ())}
        """Those of cards and types, in which the word is no keyword."""

    def found(self) -> Iterator[Occurrence]:
        for passage in self._wording.passages:
            if passage.role == "keyword" and passage.text == self._old:
                yield whole(passage, self._new)
            elif self._old.casefold() in passage.text.casefold():
                yield from self._in_braces(passage)
                if self._prints_keywords(passage):
                    yield from self._in_words(passage)

    def _in_braces(self, passage: Passage) -> Iterator[Occurrence]:
        word = re.compile(r"\s+".join(map(re.escape, self._old.split())), re.IGNORECASE)
        for braced in _BRACED.finditer(passage.text):
            _, form, _ = self._vocabulary.braced(braced["inside"]) or (None, "", "")
            if form == self._old and (found := word.search(passage.text, *braced.span("inside"))):
                yield matched(passage, found, self._new)

    def _prints_keywords(self, passage: Passage) -> bool:
        if passage.field in _UNKEYED_FIELDS or passage.role in ("card", "key") or passage.owner in self._names:
            return False
        if passage.text in self._names and passage.role != "words":
            return False
        return not passage.language or passage.language in self._kept_in

    def _in_words(self, passage: Passage) -> Iterator[Occurrence]:
        longer = (name for name in self._names if self._old in name and name != self._old)
        skipped = [found.span() for name in longer for found in re.finditer(re.escape(name), passage.text)]
        skipped += [(name.start, name.end) for name in passage.jinja if name.text in self._names]
        for stretch in self._wording.stretches(passage):
            for found in self._bare.finditer(passage.text, stretch.start, stretch.end):
                is_skipped = stretch.is_braced or any(start <= found.start() < end for start, end in skipped)
                if found[0] == self._old and not is_skipped:
                    new = escaped(self._new, passage, stretch.quote)
                    yield Occurrence(passage, *found.span(), new, is_printed=True)
