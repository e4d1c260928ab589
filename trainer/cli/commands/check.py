import os
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from functools import partial

import click

from trainer.catalog.catalog import load_catalog
from trainer.catalog.problem import Problem
from trainer.checking.layout import catalog_faults
from trainer.checking.mutation import describe_counts, mutate_problem
from trainer.checking.problem import Report, check_problem


@click.command()
@click.argument("names", metavar="[PROBLEM]...", nargs=-1)
@click.option("--full", is_flag=True, help="Also prove what is too slow, and the timing margins.")
@click.option("--mutate", is_flag=True, help="Instead, look for holes in the banks with mutants.")
@click.option("--jobs", "-j", type=click.IntRange(1), help="Problems at once. [default: all cores]")
@click.option("--verbose", "-v", is_flag=True, help="Show each problem's cases and timings.")
def command(
    names: tuple[str, ...], full: bool, mutate: bool, jobs: int | None, verbose: bool
) -> None:
    """Prove the content: inputs, references and known mistakes."""
    catalog = load_catalog()
    problems = [catalog.find(name) for name in names] or catalog.problems
    faults = [] if names else list(catalog_faults(catalog))
    reports = _run_all(
        mutate_problem if mutate else partial(check_problem, full=full), problems, jobs
    )
    for report in reports:
        if verbose and report.summary:
            click.echo(f"{report.slug}: {report.summary}")
        faults += [f"{report.slug}: {fault}" for fault in report.faults]
    for fault in faults:
        click.secho(fault, fg="red")
    if mutate:
        click.echo(describe_counts(sum((report.counts for report in reports), Counter())))
    sound = sum(not report.faults for report in reports)
    click.echo(f"{sound} of {len(reports)} problems are sound. Faults: {len(faults)}.")
    sys.exit(1 if faults else 0)


def _run_all(
    check: Callable[[Problem], Report], problems: Sequence[Problem], jobs: int | None
) -> list[Report]:
    with ProcessPoolExecutor(min(len(problems), jobs or os.cpu_count() or 1)) as pool:
        futures = [pool.submit(check, problem) for problem in problems]
        try:
            with click.progressbar(
                as_completed(futures), len(futures), "Checking", show_pos=True, file=sys.stderr
            ) as finished:
                list(finished)
        finally:
            pool.shutdown(cancel_futures=True)
    return [future.result() for future in futures]
