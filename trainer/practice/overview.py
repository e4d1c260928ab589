"""Works out where the learner stands across the catalogue, from the summaries alone."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import date
from functools import cached_property

from trainer.catalog.problem import SLIP, Problem
from trainer.catalog.teaching import topics, topics_of
from trainer.practice.learner import Learner
from trainer.practice.log.summary import PitfallCount, Summary
from trainer.schedule.grading import TARGET_MINUTES, Grade
from trainer.schedule.pace import SHORTEST_MINUTES, Pace, Timing
from trainer.schedule.plan_input import PlanCandidate, PlanInput
from trainer.schedule.weakness import (
    ProblemRecord,
    StrengthScore,
    measure,
    needs_practice,
    weakness,
)

_NOTHING = Summary()


class Overview:
    """Holds the summaries and settings of one moment, and derives the planner's input from them."""

    def __init__(self, learner: Learner) -> None:
        self.catalog = learner.catalog
        self.today = learner.today
        self.settings = learner.settings
        self.summaries = learner.log.summaries()
        with learner.log.read() as log:
            self.model = log.model()
            self._seconds_so_far = {
                slug: state.seconds
                for slug, summary in self.summaries.items()
                if summary.open and (state := log.queries.open_attempt(summary.open))
            }

    def of(self, problem: Problem) -> Summary:
        return self.summaries.get(problem.slug, _NOTHING)

    def in_target(self, problem: Problem) -> bool:
        return self.settings.target == "all" or self.settings.target in problem.lists

    @cached_property
    def recall(self) -> dict[Problem, float]:
        """Gives the predicted recall of each practised problem, in learning order."""
        return {
            problem: self.model.recall(memory, self.today)
            for problem in self.catalog.problems
            if (memory := self.of(problem).memory)
        }

    @cached_property
    def by_topic(self) -> dict[str, list[Problem]]:
        return self._grouped(topics_of)

    @cached_property
    def by_pattern(self) -> dict[str, list[Problem]]:
        return self._grouped(lambda problem: problem.patterns)

    def recall_unless_failed(self, problem: Problem) -> float:
        """Gives a practised problem's recall, which is 0 while its last grade is Again.

        FSRS takes every review for a fresh start, and so puts recall at 100% after a failure too.
        """
        return 0.0 if self.of(problem).graded[-1].grade is Grade.AGAIN else self.recall[problem]

    def measure(self, problems: list[Problem]) -> StrengthScore:
        evidence = [
            ProblemRecord(
                self.recall_unless_failed(problem),
                tuple(graded.first_try for graded in self.of(problem).graded),
            )
            for problem in problems
            if problem in self.recall
        ]
        return measure(evidence, len(problems))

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
        done = {}
        for problem in self.recall:
            for attempt in self.of(problem).graded:
                if attempt.day == self.today:
                    estimate = self._pace.minutes(
                        TARGET_MINUTES[problem.difficulty], attempt.review
                    )
                    seconds = estimate * 60 if attempt.seconds is None else attempt.seconds
                    done[problem] = max(1, round(seconds / 60))
        return done

    def plan_input(self, drill_minutes: int = 0) -> PlanInput:
        settings, today = self.settings, self.today
        weak = {
            (group, name): weakness(self.measure(problems).score)
            for group, members in (("topic", self.by_topic), ("pattern", self.by_pattern))
            for name, problems in members.items()
        }
        risky = self._with_recurring_pitfalls()
        candidates = []
        for problem in self.catalog.problems:
            areas = [("topic", t) for t in topics_of(problem)]
            areas += [("pattern", pattern) for pattern in problem.patterns]
            weakest = max(weak[area] for area in areas)
            candidates.append(self._candidate(problem, weakest, problem in risky))
        # What was asked for as one more is on top of the day, and takes nothing from its plan.
        spent = sum(m for p, m in self.done_today.items() if self.of(p).asked_for != today)
        return PlanInput(
            today,
            settings.minutes,
            tuple(candidates),
            {topic.id: topic.prerequisites for topic in topics().values()},
            self.model,
            spent + drill_minutes,
            settings.days_off,
            settings.interview if settings.interview and settings.interview >= today else None,
        )

    def _candidate(
        self, problem: Problem, weakness: float, has_recurring_pitfall: bool
    ) -> PlanCandidate:
        summary, target = self.of(problem), TARGET_MINUTES[problem.difficulty]
        timings = self._timings(problem)
        last = timings[-1][1] if timings else None
        review_minutes = self._pace.minutes(target, seen=True, last=last)
        minutes = review_minutes if summary.memory else self._pace.minutes(target, seen=False)
        so_far = round(self._seconds_so_far.get(problem.slug, 0) / 60)
        return PlanCandidate(
            problem.slug,
            problem.topic,
            max(SHORTEST_MINUTES, minutes - so_far),
            review_minutes,
            summary.memory,
            problem.after,
            in_target=self.in_target(problem),
            suspended=summary.suspended,
            not_before=summary.not_before,
            weakness=weakness,
            has_recurring_pitfall=has_recurring_pitfall,
            open=bool(summary.open),
            asked_for=summary.asked_for == self.today and problem not in self.done_today,
            failed_last=bool(summary.graded) and summary.graded[-1].grade is Grade.AGAIN,
        )

    @cached_property
    def _pace(self) -> Pace:
        timings = [timing for problem in self.recall for timing in self._timings(problem)]
        return Pace.of([timing for _, timing in sorted(timings, key=lambda each: each[0])])

    def _timings(self, problem: Problem) -> list[tuple[date, Timing]]:
        """Gives a problem's solving times. Giving up early says nothing of them, so is left out."""
        target = TARGET_MINUTES[problem.difficulty]
        return [
            (attempt.day, Timing(target, attempt.seconds / 60, attempt.review))
            for attempt in self.of(problem).graded
            if attempt.seconds and (attempt.grade > Grade.AGAIN or attempt.seconds > target * 30)
        ]

    def _with_recurring_pitfalls(self) -> set[Problem]:
        """Finds the problems that can show a recurring pitfall, where it has not been made yet."""
        problems: set[Problem] = set()
        for pitfall, pitfall_counts in self.pitfall_counts.items():
            days = [
                occurrence.day
                for pitfall_count in pitfall_counts.values()
                for occurrence in pitfall_count.latest
            ]
            if pitfall == SLIP or not needs_practice(days, (), self.today):
                continue
            exposed = [p for p in self.catalog.problems if pitfall in p.pitfalls]
            passes = [
                graded.day
                for p in exposed
                for graded in self.of(p).graded
                if graded.grade >= Grade.GOOD
            ]
            if needs_practice(days, passes, self.today):
                problems.update(problem for problem in exposed if problem not in pitfall_counts)
        return problems

    def _grouped(self, names: Callable[[Problem], Iterable[str]]) -> dict[str, list[Problem]]:
        groups: dict[str, list[Problem]] = defaultdict(list)
        for problem in self.catalog.problems:
            for name in names(problem):
                groups[name].append(problem)
        return dict(groups)
