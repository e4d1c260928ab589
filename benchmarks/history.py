"""What a long history costs: start-up with 20,000 attempts, and importing up to 200,000."""

import os
import subprocess
import sys
from datetime import UTC, date, datetime, time, timedelta
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import click

from benchmarks.first_screen import first_screen
from benchmarks.timing import TRAINER, command, medians
from trainer.catalog.catalog import load_catalog
from trainer.catalog.reference import load_reference
from trainer.judge.source import Source
from trainer.judge.verdict import Status
from trainer.practice.log import events as facts
from trainer.practice.transfer.lines import to_line
from trainer.schedule.grading import Grade

DAYS = 3650


def past(attempts):
    rng, problems = Random(0), load_catalog().problems
    for number in range(attempts):
        day = date.today() - timedelta(2 + DAYS * (attempts - number) // attempts)
        yield rng.choice(problems), day, rng.choices(list(Grade), (2, 2, 5, 1))[0], rng


def write_sheet(path, attempts):
    with path.open("w") as file:
        file.write("problem,date,result,minutes\n")
        for problem, day, grade, rng in past(attempts):
            file.write(f"{problem.slug},{day},{grade.label},{rng.randint(5, 40)}\n")


def write_log(path, attempts):
    """As the trainer would have written it: with code, failed submissions and drills."""
    codes = {}
    with path.open("w") as file:
        for number, (problem, day, grade, rng) in enumerate(past(attempts)):
            if problem not in codes:
                codes[problem] = Source(load_reference(problem).approaches[0].source, "python")
            code, name = codes[problem], f"{number}-0"
            story = [facts.Opened(Source("", "python"), name, "")]
            if grade < Grade.GOOD:
                found = (facts.FoundPitfall(rng.choice((*problem.pitfalls, "slip")), 3),)
                story.append(facts.Submitted(name, code, Status.WRONG_ANSWER, 3, 240, found))
            story += [
                facts.Submitted(name, code, Status.ACCEPTED, 240, 240, ()),
                facts.Ended(
                    name, facts.AttemptOutcome.SOLVED, grade, "", rng.uniform(300, 2400), code
                ),
            ]
            if rng.random() < 0.3:
                kind, item = rng.choice(list(facts.DrillKind)), str(rng.randrange(2))
                story.append(facts.Drilled(kind, item, grade, 60.0, 2))
            for step, fact in enumerate(story):
                at = datetime.combine(day, time(12), UTC) + timedelta(0, number % 999, step)
                event = facts.Event(f"{number}-{step}", at, day, problem.slug, fact)
                file.write(to_line(event.to_record()))


def at_home(home):
    return {**os.environ, "TRAINER_HOME": str(home)}


def run_import(home, path):
    """Wall seconds, CPU seconds and peak megabytes."""
    command(TRAINER, "today", env=at_home(home))()
    started = perf_counter()
    child = subprocess.Popen(
        [TRAINER, "import", path],
        env=at_home(home),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise click.ClickException(f"importing {path} failed")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return perf_counter() - started, usage.ru_utime + usage.ru_stime, peak


def start_up(folder, attempts, rounds):
    write_log(folder / "long.jsonl", attempts)
    run_import(folder / "long", folder / "long.jsonl")
    print(f"| | no history | {attempts:,} attempts | ratio |\n| --- | --- | --- | --- |")
    homes = [at_home(folder / home) for home in ("none", "long")]
    for home in ("none", "long"):  # with a date, so that the forecast is timed too
        (folder / home).mkdir(exist_ok=True)
        (folder / home / "settings.toml").write_text(f"interview = {date.today() + timedelta(35)}")
    actions = {
        "trainer today": [command(TRAINER, "today", env=home) for home in homes],
        "first screen": [partial(first_screen, home) for home in homes],
    }
    for name, runs in actions.items():
        none, long = medians(runs, rounds)
        print(f"| {name} | {none * 1000:.0f} ms | {long * 1000:.0f} ms | {long / none:.2f} |")


def importing(folder, largest):
    print(
        "\n| file | attempts | MB | wall s | CPU s | peak MB | CPU µs an attempt | KB an attempt |"
    )
    print("| --- " * 8 + "|")
    (folder / "empty").touch()
    _, idle, base = run_import(folder / "empty-home", folder / "empty")
    for size in (largest // 16, largest // 4, largest):
        write_sheet(sheet := folder / f"{size}.csv", size)
        wall, cpu, peak = run_import(folder / f"csv{size}", sheet)
        log = folder / f"{size}.jsonl"
        command(TRAINER, "export", log, env=at_home(folder / f"csv{size}"))()
        results = {sheet: (wall, cpu, peak), log: run_import(folder / f"log{size}", log)}
        for path, (wall, cpu, peak) in results.items():
            print(
                f"| {path.suffix} | {size:,} | {path.stat().st_size / 2**20:.1f} | {wall:.1f} "
                f"| {cpu:.1f} | {peak:.0f} | {(cpu - idle) / size * 1e6:.0f} "
                f"| {(peak - base) / size * 1024:.2f} |"
            )


@click.command(help=__doc__)
@click.option("--attempts", default=20_000, help="For start-up; imports go to ten times as many.")
@click.option("--rounds", default=15)
def main(attempts, rounds):
    with TemporaryDirectory() as folder:
        start_up(Path(folder), attempts, rounds)
        importing(Path(folder), 10 * attempts)


if __name__ == "__main__":
    main()
