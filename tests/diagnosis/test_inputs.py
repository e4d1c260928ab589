from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.catalog.cases import Cases
from trainer.catalog.inputs.smaller import input_size, smaller_inputs
from trainer.catalog.notation import type_fault
from trainer.catalog.signature import parse_signature
from trainer.diagnosis.evidence.properties import shared_by_failures
from trainer.diagnosis.evidence.survey import SurveyedCase
from trainer.judge.case import unanswered


def shrunk(signature_text, args, fails):
    signature = parse_signature(signature_text)
    while True:
        options = (c for c in smaller_inputs(signature, args) if input_size(c) < input_size(args))
        smaller = next((c for c in options if not type_fault(signature, c) and fails(*c)), None)
        if smaller is None:
            return args
        args = smaller


def rectangular(grid):
    return len(set(map(len, grid))) == 1


@pytest.mark.parametrize(
    ("signature", "args", "fails", "smallest"),
    [
        (
            "f(g: char[][])",
            [[list("5.3"), list("15.")]],
            lambda g: list(map(len, g)) == [3, 3] and g[0][0] == g[1][1] != ".",
            [[list("0.."), list(".0.")]],
        ),
        ("f(s: string)", ["xyzzyq"], lambda s: len(set(s)) < len(s), ["aa"]),
        (
            "f(g: char[][])",
            [[list("abc"), list("d#f"), list("ghi")]],
            lambda g: rectangular(g) and any("#" in row for row in g),
            [[["#"]]],
        ),
        (
            "f(root: TreeNode, p: node<root>)",
            [[5, 3, 8, 1, 4, None, 9], 4],
            lambda root, p: root.index(p) > 0,
            None,
        ),
        (
            "f(head: ListNode, pos: cycle<head>)",
            [[7, 8, 9, 6], 3],
            lambda h, pos: pos >= 0,
            [[0], 0],
        ),
        (
            "f(node: GraphNode)",
            [[[2, 4], [1, 3], [2, 4], [1, 3]]],
            lambda rows: any(rows) and all(n not in row for n, row in enumerate(rows, 1)),
            [[[2], [1]]],
        ),
        (
            "f(head: RandomNode)",
            [[[7, None], [3, 0], [5, 2], [1, 1]]],
            lambda pairs: any(to == i for i, (_, to) in enumerate(pairs)),
            [[[0, 0]]],
        ),
        (
            "f(pre: int[], ino: int[])",
            [[4, 9, 2, 7], [9, 4, 7, 2]],
            lambda a, b: a != b and sorted(a) == sorted(b) and len(set(a)) == len(a),
            None,
        ),
        (
            "f(n: int, edges: int[][])",
            [6, [[0, 4], [5, 3], [3, 5]]],
            lambda n, es: (
                all(len(e) == 2 and 0 <= min(e) < max(e) < n for e in es)
                and any(e[::-1] in es for e in es)
            ),
            None,
        ),
    ],
)
def test_every_kind_of_input_shrinks(signature, args, fails, smallest):
    found = shrunk(f"{signature} -> int", args, fails)
    if smallest:
        assert found == smallest
    else:  # several are equally small, and in each two things are left
        assert max(len(v) - v.count(None) if type(v) is list else v for v in found) == 2


def test_a_sequence_of_calls_keeps_its_constructor():
    signature = "class Box(size: int)\nput(x: int) -> void\nget() -> int"
    args = [["Box", "put", "get", "put", "get"], [[9], [4], [], [7], []]]
    found = shrunk(signature, args, lambda calls, _: "put" in calls)
    assert found == [["Box", "put"], [[0], [0]]]


@given(st.lists(st.integers(-50, 50), min_size=1, max_size=8))
def test_a_sum_shrinks_together_with_its_target(nums):
    signature = "f(nums: int[], target: int) -> int"
    assert shrunk(signature, [nums, sum(nums)], lambda a, t: a and sum(a) == t) == [[0], 0]


def test_the_smallest_input_is_within_the_limits_and_its_property_is_named(catalog, diagnosis_of):
    diagnosis = diagnosis_of(
        "subsets",
        """
        def subsets(nums):
            out = [[]]
            for x in nums:
                out += [row + [abs(x)] for row in out]
            return out
        """,
    )
    assert diagnosis.smallest.args == [[-1]]
    assert Cases(catalog.find("subsets")).fault(diagnosis.smallest.args) is None
    assert "a value is negative" in diagnosis.shared


def test_a_property_that_does_not_set_the_failures_apart_is_not_named():
    samples = [SurveyedCase(unanswered([n]), None, n % 3 > 0) for n in range(60)]
    assert shared_by_failures({"n is even": lambda n: n % 2 == 0, "broken": len}, samples) == ""
    sentence = shared_by_failures({"3 divides n": lambda n: n % 3 == 0}, samples)
    assert "all 20 failing" in sentence
    assert "none of the 40" in sentence


def test_a_property_of_the_passing_inputs_is_said_the_right_way_round():
    samples = [SurveyedCase(unanswered([n]), None, n < 12) for n in range(60)]
    assert shared_by_failures({"n is small": lambda n: n < 10}, samples) == (
        "It passes all 10 small inputs in which n is small, and fails 48 of the other 50."
    )


def test_the_examples_of_every_problem_give_smaller_inputs_that_can_be_checked(catalog):
    for problem in catalog.problems:
        cases = Cases(problem)
        args = min(cases.examples(), key=input_size)
        for candidate in islice(smaller_inputs(problem.signature, args), 0, 400, 7):
            assert isinstance(cases.fault(candidate), str | None), problem.slug


def test_a_full_tree_can_lose_an_inner_node():
    signature = parse_signature("f(root: TreeNode) -> int")
    assert [[5, None, 8]] in list(smaller_inputs(signature, [[5, 3, 8, 1, 4]]))
