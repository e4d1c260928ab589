"""This module sends a Python solution to the harness, and reads back its outcomes."""

import marshal
import math
from collections.abc import Generator
from contextlib import closing
from typing import Any

from trainer.catalog.signature import Signature
from trainer.errors import JudgeError
from trainer.judge.case import Limits
from trainer.judge.harness import wire
from trainer.judge.languages.language import (
    OUT_OF_MEMORY,
    Outcome,
    RunRequest,
    Unloadable,
    outcome_of_exit,
)
from trainer.judge.languages.python.signature import plain_signature
from trainer.judge.languages.python.starter import starter
from trainer.judge.sandbox import FILE_BYTES, MEMORY_BYTES, Job, JobExit, Sandbox
from trainer.judge.verdict import Crash, Status

_STACK_BYTES = 512 << 20
"""Recursion through built-ins uses the C stack. Untouched pages cost nothing."""
_RESERVE_BYTES = 64 << 20
"""Address space that a worker holds back, to have room to report that memory ran out."""
_HARNESS_SECONDS = 10
_FAULTS = ("SIGSEGV", "SIGBUS")
_STATUSES = {status.value: status for status in Status}
_FULL_STACK = Crash("RecursionError", f"the calls filled the stack of {_STACK_BYTES >> 20} MB")


class Python:
    """This is the adapter of Python."""

    id = "python"
    title = "Python"
    extension = reference_extension = ".py"

    def unavailable(self, signature: Signature) -> str | None:
        return None

    def starter(self, signature: Signature) -> str:
        return starter(signature)

    def job_ahead(self, limits: Limits) -> None:
        return None

    def run(self, sandbox: Sandbox, run: RunRequest) -> Generator[Outcome, None, None]:
        frames, ready, done, spent = wire.FrameBuffer(), False, 0, 0.0
        printed, raw = bytearray(), bytearray()
        with closing(sandbox.run(_job(run))) as events:
            for event in events:
                if isinstance(event, JobExit):
                    break
                if event[0] == wire.OUTPUT:
                    raw += event[1]
                    continue
                frames.feed(event[1])
                while frame := frames.pop():
                    kind, payload = frame
                    if kind == wire.CASE:
                        for report in marshal.loads(payload):
                            outcome = _outcome(report, printed)
                            done, spent = done + 1, spent + outcome.seconds
                            printed.clear()
                            yield outcome
                        if outcome.status is Status.OUT_OF_MEMORY:  # the worker ends there
                            return
                    elif kind == wire.PRINTED:
                        printed += payload
                    elif kind == wire.READY:
                        ready = True
                    elif kind == wire.UNLOADABLE:
                        status, crash = marshal.loads(payload)
                        raise Unloadable(Status(status), Crash(*crash), printed.decode())
                    else:
                        raise JudgeError(payload.decode())
                if ready and done == len(run.cases):
                    return
            else:
                return  # another run has taken over
        if not ready and event.exit_code == 127:
            raise JudgeError(raw.decode(errors="replace"))
        outcome = outcome_of_exit(event, run.limits, spent, run.cases[done].size if ready else 0)
        if outcome.crash and outcome.crash.kind in _FAULTS and event.peak_bytes > _STACK_BYTES:
            outcome = outcome._replace(crash=_FULL_STACK)
        if not ready:
            crash = outcome.crash or Crash("While loading the file", outcome.message)
            raise Unloadable(outcome.status, crash, printed.decode())
        yield outcome._replace(printed=printed.decode())


def _outcome(report: tuple[Any, ...], printed: bytearray) -> Outcome:
    name, answer, message, crash, seconds, aliased, observed = report
    status = _STATUSES[name]
    if status is Status.OUT_OF_MEMORY:
        message, crash = OUT_OF_MEMORY, None
    crash = crash and Crash(*crash)
    return Outcome(status, answer, message, crash, seconds, aliased, observed, printed.decode())


def _job(run: RunRequest) -> Job:
    return Job(
        limits={
            "AS": MEMORY_BYTES + _STACK_BYTES + _RESERVE_BYTES,
            "CPU": math.ceil(run.limits.bank) + _HARNESS_SECONDS,
            "FSIZE": FILE_BYTES,
        },
        python={
            "source": run.source.encode(errors="replace").decode(),
            "signature": plain_signature(run.signature),
            "cases": [(case.data, case.depth, case.most_answer_bytes) for case in run.cases],
            "case_seconds": run.limits.case,
            "bank_seconds": run.limits.bank,
            "stack_bytes": _STACK_BYTES,
            "reserve_bytes": _RESERVE_BYTES,
            "prints": run.prints,
            "probe": run.probe,
            "variants": list(run.variants),
            "batch": run.batch,
        },
    )


PYTHON = Python()
