"""Writes the question and the answer of each kind of drill."""

import re
from dataclasses import dataclass, replace
from difflib import unified_diff
from random import Random
from textwrap import dedent

from trainer.catalog.problem import Problem
from trainer.catalog.reference import load_reference
from trainer.catalog.teaching import patterns, pitfalls, topics
from trainer.catalog.tricks import tricks_in
from trainer.judge.source import Source
from trainer.judge.verdict import Status
from trainer.practice.attempt.statement import statement_of
from trainer.practice.attempt.translation import best_approach
from trainer.practice.drills.drill_queue import DrillKey
from trainer.practice.learner import Learner
from trainer.practice.log.attempts import PastSubmission
from trainer.practice.log.events import DrillKind
from trainer.practice.log.summary import own_bugs
from trainer.practice.workspace.languages import unavailable

_CHOICES = 4


@dataclass(frozen=True)
class Choice:
    """Names one of the patterns that a name-the-pattern drill offers."""

    id: str
    title: str


@dataclass(frozen=True)
class Drill:
    """Holds a drill's question and answer, with the code or the choices that its kind needs."""

    key: DrillKey
    question: str
    """Markdown."""
    answer: str
    """Markdown, to show afterwards."""
    source: Source | None = None
    """The code to fix."""
    choices: tuple[Choice, ...] = ()
    items: int = 1
    """How many of its kind the subject has."""
    statement: str = ""
    """Markdown: the problem that a question to recall is about."""

    @property
    def kind(self) -> DrillKind:
        return self.key.kind

    @property
    def problem(self) -> Problem:
        return self.key.problem

    @property
    def title(self) -> str:
        return self.key.title


def drills_for(learner: Learner, key: DrillKey) -> list[Drill]:
    """Makes every drill that the key's subject has of its kind."""
    return _MAKERS[key.kind](learner, key)


def _bugs(learner: Learner, key: DrillKey) -> list[Drill]:
    problem, drills = key.problem, []
    history = learner.log.history(problem.slug)
    submissions = {s.id: s for replay in history.attempts for s in replay.submissions.values()}
    for bug in (submissions[name] for name in reversed(own_bugs(history))):
        if not unavailable(problem, bug.source.language):
            question = f"You submitted this on {bug.day}, and it failed. Mend it."
            answer = _own_answer(problem, bug, list(submissions.values()))
            drills.append(_bug(key, bug.id, question, answer, bug.source))
    for mistake in load_reference(problem).mistakes:
        question = (
            f"This is {'too slow' if mistake.too_slow else 'wrong'}. A small change mends it."
        )
        right = mistake.approach.source
        change = _fenced(_diff(mistake.source, right), "diff")
        mended = f"What changes:\n\n{change}\n\nIn full:\n\n{_fenced(right)}"
        answer = f"{mistake.explanation}\n\n{_cure(mistake.pitfall)}\n\n{mended}"
        drills.append(_bug(key, mistake.id, question, answer, Source(mistake.source)))
    return drills


def _diff(wrong: str, right: str) -> str:
    """Gives the changed lines with one line around them, without their common indent."""
    lines = list(unified_diff(wrong.split("\n"), right.split("\n"), n=1))[3:]
    lines = [" " if line.startswith("@@") else line for line in lines]
    texts = dedent("\n".join(line[1:] for line in lines)).split("\n")
    return "\n".join(f"{line[0]} {text}".rstrip() for line, text in zip(lines, texts))


def _own_answer(problem: Problem, bug: PastSubmission, every: list[PastSubmission]) -> str:
    """Quotes the line at fault, then the learner's next accepted code, or else the reference."""
    name, number = bug.source.language, bug.line or 1
    line = "".join(bug.source.text.split("\n")[number - 1 : number]).strip()
    later = (each for each in every[every.index(bug) :] if each.status is Status.ACCEPTED)
    if accepted := next((each for each in later if each.source.language == name), None):
        title, right = f"Your code that was accepted on {accepted.day}:", accepted.source
    else:
        best = best_approach(load_reference(problem), name)
        title, right = "The reference:", Source(best.source, best.language)
    fault = (f"The fault is in line {number}:", _fenced(line, name))
    return "\n\n".join(
        (*fault, *map(_cure, bug.pitfalls), title, _fenced(right.text, right.language))
    )


def _fenced(text: str, syntax: str = "python") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{syntax}\n{text.rstrip()}\n{fence}"


def _bug(key: DrillKey, item: str, question: str, answer: str, source: Source) -> Drill:
    question += f"\n\n{statement_of(key.problem)}"
    return Drill(replace(key, item=item), question, answer.strip(), source)


def _cure(pitfall_id: str) -> str:
    pitfall = pitfalls().get(pitfall_id)
    return f"**{pitfall.title}.** {pitfall.cure}" if pitfall else ""


def _pattern(learner: Learner, key: DrillKey) -> list[Drill]:
    problem, known = key.problem, patterns()
    right = [known[name] for name in problem.patterns if name in known]
    if not right:
        return []
    rng = Random(f"{problem.slug} {learner.today}")
    others = [pattern for pattern in known.values() if pattern not in right]
    rng.shuffle(others)
    # One from the same topic makes it a real question; more could be right answers too.
    near = [pattern for pattern in others if pattern.topic == right[0].topic][:1]
    far = [pattern for pattern in others if pattern.topic not in {p.topic for p in right}]
    offered = [right[0], *near, *far][:_CHOICES]
    rng.shuffle(offered)
    return [
        Drill(
            replace(key, item="pattern"),
            f"Which pattern would you reach for?\n\n{statement_of(problem)}",
            "\n\n".join(f"**{p.title}.** {p.recognise}\n\n{p.idea}" for p in right),
            choices=tuple(Choice(pattern.id, pattern.title) for pattern in offered),
        )
    ]


def _tricks(learner: Learner, key: DrillKey) -> list[Drill]:
    topic = topics()[key.problem.topic]
    met = {slug for slug, summary in learner.log.summaries().items() if summary.memory}
    return [
        Drill(replace(key, item=card.id), f"**{topic.title}.** {card.question}", card.answer)
        for card in tricks_in(topic.id, met)
    ]


def _complexities(learner: Learner, key: DrillKey) -> list[Drill]:
    return [
        Drill(
            replace(key, item=approach.name),
            f"What time and space does **{approach.title}** take?",
            f"Time: {approach.time}\n\nSpace: {approach.space}",
            statement=key.problem.statement,
        )
        for approach in load_reference(key.problem).approaches[:1]
        if approach.time
    ]


def _follow_ups(learner: Learner, key: DrillKey) -> list[Drill]:
    statement = key.problem.statement
    return [
        Drill(replace(key, item=c.id), f"**{c.question}**", c.answer, statement=statement)
        for c in load_reference(key.problem).follow_ups
    ]


_MAKERS = {
    DrillKind.FIX_BUG: _bugs,
    DrillKind.PATTERN: _pattern,
    DrillKind.TRICK: _tricks,
    DrillKind.COMPLEXITY: _complexities,
    DrillKind.FOLLOW_UP: _follow_ups,
}
