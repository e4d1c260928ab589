from contextlib import suppress
from datetime import date, datetime, time, timedelta
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from trainer.errors import InputError
from trainer.practice.transfer.questions import SKIP_UNREADABLE, Doubts, Option, Unsettled
from trainer.practice.transfer.sheet import formats
from trainer.practice.transfer.sheet.entries import read_entries
from trainer.practice.transfer.sheet.values import Mark, read_status
from trainer.schedule.days import UNKNOWN_DAY
from trainer.schedule.grading import Grade

HEADER = "problem,date,result,minutes\n"
TODAY = date(2027, 3, 1)


@pytest.fixture
def entries(catalog):
    def entries(data, answers=None, name="log.csv"):
        doubts = Doubts(answers or {})
        tables = formats.read_tables(data.encode() if isinstance(data, str) else data, name, None)
        found, remarks = read_entries(tables, catalog, TODAY, doubts)
        doubts.settle()
        return [entry for table in found for entry in table], remarks

    return entries


@pytest.fixture
def read(entries):
    """Gives each attempt as "subject day grade minutes", without the parts that it lacks."""

    def read(*args, **options):
        return [
            " ".join(
                [entry.problem.subject]
                + [str(each.day)] * (each.day != UNKNOWN_DAY)
                + [each.grade.name.lower()]
                + ([f"{each.seconds / 60:g}"] if each.seconds else [])
            )
            for entry in entries(*args, **options)[0]
            for each in entry.attempts
        ]

    return read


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
        HEADER + '79,"November 25, 2026 9:05 PM (GMT+1)",hard,12:30:00',
        HEADER + "Word Search,2026-11-24 → 2026-11-25,Solved (needed a hint),12m 30s",
        (HEADER + "79,2026-11-25,hard,12.5").encode("utf-16"),
        "Problems solved,1\nTopic,Count\nBinary Search,0\n\n" + HEADER + "79,2026-11-25,hard,12.5",
        "Question,Date,Done,Used hints?,Time (sec)\nWord Search,2026-11-25,x,2,750",
        "Title,When,Confidence (1-5),Time Complexity,Time\nWord Search,2026-11-25,2,O(n),12.5",
        "Name,Solved,Next Review,Revisit?,Duration\nWord Search,2026-11-25,2027-01-01,TRUE,12.5",
        "|Problem|Date|Status|Mins|\n|:--|---|---|--:|\n| **79** | 2026-11-25 | 🟡 | 12.5 |",
    ],
)
def test_a_row_reads_the_same_however_it_was_saved(read, text):
    assert read(text) == ["word-search 2026-11-25 hard 12.5"]


def test_result_and_minutes_are_optional(read):
    assert read("date,problem\n2026-11-25,79") == ["word-search 2026-11-25 good"]


def test_one_date_settles_the_order_for_the_whole_sheet(read):
    rows = read(HEADER + "79,03/04/2026\n78,25/11/2026")
    assert rows == ["word-search 2026-04-03 good", "subsets 2026-11-25 good"]
    assert "2026-03-04" in read(HEADER + "79,03/04/2026", {(Option.DATES, ""): "mdy"})[0]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("79,03/04/2026", "2026-03-04 or 2026-04-03"),
        ("79,26-11-25", "ambiguous"),
        ("79,2026-02-30", "not a date"),
        ("79,Nov 25", "lacks a day or a year"),
        ("79,2031-01-01", "future"),
        (",2026-11-25", "problem is missing"),
        ("79,2026-11-25,maybe", "'maybe'"),
        ("79,2026-11-25,good,-5", "not a number"),
        ("79,2026-11-25,good,1:30", "could be"),
        ("79,2026-11-25,good,9999", "more than a day"),
        ("79,2026-11-25,good,12,5", "more cells"),
        ('"79,2026-11-25', "quotes"),
        ("=1+1,2026-11-25", "not a"),
        ("#REF!,2026-11-25", "not a"),
        ("1.1,2026-11-25", "not a"),
        ("Word Serach,2026-11-25", "Did you mean 79"),
        ("Kth Largest,2026-11-25", "Did you mean"),
        ("Two Sum (hash map),2026-11-25", "Did you mean 1"),
        ("78. Word Search,2026-11-25", "disagree"),
        ("139. Word Break III,2026-11-25", "disagree"),
        ("Two Sum https://leetcode.com/problems/two-sum-less-than-k/,2026-11-25", "disagree"),
    ],
)
def test_a_bad_row_is_named_with_its_line_and_cause(read, row, cause):
    with pytest.raises(InputError, match=f"line 3.*{cause}"):
        read(f"{HEADER}78,2026-11-25\n{row}")


