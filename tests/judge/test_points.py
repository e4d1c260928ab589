import pytest

from trainer.judge.judging import judge
from trainer.judge.source import Source


def misses(own_problem, point, code, nums="[1,2,3]"):
    reference = "def f(nums: list[int], k: int) -> int: return 0"
    problem = own_problem(reference, f"{nums}, 5", tail=f'[[point]]\nmessage = "No."\n{point}')
    verdict = judge(problem, Source(f"{code}\n    return 0"))
    assert verdict.accepted, verdict
    return verdict.missed_point == ("No.",)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("def f(nums, k):\n    permutations(nums)", True),
        ("def f(nums, k):\n    map(permutations, [nums])", True),
        ("def f(nums, k):\n    itertools.permutations(nums)", True),
        ("from itertools import permutations as p\ndef f(nums, k):\n    p(nums)", True),
        ("def f(nums, k):\n    def permutations(x): pass\n    permutations(nums)", False),
        ("def f(nums, k):\n    permutations = lambda x: 0\n    permutations(nums)", False),
        ("def f(nums, k):\n    permutations = []  # permutations(nums)", False),
        ("print(permutations([1]))\ndef f(nums, k):", False),
        ("def test():\n    assert f([], 1) != permutations([])\ndef f(nums, k):", False),
    ],
)
def test_only_a_call_of_the_built_in_counts(own_problem, code, expected):
    assert misses(own_problem, 'no_calls = ["permutations"]', code) is expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("nums.sort()", True),
        ("sorted(nums)", True),
        ("sorted(nums[:])", True),
        ("sorted(list(nums))", True),
        ("f'{k:032b}'", True),
        ("f'{k:3d}'", False),
        ("few = nums[:2]; sorted(few)", False),
        ("[sorted(k) for k in ['ab']]", False),
    ],
)
def test_a_call_may_be_forbidden_on_the_input_alone(own_problem, line, expected):
    point = 'no_calls_on_input = ["sort", "sorted", "bin"]'
    assert misses(own_problem, point, f"def f(nums, k):\n    {line}") is expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("total = prod(nums); [total // x for x in nums]", True),
        ("k //= nums[0]", True),
        ("nums[0] ** -1", True),
        ("half = len(nums) // 2", False),
        ("2 ** 32 // 4", False),
    ],
)
def test_an_operator_counts_only_between_values_of_the_input(own_problem, line, expected):
    assert (
        misses(own_problem, 'no_operators = ["/", "//"]', f"def f(nums, k):\n    {line}")
        is expected
    )


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("bisect_left(nums, k)", False),
        ("nums[len(nums) // 2], nums[-1], len(nums)", False),
        ("-1 in nums", True),
        ("min(nums)", True),
        ("nums.index(1999)", True),
        ("nums[1:]", True),
        ("sorted(nums)", True),
        ("nums + nums", True),
        ("[nums[i] for i in range(len(nums))]", True),
    ],
)
def test_a_scan_is_told_from_a_search_by_its_reads(own_problem, line, expected):
    code = f"def f(nums, k):\n    {line}"
    assert misses(own_problem, "logarithmic_reads = true", code, list(range(2000))) is expected


@pytest.mark.parametrize(("owner", "expected"), [("node", True), ("self", False)])
def test_a_write_to_a_field_counts_outside_a_constructor(own_problem, owner, expected):
    code = f"def f(nums, k):\n    {owner} = ListNode()\n    {owner}.val = k"
    assert misses(own_problem, 'no_writes = ["val"]', code) is expected
