"""Each type goes into a solution that returns its argument, and must come back the same."""

import marshal
import re

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from trainer.catalog.signature import parse_signature
from trainer.judge.case import Limits, pack, unanswered
from trainer.judge.languages.language import RunRequest

INTS = st.integers(-(2**31), 2**31 - 1) | st.sampled_from([-(2**31), 2**31 - 1])
LONGS = st.integers(-(2**63), 2**63 - 1) | st.sampled_from([-(2**63), 2**63 - 1, 2**31, 2**45])
DOUBLES = st.floats(allow_nan=False, allow_infinity=False)
CHARS = st.characters(max_codepoint=127)


def lists(items):
    return st.lists(items, max_size=4)


def level_order(values):
    tree, places = [], 1
    for value in values:
        if places:
            tree.append(value)
            places += -1 if value is None else 1
    while tree and tree[-1] is None:
        tree.pop()
    return tree


TREES = st.lists(INTS | st.none(), max_size=12).map(level_order)
VALUES = {
    "int": INTS,
    "long": LONGS,
    "double": DOUBLES,
    "bool": st.booleans(),
    "char": CHARS,
    "string": st.text(),
    "int[]": lists(INTS),
    "long[]": lists(LONGS),
    "double[]": lists(DOUBLES),
    "bool[]": lists(st.booleans()),
    "char[]": lists(CHARS),
    "string[]": lists(st.text()),
    "int[][]": lists(lists(INTS)),
    "char[][]": lists(lists(CHARS)),
    "list<long>": lists(LONGS),
    "list<bool>": lists(st.booleans()),
    "list<char>": lists(CHARS),
    "list<int[]>": lists(lists(INTS)),
    "list<list<int>>": lists(lists(INTS)),
    "list<list<string>>": lists(lists(st.text())),
    "ListNode": lists(INTS),
    "ListNode[]": lists(lists(INTS)),
    "TreeNode": TREES,
    "list<TreeNode>": lists(TREES),
}
EXACT_IN_A_DOUBLE = {
    "long": (SAFE := st.integers(-(2**53), 2**53)),
    "long[]": lists(SAFE),
    "list<long>": lists(SAFE),
}


def echo(language, kind):
    signature = parse_signature(f"echo(x: {kind}) -> {kind}")
    placeholder = r"(?m)^ {8}(return .*|todo!\(\)|TODO\(\))$"
    starter = language.starter(signature).replace("{\n\n}", "{\n        return null;\n}")
    return signature, re.sub(placeholder, "return x;", starter)


def most_bits(language):
    """JavaScript's numbers are exact up to 2⁵³."""
    return 63 if language.has_compiler else 53


@pytest.fixture
def round_trip(language, sandbox, build_ahead):
    build_ahead([echo(language, kind) for kind in VALUES])

    def run(kind, values):
        cases = [unanswered([value]) for value in values]
        job = RunRequest(*echo(language, kind), cases, Limits(10, 10), False, None)
        return [outcome.answer for outcome in language.run(sandbox, job)]

    return run


@pytest.mark.parametrize("kind", VALUES)
@settings(max_examples=2, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_a_value_comes_back_as_the_very_bytes_that_python_would_give(
    round_trip, language, kind, data
):
    exact = VALUES[kind] if most_bits(language) == 63 else EXACT_IN_A_DOUBLE.get(kind, VALUES[kind])
    values = data.draw(st.lists(exact, min_size=25, max_size=25))
    answers = round_trip(kind, values)
    assert list(map(marshal.loads, answers)) == values
    assert answers == list(map(pack, values))


def test_extreme_numbers_survive(round_trip, language):
    most = most_bits(language)
    longs = [sign * (2**bits - less) for bits in range(most) for sign in (1, -1) for less in (0, 1)]
    longs += [2**most - 1, -(2**most)]
    assert round_trip("long", longs) == list(map(pack, longs))
    assert round_trip("double", [2, -(2**40)]) == [pack(2.0), pack(-(2.0**40))]


def test_long_chains_of_nodes_survive(round_trip):
    chain = list(range(100_000))
    spine = [value for number in chain for value in (None, number)][1:]
    assert round_trip("ListNode", [chain]) == [pack(chain)]
    assert round_trip("TreeNode", [spine]) == [pack(spine)]
