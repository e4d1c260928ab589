from textwrap import dedent

import pytest

from trainer.catalog.cases import Cases
from trainer.judge.source import Source
from trainer.observe.trace import trace
from trainer.pictures.scene import Scene


@pytest.fixture
def traced(catalog):
    def run(slug, text, given):
        problem = catalog.find(slug)
        args = Cases(problem).parse(given) if isinstance(given, str) else given
        return trace(problem, Source(dedent(text).lstrip("\n")), args)

    return run


@pytest.fixture
def drawn(traced):
    """Draws the step at which the line that holds `at` has run for the nth time."""

    def draw(slug, text, given, at, nth=1, width=76):
        run = traced(slug, text, given)
        steps = [step for step in run.steps if at in run.code.lines[step.line - 1]]
        return str(Scene(run).draw(steps[nth - 1].number, width, 14))

    return draw
