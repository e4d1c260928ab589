from textwrap import indent

import pytest

from trainer.judge.judging import judge, try_inputs
from trainer.judge.source import Source, read_source

ALL = "[list(c) for k in range(len(nums) + 1) for c in combinations(nums, k)]"
PLAIN = f"class Solution:\n    def subsets(self, nums: List[int]) -> List[List[int]]:\n        return {ALL}\n"  # noqa: E501

FILES = {
    "bare function": f"def subsets(values):\n    nums = values\n    return {ALL}",
    "methods without their class": f"def subsets(self, n):\n    return self.go(n)\n"
    f"def go(self, nums):\n    return {ALL}",
    "two classes": "class Solution:\n    def subsets(self, nums): return []\n" + PLAIN,
    "main block": PLAIN + "if __name__ == '__main__':\n    combinations = input()\n",
    "test code at the top level": PLAIN + "print(Solution().subsets([1, 2]))\n",
    "indented as a whole": "# pasted\n" + indent(PLAIN, "    "),
    "no-break spaces": PLAIN.replace(" ", "\xa0"),
    "tabs": PLAIN.replace("    ", "\t"),
    "a dataclass": "from dataclasses import dataclass\n@dataclass\nclass P:\n    x: int\n" + PLAIN,
    "a static method": PLAIN.replace("def subsets(self, ", "@staticmethod\n    def subsets("),
}
BODIES = {
    "tuples in a set": [f"return set(map(tuple, {ALL}))"],
    "frozensets": [f"return list(map(frozenset, {ALL}))"],
    "a generator": [f"yield from {ALL}"],
    "a deque, in another order": [f"return deque(row[::-1] for row in reversed({ALL}))"],
    "a changed argument": [f"found = {ALL}", "nums.clear()", "return found"],
    "state on self": ["assert not hasattr(self, 'seen')", "self.seen = 1", f"return {ALL}"],
    "many prints": ["for _ in range(500): print(nums)", "sys.stderr.write('x')", f"return {ALL}"],
    "names never imported": [
        "assert pow(2, 5, 7) == 4 and inf > math.pi and list(pairwise('ab')) == [('a', 'b')]",
        "assert bisect([1], 1) == bisect.bisect_right([1], 1) == bisect_left([0], 1)",
        "assert reduce(xor, [1, 3]) == 2 and Counter('aa')['a'] == 2 and ascii_lowercase[0] == 'a'",
        "assert SortedList([2, 1])[0] == heappop([1]) == copy.copy(1) == deepcopy(1)",
        "assert 0 <= random() < 1 and random.randint(1, 1) == 1 and maxsize == sys.maxsize",
        f"return {ALL}",
    ],
}


@pytest.mark.parametrize("style", FILES)
def test_a_right_file_is_accepted_however_it_is_laid_out(subsets, style):
    verdict = judge(subsets, Source(FILES[style]))
    assert verdict.accepted, verdict
    assert verdict.passed == verdict.total >= 200


@pytest.mark.parametrize("style", BODIES)
def test_a_right_body_is_accepted_however_it_is_written(verdict_on, style):
    verdict = verdict_on(*BODIES[style])
    assert verdict.accepted, verdict


def test_a_file_from_a_windows_editor_is_read(subsets, tmp_path):
    path = tmp_path / "Mine.PY"
    path.write_bytes(PLAIN.replace("\n", "\r\n").encode("utf-8-sig"))
    assert read_source(path) == Source(PLAIN)


def test_a_function_may_be_named_in_snake_case(own_problem):
    problem = own_problem("def sumUpIII(n: int) -> int: return n", "3")
    assert judge(problem, Source("def sum_up_iii(n): return n")).accepted


@pytest.mark.parametrize("decorator", ["", "@cache", "@functools.lru_cache(maxsize=None)"])
def test_deep_recursion_is_allowed_where_the_input_calls_for_it(own_problem, decorator):
    problem = own_problem("def depth(n: int) -> int: return n", "20000")
    code = f"{decorator}\ndef depth(n):\n    return n and 1 + depth(n - 1)"
    assert judge(problem, Source(code)).accepted


def test_a_run_of_the_examples_shows_what_each_printed(subsets):
    results = try_inputs(subsets, Source(f"def subsets(nums):\n    print(nums)\n    return {ALL}"))
    assert [(r.passed, r.printed) for r in results] == [(True, "[4, -1, 7]\n"), (True, "[5]\n")]


def test_code_that_draws_random_numbers_draws_the_same_in_each_run(own_problem):
    problem = own_problem("def f(n: int) -> int: return -1", "1")
    source = Source("def f(n): return random.randrange(10**9)")
    assert judge(problem, source).case.got == judge(problem, source).case.got


def test_tables_that_only_a_cycle_keeps_are_freed_between_cases(own_problem):
    problem = own_problem("def f(n: int) -> int: return n", *map(str, range(40)))
    code = "def f(n):\n table = [n] * 6_000_000\n def g(): return g and table[0]\n return g()"
    assert judge(problem, Source(code)).accepted
