"""The search steps over an edit that cannot be made, so here each rule is called directly."""

from collections import defaultdict

import pytest

from trainer.catalog.cases import Cases
from trainer.catalog.reference import load_reference
from trainer.catalog.teaching import pitfalls, topics
from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.registry import rules_for
from trainer.diagnosis.repair.candidates import pitfall_repairs
from trainer.diagnosis.repair.generic.edits import single_edits
from trainer.judge.verdict import CaseResult, Crash, Status, Verdict
from trainer.splices import apply_splices
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import recursions
from trainer.syntax.rewriting import add_parameter

ODD = '''\
import sys; from functools import *
TABLE: dict = {}
class Solution(object):
    seen, best = set(), [0]
    @staticmethod
    def idle(): ...
    @lru_cache(
        None)
    def subsets(self, nums, *more, flag=[], **options):
        """Doc."""
        global TABLE
        first, *rest = nums or [0]
        (a, b), c = (1, 2), f"{first + 1:>{2}} é"
        def go():
            for (r, c), [x] in zip(range(), enumerate()):
                if (y := r + c) in self.seen: continue
                elif grid[r][c] and 0 <= r < 3 // x: self.seen.add(y); go(); self.seen.remove(y)
                else: break
            else: pass
            for self.i in go(*rest): go()
            while True:
                try: go(); nums.insert(); nums.add()
                except (KeyError, IndexError) as error: raise
                finally: del nums[0], TABLE[1:2, ...]
            with open(c) as file: yield from go()
            match first:
                case [1, *_] if a: return go()
                case _: assert a is not \\
                    b, "why"
            if a in TABLE: return
            return (a  # a comment with < and ( in it
                    < b), lambda z=1: -z ** 2 @ abs()
        async def later(): await go()
        return {**TABLE, 1: [i for i in nums if i for j in i]}, {1}, b"x", 1j, sorted(), len()
'''


WRONG = ("extra-items", "missing-items", "repeated-items", "wrong-order", "wrong-value")
WRONG += ("too-high", "too-low", "false-positive", "false-negative")
CRASHED = ("runaway-recursion", "index-error", "key-error", "none-error", "other-error")
MESSAGES = (
    "'NoneType' object has no attribute 'next'"
    "; pop from an empty list; '<' not supported between instances"
)


class EveryLine(int):
    def __eq__(self, other):
        return True

    __hash__ = int.__hash__


def failures(problem):
    """Between them they have every symptom, and a crash on every line."""
    args = Cases(problem).examples()[0]
    for status, symptoms, expected, got, crash in [
        (Status.WRONG_ANSWER, WRONG, -1, [0, 0], None),
        (Status.TOO_SLOW, ("too-slow", "out-of-memory", "aliased-rows"), False, 2**40, None),
        (Status.RUNTIME_ERROR, CRASHED, [], None, Crash("Error", MESSAGES, EveryLine(1))),
    ]:
        case = CaseResult(status, args, expected, got, crash=crash)
        yield Failure(problem, Verdict(problem.slug, status, 1, 2, case, crash), symptoms)


def call_every_rule(problem, text, every_edit):
    """Returns how many edits were made. Other pitfalls' labels see one edit of each kind."""
    code, edits = ParsedCode(text), defaultdict(list)
    for edit in single_edits(code):
        edits[edit.kind].append(edit)
    made = sum(map(len, edits.values()))
    for turn, failure in enumerate(failures(problem)):
        for pitfall in pitfalls().values():
            rules = rules_for(pitfall)
            made += sum(len(list(rule(code, failure))) for rule, _ in rules.repairs)
            for rule in rules.evidence:
                rule(code, failure)
            most = None if pitfall.id in every_edit else int(turn == 0)
            for label in rules.labels:
                for edit in (edit for kind in label.kinds for edit in edits[kind][:most]):
                    label.matches(code, edit, failure)
    return made


@pytest.mark.sweep
@pytest.mark.parametrize("topic", topics())
def test_no_reference_makes_a_rule_raise(catalog, topic):
    problems = [problem for problem in catalog.problems if problem.topic == topic]
    assert problems
    for problem in problems:
        for approach in load_reference(problem).approaches:
            assert call_every_rule(problem, approach.source, problem.pitfalls), approach.name


def test_rare_syntax_makes_no_rule_raise(catalog):
    assert call_every_rule(catalog.find("subsets"), ODD, pitfalls()) > 1000


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("def f(): f()", "def f(k=0): f(k=1)"),
        ("@cache()\ndef f(): f()", "@cache()\ndef f(k=0): f(k=1)"),
        ("def f(a, b=2): f(a, b=3,)", "def f(a, b=2, k=0): f(a, b=3, k=1)"),
        ("def f(*a, b): f(*a)", "def f(*a, b, k=0): f(*a, k=1)"),
        ("def f(**a): f(**a)", "def f(k=0, **a): f(**a, k=1)"),
    ],
)
def test_a_parameter_can_be_added_to_any_function(before, after):
    code = ParsedCode(before)
    assert apply_splices(before, add_parameter(code, recursions(code)[0], "k", "0", "1")) == after


def test_one_repair_that_raises_does_not_stop_the_others(catalog, monkeypatch):
    monkeypatch.delenv("TRAINER_DEBUG")
    problem = catalog.find("subsets")
    rules = rules_for(pitfalls()["no-copy"])
    broken = (lambda *_: 1 / 0, rules.repairs[0][1])
    monkeypatch.setattr(rules, "repairs", [broken, *rules.repairs])
    code = ParsedCode("def f(path, found):\n    found.append(path)\n")
    failure = Failure(problem, Verdict("", Status.WRONG_ANSWER, 0, 1), ())
    assert "no-copy" in {c.pitfall for c in pitfall_repairs(code, failure, ["no-copy"])}


def test_a_huge_tree_is_not_searched():
    assert list(single_edits(ParsedCode("def f(x):\n" + "    x += 1\n" * 5000))) == []


@pytest.mark.parametrize(
    ("text", "by", "folded"), [("-1", 1, "0"), ("-1", -1, "-2"), ("3", 1, "4"), ("n - 1", 1, "n")]
)
def test_a_bound_that_is_moved_has_its_constants_folded(text, by, folded):
    code = ParsedCode(text)
    assert code.shifted(code.tree.body[0].value, by) == folded
