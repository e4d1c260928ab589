"""An own problem with no generator gets inputs that catch wrong code and keep its promises."""

from collections import Counter
from functools import partial
from itertools import combinations, pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.catalog.inputs.trees import balanced, inorder_of
from trainer.catalog.inputs.variations import variations
from trainer.catalog.notation import type_fault
from trainer.catalog.signature import parse_signature
from trainer.checking.problem import check_problem
from trainer.judge.bank import load_bank
from trainer.judge.judging import judge
from trainer.judge.source import Source
from trainer.judge.verdict import Status

TOTAL = "def total(nums: list[int]) -> int:\n    return sum(nums)\n"
VARIED = ("[3,1,2]", "[-5]", "[0,4,4,-1]")


@pytest.fixture
def own_problem(own_problem):
    return partial(own_problem, cases="")


def inputs(problem):
    return [case.args for case in load_bank(problem).cases]


def status(problem, text):
    return judge(problem, Source(text)).status


def rising(items):
    return all(a < b for a, b in pairwise(items))


# A solution, its examples, a promise that is written nowhere, and right code that relies on it.
PROMISES = {
    "sorted and distinct": (
        "def rank(nums: list[int], x: int) -> int:\n    return sum(n < x for n in nums)",
        ["[1,3,5,8], 5", "[-2,7], 9", "[4], -3"],
        lambda nums, x: rising(nums),
        "def rank(nums, x): return bisect_left(nums, x)",
    ),
    "not empty, and within a range": (
        "def spread(ages: list[int]) -> int:\n"
        "    return max(ages, default=0) - min(ages, default=0)",
        ["[30,1,99,1]", "[7]", "[5,5]"],
        lambda ages: ages and all(1 <= age <= 99 for age in ages),
        "def spread(ages):\n    seen = [a for a in range(1, 100) if a in ages]\n"
        "    return seen[-1] - seen[0]",
    ),
    "equal lengths": (
        "def dot(a: list[int], b: list[int]) -> int:\n    return sum(x * y for x, y in zip(a, b))",
        ["[1,2,3], [4,-5,6]", "[2], [2]", "[0,7], [1,1]"],
        lambda a, b: len(a) == len(b),
        "def dot(a, b): return sum(x * y for x, y in zip(a, b, strict=True))",
    ),
    "indexes within bounds and in order": (
        "def part(nums: list[int], i: int, j: int) -> int:\n    return sum(nums[i : j + 1])",
        ["[4,-1,7,2,9], 1, 4", "[3], 0, 0", "[5,5,-6], 2, 2"],
        lambda nums, i, j: 0 <= i <= j < len(nums),
        "def part(nums, i, j):\n    sums = [0, *accumulate(nums)]\n"
        "    return sums[j + 1] - sums[i]",
    ),
    "exactly one answer": (
        "def factors(nums: list[int], product: int) -> list[int]:\n"
        "    for i, j in combinations(range(len(nums)), 2):\n"
        "        if nums[i] * nums[j] == product:\n            return [i, j]\n    return []",
        ["[2,7,3,5], 6", "[4,1,4], 16", "[1,2], 2"],
        lambda nums, product: sum(a * b == product for a, b in combinations(nums, 2)) == 1,
        "def factors(nums, product):\n    pairs = combinations(range(len(nums)), 2)\n"
        "    return [[i, j] for i, j in pairs if nums[i] * nums[j] == product][-1]",
    ),
    "one value without a twin": (
        "def lone(socks: list[int]) -> int:\n    return min(socks, key=socks.count)",
        ["[4,1,2,1,2]", "[9]", "[3,3,7]"],
        lambda socks: sorted(Counter(socks).values()) == [1] + [2] * (len(socks) // 2),
        "def lone(socks): return reduce(xor, socks)",
    ),
    "a rectangle of bits": (
        "def fullest(grid: list[list[int]]) -> int:\n    return max(map(sum, grid))",
        ["[[1,0,1],[0,0,1]]", "[[0]]", "[[1,1],[1,1],[0,1]]"],
        lambda grid: len(set(map(len, grid))) == 1 and {c for r in grid for c in r} <= {0, 1},
        "def fullest(grid):\n"
        "    return max(sum(r[c] == 1 for c in range(len(grid[0]))) for r in grid)",
    ),
    "a search tree": (
        "def least(root: TreeNode | None) -> int:\n"
        "    return min([root.val, *(least(n) for n in (root.left, root.right) if n)])",
        ["[5,2,8,1,3]", "[4]", "[1,null,6,2]"],
        lambda root: root and rising(inorder_of(root)),
        "def least(root): return least(root.left) if root.left else root.val",
    ),
    "balanced brackets": (
        "def depth(s: str) -> int:\n"
        "    return max(s[:i].count('(') - s[:i].count(')') for i in range(len(s)))",
        ['"(()(()))"', '"()"', '"()()"'],
        lambda s: (
            min(s[:i].count("(") - s[:i].count(")") for i in range(len(s))) == 0
            and s.count("(") == s.count(")")
        ),
        "def depth(s): return max(s[i:].count(')') - s[i:].count('(') for i in range(len(s)))",
    ),
    "rising times in a class's calls": (
        "class Hits:\n    def __init__(self) -> None:\n        self.times = []\n"
        "    def hit(self, time: int) -> int:\n        self.times.append(time)\n"
        "        return sum(time - 5 <= t for t in self.times)",
        ['["Hits","hit","hit","hit","hit"], [[],[1],[4],[9],[20]]', '["Hits","hit"], [[],[3]]'],
        lambda calls, arguments: rising(arguments[1:]),
        "class Hits:\n    def __init__(self): self.times = []\n    def hit(self, time):\n"
        "        self.times.append(time)\n"
        "        return len(self.times) - bisect_left(self.times, time - 5)",
    ),
}


@pytest.mark.parametrize("name", PROMISES)
def test_derived_inputs_keep_a_promise_that_only_the_examples_show(own_problem, name):
    solution, examples, promise, relies_on_it = PROMISES[name]
    problem = own_problem(solution, *examples)
    assert len(inputs(problem)) >= len(examples) + 10
    assert [args for args in inputs(problem) if not promise(*args)] == []
    assert status(problem, solution) is status(problem, relies_on_it) is Status.ACCEPTED


def test_code_that_passes_only_the_examples_is_refused_unless_deriving_is_off(own_problem):
    first_four = "def total(nums): return sum(nums[:4])"
    assert status(own_problem(TOTAL, *VARIED), first_four) is Status.WRONG_ANSWER
    problem = own_problem(TOTAL, *VARIED, cases="COUNT = 0")
    assert inputs(problem) == [[[-5]], [[3, 1, 2]], [[0, 4, 4, -1]]]
    assert status(problem, first_four) is Status.ACCEPTED


@pytest.mark.parametrize(
    "rule", ["require(2 not in nums[3:], 'no late 2')", "assert 2 not in nums[3:]"]
)
def test_validate_rules_out_derived_inputs(own_problem, rule):
    assert any(2 in nums[3:] for [nums] in inputs(own_problem(TOTAL, *VARIED)))
    cases = f"from trainer.catalog.inputs import require\ndef validate(nums): {rule}"
    found = inputs(own_problem(TOTAL, *VARIED, cases=cases))
    assert len(found) > 100
    assert not any(2 in nums[3:] for [nums] in found)


@pytest.mark.parametrize("failure", ["raise ValueError", "return None", "while True: pass"])
def test_inputs_on_which_the_solution_fails_are_dropped(own_problem, failure):
    solution = TOTAL.replace("    return", f"    if sum(nums) == 1:\n        {failure}\n    return")
    problem = own_problem(solution, *VARIED)
    assert len(inputs(problem)) > 100
    assert not any(sum(nums) == 1 for [nums] in inputs(problem))
    assert status(problem, solution) is Status.ACCEPTED


def test_nothing_is_derived_for_a_solution_that_remembers_earlier_calls(own_problem):
    solution = (
        "memo = {}\n"
        "def total(nums: list[int]) -> int:\n    return memo.setdefault(len(nums), sum(nums))"
    )
    problem = own_problem(solution, *VARIED)
    assert len(inputs(problem)) == 3
    assert status(problem, TOTAL) is Status.ACCEPTED


def test_a_large_example_does_not_multiply_the_work_of_slower_right_code(own_problem):
    problem = own_problem("def f(n: int) -> int:\n    return n * (n + 1) // 2", "3", "60000", "10")
    sizes = [n for [n] in inputs(problem)]
    assert len(sizes) > 100
    assert sum(sizes) < 10 * 60000


def test_a_generator_takes_the_place_of_derived_inputs(own_problem):
    problem = own_problem(TOTAL, *VARIED, cases="def generate(rng, size): return ([size],)")
    assert len(inputs(problem)) == 13
    assert check_problem(problem, full=False).basis == ""


def test_the_check_says_what_the_bank_rests_on(own_problem):
    problem = own_problem(TOTAL, *VARIED)
    report = check_problem(problem, full=False)
    assert report.faults == ()
    assert f"3 cases that you wrote and {len(inputs(problem)) - 3} derived" in report.basis
    assert "Wrong code may pass" not in report.basis
    thin = check_problem(own_problem(TOTAL, "[1]", "[1,1]", cases="COUNT = 0"), full=False)
    assert thin.basis.startswith("its bank rests on 2 cases that you wrote. Wrong code may pass")


NUMBERS = st.lists(st.integers(-9, 9), max_size=5)
VALUES = {
    "int": st.integers(-(2**31), 2**31 - 1),
    "double": st.floats(-1e9, 1e9) | st.integers(-9, 9),
    "bool": st.booleans(),
    "string": st.text(max_size=5),
    "ListNode": NUMBERS,
    "TreeNode": NUMBERS.map(balanced),
}
VALUES |= {f"{name}[]": st.lists(values, max_size=3) for name, values in VALUES.items()}
VALUES |= {f"{name}[][]": st.lists(VALUES[f"{name}[]"], max_size=3) for name in ("int", "string")}


@given(st.lists(st.sampled_from(list(VALUES)), min_size=1, max_size=3), st.booleans(), st.data())
def test_any_signature_and_examples_give_new_inputs_of_the_right_types(kinds, is_class, data):
    parameters = ", ".join(f"p{place}: {kind}" for place, kind in enumerate(kinds))
    signature = parse_signature("class C()\n" * is_class + f"f({parameters}) -> int")
    one = st.tuples(*(VALUES[kind] for kind in kinds)).map(list)
    examples = data.draw(st.lists(one, min_size=1, max_size=3))
    if is_class:
        examples = [[["C", "f", "f"], [[], args, examples[0]]] for args in examples]
    before = repr(examples)
    found = variations(signature, examples, lambda a: not type_fault(signature, a), Random(0), 10)
    assert repr(examples) == before
    assert len({*map(repr, found)} - {*map(repr, examples)}) == len(found) <= 10
    assert [type_fault(signature, args) for args in found] == [None] * len(found)
