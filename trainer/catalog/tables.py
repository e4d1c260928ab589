"""This module reads the content's TOML files, with errors that name the file and the field."""

import marshal
import os
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from trainer.errors import ContentError
from trainer.paths import cache_dir, write_atomically

T = TypeVar("T")
MAX_FILE_BYTES = 1 << 20
_KINDS = {str: "text in quotes", int: "a whole number", bool: "true or false", list: "a list"}


class TomlTable:
    """A TOML table gives its fields by type, and raises a ContentError for one that is wrong."""

    def __init__(self, path: str, values: dict[str, Any], within: str = "") -> None:
        self.path = path
        self._values = values
        self._within = within

    def __contains__(self, field: str) -> bool:
        return field in self._values

    def fault(self, field: str, reason: str) -> ContentError:
        return ContentError(f"{self.path}: {self._within}{field}: {reason}")

    def only(self, fields: Collection[str]) -> "TomlTable":
        for field in self._values:
            if field not in fields:
                raise self.fault(field, f"unknown field; use {', '.join(sorted(fields))}")
        return self

    def get(self, field: str, kind: type[T], default: T | None = None) -> T:
        value = self._values.get(field, default)
        if type(value) is not kind:
            reason = "is missing" if value is None else f"must be {_KINDS[kind]}"
            raise self.fault(field, reason)
        return value

    def choice(self, field: str, options: Sequence[str], default: str | None = None) -> str:
        value = self.get(field, str, default).lower()
        if value not in options:
            raise self.fault(field, f"{value!r} is not one of {', '.join(options)}")
        return value

    def strings(self, field: str) -> tuple[str, ...]:
        values = self.get(field, list, [])
        for value in values:
            if type(value) is not str:
                raise self.fault(field, "must be a list of texts in quotes")
        return tuple(values)

    def tables(self, field: str, fields: Collection[str]) -> list["TomlTable"]:
        values = self._values.get(field, [])
        if type(values) is not list or any(type(value) is not dict for value in values):
            raise self.fault(field, f"write each one under a [[{field}]] heading")
        return [
            TomlTable(self.path, value, f"{self._within}{field} {number}: ").only(fields)
            for number, value in enumerate(values, 1)
        ]


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise ContentError(f"{path}: is past the limit of {MAX_FILE_BYTES >> 20} MB")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise ContentError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ContentError(f"{path}: is not UTF-8 text; save it as UTF-8") from None


def read_table(path: Path) -> TomlTable:
    return TomlTable(str(path), _parse(path))


def read_tables(group: str, paths: Sequence[str]) -> tuple[list[TomlTable], dict[str, str]]:
    """Reads many files through a cache. Also returns the fault of each unreadable one, by path."""
    cache = cache_dir() / f"{group}.index"
    known: dict[tuple[str, int, int], dict[str, Any]] = {}
    with suppress(OSError, EOFError, ValueError, TypeError):
        known = dict(marshal.loads(cache.read_bytes()))
    current, faults = {}, {}
    for path in paths:
        try:
            status = os.stat(path)
            stamp = (path, status.st_ctime_ns, status.st_size)
            current[stamp] = known[stamp] if stamp in known else _parse(Path(path))
        except OSError as error:
            faults[path] = f"{path}: {error.strerror}"
        except ContentError as error:
            faults[path] = str(error)
    if current.keys() != known.keys():
        with suppress(OSError, ValueError):  # a full disk, or a TOML date: go without the cache
            write_atomically(cache, marshal.dumps(current))
    return [TomlTable(stamp[0], values) for stamp, values in current.items()], faults


def _parse(path: Path) -> dict[str, Any]:
    import tomllib

    try:
        return tomllib.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise ContentError(f"{path}: {error}") from None
