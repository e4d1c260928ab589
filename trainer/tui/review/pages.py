"""Draws the review's pages, and the grade above them."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from rich.console import RenderableType
from rich.text import Text

from trainer.catalog import teaching
from trainer.catalog.reference import Approach
from trainer.judge.languages.registry import language
from trainer.practice.attempt.review import Review
from trainer.practice.attempt.statement import statement_of
from trainer.practice.log.events import AttemptOutcome
from trainer.tui.history.screen import LabelledCode
from trainer.tui.render.prose import CodeListing, Prose
from trainer.tui.render.teaching import pattern_page, pitfall_page
from trainer.tui.render.text import (
    dotted,
    grade,
    lines,
    muted,
    offer,
    plain,
    relative_day,
    rule,
    sentence,
    short_date,
    stack,
)
from trainer.tui.render.theme import GREEN, YELLOW
from trainer.tui.widgets.pages import Page


def grade_summary(study: Review, today: date) -> RenderableType:
    attempt, due = study.graded, study.due
    given = muted("Not graded.")
    if attempt and attempt.grade:
        when = "" if attempt.day == today else f" ({relative_day(attempt.day, today)})"
        known = attempt.outcome is AttemptOutcome.KNOWN and not attempt.overridden
        result = Text("Known", GREEN) if known else grade(attempt.grade)
        given = Text.assemble(result, when, style="bold")
        given = Text.assemble(given, "  ", sentence(study.reason))
    following = due and f"Next review {relative_day(due, today)}, on {due:%a} {short_date(due)}."
    return lines(given, muted(following or ""))


def own_page(version: LabelledCode | None) -> RenderableType:
    if version is None:
        return muted("You have written no code for this problem yet.")
    return stack(muted(version.title), CodeListing(version.source.text, version.source.language))


def idea_page(study: Review) -> RenderableType:
    worked = study.reference.hints.idea.splitlines()[1:]
    again = offer("b", "When you have read on, write it again from a blank editor, ungraded")
    onward = lines(offer("→", "Watch it run on Example 1, and then read the code"), again)
    return stack(Prose(study.idea), *map(sentence, worked), onward)


def approach_page(approach: Approach, study: Review) -> RenderableType:
    facts = dotted(
        plain(approach.title, "bold"),
        approach.time and f"time {approach.time}",
        approach.space and f"space {approach.space}",
        Text("learn this one", GREEN) if approach.name == study.best.name else None,
        f"in {language(approach.language).title}" * (approach.language != study.language),
        Text("too slow", YELLOW) if approach.too_slow else None,
        Text("misses the point", YELLOW) if approach.misses_the_point else None,
    )
    return stack(facts, CodeListing(approach.source, approach.language))


def further_pages(study: Review) -> Iterator[Page]:
    """Yields the pages that follow the approaches."""
    problem = study.problem
    if study.reference.notes:
        yield "Notes", partial(Prose, study.reference.notes)
    if patterns := list(filter(None, map(teaching.patterns().get, problem.patterns))):
        yield "Pattern", lambda: stack(*(stack(rule(p.title), pattern_page(p)) for p in patterns))
    if pitfalls := list(filter(None, map(teaching.pitfalls().get, problem.pitfalls))):
        yield "Pitfalls", lambda: stack(*(stack(rule(p.title), pitfall_page(p)) for p in pitfalls))
    yield "Problem", lambda: Prose(statement_of(problem))
