import json

import pytest

from trainer.errors import InputError
from trainer.judge.explain import explain
from trainer.judge.judging import judge
from trainer.judge.source import MAX_SOURCE_BYTES, Source, read_source
from trainer.judge.verdict import Status

ALL = "[list(c) for k in range(len(nums) + 1) for c in combinations(nums, k)]"


def test_a_wrong_answer_says_what_is_missing_extra_and_repeated(verdict_on, subsets):
    verdict = verdict_on("print('hello')", "return [[], [], [99]]")
    assert (verdict.status, verdict.passed) == (Status.WRONG_ANSWER, 0)
    [[value]] = verdict.case.args
    assert {s.label: s.text for s in explain(subsets, verdict.case)} == {
        "Input": f"nums = [{value}]",
        "Expected": f"[[],[{value}]]",
        "Got": "[[],[],[99]]",
        "Missing": f"[{value}]",
        "Extra": "[99]",
        "Repeated": "[]",
        "Printed": "hello",
    }


def test_one_repeated_item_is_wrong(verdict_on):
    assert verdict_on(f"return {ALL} + [nums]").status is Status.WRONG_ANSWER


def test_a_large_answer_that_is_kept_as_a_digest_is_still_compared_and_shown(own_problem):
    problem = own_problem("def upto(n: int) -> list[int]: return list(range(n))", "20000")
    verdict = judge(problem, Source("def upto(n): return [*range(n - 1), 0]"))
    assert verdict.case.expected == list(range(20000))
    assert verdict.case.message == "The first difference is at index 19999."


@pytest.mark.parametrize(
    "value",
    [
        "None",
        "'[[],[1]]'",
        "[[], [None]]",
        "[[], [float('nan')]]",
        "[[], [10 ** 5000]]",
        "[[], ['\\ud800']]",
        "{(): 1}",
        "object()",
        "itertools.repeat([])",
        "[itertools.count()]",
        "[[1]] * 10 ** 6",
        "(cycle := [], cycle.append(cycle))[0]",
        "type('Equal', (), {'__eq__': lambda *_: True})()",
    ],
)
def test_any_strange_return_value_is_a_wrong_answer_that_can_be_shown(verdict_on, subsets, value):
    verdict = verdict_on(f"return {value}")
    assert verdict.status is Status.WRONG_ANSWER
    assert len(json.dumps(verdict.case.got, allow_nan=False, ensure_ascii=False).encode()) < 10_000
    assert "Got" in [section.label for section in explain(subsets, verdict.case)]


@pytest.mark.parametrize(
    ("lines", "status"),
    [
        (["while True: pass"], Status.TOO_SLOW),
        (["while True:", "    try: sum(range(10 ** 12))", "    except: pass"], Status.TOO_SLOW),
        (["import time", "time.sleep(1000)"], Status.TOO_SLOW),
        (["while True: print('x' * 1000)"], Status.TOO_SLOW),
        (["import os", "while True: os.write(1, b'x' * 1000)"], Status.TOO_SLOW),
        (["return [0] * 10 ** 10"], Status.OUT_OF_MEMORY),
        (["held = []", "while True: held.append(bytearray(b'x') * 10 ** 7)"], Status.OUT_OF_MEMORY),
        (["exit(0)"], Status.RUNTIME_ERROR),
        (["import os", "os._exit(0)"], Status.RUNTIME_ERROR),
        (["import os", "os.abort()"], Status.RUNTIME_ERROR),
        (["raise KeyboardInterrupt"], Status.RUNTIME_ERROR),
        (["input()"], Status.RUNTIME_ERROR),
        (["return self.subsets(nums + [1])"], Status.RUNTIME_ERROR),
    ],
)
def test_an_accident_gets_its_verdict_on_the_first_case(verdict_on, lines, status):
    verdict = verdict_on(*lines)
    assert (verdict.status, verdict.passed) == (status, 0)
    assert len(verdict.case.args[0]) == 1


def test_a_traceback_holds_only_the_learners_lines(verdict_on):
    crash = verdict_on("def helper():", "    return statistics.mean([])", "return helper()").crash
    assert (crash.kind, crash.line) == ("StatisticsError", 4)
    assert crash.traceback.splitlines() == [
        "line 5, in subsets",
        "    return helper()",
        "line 4, in helper",
        "    return statistics.mean([])",
    ]


def test_runaway_recursion_is_shown_in_a_few_lines(verdict_on):
    crash = verdict_on("return self.subsets(nums)").crash
    assert crash.kind == "RecursionError"
    assert len(crash.traceback.splitlines()) == 2


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("class Solution:\n    def subsets(self)\n", 2),
        ("", None),
        ("class Solution:\n    def other(self): pass", None),
        ("x = 1\0", None),
        ("x = " + "(" * 5000, 1),
        ("x = " + "-" * 100_000 + "1", None),
    ],
    ids=["syntax", "empty", "no method", "null byte", "brackets", "nesting"],
)
def test_code_that_cannot_load_is_a_compile_error(subsets, text, line):
    verdict = judge(subsets, Source(text))
    assert (verdict.status, verdict.case, verdict.crash.line) == (Status.COMPILE_ERROR, None, line)


def test_an_endless_loop_outside_any_function_is_too_slow(subsets):
    assert judge(subsets, Source("while True: pass")).status is Status.TOO_SLOW


def test_state_that_outlives_a_case_is_pointed_out(subsets):
    code = f"def subsets(nums, found=[]):\n    found += {ALL}\n    return found"
    verdict = judge(subsets, Source(code))
    assert (verdict.status, verdict.passed, verdict.leaks_state) == (Status.WRONG_ANSWER, 1, True)
    assert "passes alone" in verdict.notes[0]


def test_an_oversize_source_is_refused(subsets, tmp_path):
    path = tmp_path / "big.py"
    path.write_text("#" * MAX_SOURCE_BYTES)
    assert judge(subsets, read_source(path)).status is Status.COMPILE_ERROR
    path.write_text("#" * (MAX_SOURCE_BYTES + 1))
    with pytest.raises(InputError, match="256 KB"):
        read_source(path)
    with pytest.raises(InputError, match="256 KB"):
        judge(subsets, Source(path.read_text()))


@pytest.mark.parametrize("size", ["10 ** 6", "10 ** 4", "300"])
def test_memory_that_outlives_the_call_still_gets_its_verdict(verdict_on, size):
    verdict = verdict_on("Solution.held = []", f"while True: Solution.held.append([0] * {size})")
    assert verdict.status is Status.OUT_OF_MEMORY
