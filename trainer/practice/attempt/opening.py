"""Opens an attempt: it resumes the one under way, or begins another."""

import os
from dataclasses import replace
from datetime import date

from trainer.catalog.problem import Problem
from trainer.errors import InputError
from trainer.judge.bank import prefetch_bank
from trainer.judge.source import Source
from trainer.practice.attempt.attempt import Attempt, Stakes
from trainer.practice.attempt.concealment import refuse_if_concealed
from trainer.practice.attempt.ending import end_attempt
from trainer.practice.attempt.ladder import Ladder
from trainer.practice.attempt.running_mock import mock_with
from trainer.practice.learner import Learner
from trainer.practice.log.events import AttemptOutcome, Opened
from trainer.practice.log.history import History
from trainer.practice.log.transaction import LogTransaction
from trainer.practice.workspace import languages, templates, work_folder
from trainer.practice.workspace.draft_sync import catch_up
from trainer.practice.workspace.drafts import drafts_of
from trainer.practice.workspace.workspace import Workspace
from trainer.store.queries import OpenAttempt


def open_problems(learner: Learner) -> tuple[Problem, ...]:
    opened = {slug for slug, summary in learner.log.summaries().items() if summary.open}
    return tuple(problem for problem in learner.catalog.problems if problem.slug in opened)


def start(learner: Learner, problem: Problem, language: str | None = None) -> Attempt:
    """Resumes the open attempt, or begins one from the starter."""
    return _open(learner, problem, language, retry=False)


def write_again(learner: Learner, problem: Problem, language: str | None = None) -> Attempt:
    """Begins an attempt that gives no grade: from the starter, or from today's unfinished one."""
    history = learner.log.history(problem.slug)
    if not (history.open and history.open.ungraded):
        refuse_if_concealed(learner, problem, "The solution")
    if not _is_settled(history, learner.today):
        raise InputError(
            f"You can write {problem.label} again without a grade only on a day on which you have "
            "attempted it, or seen its solution."
        )
    last = next((each for each in reversed(history.attempts) if each.opened), None)
    code = last.source if last else None
    attempt = _open(
        learner, problem, language or (code.language if code else None), False, ungraded=True
    )
    left = (
        last
        and last.ungraded
        and last.day == learner.today
        and last.outcome is AttemptOutcome.UNFINISHED
        and last.latest
    )
    if left and code and code.language == attempt.workspace.language and not attempt.resumed:
        attempt.workspace.save(code.text)
        attempt.notice = "Your code is as you left it."
    return attempt


def start_for(learner: Learner, problem: Problem, source: Source) -> Attempt:
    """Opens an attempt for code from some other file. An open attempt keeps its own language."""
    return start(learner, problem, None if problem in open_problems(learner) else source.language)


def resume(learner: Learner, problem: Problem) -> Attempt:
    """Resumes the open attempt, and refuses to begin one."""
    if problem not in open_problems(learner):
        raise InputError(f"No attempt at {problem.label} is open.")
    return start(learner, problem)


def resume_or_retry(learner: Learner, problem: Problem) -> Attempt:
    """Resumes the open attempt, or begins one on the working file of one that ended today."""
    return _open(learner, problem, None, retry=True)


def _is_settled(history: History, today: date) -> bool:
    """Says whether nothing that is done today can change today's grade."""
    return today in dict(history.grades) or history.peeked_on(today)


def _close_if_stale(log: LogTransaction, problem: Problem) -> None:
    """Closes an earlier day's ungraded attempt, which must not stand in for a review."""
    left = log.history(problem.slug).open
    if left and left.ungraded and left.opened_on != log.today and left.source:
        drafts = drafts_of(log, problem.slug, left)
        end_attempt(log, drafts, AttemptOutcome.UNFINISHED, left.source, day=left.opened_on)


def _open(
    learner: Learner, problem: Problem, asked: str | None, retry: bool, ungraded: bool = False
) -> Attempt:
    problem.require_files()
    mock, notice = mock_with(learner, problem), ""
    if asked:
        languages.require(problem, asked)
    with learner.log.write() as log:
        writes = catch_up(log, problem.slug)
        _close_if_stale(log, problem)
        history = log.history(problem.slug)
        replay = history.open
        last = replay or next((a for a in history.attempts[::-1] if a.opened and retry), None)
        if retry and not replay and (not last or last.day != log.today):
            raise InputError(
                f"No attempt at {problem.label} is open. Run `trainer start {problem.slug}` first."
            )
        state = log.queries.open_attempt(replay.id) if replay else None
        used = state.language if state else last.source.language if last and last.source else None
        language = asked or used or learner.settings.language
        if reason := languages.unavailable(problem, language):
            language, notice = "python", f"{reason} This attempt is in Python."
        if not replay:
            fresh = f"{log.today}-{os.urandom(3).hex()}"
            folder = last.opened.folder if last and last.opened else fresh
            code = Source(templates.starter(problem, language), language)
            opened = Opened(code, folder, mock.id if mock else "", ungraded)
            attempt_id = log.add(problem.slug, opened).id
            replay = log.history(problem.slug).by_id[attempt_id]
            if history.peeked_on(log.today) and not (ungraded or log.today in dict(history.grades)):
                notice += " You have seen the reference today, so the grade will be Again."
            state = OpenAttempt(attempt_id, language, 0.0, timed=True)
        assert state and replay.opened
        log.queries.put_open_attempt(state := replace(state, language=language))
        settled = _is_settled(history, log.today)
        tries = history.attempts_counted_with(replay, log.today)
        ladder = Ladder.after(problem, tries, graded=not settled)
        drafts = drafts_of(log, problem.slug, replay)
    try:
        work_folder.place(problem.slug, drafts.folder)
    except InputError as error:
        notice += f" {error}"
    for write in writes:
        write()
    prefetch_bank(problem)
    workspace = Workspace(learner.log, problem, drafts, state)
    in_mock = mock if mock and mock.id == replay.opened.mock else None
    resumed = history.open is not None
    is_review = history.grades and not settled and not in_mock
    stakes = Stakes.UNGRADED if replay.ungraded else Stakes.REVIEW if is_review else Stakes.USUAL
    earlier = replay.last_submission
    return Attempt(learner, problem, workspace, in_mock, resumed, notice, earlier, ladder, stakes)
