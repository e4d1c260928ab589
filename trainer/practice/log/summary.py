"""Condenses a subject's history to what planning needs, at a size that does not grow."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import reduce

from trainer.catalog.links import Link, read_link
from trainer.practice.log import events as facts
from trainer.practice.log.events import DrillKind
from trainer.practice.log.history import History
from trainer.schedule.days import DAY
from trainer.schedule.grading import Grade
from trainer.schedule.memory import Memory, MemoryModel
from trainer.schedule.recurrence import RECURRING_DAYS
from trainer.schedule.standing import Practice, Standing, failed_audit, graded

SUMMARY_VERSION = "9"
"""Change it with any change to what a summary holds, or to how a memory is computed."""
CURVE = 84 * DAY
"""A summary can give its problem's standing on any day this far back."""
_FEWEST_GRADES, _MOST_GRADES = 3, 16
_OCCURRENCES = 6
_OWN_BUGS = 2


@dataclass(frozen=True, slots=True)
class GradedAttempt:
    """Sums up the attempt or quick recall that gave a day's grade."""

    day: date
    grade: Grade
    seconds: float | None
    practice: Practice
    imported: bool


@dataclass(frozen=True, slots=True)
class Occurrence:
    """Points to a submission in which a pitfall was found."""

    day: date
    submission: str
    line: int | None


@dataclass(frozen=True, slots=True)
class PitfallCount:
    """Says how often one pitfall was found in one problem, and where most lately."""

    pitfall: str
    count: int
    """In how many attempts it was found."""
    latest: tuple[Occurrence, ...]


@dataclass(frozen=True, slots=True)
class DrillCard:
    """Holds the schedule of one drill, and how its last turn went."""

    kind: DrillKind
    item: str
    memory: Memory
    grade: Grade
    seconds: float


@dataclass(frozen=True, slots=True)
class DrillSkip:
    """Says on which day a kind of drill was last skipped."""

    kind: DrillKind
    day: date


@dataclass(frozen=True, slots=True)
class Summary:
    """Holds all that planning needs of one subject. The store caches it as JSON."""

    attempts: int = 0
    reviews: int = 0
    standing: Standing | None = None
    graded: tuple[GradedAttempt, ...] = ()
    """The latest few, oldest first."""
    earlier: Standing | None = None
    """The standing before those."""
    pitfall_counts: tuple[PitfallCount, ...] = ()
    open: str = ""
    """The id of the open attempt."""
    opened_on: date | None = None
    suspended: bool = False
    not_before: date | None = None
    put_off_on: date | None = None
    """The day on which it was last skipped, postponed or suspended."""
    asked_for: date | None = None
    cards: tuple[DrillCard, ...] = ()
    exhausted: tuple[DrillKind, ...] = ()
    """The kinds of drill of which every item has a card."""
    drill_skips: tuple[DrillSkip, ...] = ()
    lesson_ended: date | None = None
    lesson_read: bool = False
    own_bugs: tuple[str, ...] = ()
    """Failed submissions that make good drills: a small repair was proven."""
    note: str = ""
    link: Link | None = None
    """What the log says of it, if it was ever a problem that the catalogue lacked."""
    aliases: tuple[str, ...] = ()
    """The unmatched subjects whose events are included."""
    as_of: date | None = None
    """Set if an event has an impossible day: the summary then holds on this day only."""

    @property
    def memory(self) -> Memory | None:
        return self.standing.memory if self.standing else None

    def standing_on(self, day: date, subject: str, model: MemoryModel) -> Standing | None:
        """Gives the standing at the end of a day that is not before that of `earlier`."""
        if self.standing and self.standing.last <= day:
            return self.standing
        return _replay(subject, self.earlier, (g for g in self.graded if g.day <= day), model)


