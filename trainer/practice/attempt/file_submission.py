"""Submits a file from the command line, and gives its verdict before the log is even opened.

Importing the store takes longer than most judging does. So the verdict goes first, and from the
moment that it can be seen, nothing stops the process until it is recorded.
"""

import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from trainer.catalog.catalog import Catalog
from trainer.catalog.problem import Problem
from trainer.errors import InputError
from trainer.judge.judging import judge
from trainer.judge.source import Source, read_source
from trainer.judge.verdict import Verdict
from trainer.paths import database_path
from trainer.practice.workspace import languages, working_file
from trainer.schedule.days import study_day
from trainer.store.lookup import working_file_of

if TYPE_CHECKING:
    from trainer.practice.attempt.attempt import Attempt
    from trainer.practice.attempt.submission import Submission
    from trainer.practice.learner import Learner


@contextmanager
def submitted_file(
    catalog: Catalog,
    problem: Problem,
    file: Path | None,
    on_verdict: Callable[[Verdict], object],
    on_progress: Callable[["Submission"], object] | None,
    for_a_hint: bool,
) -> Iterator[tuple["Learner", "Attempt"]]:
    """Submits `file`, or else the working file, and yields once it is recorded and diagnosed.

    After the verdict, ctrl+c only cuts the diagnosis short.
    """
    problem.require_files()
    source = read_source(file) if file else _working_source(problem)
    if file and source:
        languages.require(problem, source.language)
    verdict = judge(problem, source) if source else None
    with ExitStack() as at_the_end, ExitStack() as until_recorded:
        if verdict:
            until_recorded.enter_context(_interruptions_deferred())
            try:
                on_verdict(verdict)
            except BaseException as error:  # such as a closed output
                until_recorded.callback(_raise, error)

        from trainer.practice.attempt import opening
        from trainer.practice.learner import Learner

        learner = Learner(catalog)
        at_the_end.callback(learner.close)
        if file and source:
            attempt = opening.start_for(learner, problem, source)
        else:
            attempt = opening.resume_or_retry(learner, problem)
        try:
            attempt.submit_file(
                source or read_source(attempt.workspace.path),
                verdict,
                lambda last: until_recorded.close() if verdict else on_verdict(last.verdict),
                on_progress,
                for_a_hint,
            )
        except KeyboardInterrupt:
            if not attempt.last:
                raise
        yield learner, attempt


def source_to_run(catalog: Catalog, problem: Problem, file: Path | None) -> Source:
    """Reads `file`, or else the working file. It never begins an attempt."""
    problem.require_files()
    if source := read_source(file) if file else _working_source(problem):
        languages.require(problem, source.language)
        return source

    from trainer.practice.attempt import opening
    from trainer.practice.learner import Learner

    with closing(Learner(catalog)) as learner:
        if problem not in opening.open_problems(learner):
            raise InputError(
                f"No attempt at {problem.label} is open. Name a file, or run "
                f"`trainer start {problem.slug}` first."
            )
        return read_source(opening.resume(learner, problem).workspace.path)


def _working_source(problem: Problem) -> Source | None:
    """Reads the working file. Gives None wherever only the whole log can say what to submit."""
    found = working_file_of(database_path(), problem.slug, study_day(datetime.now()))
    if not found or languages.unavailable(problem, found.language):
        return None
    path = working_file.working_path(problem.slug, found.folder, found.language)
    try:
        current = working_file.stamp(path) != found.outdated and working_file.read(path)
    except InputError:
        return None
    return Source(current, found.language) if current else None


@contextmanager
def _interruptions_deferred() -> Iterator[None]:
    caught: list[int] = []
    endings = (signal.SIGINT, signal.SIGHUP, signal.SIGTERM)
    before = [signal.signal(each, lambda number, _: caught.append(number)) for each in endings]
    try:
        yield
    finally:
        for each, handler in zip(endings, before):
            signal.signal(each, handler)
        for number in caught:
            signal.raise_signal(number)


def _raise(error: BaseException) -> None:
    raise error
