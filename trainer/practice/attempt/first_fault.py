"""Says what was wrong with a first submission, from its verdict and from what was made of it."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from trainer.catalog.problem import SLIP, WRONG_IDEA
from trainer.judge.source import Source
from trainer.judge.verdict import EXHAUSTED, Status
from trainer.practice.log.attempts import PastSubmission
from trainer.schedule.grading import Fault

_SMALLEST_CASES = 0.1
"""A bank begins with its smallest cases. What runs out of time on those is in an endless loop."""
_KEPT, _FEW_TOKENS = 0.7, 20
"""The idea was changed if less of the code than this is common to both, and more than a line."""
_SHORTEST_RUN = 3
_MOST_TOKENS = 2000
_NOT_THE_IDEA = re.compile(r"(?m)#.*|^[ \t]*//.*|^[ \t]*(?:def|class|import|from|print)\b.*")


def first_fault(first: PastSubmission, final: Source, starters: Iterable[str]) -> Fault | None:
    if first.status is Status.ACCEPTED:
        return None
    proven = {found.pitfall for found in first.found if found.proven}
    if first.status in EXHAUSTED and first.passed >= _SMALLEST_CASES * first.total:
        return Fault.SLIP if proven == {SLIP} else Fault.COMPLEXITY
    if any(found.pitfall == WRONG_IDEA for found in first.found):
        return Fault.IDEA
    if proven or first.status is Status.COMPILE_ERROR or first.source.language != final.language:
        return Fault.SLIP
    given = "\n".join(starters)
    before, after = _tokens(first.source.text, given), _tokens(final.text, given)
    runs = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
    kept = sum(run.size for run in runs if run.size >= _SHORTEST_RUN)
    longer, written = max(len(before), len(after)), len(before) >= _SHORTEST_RUN
    changed = kept < _KEPT * longer and longer - kept > _FEW_TOKENS
    return Fault.IDEA if written and changed else Fault.SLIP


def _tokens(text: str, given: str) -> list[str]:
    """Splits code in any language, leaving out the starter's lines, comments and declarations."""
    boilerplate = {line.strip() for line in given.splitlines()}
    own = "\n".join(line for line in text.splitlines() if line.strip() not in boilerplate)
    return re.findall(r"\w+|[^\w\s]", _NOT_THE_IDEA.sub("", own))[:_MOST_TOKENS]
