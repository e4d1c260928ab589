"""Simulates 90 days of 45 minutes on NeetCode 150, under each way of choosing the next problem.

Every policy meets the same learners (benchmarks/learners.py) and uses all its minutes: a problem
is begun while any are left, and the overrun comes off the next day. The planner is the real one,
on a real log; when its plan is done the learner asks for one more. Drills are not simulated.

Recalling a solution takes half the target time, working it out the whole of it, and failing takes
the target and 5 minutes of study; each varies by about 30%.
"""

import os
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import fmean, stdev
from tempfile import TemporaryDirectory

import click
from fsrs import Card, Rating, Scheduler

from benchmarks.learners import COLD, MEMORIES
from trainer.catalog.catalog import load_catalog
from trainer.practice.learner import Learner
from trainer.practice.log.events import Practised
from trainer.practice.planning import today
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import Settings
from trainer.schedule.grading import TARGET_MINUTES, Effort, Grade, infer_grade
from trainer.schedule.memory import RETENTION

DAYS, MINUTES, LIST = 90, 45, "neetcode150"
START = datetime(2030, 1, 7, 18, tzinfo=UTC)


class DueOrder:
    """The longest due first; when nothing is due, the next of the list; then the next due."""

    def __init__(self, problems):
        self.problems, self.due, self.last, self.state = problems, {}, {}, {}

    def next(self, day):
        seen = sorted((p for p in self.due if self.last[p] < day), key=self.due.get)
        due = [p for p in seen if self.due[p] <= day]
        return (due or [p for p in self.problems if p not in self.due] or seen)[0]

    def record(self, problem, day, grade, minutes):
        self.due[problem], self.last[problem] = day + self.interval(problem, day, grade), day


class PlainFsrs(DueOrder):
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)

    def interval(self, problem, day, grade):
        now = START + timedelta(day)
        card = self.state.get(problem) or Card(card_id=0)
        self.state[problem], _ = self.scheduler.review_card(card, Rating(grade), now)
        return (self.state[problem].due - now).days


class EasyFirstFsrs(PlainFsrs):
    """At the planner's own retention, and with the new problems in order of difficulty."""

    scheduler = Scheduler(
        desired_retention=RETENTION, learning_steps=(), relearning_steps=(), enable_fuzzing=False
    )

    def __init__(self, problems):
        super().__init__(sorted(problems, key=lambda problem: TARGET_MINUTES[problem.difficulty]))


class Sm2(DueOrder):
    def interval(self, problem, day, grade):
        streak, ease, days = self.state.get(problem, (0, 2.5, 0))
        if grade is Grade.AGAIN:
            streak, days = 0, 1
        else:
            shortfall = Grade.EASY - grade
            streak, days = streak + 1, (1, 6, round(days * ease))[min(streak, 2)]
            ease = max(1.3, ease + 0.1 - shortfall * (0.08 + shortfall * 0.02))
        self.state[problem] = streak, ease, days
        return days


class Ladder(DueOrder):
    def interval(self, problem, day, grade):
        self.state[problem] = 0 if grade is Grade.AGAIN else self.state.get(problem, -1) + 1
        return (1, 3, 7, 30)[min(self.state[problem], 3)]


class InOrder(DueOrder):
    """Through the list, and round again."""

    def interval(self, problem, day, grade):
        return 10 * DAYS


class Planner:
    interview = None

    def __init__(self, problems):
        self.day = 0
        self.learner = Learner.open(lambda: START + timedelta(self.day))
        save_settings(Settings(MINUTES, target=LIST, interview=self.interview))

    def next(self, day):
        self.day = day
        planned = [item for item in today.plan(self.learner).items if not item.drill]
        return (planned[0] if planned else today.one_more(self.learner)).problem

    def record(self, problem, day, grade, minutes):
        self.learner.log.add(problem.slug, Practised(grade, minutes * 60, 0))


class PlannerWithDate(Planner):
    interview = START.date() + timedelta(DAYS)


OURS = {"planner, with the date": PlannerWithDate, "planner, no date": Planner}
OTHERS = {
    "FSRS at 0.85, easy first": EasyFirstFsrs,
    "plain FSRS": PlainFsrs,
    "SM-2": Sm2,
    "1/3/7/30": Ladder,
    "list in order": InOrder,
}


def simulate(policy, memory_kind, problems, seed):
    """On the last day: how many are solvable, how many from memory, and how many were met."""
    luck = {problem: Random(f"{seed} {problem.slug}") for problem in problems}
    memories = {problem: memory_kind(luck[problem].lognormvariate(0, 0.4)) for problem in problems}
    met, left = set(), 0.0
    for day in range(DAYS):
        left += MINUTES
        while left > 0:
            problem = policy.next(day)
            rng, target = luck[problem], TARGET_MINUTES[problem.difficulty]
            recalled = rng.random() < memories[problem].recall(day)
            solved = (rng.random() < COLD[problem.difficulty]) or recalled
            minutes = target * (0.5 if recalled else 1) * rng.lognormvariate(0, 0.3)
            minutes += 0 if solved else 5
            grade, _ = infer_grade(Effort(solved, target, minutes * 60, review=problem in met))
            memories[problem].practise(day, solved)
            policy.record(problem, day, grade, minutes)
            met.add(problem)
            left -= minutes
    recall = {problem: memory.recall(DAYS) for problem, memory in memories.items()}
    solvable = sum(r + (1 - r) * COLD[problem.difficulty] for problem, r in recall.items())
    return solvable, sum(recall.values()), len(met)


@click.command(help=__doc__)
@click.option("--seeds", default=5, type=click.IntRange(2))
@click.option("--first-seed", default=0)
def main(seeds, first_seed):
    problems = [problem for problem in load_catalog().problems if LIST in problem.lists]
    cold = sum(COLD[problem.difficulty] for problem in problems)
    print(f"{len(problems)} problems, of which {cold:.1f} are solvable with no practice.\n")
    print("| learner | policy | solvable | ratio | from memory | ratio | met |")
    print("| --- " * 7 + "|")
    for learner, memory_kind in MEMORIES.items():
        runs = {}
        for name, policy in (OURS | OTHERS).items():
            results = []
            for seed in range(first_seed, first_seed + seeds):
                with TemporaryDirectory() as os.environ["TRAINER_HOME"]:
                    results.append(simulate(policy(problems), memory_kind, problems, seed))
            runs[name] = list(zip(*results))
        best = [max(fmean(runs[name][column]) for name in OTHERS) for column in (0, 1)]
        for name, (*columns, met) in runs.items():
            cells = [
                f"{fmean(values):.1f} ± {stdev(values):.1f} | {fmean(values) / rival:.2f}"
                for values, rival in zip(columns, best)
            ]
            print(f"| {learner} | {name} | {' | '.join(cells)} | {fmean(met):.0f} |", flush=True)
    print("\nMeans and standard deviations over the seeds. A ratio is to the best of the others.")


if __name__ == "__main__":
    main()
