"""Sets a stated complexity beside the measured one, and calls it wrong only where that is sure."""

from dataclasses import dataclass
from enum import Enum
from threading import Event

from trainer.catalog.problem import Problem
from trainer.catalog.reference import load_reference
from trainer.errors import TrainerError
from trainer.judge.verdict import Status
from trainer.observe.growth import PLAIN_AXIS, Growth, measure_growth
from trainer.practice.log.attempts import PastSubmission
from trainer.practice.mock.big_o import BigO, read_big_o


class Agreement(Enum):
    """Says how a stated complexity stands to the measured one. A value is its wording."""

    AGREES = "agrees with the measurement"
    TOO_LOW = "too low: the steps grew faster"
    HIGHER = "the steps grew more slowly, at least on these inputs"
    WITHIN_A_LOG = "may be right: a log factor need not show on these inputs"
    UNSURE = "not compared: it may count other things than the measured n"
    UNREAD = "not compared: it could not be read as one complexity"
    UNMEASURED = ""


@dataclass(frozen=True)
class Measurement:
    """Holds how the steps of the last submission grow, or why that is not known."""

    problem: Problem
    text: str
    """The class and what its n is, or why there is none."""
    growth: Growth | None = None
    """None unless it settled a class for code that gives right answers."""

    @property
    def behind_reference(self) -> bool:
        """Says whether the code is of a worse class than the reference, on the same inputs."""
        yours, theirs = self._classes
        return bool(yours and theirs and yours.rank > theirs.rank)

    @property
    def of_reference(self) -> str:
        """Gives the reference's measured class, where that reads unlike its known one."""
        found = self.growth.reference.growth if self.growth else ""
        known = load_reference(self.problem).approaches[0].time
        return f"measures {found} on the same inputs" if found and found != known else ""

    def agreement(self, stated: str) -> Agreement:
        yours, theirs = self._classes
        if not (self.growth and yours and stated.strip()):
            return Agreement.UNMEASURED
        if not (said := read_big_o(stated)):
            return Agreement.UNREAD
        known = read_big_o(load_reference(self.problem).approaches[0].time)
        if known and theirs and said.terms == known.terms and yours.rank == theirs.rank:
            return Agreement.AGREES
        # The measured n is the problem's own only if the reference measures as it is known to.
        in_n = known and known.variables <= {"n"} and not known.hedged
        same_n = in_n and known and theirs and known.rank == theirs.rank
        if self.growth.axis != PLAIN_AXIS or not said.variables <= {"n"}:
            return Agreement.UNSURE
        if said.rank == yours.rank and known and not known.hedged:
            return Agreement.AGREES
        if said.hedged or not same_n:
            return Agreement.UNSURE
        if said.rank < yours.rank:
            return Agreement.TOO_LOW
        if theirs and yours.rank < theirs.rank:  # the work may be in a built-in that is not counted
            return Agreement.UNSURE
        return Agreement.WITHIN_A_LOG if said.rank[0] == yours.rank[0] else Agreement.HIGHER

    @property
    def _classes(self) -> tuple[BigO | None, BigO | None]:
        if not self.growth:
            return None, None
        yours, theirs = (
            read_big_o(curve.growth.removesuffix(" or worse"))
            for curve in (self.growth.yours, self.growth.reference)
        )
        return yours, theirs


def measure(
    problem: Problem, submission: PastSubmission | None, cancel: Event | None = None
) -> Measurement:
    """Counts the steps of a submission, which may take seconds."""
    if submission is None:
        return Measurement(problem, "Not measured: nothing was submitted.")
    try:
        growth = measure_growth(problem, submission.source, cancel)
    except TrainerError as error:
        return Measurement(problem, f"Not measured. {error}")
    if not (found := growth.yours.growth):
        counts = growth.summary.partition("At n = ")
        rest = "".join(counts[1:]) or growth.yours.failure
        return Measurement(problem, f"The step counts fit no one class. {rest}".strip())
    counted = "the input's size" if growth.axis == PLAIN_AXIS else f"the number of {growth.axis}"
    text = f"{found}, where n is {counted}"
    if submission.status not in (Status.ACCEPTED, Status.TOO_SLOW):
        return Measurement(problem, f"{text}. Not compared: code that fails may skip work.")
    return Measurement(problem, text, growth)
