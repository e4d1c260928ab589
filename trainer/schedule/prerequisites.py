"""Says which unseen problems can come next: in order for a beginner, sooner for the skilled."""

from collections import Counter
from collections.abc import Collection, Mapping

from trainer.schedule.plan_input import PlanCandidate, PlanInput
from trainer.schedule.readiness import Readiness

_TO_MEET_A_TOPIC = 2
FIRST_EASY = 8
"""A beginner starts with this many easy problems."""
_EXPERIENCED = 15
"""With this many mediums and hards solved, topics come in any order, and easy ones can be left."""
_LIKELY, _OUT_OF_REACH = 0.55, 0.25
_LEVELS = {"easy": 0, "medium": 1, "hard": 2}
_DAYS_A_TOPIC, _DAYS_TO_REVIEW = 1, 14


class Prerequisites:
    """Holds back unseen problems that build on others. Only listed, unsuspended ones can block."""

    def __init__(self, inputs: PlanInput, readiness: Readiness) -> None:
        self._inputs = inputs
        self._cold = {
            c: readiness.cold(c) for c in inputs.listed if not (c.standing or c.suspended)
        }
        self.met = Counter(c.topic for c in inputs.candidates if c.standing)
        """How many problems of each topic have been met."""
        untouched = {c.topic for c in self._cold} - self.met.keys()
        needed = _DAYS_A_TOPIC * len(untouched) + _DAYS_TO_REVIEW
        self.pressed = bool(untouched and inputs.days_left and inputs.days_left <= needed)
        """The interview is so near that a topic must be begun every day, in order or not."""
        solved = (c for c in inputs.candidates if c.standing and c.standing.solved)
        self._beyond_easy = sum(c.difficulty != "easy" for c in solved)
        self.experienced = self._beyond_easy >= _EXPERIENCED
        self._before = {
            t: _ancestors(t, inputs.prerequisites) for t in {c.topic for c in self._cold}
        }

    def ready(self, taken_as_met: Collection[PlanCandidate]) -> dict[PlanCandidate, bool]:
        """Gives the problems that can come next, and for each whether it is out of order."""
        unmet = {c: cold for c, cold in self._cold.items() if c not in taken_as_met}
        begun = self.met + Counter(c.topic for c in taken_as_met if not c.standing)
        behind = {c.topic for c in unmet if begun[c.topic] < _TO_MEET_A_TOPIC}
        unmet_slugs = {c.slug for c in unmet if c.difficulty != "easy" or not self.experienced}
        blocking = {
            c.slug
            for c, cold in unmet.items()
            if cold < _LIKELY and not (self.experienced and c.difficulty == "easy")
        }
        easiest: dict[str, int] = {}
        first: dict[str, PlanCandidate] = {}
        for c in unmet:
            easiest[c.topic] = min(_LEVELS[c.difficulty], easiest.get(c.topic, len(_LEVELS)))
            first.setdefault(c.topic, c)
        ready = {}
        for c, cold in unmet.items():
            early = not begun[c.topic] and not behind.isdisjoint(self._before[c.topic])
            waits = (early and not self.experienced) or not blocking.isdisjoint(c.after)
            hard = c.difficulty == "hard"
            too_hard = (
                hard and cold < _OUT_OF_REACH if self.experienced else hard or cold < _OUT_OF_REACH
            )
            too_hard &= hard or not c.has_recurring_pitfall  # no easier one may have the pitfall
            waits |= too_hard and _LEVELS[c.difficulty] > easiest[c.topic]
            if not waits or (self.pressed and not begun[c.topic] and c is first[c.topic]):
                ready[c] = early or not unmet_slugs.isdisjoint(c.after)
        easy = {
            c: early
            for c, early in ready.items()
            if c.difficulty == "easy" or c.has_recurring_pitfall
        }
        beginning = not (self._beyond_easy or self.pressed) and begun.total() < FIRST_EASY
        return (easy if beginning else {}) or ready or dict.fromkeys(first.values(), True)


def _ancestors(topic: str, prerequisites: Mapping[str, Collection[str]]) -> set[str]:
    found: set[str] = set()
    pending = [topic]
    while pending:
        fresh = set(prerequisites.get(pending.pop(), ())) - found
        found |= fresh
        pending += fresh
    return found