def test_dates_in_two_orders_are_refused(read):
    with pytest.raises(InputError, match=r"line 3.*order"):
        read(HEADER + "79,25/11/2026\n78,11/25/2026")


def test_all_bad_rows_come_at_once_and_can_be_passed_over(read, entries):
    text = HEADER + "#NAME?,soon\n78,2026-11-25\n79,2026-11-25,meh\n1,2026-11-25,,long"
    with pytest.raises(Unsettled, match=r"--skip-unreadable(.|\n)*--value meh=hard") as raised:
        read(text)
    assert [row.place for row in raised.value.unreadable] == ["line 2", "line 5"]
    assert "'soon'" in raised.value.unreadable[0].cause
    assert "'#NAME?'" in raised.value.unreadable[0].cause
    assert read(text, SKIP_UNREADABLE) == ["subsets 2026-11-25 good"]
    assert sum("Passed over line" in each for each in entries(text, SKIP_UNREADABLE)[1]) == 3


@pytest.mark.parametrize(
    ("text", "answer", "expected"),
    [
        ("Problem,Date\n1,Nov 25", "recent", "two-sum 2026-11-25 good"),
        ("Problem,Date\n1,Feb 5", "2026", "two-sum 2026-02-05 good"),
        ("Problem,Date,Time taken\n1,2026-11-25,1:30", "h:mm", "two-sum 2026-11-25 good 90"),
        ("Problem,Date,Time\n1,2026-11-25,18:30", "ignore", "two-sum 2026-11-25 good"),
        ("Problem,Created time\n1,2026-11-25", "date", "two-sum 2026-11-25 good"),
        ("Problem,Review date,Done\n1,2026-11-25,yes", "ignore", "two-sum good"),
        ("Problem,Rating\n1,2", "confidence", "two-sum hard"),
        ("Problem,Solution\n1,Yes", "saw-solution", "two-sum again"),
        ("Problem,Status\n1,meh", "hard", "two-sum hard"),
        ("Problem,Date,Done\n1,2026-11-25,\n2,,no", "failed", "two-sum 2026-11-25 again"),
        ("Tow Sum", "two-sum", "two-sum good"),
        ("Coin Exchange", "new", "?Coin Exchange good"),
        ("Stack\nMin Stack\nBinary Search", "skip", "min-stack good"),
        ("Aufgabe;Added\nTwo Sum;25.11.2026", "date", "two-sum 2026-11-25 good"),
    ],
)
def test_what_is_ambiguous_is_asked_and_the_answer_settles_it(read, text, answer, expected):
    with pytest.raises(Unsettled) as raised:
        read(text)
    (question,) = raised.value.questions
    assert answer in question.choices
    assert question.as_option(answer) in str(raised.value)
    assert read(text, {question.key: answer}) == [expected]


@pytest.mark.parametrize(
    ("result", "texts"),
    [
        (Mark.YES, "Done|✅|✔️ Solved|TRUE|[x]|Completed|AC"),
        (Mark.NO, "❌|No|In progress|Not solved|☐"),
        (Mark.TO_DO, "Not started|To-do|Backlog|Not attempted"),
        (Grade.GOOD, "Solved without help|solved on my own|Solved (no hints)|Optimal solution"),
        (Grade.HARD, "Needed help|Solved w/ hints|Needs review|Done - revisit|Brute force only"),
        (
            Grade.AGAIN,
            "Looked at solution|Couldn't solve|Attempted|Solved after watching video|TLE",
        ),
        (None, "Medium|not easy|maybe|Solved 2 days late|yes no"),
    ],
)
def test_results_are_read_as_people_word_them(result, texts):
    assert {text: read_status(text) for text in texts.split("|")} == dict.fromkeys(
        texts.split("|"), result
    )


