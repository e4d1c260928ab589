"""Writes a place in a source as one number, which a harness can count by."""

_COLUMNS = 1 << 12


def place(line: int, column: int) -> int:
    return line * _COLUMNS + min(column, _COLUMNS - 1)


def line_at(place: int) -> int:
    return place // _COLUMNS
