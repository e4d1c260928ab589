"""Gives a verdict, its diagnosis and its grade as the JSON that scripts depend on."""

from typing import TYPE_CHECKING, Any

from trainer.catalog.problem import Problem
from trainer.diagnosis.findings import Diagnosis, Finding, Slowness
from trainer.judge.verdict import CaseResult, Status, Verdict

if TYPE_CHECKING:
    from trainer.practice.attempt.attempt import AttemptResult
    from trainer.practice.attempt.running import Run


def verdict_json(problem: Problem, verdict: Verdict, diagnosis: Diagnosis) -> dict[str, Any]:
    return {
        "problem": problem.slug,
        "verdict": verdict.status.value,
        "passed": verdict.passed,
        "total": verdict.total,
        "seconds": round(verdict.seconds, 4),
        "case": verdict.case and _case_json(verdict.case),
        "error": verdict.crash and vars(verdict.crash),
        "missed_point": verdict.missed_point,
        "notes": verdict.notes,
        "pitfalls": [_finding_json(finding) for finding in diagnosis.findings],
        "summary": diagnosis.summary,
        "smallest": diagnosis.smallest and _case_json(diagnosis.smallest),
        "shared": diagnosis.shared,
        "hunted": verdict.hunted,
        "growth": diagnosis.slowness and _growth_json(diagnosis.slowness),
    }


def grade_json(result: "AttemptResult", ended: bool) -> dict[str, Any]:
    attempt = result.attempt
    return {
        "grade": attempt.grade.name.lower() if ended and attempt.grade else None,
        "reason": attempt.reason if ended else None,
        "counted": ended and attempt.counted,
        "due": result.due and result.due.isoformat(),
        "note": result.note or None,
    }


def run_json(problem: Problem, run: "Run") -> dict[str, Any]:
    return {
        "problem": problem.slug,
        "verdict": (run.failure.status if run.failure else Status.ACCEPTED).value,
        "passed": run.passed,
        "total": len(run.cases),
        "cases": [
            {
                "kind": case.kind.value,
                "name": case.name,
                "verdict": result.status.value,
                **_case_json(result),
                "error": result.crash and vars(result.crash),
            }
            for case, result in zip(run.cases, run.results)
        ],
    }


def _case_json(result: CaseResult) -> dict[str, Any]:
    return {
        "args": result.args,
        "expected": result.expected,
        "got": result.got,
        "message": result.message,
        "difference": result.difference and vars(result.difference),
        "printed": result.printed,
    }


def _growth_json(found: Slowness) -> dict[str, Any]:
    return {
        "yours": found.yours or None,
        "target": found.target or None,
        "line": found.line,
        "message": f"{found.growth} {found.cause}".strip(),
    }


def _finding_json(finding: Finding) -> dict[str, Any]:
    return {
        "id": finding.id,
        "proven": finding.proven,
        "line": finding.line,
        "message": f"{finding.message} {finding.line_hint * bool(finding.repair)}".strip(),
        "title": finding.title,
        "evidence": finding.evidence,
        "repair": finding.repair or None,
    }
