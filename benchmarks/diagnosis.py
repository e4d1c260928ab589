"""How often a diagnosis is proven and true: `python -m benchmarks.diagnosis SET [PROBLEM...]`."""

import ast
import os
import time
from collections import Counter
from difflib import SequenceMatcher
from statistics import median

import click

from benchmarks.diagnosis_faults import Fault, known_mistakes, planted, slips
from trainer.catalog.catalog import load_catalog
from trainer.catalog.problem import SLIP
from trainer.diagnosis.diagnose import diagnose
from trainer.diagnosis.findings import Diagnosis
from trainer.judge.judging import judge
from trainer.judge.source import Source

SETS = {"mistakes": known_mistakes, "planted": planted, "slips": slips}
RIGHT = "right"


def mark(fault: Fault, diagnosis: Diagnosis) -> str:
    proven = [finding for finding in diagnosis.findings if finding.proven]
    if not proven:
        supported = [finding.id for finding in diagnosis.findings if finding.supported]
        if supported and fault.pitfall:
            return "unproven, evidenced" if fault.pitfall in supported else "unproven, misled"
        return "unproven"
    if fault.pitfall is None:
        return RIGHT
    if {finding.id for finding in proven} - {fault.pitfall, SLIP}:
        return "misnamed"
    if proven[0].id != fault.pitfall:
        return "called a slip"
    # An undo is reported at the change that it should take back, so the diff's place counts too.
    lines = {proven[0].line, *_touched(fault.source, proven[0].repaired_source)}
    # A removed statement has no line, and could stand in several places.
    restored = _statements(proven[0].repaired_source) == _statements(fault.right)
    return RIGHT if restored or lines & set(fault.lines) else "another line"


def _statements(text: str) -> list[str]:
    return sorted(ast.unparse(ast.parse(text)).splitlines())


def _touched(before: str, after: str) -> set[int]:
    matcher = SequenceMatcher(None, before.splitlines(), after.splitlines(), autojunk=False)
    changes = (change for change in matcher.get_opcodes() if change[0] != "equal")
    return {
        line
        for _, start, end, _, _ in changes
        for line in (range(start + 1, end + 1) if end > start else (start, start + 1))
    }


def _cpu() -> float:
    return sum(os.times()[:4])


@click.command()
@click.argument("which", type=click.Choice(list(SETS)))
@click.argument("names", nargs=-1, metavar="[PROBLEM]...")
@click.option("--topic", "topics", multiple=True, help="Only this topic's problems.")
@click.option("--pitfall", "pitfalls", multiple=True, help="Only the faults of this pitfall.")
@click.option("--named", default="", help="Only the faults whose name starts so.")
@click.option("--seconds", type=float, help="More than the product's, for a busy machine.")
@click.option("-v", "--verbose", count=True, help="Show the diff of each miss; twice, of all.")
def main(which, names, topics, pitfalls, named, seconds, verbose):
    catalog = load_catalog()
    problems = map(catalog.find, names) if names else catalog.problems
    marks, walls, cpus = Counter(), [], []
    for problem in (p for p in problems if not topics or p.topic in topics):
        for fault in (f for f in SETS[which](problem) if not pitfalls or f.pitfall in pitfalls):
            if not fault.name.startswith(named):
                continue
            source = Source(fault.source)
            verdict = judge(problem, source)
            if verdict.accepted:  # the change was harmless
                continue
            started, cpu = time.perf_counter(), _cpu()
            diagnosis = diagnose(problem, source, verdict, seconds=seconds)
            walls.append(time.perf_counter() - started)
            cpus.append(_cpu() - cpu)
            marks[outcome := mark(fault, diagnosis)] += 1
            if verbose > 1 or (outcome != RIGHT and which != "slips"):
                first = diagnosis.findings[0] if diagnosis.findings else None
                told = f"{first.id} at {first.line}" if first and first.supported else "nothing"
                print(
                    f"{outcome}: {problem.slug} {fault.name} ({fault.pitfall}, {verdict.status}): "
                    f"{told}, {cpus[-1]:.1f} CPU s",
                    flush=True,
                )
                if verbose:
                    print((first and first.repair.split("\n", 3)[-1]) or diagnosis.summary)
    if not walls:
        raise click.ClickException("There is no such fault.")
    for outcome, count in marks.most_common():
        label = "repaired" if outcome == RIGHT and which == "slips" else outcome
        print(f"{label:20}{count:5}  {count / len(walls):6.1%}")
    print(f"{len(walls)} faults; median {median(walls):.2f} s, longest {max(walls):.1f} s", end="")
    print(f"; median CPU {median(cpus):.2f} s")


if __name__ == "__main__":
    main()
