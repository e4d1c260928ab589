"""How quick See it run is: `python -m benchmarks.tracing [PROBLEM...]`."""

import asyncio
import os
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from statistics import median

from benchmarks.judge import report
from benchmarks.timing import seconds
from trainer.catalog.cases import Cases
from trainer.catalog.catalog import load_catalog
from trainer.catalog.reference import load_reference
from trainer.errors import InputError
from trainer.judge.source import Source
from trainer.observe.trace import trace
from trainer.pictures.scene import Scene
from trainer.practice.first_launch import mark_welcomed
from trainer.practice.learner import Learner
from trainer.tui.app import TrainerApp

ENDLESS = {
    "a loop": "while True: nums[0] += 1",
    "a list that grows": "while True: nums.append(nums[:9])",
    "a recursion": "return subsets(nums + [1])",
    "a built-in": "return sum(itertools.count())",
}


def slowest_step(problem, args):
    """Returns the seconds until the first picture, and those of the slowest of 20 steps."""
    started = time.perf_counter()
    traced = trace(problem, Source(load_reference(problem).approaches[0].source), args)
    scene, ready = Scene(traced), time.perf_counter() - started
    steps = range(0, len(traced.steps), len(traced.steps) // 20 + 1)
    return ready, max(seconds(partial(scene.draw, step, 76, 12)) for step in steps)


def cut_off(problem, body):
    with suppress(InputError):
        Scene(trace(problem, Source(f"def subsets(nums):\n    {body}\n"), [[1, 2]]))


async def on_screen(slug, size):
    """Returns the seconds from a key to the redrawn screen: for a step, and for an idle key."""
    mark_welcomed()
    app, times = TrainerApp(Learner.open()), {"right": [], "x": []}
    async with app.run_test(size=size) as pilot:
        problem = app.learner.catalog.find(slug)
        text = load_reference(problem).approaches[0].source
        app.go.trace(problem, text, slug, Cases(problem).examples()[0])
        while not getattr(app.screen, "run", None):
            await pilot.pause(0.05)
        for key in [*times] * 40:
            started = time.process_time()
            await pilot.press(key)
            times[key].append(time.process_time() - started)
    return median(times["right"]), median(times["x"])


if __name__ == "__main__":
    catalog = load_catalog()
    for name, body in ENDLESS.items():
        taken = seconds(partial(cut_off, catalog.find("subsets"), body))
        print(f"endless, {name}: cut off in {taken:.2f} s")
    for name, args_of in {
        "Example 1": lambda cases: cases.examples()[0],
        "a large input": lambda cases: next(iter(cases.each_worst(min(cases.max_size, 3_000)))),
    }.items():
        found = {}
        for problem in [catalog.find(name) for name in sys.argv[1:]] or catalog.problems:
            with suppress(InputError):
                found[problem.slug] = slowest_step(problem, args_of(Cases(problem)))
        print(f"{name}, until the first picture:")
        report({slug: ready for slug, (ready, _) in found.items()}, " s")
        print(f"{name}, drawing the slowest step:")
        report({slug: 1000 * step for slug, (_, step) in found.items()}, " ms")
    with tempfile.TemporaryDirectory() as os.environ["TRAINER_HOME"]:
        for slug, size in (("edit-distance", (80, 24)), ("sudoku-solver", (160, 45))):
            step, idle = asyncio.run(on_screen(slug, size))
            print(
                f"{slug} at {size}: a step {step * 1000:.0f} ms, an idle key {idle * 1000:.0f} ms"
            )
