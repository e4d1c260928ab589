"""Defines `trainer check`, which proves the content."""

import os
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from functools import partial
from multiprocessing import parent_process
from threading import Thread
from typing import Any

import click

from trainer.catalog.catalog import load_catalog
from trainer.checking.languages import check_language
from trainer.checking.layout import catalog_faults
from trainer.checking.mutation import describe_counts, mutate_problem
from trainer.checking.problem import check_problem
from trainer.judge.languages.registry import COMPILED


@click.command()
@click.argument("names", metavar="[PROBLEM]...", nargs=-1)
@click.option("--full", is_flag=True, help="Also prove what is too slow, and the timing margins.")
@click.option("--languages", is_flag=True, help="Also compile and run every language's starter.")
@click.option("--mutate", is_flag=True, help="Instead, look for holes in the banks with mutants.")
@click.option("--jobs", "-j", type=click.IntRange(1), help="Problems at once. [default: all cores]")
@click.option("--verbose", "-v", is_flag=True, help="Report on each problem as it ends.")
def command(
    names: tuple[str, ...],
    full: bool,
    languages: bool,
    mutate: bool,
    jobs: int | None,
    verbose: bool,
) -> None:
    """Prove the content: inputs, references and known mistakes.

    References in other languages are run for the whole catalogue, or with --languages.
    """
    catalog = load_catalog()
    problems = [catalog.find(name) for name in names] or catalog.problems
    faults = [] if names else list(catalog_faults(catalog))
    compiled = COMPILED if languages or not (names or mutate) else ()
    check = mutate_problem if mutate else partial(check_problem, full=full)
    workers = min(len(problems) + len(compiled), jobs or os.cpu_count() or 1)
    pool = ProcessPoolExecutor(workers, initializer=_end_with_parent)
    try:
        # The compilers go first, because each is one long job.
        by_language = [pool.submit(check_language, n, problems, sweep=languages) for n in compiled]
        by_problem = [pool.submit(check, problem) for problem in problems]
        if verbose:
            for report in (future.result() for future in as_completed(by_problem)):
                click.echo(f"{report.slug}: {report.summary}")
        else:
            _show_progress([*by_language, *by_problem])
        reports = [future.result() for future in by_problem]
        faults += [f"{report.slug}: {fault}" for report in reports for fault in report.faults]
        for future in by_language:
            click.echo(future.result().summary)
            faults += future.result().faults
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
    click.echo(f"{sound} of {len(reports)} problems are sound. Faults: {len(faults)}.")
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
