"""Names the symptoms of a failure, in the words of the pitfalls' `shows_as`."""

from typing import Any

from trainer.catalog.problem import Problem
from trainer.diagnosis.failure import Failure
from trainer.judge.verdict import (
    EXHAUSTED,
    NULL_POINTER,
    OUT_OF_BOUNDS,
    STACK_OVERFLOW,
    CaseResult,
    Crash,
    Status,
    Verdict,
)

_CRASHES = {
    "runaway-recursion": ("RecursionError", STACK_OVERFLOW, "stack overflow"),
    "index-error": ("IndexError", OUT_OF_BOUNDS, "out of bounds", "out-of-bounds", "out_of_range"),
    "key-error": ("KeyError", "NoSuchElement", "no entry found"),
    "none-error": ("NoneType", NULL_POINTER, "`None` value", "properties of null"),
}
"""What marks each symptom: a kind of crash that the judge names, or a runtime's own words."""


def describe_failure(problem: Problem, verdict: Verdict) -> Failure:
    return Failure(problem, verdict, symptoms(verdict))


def symptoms(verdict: Verdict) -> tuple[str, ...]:
    """Returns a verdict's symptoms, the most telling first."""
    if verdict.status in EXHAUSTED:
        return tuple(dict.fromkeys((verdict.status.value, "too-slow")))
    if verdict.status is Status.RUNTIME_ERROR:
        return (_of_crash(verdict.crash),)
    if verdict.status is Status.WRONG_ANSWER and verdict.case:
        return _of_answer(verdict.case)
    return ()


def _of_crash(crash: Crash | None) -> str:
    text = f"{crash.kind} {crash.message}" if crash else ""
    matches = (name for name, marks in _CRASHES.items() if any(mark in text for mark in marks))
    return next(matches, "other-error")


def _of_answer(case: CaseResult) -> tuple[str, ...]:
    found = ["aliased-rows"] if case.aliased else []
    if not (difference := case.difference):
        return (*found, *_of_values(case.expected, case.got))
    counts = {
        "repeated-items": difference.repeated_count,
        "extra-items": difference.extra_count,
        "missing-items": difference.missing_count,
    }
    return (*found, *(name for name, count in counts.items() if count))


def _of_values(expected: Any, got: Any) -> tuple[str, ...]:
    if type(expected) is bool and type(got) is bool:
        return ("false-positive" if got else "false-negative", "wrong-value")
    if type(expected) in (int, float) and type(got) in (int, float):
        return ("too-high" if got > expected else "too-low", "wrong-value")
    if type(expected) is list and type(got) is list:
        if len(got) != len(expected):
            return ("extra-items" if len(got) > len(expected) else "missing-items", "wrong-value")
        if sorted(map(repr, expected)) == sorted(map(repr, got)):
            return ("wrong-order", "wrong-value")
        differing = next((pair for pair in zip(expected, got) if pair[0] != pair[1]), (None, None))
        return ("wrong-value", *(s for s in _of_values(*differing) if s != "wrong-value"))
    return ("wrong-value",)
