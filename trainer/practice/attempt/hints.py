"""Says which hints a diagnosis has, in what order they come, and what each costs."""

from typing import NamedTuple

from trainer.catalog.problem import SLIP
from trainer.diagnosis.findings import Diagnosis, Finding
from trainer.schedule.grading import Grade, Hint, best_grade_after


class HintOffer(NamedTuple):
    """Describes a hint that the learner could take, and what it would cost."""

    hint: Hint
    slip: bool
    """It gives away only a slip, or one line. More of a reference costs what the solution would."""

    @property
    def name(self) -> str:
        return self.hint.name.lower()

    @property
    def cost(self) -> str:
        best = best_grade_after(self.hint, self.slip)
        return f"Your grade will be {best.label}{'' if best is Grade.AGAIN else ' at best'}."


def next_offer(diagnosis: Diagnosis, taken: Hint) -> HintOffer | None:
    return next((offer for offer in _offers(diagnosis) if offer.hint > taken), None)


def best_offer(diagnosis: Diagnosis, up_to: Hint) -> HintOffer | None:
    return next((offer for offer in _offers(diagnosis)[::-1] if offer.hint <= up_to), None)


def _offers(diagnosis: Diagnosis) -> list[HintOffer]:
    having = {
        Hint.LINE: [finding for finding in diagnosis.findings if finding.line],
        Hint.REPAIR: [finding for finding in diagnosis.findings if finding.repair],
    }
    return [
        HintOffer(hint, all(map(_is_small, findings)))
        for hint, findings in having.items()
        if findings
    ]


def _is_small(finding: Finding) -> bool:
    changes = [line[0] for line in finding.repair.partition("@@")[2].splitlines()[1:] if line]
    one_line = changes and max(changes.count("+"), changes.count("-")) == 1
    return bool(one_line) or (finding.id == SLIP and not finding.borrowed)
