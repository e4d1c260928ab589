"""Splits the items of a list into a title and the remark after it, which may give a result."""

import re
from dataclasses import replace

from trainer.catalog.short_names import is_heading, is_other
from trainer.practice.transfer.sheet.matching import Matcher, address
from trainer.practice.transfer.sheet.table import Row, Table, read_cell
from trainer.practice.transfer.sheet.values import read_status, trouble_in

_GAP = re.compile(r"(?:\s[-–—]+)+\s|[:,]\s|\s\(")
_OF_TITLE = re.compile(r"(?i)easy|medium|hard|premium|(?:part|lc|leetcode)?[ #]*(?:\d+|[ivx]+)")
"""A difficulty, a number and the part of a series are no remarks."""
_LONGEST_TITLE = 150


def with_remarks(table: Table, matcher: Matcher) -> Table:
    header, *items = table.rows
    return replace(table, rows=[header, *(_split(row, matcher) for row in items)])


def _split(row: Row, matcher: Matcher) -> Row:
    item, day, done = row.cells
    if not (parts := _title_and_remark(item.text, matcher)):
        return row
    title, remark = parts
    if result := read_status(remark):
        done = read_cell(remark)
    elif trouble := trouble_in(remark):
        done = read_cell(trouble.label)
    note = "" if result and len(remark.split()) <= 2 else remark
    return replace(row, cells=[read_cell(title, item.link), day, done, read_cell(note)])


def _title_and_remark(text: str, matcher: Matcher) -> tuple[str, str] | None:
    """Takes the longest title that we know, or else the first gap that a plain remark follows."""
    known, plain = [], []
    for gap in _GAP.finditer(text, 0, _LONGEST_TITLE):
        title, remark = text[: gap.start()], text[gap.end() :]
        if title.count("(") > title.count(")"):  # Pow(x, n)
            continue
        remark = remark.replace(")", "", 1) if "(" in gap[0] else remark
        if not (title and remark) or _OF_TITLE.fullmatch(remark) or address(remark) == remark:
            continue
        # A title's own second half, as in "Two Sum IV - Input is a BST", has a capital.
        aside = remark[0].islower() and gap[0][0].isspace() and "(" not in gap[0]
        if read_status(remark) or (aside and not (is_heading(title) or title.isdecimal())):
            plain.append((title, remark))
        if matcher.knows(title) and not (
            title.isdecimal() or is_heading(title) or matcher.knows(remark)
        ):
            known.append((title, remark))
    if known and not (is_other(text) or matcher.knows(text)):
        return known[-1]
    return plain[0] if plain else None