def test_a_tracker_with_sections_totals_and_rows_to_do(read, entries):
    text = """NeetCode tracker,,,,,,
No.,Problem,Difficulty,Solved?,Date,Looked at solution,Space
,Arrays & Hashing,,FALSE,,,
1,Valid Anagram,Easy,TRUE,2026-11-20,FALSE,O(1)
2,Design Skiplist,Hard,TRUE,2026-11-21,TRUE,O(n)
3,Group Anagrams,Medium,TRUE,,FALSE,
,Binary Search,,,,,
4,Binary Search,Easy,FALSE,2026-11-22,FALSE,
5,Koko,Medium,FALSE,,FALSE,
6,Search a 2D Matrix,Medium,FALSE,2027-06-01,FALSE,
,,,FALSE,,FALSE,
,Total,,3,,,
"""
    assert read(text) == [
        "valid-anagram 2026-11-20 good",
        "?Design Skiplist 2026-11-21 again",
        "group-anagrams good",
        "binary-search 2026-11-22 again",
    ]
    remarks = "\n".join(entries(text)[1])
    assert "Columns ignored: No., Space." in remarks
    assert "Passed over 2 rows with no sign" in remarks


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Problem,Attempt 1,Attempt 2,Attempt 3,Due\n1,2026-11-01,2026-11-20,,2026-12-01",
            ["two-sum 2026-11-01 good", "two-sum 2026-11-20 good"],
        ),
        (
            "Problem,Date 1,Result 1,Time 1,Date 2,Result 2\n"
            "1,2026-11-01,failed,40,2026-11-20,easy",
            ["two-sum 2026-11-01 again 40", "two-sum 2026-11-20 easy"],
        ),
        (
            "Problem,Date,Result,Date,Result\n1,2026-11-01,hard,2026-11-20,",
            ["two-sum 2026-11-01 hard", "two-sum 2026-11-20 good"],
        ),
        (
            'Problem,Dates\n1,"11/1/2026, 11/20/2026"',
            ["two-sum 2026-11-01 good", "two-sum 2026-11-20 good"],
        ),
        ("Problem,Date Solved,Last Reviewed\n1,2026-11-01,2026-11-01", ["two-sum 2026-11-01 good"]),
        ("Problem,Attempt 1,Attempt 2\n1,❌,✅\n2,,", ["two-sum good"]),
        (
            "Date,Problem 1,Problem 2\n2026-11-25,Subsets,3Sum",
            ["subsets 2026-11-25 good", "3sum 2026-11-25 good"],
        ),
        ("Blind 75 Questions,Not solved\nSubsets,No\n3Sum,Yes", ["subsets good"]),
        ("Problem,Done,Gave up,How long?,Done on time\n78,Yes,Yes,9,No", ["subsets again 9"]),
        (
            "Subsets - failed\n3Sum (needed a hint)\nN-Queens - Hard",
            ["subsets again", "3sum hard", "n-queens good"],
        ),
        ("Day,Problem,Attempts\nDay 1,Two Sum,3", ["two-sum good"]),
        (
            "Two Sum,2026-11-25,failed\n3 sum,2026-11-26,",
            ["two-sum 2026-11-25 again", "3sum 2026-11-26 good"],
        ),
    ],
)
def test_other_ways_to_lay_out_attempts(read, text, expected):
    assert read(text) == expected


def test_reviews_that_a_formula_planned_are_asked_about(read):
    rows = "".join(f"{n},2026-11-0{n},2026-11-1{n}\n" for n in (1, 3, 5))
    with pytest.raises(Unsettled, match="only planned"):
        read("Problem,Date,Review 1\n" + rows)
    assert len(read("Problem,Date,Review 1\n" + rows.replace("-15", "-16"))) == 6


