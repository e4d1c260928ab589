"""Says which unseen problems the learner is ready for."""

from collections import Counter
from collections.abc import Collection, Mapping

from trainer.schedule.plan_input import PlanCandidate, PlanInput

_TO_MEET_A_TOPIC = 2


def ready_problems(inputs: PlanInput, taken_as_met: Collection[str] = ()) -> list[PlanCandidate]:
    """Lists the ready problems in learning order. Only listed, unsuspended ones can block."""
    listed = [c for c in inputs.candidates if c.in_target and not c.suspended]
    unmet = {c.slug: c for c in listed if not c.memory and c.slug not in taken_as_met}
    begun = Counter(c.topic for c in inputs.candidates if c.memory or c.slug in taken_as_met)
    behind = {c.topic for c in unmet.values() if begun[c.topic] < _TO_MEET_A_TOPIC}
    # A learner who has already practised a topic is not sent back to those before it.
    open_topics = {
        topic
        for topic in {c.topic for c in unmet.values()}
        if begun[topic] or behind.isdisjoint(_ancestors(topic, inputs.prerequisites))
    }
    return [
        c
        for c in unmet.values()
        if c.topic in open_topics and inputs.available(c) and unmet.keys().isdisjoint(c.after)
    ]


def _ancestors(topic: str, prerequisites: Mapping[str, Collection[str]]) -> set[str]:
    found: set[str] = set()
    pending = [topic]
    while pending:
        fresh = set(prerequisites.get(pending.pop(), ())) - found
        found |= fresh
        pending += fresh
    return found
