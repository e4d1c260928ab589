"""The learner's standing across the catalogue at one moment, from the summaries alone."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import date
from functools import cached_property

from trainer.catalog.problem import Problem
from trainer.catalog.teaching import SLIP, topics, topics_of
from trainer.practice.learner import Learner
from trainer.practice.log.summary import Summary, Tally
from trainer.schedule.grading import TARGET_MINUTES, Grade
from trainer.schedule.pace import SHORTEST_MINUTES, Pace, Timing
from trainer.schedule.situation import Candidate, Situation
from trainer.schedule.weakness import Evidence, Measure, measure, needs_practice, weakness

_NOTHING = Summary()


class Overview:
    def __init__(self, learner: Learner) -> None:
        self.catalog = learner.catalog
        self.today = learner.today
        self.settings = learner.settings
        self.summaries = learner.journal.summaries()
        with learner.journal.read() as page:
            self.model = page.model()
            self._seconds_so_far = {
                slug: desk.seconds
                for slug, summary in self.summaries.items()
                if summary.open and (desk := page.queries.desk(summary.open))
            }

    def of(self, problem: Problem) -> Summary:
        return self.summaries.get(problem.slug, _NOTHING)

    def in_target(self, problem: Problem) -> bool:
        return self.settings.target == "all" or self.settings.target in problem.lists

    @cached_property
    def recall(self) -> dict[Problem, float]:
        """For each problem that has been practised, in learning order."""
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

    def recalled(self, problem: Problem) -> float:
        """Gives a practised problem's recall, which is 0 while its last grade is Again.

        FSRS takes every review for a fresh start, and so puts recall at 100% after a failure too.
        """
        return 0.0 if self.of(problem).sittings[-1].grade is Grade.AGAIN else self.recall[problem]

    def measure(self, problems: list[Problem]) -> Measure:
        evidence = [
            Evidence(self.recalled(problem), tuple(s.first_try for s in self.of(problem).sittings))
            for problem in problems
            if problem in self.recall
        ]
        return measure(evidence, len(problems))

    @cached_property
    def tallies(self) -> dict[str, dict[Problem, Tally]]:
        """By pitfall."""
        found: dict[str, dict[Problem, Tally]] = defaultdict(dict)
        for problem in self.catalog.problems:
            for tally in self.of(problem).tallies:
                found[tally.pitfall][problem] = tally
        return found

    @cached_property
    def done_today(self) -> dict[Problem, int]:
        """Minutes by problem. Where the time is unknown, the estimate stands in for it."""
        done = {}
        for problem in self.recall:
            for sitting in self.of(problem).sittings:
                if sitting.day == self.today:
                    estimate = self._pace.minutes(
                        TARGET_MINUTES[problem.difficulty], sitting.review
                    )
                    seconds = estimate * 60 if sitting.seconds is None else sitting.seconds
                    done[problem] = max(1, round(seconds / 60))
        return done

    def situation(self, drill_minutes: int = 0) -> Situation:
        settings, today = self.settings, self.today
        weak = {
            (group, name): weakness(self.measure(problems).score)
            for group, members in (("topic", self.by_topic), ("pattern", self.by_pattern))
            for name, problems in members.items()
        }
        bitten = self._where_pitfalls_bite()
        candidates = []
        for problem in self.catalog.problems:
            areas = [("topic", t) for t in topics_of(problem)]
            areas += [("pattern", pattern) for pattern in problem.patterns]
            weakest = max(weak[area] for area in areas)
            candidates.append(self._candidate(problem, weakest, problem in bitten))
        # What was asked for as one more is on top of the day, and takes nothing from its plan.
        spent = sum(m for p, m in self.done_today.items() if self.of(p).asked_for != today)
        return Situation(
            today,
            settings.minutes,
            tuple(candidates),
            {topic.id: topic.prerequisites for topic in topics().values()},
            self.model,
            spent + drill_minutes,
            settings.days_off,
            settings.interview if settings.interview and settings.interview >= today else None,
        )

    def _candidate(self, problem: Problem, weakness: float, pitfall_bites: bool) -> Candidate:
        summary, target = self.of(problem), TARGET_MINUTES[problem.difficulty]
        timings = self._timings(problem)
        last = timings[-1][1] if timings else None
        review_minutes = self._pace.minutes(target, seen=True, last=last)
        minutes = review_minutes if summary.memory else self._pace.minutes(target, seen=False)
        so_far = round(self._seconds_so_far.get(problem.slug, 0) / 60)
        return Candidate(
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
            pitfall_bites=pitfall_bites,
            open=bool(summary.open),
            asked_for=summary.asked_for == self.today and problem not in self.done_today,
            failed_last=bool(summary.sittings) and summary.sittings[-1].grade is Grade.AGAIN,
        )

    @cached_property
    def _pace(self) -> Pace:
        timings = [timing for problem in self.recall for timing in self._timings(problem)]
        return Pace.of([timing for _, timing in sorted(timings, key=lambda each: each[0])])

    def _timings(self, problem: Problem) -> list[tuple[date, Timing]]:
        """Giving up within a few minutes says nothing of how long solving takes."""
        target = TARGET_MINUTES[problem.difficulty]
        return [
            (sitting.day, Timing(target, sitting.seconds / 60, sitting.review))
            for sitting in self.of(problem).sittings
            if sitting.seconds and (sitting.grade > Grade.AGAIN or sitting.seconds > target * 30)
        ]

    def _where_pitfalls_bite(self) -> set[Problem]:
        """Problems that can show a recurring pitfall, and in which it has not been made."""
        bitten: set[Problem] = set()
        for pitfall, tallies in self.tallies.items():
            days = [bite.day for tally in tallies.values() for bite in tally.latest]
            if pitfall == SLIP or not needs_practice(days, (), self.today):
                continue
            exposed = [p for p in self.catalog.problems if pitfall in p.pitfalls]
            passes = [s.day for p in exposed for s in self.of(p).sittings if s.grade >= Grade.GOOD]
            if needs_practice(days, passes, self.today):
                bitten.update(problem for problem in exposed if problem not in tallies)
        return bitten

    def _grouped(self, names: Callable[[Problem], Iterable[str]]) -> dict[str, list[Problem]]:
        groups: dict[str, list[Problem]] = defaultdict(list)
        for problem in self.catalog.problems:
            for name in names(problem):
                groups[name].append(problem)
        return dict(groups)
