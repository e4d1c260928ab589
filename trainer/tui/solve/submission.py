"""The latest submission, as the result pane tells it: verdict, then diagnosis, then hints."""

from dataclasses import dataclass

from rich.console import RenderableType

from trainer.catalog.problem import Args, Problem
from trainer.judge.verdict import Status
from trainer.practice.attempts import Feedback, hinted_finding
from trainer.schedule.grading import Hint
from trainer.tui.solve import results
from trainer.tui.text import dotted, offer, stack


@dataclass
class Submission:
    problem: Problem
    feedback: Feedback
    in_mock: bool
    searching: bool = False
    hint: Hint = Hint.NONE

    @property
    def next_hint(self) -> Hint | None:
        if self.searching or self.feedback.verdict.accepted:
            return None
        later = (hint for hint in Hint if hint > self.hint)
        return next((h for h in later if hinted_finding(self.feedback.diagnosis, h)), None)

    @property
    def failing_input(self) -> Args | None:
        """The smallest that is known."""
        case = self.feedback.diagnosis.smallest or self.feedback.verdict.case
        return case.args if case else None

    def page(self) -> RenderableType:
        verdict, diagnosis = self.feedback.verdict, self.feedback.diagnosis
        evidence = results.evidence(self.problem, verdict, diagnosis.smallest)
        if verdict.accepted:
            onward = offer("enter", "Back to the interview" if self.in_mock else "Go to the review")
            advice = results.advice(diagnosis)
            return stack(results.headline(verdict), onward, evidence, advice)
        return stack(results.headline(verdict), self._hint(), evidence, self.sources_of_error())

    def sources_of_error(self) -> RenderableType | None:
        if self.in_mock:
            return None
        verdict, hint = self.feedback.verdict, self.next_hint
        traceable = self.feedback.source.language == "python" and verdict.case
        slow = verdict.status is Status.TOO_SLOW
        keys = dotted(
            offer("^n", f"Show the {hint.name.lower()}") if hint else None,
            offer("^l", "Run this input") if self.failing_input is not None else None,
            offer(*(("f4", "See it grow") if slow else ("f3", "See it run")))
            if traceable
            else None,
        )
        return results.sources_of_error(self.feedback.diagnosis, self.searching, keys)

    def _hint(self) -> RenderableType | None:
        finding = self.hint and hinted_finding(self.feedback.diagnosis, self.hint)
        if not finding:
            return None
        return results.hint(finding, self.feedback.source.text, self.hint is Hint.REPAIR)
