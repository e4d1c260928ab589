"""This module runs one process of a built program, and says how each case went or how it ended."""

import math
import os
import re
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from signal import SIGPROF
from tempfile import NamedTemporaryFile

from trainer.errors import JudgeError, TrainerError
from trainer.judge.case import Limits
from trainer.judge.harness import wire
from trainer.judge.languages.compiled import crashes, protocol, stack
from trainer.judge.languages.compiled.adapter import CompilerAdapter, RunCommand
from trainer.judge.languages.compiled.building import CompiledProgram, unloadable
from trainer.judge.languages.compiled.protocol import Trial
from trainer.judge.languages.language import OUT_OF_MEMORY, Outcome, RunRequest, outcome_of_exit
from trainer.judge.sandbox import FILE_BYTES, Job, JobExit, Sandbox
from trainer.judge.verdict import EXHAUSTED, STACK_OVERFLOW, Status

_HARNESS_SECONDS = 5
_SECONDS_BETWEEN_CASES = 0.3
"""For a harness to write one answer and read the next case."""
_PRINTED_CHARS = 8_000


class Process:
    """This runs a program on cases, and again with a larger stack if its variables need one."""

    def __init__(self, sandbox: Sandbox, program: CompiledProgram, run: RunRequest) -> None:
        self._sandbox, self.program, self._request = sandbox, program, run
        self._overflow: crashes.RuntimeFailure | None = None
        """The full stack that ended the latest process, if large variables may explain it."""

    def run(
        self, trials: Sequence[Trial], decoding: bool = False
    ) -> Generator[Outcome, None, None]:
        """Yields an outcome for each case, up to one that ends the process."""
        done, spent = 0, 0.0
        usual = stack.usual_bytes([trial.case for trial in trials])
        with closing(self._run(trials, decoding, spent, usual)) as outcomes:
            for outcome in outcomes:
                if self._overflow:
                    break
                yield outcome
                done, spent = done + 1, spent + outcome.seconds
            else:
                return
        # Runaway recursion can run out of time or memory before it fills so large a stack.
        runaway = outcome if stack.shows_recursion(self._overflow) else None
        with closing(self._run(trials[done:], decoding, spent, stack.LARGEST_BYTES)) as outcomes:
            for outcome in outcomes:
                if self._overflow and not stack.shows_recursion(self._overflow):
                    full = outcome._replace(message=stack.TOO_LARGE, crash=None)
                    yield runaway or full._replace(status=Status.OUT_OF_MEMORY)
                else:
                    yield runaway if runaway and outcome.status in EXHAUSTED else outcome
                runaway = None

    def _run(
        self, trials: Sequence[Trial], decoding: bool, spent: float, stack_bytes: int
    ) -> Generator[Outcome, None, None]:
        self._overflow, run = None, self._request
        run, spent = run._replace(limits=run.limits._replace(bank=run.limits.bank - spent)), 0.0
        data = protocol.harness_input(self.program.unit.name, run, trials, decoding, stack_bytes)
        frames, output, held, done = wire.FrameBuffer(), bytearray(), None, 0
        latest: dict[bytes, bytes] = {}
        with self._job(data) as job, closing(self._sandbox.run(job)) as events:
            for event in events:
                if isinstance(event, JobExit):
                    break
                if event[0] == wire.OUTPUT:
                    output += event[1]
                    continue
                frames.feed(event[1])
                while frame := frames.pop():
                    if (outcome := self._read(*frame, latest)) and done < len(trials):
                        done, spent = done + 1, spent + outcome.seconds
                        if run.prints:
                            held = outcome
                        else:
                            yield outcome
                if wire.READY in latest and done == len(trials) and not run.prints:
                    return
            else:
                return  # another run has taken over
        printed = output.decode(errors="replace")
        if wire.READY not in latest:
            raise JudgeError(printed or f"its program ended with code {event.exit_code}")
        if done < len(trials):
            is_late = protocol.TIME_UP in latest
            job_exit = replace(event, exit_code=-SIGPROF, reason="") if is_late else event
            held = self._failure(latest.get(protocol.FAILURE, b""), printed)
            held = held or outcome_of_exit(job_exit, run.limits, spent, trials[done].case.size)
            held = self._counted(held, latest)
        if held:
            own = re.sub(self.program.language.runtime_noise, "", printed) if run.prints else ""
            yield held._replace(printed=_shown(own))

    def _read(self, kind: bytes, payload: bytes, latest: dict[bytes, bytes]) -> Outcome | None:
        """Returns the outcome that a frame gives. Any other is kept as the `latest` of its kind."""
        if kind == protocol.ANSWER:
            return self._counted(protocol.outcome_of(payload), latest)
        if kind == protocol.CASE_FAILED and (failure := self._failure(payload, "")):
            return self._counted(failure, latest)
        if kind == wire.UNLOADABLE:
            raise unloadable(self.program.language, payload.decode(), self.program.unit)
        if kind == wire.BROKEN:
            raise JudgeError(payload.decode())
        latest[kind] = payload
        return None

    def _counted(self, outcome: Outcome, latest: dict[bytes, bytes]) -> Outcome:
        if (probe := self._request.probe) and (counts := latest.pop(protocol.COUNTS, None)):
            return protocol.with_counts(outcome, probe[0], counts)
        return outcome

    @contextmanager
    def _job(self, data: bytes) -> Iterator[Job]:
        language, tools, unit, folder = self.program
        command = language.run_command(tools, unit, folder)
        job = job_of(language, command, self._request.limits)
        environment = {**job.environment, **protocol.environment(self._request)}
        try:
            # Beside the program, so that the cache's bound covers one that a kill leaves behind.
            with NamedTemporaryFile(dir=folder) as file:
                file.writelines((command.preamble, data))
                file.flush()
                yield replace(job, stdin=file.name, environment=environment)
        except OSError as error:
            raise TrainerError(f"Cannot write the cases to {folder}: {error.strerror}.") from None

    def _failure(self, report: bytes, printed: str) -> Outcome | None:
        language, _, unit, folder = self.program
        failure = language.parse_failure(report.decode(errors="replace"), printed, unit, folder)
        if not failure:
            return None
        overflow = failure.kind == STACK_OVERFLOW and not self._request.probe
        if overflow and stack.suspects_locals(failure, language.id, unit.code):
            self._overflow = failure
        if failure.kind == crashes.OUT_OF_MEMORY:
            return Outcome(Status.OUT_OF_MEMORY, message=OUT_OF_MEMORY)
        return Outcome(Status.RUNTIME_ERROR, crash=crashes.crash_of(failure, unit.code))


def job_of(language: CompilerAdapter, command: RunCommand, limits: Limits) -> Job:
    """Returns the job that runs a program, still without its input."""
    seconds = math.ceil(limits.bank) + _HARNESS_SECONDS
    return Job(
        limits={"CPU": seconds, "FSIZE": FILE_BYTES, **command.limits},
        command=list(map(str, command.command)),
        environment={"PATH": os.environ.get("PATH", ""), **command.environment},
        silent_seconds=math.inf if language.has_compiler else limits.case + _SECONDS_BETWEEN_CASES,
    )


def _shown(printed: str) -> str:
    return (
        printed if len(printed) < _PRINTED_CHARS else f"{printed[:_PRINTED_CHARS]}\n… (cut off)\n"
    )
