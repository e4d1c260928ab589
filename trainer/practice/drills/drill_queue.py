"""Says which drills come next. It reads none of their content, so planning stays quick."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from zlib import crc32

from trainer.catalog.problem import Problem
from trainer.catalog.tricks import tricks_in
from trainer.practice.log.events import TOPIC, DrillKind
from trainer.practice.log.summary import DrillCard, DrillSkip, Summary
from trainer.practice.overview import Overview
from trainer.schedule.days import DAY, ago

DRILL_MINUTES = 2
_A_DAY = 4
_NEW_A_DAY = 2
_QUIET = 2 * DAY
"""A drill shows a problem's solution, so none comes this soon before its review."""
TITLES = {
    DrillKind.FIX_BUG: "Fix the bug",
    DrillKind.PATTERN: "Name the pattern",
    DrillKind.TRICK: "Recall a trick",
    DrillKind.COMPLEXITY: "Recall the complexity",
    DrillKind.FOLLOW_UP: "Follow-up question",
}


@dataclass(frozen=True)
class DrillKey:
    """Identifies a drill by its kind, its subject (a slug or a topic) and its item."""

    kind: DrillKind
    subject: str
    problem: Problem
    """For a trick, whose subject is a topic, a practised problem of that topic."""
    item: str = ""
    """Empty for whichever item of the kind comes next."""

    @property
    def title(self) -> str:
        about = "" if self.kind is DrillKind.TRICK else f": {self.problem.label}"
        return TITLES[self.kind] + about


@dataclass(frozen=True)
class QueuedDrill:
    """Pairs a drill that could come next with the reason to show for it."""

    key: DrillKey
    reason: str


def drilled_today(overview: Overview) -> list[tuple[DrillKey, DrillCard]]:
    return [
        (DrillKey(card.kind, subject, problem, card.item), card)
        for subject, problem, summary in _subjects(overview)
        for card in summary.cards
        if card.memory.last == overview.today
    ]


def planned_drills(
    overview: Overview, minutes: int, planned: Collection[Problem]
) -> list[QueuedDrill]:
    done = [key.problem for key, _ in drilled_today(overview)]
    stale = {*done, *overview.done_today}
    queue = drill_queue(overview) if minutes >= DRILL_MINUTES else ()
    chosen: dict[Problem, QueuedDrill] = {}
    for queued in sorted(queue, key=lambda q: (not q.key.item, q.key.problem in stale)):
        quota = _A_DAY if queued.key.item else _NEW_A_DAY
        if len(chosen) >= min(quota - len(done), minutes // DRILL_MINUTES):
            break
        if queued.key.problem not in planned:
            chosen.setdefault(queued.key.problem, queued)
    return list(chosen.values())


def drill_queue(overview: Overview, on_request: bool = False) -> Iterator[QueuedDrill]:
    """Yields the due drills, longest due first, and then new ones, of each kind in turn."""
    today, met = overview.today, {problem.slug for problem in overview.recall}
    due, fresh = [], dict[DrillKind, list[DrillKey]]()
    for subject, problem, summary in _subjects(overview):
        if summary.suspended or summary.open or (summary.not_before or today) > today:
            continue
        review = overview.due(problem) if summary.memory else None
        if review and review <= today + (0 * DAY if on_request else _QUIET):
            continue
        if summary.memory and summary.memory.last >= today and not on_request:
            continue
        tricks = (
            {c.id for c in tricks_in(problem.topic, met)} if subject.startswith(TOPIC) else None
        )
        kinds = [k for k in _kinds(problem, summary, tricks) if not _skipped(overview, summary, k)]
        for card in (card for card in summary.cards if not tricks or card.item in tricks):
            if card.kind in kinds and card.memory.due <= today:
                due.append((card.memory, DrillKey(card.kind, subject, problem, card.item)))
        carded = {card.item for card in summary.cards}
        for kind in kinds:
            # These two kinds gain items as the learner goes on.
            gained = summary.own_bugs if kind is DrillKind.FIX_BUG else tricks or ()
            if not carded.issuperset(gained) or not (tricks or kind in summary.exhausted):
                fresh.setdefault(kind, []).append(DrillKey(kind, subject, problem))
    for memory, key in sorted(due, key=lambda each: each[0].due):
        yield QueuedDrill(key, f"Last drilled {ago(memory.last, today)}")

    def rank(key: DrillKey) -> tuple[bool, int]:
        return not overview.of(key.problem).pitfall_counts, crc32(
            f"{today} {key.kind} {key.subject}".encode()
        )

    done = [key.kind for key, _ in drilled_today(overview)]
    turns = sorted(fresh, key=lambda kind: (done.count(kind), crc32(f"{today} {kind}".encode())))
    for keys in zip_longest(*(sorted(fresh[kind], key=rank) for kind in turns)):
        for key in filter(None, keys):
            yield QueuedDrill(key, "Something that you have met")


def requested_drills(overview: Overview, kind: DrillKind | None, last: str) -> list[DrillKey]:
    """Returns what may be drilled now, taking the subjects in turn after the one drilled `last`.

    A problem that was practised today goes last, and gives one drill unless a kind is asked for.
    """
    done = [key for key, _ in drilled_today(overview)]
    counts, fresh = Counter(key.subject for key in done), overview.done_today
    spent = set() if kind else {key.problem for key in done if key.problem in fresh}
    keys = [
        key
        for key in (queued.key for queued in drill_queue(overview, on_request=True))
        if kind in (None, key.kind) and key.problem not in spent
    ]
    return sorted(
        keys, key=lambda k: (k.subject == last, k.problem in fresh, not k.item, counts[k.subject])
    )


def _skipped(overview: Overview, summary: Summary, kind: DrillKind) -> bool:
    return bool(summary.drill_skips) and DrillSkip(kind, overview.today) in summary.drill_skips


def _subjects(overview: Overview) -> Iterator[tuple[str, Problem, Summary]]:
    met = [problem for problem in overview.recall if not problem.link]
    for problem in met:
        yield problem.slug, problem, overview.of(problem)
    for topic, problem in {p.topic: p for p in reversed(met)}.items():
        yield TOPIC + topic, problem, overview.of_topic(topic)


def _kinds(problem: Problem, summary: Summary, tricks: set[str] | None) -> list[DrillKind]:
    """Lists the kinds of drill that a subject has.

    Shipped problems have mistakes, complexities and follow-ups; the learner's own need not.
    """
    if tricks is not None:
        has = {DrillKind.TRICK: bool(tricks)}
    else:
        has = {
            DrillKind.FIX_BUG: not problem.own or bool(summary.own_bugs),
            DrillKind.PATTERN: bool(problem.patterns),
            DrillKind.COMPLEXITY: not problem.own,
            DrillKind.FOLLOW_UP: not problem.own,
        }
    return [kind for kind, present in has.items() if present]
