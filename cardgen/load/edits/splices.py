"""What the writers of every kind of file share."""

import re
from collections.abc import Mapping
from typing import Protocol

from cardgen.base.diagnostics import Origin, Problem, Report
from cardgen.base.reading import decoded

LINE_END = re.compile(r"\r\n|[\r\n]")


def refusal(reason: str, hint: str = "", origin: Origin | None = None) -> Problem:
    return Problem("read-only", reason, hint, origin)


class Writer(Protocol):
    """Places are those of the file as it was read. Nothing moves until `result`."""

    def replace(self, value: Origin, text: str) -> None: ...

    def give(self, record: Origin, fields: Mapping[str, str]) -> None:
        """Fields of its own, by their names as typed or to be typed."""

    def insert(self, after: Origin, name: Mapping[str, str] | None) -> None:
        """A record with only a name; or with none given, a copy."""

    def remove(self, record: Origin) -> None: ...

    def result(self) -> bytes: ...


class Spliced:
    def __init__(self, data: bytes, file: str, encoding: str) -> None:
        self.data, self.typed = data, decoded(data, file, Report(), encoding)
        self.text = self.typed.text
        self.newline = found[0] if (found := LINE_END.search(self.text)) else "\n"
        self._splices: list[tuple[int, int, str]] = []

    def splice(self, start: int, end: int, text: str) -> None:
        self._splices.append((start, end, text))

    def line_start(self, index: int) -> int:
        return max(self.text.rfind("\n", 0, index), self.text.rfind("\r", 0, index)) + 1

    def line_end(self, index: int) -> int:
        return found.start() if (found := LINE_END.search(self.text, index)) else len(self.text)

    def remove_lines(self, start: int, end: int) -> None:
        start, ending = self.line_start(start), LINE_END.search(self.text, end)
        self.splice(
            start if ending else max(0, start - len(self.newline)), ending.end() if ending else len(self.text), ""
        )

    def result(self) -> bytes:
        parts, done, origin = list[str](), 0, Origin(self.typed.file)
        for start, end, text in sorted(dict.fromkeys(self._splices), key=lambda splice: splice[:2]):
            if start < done:
                raise refusal("one value, which several cards share, is given two different changes", origin=origin)
            parts += self.text[done:start], text
            done = end
        try:
            if self.typed.encoded(self.text, self.data) == self.data:
                return self.typed.encoded("".join(parts) + self.text[done:], self.data)
        except UnicodeEncodeError as error:
            message = f'this file\'s encoding has no "{error.object[error.start]}"'
            raise refusal(message, "save the file as UTF-8", origin) from error
        raise refusal("this file's encoding can't be written back as it is", "save the file as UTF-8", origin)
