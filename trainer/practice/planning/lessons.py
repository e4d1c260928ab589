"""Opens the page that comes before a topic's first problem, and records that it was read."""

from dataclasses import dataclass

from trainer.catalog.teaching import Pattern, Topic, patterns, topics
from trainer.practice.learner import Learner
from trainer.practice.log.events import TOPIC, LessonEnded


@dataclass(frozen=True)
class Lesson:
    """Holds a topic with all of its patterns, so that it does not point to the next problem's."""

    topic: Topic
    patterns: tuple[Pattern, ...]


def lesson(topic: str) -> Lesson:
    return Lesson(topics()[topic], tuple(p for p in patterns().values() if p.topic == topic))


def finish(learner: Learner, topic: str) -> None:
    learner.log.add(TOPIC + topic, LessonEnded(read=True))
