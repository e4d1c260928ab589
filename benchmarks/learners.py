"""A simulated learner. Its times and forgetting follow real learners'; the rest is assumed.

Real learners take 11, 20 and 28 minutes over an easy, medium and hard problem. They take half of
that for two weeks afterwards, 92% after two to four weeks, and all of it after a month.
"""

from dataclasses import dataclass
from random import Random

from trainer.catalog.worth import worth

MINUTES = {"easy": 11, "medium": 20, "hard": 28}
STUDY_MINUTES, RECALL_MINUTES = 5, 1.5
COLD = {"easy": 0.6, "medium": 0.35, "hard": 0.15}
"""The chance of solving a problem with no memory of it, and no practice at all."""
HALF_LIFE = 15
BEST_COLD = 0.9
SAME_PATTERN, SAME_TOPIC = 0.15, 0.02
"""With transfer, each other solved problem closes this share of the gap to BEST_COLD."""
TRANSFER_HALF_LIFE = 90


@dataclass
class Memory:
    """Recall is 2^-(t/h)^2: 94% after 4 days, 73% after 10, 26% after 21 and none after 45."""

    ease: float
    """How much more slowly than usual this problem is forgotten."""
    half_life: float = 0.0
    peak: float = 0.0
    last: int = 0

    def recall(self, day):
        if not self.peak:
            return 0.0
        return self.peak * 2 ** -(((day - self.last) / (self.half_life * self.ease)) ** 2)

    def practise(self, day, solved):
        """A solve adds to the half-life by its gap. Studying a solution leaves less."""
        if solved:
            spaced = self.half_life + 1.5 * min(day - self.last, self.half_life)
            self.half_life, self.peak = max(HALF_LIFE, spaced), 1.0
        else:
            self.half_life, self.peak = max(HALF_LIFE, self.half_life) / 2, 0.7
        self.last = day


class SimulatedLearner:
    """Solves a problem from memory, or else cold. A failure ends in studying the solution."""

    def __init__(self, problems, transfer, recall_value, seed):
        """`recall_value` is how often a quick recall does for memory what an attempt would."""
        self.problems, self.transfer, self.recall_value = problems, transfer, recall_value
        self.luck = {p: Random(f"{seed} {p.slug}") for p in problems}
        self.memories = {p: Memory(self.luck[p].lognormvariate(0, 0.3)) for p in problems}
        self.solved = {}

    def cold(self, problem, day):
        gap = BEST_COLD - COLD[problem.difficulty]
        for other, then in self.solved.items() if self.transfer else ():
            if other != problem:
                alike = not set(other.patterns).isdisjoint(problem.patterns)
                share = SAME_PATTERN if alike else SAME_TOPIC * (other.topic == problem.topic)
                gap *= 1 - share * 2 ** ((then - day) / TRANSFER_HALF_LIFE)
        return BEST_COLD - gap

    def chance(self, problem, day):
        recall = self.memories[problem].recall(day)
        return recall + (1 - recall) * self.cold(problem, day)

    def readiness(self, day):
        total = sum(worth(p) * self.chance(p, day) for p in self.problems)
        return total / sum(map(worth, self.problems))

    def attempt(self, problem, day):
        """Gives whether it was solved, and the minutes that it took."""
        rng, memory = self.luck[problem], self.memories[problem]
        recalled = rng.random() < memory.recall(day)
        solved = rng.random() < self.cold(problem, day) or recalled
        minutes = MINUTES[problem.difficulty] * (0.5 if recalled else 1)
        minutes = minutes * rng.lognormvariate(0, 0.3) + (0 if solved else STUDY_MINUTES)
        memory.practise(day, solved)
        if solved:
            self.solved[problem] = day
        return solved, minutes

    def quick_recall(self, problem, day):
        rng = self.luck[problem]
        passed = rng.random() < self.chance(problem, day)
        if rng.random() < self.recall_value:
            self.memories[problem].practise(day, passed)
        return passed, RECALL_MINUTES
