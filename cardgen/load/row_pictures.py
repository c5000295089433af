"""Puts each picture that is in a row of a workbook, or over it, into the column that it belongs to."""

from cardgen.base.assets import is_picture
from cardgen.base.diagnostics import Report
from cardgen.game.headers import HEADERS, header_key, plain_key
from cardgen.game.notes import is_note
from cardgen.game.values import Value
from cardgen.load.header_rows import Row
from cardgen.load.workbooks.cells import in_sheet

_ART = ("art", *HEADERS["art"])
_FACES = ("template", "back")


def place_pictures(titles: Row, rows: list[Row], report: Report) -> None:
    """One in a column of pictures stays there, and any other is its card's art. A title is added if none is for art."""
    holders = [(row, index) for row in rows for index, cell in enumerate(row) if in_sheet(cell).pictures]
    if not holders:
        return
    pictures = [(row, index, in_sheet(row[index]).pictures) for row, index in holders]
    stay = {index for index in {index for _, index in holders} if _keeps_pictures(titles, rows, index)}
    for row, index, found in pictures:
        if index not in stay and not any(row):
            continue
        column = index if index in stay else _art_column(titles, rows, stay)
        may_print = not _is_private(titles[column]) and not in_sheet(row[0]).is_in_hidden_row
        for picture in found:
            if may_print and in_sheet(row[column]).is_picture and row[column] != picture:
                hint = "remove one, or move it to a column of its own"
                report.error("bad-cell", picture.origin, f'this row has two pictures for "{titles[column]}"', hint)
            elif not row[column]:
                row[column] = picture


def _is_private(title: Value) -> bool:
    return is_note(header_key(title)) or in_sheet(title).is_in_hidden_column


def _keeps_pictures(titles: Row, rows: list[Row], index: int) -> bool:
    title = titles[index]
    if _is_private(title) or plain_key(title) in (*_ART, *_FACES):
        return True
    is_for_words = plain_key(title) in ("text", "flavor", *HEADERS["text"], *HEADERS["flavor"])
    return bool(title) and not is_for_words and all(not row[index] or is_picture(row[index]) for row in rows)


def _art_column(titles: Row, rows: list[Row], pictured: set[int]) -> int:
    for index, title in enumerate(titles):
        if plain_key(title) in _ART and not in_sheet(title).is_in_hidden_column:
            return index
    for index in sorted(pictured):
        if not _is_private(titles[index]) and plain_key(titles[index]) not in _FACES:
            return index
    titles.append(Value("Picture", titles[-1].origin))
    for row in rows:
        row.append(Value("", row[-1].origin))
    return len(titles) - 1
