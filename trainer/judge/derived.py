"""This module derives inputs from an own problem's examples, and keeps the trustworthy ones."""

import marshal
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from random import Random
from typing import Any

from trainer.catalog.cases import Cases
from trainer.catalog.inputs.variations import variations
from trainer.catalog.notation import fits
from trainer.catalog.problem import Args, Problem
from trainer.catalog.reference import load_reference
from trainer.catalog.signature import SignatureKind
from trainer.errors import ContentError
from trainer.judge.bank import Bank
from trainer.judge.case import Case, Limits, pack, unanswered
from trainer.judge.languages.language import Unloadable
from trainer.judge.runner import Runner
from trainer.judge.source import Source
from trainer.judge.verdict import EXHAUSTED

_QUICK = Limits(case=0.05, bank=5.0)
_MOST_STOPS = 20
"""After this many inputs that run out of time or memory, the rest are given up."""
_SHUFFLES = 5
_FAILED = object()

Trait = Callable[[Args, Any], object]
Ask = Callable[[list[Args]], list[Any]]
Order = Sequence[int]
Answered = list[tuple[Args, Any]]
"""Inputs, each with its answer."""

_TRAITS: tuple[Trait, ...] = (
    lambda args, answer: min(_numbers(answer), default=0) >= 0,
    lambda args, answer: type(answer) is int and answer != 0,
    lambda args, answer: len(answer) > 0,
    lambda args, answer: len(answer) == 2,
    lambda args, answer: len(answer) == len(args[0]),
    lambda args, answer: answer in args[0],
    lambda args, answer: len(answer) > 0 and answer != args[0],
)
"""A solution often marks an input that has no answer with -1, 0 or an empty result."""


def origins(problem: Problem, bank: Bank) -> Iterator[tuple[Case, bool]]:
    """Yields each case of the bank, and whether it was derived."""
    cases = Cases(problem)
    written = set(map(pack, cases.for_bank())) if cases.derives else None
    return ((case, written is not None and case.data not in written) for case in bank.cases)


def derived_inputs(problem: Problem, cases: Cases) -> list[Args]:
    """Returns variations that the solution answers as it does the examples, and in only one way."""
    if not cases.derives:
        return []
    given, rng = cases.given(), Random(problem.slug)
    if not (candidates := variations(problem.signature, given, cases.allows, rng, cases.count)):
        return []
    first, *others = (Source(approach.source) for approach in load_reference(problem).accepted)
    with Runner(problem) as runner, suppress(Unloadable):  # building the bank names that fault
        ask = partial(_answers, runner, first)
        examples = [pair for pair in zip(given, ask(given)) if pair[1] is not _FAILED]
        traits = [t for t in _TRAITS if all(_has(t, *example) for example in examples)]
        largest = 1000 * max([1, *(abs(number) for number in _numbers(examples))])
        kept = [
            (args, answer)
            for args, answer in zip(candidates, ask(candidates))
            if _fits(problem, answer, largest) and all(_has(t, args, answer) for t in traits)
        ]
        kept = _without_ties(problem, ask, examples, kept)
        for other in others:
            kept = _confirmed(runner, other, kept)
        # A solution that keeps something between calls would spoil the examples' answers too.
        again = [*reversed(kept), *examples]
        if examples and len(_confirmed(runner, first, again)) == len(again):
            return [args for args, _ in kept]
    return []


def _has(trait: Trait, args: Args, answer: Any) -> bool:
    with suppress(TypeError):
        return bool(trait(args, answer))
    return False


def _numbers(value: Any) -> Iterator[float]:
    if type(value) in (list, tuple):
        for item in value:
            yield from _numbers(item)
    elif type(value) in (int, float):
        yield value


def _fits(problem: Problem, answer: Any, largest: float) -> bool:
    """Tells whether every language can give the answer, and that it is no stand-in for infinity."""
    kind = problem.signature.answer_type
    if answer is _FAILED or not all(abs(number) <= largest for number in _numbers(answer)):
        return False
    return kind is None or fits(kind, answer)


def _answers(runner: Runner, source: Source, inputs: Sequence[Args]) -> list[Any]:
    cases = list(map(unanswered, inputs))
    answers: list[Any] = []
    stops = 0
    while len(answers) < len(cases) and stops < _MOST_STOPS:
        with closing(runner.run(source, cases[len(answers) :], _QUICK)) as outcomes:
            for outcome in outcomes:
                answers.append(marshal.loads(outcome.answer) if outcome.answered else _FAILED)
                stops += outcome.status in EXHAUSTED
    return answers + [_FAILED] * (len(cases) - len(answers))


def _confirmed(runner: Runner, source: Source, answered: Answered) -> Answered:
    """Keeps the inputs on which `source` gives an answer that the judge would accept."""
    kept = []
    for (args, answer), second in zip(answered, _answers(runner, source, [a for a, _ in answered])):
        case = runner.comparison.answered(unanswered(args), pack(answer), compact=False)
        with suppress(ContentError):  # an objection may be written for the examples alone
            if second is not _FAILED and runner.comparison.objection(case, pack(second)) is None:
                kept.append((args, answer))
    return kept


def _without_ties(problem: Problem, ask: Ask, examples: Answered, kept: Answered) -> Answered:
    """Drops inputs that have several answers, of which the solution merely found one first.

    If no example's answer changes when its first argument is reordered, no other answer may.
    """
    if problem.signature.kind is not SignatureKind.FUNCTION:
        return kept
    kind = problem.signature.methods[0].parameters[0].type
    if not kind.item and kind.name not in ("string", "ListNode"):
        return kept
    for reorder in (_reversed, _shuffled):
        stable = partial(_stable_interpretations, ask, reorder)
        if shared := set.intersection(set(_INTERPRETATIONS), *stable(examples)):
            kept = [pair for pair, found in zip(kept, stable(kept)) if found >= shared]
    return kept


def _reversed(length: int) -> list[Order]:
    return [range(length)[::-1]]


def _shuffled(length: int) -> list[Order]:
    return [Random(seed).sample(range(length), length) for seed in range(_SHUFFLES)]


def _as_values(order: Order, answer: Any) -> Any:
    return sorted(answer) if type(answer) in (list, str) else answer


def _as_indexes(first: int, order: Order, answer: Any) -> Any:
    indexes = answer if type(answer) is list else [answer]
    return sorted(order[index - first] for index in indexes if index >= first)


_INTERPRETATIONS = (_as_values, partial(_as_indexes, 0), partial(_as_indexes, 1))


def _stable_interpretations(
    ask: Ask, orders: Callable[[int], list[Order]], answered: Answered
) -> Iterator[set[Any]]:
    """Yields, for each input, the ways to read its answer that none of the orders changes."""
    reordered = [(args, order) for args, _ in answered for order in orders(len(args[0]))]
    answers = iter(ask([[_reordered(args[0], order), *args[1:]] for args, order in reordered]))
    for args, answer in answered:
        results = [(order, next(answers)) for order in orders(len(args[0]))]
        stable = set()
        for read in _INTERPRETATIONS:
            with suppress(TypeError, IndexError):
                if all(read(*result) == read(range(len(args[0])), answer) for result in results):
                    stable.add(read)
        yield stable


def _reordered(items: Any, order: Order) -> Any:
    picked = [items[index] for index in order]
    return "".join(picked) if type(items) is str else picked