@pytest.mark.parametrize(
    "text",
    [
        "two sum\r\nLC 200\r\n\r\nhttps://leetcode.com/problems/powx-n/description/\r\n",
        "Problems\nArrays & Hashing\n1. Two Sum\nGraphs:\n200 - Number of Islands\nPow(x, n)",
        "1. Two Sum (Easy)\n2. Number of Islands\n3. Pow(x, n)\n\nTo do:\n4. 3Sum",
        "1, 200, 50",
        "Two Sum ✅\n3Sum\nNumber of Islands (#200) ✅\n0050-powx-n ✔",
        "# Prep\nSome words.\n- [x] [1. Two Sum](https://leetcode.com/problems/two-sum/)\n"
        "  - use a map\n- [ ] 3Sum\n## Binary Search\n* [X] **Number of Islands**\n- [x] Pow",
    ],
)
def test_a_list_is_practice_with_no_date(read, text):
    assert read(text) == ["two-sum good", "number-of-islands good", "powx-n good"]


def test_a_lists_dates_come_from_its_lines_and_headings(read):
    text = "## 2026-11-20\n- Two Sum\n- 3Sum (2026-11-21)\n## Trees\n- Same Tree"
    assert read(text) == ["two-sum 2026-11-20 good", "3sum 2026-11-21 good", "same-tree good"]


