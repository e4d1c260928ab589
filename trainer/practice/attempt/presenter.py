"""Words a verdict and its findings for both front ends, which add only layout and colour."""

from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from trainer.diagnosis.findings import Diagnosis, Finding
from trainer.judge.verdict import CaseResult, Verdict
from trainer.practice.attempt.hints import HintOffer, next_offer
from trainer.schedule.grading import Hint

SOURCES_OF_ERROR = "Sources of error (SOE)"


class Certainty(Enum):
    """Says how sure a finding is, with the mark and the label that show it."""

    PROVEN = "●", "proven"
    LIKELY = "◐", "likely, unproven"
    CHECK = "○", "check"

    def __init__(self, mark: str, label: str) -> None:
        self.mark, self.label = mark, label


class ShownFinding(NamedTuple):
    """Holds a finding without the hints that have not been taken."""

    id: str
    title: str
    certainty: Certainty
    sentences: tuple[str, ...]
    line: int | None = None
    line_hint: str = ""


class ShownDiagnosis(NamedTuple):
    """Holds all of a diagnosis that the learner may see."""

    heading: str
    findings: tuple[ShownFinding, ...]
    summary: str = ""
    shared: str = ""
    """What sets the failing inputs apart."""
    smaller: CaseResult | None = None
    """A failing input that is smaller than the verdict's."""
    repair: str = ""
    """A unified diff. Findings that were proven together share it."""
    next_hint: HintOffer | None = None


def present(
    verdict: Verdict, diagnosis: Diagnosis, taken: Hint, diagnosing: bool = False
) -> ShownDiagnosis:
    """Gives what may be shown of a diagnosis. `taken` is the furthest hint that was asked for."""
    smallest, case = diagnosis.smallest, verdict.case
    repairs = (finding.repair for finding in diagnosis.findings if taken >= Hint.REPAIR)
    searching = diagnosing and not verdict.accepted
    return ShownDiagnosis(
        "Advice" if verdict.accepted else SOURCES_OF_ERROR,
        tuple(_finding(finding, taken) for finding in diagnosis.findings),
        "Trying repairs on your code…" if searching else diagnosis.summary,
        diagnosis.shared,
        smallest if smallest and case and smallest.args != case.args else None,
        next(filter(None, repairs), ""),
        None if diagnosing or verdict.accepted else next_offer(diagnosis, taken),
    )


def details(verdict: Verdict) -> tuple[str, ...]:
    """Gives the few words that follow a verdict's label."""
    if verdict.accepted:
        more = f" and {verdict.hunted:,} more inputs" if verdict.hunted else ""
        return f"all {verdict.total:,} cases{more}", f"{verdict.seconds * 1000:,.0f} ms"
    if verdict.hunted:
        return (f"a rare input, after passing {verdict.passed + verdict.hunted - 1:,}",)
    return (f"case {verdict.passed + 1:,} of {verdict.total:,}" if verdict.case else "no case ran",)


def remarks(verdict: Verdict) -> tuple[str, ...]:
    """Gives whatever else the judge has to say, a paragraph each."""
    return (*(f"But it misses the point. {each}" for each in verdict.missed_point), *verdict.notes)


def _finding(finding: Finding, taken: Hint) -> ShownFinding:
    likely = Certainty.LIKELY if finding.evidence else Certainty.CHECK
    evidence = "" if finding.evidence in finding.message else finding.evidence
    return ShownFinding(
        finding.id,
        finding.title,
        Certainty.PROVEN if finding.proven else likely,
        tuple(filter(None, (finding.message, evidence))),
        finding.line if taken else None,
        finding.line_hint if taken else "",
    )


def for_scripts(diagnosis: Diagnosis, taken: Hint) -> Diagnosis:
    """Gives what JSON may hold: the line is always there, and the repair once it is taken."""
    if taken >= Hint.REPAIR:
        return diagnosis
    return replace(diagnosis, findings=tuple(replace(f, repair="") for f in diagnosis.findings))
