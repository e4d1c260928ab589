"""An attempt, from the starter to the grade."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event, RLock

from trainer.catalog.cases import Cases
from trainer.catalog.problem import Args, Problem
from trainer.catalog.teaching import SLIP
from trainer.diagnosis.findings import Diagnosis, Finding
from trainer.errors import InputError
from trainer.judge.bank import prefetch_bank
from trainer.judge.judging import judge, try_inputs
from trainer.judge.source import Source
from trainer.judge.verdict import CaseResult, Verdict
from trainer.practice.attempt import hints
from trainer.practice.attempt.ending import end_attempt
from trainer.practice.attempt.stopwatch import Stopwatch
from trainer.practice.learner import Learner
from trainer.practice.log import events as facts
from trainer.practice.log.events import AttemptOutcome
from trainer.practice.log.history import CodeVersion, PastAttempt, ReplayedAttempt
from trainer.practice.mock.mock import mock_with, seconds_left
from trainer.practice.workspace import languages, working_file
from trainer.practice.workspace.debug_script import write_editor_aids
from trainer.practice.workspace.draft_sync import catch_up
from trainer.practice.workspace.drafts import Drafts
from trainer.schedule.grading import TARGET_MINUTES, Hint
from trainer.store.queries import OpenAttempt


@dataclass(frozen=True)
class SaveResult:
    text: str
    """What the editor should now hold."""
    notice: str = ""


@dataclass(frozen=True)
class Feedback:
    submission: str
    source: Source
    verdict: Verdict
    diagnosis: Diagnosis
    """Empty in a mock interview."""
    ended: bool


def open_problems(learner: Learner) -> tuple[Problem, ...]:
    opened = {slug for slug, summary in learner.log.summaries().items() if summary.open}
    return tuple(problem for problem in learner.catalog.problems if problem.slug in opened)


def start(learner: Learner, problem: Problem, language: str | None = None) -> "Attempt":
    """Resumes the open attempt, or begins one from the starter."""
    return _open(learner, problem, language, carry_on=False)


def start_for(learner: Learner, problem: Problem, source: Source) -> "Attempt":
    """For code from some other file. An attempt that is open keeps its own language."""
    languages.require(problem, source.language)
    return start(learner, problem, None if problem in open_problems(learner) else source.language)


def resume(learner: Learner, problem: Problem) -> "Attempt":
    """The open attempt; or else a new one that goes on with the working file of the last."""
    return _open(learner, problem, None, carry_on=True)


def _open(learner: Learner, problem: Problem, asked: str | None, carry_on: bool) -> "Attempt":
    mock, notice = mock_with(learner, problem), ""
    if asked:
        languages.require(problem, asked)
    with learner.log.write() as log:
        writes = catch_up(log, problem.slug)
        history = log.history(problem.slug)
        replay = history.open
        last = replay or next((t for t in history.attempts[::-1] if t.opened and carry_on), None)
        if carry_on and not replay and (not last or last.day != log.today):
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
            code = Source(languages.starter(problem, language), language)
            opened = facts.Opened(code, folder, mock.id if mock else "")
            attempt_id = log.add(problem.slug, opened).id
            replay = log.history(problem.slug).by_id[attempt_id]
            state = OpenAttempt(attempt_id, language, 0.0, timed=True)
        assert state
        log.queries.put_open_attempt(state := replace(state, language=language))
    for write in writes:
        write()
    prefetch_bank(problem)
    attempt = Attempt(learner, problem, replay, state, resumed=history.open is not None)
    attempt.notice = f"{notice} {attempt.notice}".strip()
    return attempt


class Attempt:
    """Made by `start`. Its methods may be called from any thread."""

    def __init__(
        self,
        learner: Learner,
        problem: Problem,
        replay: ReplayedAttempt,
        state: OpenAttempt,
        resumed: bool,
    ) -> None:
        assert replay.opened
        self._learner, self._log = learner, learner.log
        self._drafts = Drafts(problem.slug, replay.id, replay.opened.folder, problem)
        self._lock = RLock()
        self.id, self.problem, self.mock = replay.id, problem, replay.opened.mock
        self.resumed = resumed
        self.target_minutes = TARGET_MINUTES[problem.difficulty]
        self.failures = replay.failures
        self.ended = False
        self.clock = Stopwatch(state.seconds)
        """Paused at first. `save` records it."""
        self.language, self.text = state.language, ""
        self._base = ""
        """The last text that the editor is known to have held; `text` may be ahead of it."""
        self.notice = self._load(state.language).notice
        """To be shown once, on opening."""

    @property
    def path(self) -> Path:
        return self._drafts.path(self.language)

    @property
    def starter(self) -> str:
        return languages.starter(self.problem, self.language)

    def save(self, text: str) -> SaveResult:
        """Records the editor's text and the clock, and takes in changes made elsewhere."""
        with self._lock:
            edit = _storable(text)
            edited = edit != self.text
            synced = self._sync(self.language, edit if edited else None, publish=edited)
            self._base = edit
            return replace(synced, text=text) if synced.text == edit else synced

    def changes(self, stop: Event) -> Iterator[None]:
        """Blocks, and yields whenever the working file may have changed; then call `save`."""
        return working_file.changes(lambda: self.path, stop)

    def copies(self) -> tuple[CodeVersion, ...]:
        """The versions that were displaced, here or on another machine, newest first."""
        with self._log.read() as log:
            replay, rivals = self._drafts.replay(log), log.history(self.problem.slug).unfinished
        copies = [
            *replay.copies,
            *(c for t in rivals if t.id != self.id for c in t.latest.values()),
        ]
        return tuple(sorted(copies, key=lambda copy: copy.at, reverse=True))

    def past(self) -> PastAttempt:
        """As the log now has it."""
        with self._log.read() as log:
            return self._drafts.replay(log).freeze()

    def switch_language(self, language: str, text: str) -> str:
        """Saves `text`, and gives the other language's draft or starter."""
        languages.require(self.problem, language)
        with self._lock:
            self.save(text)
            return self._load(language).text

    def reset(self, text: str, to: Source | None = None) -> str:
        """Gives the starter or an earlier version, and keeps what that replaces as a copy."""
        with self._lock:
            self.switch_language(to.language if to else self.language, text)
            with self._log.write() as log:
                self._drafts.keep(log, Source(self.text, self.language))
            return self.save(to.text if to else self.starter).text

    def run(
        self, text: str, own_input: str | Args | None = None, cancel: Event | None = None
    ) -> list[CaseResult]:
        """On the examples, or on one input. It is not recorded, and costs nothing."""
        args = Cases(self.problem).parse(own_input) if isinstance(own_input, str) else own_input
        source = Source(text, self.language)
        return try_inputs(self.problem, source, None if args is None else [args], cancel)

    def submit(self, text: str, cancel: Event | None = None) -> Feedback:
        """Accepted code ends the attempt. The diagnosis is only the instant ranking."""
        with self._lock:
            if _storable(text) != self.text:
                self.save(text)  # before anything that can fail
            source = Source(_storable(text), self.language)
        return self._submit(source, self.clock.seconds, cancel)

    def submit_file(self, source: Source) -> Feedback:
        """Code from some other file, which took a time that is not known."""
        return self._submit(source, None, None)

    def diagnose(
        self, feedback: Feedback, cancel: Event | None = None, started: float | None = None
    ) -> Feedback:
        """Takes up to ten seconds, from now or from the `time.monotonic()` of `started`."""
        from trainer.diagnosis.diagnose import SECONDS, diagnose, seconds_left

        seconds = SECONDS if started is None else seconds_left(started)
        diagnosis = diagnose(self.problem, feedback.source, feedback.verdict, cancel, seconds)
        if not feedback.verdict.accepted:
            found = hints.counted(feedback.verdict, diagnosis)
            self._log.add(self.problem.slug, facts.Diagnosed(feedback.submission, found))
        return feedback if self.mock else replace(feedback, diagnosis=diagnosis)

    def take_hint(self, feedback: Feedback, hint: Hint) -> Finding | None:
        """None if there is no such hint, and then it costs nothing."""
        finding = hints.hinted_finding(feedback.diagnosis, hint)
        if finding and not feedback.ended:
            self._log.add(self.problem.slug, facts.Hinted(self.id, hint, finding.id == SLIP))
        return finding

    def take_all_hints(self, feedback: Feedback, up_to: Hint) -> None:
        """For a screen that shows them for every finding at once."""
        for finding in feedback.diagnosis.findings:
            hint = up_to if finding.repair else Hint.LINE
            self.take_hint(replace(feedback, diagnosis=Diagnosis((finding,))), hint)

    def give_up(self, text: str) -> None:
        self._leave(text, AttemptOutcome.GAVE_UP)

    def discard(self, text: str) -> None:
        """Closes it without a grade. The code is kept."""
        self._leave(text, AttemptOutcome.UNFINISHED)

    def _submit(self, source: Source, seconds: float | None, cancel: Event | None) -> Feedback:
        from trainer.diagnosis.diagnose import rank

        if self.mock:
            mock = mock_with(self._learner, self.problem)
            if not mock or mock.id != self.mock or not seconds_left(self._learner, mock):
                raise InputError("The mock interview is over. Your code is kept.")
        verdict = judge(self.problem, source, cancel)
        diagnosis = rank(self.problem, source, verdict)
        code, found = source, hints.counted(verdict, diagnosis)
        fact = facts.Submitted(self.id, code, verdict.status, verdict.passed, verdict.total, found)
        with self._lock:
            with self._log.write() as log:
                event = log.add(self.problem.slug, fact)
                if state := log.queries.open_attempt(self.id):
                    timed = state.timed and seconds is not None
                    spent = max(state.seconds, seconds or 0)
                    log.queries.put_open_attempt(replace(state, seconds=spent, timed=timed))
                if verdict.accepted:
                    missed = bool(verdict.missed_point)
                    end_attempt(log, self._drafts, AttemptOutcome.SOLVED, code, missed)
            self.failures += not verdict.accepted
            if verdict.accepted:
                self._close()
        shown = Diagnosis() if self.mock else diagnosis
        return Feedback(event.id, source, verdict, shown, verdict.accepted)

    def _leave(self, text: str, outcome: AttemptOutcome) -> None:
        with self._lock:
            self.save(text)
            with self._log.write() as log:
                end_attempt(log, self._drafts, outcome, Source(self.text, self.language))
            self._close()

    def _close(self) -> None:
        self.ended = True
        self.clock.pause()

    def _load(self, language: str) -> SaveResult:
        synced = self._sync(language, None, publish=True)
        self._base = synced.text
        return synced

    def _sync(self, language: str, edit: str | None, publish: bool) -> SaveResult:
        with self._log.write() as log:
            state = log.queries.open_attempt(self.id)
            if state:
                result = self._drafts.reconcile(log, language, edit, self._base)
                timed = state.timed and (self.clock.running or not result.from_disk)
                # An idle instance must not take back a language that another has chosen.
                chosen = language if publish or result.from_disk else state.language
                now = OpenAttempt(self.id, chosen, max(state.seconds, self.clock.seconds), timed)
                if now != state:
                    log.queries.put_open_attempt(now)
            elif edit is not None:
                self._drafts.keep(log, Source(edit, language))
        if not state:
            notice = "" if self.ended else "This attempt was ended elsewhere. Your code is kept."
            self._close()
            self.text = self.text if edit is None else edit
            return SaveResult(self.text, notice)
        if publish:
            self._drafts.publish(result)
            if language == "python" and edit is None:
                write_editor_aids(self.problem, self._drafts.path(language))
        self.language, self.text = language, result.draft.text
        return SaveResult(self.text, result.notice)


def _storable(text: str) -> str:
    """As it would read back from the working file."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return text.encode(errors="replace").decode()
