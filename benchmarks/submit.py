"""How soon `trainer submit` shows its verdict, against `trainer judge` on the same file."""

import os
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from benchmarks.timing import TRAINER
from trainer.catalog.catalog import load_catalog
from trainer.catalog.reference import load_reference
from trainer.paths import cache_dir


def to_verdict_and_exit(*words, env):
    started = time.perf_counter()
    with subprocess.Popen([TRAINER, *words], stdout=subprocess.PIPE, env=env) as process:
        process.stdout.readline()
        shown = time.perf_counter() - started
        process.stdout.read()
    return shown, time.perf_counter() - started


def one_round(problem, text, file, env):
    file.write_text(text)
    working = subprocess.check_output([TRAINER, "start", problem.slug], env=env, text=True)
    Path(working.strip()).write_text(text)
    return [
        to_verdict_and_exit(*words, env=env)
        for words in (
            ("judge", problem.slug, file),
            ("submit", problem.slug),
            ("submit", problem.slug, file),
        )
    ]


@click.command(help=__doc__)
@click.option("--rounds", default=15)
def main(rounds):
    problem = load_catalog().find("subsets")
    reference = load_reference(problem)
    texts = {"right": reference.approaches[0].source, "wrong": reference.mistakes[0].source}
    print("| code | command | verdict | ratio | exit | ratio |\n" + "| --- " * 6 + "|")
    for name, text in texts.items():
        with TemporaryDirectory() as home:
            Path(home, "cache").symlink_to(cache_dir())
            env, file = {**os.environ, "TRAINER_HOME": home}, Path(home, "solution.py")
            times = [one_round(problem, text, file, env) for _ in range(rounds + 1)][1:]
        rows = [[median(each) for each in zip(*command)] for command in zip(*times)]
        for command, row in zip(("judge", "submit", "submit FILE"), rows):
            cells = (f"{t * 1000:.0f} ms | {t / base:.2f}" for t, base in zip(row, rows[0]))
            print(f"| {name} | {command} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
