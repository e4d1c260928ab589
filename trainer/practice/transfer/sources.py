"""Opens what is to be imported, and tells its kind: an export, a sheet, or a folder."""

from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import TextIOWrapper
from pathlib import Path
from typing import TextIO

from trainer.errors import InputError
from trainer.practice.transfer.lines import MAX_BYTES, read_lines
from trainer.practice.transfer.questions import Answers, Option
from trainer.practice.transfer.reading import Advance
from trainer.practice.transfer.sheet.formats import csv_tables, notion_files, read_tables
from trainer.practice.transfer.sheet.table import Table
from trainer.store.queries import Record


@dataclass(frozen=True)
class Export:
    """Holds the events of a file that `trainer export` wrote."""

    records: Sequence[Record]


@dataclass(frozen=True)
class Sheet:
    """Holds the tables of a spreadsheet or a list."""

    tables: Sequence[Table]


class SolutionFolder:
    """Stands for any folder that is not Notion's export."""


def read_source(
    path: Path, answers: Answers, advance: Advance = lambda share: None
) -> Export | Sheet | SolutionFolder:
    """Raises InputError or OSError. `advance` is told only of an export."""
    encoding = answers.get((Option.ENCODING, ""))
    if path.is_dir():
        files = notion_files(path)
        _refuse_oversize(sum(file.stat().st_size for file in files))
        tables = csv_tables({str(file): file.read_bytes() for file in files}, encoding)
        return Sheet(tables) if files else SolutionFolder()
    size = path.stat().st_size
    _refuse_oversize(size)
    with path.open("rb") as file:
        start = file.peek().removeprefix(BOM_UTF8).lstrip()
        if start.startswith(b"{") and b"\0" not in start.partition(b"\n")[0]:
            text = TextIOWrapper(file, "utf-8-sig", errors="replace")
            return Export(list(read_lines(_lines(text, size, advance))))
        data = file.read(MAX_BYTES + 1)
    _refuse_oversize(len(data))
    return Sheet(read_tables(data, path.name, encoding) if data.strip() else [])


def _lines(file: TextIO, size: int, advance: Advance) -> Iterator[str]:
    """Yields the lines and checks the size on the way, because a pipe has none beforehand."""
    total = 0
    while line := file.readline(MAX_BYTES + 1):
        total += len(line)
        _refuse_oversize(total)
        advance(len(line) / size if size else 0)
        yield line


def _refuse_oversize(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(
            f"it is past the limit of {MAX_BYTES >> 20} MB. Split it between lines, and "
            "import each part."
        )
