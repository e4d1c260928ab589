"""Plays the planner forward, to see how readiness would grow if the plan were followed."""

from collections.abc import Iterator
from datetime import date

from trainer.schedule.grading import Grade
from trainer.schedule.items import ItemKind
from trainer.schedule.options import Options
from trainer.schedule.plan import plan_day
from trainer.schedule.plan_input import PlanInput


def play(inputs: PlanInput, until: date) -> Iterator[PlanInput]:
    """Yields each later morning. Items pass as often as is expected, in turn and not by lot."""
    failures = dict.fromkeys(ItemKind, 0.5)
    while inputs.today < until:
        options, grades = Options(inputs), {}
        for pick in plan_day(inputs).picks:
            if pick.kind is not ItemKind.LEARN:
                failed, failures[pick.kind] = divmod(
                    failures[pick.kind] + 1 - options.chance(pick.candidate), 1
                )
                grades[pick.candidate.slug] = pick.practice, Grade.AGAIN if failed else Grade.GOOD
        yield (inputs := inputs.with_grades(grades).next_day())
