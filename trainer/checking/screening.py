"""This module runs many mutants of our references quickly, in one confined process.

It only sorts them. Whether a suspect is a hole is then settled by the judge itself.
"""

import gc
import marshal
import math
import os
import signal
import sys
import tempfile
import time
import warnings
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NoReturn

from trainer.catalog.problem import Problem
from trainer.judge.case import Case, pack
from trainer.judge.compare import Comparison
from trainer.judge.harness.confine import confine
from trainer.judge.harness.driving import DRIVERS
from trainer.judge.harness.loading import compile_solution
from trainer.judge.languages.python.signature import plain_signature
from trainer.judge.sandbox import MEMORY_BYTES

_SLOWDOWN = 20
_LEAST_SECONDS = 0.01
"""A mutant is stuck once it takes this long, and 20 times what its approach took."""
_DEPTH = 10_000
_MOST_ITEMS = 100_000
_BATCH = 16

TimedCases = Sequence[tuple[Case, bytes, float]]
"""Cases, each with the approach's own answer and the seconds that it took."""


class MutantResult(IntEnum):
    """A mutant is wrong or stuck on the bank, the same everywhere, or fails only fresh inputs."""

    WRONG = 0  # on a case of the bank
    STUCK = 1  # on a case of the bank
    SAME = 2
    SUSPECT = 3


class _Stuck(BaseException):
    pass


def screen(
    problem: Problem, texts: Sequence[str], bank: TimedCases, fresh: TimedCases
) -> Iterator[MutantResult]:
    """Yields the result of each text. One that takes the process down with it is a suspect."""
    done = 0
    while done < len(texts):
        reader, writer = os.pipe()
        with tempfile.TemporaryDirectory() as folder:
            if (pid := os.fork()) == 0:
                _MutantRunner(problem, bank, fresh).serve(texts[done:], writer, folder)
            os.close(writer)
            with open(reader, "rb") as pipe:
                results = list(map(MutantResult, pipe.read()))
            os.waitpid(pid, 0)
        results += [MutantResult.SUSPECT] * (done + len(results) < len(texts))
        done += len(results)
        yield from results


class _MutantRunner:
    def __init__(self, problem: Problem, bank: TimedCases, fresh: TimedCases) -> None:
        self._signature = plain_signature(problem.signature)
        self._comparison = Comparison(problem)
        self._bank, self._fresh = _batches(bank), _batches(fresh)
        self._deadline = 0.0

    def serve(self, texts: Sequence[str], pipe: int, folder: str) -> NoReturn:
        try:
            confine({"AS": 2 * MEMORY_BYTES}, [folder])
            signal.signal(signal.SIGPROF, self._give_up)
            sys.setrecursionlimit(_DEPTH)
            warnings.simplefilter("ignore")
            gc.freeze()
            gc.set_threshold(700)  # the command's rare collections are long enough to look stuck
            for text in texts:
                result = self._run(text, self._bank)
                if (
                    result is MutantResult.SAME
                    and self._run(text, self._fresh) is not MutantResult.SAME
                ):
                    result = MutantResult.SUSPECT
                os.write(pipe, bytes([result]))
        finally:
            os._exit(0)

    def _run(self, text: str, batches: list[tuple[TimedCases, float]]) -> MutantResult:
        try:
            try:
                code = compile_solution(text)
                driver = DRIVERS[self._signature["kind"]](code, self._signature, {"print": id})
                for cases, seconds in batches:
                    self._deadline = time.thread_time() + seconds
                    signal.setitimer(signal.ITIMER_PROF, seconds, _LEAST_SECONDS / 4)
                    # A call that is stuck in C code never runs the handler; this one kills.
                    signal.setitimer(signal.ITIMER_VIRTUAL, seconds + 0.5)
                    for case, known, _ in cases:
                        got = pack(
                            driver.call(driver.prepare(marshal.loads(case.data)), _MOST_ITEMS)
                        )
                        if got != known and self._comparison.objection(case, got) is not None:
                            return MutantResult.WRONG
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        except (_Stuck, RecursionError, MemoryError):
            return MutantResult.STUCK
        except Exception:
            return MutantResult.WRONG
        return MutantResult.SAME

    def _give_up(self, *_: object) -> None:
        if time.thread_time() >= self._deadline:  # a timer may fire early
            self._deadline = math.inf
            raise _Stuck


def _batches(cases: TimedCases) -> list[tuple[TimedCases, float]]:
    """Groups the cases, each group with its time limit: setting a timer costs more than a case."""
    parts = [cases[start : start + _BATCH] for start in range(0, len(cases), _BATCH)]
    return [
        (part, _LEAST_SECONDS + _SLOWDOWN * sum(seconds for _, _, seconds in part))
        for part in parts
    ]
