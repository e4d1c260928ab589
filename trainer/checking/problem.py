"""This module checks one problem by running its inputs, approaches and known mistakes."""

import marshal
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from trainer.catalog.cases import Cases
from trainer.catalog.notation import format_value, parse_value
from trainer.catalog.problem import Problem
from trainer.catalog.reference import Approach, load_reference
from trainer.checking.layout import layout_faults
from trainer.errors import TrainerError
from trainer.judge.bank import Bank, load_bank
from trainer.judge.case import Limits, pack
from trainer.judge.derived import origins
from trainer.judge.judging import judge_with
from trainer.judge.languages.registry import language
from trainer.judge.points.missed import missed_points
from trainer.judge.runner import Runner
from trainer.judge.source import Source
from trainer.judge.verdict import EXHAUSTED, Status

SPARE = 3
"""Accepted approaches have this many times the time that they need, and too-slow ones need more."""
SLOWEST_SECONDS = 1.6
"""A larger bank would hold the verdict on an endless loop past ten seconds."""
_RAREST_OUTCOME = 0.15
_AGREEING_CASES = 100
_FEW_CASES = 30
_BATCH = 100
_QUICK = Limits(case=0.1, bank=0.1)


@dataclass(frozen=True)
class ProblemReport:
    """This is the result of checking one problem."""

    slug: str
    faults: tuple[str, ...]
    summary: str
    counts: Counter[str] = field(default_factory=Counter)
    basis: str = ""
    """What the bank rests on, for a problem that has no generator."""


def check_problem(problem: Problem, *, full: bool) -> ProblemReport:
    """Checks a problem. Only `full` adds checks that depend on how fast the machine is."""
    faults: list[str] = []
    summary, basis, started = "", "", time.monotonic()
    try:
        faults += layout_faults(problem)
        bank = load_bank(problem)
        with Runner(problem) as runner:
            check = _ProblemChecks(runner, bank)
            faults += [*check.inputs(), *check.examples(), *check.approaches(), *check.mistakes()]
            faults += [*check.alternatives(), *check.hunt()]
            if full:
                faults += check.timing()
            basis = check.basis()
        times = ", ".join(f"{name} {total:.2f} s" for name, (_, total) in bank.timings.items())
        summary = f"{len(bank.cases)} cases; {times}; checked in {time.monotonic() - started:.1f} s"
    except TrainerError as error:
        faults.append(str(error))
    return ProblemReport(problem.slug, tuple(faults), summary, basis=basis)


