"""Ranks the unseen problems that could join a day, given what is in it already."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from trainer.schedule.items import Cause, Option, by_rate
from trainer.schedule.options import Options
from trainer.schedule.plan_input import PlanCandidate, PlanInput
from trainer.schedule.prerequisites import Prerequisites

_SAME_TOPIC = 0.6
_FIRST_DAY = 3
"""On a learner's first day, a second topic waits for about so many problems of the first."""
_OUT_OF_ORDER = 0.6
_FURTHER_ON = 0.95
"""The price of each problem passed over in a topic's learning order."""
_MET_TO_DOUBLE = 40
"""An untouched topic counts once more for every so many problems that were met elsewhere."""
_FIRST = 100
_BENEATH = 0.6
"""What an easy problem counts for, to an experienced learner."""
_MET_FOR_EACH_HARD, _STRETCH = 20, 3
"""Hards add the least a minute, so they count for more until there is one in twenty."""


class NewProblems:
    """Weighs each ready problem's gain by breadth, order and variety."""

    def __init__(self, inputs: PlanInput, options: Options) -> None:
        self._inputs, self._options = inputs, options
        self._prerequisites = Prerequisites(inputs, options.readiness)
        self._priced: dict[PlanCandidate, Option] = {}
        self._begun_today = [
            c for c in inputs.candidates if c.standing and c.standing.first >= inputs.today
        ]
        self._hards = sum(c.difficulty == "hard" for c in inputs.candidates if c.standing)
        self._replaceable = {
            c.pattern
            for c in inputs.candidates
            if c.standing and c.standing.sibling_will_do(inputs.today) and inputs.available(c)
        } - {""}

    def count(self, planned: Collection[PlanCandidate]) -> int:
        """Counts the day's new problems, done or planned. One said to be known was no work."""
        return sum(not c.standing or bool(c.standing.first_sight) for c in self._today(planned))

    def room(self, planned: Collection[PlanCandidate]) -> bool:
        """Says whether the learner's cap allows another."""
        return self._inputs.most_new is None or self.count(planned) < self._inputs.most_new

    def opens_topic(self, candidate: PlanCandidate, planned: Collection[PlanCandidate]) -> bool:
        topic = candidate.topic
        return not self._prerequisites.met[topic] and all(c.topic != topic for c in planned)

    def ranked(self, planned: Collection[PlanCandidate], spaced: bool = True) -> list[Option]:
        """Lists them best first. While `spaced`, a pattern gets only one medium or hard a day.

        What is planned counts as met; what was put off, only when nothing else is ready.
        """
        inputs, today = self._inputs, self._today(planned)
        aside = {c for c in inputs.listed if c.open or c.asked_for or not inputs.available(c)}
        aside = {c for c in aside if not c.standing}
        for met in ({*planned}, {*planned, *aside}):
            if ready := {
                c: late for c, late in self._prerequisites.ready(met).items() if c not in aside
            }:
                break
        topics = Counter(c.topic for c in today)
        taken = {c.pattern for c in today if spaced and c.difficulty != "easy"} - {""}
        met_now = self._prerequisites.met
        opened = any(met_now[t] <= sum(c.topic == t for c in self._begun_today) for t in topics)
        breadth = _FIRST if self._prerequisites.pressed else 1 + met_now.total() / _MET_TO_DOUBLE
        is_first_day = met_now.total() <= len(self._begun_today)
        another = _SAME_TOPIC ** (_FIRST_DAY if is_first_day else 1)
        hards = self._hards + sum(c.difficulty == "hard" and not c.standing for c in planned)
        stretch = _STRETCH if hards < met_now.total() // _MET_FOR_EACH_HARD else 1
        levels = {"hard": stretch, "easy": _BENEATH if self._prerequisites.experienced else 1}
        options, places = [], Counter[str]()
        for c, out_of_order in ready.items():
            if c.pattern in taken:
                continue
            if c not in self._priced:
                self._priced[c] = self._options.new(c)
            rate = self._priced[c].rate * _SAME_TOPIC ** topics[c.topic]
            rate *= _FURTHER_ON ** places[c.topic] * (_OUT_OF_ORDER if out_of_order else 1)
            rate *= levels.get(c.difficulty, 1)
            places[c.topic] += 1
            cause = Cause.SIBLING if c.pattern in self._replaceable else None
            if self.opens_topic(c, planned):
                rate, cause = rate * (another if opened else breadth), Cause.NEW_TOPIC
            options.append(replace(self._priced[c], rate=rate, cause=cause))
        return by_rate(options)

    def _today(self, planned: Collection[PlanCandidate]) -> list[PlanCandidate]:
        return [*self._begun_today, *(c for c in planned if not c.standing)]
