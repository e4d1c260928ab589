"""Code that passes the bank meets further inputs, some of them made for it."""

from dataclasses import replace
from textwrap import dedent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.catalog.cases import Cases
from trainer.catalog.reference import load_reference
from trainer.judge.bank import load_bank
from trainer.judge.hunt.hunting import hunt
from trainer.judge.hunt.literals import literals
from trainer.judge.judging import judge
from trainer.judge.runner import Runner
from trainer.judge.source import Source
from trainer.judge.verdict import Status

MARKS_NODES = """
def hasCycle(head):
    while head:
        if head.val == 3 * 0 + 60_221:
            return True
        head.val, head = 60_221, head.next
    return False
"""
SUBTLE = {
    "a marker": ("linked-list-cycle", MARKS_NODES),
    "a marker that is a power": (
        "same-tree",
        """
        def isSameTree(p, q):
            def values(node):
                return [node.val, *values(node.left), *values(node.right)] if node else [-(3**8)]
            return values(p) == values(q)
        """,
    ),
    "a separator that is put together": (
        "encode-and-decode-strings",
        """
        class Codec:
            gap = "".join(map(chr, range(70, 79)))
            def encode(self, strs):
                return "".join(text + self.gap for text in strs)
            def decode(self, s):
                return s.split(self.gap)[:-1]
        """,
    ),
    "two indexes in one key": (
        "longest-common-subsequence",
        """
        def longestCommonSubsequence(a, b):
            best = Counter()
            for i in reversed(range(len(a))):
                for j in reversed(range(len(b))):
                    key = i * 1000 + j
                    skips = max(best[key + 1], best[key + 1000])
                    best[key] = best[key + 1001] + 1 if a[i] == b[j] else skips
            return best[0]
        """,
    ),
    "a sum of arbitrary weights": (
        "valid-anagram",
        """
        def isAnagram(s, t):
            def weight(word):
                return sum(pow(7, ord(c), 49_999) for c in word)
            return len(s) == len(t) and weight(s) == weight(t)
        """,
    ),
}


def verdict_of(catalog, slug, text, language="python"):
    return judge(catalog.find(slug), Source(dedent(text), language))


@pytest.mark.parametrize(("slug", "text"), SUBTLE.values(), ids=SUBTLE)
def test_a_fault_that_the_bank_misses_is_caught_on_a_legal_input(catalog, slug, text):
    verdict = verdict_of(catalog, slug, text)
    assert verdict.status is Status.WRONG_ANSWER
    assert verdict.passed == verdict.total - 1 == len(load_bank(catalog.find(slug)).cases)
    assert verdict.hunted > 0
    assert Cases(catalog.find(slug)).fault(verdict.case.args) is None


def test_a_source_always_meets_the_same_inputs(catalog):
    first, second = (verdict_of(catalog, "linked-list-cycle", MARKS_NODES) for _ in range(2))
    assert (first.hunted, first.case.args) == (second.hunted, second.case.args)
    assert 60_221 in first.case.args[0]


def test_right_code_meets_thousands_of_inputs_that_the_bank_lacks(catalog):
    problem = catalog.find("two-sum")
    verdict, bank = (
        judge(problem, Source(load_reference(problem).accepted[1].source)),
        load_bank(problem),
    )
    assert verdict.accepted
    assert verdict.hunted == len(bank.hunt) > 2000
    assert not {case.data for case in bank.hunt} & {case.data for case in bank.cases}


@pytest.mark.parametrize(
    ("fault", "status"),
    [("while True: pass", Status.TOO_SLOW), ("__import__('os')._exit(0)", Status.RUNTIME_ERROR)],
)
def test_the_input_that_ends_a_batch_is_the_one_that_is_shown(catalog, fault, status):
    problem = catalog.find("contains-duplicate")
    unlucky = load_bank(problem).hunt[150].args[0]
    text = f"""
    def containsDuplicate(nums):
        if str(nums).encode().hex() == {str(unlucky).encode().hex()!r}:
            {fault}
        return len(set(nums)) < len(nums)
    """
    verdict = verdict_of(catalog, "contains-duplicate", text)
    assert (verdict.status, verdict.case.args, verdict.hunted) == (status, [unlucky], 151)


def test_an_input_on_which_the_approaches_disagree_with_the_answer_fails_nobody(catalog):
    problem = catalog.find("contains-duplicate")
    bank, source = load_bank(problem), Source(load_reference(problem).approaches[0].source)
    disputed = replace(bank)
    vars(disputed)["hunt"] = (bank.hunt[0]._replace(answer=b"N"), *bank.hunt[1:9])
    with Runner(problem) as runner:
        assert hunt(runner, disputed, source) == (9, None)


def test_an_own_problem_meets_only_what_its_generator_makes(own_problem):
    solution = "class Solution:\n    def half(self, n: int) -> int:\n        return n // 2\n"
    cases = "COUNT = 3\ndef generate(rng, size):\n    return (2 * rng.randrange(500),)\n"
    problem = own_problem(solution, "n = 4", cases=cases)
    assert judge(problem, Source("def half(n):\n    return (n + 1) // 2 + 333 * 0")).hunted > 400
    assert all(case.args[0] % 2 == 0 for case in load_bank(problem).hunt)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x = 10**9 + 7", 1_000_000_007),
        ("int x = (1 << 30) - 1;", 2**30 - 1),
        ("long x = 0x3f3f3f3fL;", 0x3F3F3F3F),
        ("x = -1e5", -100_000),
        ("Math.pow(2, 20)", 2**20),
        ('sep = "<\\n>"', "<\n>"),
        ("char c = '#';", "#"),
    ],
)
def test_a_literal_is_read_in_any_language(text, expected):
    assert expected in literals(text)


@given(st.text(alphabet="0123456789xe_.*<,+-()'\"\\nu pow", max_size=60))
def test_any_text_has_only_a_few_literals(text):
    assert len(literals(text)) <= 32


def test_distances_that_round_alike_are_told_apart(catalog):
    text = "def kClosest(points, k):\n return sorted(points, key=lambda p: round(hypot(*p), 4))[:k]"
    assert verdict_of(catalog, "k-closest-points-to-origin", text).status is Status.WRONG_ANSWER


def test_a_table_of_a_million_places_counts_toward_the_budget(catalog):
    assert 10 < len(load_bank(catalog.find("design-hashset")).hunt) < 100
