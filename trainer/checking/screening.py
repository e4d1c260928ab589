"""Runs many mutants of our own references in one confined process, with no messages per case.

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
from trainer.judge.languages.python_signature import plain_signature
from trainer.judge.sandbox import MEMORY_BYTES

_SLOWDOWN = 20
_LEAST_SECONDS = 0.01
"""A mutant is stuck once it takes this long, and 20 times what its approach took."""
_DEPTH = 10_000
_MOST_ITEMS = 100_000
_STRIDE = 16

Trials = Sequence[tuple[Case, bytes, float]]
"""Cases, each with the approach's own answer and the seconds that it took."""


class MutantResult(IntEnum):
    WRONG = 0  # on a case of the bank
    STUCK = 1  # on a case of the bank
    SAME = 2
    SUSPECT = 3


class _Stuck(BaseException):
    pass


def screen(
    problem: Problem, texts: Sequence[str], bank: Trials, fresh: Trials
) -> Iterator[MutantResult]:
    """The fate of each text. One that takes the process down with it is a suspect."""
    done = 0
    while done < len(texts):
        reader, writer = os.pipe()
        with tempfile.TemporaryDirectory() as folder:
            if (pid := os.fork()) == 0:
                _Screen(problem, bank, fresh).serve(texts[done:], writer, folder)
            os.close(writer)
            with open(reader, "rb") as pipe:
                fates = list(map(MutantResult, pipe.read()))
            os.waitpid(pid, 0)
        fates += [MutantResult.SUSPECT] * (done + len(fates) < len(texts))
        done += len(fates)
        yield from fates


class _Screen:
    def __init__(self, problem: Problem, bank: Trials, fresh: Trials) -> None:
        self._signature = plain_signature(problem.signature)
        self._comparison = Comparison(problem)
        self._bank, self._fresh = _strides(bank), _strides(fresh)
        self._deadline = 0.0

    def serve(self, texts: Sequence[str], pipe: int, folder: str) -> NoReturn:
        try:
            confine({"AS": 2 * MEMORY_BYTES}, [folder])
            signal.signal(signal.SIGPROF, self._give_up)
            sys.setrecursionlimit(_DEPTH)
            warnings.simplefilter("ignore")
            gc.freeze()
            for text in texts:
                fate = self._run(text, self._bank)
                if (
                    fate is MutantResult.SAME
                    and self._run(text, self._fresh) is not MutantResult.SAME
                ):
                    fate = MutantResult.SUSPECT
                os.write(pipe, bytes([fate]))
        finally:
            os._exit(0)

    def _run(self, text: str, strides: list[tuple[Trials, float]]) -> MutantResult:
        try:
            try:
                code = compile_solution(text)
                driver = DRIVERS[self._signature["kind"]](code, self._signature, {"print": id})
                for trials, seconds in strides:
                    self._deadline = time.thread_time() + seconds
                    signal.setitimer(signal.ITIMER_PROF, seconds, _LEAST_SECONDS / 4)
                    # A call that is stuck in C code never runs the handler; this one kills.
                    signal.setitimer(signal.ITIMER_VIRTUAL, seconds + 0.5)
                    for case, known, _ in trials:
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


def _strides(trials: Trials) -> list[tuple[Trials, float]]:
    """A few cases at a time, with their time limit: setting a timer costs more than a case."""
    parts = [trials[start : start + _STRIDE] for start in range(0, len(trials), _STRIDE)]
    return [(part, _LEAST_SECONDS + _SLOWDOWN * sum(trial[2] for trial in part)) for part in parts]
