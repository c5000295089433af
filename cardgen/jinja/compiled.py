"""Compiled templates, kept for as long as the process lives: `watch` builds again on every save.

They are code, so they go only from a helper to the process that started it, and never into the cache.
"""

import marshal
from collections.abc import Callable, Iterable
from typing import Any, ClassVar, NamedTuple

import jinja2


class PackedTemplate(NamedTuple):
    key: tuple[object, str]
    checksum: str
    """Of its source."""
    code: bytes


class CompiledTemplates(jinja2.BytecodeCache):
    _code: ClassVar[dict[tuple[object, str], tuple[str, Any]]] = {}
    _arrivals: ClassVar[Callable[[], Iterable[PackedTemplate]]] = tuple

    def __init__(self, dialect: object) -> None:
        self.dialect = dialect
        self._new: list[tuple[object, str]] = []

    @classmethod
    def expect(cls, arrivals: Callable[[], Iterable[PackedTemplate]]) -> None:
        """`arrivals` gives those that helpers have compiled since it was last called."""
        cls._arrivals = arrivals

    def packed(self) -> list[PackedTemplate]:
        """Those that had to be compiled for this environment."""
        packed = []
        for key in self._new:
            checksum, code = self._code[key]
            packed.append(PackedTemplate(key, checksum, marshal.dumps(code)))
        return packed

    def load_bytecode(self, bucket: Any) -> None:
        for template in CompiledTemplates._arrivals():
            self._code[template.key] = template.checksum, marshal.loads(template.code)
        checksum, code = self._code.get((self.dialect, bucket.key), ("", None))
        bucket.code = code if checksum == bucket.checksum else None

    def dump_bytecode(self, bucket: Any) -> None:
        key = self.dialect, bucket.key
        self._code[key] = bucket.checksum, bucket.code
        self._new.append(key)
