"""From submit to verdict in each compiled language: `python -m benchmarks.languages [NAME...]`.

A reference, changed each round so that it is compiled afresh, is judged. Against it stand the
same compiler and flags run by hand, then the program on the bank and the hunt, with no sandbox,
no cache and no comparison of answers. "Plain" is that; "aided" also has the judge's precompiled
header or class archive, so it shows the judge's own overhead.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.timing import command, medians
from trainer.catalog.catalog import load_catalog
from trainer.catalog.reference import load_reference
from trainer.judge.bank import load_bank
from trainer.judge.judging import get_ready, judge
from trainer.judge.languages.compiled.build_cache import LARGE_PRECOMPILED
from trainer.judge.languages.compiled.building import ProgramBuilder
from trainer.judge.languages.compiled.protocol import Trial, harness_input
from trainer.judge.languages.compiled.stack import usual_bytes
from trainer.judge.languages.language import RunRequest
from trainer.judge.languages.registry import COMPILED, compiled_language
from trainer.judge.sandbox import Sandbox
from trainer.judge.source import Source

PROBLEMS = ("subsets", "word-search-ii", "combinations")
ROUNDS = 5


def think(problem, language):
    """The Solve screen gets ready while the learner writes."""
    get_ready(problem, language.id)
    time.sleep(0.4)


def submit(problem, language, text):
    assert judge(problem, Source(f"{text}// x{uuid.uuid4().hex}\n", language.id)).accepted


def by_hand(language, tools, unit, cases):
    with tempfile.TemporaryDirectory() as name, cases.open("rb") as stdin:
        if build := language.build_program(tools, [unit], Path(name)):
            command(*build)()
        run_command = language.run_command(tools, unit, Path(name))
        subprocess.run(
            ["sh", "-c", 'ulimit -s 61440; exec "$@" 3>/dev/null', "sh", *run_command.command],
            stdin=stdin,
            env={"PATH": os.environ["PATH"], **run_command.environment},
            cwd=name,
            check=True,
        )


def measure(problem, language, folder):
    text = load_reference(problem).translation(language.reference_extension)
    if text is None:
        return "has no reference in this language"
    with closing(Sandbox()) as sandbox:
        builder = ProgramBuilder(language, sandbox)
        program, aided = builder.build(problem.signature, text), builder.tools_with_precompiled()
    bank, cases = load_bank(problem), folder / "cases"
    run = RunRequest(problem.signature, text, [*bank.cases, *bank.hunt], bank.limits, False, None)
    trials, stack = list(map(Trial, run.cases)), usual_bytes(run.cases)
    preamble = language.run_command(program.tools, program.unit, program.folder).preamble
    cases.write_bytes(preamble + harness_input(program.unit.name, run, trials, False, stack))
    _, ours, *others = medians(
        [
            partial(think, problem, language),
            partial(submit, problem, language, text),
            *(
                partial(by_hand, language, tools, program.unit, cases)
                for tools in (program.tools, aided)
            ),
        ],
        ROUNDS,
    )
    ratios = (
        f"{name} {s:.3f} s, ratio {ours / s:.2f}" for name, s in zip(("plain", "aided"), others)
    )
    return f"judged in {ours:.3f} s; {'; '.join(ratios)}"


def main(arguments):
    """An argument is a problem or a language."""
    names = [each for each in arguments if each not in COMPILED]
    languages = [each for each in arguments if each in COMPILED] or COMPILED
    catalog = load_catalog()
    with tempfile.TemporaryDirectory() as folder:
        for language in map(compiled_language, languages):
            if language.large_precompiled:  # as for a learner who keeps to this language
                shutil.rmtree(LARGE_PRECOMPILED.path, ignore_errors=True)
            for problem in map(catalog.find, names or PROBLEMS):
                reason = language.unavailable(problem.signature)
                result = reason or measure(problem, language, Path(folder))
                print(f"{problem.slug}, {language.title}: {result}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
