"""Defines `trainer check`, which proves the content."""

import os
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from functools import partial, reduce
from itertools import chain
from multiprocessing import parent_process
from operator import add
from threading import Thread
from typing import Any

import click

from trainer.catalog.catalog import load_catalog
from trainer.checking.languages import check_language
from trainer.checking.layout import catalog_faults
from trainer.checking.mutation import describe_counts, mutate_problem
from trainer.checking.problem import check_problem
from trainer.judge.languages.registry import COMPILED

_BATCH = 30
"""So many solutions are compiled at once. The build cache has room for a few such programs."""


@click.command()
@click.argument("names", metavar="[PROBLEM]...", nargs=-1)
@click.option("--full", is_flag=True, help="Also prove what is too slow, and the timing margins.")
@click.option(
    "--languages", is_flag=True, help="Also run every other language's references and starters."
)
@click.option(
    "--references", is_flag=True, help="Instead, run only the other languages' references."
)
@click.option("--mutate", is_flag=True, help="Instead, look for holes in the banks with mutants.")
@click.option("--jobs", "-j", type=click.IntRange(1), help="Problems at once. [default: all cores]")
@click.option("--verbose", "-v", is_flag=True, help="Report on each problem as it ends.")
def command(
    names: tuple[str, ...],
    full: bool,
    languages: bool,
    references: bool,
    mutate: bool,
    jobs: int | None,
    verbose: bool,
) -> None:
    """Prove the content: inputs, references and known mistakes.

    References in other languages must be there, and are run with --references or --languages.
    """
    catalog = load_catalog()
    problems = [catalog.find(name) for name in names] or catalog.problems
    faults = [] if names else list(catalog_faults(catalog))
    translated = problems if languages or references else []
    batches = [translated[i : i + _BATCH] for i in range(0, len(translated), _BATCH)]
    check = mutate_problem if mutate else partial(check_problem, full=full)
    workers = min(len(problems) + len(batches) * len(COMPILED), jobs or os.cpu_count() or 1)
    pool = ProcessPoolExecutor(workers, initializer=_end_with_parent)
    try:
        # The compilers go first, because each batch is one long job.
        by_language = [
            [pool.submit(check_language, name, batch, starters=languages) for batch in batches]
            for name in COMPILED
            if batches
        ]
        by_problem = [pool.submit(check, problem) for problem in problems if not references]
        if verbose:
            for report in (future.result() for future in as_completed(by_problem)):
                click.echo(f"{report.slug}: {report.summary}")
        else:
            _show_progress([*chain(*by_language), *by_problem])
        reports = [future.result() for future in by_problem]
        faults += [f"{report.slug}: {fault}" for report in reports for fault in report.faults]
        for futures in by_language:
            total = reduce(add, (future.result() for future in futures))
            faults += total.faults
            if total.references or total.starters or total.skipped:
                click.echo(total.summary)
    finally:
        pool.shutdown(cancel_futures=True)
    for fault in faults:
        click.secho(fault, fg="red")
    if mutate:
        click.echo(describe_counts(sum((report.counts for report in reports), Counter())))
    for report in reports:
        if report.basis:
            click.echo(f"{report.slug}: {report.basis}")
    for own in catalog.replaced.values():
        if (ours := catalog.find(own.slug)) in problems:
            click.echo(f"{own.folder}: {ours.label} is now built in, and is used in its place.")
    sound = sum(not report.faults for report in reports)
    counted = "" if references else f"{sound} of {len(reports)} problems are sound. "
    click.echo(f"{counted}Faults: {len(faults)}.")
    sys.exit(1 if faults else 0)


def _end_with_parent() -> None:
    """Makes a process of the pool end when the command does, however suddenly."""

    def wait() -> None:
        parent = parent_process()
        assert parent
        parent.join()
        os._exit(1)

    Thread(target=wait, daemon=True).start()


def _show_progress(futures: Sequence[Future[Any]]) -> None:
    finished = as_completed(futures)
    with click.progressbar(
        finished, len(futures), "Checking", show_pos=True, file=sys.stderr
    ) as bar:
        list(bar)
