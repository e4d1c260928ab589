"""This module runs an own problem's solution on its examples, for the statement to show."""

import marshal
from contextlib import closing, suppress
from functools import lru_cache

from trainer.catalog.notation import parse_input
from trainer.catalog.problem import Problem
from trainer.catalog.reference import load_reference
from trainer.catalog.signature import Signature
from trainer.errors import TrainerError
from trainer.judge.bank import FLOOR
from trainer.judge.case import unanswered
from trainer.judge.harness.answers import abridged
from trainer.judge.languages.language import Unloadable
from trainer.judge.runner import Runner
from trainer.judge.source import Source


def example_answers(problem: Problem) -> dict[str, object]:
    """Returns the answers by input, for the examples that state none.

    One that the solution fails on is left out; judging and `trainer check` say why.
    """
    inputs = tuple(example.input for example in problem.examples if not example.output)
    with suppress(TrainerError):
        solution = load_reference(problem).approaches[0].source
        return _answers(problem, problem.signature, solution, inputs)
    return {}


@lru_cache
def _answers(
    problem: Problem, signature: Signature, solution: str, inputs: tuple[str, ...]
) -> dict[str, object]:
    cases = [unanswered(parse_input(signature, text)) for text in inputs]
    with (
        suppress(Unloadable),
        Runner(problem) as runner,
        closing(runner.run(Source(solution), cases, FLOOR)) as outcomes,
    ):
        return {
            text: abridged(marshal.loads(outcome.answer))
            for text, outcome in zip(inputs, outcomes)
            if outcome.answered
        }
    return {}
