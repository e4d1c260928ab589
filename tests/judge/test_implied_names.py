"""What Python may use without importing it, on whichever Python runs the tests."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.judge.harness.backports import BACKPORTS
from trainer.judge.judging import try_inputs
from trainer.judge.source import Source

MAX_HEAP = """
heap = [1, 5, 3]
{0}heapify_max(heap)
{0}heappush_max(heap, 9)
print({0}heappop_max(heap), {0}heappushpop_max(heap, 4), {0}heapreplace_max(heap, 0), heap[0])
"""
NAMES = "heapify_max, heappush_max, heappop_max, heappushpop_max, heapreplace_max"
PRINTS = [
    (MAX_HEAP.format(""), "9 5 4 3"),
    (MAX_HEAP.format("heapq."), "9 5 4 3"),
    ("import heapq as h" + MAX_HEAP.format("h."), "9 5 4 3"),
    ("from heapq import *" + MAX_HEAP.format(""), "9 5 4 3"),
    (f"from heapq import {NAMES}" + MAX_HEAP.format(""), "9 5 4 3"),
    ("heap = [1, 2]\nheapq._heapify_max(heap)\nprint(heapq._heappop_max(heap))", "2"),
    ("print(*batched('abc', 2), math.sumprod([1, 2], [3, 4]))", "('a', 'b') ('c',) 11"),
    ("print(is_none(0), operator.is_not_none(0), override(3))", "False True 3"),
    ("print(os.path.basename('a/b'), version_info[0], intern('a'), file=stderr)", "b 3 a"),
    ("print(getsizeof(1) > 0, float_info.max > maxsize)", "True True"),
    ("def f(count): return count\ndef g(): return next(count(4))\nprint(f(1), g())", "1 4"),
    ("class A:\n    best = -inf\nprint(A.best, [gcd(n, 4) for n in [6]])", "-inf [2]"),
    ("def f():\n    global comb\n    comb = 2\ndef g(): return comb\nf()\nprint(g())", "2"),
    ("def f(a: List[int]): return a.val\nprint('typing' in sys.modules)", "False"),
]


def run(subsets, text):
    return try_inputs(subsets, Source(f"{text}\ndef subsets(nums): return [[]]"), [[[1]]])[0]


@pytest.mark.parametrize(("text", "printed"), PRINTS, ids=range(len(PRINTS)))
def test_a_name_works_without_its_import(subsets, text, printed):
    result = run(subsets, text)
    assert (result.crash, result.printed) == (None, f"{printed}\n")


@pytest.mark.parametrize("name", ["path", "prefix", "queue"])
def test_a_forgotten_variable_is_still_undefined(subsets, name):
    assert f"name '{name}' is not defined" in run(subsets, f"{name}.append(1)").crash.message


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 9))))
def test_the_max_heap_always_gives_up_its_largest(steps):
    push, pushpop, pop = (BACKPORTS[f"heap{name}_max"][1] for name in ("push", "pushpop", "pop"))
    heap, held = [], []
    for keeps, item in steps:
        held = sorted([*held, item])
        if keeps:
            push(heap, item)
        else:
            assert pushpop(heap, item) == held.pop()
    assert [pop(heap) for _ in held] == held[::-1]
