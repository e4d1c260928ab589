"""This module runs a program on cases, in as many processes as its kind of signature needs."""

import marshal
from collections.abc import Generator, Sequence
from contextlib import closing
from itertools import repeat

from trainer.catalog.signature import SignatureKind
from trainer.judge.case import LARGEST_ANSWER_BYTES, pack
from trainer.judge.languages.compiled.answers import COPIED, read_answer
from trainer.judge.languages.compiled.building import CompiledProgram
from trainer.judge.languages.compiled.process import Process
from trainer.judge.languages.compiled.protocol import Trial
from trainer.judge.languages.language import Outcome, RunRequest
from trainer.judge.sandbox import Sandbox


def run_program(
    sandbox: Sandbox, program: CompiledProgram, run: RunRequest
) -> Generator[Outcome, None, None]:
    run = run._replace(limits=run.limits.times(program.language.time_factor))
    drive = _run_codec if run.signature.kind is SignatureKind.CODEC else _run_once
    trials = list(map(Trial, run.cases, run.variants or repeat("")))
    # Prints travel apart from answers, so only the end of a process tells whose they are.
    for part in [[trial] for trial in trials] if run.prints else [trials]:
        yield from drive(Process(sandbox, program, run), part)


def _run_once(process: Process, trials: Sequence[Trial]) -> Generator[Outcome, None, None]:
    returns = process.program.unit.signature.methods[0].returns.name
    if returns == "length":  # the harness reports the whole argument
        trials = [Trial(case._replace(answer_bytes=len(case.data)), v) for case, v in trials]
    outcomes = process.run(trials)
    return _read(returns, outcomes, trials) if returns in (*COPIED, "length") else outcomes


def _read(
    returns: str, outcomes: Generator[Outcome, None, None], trials: Sequence[Trial]
) -> Generator[Outcome, None, None]:
    with closing(outcomes):
        for outcome, (case, _) in zip(outcomes, trials):
            yield read_answer(returns, outcome, case)


def _run_codec(process: Process, trials: Sequence[Trial]) -> Generator[Outcome, None, None]:
    """Encodes, then decodes in another process, so that only the text can carry the data."""
    roomy = [Trial(case._replace(answer_bytes=LARGEST_ANSWER_BYTES // 16), v) for case, v in trials]
    encoded = list(process.run(roomy))
    texts = [
        Trial(case._replace(data=b"[\1\0\0\0" + outcome.answer), variant)
        for (case, variant), outcome in zip(trials, encoded)
        if outcome.answered
    ]
    with closing(process.run(texts, decoding=True)) as decoded:
        for first in encoded:
            if not first.answered:
                yield first._replace(answer=pack(None))
            elif second := next(decoded, None):
                seconds, printed = first.seconds + second.seconds, first.printed + second.printed
                seen = marshal.loads(first.answer) if first.observed is None else second.observed
                if type(first.observed) is type(seen) is int:
                    seen += first.observed
                yield second._replace(seconds=seconds, printed=printed, observed=seen)
            else:
                return