@pytest.mark.parametrize(
    "title",
    [
        *("Two Sum IV", "Contains Duplicate III", "Stone Game IV", "Minimum Depth of Binary Tree"),
        *(
            "4Sum II",
            "132 Pattern",
            "2 Keys Keyboard",
            "3Sum Closest",
            "Path Sum",
            "Decode Ways II",
        ),
        *("9001", "1206. Design Skiplist", "Design Linked List", "Total Hamming Distance"),
    ],
)
def test_a_real_problem_that_we_lack_is_link_only(read, title):
    assert read(f"Problem,Date\n{title},2026-11-25") == [f"?{title} 2026-11-25 good"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_note_is_kept_as_typed(entries, encoding):
    note = "Café’s trick – 2²\n=sort first"
    note += " ✅🔁 双指针" * encoding.startswith("utf")
    text = f'Problem,Date,Notes\n1,2026-11-25,"{note}"'
    assert entries(text.encode(encoding))[0][0].note == note


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    book.save(file := BytesIO())
    return file.getvalue()


def zipped(files):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def test_a_workbook_with_links_and_typed_cells(read, entries):
    day = datetime(2026, 3, 4, 21)
    book = workbook(
        Summary=[["Solved", 3], ["Topic", "Count"], ["Binary Search", 1], ["Trees", 2]],
        Log=[
            ["Problem", "Date", "Done", "Time taken"],
            ["Pair sum", day, True, time(0, 12, 30)],
            [
                '=HYPERLINK("https://leetcode.com/problems/nim-game/","Nim Game")',
                None,
                True,
                time(23),
            ],
            [79.0, day.date(), False, timedelta(minutes=65)],
            ["3Sum", None, False],
        ],
        Backlog=[["Problem"], ["Subsets"]],
    )
    book["Log"]["A2"].hyperlink = "https://leetcode.com/problems/two-sum/"
    book["Log"].merge_cells("B2:B3")
    book["Log"]["Z1000000"].number_format = "0.0"
    assert read(saved(book)) == [
        "two-sum 2026-03-04 good 12.5",
        "?nim-game 2026-03-04 good 23",
        "word-search 2026-03-04 again 65",
    ]
    assert "Passed over Backlog, as still to do." in entries(saved(book))[1]


def test_a_bare_worksheet_beside_a_log_is_asked_about(read):
    book = workbook(Log=[["Problem", "Done"], [1, True]], Google=[["Subsets"]])
    with pytest.raises(Unsettled, match="--sheet Google=done"):
        read(saved(book))
    assert read(saved(book), {(Option.SHEET, "google"): "done"}) == ["two-sum good", "subsets good"]


def test_notions_zip_gives_its_whole_database_once(read):
    name, rows = f"Prep/Log {'a1' * 16}", "\ufeffName,Status\nTwo Sum,Done\n"
    part = zipped({f"{name}.csv": rows, f"{name}_all.csv": rows + "3Sum,Done", "a.md": "- 78"})
    assert read(part) == read(zipped({"Part-1.zip": part})) == ["two-sum good", "3sum good"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: zipped({"xl/workbook.xml": "<"}), "cannot be read"),
        (lambda: zipped({"a.csv": "1"})[:40], "damaged"),
        (lambda: zipped({"a.py": ""}), "no workbook"),
        (lambda: zipped({"a.csv": " " * (formats.MAX_UNPACKED + 1)}), "limit"),
        (lambda: b"\xd0\xcf\x11\xe0", "save it as .xlsx"),
        (lambda: b"\x89PNG\0\0\x81\xff", "not text"),
        (lambda: b"item,price\ntea,3\nmilk,20", "column of problems"),
    ],
)
def test_a_file_of_another_kind_is_refused_with_the_cause(read, data, cause):
    with pytest.raises(InputError, match=cause):
        read(data())


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text("0123456789/-.:, \"'hmT²٣Nov\n", max_size=12), min_size=4, max_size=4))
def test_any_text_gives_rows_or_a_message(entries, cells):
    for place, cell in enumerate(cells):
        row = ["79", "2026-11-25", "good", "5"]
        row[place] = cell
        for text in (HEADER + ",".join(row), ",".join(row), cell):
            with suppress(InputError):
                assert all(a.day <= TODAY for entry in entries(text)[0] for a in entry.attempts)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Problem,Try 1,Try 2\n78,✅,❌\n46,❌,❌\n39,❌,✅\n77,FALSE,FALSE",
            ["subsets again", "permutations again", "combination-sum good"],
        ),
        (
            "Date,Problem,Solved\n2026-11-03,78,Y\n,46,Y\n,39,FALSE\n2026-11-05,79,Y\n,77,",
            [
                "subsets 2026-11-03 good",
                "permutations 2026-11-03 good",
                "word-search 2026-11-05 good",
            ],
        ),
        ("Date,Problem\n2026-11-03,Subsets\n,Permutations\n,3Sum", ["subsets 2026-11-03 good"]),
        ("Problem,Date\nSubsets,2026-11-03\nPermutations,", ["subsets 2026-11-03 good"]),
        ("Problem,Result,Minutes\nSubsets,❌,40\nPermutations,❌,", ["subsets again 40"]),
        (
            "Problem,2026-10-01,2026-10-08\nSubsets,❌,✅\nPermutations,FALSE,TRUE\n3Sum,,",
            ["subsets 2026-10-01 again", "subsets 2026-10-08 good", "permutations 2026-10-08 good"],
        ),
        (
            "Problem,1st,2nd\nSubsets,2026-10-02 ❌,2026-10-21 (hint)",
            ["subsets 2026-10-02 again", "subsets 2026-10-21 hard"],
        ),
        (
            'Problem,Notes\nSubsets,"failed, read it up"\nPermutations,the solution swaps',
            ["subsets again", "permutations good"],
        ),
        ("Problem,Redo\nSubsets,⭐\nPermutations,", ["subsets hard", "permutations good"]),
        (
            "Subsets ❌\n3Sum - had to look at the answer\nTwo Sum II - Input Array Is Sorted",
            ["subsets again", "3sum again", "two-sum-ii-input-array-is-sorted good"],
        ),
    ],
)
def test_failures_and_dates_are_found_wherever_people_put_them(read, text, expected):
    assert read(text) == expected


def test_a_date_holds_for_the_rows_below_it_if_the_learner_says_so(read):
    text, answers = (
        "Date,Problem\n2026-11-03,78\n,46\n2026-11-05,79",
        {(Option.VALUE, "(no date)"): "above"},
    )
    assert read(text, answers)[1] == "permutations 2026-11-03 good"


def test_a_remark_in_a_list_becomes_a_note(entries):
    (entry,), _ = entries("- [x] Flood Fill - 2026-10-04 - use a stack", name="list.md")
    assert (entry.problem.slug, entry.note) == ("flood-fill", "use a stack")


