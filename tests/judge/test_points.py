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
        ("class permutations: pass\ndef f(nums, k):\n    permutations()", False),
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


QUEUE = """
class MyQueue:
    def __init__(self):
        self.a: deque[int] = {new}
        self.b = {new}
    def push(self, x): {push}
    def pop(self):
        self.peek()
        return {pop}
    def peek(self):
        {move}
        return {peek}
    def empty(self): return not self.a and not self.b
"""
TWO_STACKS = {
    "new": "[]",
    "push": "self.a.append(x)",
    "pop": "self.b.pop()",
    "move": "if not self.b: [self.b.append(self.a.pop()) for _ in range(len(self.a))]",
    "peek": "self.b[len(self.b) - 1]",
}


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, False),
        (
            {
                "new": "deque()",
                "push": "self.a.appendleft(x)",
                "pop": "self.b.popleft()",
                "move": "self.b or [self.b.appendleft(self.a.popleft()) for _ in list(self.a)]",
                "peek": "self.b[0]",
            },
            False,
        ),
        ({"pop": "self.a.pop(0)", "move": "", "peek": "self.a[0]"}, True),
        ({"push": "self.b.insert(0, x)", "move": ""}, True),
        ({"move": "if not self.b: self.a, self.b = [], self.a[::-1]"}, True),
        (
            {
                "pop": "(self.a[0], setattr(self, 'a', self.a[1:]))[0]",
                "move": "",
                "peek": "self.a[0]",
            },
            True,
        ),
    ],
)
def test_a_stack_is_used_at_one_end_whichever_that_is(catalog, changes, expected):
    verdict = judge(catalog.find("232"), Source(QUEUE.format(**TWO_STACKS | changes)))
    assert verdict.accepted
    assert bool(verdict.missed_point) is expected


TRANSPOSE = """
    for r in range(len(m)):
        for c in range(r):
            m[r][c], m[c][r] = m[c][r], m[r][c]
"""


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (f"{TRANSPOSE}    for r in range(len(m)): m[r] = m[r][::-1]", False),
        (f"\n    m[:] = m[::-1]{TRANSPOSE}", False),
        ("m[:] = zip(*m[::-1])", True),
        ("m[:] = [[row[c] for row in reversed(m)] for c in range(len(m))]", True),
        (
            "\n for r, row in enumerate(deepcopy(m)):\n  for c, x in enumerate(row): m[c][~r] = x",
            True,
        ),
    ],
)
def test_a_second_matrix_is_seen_however_briefly_it_lives(catalog, body, expected):
    verdict = judge(catalog.find("48"), Source(f"def rotate(m): {body}"))
    assert verdict.accepted
    assert bool(verdict.missed_point) is expected


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (
            "\n    for x in map(abs, a):\n        if a[x] < 0: return x\n        a[x] *= -1",
            "changes",
        ),
        ("\n    while a[0] != a[a[0]]: a[a[0]], a[0] = a[0], a[a[0]]\n    return a[0]", "changes"),
        (
            "\n    n = [0] * len(a)\n    for x in a: n[x] += 1\n    return n.index(max(n))",
            "O(n) space",
        ),
        (
            "\n    seen = {}\n    for x in a:\n        if x in seen: return x\n        seen[x] = 1",
            "O(n) space",
        ),
        ("return next(x for x, y in pairwise(sorted(a)) if x == y)", "O(n) space"),
    ],
)
def test_marking_the_input_or_keeping_a_table_is_seen_by_running(catalog, body, said):
    [message] = judge(catalog.find("287"), Source(f"def findDuplicate(a): {body}")).missed_point
    assert said in message


def test_numbers_written_into_the_input_take_no_extra_space(own_problem):
    cases = "COUNT = 0\ndef worst(rng, size): yield [[0] * size]"
    tail = '[[point]]\nmessage = "No."\nconstant_space = true'
    problem = own_problem("def f(nums: list[int]) -> int: return 0", "[1]", cases=cases, tail=tail)
    code = "def f(nums):\n    for i in range(len(nums)): nums[i] = 1000 + i\n    return 0"
    assert judge(problem, Source(code)).missed_point == ()
    assert judge(problem, Source("def f(nums): return nums[:][0] * 0")).missed_point == ("No.",)


@pytest.mark.parametrize(
    ("new", "push", "top", "pop", "expected"),
    [
        ("[]", "self.q = [x] + self.q", "self.q[0]", "self.q.pop(0)", True),
        ("[]", "self.q += [x]", "self.q[-1]", "self.q.pop()", True),
        (
            "[deque(), deque()]",
            "self.q[1].append(x); self.q[1] += self.q[0]; self.q = [self.q[1], deque()]",
            "self.q[0][0]",
            "self.q[0].popleft()",
            False,
        ),
    ],
)
def test_a_queue_is_used_at_opposite_ends(catalog, new, push, top, pop, expected):
    code = (
        f"class MyStack:\n def __init__(self): self.q = {new}\n def push(self, x): {push}\n"
        f" def top(self): return {top}\n def pop(self): return {pop}\n"
        " def empty(self): return not any(self.q)"
    )
    verdict = judge(catalog.find("225"), Source(code))
    assert verdict.accepted
    assert bool(verdict.missed_point) is expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [("k ** 0.5", True), ("math.pow(k, 1/2)", True), ("k ** 2", False), ("pow(k, 2)", False)],
)
def test_a_power_of_a_half_is_a_square_root(own_problem, line, expected):
    assert misses(own_problem, 'no_calls = ["sqrt"]', f"def f(nums, k):\n    {line}") is expected
