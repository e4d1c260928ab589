"""Simulates two candidates on NeetCode 150, under each way of choosing what to practise.

Every policy meets the same learner (benchmarks/learners.py) and uses all its minutes: an item is
begun while any are left, and the overrun comes off the next day. The planner is the real one, on a
real log; when its plan is done the learner asks for one more. Lessons cost their minutes and teach
nothing. Drills and mock interviews are left out.

The score is the learner's true readiness on the day of the interview.
"""

import os
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime, timedelta
from itertools import product
from statistics import fmean, stdev
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click
from fsrs import Card, Rating, Scheduler

from benchmarks.learners import SimulatedLearner
from trainer.catalog.catalog import load_catalog
from trainer.catalog.worth import worth
from trainer.practice.learner import Learner
from trainer.practice.planning import lessons, today
from trainer.practice.recall import self_report
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import Settings
from trainer.schedule.grading import TARGET_MINUTES, Effort, Grade, infer_grade
from trainer.schedule.items import LESSON_MINUTES, ItemKind
from trainer.schedule.standing import Practice

LIST = "neetcode150"
START = datetime(2030, 1, 7, 18, tzinfo=UTC)
PAST_DAYS = 100


class Candidate(NamedTuple):
    done: int
    """The first so many problems of the list were attempted once, over the past 100 days."""
    minutes: int
    days: int


CANDIDATES = {"engineer": Candidate(56, 60, 35), "beginner": Candidate(0, 45, 90)}


class InOrder:
    """The longest due first; else the next of the list; else the next due. Here none falls due."""

    def __init__(self, problems, candidate):
        self.problems, self.due, self.last = sorted(problems, key=self.order), {}, {}

    def order(self, problem):
        return 0

    def interval(self, problem, day, grade):
        return 1000

    def next(self, day):
        seen = sorted((p for p in self.due if self.last[p] < day), key=self.due.get)
        due = [p for p in seen if self.due[p] <= day]
        return (due or [p for p in self.problems if p not in self.due] or seen)[0], ItemKind.REVIEW

    def record(self, problem, day, grade, minutes, practice):
        self.due[problem], self.last[problem] = day + self.interval(problem, day, grade), day


class Fsrs(InOrder):
    """With stock parameters and a retention of 0.85."""

    scheduler = Scheduler(
        desired_retention=0.85, learning_steps=(), relearning_steps=(), enable_fuzzing=False
    )

    def __init__(self, problems, candidate):
        super().__init__(problems, candidate)
        self.cards = {}

    def interval(self, problem, day, grade):
        now = START + timedelta(day)
        card = self.cards.get(problem) or Card(card_id=0)
        self.cards[problem], _ = self.scheduler.review_card(card, Rating(grade), now)
        return (self.cards[problem].due - now).days


class EasyFirst(Fsrs):
    def order(self, problem):
        return TARGET_MINUTES[problem.difficulty]


class WorthFirst(Fsrs):
    def order(self, problem):
        return -worth(problem)


class Planner:
    def __init__(self, problems, candidate):
        self.day = 0
        self.learner = Learner.open(lambda: START + timedelta(self.day))
        interview = START.date() + timedelta(candidate.days)
        save_settings(Settings(candidate.minutes, target=LIST, interview=interview, mocks=0))

    def next(self, day):
        self.day = day
        planned = [item for item in today.plan(self.learner).items if not item.drill]
        item = planned[0] if planned else today.one_more(self.learner)
        if item.kind is ItemKind.LEARN:
            lessons.finish(self.learner, item.problem.topic)
        return item.problem, item.kind

    def record(self, problem, day, grade, minutes, practice):
        self.day = day
        self_report.record(self.learner, problem, practice, grade, minutes * 60)


RIVALS = {
    "list in order": InOrder,
    "FSRS": Fsrs,
    "FSRS, easy first": EasyFirst,
    "FSRS, worth first": WorthFirst,
}


def simulate(policy_kind, candidate, transfer, recall_value, seed):
    """Gives readiness on the day of the interview."""
    problems = [problem for problem in load_catalog().problems if LIST in problem.lists]
    learner, met = SimulatedLearner(problems, transfer, recall_value, seed), set()

    def practise(problem, kind, day):
        if kind is ItemKind.LEARN:
            return LESSON_MINUTES
        if kind is ItemKind.RECALL:
            passed, minutes = learner.quick_recall(problem, day)
            grade, practice = Grade.GOOD if passed else Grade.AGAIN, Practice.RECALL
        else:
            solved, minutes = learner.attempt(problem, day)
            effort = Effort(
                solved, TARGET_MINUTES[problem.difficulty], minutes * 60, problem in met
            )
            grade, practice = infer_grade(effort)[0], Practice.ATTEMPT
        met.add(problem)
        policy.record(problem, day, grade, minutes, practice)
        return minutes

    with TemporaryDirectory() as os.environ["TRAINER_HOME"]:
        policy, left = policy_kind(problems, candidate), 0.0
        for place, problem in enumerate(problems[: candidate.done]):
            practise(problem, ItemKind.NEW, PAST_DAYS * place // candidate.done - PAST_DAYS)
        for day in range(candidate.days):
            left += candidate.minutes
            while left > 0:
                left -= practise(*policy.next(day), day)
    return learner.readiness(candidate.days)


@click.command(help=__doc__)
@click.option("--seeds", default=5, type=click.IntRange(2))
@click.option("--first-seed", default=100, help="The planner was tuned on seeds below 100.")
def main(seeds, first_seed):
    print(f"| candidate | transfer | a recall | planner | {' | '.join(RIVALS)} | ratio |")
    print("| --- " * (5 + len(RIVALS)) + "|")
    with ProcessPoolExecutor() as pool:
        for name, transfer, value in product(CANDIDATES, (False, True), (0, 0.25, 0.5)):
            runs = [
                [
                    pool.submit(simulate, policy, CANDIDATES[name], transfer, value, seed)
                    for seed in range(first_seed, first_seed + seeds)
                ]
                for policy in (Planner, *RIVALS.values())
            ]
            ours, *rivals = ([run.result() * 100 for run in each] for each in runs)
            cells = [name, "some" if transfer else "none", f"{value:g}"]
            cells += [f"{fmean(ours):.1f} ± {stdev(ours):.1f}"]
            cells += [f"{fmean(each):.1f}" for each in rivals]
            ratio = fmean(ours) / max(map(fmean, rivals))
            print(f"| {' | '.join(cells)} | {ratio:.2f} |", flush=True)


if __name__ == "__main__":
    main()
