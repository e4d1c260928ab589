"""Reads the worksheets of an .xlsx workbook into tables."""

import re
import warnings
from datetime import datetime, time, timedelta
from io import BytesIO
from typing import Any

from openpyxl import load_workbook

from trainer.errors import InputError
from trainer.practice.transfer.sheet.table import Cell, Row, Table, read_cell

_MAX_COLUMNS = 200
_DAY_ZERO = datetime(1899, 12, 31)
_LINK_BY_CELL = re.compile(r"(?i)=\s*HYPERLINK\(\s*\$?([A-Z]{1,2})\$?([1-9]\d{0,5})\s*[,;)]")


def read_workbook(data: bytes) -> list[Table]:
    """Reads every worksheet that is not hidden. No formula is run: its saved value is used."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it drops
            values = load_workbook(BytesIO(data), data_only=True, keep_links=False)
            formulas = load_workbook(BytesIO(data), keep_links=False)
    except Exception as error:  # the library lets its parsers' errors through, of any class
        raise InputError(f"the workbook cannot be read ({str(error)[:100]}).") from None
    return [
        Table(read_cell(sheet.title).text, _rows(sheet, formulas[sheet.title]))
        for sheet in values.worksheets
        if sheet.sheet_state == "visible"
    ]


def _rows(sheet: Any, formulas: Any) -> list[Row]:
    """Goes through the stored cells, as `iter_rows` would make all up to a stray one far away."""
    rows: dict[int, dict[int, Cell]] = {}
    for (line, column), stored in list(formulas._cells.items()):
        if column <= _MAX_COLUMNS and (cell := _cell(sheet, stored)).text:
            rows.setdefault(line, {})[column] = cell
    for merged in sheet.merged_cells.ranges:  # a date or a topic that holds for several rows
        if merged.min_col == merged.max_col and (top := rows.get(merged.min_row)):
            for line in range(merged.min_row + 1, merged.max_row + 1):
                if line in rows and merged.min_col in top:
                    rows[line][merged.min_col] = top[merged.min_col]
    return [
        Row(line, [cells.get(column, Cell()) for column in range(1, max(cells) + 1)])
        for line, cells in sorted(rows.items())
    ]


def _cell(sheet: Any, stored: Any) -> Cell:
    link = (stored.hyperlink and stored.hyperlink.target) or ""
    if stored.data_type != "f":
        return read_cell(_text(stored.value), link)
    formula, saved = str(stored.value), sheet.cell(stored.row, stored.column)
    link = link or read_cell(formula).link
    if source := _LINK_BY_CELL.match(formula):
        link = _text(sheet[source[1] + source[2]].value)
    never_computed = saved.value is None and saved.data_type == "n"
    return read_cell(formula if never_computed else _text(saved.value), link)


def _text(value: object) -> str:
    if isinstance(value, time):
        value = datetime.combine(_DAY_ZERO, value)
    if isinstance(value, datetime) and value.year <= 1900:  # a duration, formatted as a time of day
        value -= _DAY_ZERO
    match value:
        case None:
            return ""
        case datetime():
            return value.date().isoformat()
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
        case float() if value.is_integer():
            return str(int(value))
    return str(value)
