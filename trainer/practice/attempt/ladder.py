"""Says which hints an attempt has had, and which come next from where the learner is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from trainer.catalog.problem import Problem
from trainer.catalog.reference import load_reference
from trainer.diagnosis.findings import ENDLESS
from trainer.practice.attempt.hints import HintOffer
from trainer.practice.attempt.submission import Submission
from trainer.practice.attempt.translation import outline
from trainer.practice.log.attempts import ReplayedAttempt
from trainer.schedule.grading import Grade, Hint, Rung, best_grade_after


class ShownHint(NamedTuple):
    """Holds a hint that was taken. Only an outline and a repair have a layout to keep."""

    hint: Rung | Hint
    text: str
    line: int | None = None


class Repair(NamedTuple):
    """Holds repaired code, which may be run beside the learner's but not shown."""

    text: str
    hint: HintOffer | None
    """To be taken first, since where the two runs part gives the line away."""


@dataclass(frozen=True)
class Ladder:
    """Holds an attempt's place on the ladder of hints."""

    problem: Problem
    taken: tuple[Rung, ...] = ()
    best: Grade | None = Grade.EASY
    """The best grade that the hints so far have left. None if this attempt gives no grade."""
    saw_a_fault: bool = False
    """A line or a repair was taken before the attempt was resumed."""
    last: Submission | None = None
    language: str = "python"

    @staticmethod
    def after(problem: Problem, tries: Sequence[ReplayedAttempt], graded: bool) -> "Ladder":
        """Gives the place that these tries have reached. Starting again takes no hint back."""
        tries = [each for each in tries if not each.ending or (graded and not each.grade)]
        taken = tuple(dict.fromkeys(rung for each in tries for rung in each.rungs))
        costs = [
            *(best_grade_after(rung, slip=False) for rung in taken),
            *(best_grade_after(h.hint, h.slip) for each in tries for h in each.hints),
        ]
        best = min(costs, default=Grade.EASY) if graded else None
        return Ladder(problem, taken, best, any(each.hints for each in tries))

    def having(self, offer: HintOffer) -> "Ladder":
        taken = (*self.taken, offer.hint) if isinstance(offer.hint, Rung) else self.taken
        return replace(self, taken=taken, best=offer._replace(best=self.best).leaves)

    @property
    def offers(self) -> tuple[HintOffer, ...]:
        """Gives the next hint. After a failure, the next one of the other sort may follow it."""
        texts, passed = self._texts(), set(self.taken)
        is_early = not passed & {Rung.IDEA, Rung.OUTLINE}
        if Rung.WASTE in passed or (is_early and self._wasted_work is not None):
            passed.add(Rung.TARGET)  # which is told with the wasted work
        else:
            passed.add(Rung.WASTE)
        rung = next((rung for rung in Rung if texts[rung] and rung not in passed), None)
        climb = rung and HintOffer(rung)
        mend = self.last.shown.next_hint if self.last else None
        ordered = (climb, mend) if rung is Rung.WASTE else (mend, climb)
        return tuple(offer._replace(best=self.best) for offer in ordered if offer)

    @property
    def shown(self) -> tuple[ShownHint, ...]:
        """Gives the rungs that were taken, then the line and the repair of the last failure."""
        texts = self._texts() if self.taken else {}
        hints = [ShownHint(rung, texts[rung]) for rung in self.taken]
        if self.last and (found := self.last.shown):
            hints += [ShownHint(Hint.LINE, f.line_hint, f.line) for f in found.findings if f.line]
            hints += [ShownHint(Hint.REPAIR, found.repair)] * bool(found.repair)
        return tuple(hints)

    def repair_of(self, text: str) -> Repair | None:
        """Gives the proven repair of the last submission, if the code is still that."""
        last = self.last
        findings = last.diagnosis.findings if last and last.source.text == text else ()
        if not (last and (repaired := next((f.repaired_source for f in findings if f.proven), ""))):
            return None
        owed = next((offer for offer in self.offers if offer.hint is Hint.LINE), None)
        return Repair(repaired, owed)

    @property
    def _wasted_work(self) -> str | None:
        """Says where the last submission's time went. It is None unless that was right but slow."""
        slowness = self.last.diagnosis.slowness if self.last else None
        return slowness.cause if slowness and slowness.yours != ENDLESS else None

    def _texts(self) -> dict[Rung, str]:
        reference = load_reference(self.problem)
        approach, written = reference.approaches[0], reference.hints
        target = approach.time and f"Time: {approach.time}."
        if approach.space:
            target += f" Space: {approach.space}, besides the answer."
        if target and written.sizes:
            target += f" Here {written.sizes}."
        waste = f"{self._wasted_work or ''} {written.waste}".strip()
        if waste and target and Rung.TARGET not in self.taken:
            waste += f"\nThe target. {target}"
        steps = outline(reference, self.language) if Rung.OUTLINE in self.taken else written.outline
        return {
            Rung.TARGET: target.strip(),
            Rung.WASTE: waste or target,
            Rung.QUESTION: written.question,
            Rung.PATTERN: written.pattern,
            Rung.IDEA: written.idea,
            Rung.OUTLINE: steps,
        }