@pytest.mark.parametrize(
    ("text", "about"),
    [
        ("Date;Ejercicio;Resultado\n2026-11-23;Subsets;fallido", "Resultado"),
        ("Problem,Felt\n78,meh\n46,grand\n39,meh\n77,grand", "Felt"),
        (
            "Date,Problem,Done\n2027-02-27,78,FALSE\n2027-02-28,46,TRUE\n2027-03-09,39,FALSE",
            "(empty)",
        ),
        ("Date,Problem\n2026-11-03,78\n,46\n2026-11-05,79", "(no date)"),
        ("Subsets\nkth smallest (inorder)", "kth smallest (inorder)"),
    ],
)
def test_what_may_hide_a_failure_or_a_problem_is_asked_about(read, text, about):
    with pytest.raises(Unsettled) as asked:
        read(text)
    assert [question.about for question in asked.value.questions] == [about]


def test_a_sheet_of_more_than_a_million_lines_is_refused(read):
    with pytest.raises(InputError, match="more than 1,000,000 lines"):
        read("78\n" * 1_000_001)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Problem,Try 1,Try 2\n78,✓,x\n46,Y,No\n39,no,", "again again again"),
        ("Problem,Try 1,Try 2\n78,Yes,No\n46,No,No", "good"),
        ("Problem,Alone?\n78,Partially\n46,Yes", "hard good"),
        ("Problem,Notes,Redo\n78,bits; gave up,\n46,Hint: swap,", "again good"),
        ("Problem,Date,Done,Mins\n78,2026-10-01,FALSE,40\n46,2026-10-01,❌,", "again again"),
        ("Problem,Date,Notes\n78,2026-10-01,\n46,2026-10-02,planned", "good"),
        ("problem,date,in,where\n78,2026-10-01,C++,bus\n46,2026-10-02,Go,home", "good good"),
    ],
)
def test_the_other_cells_show_what_a_cell_means(entries, text, expected):
    grades = [each.grade.name.lower() for entry in entries(text)[0] for each in entry.attempts]
    assert grades == expected.split()


@pytest.mark.parametrize(
    "text",
    [
        "Fecha,Problem\n04.11.2026,Subsets",
        "Problem,2026-11-04\nSubsets,✅",
        'Date,Problem\n2026-11-04,3Sum\n"""",Subsets',
    ],
)
def test_a_day_that_is_plain_needs_no_question(read, text):
    assert read(text)[-1] == "subsets 2026-11-04 good"


@pytest.mark.parametrize(
    ("text", "about"),
    [
        ("Problem,Wynik\n78,tak\n46,nie", "Wynik"),
        ("Problem,Esito\n78,\n46,fallito\n39,", "Esito"),
        ("Problem,Fecha\n78,2026-11-04\n46,2027-11-04", "Fecha"),
        ("Date,Problem,Completed\n2026-11-03,78,TRUE\n2026-11-04,46,FALSE", "(empty)"),
        ("Subsets\nWord Break - part 2", "Word Break - part 2"),
    ],
)
def test_a_short_sheet_is_not_guessed_at(read, text, about):
    with pytest.raises(Unsettled) as asked:
        read(text)
    assert [q.about for q in asked.value.questions] == [about]


@pytest.mark.parametrize(
    ("item", "slug", "grade", "note"),
    [
        ("Subsets - Used bit masks", "subsets", Grade.GOOD, "Used bit masks"),
        ("Subsets (bits, gave up)", "subsets", Grade.AGAIN, "bits, gave up"),
        ("Subsets: needed a hint", "subsets", Grade.HARD, "needed a hint"),
        ("Subsets - failed", "subsets", Grade.AGAIN, ""),
        ("Pow(x, n) - Halve n", "powx-n", Grade.GOOD, "Halve n"),
        ("Implement Trie (Prefix Tree)", "implement-trie-prefix-tree", Grade.GOOD, ""),
    ],
)
def test_a_remark_after_a_title_is_its_note_and_may_be_its_result(entries, item, slug, grade, note):
    entry = entries(f"- 3Sum\n- {item}")[0][1]
    assert (entry.problem.slug, entry.attempts[0].grade, entry.note) == (slug, grade, note)
