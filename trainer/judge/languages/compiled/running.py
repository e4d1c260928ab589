"""This module runs a program on cases, and reads what its harness reports.

A harness reads marshalled values from standard input: the settings, then each case's most answer
bytes and its arguments. It marshals its answers too, so that they are compared as they come.
"""

import marshal
import math
import os
import re
import struct
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from signal import SIGPROF
from tempfile import NamedTemporaryFile

from trainer.catalog.signature import SignatureKind
from trainer.errors import JudgeError, TrainerError
from trainer.judge.case import LARGEST_ANSWER_BYTES, Case, Limits, pack
from trainer.judge.harness import wire
from trainer.judge.harness.answers import TOO_LARGE, abridged
from trainer.judge.languages.compiled import compile_errors, crashes, stack
from trainer.judge.languages.compiled.answers import read_answer
from trainer.judge.languages.compiled.building import CompiledProgram
from trainer.judge.languages.language import (
    OUT_OF_MEMORY,
    Outcome,
    RunRequest,
    Unloadable,
    outcome_of_exit,
)
from trainer.judge.sandbox import FILE_BYTES, Job, JobExit, Sandbox
from trainer.judge.verdict import EXHAUSTED, STACK_OVERFLOW, Status

_ANSWER, _FAILURE, _TIME_UP = b"a", b"f", b"t"
_ANSWER_HEADER = struct.Struct("<dc")
"""The seconds in the learner's calls, and a remark: a flaw, _ALIASED or a space."""
_ALIASED = b"a"
_FLAWS = {
    b"c": "The list never ends: it has a cycle.",
    b"s": "That is no tree: one node is reached twice.",
    b"l": TOO_LARGE,
    b"n": "Found null where a value is needed.",
    b"t": "The answer holds a value of the wrong type.",
}
_HARNESS_SECONDS = 5
_PRINTED_CHARS = 8_000


def run_program(
    sandbox: Sandbox, program: CompiledProgram, run: RunRequest
) -> Generator[Outcome, None, None]:
    limits = run.limits.times(program.language.time_factor)
    drive = _run_codec if run.signature.kind is SignatureKind.CODEC else _run_once
    # Prints travel apart from answers, so only the end of a process tells whose they are.
    for cases in [[case] for case in run.cases] if run.prints else [run.cases]:
        yield from drive(_Process(sandbox, program, limits, run.prints), cases)


def harness_input(
    unit: str,
    cases: Sequence[Case],
    limits: Limits,
    prints: bool,
    decoding: bool,
    stack_bytes: int | None = None,
) -> bytes:
    stack_bytes = stack_bytes or stack.usual_bytes(cases)
    settings = map(pack, (unit, *map(float, limits), prints, decoding, stack_bytes))
    return b"".join([*settings, *(pack(case.most_answer_bytes) + case.data for case in cases)])


def _run_once(process: "_Process", cases: Sequence[Case]) -> Generator[Outcome, None, None]:
    returns = process.program.unit.signature.methods[0].returns.name
    if returns == "length":  # the harness reports the whole argument
        cases = [case._replace(answer_bytes=len(case.data)) for case in cases]
    with closing(process.run(cases)) as outcomes:
        for outcome, case in zip(outcomes, cases):
            yield read_answer(returns, outcome, case)


