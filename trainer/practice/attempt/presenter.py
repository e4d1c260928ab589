"""Words a verdict and its findings for both front ends, which add only layout and colour."""

from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from trainer.diagnosis.findings import ENDLESS, Diagnosis, Finding, Slowness
from trainer.judge.verdict import EXHAUSTED, CaseResult, Verdict
from trainer.practice.attempt.hints import HintOffer, next_offer
from trainer.schedule.grading import Hint
from trainer.text import plural

SOURCES_OF_ERROR = "Sources of error (SOE)"
_FIRST_STEP = (
    "A right but slow solution is a good first step. The next is to ask which of that work could "
    "be remembered, or left out."
)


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


class ShownSlowness(NamedTuple):
    """Holds what is said of code that is too slow, or grows faster than it need."""

    heading: str
    paragraphs: tuple[str, ...]
    line: int | None
    next_step: str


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
    slowness: ShownSlowness | None = None
    case: CaseResult | None = None
    """The verdict's own."""


def present(
    verdict: Verdict, diagnosis: Diagnosis, taken: Hint, diagnosing: bool = False
) -> ShownDiagnosis:
    """Gives what may be shown of a diagnosis. `taken` is the furthest hint that was asked for."""
    smallest, case = diagnosis.smallest, verdict.case
    repairs = (finding.repair for finding in diagnosis.findings if taken >= Hint.REPAIR)
    searching = diagnosing and not verdict.accepted
    # A measured cause leaves nothing to check.
    is_explained = diagnosis.slowness and diagnosis.slowness.cause and not verdict.accepted
    findings = (finding for finding in diagnosis.findings if finding.supported or not is_explained)
    return ShownDiagnosis(
        "Advice" if verdict.accepted else SOURCES_OF_ERROR,
        tuple(_finding(finding, taken) for finding in findings),
        "Trying repairs on your code…" if searching else diagnosis.summary,
        diagnosis.shared,
        smallest if smallest and case and smallest.args != case.args else None,
        next(filter(None, repairs), ""),
        None if diagnosing or verdict.accepted else next_offer(diagnosis, taken),
        _slowness(verdict, diagnosis.slowness) if diagnosis.slowness else None,
        case,
    )


def details(verdict: Verdict) -> tuple[str, ...]:
    """Gives the few words that follow a verdict's label."""
    if verdict.accepted:
        more = f" and {plural(verdict.hunted, 'more input')}" if verdict.hunted else ""
        return f"all {verdict.total:,} cases{more}", f"{verdict.seconds * 1000:,.0f} ms"
    if verdict.hunted:
        return (f"a rare input, after passing {verdict.passed + verdict.hunted - 1:,}",)
    return (f"case {verdict.passed + 1:,} of {verdict.total:,}" if verdict.case else "no case ran",)


def remarks(verdict: Verdict) -> tuple[str, ...]:
    """Gives whatever else the judge has to say, a paragraph each."""
    if verdict.status in EXHAUSTED and verdict.case and verdict.passed and not verdict.hunted:
        return (f"It was right on all {plural(verdict.passed, 'smaller case')}.", *verdict.notes)
    return (*(f"But it misses the point. {each}" for each in verdict.missed_point), *verdict.notes)


def _slowness(verdict: Verdict, found: Slowness) -> ShownSlowness:
    heading, step = "Why it is slow", _FIRST_STEP * bool(verdict.passed)
    if verdict.accepted or found.yours == ENDLESS:
        heading, step = (
            "It passes, but it can be faster" if verdict.accepted else "It never ends",
            "",
        )
    return ShownSlowness(
        heading, tuple(filter(None, (found.growth, found.cause))), found.line, step
    )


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
