"""Draws the latest submission in the result pane: its verdict and its diagnosis."""

from rich.console import RenderableType
from rich.text import Text

from trainer.judge.verdict import Status
from trainer.practice.attempt.attempt import Aid, Attempt
from trainer.practice.attempt.submission import Submission
from trainer.tui.base.bindings import usable
from trainer.tui.coding import results
from trainer.tui.render.text import dotted, lines, offer, stack


def submission_page(attempt: Attempt, submission: Submission) -> tuple[RenderableType, str]:
    """Gives the page, and the heading that ends it, for the frame to point at."""
    verdict, shown = submission.verdict, submission.shown
    evidence = results.evidence(attempt.problem, verdict, shown.smaller)
    slowness = results.slowness(shown, submission.source.text)
    if verdict.accepted:
        onward = offer("enter", "Go on with the interview" if attempt.mock else "Go to the review")
        advice = stack(slowness, evidence, results.advice(shown))
        return stack(results.headline(verdict), onward, advice), ""
    top = lines(results.headline(verdict), _keys(attempt, submission))
    sources = attempt.sources_of_error()
    page = stack(top, slowness, evidence, results.sources_of_error(sources))
    return page, sources.heading if sources and sources.findings else ""


def _keys(attempt: Attempt, submission: Submission) -> Text:
    verdict, ready = submission.verdict, not (submission.diagnosing or attempt.why_not(Aid.HINT))
    hint = next(iter(attempt.ladder.offers), None) if ready else None
    slow = verdict.status is Status.TOO_SLOW
    see = ("f4", "See it grow") if slow else (usable("f3,f9"), "See it run")
    return dotted(
        offer("^n", f"Show the {hint.name}") if hint else None,
        None if attempt.why_not(Aid.RERUN) else offer("^l", "Rerun"),
        offer(*see) if verdict.case and not attempt.why_not(Aid.TRACE) else None,
    )