class _ProblemChecks:
    """Each public method but `basis` runs one check, and yields the faults that it finds."""

    def __init__(self, runner: Runner, bank: Bank) -> None:
        self._runner, self._bank, self._problem = runner, bank, runner.problem
        self._cases = Cases(runner.problem)
        self._reference = load_reference(runner.problem)

    def basis(self) -> str:
        if "generate" in self._cases.defined:
            return ""
        derived = sum(is_derived for _, is_derived in origins(self._problem, self._bank))
        written = len(self._bank.cases) - derived
        cases = "1 case" if written == 1 else f"{written} cases"
        basis = f"its bank rests on {cases} that you wrote"
        if derived:
            basis += (
                f" and {derived} derived from your examples, with the answers of your solution. "
                f"`trainer show {self._problem.slug} --inputs` lists them"
            )
        if len(self._bank.cases) < _FEW_CASES:
            basis += ". Wrong code may pass so few: add examples that differ more, or a generator"
        return f"{basis}."

    def inputs(self) -> Iterator[str]:
        inputs = [case.args for case in self._bank.cases]
        sizes = self._cases.growth_sizes
        for size in {sizes[0], sizes[len(sizes) // 3]} if not self._problem.own else ():
            inputs += self._cases.worst(size)
        for args in inputs:
            if fault := self._cases.fault(args):
                yield f"cases.py: makes {format_value(args, 200)}, but {fault}"
                return
        for name, holds in self._cases.properties.items():
            try:
                seen = {bool(holds(*args)) for args in inputs[:_AGREEING_CASES]}
                if not any(bool(holds(*args)) not in seen for args in inputs) and len(seen) < 2:
                    yield f"cases.py: the property {name!r} is {seen.pop()} for every input"
            except Exception as error:
                yield f"cases.py: the property {name!r} raises {error!r}"
        answers = [case.answer for case in self._bank.cases]
        if "ALWAYS" in self._cases.defined:
            if set(answers) != {pack(always := self._cases.defined["ALWAYS"])}:
                yield f"cases.py: ALWAYS: not every answer is {always}"
        elif str(self._problem.signature.answer_type) == "bool" and not self._problem.own:
            for outcome in (True, False):
                if (count := answers.count(pack(outcome))) < _RAREST_OUTCOME * len(answers):
                    yield f"cases.py: only {count} of {len(answers)} answers are {outcome}"

    def examples(self) -> Iterator[str]:
        cases = self._runner.answer(self._cases.examples())
        for number, (example, case) in enumerate(zip(self._problem.examples, cases), 1):
            stated = example.output and pack(parse_value(example.output))
            if stated and self._runner.comparison.objection(case, stated) is not None:
                answer = format_value(marshal.loads(case.answer), 300)
                yield f"problem.toml: example {number}: output: the reference gives {answer}"

    def approaches(self) -> Iterator[str]:
        """Checks the starter, the too-slow approaches and the points. The bank proved the rest."""
        starter = Source(language("python").starter(self._problem.signature))
        status = judge_with(self._runner, self._bank, starter).status
        if status is not Status.WRONG_ANSWER:
            yield f"the starter must give a wrong answer, not {status}"
        for approach in self._reference.approaches:
            if approach.too_slow:
                yield from self._agrees_while_it_can(approach)
            elif self._problem.points or approach.misses_the_point:
                missed = bool(missed_points(self._runner, self._bank, Source(approach.source)))
                if missed != approach.misses_the_point:
                    yield f"approaches.toml: {approach.name}: misses_the_point is in fact {missed}"

    def mistakes(self) -> Iterator[str]:
        sources = {each.id: each.source for each in self._reference.mistakes if not each.too_slow}
        sources |= {idea.id: idea.source for idea in self._reference.wrong_ideas}
        for name, source in sources.items():
            status = judge_with(self._runner, self._bank, Source(source)).status
            if status not in (Status.WRONG_ANSWER, Status.RUNTIME_ERROR):
                yield f"mistakes.toml: {name}: its verdict is {status}"

    def alternatives(self) -> Iterator[str]:
        for name, source in self._reference.alternatives.items():
            verdict = judge_with(self._runner, self._bank, Source(source))
            if not verdict.accepted or verdict.missed_point:
                fault = (
                    "misses the point" if verdict.accepted else f"its verdict is {verdict.status}"
                )
                yield f"alternatives.toml: {name}: {fault}"

    def hunt(self) -> Iterator[str]:
        """Approaches that disagree on an input show a promise that `validate` does not know."""
        cases = self._bank.hunt
        for approach in self._reference.accepted:
            source, limits = Source(approach.source), self._bank.limits.times(SPARE)
            for case, outcome in zip(cases, self._runner.run(source, cases, limits, batch=_BATCH)):
                if not self._runner.passes(case, outcome):
                    yield f"{approach.name}.py: disagrees on {format_value(case.args, 200)}"
                    return

    def timing(self) -> Iterator[str]:
        limits = self._bank.limits
        name, (_, seconds) = max(self._bank.timings.items(), key=lambda entry: entry[1][1])
        if seconds > SLOWEST_SECONDS:
            yield f"{name}.py: takes {seconds:.1f} s; the bank must fit in {SLOWEST_SECONDS} s"
        slowest = next(a for a in self._reference.accepted if a.name == name)
        if self._status(slowest.source, limits.times(1 / SPARE)) is not Status.ACCEPTED:
            yield f"{name}.py: does not pass in 1/{SPARE} of the time limit"
        too_slow = {
            **{f"{a.name}.py": a.source for a in self._reference.approaches if a.too_slow},
            **{f"mistakes.toml: {m.id}": m.source for m in self._reference.mistakes if m.too_slow},
        }
        for where, source in too_slow.items():
            if (status := self._status(source, limits.times(SPARE))) not in EXHAUSTED:
                yield f"{where}: is declared too slow, but with {SPARE}x the time it is {status}"

    def _agrees_while_it_can(self, approach: Approach) -> Iterator[str]:
        cases = self._bank.cases
        for case, outcome in zip(cases, self._runner.run(Source(approach.source), cases, _QUICK)):
            if outcome.status not in EXHAUSTED and not self._runner.passes(case, outcome):
                yield f"{approach.name}.py: is wrong on {format_value(case.args, 200)}"
                return

    def _status(self, source: str, limits: Limits) -> Status:
        cases = self._bank.cases
        for case, outcome in zip(cases, self._runner.run(Source(source), cases, limits)):
            if not self._runner.passes(case, outcome):
                return Status.WRONG_ANSWER if outcome.answered else outcome.status
        return Status.ACCEPTED
