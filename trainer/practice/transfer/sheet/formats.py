"""Turns a file into tables: text, a workbook, or Notion's export as a zip or a folder."""

import re
import zlib
from collections.abc import Iterator, Mapping
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

from bs4.dammit import UnicodeDammit

from trainer.errors import InputError
from trainer.practice.transfer.sheet.table import Table
from trainer.practice.transfer.sheet.text import read_text

MAX_UNPACKED = 64 << 20
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_NOTION_ID = re.compile(r" ?[0-9a-f]{32}(?=(_all)?\.csv$)")
_SAVE_AS = "In a spreadsheet, save it as .xlsx or CSV."


def read_tables(data: bytes, name: str, encoding: str | None) -> list[Table]:
    if data.startswith(_OLD_OFFICE):
        raise InputError(f"it is an .xls workbook, or has a password. {_SAVE_AS}")
    if not data.startswith(_ZIP):
        return read_text(_decoded(data, encoding), markdown=name.lower().endswith(".md"))
    try:
        with _opened(data) as archive:
            if "xl/workbook.xml" in archive.namelist():
                from trainer.practice.transfer.sheet.workbook import read_workbook

                return read_workbook(data)
            files = dict(_csv_files(archive, nested=False))
    except (BadZipFile, zlib.error, EOFError, RuntimeError, NotImplementedError) as error:
        raise InputError(f"it is damaged, or cannot be unpacked ({error}).") from None
    if not files:
        raise InputError(
            f"it holds no workbook and no CSV. {_SAVE_AS} Unpack a folder of solutions first."
        )
    return csv_tables(files, encoding)


def notion_files(folder: Path) -> list[Path]:
    """Finds the databases in a folder that Notion exported. A git clone is not such a folder."""
    if (folder / ".git").exists():
        return []
    found = (path for depth in range(3) for path in folder.glob("*/" * depth + "*.csv"))
    return sorted(path for path in found if _NOTION_ID.search(path.name) and path.is_file())


def csv_tables(files: Mapping[str, bytes], encoding: str | None) -> list[Table]:
    """Notion writes a database twice: as its view shows it, and whole, as NAME_all.csv."""
    return [
        Table(_NOTION_ID.sub("", PurePosixPath(name).name), t.rows, t.delimiter, t.is_list)
        for name, data in files.items()
        if f"{name.removesuffix('.csv')}_all.csv" not in files
        for t in read_text(_decoded(data, encoding), markdown=False)
    ]


def refuse_oversize(size: int) -> None:
    if size > MAX_UNPACKED:
        raise InputError(
            f"it unpacks to more than the limit of {MAX_UNPACKED >> 20} MB. Save the sheet as CSV."
        )


def _opened(data: bytes) -> ZipFile:
    """Opens an archive. The library reads no more of a member than its declared size."""
    archive = ZipFile(BytesIO(data))
    members = (each for each in archive.infolist() if not _is_picture(each.filename))
    refuse_oversize(sum(member.file_size for member in members))
    return archive


def _is_picture(name: str) -> bool:
    """Notion's export holds the pictures of its pages, which are never unpacked."""
    return not name.startswith("xl/") and name.lower().endswith((".png", ".jpg", ".jpeg", ".gif"))


def _csv_files(archive: ZipFile, nested: bool) -> Iterator[tuple[str, bytes]]:
    """Notion puts the parts of an export in zips of their own, inside the one that it sends."""
    total = 0
    for name in sorted(archive.namelist()):
        if name.lower().endswith(".csv") and not PurePosixPath(name).name.startswith("."):
            yield name, archive.read(name)
        elif name.lower().endswith(".zip") and not nested:
            with _opened(archive.read(name)) as part:
                for inner, data in _csv_files(part, nested=True):
                    refuse_oversize(total := total + len(data))
                    yield inner, data


def _decoded(data: bytes, encoding: str | None) -> str:
    try:
        text = data.decode(encoding) if encoding else _as_saved(data)
    except (UnicodeError, LookupError):
        text = None
    if text is None or "\0" in text:
        known = encoding or "UTF-8, UTF-16 or Windows-1252"
        raise InputError(
            f'it is not text in {known}. Save it as "CSV UTF-8", or name its --encoding.'
        )
    return text.removeprefix("\ufeff")


def _as_saved(data: bytes) -> str | None:
    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
