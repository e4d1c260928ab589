from textwrap import dedent

import pytest

from trainer.diagnosis.diagnose import diagnose
from trainer.judge.judging import judge
from trainer.judge.source import Source


@pytest.fixture(autouse=True)
def nothing_swallowed(monkeypatch):
    monkeypatch.setenv("TRAINER_DEBUG", "1")


@pytest.fixture
def diagnosis_of(catalog):
    def run(slug, text, *, as_is=False, language="python"):
        problem = catalog.find(slug)
        source = Source(text if as_is else dedent(text).lstrip("\n"), language)
        return diagnose(problem, source, judge(problem, source))

    return run
