"""Right code may recurse as deep as its input, by any route, on every supported Python."""

import ctypes
import sys

import pytest

from trainer.errors import JudgeError
from trainer.judge.bank import load_bank
from trainer.judge.judging import judge
from trainer.judge.source import Source
from trainer.judge.verdict import Status

ROUTES = {
    "min": "min(depth(m) for m in [n - 1])",
    "max and map": "max(map(depth, [n - 1]))",
    "sum": "sum(depth(m) for m in [n - 1])",
    "any": "any(depth(m) < 0 for m in [n - 1]) + n - 1",
    "all": "all(map(lambda m: depth(m) < 0, [n - 1])) + n - 1",
    "sorted": "sorted([n - 1], key=depth)[0]",
    "list": "list(depth(m) for m in [n - 1])[0]",
    "join": "int(''.join(str(depth(m)) for m in [n - 1]))",
    "reduce": "reduce(lambda _, m: depth(m), [n - 1], 0)",
    "next": "next(walk(n - 1))",
    "a constructor": "Below(n).depth",
    "__call__": "Below(0)(n - 1)",
    "__missing__": "Table()[n - 1]",
}
HELPERS = """
def walk(n):
    yield depth(n)
class Below:
    def __init__(self, n): self.depth = n and depth(n - 1)
    def __call__(self, n): return depth(n)
class Table(dict):
    def __missing__(self, n): return depth(n)
"""
THROUGH_MIN = f"def depth(n):\n    return n and 1 + {ROUTES['min']}\n"
OLD_CAP = pytest.mark.skipif(
    sys.version_info[:2] not in ((3, 12), (3, 13)), reason="only these count C calls"
)
NEW_CAP = pytest.mark.skipif(
    not hasattr(ctypes.pythonapi, "PyUnstable_ThreadState_SetStackProtection"),
    reason="this Python cannot be told that its stack is small",
)
SMALL_STACK = """
import _thread, ctypes
from trainer.judge.harness import recursion
lift = recursion._lift_stack_cap
def guess_then_lift(size):
    state, bottom = recursion._thread_state(), _thread.get_ident() - 4_000_000
    protect = ctypes.pythonapi.PyUnstable_ThreadState_SetStackProtection
    assert protect(*map(ctypes.c_size_t, (state, bottom, 4_000_000))) == 0
    {}
recursion._lift_stack_cap = guess_then_lift
"""
CAPPED = [
    pytest.param("import trainer.judge.harness.recursion as r; r._CALL_CAP = None", marks=OLD_CAP),
    pytest.param(SMALL_STACK.format("pass"), marks=NEW_CAP),
]


@pytest.fixture
def deep(own_problem):
    problem = own_problem("def depth(n: int) -> int: return n", "3", "20000")
    load_bank(problem)
    return problem


@pytest.mark.parametrize("decorator", ["", "@cache"])
@pytest.mark.parametrize("route", ROUTES)
def test_recursion_through_a_built_in_is_accepted(deep, route, decorator):
    code = f"{HELPERS}{decorator}\ndef depth(n):\n    return n and 1 + ({ROUTES[route]})"
    verdict = judge(deep, Source(code))
    assert verdict.accepted, verdict


@pytest.mark.parametrize("stops", ["", "n < 9 and n or "], ids=["at once", "on a large input"])
@pytest.mark.parametrize("route", ["min", "max and map", "__call__"])
def test_a_runaway_through_a_built_in_gets_its_verdict(deep, route, stops):
    verdict = judge(
        deep, Source(f"{HELPERS}def depth(n):\n    n += n > 9\n    return {stops}{ROUTES[route]}")
    )
    assert (verdict.status, verdict.crash.kind) == (Status.RUNTIME_ERROR, "RecursionError")
    assert verdict.passed == bool(stops)


def test_a_runaway_that_fills_the_stack_is_a_recursion_error(own_problem, monkeypatch):
    problem = own_problem("def depth(n: int) -> int: return n", "20001")
    monkeypatch.setattr("trainer.judge.languages.python.adapter._STACK_BYTES", 96 << 20)
    verdict = judge(problem, Source("def depth(n): return sorted([n], key=depth)"))
    assert verdict.crash.kind == "RecursionError"


def test_comparing_cyclic_lists_is_a_recursion_error(verdict_on):
    crash = verdict_on("a, b = [], []", "a.append(a), b.append(b)", "return a == b").crash
    assert (crash.kind, crash.line) == ("RecursionError", 5)


@pytest.mark.parametrize(
    "request_",
    [
        "sys.setrecursionlimit(2000)",
        "setrecursionlimit(50)",
        "from sys import setrecursionlimit as more; more(10 ** 10)",
        "import threading; threading.stack_size(1 << 16)",
        "import resource; resource.setrlimit(resource.RLIMIT_STACK, (1 << 16, -1))",
        "import resource; resource.setrlimit(resource.RLIMIT_AS, (1 << 20, 1 << 20))",
    ],
)
def test_asking_for_depth_never_gives_less(deep, request_):
    inner = THROUGH_MIN.replace("depth", "go")
    code = f"{request_}\n{inner}def depth(n):\n    {request_}\n    return go(n)"
    verdict = judge(deep, Source(code))
    assert verdict.accepted, verdict


def test_asking_for_more_depth_than_the_input_suggests_gives_it(deep):
    code = "def go(n): return n and go(n - 1)\ndef depth(n):\n    setrecursionlimit(10 ** 6)\n"
    assert judge(deep, Source(f"{code}    return n + go(50_000)")).accepted


def test_a_thread_of_the_solutions_own_recurses_as_deep(deep):
    code = f"""{THROUGH_MIN.replace("depth", "go")}
import threading
def depth(n):
    threading.stack_size(1 << 18)
    found = []
    thread = threading.Thread(target=lambda: found.append(go(n)))
    thread.start()
    thread.join()
    return found[0]
"""
    verdict = judge(deep, Source(code))
    assert verdict.accepted, verdict


@NEW_CAP
def test_a_python_that_guesses_a_small_stack_is_corrected(deep, harness_after):
    harness_after(SMALL_STACK.format("lift(size)"))
    assert judge(deep, Source(THROUGH_MIN)).accepted


@pytest.mark.parametrize("capped", CAPPED, ids=["calls", "stack"])
def test_a_cap_that_cannot_be_raised_is_our_failure_but_hides_no_runaway(
    deep, harness_after, capped
):
    harness_after(capped)
    with pytest.raises(JudgeError, match="cannot recurse through built-ins"):
        judge(deep, Source(THROUGH_MIN))
    assert judge(deep, Source(THROUGH_MIN.replace("n and", ""))).crash.kind == "RecursionError"
