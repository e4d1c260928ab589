"""Draws an audit's progress, its failures, and what it could not judge."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from rich.console import RenderableType
from rich.text import Text

from trainer.practice.audit.audit import Result
from trainer.practice.audit.solutions import Unjudged
from trainer.schedule.grading import Hint
from trainer.text import plural
from trainer.tui.coding import results
from trainer.tui.render.prose import CodeListing
from trainer.tui.render.text import dotted, lines, muted, offer, plain, rule, sentence, stack
from trainer.tui.render.theme import GREEN, RED, YELLOW


def tally(found: Collection[Result]) -> Text:
    failed, planned = sum(not each.accepted for each in found), sum(e.planned for e in found)
    return dotted(
        Text(f"{len(found) - failed:,} accepted", GREEN),
        Text(f"{failed:,} failed", RED) if failed else None,
        Text(f"{plural(planned, 'problem')} now in your plan") if planned else None,
    )


def row(result: Result) -> Text:
    mark, colour = ("!", YELLOW) if result.accepted else ("✗", RED)
    what = "Misses the point" if result.accepted else result.status.label
    return dotted(Text.assemble((f"{mark} ", colour), plain(result.solution.problem.label)), what)


def finding(result: Result, hint: Hint, diagnosing: bool) -> RenderableType:
    solution, verdict, shown = result.solution, result.verdict, result.shown(hint)
    source = solution.source
    code = lines(rule(solution.file), CodeListing(source.text, source.language))
    if result.accepted:
        points = (sentence(point, YELLOW) for point in result.missed_point)
        return stack(Text("It passes, but misses the point.", "bold"), *points, code)
    if not (verdict and shown):
        hidden = muted("The rest stays hidden while you are solving it.")
        return lines(Text(f"✗ {result.status.label}", f"bold {RED}"), hidden)
    plan = "It is now in your plan" if result.planned else "You have attempted it here since"
    more = offer("n", f"Show the {shown.next_hint.name}, at no cost") if shown.next_hint else None
    return stack(
        lines(results.headline(verdict), dotted(plan, more)),
        results.hint(shown, source.text),
        results.slowness(shown, source.text),
        results.evidence(solution.problem, verdict, shown.smaller),
        muted("The smallest input and the diagnosis follow the last verdict.")
        if diagnosing
        else None,
        results.sources_of_error(shown) if shown.findings or shown.summary else None,
        code,
    )


def unjudged(skipped: Sequence[Unjudged]) -> RenderableType:
    by_reason = defaultdict(list)
    for each in skipped:
        by_reason[each.reason].append(each.problem.label)
    return stack(
        *(lines(sentence(why, "bold"), muted(", ".join(names))) for why, names in by_reason.items())
    )
