"""What the writers of every kind of file share."""

import re
from collections.abc import Mapping
from typing import NamedTuple, Protocol

from cardgen.base.diagnostics import Origin, Problem, Report
from cardgen.base.reading import decoded

LINE_END = re.compile(r"\r\n|[\r\n]")


def refusal(reason: str, hint: str = "", origin: Origin | None = None) -> Problem:
    return Problem("read-only", reason, hint, origin)


def spot(origin: Origin) -> object:
    """Tells a value from any other. An origin alone doesn't, since two values on one line have equal origins."""
    return origin.file, origin.line, origin.cell, origin.span


class Writer(Protocol):
    """Places are those of the file as it was read. Nothing moves until `result`."""

    def replace(self, value: Origin, text: str) -> None: ...

    def give(self, record: Origin, fields: Mapping[str, str]) -> None:
        """Fields of its own, by their names as typed or to be typed."""

    def insert(self, after: Origin, fields: Mapping[str, str], is_copy: bool) -> None:
        """A record with these fields. A copy has the other fields of the one before it too."""

    def remove(self, record: Origin) -> None: ...

    def remove_column(self, header: Origin) -> None:
        """With all that is under it. In YAML and JSON, each record has its own header, which is a key."""

    def result(self) -> bytes: ...


class Splice(NamedTuple):
    start: int
    end: int
    text: str


def spliced(text: str, splices: list[Splice], origin: Origin | None = None) -> str:
    parts, done = [], 0
    for splice in sorted(dict.fromkeys(splices), key=lambda splice: (splice.start, splice.end)):
        if splice.start < done:
            raise refusal("one value, which several cards share, is given two different changes", origin=origin)
        parts += [text[done : splice.start], splice.text]
        done = splice.end
    return "".join([*parts, text[done:]])


class Spliced:
    """A text file. Its encoding, its line ends and every byte that is not spliced stay as they are."""

    def __init__(self, data: bytes, file: str, encoding: str) -> None:
        self.data, self.encoding = data, encoding
        self.typed = decoded(data, file, Report(), encoding)
        self.text = self.typed.text
        first_ending = LINE_END.search(self.text)
        self.newline = first_ending[0] if first_ending else "\n"
        self.splices: list[Splice] = []

    def splice(self, start: int, end: int, text: str) -> None:
        self.splices.append(Splice(start, end, text))

    def line_start(self, index: int) -> int:
        after_feed = self.text.rfind("\n", 0, index) + 1
        return max(after_feed, self.text.rfind("\r", after_feed, index) + 1)

    def line_end(self, index: int) -> int:
        ending = LINE_END.search(self.text, index)
        return ending.start() if ending else len(self.text)

    def remove_lines(self, start: int, end: int) -> None:
        start = self.line_start(start)
        if ending := LINE_END.search(self.text, end):
            self.splice(start, ending.end(), "")
        else:
            self.splice(max(0, start - len(self.newline)), len(self.text), "")

    def result(self) -> bytes:
        origin = Origin(self.typed.file)
        try:
            if self.typed.encoded(self.text, self.data) == self.data:
                return self.typed.encoded(spliced(self.text, self.splices, origin), self.data)
        except UnicodeEncodeError as error:
            message = f'this file\'s encoding has no "{error.object[error.start]}"'
            raise refusal(message, "save the file as UTF-8", origin) from error
        raise refusal("this file's encoding can't be written back as it is", "save the file as UTF-8", origin)
