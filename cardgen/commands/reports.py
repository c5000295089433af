"""Writes a file that stands by itself, such as a page of statistics."""

from pathlib import Path

from cardgen.base.transaction import transaction
from cardgen.commands.results import Result, WrittenFile
from cardgen.export.output_folder import OutputFolder


def write_report(file: Path, data: bytes, game: Path | None, result: Result) -> None:
    with transaction(file.parent) as work:
        folder = OutputFolder(work, file.parent, game)
        folder.write([(file.name, data)])
    result.files.append(WrittenFile(file))
    result.remarks += folder.remarks()
