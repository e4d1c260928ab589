"""Compares wrong answers with those of the problem's known mistakes and wrong ideas.

It serves every language. A match is evidence, not proof.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from trainer.catalog.problem import SLIP, WRONG_IDEA
from trainer.catalog.reference import Mistake, load_reference
from trainer.catalog.teaching import pitfalls
from trainer.diagnosis.evidence.ranking import checklist_entry
from trainer.diagnosis.evidence.survey import SurveyedCase
from trainer.diagnosis.findings import Finding
from trainer.diagnosis.running.quick_runs import QuickRunner
from trainer.judge.case import pack
from trainer.judge.compare import Comparison
from trainer.judge.languages.language import Outcome
from trainer.judge.source import Source
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import recursions

_FEWEST_WRONG = 3
_LEAST_AGREEMENT = 0.9
_FIRST_LOOK = 6
_MOST_STEPS = 20_000


class Match(NamedTuple):
    """A Match is a finding that behaviour points to, and whether that alone fits every answer."""

    finding: Finding
    exact: bool


def matching_mistake(
    quick: QuickRunner, source: Source, surveyed: Sequence[SurveyedCase]
) -> Match | None:
    """Returns the best match, unless another that is as good would be named otherwise."""
    wrong = [run for run in surveyed if not run.passed and run.outcome.answered]
    # Code that always gives one answer, or hands back its input, does so for any number of reasons.
    telling = [run for run in wrong if run.outcome.answer != pack(run.case.args[0])]
    if len(telling) < _FEWEST_WRONG or len({run.outcome.answer for run in surveyed}) < 2:
        return None
    reference, known = load_reference(quick.runner.problem), pitfalls()
    suspects = {
        m.source: checklist_entry(known[m.pitfall]) if m.pitfall in known else Finding(SLIP, "", "")
        for m in reference.mistakes
        if not m.too_slow and _could_share_a_fault(source, m)
    } | {i.source: Finding(WRONG_IDEA, i.title, i.explanation) for i in reference.wrong_ideas}
    texts = list(suspects)
    for runs, least in (
        (wrong[:: len(wrong) // _FIRST_LOOK + 1], 0.6),
        (surveyed, _LEAST_AGREEMENT),
    ):
        rows = quick.table(texts, [run.case for run in runs], _MOST_STEPS) if texts else []
        shares = {text: _agreement(quick, runs, row) for text, row in zip(texts, rows)}
        texts = [text for text in texts if shares[text] >= least]
    best = max((shares[text] for text in texts), default=0)
    tied = [suspects[text] for text in texts if shares[text] == best]
    named = {f.id: f for f in tied if f.id in known} or {f.title: f for f in tied if f.id != SLIP}
    if len(named) != 1:
        return None
    [found] = named.values()
    what = "this idea" if found.id == WRONG_IDEA else "this mistake"
    count = f"all {len(wrong)}" if best == 1 else f"nearly all of the {len(wrong)}"
    seen = f"On {count} small inputs that it gets wrong, it answers just as code with {what} does."
    alone = all(finding.id in (found.id, WRONG_IDEA) for finding in tied)
    return Match(replace(found, evidence=seen), best == 1 and alone)


def _could_share_a_fault(source: Source, mistake: Mistake) -> bool:
    """The same answers do not make a loop's fault a recursion's, nor a count's fault a set's."""
    if source.language != "python":
        return True
    mine, wrong, right = map(ParsedCode, (source.text, mistake.source, mistake.approach.source))
    uses_a_set = [bool(re.search(r"set\(|\.add\(", code.text)) for code in (mine, wrong, right)]
    return bool(recursions(mine)) == bool(recursions(wrong)) and uses_a_set != [False, True, False]


def _agreement(quick: QuickRunner, runs: Sequence[SurveyedCase], row: list[Outcome]) -> float:
    """Returns the share of the cases that either fails on which both do the same."""
    comparison = quick.runner.comparison
    same = [
        _same(comparison, run.outcome, theirs)
        for run, theirs in zip(runs, row)
        if not (run.passed and quick.runner.passes(run.case, theirs))
    ]
    return sum(same) / len(same)


def _same(comparison: Comparison, mine: Outcome, theirs: Outcome) -> bool:
    if not (mine.answered and theirs.answered):
        return mine.status is theirs.status
    return comparison.canonical_bytes(mine.answer) == comparison.canonical_bytes(theirs.answer)
