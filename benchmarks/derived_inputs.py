"""Measures derived inputs, on each shipped problem cut down to its examples and one solution.

The problem's own `validate`, other approaches and known mistakes are the truth.
Usage: python benchmarks/derived_inputs.py [PROBLEM]...
"""

import sys
from collections import Counter
from dataclasses import replace
from unittest.mock import patch

from trainer.catalog.cases import Cases
from trainer.catalog.catalog import load_catalog
from trainer.catalog.notation import format_value
from trainer.catalog.problem import Problem
from trainer.catalog.reference import load_reference
from trainer.judge import derived
from trainer.judge.case import Limits
from trainer.judge.runner import Runner
from trainer.judge.source import Source

LIMITS = Limits(case=0.5, bank=5.0)


def measure(problem: Problem) -> Counter[str]:
    reference, real, bare = load_reference(problem), Cases(problem), Cases(problem)
    bare.defined = {}
    alone = replace(reference, approaches=reference.approaches[:1])
    with patch.object(derived, "load_reference", lambda _: alone):
        inputs = derived.derived_inputs(problem, bare)
    outside = [fault for args in inputs if (fault := real.fault(args))]
    counts = Counter(problems=1, inputs=len(inputs), outside_the_limits=len(outside))
    counts["problems_with_ten_inputs"] = len(inputs) >= 10
    print(f"{problem.slug}: {len(inputs)} inputs", *Counter(outside).most_common(2), flush=True)
    with Runner(problem) as runner:
        examples = runner.answer(real.examples())
        cases = examples + runner.answer(inputs)
        for approach in reference.accepted[1:]:
            failed = runner.first_failure(Source(approach.source), cases, LIMITS)
            counts.update(right_programs=1, right_programs_refused=failed is not None)
            if failed is not None:
                print(f"  REFUSES {approach.name} on {format_value(cases[failed].args, 200)}")
        for mistake in (m for m in reference.mistakes if not m.too_slow):
            failed = runner.first_failure(Source(mistake.source), cases, LIMITS)
            counts["mistakes"] += 1
            counts["caught_by_examples"] += failed is not None and failed < len(examples)
            counts["caught_with_derived_inputs"] += failed is not None
    return counts


if __name__ == "__main__":
    catalog = load_catalog()
    totals = Counter[str]()
    for chosen in [catalog.find(name) for name in sys.argv[1:]] or catalog.problems:
        totals.update(measure(chosen))
    for name, total in totals.items():
        print(f"{name.replace('_', ' ')}: {total:,}")