def _run_codec(process: "_Process", cases: Sequence[Case]) -> Generator[Outcome, None, None]:
    """Encodes, then decodes in another process, so that only the text can carry the data."""
    roomy = [case._replace(answer_bytes=LARGEST_ANSWER_BYTES // 16) for case in cases]
    encoded = list(process.run(roomy))
    texts = [
        case._replace(data=b"[\1\0\0\0" + outcome.answer)
        for case, outcome in zip(cases, encoded)
        if outcome.answered
    ]
    with closing(process.run(texts, decoding=True)) as decoded:
        for first in encoded:
            if not first.answered:
                yield first._replace(answer=pack(None))
            elif second := next(decoded, None):
                seconds, printed = first.seconds + second.seconds, first.printed + second.printed
                text = marshal.loads(first.answer)
                yield second._replace(seconds=seconds, printed=printed, observed=text)
            else:
                return


class _Process:
    """This runs a program on cases, and again with a larger stack if its variables need one."""

    def __init__(
        self, sandbox: Sandbox, program: CompiledProgram, limits: Limits, prints: bool
    ) -> None:
        self._sandbox, self.program, self._limits, self._prints = sandbox, program, limits, prints
        self._overflow: crashes.RuntimeFailure | None = None
        """The full stack that ended the latest process, if large variables may explain it."""

    def run(self, cases: Sequence[Case], decoding: bool = False) -> Generator[Outcome, None, None]:
        """Yields an outcome for each case, up to one that ends the process."""
        done, spent = 0, 0.0
        with closing(self._run(cases, decoding, spent)) as outcomes:
            for outcome in outcomes:
                if self._overflow:
                    break
                yield outcome
                done, spent = done + 1, spent + outcome.seconds
            else:
                return
        # Runaway recursion can run out of time or memory before it fills so large a stack.
        runaway = outcome if stack.shows_recursion(self._overflow) else None
        with closing(self._run(cases[done:], decoding, spent, stack.LARGEST_BYTES)) as outcomes:
            for outcome in outcomes:
                if self._overflow and not stack.shows_recursion(self._overflow):
                    full = outcome._replace(message=stack.TOO_LARGE, crash=None)
                    yield runaway or full._replace(status=Status.OUT_OF_MEMORY)
                else:
                    yield runaway if runaway and outcome.status in EXHAUSTED else outcome
                runaway = None

    def _run(
        self, cases: Sequence[Case], decoding: bool, spent: float, stack_bytes: int | None = None
    ) -> Generator[Outcome, None, None]:
        self._overflow = None
        limits, spent = self._limits._replace(bank=self._limits.bank - spent), 0.0
        name = self.program.unit.name
        data = harness_input(name, cases, limits, self._prints, decoding, stack_bytes)
        frames, output, held = wire.FrameBuffer(), bytearray(), None
        ready, time_up, report, done = False, False, b"", 0
        with self._job(data) as job, closing(self._sandbox.run(job)) as events:
            for event in events:
                if isinstance(event, JobExit):
                    break
                if event[0] == wire.OUTPUT:
                    output += event[1]
                    continue
                frames.feed(event[1])
                while frame := frames.pop():
                    kind, payload = frame
                    if kind == _ANSWER and done < len(cases):
                        outcome = _outcome(payload)
                        done, spent = done + 1, spent + outcome.seconds
                        if self._prints:
                            held = outcome
                        else:
                            yield outcome
                    elif kind == wire.UNLOADABLE:
                        raise self._signature_mismatch(payload.decode())
                    elif kind == wire.BROKEN:
                        raise JudgeError(payload.decode())
                    ready, time_up = ready or kind == wire.READY, time_up or kind == _TIME_UP
                    report = payload if kind == _FAILURE else report
                if ready and done == len(cases) and not self._prints:
                    return
            else:
                return  # another run has taken over
        printed = output.decode(errors="replace")
        if not ready:
            raise JudgeError(printed or f"its program ended with code {event.exit_code}")
        if done < len(cases):
            job_exit = replace(event, exit_code=-SIGPROF, reason="") if time_up else event
            held = self._failure(report.decode(errors="replace"), printed) or outcome_of_exit(
                job_exit, limits, spent, cases[done].size
            )
        if held:
            own = re.sub(self.program.language.runtime_noise, "", printed) if self._prints else ""
            yield held._replace(printed=_shown(own))

    @contextmanager
    def _job(self, data: bytes) -> Iterator[Job]:
        language, tools, unit, folder = self.program
        run_command = language.run_command(tools, unit, folder)
        try:
            # Beside the program, so that the cache's bound covers one that a kill leaves behind.
            with NamedTemporaryFile(dir=folder) as file:
                file.write(data)
                file.flush()
                yield Job(
                    limits={
                        "CPU": math.ceil(self._limits.bank) + _HARNESS_SECONDS,
                        "FSIZE": FILE_BYTES,
                    },
                    command=list(map(str, run_command.command)),
                    stdin=file.name,
                    environment={"PATH": os.environ.get("PATH", ""), **run_command.environment},
                )
        except OSError as error:
            raise TrainerError(f"Cannot write the cases to {folder}: {error.strerror}.") from None

    def _failure(self, report: str, printed: str) -> Outcome | None:
        language, _, unit, folder = self.program
        if not (failure := language.parse_failure(report, printed, unit, folder)):
            return None
        overflow = failure.kind == STACK_OVERFLOW
        if overflow and stack.suspects_locals(failure, language.id, unit.code):
            self._overflow = failure
        if failure.kind == crashes.OUT_OF_MEMORY:
            return Outcome(Status.OUT_OF_MEMORY, message=OUT_OF_MEMORY)
        return Outcome(Status.RUNTIME_ERROR, crash=crashes.crash_of(failure, unit.code))

    def _signature_mismatch(self, reason: str) -> Unloadable:
        starter = self.program.language.starter(self.program.unit.signature)
        return Unloadable(Status.COMPILE_ERROR, compile_errors.signature_mismatch(reason, starter))


def _outcome(payload: bytes) -> Outcome:
    seconds, remark = _ANSWER_HEADER.unpack_from(payload)
    answer = payload[_ANSWER_HEADER.size :]
    if remark in _FLAWS:
        shown = pack(abridged(marshal.loads(answer)))
        return Outcome(Status.WRONG_ANSWER, shown, _FLAWS[remark], seconds=seconds)
    return Outcome(Status.ACCEPTED, answer, seconds=seconds, aliased=remark == _ALIASED)


def _shown(printed: str) -> str:
    return (
        printed if len(printed) < _PRINTED_CHARS else f"{printed[:_PRINTED_CHARS]}\n… (cut off)\n"
    )
