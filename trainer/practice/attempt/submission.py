"""Holds what is known of one submission, and says how much of that the learner may see."""

from dataclasses import dataclass

from trainer.catalog.problem import Args
from trainer.diagnosis.findings import Diagnosis
from trainer.judge.case import unanswered
from trainer.judge.source import Source
from trainer.judge.verdict import Verdict
from trainer.practice.attempt.presenter import ShownDiagnosis, present
from trainer.schedule.grading import Hint

_LARGEST_FOLLOWED = 400


@dataclass(frozen=True)
class Submission:
    """Holds a recorded submission. Its attempt replaces it as the diagnosis and hints arrive."""

    id: str
    source: Source
    verdict: Verdict
    diagnosis: Diagnosis
    """It is empty in a mock interview."""
    diagnosing: bool
    """The diagnosis is only the instant ranking so far."""
    hint: Hint = Hint.NONE
    """The furthest hint that was taken."""
    saved: int | None = None
    """The number among the saved cases that an input of the hunt was given."""

    @property
    def shown(self) -> ShownDiagnosis:
        shown = present(self.verdict, self.diagnosis, self.hint, self.diagnosing)
        saved = f"The input is now your saved case {self.saved}." if self.saved else ""
        return shown._replace(summary=f"{shown.summary} {saved}".strip())

    @property
    def failing_input(self) -> Args | None:
        """The smallest input that is known to fail."""
        case = self.diagnosis.smallest or self.verdict.case
        return case.args if case else None

    @property
    def input_to_follow(self) -> Args | None:
        """The failing input, unless it is too large to follow, as one that timed out is."""
        failing = self.failing_input
        return failing if failing and unanswered(failing).size <= _LARGEST_FOLLOWED else None
