"""This module is the way into the judge: it gives a verdict, or runs the learner's own inputs."""

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from itertools import takewhile
from threading import Event, Thread

from trainer.catalog.problem import Args, Problem
from trainer.errors import TrainerError
from trainer.judge.bank import FLOOR, MARGIN, Bank, cached_bank, load_bank
from trainer.judge.case import Case
from trainer.judge.hunt.hunting import hunt
from trainer.judge.languages.language import Outcome, Unloadable
from trainer.judge.languages.registry import language
from trainer.judge.launch import start_ahead, warm_up
from trainer.judge.runner import Runner
from trainer.judge.source import Source, refuse_oversize
from trainer.judge.verdict import EXHAUSTED, CaseResult, Status, Verdict

_LEAK = (
    "This case passes alone but fails after others: something outlives a call. Look for a global, "
    "a class attribute or static field, a shared cache, or a mutable default argument."
)
_FAR_SLOWER = 10
_NOTICEABLE_SECONDS = 0.25


def judge(problem: Problem, source: Source, cancel: Event | None = None) -> Verdict:
    """Judges a solution against the problem's bank, and then hunts for an input that it fails.

    Raises InputError for an oversize source, Cancelled, or TrainerError for our own failure.
    """
    refuse_oversize(len(source.text.encode(errors="replace")))
    with Runner(problem, cancel) as runner:  # the child starts while the bank loads
        return judge_with(runner, load_bank(problem, cancel), source)


def get_ready(problem: Problem, language_id: str) -> None:
    """Does in the background what a verdict needs and the code has no part in.

    That is to start the child and any interpreter, and to unpack the bank. `launch.end_spare` ends
    the processes. Any fault is left for judging to tell.
    """

    def prepare() -> None:
        with suppress(TrainerError):
            if bank := cached_bank(problem):
                _ = bank.hunt
                if job := language(language_id).job_ahead(bank.limits):
                    start_ahead(job.packed())

    with suppress(TrainerError):
        warm_up()
    Thread(target=prepare, daemon=True).start()


def judge_with(runner: Runner, bank: Bank, source: Source) -> Verdict:
    """Like `judge`, for a caller that keeps one runner and one bank for many sources."""
    slug, total, passed, seconds = runner.problem.slug, len(bank.cases), 0, 0.0
    # Python's hunt runs in batches. Any other goes on in the bank's process, to save a start.
    further = () if source.language == "python" else bank.hunt
    try:
        with closing(runner.run(source, [*bank.cases, *further], bank.limits)) as outcomes:
            for case, outcome in zip(bank.cases, outcomes):
                seconds += outcome.seconds
                if not runner.passes(case, outcome):
                    break
                passed += 1
            passing = map(runner.passes, further if passed == total else (), outcomes)
            begun = sum(takewhile(bool, passing))
    except Unloadable as error:
        return Verdict(slug, error.status, 0, total, crash=error.crash)
    hunted = 0
    if passed == total:
        hunted, caught = hunt(runner, bank, source, begun)
        if not caught:
            return _accepted(runner, bank, source, seconds, hunted)
        (case, outcome), total = caught, total + 1
    result, leaks = _failure(runner, bank, source, case, outcome)
    leaks = leaks and passed > 0
    return Verdict(
        slug,
        result.status,
        passed,
        total,
        case=result,
        crash=result.crash,
        seconds=seconds,
        leaks_state=leaks,
        notes=(_LEAK,) if leaks else _origin(runner.problem, bank, case),
        hunted=hunted,
    )


def try_inputs(
    problem: Problem,
    source: Source,
    inputs: Sequence[Args] | None = None,
    cancel: Event | None = None,
) -> list[CaseResult]:
    """Runs the examples, or inputs from `Cases.parse`, with prints. It never waits for the bank.

    The results end early at code that does not compile or runs out of time or memory.
    """
    from trainer.catalog.cases import Cases

    refuse_oversize(len(source.text.encode(errors="replace")))
    results = []
    with Runner(problem, cancel) as runner:
        bank = cached_bank(problem)
        limits = bank.limits if bank else FLOOR.times(MARGIN)
        for case in runner.answer(Cases(problem).examples() if inputs is None else inputs):
            results.append(runner.run_alone(source, case, limits))
            if results[-1].status in (*EXHAUSTED, Status.COMPILE_ERROR):
                break
    return results


def _failure(
    runner: Runner, bank: Bank, source: Source, case: Case, outcome: Outcome
) -> tuple[CaseResult, bool]:
    """Returns the failing case with its prints, and whether it passes alone."""
    result = runner.result(case, outcome)
    if result.status in EXHAUSTED:
        return result, False
    alone = runner.run_alone(source, case, bank.limits)
    return replace(result, printed=alone.printed), alone.passed


def _origin(problem: Problem, bank: Bank, case: Case) -> tuple[str, ...]:
    """Returns a note if the failing input is one that nobody wrote, and so may be unfair."""
    if not problem.own:
        return ()
    from trainer.judge.derived import origins  # no verdict on a shipped problem waits for it

    if (case, True) not in origins(problem, bank):
        return ()
    return (
        "This input was derived from your examples. If it breaks a promise of the problem, edit "
        f"{problem.folder}/cases.py: `validate` rules it out, and `COUNT = 0` derives none.",
    )


def _accepted(runner: Runner, bank: Bank, source: Source, seconds: float, hunted: int) -> Verdict:
    missed: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    if runner.problem.points:
        from trainer.judge.points.missed import missed_points

        missed = missed_points(runner, bank, source)
    is_slow = seconds > max(_NOTICEABLE_SECONDS, _FAR_SLOWER * bank.best_seconds)
    if is_slow and source.language == "python":  # as the approaches are
        ratio = seconds / max(bank.best_seconds, 1e-4)
        notes = (f"It took about {ratio:.0f} times as long as the fastest approach.",)
    total = len(bank.cases)
    return Verdict(
        runner.problem.slug,
        Status.ACCEPTED,
        total,
        total,
        seconds=seconds,
        missed_point=missed,
        notes=notes,
        hunted=hunted,
    )
