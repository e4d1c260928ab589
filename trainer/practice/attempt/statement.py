"""Gives what the learner may read of a problem before solving it."""

from trainer.catalog.problem import Problem
from trainer.catalog.statement import full_statement
from trainer.judge.examples import example_answers


def statement_of(problem: Problem) -> str:
    """Returns the statement as Markdown, with an output for each example."""
    if all(example.output for example in problem.examples):
        return full_statement(problem)
    return full_statement(problem, example_answers(problem))
