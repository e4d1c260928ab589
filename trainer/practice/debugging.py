"""Calls a learner's solution for their debug script, in their own Python.

It may therefore import only the harness. The scripts in learners' folders import `call_on` from
this path, so neither may be renamed or moved.
"""

import json
from pathlib import Path
from typing import Any

from trainer.judge.harness.answers import MalformedAnswer
from trainer.judge.harness.driving import DRIVERS
from trainer.judge.harness.loading import compile_solution, tidy

_MOST_ITEMS = 1_000_000


def call_on(solution: Path, signature: dict[str, Any], inputs: list[list[Any]]) -> None:
    """Calls the solution on each input, and prints the answers.

    It runs in this process and under the file's own name, so that breakpoints in it are hit.
    """
    text = tidy(solution.read_text(encoding="utf-8-sig"))
    program = compile_solution(text, str(solution.resolve()))
    driver = DRIVERS[signature["kind"]](program, signature, {})
    for args in inputs:
        try:
            print(json.dumps(driver.call(driver.prepare(args), _MOST_ITEMS)))
        except MalformedAnswer as error:
            print(error.message)