def summarise(subject: str, history: History, model: MemoryModel) -> Summary:
    imported = facts.AttemptOutcome.IMPORTED
    grades = [
        GradedAttempt(each.day, each.grade, each.seconds, each.practice, each.outcome is imported)
        for each in history.attempts
        if each.counted and each.grade
    ]
    recent = sum(each.day + CURVE >= grades[-1].day for each in grades[-_MOST_GRADES:])
    start = max(0, len(grades) - max(_FEWEST_GRADES, recent))
    earlier = _replay(subject, None, grades[:start], model)
    standing = _replay(subject, earlier, grades[start:], model)
    suspended, not_before, asked_for, put_off_on = False, None, None, None
    lesson_ended, lesson_read = None, False
    skips: dict[DrillKind, DrillSkip] = {}
    for event in history.events:
        match event.fact:
            case facts.Suspended(on):
                suspended, asked_for, put_off_on = on, None, event.day
            case facts.Postponed(until):
                not_before, asked_for, put_off_on = until, None, event.day
            case facts.AskedFor():
                asked_for = event.day
            case facts.Opened():
                not_before = None
            case facts.LessonEnded(read):
                lesson_ended, lesson_read = event.day, read
            case facts.DrillSkipped(kind):
                skips[kind] = DrillSkip(kind, event.day)
    cards, exhausted = _cards(subject, history)
    return Summary(
        attempts=sum(
            each.outcome is not facts.AttemptOutcome.UNFINISHED
            and each.practice is Practice.ATTEMPT
            for each in history.attempts
        ),
        reviews=max(0, len(history.attempt_grades) - 1),
        standing=failed_audit(standing) if standing and history.failed_audit else standing,
        graded=tuple(grades[start:]),
        earlier=earlier,
        pitfall_counts=_pitfall_counts(history),
        open=history.open.id if history.open else "",
        opened_on=history.open.opened_on if history.open else None,
        suspended=suspended,
        not_before=not_before,
        put_off_on=put_off_on,
        asked_for=asked_for,
        cards=cards,
        exhausted=exhausted,
        drill_skips=tuple(skips.values()),
        lesson_ended=lesson_ended,
        lesson_read=lesson_read,
        note=history.note,
        link=_link(history),
        own_bugs=own_bugs(history)[-_OWN_BUGS:],
    )


def _link(history: History) -> Link | None:
    """Gathers a link from the names that it was logged under, and then from what was tracked."""
    names = dict.fromkeys(e.subject for e in history.events if e.subject[0] == facts.UNMATCHED)
    if not names:
        return None
    link = Link()
    for name in sorted(names, reverse=True):  # a title has capitals, and goes after its slug
        with suppress(ValueError):
            link = link.updated(read_link(name[1:]))
    tracked = (e.fact.link for e in history.events if isinstance(e.fact, facts.Tracked))
    return reduce(Link.updated, tracked, link)


def _replay(
    subject: str, standing: Standing | None, grades: Iterable[GradedAttempt], model: MemoryModel
) -> Standing | None:
    for each in grades:
        standing = graded(
            standing, each.practice, each.grade, each.day, model, subject, each.imported
        )
    return standing


def own_bugs(history: History) -> tuple[str, ...]:
    """Gives the id of each ended attempt's last submission whose fault was proven at a line."""
    by_attempt = {
        replay.id: submission.id
        for replay in history.attempts
        for submission in replay.submissions.values()
        if replay.ending and any(found.proven and found.line for found in submission.found)
    }
    return tuple(by_attempt.values())


def _pitfall_counts(history: History) -> tuple[PitfallCount, ...]:
    occurrences: dict[str, dict[str, Occurrence]] = {}
    for replay in history.attempts:
        for submission in replay.submissions.values():
            for found in submission.found:
                occurrence = Occurrence(submission.day, submission.id, found.line)
                occurrences.setdefault(found.pitfall, {}).setdefault(replay.id, occurrence)
    return tuple(
        PitfallCount(pitfall, len(each), _latest(list(each.values())))
        for pitfall, each in occurrences.items()
    )


def _latest(occurrences: list[Occurrence]) -> tuple[Occurrence, ...]:
    """Keeps the recent occurrences, as older ones bear on neither a trend nor the plan."""
    recent = [
        occurrence
        for occurrence in occurrences
        if (occurrences[-1].day - occurrence.day).days <= RECURRING_DAYS
    ]
    return tuple(recent[-_OCCURRENCES:])


def _cards(subject: str, history: History) -> tuple[tuple[DrillCard, ...], tuple[DrillKind, ...]]:
    """Schedules a subject's drills, and names the kinds of which every item has a card.

    A fit is made from whole problems, so drills keep FSRS's own parameters.
    """
    model = MemoryModel.for_flashcards()
    cards: dict[tuple[DrillKind, str], DrillCard] = {}
    items: dict[DrillKind, int] = {}
    for event in history.events:
        if isinstance(drill := event.fact, facts.Drilled):
            items[drill.kind] = drill.items
            card = cards.get((drill.kind, drill.item))
            if card is None or card.memory.last < event.day:
                key = f"{subject} {drill.item}"
                memory = model.review(card.memory if card else None, drill.grade, event.day, key)
                cards[drill.kind, drill.item] = DrillCard(
                    drill.kind, drill.item, memory, drill.grade, drill.seconds
                )
    kinds = [kind for kind, _ in cards]
    return tuple(cards.values()), tuple(k for k, size in items.items() if kinds.count(k) >= size)
