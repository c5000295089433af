"""Spans in; the same with soft hyphens, where the language lets a word be broken, out."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from cardgen.text.shaping import SOFT_HYPHEN
from cardgen.text.style import TextSpan

# A word with a soft hyphen of the designer's own is broken only there.
_WORD = re.compile(rf"(?<![\w{SOFT_HYPHEN}])[^\W\d_]{{6,}}(?![\w{SOFT_HYPHEN}])")


@lru_cache(maxsize=8)
def _dictionary(language: str) -> Any:
    import pyphen

    known = pyphen.language_fallback(language)
    return pyphen.Pyphen(lang=known, left=2, right=3) if known else None


@lru_cache(maxsize=20_000)
def _broken(word: str, language: str) -> str:
    dictionary = _dictionary(language)
    # A break with data would change the spelling, as some do in Hungarian.
    places = [place for place in dictionary.positions(word) if not place.data] if dictionary else []
    return SOFT_HYPHEN.join(word[start:end] for start, end in zip([0, *places], [*places, None], strict=True))


def hyphenated(spans: Sequence[TextSpan], language: str, is_wanted: Callable[[str], bool] = bool) -> list[TextSpan]:
    def broken(word: re.Match[str]) -> str:
        return _broken(word[0], language) if is_wanted(word[0]) else word[0]

    return [span if span.icon else span._replace(text=_WORD.sub(broken, span.text)) for span in spans]
