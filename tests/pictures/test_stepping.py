import pytest

from trainer.errors import InputError
from trainer.observe.difference import first_difference
from trainer.observe.playback import Playback, Stride

TABLE = """
def uniquePaths(m, n):
    row = [1] * n
    for r in range(1, m):
        for c in range(1, n):
            row[c] += row[c - 1]
    return row[-1]
"""
REVERSE = """
def reverseList(head):
    before = None
    while head:
        after = head.next
        head.next = before
        before, head = head, after
    return before
"""


def visited(playback, stride):
    while playback.move(stride, 1) or not playback.is_at_the_end:
        yield playback.step.variables["r"], playback.step.variables["c"]


def test_a_loop_is_stepped_by_iteration_or_by_its_outermost_loop(traced):
    run = traced("unique-paths", TABLE, "3, 3")
    assert list(visited(Playback(run), Stride.ITERATION)) == [(1, 1), (1, 2), (2, 1), (2, 2)]
    assert list(visited(Playback(run), Stride.OUTER_ITERATION)) == [(1, 2), (2, 2)]
    assert not run.recurses


def test_a_helper_is_stepped_through_but_is_no_recursion(traced):
    text = "def twice(x):\n    return 2 * x\ndef climbStairs(n):\n    return twice(n) + twice(1)"
    run = traced("climbing-stairs", text, "3")
    assert [step.result for step in run.steps if step.kind == "return"] == [6, 2, 8]
    assert (len(run.calls), run.recurses) == (1, False)


@pytest.mark.parametrize("body", ["while True: nums[0] += 1", "while True: nums.append(nums[:9])"])
def test_an_endless_loop_is_cut_off_with_its_steps(traced, body):
    run = traced("subsets", f"def subsets(nums):\n    {body}", "[1]")
    assert run.cut_off
    assert len(run.steps) > 50


def test_an_input_past_the_limit_is_refused(traced):
    with pytest.raises(InputError, match="25,000 values"):
        traced("subsets", "def subsets(nums):\n    return []", [[0] * 30_000])


@pytest.mark.parametrize(
    ("slug", "right", "old", "new", "given", "line", "said"),
    [
        (
            "unique-paths",
            TABLE,
            "+= row[c - 1]",
            "+= 1",
            "3, 3",
            5,
            "`row` is [1, 2, 2], and [1, 2, 3] once",
        ),
        ("unique-paths", TABLE, "range(1, m)", "range(1, m - 1)", "3, 2", 3, "goes on to line 4"),
        (
            "reverse-linked-list",
            REVERSE,
            ".next = before",
            ".next = None",
            "[1,2]",
            5,
            "`head` is no longer",
        ),
    ],
)
def test_the_first_difference_is_where_the_fault_first_shows(
    traced, slug, right, old, new, given, line, said
):
    mine, repaired = (traced(slug, text, given) for text in (right.replace(old, new), right))
    found = first_difference(mine, repaired)
    assert mine.steps[found.step].line == line
    assert said in found.sentence
    assert first_difference(repaired, repaired) is None
