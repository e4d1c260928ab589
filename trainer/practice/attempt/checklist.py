"""Lists a problem's pitfalls beside failing code that was not diagnosed."""

from trainer.catalog.problem import Problem
from trainer.catalog.teaching import pitfalls
from trainer.practice.attempt.presenter import (
    SOURCES_OF_ERROR,
    Certainty,
    ShownDiagnosis,
    ShownFinding,
)


def checklist(problem: Problem) -> ShownDiagnosis:
    known = (pitfalls()[name] for name in problem.pitfalls if name in pitfalls())
    findings = (ShownFinding(p.id, p.title, Certainty.CHECK, (p.symptom,)) for p in known)
    return ShownDiagnosis(SOURCES_OF_ERROR, tuple(findings))
