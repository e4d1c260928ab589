"""Works out the grade that an attempt earns, and why."""

from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum, auto

TARGET_MINUTES = {"easy": 15, "medium": 25, "hard": 40}
_MANY_FAILURES = 3


class Grade(IntEnum):
    """Rates an attempt on the four steps of FSRS."""

    AGAIN = 1
    HARD = 2
    GOOD = 3
    EASY = 4

    @property
    def label(self) -> str:
        return self.name.capitalize()


class Rung(StrEnum):
    """Names the hints that are written for a problem, from the least telling to the most."""

    TARGET = "target"
    WASTE = "waste"
    QUESTION = "question"
    PATTERN = "pattern"
    IDEA = "idea"
    OUTLINE = "outline"


class Hint(IntEnum):
    """Says how much of a diagnosis is shown. It is ordered, and stored by number."""

    NONE = 0
    LINE = 1
    REPAIR = 2


class Fault(Enum):
    """Says what was wrong with a first submission."""

    SLIP = auto()
    COMPLEXITY = auto()
    IDEA = auto()


@dataclass(frozen=True)
class Effort:
    """Holds all that an attempt's grade depends on."""

    solved: bool
    target_minutes: int
    seconds: float | None = None
    """Active time, where all of it is known."""
    review: bool = False
    """The problem had a grade on an earlier day."""
    mock: bool = False
    failures: int = 0
    saw_solution: bool = False
    saw_pitfall_repair: bool = False
    saw_slip_repair: bool = False
    saw_line: bool = False
    rungs: frozenset[Rung] = frozenset()
    missed_point: bool = False
    worse_class: bool = False
    """It was accepted, but grows faster than any approach that an interviewer would pass."""
    first_fault: Fault | None = None


def infer_grade(effort: Effort) -> tuple[Grade, str]:
    """The first rule that applies gives the grade and its reason."""
    target, failures = effort.target_minutes, effort.failures
    share = None if effort.seconds is None else effort.seconds / 60 / target
    slow = share is not None and share >= 2
    quick = share is not None and share < 0.5 and effort.review and not failures
    # An interview has no hidden cases to try things on, so there the first submission counts.
    counts, worse = effort.review or effort.mock, effort.worse_class and not effort.missed_point
    fault = effort.first_fault if counts else None
    where = "In an interview" if effort.mock else "On a review"
    first = f"{where}, the first submission"
    rules = (
        (not effort.solved, Grade.AGAIN, "You gave up."),
        (effort.saw_solution, Grade.AGAIN, "You saw the solution before you passed."),
        (effort.saw_pitfall_repair, Grade.AGAIN, "You saw the repair before you passed."),
        (Rung.OUTLINE in effort.rungs, Grade.AGAIN, "You were given the outline."),
        (Rung.IDEA in effort.rungs, Grade.AGAIN, "You were given the idea."),
        (fault is Fault.COMPLEXITY, Grade.AGAIN, f"{first} was too slow."),
        (fault is Fault.IDEA, Grade.AGAIN, f"{first} needed another idea."),
        (worse and counts, Grade.AGAIN, f"{where}, a solution of this complexity would not pass."),
        (worse, Grade.HARD, "Accepted, but an interviewer would ask for a better complexity."),
        (effort.missed_point, Grade.HARD, "Accepted, but it missed the point of the problem."),
        (effort.saw_slip_repair, Grade.HARD, "You were shown how to repair a slip."),
        (effort.saw_line, Grade.HARD, "You took the line hint."),
        (Rung.PATTERN in effort.rungs, Grade.HARD, "You were told the pattern."),
        (fault is Fault.SLIP, Grade.HARD, f"{first} had a slip."),
        (failures >= _MANY_FAILURES, Grade.HARD, f"{failures} submissions failed first."),
        (slow, Grade.HARD, f"It took twice the target of {target} minutes, or more."),
        (bool(effort.rungs - {Rung.TARGET}), Grade.GOOD, "Solved after a small hint."),
        (quick, Grade.EASY, f"First submission, in under half the target of {target} minutes."),
        (failures > 0, Grade.GOOD, f"Solved without hints, on submission {failures + 1}."),
        (True, Grade.GOOD, "Solved without hints, on the first submission."),
    )
    return next((grade, reason) for applies, grade, reason in rules if applies)


def best_grade_after(hint: Hint | Rung, slip: bool) -> Grade:
    """Gives the best grade that a hint leaves, by the rules of `infer_grade`."""
    repair = hint is Hint.REPAIR
    effort = Effort(
        solved=True,
        target_minutes=1,
        seconds=0,
        review=True,
        saw_line=isinstance(hint, Hint),
        saw_slip_repair=repair and slip,
        saw_pitfall_repair=repair and not slip,
        rungs=frozenset([hint] if isinstance(hint, Rung) else []),
    )
    return infer_grade(effort)[0]
