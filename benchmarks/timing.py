"""Times whole commands against each other, in turns, so that drift hits them alike."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

TRAINER = Path(sys.executable).with_name("trainer")


def command(*words: object, **options) -> Callable[[], object]:
    arguments = [str(word) for word in words]
    return lambda: subprocess.run(arguments, check=True, stdout=subprocess.DEVNULL, **options)


def seconds(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def medians(actions: Sequence[Callable[[], object]], rounds: int) -> list[float]:
    """After one round to warm the caches."""
    times = [[seconds(action) for action in actions] for _ in range(rounds + 1)]
    return [median(column) for column in zip(*times[1:])]
