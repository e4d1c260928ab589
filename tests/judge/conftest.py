import pytest

from trainer.judge import launch
from trainer.judge.judging import judge
from trainer.judge.source import Source


@pytest.fixture
def subsets(catalog):
    return catalog.find("subsets")


@pytest.fixture
def verdict_on(subsets):
    """Judges a body of the method `subsets`, whose first line is line 3."""

    def run(*lines):
        body = "".join(f"        {line}\n" for line in lines)
        return judge(subsets, Source(f"class Solution:\n    def subsets(self, nums):\n{body}"))

    return run


@pytest.fixture
def harness_after(monkeypatch):
    """Has the harness run these lines before it starts, to stand in for another system."""

    def patch(*lines):
        paths, _, start = launch._BOOT.partition("; import trainer")
        monkeypatch.setattr(launch, "_BOOT", "\n".join([paths, *lines, f"import trainer{start}"]))

    return patch
