"""The latest submission, as the result pane tells it: verdict, then diagnosis, then hints."""

from dataclasses import dataclass

from rich.console import RenderableType
from rich.text import Text

from trainer.catalog.problem import Args, Problem
from trainer.judge.verdict import Status
from trainer.practice.attempt.attempts import Feedback
from trainer.practice.attempt.hints import hinted_finding
from trainer.schedule.grading import Hint
from trainer.tui.coding import results
from trainer.tui.render.text import dotted, lines, offer, stack
from trainer.tui.widgets.bindings import usable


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

    @property
    def ends_with(self) -> str:
        return "" if self.in_mock or self.feedback.verdict.accepted else results.SOE

    def page(self) -> RenderableType:
        verdict, diagnosis = self.feedback.verdict, self.feedback.diagnosis
        evidence = results.evidence(self.problem, verdict, diagnosis.smallest)
        if verdict.accepted:
            onward = offer("enter", "Back to the interview" if self.in_mock else "Go to the review")
            advice = results.advice(diagnosis)
            return stack(results.headline(verdict), onward, evidence, advice)
        top = lines(results.headline(verdict), self._keys())
        return stack(top, self._hint(), evidence, self.sources_of_error())

    def sources_of_error(self) -> RenderableType | None:
        diagnosis = self.feedback.diagnosis
        return None if self.in_mock else results.sources_of_error(diagnosis, self.searching)

    def _keys(self) -> Text:
        verdict, hint = self.feedback.verdict, self.next_hint
        traceable = self.feedback.source.language == "python" and verdict.case and not self.in_mock
        run = usable("f3,f9")
        see = ("f4", "See it grow") if verdict.status is Status.TOO_SLOW else (run, "See it run")
        return dotted(
            offer("^n", f"Show the {hint.name.lower()}") if hint else None,
            offer("^l", "Rerun") if self.failing_input is not None else None,
            offer(*see) if traceable else None,
        )

    def _hint(self) -> RenderableType | None:
        diagnosis = self.feedback.diagnosis
        first = hinted_finding(diagnosis, self.hint) if self.hint else None
        if first is None:
            return None
        together = [f for f in diagnosis.findings if first.repair and f.repair == first.repair]
        return results.hint(
            together or [first], self.feedback.source.text, self.hint is Hint.REPAIR
        )
