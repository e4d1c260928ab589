"""Finds the three things that would add most to readiness, by trying each on the estimate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from trainer.catalog.problem import Problem
from trainer.catalog.teaching import topic_title
from trainer.practice.overview import Overview
from trainer.schedule.forecast import FINAL_DAYS
from trainer.schedule.grading import Grade
from trainer.schedule.items import ItemKind, Option, by_rate
from trainer.schedule.options import Options, needs_full_review
from trainer.schedule.plan_input import PlanInput
from trainer.schedule.prerequisites import Prerequisites
from trainer.schedule.readiness import Readiness
from trainer.text import plural

_SHOWN = 3
_MINUTES = 60
"""Each thing gets about this long, so that they can be compared."""


@dataclass(frozen=True)
class Advice:
    """Describes about an hour's practice, and what it would add to readiness if it went well."""

    action: str
    gain: float
    minutes: int
    problem: Problem
    kind: ItemKind
    """With `problem`, how to begin."""

    @property
    def effect(self) -> str:
        return f"up to +{self.gain * 100:.1f} points, {self.minutes} min"


def advice(overview: Overview, inputs: PlanInput, options: Options) -> tuple[Advice, ...]:
    now, found = options.readiness.of(inputs.listed), []
    for action, picks in _things_to_do(inputs, options):
        after = inputs.with_grades({p.candidate.slug: (p.practice, Grade.GOOD) for p in picks})
        gain = Readiness(after.candidates, after.model, after.today).of(after.listed) - now
        problem = overview.catalog.find(picks[0].candidate.slug)
        found.append(Advice(action, gain, sum(p.minutes for p in picks), problem, picks[0].kind))
    found.sort(key=lambda each: -each.gain)
    more_of_the_same = [each for each in found if each.kind is ItemKind.NEW][_SHOWN - 1 :]
    return tuple(sorted(found, key=lambda each: each in more_of_the_same)[:_SHOWN])


def _things_to_do(inputs: PlanInput, options: Options) -> Iterator[tuple[str, Sequence[Option]]]:
    free = [c for c in inputs.listed if inputs.available(c) and not c.open]
    wrong = [c for c in free if c.standing and c.standing.trouble and needs_full_review(c)]
    if picks := _an_hour(by_rate(map(options.review, wrong))):
        yield f"Redo {plural(len(picks), 'problem')} that went wrong", picks
    fading = [c for c in free if inputs.due(c) and not needs_full_review(c)]
    if picks := _an_hour(by_rate(map(options.recall, fading))):
        yield f"Recall {plural(len(picks), 'fading problem')}", picks
    if inputs.days_left is not None and inputs.days_left <= FINAL_DAYS and (wrong or fading):
        return
    ready = Prerequisites(inputs, options.readiness).ready(())
    within_reach = dict.fromkeys(c.topic for c in free if c in ready)
    in_order = dict.fromkeys(c.topic for c in free if not c.standing)
    for topic in [*(within_reach | in_order)][: max(_SHOWN, len(within_reach))]:
        unseen = [c for c in free if c.topic == topic and not c.standing]
        picks = _an_hour([options.new(c) for c in sorted(unseen, key=lambda c: c not in ready)])
        yield f"Solve {len(picks)} new in {topic_title(topic)}", picks


def _an_hour(options: Sequence[Option]) -> list[Option]:
    picks, minutes = list[Option](), 0
    for option in options:
        minutes += option.minutes
        if picks and minutes > _MINUTES:
            break
        picks.append(option)
    return picks
