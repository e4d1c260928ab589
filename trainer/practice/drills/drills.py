"""Opens a drill, and grades the answer to it."""

from dataclasses import dataclass, replace
from datetime import date
from threading import Event

from trainer.errors import InputError
from trainer.judge.bank import prefetch_bank
from trainer.judge.judging import judge
from trainer.judge.source import Source
from trainer.judge.verdict import Verdict
from trainer.practice.drills.content import Drill, drills_for
from trainer.practice.drills.drill_queue import DRILL_MINUTES, DrillKey, requested_drills
from trainer.practice.learner import Learner
from trainer.practice.log.events import Drilled, DrillKind, DrillSkipped
from trainer.practice.log.summary import Summary
from trainer.practice.overview import Overview
from trainer.schedule.grading import Effort, Grade, infer_grade


@dataclass(frozen=True)
class DrillResult:
    """Holds a drill's grade, and the day on which it returns."""

    grade: Grade
    due: date

    @property
    def passed(self) -> bool:
        return self.grade is not Grade.AGAIN


def open_drill(learner: Learner, key: DrillKey) -> Drill:
    """Opens a planned drill. One that has left the content is skipped, and raises InputError."""
    if drill := _open(learner, key):
        return drill
    learner.log.add(key.subject, DrillSkipped(key.kind))
    raise InputError("That drill is no longer there, so it has left today's plan.")


def next_drill(learner: Learner, kind: DrillKind | None = None) -> Drill | None:
    """Opens the best drill to do now. Gives None if no practised problem has one ready."""
    with learner.log.read() as log:
        done = log.during(learner.today, learner.today, [Drilled])
    for key in requested_drills(Overview(learner), kind, done[-1].subject if done else ""):
        if drill := _open(learner, key):
            return drill
    return None


class BugFix:
    """Judges the submissions of one fix-the-bug drill, and counts failures toward its grade."""

    def __init__(self, learner: Learner, drill: Drill) -> None:
        self._learner, self._drill, self._failures = learner, drill, 0

    def submit(
        self, text: str, seconds: float, cancel: Event | None = None
    ) -> tuple[Verdict, DrillResult | None]:
        """Judges the mended code, and grades the drill once it is accepted."""
        drill = self._drill
        assert drill.source
        verdict = judge(drill.problem, Source(text, drill.source.language), cancel)
        if not verdict.accepted:
            self._failures += 1
            return verdict, None
        effort = Effort(
            solved=True,
            target_minutes=DRILL_MINUTES * 2,
            seconds=seconds,
            failures=self._failures,
            missed_point=bool(verdict.missed_point),
        )
        return verdict, rate(self._learner, drill, infer_grade(effort)[0], seconds)

    def give_up(self, seconds: float) -> DrillResult:
        return rate(self._learner, self._drill, Grade.AGAIN, seconds)


def choose(learner: Learner, drill: Drill, choice_id: str, seconds: float) -> DrillResult:
    """Grades the answer to a name-the-pattern drill."""
    right = choice_id in drill.problem.patterns
    return rate(learner, drill, Grade.GOOD if right else Grade.AGAIN, seconds)


def rate(learner: Learner, drill: Drill, grade: Grade, seconds: float) -> DrillResult:
    """Records a drill's grade. For a recall drill, the learner chooses it."""
    key = drill.key
    drilled = Drilled(key.kind, key.item, grade, round(float(seconds), 1), drill.items)
    learner.log.add(key.subject, drilled)
    cards = learner.log.summaries()[key.subject].cards
    card = next(card for card in cards if (card.kind, card.item) == (key.kind, key.item))
    return DrillResult(grade, card.memory.due)


def _open(learner: Learner, key: DrillKey) -> Drill | None:
    drills = {drill.key.item: drill for drill in drills_for(learner, key)}
    if not drills:
        return None
    cards = learner.log.summaries().get(key.subject, Summary()).cards
    due = {card.item: card.memory.due for card in cards if card.kind is key.kind}
    drill = drills.get(key.item) or drills[min(drills, key=lambda item: due.get(item, date.min))]
    if drill.source:
        prefetch_bank(key.problem)
    # The card of an item that has left the content passes to another, or it would stay due.
    item = key.item or drill.key.item
    return replace(drill, key=replace(key, item=item), items=len(drills.keys() | due.keys()))
