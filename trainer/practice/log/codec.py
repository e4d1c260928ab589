"""Turns frozen dataclasses into JSON and back, checked against their annotations."""

import json
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from datetime import MAXYEAR, date, datetime
from enum import Enum
from functools import cache
from math import isfinite
from types import UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")
_YEARS = range(1900, 3000)
_LARGEST = 10**12

Reader = Callable[[Any], Any]


def _plain(value: Any) -> Any:
    if isinstance(value, datetime):
        return value.isoformat(timespec="microseconds")
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, bytes):
        return value.decode(errors="surrogateescape")
    return {name: getattr(value, name) for name in value.__dataclass_fields__}


encode = json.JSONEncoder(default=_plain, separators=(",", ":")).encode


def decode(kind: type[T], value: Any) -> T:
    """Builds a `kind` from parsed JSON. Raises ValueError, naming the field at fault."""
    decoded: T = _reader(cast(Any, kind))(value)
    return decoded


@cache
def _reader(kind: Any) -> Reader:
    if isinstance(kind, UnionType):
        present = _reader(get_args(kind)[0])
        return lambda value: None if value is None else present(value)
    if get_origin(kind) is tuple:
        item = _reader(get_args(kind)[0])
        return lambda value: tuple(map(item, _expect(list, value)))
    if is_dataclass(kind):
        return _dataclass_reader(kind)
    if issubclass(kind, Enum):
        return _reader_of_members(kind)
    return _SCALARS.get(kind, lambda value: _expect(kind, value))


def _dataclass_reader(kind: Any) -> Reader:
    hints = get_type_hints(kind)
    readers = [(field.name, _reader(hints[field.name]), field.default) for field in fields(kind)]

    def read(value: Any) -> Any:
        _expect(dict, value)
        values = []
        for name, reader, default in readers:
            try:
                values.append(reader(value[name]))
            except KeyError:
                if default is MISSING:
                    raise ValueError(f"{name} is missing") from None
                values.append(default)
            except ValueError as error:
                raise ValueError(f"{name}: {error}") from None
        return kind(*values)

    return read


def _reader_of_members(kind: type[Enum]) -> Reader:
    underlying = type(next(iter(kind)).value)
    return lambda value: kind(_expect(underlying, value))


def _expect(kind: type[T], value: Any) -> T:
    if type(value) is not kind:
        raise ValueError(f"expected {kind.__name__}, not {type(value).__name__}")
    return value


def _day(value: Any) -> date:
    day = date.fromisoformat(_expect(str, value))
    if day.year not in _YEARS:
        raise ValueError(f"{day} is not between {_YEARS[0]} and {_YEARS[-1]}")
    return day


def _moment(value: Any) -> datetime:
    moment = datetime.fromisoformat(_expect(str, value))
    if moment.tzinfo is None or not _YEARS[0] <= moment.year < MAXYEAR:
        raise ValueError(f"needs a time zone, and a year from {_YEARS[0]} on")
    return moment


def _bytes(value: Any) -> bytes:
    return _expect(str, value).encode(errors="surrogateescape")


def _text(value: Any) -> str:
    text = _expect(str, value)
    if not text.isascii():
        text.encode()  # JSON can spell half a surrogate pair, which no file or database takes
    return text


def _whole(value: Any) -> int:
    if not 0 <= _expect(int, value) < _LARGEST:
        raise ValueError("is out of range")
    return int(value)


def _number(value: Any) -> float:
    if type(value) is int:
        return float(_whole(value))
    if not (isfinite(_expect(float, value)) and 0 <= value < _LARGEST):
        raise ValueError("is out of range")
    return float(value)


_SCALARS: dict[type, Reader] = {
    date: _day,
    datetime: _moment,
    int: _whole,
    float: _number,
    str: _text,
    bytes: _bytes,
}
