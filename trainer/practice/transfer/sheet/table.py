"""Defines the table that a sheet of any format is read into."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from unicodedata import normalize

_HYPERLINK = re.compile(r'(?i)=\s*HYPERLINK\(\s*"([^"]*)"\s*(?:[,;]\s*"((?:[^"]|"")*)"\s*)?\)')
_MARKDOWN_LINK = re.compile(r"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\(\s*<?([^\s)>]*)[^)]*\)")
_BLANKS = {"", "-", "--", "–", "—", "?", "n/a", "na", "#n/a", "none", "null", "nan", "tbd", "\\n"}


@dataclass(frozen=True, slots=True)
class Cell:
    """Holds a cell's text, and the address that it links to."""

    text: str = ""
    """On one line, without odd spaces and the marks with which spreadsheets keep a cell as text."""
    link: str = ""
    typed: str = ""
    """As it was written, for a note."""

    @property
    def blank(self) -> bool:
        return not self.link and self.text.lower() in _BLANKS


@dataclass(frozen=True, slots=True)
class Row:
    """Holds the cells of one row."""

    line: int
    cells: Sequence[Cell]
    fault: str = ""
    """Why it could not be split into cells."""

    def __getitem__(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else _EMPTY


@dataclass(frozen=True)
class Table:
    """Holds the rows of a file or a worksheet, with whatever stands above its header."""

    name: str
    """It is empty for the only table of a text file."""
    rows: Sequence[Row]
    delimiter: str = ""
    is_list: bool = False
    """It was made from the lines of a list, and its header is not the learner's."""

    def place(self, row: Row) -> str:
        return f"{self.name}, row {row.line}" if self.name else f"line {row.line}"


_EMPTY = Cell()


def read_cell(typed: str, link: str = "") -> Cell:
    if not (typed or link):
        return _EMPTY
    text = typed
    if not (text.isascii() and text.isprintable()):
        text = normalize("NFKC", text).replace("\ufe0f", "")
        text = "".join(c if c.isprintable() and c != "\ufffd" else " " for c in text)
    text = " ".join(text.split()).removeprefix("'")
    if text.startswith('="') and text.endswith('"'):
        text = typed = text[2:-1]
    elif formula := _HYPERLINK.fullmatch(text):
        text, link = (formula[2] or formula[1]).replace('""', '"'), formula[1]
    elif "](" in text and (marked := _MARKDOWN_LINK.search(text[:2000])):
        after = text[marked.end() :]
        text = text[: marked.start()] + marked[1] + _MARKDOWN_LINK.sub("", after[:2000])
        link = marked[2]
    return Cell(text.strip(), link, typed)
