"""How learners' failing programs fare: `python -m benchmarks.repairs HALF [PROBLEM...]`."""

import time
import tomllib
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median

import click

from trainer.catalog.catalog import load_catalog
from trainer.diagnosis.diagnose import diagnose
from trainer.judge.judging import judge
from trainer.judge.source import Source

PROGRAMS = Path(__file__).with_name("programs")
MOST_LINES = 8


def programs(half, languages=False):
    for path in sorted((PROGRAMS / half).glob("languages/*.toml" if languages else "*.toml")):
        yield from tomllib.loads(path.read_text(encoding="utf-8"))["program"]


def group(program):
    if program["slow"]:
        return "too slow"
    size = program["fix_lines"]
    return f"wrong, fixed in {'1 line' if size == 1 else '2 to 4' if size <= 4 else '5 or more'}"


def diagnosed(problem, source, verdict, seconds):
    """Returns the diagnosis, and the seconds until its first useful finding and until its end."""
    started, useful = time.perf_counter(), []

    def note(diagnosis):
        if diagnosis.slowness or any(finding.supported for finding in diagnosis.findings):
            useful.append(time.perf_counter() - started)

    diagnosis = diagnose(problem, source, verdict, on_progress=note, seconds=seconds)
    took = time.perf_counter() - started
    return diagnosis, min(useful, default=took), took


def outcome(program, diagnosis):
    repair = next((finding.repair for finding in diagnosis.findings if finding.proven), "")
    changed = sum(line[:1] in "+-" for line in repair.splitlines()[2:] if line)
    if repair and (changed <= MOST_LINES or program["slow"]):
        return "repaired"
    if (slowness := diagnosis.slowness) and slowness.yours and slowness.line:
        near = any(abs(slowness.line - line) <= 1 for line in program["lines"])
        return "growth and line" if near else "growth, another line"
    return "evidence" if any(finding.supported for finding in diagnosis.findings) else "nothing"


@click.command()
@click.argument("half", type=click.Choice(["development", "held_out"]))
@click.argument("names", nargs=-1, metavar="[PROBLEM]...")
@click.option("--seconds", type=float, help="More than the product's, for a busy machine.")
@click.option("--languages", is_flag=True, help="Java, C++, JavaScript and TypeScript, not Python.")
@click.option("-v", "--verbose", is_flag=True, help="Show what each program is told.")
def main(half, names, seconds, languages, verbose):
    catalog, counts, times = load_catalog(), defaultdict(Counter), defaultdict(list)
    for program in (p for p in programs(half, languages) if not names or p["problem"] in names):
        problem = catalog.find(program["problem"])
        source = Source(program["source"], program.get("language", "python"))
        diagnosis, first, took = diagnosed(problem, source, judge(problem, source), seconds)
        result = outcome(program, diagnosis)
        wrong = ["wrong, all", *[f"wrong, {source.language}"] * languages]
        for name in (group(program), *wrong * (not program["slow"])):
            counts[name][result] += 1
        times["first useful finding"].append(first)
        times["a repair" if result == "repaired" else "no repair"].append(took)
        if verbose:
            print(f"== {problem.slug}: {result} in {took:.1f} s. {program['fault']}")
            told = [f"{f.id}: {f.line_hint}\n{f.repair}" for f in diagnosis.findings if f.supported]
            print(*filter(None, [diagnosis.slowness, *told]), sep="\n", flush=True)
    for name, results in sorted(counts.items()):
        shares = (f"{what} {n} ({n / results.total():.0%})" for what, n in results.most_common())
        print(f"{name}: {results.total()} programs; {', '.join(shares)}")
    for name, taken in times.items():
        print(f"{name}: median {median(taken):.2f} s, longest {max(taken):.1f} s")


if __name__ == "__main__":
    main()
