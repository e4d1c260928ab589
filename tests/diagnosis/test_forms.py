"""Code that was written for NeetCode is repaired, traced and measured like any other."""

import pytest

from trainer.diagnosis.failure import Failure
from trainer.judge.source import Source
from trainer.observe.growth import measure_growth
from trainer.observe.trace import trace
from trainer.syntax.parsed_code import ParsedCode

SORT = "intervals.sort(key=lambda meeting: meeting.start)"
ROOMS = f"""\
class Solution:
    def minMeetingRooms(self, intervals):
        {SORT}
        ends = []
        for meeting in intervals:
            if ends and ends[0] <= meeting.start:
                heappop(ends)
            heappush(ends, meeting.end)
        return len(ends)
"""


@pytest.mark.parametrize(
    ("old", "new", "pitfall"),
    [
        (f"        {SORT}\n", "", "unsorted-intervals"),
        (SORT, "intervals.sort()", "unsorted-intervals"),
        ("meeting.start)", "meeting[0])", "unsorted-intervals"),
        ("meeting.start)", "meeting.end)", "sorted-by-wrong-end"),
        ("<=", "<", "touching-ends"),
        ("meeting.end)", "meeting.start)", "slip"),
    ],
)
def test_a_mistake_with_interval_objects_is_proven(diagnosis_of, old, new, pitfall):
    diagnosis = diagnosis_of("253", ROOMS.replace(old, new))
    assert diagnosis.findings[0].id == pitfall
    assert diagnosis.summary.startswith("With one change")


def test_a_trace_shows_the_ends_of_an_interval(catalog):
    traced = trace(catalog.find("253"), Source(ROOMS), [[[1, 4], [2, 3]]])
    assert "[Interval(1, 4), Interval(2, 3)]" in traced.calls[0].label


def test_growth_is_measured_on_interval_objects(catalog):
    growth = measure_growth(catalog.find("253"), Source(ROOMS))
    assert len(growth.yours.points) == len(growth.reference.points) > 2


def test_the_entry_is_found_under_neetcodes_name(catalog):
    code = ParsedCode("def seen(): pass\ndef has_duplicate(nums): pass")
    assert Failure(catalog.find("217"), None, ()).entry(code).name == "has_duplicate"


@pytest.mark.parametrize("name", ["count_rooms", "countRooms"])
def test_the_entry_is_found_when_the_signature_has_an_underscore(own_problem, name):
    problem = own_problem(
        "def count_rooms(ends): return len(ends)",
        "ends = [1, 2]",
        toml='signature = "count_rooms(ends: int[]) -> int"',
    )
    code = ParsedCode(f"def seen(): pass\ndef {name}(times): pass")
    assert Failure(problem, None, ()).inputs(code) == ["times"]
