from textwrap import dedent

import pytest

from trainer.diagnosis.diagnose import diagnose
from trainer.judge.judging import judge
from trainer.judge.source import Source

UNHURRIED = 300
"""Seconds: a loaded machine must not change what is found."""


@pytest.fixture(autouse=True)
def nothing_swallowed(monkeypatch):
    monkeypatch.setenv("TRAINER_DEBUG", "1")


@pytest.fixture
def diagnosis_of(catalog):
    def run(slug, text, *, as_is=False):
        problem, source = catalog.find(slug), Source(text if as_is else dedent(text).lstrip("\n"))
        return diagnose(problem, source, judge(problem, source), seconds=UNHURRIED)

    return run
