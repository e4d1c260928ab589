"""Runs, submits, hints and ends an attempt, for both front ends."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, StrEnum, auto
from threading import Event

from trainer.catalog.problem import Args, Problem
from trainer.diagnosis.diagnose import diagnose, rank
from trainer.diagnosis.evidence.blank import is_blank
from trainer.diagnosis.findings import Diagnosis
from trainer.errors import Cancelled, InputError
from trainer.grammar.languages import is_countable
from trainer.judge.judging import judge
from trainer.judge.languages.registry import language
from trainer.judge.source import Source
from trainer.judge.verdict import Status, Verdict
from trainer.observe.building import building_counted
from trainer.practice.attempt import hints, review, running, running_mock
from trainer.practice.attempt.checklist import checklist
from trainer.practice.attempt.concealment import visible_note
from trainer.practice.attempt.ending import end_attempt
from trainer.practice.attempt.fitting import fit_if_due
from trainer.practice.attempt.hints import HintOffer
from trainer.practice.attempt.ladder import Ladder
from trainer.practice.attempt.presenter import ShownDiagnosis
from trainer.practice.attempt.recording import record_diagnosis, record_submission
from trainer.practice.attempt.running_mock import Mock, mock_with
from trainer.practice.attempt.saved_cases import save_case
from trainer.practice.attempt.submission import Submission
from trainer.practice.learner import Learner
from trainer.practice.log.attempts import PastAttempt, PastSubmission
from trainer.practice.log.events import AttemptOutcome, Hinted, RungTaken
from trainer.practice.workspace.workspace import Workspace
from trainer.schedule.grading import TARGET_MINUTES, Hint

OnVerdict = Callable[[Submission], object]


class Stakes(StrEnum):
    """Says what the learner should know of the grade before they submit."""

    USUAL = ""
    REVIEW = (
        "This is a review, so your first submission counts. With a slip, the grade is Hard at "
        "best; if it is too slow or needs another idea, Again."
    )
    UNGRADED = "Write it from memory. This attempt is not graded, and its hints are free."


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
    in_mock: bool
    """It belongs to a mock interview, so the reference stays hidden until the debrief."""
    note: str = ""
    """The learner's note, once the attempt has a grade and no mock interview hides it."""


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
        earlier: PastSubmission | None,
        ladder: Ladder,
        stakes: Stakes,
    ) -> None:
        """`earlier` is the last submission from before it was resumed."""
        self._learner, self._log = learner, learner.log
        self.id, self.problem, self.workspace = workspace.drafts.attempt, problem, workspace
        self.mock, self.resumed, self.clock = mock, resumed, workspace.clock
        self.target_minutes = TARGET_MINUTES[problem.difficulty]
        self.notice = f"{notice} {workspace.notice}".strip()
        """What to tell the learner on opening."""
        self.stakes = stakes
        self.closing_notice = ""
        """What to tell the learner once it has ended: that the schedule was fitted to them."""
        self._last: Submission | None = None
        self._last_language = ""
        self._earlier, self._ladder = earlier, ladder

    @property
    def ended(self) -> bool:
        return self.workspace.closed

    @property
    def ends_on_leaving(self) -> bool:
        """An ungraded attempt is not kept open, since it would hide the solution for nothing."""
        return self.stakes is Stakes.UNGRADED and not self.ended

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

    @property
    def earlier(self) -> PastSubmission | None:
        """The failure from before it was resumed, while `rejudge` could make that the `last`."""
        same = self._earlier and self._earlier.source.language == self.workspace.language
        return self._earlier if same and not self._last else None

    @property
    def ladder(self) -> Ladder:
        return replace(self._ladder, last=self.last, language=self.workspace.language)

    def why_not(self, aid: Aid | None = None) -> str:
        """Says why an aid, or else any work on the code, is not on offer. It is empty if it is."""
        last, written_in = self.last, language(self.workspace.language)
        if self.ended and aid not in (Aid.TRACE, Aid.GROWTH):
            return "This attempt is over."
        if self.mock and aid is Aid.DISCARD:
            return "In a mock interview, an attempt cannot be closed without a grade."
        if self.mock and aid not in (None, Aid.RERUN):
            return "That is not part of a mock interview."
        if aid is Aid.TRACE and written_in.id != "python":
            return f"Only Python can be traced, and this code is {written_in.title}."
        if aid is Aid.GROWTH and not is_countable(written_in.id):
            return f"Steps cannot be counted in {written_in.title}."
        grown = last and last.verdict.status in (Status.TOO_SLOW, Status.ACCEPTED)
        if self.earlier:
            if aid is Aid.RERUN:
                return ""
            grown = self.earlier.status is Status.TOO_SLOW
        if aid is Aid.GROWTH and not grown:
            return "See it grow opens once a submission is too slow or accepted."
        if aid is Aid.RERUN and (last is None or last.failing_input is None):
            return "No submission has failed on an input yet."
        return ""

    def run(self, text: str, args: Args | None = None, cancel: Event | None = None) -> running.Run:
        """Runs the examples, saved cases and last failing case, or one input. It costs nothing."""
        source = Source(text, self.workspace.language)
        if args is None:
            return running.run_cases(self.problem, source, cancel)
        return running.run_input(self.problem, source, args, cancel)

    def sources_of_error(self, ran: running.Run | None = None) -> ShownDiagnosis | None:
        """Gives what may be shown beside code that fails: the last diagnosis, or the checklist."""
        if self.mock or (ran and not ran.failure):
            return None
        if self.last or not ran:
            return self.last.shown if self.last else None
        loads = all(result.status is not Status.COMPILE_ERROR for result in ran.results)
        return checklist(self.problem) if loads and not is_blank(self.problem, ran.source) else None

    def submit(
        self,
        text: str,
        on_verdict: OnVerdict | None = None,
        cancel: Event | None = None,
        on_progress: OnVerdict | None = None,
    ) -> Submission:
        """Judges the editor's text, records it, and diagnoses it. Accepted code ends the attempt.

        `on_verdict` gets the submission once it is recorded, and `on_progress` with each new
        finding. From the verdict on, `cancel` only cuts the diagnosis short.
        """
        source = self.workspace.save_to_submit(text)  # before anything that can fail
        self._refuse_if_time_is_up()
        seconds = self.clock.seconds
        with building_counted(self.problem, source, cancel):
            verdict = judge(self.problem, source, cancel)
        submission = self._record(source, verdict, seconds)
        return self._follow_up(submission, on_verdict, cancel, on_progress)

    def submit_file(
        self,
        source: Source,
        verdict: Verdict | None,
        on_verdict: OnVerdict,
        on_progress: OnVerdict | None = None,
        for_a_hint: bool = False,
    ) -> Submission:
        """Does what `submit` does for a file, which may have been judged already.

        Code that has just failed, and is sent again `for_a_hint`, is not another failure.
        """
        self._refuse_if_time_is_up()
        seconds = self.clock.seconds if source == self.workspace.source else None
        verdict, earlier = verdict or judge(self.problem, source), self.earlier
        if for_a_hint and earlier and earlier.source == source and not verdict.accepted:
            submission = self._bring_back(earlier, verdict)
        else:
            submission = self._record(source, verdict, seconds)
        return self._follow_up(submission, on_verdict, None, on_progress)

    def rejudge(self, cancel: Event | None = None) -> None:
        """Brings back the verdict and the diagnosis of `earlier`. It is not another failure."""
        if earlier := self.earlier:
            verdict = judge(self.problem, earlier.source, cancel)
            if verdict.accepted:
                raise InputError("Your last submission passes now. Submit it again.")
            self._follow_up(self._bring_back(earlier, verdict), None, cancel, None)

    def take(self, offer: HintOffer) -> None:
        """Takes a hint that the ladder offers."""
        with self.workspace.lock:
            if isinstance(offer.hint, Hint):
                self.take_hint(offer.hint)
            elif not self.why_not(Aid.HINT) and offer.hint not in self._ladder.taken:
                self._log.add(self.problem.slug, RungTaken(self.id, offer.hint))
                self._ladder = self._ladder.having(offer)

    def take_hint(self, up_to: Hint) -> str:
        """Opens the last submission's hints up to this one, or says why a failure has none."""
        with self.workspace.lock:
            last = self.last
            if not last or not (offer := hints.best_offer(last.diagnosis, up_to)):
                none = "There is no line or repair to show, so the hint cost nothing."
                return "" if self.ended else self.why_not(Aid.HINT) or none
            assert isinstance(offer.hint, Hint)
            if not last.verdict.accepted:
                self._log.add(self.problem.slug, Hinted(self.id, offer.hint, offer.slip))
                self._ladder = self._ladder.having(offer)
            self._last = replace(last, hint=max(last.hint, offer.hint))
            return ""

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
        due = review.due(self._learner, self.problem)
        note = visible_note(self._learner, self.problem) if past.grade else ""
        return AttemptResult(past, due, self._learner.today, self.mock is not None, note)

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
        """Logs a submission, makes it the `last`, and closes the workspace if it was accepted."""
        ranking = rank(self.problem, source, verdict)
        with self.workspace.lock:
            event = record_submission(
                self._log, self.problem, self.workspace.drafts, source, verdict, ranking, seconds
            )
            if verdict.accepted:
                self.workspace.close()
            return self._make_last(event.id, source, verdict, ranking)

    def _bring_back(self, earlier: PastSubmission, verdict: Verdict) -> Submission:
        """Makes a recorded submission the `last` again, and logs nothing."""
        ranking = rank(self.problem, earlier.source, verdict)
        return self._make_last(earlier.id, earlier.source, verdict, ranking)

    def _make_last(
        self, submission: str, source: Source, verdict: Verdict, ranking: Diagnosis
    ) -> Submission:
        """Makes it the `last`, with any hint that was taken on the same code before."""
        with self.workspace.lock:
            with self._log.read() as log:
                taken = self.workspace.drafts.replay(log).hinted.get(source, Hint.NONE)
            shown = Diagnosis() if self.mock else ranking
            self._last = Submission(submission, source, verdict, shown, not self.mock, taken)
            self._last_language = self.workspace.language
            return self._last

    def _follow_up(
        self,
        submission: Submission,
        on_verdict: OnVerdict | None,
        cancel: Event | None,
        on_progress: OnVerdict | None,
    ) -> Submission:
        source, verdict, diagnosis = submission.source, submission.verdict, submission.diagnosis

        def note(found: Diagnosis) -> None:
            nonlocal diagnosis
            diagnosis = found
            if on_progress and not self.mock:
                on_progress(self._update(replace(submission, diagnosis=found)))

        try:
            if on_verdict:
                on_verdict(submission)
            if verdict.accepted:
                self._fit()
            else:
                with suppress(Cancelled):
                    diagnosis = diagnose(self.problem, source, verdict, cancel, note)
                    record_diagnosis(
                        self._log, self.problem, submission, diagnosis, bool(self.mock)
                    )
        finally:
            shown = Diagnosis() if self.mock else diagnosis
            submission = replace(submission, diagnosis=shown, diagnosing=False)
            if verdict.hunted and (failing := submission.failing_input):
                with suppress(InputError):  # such as when the list is full
                    submission = replace(
                        submission, saved=save_case(self._learner, self.problem, failing)
                    )
            self._update(submission)
        return submission

    def _update(self, submission: Submission) -> Submission:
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
