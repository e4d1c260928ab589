"""This module builds a bank by running the references. `bank` starts it as a program."""

import fcntl
import gc
import marshal
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress

from trainer.catalog.cases import Cases
from trainer.catalog.catalog import load_catalog
from trainer.catalog.notation import format_value
from trainer.catalog.problem import Problem
from trainer.catalog.reference import Approach, load_reference
from trainer.errors import ContentError, InputError
from trainer.judge.bank import BUILD_SECONDS, Bank, bank_path, cached_bank
from trainer.judge.case import Case, unanswered
from trainer.judge.derived import derived_inputs
from trainer.judge.harness.confine import limit
from trainer.judge.hunt.answering import slowest
from trainer.judge.hunt.fresh import fresh_cases
from trainer.judge.runner import Runner
from trainer.judge.watchdog import watch_own_code
from trainer.paths import write_atomically

_SAMPLE_EVERY = 5


def build_bank(problem: Problem) -> Bank:
    watch_own_code(problem)
    inputs = Cases(problem)
    distinct = {}
    for args in inputs.for_bank():
        # The inputs of shipped problems are proven by `trainer check`.
        if problem.own and (fault := inputs.fault(args)):
            raise ContentError(f"{problem.folder}/cases.py: made {args!r:.100}, but {fault}")
        case = unanswered(args)
        distinct[case.data] = case
    distinct |= {case.data: case for case in map(unanswered, derived_inputs(problem, inputs))}
    cases = sorted(distinct.values(), key=lambda case: (case.size, case.depth))
    first, *others = load_reference(problem).accepted
    with Runner(problem) as runner:
        times = []
        for index, outcome in enumerate(runner.run_reference(first, cases)):
            cases[index] = runner.comparison.answered(cases[index], outcome.answer, compact=True)
            times.append(outcome.seconds)
        timings = {first.name: (max(times), sum(times))}
        for approach in others:
            times = list(_agreeing_times(runner, approach, cases))
            timings[approach.name] = (max(times), sum(times))
        approach = slowest(runner, [first, *others], cases[: len(cases) // 2 : _SAMPLE_EVERY])
        hunt = fresh_cases(runner, approach, inputs, cases)
    return Bank(tuple(cases), timings, approach.name, marshal.dumps(list(map(tuple, hunt))))


def _agreeing_times(runner: Runner, approach: Approach, cases: Sequence[Case]) -> Iterator[float]:
    for case, outcome in zip(cases, runner.run_reference(approach, cases)):
        if (objection := runner.comparison.objection(case, outcome.answer)) is not None:
            raise ContentError(
                f"{runner.problem.reference_folder}/{approach.name}.py: disagrees with the first "
                f"approach on {format_value(case.args, 300)}: it gives "
                f"{format_value(marshal.loads(outcome.answer), 200)}. {objection}"
            )
        yield outcome.seconds


def _build_once(problem: Problem) -> bytes:
    """Builds and caches a bank under a lock, so that a second builder waits for the first.

    With no room for a cache, it still builds.
    """
    path = bank_path(problem)
    with ExitStack() as stack:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = stack.enter_context(open(path.with_name(f"{problem.slug}.lock"), "w"))
            fcntl.flock(lock, fcntl.LOCK_EX)
        if cached_bank(problem):
            return path.read_bytes()
        data = build_bank(problem).to_bytes()
        with suppress(OSError):
            for outdated in path.parent.glob(f"{problem.slug}.*.bank"):
                outdated.unlink()
            write_atomically(path, data)
        return data


def main(slug: str, descriptor: int) -> int:
    """Writes the bank to the descriptor and returns 0, or else the problem's fault and 2."""
    limit({"CPU": BUILD_SECONDS})
    gc.disable()
    with open(descriptor, "wb") as results:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # a generator may print
        try:
            results.write(_build_once(load_catalog().find(slug)))
        except (ContentError, InputError) as error:
            results.write(" ".join(str(error).split()).encode(errors="replace"))
            return 2
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], os.dup(int(sys.argv[2]))))
