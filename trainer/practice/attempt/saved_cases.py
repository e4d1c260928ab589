"""Keeps the inputs that the learner wants to have run beside a problem's examples."""

from trainer.catalog.cases import Cases
from trainer.catalog.problem import Args, Problem
from trainer.errors import InputError
from trainer.practice.attempt.running import MAX_CASE_CHARS, case_text
from trainer.practice.learner import Learner
from trainer.practice.log.events import CaseSaved
from trainer.store.lookup import own_inputs_of
from trainer.text import plural

MAX_CASES = 50


def saved_cases(learner: Learner, problem: Problem) -> list[str]:
    """Lists them in LeetCode's notation, oldest first. They are numbered from 1."""
    problem.require_files()
    return own_inputs_of(learner.log.database.path, problem.slugs)[0]


def save_case(learner: Learner, problem: Problem, args: Args) -> int:
    """Saves an input unless it is saved already, and gives its number."""
    reader, saved = Cases(problem), saved_cases(learner, problem)
    if fault := reader.fault(args):
        raise InputError(f"That input is outside the problem's limits: {fault}.")
    if not (text := case_text(problem, args)):
        raise InputError(f"A saved case holds at most {MAX_CASE_CHARS:,} characters.")
    if text in saved:
        return saved.index(text) + 1
    if args in (examples := reader.examples()):
        raise InputError(f"That is example {examples.index(args) + 1}, which is always run.")
    if len(saved) >= MAX_CASES:
        raise InputError(f"A problem keeps at most {MAX_CASES} saved cases. Remove one first.")
    learner.log.add(problem.slug, CaseSaved(text))
    return saved_cases(learner, problem).index(text) + 1


def numbered(learner: Learner, problem: Problem, number: int) -> str:
    saved = saved_cases(learner, problem)
    if not 1 <= number <= len(saved):
        raise InputError(
            f"There is no case {number}: {problem.label} has {plural(len(saved), 'saved case')}."
        )
    return saved[number - 1]


def remove_case(learner: Learner, problem: Problem, text: str) -> None:
    learner.log.add(problem.slug, CaseSaved(text, on=False))
