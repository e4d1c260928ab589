"""Works out what each way of practising a problem today would add to readiness, a minute."""

from functools import cached_property

from trainer.schedule.days import DAY
from trainer.schedule.grading import Grade
from trainer.schedule.items import ItemKind, Option
from trainer.schedule.memory import RECALL_TRUST, RETENTION, Memory
from trainer.schedule.plan_input import PlanCandidate, PlanInput
from trainer.schedule.readiness import Readiness
from trainer.schedule.standing import YOUNG

RECALL_MINUTES = {"easy": 1, "medium": 2, "hard": 2}
POPULAR = 1.25
"""From this worth on, a problem is one that interviews ask often."""
_HORIZON = 30 * DAY
"""The plan aims at readiness this far ahead, or on the day of an earlier interview."""
_AFTER_STUDY = 0.7
"""The chance at a problem whose solution was studied lately."""
_OFF_TARGET = 0.5


def needs_full_review(candidate: PlanCandidate) -> bool:
    """Says whether a quick recall will not do: it failed, was hard, or is a key problem."""
    standing = candidate.standing
    if standing and standing.failed:
        return True
    hard = bool(standing and standing.trouble)
    return candidate.difficulty != "easy" and (hard or candidate.key)


class Options:
    """Prices a new problem, a full review and a quick recall, from one day's input."""

    def __init__(self, inputs: PlanInput) -> None:
        self._inputs, self._model, self._today = inputs, inputs.model, inputs.today
        ahead = inputs.today + _HORIZON
        self._horizon = max(min(inputs.interview or ahead, ahead), inputs.today + DAY)
        self.readiness = Readiness(inputs.candidates, inputs.model, inputs.today)
        self._learnt = self._on_the_day(self._model.review(None, Grade.GOOD, self._today))
        time_to_retry = inputs.days_left is None or inputs.days_left > 1
        self._relearnt = _AFTER_STUDY * self._learnt if time_to_retry else 0.0
        self._passed: dict[PlanCandidate, Memory] = {}

    def new(self, candidate: PlanCandidate) -> Option:
        cold = self.readiness.cold(candidate)
        memory = cold * self._learnt + (1 - cold) * self._relearnt
        experience = cold + (1 - cold) * bool(self._relearnt) / 2
        gain = self._worth(candidate) * memory + experience * self._transfers.get(candidate, 0)
        return self._option(candidate, ItemKind.NEW, candidate.minutes, gain, cold)

    def review(self, candidate: PlanCandidate) -> Option:
        """It takes the longer the further past its due date it is."""
        assert candidate.standing
        left = self._model.retrievability(candidate.standing.memory, self._today)
        forgotten = max(0.0, 1 - left / RETENTION)
        more = max(0, candidate.minutes - candidate.review_minutes)
        minutes = candidate.review_minutes + round(forgotten * more)
        return self._again(candidate, ItemKind.REVIEW, minutes, 1.0)

    def recall(self, candidate: PlanCandidate) -> Option:
        minutes = RECALL_MINUTES[candidate.difficulty]
        return self._again(candidate, ItemKind.RECALL, minutes, RECALL_TRUST)

    def merits_review(self, candidate: PlanCandidate) -> bool:
        """Says whether a full review may compete: it is needed, or the code is worth writing."""
        solved = candidate.standing and candidate.standing.solved
        unwritten = not solved or solved + YOUNG <= self._today
        return needs_full_review(candidate) or (unwritten and candidate.worth >= POPULAR)

    def usual(self, candidate: PlanCandidate) -> Option:
        """Gives the way in which this problem comes up when minutes are short."""
        if candidate.standing is None:
            return self.new(candidate)
        return self.review(candidate) if needs_full_review(candidate) else self.recall(candidate)

    def full(self, candidate: PlanCandidate) -> Option:
        return self.review(candidate) if candidate.standing else self.new(candidate)

    def chance(self, candidate: PlanCandidate) -> float:
        """Gives the chance today. Unlike readiness, it counts a solution that was studied."""
        chance, standing = self.readiness.chance(candidate), candidate.standing
        if standing and standing.failed:
            studied = _AFTER_STUDY * self._model.retrievability(standing.memory, self._today)
            return studied + (1 - studied) * chance
        return chance

    def _again(
        self, candidate: PlanCandidate, kind: ItemKind, minutes: int, trust: float
    ) -> Option:
        assert candidate.standing
        memory, chance = candidate.standing.memory, self.chance(candidate)
        if candidate not in self._passed:
            self._passed[candidate] = self._model.review(memory, Grade.GOOD, self._today)
        passed = self._on_the_day(self._passed[candidate]) - self._on_the_day(memory)
        # A failure reveals forgetting and does not cause it, so it never counts as a loss. A missed
        # recall is only half way there: the full review after it may fail too.
        added = chance * trust * passed + (1 - chance) * self._relearnt * (1 if trust == 1 else 0.5)
        return self._option(candidate, kind, minutes, self._worth(candidate) * added, chance)

    def _option(
        self, candidate: PlanCandidate, kind: ItemKind, minutes: int, gain: float, chance: float
    ) -> Option:
        retry = (1 - chance) * candidate.review_minutes if self._relearnt else 0
        return Option(candidate, kind, minutes, gain / (minutes + retry))

    def _worth(self, candidate: PlanCandidate) -> float:
        """Gives what remembering the problem is worth: nothing where it would be solved cold."""
        worth = candidate.worth * (1 - self.readiness.cold(candidate))
        return worth if candidate.in_target else worth * _OFF_TARGET

    def _on_the_day(self, memory: Memory) -> float:
        return self._model.recall(memory, self._horizon)

    @cached_property
    def _transfers(self) -> dict[PlanCandidate, float]:
        then = Readiness(self._inputs.candidates, self._model, self._horizon)
        return then.transfers(self._inputs.listed)
