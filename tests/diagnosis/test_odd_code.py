"""The search steps over an edit that cannot be made, so here each maker is called directly."""

import pytest

from trainer.catalog.teaching import pitfalls
from trainer.diagnosis.candidates import pitfall_repairs
from trainer.diagnosis.code import Code
from trainer.diagnosis.knowledge import Failure, knowledge_of
from trainer.diagnosis.slips.generic import FAMILIES, single_edits
from trainer.judge.verdict import CaseResult, Status, Verdict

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


@pytest.mark.parametrize("symptom", ["too-slow", "runaway-recursion", "repeated-items"])
def test_rare_syntax_defeats_no_maker_of_edits(catalog, symptom):
    code, problem = Code(ODD), catalog.find("subsets")
    case = CaseResult(Status.WRONG_ANSWER, [[1, 1]], [])
    failure = Failure(problem, Verdict("", case.status, 1, 2, case), (symptom, "index-error"))
    edits = [e for node in code.nodes for family in FAMILIES for e in family.edits(code, node)]
    assert len(edits) > 1000
    for pitfall in (p for p in pitfalls().values() if p.topic == "backtracking"):
        knowledge = knowledge_of(pitfall)
        for repairer, _ in knowledge.repairers:
            list(repairer(code, failure))
        for witness in knowledge.witnesses:
            witness(code, failure)
        for claim in knowledge.claims:
            for edit in (edit for edit in edits if edit.kind in claim.kinds):
                claim.holds(code, edit, failure)


def test_one_repair_that_raises_does_not_stop_the_others(catalog, monkeypatch):
    problem = catalog.find("subsets")
    knowledge = knowledge_of(pitfalls()["no-copy"])
    broken = (lambda *_: 1 / 0, knowledge.repairers[0][1])
    monkeypatch.setattr(knowledge, "repairers", [broken, *knowledge.repairers])
    code = Code("def f(path, found):\n    found.append(path)\n")
    failure = Failure(problem, Verdict("", Status.WRONG_ANSWER, 0, 1), ())
    assert "no-copy" in {c.pitfall for c in pitfall_repairs(code, failure, ["no-copy"])}


def test_a_huge_tree_is_not_searched():
    assert list(single_edits(Code("def f(x):\n" + "    x += 1\n" * 5000))) == []
