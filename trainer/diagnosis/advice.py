"""Pitfalls that accepted code can have. It imports nothing more unless the text looks like one."""

import re
from importlib import import_module

from trainer.catalog.problem import Problem
from trainer.diagnosis.findings import Finding

_HABITS = {
    # The pitfall: what its text must contain, and the function of `habits` that finds it.
    "dedupe-by-set": (r"set\b|not in|fromkeys|\{", "removes_repeats_afterwards"),
    "generator-in-grid-loop": (r"[\w)\]]\s+for\s", "neighbours_from_generator"),
}


def advice(problem: Problem, text: str) -> tuple[Finding, ...]:
    findings = []
    for name, (mark, finder) in _HABITS.items():
        if name in problem.pitfalls and re.search(mark, text):
            habits = import_module("trainer.diagnosis.habits")
            if habit := getattr(habits, finder)(habits.parse_solution(text)):
                from trainer.catalog.teaching import pitfalls

                pitfall = pitfalls()[name]
                node, seen = habit
                findings.append(
                    Finding(
                        name, pitfall.title, pitfall.cure, seen, line=node.lineno, line_hint=seen
                    )
                )
    return tuple(findings)
