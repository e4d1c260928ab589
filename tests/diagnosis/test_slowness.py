"""Slow code is told how it grows, which line does the work, and why."""

import subprocess
import sys

import pytest

from trainer.catalog.reference import load_reference
from trainer.diagnosis.findings import ENDLESS

SLOW = {
    "a scan inside a loop": (
        "two-sum",
        ("O(n²)", "O(n)", 3),
        """
        def twoSum(nums, target):
            for i in range(len(nums)):
                for j in range(len(nums)):
                    if i != j and nums[i] + nums[j] == target:
                        return [i, j]
        """,
    ),
    "the same call is made again": (
        "climbing-stairs",
        ("exponential", "O(n)", 4),
        """
        def climbStairs(n):
            if n < 3:
                return n
            return climbStairs(n - 1) + climbStairs(n - 2)
        """,
    ),
    "different arguments": (
        "word-break",
        ("exponential", "O(n · L² + D)", 5),
        """
        def wordBreak(s, words):
            if set(s) - set("".join(words)) or not any(map(s.endswith, words)):
                return False
            def go(i):
                return i == len(s) or any(s.startswith(w, i) and go(i + len(w)) for w in words)
            return go(0)
        """,
    ),
    "Counting stopped there": (
        "koko-eating-bananas",
        ("O(M)", "O(n log M)", 3),
        """
        def minEatingSpeed(piles, h):
            speed = 1
            while sum(-(-pile // speed) for pile in piles) > h:
                speed += 1
            return speed
        """,
    ),
    "goes through": (
        "best-time-to-buy-and-sell-stock",
        ("O(n²)", "O(n)", 4),
        """
        def maxProfit(prices):
            best = 0
            for day, price in enumerate(prices):
                best = max(best, max(prices[day:]) - price)
            return best
        """,
    ),
    "a search from every start": (
        "01-matrix",
        ("O(N²)", "O(m · n)", 4),
        """
        def updateMatrix(mat):
            def nearest(r, c):
                queue, seen = deque([(r, c, 0)]), {(r, c)}
                while queue:
                    y, x, steps = queue.popleft()
                    if mat[y][x] == 0:
                        return steps
                    for cell in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
                        if 0 <= cell[0] < len(mat) and 0 <= cell[1] < len(mat[0]):
                            if cell not in seen:
                                seen.add(cell)
                                queue.append((*cell, steps + 1))
            return [[nearest(r, c) for c in range(len(mat[0]))] for r in range(len(mat))]
        """,
    ),
}


@pytest.mark.parametrize("why", SLOW)
def test_slow_code_is_told_its_growth_its_line_and_the_cause(diagnosis_of, why):
    slug, expected, text = SLOW[why]
    found = diagnosis_of(slug, text).slowness
    assert (found.yours, found.target, found.line) == expected
    assert why in found.cause


def test_only_pitfalls_that_cost_time_are_listed_beside_slow_code(diagnosis_of):
    slug, _, text = SLOW["a scan inside a loop"]
    assert "store-before-lookup" not in [f.id for f in diagnosis_of(slug, text).findings]


def test_a_loop_that_never_ends_is_not_called_slow(diagnosis_of):
    text = """
    def search(a, x):
        i, j = 0, len(a) - 1
        while i <= j:
            m = (i + j) // 2
            if a[m] == x:
                return m
            if a[m] < x:
                i = m
            else:
                j = m - 1
        return -1
    """
    diagnosis = diagnosis_of("binary-search", text)
    assert (diagnosis.slowness.yours, diagnosis.slowness.line) == (ENDLESS, 3)
    assert diagnosis.smallest.args == [[0], 1]
    assert "i = m + 1" in diagnosis.findings[0].repair


@pytest.mark.parametrize(
    ("slug", "approach", "yours"),
    [("valid-anagram", "sort_both", "O(n log n)"), ("partition-labels", "test_each_cut", "O(n²)")],
)
def test_accepted_code_of_a_worse_class_is_told_so(catalog, diagnosis_of, slug, approach, yours):
    [text] = [a.source for a in load_reference(catalog.find(slug)).accepted if a.name == approach]
    found = diagnosis_of(slug, text).slowness
    assert (found.yours, found.target, found.tolerated) == (yours, "O(n)", True)


def test_the_class_is_that_of_the_kind_of_input_that_grows_fastest(diagnosis_of):
    text = """
    def diameterOfBinaryTree(root):
        def height(node):
            return 1 + max(height(node.left), height(node.right)) if node else 0
        if not root:
            return 0
        here = height(root.left) + height(root.right)
        return max(here, diameterOfBinaryTree(root.left), diameterOfBinaryTree(root.right))
    """
    assert diagnosis_of("diameter-of-binary-tree", text).slowness.yours == "O(n²)"


@pytest.mark.parametrize(
    "slug", ["3sum", "coin-change", "encode-and-decode-strings", "lru-cache", "number-of-islands"]
)
def test_code_of_the_target_class_is_not(catalog, diagnosis_of, slug):
    for approach in load_reference(catalog.find(slug)).accepted:
        assert diagnosis_of(slug, approach.source).slowness is None, approach.name


def test_measuring_accepted_python_loads_no_grammar():
    script = """
import sys
from trainer.catalog.catalog import load_catalog
from trainer.catalog.reference import load_reference
from trainer.diagnosis.diagnose import Source, Verdict, diagnose
from trainer.judge.verdict import Status
problem = load_catalog().find("two-sum")
source = Source(load_reference(problem).approaches[0].source)
diagnose(problem, source, Verdict("", Status.ACCEPTED, 1, 1))
print(*sys.modules)
"""
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "trainer.diagnosis.slowness.comparison" in imported
    assert "tree_sitter" not in imported
