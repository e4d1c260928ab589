"""Says what a hint costs, and which hints a diagnosis has."""

from typing import NamedTuple

from trainer.catalog.problem import SLIP
from trainer.diagnosis.findings import Diagnosis, Finding
from trainer.schedule.grading import Grade, Hint, Rung, best_grade_after

_NAMES = {Rung.TARGET: "target complexity", Rung.WASTE: "wasted work"}


class HintOffer(NamedTuple):
    """Describes a hint that the learner could take, and what it would cost."""

    hint: Hint | Rung
    slip: bool = False
    """It gives away only a slip, or one line. More of a reference costs what the solution would."""
    best: Grade | None = Grade.EASY
    """The best grade that is still to be had. None if the attempt gives no grade."""

    @property
    def name(self) -> str:
        return _NAMES[self.hint] if self.hint in _NAMES else self.hint.name.lower()

    @property
    def leaves(self) -> Grade | None:
        return self.best and min(self.best, best_grade_after(self.hint, self.slip))

    @property
    def is_free(self) -> bool:
        return self.leaves == self.best

    @property
    def cost(self) -> str:
        if self.hint is Rung.TARGET:
            return "It is free."
        if not self.leaves:
            return "It is free: this attempt changes no grade."
        grade = f"{self.leaves.label}{'' if self.leaves is Grade.AGAIN else ' at best'}"
        return f"{'It costs no more: your' if self.is_free else 'Your'} grade will be {grade}."


def title_of(hint: Hint | Rung, line: int | None) -> str:
    return f"Line {line}" if line else HintOffer(hint).name.capitalize()


def next_offer(diagnosis: Diagnosis, taken: Hint) -> HintOffer | None:
    return next((offer for hint, offer in _offers(diagnosis).items() if hint > taken), None)


def best_offer(diagnosis: Diagnosis, up_to: Hint) -> HintOffer | None:
    offers = _offers(diagnosis)
    return next((offers[hint] for hint in reversed(offers) if hint <= up_to), None)


def _offers(diagnosis: Diagnosis) -> dict[Hint, HintOffer]:
    having = {
        Hint.LINE: [finding for finding in diagnosis.findings if finding.line],
        Hint.REPAIR: [finding for finding in diagnosis.findings if finding.repair],
    }
    return {
        hint: HintOffer(hint, all(map(_is_small, findings)))
        for hint, findings in having.items()
        if findings
    }


def _is_small(finding: Finding) -> bool:
    changes = [line[0] for line in finding.repair.partition("@@")[2].splitlines()[1:] if line]
    one_line = changes and max(changes.count("+"), changes.count("-")) == 1
    return bool(one_line) or (finding.id == SLIP and not finding.borrowed)
