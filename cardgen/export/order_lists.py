"""The lists of quantities that go with exported pictures."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

_LIKE_A_FORMULA = r"\s*[=+@-]|[\t\r]"


def table_of(rows: Iterable[Sequence[object]]) -> bytes:
    """A spreadsheet would run a name such as =SUM(A1) as a formula, so that gets an apostrophe."""
    table = io.StringIO()
    for row in rows:
        csv.writer(table).writerow(f"'{cell}" if re.match(_LIKE_A_FORMULA, str(cell)) else cell for cell in row)
    return table.getvalue().encode("utf-8-sig")


def rows_of(table: bytes) -> list[list[str]]:
    """As they were given to `table_of`."""
    rows = csv.reader(io.StringIO(table.decode("utf-8-sig"), newline=""))
    return [[re.sub(f"^'(?={_LIKE_A_FORMULA})", "", cell) for cell in row] for row in rows]
