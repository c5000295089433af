"""The zip file that an XLSX or ODS workbook is."""

import io
import posixpath
import zipfile
from typing import IO, Any, NamedTuple

from cardgen.base import limits
from cardgen.load.workbooks.cells import attributes, parsed


class Relation(NamedTuple):
    kind: str
    target: str


def _plain(name: str) -> str:
    """Some programs write a part's name with backslashes, or in other capitals than the parts that refer to it."""
    return name.replace("\\", "/").lstrip("/").casefold()


class Package(zipfile.ZipFile):
    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        self._stored = {_plain(name): name for name in self.namelist()}
        unpacked = sum(part.file_size for part in self.infolist() if part.filename.endswith((".xml", ".rels")))
        limits.enforce(unpacked, limits.DATA_FILE_BYTES, "bytes in a data file, unpacked")

    def stored_name(self, name: str) -> str:
        return self._stored.get(_plain(name), name)

    def has(self, name: str) -> bool:
        return _plain(name) in self._stored

    def open(self, name: str | zipfile.ZipInfo, *arguments: Any, **options: Any) -> IO[bytes]:
        return super().open(self.stored_name(name) if isinstance(name, str) else name, *arguments, **options)

    def relations(self, part: str) -> dict[str, Relation]:
        """The parts that one refers to, by id, each under the name that it is stored with."""
        folder, name = posixpath.split(part.replace("\\", "/"))
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        if not self.has(listing):
            return {}
        relations = {}
        for each in map(attributes, parsed(self.read(listing)).iterchildren("*")):
            target = posixpath.normpath(posixpath.join(folder, each["Target"].replace("\\", "/")))
            if self.has(target):
                relations[each["Id"]] = Relation(each["Type"].split("/")[-1], self.stored_name(target))
        return relations
