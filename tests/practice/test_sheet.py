import io
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.errors import InputError
from trainer.practice.transfer.sheet import SheetRow, read_sheet
from trainer.schedule.grading import Grade

HEADER = "problem,date,result,minutes\n"
DAY = date(2026, 11, 25)


def read(text, order=None):
    return read_sheet(io.StringIO(text), date(2027, 3, 1), order)


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "79,2026-11-25,hard,12.5",
        "My log\n\nProblem;Date;Result;Minutes;\n;;;;\n79;25.11.2026;Hard;12,5;\n",
        "sep=;\nproblem;date;result;minutes\n79.0;25/11/26;HARD;12:30",
        'Notes\tMinutes\t Date \tResult\tProblem\n"a\nb"\t0:12:30\t11/25/2026 9:05 PM\thard\t\'79',
        HEADER + '"79", "Wed, Nov 25th, 2026", hard\xa0, 12.5 min\n' + HEADER,
        HEADER + "LC 79,46351,hard,12.50",
        HEADER + "79,25-Nov-26,hard,1.25E+01",
        HEADER + "７９,2026/11/25,hard,１２．５",
        HEADER + "79,2026-11-25T23:30:00-08:00,hard,12.5",
    ],
)
def test_a_row_reads_the_same_however_it_was_saved(text):
    assert read(text) == [SheetRow("79", DAY, Grade.HARD, 750)]


def test_result_and_minutes_are_optional():
    assert read("date,problem\n2026-11-25,79") == [SheetRow("79", DAY, Grade.GOOD, None)]


def test_one_date_settles_the_order_for_the_whole_sheet():
    rows = read(HEADER + "79,03/04/2026\n78,25/11/2026")
    assert [row.day for row in rows] == [date(2026, 4, 3), DAY]
    assert read(HEADER + "79,03/04/2026", "mdy")[0].day == date(2026, 3, 4)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("79,03/04/2026", "2026-03-04 or 2026-04-03"),
        ("79,26-11-25", "ambiguous"),
        ("79,2026-02-30", "not a date"),
        ("79,Nov 25", "lacks a day or a year"),
        ("79,2031-01-01", "future"),
        ("79,", "date is missing"),
        (",2026-11-25", "problem is missing"),
        ("79,2026-11-25,maybe", "'maybe'"),
        ("79,2026-11-25,good,-5", "not a number"),
        ("79,2026-11-25,good,1:30", "could be"),
        ("79,2026-11-25,good,9999", "more than a day"),
        ("79,2026-11-25,good,12,5", "more cells"),
        ('"79,2026-11-25', "quotes"),
    ],
)
def test_a_bad_row_is_named_with_its_line_and_cause(row, cause):
    with pytest.raises(InputError, match=f"line 3.*{cause}"):
        read(f"{HEADER}78,2026-11-25\n{row}")


def test_dates_in_two_orders_are_refused():
    with pytest.raises(InputError, match=r"line 3.*order"):
        read(HEADER + "79,25/11/2026\n78,11/25/2026")


@given(st.lists(st.text("0123456789/-.:, \"'hmT²٣Nov\n", max_size=12), min_size=4, max_size=4))
def test_any_text_gives_rows_or_a_message(cells):
    for place, cell in enumerate(cells):
        row = ["79", "2026-11-25", "good", "5"]
        row[place] = cell
        with suppress(InputError):
            assert all(each.day <= date(2027, 3, 1) for each in read(HEADER + ",".join(row)))
