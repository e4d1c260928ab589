"""Runs, submits, hints and ends an attempt, for both front ends."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto
from threading import Event

from trainer.catalog.problem import Args, Problem
from trainer.diagnosis.diagnose import SECONDS, diagnose, rank, seconds_left
from trainer.diagnosis.findings import Diagnosis
from trainer.errors import Cancelled, InputError
from trainer.judge.judging import judge, try_inputs
from trainer.judge.languages.registry import language
from trainer.judge.source import Source
from trainer.judge.verdict import CaseResult, Status, Verdict
from trainer.practice.attempt import hints, review, running_mock
from trainer.practice.attempt.checklist import checklist
from trainer.practice.attempt.ending import end_attempt
from trainer.practice.attempt.fitting import fit_if_due
from trainer.practice.attempt.presenter import ShownDiagnosis
from trainer.practice.attempt.running_mock import Mock, mock_with
from trainer.practice.attempt.submission import Submission, counted_pitfalls
from trainer.practice.learner import Learner
from trainer.practice.log.attempts import PastAttempt
from trainer.practice.log.events import AttemptOutcome, Diagnosed, Hinted, Submitted
from trainer.practice.workspace.workspace import Workspace
from trainer.schedule.grading import TARGET_MINUTES, Hint

OnVerdict = Callable[[Submission], object]


class Aid(Enum):
    """Names the things that an attempt offers only at times; see `Attempt.why_not`."""

    HINT = auto()
    RERUN = auto()
    TRACE = auto()
    GROWTH = auto()
    PAUSE = auto()
    DISCARD = auto()


@dataclass(frozen=True)
class AttemptResult:
    """Holds an attempt as the log has it, and the day on which its problem is next due."""

    attempt: PastAttempt
    due: date | None
    today: date


class Attempt:
    """Runs one attempt at a problem. `opening` makes it, and any thread may call it."""

    def __init__(
        self,
        learner: Learner,
        problem: Problem,
        workspace: Workspace,
        mock: Mock | None,
        resumed: bool,
        notice: str,
    ) -> None:
        self._learner, self._log = learner, learner.log
        self.id, self.problem, self.workspace = workspace.drafts.attempt, problem, workspace
        self.mock, self.resumed, self.clock = mock, resumed, workspace.clock
        self.target_minutes = TARGET_MINUTES[problem.difficulty]
        self.notice = f"{notice} {workspace.notice}".strip()
        """What to tell the learner on opening."""
        self.closing_notice = ""
        """What to tell the learner once it has ended: that the schedule was fitted to them."""
        self._last: Submission | None = None
        self._last_language = ""

    @property
    def ended(self) -> bool:
        return self.workspace.closed

    @property
    def over_target(self) -> bool:
        return self.clock.seconds > self.target_minutes * 60

    @property
    def mock_seconds_left(self) -> float | None:
        """Gives the time that its mock interview has left. It is None outside of one."""
        return running_mock.seconds_left(self._learner, self.mock) if self.mock else None

    @property
    def last(self) -> Submission | None:
        """The latest submission, unless the language has been switched since."""
        return self._last if self._last_language == self.workspace.language else None

    def why_not(self, aid: Aid | None = None) -> str:
        """Says why an aid, or else any work on the code, is not on offer. It is empty if it is."""
        last, written_in = self.last, language(self.workspace.language)
        if self.ended and aid not in (Aid.TRACE, Aid.GROWTH):
            return "This attempt is over."
        if self.mock and aid not in (None, Aid.RERUN):
            return "That is not part of a mock interview."
        if aid in (Aid.TRACE, Aid.GROWTH) and written_in.id != "python":
            return f"Only Python can be traced, and this code is {written_in.title}."
        grown = last and last.verdict.status in (Status.TOO_SLOW, Status.ACCEPTED)
        if aid is Aid.GROWTH and not grown:
            return "See it grow opens once a submission is too slow or accepted."
        if aid is Aid.RERUN and (last is None or last.failing_input is None):
            return "No submission has failed on an input yet."
        if aid is Aid.HINT and last is None:
            return "Hints come after a submission has failed."
        return ""

    def run(
        self, text: str, args: Args | None = None, cancel: Event | None = None
    ) -> list[CaseResult]:
        """Runs the examples, or one input. That is not recorded, and costs nothing."""
        source = Source(text, self.workspace.language)
        return try_inputs(self.problem, source, None if args is None else [args], cancel)

    def sources_of_error(self) -> ShownDiagnosis | None:
        """Gives what may be shown beside code that fails: the last diagnosis, or the checklist."""
        if self.mock:
            return None
        return self.last.shown if self.last else checklist(self.problem)

    def submit(
        self, text: str, on_verdict: OnVerdict | None = None, cancel: Event | None = None
    ) -> Submission:
        """Judges the editor's text, records it, and diagnoses it. Accepted code ends the attempt.

        `on_verdict` gets the submission once it is recorded. From then on, `cancel` only cuts the
        diagnosis short.
        """
        source = self.workspace.save_to_submit(text)  # before anything that can fail
        self._refuse_if_time_is_up()
        seconds = self.clock.seconds
        submission = self._record(source, judge(self.problem, source, cancel), seconds)
        return self._follow_up(submission, on_verdict, cancel, SECONDS)

    def submit_file(
        self, source: Source, verdict: Verdict | None, on_verdict: OnVerdict, started: float
    ) -> Submission:
        """Does what `submit` does for a file, which may have been judged already.

        The diagnosis ends ten seconds after `started`, a `time.monotonic()`.
        """
        self._refuse_if_time_is_up()
        seconds = self.clock.seconds if source == self.workspace.source else None
        submission = self._record(source, verdict or judge(self.problem, source), seconds)
        return self._follow_up(submission, on_verdict, None, seconds_left(started))

    def take_hint(self, up_to: Hint) -> None:
        """Opens the last submission's hints up to this one. One that is not there costs nothing."""
        with self.workspace.lock:
            if not (last := self.last) or not (offer := hints.best_offer(last.diagnosis, up_to)):
                return
            if not last.verdict.accepted:
                self._log.add(self.problem.slug, Hinted(self.id, offer.hint, offer.slip))
            self._last = replace(last, hint=max(last.hint, offer.hint))

    def give_up(self, text: str) -> None:
        self._leave(text, AttemptOutcome.GAVE_UP)
        self._fit()

    def discard(self, text: str) -> None:
        """Closes it without a grade. The code is kept."""
        if not self.ended and (reason := self.why_not(Aid.DISCARD)):
            raise InputError(reason)
        self._leave(text, AttemptOutcome.UNFINISHED)

    def result(self) -> AttemptResult:
        with self._log.read() as log:
            past = self.workspace.drafts.replay(log).freeze()
        return AttemptResult(past, review.due(self._learner, self.problem), self._learner.today)

    def review(self) -> review.Review | None:
        """Opens the review that follows the end. There is none in a mock, or without a grade."""
        if self.mock or review.would_spoil(self._learner, self.problem):
            return None
        return review.review(self._learner, self.problem)

    def _refuse_if_time_is_up(self) -> None:
        running = self.mock and mock_with(self._learner, self.problem)
        if self.mock and not (running and running.id == self.mock.id):
            raise InputError("The mock interview is over. Your code is kept.")

    def _record(self, source: Source, verdict: Verdict, seconds: float | None) -> Submission:
        """Logs a submission, and ends the attempt if it was accepted.

        `seconds` is None if the code was written off the clock.
        """
        ranking = rank(self.problem, source, verdict)
        found = counted_pitfalls(verdict, ranking)
        fact = Submitted(self.id, source, verdict.status, verdict.passed, verdict.total, found)
        with self.workspace.lock:
            with self._log.write() as log:
                event = log.add(self.problem.slug, fact)
                if state := log.queries.open_attempt(self.id):
                    timed = state.timed and seconds is not None
                    spent = max(state.seconds, seconds or 0)
                    log.queries.put_open_attempt(replace(state, seconds=spent, timed=timed))
                if verdict.accepted:
                    missed = bool(verdict.missed_point)
                    end_attempt(log, self.workspace.drafts, AttemptOutcome.SOLVED, source, missed)
            if verdict.accepted:
                self.workspace.close()
            shown = Diagnosis() if self.mock else ranking
            self._last = Submission(event.id, source, verdict, shown, diagnosing=not self.mock)
            self._last_language = self.workspace.language
            return self._last

    def _follow_up(
        self,
        submission: Submission,
        on_verdict: OnVerdict | None,
        cancel: Event | None,
        seconds: float,
    ) -> Submission:
        source, verdict, diagnosis = submission.source, submission.verdict, submission.diagnosis
        try:
            if on_verdict:
                on_verdict(submission)
            if verdict.accepted:
                self._fit()
            else:
                with suppress(Cancelled):
                    diagnosis = diagnose(self.problem, source, verdict, cancel, seconds)
                    found = counted_pitfalls(verdict, diagnosis)
                    self._log.add(self.problem.slug, Diagnosed(submission.id, found))
        finally:
            shown = Diagnosis() if self.mock else diagnosis
            submission = replace(submission, diagnosis=shown, diagnosing=False)
            with self.workspace.lock:
                if self._last and self._last.id == submission.id:
                    self._last = submission
        return submission

    def _leave(self, text: str, outcome: AttemptOutcome) -> None:
        with self.workspace.lock:
            self.workspace.save(text)
            with self._log.write() as log:
                end_attempt(log, self.workspace.drafts, outcome, self.workspace.source)
            self.workspace.close()

    def _fit(self) -> None:
        self.closing_notice = fit_if_due(self._learner) or ""
