"""A sheet as every kind of workbook gives it."""

import io
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from cardgen.base import limits


class Look(NamedTuple):
    bold: bool = False
    italic: bool = False
    underline: bool = False
    color: str = ""


Run = tuple[str, Look]


class Cell(NamedTuple):
    runs: tuple[Run, ...]
    doubt: Literal["", "broken", "unworked", "date", "format"] = ""
    number_format: str = ""

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.runs)


class Area(NamedTuple):
    """Rows count from 1, and columns from 0."""

    top: int
    left: int
    bottom: int
    right: int

    def holds(self, row: int, column: int) -> bool:
        return self.top <= row <= self.bottom and self.left <= column <= self.right


@dataclass
class Sheet:
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    merged: list[Area] = field(default_factory=list)
    width: int = 0

    def put(self, row: int, column: int, cell: Cell) -> None:
        if cell.doubt == "unworked" or cell.text.strip():
            self.rows.setdefault(row, {})[column] = cell
            self.width = max(self.width, column + 1)
            limits.enforce(len(self.rows) * self.width, limits.TABLE_CELLS, "cells in a table")


class Tab(NamedTuple):
    read: Callable[[], Sheet]
    is_hidden: bool = False


def archive_of(data: bytes) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(io.BytesIO(data))
    unpacked = sum(part.file_size for part in archive.infolist() if part.filename.endswith((".xml", ".rels")))
    limits.enforce(unpacked, limits.DATA_FILE_BYTES, "bytes in a data file, unpacked")
    return archive


def parsed(xml: bytes) -> Any:
    from lxml import etree

    return etree.fromstring(xml, etree.XMLParser(resolve_entities=False))


def streamed(xml: bytes, *tags: str) -> Iterator[Any]:
    """Each is dropped once it has been seen, so that a large sheet needs little memory."""
    from lxml import etree

    for _, element in etree.iterparse(io.BytesIO(xml), tag=[f"{{*}}{tag}" for tag in tags], resolve_entities=False):
        yield element
        element.clear()


def attributes(element: Any) -> dict[str, str]:
    """Without their namespaces, which differ from one version of a format to the next."""
    return {} if element is None else {name.rpartition("}")[2]: value for name, value in element.items()}
