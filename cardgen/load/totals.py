"""Finds the rows of a table that sum up the others."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal

from cardgen.game.headers import without_accents
from cardgen.game.values import Entries, Value, as_count, as_number
from cardgen.load.workbooks.cells import in_sheet

_TOTALS = frozenset(
    """
    total totals subtotal subtotals altogether
    summe gesamt gesamtsumme gesamtzahl gesamtanzahl gesamtergebnis insgesamt zwischensumme
    totaux totales totale totali subtotale totais totaal subtotaal eindtotaal
    razem lacznie łacznie ogolem ogołem celkem soucet mezisoucet spolu osszesen osszeg vegosszeg ukupno skupaj
    totalt summa delsumma ialt sammenlagt yhteensa kokku toplam jumlah
    итого итог всего сумма разом усього всього підсумок общо укупно συνολο
    合計 合计 总计 總計 小計 小计 합계 총계 مجموع المجموع
    """.split()
)
_SUMS = frozenset("sum suma soma somma som somme ergebnis all alt overall kopa viso tong".split())
"""These mean a total too, but a card may well be called so."""
_MEASURES = frozenset(
    """
    average avg mean median min max minimum maximum count durchschnitt mittelwert moyenne media promedio srednia
    """.split()
)
_FILLERS = frozenset(
    """
    grand sub deck card cards copies unique count number no of in the i is sous general generale geral genel
    karten anzahl der cartes nombre de des cartas carte kaarten aantal kart kort карт
    """.split()
)
_LARGE_SUM = 10

Verdict = Literal["total", "stale", "likely"]


def totals_among(records: Sequence[Entries], fields: Mapping[Value, str]) -> Iterator[tuple[Entries, Verdict]]:
    """`fields` are the columns to look at. A stale total has the name of one, and a likely one only the number."""
    labels = [_label(record, fields) for record in records]
    name = next((header for header, field in fields.items() if field == "name"), "")
    if all(label is None for label in labels) and not any(_is_named_total(_words(r.get(name, ""))) for r in records):
        return
    whole, above, section = _Sums(fields), _Sums(fields), _Sums(fields)
    for record, label in zip(records, labels, strict=True):
        if not _is_named_total(label):
            whole.add(record, label)
    follows_total = False
    for record, label, next_label in zip(records, labels, [*labels[1:], None], strict=True):
        verdict: Verdict | None = None
        # One of a run of cards that have only numbers.
        is_number_card = label == next_label == [] and above.count_in(record) < _LARGE_SUM
        if label is not None and not is_number_card:
            verdict = _verdict(record, label, (section, above, whole), follows_total)
            if verdict is None and label and record is records[-1] and _stands_out(record, above):
                verdict = "likely"
        elif label is None and _is_total_with_remarks(record, name, above):
            verdict = "likely"
        if verdict:
            yield record, verdict
            section = _Sums(fields)
        else:
            above.add(record, label)
            section.add(record, label)
        follows_total = verdict is not None


def _verdict(record: Entries, label: list[str], parts: Sequence["_Sums"], follows_total: bool) -> Verdict | None:
    """`parts` are the rows that it might sum up, ending with the whole table. Small numbers often add up by chance."""
    words, whole = set(label) - _FILLERS, parts[-1]
    if any(in_sheet(value).cell.is_summary for value in record.values()):
        return "total"
    has_any_total = any(part.totals_in(record) for part in parts)
    count = max(part.count_in(record) for part in parts)
    if words and words <= _TOTALS:
        if has_any_total:
            return "total"
        return "stale" if whole.rows > 1 else None
    if words and words <= _SUMS:
        return "total" if count or (has_any_total and whole.count_header is None) else None
    if count and not words.isdisjoint(_TOTALS):
        return "total" if count >= _LARGE_SUM else "likely"
    if follows_total and not _MEASURES.isdisjoint(label) and words <= _MEASURES | {"cost", "per"}:
        return "total"
    is_unlabelled = not label and whole.named_rows > 1
    if is_unlabelled and any(part.count_in(record) and part.has_only_totals(record) for part in parts):
        return "total"
    return None


def _is_total_with_remarks(record: Entries, name: str, above: "_Sums") -> bool:
    words = set(_words(record.get(name, ""))) - _FILLERS
    if not words or not words <= _TOTALS:
        return False
    return above.count_in(record) >= _LARGE_SUM or any(in_sheet(value).cell.is_summary for value in record.values())


def _is_named_total(label: list[str] | None) -> bool:
    words = set(label or ()) - _FILLERS
    return bool(words) and words <= _TOTALS | _SUMS


def _words(value: object) -> list[str]:
    if not isinstance(value, str):
        return ["block"]
    return [] if _number(value) is not None else re.findall(r"[^\W\d_]+", without_accents(value.casefold()))


def _label(record: Entries, fields: Mapping[Value, str]) -> list[str] | None:
    """The words of a row that has numbers and at most one label; else None."""
    values = [record[header] for header in fields if record.get(header)]
    labels = []
    for words in map(_words, values):
        if not _FILLERS.issuperset(words):
            labels.append(set(words) - _FILLERS)
        if len(labels) > 1 and not all(label <= _TOTALS for label in labels):
            return None
    has_summary = any(in_sheet(value).cell.is_summary for value in record.values())
    if not has_summary and all(_number(value) is None for value in values):
        return None
    return [word for value in values for word in _words(value)]


def _number(value: object) -> float | None:
    """Also of a price such as $1,200, and of a count such as x2."""
    if not isinstance(value, str) or len(value) > 20:
        return None
    return _number_in(str(value))


@lru_cache(maxsize=4096)
def _number_in(value: str) -> float | None:
    count = as_count(value)
    return count if count is not None else as_number(re.sub(r"[$€£¥\s]|,(?=\d{3})", "", value).replace(",", "."))


class _Sums:
    """The running totals of some rows' columns."""

    def __init__(self, fields: Mapping[Value, str]) -> None:
        self.count_header = next((header for header, field in fields.items() if field == "count"), None)
        self.rows = self.named_rows = self.worded_rows = 0
        self._of_all = dict.fromkeys(fields, 0.0)
        self._in_sight = dict.fromkeys(fields, 0.0)

    def add(self, record: Entries, label: list[str] | None) -> None:
        self.rows += 1
        self.named_rows += label != []
        self.worded_rows += label is None
        is_hidden = any(in_sheet(value).is_in_hidden_row for value in record.values())
        for header, number in self._numbers(record).items():
            self._of_all[header] += number
            if not is_hidden:
                self._in_sight[header] += number

    def _numbers(self, record: Entries) -> dict[Value, float]:
        numbers = {header: _number(record.get(header)) for header in self._of_all}
        return {header: number for header, number in numbers.items() if number}

    def totals_in(self, record: Entries) -> dict[Value, float]:
        """Those of the row's numbers that are these totals."""
        if self.rows < 2:
            return {}
        return {
            header: number
            for header, number in self._numbers(record).items()
            if any(abs(number - sums[header]) < 0.005 for sums in (self._of_all, self._in_sight))
        }

    def count_in(self, record: Entries) -> float:
        """The row's count if it is that of these rows, and else 0."""
        return self.totals_in(record).get(self.count_header, 0) if self.count_header else 0

    def has_only_totals(self, record: Entries) -> bool:
        return self.totals_in(record) == self._numbers(record)


def _stands_out(last: Entries, above: _Sums) -> bool:
    """Whether its count is that of all the cards above, and it is too unlike them to be so by chance."""
    is_only_bare_row = above.worded_rows == above.rows
    is_unlike = is_only_bare_row or above.rows > 3 or len(above.totals_in(last)) > 1
    return above.count_in(last) >= _LARGE_SUM and is_unlike
