"""Compiles a source that counts its steps while the plain one is judged."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from threading import Event

from trainer.catalog.problem import Problem
from trainer.judge.bank import FLOOR
from trainer.judge.runner import Runner
from trainer.judge.source import Source
from trainer.observe.counting import counted


@contextmanager
def building_counted(problem: Problem, source: Source, cancel: Event | None) -> Iterator[None]:
    """Compiles the counted source beside the block, since every verdict is followed by its use."""

    def build() -> None:
        with suppress(Exception), Runner(problem, cancel) as runner:  # its use will tell of a fault
            list(runner.run(counted(source), [], FLOOR, probe=("steps", 1)))

    with ThreadPoolExecutor() as pool:
        if source.language in ("java", "cpp"):
            pool.submit(build)
        yield
