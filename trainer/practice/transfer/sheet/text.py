"""Reads text into tables: delimited cells, Markdown's tables, or a list with a problem a line."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO

from trainer.errors import InputError
from trainer.practice.transfer.sheet.headers import HEADER_WITHIN, header_score, is_date
from trainer.practice.transfer.sheet.table import Row, Table, read_cell
from trainer.practice.transfer.sheet.values import Mark, is_cross, read_status

MAX_LINES = 1_000_000
_RULE = re.compile(r"\s*\|?\s*:?-+:?\s*(\|\s*:?-+:?\s*)*\|?\s*")
_ITEM = re.compile(r"\s*(?:([-*+•◦▪]\s+)|(\d+[.)]\s+)(?=\[.?\]))?(?:\[([ xX]?)\](?!\())?\s*(.*)")
_HEADING = re.compile(r"\s*(?:#+\s+(?!\d+\s*$)|//)(.*)")
_EMPHASIS = re.compile(r"\*\*|~~|`|__")
_DATE = re.compile(
    r"(?<![\w/=-])[(\[@]?(\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{2,4}"
    r"|(?:\d\d? [A-Z][a-z]{2,8}|[A-Z][a-z]{2,8} \d\d?,?) \d{4})[)\]]?(?![\w/])"
)
_TICK = re.compile("[✅✔✓☑❌✗✘☐⬜]")
_LIST_HEADER = Row(0, [read_cell(name) for name in ("Problem", "Date", "Done", "Notes")])


def read_text(text: str, markdown: bool) -> list[Table]:
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise InputError(f"it has more than {MAX_LINES:,} lines. Split it, and import each part.")
    lines = list(StringIO(text, newline=None))
    top = [line[:10_000] for line in lines[: 4 * HEADER_WITHIN] if line.strip()][:HEADER_WITHIN]
    score, delimiter = max(
        ((max(map(header_score, _delimited(top, each)), default=0), each) for each in ",;\t|"),
        key=lambda scored: scored[0],
    )
    piped = any("|" in line and _RULE.fullmatch(line) for line in top)
    if markdown or piped or (score < 2 and any(_bullet(line) for line in top)):
        return list(_markdown(lines))
    if score < 2 and not (delimiter := _even_delimiter(top)):
        if len(top) == 1:  # "1, 15, 200"
            return [_list((1, part) for part in re.split(r"[,;](?![^(]*\))", "".join(lines)))]
        return [_list((n, _unquoted(line)) for n, line in enumerate(lines, 1))]
    return [Table("", list(_delimited(lines, delimiter)), delimiter)]


def _delimited(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        line = reader.line_num + 1
        try:
            yield Row(line, [read_cell(cell) for cell in next(reader)])
        except StopIteration:
            return
        except csv.Error as error:
            yield Row(line, (), f"it is not valid CSV ({error}); check its quotes")


def _even_delimiter(top: Sequence[str]) -> str:
    """Finds the delimiter of a table that has no header that we know."""
    for delimiter in "\t;,|":
        rows = [r for r in _delimited(top, delimiter) if "(" not in r[0].text or ")" in r[0].text]
        split = [row for row in rows if len(row.cells) > 1]
        dated = any(is_date(cell.text) for row in split for cell in row.cells)
        if 2 * len(split) > len(top) and (len(top) > 1 or dated):
            return delimiter
    return ""


def _unquoted(line: str) -> str:
    line = line.strip().rstrip(",;")
    return line[1:-1].replace('""', '"') if line[:1] == line[-1:] == '"' else line


def _bullet(line: str) -> bool:
    item = _ITEM.match(line)
    return bool(item and item[4] and (item[1] or item[3] is not None))


def _markdown(lines: Sequence[str]) -> Iterator[Table]:
    """Gives each table, and then the items of all lists as one more. Prose and code are left."""
    tables: list[list[Row]] = []
    rest: list[tuple[int, str]] = []
    in_table = in_code = False
    for number, (line, below) in enumerate(zip(lines, [*lines[1:], ""]), 1):
        if (fence := line.lstrip().startswith("```")) or in_code:
            in_code ^= fence
        elif "|" in line and "|" in below and _RULE.fullmatch(below[:2000]) and not in_table:
            in_table = True
            tables.append([_table_row(number, line)])
        elif in_table := in_table and "|" in line:
            if not _RULE.fullmatch(line[:2000]):
                tables[-1].append(_table_row(number, line))
        else:
            rest.append((number, line))
    yield from (Table("", rows) for rows in tables)
    if tables or any(_bullet(line) for _, line in rest):
        rest = [
            (number, line)
            for number, line in rest
            if _bullet(line) or _HEADING.match(line) or re.match(r"\s*\d+[.)]\s|.*:\s*$", line)
        ]
    if len((items := _list(rest)).rows) > 1:
        yield items


def _table_row(number: int, line: str) -> Row:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
    cells = [re.sub(r"<br ?/?>", "\n", cell.strip().replace("\\|", "|")) for cell in cells]
    marked = (re.fullmatch(r"(\*\*?|~~|`|__?)([^*`]+)\1", cell) for cell in cells)
    return Row(number, [read_cell(m[2] if m else cell) for m, cell in zip(marked, cells)])


def _list(lines: Iterable[tuple[int, str]]) -> Table:
    """Makes a row of each item. A heading may give those below it a date, or make them to-do."""
    items = [(number, _ITEM.match(line.rstrip()[:2000])) for number, line in lines]
    parsed = [(number, item) for number, item in items if item and re.search(r"\w", item[4])]
    boxes = any(item[3] is not None for _, item in parsed)
    ticks = any(read_status(t) is Mark.YES for _, item in parsed for t in _TICK.findall(item[4]))
    rows, day, to_do = [_LIST_HEADER], "", False
    for number, item in parsed:
        text = _EMPHASIS.sub("", item[4])
        dated = next((found for found in _DATE.finditer(text) if is_date(found[1])), None)
        tick = _TICK.search(text)
        title = _TICK.sub("", text.replace(dated[0], "") if dated else text).strip(" \t-–—,;|")
        heading = _HEADING.match(text)
        status = read_status(heading[1] if heading else title)
        if heading or status or title.endswith(":") or (dated and not title):
            day = dated[1] if dated else ""
            to_do = status is Mark.TO_DO or (to_do and not (status or heading))
        elif (item[3] is not None or not boxes) and (
            len(rows) > 1 or header_score(Row(0, [read_cell(title)])) == 0
        ):
            if item[3] is not None:
                done = "yes" if item[3].strip() else "to do"
            else:
                done = tick[0] if tick else "to do" if to_do or ticks else "yes"
                done = "failed" if is_cross(done) and not ticks else done  # among ✅, it is to do
            cells = (title.lstrip(": "), dated[1] if dated else day, done)
            rows.append(Row(number, [read_cell(cell) for cell in cells]))
    return Table("", rows, is_list=True)
