"""Works out where the learner stands across the catalogue, from the summaries alone."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import date
from functools import cached_property

from trainer.catalog.problem import SLIP, WRONG_IDEA, Problem
from trainer.catalog.teaching import patterns, topics
from trainer.catalog.worth import worth
from trainer.practice.learner import Learner
from trainer.practice.log.events import TOPIC
from trainer.practice.log.summary import GradedAttempt, PitfallCount, Summary
from trainer.schedule.days import DAY, UNKNOWN_DAY
from trainer.schedule.grading import Grade
from trainer.schedule.options import RECALL_MINUTES
from trainer.schedule.pace import USUAL_MINUTES, Pace, Timing
from trainer.schedule.plan_input import PlanCandidate, PlanInput
from trainer.schedule.recurrence import needs_practice
from trainer.schedule.standing import YOUNG, Practice, Standing, with_siblings

_NOTHING = Summary()


class Overview:
    """Holds the summaries and settings of one moment, and derives the planner's input from them."""

    def __init__(self, learner: Learner) -> None:
        self.today = learner.today
        self.settings = learner.settings
        self.summaries = learner.log.summaries()
        self.catalog = learner.catalog
        with learner.log.read() as log:
            self.model = log.model()
            self._seconds_so_far = {
                slug: state.seconds
                for slug, summary in self.summaries.items()
                if summary.open and (state := log.queries.open_attempt(summary.open))
            }

    def of(self, problem: Problem) -> Summary:
        return self.summaries.get(problem.slug, _NOTHING)

    def of_topic(self, topic: str) -> Summary:
        return self.summaries.get(TOPIC + topic, _NOTHING)

    def in_target(self, problem: Problem) -> bool:
        return self.settings.target == "all" or self.settings.target in problem.lists

    @property
    def interview(self) -> date | None:
        """The date of the interview, unless it has passed."""
        day = self.settings.interview
        return day if day and day >= self.today else None

    @cached_property
    def standings(self) -> dict[Problem, Standing]:
        """Gives the standing on each practised problem, in learning order."""
        return self._credited({p: self.of(p).standing for p in self.catalog.problems})

    def due(self, problem: Problem) -> date | None:
        """Gives the day from which the plan wants a practised problem back."""
        if (standing := self.standings.get(problem)) is None:
            return None
        due = self.today if standing.last == UNKNOWN_DAY else standing.due(self.interview)
        return max(due, self.of(problem).not_before or date.min)

    @cached_property
    def recall(self) -> dict[Problem, float]:
        """Gives the predicted recall of each practised problem, in learning order."""
        return {p: self.model.recall(s.memory, self.today) for p, s in self.standings.items()}

    @cached_property
    def pitfall_counts(self) -> dict[str, dict[Problem, PitfallCount]]:
        """Gives each pitfall's counts, by its id and then by problem."""
        found: dict[str, dict[Problem, PitfallCount]] = defaultdict(dict)
        for problem in self.catalog.problems:
            for pitfall_count in self.of(problem).pitfall_counts:
                found[pitfall_count.pitfall][problem] = pitfall_count
        return found

    @cached_property
    def done_today(self) -> dict[Problem, int]:
        """Gives today's minutes by problem. An estimate stands in for an unknown time."""
        return {
            problem: self.minutes(problem, graded, review=standing.first < self.today)
            for problem, standing in self.standings.items()
            for graded in self.of(problem).graded
            if graded.day == self.today
        }

    def minutes(self, problem: Problem, graded: GradedAttempt, review: bool) -> int:
        if graded.seconds is not None:
            return max(1, round(graded.seconds / 60))
        if graded.practice is Practice.ATTEMPT:
            return self._pace.minutes(USUAL_MINUTES[problem.difficulty], review)
        return RECALL_MINUTES[problem.difficulty] if graded.practice is Practice.RECALL else 0

    def plan_input(self, other_minutes: int = 0, aside: Collection[Problem] = ()) -> PlanInput:
        """`other_minutes` were spent today on what is no problem. `aside` is not for today."""
        settings, today = self.settings, self.today
        # What was asked for as one more is on top of the day, and takes nothing from its plan.
        spent = sum(m for p, m in self.done_today.items() if self.of(p).asked_for != today)
        return PlanInput(
            today,
            settings.minutes,
            tuple(
                replace(c, open=False, not_before=date.max) if problem in aside else c
                for problem, c in self.candidates.items()
            ),
            {topic.id: topic.prerequisites for topic in topics().values()},
            self.model,
            spent + other_minutes,
            settings.days_off,
            self.interview,
            settings.new,
            frozenset(t for t in self._taught_topics() if not self.of_topic(t).lesson_ended),
        )

    def morning_input(self) -> PlanInput | None:
        """Gives the input as it was this morning, or None if nothing has happened since."""
        today = self.today
        lessons = {topic for topic in topics() if self.of_topic(topic).lesson_ended == today}
        changed = {
            slug
            for slug, summary in self.summaries.items()
            if today in (summary.opened_on, summary.put_off_on)
        }
        if not (self.done_today or lessons or changed):
            return None
        now = self.plan_input()
        candidates = (
            replace(c, open=False, asked_for=False, suspended=False, not_before=None)
            if c.slug in changed
            else c
            for c in self.candidates_on(today - DAY)
        )
        return replace(now, candidates=tuple(candidates), spent=0, lessons=now.lessons | lessons)

    @cached_property
    def candidates(self) -> dict[Problem, PlanCandidate]:
        risky = self._with_recurring_pitfalls()
        return {p: self._candidate(p, p in risky) for p in self.catalog.problems}

    def candidates_on(self, day: date) -> list[PlanCandidate]:
        """Gives the candidates with their standings at the end of an earlier day."""
        then = {p: self.of(p).standing_on(day, p.slug, self.model) for p in self.standings}
        standings = self._credited(then)
        return [
            c if standings.get(p) is c.standing else replace(c, standing=standings.get(p))
            for p, c in self.candidates.items()
        ]

    def _taught_topics(self) -> set[str]:
        """Finds the topics whose own patterns the target list uses, and so whose pages help."""
        listed = (p for p in self.catalog.problems if p.patterns and self.in_target(p))
        mains = {(problem.topic, problem.patterns[0]) for problem in listed}
        return {each.topic for each in patterns().values() if (each.topic, each.id) in mains}

    def _credited(self, own: Mapping[Problem, Standing | None]) -> dict[Problem, Standing]:
        met = {problem: standing for problem, standing in own.items() if standing}
        return with_siblings(met, lambda problem: next(iter(problem.patterns), ""), self.model)

    def _candidate(self, problem: Problem, has_recurring_pitfall: bool) -> PlanCandidate:
        summary, usual = self.of(problem), USUAL_MINUTES[problem.difficulty]
        timings = self._timings.get(problem)
        return PlanCandidate(
            problem.slug,
            problem.topic,
            problem.difficulty,
            worth(problem),
            self._pace.minutes(usual, seen=False),
            self._pace.minutes(usual, seen=True, last=timings[-1][1] if timings else None),
            problem.patterns,
            self.standings.get(problem),
            problem.after,
            key=problem.key,
            link_only=bool(problem.link),
            in_target=self.in_target(problem),
            suspended=summary.suspended,
            not_before=summary.not_before,
            has_recurring_pitfall=has_recurring_pitfall,
            open=bool(summary.open),
            minutes_so_far=round(self._seconds_so_far.get(problem.slug, 0) / 60),
            asked_for=summary.asked_for == self.today and problem not in self.done_today,
        )

    @cached_property
    def _pace(self) -> Pace:
        timings = [timing for each in self._timings.values() for timing in each]
        return Pace.of([timing for _, timing in sorted(timings, key=lambda each: each[0])])

    @cached_property
    def _timings(self) -> dict[Problem, list[tuple[date, Timing]]]:
        """Gives each problem's solving times, of first attempts and of reviews from memory.

        Giving up early says nothing of them, and nor does a review after a long gap. Today's
        count from tomorrow, so that the estimates hold still through a day.
        """
        found = defaultdict(list)
        for problem in self.standings:
            summary, usual = self.of(problem), USUAL_MINUTES[problem.difficulty]
            days = [
                summary.earlier.last if summary.earlier else None,
                *(g.day for g in summary.graded),
            ]
            for graded, before in zip(summary.graded, days):
                minutes = (graded.seconds or 0) / 60
                telling = minutes > (usual / 2 if graded.grade is Grade.AGAIN else 0)
                fresh = before is None or before + 2 * YOUNG >= graded.day
                if (
                    graded.practice is Practice.ATTEMPT
                    and telling
                    and fresh
                    and graded.day < self.today
                ):
                    found[problem].append((graded.day, Timing(usual, minutes, bool(before))))
        return found

    def _with_recurring_pitfalls(self) -> set[Problem]:
        """Finds the problems that can show a recurring pitfall, where it has not been made yet."""
        problems: set[Problem] = set()
        for pitfall, pitfall_counts in self.pitfall_counts.items():
            days = [
                occurrence.day
                for pitfall_count in pitfall_counts.values()
                for occurrence in pitfall_count.latest
            ]
            if pitfall in (SLIP, WRONG_IDEA) or not needs_practice(days, (), self.today):
                continue
            exposed = [p for p in self.catalog.problems if pitfall in p.pitfalls]
            passes = [
                graded.day
                for p in exposed
                for graded in self.of(p).graded
                if graded.grade >= Grade.GOOD and graded.practice is Practice.ATTEMPT
            ]
            if needs_practice(days, passes, self.today):
                problems.update(problem for problem in exposed if problem not in pitfall_counts)
        return problems
