"""Tests whether code fails because the input holds a value that the code uses as a marker."""

import re

from trainer.catalog.cases import Cases
from trainer.catalog.inputs.mutation import leaves_of, renamed
from trainer.catalog.problem import Args
from trainer.catalog.teaching import pitfalls
from trainer.diagnosis.evidence.behaviour import Match
from trainer.diagnosis.findings import Finding
from trainer.diagnosis.running.quick_runs import QuickRunner
from trainer.judge.hunt.literals import literals
from trainer.judge.source import Source

MARKER = "marker-in-data"
_COMPARED = re.compile(r"(?:[=!<>]=|(?<![<>])[<>](?![<>]))\s*[-\d(][-+*<()\w ]*")
"""A number that is only ever compared with is a bound or a special case, and no marker."""
_NEARBY = (-7, -3, 3, 7)
_MOST_STEPS = 50_000


def marker_in_the_input(
    quick: QuickRunner, cases: Cases, source: Source, failing: Args
) -> Match | None:
    """Looks for a number of the code's that fails the input, where all those around it pass."""
    held, stored = set(leaves_of(failing)), _COMPARED.sub("", source.text)
    for number in (n for n in literals(stored) if isinstance(n, int) and n in held):
        others = (
            renamed(failing, number, number + by) for by in _NEARBY if number + by not in held
        )
        nearby = quick.runner.answer([args for args in others if cases.allows(args)])
        outcomes = quick.outcomes(source, nearby, _MOST_STEPS)
        if len(nearby) > 1 and all(map(quick.runner.passes, nearby, outcomes)):
            pitfall, lines = pitfalls()[MARKER], source.text.splitlines()
            line = next((i for i, text in enumerate(lines, 1) if number in literals(text)), None)
            seen = (
                f"The failing input holds {number:,}, which is also written in your code. With a "
                "nearby number in the input instead, the code passes."
            )
            hint = f"The input may hold {number:,} too."
            found = Finding(MARKER, pitfall.title, pitfall.symptom, seen, line=line, line_hint=hint)
            return Match(found, exact=True)
    return None
