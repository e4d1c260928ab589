"""This module checks the files of a learner's own problem before the catalogue takes it in."""

from collections.abc import Iterable

from trainer.catalog.notation import parse_input, parse_value
from trainer.catalog.problem import Problem
from trainer.catalog.signature import Signature, SignatureKind, caseless, data_of
from trainer.catalog.tables import read_text
from trainer.catalog.teaching import patterns, pitfalls, topics
from trainer.errors import InputError

_LIST_LEVELS = {"any-order": 1, "any-order-nested": 2}
"""How many levels of lists an answer needs, for each comparison that sorts them."""


def verify_own(problem: Problem) -> None:
    """Raises ContentError for whatever would break a screen later. It runs none of their code."""
    table = problem.table
    table.choice("topic", list(topics()))
    for field, known in (("patterns", patterns), ("pitfalls", pitfalls)):
        for name in table.strings(field):
            if name not in known():
                raise table.fault(field, f"{name!r} is unknown")
    for name in (
        "statement.md",
        *([] if (problem.folder / "approaches.toml").exists() else ["solution.py"]),
    ):
        read_text(problem.folder / name)
    if problem.comparison in _LIST_LEVELS:
        depth = str(problem.signature.answer_type).replace("<", "[").count("[")
        if depth < _LIST_LEVELS[problem.comparison]:
            raise table.fault("comparison", f"{problem.comparison} does not fit the result's type")
    if not problem.examples:
        raise table.fault("example", "add at least one [[example]] with an input")
    for number, example in enumerate(problem.examples, 1):
        field = "input"
        try:
            parse_input(problem.signature, example.input)
            field = "output"
            parse_value(example.output or "null")
        except InputError as error:
            raise table.fault(f"example {number}: {field}", str(error)) from None
    problem.points  # noqa: B018 - reading them checks them


def verify_unique(problem: Problem, others: Iterable[Problem]) -> None:
    """Raises ContentError if one of the others has its slug or its number."""
    for other in others:
        for field in ("slug", "number"):
            if getattr(problem, field) and getattr(problem, field) == getattr(other, field):
                raise problem.table.fault(field, f"{other.label} has it already")


def is_same(own: Problem, ours: Problem, *, named: bool) -> bool:
    """Tells whether an own problem is one of ours, with which it shares a name or else a number."""
    called_alike = _entry(own.signature) == _entry(ours.signature)
    alike = own.number == ours.number or _types(own.signature) == _types(ours.signature)
    return called_alike or (named and alike)


def _entry(signature: Signature) -> str:
    is_function = signature.kind is SignatureKind.FUNCTION
    name = signature.methods[0].name if is_function else signature.class_name
    return caseless(name)


def _types(signature: Signature) -> list[str]:
    return list(map(data_of, signature.types))
