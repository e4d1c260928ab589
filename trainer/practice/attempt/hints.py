"""What a diagnosis gives away on request, what that costs, and what it adds to the statistics."""

from trainer.catalog.teaching import SLIP
from trainer.diagnosis.findings import Diagnosis, Finding
from trainer.judge.verdict import Verdict
from trainer.practice.log.events import FoundPitfall
from trainer.schedule.grading import Grade, Hint


def hinted_finding(diagnosis: Diagnosis, hint: Hint) -> Finding | None:
    return next(
        (f for f in diagnosis.findings if (f.repair if hint is Hint.REPAIR else f.line)), None
    )


def hint_cost(finding: Finding, hint: Hint) -> Grade:
    """The best grade that is left after taking it."""
    return Grade.AGAIN if hint is Hint.REPAIR and finding.id != SLIP else Grade.HARD


def counted(verdict: Verdict, diagnosis: Diagnosis) -> tuple[FoundPitfall, ...]:
    """Once something is proven, mere evidence for other pitfalls is explained away."""
    if verdict.accepted:
        return ()
    proven = [finding for finding in diagnosis.findings if finding.proven]
    findings = proven or [finding for finding in diagnosis.findings if finding.supported]
    return tuple(FoundPitfall(finding.id, finding.line, finding.proven) for finding in findings)
