"""Gives what the learner may read of a problem before solving it."""

from trainer.catalog.problem import Problem
from trainer.catalog.statement import full_statement
from trainer.errors import InputError
from trainer.judge.bank import load_bank
from trainer.judge.case import Case
from trainer.judge.derived import origins
from trainer.judge.examples import example_answers


def statement_of(problem: Problem) -> str:
    """Returns the statement as Markdown, with an output for each example."""
    if all(example.output for example in problem.examples):
        return full_statement(problem)
    return full_statement(problem, example_answers(problem))


def judged_inputs(problem: Problem) -> list[tuple[Case, bool]]:
    """Lists an own problem's bank, and whether each case was derived. Other banks are hidden."""
    if not problem.own:
        raise InputError(f"{problem.label} is not one of your own problems: its inputs are hidden.")
    return list(origins(problem, load_bank(problem)))
