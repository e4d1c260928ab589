"""Judges the solutions of samples/, each named for the behaviour that it protects.

A sample has a `problem` and a `source`, and may have a `verdict` (else it is accepted), words that
the judge `says`, and text that it `prints`. A crash must be placed on the line that ends in "here".
Samples are compiled in one batch, except those that cannot compile or are marked `alone`.
"""

import tomllib
from pathlib import Path

import pytest

from trainer.judge.judging import judge, try_inputs
from trainer.judge.languages.compiled.toolchain import ask
from trainer.judge.languages.registry import COMPILED
from trainer.judge.source import Source

SAMPLES = {
    name: tomllib.loads((Path(__file__).parent / "samples" / f"{name}.toml").read_text())
    for name in COMPILED
}


def batched(sample):
    return not sample.get("alone") and sample.get("verdict") != "compile-error"


@pytest.mark.parametrize(
    ("language", "name"),
    [(language, name) for language, samples in SAMPLES.items() for name in samples],
    indirect=["language"],
)
def test_sample(language, name, catalog, build_ahead):
    samples = SAMPLES[language.id]
    build_ahead(
        (catalog.find(s["problem"]).signature, s["source"]) for s in samples.values() if batched(s)
    )
    sample = samples[name]
    if sample.get("gcc") and "clang" in ask(language.toolchain().path, "--version"):
        pytest.skip("Clang and its library behave otherwise.")
    problem, source = catalog.find(sample["problem"]), Source(sample["source"], language.id)

    verdict = judge(problem, source)

    said = f"{verdict.crash} {verdict.case and verdict.case.message} {verdict.notes}"
    assert verdict.status == sample.get("verdict", "accepted"), said
    assert sample.get("says", "") in said
    if verdict.crash:
        marked = [n for n, line in enumerate(source.text.split("\n"), 1) if line.endswith("here")]
        assert verdict.crash.line == (marked[0] if marked else None), said
        for foreign in (
            "judge_",
            "judge.",
            "judge::",
            "harness",
            "supplied",
            "/builds/",
            "/usr/",
            "/rustc/",
        ):
            assert foreign not in f"{verdict.crash} {verdict.crash.traceback}"
    if "aliased" in sample:
        assert verdict.case.aliased
    if "prints" in sample:
        result = verdict.case or try_inputs(problem, source)[0]
        assert sample["prints"] in result.printed
        assert len(result.printed) < 10_000
        assert "Sanitizer" not in result.printed and "/builds/" not in result.printed
