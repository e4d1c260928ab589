import math

import pytest

from trainer.errors import InputError
from trainer.judge.source import Source
from trainer.observe.call_tree import CallResult
from trainer.observe.complexity import EXPONENTIAL, growth_class
from trainer.observe.growth import measure_growth
from trainer.observe.trace import MOST_STEPS, input_to_trace, trace

COMBINE = """\
class Solution:
    def combine(self, n, k):
        self.found = []
        self.extend(n, k, 1, [])
        return self.found

    def extend(self, n, k, start, path):
        if len(path) == k:
            self.found.append(path[:])
            return
        for x in range(start, n + 1):
            path.append(x)
            self.extend(n, k, x + 1, path)
            path.pop()
"""


def test_a_trace_shows_choices_answers_and_dead_ends(catalog):
    traced = trace(catalog.find("combinations"), Source(COMBINE), [2, 2])
    assert [(call.label, call.choice, call.result) for call in traced.calls[1:]] == [
        ("extend(start=1, path=[])", "", CallResult.FRUITFUL),
        ("extend(start=2, path=[1])", "1", CallResult.FRUITFUL),
        ("extend(start=3, path=[1, 2])", "2", CallResult.ANSWER),
        ("extend(start=3, path=[2])", "2", CallResult.DEAD_END),
    ]
    answer = traced.calls[3]
    assert answer.answers == ("[1, 2]",)
    steps = traced.steps[answer.first_step : answer.last_step + 1]
    assert [(step.kind, step.line) for step in steps] == [
        ("call", 7),
        ("line", 8),
        ("line", 9),
        ("return", 10),
    ]
    assert not any(call.left_changed for call in traced.calls)


def test_a_call_that_leaves_shared_state_changed_is_marked(catalog):
    problem, forgetful = catalog.find("combinations"), COMBINE.replace("path.pop()", "pass")
    assert trace(problem, Source(forgetful), [2, 2]).calls[2].left_changed == ("path",)
    copying = forgetful.replace("x + 1, path)", "x + 1, path[:])")
    assert trace(problem, Source(copying), [2, 2]).calls[2].left_changed == ()


def test_a_runaway_is_cut_off_and_says_so(catalog):
    source = Source("def combine(n, k):\n    return combine(n, k)\n")
    traced = trace(catalog.find("combinations"), source, [2, 2])
    assert traced.cut_off
    assert "Cut off" in traced.note
    assert len(traced.steps) <= MOST_STEPS
    assert traced.calls[-1].result is CallResult.UNFINISHED


def test_a_crash_is_traced_up_to_where_it_happens(catalog):
    traced = trace(catalog.find("combinations"), Source(COMBINE.replace("[:]", "[9]")), [2, 2])
    assert (traced.calls[-1].result, traced.calls[-1].returned) == (CallResult.RAISED, "IndexError")
    assert "line 9" in traced.note


def test_the_input_to_trace_gives_a_tree_that_fits(catalog):
    problem, source = catalog.find("combinations"), Source(COMBINE)
    assert 8 <= len(trace(problem, source, input_to_trace(problem, source)).calls) <= 40


@pytest.mark.parametrize("source", [Source("class Solution {}", "java"), Source("def (")])
def test_what_cannot_be_observed_is_refused_with_a_reason(catalog, source):
    with pytest.raises(InputError):
        trace(catalog.find("subsets"), source, [[1]])
    with pytest.raises(InputError):
        measure_growth(catalog.find("subsets"), source)


@pytest.mark.parametrize(
    ("steps", "sizes", "name"),
    [
        (lambda n: 3 * n + 20, [2**k for k in range(3, 12)], "O(n)"),
        (lambda n: n * math.log2(n) + n, [2**k for k in range(3, 12)], "O(n log n)"),
        (lambda n: n * n / 2 + n, [2**k for k in range(3, 10)], "O(n²)"),
        (lambda n: n * 2**n, range(3, 11), EXPONENTIAL),
        (lambda n: n**1.5, [2**k for k in range(3, 12)], ""),
        (lambda n: n**5, range(3, 11), ""),
        (lambda n: n * n, range(3, 9), ""),
    ],
)
def test_a_growth_class_is_named_only_when_the_points_support_it(steps, sizes, name):
    assert growth_class([(n, round(steps(n))) for n in sizes]) == name


def test_work_inside_a_built_in_is_counted(catalog):
    text = (
        "def containsDuplicate(nums):\n    return any(x in nums[:i] for i, x in enumerate(nums))\n"
    )
    growth = measure_growth(catalog.find("contains-duplicate"), Source(text))
    assert (growth.yours.growth, growth.reference.growth) == ("O(n²)", "O(n)")
    assert growth.yours.cut_off


@pytest.mark.parametrize("holder", ["held", "Solution.held"])
def test_code_that_hoards_memory_is_told_so(catalog, holder):
    body = f"{holder} = []\n        while True: {holder}.append(bytes(10 ** 7).upper())"
    source = Source(f"class Solution:\n    def subsets(self, nums):\n        {body}\n")
    problem = catalog.find("subsets")
    traced = trace(problem, source, [[1]])  # the machine's speed decides which limit comes first
    assert traced.steps
    assert "Cut off" in traced.note or "MB of memory" in traced.note
    greedy = Source(source.text.replace("10 ** 7", "10 ** 10"))
    assert "MB of memory" in trace(problem, greedy, [[1]]).note
    growth = measure_growth(problem, source)
    assert (growth.yours.points, growth.yours.cut_off) == ((), False)
    assert growth.summary.endswith("MB of memory.")


def test_growth_says_where_a_crash_ended_the_counting(catalog):
    source = Source("def containsDuplicate(nums):\n    return 1 // (len(nums) < 16) < 0")
    summary = measure_growth(catalog.find("contains-duplicate"), source).summary
    assert "Counting stopped at n = 16. It crashed: line 2: ZeroDivisionError" in summary
