"""Find and replace, over all of a game's words and only its words."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from cardgen.base.reading import tidied
from cardgen.load.edits.occurrences import Occurrence, move_files, with_reasons, without_overlaps, write_occurrences
from cardgen.load.edits.open_game import OpenGame, Version, designs_of
from cardgen.load.edits.passages import Passage, passages_of
from cardgen.load.edits.splices import refusal
from cardgen.load.edits.wording import Wording, escaped

_GAP = r"(?:[^\S\r\n]|&nbsp;|&#160;)"
_SPACE = re.compile(rf"{_GAP}+(?:\r?\n[ \t>]*)?|\r?\n[ \t>]*")
"""Between two words there may be a no-break space, or the end of a wrapped line."""
_ALIKE = ("'’‘ʼ", '"“”„', "-‐‑")
_ACCENT = "[\u0300-\u036f]"


@dataclass(frozen=True)
class Search:
    words: str
    replacement: str = ""
    match_case: bool = False
    whole_words: bool = True

    @property
    def pattern(self) -> re.Pattern[str]:
        words = f"(?:{_SPACE.pattern})".join("".join(map(_spellings, word)) for word in tidied(self.words).split())
        if self.whole_words and self.words.strip()[0].isalnum():
            # A \n that is typed in a cell ends in a letter.
            words = rf"(?:(?<!\w)(?<!{_ACCENT})|(?<=\\n)){words}"
        if self.whole_words and self.words.strip()[-1].isalnum():
            words += r"(?!\w)"
        return re.compile(rf"{words}(?!{_ACCENT})", 0 if self.match_case else re.IGNORECASE)

    def replacing(self, found: str) -> str:
        """With the capitals and the spaces of what was found."""
        new, typed = tidied(self.replacement).strip(), self.words.strip()
        if not self.match_case and found != typed:
            new = _with_capitals_of(found, typed, new)
        gaps, words = _SPACE.findall(found), new.split(" ")
        if len(gaps) != len(words) - 1:
            return new
        return "".join(word + gap for word, gap in zip(words, [*gaps, ""], strict=True))


def _spellings(letter: str) -> str:
    if letter == "&":
        return "&(?:amp;)?"
    alike = next((group for group in _ALIKE if letter in group), letter)
    forms = dict.fromkeys([*alike, unicodedata.normalize("NFD", letter)])
    return f"(?:{'|'.join(map(re.escape, forms))})"


def _with_capitals_of(found: str, typed: str, new: str) -> str:
    if found.isupper() and len(found) > 1 and not typed.isupper():
        return new.upper()
    if " " in typed and found.istitle() and typed.islower():
        return " ".join(word[:1].upper() + word[1:] for word in new.split(" "))
    if found[0].isupper() and not typed[0].isupper():
        return new[:1].upper() + new[1:]
    if found.islower() and not typed.islower():
        return new.lower()
    return new


def find(opened: OpenGame, search: Search) -> list[Occurrence]:
    if not search.words.strip():
        return []
    wording = Wording(opened.game, passages_of(opened.version))
    with opened.rewriting() as rewrite:
        return with_reasons(without_overlaps(occurrences_of(search, wording)), rewrite.places)


def occurrences_of(search: Search, wording: Wording) -> Iterator[Occurrence]:
    pattern = search.pattern
    for passage in wording.passages:
        if not pattern.search(passage.text):
            continue
        for stretch in wording.stretches(passage):
            for found in pattern.finditer(passage.text, stretch.start):
                if found.end() > stretch.end:
                    break
                new = _written(search.replacing(found[0]), found[0], passage, stretch.quote)
                yield Occurrence(passage, *found.span(), new, is_printed=True)


def _written(new: str, found: str, passage: Passage, quote: str) -> str:
    """The spaces that it keeps are written already."""
    gaps = _SPACE.findall(found)
    if not gaps or _SPACE.findall(new) != gaps:
        return escaped(new, passage, quote)
    words = (escaped(word, passage, quote) for word in _SPACE.split(new))
    return "".join(word + gap for word, gap in zip(words, [*gaps, ""], strict=True))


def replace(opened: OpenGame, occurrences: Sequence[Occurrence]) -> None:
    """They must have been found in the game as it is now."""
    opened.version = with_occurrences(opened, occurrences, keeps_meaning=False, moves={})


def with_occurrences(
    opened: OpenGame, occurrences: Sequence[Occurrence], keeps_meaning: bool, moves: Mapping[Path, Path]
) -> Version:
    with opened.rewriting() as rewrite:
        texts = write_occurrences(rewrite, passages_of(opened.version), occurrences, keeps_meaning)
        move_files(rewrite, moves)
    version = opened.attempt(rewrite.changes)
    before, after = designs_of(opened.game), designs_of(version.game)
    if [(d.key.kind, d.count) for d in before] != [(d.key.kind, d.count) for d in after]:
        raise refusal("this would add or drop a card, or change its count", "change it in the file")
    now = {passage.text.strip() for passage in passages_of(version)}
    for passage, text in texts.items():
        if text.strip() and not {text.strip(), tidied(text).strip(), rewrite.shown_at(passage.origin)} & now:
            message = "this would not read back as it should, so nothing was changed"
            raise refusal(message, "change it in the file", passage.origin)
    return version
