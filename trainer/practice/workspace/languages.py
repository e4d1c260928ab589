"""Says which languages a problem can be attempted in, on this machine."""

from trainer.catalog.problem import Problem
from trainer.errors import InputError
from trainer.judge.languages.registry import language


def unavailable(problem: Problem, name: str) -> str | None:
    """Says why a language cannot be used: no compiler, or no usual form for the problem."""
    return language(name).unavailable(problem.signature)


def require(problem: Problem, name: str) -> None:
    if reason := unavailable(problem, name):
        raise InputError(reason)


def starter(problem: Problem, name: str) -> str:
    return language(name).starter(problem.signature)
